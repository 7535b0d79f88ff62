"""The controls, words and axes that the kNN explorers share."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame.controls import Choice, State
from zhou_ch10.explorers.frame.style import INK
from zhou_ch10.explorers.shared.intake import Needs
from zhou_ch10.language import tr

NEEDS = Needs(most_columns=2, labels="classes")
SHAPE = 4 / 3  # of the plane
MELON_LIMITS = (0.1, 0.9), (-0.05, 0.55)
NAMES = "ABCDEFG"
STAR: dict[str, Any] = {"marker": "*", "ls": "", "mec": INK, "mew": 1}


def name_points(ax: Axes, X: Matrix) -> None:
    for name, point in zip(NAMES, X, strict=False):
        ax.annotate(name, point, (5, 5), textcoords="offset points")


def melon_attributes() -> list[str]:
    return [tr("density", "密度"), tr("sugar content", "含糖率")]


def melon_classes() -> list[str]:
    return [tr("bad", "坏瓜"), tr("good", "好瓜")]


def distance_choice() -> Choice:
    """The order p of the Minkowski distance."""
    names = {
        1: tr("Manhattan, p = 1", "曼哈顿，p = 1"),
        2: tr("Euclidean, p = 2", "欧氏，p = 2"),
        4: "p = 4",
        np.inf: tr("Chebyshev, p = ∞", "切比雪夫，p = ∞"),
    }
    return Choice(tr("Distance", "距离"), names, 2)


def weights_choice() -> Choice:
    names = {"uniform": tr("equal", "一律相等"), "distance": tr("1 / distance", "距离的倒数")}
    return Choice(tr("Weights", "权重"), names, "uniform")


def crowds(most: int) -> dict[str, State]:
    """Presets that suit any data."""
    return {
        tr("Many voters", "很多近邻"): {"k": most},
        tr("Many, but weighted", "多，但加权"): {"k": most, "weights": "distance"},
    }
