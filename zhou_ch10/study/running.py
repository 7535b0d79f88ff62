"""Running a learner's function: on what, where it stopped, and who did the work."""

import copy
import sys
import traceback
from collections.abc import Callable
from types import FrameType
from typing import Any

import numpy as np

from zhou_ch10.language import tr
from zhou_ch10.study.verdict import Verdict, written

Arguments = dict[str, Any]


def call(function: Callable[..., Any], arguments: Arguments) -> Any:
    """By position and on copies: the learner may rename the parameters, or change them."""
    with np.errstate(all="ignore"):
        return function(*copy.deepcopy(list(arguments.values())))


def borrowed(function: Callable[..., Any], arguments: Arguments) -> list[str]:
    """The classes and functions of scikit-learn and zhou_ch10 that a call goes through."""
    names = []

    def note(frame: FrameType, event: str, _: Any) -> None:
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if event == "call" and package in ("sklearn", "zhou_ch10"):
            names.append(frame.f_code.co_qualname.partition(".")[0])

    before = sys.getprofile()
    sys.setprofile(note)
    try:
        call(function, arguments)
    finally:
        sys.setprofile(before)
    return names


def listed(values: dict[str, Any]) -> str:
    lines = []
    for name, value in values.items():
        text = written(value)
        lines.append(f"{name} =\n{text}" if "\n" in text else f"{name} = {text}")
    return "\n\n".join(lines)


def their_error(error: Exception, answer: Any, arguments: Arguments) -> Verdict:
    """Point at the last line of the learner's own that ran, not at a line inside NumPy."""
    their_globals = getattr(answer, "__globals__", None)
    steps = [s for s in traceback.walk_tb(error.__traceback__) if s[0].f_globals is their_globals]
    problem = f"{type(error).__name__}: {error}"
    if not steps:  # it never started, as when it takes the wrong number of arguments
        message = tr(
            f"Your function could not be called. {problem}", f"无法调用你的函数。{problem}"
        )
        return Verdict("wrong", message, listed(arguments))
    place = traceback.StackSummary.extract(iter(steps))[-1]
    message = tr(
        f"Your code stopped at line {place.lineno}, in {place.name}. {problem}",
        f"你的代码在第 {place.lineno} 行（{place.name} 中）出错了。{problem}",
    )
    return Verdict("wrong", message, f"→ {place.line}\n\n{listed(arguments)}")
