"""A table of samples, one to a row, from the user's CSV, TSV or xlsx file."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

import numpy as np
import pandas as pd

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.readers import columns
from zhou_ch10.data.readers.cells import (
    as_text,
    column_as_numbers,
    column_as_text,
    column_letter,
    has_fractions,
)
from zhou_ch10.data.readers.grid import Grid, too_many_cells
from zhou_ch10.data.readers.header import IDENTIFIER, Header, HeaderRow, find_header, unique_names
from zhou_ch10.data.readers.problems import BadCellError, Cell, describe_bad, short_list
from zhou_ch10.data.readers.source import Source, open_grid
from zhou_ch10.language import Text, tr

Role = Literal["feature", "label", "name", "ignored"]


@dataclass(frozen=True, repr=False, eq=False)
class Table:
    """What was read. Printing it says what was set aside and why, in plain text."""

    name: str
    X: Matrix
    y: Vector | None
    feature_names: list[str]
    label: str | None
    columns: list[str]  # all that have a name or a value: any can be the label
    numeric_columns: list[str]  # those that can be features
    rows: Vector  # each sample's row in the user's spreadsheet
    dropped_rows: list[int]  # left out by drop_bad_rows
    set_aside: dict[str, Text]  # column name: why
    notes: list[Text]
    identity: pd.DataFrame  # per sample: its identifiers, text columns and label
    roles: dict[str, Role]  # of every column, in the file's order
    left_out: dict[int, Text]  # row: why it is no sample
    _cells: pd.DataFrame

    @property
    def written(self) -> pd.DataFrame:
        """Every row under the header, by its row number: all but the features, as written."""
        return self._cells[[n for n, role in self.roles.items() if role != "feature"]].map(as_text)

    def preview(self, rows: int = 10, columns: Sequence[str] | None = None) -> pd.DataFrame:
        """The first rows under the header as written, in these columns or in all."""
        return self._cells[list(self.roles if columns is None else columns)][:rows].map(as_text)

    def __repr__(self) -> str:
        m, d = self.X.shape
        features = short_list(self.feature_names)
        lines = [
            tr(
                f"Read {self.name}: {m} samples, {d} features ({features}).",
                f"已读取 {self.name}：{m} 个样本，{d} 个属性（{features}）。",
            )
        ]
        if self.label is not None:
            counts = Counter(self.identity[self.label]).most_common()
            shown = short_list((f"{value} ×{count}" for value, count in counts), 6)
            lines.append(tr(f"Label: {self.label} ({shown}).", f"标记：{self.label}（{shown}）。"))
        by_reason: dict[Text, list[str]] = {}
        for name, why in self.set_aside.items():
            by_reason.setdefault(why, []).append(name)
        for why, names in by_reason.items():
            lines.append(
                tr(f"Set aside {short_list(names)}: {why}.", f"未使用 {short_list(names)}：{why}。")
            )
        return "\n".join([*lines, *map(str, self.notes)])


def read_table(
    path: Source,
    label: str | int | None = None,
    *,
    features: Sequence[str | int] | None = None,
    roles: Mapping[str, Role] | None = None,
    drop_bad_rows: bool = False,
    name: str | None = None,
    header: HeaderRow = "auto",
    sheet: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
) -> Table:
    """Read samples from a path, or from a file's bytes and its `name`.

    `label` and `features` are column names or positions (-1 is the last). With `label=None`
    there is no label and `y` is None: it is never guessed. By default the features are the
    numeric columns, less row numbers, dates and any column named like a label.

    An empty cell or a stray word in a column that is used raises `BadCellError`;
    `drop_bad_rows=True` leaves those rows out, and the result lists them. The other
    arguments settle what the file leaves open: see docs/your-data.md.
    """
    grid = open_grid(path, name, sheet, encoding, separator, decimal)
    found_header = find_header(grid, header)
    roles = dict(roles or {})
    if label is None:
        label = next((n for n, role in roles.items() if role == "label"), None)
    cells, values, notes, all_cells = _read_body(grid, found_header, label)
    names = unique_names(found_header.names, cells.shape[1])
    headings = found_header.names + [""] * (len(names) - len(found_header.names))
    reasons = {c: columns.why_not_numeric(cells[c], values[:, c]) for c in range(len(names))}
    present = {names[c]: c for c in reasons if headings[c] or reasons[c] != columns.EMPTY}
    numeric = [c for c in reasons if reasons[c] is None]

    label_column = None if label is None else _locate(label, present)
    can_spare_one = len([c for c in numeric if c != label_column]) > 2
    for c in numeric:
        is_leftmost = c == min(present.values())
        is_index = is_leftmost and any(headings) and not headings[c]
        if columns.is_row_numbers(
            "id" if is_index else headings[c], values[:, c], is_leftmost and can_spare_one
        ):
            reasons[c] = columns.ROW_NUMBERS
        elif columns.LABEL.fullmatch(headings[c]):
            reasons[c] = columns.LIKE_LABEL
        elif columns.DATE.fullmatch(headings[c]):
            reasons[c] = columns.DATES
        elif c > 0 and not headings[c] and reasons[c - 1] in (columns.EMPTY, columns.NOTES_BESIDE):
            reasons[c] = columns.NOTES_BESIDE if np.isnan(values[:, c]).mean() > 0.5 else None
    if features is None:
        chosen = [c for c in numeric if reasons[c] is None and c != label_column]
    else:
        wanted = [features] if isinstance(features, str) else features
        chosen = list(dict.fromkeys(_locate(feature, present) for feature in wanted))
    given = {_locate(n, present): role for n, role in roles.items()}
    chosen += [c for c, role in given.items() if role == "feature" and c not in chosen]
    chosen = [c for c in chosen if given.get(c, "feature") == "feature"]
    aside = {
        n: reasons[c] or columns.NOT_CHOSEN
        for n, c in present.items()
        if c != label_column and c not in chosen
    }
    _check_choice(chosen, label_column, aside)

    used, bad, y = list(chosen), np.isnan(values)[:, chosen], None
    if label_column is not None:
        y, unlabelled = columns.labels(
            cells[label_column], values[:, label_column], label_column in numeric
        )
        used, bad = [*used, label_column], np.column_stack([bad, unlabelled])
    keep = ~bad.any(axis=1)
    dropped = cells.index[~keep].tolist()
    if dropped:
        notes.append(
            Text(
                f"Rows left out for a bad cell: {short_list(dropped)} ({len(dropped)} in all).",
                f"因含空单元格或非数值而略去 {len(dropped)} 行，行号：{short_list(dropped)}。",
            )
        )
    if y is not None:
        y = y[keep]
        if y.dtype.kind == "f" and not has_fractions(y) and abs(y).max(initial=0) < 2**53:
            y = y.astype(int)
    identifies_nothing = (columns.EMPTY, columns.NOTES_BESIDE, columns.NOT_CHOSEN)
    identity = {
        n: y if c == label_column else column_as_text(cells[c])[keep]
        for n, c in present.items()
        if c == label_column or (n in aside and aside[n] not in identifies_nothing)
    }
    found: dict[int, Role] = {c: "name" if n in identity else "ignored" for n, c in present.items()}
    found |= given | dict.fromkeys(chosen, "feature")
    if label_column is not None:
        found[label_column] = "label"
    left_out = dict.fromkeys(all_cells.index.difference(cells.index), Text("no sample", "不是样本"))
    left_out |= dict.fromkeys(dropped, Text("a bad cell", "含空单元格或非数值"))
    table = Table(
        roles={names[c]: role for c, role in found.items()},
        left_out=left_out,
        _cells=all_cells.set_axis(names, axis=1),
        name=grid.name,
        X=values[:, chosen][keep] if dropped else values[:, chosen],
        y=y,
        feature_names=[names[c] for c in chosen],
        label=None if label_column is None else names[label_column],
        columns=list(present),
        numeric_columns=[names[c] for c in numeric],
        rows=cells.index.to_numpy()[keep],
        dropped_rows=dropped,
        set_aside=aside,
        notes=notes,
        identity=pd.DataFrame(identity, index=cells.index[keep]),
    )
    if dropped and not (drop_bad_rows and keep.any()):
        error = _bad_cells(cells, bad, used, names, has_header=bool(found_header.names))
        error.remainder = table
        raise error
    return table


def _read_body(
    grid: Grid, found_header: Header, label: str | int | None
) -> tuple[pd.DataFrame, Matrix, list[Text], pd.DataFrame]:
    """The samples' cells, their values (NaN where not a number), and notes on the rest."""
    # Identifiers and labels keep their leading zeros.
    codes = [
        c
        for c, name in enumerate(found_header.names)
        if name == label or IDENTIFIER.fullmatch(name)
    ]
    cells = all_cells = grid.body(found_header.start, codes)
    filled = cells.notna()
    not_numeric = cells.select_dtypes(exclude="number")
    words = pd.DataFrame(
        {c: column_as_text(not_numeric[c]) for c in not_numeric}, index=cells.index, dtype=object
    )
    filled[words.columns] = words != ""
    if not (occupied := filled.any(axis=1)).all():
        cells, words = cells[occupied], words[occupied]
    values = np.array([column_as_numbers(cells[c], grid.decimal) for c in cells]).T
    notes = grid.notes + found_header.notes
    if summaries := columns.summary_rows(cells, values, words):
        keep = ~cells.index.isin(summaries)
        cells, values = cells[keep], values[keep]
        shown = short_list(f"{row} ({first})" for row, first in summaries.items())
        notes.append(
            Text(f"Skipped totals or notes, in rows: {shown}.", f"跳过合计或附注，行号：{shown}。")
        )
    spilled = filled.iloc[:, found_header.width :].any(axis=1)[cells.index]
    if grid.separator and spilled.any():
        raise too_many_cells(spilled.idxmax())
    return cells, values, notes, all_cells


def _locate(column: str | int, present: dict[str, int]) -> int:
    def plain(name: str) -> str:
        return unicodedata.normalize("NFKC", name).strip().casefold()

    if isinstance(column, int | np.integer) and -len(present) <= column < len(present):
        return list(present.values())[column]
    if column in present:
        return present[str(column)]
    alike = [c for name, c in present.items() if plain(name) == plain(str(column))]
    if len(alike) != 1:
        shown = short_list(present, 30)
        raise ValueError(
            tr(
                f"No column “{column}”. There are: {shown}.",
                f"没有“{column}”这一列，只有：{shown}。",
            )
        )
    return alike[0]


def _check_choice(chosen: list[int], label_column: int | None, aside: dict[str, Text]) -> None:
    if label_column in chosen:
        raise ValueError(tr("The label cannot also be a feature.", "标记列不能同时用作属性。"))
    if not chosen:
        shown = "".join(f"\n{name}: {why}" for name, why in islice(aside.items(), 10))
        raise ValueError(
            tr(
                "No numeric column is left as a feature; see features=.",
                "没有可用作属性的数值列，可用 features= 指定。",
            )
            + shown
        )


def _bad_cells(
    cells: pd.DataFrame, bad: Matrix, used: list[int], names: list[str], has_header: bool
) -> BadCellError:
    first = [
        Cell(
            int(cells.index[i]),
            column_letter(used[j]),
            names[used[j]],
            as_text(cells.iat[i, used[j]]),
        )
        for i, j in np.argwhere(bad)[:100]
    ]
    rows = cells.index[bad.any(axis=1)].tolist()
    lines = [describe_bad(cell) for cell in first[:5]]
    if (total := bad.sum()) > len(lines):
        counts = Counter({names[c]: n for c, n in zip(used, bad.sum(axis=0), strict=True) if n})
        shown = short_list((f"{name} ×{count}" for name, count in counts.most_common()), 5)
        lines.append(
            tr(f"{total} such cells, by column: {shown}.", f"共 {total} 格，按列计：{shown}。")
        )
    if len(rows) == len(cells):
        lines.append(
            tr(
                "Every row has such a cell: choose other columns.",
                "每一行都有这样的单元格，请改选其他列。",
            )
        )
    else:
        lines.append(
            tr(
                f"Rows affected: {len(rows)} of {len(cells)}. Correct the file, leave the rows out "
                "with drop_bad_rows=True, or choose other columns with features=.",
                f"{len(cells)} 行中有 {len(rows)} 行如此。请修改文件，"
                "或用 drop_bad_rows=True 略去这些行，或用 features= 改选其他列。",
            )
        )
    if not has_header and rows[0] == cells.index[0] and first[0].text:
        n = rows[0]
        lines.append(
            tr(
                f"If row {n} is the header, pass header={n}.",
                f"若第 {n} 行是表头，请传入 header={n}。",
            )
        )
    return BadCellError("\n".join(lines), first, rows)
