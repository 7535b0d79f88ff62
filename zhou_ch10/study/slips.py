"""Naming the slip behind a wrong answer, by making slips until one gives that answer."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, combinations, product
from typing import Any, NamedTuple

import numpy as np

from zhou_ch10.language import Text, tr
from zhou_ch10.study.compare import as_numbers

Slip = tuple[Text, int]  # its diagnosis, and its place among the wrong turns of its step
Mistake = tuple[Any, Text]  # the wrong value or function that it leads to, and its diagnosis


@dataclass
class Step:
    """A point of a working at which one can go wrong: `step(D**2, (D, NOT_SQUARED))`.

    It gives the right value, unless one of the wrong ones is among the slips to make.
    """

    to_make: Collection[Slip] = ()
    offered: list[list[Slip]] = field(default_factory=list)

    def __call__(self, right: Any, *wrong: Mistake) -> Any:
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
        yield np.transpose, TRANSPOSED
    if expected.ndim == 1:
        yield np.flip, OUT_OF_ORDER
    if np.all((expected > 0) & (expected < 1)):
        yield lambda x: 1 - x, COMPLEMENT
        yield lambda x: 100 * x, PER_CENT
    yield np.negative, NEGATED
    yield np.abs, SIGNS_DROPPED
    yield np.square, SQUARED
    yield np.sqrt, ROOTED
    yield np.reciprocal, INVERTED
    if expected.size > 2:
        yield lambda x: x + 1, FROM_ONE
    # Any one number is some multiple of any other, so there only a 2 means anything.
    sizes = [np.linalg.norm(x[np.isfinite(x)]) for x in (actual, expected)]
    measured = [float(sizes[0] / sizes[1])] if expected.size > 1 and all(sizes) else []
    for size, sign in product([2, 0.5, *measured], [1, -1]):
        factor = sign * size
        constant = Text(
            f"That is {factor:.4g} times what is asked. A constant factor is missing, or extra.",
            f"这是所求结果的 {factor:.4g} 倍。漏了一个常数系数，或者多乘了一个。",
        )
        yield partial(np.multiply, factor), constant


def misread_arguments(reference: Callable[..., Any], arguments: dict[str, Any]) -> Iterator[Way]:
    """Slips that any function allows: in what it takes from its arguments, or from their sizes."""

    def misread(place: int, change: Callable[[Any, Any], Any], *given: Any) -> Any:
        return reference(*given[:place], change(given[place], given[0]), *given[place + 1 :])

    def scaled(place: int, axis: int, power: float, *given: Any) -> Any:
        return reference(*given) * given[place].shape[axis] ** power

    for place, (name, value) in enumerate(arguments.items()):
        if np.ndim(value):
            unchanged = Text(f"{name} came back unchanged.", f"{name} 被原样返回了。")
            yield Way(lambda *given, place=place: given[place], [unchanged])
        for change, diagnosis in _misread_array(name) if np.ndim(value) else _misread_count(name):
            yield Way(partial(misread, place, change), [diagnosis])
        for axis, power in product(range(np.ndim(value)), (1, -1, 0.5, -0.5)):
            yield Way(partial(scaled, place, axis, power), [_sized(f"{name}.shape[{axis}]", power)])


def _misread_count(name: str) -> Iterator[Mistake]:
    """Each change is given the count, and the function's first argument."""
    ignored = Text(
        f"{name} is not used: your count does not follow it.",
        f"没有用到 {name}：你取的个数不随它变化。",
    )
    fewer = Text(
        f"That is the result for {name} − 1. A slice stops before its end.",
        f"这是 {name} − 1 时的结果。切片不含终点。",
    )
    more = Text(f"That is the result for {name} + 1.", f"这是 {name} + 1 时的结果。")
    yield lambda n, table: 2, ignored
    yield lambda n, table: min(table.shape), ignored
    yield lambda n, table: n - 1, fewer
    yield lambda n, table: n + 1, more


def _misread_array(name: str) -> Iterator[Mistake]:
    squared = Text(
        f"The entries of {name} were squared, which is not asked for here.",
        f"你把 {name} 的元素平方了，这里不需要。",
    )
    centred = Text(
        f"{name} was centred, which is not asked for here.", f"你对 {name} 做了中心化，这里不需要。"
    )
    yield lambda A, _: A**2, squared
    yield lambda A, _: 0 * A, Text(f"{name} is not used.", f"没有用到 {name}。")
    yield lambda A, _: -A, Text(f"{name} enters with the wrong sign.", f"{name} 前面的符号反了。")
    yield lambda A, _: A - A.mean(axis=0), centred


def _sized(size: str, power: float) -> Text:
    factor = size if abs(power) == 1 else f"√({size})"
    verb = Text("multiplied", "乘") if power > 0 else Text("divided", "除")
    return Text(
        f"That is the result {verb.en} by {factor}. Look for a mean in place of a sum, or "
        "a factor of that size that does not belong.",
        f"这是所求结果{verb.zh}以 {factor}。看看是不是把求和写成了求均值，或者多了这样一个系数。",
    )
