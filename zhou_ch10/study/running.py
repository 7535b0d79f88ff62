"""Running a learner's function: on what, where it stopped, and who did the work."""

import copy
import re
import sys
import traceback
from collections.abc import Callable
from types import FrameType
from typing import Any

import numpy as np

from zhou_ch10.language import Text, tr
from zhou_ch10.study.verdict import Verdict, written

Arguments = dict[str, Any]

# What the commonest errors mean, by a pattern in their text.
PLAIN_WORDS = {
    r"matmul: .* mismatch|not aligned": Text(
        "In a matrix product, the left factor needs as many columns as the right one has rows. "
        "Look for a missing .T, factors in the wrong order, or a table of samples by samples "
        "where one of attributes by attributes belongs.",
        "做矩阵乘法时，左边的列数必须等于右边的行数。看看是不是漏了 .T、乘的顺序反了，"
        "或者把“属性 × 属性”的矩阵算成了“样本 × 样本”的。",
    ),
    r"could not be broadcast together": Text(
        "+, −, * and / work entry by entry, and these two shapes do not line up. "
        "Check the size of each side, and any axis=. A matrix product is @.",
        "+、−、*、/ 都是逐个元素运算，而这两个形状对不齐。"
        "请检查两边的大小和 axis。矩阵乘法要用 @。",
    ),
    r"converted to Python scalars": Text(
        "float() and math take one number at a time. For an array, use .astype(float) and NumPy.",
        "float() 和 math 里的函数只能处理一个数。对数组要用 .astype(float) 和 NumPy 的函数。",
    ),
    r"must be square": Text(
        "Only a square matrix has eigenvalues or an inverse.", "只有方阵才有特征值和逆矩阵。"
    ),
    r"NoneType": Text(
        "A value is None. Calls that work in place, such as np.fill_diagonal, return nothing.",
        "有个值是 None。np.fill_diagonal 这类直接修改数组的调用没有返回值。",
    ),
}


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
    meaning = [str(words) for sign, words in PLAIN_WORDS.items() if re.search(sign, problem)]
    variables = steps[-1][0].f_locals.items()
    shapes = [f"{name}.shape = {it.shape}" for name, it in variables if isinstance(it, np.ndarray)]
    blocks = f"→ {place.line}", "\n".join(shapes), listed(arguments)
    return Verdict("wrong", " ".join([*meaning, message]), "\n\n".join(filter(None, blocks)))
