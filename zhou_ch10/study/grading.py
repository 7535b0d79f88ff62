"""Finding an exercise by its name, and judging a learner's answer to it."""

import inspect
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

from zhou_ch10.language import tr
from zhou_ch10.study import progress
from zhou_ch10.study.exercises.kinds import Exercise, Function, blank, is_blank, nothing_returned
from zhou_ch10.study.verdict import Verdict, written


def find_exercise(name: str) -> Exercise:
    """The exercise "mds.triangle" is `triangle` in `notebooks/src/mds/exercises.py`."""
    lesson, _, attribute = name.partition(".")
    try:
        return getattr(import_module(f"zhou_ch10.explorers.{lesson}.exercises"), attribute)
    except (ModuleNotFoundError, AttributeError):
        raise ValueError(
            tr(f"There is no exercise {name!r}.", f"没有名为 {name!r} 的练习。")
        ) from None


def grade(name: str, answer: Any) -> Verdict:
    """Check an answer. A wrong one never raises, so Run All goes on."""
    verdict = judge(name, answer, revealing=True)
    if verdict.outcome != "blank" and not verdict.untouched:
        progress.record(f"exercise:{name}", bool(verdict), _as_typed(answer))
        exercise = find_exercise(name)
        if isinstance(exercise, Function) and exercise.picture and callable(answer):
            picture = partial(exercise.picture.html, answer, exercise.reference)
            return replace(verdict, picture=picture)
    return verdict


def judge(name: str, answer: Any, *, revealing: bool = False) -> Verdict:
    """As `grade`, but the learner's progress is left alone.

    Only a `revealing` verdict says how a number stands to the expected one, as in "twice",
    or which edit would make a function right.
    """
    exercise = find_exercise(name)
    if answer is None:  # as from calling a function that lacks its `return`
        return nothing_returned()
    if is_blank(answer):
        return blank()
    return exercise.judge(answer, revealing=revealing)


def _as_typed(answer: Any) -> str:
    try:
        return inspect.getsource(answer)
    except (TypeError, OSError):  # a value, or a function with no source
        return written(answer)
