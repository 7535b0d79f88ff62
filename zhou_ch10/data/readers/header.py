"""Where a table of samples starts, and what its columns are called."""

import re
from itertools import pairwise, zip_longest
from statistics import median_high
from typing import Literal, NamedTuple

from zhou_ch10.data.readers.cells import as_number, column_letter, is_missing, is_number, is_word
from zhou_ch10.data.readers.grid import HEAD_COLUMNS, HEAD_ROWS, Grid
from zhou_ch10.data.readers.problems import Answer, Doubt, short_list
from zhou_ch10.language import Text, tr

HeaderRow = int | Literal["auto"] | None

IDENTIFIER = re.compile(
    r"(?i:#|no\.?|nr\.?|index|idx|row|obs|unnamed: 0|(.*[ _.-])?id"
    r"|(row|sample|serial|case|student)[ _.]?(no\.?|number|id))"
    r"|.*[a-z\u4e00-\u9fff]I[Dd]|.*(编号|序号|学号|工号|考号|证号)|行号"
)
_NAMES = re.compile(r"name|sample|姓名|名称|样本", re.IGNORECASE)


class Header(NamedTuple):
    names: list[str]  # "" where a column has none; empty if there is no header
    start: int  # the first row of data
    width: int  # cells beyond this many have spilled out of their row
    notes: list[Text]


def find_header(grid: Grid, header: HeaderRow) -> Header:
    if header not in ("auto", None) and header not in range(1, HEAD_ROWS):
        raise ValueError(
            tr(
                f"header is a row number from 1 to {HEAD_ROWS - 1}, or None if there is no header.",
                f"header 是表头的行号（1 到 {HEAD_ROWS - 1}）；没有表头时请传入 None。",
            )
        )
    after = header if isinstance(header, int) else 0
    rows = {n: row for n, row in enumerate(grid.head, start=1) if any(row) and n > after}
    data, numeric = _data_rows(rows)
    if not data:
        raise ValueError(
            tr(
                f"Found no rows of numbers in {grid.name}. If it has some, see separator=.",
                f"{grid.name} 中没有找到数值行。若确有数值，请用 separator= 指定分隔符。",
            )
        )
    start = data[0]
    width = median_high(len(rows[n]) for n in data)
    if header == "auto":
        header = _header_row(grid, {n: rows[n] for n in rows if n < start}, numeric, width)
        if header is None and _names_are_numbers(start, [rows[n] for n in data], numeric):
            header, start = start, start + 1

    if header is None:
        names, notes = (
            [],
            [Text("No header: columns are named A, B, …", "没有表头，各列记作 A、B……")],
        )
        # Sparse rows above the data are titles, unless they hold a number where samples do.
        start = min(n for n in rows if n == start or _is_sample(rows[n], numeric, width))
    else:
        header = int(header)
        names, notes = _aligned_names(grid, header, [rows[n] for n in data if n > header]), []
        width = len(names)
        start = min(
            n
            for n in [*rows, start]
            if n >= start or (n > header and not _is_units(rows[n], numeric))
        )
    for n, row in enumerate(grid.head[: start - 1], start=1):
        if any(row) and n != header:
            shown = short_list(filter(None, row), 4)
            notes.append(
                Text(
                    f"Skipped row {n}, above the data: {shown}", f"跳过数据上方的第 {n} 行：{shown}"
                )
            )
    return Header(names, start, width, notes)


def _data_rows(rows: dict[int, list[str]]) -> tuple[list[int], list[int]]:
    """The rows that look like samples, and the columns in which those hold numbers."""
    found = {n: {c for c, cell in _filled(row) if is_number(cell)} for n, row in rows.items()}
    found = {n: columns for n, columns in found.items() if columns}
    if not found:
        return [], []
    width = median_high(len(_filled(rows[n])) for n in found)
    full = [n for n in found if len(_filled(rows[n])) > width / 2]
    numeric = sorted(
        c for c in set().union(*found.values()) if sum(c in found[n] for n in full) >= len(full) / 2
    )
    data = [n for n in full if len(found[n].intersection(numeric)) > len(numeric) / 2]
    return data or full, numeric


def _filled(row: list[str]) -> list[tuple[int, str]]:
    return [(c, cell) for c, cell in enumerate(row) if cell][:HEAD_COLUMNS]


def _cells_in(row: list[str], columns: list[int]) -> list[str]:
    return [row[c] if c < len(row) else "" for c in columns]


def _is_sample(row: list[str], numeric: list[int], width: int) -> bool:
    return width > 1 and len(row) >= width and any(map(is_number, _cells_in(row, numeric)))


def _is_units(row: list[str], numeric: list[int]) -> bool:
    """A row of units has no number, and nothing where a sample has its name or its label."""
    others = [cell for c, cell in _filled(row) if c not in numeric and cell[0] not in "([（"]
    # A row of nothing but NA is a sample that was not measured.
    unmeasured = not any(map(is_word, row)) and any(cell.strip("-–—/") for cell in row)
    if unmeasured or any(map(is_number, row)):
        return False
    return all(map(is_missing, others))


def _with_merged_cells(grid: Grid, n: int) -> list[str]:
    """Row n, its gaps filled from above: a cell merged over two rows keeps its text in the top."""
    row, above = grid.head[n - 1], grid.head[n - 2] if n > 1 else []
    if len(_filled(above)) < 2:
        return row
    return [cell or upper for cell, upper in zip_longest(row, above, fillvalue="")]


def _header_row(
    grid: Grid, above: dict[int, list[str]], numeric: list[int], width: int
) -> int | None:
    """Of the rows above the data, the one that names the most columns."""

    def merit(n: int) -> tuple[int, int, int]:
        """The most names; then the width nearest the data's; then the lowest block of rows."""
        names = {
            cell for _, cell in _filled(_with_merged_cells(grid, n)[:width]) if not is_missing(cell)
        }
        gaps_above = sum(not any(row) for row in grid.head[:n])
        return len(names), -abs(len(above[n]) - width), gaps_above

    def names_columns(row: list[str]) -> bool:
        cells = _cells_in(row, numeric)
        words, values = sum(map(is_word, cells)), sum(map(is_number, cells))
        # An unnamed index beside one column leaves a header of one word; a title is further left.
        return words > values and (len(_filled(row)) > 1 or is_word(_cells_in(row, numeric)[-1]))

    return max((n for n, row in above.items() if names_columns(row)), key=merit, default=None)


def _names_are_numbers(n: int, data: list[list[str]], numeric: list[int]) -> bool:
    """Is the first row of numbers a header, such as years or wavelengths? Ask if it may be."""

    def steps(row: list[str]) -> list[float]:
        values = [as_number(cell, ".") for cell in _cells_in(row, numeric) if is_number(cell)]
        return [round(b - a, 6) for a, b in pairwise(values)]

    def ordered(row: list[str]) -> bool:
        return all(step > 0 for step in steps(row)) or all(step < 0 for step in steps(row))

    def evenly_spaced(row: list[str]) -> bool:
        return len(steps(row)) >= 2 and ordered(row) and len(set(steps(row))) == 1

    def years(row: list[str]) -> bool:
        found = [cell for cell in _cells_in(row, numeric) if is_number(cell)]
        return len(found) >= 2 and all(re.fullmatch(r"(19|20)\d\d", cell) for cell in found)

    first, rest = data[0], data[1:]
    if not rest:
        return False
    only_in_first = {
        test
        for test in (ordered, evenly_spaced, years)
        if test(first) and sum(map(test, rest)) <= len(rest) / 2
    }
    has_words = any(map(is_word, _cells_in(first, numeric)))
    blank_corner = not first[0] and all(row[0] for row in rest)
    if IDENTIFIER.fullmatch(first[0]) or _NAMES.fullmatch(first[0]):
        return True
    # pandas names columns 0, 1, 2, ... if nobody else has.
    default_names = first == [str(c) for c in range(len(first))] and any(
        as_number(cell, ".") % 1 > 0 for row in rest for cell in row[:HEAD_COLUMNS]
    )
    if (
        (default_names and evenly_spaced in only_in_first)
        or years in only_in_first
        or (evenly_spaced in only_in_first and (has_words or blank_corner))
    ):
        return True
    # A label column repeats itself, so a word that it holds only at the top may be its name.
    lone_word = any(
        is_word(cell) and cell not in below and len(set(below)) <= len(below) / 4
        for c, cell in _filled(first)
        if c not in numeric and (below := [_cells_in(row, [c])[0] for row in rest])
    )
    long_run = ordered in only_in_first and len(steps(first)) >= 5
    if evenly_spaced in only_in_first or long_run or lone_word or blank_corner or default_names:
        raise Doubt(
            tr(
                f"Is row {n} ({short_list(first, 4)}) the column names, or a sample?",
                f"第 {n} 行（{short_list(first, 4)}）是列名，还是样本？",
            ),
            [
                Answer(tr("Column names", "是列名"), {"header": n}),
                Answer(tr("A sample", "是样本"), {"header": None}),
            ],
        )
    return False


def _aligned_names(grid: Grid, n: int, data: list[list[str]]) -> list[str]:
    """The header's cells, each over its own column."""
    names = [" ".join(cell.split()) for cell in _with_merged_cells(grid, n)]
    if grid.separator not in (" ", "\t") or not data:
        return names
    width = median_high(len(row) - 1 if row[-1] == "" else len(row) for row in data)
    if grid.separator == " ":
        names = [name for name in names if name]
        if len(names) > width and names[0] == "#":  # as numpy.savetxt writes it
            names = names[1:]
        if len(names) > width:
            raise ValueError(
                tr(
                    f"Row {n} has {len(names)} names for {width} columns. Put quotes around names "
                    "with spaces, or pass header=None if it is a title.",
                    f"第 {n} 行有 {len(names)} 个列名，数据却只有 {width} 列。"
                    "含空格的列名请加引号；若这一行是标题，请传入 header=None。",
                )
            )
    return ["", *names] if len(names) == width - 1 else names  # R leaves out the corner


def unique_names(names: list[str], count: int) -> list[str]:
    """A name for each column: its letter stands in for a missing name, and tells twins apart."""
    unique: dict[str, None] = {}
    for column, name in zip_longest(range(count), names[:count]):
        name = name or column_letter(column)
        while name in unique:
            name = f"{name} ({column_letter(column)})"
        unique[name] = None
    return list(unique)
