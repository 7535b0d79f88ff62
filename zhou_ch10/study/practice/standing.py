"""What the learner's results add up to: what is known, what to redo, and what comes next."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from zhou_ch10.study import places, sources
from zhou_ch10.study.practice.kinds import KINDS
from zhou_ch10.study.progress import Attempt
from zhou_ch10.study.questions.source import questions


class Item(NamedTuple):
    lesson: str
    sort: str  # "exercise", "problem" or "question"
    name: str

    @property
    def key(self) -> str:
        """Its name in the progress file."""
        return f"{self.sort}:{self.name}"


def items_of(lesson: str) -> list[Item]:
    names = {
        "exercise": list(places.exercises(lesson)),
        "problem": [name for name, kind in KINDS.items() if kind.lesson == lesson],
        "question": [each.id for each in questions(lesson)],
    }
    return [Item(lesson, sort, name) for sort in names for name in names[sort]]


def all_items() -> list[Item]:
    return [item for lesson in sources.lessons() for item in items_of(lesson)]


def deciding(attempts: Sequence[Attempt]) -> dict[str, Attempt]:
    """Each item's latest attempt. But an exercise stays solved, whatever is tried in it later."""
    solved = {a.item: a for a in attempts if a.right and a.item.startswith("exercise:")}
    return {attempt.item: attempt for attempt in attempts} | solved


def seeds_used(kind: str, attempts: Sequence[Attempt]) -> list[int]:
    return [a.details.get("seed", 0) for a in attempts if a.item == f"problem:{kind}"]


def next_seed(item: Item, attempts: Sequence[Attempt], after: int = 0) -> int:
    """The first not yet marked: so a problem begun on paper today is still there tomorrow.

    A question's seed shuffles its options, which move with each attempt.
    """
    if item.sort == "question":
        return max(after + 1, sum(attempt.item == item.key for attempt in attempts) + 1)
    used = seeds_used(item.name, attempts)
    return next(seed for seed in count(after + 1) if seed not in used)


def in_order(items: Sequence[Item], attempts: Sequence[Attempt]) -> list[Item]:
    """Missed items, then new ones, then those got right; within each, the longest waiting first.

    New ones take turns between the lessons, and between problems and questions, so that even a
    short session shows where the gaps are.
    """
    last = deciding(attempts)

    def rank(item: Item) -> tuple[int, float]:
        if attempt := last.get(item.key):
            return 2 * attempt.right, attempt.time.timestamp()
        alike = [other for other in items if other[:2] == item[:2]]
        return 1, alike.index(item) / len(alike)

    return sorted(items, key=rank)
