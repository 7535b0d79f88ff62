"""Checks on y: class labels, or the numbers that a regressor predicts."""

from typing import Any

import numpy as np
from sklearn.utils.validation import column_or_1d

from zhou_ch10.arrays import Vector
from zhou_ch10.language import refusal


def _one_per_sample(y: Any, n_samples: int) -> Vector:
    given, y = y, np.asarray(y)
    became_text = y.dtype.kind == "U" and y.ndim == 1 and y is not given
    if became_text and not all(isinstance(label, str) for label in given):
        y = np.array(given, dtype=object)  # or a NaN among text would become the class "nan"
    if y.shape not in [(n_samples,), (n_samples, 1)]:
        found = f"shape {y.shape}" if y.ndim > 0 else repr(y.item())
        raise refusal(
            f"y should be a 1d array with one entry for each of the {n_samples} samples, "
            f"not {found}.",
            f"y 应当是一维数组，{n_samples} 个样本各对应一项，而不是 {found}。",
        )
    return y if y.ndim == 1 else column_or_1d(y, warn=True)


def check_numeric_targets(y: Any, n_samples: int) -> Vector:
    """A finite number for each sample."""
    y = _one_per_sample(y, n_samples)
    try:
        is_text_or_objects = y.dtype.kind in "OU"
        numbers = y.astype(float, casting="unsafe" if is_text_or_objects else "safe")
    except (TypeError, ValueError):
        raise refusal(
            "y must hold real numbers. For class labels, use KNNClassifier.",
            "y 必须是实数。若它是类别标记，请用 KNNClassifier。",
        ) from None
    if not np.isfinite(numbers).all():
        i = np.isfinite(numbers).argmin()
        raise refusal(
            f"y[{i}] is missing or infinite (NaN or inf). Leave out such rows.",
            f"y[{i}] 是缺失值或无穷大（NaN 或 inf）。请删去这样的行。",
        )
    return numbers


def check_labels(y: Any, n_samples: int) -> tuple[Vector, Vector]:
    """The sorted classes, and each sample's position among them."""
    y = _one_per_sample(y, n_samples)
    floats = y.dtype.kind in "fc" or (y.dtype == object and all(isinstance(v, float) for v in y))
    if floats and np.any(check_numeric_targets(y, n_samples) % 1 != 0):
        raise refusal(
            "Unknown label type: y holds continuous values, not classes. "
            "To predict numbers, use KNNRegressor.",
            "y 是连续值，不是类别标记。若要预测数值，请用 KNNRegressor。",
        )
    try:
        classes, codes = np.unique(y, return_inverse=True)
        if np.all(classes == classes):  # NaN is not equal to itself
            return classes, codes
    except TypeError:
        pass
    raise refusal(
        "y has missing labels, or mixes text with numbers. Give every sample a label.",
        "y 中有缺失的标记，或者混用了文字与数字。请给每个样本一个同类型的标记。",
    )


def class_numbers(y: Any, n_samples: int) -> Vector:
    """Labels as 0, 1, 2, ..., given that some samples share a class and some do not."""
    _, classes = check_labels(y, n_samples)
    if classes.max() == 0:
        raise refusal(
            "y holds only one class. Learning a metric takes at least two.",
            "y 中只有一个类别，而度量学习至少需要两个。",
        )
    if classes.max() == n_samples - 1:
        raise refusal(
            "No two samples share a label. y must hold classes, not names or measurements.",
            "没有任何两个样本的标记相同。y 应当是类别，而不是编号或测量值。",
        )
    return classes
