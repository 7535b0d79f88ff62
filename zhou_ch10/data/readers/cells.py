"""What one cell holds: a number as people write it, a word, or nothing."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from zhou_ch10.arrays import Vector
from zhou_ch10.language import tr

# Full-width forms and typographic signs. NFKC would go too far: it turns 10² into 102.
_TO_ASCII = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "−–。’\u00a0\u202f\u2009\u3000", "--.'    ", "$€£¥￥\u200b\u200e\u200f\ufeff"
)
_NUMBER = {
    decimal: re.compile(
        rf"[+-]?((\d+|[1-9]\d{{0,2}}([{groups}]\d{{3}})+)([{mark}]\d*)?|[{mark}]\d+)(e[+-]?\d+)?",
        re.IGNORECASE,
    )
    for decimal, mark, groups in [(".", ".", ", '"), (",", ",", ". '"), (None, ".", " '")]
}
_PLAIN = re.compile(r"-?\d+\.\d+")
_MISSING = re.compile(r"|[-–—－/?？.*]+|n/?a|-?nan|null|none|[+-]?inf(inity)?|#\S+[!?a]|缺失", re.I)
# A number that may hold a decimal mark. Only rows with one can tell which mark is in use.
MAY_HAVE_DECIMAL_MARK = re.compile(r"[.,．，]\d")
TOTAL = re.compile(r"((grand |sub)?totals?|sum|合\s*计|总\s*计|小\s*计|总和)[:：]?", re.I)


def as_text(cell: Any) -> str:
    """The cell as a spreadsheet shows it."""
    if isinstance(cell, float):
        return "" if math.isnan(cell) else str(cell).removesuffix(".0")
    return "" if cell is None else str(cell).strip()


def column_as_text(column: pd.Series) -> Vector:
    """`as_text` down a column."""
    codes, distinct = pd.factorize(column)
    return np.array([*map(as_text, distinct.tolist()), ""], dtype=object)[codes]  # -1 is empty


def as_number(cell: Any, decimal: str | None) -> float:
    """The cell's value, or NaN. With the decimal mark unknown (None), no comma is accepted."""
    if not isinstance(cell, str):
        return float(cell) if is_number(cell) else math.nan
    if len(cell) < 300 and (cell.isdecimal() or (decimal != "," and _PLAIN.fullmatch(cell))):
        return float(cell)  # the commonest cases, and the quickest
    written = cell.translate(_TO_ASCII).strip()
    if re.fullmatch(r"\([\d.,]+\)", written):  # an accountant's minus
        written = "-" + written[1:-1]
    digits = written.removesuffix("%").strip()
    if not _NUMBER[decimal].fullmatch(digits):
        return math.nan
    thousands_marks = "[. ']" if decimal == "," else "[, ']"
    value = float(re.sub(thousands_marks, "", digits).replace(",", "."))
    if not math.isfinite(value):
        return math.nan
    return value / 100 if written.endswith("%") else value


def column_as_numbers(column: pd.Series, decimal: str | None) -> Vector:
    """`as_number` down a column, at no cost where pandas has already parsed it."""
    if column.dtype.kind in "iuf":
        values = column.to_numpy(dtype=float, copy=True)
        values[np.isinf(values)] = math.nan
        return values
    codes, distinct = pd.factorize(column)
    return np.array([*(as_number(cell, decimal) for cell in distinct.tolist()), math.nan])[codes]


def counts_up(values: Vector) -> bool:
    """Do they run 0, 1, 2, ... or 1, 2, 3, ...?"""
    return values[0] in (0, 1) and bool((np.diff(values) == 1).all())


def has_fractions(values: Vector) -> bool:
    """Is any of them not a whole number? NaN is passed over."""
    return bool((values[np.isfinite(values)] % 1 != 0).any())


def is_number(cell: Any) -> bool:
    """Is it a number with either decimal mark?"""
    if isinstance(cell, str):
        return not (math.isnan(as_number(cell, ".")) and math.isnan(as_number(cell, ",")))
    return isinstance(cell, int | float) and not isinstance(cell, bool) and math.isfinite(cell)


def is_missing(cell: Any) -> bool:
    """Is it empty, or a usual way to write "no value", such as n/a or #DIV/0!?"""
    return bool(_MISSING.fullmatch(as_text(cell)))


def is_word(cell: Any) -> bool:
    return not is_missing(cell) and not is_number(cell)


def decimal_mark(rows: Iterable[tuple[int, list[Any]]], separator: str | None) -> str | None:
    """The mark that these numbered rows reveal: 0,5 does, but 1,234 does not."""
    votes: Counter[str] = Counter()
    doubtful = None
    for row, cells in rows:
        for column, cell in enumerate(cells):
            if not (isinstance(cell, str) and MAY_HAVE_DECIMAL_MARK.search(cell)):
                continue
            readings = {mark: as_number(cell, mark) for mark in ".,"}
            valid = [mark for mark, value in readings.items() if not math.isnan(value)]
            reads_two_ways = len(valid) == 2 and readings["."] != readings[","]
            if len(valid) == 1:
                votes[valid[0]] += 1
            # 1.234 may mean 1234 only beside semicolons, or if a workbook took it for text.
            elif reads_two_ways and (separator in (";", None) or "," in cell.translate(_TO_ASCII)):
                doubtful = doubtful or (row, column_letter(column), cell, readings)
        if votes.total() > 100:
            break
    if votes:
        return "." if votes["."] >= votes[","] else ","
    if separator == ",":
        return "."
    if doubtful:
        row, where, cell, readings = doubtful
        from zhou_ch10.data.readers.problems import Answer, Doubt

        raise Doubt(
            tr(
                f"Which number is “{cell}” in row {row}, column {where}?",
                f"第 {row} 行 {where} 列的“{cell}”是哪个数？",
            ),
            [Answer(as_text(readings[mark]), {"decimal": mark}) for mark in ".,"],
        )
    return None


def column_letter(column: int) -> str:
    """A spreadsheet's name for a column: 0 is A, 26 is AA."""
    return (column_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
