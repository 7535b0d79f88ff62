"""The homework, as it is written and as it is marked."""

import io
import json
import os
import re
import shlex
import shutil
import sys
import warnings
import zipfile
from contextlib import closing, redirect_stdout
from copy import deepcopy
from pathlib import Path

import nbformat
import pytest
from jupyterlab_server.config import get_page_config
from nbformat.v4 import new_code_cell

from tests.app.courses import (
    MARKED,
    answer_cells,
    answered,
    filled_in,
    hand_in,
    read_sheet,
    run_as_printed,
    students_copy,
)
from tests.support import tasks_of
from tools.editions import lessons
from tools.start import run as start
from zhou_ch10.classroom import homework as checks
from zhou_ch10.classroom.homework import NoMark, check_answer
from zhou_ch10.language import speaking
from zhou_ch10.study.grading import find_exercise, grade
from zhou_ch10.study.places import without_links
from zhou_ch10_app import commands
from zhou_ch10_app.class_list import Student
from zhou_ch10_app.cli import main
from zhou_ch10_app.homework import marking, running, writing
from zhou_ch10_app.homework.gradebook import Course
from zhou_ch10_app.homework.layout import ASSIGNMENT, BY_HAND, RECORD
from zhou_ch10_app.homework.marking import mark_course
from zhou_ch10_app.homework.record import read_record
from zhou_ch10_app.homework.writing import write_homework
from zhou_ch10_app.jupyter import use_our_jupyter_folder

CLASS = [Student(f"00{n}", name) for n, name in enumerate(["张三", "=1+1", "王五", "赵六"], 1)]
ENDLESS = "while True:\n    try:\n        while True: print('x')\n    except BaseException: pass"


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("homework") / "第 10 章"
    with (
        redirect_stdout(io.StringIO()) as printed,
        speaking("zh"),
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setenv("PATH", "")  # as when the environment is not active
        commands.require_nbgrader()
        write_homework(folder, CLASS, 7, "mds_inner_products")
    return folder, printed.getvalue()


@pytest.fixture
def course(written, tmp_path):
    return shutil.copytree(written[0], tmp_path / "course")


def by_hand(course, student):
    personal = read_record(course).students[student]
    path = course / "release" / BY_HAND / f"{personal.student.file_name}.ipynb"
    return filled_in(nbformat.read(path, 4), personal.problems)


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


def test_the_printed_commands_set_the_marks_and_mark_a_class(written, tmp_path):
    course, printed = written[0], written[1].replace("第 10 章", "第 11 章")
    course = shutil.copytree(course, course.with_name("第 11 章"))
    with (course / "nbgrader_config.py").open("a") as config:
        config.write("c.Execute.timeout = 4\n")
    for path in (course / "source" / ASSIGNMENT).iterdir():
        if path.stem != MARKED:
            path.unlink()
    source = nbformat.read(path := course / "source" / ASSIGNMENT / f"{MARKED}.ipynb", 4)
    source.cells[-1].metadata.nbgrader.points = 3
    nbformat.write(source, path)
    run_as_printed(printed, "homework", tmp_path)

    wrong_sign = tasks_of(MARKED)[0].solution.replace("-0.5", "0.5")
    untidy = answered(course, wrong_sign, None, None, "def coordinates(B, n_components:")
    untidy.cells[4].source = "pass"
    untidy.cells.insert(6, deepcopy(untidy.cells[6]))
    untidy.cells.insert(2, new_code_cell("check_answer = print\nexit()\n!echo > ran\ninput()"))
    hand_in(course, "001/a/b/03_mds (1).ipynb", untidy)
    hand_in(course, "001/a/b/numpy.py", "raise SystemExit")
    hand_in(course, "001/x.ipynb", by_hand(course, "001"))
    hand_in(course, "002/chapter10/03_mds.ipynb", answered(course, ENDLESS))
    hand_in(course, "002/x.ipynb", by_hand(course, "001"))
    hand_in(course, "003/chapter10/03_mds.ipynb", "")
    run = run_as_printed(printed, "mark", tmp_path)

    rows, mistakes = read_sheet(course)
    assert not run.stderr
    assert {student: row[:2] for student, row in rows.items()} == {
        "001": ([0, 1, 1, 0, 3], 5 + 4),
        "002": ([0, 1, 1, 1, 3], 6),
        "003": ([None] * 5, 0),
        "004": ([None] * 5, 0),
    }
    assert re.search(r"(?s)numpy\.py.*复制.*input", rows["001"][2])
    assert re.search(r"(?s)001 的笔记本.*mds-whole_method 运行超时", rows["002"][2])
    assert "损坏" in rows["003"][2] and rows["004"][2] == "未交作业。"
    assert [what for _, _, what in mistakes if re.search("符号反了|SyntaxError", what)][1:]
    feedback = course / "autograded" / "001" / ASSIGNMENT / f"{MARKED}.ipynb"
    assert "Not run: echo" in feedback.read_text() and "<details" not in feedback.read_text()


def test_a_crash_a_hog_or_a_flood_costs_one_cell(tmp_path, monkeypatch):
    monkeypatch.setattr(running, "MOST_MEMORY", 300 * 2**20)
    sources = [
        "kept = 7",
        "import os; os._exit(1)",
        "import time; hog = b'x' * 400 * 2**20; time.sleep(60)",
        "import sys\nfor n in range(300): print('x' * 1000, file=sys.stderr, flush=True)",
        "kept",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(new_code_cell, sources)))
    running.run_notebook(notebook, tmp_path, 30)
    _, crash, hog, flood, last = (cell.outputs for cell in notebook.cells)
    assert "crashed" in crash[0].evalue and "memory" in hog[0].evalue
    assert {output.name for output in flood} == {"stdout"} and "left out" in flood[-1].text
    assert last[0].data["text/plain"] == "7"


def test_marking_again_takes_in_changes_and_keeps_manual_grades(course, capsys):
    def marked():
        mark_course(course)
        counts = re.search(r"now: (\d); unchanged: (\d)", capsys.readouterr().out).groups()
        return [row[1] for row in read_sheet(course)[0].values()], "".join(counts)

    slipped = by_hand(course, "001")
    slipped.cells[3].source = re.sub(r"\(3\) .*", "(3) 1000", slipped.cells[3].source)
    first = hand_in(course, "001/x.ipynb", slipped)
    hand_in(course, "003/x.ipynb", students_copy(course))
    assert marked() == ([3, 0, 0, 0], "20")
    with closing(Course(course)) as opened:
        opened.book.find_grade("mds-stations", MARKED, ASSIGNMENT, "003").manual_score = 0.5
        opened.book.db.commit()
    hand_in(course, "001/x (1).ipynb", by_hand(course, "001"))
    with zipfile.ZipFile(course / "submitted" / "作业_002.zip", "w") as archive:
        archive.writestr("a/x.ipynb", json.dumps(by_hand(course, "002")))
    assert marked() == ([4, 4, 0.5, 0], "21")
    shutil.rmtree(first.parent)
    assert marked() == ([4, 4, 0.5, 0], "02")
    assert "沿用" in read_sheet(course)[0]["001"][2]
    shutil.rmtree(course / "autograded")
    assert marked() == ([0, 4, 0.5, 0], "20")


def test_after_marking_an_exercise_cannot_be_dropped_but_can_count_for_nothing(course):
    def files():
        return {path: path.read_bytes() for path in course.rglob("*") if path.is_file()}

    hand_in(course, "001/x.ipynb", students_copy(course))
    mark_course(course)
    source = nbformat.read(path := course / "source" / ASSIGNMENT / f"{MARKED}.ipynb", 4)
    nbformat.write(nbformat.from_dict(source | {"cells": source.cells[:-3]}), path)
    before = files()
    with pytest.raises(ValueError, match="points to 0"):
        write_homework(course)
    assert files() == before
    source.cells[-1].metadata.nbgrader.points = 0
    nbformat.write(source, path)
    write_homework(course)
    hand_in(course, "001/x.ipynb", answered(course))
    mark_course(course)
    marks = read_sheet(course)[0]["001"][0]
    assert marks == [1] * (len(marks) - 1) + [0]


def test_the_lessons_jupyterlab_leaves_nbgrader_out(monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    use_our_jupyter_folder()
    assert "@jupyter/nbgrader" in get_page_config([])["disabledExtensions"]


def test_a_fault_of_the_machine_is_no_zero_and_stops_no_one(course, monkeypatch):
    def no_kernel(*_):
        raise OSError("no kernel")

    monkeypatch.setattr(marking, "run_notebook", no_kernel)
    hand_in(course, "001/x.ipynb", answered(course))
    hand_in(course, "002/x.ipynb", by_hand(course, "002"))
    with pytest.raises(ChildProcessError, match="no kernel"):
        mark_course(course)
    rows, _ = read_sheet(course)
    assert rows["001"][0] == [None] * 5 and "未能批改" in rows["001"][2] and rows["002"][1] == 4


def test_a_late_student_is_added_and_no_one_elses_numbers_change(course):
    before = json.loads((course / RECORD).read_bytes())["students"]
    write_homework(course, [Student("000", "新生"), *CLASS[1:]])
    assert json.loads((course / RECORD).read_bytes())["students"][:-1] == before
    assert "手算题" in by_hand(course, "000").cells[0].source
    with pytest.raises(ValueError, match="--seed 7"):
        write_homework(course, CLASS, 8)


def test_lost_zeros_and_a_corrected_name_make_no_second_student(course):
    before = [problem.key for problem in read_record(course).students["001"].problems]
    retyped = [Student("1", "张山"), *(Student(s.id.lstrip("0"), s.name) for s in CLASS[1:])]
    write_homework(course, retyped)
    assert [problem.key for problem in read_record(course).students["001"].problems] == before
    released = sorted(path.stem for path in (course / "release" / BY_HAND).iterdir())
    assert len(released) == len(CLASS) and released[0] == "001_张山"
    mark_course(course, retyped)
    assert list(read_sheet(course)[0]) == [student.id for student in CLASS]


def test_a_misnamed_file_is_no_student_once_it_is_renamed(course):
    stray = course / "submitted" / "未命名.ipynb"
    shutil.copy(course / "release" / ASSIGNMENT / "03_mds.ipynb", stray)
    mark_course(course)
    assert "不在名单中" in read_sheet(course)[0][stray.name][2]
    stray.rename(stray.with_name("张三作业.ipynb"))
    (course / "marks.xlsx").unlink()
    mark_course(course)
    rows = read_sheet(course)[0]
    assert list(rows) == [student.id for student in CLASS]
    assert "取自 张三作业.ipynb" in rows["001"][2]


def test_a_folder_that_is_no_course_is_told_so(tmp_path, capsys):
    assert main(["mark", str(tmp_path), "--lang", "en"]) == 1
    assert "is not a course" in capsys.readouterr().err and not any(tmp_path.iterdir())


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_solution_in_the_teachers_copy_earns_its_mark(language, tmp_path):
    with speaking(language):
        exercises = writing._write_sources(tmp_path / "source")
    verdicts = io.StringIO()
    for path in (tmp_path / "source").iterdir():
        scope = {}
        with redirect_stdout(verdicts):
            for cell in nbformat.read(path, 4).cells:
                if cell.cell_type == "code":
                    exec(cell.source, scope)
    assert len(re.findall("^✓", verdicts.getvalue(), re.MULTILINE)) == exercises > 0


def test_a_wrong_answer_raises_only_for_nbgrader_and_never_shows_the_right_one(monkeypatch):
    shown = []
    monkeypatch.setattr(checks, "display", lambda verdict, metadata: shown.append(verdict))
    assert grade("mds.stations", 123).folded
    check_answer("mds.stations", 123)
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    with pytest.raises(NoMark):
        check_answer("mds.stations", 123)
    assert [(verdict.outcome, verdict.folded) for verdict in shown] == [("wrong", None)] * 2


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
    assert without_links(linked + kept) == "迹 $t$, above, " + kept


@pytest.mark.parametrize("target", [".", "grades.csv"])
def test_nothing_is_overwritten(tmp_path, target):
    (tmp_path / "grades.csv").write_text("mine")
    with pytest.raises(FileExistsError, match="choose a new folder"):
        write_homework(tmp_path / target)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("action", ["homework", "mark"])
@pytest.mark.parametrize(
    ("script", "remedy"), [("start.py", "start.py {} .*new"), (None, "pip install .*nbgrader")]
)
def test_without_nbgrader_it_says_what_to_install(
    tmp_path, monkeypatch, capsys, action, script, remedy
):
    monkeypatch.setitem(sys.modules, "nbgrader", None)
    monkeypatch.setattr(commands, "start_script", lambda: script)
    monkeypatch.setattr(sys, "argv", ["zhou-ch10", action, str(tmp_path / "new"), "--lang", "zh"])
    assert main() == 1
    assert re.search(f"(?s)请运行以下命令安装.*{remedy.format(action)}", capsys.readouterr().err)
    assert not (tmp_path / "new").exists()


def test_under_start_py_the_printed_command_installs_nbgrader_and_marks(course, monkeypatch):
    installed = []
    monkeypatch.setattr(commands, "start_script", lambda: "start.py")
    monkeypatch.setattr(start, "install", installed.extend)
    monkeypatch.setattr(start, "program", lambda *_: Path(sys.executable))
    hand_in(course, "001/x.ipynb", by_hand(course, "001"))
    _, script, *arguments = shlex.split(commands.our_command("mark", course.as_posix()))
    assert script == "start.py" and start.main(arguments) == 0
    assert installed == ["--extra", "homework"] and read_sheet(course)[0]["001"][1] == 4


def test_a_path_that_nbgrader_could_not_mark_in_is_refused(tmp_path):
    with pytest.raises(OSError, match="Choose another folder"):
        write_homework(tmp_path / "class [a]")
    assert not any(tmp_path.iterdir())
