"""Delimited text, such as CSV and TSV, as a `Grid`."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from statistics import median_high
from typing import Any

import numpy as np
import pandas as pd
from charset_normalizer import from_bytes

from zhou_ch10.arrays import Matrix
from zhou_ch10.data.readers import grid as grids
from zhou_ch10.data.readers.cells import WORD, is_number, parse
from zhou_ch10.data.readers.grid import HEAD_ROWS, Grid, Places
from zhou_ch10.data.readers.problems import check_limit
from zhou_ch10.language import Text, refusal

# What a Chinese or a Western Windows writes. Left a free choice, a detector garbles short labels.
ENCODINGS = ["gb18030", "cp1252", "utf_16", "utf_32"]


def decode(data: bytes, name: str, encoding: str | None) -> tuple[str, str]:
    """The text, and its encoding."""
    if encoding is None:
        # Other text seldom passes for these two by chance, and the detector does misjudge them:
        # it takes a UTF-8 θ for Chinese, and a short table with 坏瓜 in it for Windows-1252.
        for strict, read_as in ("utf-8", "utf-8"), ("gb2312", "gb18030"):
            with suppress(UnicodeError):
                data.decode(strict)
                return decode(data, name, read_as)
        # Chinese has other bytes than ASCII's in pairs. All alone, they are °C, µg or an accent.
        if not re.search(rb"[\x80-\xff]{2}|\0", data):
            with suppress(UnicodeError):
                return data.decode("cp1252"), "cp1252"
        # Names and labels are no prose: neither refuse odd text, nor judge it by its language.
        found = from_bytes(
            data, cp_isolation=ENCODINGS, threshold=np.inf, language_threshold=np.inf
        ).best()
        if found is None:
            raise grids.not_a_table(name)
        return str(found), found.encoding
    try:
        return data.decode(encoding).removeprefix("\ufeff"), encoding
    except (UnicodeError, LookupError):
        raise refusal(
            f'Cannot read {name} as {encoding}. Give its encoding, such as "gbk".',
            f'无法按 {encoding} 读取 {name}。请给出它的编码，例如 "gbk"。',
        ) from None


def open_text(
    content: str, name: str, encoding: str | None, separator: str | None, decimal: str | None
) -> Grid:
    if len(re.findall("[\0-\b]", content[:1000])) > 5:
        raise grids.not_a_table(name)
    content = content.replace("\0", " ").rstrip("\x1a")  # pandas cuts a cell at NUL
    lines = [line.decode() for line in content.encode().splitlines(keepends=True)]
    if hint := re.fullmatch(r'"?sep=(.)"?[\r\n]+', "".join(lines[:1])):  # Excel obeys and hides it
        separator, lines = separator or hint[1], lines[1:]
    lines, separator = _tidy(lines, separator or _find_separator(lines))
    width = max((line.count(separator) for line in lines if '"' not in line), default=0) + 1
    check_limit(width, grids.MAX_COLUMNS, grids.COLUMNS)
    grids.check_size(len(lines), width)

    note = Text(
        f"Encoding {encoding}, separator {separator!r}.", f"编码 {encoding}，分隔符 {separator!r}。"
    )
    marked = ((n, s) for n, s in enumerate(lines, 1) if grids.MAY_HAVE_DECIMAL_MARK.search(s))
    rows = ((n, next(_rows([s[:2000]], separator))) for n, s in islice(marked, HEAD_ROWS))
    decimal = decimal or grids.decimal_mark(rows, separator)
    try:
        reader = _rows([*lines, "\n"], separator)
        head = list(islice(reader, HEAD_ROWS))
        rest = lines[reader.line_num :]
        if reader.line_num > len(lines) and head.pop():  # the added line ended up inside quotes
            raise csv.Error
        grid = grids.from_rows(name, head, decimal, notes=[note], separator=separator)
        check_limit(len(grid.head.T), grids.MAX_COLUMNS, grids.COLUMNS)
        if rest:
            quoted = _rows((line for line in rest if '"' in line), separator)
            _add_rest(grid, rest, max(width, *grid.lengths, *map(len, quoted)), decimal)
    except (csv.Error, pd.errors.ParserError):
        raise refusal(
            'A cell opens a quote (") and never closes it.', '有单元格的引号（"）没有闭合。'
        ) from None
    return grid


def _add_rest(grid: Grid, lines: list[str], width: int, decimal: str | None) -> None:
    """The rows below the head go through pandas, which makes numbers without making strings."""
    grids.check_size(len(grid.head) + len(lines), width)
    data = "".join([str(grid.separator).join(map(str, range(width))), "\n", *lines]).encode()

    def read(**options: Any) -> pd.DataFrame:
        options |= {"keep_default_na": False, "skip_blank_lines": False, "skipinitialspace": True}
        with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
            return pd.read_csv(io.BytesIO(data), sep=grid.separator, na_values=[""], **options)

    def below(columns: Places) -> Matrix:
        if new := sorted(set(columns) - set(written)):
            written.update(zip(new, read(usecols=new, dtype=object).to_numpy().T, strict=True))
        return np.array([written[c] for c in columns], object).reshape(len(columns), length).T

    wordy = np.flatnonzero(grid.kinds[-1] == WORD).tolist()
    frame = read(decimal=decimal or ".", dtype=dict.fromkeys(wordy, object))
    written, length = {c: frame.iloc[:, c].to_numpy() for c in wordy}, len(frame)
    top, spare = len(grid.head), (0, width - grid.head.shape[1])
    grid.head, grid.below = np.pad(grid.head, ((0, 0), spare), constant_values=""), below
    grid.values = np.pad(grid.values, ((0, length), spare), constant_values=np.nan)
    grid.kinds = np.pad(grid.kinds, ((0, length), spare))
    plain = np.array([dtype.kind in "iuf" for dtype in frame.dtypes])
    numbers, others = frame.loc[:, plain].to_numpy(float), below(np.flatnonzero(~plain))
    grid.values[top:, plain], grid.kinds[top:, plain] = parse(numbers, decimal)
    grid.values[top:, ~plain], grid.kinds[top:, ~plain] = parse(others, decimal)


def _rows(lines: Iterable[str], separator: str) -> Any:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _tidy(lines: list[str], separator: str) -> tuple[list[str], str]:
    """Typed tables mix ， with commas, and line their columns up with spare spaces and tabs."""
    if separator == " ":
        return [" ".join(line.split()) + "\n" for line in lines], " "
    if plain := {"，": ",", "；": ";"}.get(separator):
        outside_quotes = re.compile(f'("[^"]*")|{separator}')
        return [outside_quotes.sub(lambda found: found[1] or plain, s) for s in lines], plain
    if separator == "\t" and lines:
        tabs = median_high(line.count("\t") for line in lines[:HEAD_ROWS])
        # Doubled tabs are closed up only in a row that is otherwise complete.
        cells = {
            s: list(filter(None, s.strip().split("\t"))) for s in lines if s.count("\t") > tabs
        }
        if all(len(row) <= tabs + 1 for row in cells.values()):
            closed = {s: "\t".join(row) + "\n" for s, row in cells.items() if len(row) > tabs}
            lines = [closed.get(line, line) for line in lines]
    return lines, separator


def _find_separator(lines: list[str]) -> str:
    """The separator that frees the most digits into cells of their own, in rows of equal length."""
    sample = [line[:400].rstrip("\r\n") for line in islice(filter(str.strip, lines), HEAD_ROWS)]

    def score(separator: str) -> tuple[float, int]:
        if not any(separator in line for line in sample):
            return 0, 0
        rows = [row for row in _rows(*_tidy(sample, separator)) if len(row) > 1]
        digits = sum(len(cell) for row in rows for cell in row if is_number(cell))
        alike = max(Counter(map(len, rows)).values(), default=0)
        return digits * (1 + alike / len(sample)), alike

    best = max("\t;,|；，", key=score)
    everywhere = all(best in line for line in sample[-3:]) and (best != "\t" or score(best)[0])
    # Spaces also occur inside cells, so they must win by far.
    if score(" ")[0] > 3 * score(best)[0] and not everywhere:
        return " "
    return best
