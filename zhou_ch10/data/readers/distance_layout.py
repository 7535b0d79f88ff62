"""Which two objects each cell of a distance table lies between."""

import re
import unicodedata
from dataclasses import dataclass

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.readers.cells import NUMBER, WORD, counts_up
from zhou_ch10.data.readers.columns import IDENTIFIER
from zhou_ch10.data.readers.grid import HEAD_ROWS, Grid
from zhou_ch10.data.readers.problems import Answer, BadCellError, Cell, Doubt, refusal, short_list
from zhou_ch10.data.readers.rows import TOTAL
from zhou_ch10.language import tr


@dataclass
class Layout:
    """The block of distances; `values` and both arrays of objects are `rows` by `columns`."""

    grid: Grid
    rows: Vector
    columns: Vector
    values: Matrix
    row_objects: Matrix
    column_objects: Matrix
    names: list[str]

    def cell(self, i: int, j: int) -> Cell:
        name = self.names[self.column_objects[i, j]]
        return self.grid.cell(self.rows[i], self.columns[j], "" if name.isdigit() else name)

    def cells_between(self, a: int, b: int) -> list[Cell]:
        found = np.argwhere((self.row_objects == a) & (self.column_objects == b))
        return [self.cell(i, j) for i, j in found]


def find_layout(grid: Grid, numbered: bool | None) -> Layout:
    numbers, (height, width) = grid.kinds == NUMBER, grid.kinds.shape
    size = numbers.any(axis=1).sum(), numbers.any(axis=0).sum()
    if not numbers.any() or abs(size[0] - size[1]) > HEAD_ROWS:  # more than titles explain
        raise _not_square(*size)
    top, side = _find_names(grid, numbered)
    down = list(grid.text(range(height), [side])[:, 0]) if side >= 0 else [""] * height
    across = list(grid.text([top], range(width))[0]) if top >= 0 else [""] * width
    down[: top + 1] = [""] * (top + 1)
    if side >= 0 and (across[side] in filter(None, down) or grid.lengths[top] == width - 1):
        across.insert(side, "")  # R leaves out the corner
    across[: side + 1] = [""] * (side + 1)

    # The distances are the other numbers, less those in titles, totals and row numbers.
    numbers[: top + 1] = numbers[:, : side + 1] = False
    is_prose = (grid.kinds[:, side + 1 :] == WORD).sum(axis=1) > numbers.sum(axis=1) + 1
    numbers[is_prose | [bool(TOTAL.fullmatch(name)) for name in down]] = False
    for c, name in enumerate(across[:width]):
        if TOTAL.fullmatch(name) or (IDENTIFIER.fullmatch(name) and name not in down):
            numbers[:, c] = False
    rows, columns = np.flatnonzero(numbers.any(axis=1)), np.flatnonzero(numbers.any(axis=0))
    if len(rows) == len(columns) + 1 > 2 and numbers[rows[0]].sum() == 1:
        rows = rows[1:]  # PHYLIP's count of objects
    values = grid.values[np.ix_(rows, columns)]

    row_names, column_names = [down[i] for i in rows], [across[c] for c in columns]
    keys = list(map(_comparable, row_names)), list(map(_comparable, column_names))
    shared = set(keys[0]) & set(keys[1]) - {""}
    if any(a != b and {a, b} & shared for a, b in zip(*keys, strict=False)):
        return Layout(grid, rows, columns, values, *_by_name(row_names, column_names, values))
    i, j = _by_position(values)
    m = max(i.max(), j.max()) + 1
    # In a triangle without its diagonal, the name just above or just below stands alone.
    above, below = (list(filter(None, part)) for part in (down[: rows[0]], down[rows[-1] + 1 :]))
    choices = [row_names, above[-1:] + row_names if i[0, 0] else row_names + below[:1]]
    choices += [column_names, list(filter(None, across))]
    names = next((names for names in choices if len(names) == m and all(names)), None)
    if names is None and any(row_names + column_names):
        raise refusal(
            f"The distances are those of {m} objects, but the names do not match. "
            "A diagonal, if there is one, must be all 0.",
            f"距离对应 {m} 个对象，名称的个数却对不上。若表中含对角线，对角线应全为 0。",
        )
    return Layout(grid, rows, columns, values, i, j, names or [str(n + 1) for n in range(m)])


def _comparable(name: str) -> str:
    """R writes New York down the side, but New.York along the top; 1 becomes X1."""
    return re.sub(r"[\W_]|^X(?=\d)", "", unicodedata.normalize("NFKC", name)).casefold()


def _find_names(grid: Grid, numbered: bool | None) -> tuple[int, int]:
    """The row and the column that hold the names, each -1 if there is none."""
    numbers, words = grid.kinds == NUMBER, grid.kinds == WORD
    rows, columns = np.flatnonzero(numbers.any(axis=1)), np.flatnonzero(numbers.any(axis=0))
    wordy = np.flatnonzero(words[rows, : columns[-1]].mean(axis=0) >= 0.5)
    counts = (words.sum(axis=1) - numbers.sum(axis=1))[: rows[len(rows) // 2]]
    top = max(range(len(counts)), key=lambda i: (counts[i], i), default=-1)
    if top >= 0 and counts[top] < max(2, numbers[top + 1 :].any(axis=0).sum() - 2):
        top = -1
    along_top = set(grid.text([top], columns)[0]) if top >= 0 else set()
    cells = {c: set(grid.text(rows, [c])[:, 0]) for c in wordy[:5]}
    side = max(cells, key=lambda c: (len(cells[c] & along_top), len(cells[c])), default=-1)

    # Names may be numbers. Then they face each other, or they make the block one longer.
    rows, columns = rows[rows > top], columns[columns > side]
    rows = rows[numbers[np.ix_(rows, columns)].any(axis=1)]
    block = grid.values[np.ix_(rows, columns)]
    if min(block.shape) < 2 or numbered is False or grid.header is None or min(top, side) >= 0:
        return top, side
    first_row, first_column = block[0, 1:], block[1:, 0]
    if max(top, side) < 0 and len(block) > 2 and np.isnan(block[0, 0]):
        if numbered is None and np.array_equal(np.sort(first_row), np.sort(first_column)):
            numbered = bool((block[1:, 1:][first_column[:, None] == first_row] == 0).all())
            if not numbered and counts_up(first_row):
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
        return (rows[0], columns[0]) if numbered else (top, side)
    if (
        max(top, side) < 0
        and np.array_equal(block[0, :-1], first_column)
        and np.isnan(block[0, -1])
    ):
        return rows[0], columns[0]  # as R writes them, with no corner
    if top < 0 and len(rows) == len(columns) + 1 and (numbered or counts_up(block[0])):
        top = rows[0]
    if side < 0 and len(columns) == len(rows) + 1 and (numbered or counts_up(block[:, 0])):
        side = columns[0]
    return top, side


def _by_name(
    down: list[str], across: list[str], values: Matrix
) -> tuple[Matrix, Matrix, list[str]]:
    """Rows and columns in different orders, or a triangle whose two sides lack one name each."""
    rows, columns = list(map(_comparable, down)), list(map(_comparable, across))
    alone = set(rows) ^ set(columns) if np.isfinite(values).all() else set()
    faulty = [
        f"“{name}”"
        for line, keys in [(down, rows), (across, columns)]
        for name, key in zip(line, keys, strict=True)
        if not key or key in alone or keys.count(key) > 1
    ]
    if faulty:
        raise BadCellError(
            tr(
                "The columns are in another order than the rows, and cannot be matched to them: "
                f"these names are missing on one side, or repeated: {short_list(faulty)}.",
                f"列的顺序与行不同，又无法按名称对应：{short_list(faulty)} 只在一侧或有重复。",
            )
        )
    names = dict(zip(columns + rows, across + down, strict=True))
    order = dict.fromkeys(([] if columns[0] in rows else columns[:1]) + rows + columns)
    place = {key: n for n, key in enumerate(order)}
    i, j = np.meshgrid([place[k] for k in rows], [place[k] for k in columns], indexing="ij")
    return i, j, [names[key] for key in order]


def _by_position(block: Matrix) -> tuple[Matrix, Matrix]:
    k = len(block)
    if block.shape != (k, k) or k == 0:
        raise _not_square(*block.shape)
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


def _not_square(rows: int, columns: int) -> ValueError:
    return refusal(
        f"Found {rows} rows and {columns} columns of numbers, but distances form a square "
        "or a triangle. For samples and their features, use read_table.",
        f"找到 {rows} 行 {columns} 列数值，而距离表应是方阵或三角形。"
        "若表中是样本及其属性，请用 read_table。",
    )
