"""The book's numbered equations, read from the lessons that derive and check them."""

from zhou_ch10.language import LANGUAGES, get_language
from zhou_ch10.study import places
from zhou_ch10.study.derivations.latex import COLOUR, EQUATION
from zhou_ch10.study.derivations.source import DISPLAYED, in_one_language


def equations() -> dict[int, str]:
    """From n to the LaTeX of (10.n), without its number or its colour."""
    (other,) = set(LANGUAGES) - {get_language()}
    return {
        int(number): EQUATION.sub("", in_one_language(formula[0])).replace(COLOUR, "").strip("$ \n")
        for lesson in places.lessons()
        for marks, text in places.cells(lesson)
        if f'"{other}"' not in marks
        for formula in DISPLAYED.finditer(text)
        for number in EQUATION.findall(formula[0])
    }
