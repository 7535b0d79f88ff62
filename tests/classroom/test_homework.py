"""The homework, made and marked by nbgrader itself."""

import csv
import io
import os
import re
import shutil
import subprocess
import sys
import warnings
from contextlib import redirect_stdout

import nbformat
import pytest

from tests.support import tasks_of
from tools.editions import lessons
from zhou_ch10.classroom import homework
from zhou_ch10.classroom.homework import ASSIGNMENT, NoMark, check_answer, write_homework
from zhou_ch10.language import speaking
from zhou_ch10.study.grading import find_exercise, grade

MARKED = "03_mds"


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("homework") / "第 10 章"
    with redirect_stdout(io.StringIO()) as printed:
        write_homework(folder, "zh")
    return folder, printed.getvalue()


def students_copy(course, lesson):
    return nbformat.read(course / "release" / ASSIGNMENT / f"{lesson}.ipynb", 4)


def answer_cells(notebook):
    return [cell for cell in notebook.cells if cell.metadata.nbgrader.solution]


def run_as_printed(printed, ending, course):
    (command,) = [line for line in printed.splitlines() if line.endswith(f"nbgrader {ending}")]
    subprocess.run(command, shell=True, cwd=course, env=os.environ | {"PATH": ""}, check=True)


def test_students_get_every_starter_and_no_help(written):
    course, printed = written
    set_lessons = [lesson for lesson in lessons() if tasks_of(lesson, "zh")]
    assert sorted(path.stem for path in (course / "release" / ASSIGNMENT).iterdir()) == set_lessons
    for lesson in set_lessons:
        notebook, tasks = students_copy(course, lesson), tasks_of(lesson, "zh")
        assert [c.source.rstrip() for c in answer_cells(notebook)] == [t.starter for t in tasks]
        assert len(notebook.cells) == 2 + 3 * len(tasks)
        assert not any(
            cell.get("outputs") or "solution" in cell.metadata for cell in notebook.cells
        )
        assert not re.search(r"<details|SOLUTION|\.ipynb|\]\(#", nbformat.writes(notebook))
    assert f"已把 {sum(len(tasks_of(lesson, 'zh')) for lesson in set_lessons)} 道练习" in printed
    assert f"nbgrader autograde {ASSIGNMENT}" in printed


def test_right_wrong_and_blank_submissions_get_their_marks(written, tmp_path):
    course = shutil.copytree(written[0], tmp_path / "course")
    tasks = tasks_of(MARKED, "zh")
    right = [task.solution for task in tasks]
    wrong = [
        "b_12 = -10",
        right[1],  # the one mark that this student earns
        "def my_mds(D, n_components):\n    return D[:, :n_components]",
        "def coordinates(B, n_components:",
        "sides = (3, 4, 5)",
    ]
    blank = [task.starter for task in tasks]
    for student, answers in {"right": right, "wrong": wrong, "blank": blank}.items():
        notebook = students_copy(course, MARKED)
        for cell, answer in zip(answer_cells(notebook), answers, strict=True):
            cell.source = answer
        if student == "wrong":
            notebook.cells[-1].source = "pass"  # nbgrader puts the check back
        folder = course / "submitted" / student / ASSIGNMENT
        folder.mkdir(parents=True)
        nbformat.write(notebook, folder / f"{MARKED}.ipynb")

    run_as_printed(written[1], f"autograde {ASSIGNMENT}", course)
    run_as_printed(written[1], "export", course)

    rows = csv.DictReader((course / "grades.csv").read_text(encoding="utf-8").splitlines())
    assert {row["student_id"]: float(row["score"]) for row in rows} == {
        "right": 5,
        "wrong": 1,
        "blank": 0,
    }
    marked = course / "autograded" / "wrong" / ASSIGNMENT / f"{MARKED}.ipynb"
    feedback = marked.read_text(encoding="utf-8")
    assert "符号反了" in feedback
    assert "<details" not in feedback


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_solution_in_the_teachers_copy_earns_its_mark(language, tmp_path):
    with speaking(language):
        exercises = homework._write_sources(tmp_path / "source")
    verdicts = io.StringIO()
    for path in (tmp_path / "source").iterdir():
        scope = {}
        with redirect_stdout(verdicts):
            for cell in nbformat.read(path, 4).cells:
                if cell.cell_type == "code":
                    exec(cell.source, scope)
    assert len(re.findall("^✓", verdicts.getvalue(), re.MULTILINE)) == exercises > 0


def test_the_check_keeps_the_expected_answer_to_itself(monkeypatch):
    shown = []
    monkeypatch.setattr(homework, "display", shown.append)
    assert grade("mds.stations", 123).folded
    with pytest.raises(NoMark):
        check_answer("mds.stations", 123)
    assert [(verdict.outcome, verdict.folded) for verdict in shown] == [("wrong", None)]


def test_a_warning_costs_no_mark(capsys):
    reference = find_exercise("mds.whole_method").reference

    def noisy(D, n_components):
        warnings.warn("a library grumbles", stacklevel=1)
        return reference(D, n_components)

    check_answer("mds.whole_method", noisy)
    assert capsys.readouterr().out.startswith("✓")


def test_links_to_lessons_become_words_and_all_else_stays():
    kept = "`f[0](#x)`, $[a](#b)$, [NumPy](https://numpy.org)"
    linked = "[迹 $t$](A_maths.ipynb#迹与-Frobenius-范数), [above](#Three-villages), "
    assert homework._without_links(linked + kept) == "迹 $t$, above, " + kept


@pytest.mark.parametrize("target", [".", "grades.csv"])
def test_nothing_is_overwritten(tmp_path, target):
    (tmp_path / "grades.csv").write_text("mine")
    with pytest.raises(FileExistsError, match="choose a new folder"):
        write_homework(tmp_path / target, "en")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("start", "remedy"), [("start.py", "start.py homework .*new"), (None, "pip install .*nbgrader")]
)
def test_without_nbgrader_it_says_what_to_install(tmp_path, monkeypatch, start, remedy):
    monkeypatch.setitem(sys.modules, "nbgrader", None)
    monkeypatch.setattr(homework, "start_script", lambda: start)
    with pytest.raises(ModuleNotFoundError, match=f"(?s)请运行以下命令安装.*{remedy}"):
        write_homework(tmp_path / "new", "zh")
    assert not (tmp_path / "new").exists()


def test_a_path_that_nbgrader_could_not_mark_in_is_refused(tmp_path):
    with pytest.raises(OSError, match="Choose another folder"):
        write_homework(tmp_path / "class [a]", "en")
    assert not any(tmp_path.iterdir())
