"""From a path, or an uploaded file's bytes, to a `Grid`."""

import os
from pathlib import Path

from zhou_ch10.data.readers.cells import as_text
from zhou_ch10.data.readers.grid import BYTES, MAX_BYTES, Grid
from zhou_ch10.data.readers.problems import check_limit
from zhou_ch10.data.readers.text_file import open_text
from zhou_ch10.data.readers.workbook import open_workbook
from zhou_ch10.language import tr

Source = str | os.PathLike[str] | bytes | bytearray | memoryview | Grid


def open_grid(
    source: Source,
    name: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
) -> Grid:
    """Open a path or a file's bytes. The content decides the format, whatever the name.

    Every reader takes the result in place of a path, so a file is parsed once.
    """
    if isinstance(source, Grid):  # opened already, to be read in several ways
        return source
    if decimal not in (None, ".", ","):
        raise ValueError(tr('decimal must be "." or ",".', 'decimal 只能是 "." 或 ","。'))
    if separator is not None and len(separator) != 1:
        raise ValueError(tr("separator must be one character.", "separator 只能是一个字符。"))
    if isinstance(source, str | os.PathLike):
        path = Path(source).expanduser()
        if not path.exists() or path.is_dir():
            where = path.absolute()
            raise FileNotFoundError(tr(f"There is no file {where}.", f"找不到文件 {where}。"))
        check_limit(path.stat().st_size, MAX_BYTES, BYTES)
        source, name = path.read_bytes(), name or path.name
    data, name = bytes(source), name or tr("the file", "该文件")
    check_limit(len(data), MAX_BYTES, BYTES)
    if data.startswith(b"PK\x03\x04"):
        return open_workbook(data, name, sheet, decimal)
    return open_text(data, name, encoding, separator, decimal)


def read_cells(path: Source) -> list[list[str]]:
    """Every cell of a small file as written. Row n of the spreadsheet is item n - 1."""
    grid = open_grid(path, decimal=".")
    width = max(map(len, grid.head), default=0)
    if not width:
        return []
    return [[as_text(c) for c in row[:width]] for row in grid.body(1, range(width)).to_numpy()]
