"""Reads a slide's HTML into paragraphs, formulas, pictures and table rows, and measures them."""

import re
import unicodedata
from base64 import b64decode
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from io import BytesIO
from itertools import accumulate
from typing import NamedTuple

from bs4 import NavigableString, Tag
from lxml.etree import _Element as Element
from PIL import Image, ImageOps

from zhou_ch10.language import tr
from zhou_ch10_app.lecture.slides.drawing import Box, laid_out
from zhou_ch10_app.lecture.slides.equations import RELATIONS, TAG, M

WIDTH = 864  # of a slide between its margins
INDENT, CODE, CELL_MARGIN, ROOM_FOR_A_NUMBER = 40, 0.8, 7, 70
WIDEST_FORMULA, BREAKS = 36, {*RELATIONS, "+", "−", "\u2001\u2001"}  # in ems; where to break
HEADINGS = {f"h{level}" for level in range(1, 7)}
BOLD = {"b", "strong", "mark", *HEADINGS}
STARTS_A_PARAGRAPH = {"p", "div", "li", "br", "summary", "pre", "tr", *HEADINGS}
Equations = dict[str, Element]
Looks = frozenset[str]  # the names of the HTML elements around something


class Run(NamedTuple):
    text: str
    looks: Looks = frozenset()
    equation: Element | None = None

    @property
    def width(self) -> float:
        """In ems, and on the generous side, since the fonts differ from computer to computer."""
        if self.equation is not None:
            return 1.15 * laid_out(self.equation, True).width
        narrow = 0.61 if self.looks & {"code", "pre"} else 0.56 if self.looks & BOLD else 0.52
        return sum(1 if unicodedata.east_asian_width(c) in "WF" else narrow for c in self.text)


@dataclass
class Paragraph:
    runs: list[Run] = field(default_factory=list)
    level: int = 0  # how many lists it is inside
    item: Tag | None = None  # the <li> that it starts
    is_code: bool = False

    def __post_init__(self) -> None:
        self.gap = 0 if self.is_code else 0.4  # ems below it

    @property
    def width(self) -> float:
        return sum(run.width for run in self.runs)

    def height(self, size: float, width: float = WIDTH) -> float:
        size *= CODE if self.is_code else 1
        lines = 1 + self.width * size // (width - INDENT * self.level)
        is_tall = any(run.equation is not None or not run.text.isascii() for run in self.runs)
        return size * (lines * (1.3 if is_tall else 1.2) + self.gap)


class Formula(NamedTuple):
    equation: Element
    box: Box
    latex: str
    number: str
    looks: Looks

    def size(self, text_size: float) -> float:
        scale = 1.3 if "big" in self.looks else 0.9 if "small" in self.looks else 1.1
        room = WIDTH - 2 * ROOM_FOR_A_NUMBER * bool(self.number)
        # PowerPoint sets a formula a little wider than we draw it.
        return min(scale * text_size, room / (1.15 * self.box.width + 1))

    def height(self, size: float) -> float:
        return self.size(size) * (max(1, self.box.top - self.box.bottom) + 0.6)


class Picture(NamedTuple):
    content: bytes  # PNG or JPEG
    pixels: tuple[int, int]
    alt: str

    def height(self, size: float) -> float:
        width, height = self.pixels
        return min(WIDTH * height / width, height, 330) * min(1, size / 24) + 8


@dataclass
class Row:
    cells: list[Paragraph]
    widths: list[float]  # that the columns would like, in ems
    header: "Row | None"

    def size(self, text_size: float) -> float:
        room = WIDTH - 2 * CELL_MARGIN * len(self.widths)
        return max(6, min(text_size, room / sum(min(width, 9) for width in self.widths)))

    def columns(self, size: float) -> list[float]:
        """The widest columns give way until the table fits."""
        wanted = [width * self.size(size) + 2 * CELL_MARGIN for width in self.widths]
        most = next(n for n in range(WIDTH, 0, -1) if sum(min(w, n) for w in wanted) <= WIDTH)
        return [min(width, most) for width in wanted]

    def height(self, size: float) -> float:
        cells = zip(self.cells, self.columns(size), strict=False)
        return 2 + max(cell.height(self.size(size), w - 2 * CELL_MARGIN) for cell, w in cells)


Block = Paragraph | Formula | Picture | Row


def _picture(tag: Tag) -> Block:
    try:
        file = BytesIO(b64decode(str(tag.get("src")).partition("base64,")[2]))
        image = Image.open(file)
        if image.format != "PNG" or "exif" in image.info:  # Office may lack its format, or its turn
            ImageOps.exif_transpose(image, in_place=True)
            image.save(file := BytesIO(), "jpeg" if image.format in ("JPEG", "MPO") else "png")
        return Picture(file.getvalue(), image.size, str(tag.get("alt", "")))
    except OSError:  # SVG, above all
        words = tr("[This picture is only in the HTML file.]", "［这张图只能在 HTML 文件中看到。］")
        return Paragraph([Run(words)])


def _rows(table: Tag, equations: Equations) -> Iterator[Row]:
    rows = [
        [
            Paragraph(runs_in(cell, equations) if place == 0 else [])
            for cell in row.find_all(["td", "th"])
            for place in range(int(str(cell.get("colspan", "1"))))
        ]
        for row in table.find_all("tr")
    ]
    columns = range(max(map(len, rows), default=0))
    widths = [1 + 1.1 * max(row[j].width for row in rows if j < len(row)) for j in columns]
    header = None
    for cells in filter(None, rows):
        row = Row(cells, widths, header)
        header = header or row
        yield row


def _lines(equation: Element) -> Iterator[Element]:
    """A formula that is too wide to read is broken before a sign."""
    line = deepcopy(equation)
    ends = list(accumulate(laid_out(part).width for part in line))
    signs = [j for j, part in enumerate(line) if j and part.findtext(f"{M}t") in BREAKS]
    if not signs or ends[-1] <= WIDEST_FORMULA:
        yield line
        return
    fitting = [j for j in signs if ends[j - 1] <= WIDEST_FORMULA] or signs[:1]
    cut = max(fitting, key=lambda j: (line[j].findtext(f"{M}t") not in "+−", j))
    rest = deepcopy(line)
    del line[cut:], rest[:cut]
    yield from [line, *_lines(rest)]


def _pieces(tag: Tag, equations: Equations, is_in_line: bool) -> Iterator[Run | Block]:
    """An empty Paragraph stands where a new one starts."""
    looks = frozenset(around.name for around in [tag, *tag.parents])
    start = Paragraph(
        level=len(tag.find_parents(["ul", "ol"])), item=tag if tag.name == "li" else None
    )
    if tag.name == "tex":
        equation = equations.get(tag.text)
        if equation is None:
            yield Run(" ".join(tag.text.split()), looks | {"code"})
        elif is_in_line or not tag.has_attr("display"):
            yield Run("", looks, equation)
        else:
            number = "".join(f"({number})" for number in TAG.findall(tag.text))
            *upper, last = (
                Formula(one, laid_out(one), tag.text, "", looks) for one in _lines(equation)
            )
            yield from [*upper, last._replace(number=number)]
            yield start
    elif tag.name in ("img", "svg"):
        yield from (_picture(tag), start)
    elif tag.name == "table" and not is_in_line:
        yield from _rows(tag, equations)
        yield start
    elif tag.name == "pre":
        lines = tag.text.expandtabs(4).strip("\n").splitlines()
        yield from [
            *(Paragraph([Run(line or " ", looks)], is_code=True) for line in [*lines, ""]),
            start,
        ]
    elif tag.name == "details" and tag.summary and "check" in tag.get_attribute_list("class"):
        yield from _pieces(tag.summary, equations, is_in_line)
    elif tag.name not in ("style", "script"):
        yield from [start] * (tag.name in STARTS_A_PARAGRAPH)
        for child in tag.children:
            if isinstance(child, Tag):
                yield from _pieces(child, equations, is_in_line)
            elif type(child) is NavigableString:  # and not a comment
                yield Run(re.sub(r"[ \t\r\n]+", " ", child), looks)
        yield from [Paragraph(level=start.level)] * (tag.name in STARTS_A_PARAGRAPH)


def blocks_in(html: Tag, equations: Equations, is_in_line: bool = False) -> list[Block]:
    """If `is_in_line`, as in the notes, displayed formulas and tables join the text."""
    found: list[Block] = []
    paragraph = Paragraph()
    for piece in _pieces(html, equations, is_in_line):
        if isinstance(piece, Run):
            if not paragraph.runs:
                piece = piece._replace(text=piece.text.lstrip(" "))
                if not piece.text and piece.equation is None:
                    continue
                found.append(paragraph)
            paragraph.runs.append(piece)
        elif not isinstance(piece, Paragraph) or piece.runs:
            found.append(piece)
        elif paragraph.runs or piece.item or not paragraph.item:
            paragraph = piece
    return found


def runs_in(html: Tag, equations: Equations) -> list[Run]:
    paragraphs = [b for b in blocks_in(html, equations, True) if isinstance(b, Paragraph)]
    return [run for paragraph in paragraphs for run in [Run(" "), *paragraph.runs]][1:]
