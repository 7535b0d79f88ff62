"""The same pages as DOCX. Pandoc is slow to start, so one run converts many, which are then cut."""

import io
import re
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tqdm import tqdm

from zhou_ch10_app.pandoc import as_word
from zhou_ch10_app.papers.pages import FORMULA

STYLES = Path(__file__).with_name("styles.xml").read_bytes()
TEXT = "word/document.xml"
CUT = "<p>\u2063cut</p>"  # no name has this invisible mark
CUT_IN_WORD = re.compile(r"<w:p>(?:(?!<w:p>).)*?>\u2063cut</w:t>\s*</w:r>\s*</w:p>", re.DOTALL)
ROOM = re.compile(r'<w:pStyle w:val="Room(\d+)" ?/>')  # in millimetres, of 57 twips each
AT_ONCE = 10  # pandoc's memory grows with its input
A4 = (
    '<w:sectPr><w:pgSz w:w="{}" w:h="{}" w:orient="{}"/><w:pgMar w:top="850" w:right="1020" '
    'w:bottom="850" w:left="1020" w:header="0" w:footer="0" w:gutter="0"/></w:sectPr>'
)


# LibreOffice shows as an error a bar or bracket with no partner in its group, or a lone = or *.
IN_LATEX = {
    r"\\lvert(.*?)\\rvert": r"\\left|\1\\right|",
    r"\\begin\{vmatrix\}(.*?)\\end\{vmatrix\}": r"\\left|\\begin{matrix}\1\\end{matrix}\\right|",
    r"(?<!\\left)\(([^()]*)\)\^": r"\\left(\1\\right)^",
    r'(?<=">)(?==|\\approx)': "\\\\text{\u2003}",
    r"_\*": r"_{\\text{*}}",
    r"\\qquad": "\\\\text{\u2003\u2003}",  # and it drops a formula's own spaces
}


def _for_office(formula: re.Match[str]) -> str:
    text = formula[0]
    for pattern, better in IN_LATEX.items():
        text = re.sub(pattern, better, text)
    return text


def _with_widths(table: re.Match[str]) -> str:
    """Left alone, the columns would be equally wide, and cut off a long formula."""

    def width(cell: str) -> int:
        if "<script" not in cell:  # words can wrap
            return min(len(cell) - len("<td></td>"), 12)
        cell = re.sub(r"<small>.*</small>|<[^>]*>|\\(begin|end)\{\w+\}|\[\d+pt\]", "", cell)
        cell = re.sub(r"\\[a-z]+", "xx", cell.replace(r"\frac", "").replace("&", "xx"))
        return max(len(re.sub(r"\}\{\d+|[{}^_\s]", "", line)) for line in cell.split(r"\\"))

    rows = [re.findall("(?s)<td.*?</td>", row) for row in table[2].split("</tr>")]
    columns = zip(*filter(None, rows), strict=True)
    widths = [max(4, *map(width, column)) + 5 for column in columns]
    shares = "".join(f'<col style="width: {w / sum(widths):.1%}">' for w in widths)
    return f"{table[1]}<colgroup>{shares}</colgroup>{table[2]}"


def word_bodies(bodies: Sequence[str]) -> list[str]:
    """Each piece of HTML as Word's paragraphs, which any document may hold."""

    def some(start: int) -> list[str]:
        html = CUT.join(["", *bodies[start : start + AT_ONCE], ""])
        html = re.sub("</?a( [^>]*)?>", "", html)  # a link would need a part of its own
        html = FORMULA.sub(_for_office, html)
        html = re.sub("(?s)(<table.*?>)(.*?</table>)", _with_widths, html)
        xml = as_word(html).read(TEXT).decode()
        xml = ROOM.sub(lambda room: f'<w:spacing w:after="{57 * int(room[1])}"/>', xml)
        xml = re.sub(r"<w:tr>(?=\s*<w:tc>)", "<w:tr><w:trPr><w:cantSplit/></w:trPr>", xml)
        return CUT_IN_WORD.split(xml)[1:-1]

    starts = range(0, len(bodies), AT_ONCE)
    with ThreadPoolExecutor(4) as pool:
        parts = tqdm(pool.map(some, starts), "DOCX", len(starts), leave=False, disable=None)
        return [body for part in parts for body in part]


@cache
def _blank() -> dict[str, bytes]:
    """The parts of an empty document, with no date to make two runs differ."""
    made = as_word("")
    parts = {name: made.read(name) for name in made.namelist()}
    undated = re.sub(rb"<dcterms:.*?</dcterms:\w+>", b"", parts["docProps/core.xml"])
    return parts | {"docProps/core.xml": undated}


def word_document(bodies: Iterable[str], *, wide: bool = False) -> bytes:
    page = A4.format(16838, 11906, "landscape") if wide else A4.format(11906, 16838, "portrait")
    opening = _blank()[TEXT].decode().partition("<w:body>")[0]
    text = f"{opening}<w:body>{''.join(bodies)}{page}</w:body></w:document>"
    styles = STYLES.replace(b'<w:sz w:val="21"/>', b'<w:sz w:val="17"/>') if wide else STYLES
    parts = _blank() | {TEXT: text.encode(), "word/styles.xml": styles}
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in parts.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return file.getvalue()
