"""Problems with numbers of each student's own."""

import secrets
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from zhou_ch10.language import refusal, tr
from zhou_ch10.study.practice.problem import Problem
from zhou_ch10_app.class_list import Student

TRIES = 200
# A seed gives the same papers in every release, so that a lost key can be made again. Release 0.3
# chose seeds below this, and those still deal each kind as it was first drawn.
NEW_SEEDS = 10**15


def new_seed() -> int:
    """A fixed default would be public with the code, and a short one could be searched for."""
    return NEW_SEEDS + secrets.randbelow(8 * NEW_SEEDS)


def roll_call(students: Sequence[Student]) -> str:
    first, last = (" ".join(students[n]).strip() for n in (0, -1))
    return tr(
        f"Students: {len(students)}, from {first} to {last}. Check this against your list.",
        f"学生共 {len(students)} 名，从 {first} 到 {last}，请与名单核对。",
    )


def require_same_options(folder: Path, options: Mapping[str, tuple[object, object]]) -> None:
    """Each option has the value asked for now, if any, and the one that `folder` was made with."""
    for option, (asked, used) in options.items():
        if asked not in (None, used):
            raise refusal(
                f"The problems in {folder} were made with {option} {used}, and may have been "
                "handed out. Nothing was changed: give the same again, or choose a new folder.",
                f"{folder} 中的题目是用 {option} {used} 生成的，可能已经发给学生。"
                "没有改动任何文件：请沿用该设置，或换一个新目录。",
            )


def personal_problems(
    students: Sequence[Student], kinds: Sequence[str], seed: int, earlier: Sequence[str] = ()
) -> dict[Student, list[Problem]]:
    """A problem of each kind for each student, from the seed and the student's `identity`.

    Where two would get the same numbers throughout, which takes a very short paper, the later
    in `dealing_order` draws again. `earlier` is that order from an earlier run: with it, even
    then a newcomer changes nobody's numbers.
    """
    dealt: dict[str, list[Problem]] = {}
    taken: set[tuple[str, ...]] = set()
    for identity in dealing_order(students, earlier):
        for attempt in range(TRIES):
            own = int(sha256(f"{seed} {attempt} {identity}".encode()).hexdigest(), 16)
            # A kind that is set twice gets other numbers the second time.
            problems = [
                Problem(kind, own + kinds[:n].count(kind), as_first_drawn=seed < NEW_SEEDS)
                for n, kind in enumerate(kinds)
            ]
            paper = tuple(problem.statement for problem in problems)
            if paper not in taken and len(set(paper)) == len(paper):
                break
        else:
            raise refusal(
                f"{', '.join(kinds)} cannot give {len(students)} students a different paper "
                "each. Add a problem of another kind.",
                f"只用 {'、'.join(kinds)} 无法给 {len(students)} 名学生各出一份不同的试卷。"
                "请再加一种题型。",
            )
        taken.add(paper)
        dealt[identity] = problems
    return {student: dealt[student.identity] for student in students}


def dealing_order(students: Sequence[Student], earlier: Sequence[str] = ()) -> list[str]:
    """Those dealt to before, even if they have left, and then the rest, whatever their order."""
    return list(dict.fromkeys([*earlier, *sorted(student.identity for student in students)]))
