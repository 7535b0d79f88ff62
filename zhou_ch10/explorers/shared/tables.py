"""Whatever `data=` was given, as a table of finite numbers."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.utils import Bunch

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.readers import columns
from zhou_ch10.data.readers.cells import parse
from zhou_ch10.data.readers.grid import Grid
from zhou_ch10.data.readers.problems import Doubt, short_list
from zhou_ch10.data.readers.rows import no_samples
from zhou_ch10.explorers.frame.unsuitable import unsuitable
from zhou_ch10.language import Text, tr
from zhou_ch10.validation import Index, NotANumberError, finite_numbers

SMALLEST, LARGEST = 1e-30, 1e30  # beyond these, squares of squares leave the range of floats


def is_named_table(data: Any) -> bool:
    """As `read_distances` returns. A DataFrame may have a column called D."""
    return hasattr(data, "D") and not isinstance(data, pd.DataFrame)


def unpack(data: Any) -> tuple[pd.DataFrame, Any, tuple[int, ...]]:
    """The table, with whatever labels and shape of image came with it."""
    labels = names = None
    shape: tuple[int, ...] = ()
    if isinstance(data, pd.DataFrame):
        return data, None, ()
    if isinstance(data, Bunch):  # such as load_iris()
        names, labels = data.get("feature_names"), data.get("target")
        if "target_names" in data and np.asarray(labels).dtype.kind == "i":
            labels = np.asarray(data.target_names)[labels]
        data = data.data
    elif hasattr(data, "X"):
        names, labels = getattr(data, "feature_names", None), getattr(data, "y", None)
        data, shape = data.X, getattr(data, "image_shape", ())
    elif isinstance(data, tuple) and len(data) == 2 and getattr(data[0], "ndim", 0) > 1:
        table, _, shape = unpack(data[0])  # (X, y), such as make_moons()
        return table, data[1], shape
    try:
        # Objects, or one word among the numbers would make words of them all.
        values = np.asarray(data, dtype=object if isinstance(data, list | tuple) else None)
    except ValueError:
        values = np.empty(0)
    if values.ndim == 3 and values.size:
        values, shape = values.reshape(len(values), -1), values.shape[1:]
    if values.ndim != 2 or not values.size:
        raise unsuitable(
            "data= needs rows of numbers, all of one length: give an array, a list of lists, "
            "a DataFrame, or what read_table, read_distances or read_images returns.",
            "data= 需要若干行长度相同的数：请给出数组、列表的列表、DataFrame，"
            "或 read_table、read_distances、read_images 的返回值。",
        )
    return pd.DataFrame(values, columns=names).infer_objects(), labels, shape


def measurements(table: pd.DataFrame, has_label: bool) -> tuple[Vector, list[int], str]:
    """The rows and columns that `read_table` would keep of a file, and words for the others."""
    grid, rows, names = _as_grid(table), np.arange(len(table)), list(map(str, table.columns))
    aside = columns.not_numeric(grid, rows, names)
    numeric = {c: name for c, name in enumerate(names) if c not in aside}
    try:
        left_out = no_samples(grid, rows, np.array(list(numeric), int), (), ()) if numeric else {}
        rows = np.setdiff1d(rows, list(left_out)).astype(int)
        sure, maybe = columns.no_measurements(grid.values[rows], numeric, len(names) - 1, has_label)
        for c, why in maybe.items():
            raise columns.about(names[c], why, {}, may_label=False)
    except Doubt as doubt:
        raise unsuitable(
            f"{doubt.question} Drop it from the DataFrame, or say with columns= which columns to "
            "use: every row of them is then taken as it is.",
            f"{doubt.question}请从 DataFrame 中删去它；或用 columns= 指明要用的列，各行就会照用。",
        ) from None
    kept, aside = [c for c in numeric if c not in sure], aside | sure
    unused = [names[c] for c in sorted(aside)] + [
        tr(f"row {i + 1}", f"第 {i + 1} 行") for i in left_out
    ]
    used, others = short_list(names[c] for c in kept), short_list(unused)
    words = tr(
        f" Columns used: {used}. Set aside: {others}.", f"所用的列：{used}。未使用：{others}。"
    )
    return rows, kept, words if unused else ""


def _as_grid(table: pd.DataFrame) -> Grid:
    cells = table.astype(object).where(table.notna(), "").to_numpy()
    plain = np.array([dtype.kind in "biuf" for dtype in table.dtypes], bool)
    numbers = table.loc[:, plain].to_numpy(float, na_value=np.nan)
    values, kinds = np.empty(table.shape), np.empty(table.shape, np.int8)
    values[:, plain], kinds[:, plain] = parse(numbers, ".")
    values[:, ~plain], kinds[:, ~plain] = parse(np.frompyfunc(str, 1, 1)(cells[:, ~plain]), ".")
    return Grid("data", values, kinds, cells, [len(plain)] * len(table))


def column_name(column: Any) -> Text:
    if isinstance(column, int | np.integer):
        return Text(f"attribute {column + 1}", f"属性 {column + 1}")
    return Text(str(column), str(column))


def as_numbers(table: pd.DataFrame, rows: Vector) -> Matrix:
    """A copy, so that the reader may go on to change the original."""

    def place(index: Index) -> str:
        row, column = rows[index[0]] + 1, column_name(table.columns[index[1]])
        return tr(f"Row {row} of {column}", f"第 {row} 行的 {column}")

    try:
        return finite_numbers(table.to_numpy(), "data", place).copy()
    except NotANumberError as error:
        name = table.columns[error.entries[0][1]] if error.entries else None
        how = f"labels={name!r}" if isinstance(name, str) else "labels="
        raise unsuitable(
            f"{error} Mend it or leave that column out; if it holds the classes, pass {how}.",
            f"{error}请改正它或去掉这一列；如果这一列是类别标记，请用 {how} 指明。",
        ) from None


def check_spread(spread: float) -> None:
    if spread == 0:
        raise unsuitable(
            "All the samples are at one point: give some that differ.",
            "所有样本都重合在一点：请给出不同的样本。",
        )
    if not SMALLEST <= spread <= LARGEST:
        raise unsuitable(
            f"The data span {spread:.0e}, which is too extreme to draw: change their unit.",
            f"数据的跨度为 {spread:.0e}，数量级太极端，无法作图：请换一个单位。",
        )


def one_each(labels: Any, m: int) -> pd.Series:
    listed = np.asarray(labels, dtype=object)
    if listed.shape not in [(m,), (m, 1)]:
        raise unsuitable(
            f"There are {m} rows of data and {listed.size} labels: give one label for each row.",
            f"数据有 {m} 行，标记却有 {listed.size} 个：请给每一行一个标记。",
        )
    return pd.Series(listed.ravel()).infer_objects()
