"""Checkers for the exercises of 09_compare."""

from typing import Any

import numpy as np

from zhou_ch10.arrays import Matrix
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.isomap import isomap
from zhou_ch10.methods.pca import principal_axes
from zhou_ch10.study.compare import signs_matched, up_to_sign
from zhou_ch10.study.exercises import Function, SideBySide, Value, common

BEND = np.array([[0.0, 0], [12, 5], [24, 0]])
SWAPPED = Text(
    "The two are swapped. A shadow never lengthens a distance; a path along the bend does.",
    "两个答案写反了。影子不会让距离变长，沿折线走才会。",
)
THROUGH_THE_AIR = Text(
    "A and C are not joined in the graph, so Isomap must go by way of B.",
    "近邻连接图中 A、C 不相连，Isomap 必须经过 B。",
)
PCA_UNBENDS = Text(
    "PCA does not straighten the bend. It drops each point onto the widest direction.",
    "PCA 不会把折线拉直，它只是把各点投影到散得最开的方向上。",
)
NARROW_AXIS = Text(
    "A and C fall together only on the narrowest direction. PCA keeps the widest.",
    "只有投影到最窄的方向上，A、C 才会重合。PCA 留下的是散得最开的方向。",
)
ONE_STRETCH = Text(
    "13 is the length of one stretch, from A to B. The path goes on to C.",
    "13 只是 A 到 B 这一段的长度，路还要接着走到 C。",
)


def _end_to_end() -> tuple[float, float]:
    return np.ptp(BEND @ principal_axes(BEND, 1)[1]), np.ptp(isomap(BEND, 1, 1).coordinates)


bend = Value(
    expected=_end_to_end,
    why=Text(
        "PCA keeps each point's shadow on the widest direction; Isomap, distances along the data.",
        "PCA 留下的是各点在散得最开的方向上的投影，Isomap 保住的是沿着数据走的距离。",
    ),
    mistakes=[
        ((26, 24), SWAPPED),
        ((24, 24), THROUGH_THE_AIR),
        ((26, 26), PCA_UNBENDS),
        ((24, 13), ONE_STRETCH),
        ((12, 13), ONE_STRETCH),
        ((24, 34), common.CITY_BLOCKS),
        ((0, 26), NARROW_AXIS),
    ],
)

WHY_NOT = {
    "pca": Text(
        "PCA needs attributes for each sample, and there are none here.",
        "PCA 需要每个样本的属性，而这里没有。",
    ),
    "lle": Text(
        "LLE keeps only local weights, so it would not keep the distances between far pairs.",
        "LLE 只保留局部的重构权重，相距很远的样本之间的距离它保不住。",
    ),
    "nca": Text(
        "NCA needs attributes and class labels, and there are neither.",
        "NCA 既需要属性，又需要类别标记，这里两样都没有。",
    ),
    "isomap": Text(
        "Isomap would throw away the large entries and replace them with path lengths.",
        "Isomap 会扔掉表中较大的距离，改用路径长度。",
    ),
}

choose = Value(
    expected=lambda: "mds",
    why=Text(
        "MDS starts from a table of distances, and tries to keep them all.",
        "MDS 直接从距离表出发，而且远近距离都尽量保留。",
    ),
    mistakes=list(WHY_NOT.items()),
)

LEAK = Text(
    "The test samples helped to choose the mean and the axes. Fit on the training samples alone.",
    "测试样本参与了均值和坐标轴的确定。只能用训练样本来拟合。",
)
AXES_LEAK = Text(
    "The mean is right now, but the axes still come from all the samples.",
    "均值对了，但坐标轴仍然是用全部样本算出来的。",
)
MEAN_LEAK = Text(
    "The mean still comes from all the samples. Take it from the training samples alone.",
    "均值仍然是用全部样本算出来的，应当只用训练样本。",
)
OWN_MEAN = Text(
    "The test samples were centred on their own mean. Subtract the training mean from them too.",
    "测试样本减的是它们自己的均值。它们也应当减去训练样本的均值。",
)
TRAIN_PLACED = Text(
    "These are the training samples' coordinates. Project the test samples.",
    "这是训练样本的坐标。要投影的是测试样本。",
)
OWN_AXES = Text(
    "The test samples got a PCA of their own, whose axes are not those of the training samples.",
    "你给测试样本单独做了一次 PCA，它的坐标轴与训练样本的对不上。",
)
TEST_NOT_CENTRED = Text(
    "The test samples were not centred. Subtract the training mean before projecting them.",
    "测试样本没有中心化。投影之前要先减去训练样本的均值。",
)


def _placed(test: Matrix, n: int, mean_from: Matrix, axes_from: Matrix) -> Matrix:
    return (test - mean_from.mean(axis=0)) @ principal_axes(axes_from, n)[1]


def _half_mended(test: Matrix, n: int, mean_from: Matrix, axes_from: Matrix) -> Matrix:
    """The exercise's code with one line changed: the axes are found about that same mean."""
    mean = mean_from.mean(axis=0)
    return (test - mean) @ np.linalg.svd(axes_from - mean)[2][:n].T


def _train_and_test(rng: np.random.Generator, size: int) -> dict[str, Any]:
    train, test = common.samples(rng, size), common.samples(rng, size)
    return {"train": train, "test": test[: 3 + 2 * size], "n_components": 2 + size // 2}


def _drifted() -> dict[str, Any]:
    """The test samples lie off to one side, so that any say which they get in the fit shows."""
    train, test = np.random.default_rng(0).normal(size=(2, 40, 2)) * [2, 0.5]
    return {"train": train + 5, "test": test + np.array([8, 9]), "n_components": 2}


def _draw_test_samples(ax: Any, Z: Matrix, expected: Matrix) -> None:
    train = _drifted()["train"]
    ax.plot(*_placed(train, 2, train, train).T, ".", label=tr("training", "训练样本"))
    ax.plot(*signs_matched(Z, expected).T, "s", ms=4, label=tr("test", "测试样本"))
    ax.legend(loc="upper left")


leak = Function(
    reference=lambda train, test, n: _placed(test, n, train, train),
    inputs=_train_and_test,
    same=up_to_sign,
    why=Text(
        "Now a test sample's coordinates owe nothing to the other test samples.",
        "现在，每个测试样本的坐标都与其他测试样本无关了。",
    ),
    planted=(lambda a, b, n: _placed(b, n, np.vstack([a, b]), np.vstack([a, b])), LEAK),
    mistakes=[
        (lambda a, b, n: _placed(b, n, a, np.vstack([a, b])), AXES_LEAK),
        (lambda a, b, n: _half_mended(b, n, a, np.vstack([a, b])), AXES_LEAK),
        (lambda a, b, n: _half_mended(b, n, np.vstack([a, b]), a), MEAN_LEAK),
        (lambda a, b, n: _placed(b, n, b, a), OWN_MEAN),
        (lambda a, b, n: _placed(b, n, b, b), OWN_AXES),
        (lambda a, b, n: _placed(b, n, 0 * a, a), TEST_NOT_CENTRED),
        (lambda a, b, n: _placed(a, n, a, a), TRAIN_PLACED),
        (
            lambda a, b, n: (b - a.mean(axis=0)) @ np.linalg.eigh(np.cov(a.T))[1][:, :n],
            common.ASCENDING,
        ),
        (lambda a, b, n: (b - a.mean(axis=0)) @ np.linalg.svd(a)[2][:n].T, common.NOT_CENTRED),
    ],
    picture=SideBySide(
        Text(
            "Test samples beside the training samples, placed by your function and the reference.",
            "你的函数和参考答案各自给出的测试样本的位置，并画出训练样本作为对照。",
        ),
        _drifted,
        _draw_test_samples,
    ),
)
