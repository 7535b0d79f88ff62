"""Which file to read, and all that the reader has chosen about it. Free of any widget."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

import zhou_ch10
from zhou_ch10.arrays import Matrix
from zhou_ch10.data import examples
from zhou_ch10.data.export import Data
from zhou_ch10.data.readers.distance_layout import find_layout
from zhou_ch10.data.readers.distances import as_given
from zhou_ch10.data.readers.grid import Grid
from zhou_ch10.data.readers.images import SUFFIXES
from zhou_ch10.data.readers.problems import BadCellError, Doubt
from zhou_ch10.data.readers.source import open_grid
from zhou_ch10.data.readers.table import Role, Table
from zhou_ch10.explorers.frame.scene import asked_for
from zhou_ch10.language import refusal, tr

from .exam import exam_marks
from .listing import call

Options = dict[str, Any]  # a reader's arguments, and under "reader" its name if one was chosen
MOST_GUESSES = 20
IMAGE_SIZE = (64, 64)


def merged(options: Options, more: Options) -> Options:
    roles = options.get("roles", {}) | more.get("roles", {})
    return options | more | ({"roles": roles} if roles else {})


def is_distance_table(grid: Grid, numbered: bool | None = None) -> bool:
    """Is it laid out as distances? A faulty table is still one, so that its fault is reported."""
    try:
        layout = find_layout(grid, numbered)
    except Doubt:
        return is_distance_table(grid, numbered=False)
    except ValueError as error:
        return isinstance(error, BadCellError)
    given = as_given(layout)
    pairs = (given > 0) & ~np.eye(len(given), dtype=bool)
    mirrored = np.isclose(given, given.T, rtol=1e-6) | np.isnan(given.T)
    zeros = ~(abs(given) > 0)
    one_zero_each = min((zeros.sum(axis=axis) == 1).mean() for axis in (0, 1)) > 0.6
    return len(given) > 2 and bool(one_zero_each or mirrored[pairs].sum() > pairs.sum() / 2)


@dataclass
class Request:
    source: Path | bytes
    name: str
    source_as_code: str
    preamble: str = ""  # a line that the code needs first
    options: Options = field(default_factory=dict)
    reader: str = "read_table"  # the one last used
    _opened: tuple[Options, Grid, bool] | None = None  # by what options; whether it is distances
    _stamp: tuple[int, int] | None = None
    _last_values: Matrix | None = None  # the numbers in the file, when it was last opened
    _bad_rows: frozenset[int] = frozenset()  # those last asked about

    @property
    def is_folder(self) -> bool:
        return isinstance(self.source, Path) and self.source.is_dir()

    def read(self) -> Data:
        """Leaving out some bad rows is no consent to leaving out others."""
        try:
            data = self._read(self.options)
        except BadCellError as error:
            if "drop_bad_rows" not in self.options:
                self._bad_rows = frozenset(error.rows)
            raise
        if isinstance(data, Table) and not self._bad_rows.issuperset(data.dropped_rows):
            del self.options["drop_bad_rows"]
            return self.read()
        return data

    def guess(self, options: Options) -> Table | None:
        """The table as the likeliest answers would read it: something to look at while asked."""
        for _ in range(MOST_GUESSES):
            try:
                data = None if self.is_folder else self._read(options)
                return data if isinstance(data, Table) else None
            except Doubt as doubt:
                options = merged(options, doubt.answers[0].arguments)
            except BadCellError as error:
                return error.remainder
            except (ValueError, OSError):
                break
        return None

    def _read(self, options: Options) -> Data:
        source: Any = self.source
        if self.is_folder:
            self.reader = "read_images"
        elif SUFFIXES.search(self.name):
            raise refusal(
                f"{self.name} is one image. Put your images in a folder, and type its path.",
                f"{self.name} 只是一幅图像。请把图像都放进一个文件夹，再填入该文件夹的路径。",
            )
        else:
            source, is_distances = self._open(asked_for(open_grid, options))
            self.reader = options.get("reader", "read_distances" if is_distances else "read_table")
        return getattr(zhou_ch10, self.reader)(source, **self._arguments(options))

    def _arguments(self, options: Options) -> Options:
        return asked_for(getattr(zhou_ch10, self.reader), options)

    def _open(self, options: Options) -> tuple[Grid, bool]:
        """Parsing a file is the slow part, so it is repeated only with other options."""
        if self._opened is None or self._opened[0] != options:
            self._opened, self._stamp = None, self._stamp_now()
            grid = open_grid(self.source, self.name, **options)
            self._opened = options, grid, is_distance_table(grid)
            self._forget_changed_rows(grid.values)
        return self._opened[1:]

    def _forget_changed_rows(self, values: Matrix) -> None:
        """An answer about row 43 must not pass to whichever sample has moved there."""
        old, self._last_values = self._last_values, values
        if old is None:
            return
        for name in {"keep_rows", "skip_rows"} & set(self.options):
            self.options[name] = [
                n
                for n in self.options[name]
                if np.array_equal(old[n - 1 : n], values[n - 1 : n], equal_nan=True)
            ]

    def _stamp_now(self) -> tuple[int, int] | None:
        if isinstance(self.source, Path) and self.source.is_file():
            return self.source.stat().st_mtime_ns, self.source.stat().st_size
        return None

    def may_have_changed(self) -> bool:
        return self._opened is None or self._stamp != self._stamp_now()

    def forget_the_file(self) -> None:
        self._opened = None

    def set_role(self, column: str, role: Role, table: Table) -> None:
        """There is one label at most, and a former label does not become a feature unasked."""
        roles = {column: role}
        if role == "label" and table.label not in (None, column):
            roles[table.label] = "name"
        self.options = merged(self.options, {"roles": roles})
        if role == "label" or column == table.label:
            self.options["label"] = column if role == "label" else None
        if role == "label":
            del self.options["roles"][column]

    def leave_out(self, typed: str, table: Table) -> None:
        """The rows as typed, such as "5, 12-14", in place of those chosen before."""
        known, rows = {*table.rows.tolist(), *table.left_out}, set[int]()
        for part in re.findall(r"[^\s,，、;；]+", re.sub(r"\s*[-–~～－]\s*", "-", typed)):
            first, _, last = part.partition("-")
            ends = [int(end) if end.isdecimal() else 0 for end in (first, last or first)]
            if not known.issuperset(ends):
                raise refusal(
                    f"“{part}” is no row of the table: give numbers from {min(known)} to "
                    f"{max(known)}, such as 5, 12-14.",
                    f"“{part}”不是表中的行：请填 {min(known)} 到 {max(known)}，如 5, 12-14。",
                )
            rows.update(range(min(ends), max(ends) + 1))
        kept = [n for n in self.options.get("keep_rows", []) if n not in rows]
        self.options |= {"skip_rows": sorted(rows), "keep_rows": kept}

    def forget_lost_columns(self) -> None:
        """A corrected file, or another header row, may lack a column that was given a role."""
        others = {name: v for name, v in self.options.items() if name not in ("label", "roles")}
        if others != self.options and (table := self.guess(others)):
            roles = self.options.get("roles", {})
            self.options["roles"] = {name: roles[name] for name in roles if name in table.roles}
            if self.options.get("label") not in (None, *table.roles):
                del self.options["label"]

    def is_input(self, path: Path) -> bool:
        """An upload's folder is unknown, so any file of its name may be the original."""
        if not isinstance(self.source, Path):
            return path.exists() and path.name.casefold() == self.name.casefold()
        if self.is_folder:  # even a new figure would be read as a sample the next time
            return path.suffix == ".png" and path.resolve().is_relative_to(self.source.resolve())
        return path.exists() and self.source.exists() and path.samefile(self.source)

    def code(self) -> str:
        arguments = {
            name: v for name, v in self._arguments(self.options).items() if v not in ({}, [])
        }
        return f"{self.preamble}\ndata = {call(self.reader, self.source_as_code, **arguments)}"


def from_example(name: str) -> Request:
    example, options = {
        "wine": (examples.wine, {"label": tr("cultivar", "品种")}),
        "marks": (exam_marks, {}),
        "watermelon": (examples.watermelon_csv, {"label": "好瓜"}),
        "us_cities": (examples.us_cities_csv, {}),
    }[name]
    package, home = ("explorers", "your_data") if name == "marks" else ("data", "examples")
    preamble = f"from zhou_ch10.{package} import {home}\n"
    return Request(example(), f"{name}.csv", f"{home}.{example.__name__}()", preamble, options)


def from_upload(name: str, content: bytes) -> Request:
    advice = tr("Put the file beside this notebook first.", "先把文件放到本笔记本所在的文件夹。")
    return Request(content, name, repr(name), f"\n# {advice}")


def from_path(typed: str) -> Request:
    path = typed.strip().strip("\"'")  # Windows copies a path with its quotes
    if not path:
        raise refusal("Choose a file that holds some data.", "请选择一个有数据的文件。")
    source = Path(path).expanduser()
    return Request(source, source.absolute().name, repr(path), "", {"size": IMAGE_SIZE})
