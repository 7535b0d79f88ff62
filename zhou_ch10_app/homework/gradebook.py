"""nbgrader's side of a course: its settings, its gradebook and its autograded notebooks."""

import json
import logging
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import nbformat
from nbformat import NotebookNode
from nbgrader.api import Gradebook, MissingEntry
from nbgrader.converters import GenerateAssignment
from nbgrader.coursedir import CourseDirectory
from nbgrader.preprocessors import (
    ComputeChecksums,
    Execute,
    OverwriteCells,
    SaveAutoGrades,
    SaveCells,
)
from nbgrader.utils import capture_log, remove
from traitlets.config import Config, PyFileConfigLoader

from zhou_ch10.language import Text
from zhou_ch10.saving import save_bytes
from zhou_ch10_app.class_list import Student
from zhou_ch10_app.commands import our_command
from zhou_ch10_app.homework.layout import ASSIGNMENT, BY_HAND, CONFIG_FILE

NO_COURSE = Text(
    "{} is not a course: it has no nbgrader_config.py. Give the folder that `homework` wrote.",
    "{} 不是作业目录，其中没有 nbgrader_config.py。请给出 homework 命令生成的那个目录。",
)
NOT_RELEASED = Text(
    "The gradebook, or the students' copy in {}, is missing or out of date. To make both, run:"
    "\n    {}",
    "成绩库或 {} 中的学生版缺失或已过时。请运行以下命令重新生成：\n    {}",
)
REFUSED = Text(
    "Nothing was changed, since nbgrader could not make the students' copy:\n{}",
    "nbgrader 未能生成学生版，没有改动任何文件：\n{}",
)
ALREADY_MARKED = Text(
    "Work has been marked, so exercises can no longer be added or removed. Nothing was changed, "
    "and `mark` works as before. To leave an exercise out of the total, keep its cells in source/ "
    "and set its points to 0.",
    "已经批改过作业，不能再增删题目。没有改动任何文件，mark 仍可照常使用。"
    "如果某题不想计入总分，请在 source/ 中保留它的单元格，把分值改为 0。",
)


class Mark(NamedTuple):
    score: float
    is_manual: bool
    needs_a_look: bool  # it is for the teacher to grade, or has changed since they did


def assignment_of(notebook: str) -> str:
    return BY_HAND if notebook == BY_HAND else ASSIGNMENT


def _own_log() -> logging.Logger:
    """It prints nothing: nbgrader warns of each hidden test that it puts back, and much else."""
    log = logging.Logger(__name__, logging.WARNING)
    log.addHandler(logging.NullHandler())
    return log


def _settings(folder: Path, **places: str) -> tuple[Config, CourseDirectory]:
    if not (folder / CONFIG_FILE).is_file():
        raise FileNotFoundError(str(NO_COURSE).format(folder))
    config = PyFileConfigLoader(CONFIG_FILE, str(folder)).load_config()
    return config, CourseDirectory(config=config, root=str(folder), **places)


def release(folder: Path) -> None:
    """Make the students' copy and the gradebook, as `nbgrader generate_assignment` does."""
    config, places = _settings(folder, assignment_id=ASSIGNMENT)
    with warnings.catch_warnings(action="ignore"):
        run = capture_log(GenerateAssignment(places, config=config, log=_own_log()))
    if "there are submissions" in run.get("log", ""):
        raise ValueError(str(ALREADY_MARKED))
    if not run["success"]:
        raise ChildProcessError(str(REFUSED).format(run.get("log") or run["error"]))


class Course:
    def __init__(self, folder: Path) -> None:
        config, self.places = _settings(folder)
        self.folder = folder
        self.submitted = folder / self.places.submitted_directory
        self.released = folder / self.places.release_directory / ASSIGNMENT
        limit = Execute(config=config).timeout
        self.limit = limit if limit and limit > 0 else float("inf")  # seconds for a cell
        self.book = Gradebook(self.places.db_url, self.places.course_id)

    def close(self) -> None:
        self.book.close()

    def _resources(self, notebook: str, student: str = "") -> dict[str, dict[str, str]]:
        where = {"assignment": assignment_of(notebook), "notebook": notebook, "student": student}
        return {"nbgrader": where | {"db_url": self.places.db_url}}

    def handed_out(self) -> dict[str, NotebookNode]:
        """The assignment's notebooks, with any tests that were hidden from the students."""
        try:
            names = sorted(each.name for each in self.book.find_assignment(ASSIGNMENT).notebooks)
            notebooks = {name: nbformat.read(self.released / f"{name}.ipynb", 4) for name in names}
        except (MissingEntry, FileNotFoundError):
            words = str(NOT_RELEASED).format(self.released, our_command("homework", self.folder))
            raise FileNotFoundError(words) from None
        for name, notebook in notebooks.items():
            OverwriteCells(log=_own_log()).preprocess(notebook, self._resources(name))
        return notebooks

    def add_by_hand(self, notebook: NotebookNode) -> None:
        """Enter the personal problems, from any one student's notebook."""
        if not self.book.update_or_create_assignment(BY_HAND).notebooks:
            for step in ComputeChecksums(), SaveCells():
                step.preprocess(notebook, self._resources(BY_HAND))
            self.book.db.expire_all()  # nbgrader's steps write through connections of their own

    def students(self) -> dict[str, Student]:
        return {
            each.id: Student(each.id, " ".join(filter(None, [each.first_name, each.last_name])))
            for each in sorted(self.book.students, key=lambda each: each.id)
        }

    def enrol(self, students: Mapping[str, Student]) -> None:
        for key, student in students.items():
            entry = self.book.update_or_create_student(key)
            if student.name and not entry.first_name:  # which only the teacher enters
                entry.last_name = student.name
        self.book.db.commit()

    def _marked_path(self, student: str, notebook: str) -> Path:
        folder = self.folder / self.places.autograded_directory
        return folder / student / assignment_of(notebook) / f"{notebook}.ipynb"

    def marked(self, student: str, name: str) -> NotebookNode | None:
        """The notebook as it was last marked."""
        try:
            return nbformat.read(self._marked_path(student, name), 4)
        except (FileNotFoundError, ValueError):
            return None

    def save(self, student: str, name: str, notebook: NotebookNode) -> None:
        """Have nbgrader score a notebook that has been run. It leaves manual grades alone."""
        self.book.update_or_create_student(student)
        with warnings.catch_warnings(action="ignore"):  # SQLAlchemy's, of nbgrader's own code
            self.book.update_or_create_submission(assignment_of(name), student)
        SaveAutoGrades().preprocess(notebook, self._resources(name, student))
        self.book.db.expire_all()
        path = self._marked_path(student, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists():
            remove(str(path))  # `nbgrader autograde` leaves it read-only
        save_bytes(path, json.dumps(notebook, indent=1).encode())

    def grades(self, student: str, name: str, *, withdrawn: bool = False) -> dict[str, Mark]:
        """By cell; none if the gradebook has no such work. `withdrawn` work earns nothing."""
        try:
            work = self.book.find_submission_notebook(name, assignment_of(name), student)
        except MissingEntry:
            return {}
        for grade in work.grades:
            if withdrawn and (grade.auto_score != 0 or grade.needs_manual_grade):
                grade.auto_score, grade.needs_manual_grade = 0, False
                self.book.db.commit()
        return {
            grade.name: Mark(grade.score, grade.manual_score is not None, grade.needs_manual_grade)
            for grade in work.grades
        }
