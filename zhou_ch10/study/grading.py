"""Judging a learner's answer as a tutor would: not just wrong, but why."""

import copy
import inspect
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from zhou_ch10.language import Text, tr
from zhou_ch10.study import progress
from zhou_ch10.study.compare import by_hand, close
from zhou_ch10.study.verdict import Verdict, written

Same = Callable[[Any, Any], bool]
SIZES = (0, 1, 2, 3)  # of a function's trial inputs, from readable by eye to a few dozen samples


class Mistake(NamedTuple):
    answer: Any  # the wrong value or function that the mistake leads to
    diagnosis: Text


@dataclass(frozen=True)
class Value:
    """An answer worked out by hand, or a prediction."""

    expected: Callable[[], Any]
    why: Text  # said when the answer is right
    mistakes: Sequence[Mistake] = ()
    same: Same = by_hand
    options: Sequence[str] = ()  # of a multiple-choice question

    def judge(self, answer: Any) -> Verdict:
        expected = self.expected()
        if self.options:
            answer = str(answer).strip().lower()
            if answer not in self.options:
                listed = ", ".join(map(repr, self.options))
                return Verdict(
                    "wrong", tr(f"Answer with one of {listed}.", f"请从 {listed} 中选一个。")
                )
        same = close if self.options else self.same
        if _agree(same, answer, expected):
            return _right(self.why)
        for mistake in self.mistakes:
            if _agree(same, answer, mistake.answer):
                return Verdict("wrong", str(mistake.diagnosis))
        asked = tr("Show the expected answer", "查看正确答案"), written(expected)
        return Verdict("wrong", _not_yet(answer, expected), written(answer), asked)


@dataclass(frozen=True)
class Function:
    """A function to write, or to mend. It is tried beside `reference` on seeded inputs."""

    reference: Callable[..., Any]
    inputs: Callable[[np.random.Generator, int], dict[str, Any]]  # arguments by name, for a size
    why: Text
    mistakes: Sequence[Mistake] = ()
    same: Same = close
    planted: Mistake | None = None  # the bug to find: its diagnosis stays folded

    def trials(self) -> list[dict[str, Any]]:
        return [
            self.inputs(np.random.default_rng([size, i]), size) for size in SIZES for i in (0, 1)
        ]

    def judge(self, answer: Any) -> Verdict:
        if not callable(answer):
            return Verdict(
                "wrong",
                tr(
                    "Pass the function itself, with no brackets.",
                    "请传入函数本身，不要加括号调用。",
                ),
            )
        trials, outputs = self.trials(), []
        for arguments in trials:
            try:
                outputs.append(_call(answer, arguments))
            except Exception as error:
                return _their_error(error, answer, arguments)
        if all(output is None for output in outputs):
            return _nothing_returned()
        if all(_is_blank(output) for output in outputs):
            return _blank()
        for arguments, output in zip(trials, outputs, strict=True):
            expected = _call(self.reference, arguments)
            if not _agree(self.same, output, expected):
                return self._explain(trials, outputs, arguments, output, expected)
        return _right(self.why)

    def _explain(
        self, trials: list[Any], outputs: list[Any], arguments: Any, actual: Any, expected: Any
    ) -> Verdict:
        def made(mistake: Mistake) -> bool:
            pairs = zip(trials, outputs, strict=True)
            return all(_agree(self.same, out, _call(mistake.answer, t)) for t, out in pairs)

        results = {tr("expected", "应得"): expected, tr("yours", "你的结果"): actual}
        example = _listed(arguments | results)
        if self.planted and made(self.planted):
            message = tr(
                "The bug is still there. It shows on this input:",
                "错误还在，用这组输入就能看出来：",
            )
            asked = tr("Name the mistake for me", "告诉我错在哪里"), str(self.planted.diagnosis)
            return Verdict("wrong", message, example, asked, untouched=True)
        for mistake in self.mistakes:
            if made(mistake):
                return Verdict("wrong", str(mistake.diagnosis))
        return Verdict("wrong", _not_yet(actual, expected), example)


@dataclass(frozen=True)
class Goal:
    """Any answer that does the job, such as data on which a method breaks."""

    shortfall: Callable[[Any], str | None]  # why an answer does not do it, or None if it does
    why: Text

    def judge(self, answer: Any) -> Verdict:
        try:
            shortfall = self.shortfall(copy.deepcopy(answer))
        except (TypeError, ValueError, IndexError) as error:
            message = tr(
                "That answer does not have the form asked for.", "答案的形式与题目要求不符。"
            )
            return Verdict("wrong", message, str(error))
        return Verdict("wrong", shortfall) if shortfall else _right(self.why)


Exercise = Value | Function | Goal


def find_exercise(name: str) -> Exercise:
    """The exercise "mds.triangle" is `triangle` in `exercises/mds.py`."""
    lesson, _, attribute = name.partition(".")
    try:
        return getattr(import_module(f"zhou_ch10.study.exercises.{lesson}"), attribute)
    except (ModuleNotFoundError, AttributeError):
        raise ValueError(
            tr(f"There is no exercise {name!r}.", f"没有名为 {name!r} 的练习。")
        ) from None


def grade(name: str, answer: Any) -> Verdict:
    """Check an answer. A wrong one never raises, so Run All goes on."""
    verdict = judge(name, answer)
    if verdict.outcome != "blank" and not verdict.untouched:
        progress.record(f"exercise:{name}", bool(verdict), _as_typed(answer))
    return verdict


def judge(name: str, answer: Any) -> Verdict:
    """As `grade`, but the learner's progress is left alone."""
    exercise = find_exercise(name)
    if answer is None:  # as from calling a function that lacks its `return`
        return _nothing_returned()
    return _blank() if _is_blank(answer) else exercise.judge(answer)


def _as_typed(answer: Any) -> str:
    try:
        return inspect.getsource(answer)
    except (TypeError, OSError):  # a value, or a function with no source
        return written(answer)


def _is_blank(answer: Any) -> bool:
    if isinstance(answer, tuple | list):
        return any(map(_is_blank, answer))
    return answer is ...


def _call(function: Callable[..., Any], arguments: dict[str, Any]) -> Any:
    """By position and on copies: the learner may rename the parameters, or change them."""
    with np.errstate(all="ignore"):
        return function(*copy.deepcopy(list(arguments.values())))


def _agree(same: Same, actual: Any, expected: Any) -> bool:
    try:
        with np.errstate(all="ignore"):
            return bool(same(actual, expected))
    except (TypeError, ValueError, IndexError):  # not even the right kind of thing
        return False


def _listed(values: dict[str, Any]) -> str:
    lines = []
    for name, value in values.items():
        text = written(value)
        lines.append(f"{name} =\n{text}" if "\n" in text else f"{name} = {text}")
    return "\n\n".join(lines)


def _right(why: Text) -> Verdict:
    return Verdict("right", tr("Right. ", "正确。") + str(why))


def _blank() -> Verdict:
    return Verdict(
        "blank",
        tr(
            "Not answered yet: replace the ... with your answer, and run it.",
            "尚未作答：把 ... 换成你的答案，再运行。",
        ),
    )


def _nothing_returned() -> Verdict:
    return Verdict(
        "wrong",
        tr(
            "The result is None. A function must end with return and its result; "
            "print only shows a value.",
            "结果是 None。函数最后要用 return 返回结果；print 只是把值显示出来。",
        ),
    )


def _not_yet(actual: Any, expected: Any) -> str:
    if isinstance(actual, np.ndarray) and isinstance(expected, np.ndarray):
        got, wanted = actual.shape, expected.shape
        if got != wanted:
            return tr(
                f"The shape is {got}, and should be {wanted}.", f"形状是 {got}，应为 {wanted}。"
            )
    return tr("Not right yet.", "还不对。")


def _their_error(error: Exception, answer: Any, arguments: dict[str, Any]) -> Verdict:
    """Point at the last line of the learner's own that ran, not at a line inside NumPy."""
    their_globals = getattr(answer, "__globals__", None)
    steps = [s for s in traceback.walk_tb(error.__traceback__) if s[0].f_globals is their_globals]
    problem = f"{type(error).__name__}: {error}"
    if not steps:  # it never started, as when it takes the wrong number of arguments
        message = tr(
            f"Your function could not be called. {problem}", f"无法调用你的函数。{problem}"
        )
        return Verdict("wrong", message, _listed(arguments))
    place = traceback.StackSummary.extract(iter(steps))[-1]
    message = tr(
        f"Your code stopped at line {place.lineno}, in {place.name}. {problem}",
        f"你的代码在第 {place.lineno} 行（{place.name} 中）出错了。{problem}",
    )
    return Verdict("wrong", message, f"→ {place.line}\n\n{_listed(arguments)}")
