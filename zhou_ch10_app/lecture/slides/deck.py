"""Fits each slide's blocks to the page, and writes the file."""

import re
from collections.abc import Iterator
from copy import deepcopy
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from lxml.etree import SubElement
from pptx import Presentation, presentation
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml.ns import qn
from pptx.util import Pt

from zhou_ch10.saving import save_bytes
from zhou_ch10_app.lecture.screens import Screen
from zhou_ch10_app.lecture.slides.blocks import (
    BOLD,
    CODE,
    WIDTH,
    Block,
    Formula,
    Paragraph,
    Picture,
    Row,
    blocks_in,
    runs_in,
)
from zhou_ch10_app.lecture.slides.equations import A, M, office_equations
from zhou_ch10_app.lecture.slides.outline import outlines
from zhou_ch10_app.lecture.slides.shapes import LEFT, add_formula, add_picture, add_table, move
from zhou_ch10_app.lecture.slides.text import offer_both, write

TOP, HEIGHT = 88, 424  # of the space below the title, on a slide of 960 by 540
TITLE_SIZE, USUAL_SIZE, SMALL_SIZE = 30, 24, 18
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
# Of the master's title, text, date, footer and slide number.
PLACES = [
    (LEFT, 14, WIDTH, 66),
    (LEFT, TOP, WIDTH, HEIGHT),
    (LEFT, 514, 200, 20),
    (330, 514, 300, 20),
    (812, 514, 100, 20),
]


def _blank_deck() -> presentation.Presentation:
    """python-pptx's template, made 16:9. One edit of its theme changes the fonts."""
    deck = Presentation()
    deck.slide_width, deck.slide_height = Pt(960), Pt(540)
    deck.element.sldSz.attrib.pop("type")
    about = deck.core_properties
    about.title = about.last_modified_by = about.comments = ""
    for layout in list(deck.slide_layouts):
        if layout.name not in ("Title and Content", "Title Only"):
            deck.slide_layouts.remove(layout)
    master = deck.slide_master
    for shape, place in zip(master.placeholders, PLACES, strict=True):
        move(shape, *place)
    title, body = (
        master.element.find(f".//{{*}}{name}Style/{A}lvl1pPr") for name in ("title", "body")
    )
    title.set("algn", "l")
    title.find(f"{A}defRPr").attrib.update({"sz": f"{TITLE_SIZE}00", "b": "1"})
    title.find(f".//{A}schemeClr").set("val", "tx2")
    body.find(f"{A}defRPr").set("sz", f"{USUAL_SIZE}00")
    body.find(f".//{A}spcPct").set("val", "0")
    theme = master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    fonts = theme.blob.replace(b'"Calibri"', b'"Arial"')
    theme._blob = re.sub(
        rb'(<a:ea|script="Hans") typeface="[^"]*"', rb'\1 typeface="Microsoft YaHei"', fonts
    )
    _list_notes_master(deck)
    return deck


def _list_notes_master(deck: presentation.Presentation) -> None:
    """python-pptx does not, and Keynote then refuses the file (python-pptx#1051)."""
    link = deck.part.relate_to(deck.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    listed = SubElement(deck.element, qn("p:notesMasterIdLst"))
    SubElement(listed, qn("p:notesMasterId"), {qn("r:id"): link})
    deck.element.sldMasterIdLst.addnext(listed)


def _height(blocks: list[Block], size: float) -> float:
    return sum(block.height(size) for block in blocks)


def _carried_over(page: list[Block], block: Block) -> list[Block]:
    """What goes with `block` to the next page: a table's header, a heading, a formula's lead-in."""
    if isinstance(block, Row) and block.header and page[-1] is not block.header:
        return [block.header]
    carried: list[Block] = []
    while len(page) > 1 and _height([page[-1], *carried, block], 20) <= HEIGHT:
        last, following = page[-1], [*carried, block][0]
        is_heading = isinstance(last, Paragraph) and all(run.looks & BOLD for run in last.runs)
        leads_in = isinstance(last, Paragraph) and not isinstance(following, Paragraph)
        if not (is_heading or leads_in or last is getattr(following, "header", None)):
            break
        carried.insert(0, page.pop())
    return carried


def _pages(blocks: list[Block]) -> Iterator[tuple[list[Block], float]]:
    """One page in the largest type that fits, or else several."""
    pages: list[list[Block]] = [blocks]
    if _height(blocks, SMALL_SIZE) > HEIGHT:
        pages = [[]]
        for block in blocks:
            if pages[-1] and _height([*pages[-1], block], 20) > HEIGHT:
                pages.append(_carried_over(pages[-1], block))
            pages[-1].append(block)
    for page in pages:
        is_plain = all(isinstance(block, Paragraph | Formula) for block in page)
        largest = 20 if len(pages) > 1 else 28 if is_plain else USUAL_SIZE
        for line in (block for block in page if isinstance(block, Paragraph) and block.is_code):
            largest = max(SMALL_SIZE, min(largest, int(WIDTH / CODE / line.width)))
        yield page, next((n for n in range(largest, 6, -1) if _height(page, n) <= HEIGHT), 6)


def _shape_of(block: Block) -> object:
    """Paragraphs that follow one another share a shape, as do the rows of one table."""
    if isinstance(block, Row):
        return id(block.header or block)
    return isinstance(block, Paragraph) or id(block)


def _add_slide(
    deck: presentation.Presentation, title: Paragraph, blocks: list[Any], size: float
) -> Any:
    has_text = any(isinstance(block, Paragraph) for block in blocks)
    slide = deck.slides.add_slide(layout := deck.slide_layouts[0 if has_text else 1])
    heading, *unused = slide.placeholders
    write(heading.text_frame, [title], max(24, min(TITLE_SIZE, WIDTH // (1.05 * title.width + 1))))
    groups = [list(same) for _, same in groupby(blocks, _shape_of)]
    spare = HEIGHT - _height(blocks, size)
    gap = min(16, spare / (len(groups) + 1))
    top = TOP + (spare - gap * len(groups)) / 4
    for group in groups:
        match group[0]:
            case Paragraph():
                shape = unused.pop() if unused else slide.shapes.add_textbox(0, 0, 0, 0)
                write(move(shape, LEFT, top, WIDTH, _height(group, size)).text_frame, group, size)
            case Formula():
                add_formula(slide, group[0], top, size)
            case Picture():
                add_picture(slide, group[0], top, size)
            case Row():
                add_table(slide, group, top, size)
        top += _height(group, size) + gap
    number = deepcopy(list(layout.placeholders)[-1].element)
    number.nvSpPr.cNvPr.id = slide.shapes._next_shape_id
    slide.shapes.element.append(number)
    for shape in list(slide.shapes):
        if shape.element.find(f".//{M}oMath") is not None:
            offer_both(shape.element)
    return slide


def write_slides(screens: list[Screen], folder: Path, path: Path) -> list[str]:
    """`folder` holds the pictures that the Markdown names. Returns the formulas left as LaTeX."""
    slides = [
        [BeautifulSoup(NOT_IN_XML.sub("", html), "html.parser") for html in outline]
        for outline in outlines(screens, folder)
    ]
    formulas = {tex.text for slide in slides for html in slide for tex in html.find_all("tex")}
    equations = office_equations(formulas)
    deck = _blank_deck()
    for title, body, notes in slides:
        remarks = [
            block for block in blocks_in(notes, equations, True) if isinstance(block, Paragraph)
        ]
        for blocks, size in _pages(blocks_in(body, equations)):
            slide = _add_slide(deck, Paragraph(runs_in(title, equations)), blocks, size)
            if remarks:
                write(slide.notes_slide.notes_text_frame, remarks, None)
    deck.save(file := BytesIO())
    save_bytes(path, file.getvalue(), overwrite=True)
    return sorted(formulas - equations.keys())
