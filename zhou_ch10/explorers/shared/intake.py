"""`data=` as samples in rows and `labels=` as their classes, or a sentence on what is amiss."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
import pandas as pd

from zhou_ch10.arrays import Vector
from zhou_ch10.explorers.frame.unsuitable import UnsuitableError, unsuitable
from zhou_ch10.explorers.shared import tables
from zhou_ch10.explorers.shared.data_set import DataSet
from zhou_ch10.language import Text

MOST_CLASSES = 100  # each has a marker and colour of its own
MOST_NUMBERS = 5_000_000


class Needs(NamedTuple):
    """What an explorer can show, and still follow the hand."""

    fewest: int = 3  # samples
    most: int = 1000
    most_columns: int = MOST_NUMBERS
    labels: Literal["none", "colours", "classes"] = "colours"  # colours are optional
    unrolls: bool = False  # by LLE, which cannot make two axes of two points

    def check_size(self, m: int, d: int) -> None:
        if d > self.most_columns == 2:
            raise unsuitable(
                f"This explorer draws a plane, and the data have {d} columns: "
                "choose two, by name or as in columns=[0, 1].",
                f"这个演示画的是平面，而数据有 {d} 列：请用列名或序号选出两列，如 columns=[0, 1]。",
            )
        if d > self.most_columns:
            raise unsuitable(
                f"{d:,} columns are too many for this explorer's sliders: reduce them first, "
                f"to {self.most_columns} at most, as with PCA(20).fit_transform(X).",
                f"{d} 列太多，滑块会跟不上：请先降到 {self.most_columns} 维以内，"
                "如 PCA(20).fit_transform(X)。",
            )
        if m * d > MOST_NUMBERS:
            raise unsuitable(
                f"{m:,} samples of {d:,} numbers are too many for this explorer's sliders: add "
                f"samples={MOST_NUMBERS // d}, or use fewer columns.",
                f"{m} 个 {d} 维的样本太多，滑块会跟不上：请加上 samples={MOST_NUMBERS // d}，"
                "或减少列数。",
            )


def take_samples(
    needs: Needs,
    data: Any,
    labels: Any = None,
    columns: Sequence[str | int] | None = None,
    samples: int | None = None,
    standardise: bool = False,
) -> DataSet:
    if tables.is_named_table(data):
        raise unsuitable(
            "These are distances, and this explorer needs samples in rows: try mds.CityMap.",
            "这是距离表，而这个演示需要每行一个样本的数据：可以改用 mds.CityMap。",
        )
    table, own_labels, shape = tables.unpack(data)
    kept, label, note = np.arange(len(table)), None, ""
    if isinstance(labels, str) and own_labels is not None and labels == getattr(data, "label", ""):
        labels = own_labels  # `read_table` has set that column apart already
    elif isinstance(labels, str):
        label = _place(labels, table)
        labels = table.iloc[:, label]
    elif labels is None:
        labels = own_labels
    places = [place for place in range(table.shape[1]) if place != label]
    if columns is not None:
        wanted = columns if np.iterable(columns) and not isinstance(columns, str) else [columns]
        places = [_place(column, table) for column in wanted]
        if label in places:
            raise unsuitable(
                f"columns= includes the labels, column {label} counting from 0: choose others.",
                f"columns= 里包含了标记列（从 0 数起的第 {label} 列）：请改选其他列。",
            )
    elif data is table and table.columns.inferred_type == "string" and len(table) and places:
        kept, features, note = tables.measurements(table.iloc[:, places], labels is not None)
        places = [places[c] for c in features]
    table, rows = table.iloc[:, places], kept[_rows(len(kept), samples, needs)]
    if (d := len(places)) < 2:
        raise unsuitable(
            f"This explorer needs at least 2 columns, and the data have {d}: add another.{note}",
            f"这个演示至少需要 2 列，而数据只有 {d} 列：请再添一列。{note}",
        )
    needs.check_size(len(rows), d)
    X, names = tables.as_numbers(table.iloc[rows], rows), list(map(tables.column_name, table))
    tables.check_spread(np.ptp(X, axis=0).max())
    if needs.unrolls and len(np.unique(X, axis=0)) < 3:
        raise unsuitable(
            "The samples are copies of just two points, which make no map: give more that differ.",
            "这些样本只是两个点的重复，画不出二维的图：请给出更多不同的样本。",
        )
    if standardise:
        X = (X - X.mean(axis=0)) / np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), 1)
        names = [Text(f"{name.en} (standardised)", f"{name.zh}（已标准化）") for name in names]
    y, classes = _classes(labels, len(table), rows, needs)
    return DataSet(X, names, y, classes, shape, note=note)


def _place(column: Any, table: pd.DataFrame) -> int:
    names, d = list(table.columns), table.shape[1]
    if isinstance(column, int | np.integer) and -d <= column < d:
        return int(column) % d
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
    given = tables.one_each(labels, m).iloc[rows]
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
