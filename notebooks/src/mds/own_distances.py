"""`data=` as a table of distances, and `labels=` as the names of its places."""

from typing import Any

import numpy as np
import pandas as pd

from zhou_ch10.explorers.frame.unsuitable import unsuitable
from zhou_ch10.explorers.shared import tables
from zhou_ch10.explorers.shared.data_set import DataSet
from zhou_ch10.language import Text, tr
from zhou_ch10.validation import Index, check_distances


def take_distances(most: int, data: Any, labels: Any = None, **others: Any) -> DataSet:
    """The table, and a name for each row; none if the rows have only numbers."""
    for name in others:
        raise unsuitable(
            f"{name}= is for samples in rows, and these are distances: leave it out.",
            f"{name}= 只用于每行一个样本的数据，而这里是距离表：请去掉它。",
        )
    names: Any = []
    if tables.is_named_table(data):
        data, names = data.D, data.names
    table = tables.unpack(data)[0]
    if table.shape[1] == len(table) + 1 and isinstance(table.iloc[0, 0], str):
        names, table = table.iloc[:, 0], table.iloc[:, 1:]
    elif isinstance(data, pd.DataFrame):
        names = next((axis for axis in table.axes if axis.inferred_type == "string"), [])
    m = len(table)
    D = tables.as_numbers(table, np.arange(m))
    check_distances(D, _place)
    if not 3 <= m <= most:
        cure = Text(
            f"take a part, such as D[:{most}, :{most}]", f"请取一部分，如 D[:{most}, :{most}]"
        )
        cure = cure if m > most else Text("add more", "请再添几个")
        raise unsuitable(
            f"This explorer shows 3 to {most} places, and the table has {m}: {cure.en}.",
            f"这个演示能显示 3 到 {most} 个对象，而表中有 {m} 个：{cure.zh}。",
        )
    tables.check_spread(D.max())
    names = [str(name) for name in (names if labels is None else tables.one_each(labels, m))]
    D = np.triu(D + D.T, 1).clip(min=0) / 2  # exactly symmetric, where it was to within rounding
    return DataSet(D + D.T, [] if names == [str(n) for n in range(1, m + 1)] else names)


def looks_like_distances(data: Any) -> bool:
    if tables.is_named_table(data):
        return True
    table = tables.unpack(data)[0].select_dtypes("number")
    return len(table) == table.shape[1] and np.allclose(table, table.T, atol=0)


def _place(index: Index) -> str:
    row, column = np.add(index, 1)
    return tr(f"row {row}, column {column}", f"第 {row} 行第 {column} 列")
