"""What `data=` and `labels=` may be, and a sentence for whatever does not suit an explorer."""

from collections.abc import Sequence
from math import isqrt
from typing import Any, Literal, NamedTuple

import numpy as np
import pandas as pd
from sklearn.utils import Bunch

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.unsuitable import UnsuitableError, unsuitable
from zhou_ch10.language import Text

MOST_CLASSES = 100  # each has a marker and colour of its own
MOST_NUMBERS = 5_000_000
SMALLEST, LARGEST = 1e-30, 1e30  # beyond these, squares of squares leave the range of floats


class Needs(NamedTuple):
    """What an explorer can show, and still follow the hand."""

    fewest: int = 3  # samples
    most: int = 1000
    most_columns: int = MOST_NUMBERS
    labels: Literal["none", "colours", "classes"] = "colours"  # colours are optional
    images: bool = False
    unrolls: bool = False  # by LLE, which cannot make two axes of two points


class Samples(NamedTuple):
    X: Matrix
    names: list[Text]  # of the columns
    y: Vector | None  # places in `classes`; if there are no classes, numbers to colour by
    classes: list[str]
    image_shape: tuple[int, ...]


def take_samples(
    needs: Needs,
    data: Any,
    labels: Any = None,
    columns: Sequence[str | int] | None = None,
    samples: int | None = None,
    standardise: bool = False,
) -> Samples:
    if _is_named_table(data):
        raise unsuitable(
            "These are distances, and this explorer needs samples in rows: try mds.CityMap.",
            "这是距离表，而这个演示需要每行一个样本的数据：可以改用 mds.CityMap。",
        )
    table, own_labels, shape = _unpack(data)
    if isinstance(labels, str) and own_labels is not None and labels == getattr(data, "label", ""):
        labels = own_labels  # `read_table` has set that column apart already
    elif isinstance(labels, str):
        labels, table = table.iloc[:, _place(labels, table)], table.drop(columns=labels)
    elif labels is None:
        labels = own_labels
    if columns is not None:
        wanted = columns if np.iterable(columns) and not isinstance(columns, str) else [columns]
        table = table.iloc[:, [_place(column, table) for column in wanted]]
    rows = _rows(len(table), samples, needs)
    _check_columns(len(rows), table.shape[1], needs)
    X, names = _numbers(table.iloc[rows], rows), [_name(column) for column in table.columns]
    _check_spread(np.ptp(X, axis=0).max())
    if needs.unrolls and len(np.unique(X, axis=0)) < 3:
        raise unsuitable(
            "The samples are copies of just two points, which make no map: give more that differ.",
            "这些样本只是两个点的重复，画不出二维的图：请给出更多不同的样本。",
        )
    if standardise:
        X = (X - X.mean(axis=0)) / np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), 1)
        names = [Text(f"{name.en} (standardised)", f"{name.zh}（已标准化）") for name in names]
    y, classes = _classes(labels, len(table), rows, needs)
    return Samples(X, names, y, classes, _image_shape(shape, X.shape[1]) if needs.images else ())


def take_distances(most: int, data: Any, labels: Any = None) -> tuple[Matrix, list[str]]:
    """The table, and a name for each row; none if the rows have only numbers."""
    names: Any = []
    if _is_named_table(data):
        data, names = data.D, data.names
    table = _unpack(data)[0]
    if table.shape[1] == len(table) + 1 and isinstance(table.iloc[0, 0], str):
        names, table = table.iloc[:, 0], table.iloc[:, 1:]
    elif isinstance(data, pd.DataFrame):
        names = next((axis for axis in table.axes if axis.inferred_type == "string"), [])
    m, d = table.shape
    if m != d:
        raise unsuitable(
            f"A table of distances is square, and this is {m} × {d}: for samples in rows, give "
            "scipy.spatial.distance.cdist(X, X); for a file, use read_distances.",
            f"距离表应当是方阵，而这里是 {m} × {d}：若每行是一个样本，请改给 "
            "scipy.spatial.distance.cdist(X, X)；若是文件，请用 read_distances 读入。",
        )
    if not 3 <= m <= most:
        cure = Text(
            f"take a part, such as D[:{most}, :{most}]", f"请取一部分，如 D[:{most}, :{most}]"
        )
        cure = cure if m > most else Text("add more", "请再添几个")
        raise unsuitable(
            f"This explorer shows 3 to {most} places, and the table has {m}: {cure.en}.",
            f"这个演示能显示 3 到 {most} 个对象，而表中有 {m} 个：{cure.zh}。",
        )
    D = _numbers(table, np.arange(m))
    _check_distances(D)
    _check_spread(D.max())
    names = [str(name) for name in (names if labels is None else _one_each(labels, m))]
    D = np.triu(D + D.T, 1).clip(min=0) / 2  # exactly symmetric, where it was to within rounding
    return D + D.T, [] if names == [str(n) for n in range(1, m + 1)] else names


def looks_like_distances(data: Any) -> bool:
    if _is_named_table(data):
        return True
    table = _unpack(data)[0].select_dtypes("number")
    return len(table) == table.shape[1] and np.allclose(table, table.T, atol=0)


def _is_named_table(data: Any) -> bool:
    """As `read_distances` returns. A DataFrame may have a column called D."""
    return hasattr(data, "D") and not isinstance(data, pd.DataFrame)


def _unpack(data: Any) -> tuple[pd.DataFrame, Any, tuple[int, ...] | None]:
    """The table, with whatever labels and shape of image came with it."""
    labels = shape = names = None
    if isinstance(data, pd.DataFrame):
        return data, None, None
    if isinstance(data, Bunch):  # such as load_iris()
        names, labels = data.get("feature_names"), data.get("target")
        if "target_names" in data and np.asarray(labels).dtype.kind == "i":
            labels = np.asarray(data.target_names)[labels]
        data = data.data
    elif hasattr(data, "X"):
        names, labels = getattr(data, "feature_names", None), getattr(data, "y", None)
        data, shape = data.X, getattr(data, "image_shape", None)
    elif isinstance(data, tuple) and len(data) == 2 and getattr(data[0], "ndim", 0) > 1:
        table, _, shape = _unpack(data[0])  # (X, y), such as make_moons()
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


def _name(column: Any) -> Text:
    if isinstance(column, int | np.integer):
        return Text(f"attribute {column + 1}", f"属性 {column + 1}")
    return Text(str(column), str(column))


def _place(column: Any, table: pd.DataFrame) -> int:
    names, d = list(table.columns), table.shape[1]
    if isinstance(column, int | np.integer) and -d <= column < d:
        return int(column)
    if isinstance(column, str) and column in names:
        return names.index(column)
    listed = ", ".join(map(repr, names[:15])) + (", …" if d > 15 else "")
    raise unsuitable(
        f"The data have no column {column!r}: choose from {listed}.",
        f"数据中没有 {column!r} 这一列：可选的有 {listed}。",
    )


def _rows(m: int, samples: Any, needs: Needs) -> Vector:
    """All of them, or a random choice that is the same every time."""
    if samples is not None and not (isinstance(samples, int | np.integer) and samples > 0):
        raise unsuitable(
            "samples= is how many to pick at random: give a whole number, such as 200.",
            "samples= 是随机抽取的样本数：请给一个正整数，如 200。",
        )
    count = min(m, samples or m)
    if count > needs.most:
        raise unsuitable(
            f"{count:,} samples are too many for this explorer's sliders: add "
            f"samples={needs.most}, or fewer, to pick that many at random.",
            f"{count} 个样本太多，滑块会跟不上：请加上 samples={needs.most}（或更少）随机抽取。",
        )
    if count < needs.fewest:
        raise unsuitable(
            f"This explorer needs at least {needs.fewest} samples, and has {count}: "
            "give more, one in each row.",
            f"这个演示至少需要 {needs.fewest} 个样本，现在只有 {count} 个：请多给一些，每行一个。",
        )
    return np.sort(np.random.default_rng(0).choice(m, count, replace=False))


def _check_columns(m: int, d: int, needs: Needs) -> None:
    if d < 2:
        raise unsuitable(
            f"This explorer needs at least 2 columns, and the data have {d}: add another.",
            f"这个演示至少需要 2 列，而数据只有 {d} 列：请再添一列。",
        )
    if d > needs.most_columns == 2:
        raise unsuitable(
            f"This explorer draws a plane, and the data have {d} columns: "
            "choose two, by name or as in columns=[0, 1].",
            f"这个演示画的是平面，而数据有 {d} 列：请用列名或序号选出两列，如 columns=[0, 1]。",
        )
    if d > needs.most_columns:
        raise unsuitable(
            f"{d:,} columns are too many for this explorer's sliders: reduce them first, "
            f"to {needs.most_columns} at most, as with PCA(20).fit_transform(X).",
            f"{d} 列太多，滑块会跟不上：请先降到 {needs.most_columns} 维以内，"
            "如 PCA(20).fit_transform(X)。",
        )
    if m * d > MOST_NUMBERS:
        raise unsuitable(
            f"{m:,} samples of {d:,} numbers are too many for this explorer's sliders: add "
            f"samples={MOST_NUMBERS // d}, or use fewer columns or smaller images.",
            f"{m} 个 {d} 维的样本太多，滑块会跟不上：请加上 samples={MOST_NUMBERS // d}，"
            "或减少列数、缩小图像。",
        )


def _numbers(table: pd.DataFrame, rows: Vector) -> Matrix:
    """A copy, so that the reader may go on to change the original."""
    for index, kind in enumerate(table.dtypes):
        if kind.kind in "biuf":
            continue
        column, name = table.iloc[:, index], table.columns[index]
        odd = column.notna() & (kind.kind != "O" or pd.to_numeric(column, "coerce").isna())
        if odd.any():
            value, label = str(column[odd].iloc[0])[:30], _name(name)
            how = f"labels={name!r}" if isinstance(name, str) else "labels="
            raise unsuitable(
                f"“{value}” in {label.en} is not a number: mend it, leave that column out, "
                f"or, if it holds the classes, pass it as {how}.",
                f"{label.zh} 中的“{value}”不是数值：请改正它或去掉这一列；"
                f"如果这一列是类别标记，请用 {how} 指明。",
            )
    X = np.array(table.to_numpy(float, na_value=np.nan))
    for row, index in np.argwhere(~np.isfinite(X))[:1]:
        label = _name(table.columns[index])
        raise unsuitable(
            f"Row {rows[row] + 1} of the data has a missing or infinite value in {label.en}: "
            "fill it in, or leave such rows out.",
            f"数据第 {rows[row] + 1} 行的 {label.zh} 是缺失值或无穷大：请补上，或删去这样的行。",
        )
    return X


def _check_spread(spread: float) -> None:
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


def _check_distances(D: Matrix) -> None:
    rounding = 1e-6 * np.abs(D).max()
    faults = {
        Text("is on the diagonal, and must be 0", "在对角线上，应当是 0"): np.diag(np.diag(D)),
        Text("must not be negative", "不应是负数"): D.clip(max=0),
        Text("must equal its mirror across the diagonal", "应当等于对角线另一侧的对应项"): D - D.T,
    }
    for words, amounts in faults.items():
        for i, j in np.argwhere(np.abs(amounts) > rounding)[:1]:
            raise unsuitable(
                f"This is not a table of distances: {D[i, j]:g}, in row {i + 1} and column "
                f"{j + 1}, {words.en}.",
                f"这不是距离表：第 {i + 1} 行第 {j + 1} 列的 {D[i, j]:g} {words.zh}。",
            )


def _one_each(labels: Any, m: int) -> pd.Series:
    listed = np.asarray(labels, dtype=object)
    if listed.shape not in [(m,), (m, 1)]:
        raise unsuitable(
            f"There are {m} rows of data and {listed.size} labels: give one label for each row.",
            f"数据有 {m} 行，标记却有 {listed.size} 个：请给每一行一个标记。",
        )
    return pd.Series(listed.ravel()).infer_objects()


def _no_classes(en: str, zh: str) -> UnsuitableError:
    return unsuitable(
        f"{en}: give each sample's class, as labels=y or as the name of a column.",
        f"{zh}：请用 labels=y 或 labels=列名 给出每个样本的类别。",
    )


def _classes(labels: Any, m: int, rows: Vector, needs: Needs) -> tuple[Vector | None, list[str]]:
    if labels is None and needs.labels == "classes":
        raise _no_classes("This explorer needs labels", "这个演示需要类别标记")
    if labels is None or needs.labels == "none":
        return None, []
    given = _one_each(labels, m).iloc[rows]
    for row in given.index[given.isna() | given.isin([np.inf, -np.inf])][:1]:
        raise unsuitable(
            f"Row {row + 1} of the data has no label: give it one, or leave such rows out.",
            f"数据第 {row + 1} 行没有标记：请补上，或删去这样的行。",
        )
    is_numbers = given.dtype.kind in "iuf"
    classes, y = np.unique(given if is_numbers else given.map(str), return_inverse=True)
    count = len(classes)
    is_quantity = is_numbers and count > 10 and (count > MOST_CLASSES or (classes % 1).any())
    if needs.labels == "colours" and is_quantity:
        return given.to_numpy(float), []
    if is_quantity or count > MOST_CLASSES or (needs.labels == "classes" and count == len(y)):
        raise _no_classes(
            f"The labels take {count} values, too many to be classes",
            f"标记有 {count} 种取值，多得不像类别",
        )
    if count == 1 and needs.labels == "classes":
        raise _no_classes("The labels are all the same", "所有的标记都相同")
    return y, [f"{name:.15g}" if is_numbers else name for name in classes]


def _image_shape(shape: tuple[int, ...] | None, d: int) -> tuple[int, ...]:
    shape = shape or (isqrt(d), isqrt(d))
    if np.prod(shape) != d or min(shape) < 3:
        raise unsuitable(
            f"Rows of {d} numbers are not images of a known shape: give an array of shape "
            "(images, height, width), or what read_images returns.",
            f"每行 {d} 个数，看不出是什么形状的图像：请给出形状为 (图像数, 高, 宽) 的数组，"
            "或 read_images 的返回值。",
        )
    return shape
