"""The lessons' exercises as an nbgrader course."""

import shutil
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_notebook

from zhou_ch10.course import lesson_paths, split_exercise
from zhou_ch10.language import Text, get_language, speaking
from zhou_ch10.saving import save_bytes
from zhou_ch10.study.places import without_links
from zhou_ch10_app.class_list import Student, as_known
from zhou_ch10_app.commands import our_command
from zhou_ch10_app.homework import gradebook, layout
from zhou_ch10_app.homework.by_hand import personal_notebook
from zhou_ch10_app.homework.layout import ASSIGNMENT, BY_HAND, CONFIG_FILE, RECORD, SHEET
from zhou_ch10_app.homework.record import Record, read_record, write_record
from zhou_ch10_app.papers.plan import USUAL, chosen_kinds
from zhou_ch10_app.personal import new_seed, require_same_options, roll_call

GRADEBOOK, EARLIER = "gradebook.db", "earlier_releases"
CONFIG = """\
c = get_config()
c.CourseDirectory.course_id = "zhou_ch10"
# Each answer cell holds its starter and then its solution: students get the starter alone.
c.ClearSolutions.code_stub = {"python": ""}
"""
IMPORTS = "import numpy as np\n\nfrom zhou_ch10.classroom.homework import check_answer"

INSTRUCTIONS = Text(
    "Run the cell below first. Then replace each `...`, or mend the code given. Run that cell, "
    "and then the check under it. Each exercise is worth one mark. "
    "Equations are numbered as in the book.\n\n"
    "Before you hand in, choose **Kernel ▸ Restart Kernel and Run All Cells**, and save. "
    "Do not copy or delete cells.",
    "请先运行下面的单元格。然后把各题的 `...` 换成你的答案（或改正给出的代码），"
    "先运行该单元格，再运行其下的检查。每题 1 分，公式编号与原书一致。\n\n"
    "提交前请选择 **内核 ▸ 重启内核 和 运行所有单元格** 并保存。"
    "不要复制或删除单元格。",
)
NEXT_STEPS = Text(
    """\
Wrote {exercises} exercises, a notebook for each lesson, to {folder}. In that folder:
1. Give the students notebooks from release/{assignment}/. They need the lessons installed.
   Keep source/ to yourself: it holds the solutions.
2. Put what each student hands in into submitted/STUDENT_ID/.
3. Mark it. This runs their code with your rights, so use an account that holds nothing private.
     {mark}
   The marks are then in {sheet}. For late work, run the same command again.
To set fewer exercises or change their marks, edit source/{assignment}/ before step 1, and run
     {homework}
The same exercises are in the lessons, where their solutions are public.""",
    """\
已把 {exercises} 道练习写入 {folder}，每课一个笔记本。请在该目录下操作：
1. 把 release/{assignment}/ 中的笔记本发给学生，学生需要先装好本课程。
   source/ 中有参考解答，不要发出去。
2. 把每位学生交回的文件放进 submitted/学号/。
3. 批改。这一步会以你的权限运行学生的代码，请使用没有私人资料的账户。
     {mark}
   成绩保存在 {sheet} 中。有人补交时，再运行一次即可。
如果想少布置几题或调整分值，请在第 1 步之前修改 source/{assignment}/，再运行
     {homework}
注意：课程中有同样的练习，其参考解答是公开的。""",
)
DEALT = Text(
    """\
Give each their own notebook of hand problems too, from release/{by_hand}/. New ones: {new}.
Keep {record} safe and secret: it holds the seed, and the answers to mark by.
For a late student, add them to the list and run this again. No one else's numbers change.""",
    """\
release/{by_hand}/ 中是每人一份的手算题（本次新增 {new} 份），请分别发给本人。
{record} 中有随机种子和批改用的答案，请妥善保存，不要外传。
有学生补选时，把他加进名单再运行一次即可，其他人的数字不会变。""",
)
NO_LIST = Text(
    "--seed and --problems are for personal problems: give the class list too, with --students.",
    "--seed 和 --problems 用于每人一份的手算题，请同时用 --students 给出学生名单。",
)
IN_USE = Text(
    "{} already exists and is not an empty folder. Nothing was changed: choose a new folder.",
    "{} 已存在，且不是空文件夹。没有改动任何文件，请换一个新目录。",
)
BRACKETS = Text(
    "nbgrader cannot find notebooks under a path with [ in it, such as {}. Choose another folder.",
    "路径 {} 中含有 [，nbgrader 会找不到其中的笔记本。请换一个目录。",
)
RELEASED = Text(
    "Made {release} again from source/. Any earlier copy is in {earlier}/.",
    "已根据 source/ 重新生成 {release}，原有的版本保存在 {earlier}/ 中。",
)


def _exercise_cells(lesson: NotebookNode) -> Iterator[NotebookNode]:
    for index, cell in enumerate(lesson.cells):
        if "exercise" in cell.metadata.get("tags", []):
            question, _, help_ = lesson.cells[index - 1 : index + 2]
            starter, grading = split_exercise(cell.source)
            name = grading.split('"')[1].replace(".", "-")
            answer = f"{starter}\n### BEGIN SOLUTION\n{help_.metadata.solution}\n### END SOLUTION"
            check = grading.replace("grade(", "check_answer(", 1)
            yield from layout.task_cells(name, without_links(question.source), answer, check, 1)


def _write_sources(folder: Path) -> int:
    """The teacher's notebook for each lesson that has exercises. Returns how many there are."""
    folder.mkdir(parents=True)
    exercises = 0
    for path in lesson_paths(get_language()):
        lesson = nbformat.read(path, 4)
        if cells := list(_exercise_cells(lesson)):
            title = lesson.cells[0].source.splitlines()[0]
            opening = layout.opening_cells(f"{title}\n\n{INSTRUCTIONS}", IMPORTS)
            homework = new_notebook(cells=opening + cells, metadata=lesson.metadata)
            save_bytes(folder / path.name, nbformat.writes(homework).encode())
            exercises += sum(cell.metadata.nbgrader.grade for cell in cells)
    return exercises


def _set_aside(course: Path, released: Path) -> None:
    """Out of release/, but not deleted: the teacher may have edited it."""
    if released.exists():
        earlier = course / EARLIER / f"{datetime.now():%Y-%m-%d_%H%M%S}"
        earlier.mkdir(parents=True, exist_ok=True)
        released.rename(earlier / released.name)


def _personal_path(course: Path, student: Student) -> Path:
    return course / "release" / BY_HAND / f"{student.file_name}.ipynb"


def _release_again(course: Path) -> None:
    """After the teacher has edited source/. On a copy: a refusal deletes nbgrader's release."""
    release = Path("release", ASSIGNMENT)
    with TemporaryDirectory() as scratch:
        trial = Path(scratch)
        shutil.copytree(course / "source", trial / "source")
        for name in CONFIG_FILE, GRADEBOOK:
            if (course / name).exists():
                shutil.copy(course / name, trial)
        gradebook.release(trial)
        save_bytes(course / GRADEBOOK, (trial / GRADEBOOK).read_bytes(), overwrite=True)
        _set_aside(course, course / release)
        shutil.copytree(trial / release, course / release)
    print(str(RELEASED).format(release=course / release, earlier=EARLIER))


def write_homework(
    folder: Path,
    students: Sequence[Student] = (),
    seed: int | None = None,
    problems: str | None = None,
) -> None:
    """Write a course into a new or empty `folder`, and print what to do next.

    In a course that exists, add the late `students`, or else take up the changes to source/.
    """
    if not students and (seed is not None or problems):
        raise ValueError(str(NO_LIST))
    if not students and (folder / CONFIG_FILE).is_file():
        return _release_again(folder)
    kinds = chosen_kinds(problems) if problems else None
    if earlier := read_record(folder) if students else None:
        asked, used = kinds and ",".join(kinds), ",".join(earlier.kinds)
        require_same_options(folder, {"--seed": (seed, earlier.seed), "--problems": (asked, used)})
    seed = new_seed() if seed is None else seed
    record = earlier or Record(seed, kinds or chosen_kinds(USUAL), get_language(), {})
    students, before = as_known(students, record.listed), record.listed
    record.deal(students)  # first, since it may refuse
    if not earlier:
        _write_course(folder)
    if students:
        for misnamed in set(before) - set(record.listed):
            _set_aside(folder, _personal_path(folder, misnamed))
        new = _hand_out(folder, record)
        print(roll_call(students))
        print(str(DEALT).format(new=new, by_hand=BY_HAND, record=RECORD))


def _write_course(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise FileExistsError(str(IN_USE).format(folder))
    if "[" in str(folder.resolve()):  # nbgrader takes the path for a glob pattern
        raise OSError(str(BRACKETS).format(folder.resolve()))
    with TemporaryDirectory() as scratch:  # so that a failure leaves no half-made course
        course = Path(scratch, "course")
        exercises = _write_sources(course / "source" / ASSIGNMENT)
        save_bytes(course / CONFIG_FILE, CONFIG.encode())
        (course / "submitted").mkdir()
        gradebook.release(course)
        shutil.copytree(course, folder, dirs_exist_ok=True)
    commands = {action: our_command(action, folder.resolve()) for action in ("mark", "homework")}
    names = {"folder": folder, "assignment": ASSIGNMENT, "sheet": SHEET}
    print(str(NEXT_STEPS).format(exercises=exercises, **commands, **names))


def _hand_out(folder: Path, record: Record) -> int:
    """A notebook, and a folder for their work, for each who has none. Returns how many that is."""
    write_record(folder, record)
    (folder / "release" / BY_HAND).mkdir(parents=True, exist_ok=True)
    new = 0
    for key, personal in record.students.items():
        (folder / "submitted" / key).mkdir(parents=True, exist_ok=True)
        path = _personal_path(folder, personal.student)
        if not path.exists():
            with speaking(record.language):
                save_bytes(path, nbformat.writes(personal_notebook(personal)).encode())
            new += 1
    return new
