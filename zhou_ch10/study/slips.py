"""Naming the slip behind a wrong answer, by making slips until one gives that answer."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations, product
from typing import Any, NamedTuple

import numpy as np

from zhou_ch10.language import Text, tr
from zhou_ch10.study.compare import as_numbers

Slip = tuple[Text, int]  # its diagnosis, and its place among the wrong turns of its step


class Mistake(NamedTuple):
    answer: Any  # the wrong value or function that the mistake leads to
    diagnosis: Text


@dataclass
class Step:
    """A point of a working at which one can go wrong: `step(D**2, (D, NOT_SQUARED))`.

    It gives the right value, unless one of the wrong ones is among the slips to make.
    """

    to_make: Collection[Slip] = ()
    offered: list[list[Slip]] = field(default_factory=list)

    def __call__(self, right: Any, *wrong: tuple[Any, Text]) -> Any:
        slips = {(diagnosis, place): value for place, (value, diagnosis) in enumerate(wrong)}
        self.offered.append(list(slips))
        return next((slips[slip] for slip in self.to_make if slip in slips), right)


class Way(NamedTuple):
    """One wrong way to the answer."""

    function: Callable[..., Any]
    diagnoses: Sequence[Text]


def wrong_ways(working: Callable[..., Any] | None, count: int, *arguments: Any) -> Iterator[Way]:
    """`working(step, *arguments)` with `count` slips made, each at a different step."""
    if working is None:
        return
    survey = Step()
    with np.errstate(all="ignore"):
        working(survey, *arguments)
    for slips in chain.from_iterable(product(*at) for at in combinations(survey.offered, count)):
        yield Way(
            lambda *given, slips=slips: working(Step(slips), *given),
            [diagnosis for diagnosis, _ in slips],
        )


def told(diagnoses: Sequence[Text]) -> str:
    if len(diagnoses) == 1:
        return str(diagnoses[0])
    first, second = diagnoses
    return tr(
        f"Two slips together would give this answer. Did you make them? ① {first} ② {second}",
        f"下面两处错误加在一起，正好得到你的答案，看看是不是这样。① {first}② {second}",
    )


TRANSPOSED = Text(
    "The result is transposed: its rows should be its columns.", "结果转置了：行和列弄反了。"
)
NEGATED = Text("The sign is reversed. Look for a lost minus.", "符号反了，找找哪里丢了负号。")
SQUARED = Text(
    "That is the square of what is asked. Is a square root missing?",
    "这是所求结果的平方。是不是漏了开平方？",
)
ROOTED = Text(
    "That is the square root of what is asked. Is a square missing?",
    "这是所求结果的平方根。是不是漏了平方，或者多开了一次方？",
)
INVERTED = Text(
    "That is 1 over what is asked. A fraction is upside down.",
    "这是所求结果的倒数，分子分母颠倒了。",
)
COMPLEMENT = Text(
    "That is 1 minus what is asked: the opposite share.",
    "这是 1 减去所求结果，算成了相反的那部分。",
)
OUT_OF_ORDER = Text("Right numbers, wrong order.", "数对了，顺序反了。")
FROM_ONE = Text(
    "Every number is 1 too large. Python counts from 0.", "每个数都大了 1。Python 从 0 开始编号。"
)
SIGNS_DROPPED = Text(
    "Every sign was dropped. The entries' signs, relative to each other, matter.",
    "所有的负号都被去掉了。各分量之间的相对符号是有意义的。",
)
PER_CENT = Text("Give numbers between 0 and 1: 25% is 0.25.", "请用小数作答，比如 25% 写成 0.25。")


def general_slips(actual: Any, expected: Any) -> Iterator[Mistake]:
    """Changes to a result that could be the slip in any exercise, to try on `expected`."""
    actual, expected = as_numbers(actual), as_numbers(expected)
    if expected.ndim == 2:
        yield Mistake(np.transpose, TRANSPOSED)
    if expected.ndim == 1:
        yield Mistake(np.flip, OUT_OF_ORDER)
    if np.all((expected > 0) & (expected < 1)):
        yield Mistake(lambda x: 1 - x, COMPLEMENT)
        yield Mistake(lambda x: 100 * x, PER_CENT)
    yield Mistake(np.negative, NEGATED)
    yield Mistake(np.abs, SIGNS_DROPPED)
    yield Mistake(np.square, SQUARED)
    yield Mistake(np.sqrt, ROOTED)
    yield Mistake(np.reciprocal, INVERTED)
    if expected.size > 2:
        yield Mistake(lambda x: x + 1, FROM_ONE)
    # Any one number is some multiple of any other, so there only a 2 means anything.
    sizes = [np.linalg.norm(x[np.isfinite(x)]) for x in (actual, expected)]
    measured = [float(sizes[0] / sizes[1])] if expected.size > 1 and all(sizes) else []
    for size, sign in product([2, 0.5, *measured], [1, -1]):
        yield _times(sign * size)


def _times(factor: float) -> Mistake:
    return Mistake(
        lambda x: factor * x,
        Text(
            f"That is {factor:.4g} times what is asked. A constant factor is missing, or extra.",
            f"这是所求结果的 {factor:.4g} 倍。漏了一个常数系数，或者多乘了一个。",
        ),
    )


def misread_arguments(reference: Callable[..., Any], arguments: dict[str, Any]) -> Iterator[Way]:
    """Slips that any function allows: in what it takes from its arguments, or from their sizes."""
    names = list(arguments)

    def with_changed(name: str, change: Callable[[dict[str, Any]], Any], why: Text) -> Way:
        def wrong(*values: Any) -> Any:
            given = dict(zip(names, values, strict=True))
            return reference(*(given | {name: change(given)}).values())

        return Way(wrong, [why])

    def slips_with_count(name: str) -> Iterator[Way]:
        ignored = Text(
            f"{name} is not used: your count does not follow it.",
            f"没有用到 {name}：你取的个数不随它变化。",
        )
        yield with_changed(name, lambda _: 2, ignored)
        yield with_changed(name, lambda given: min(given[names[0]].shape), ignored)
        yield with_changed(
            name,
            lambda given: given[name] - 1,
            Text(
                f"That is the result for {name} − 1. A slice stops before its end.",
                f"这是 {name} − 1 时的结果。切片不含终点。",
            ),
        )
        yield with_changed(
            name,
            lambda given: given[name] + 1,
            Text(f"That is the result for {name} + 1.", f"这是 {name} + 1 时的结果。"),
        )

    def slips_with_array(name: str) -> Iterator[Way]:
        yield Way(
            lambda *given: given[names.index(name)],
            [Text(f"{name} came back unchanged.", f"{name} 被原样返回了。")],
        )
        yield with_changed(
            name,
            lambda given: given[name] ** 2,
            Text(
                f"The entries of {name} were squared, which is not asked for here.",
                f"你把 {name} 的元素平方了，这里不需要。",
            ),
        )
        yield with_changed(
            name, lambda given: 0 * given[name], Text(f"{name} is not used.", f"没有用到 {name}。")
        )
        yield with_changed(
            name,
            lambda given: -given[name],
            Text(f"{name} enters with the wrong sign.", f"{name} 前面的符号反了。"),
        )
        yield with_changed(
            name,
            lambda given: given[name] - given[name].mean(axis=0),
            Text(
                f"{name} was centred, which is not asked for here.",
                f"你对 {name} 做了中心化，这里不需要。",
            ),
        )

    def scaled_by_size(place: int, axis: int, power: float) -> Way:
        size = f"{names[place]}.shape[{axis}]"
        factor = size if abs(power) == 1 else f"√({size})"
        verb = Text("multiplied", "乘") if power > 0 else Text("divided", "除")
        why = Text(
            f"That is the result {verb.en} by {factor}. Look for a mean in place of a sum, or "
            "a factor of that size that does not belong.",
            f"这是所求结果{verb.zh}以 {factor}。"
            "看看是不是把求和写成了求均值，或者多了这样一个系数。",
        )
        return Way(lambda *given: reference(*given) * given[place].shape[axis] ** power, [why])

    for place, (name, value) in enumerate(arguments.items()):
        yield from slips_with_array(name) if np.ndim(value) else slips_with_count(name)
        for axis, power in product(range(np.ndim(value)), (1, -1, 0.5, -0.5)):
            yield scaled_by_size(place, axis, power)
