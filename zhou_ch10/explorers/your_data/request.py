"""Which file to read and how, free of any widget."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import zhou_ch10
from zhou_ch10.data import examples
from zhou_ch10.data.export import Data
from zhou_ch10.data.readers import columns
from zhou_ch10.data.readers.distances import is_distance_table
from zhou_ch10.data.readers.grid import Grid
from zhou_ch10.data.readers.source import Source, open_grid
from zhou_ch10.data.readers.table import Table
from zhou_ch10.explorers.your_data.listing import call
from zhou_ch10.explorers.your_data.study import are_classes
from zhou_ch10.language import tr

FILE_OPTIONS = ("sheet", "encoding", "separator", "decimal")
EXAMPLES = {
    "wine": examples.wine,
    "watermelon": examples.watermelon_csv,
    "us_cities": examples.us_cities_csv,
}


@dataclass
class Request:
    source: Source
    name: str
    source_as_code: str
    preamble: str = ""  # a line that the code needs first
    reader: str = "read_table"
    options: dict[str, Any] = field(default_factory=dict)
    _opened: tuple[dict[str, Any], Grid] | None = None  # with the options that it was opened by

    def grid(self) -> Grid:
        """Opening a file is the slow part, so it is repeated only with other FILE_OPTIONS."""
        options = {name: self.options[name] for name in FILE_OPTIONS if name in self.options}
        if self._opened is None or self._opened[0] != options:
            self._opened = options, open_grid(self.source, self.name, **options)
        return self._opened[1]

    def forget_the_file(self) -> None:
        self._opened = None

    def read(self) -> Data:
        source = self.source if self.reader == "read_images" else self.grid()
        return getattr(zhou_ch10, self.reader)(source, **self.options)

    def code(self) -> str:
        reading = f"data = {call(self.reader, self.source_as_code, **self.options)}"
        return f"{self.preamble}\n{reading}"


def from_example(name: str) -> Request:
    preamble = "from zhou_ch10.data import examples\n"
    example = EXAMPLES[name]
    return Request(example(), f"{name}.csv", f"examples.{example.__name__}()", preamble)


def from_upload(name: str, content: bytes) -> Request:
    advice = tr("Put the file beside this notebook first.", "先把文件放到本笔记本所在的文件夹。")
    return Request(content, name, repr(name), f"\n# {advice}")


def from_path(typed: str) -> Request:
    path = typed.strip().strip("\"'")  # Windows copies a path with its quotes
    return Request(path, Path(path).name, repr(path))


def likely_reader(request: Request) -> str:
    """A faulty table of distances is still one, so that its fault is reported."""
    try:
        if isinstance(request.source, str) and Path(request.source).expanduser().is_dir():
            return "read_images"
        return "read_distances" if is_distance_table(request.grid()) else "read_table"
    except (ValueError, OSError):
        return "read_table"


def likely_label(table: Table) -> str | None:
    """A column named like a label, or else the last column of text that holds classes."""
    for name in reversed(table.identity.columns):
        if columns.LABEL.fullmatch(name) and table.identity[name].nunique() > 1:
            return name
    for name in reversed(table.identity.columns):
        cells = table.identity[name].to_numpy(dtype=object)
        if name not in table.numeric_columns and all(cells) and are_classes(cells):
            return name
    return None
