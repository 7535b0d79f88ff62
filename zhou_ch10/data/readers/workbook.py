"""An xlsx workbook as a `Grid`."""

import io
import warnings
import zipfile
import zlib
from itertools import islice
from typing import Any

import pandas as pd

from zhou_ch10.data.readers.cells import as_text, decimal_mark, is_number
from zhou_ch10.data.readers.grid import (
    BYTES,
    CELLS,
    HEAD_ROWS,
    MAX_BYTES,
    MAX_CELLS,
    Grid,
    not_a_table,
)
from zhou_ch10.data.readers.problems import check_limit, short_list
from zhou_ch10.language import Text, tr


def open_workbook(data: bytes, name: str, wanted: str | None, decimal: str | None) -> Grid:
    import openpyxl  # slow to import, and most tables are text

    def rows_of(page: Any, most: int | None = None) -> list[list[Any]]:
        page.reset_dimensions()  # some programs record a wrong size
        rows: list[list[Any]] = []
        width = 0
        for row in islice(page.iter_rows(values_only=True), most):
            cells = [c if c is None or is_number(c) else str(c) for c in row]
            while cells and cells[-1] is None:
                cells.pop()
            rows.append(cells)
            width = max(width, len(cells))
            check_limit(len(rows) * width, MAX_CELLS, CELLS)
        return rows

    def likeness_to_a_table(page: Any) -> int:
        """Rows with two numbers mark a table; rows with one may be notes, and count for little.

        Three full rows score the most, so that of several tables the first is taken.
        """
        counts = [sum(map(is_number, row)) for row in rows_of(page, HEAD_ROWS)]
        full_rows = sum(count >= 2 for count in counts)
        return min(8 * full_rows + counts.count(1), 8 * 3)

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_limit(sum(part.file_size for part in archive.infolist()), MAX_BYTES, BYTES)
        # openpyxl warns of styles and extensions, which do not affect values.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            pages = {page.title: page for page in book.worksheets}
            if wanted is None:
                shown = [title for title, page in pages.items() if page.sheet_state == "visible"]
                wanted = max(shown, key=lambda title: likeness_to_a_table(pages[title]))
            rows = rows_of(pages[wanted]) if wanted in pages else None
    except (zipfile.BadZipFile, zlib.error, KeyError, OSError, SyntaxError) as error:
        raise not_a_table(name) from error
    titles = short_list(pages)
    if rows is None:
        raise ValueError(
            tr(
                f"No sheet “{wanted}”. There are: {titles}.",
                f"没有工作表“{wanted}”，只有：{titles}。",
            )
        )
    width = max(map(len, rows), default=0)
    padded = [row + [None] * (width - len(row)) for row in rows]
    frame = pd.DataFrame(padded, index=range(1, len(rows) + 1), dtype=object)
    decimal = decimal or decimal_mark(enumerate(rows, start=1), None)
    note = Text(
        f"Sheet “{wanted}” of: {titles}. Choose another with sheet=.",
        f"读取的是工作表“{wanted}”（共有：{titles}），可用 sheet= 另选。",
    )
    return Grid(
        name,
        head=[[as_text(cell) for cell in row] for row in rows[:HEAD_ROWS]],
        body=lambda start, _: frame.loc[start:].infer_objects(),
        decimal=decimal,
        notes=[note] if len(pages) > 1 else [],
    )
