"""Learners keep the notebooks of earlier releases, and those must run on today's package."""

import ast
import re
from pathlib import PurePosixPath

import nbformat
import pytest

from tests.releases.cells import code_of, run_cells
from tests.releases.history import git
from zhou_ch10 import read_distances, read_table
from zhou_ch10.course import NOTEBOOKS, lesson_paths, split_exercise
from zhou_ch10.data import examples

pytestmark = pytest.mark.slow
# The two editions of a release have the same code, so one of each is run.
RELEASES = {"c1b7a5a": "zh", "1f03bee": "en", "c2efcee": "en", "f953dc9": "zh"}
PATHS = [
    f"{release}:{path.decode()}"
    for release, language in RELEASES.items()
    for path in git(
        *("ls-tree", "--name-only", release, f"notebooks/{language}/"),
        f"notebooks/lab/{language}/report.ipynb",
    ).split()
]
FIXED_PICTURE = re.compile(r'explore\.[a-z_]+\((\d+|"\w+"|\w+=(True|False))?\)')


def with_solutions(content):
    """A notebook's code, in which each exercise is also solved and graded."""
    notebook = nbformat.reads(content.decode(), 4)
    for index, cell in enumerate(notebook.cells):
        if "help" in cell.metadata.get("tags", []):
            grading = split_exercise(notebook.cells[index - 1].source)[1]
            solved = f"{cell.metadata.solution}\nassert {grading}"
            notebook.cells[index] = nbformat.v4.new_code_cell(solved)
    return code_of(notebook)


def without_comments(cells):
    return tuple(ast.dump(ast.parse(cell)) for cell in cells)


@pytest.fixture(scope="module")
def run_elsewhere():
    """Many a lesson's code is the same in two releases, or is still today's, which nbval runs."""
    today = [*lesson_paths("en"), *lesson_paths("zh"), *NOTEBOOKS.glob("lab/*/report.ipynb")]
    return {without_comments(with_solutions(path.read_bytes())) for path in today}


def drawn_today(name):
    """The cells of today's lesson that draw a picture from no variable. nbval runs those too."""
    today = NOTEBOOKS / "en" / name
    cells = with_solutions(today.read_bytes()) if today.exists() else []
    return set(filter(FIXED_PICTURE.fullmatch, cells))


@pytest.mark.parametrize("path", PATHS)
def test_it_runs_and_its_solutions_are_still_right(path, run_elsewhere, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cells = with_solutions(git("show", path))
    if without_comments(cells) not in run_elsewhere:
        drawn = drawn_today(PurePosixPath(path).name)
        run_cells(cell for cell in cells if cell not in drawn)
        run_elsewhere.add(without_comments(cells))


def test_code_copied_from_its_workbench_still_runs():
    assert read_table(examples.watermelon(), label="好瓜").X.shape == (17, 2)
    assert read_distances(examples.us_cities()).D.shape == (10, 10)
