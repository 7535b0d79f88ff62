"""A grid of cells, numbered as a spreadsheet shows them, and the limits on its size."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

import pandas as pd

from zhou_ch10.language import Text, tr

MAX_BYTES = 250_000_000  # of a file, and of a workbook once unpacked
MAX_CELLS = 20_000_000
MAX_COLUMNS = 50_000
BYTES, CELLS = Text("bytes", "字节"), Text("cells", "个单元格")
COLUMNS = Text("columns", "列")
# The layout is judged from this corner of the sheet.
HEAD_ROWS, HEAD_COLUMNS = 100, 60


@dataclass
class Grid:
    name: str
    head: list[list[str]]  # the first rows, as text
    # body(row, text_columns): the cells from that row down, indexed by row number
    body: Callable[[int, Collection[int]], pd.DataFrame]
    decimal: str | None
    separator: str | None = None  # None for a workbook
    notes: list[Text] = field(default_factory=list)


def too_many_cells(row: object) -> ValueError:
    return ValueError(
        tr(
            f"Row {row} has more cells than the table has columns. Put quotes around a value that "
            "contains the separator, or pass separator= or header= if those were misjudged.",
            f"第 {row} 行的单元格比表格的列数多。若某个值里含有分隔符，请给它加上引号；"
            "若是分隔符或表头判断有误，请传入 separator= 或 header=。",
        )
    )


def not_a_table(name: str) -> ValueError:
    return ValueError(
        tr(
            f"Cannot read {name}: it is damaged, has a password, or is neither text nor xlsx. "
            "Save it as .xlsx or CSV (old .xls files too).",
            f"无法读取 {name}：文件已损坏、设有密码，或既非文本也非 xlsx。"
            "请另存为 .xlsx 或 CSV（旧版 .xls 文件也需另存）。",
        )
    )
