"""The classical Mahalanobis distance, as the map that makes a cloud round."""

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.explorers.frame.drawing import plane
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, RED
from zhou_ch10.language import tr

from .parts import CIRCLE, symmetric_root

COVARIANCE = np.array([[5, 4], [4, 5]]) / 9
A_AND_B = np.array([[1, 1], [1, -1]])  # equally far from the mean by the ordinary ruler


@still(
    "A slanted cloud with its ellipse, and the same after whitening. Two points that were "
    "equally far from the centre no longer are.",
    "倾斜的数据及其椭圆，以及白化后的样子。原本离中心一样远的两个点，白化后一近一远。",
    240,
)
def whitened_field(figure: Figure) -> None:
    spread = symmetric_root(COVARIANCE)
    field = np.random.default_rng(0).standard_normal((200, 2)) @ spread
    before, after = figure.subplots(1, 2)
    labels = [tr("weight − mean", "重量 − 均值"), tr("volume − mean", "体积 − 均值")]
    plane(before, (-3, 3), (-2.4, 2.4), labels)
    plane(after, (-5, 5), (-4, 4))
    panels = {
        tr("Euclidean", "欧氏距离"): (before, np.eye(2)),
        tr("Whitened", "白化之后"): (after, np.linalg.inv(spread)),
    }
    for title, (ax, P) in panels.items():
        ax.plot(*(field @ P).T, ".", color=GREY, ms=3, alpha=0.6)
        ax.plot(*(2 * CIRCLE @ spread @ P).T, color=BLUE)
        for name, (x, y) in zip("AB", A_AND_B @ P, strict=True):
            ax.plot([0, x], [0, y], "-o", color=RED, markevery=[1])
            ax.annotate(name, (x, y), (6, -3), textcoords="offset points", color=RED, weight="bold")
        a, b = np.linalg.norm(A_AND_B @ P, axis=1)
        ax.set_title(title + tr(f": A at {a:.1f}, B at {b:.1f}", f"：到 A {a:.1f}，到 B {b:.1f}"))
