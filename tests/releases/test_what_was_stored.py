"""What release c2efcee wrote for a teacher or a learner works on today's code."""

import json
import re

import nbformat
import pytest
from bs4 import BeautifulSoup

from tests.app.courses import answered, hand_in, read_sheet
from tests.releases.cells import code_of, run_cells
from tests.releases.history import python_of, unpack
from zhou_ch10.explorers.practice.board import mistakes
from zhou_ch10.study import progress
from zhou_ch10.study.practice.standing import all_items
from zhou_ch10_app.cli import main
from zhou_ch10_app.lecture.screens import read_lecture, screens

pytestmark = pytest.mark.slow
CLASS = "学号,姓名\n007,张三\n008,李四\n"
SAME_AGAIN = ["--seed", "5", "--problems", "1,2,3,4,5,6,7,8"]
# It runs in the old release. It misses every item, and fills in one student's hand problems.
WRITE_EVERYTHING = """
from pathlib import Path
import nbformat
from tests.classroom.courses import filled_in
from zhou_ch10.classroom.homework.record import read_record
from zhou_ch10.classroom.lecture.screens import read_lecture, screens
from zhou_ch10.cli import main
from zhou_ch10.study import progress
from zhou_ch10.study.practice.kinds import KINDS
from zhou_ch10.study.practice.standing import all_items

dealt = ["--students", "class.csv", "--seed", "5", "--problems", "1,2,3,4,5,6,7,8"]
for command in ["lecture", "lecture"], ["homework", "course", *dealt], ["paper", "papers", *dealt]:
    assert main([*command, "--lang", "en"]) == 0
Path("screens").write_text(str(len(screens(read_lecture(Path("lecture/lecture.ipynb")).cells))))

key, personal = next(iter(read_record(Path("course")).students.items()))
(own,) = Path("course/release").glob("*/007*.ipynb")
answered = filled_in(nbformat.read(own, 4), personal.problems)
nbformat.write(answered, f"course/submitted/{key}/{own.name}")
assert main(["mark", "course", "--lang", "en"]) == 0

progress.folder = Path.cwd
for item in all_items():
    lines = KINDS[item.name].lines if item.sort == "problem" else []
    details = {"seed": 1, "earned": 0, "out_of": len(lines)} if lines else {}
    for line in lines:
        for slip in line.slips:
            progress.record(item.key, False, "1", **details, line=line.name, slip=slip)
    progress.record(item.key, False, "1", **details)
"""


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    parts = "zhou_ch10", "tests", "tools", "notebooks/src", "notebooks/en/03_mds.ipynb"
    folder = unpack("c2efcee", tmp_path_factory.mktemp("c2efcee"), *parts)
    (folder / "class.csv").write_text(CLASS, encoding="utf-8")
    (folder / "late.csv").write_text(CLASS + "001,王五\n", encoding="utf-8")
    python_of(folder, "-c", WRITE_EVERYTHING)
    return folder


def test_its_lecture_runs_and_has_the_same_screens(old):
    notebook = read_lecture(old / "lecture/lecture.ipynb")
    assert len(screens(notebook.cells)) == int((old / "screens").read_text()) > 20
    run_cells(code_of(notebook))


def test_its_homework_runs_and_is_marked_again_beside_late_work(old):
    course = old / "course"
    by_hand = read_sheet(course)[0]["007"][1]
    hand_in(course, "008/03_mds.ipynb", answered(course))
    run_cells(code_of(nbformat.read(next(course.glob("release/*/008*.ipynb")), 4)))

    assert main(["homework", str(course), "--students", str(old / "late.csv"), *SAME_AGAIN]) == 0
    assert main(["mark", str(course), "--lang", "en"]) == 0
    totals = {student: row[1] for student, row in read_sheet(course)[0].items()}
    assert totals == {"007": by_hand, "008": 5, "001": 0} and by_hand > 40


def test_its_papers_keep_their_numbers_and_their_key(old):
    def numbers_of(path, part):
        page = BeautifulSoup(path.read_bytes(), "html.parser")
        found = page.select(part)
        return [[number.text for number in each.select("mn")] for each in found]

    def printed():
        paper = numbers_of(old / "papers/papers/007_张三.html", "mtable")
        return paper, numbers_of(old / "papers/key/answers.html", "tr:-soup-contains('张三')")

    before = printed()
    for path in (old / "papers").rglob("*.html"):
        path.unlink()  # so that today's code must write them again
    assert (
        main(["paper", str(old / "papers"), "--students", str(old / "late.csv"), *SAME_AGAIN]) == 0
    )
    assert printed() == before and all(len(part) > 10 for part in before)


def test_its_progress_is_read_whole_and_each_item_is_still_there(old, monkeypatch):
    monkeypatch.setattr(progress, "folder", lambda: old)
    lines = [json.loads(line) for line in (old / progress.FILE).read_bytes().strip().splitlines()]
    attempts = progress.attempts()
    assert [attempt.item for attempt in attempts] == [line["item"] for line in lines]
    assert {attempt.item for attempt in attempts} <= {item.key for item in all_items()}
    for attempt in attempts:
        assert re.search(r"\w+\.ipynb", mistakes([attempt])), attempt
