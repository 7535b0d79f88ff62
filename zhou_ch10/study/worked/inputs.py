"""The reader's numbers, however they were typed, as arrays; or a sentence on what is wrong."""

from numbers import Integral
from typing import Any

import numpy as np
from pandas import isna

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import Text, refusal
from zhou_ch10.validation import NotANumberError, check_symmetric, finite_numbers, indexed

MOST_IN_A_SQUARE = 10  # samples, where the solution writes out m×m matrices
MOST_IN_A_LIST = 30  # samples, where each takes only a line
MOST_ATTRIBUTES = 6
LARGEST = 1e15  # a characteristic polynomial raises it to the 20th power
IN_COLUMNS = Text(
    ' If each column is a sample, add samples_in="columns".',
    '如果每列是一个样本，请加上 samples_in="columns"。',
)


def in_rows(given: Any, samples_in: Any) -> Any:
    if samples_in not in (None, "rows", "columns"):
        raise refusal(
            f'samples_in must be "rows" or "columns", not {samples_in!r}.',
            f'samples_in 只能是 "rows" 或 "columns"，不能是 {samples_in!r}。',
        )
    if samples_in != "columns" or given is None:
        return given
    return given.T if hasattr(given, "T") else numbers("X", given).T


def exactly_one(**given: Any) -> None:
    if sum(value is not None for value in given.values()) != 1:
        raise refusal(
            f"Give one, and only one, of {', '.join(given)}.",
            f"请给出 {'、'.join(given)} 中的一个，且只给一个。",
        )


def numbers(name: str, given: Any) -> Matrix:
    """An array of finite floats, from ints, decimals, fractions or SymPy's roots."""
    try:
        values = finite_numbers(given, name, limit=LARGEST)
    except NotANumberError as error:
        raise refusal(
            f"{error} Write numbers such as 3, 0.5, Fraction(1, 3) or 2 ** 0.5.",
            f"{error}请写成 3、0.5、Fraction(1, 3) 或 2 ** 0.5 这样的数。",
        ) from None
    if values.size > MOST_IN_A_LIST * MOST_IN_A_SQUARE:
        raise refusal(
            f"{name} has {values.size} numbers, too many to work on paper. Use the estimator.",
            f"{name} 有 {values.size} 个数，纸上算不下。请改用 zhou_ch10 中对应的类。",
        )
    return values.copy()


def number(name: str, given: Any) -> float:
    value = numbers(name, given)
    if value.ndim:
        raise refusal(f"{name} must be a single number.", f"{name} 必须是一个数。")
    return float(value)


def table(name: str, given: Any, rows: int, columns: int, estimator: str) -> Matrix:
    """A table of numbers, refused before it is read if it is too large for paper."""
    shape = getattr(given, "shape", None)
    if shape is None and isinstance(given, list | tuple | range) and given:
        shape = (len(given), *np.array(given[0], dtype=object).shape)
    if shape and (shape[0] > rows or np.prod(shape[1:]) > columns):
        size = " × ".join(map(str, shape))
        fits_turned = name == "X" and shape[0] <= columns and np.prod(shape[1:]) <= rows
        advice = IN_COLUMNS if fits_turned else ""
        raise refusal(
            f"{name} is {size}, too large to work on paper: the limit is {rows} rows (samples) "
            f"and {columns} columns. Use the estimator instead: zhou_ch10.{estimator}.{advice}",
            f"{name} 的大小是 {size}，纸上算不下：最多 {rows} 行（样本）、{columns} 列。"
            f"请改用 zhou_ch10.{estimator}。{advice}",
        )
    values = numbers(name, given)
    if values.ndim != 2 or not values.size:
        raise refusal(
            f"{name} must be a table with a row for each sample, such as [[0, 3], [3, 0]], or "
            f"[[1], [2], [4]] for one column. Its shape is {values.shape}.",
            f"{name} 应当是一张表，每行一个样本，例如 [[0, 3], [3, 0]]；"
            f"只有一列时写成 [[1], [2], [4]]。现在它的形状是 {values.shape}。",
        )
    return values


def samples(given: Any, most: int, estimator: str) -> Matrix:
    """X, with at least two samples that differ."""
    X = table("X", given, most, MOST_ATTRIBUTES, estimator)
    if len(X) < 2:
        raise refusal(
            f"X has only one sample, but at least 2 are needed, one a row.{IN_COLUMNS}",
            f"X 只有 1 个样本，但至少需要 2 个（每行一个）。{IN_COLUMNS}",
        )
    if np.all(X[0] == X):
        raise refusal(
            "All the samples are the same, so there is no spread to keep.",
            "所有样本都完全相同，没有任何差别可以保留。",
        )
    return X


def symmetric(name: str, given: Any, most: int) -> Matrix:
    matrix = numbers(name, given)
    if matrix.ndim != 2 or not 1 <= len(matrix) == matrix.shape[1] <= most:
        raise refusal(
            f"{name} must be a square matrix, of up to {most} rows. Its shape is {matrix.shape}.",
            f"{name} 应当是方阵，最多 {most} 行。现在它的形状是 {matrix.shape}。",
        )
    check_symmetric(matrix, name, indexed(name), np.abs(matrix).max())
    return (matrix + matrix.T) / 2


def semi_definite(name: str, values: Vector) -> None:
    """`values` are its eigenvalues. Rounding its entries may have made one slightly negative."""
    if values.min() < -0.01 * values.max():
        raise refusal(
            f"{name} has the eigenvalue {values.min():.4g}, but none may be negative. "
            "Check what you typed.",
            f"{name} 有特征值 {values.min():.4g}，而它不应当有负的特征值。请检查是否抄错了。",
        )


def linear_map(name: str, given: Any, d: int) -> Matrix:
    P = numbers(name, given)
    P = P.reshape(-1, 1) if P.ndim < 2 else P
    if P.ndim != 2 or len(P) != d or not 1 <= P.shape[1] <= MOST_ATTRIBUTES:
        raise refusal(
            f"{name} needs a row for each of the {d} attribute(s) and a column for each new "
            f"coordinate, up to {MOST_ATTRIBUTES}, but its shape is {P.shape}.",
            f"{name} 应当有 {d} 行（每个属性一行），每个新坐标一列，最多 {MOST_ATTRIBUTES} 列，"
            f"但它的形状是 {P.shape}。",
        )
    return P


def count(name: str, value: Any, most: int) -> int:
    """A whole number from 1 to `most`."""
    if isinstance(value, bool) or not isinstance(value, Integral) or not 1 <= int(value) <= most:
        raise refusal(
            f"With these samples, {name} must be a whole number from 1 to {most}, not {value!r}.",
            f"对这些样本，{name} 必须是 1 到 {most} 的整数，而不是 {value!r}。",
        )
    return int(value)


def labels(given: Any, m: int) -> list[Any]:
    """y: a label for each sample, as it was given."""
    y = np.array(given, dtype=object)
    if y.shape not in [(m,), (m, 1)]:
        raise refusal(
            f"y must list one label for each of the {m} rows of X, but its shape is {y.shape}."
            f"{IN_COLUMNS}",
            f"y 应当为 X 的 {m} 行各给出一个标记，但它的形状是 {y.shape}。{IN_COLUMNS}",
        )
    if isna(y).any():
        i = isna(y).argmax()
        raise refusal(
            f"y[{i}] is missing. Give every sample a label.",
            f"y[{i}] 是缺失值。请给每个样本一个标记。",
        )
    return list(y.ravel())


def class_numbers(y: list[Any]) -> list[int]:
    """0 for the first class to appear, 1 for the next, and so on."""
    classes = list(dict.fromkeys(y))
    return [classes.index(label) for label in y]


def row_names(given: Any) -> list[str]:
    """The names in a data frame's index, if it has any: the solution goes by 1, 2, 3, ..."""
    index = given.index if hasattr(given, "columns") else []
    return [] if list(index) == list(range(len(index))) else [str(name) for name in index]


def check_spread(n_positive: int) -> None:
    if not n_positive:
        raise refusal(
            "No eigenvalue is positive, so there is no axis: to this method, the samples are all "
            "in one place, or differ too little to tell from rounding error.",
            "没有正的特征值，也就没有坐标轴：在这种方法看来，所有样本都在同一处，"
            "或者差别小到与舍入误差无法区分。",
        )
