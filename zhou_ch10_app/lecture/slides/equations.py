"""LaTeX as Office's own equations (OMML), in the form that PowerPoint writes."""

import re
import unicodedata
from contextlib import suppress

from lxml import etree
from lxml.etree import SubElement
from lxml.etree import _Element as Element
from matplotlib.colors import CSS4_COLORS

from zhou_ch10_app.pandoc import as_word

M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
TAG = re.compile(r"\\tag\*?\{([^{}]*)\}")
COLOURED = re.compile(r"\{\\color\{(\w+)\}|\\textcolor\{(\w+)\}\{")
# Pandoc's versions disagree on the two bolds, and it turns \tfrac{a+b}c into a+b/c.
SPELLINGS = {
    r"\\boldsymbol(?!\\[A-Z])": r"\\mathbfit",
    r"\\tfrac": r"\\frac",
    r"\\color\{.*?\}": "",
}
BIG_BRACKETS = re.compile(
    r"\\[bB]igg?l?([(\[]|\\lVert)((?:(?!\\[bB]ig|\\\\|&).)*)\\[bB]igg?r?([)\]]|\\rVert)"
)
UPRIGHT_BOLD = re.compile(r"\\mathbf(?: +(\w)|\{(\w+)\})", re.ASCII)
FACES = {"i": "ITALIC", "b": "BOLD", "bi": "BOLD ITALIC"}
RELATIONS, OPERATIONS = "=≈≃≠<>≤≥∈∉∝←→⇒⇔≽⪰∣≡∼⊂⊆≪≫", "+−±×⋅"
# The schema's order of the settings that pandoc may write in another.
SETTINGS_IN_ORDER = {
    "dPr": "begChr sepChr endChr grow shp",
    "mcPr": "count mcJc",
    "naryPr": "chr limLoc grow subHide supHide",
    "groupChrPr": "chr pos vertJc",
    "rPr": "lit nor scr sty brk aln",
}


def _for_pandoc(latex: str) -> str:
    """It drops colour, or fails on it. So marks go through in its place: ⟦red … ⟧."""
    while found := COLOURED.search(latex):
        rest, depth = latex[found.end() :], 1
        for brace in re.finditer(r"\\.|[{}]", rest):
            if not (depth := depth + {"{": 1, "}": -1}.get(brace[0], 0)):
                rest = rf"{rest[: brace.start()]}\text{{⟧}}{rest[brace.start() :]}"
                break
        latex = rf"{latex[: found.start()]}{{\text{{⟦{found[1] or found[2]}}}{rest}"
    while BIG_BRACKETS.search(latex):  # Office's brackets have no sizes, but grow
        latex = BIG_BRACKETS.sub(r"\\left\1\2\\right\3", latex)
    # A prime is high and small already, yet pandoc 3 would make it an exponent.
    latex = re.sub(r"(\\text\w*\{[^{}]*\})|'", lambda found: found[1] or "{′}", latex)
    for pattern, spelling in SPELLINGS.items():
        latex = re.sub(pattern, spelling, latex)
    latex = UPRIGHT_BOLD.sub(lambda bold: f"{{{_in_face(bold[1] or bold[2], 'BOLD')}}}", latex)
    return TAG.sub("", latex)


def setting(element: Element, name: str, default: str = "") -> str:
    found = element.find(f"{element.tag}Pr/{M}{name}")
    return default if found is None else found.get(f"{M}val", "on")


def _in_face(text: str, face: str) -> str:
    """Unicode has an alphabet for each face: 𝑥, 𝐗, 𝒙."""
    return "".join(_letter_in_face(letter, face) for letter in text)


def _letter_in_face(letter: str, face: str) -> str:
    name = re.sub(r"^(LATIN|GREEK) |LETTER |LUNATE ", "", unicodedata.name(letter, ""))
    for wanted in (f"MATHEMATICAL {face} {name}", f"{face} {name}"):
        with suppress(KeyError):
            return unicodedata.lookup(wanted)
    return "ℎ" if (letter, face) == ("h", "ITALIC") else letter


def _keep_to_the_schema(equation: Element) -> None:
    for kind, names in SETTINGS_IN_ORDER.items():
        for settings in equation.findall(f".//{M}{kind}"):
            if settings.find(f"{M}nor") is not None:  # plain text may have no style beside it
                etree.strip_elements(settings, f"{M}scr", f"{M}sty")
            settings[:] = [one for name in names.split() for one in settings.findall(M + name)]


def _dress(equation: Element) -> Element:
    """Give each letter and each structure its font and colour."""
    _keep_to_the_schema(equation)
    colours = [""]
    for element in list(equation.iter()):
        face = ""
        if element.tag == f"{M}r":
            text = element.find(f"{M}t")
            if (words := text.text or "").startswith(("⟦", "⟧")) and setting(element, "nor"):
                colours = colours[:-1] if words == "⟧" else [*colours, words[1:]]
                element.getparent().remove(element)
                continue
            if not setting(element, "nor"):
                face = setting(element, "scr").upper() or FACES.get(
                    setting(element, "sty", "i"), ""
                )
            if face:
                text.text = _in_face(words, face)
                etree.strip_elements(element, f"{M}rPr")
            face = unicodedata.name((text.text or " ")[0], "")
            text.addprevious(style := SubElement(element, f"{A}rPr"))
        elif element.tag in (f"{M}fPr", f"{M}dPr", f"{M}naryPr", f"{M}radPr", f"{M}accPr"):
            style = SubElement(SubElement(element, f"{M}ctrlPr"), f"{A}rPr")
        else:
            continue
        style.attrib.update({"b": str(int("BOLD" in face)), "i": str(int("ITALIC" in face))})
        if colours and (colour := CSS4_COLORS.get(colours[-1])):
            SubElement(SubElement(style, f"{A}solidFill"), f"{A}srgbClr", val=colour[1:])
        SubElement(style, f"{A}latin", typeface="Cambria Math")
    etree.strip_elements(
        equation, "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}*"
    )
    etree.cleanup_namespaces(equation, top_nsmap={"a": A[1:-1]})
    return equation


def office_equations(formulas: set[str]) -> dict[str, Element]:
    """An m:oMath for each formula that pandoc can read."""
    if not formulas:
        return {}
    script = '<p><script type="math/tex; mode=display">{}</script></p>'
    page = "".join(script.format(_for_pandoc(latex).replace("</", "< /")) for latex in formulas)
    paragraphs = etree.fromstring(as_word(page).read("word/document.xml")).findall("{*}body/{*}p")
    found = [paragraph.find(f".//{M}oMath") for paragraph in paragraphs]
    pairs = zip(formulas, found, strict=True)
    return {latex: _dress(equation) for latex, equation in pairs if equation is not None}


def spaced(run: Element) -> str:
    """An m:r's text, with the space around it that PowerPoint adds by itself."""
    text = run.findtext(f"{M}t").replace("\u200b", "")
    before, after = (  # with an x for a fraction, a matrix or the like
        "".join(other.findtext(f"{M}t", "x") for other in others)
        for others in ([*run.itersiblings(preceding=True)][::-1], run.itersiblings())
    )
    if setting(run, "nor") or not text or [*run.iterancestors(f"{M}sub", f"{M}sup", f"{M}lim")]:
        return text
    follows_a_term = before.rstrip()[-1:] not in f"{RELATIONS}{OPERATIONS}([{{,;"
    if text in RELATIONS or (text in OPERATIONS and follows_a_term):
        return f" {text} "
    if len(text) > 1 and text.isascii() and text.isalpha():  # tr, ln, exp
        return "\u2009" * follows_a_term + text + "\u2009" * after[:1].isalpha()
    return f"{text} " if text in ",;" else text.strip("&")
