"""Delimited text, such as CSV and TSV, as a `Grid`."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice, pairwise
from typing import Any

import chardet
import pandas as pd

from zhou_ch10.data.readers.cells import MAY_HAVE_DECIMAL_MARK, decimal_mark, is_number
from zhou_ch10.data.readers.grid import (
    CELLS,
    COLUMNS,
    HEAD_COLUMNS,
    HEAD_ROWS,
    MAX_CELLS,
    MAX_COLUMNS,
    Grid,
    not_a_table,
    too_many_cells,
)
from zhou_ch10.data.readers.problems import check_limit
from zhou_ch10.language import Text, tr

# What English and Chinese systems write. Given more choice, chardet takes short GBK for Big5.
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
ENCODINGS = ["ascii", *UNICODE, "gb18030", "cp1252"]


def open_text(
    data: bytes, name: str, encoding: str | None, separator: str | None, decimal: str | None
) -> Grid:
    encoding = (
        encoding
        or chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)["encoding"]
    )
    if encoding is None:
        raise not_a_table(name)
    try:
        content = data.decode(encoding)
    except (UnicodeError, LookupError):
        raise ValueError(
            tr(
                f'Cannot read {name} as {encoding}. Pass its encoding, such as encoding="gbk".',
                f'无法按 {encoding} 读取 {name}。请传入它的编码，例如 encoding="gbk"。',
            )
        ) from None
    content = content.removeprefix("\ufeff").replace("\0", " ")  # pandas cuts a cell at NUL
    if "\r" in content:
        content = content.replace("\r\n", "\n").replace("\r", "\n")
    if hint := re.match(r'"?sep=(.)"?\n', content):  # Excel obeys this line and hides it
        separator, content = separator or hint[1], content[hint.end() :]
    separator = separator or _find_separator(content)
    if separator in "，； ":
        content, separator = _with_ascii_separator(content, separator)
    data = content.encode("utf-8")

    try:
        reader = _csv_reader((line.decode("utf-8") for line in io.BytesIO(data)), separator)
        head, first_lines = [], [0]  # a quoted cell may span lines
        for row in islice(reader, HEAD_ROWS):
            check_limit(len(row), MAX_COLUMNS, COLUMNS)
            head.append([cell.strip() for cell in row])
            first_lines.append(reader.line_num)
    except csv.Error:
        raise _unclosed_quote() from None
    width = max(map(len, head), default=0)
    n_lines = data.count(b"\n") + 1
    check_limit(width * n_lines, MAX_CELLS, CELLS)
    decimal = decimal or decimal_mark(_rows_with_decimal_marks(content, separator), separator)

    def body(start: int, text_columns: Collection[int]) -> pd.DataFrame:
        stream = io.BytesIO(data)
        for _ in range(first_lines[start - 1]):
            stream.readline()
        # A triangle's rows grow by one cell each; any other overlong row lands in a spare column.
        last_growth = [len(row) - len(above) for above, row in pairwise(head[-3:])]
        columns = width + 1
        if len(head) == HEAD_ROWS and last_growth == [1, 1]:
            columns = width + n_lines
            check_limit(columns * n_lines, MAX_CELLS, CELLS)
        try:
            with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
                frame = pd.read_csv(
                    stream,
                    sep=separator,
                    decimal=decimal or ".",
                    names=range(columns),
                    dtype=dict.fromkeys(text_columns, object),
                    na_values=[""],
                    keep_default_na=False,
                    skip_blank_lines=False,
                    skipinitialspace=True,
                )
        except pd.errors.ParserError as error:
            line = re.search(r"fields in line (\d+)", str(error))
            raise too_many_cells(int(line[1]) + start - 1) if line else _unclosed_quote() from None
        return frame.set_axis(range(start, start + len(frame)))

    note = Text(
        f"Encoding {encoding}, separator {separator!r}.", f"编码 {encoding}，分隔符 {separator!r}。"
    )
    return Grid(name, head, body, decimal, separator, [note])


def _unclosed_quote() -> ValueError:
    return ValueError(
        tr('A cell opens a quote (") and never closes it.', '有单元格的引号（"）没有闭合。')
    )


def _csv_reader(lines: Iterator[str], separator: str) -> Any:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _rows_with_decimal_marks(content: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The first rows with a point or a comma before a digit, however far down they are."""
    lines = enumerate((line[0] for line in re.finditer("(?m)^.*", content)), start=1)
    for n, line in islice(
        ((n, line) for n, line in lines if MAY_HAVE_DECIMAL_MARK.search(line)), HEAD_ROWS
    ):
        yield n, next(_csv_reader(iter([line[:10_000]]), separator))[:HEAD_COLUMNS]


def _with_ascii_separator(content: str, separator: str) -> tuple[str, str]:
    """Typed tables mix ， with commas, and line columns up with tabs and spaces."""
    if separator == " ":
        return re.sub("[\t\u3000\u00a0]", " ", content), " "
    plain = {"，": ",", "；": ";"}[separator]
    return re.sub(f'("[^"\n]*")|{separator}', lambda found: found[1] or plain, content), plain


def _find_separator(content: str) -> str:
    """The separator that frees the most digits into cells of their own, in rows of equal length."""
    lines = islice(re.finditer(".+", content), HEAD_ROWS)
    sample = "\n".join(line[0][:400] for line in lines)

    def score(separator: str) -> float:
        if separator not in sample:
            return 0
        lines, plain = (
            _with_ascii_separator(sample, separator) if separator in "，；" else (sample, separator)
        )
        rows = list(_csv_reader(iter(lines.split("\n")), plain))
        digits = sum(len(cell) for row in rows if len(row) > 1 for cell in row if is_number(cell))
        evenness = max(Counter(map(len, rows)).values()) / len(rows)
        return digits * (1 + evenness)

    best = max("\t;,|；，", key=score)
    # Spaces also occur inside cells, so they must win by far.
    if score(" ") > 3 * score(best) and not all(best in line for line in sample.split("\n")[-3:]):
        return " "
    return best
