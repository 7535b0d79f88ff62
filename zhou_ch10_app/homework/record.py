"""The teacher's record of each student's numbers. Every later release must read it."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from zhou_ch10.language import Text
from zhou_ch10.saving import save_bytes
from zhou_ch10.study.practice.kind import Sheet
from zhou_ch10.study.practice.problem import Problem
from zhou_ch10_app.class_list import Student
from zhou_ch10_app.homework.layout import RECORD
from zhou_ch10_app.personal import dealing_order, personal_problems

FORMAT = 1
DAMAGED = Text(
    "{} is damaged, or is from a later version. It holds each student's numbers: restore it from "
    "a backup. Nothing was changed.",
    "{} 已损坏，或来自更新的版本。每位学生的数字都记在其中，请从备份恢复。没有改动任何文件。",
)


class Personal(NamedTuple):
    student: Student
    problems: Sequence[Problem]


class Record(NamedTuple):
    seed: int
    kinds: list[str]
    language: str
    students: dict[str, Personal]  # by the student's key

    @property
    def listed(self) -> list[Student]:
        return [personal.student for personal in self.students.values()]

    def deal(self, students: Sequence[Student]) -> None:
        """Add those who are new. Whoever has numbers keeps them, even if their name is mended."""
        dealt = personal_problems(students, self.kinds, self.seed, dealing_order(self.listed))
        for student, problems in dealt.items():
            had = self.students.get(student.key, Personal(student, problems))
            self.students[student.key] = had._replace(student=student) if student.name else had


def write_record(course: Path, record: Record) -> None:
    """With the numbers themselves: a later version may draw others from the same seed."""

    def stored(problem: Problem) -> dict[str, Any]:
        numbers = {name: np.asarray(value).tolist() for name, value in vars(problem.sheet).items()}
        return {"kind": problem.kind, "seed": problem.seed, "numbers": numbers}

    students = [
        student._asdict() | {"problems": list(map(stored, problems))}
        for student, problems in record.students.values()
    ]
    fields = {"format": FORMAT} | record._asdict() | {"students": students}
    save_bytes(course / RECORD, json.dumps(fields, ensure_ascii=False).encode(), overwrite=True)


def read_record(course: Path) -> Record | None:
    """None if the course has no personal problems."""

    def restored(kind: str, seed: int, numbers: Mapping[str, Any]) -> Problem:
        problem = Problem(kind, seed)
        problem.sheet = Sheet(**{name: np.array(value)[()] for name, value in numbers.items()})
        return problem

    if not (path := course / RECORD).exists():
        return None
    try:
        fields = json.loads(path.read_bytes())
        if fields["format"] != FORMAT:
            raise ValueError
        everyone = [
            Personal(Student(each["id"], each["name"]), [restored(**p) for p in each["problems"]])
            for each in fields["students"]
        ]
        students = {personal.student.key: personal for personal in everyone}
        return Record(fields["seed"], fields["kinds"], fields["language"], students)
    except (ValueError, KeyError, TypeError):
        raise ValueError(str(DAMAGED).format(path)) from None
