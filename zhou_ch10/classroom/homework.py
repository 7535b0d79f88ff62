"""The lessons' exercises as an nbgrader course, and the check that marks each of them."""

import re
import shutil
import subprocess
import sys
import warnings
from collections.abc import Iterator
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from IPython.display import display
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from zhou_ch10.commands import command, install_command, module_command, start_script
from zhou_ch10.course import lesson_paths, split_exercise
from zhou_ch10.language import Text, get_language, speaking
from zhou_ch10.study.grading import judge

ASSIGNMENT = "chapter10"
CONFIG = """\
c = get_config()
c.CourseDirectory.course_id = "zhou_ch10"
# Each answer cell holds its starter and then its solution: students get the starter alone.
c.ClearSolutions.code_stub = {"python": ""}
"""
SETUP = """\
import numpy as np

from zhou_ch10.classroom.homework import check_answer
from zhou_ch10.language import set_language

set_language("{language}")"""
# Code and formulas are matched first, so that the likes of `f[0](x)` are left alone.
LOCAL_LINK = re.compile(
    r"(`+.+?`+|\$+.+?\$+)|\[([^\]]+)\]\((?:\w+\.ipynb|#)[^)\s]*\)", flags=re.DOTALL
)

INSTRUCTIONS = Text(
    "Run the cell below first. Then replace each `...`, or mend the code given. Run that cell, "
    "and then the check under it. Each exercise is worth one mark. "
    "Equations are numbered as in the book.\n\n"
    "Before you hand in, choose **Kernel ▸ Restart Kernel and Run All Cells**, and save. "
    "Keep the file's name, and do not copy or delete cells.",
    "请先运行下面的单元格。然后把各题的 `...` 换成你的答案（或改正给出的代码），"
    "先运行该单元格，再运行其下的检查。每题 1 分，公式编号与原书一致。\n\n"
    "提交前请选择 **内核 ▸ 重启内核 和 运行所有单元格** 并保存。"
    "不要修改文件名，也不要复制或删除单元格。",
)
NEXT_STEPS = Text(
    """\
Wrote {exercises} exercises, a notebook for each lesson, to {folder}. In that folder:
1. Give the students notebooks from release/{assignment}/. They need the lessons installed.
   Keep source/ to yourself: it holds the solutions.
2. Put each student's notebooks in submitted/STUDENT_ID/{assignment}/.
3. Mark them. This runs their code, so use an account that holds nothing private.
     {nbgrader} autograde {assignment}
     {nbgrader} export
   The marks are then in grades.csv.
To set fewer exercises or change their marks, edit source/{assignment}/ before step 1, and run
     {nbgrader} generate_assignment {assignment} --force
The same exercises are in the lessons, where their solutions are public.""",
    """\
已把 {exercises} 道练习写入 {folder}，每课一个笔记本。请在该目录下操作：
1. 把 release/{assignment}/ 中的笔记本发给学生，学生需要先装好本课程。
   source/ 中有参考解答，不要发出去。
2. 把每位学生交回的笔记本放进 submitted/学号/{assignment}/。
3. 批改。这一步会运行学生的代码，请使用没有私人资料的账户。
     {nbgrader} autograde {assignment}
     {nbgrader} export
   成绩保存在 grades.csv 中。
如果想少布置几题或调整分值，请在第 1 步之前修改 source/{assignment}/，再运行
     {nbgrader} generate_assignment {assignment} --force
注意：课程中有同样的练习，其参考解答是公开的。""",
)
NO_NBGRADER = Text(
    "Homework needs nbgrader. To install it, run:\n    {}",
    "生成作业需要 nbgrader。请运行以下命令安装：\n    {}",
)
IN_USE = Text(
    "{} already exists and is not an empty folder. Nothing was changed: choose a new folder.",
    "{} 已存在，且不是空文件夹。没有改动任何文件，请换一个新目录。",
)
BRACKETS = Text(
    "nbgrader cannot find notebooks under a path with [ in it, such as {}. Choose another folder.",
    "路径 {} 中含有 [，nbgrader 会找不到其中的笔记本。请换一个目录。",
)
NOT_RELEASED = Text(
    "nbgrader could not make the students' copy:\n{}", "nbgrader 未能生成学生版：\n{}"
)
NO_MARK = Text("No mark for this exercise yet.", "本题尚未得分。")


class NoMark(AssertionError):
    """nbgrader withholds the mark of a cell that raises."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]  # IPython shows this in place of a traceback through our code


def check_answer(name: str, answer: Any) -> None:
    """As `grade`, but it never offers the expected answer, and raises unless this one is right."""
    with warnings.catch_warnings(action="ignore"):  # to nbgrader, a warning is a failure
        verdict = judge(name, answer)
    display(replace(verdict, folded=None))
    if not verdict:
        raise NoMark(str(NO_MARK))


def _role(name: str, *, solution: bool = False, points: int = 0) -> dict[str, Any]:
    """nbgrader's metadata for an answer cell, a cell that earns points, or else a fixed cell."""
    role = {"grade_id": name, "solution": solution, "grade": points > 0, "locked": not solution}
    return {"nbgrader": role | {"schema_version": 3} | ({"points": points} if points else {})}


def _without_links(markdown: str) -> str:
    """The lessons are not beside the homework, so a link to one becomes its words."""
    return LOCAL_LINK.sub(lambda match: match[1] or match[2], markdown)


def _exercise_cells(lesson: NotebookNode) -> Iterator[NotebookNode]:
    for index, cell in enumerate(lesson.cells):
        if "exercise" in cell.metadata.get("tags", []):
            question, _, help_ = lesson.cells[index - 1 : index + 2]
            starter, grading = split_exercise(cell.source)
            name = grading.split('"')[1].replace(".", "-")
            text = _without_links(question.source)
            answer = f"{starter}\n### BEGIN SOLUTION\n{help_.metadata.solution}\n### END SOLUTION"
            check = grading.replace("grade(", "check_answer(", 1)
            yield new_markdown_cell(text, metadata=_role(f"{name}-question"))
            yield new_code_cell(answer, metadata=_role(f"{name}-answer", solution=True))
            yield new_code_cell(check, metadata=_role(name, points=1))


def _write_sources(folder: Path) -> int:
    """The teacher's notebook for each lesson that has exercises. Returns how many there are."""
    folder.mkdir(parents=True)
    exercises, language = 0, get_language()
    for path in lesson_paths(language):
        lesson = nbformat.read(path, 4)
        if cells := list(_exercise_cells(lesson)):
            title = lesson.cells[0].source.splitlines()[0]
            opening = [
                new_markdown_cell(f"{title}\n\n{INSTRUCTIONS}", metadata=_role("instructions")),
                new_code_cell(SETUP.format(language=language), metadata=_role("setup")),
            ]
            homework = new_notebook(cells=opening + cells, metadata=lesson.metadata)
            nbformat.write(homework, folder / path.name)
            exercises += sum(cell.metadata.nbgrader.grade for cell in cells)
    return exercises


def _release(course: Path) -> None:
    """Have nbgrader make the students' copy and the gradebook."""
    generate = [sys.executable, "-m", "nbgrader", "generate_assignment", ASSIGNMENT]
    run = subprocess.run(generate, cwd=course, capture_output=True, text=True, errors="replace")
    if run.returncode:
        raise ChildProcessError(str(NOT_RELEASED).format(run.stderr))


def _get_nbgrader(folder: Path) -> str:
    if start := start_script():
        return command(sys.executable, start, "homework", folder, "--lang", get_language())
    return install_command("nbgrader>=0.9.5")


def write_homework(folder: Path, language: str) -> None:
    """Write a course into a new or empty `folder`, and print what to do next."""
    with speaking(language):
        if not find_spec("nbgrader"):
            raise ModuleNotFoundError(
                str(NO_NBGRADER).format(_get_nbgrader(folder)), name="nbgrader"
            )
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise FileExistsError(str(IN_USE).format(folder))
        if "[" in str(folder.resolve()):  # nbgrader takes the path for a glob pattern
            raise OSError(str(BRACKETS).format(folder.resolve()))
        with TemporaryDirectory() as scratch:  # so that a failure leaves no half-made course
            course = Path(scratch, "course")
            exercises = _write_sources(course / "source" / ASSIGNMENT)
            (course / "nbgrader_config.py").write_text(CONFIG, encoding="utf-8")
            (course / "submitted").mkdir()
            _release(course)
            shutil.copytree(course, folder, dirs_exist_ok=True)
        nbgrader = module_command("nbgrader")
        print(
            str(NEXT_STEPS).format(
                exercises=exercises, folder=folder, assignment=ASSIGNMENT, nbgrader=nbgrader
            )
        )
