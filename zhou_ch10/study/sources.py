"""The lessons' folders, and the cells of their sources.

docs/maintainer/README.md lists the cells' tags.
"""

import json
import re
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from zhou_ch10.course import SOURCES

LESSON = re.compile(r"(\d\d|[A-Z])_\w+")  # a source has the name of its notebooks
CELL = re.compile(r"^# %%(.*)\n((?:(?!# %%).*\n)*)", re.MULTILINE)  # its marks, and its text
MARK = re.compile(r"(\w+)=(\[.*?\]|\{.*?\})")


class Cell(NamedTuple):
    is_code: bool
    text: str
    tags: list[str]
    minutes: dict[str, int]  # that it takes in the lecture of each length, if it is on that route


@cache
def _paths() -> dict[str, Path]:
    return {path.stem: path for path in SOURCES.glob("*/*.py") if LESSON.fullmatch(path.stem)}


def lessons() -> list[str]:
    return sorted(_paths())


def folder_of(lesson: str) -> Path:
    """notebooks/src/mds, for 03_mds."""
    return _paths()[lesson].parent


def module_of(lesson: str, name: str = "") -> ModuleType:
    """A file of the lesson's folder; by default, what the lesson imports as `explore`."""
    return import_module(f"zhou_ch10.explorers.{folder_of(lesson).name}.{name}".rstrip("."))


def having(file: str) -> list[str]:
    """The lessons whose folders have such a file."""
    return [lesson for lesson in lessons() if (folder_of(lesson) / file).exists()]


def header(lesson: str) -> dict[str, str]:
    """The lines `# name: value` above the first cell."""
    above_cells = _paths()[lesson].read_text(encoding="utf-8").partition("# %%")[0]
    return dict(re.findall(r"^# (\w+): (.+)$", above_cells, re.MULTILINE))


@cache
def cells(lesson: str) -> list[Cell]:
    """Of a lesson, or of another source by its path, such as lab/assignment."""
    path = _paths().get(lesson, SOURCES / f"{lesson}.py")
    source, found = path.read_text(encoding="utf-8"), []
    for line, text in CELL.findall(source):
        marks = {name: json.loads(value) for name, value in MARK.findall(line)}
        is_code, text = "[markdown]" not in line, text.strip()
        if not is_code:
            text = text.removeprefix("r").removeprefix('"""').removesuffix('"""').strip()
        found.append(Cell(is_code, text, marks.get("tags", []), marks.get("minutes", {})))
    return found
