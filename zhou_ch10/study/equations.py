"""The book's numbered equations, read from the lessons that derive and check them."""

from zhou_ch10.language import tr
from zhou_ch10.study.derivations.source import DISPLAYED, in_one_language
from zhou_ch10.study.markup.latex import COLOUR, EQUATION
from zhou_ch10.study.sources import cells, lessons


def equations() -> dict[int, str]:
    """From n to the LaTeX of (10.n), without its number or its colour."""
    return {
        int(number): EQUATION.sub("", in_one_language(formula[0])).replace(COLOUR, "").strip("$ \n")
        for lesson in lessons()
        for cell in cells(lesson)
        if tr("zh", "en") not in cell.tags  # the other edition's prose
        for formula in DISPLAYED.finditer(cell.text)
        for number in EQUATION.findall(formula[0])
    }
