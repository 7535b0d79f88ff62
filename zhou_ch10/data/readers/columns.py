"""Which columns of a table are features, and which rows are not samples."""

import re

import numpy as np
import pandas as pd

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.readers.cells import (
    TOTAL,
    as_text,
    column_as_text,
    counts_up,
    has_fractions,
    is_missing,
    is_number,
    is_word,
)
from zhou_ch10.data.readers.header import IDENTIFIER
from zhou_ch10.data.readers.problems import shorten
from zhou_ch10.language import Text

LABEL = re.compile(r"(class[ _]?)?labels?|class|target|类别(标记)?|标签|标记|分类|班级", re.I)
DATE = re.compile(r"(.*[ _])?(date|timestamp)|.*(日期|时间戳)", re.IGNORECASE)
_MAY_BE_MEASURED = re.compile(r"no|index|row|obs", re.IGNORECASE)  # NO is also a gas
_NO_LABEL = re.compile(r"|[?？]|n/a|nan|null|#\S+[!?a]|缺失", re.IGNORECASE)  # NA may be a region
_NOTE = re.compile(r"```|#|(notes?|source|注|备注|说明|(数据|资料)?来源)\s*[:：]", re.IGNORECASE)
_STATISTIC = re.compile(
    r"(mean|average|median|m(ax|in)imum|highest|lowest|standard deviation"
    r"|(班级?|年级)?(平均(值|分|数|成绩)?|均[值分])|最[高低大小][值分]|中位数|标准差|方差"
    r"|(及格|优秀)(率|人数))[:：]?",
    re.IGNORECASE,
)

EMPTY = Text("empty", "空列")
ROW_NUMBERS = Text("row numbers or identifiers", "行号或编号")
LIKE_LABEL = Text("named like a label; choose it with label=", "列名像类别标记，可用 label= 选用")
DATES = Text("dates", "日期")
NOTES_BESIDE = Text("notes beside the table", "表格旁的附注")
NOT_CHOSEN = Text("not among the chosen features", "未选作属性")


def why_not_numeric(cells: pd.Series, values: Vector) -> Text | None:
    """A column is numeric unless words outnumber its numbers, so a stray word cannot hide it."""
    others = cells[np.isnan(values)].dropna().value_counts(sort=False)
    words = {cell: count for cell, count in others.items() if is_word(cell)}
    count = np.isfinite(values).sum() + sum(n for cell, n in others.items() if is_number(cell))
    if sum(words.values()) > count:
        example = shorten(as_text(next(iter(words))))
        return Text(
            f"text, such as “{example}”" + (f"; {count} cells are numbers" if count else ""),
            f"文本，如“{example}”" + (f"；其中 {count} 格是数值" if count else ""),
        )
    return None if count else EMPTY


def is_row_numbers(name: str, values: Vector, may_count_rows: bool) -> bool:
    """Whole numbers named like an ID or, if the column may do so, counting the rows."""
    if not may_count_rows and not IDENTIFIER.fullmatch(name):
        return False
    known = values[np.isfinite(values)]
    if len(known) == 0 or has_fractions(known):
        return False
    if IDENTIFIER.fullmatch(name):
        return not _MAY_BE_MEASURED.fullmatch(name) or len(np.unique(known)) == len(known)
    return len(known) >= 5 and counts_up(known)


def _is_code(label: str) -> bool:
    """Would it lose something as a number, as 3+ or 01 would?"""
    has_leading_zero = label.isdigit() and len(label) > 1 and label.startswith("0")
    return is_word(label) or has_leading_zero


def labels(cells: pd.Series, values: Vector, numeric: bool) -> tuple[Vector, Vector]:
    """The labels, and which are missing. Classes such as 1, 2, 3+ or 01, 02 stay text."""
    words = column_as_text(cells)
    if numeric and (has_fractions(values) or not any(map(_is_code, set(words)))):
        return values, np.isnan(values)
    return words, pd.Series(words).isin(filter(_NO_LABEL.fullmatch, set(words))).to_numpy()


def summary_rows(cells: pd.DataFrame, values: Matrix, words: pd.DataFrame) -> dict[int, str]:
    """Totals, and notes under the table, by row number, each with its first words."""
    found: dict[int, str] = {}
    # First, totals anywhere, named in one of the first two columns of text.
    for _, column in list(words.items())[:2]:
        start = 0
        for i in np.flatnonzero(column.isin(filter(TOTAL.fullmatch, column.unique()))).tolist():
            # A "total" that recurs may be a class, so it must also add up.
            add_up = _adds_up(values[start : i + 1])[np.isfinite(values[i])]
            occurs_once = column.eq(column.iloc[i]).sum() == 1
            if occurs_once or add_up.sum() > len(add_up) / 2:
                found[cells.index[i]], start = column.iloc[i], i + 1
    # Then up from the bottom, until a row is a sample.
    gaps = np.flatnonzero(np.diff(cells.index) > 1)
    for i in range(len(cells) - 1, 0, -1):
        first, *others = [as_text(cell) for cell in cells.iloc[i] if not is_missing(cell)] or [""]
        known = np.isfinite(values[i])
        below_gap = len(gaps) > 0 and i > gaps[-1]
        alone_in_its_row = not others and cells.shape[1] > 1
        is_note = not known.any() and (_NOTE.match(first) or (below_gap and alone_in_its_row))
        is_named = TOTAL.fullmatch(first) or _STATISTIC.fullmatch(first)
        is_summary = is_named and not words.iloc[:i].eq(first).any(axis=None)
        may_be_sum = i >= 5 and known.sum() > 1 and values[i, known].any()
        is_sum = may_be_sum and _adds_up(values[: i + 1])[known].all()
        if not (cells.index[i] in found or is_note or is_summary or is_sum):
            break
        found[cells.index[i]] = first
    return dict(sorted(found.items()))


def _adds_up(values: Matrix) -> Vector:
    """For each column, is the last value the sum of two or more above it?"""
    sums = values[:-1].sum(axis=0, where=np.isfinite(values[:-1]))
    return np.isclose(sums, values[-1], atol=0) & (len(values) > 2)
