"""What a release wrote for a teacher or a learner works on today's code. store.py keeps it."""

import json
import re
from shutil import unpack_archive

import nbformat
import pytest
from bs4 import BeautifulSoup

from tests.app.courses import answered, hand_in, read_sheet
from tests.releases.cells import code_of, run_cells
from tests.releases.store import CLASS, HOMEWORK_ALONE, SEEDS, STORED, dealing
from zhou_ch10.explorers.practice.board import mistakes
from zhou_ch10.study import progress
from zhou_ch10.study.practice.standing import all_items
from zhou_ch10_app.cli import main
from zhou_ch10_app.lecture.screens import read_lecture, screens

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=SEEDS)
def old(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param, numbered=False)
    unpack_archive(STORED / f"{request.param}.zip", folder)
    (folder / "late.csv").write_text(CLASS + "001,王五\n", encoding="utf-8")
    return folder


def with_a_late_student(old):
    return ["--students", str(old / "late.csv"), *dealing(old.name)]


@pytest.mark.parametrize("release", HOMEWORK_ALONE)
def test_a_course_with_no_class_list_is_marked(release, tmp_path):
    unpack_archive(STORED / f"{release}.zip", tmp_path)
    course = tmp_path / "course"
    hand_in(course, "张三/chapter10/03_mds.ipynb", answered(course, "b_12 = -10"))
    (tmp_path / "class.csv").write_text(CLASS, encoding="utf-8")
    assert main(["mark", str(course), "--students", str(tmp_path / "class.csv")]) == 0
    rows, [(count, _, mistake)] = read_sheet(course)
    assert rows == {"007": ([0, 1, 1, 1, 1], 4, ""), "008": ([None] * 5, 0, "Nothing handed in.")}
    assert count == 1 and "sign is wrong" in mistake


def test_its_lecture_runs_and_has_the_same_screens(old):
    notebook = read_lecture(old / "lecture/lecture.ipynb")
    assert len(screens(notebook.cells)) == int((old / "screens").read_text()) > 20
    run_cells(code_of(notebook))


def test_its_homework_runs_and_is_marked_again_beside_late_work(old):
    course = old / "course"
    by_hand = read_sheet(course)[0]["007"][1]
    hand_in(course, "008/03_mds.ipynb", answered(course))
    run_cells(code_of(nbformat.read(next(course.glob("release/*/008*.ipynb")), 4)))

    assert main(["homework", str(course), *with_a_late_student(old)]) == 0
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
    assert main(["paper", str(old / "papers"), *with_a_late_student(old)]) == 0
    assert printed() == before and all(len(part) > 10 for part in before)


def test_its_progress_is_read_whole_and_each_item_is_still_there(old, monkeypatch):
    monkeypatch.setattr(progress, "folder", lambda: old)
    lines = [json.loads(line) for line in (old / progress.FILE).read_bytes().strip().splitlines()]
    attempts = progress.attempts()
    assert [attempt.item for attempt in attempts] == [line["item"] for line in lines]
    assert {attempt.item for attempt in attempts} <= {item.key for item in all_items()}
    for attempt in attempts:
        assert re.search(r"\w+\.ipynb", mistakes([attempt])), attempt
