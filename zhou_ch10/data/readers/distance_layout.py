"""Which two objects each cell of a distance table lies between."""

import re
import unicodedata
from dataclasses import dataclass

import numpy as np
import pandas as pd

from zhou_ch10.arrays import Matrix
from zhou_ch10.data.readers.cells import (
    TOTAL,
    as_text,
    column_as_numbers,
    column_letter,
    counts_up,
    is_word,
)
from zhou_ch10.data.readers.grid import HEAD_ROWS, Grid
from zhou_ch10.data.readers.problems import Answer, Cell, Doubt, short_list
from zhou_ch10.language import Text, tr


@dataclass
class Layout:
    """The block of distances; `values` and both arrays of objects have the shape of `cells`."""

    cells: pd.DataFrame
    values: Matrix
    row_objects: Matrix
    column_objects: Matrix
    names: list[str]
    notes: list[Text]

    def cell(self, i: int, j: int) -> Cell:
        row, column = self.cells.index[i], self.cells.columns[j]
        name = self.names[self.column_objects[i, j]]
        return Cell(
            int(row),
            column_letter(column),
            "" if name.isdigit() else name,
            as_text(self.cells.iat[i, j]),
        )

    def cells_between(self, a: int, b: int) -> list[Cell]:
        found = np.argwhere((self.row_objects == a) & (self.column_objects == b))
        return [self.cell(i, j) for i, j in found]


def find_layout(grid: Grid, numbered: bool | None) -> Layout:
    cells = (
        grid.body(1, ()).dropna(how="all").dropna(how="all", axis=1)
        if grid.head
        else pd.DataFrame()
    )
    if abs(cells.shape[0] - cells.shape[1]) > HEAD_ROWS:  # more than titles and notes explain
        raise _not_square(cells)
    values = pd.DataFrame(
        {c: column_as_numbers(cells[c], grid.decimal) for c in cells}, index=cells.index
    )
    if not values.notna().any(axis=None):
        raise ValueError(tr(f"Found no distances in {grid.name}.", f"{grid.name} 中没有找到距离。"))
    top, side = _find_names(cells, values, numbered)
    inside = values.loc[(top or 0) + 1 :, 0 if side is None else side + 1 :]
    across = _names(cells.loc[top]) if top else {}
    down = _names(cells.loc[(top or 0) + 1 :, side]) if side is not None else {}
    if side in across:
        corner, last = across[side], inside.dropna(how="all", axis=1).columns.max()
        if corner in down.values() or max(across) < last:  # the header has no corner cell
            across = {c + 1: name for c, name in across.items()}
        else:
            del across[side]

    # An object with no number in its own row or column, as in a triangle, is named on both sides.
    has_numbers = inside.notna()
    rows = [
        r for r in inside.index[has_numbers.any(axis=1)] if not TOTAL.fullmatch(down.get(r, ""))
    ]
    columns = [
        c for c in inside.columns[has_numbers.any()] if not TOTAL.fullmatch(across.get(c, ""))
    ]
    if down and rows and rows[0] not in down and has_numbers.loc[rows[0]].sum() == 1:
        rows = rows[1:]  # PHYLIP's count of objects
    block = inside.loc[rows, columns].to_numpy()
    if not block.size:
        raise _not_square(block)
    on_both_sides = set(map(_comparable, across.values())) & set(map(_comparable, down.values()))
    row_names = [
        name for r, name in down.items() if r in rows or _comparable(name) in on_both_sides
    ]
    column_names = [
        name for c, name in across.items() if c in columns or _comparable(name) in on_both_sides
    ]

    pairs = list(zip(map(_comparable, row_names), map(_comparable, column_names), strict=False))
    orders_differ = any(a != b and (a in on_both_sides or b in on_both_sides) for a, b in pairs)
    if orders_differ:
        names, i, j = _by_name(
            [down.get(r, "") for r in rows],
            [across.get(c, "") for c in columns],
            row_names,
            column_names,
        )
        row_objects, column_objects = np.meshgrid(i, j, indexing="ij")
    else:
        row_objects, column_objects = _by_position(block)
        m = max(row_objects.max(), column_objects.max()) + 1
        # In a triangle without its diagonal, the first or the last name stands alone.
        first_down, last_down = list(down.values())[:m], list(down.values())[-m:]
        from_side = [first_down, last_down] if row_objects.min() == 0 else [last_down, first_down]
        choices = [row_names, column_names, *from_side, list(across.values())]
        names = next((n for n in choices if len(n) == m), [str(n + 1) for n in range(m)])
        if (down or across) and names not in choices:
            raise ValueError(
                tr(
                    f"The distances are those of {m} objects, but the names do not match. "
                    "A diagonal, if there is one, must be all 0.",
                    f"距离对应 {m} 个对象，名称的个数却对不上。若表中含对角线，对角线应全为 0。",
                )
            )
    notes = []
    if skipped := [
        r for r in cells.index if r not in rows and r != top and down.get(r) not in names
    ]:
        notes.append(
            Text(f"Skipped rows: {short_list(skipped)}.", f"跳过的行：{short_list(skipped)}。")
        )
    if unused := [
        column_letter(c)
        for c in inside
        if c not in columns and across.get(c) not in names and cells.loc[rows, c].notna().any()
    ]:
        notes.append(
            Text(f"Skipped columns: {short_list(unused)}.", f"跳过的列：{short_list(unused)}。")
        )
    return Layout(cells.loc[rows, columns], block, row_objects, column_objects, names, notes)


def _names(line: pd.Series) -> dict[int, str]:
    return {place: as_text(cell) for place, cell in line.items() if as_text(cell)}


def _comparable(name: str) -> str:
    """R writes New York down the side, but New.York along the top."""
    return re.sub(r"[\s._]", "", unicodedata.normalize("NFKC", name))


def _find_names(
    cells: pd.DataFrame, values: pd.DataFrame, numbered: bool | None
) -> tuple[int | None, int | None]:
    """The row and the column that hold the names, each None if there is none."""
    known = values.notna()
    rows = known.index[known.any(axis=1)]
    left = known.columns[known.any()][0]
    words = {c: sum(map(is_word, cells.loc[rows, c])) for c in cells.loc[:, :left]}
    side = max(words, key=lambda c: words[c]) if max(words.values()) > len(rows) / 2 else None
    above = {r: len({*filter(is_word, cells.loc[r])}) for r in cells.index if r < rows[0]}
    top = max(above, key=lambda r: (above[r], r), default=None)
    if top is not None:
        names_too_few = above[top] < max(2, known.any().sum() - 1)
        is_single_pair = side is not None and above[top] == 1 and len(rows) == 1
        if names_too_few and not is_single_pair:
            top = None
    if top and side is not None:
        return top, side

    # Names may be numbers. Then they make the block one longer, or they face a blank corner.
    block = values.loc[rows].dropna(how="all", axis=1)
    numbers = block.to_numpy()
    if top is None and side is None and len(numbers) > 2 and np.isnan(numbers[0, 0]):
        if numbered is None and np.array_equal(numbers[0, 1:], numbers[1:, 0]):
            numbered = bool((np.diagonal(numbers)[1:] == 0).all())
            if not numbered and counts_up(numbers[0, 1:]):
                raise Doubt(
                    tr(
                        "Are the first row and column names, or distances?",
                        "第一行和第一列是名称，还是距离？",
                    ),
                    [
                        Answer(tr("Names", "是名称"), {"names": True}),
                        Answer(tr("Distances", "是距离"), {"names": False}),
                    ],
                )
        return (rows[0], left) if numbered else (None, None)
    if (
        top is None
        and numbers.shape[0] == numbers.shape[1] + 1
        and (numbered or counts_up(numbers[0]))
    ):
        top = rows[0]
    if (
        side is None
        and numbers.shape[1] == numbers.shape[0] + 1
        and (numbered or counts_up(numbers[:, 0]))
    ):
        side = left
    return top, side


def _by_name(
    down: list[str], across: list[str], row_names: list[str], column_names: list[str]
) -> tuple[list[str], list[int], list[int]]:
    """Rows and columns in different orders, or a triangle whose two sides lack one name each."""
    for line in (down, across):
        keys = pd.Index(map(_comparable, line))
        if keys.has_duplicates or "" in keys:
            twice = short_list(keys[keys.duplicated()]) or "“”"
            raise ValueError(
                tr(
                    f"Rows cannot be matched to columns: a name is missing or repeated ({twice}).",
                    f"无法把行与列对应起来：有名称缺失或重复（{twice}）。",
                )
            )
    starts_across = _comparable(column_names[0]) not in map(_comparable, row_names)
    ordered = row_names + column_names
    if starts_across:
        ordered.insert(0, column_names[0])
    names: dict[str, str] = {}
    for name in ordered:
        names.setdefault(_comparable(name), name)
    place = {key: n for n, key in enumerate(names)}
    return (
        list(names.values()),
        [place[_comparable(n)] for n in down],
        [place[_comparable(n)] for n in across],
    )


def _by_position(block: Matrix) -> tuple[Matrix, Matrix]:
    k = len(block)
    if block.shape != (k, k):
        raise _not_square(block)
    i, j = np.indices(block.shape)
    known = ~np.isnan(block)
    is_triangle_flush_left = k > 1 and np.array_equal(known, i + j < k)
    is_symmetric_pair = k == 2 and block[0, 1] == block[1, 0]
    if is_triangle_flush_left and not is_symmetric_pair:
        j = (i + j) % k  # each row moves right, to start on the diagonal
    lower, upper = known[i > j].any(), known[i < j].any()
    diagonal = block[i == j]
    similarities = k > 2 and (diagonal == np.nanmax(block)).all()
    lacks_diagonal = (diagonal > 0).sum() > k / 2 and not similarities
    if lacks_diagonal and not (lower and upper):
        # The empty half keeps its own side of the diagonal, so that no two cells share a pair.
        return (i, np.where(j >= i, j + 1, j)) if upper else (np.where(i >= j, i + 1, i), j)
    return i, j


def _not_square(block: Matrix | pd.DataFrame) -> ValueError:
    rows, columns = block.shape
    return ValueError(
        tr(
            f"Found {rows} rows and {columns} columns of numbers, but distances form a square "
            "or a triangle. For samples and their features, use read_table.",
            f"找到 {rows} 行 {columns} 列数值，而距离表应是方阵或三角形。"
            "若表中是样本及其属性，请用 read_table。",
        )
    )
