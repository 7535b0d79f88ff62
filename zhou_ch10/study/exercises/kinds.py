"""The three kinds of exercise. Each judges as a tutor would: not just wrong, but why.

Give one a `working`: its calculation, with a `step` wherever one can go wrong, as in
`k = step(3, (4, ALL_VOTE))`. The checker makes each slip, then each pair, until it gets the
learner's answer. A wrong answer that fits no step goes in `mistakes`, paired in the same way. Do
not list a lost sign, a factor, a transpose, a square or a count that is off by one: slips.py tries
those everywhere. Homework shows the same diagnoses, so none may state the answer.
"""

import copy
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, product
from typing import Any, NamedTuple

import numpy as np

from zhou_ch10.language import Text, tr
from zhou_ch10.study import slips
from zhou_ch10.study.compare import Same, agree, as_numbers, by_hand, close, shaped_like
from zhou_ch10.study.exercises.side_by_side import SideBySide
from zhou_ch10.study.repair import one_edit_away
from zhou_ch10.study.running import Arguments, borrowed, call, listed, their_error
from zhou_ch10.study.slips import Mistake, Step, Way, general_slips, told, wrong_ways
from zhou_ch10.study.symptoms import symptom, wrong_form
from zhou_ch10.study.verdict import Verdict, written

SIZES = (0, 1, 2, 3)  # of a function's trial inputs, from readable by eye to a few dozen samples
SEEDS = range(2)  # of the trials at each size
SPARE_SEEDS = range(2, 12)  # tried only to find a smaller input on which a wrong answer fails
NOT_YET = Text("Not right yet. ", "还不对。")
CALLED = Text("Pass the function itself, with no brackets.", "请传入函数本身，不要加括号调用。")
OTHER_FORM = Text("That answer does not have the form asked for.", "答案的形式与题目要求不符。")


@dataclass(frozen=True)
class Value:
    """An answer worked out by hand, or a prediction. A word is a choice among the `mistakes`."""

    expected: Callable[[], Any]
    why: Text  # said when the answer is right
    mistakes: Sequence[Mistake] = ()
    same: Same = by_hand
    working: Callable[[Step], Any] | None = None  # the calculation, with the slips of each step

    def judge(self, answer: Any, *, revealing: bool = False) -> Verdict:
        expected = self.expected()
        if isinstance(expected, str):
            return self._judge_choice(str(answer).strip().strip("'\"“”‘’").lower(), expected)
        if agree(self.same, answer, expected):
            return _right(self.why)
        for wrong, diagnoses in self._wrong_answers(answer, expected, revealing):
            if agree(self.same, answer, wrong):
                return Verdict("wrong", told(diagnoses))
        actual = shaped_like(answer, expected)
        message = wrong_form(actual, expected) or self._part_by_part(actual, expected, revealing)
        asked = tr("Show the expected answer", "查看正确答案"), written(expected)
        return Verdict("wrong", message, written(answer), asked)

    def _judge_choice(self, answer: str, expected: str) -> Verdict:
        if answer == expected:
            return _right(self.why)
        wrong = dict(self.mistakes)
        options = ", ".join(map(repr, sorted([expected, *wrong])))  # so that no place gives it away
        no_option = Text(f"Answer with one of {options}.", f"请从 {options} 中选一个。")
        return Verdict("wrong", str(wrong.get(answer, no_option)))

    def _wrong_answers(
        self, answer: Any, expected: Any, revealing: bool
    ) -> Iterator[tuple[Any, Sequence[Text]]]:
        """The likeliest first. A general slip is not paired: most numbers would fit some pair."""
        yield from ((wrong, [diagnosis]) for wrong, diagnosis in self.mistakes)
        yield from _slipped(self.working, 1)
        if revealing and isinstance(shaped_like(answer, expected), np.ndarray):
            for change, diagnosis in general_slips(answer, expected):
                wrong = call(change, {"expected": as_numbers(expected)})
                if agree(partial(close, tolerance=0.01), answer, wrong):  # `same` may be laxer
                    yield wrong, [diagnosis]
        yield from _slipped(self.working, 2)

    def _part_by_part(self, actual: Any, expected: Any, revealing: bool) -> str:
        """Of two numbers, which one is right, and any general slip in the other."""
        if revealing and actual.shape == (2,):
            for good, bad in (0, 1), (1, 0):
                if agree(self.same, actual[good], expected[good]):
                    credit = tr(
                        f"The {('first', 'second')[good]} number is right. Look at the other. ",
                        f"第{'一二'[good]}个数对了，再看看另一个。",
                    )
                    for change, diagnosis in general_slips(actual[bad], expected[bad]):
                        wrong = call(change, {"expected": as_numbers(expected[bad])})
                        if agree(self.same, actual[bad], wrong):
                            return f"{credit}{diagnosis}"
                    return f"{NOT_YET}{credit}".strip()
        return str(NOT_YET).strip()


@cache
def _slipped(working: Callable[[Step], Any] | None, count: int) -> list[tuple[Any, Sequence[Text]]]:
    return [(call(way, {}), diagnoses) for way, diagnoses in wrong_ways(working, count)]


class Run(NamedTuple):
    arguments: Arguments
    output: Any  # the learner's


@dataclass(frozen=True, eq=False)
class Function:
    """A function to write, or to mend. It is tried beside `reference` on seeded inputs."""

    reference: Callable[..., Any]
    inputs: Callable[[np.random.Generator, int], Arguments]  # arguments by name, for a size
    why: Text
    mistakes: Sequence[Mistake] = ()
    same: Same = close
    planted: Mistake | None = None  # the bug to find: its diagnosis stays folded
    working: Callable[..., Any] | None = None  # as `reference`, with a `Step` for first argument
    traps: Sequence[Arguments] = ()  # inputs that catch wrong code which seeded ones let through
    also_right: Sequence[Callable[..., Any]] = ()  # under another convention
    ready_made: Sequence[str] = ()  # what in scikit-learn or zhou_ch10 would do the whole job
    picture: SideBySide | None = None  # shown under the verdict, right or wrong

    @cache  # noqa: B019, since an exercise lasts as long as its module
    def trials(self, seeds: range = SEEDS) -> list[Arguments]:
        """The smallest first."""
        seeded = [
            self.inputs(np.random.default_rng(seed), seed[0]) for seed in product(SIZES, seeds)
        ]
        return sorted([*seeded, *self.traps], key=_size)

    def judge(self, answer: Any, *, revealing: bool = False) -> Verdict:
        if not callable(answer):
            return Verdict("wrong", str(CALLED))
        runs = []
        for arguments in self.trials():
            try:
                runs.append(Run(arguments, call(answer, arguments)))
            except Exception as error:
                return self._repair_or(their_error(error, answer, arguments), answer, revealing)
        if all(run.output is None for run in runs):
            return self._repair_or(nothing_returned(), answer, revealing)
        if all(is_blank(run.output) for run in runs):
            return blank()
        for reference in self.reference, *self.also_right:
            if all(agree(self.same, output, call(reference, given)) for given, output in runs):
                used = borrowed(answer, runs[0].arguments) if self.ready_made else []
                whole = [name for name in used if name in self.ready_made]
                return _nudge(whole[0]) if whole else _right(self.why)
        return self._explain(answer, runs, revealing)

    def _repair_or(self, otherwise: Verdict, answer: Any, revealing: bool) -> Verdict:
        repair = self._repair(answer) if revealing else None
        return otherwise if repair is None else repair

    def _repair(self, answer: Any) -> Verdict | None:
        wanted = [Run(given, call(self.reference, given)) for given in self.trials()]
        return one_edit_away(
            answer, lambda f: all(agree(self.same, call(f, given), it) for given, it in wanted)
        )

    def _explain(self, answer: Any, runs: list[Run], revealing: bool) -> Verdict:
        bug, named = self.planted or (None, None)
        still_there = bug is not None and self._gives(bug, runs)
        if not still_there:
            diagnoses = self._diagnoses(runs)
            # One slip seen in the code is likelier than two that happen to give the same numbers.
            if revealing and len(diagnoses) != 1 and (repair := self._repair(answer)) is not None:
                return repair
            if diagnoses:
                return Verdict("wrong", told(diagnoses))
        arguments, output = self._smallest_failure(answer, runs)
        expected = call(self.reference, arguments)
        results = {tr("expected", "应得"): expected, tr("yours", "你的结果"): output}
        example = listed(arguments | results)
        if still_there:
            message = tr(
                "The bug is still there. It shows on this input:",
                "错误还在，用这组输入就能看出来：",
            )
            asked = tr("Name the mistake for me", "告诉我错在哪里"), str(named)
            return Verdict("wrong", message, example, asked, untouched=True)
        actual = shaped_like(output, expected)
        if form := wrong_form(actual, expected):
            return Verdict("wrong", form, example)
        on_every_trial = [call(self.reference, run.arguments) for run in runs]
        message = f"{NOT_YET}{symptom(actual, expected, on_every_trial)}"
        return Verdict("wrong", message.strip(), example)

    def _diagnoses(self, runs: list[Run]) -> Sequence[Text]:
        """The fewest slips that give the learner's output on every trial."""
        first, output = runs[0]
        outputs = [shaped_like(run.output, run.output) for run in runs]
        if not all(isinstance(numbers, np.ndarray) for numbers in outputs):
            return ()
        if not any(numbers.any() for numbers in outputs):
            return ()  # many slips can end in zeros, but so can doing nothing

        def with_a_general_slip(ways: Sequence[Way]) -> Iterator[Way]:
            for way, diagnoses in ways:
                for change, diagnosis in general_slips(output, call(way, first)):
                    yield Way(
                        lambda *given, way=way, change=change: change(as_numbers(way(*given))),
                        [*diagnoses, diagnosis],
                    )

        single = [Way(wrong, [diagnosis]) for wrong, diagnosis in self.mistakes]
        single += wrong_ways(self.working, 1, *first.values())
        ways = chain(
            single,
            with_a_general_slip([Way(self.reference, [])]),
            slips.misread_arguments(self.reference, first),
            wrong_ways(self.working, 2, *first.values()),
            with_a_general_slip(single),
        )
        found = (why for way, why in ways if self._gives(way, runs, turned=slips.TRANSPOSED in why))
        return next(found, ())

    def _gives(self, wrong: Callable[..., Any], runs: list[Run], *, turned: bool = False) -> bool:
        """A `turned` result is turned back first, since `same` may let each column flip."""

        def steady(output: Any) -> Any:
            # The root of a zero eigenvalue is nan or nearly 0, as rounding decides. Call both 0.
            numbers = as_numbers(output).T if turned else as_numbers(output)
            return np.where(np.abs(numbers) > 1e-5, numbers, 0)

        try:
            return all(
                agree(self.same, steady(output), steady(call(wrong, given)))
                for given, output in runs
            )
        except Exception:  # slips that cannot be made on this input, such as negative lengths
            return False

    def _smallest_failure(self, answer: Any, runs: list[Run]) -> Run:
        def fails(run: Run) -> bool:
            references = self.reference, *self.also_right
            return not any(agree(self.same, run.output, call(f, run.arguments)) for f in references)

        known = next(filter(fails, runs), runs[-1])
        for arguments in self.trials(SPARE_SEEDS):
            if _size(arguments) < _size(known.arguments):
                with suppress(Exception):  # the failure already found will do
                    if fails(run := Run(arguments, call(answer, arguments))):
                        return run
        return known


@dataclass(frozen=True)
class Goal:
    """Any answer that does the job, such as data on which a method breaks."""

    shortfall: Callable[[Any], str | None]  # why an answer does not do it, or None if it does
    why: Text

    def judge(self, answer: Any, *, revealing: bool = False) -> Verdict:
        try:
            shortfall = self.shortfall(_squeezed(copy.deepcopy(answer)))
        except (TypeError, ValueError, IndexError, OverflowError) as error:
            return Verdict("wrong", str(OTHER_FORM), str(error))
        return Verdict("wrong", shortfall) if shortfall else _right(self.why)


Exercise = Value | Function | Goal


def _size(arguments: Arguments) -> int:
    return sum(np.size(value) for value in arguments.values())


def _squeezed(answer: Any) -> Any:
    with suppress(TypeError, ValueError):  # parts of different shapes: a matrix and a vector
        return as_numbers(answer).squeeze()
    return answer


def _nudge(name: str) -> Verdict:
    message = tr(
        f"The result is right, but {name} did the work. Now write it yourself, in NumPy.",
        f"结果是对的，但这是 {name} 替你算的。请用 NumPy 自己把每一步写出来。",
    )
    return Verdict("blank", message)


def is_blank(answer: Any) -> bool:
    if isinstance(answer, tuple | list):
        return any(map(is_blank, answer))
    return answer is ...


def _right(why: Text) -> Verdict:
    return Verdict("right", tr("Right. ", "正确。") + str(why))


def blank() -> Verdict:
    message = tr(
        "Not answered yet: replace the ... with your answer, and run it.",
        "尚未作答：把 ... 换成你的答案，再运行。",
    )
    return Verdict("blank", message)


def nothing_returned() -> Verdict:
    message = tr(
        "The result is None. A function must end with return and its result; "
        "print only shows a value.",
        "结果是 None。函数最后要用 return 返回结果；print 只是把值显示出来。",
    )
    return Verdict("wrong", message)
