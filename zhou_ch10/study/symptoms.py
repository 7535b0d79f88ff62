"""What can be said of a wrong result when its slip is not known."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from zhou_ch10.arrays import Matrix
from zhou_ch10.language import Text, tr
from zhou_ch10.study.compare import close

Property = Callable[[Matrix], Any]

# Each is mentioned if the expected table has it on every trial, and the learner's does not.
PROPERTIES: list[tuple[Property, Text]] = [
    (
        lambda A: len(A) == A.shape[1] and not A.diagonal().any(),
        Text("The diagonal should be 0, and yours is not.", "对角线应当全是 0，你的不是。"),
    ),
    (
        lambda A: close(A, A.T),
        Text("The table should be symmetric, and yours is not.", "这张表应当对称，你的不对称。"),
    ),
    (
        lambda A: np.allclose(A.sum(axis=1), 1),
        Text("Each row should add up to 1, and yours do not.", "每行之和应当是 1，你的不是。"),
    ),
    (
        lambda A: np.allclose(A.mean(axis=0), 0, atol=1e-6),
        Text("Each column should have mean 0, and yours do not.", "每列的均值应当是 0，你的不是。"),
    ),
    (
        lambda A: np.allclose(np.linalg.norm(A, axis=0), 1),
        Text(
            "Each column should have length 1, and yours do not.", "每列的长度应当是 1，你的不是。"
        ),
    ),
]


def wrong_form(actual: Any, expected: Any) -> str | None:
    if not isinstance(actual, np.ndarray):
        return tr(
            "The answer should be a number, or an array of numbers.",
            "答案应当是一个数，或者由数组成的数组。",
        )
    got, wanted = actual.shape, np.shape(expected)
    if got != wanted and not wanted:
        return tr(
            f"The shape is {got}, and should be a single number.", f"形状是 {got}，应为一个数。"
        )
    if got != wanted:
        return tr(f"The shape is {got}, and should be {wanted}.", f"形状是 {got}，应为 {wanted}。")
    return None


def symptom(actual: Matrix, expected: Matrix, on_every_trial: Sequence[Matrix]) -> str:
    """The plainest way in which `actual` differs from `expected`, which has its shape."""
    if np.isnan(actual).any():
        return tr(
            "There is a nan in it, as from 0 / 0, 0 × ∞ or the root of a negative number.",
            "结果中有 nan，多半来自 0 / 0、0 × ∞ 或给负数开平方。",
        )
    if not actual.any():
        return tr(
            "It is all 0. Does a minimum start from 0, or are fractions kept as integers?",
            "结果全是 0。是不是求最小值时从 0 开始了，或者把小数存进了整数数组？",
        )
    if actual.ndim != 2 or np.asarray(expected).dtype.kind != "f":  # row numbers have no scale
        return ""
    with np.errstate(all="ignore"):
        for holds, words in PROPERTIES:
            if all(map(holds, on_every_trial)) and not holds(actual):
                return str(words)
        if close(*(np.abs(A) / np.linalg.norm(A, axis=0) for A in (actual, expected))):
            return tr(
                "Each column is a multiple of the right one. Look at how they are scaled.",
                "每一列都与正确结果只差一个倍数，请检查缩放那一步。",
            )
    return ""
