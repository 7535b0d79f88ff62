"""Writes paragraphs. A formula in one goes in twice: as an equation, and spelled out as text."""

import unicodedata
from collections.abc import Iterator
from copy import deepcopy
from itertools import groupby

from lxml.etree import Element as new_element
from lxml.etree import SubElement, strip_elements
from lxml.etree import _Element as Element
from pptx.dml.color import RGBColor
from pptx.text.text import TextFrame, _Paragraph
from pptx.util import Pt

from zhou_ch10.language import tr
from zhou_ch10_app.lecture.slides.blocks import BOLD, CODE, INDENT, Looks, Paragraph, Run
from zhou_ch10_app.lecture.slides.equations import A, M, setting, spaced

A14 = "http://schemas.microsoft.com/office/drawing/2010/main"
P14 = "http://schemas.microsoft.com/office/powerpoint/2010/main"
MC = "http://schemas.openxmlformats.org/markup-compatibility/2006"
COLOURS = {"small": "666666", "s": "767676", "aside": "1F5C8B", "mark": "1B7837"}


def _colour_of(looks: Looks) -> str:
    return next((colour for look, colour in COLOURS.items() if look in looks), "")


def _spelled(element: Element | None, looks: Looks) -> Iterator[Run]:
    """On one line, with a matrix as the book writes it: (1, 2; 3, 4)."""
    if element is None or element.tag.endswith("Pr"):
        return

    def part(name: str, *more: str) -> list[Run]:
        runs = list(_spelled(element.find(M + name), looks | {*more}))
        is_nested = runs and more and looks & {"sub", "sup"}
        return [Run("_" if "sub" in more else "^", looks), *runs] if is_nested else runs

    def bracketed(name: str) -> list[Run]:
        is_compound = any(
            run.text.strip() in "+−/⋅" and not run.looks & {"sub", "sup"} for run in part(name)
        )
        is_product = name != "num" and len(element.find(M + name)) > 1
        return (
            [Run("(", looks), *part(name), Run(")", looks)]
            if is_compound or is_product
            else part(name)
        )

    def joined(name: str, separator: str) -> list[Run]:
        parts = element.findall(M + name)
        return [run for one in parts for run in [Run(separator, looks), *_spelled(one, looks)]][1:]

    match element.tag.removeprefix(M):
        case "r":
            for letter in spaced(element):
                face = unicodedata.name(letter, "").replace("PLANCK", "ITALIC").split()
                style = {look for look, word in [("b", "BOLD"), ("i", "ITALIC")] if word in face}
                yield Run(unicodedata.normalize("NFKC", letter) if style else letter, looks | style)
        case "sSub" | "sSup" | "sSubSup":
            yield from part("e") + part("sub", "sub") + part("sup", "sup")
        case "limLow" | "limUpp":
            yield from part("e") + part("lim", "sub" if "Low" in element.tag else "sup")
        case "nary":
            yield Run(setting(element, "chr", "∫"), looks)
            yield from [*part("sub", "sub"), *part("sup", "sup"), Run(" ", looks), *part("e")]
        case "f":
            fraction = [*bracketed("num"), Run("/", looks), *bracketed("den")]
            after = element.getnext()
            goes_on = after is not None and "".join(after.itertext())[:1] not in "=≈+−,;)"
            yield from [Run("(", looks), *fraction, Run(")", looks)] if goes_on else fraction
        case "rad":
            yield from [*part("deg", "sup"), Run("√", looks), *bracketed("e")]
        case "d":
            yield Run(setting(element, "begChr", "("), looks)
            yield from joined("e", setting(element, "sepChr"))
            yield Run(setting(element, "endChr", ")"), looks)
        case "acc" | "bar":
            *rest, last = part("e") or [Run("")]
            accent = setting(element, "chr", "‾").replace("‾", "\u0304")
            yield from [*rest, last._replace(text=last.text + accent)]
        case "m":
            yield from joined("mr", "; ")
        case "mr" | "eqArr":
            yield from joined("e", ", ")
        case _:
            for child in element:
                yield from _spelled(child, looks)


def _add_run(paragraph: _Paragraph, run: Run, size: float | None) -> Element:
    written = paragraph.add_run()
    written.text = run.text
    font, style = written.font, written.font._rPr
    style.set("lang", tr("en-GB", "zh-CN"))
    font.size = size and Pt(size)
    font.bold = bool(run.looks & BOLD) or None
    font.italic = bool(run.looks & {"i", "em"}) or None
    if run.looks & {"sub", "sup"}:
        style.set("baseline", "-25000" if "sub" in run.looks else "30000")
    if "del" in run.looks:
        style.set("strike", "sngStrike")
    if colour := _colour_of(run.looks):
        font.color.rgb = RGBColor.from_string(colour)
    if run.looks & {"code", "pre"}:
        font.name = "Courier New"
    return written._r


def add_equation(paragraph: _Paragraph, equation: Element, size: float, looks: Looks) -> Element:
    holder = SubElement(paragraph._p, f"{{{A14}}}m", nsmap={"a14": A14})
    holder.append(deepcopy(equation))
    for style in holder.iter(f"{A}rPr"):
        style.set("sz", str(round(size * 100)))
        if colour := _colour_of(looks):
            strip_elements(style, f"{A}solidFill")
            style.insert(0, new_element(f"{A}solidFill"))
            SubElement(style[0], f"{A}srgbClr", val=colour)
    return holder


def write(frame: TextFrame, paragraphs: list[Paragraph], size: float | None) -> None:
    """Notes have no `size`, and their formulas are only spelled out."""
    items, start = None, 1
    for place, paragraph in enumerate(paragraphs):
        written = frame.add_paragraph() if place else frame.paragraphs[0]
        points = size and size * (CODE if paragraph.is_code else 1)
        written.space_after = points and Pt(points * paragraph.gap)
        form = written._p.get_or_add_pPr()
        form.set("marL", str(Pt(INDENT * paragraph.level)))
        form.set("indent", str(Pt(-INDENT if paragraph.item else 0)))
        before, items = items, paragraph.item and paragraph.item.parent
        if not (paragraph.item and items):
            SubElement(form, f"{A}buNone")
        elif items.name == "ol":
            kind = "alphaUcPeriod" if items.get("type") == "A" else "arabicPeriod"
            if items is not before:  # Office counts afresh after any break in a list
                start = int(str(items.get("start", "1"))) + len(
                    paragraph.item.find_previous_siblings()
                )
            SubElement(form, f"{A}buAutoNum", type=kind, startAt=str(start))
        else:
            SubElement(form, f"{A}buChar", char="•")
        for run in paragraph.runs:
            if run.equation is None:
                _add_run(written, run, points)
                continue
            if points:
                add_equation(written, run.equation, points, run.looks)
            letters = _spelled(run.equation, run.looks - {"strong", "mark"})
            for looks, same in groupby(letters, lambda letter: letter.looks):
                spelled = _add_run(written, Run("".join(one.text for one in same), looks), points)
                if points:
                    spelled.set("spelled", "")


def offer_both(shape: Element) -> Element:
    """Leave `shape` its equations, and return the copy without them that other programs show."""
    plain = deepcopy(shape)
    for element in shape.findall(".//*[@spelled]") + plain.findall(f".//{{{A14}}}m"):
        element.getparent().remove(element)
    for element in plain.findall(".//*[@spelled]"):
        del element.attrib["spelled"]
    shape.addprevious(both := new_element(f"{{{MC}}}AlternateContent", nsmap={"mc": MC}))
    # LibreOffice accepts a plain "a14", and then drops or distorts the equations. PowerPoint has
    # known both names since 2010.
    names = {"a14": A14, "p14": P14}
    SubElement(both, f"{{{MC}}}Choice", nsmap=names, Requires="a14 p14").append(shape)
    SubElement(both, f"{{{MC}}}Fallback").append(plain)
    return plain
