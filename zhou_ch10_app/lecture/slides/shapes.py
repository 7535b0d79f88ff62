"""Puts a formula, a picture or a table on a slide."""

from io import BytesIO
from typing import Any

from lxml.etree import Element as new_element
from pptx.enum.text import MSO_ANCHOR, PP_ALIGN
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from zhou_ch10_app.lecture.slides import drawing
from zhou_ch10_app.lecture.slides.blocks import (
    ROOM_FOR_A_NUMBER,
    WIDTH,
    Formula,
    Paragraph,
    Picture,
    Row,
    Run,
)
from zhou_ch10_app.lecture.slides.equations import A, M
from zhou_ch10_app.lecture.slides.text import add_equation, offer_both, write

LEFT = 48


def move(shape: Any, *place: float) -> Any:
    shape.left, shape.top, shape.width, shape.height = map(Pt, place)
    frame = shape.text_frame
    frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
    frame.word_wrap = True
    return shape


def _centred(top: float, width: float, height: float) -> tuple[float, ...]:
    return LEFT + (WIDTH - width) / 2, top, width, height


def _text_box(slide: Any, *place: float) -> Any:
    return move(slide.shapes.add_textbox(0, 0, 0, 0), *place)


def add_formula(slide: Any, formula: Formula, top: float, text_size: float) -> None:
    size, height = formula.size(text_size), formula.height(text_size)
    width = size * (1.15 * formula.box.width + 1)
    shape = _text_box(slide, *_centred(top, width, height))
    shape.element.nvSpPr.cNvPr.set("descr", formula.latex)
    frame, line = shape.text_frame, shape.text_frame.paragraphs[0]
    frame.word_wrap, frame.vertical_anchor = False, MSO_ANCHOR.MIDDLE
    line.alignment = PP_ALIGN.CENTER
    holder = add_equation(line, formula.equation, size, formula.looks)
    holder.append(displayed := new_element(f"{M}oMathPara", nsmap={"m": M[1:-1]}))
    displayed.append(holder[0])
    picture = drawing.png(drawing.laid_out(displayed), width / size, height / size)
    _, link = slide.part.get_or_add_image_part(picture)
    blip = f'<a:blip r:embed="{link}"/><a:stretch><a:fillRect/></a:stretch>'
    fill = f"<a:blipFill {nsdecls('a', 'r')}>{blip}</a:blipFill>"
    plain = offer_both(shape.element)
    plain.spPr.replace(plain.spPr.find(f"{A}noFill"), parse_xml(fill))
    if formula.number:
        left = LEFT + WIDTH - ROOM_FOR_A_NUMBER
        frame = _text_box(slide, left, top, ROOM_FOR_A_NUMBER, height).text_frame
        write(frame, [Paragraph([Run(formula.number, formula.looks)])], 18)
        frame.vertical_anchor, frame.paragraphs[0].alignment = MSO_ANCHOR.MIDDLE, PP_ALIGN.RIGHT


def add_picture(slide: Any, picture: Picture, top: float, size: float) -> None:
    height = picture.height(size) - 8
    width = height * picture.pixels[0] / picture.pixels[1]
    shape = slide.shapes.add_picture(
        BytesIO(picture.content), *map(Pt, _centred(top, width, height))
    )
    shape.element.nvPicPr.cNvPr.set("descr", picture.alt)


def add_table(slide: Any, rows: list[Row], top: float, size: float) -> None:
    widths = rows[0].columns(size)
    place = _centred(top, sum(widths), 0)
    table = slide.shapes.add_table(len(rows), len(widths), *map(Pt, place)).table
    for column, width in zip(table.columns, widths, strict=True):
        column.width = Pt(width)
    for written, row in zip(table.rows, rows, strict=True):
        written.height = Pt(row.height(size))
        for cell, paragraph in zip(written.cells, row.cells, strict=False):
            write(cell.text_frame, [paragraph], row.size(size))
            cell.text_frame.paragraphs[0].space_after = 0
            cell.vertical_anchor = MSO_ANCHOR.MIDDLE
