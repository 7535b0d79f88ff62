"""In many dimensions the nearest sample is far, and hardly nearer than the farthest."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Circle
from scipy.spatial.distance import cdist

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State
from zhou_ch10.explorers.frame.drawing import bare, log_axis
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, ORANGE, RED
from zhou_ch10.language import Text, tr

BALL_DS = [1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 70, 100]
BALL_MS = [10, 30, 100, 300, 1000, 3000]
TRIALS = 41
CUBE_DS = [*BALL_DS, 200, 300, 500, 1000]


def median_nearest(d: Vector | int, m: int) -> Vector:
    """From the centre of a unit ball to the nearest of m samples spread evenly in it."""
    return (1 - 0.5 ** (1 / m)) ** (1 / np.asarray(d))


@cached
def ball_radii() -> Matrix:
    """Distances from the centre, (trials, samples, dimensions).

    The first d coordinates of a random point on the sphere in d + 2 dimensions fill a ball evenly.
    """
    rng, ds, radii = np.random.default_rng(0), np.array(BALL_DS), []
    for _ in range(TRIALS):
        squares = np.cumsum(rng.standard_normal((BALL_MS[-1], ds[-1] + 2), np.float32) ** 2, axis=1)
        radii.append(np.sqrt(squares[:, ds - 1] / squares[:, ds + 1]))
    return np.array(radii)


def typical_radii(d: int, m: int) -> Vector:
    """Of the trial whose nearest sample is at the median, so that picture and curve agree."""
    radii = ball_radii()[:, :m, BALL_DS.index(d)]
    return radii[radii.min(axis=1).argsort()[TRIALS // 2]]


class NearestNeighbour(Explorer):
    alt = Text(
        "Samples drawn at their distances from a ball's centre, and the nearest's distance by d.",
        "按到球心的距离画出的样本，以及最近邻的距离随 d 的变化。",
    )
    height = 320
    stored: ClassVar[State] = {"d": 20}
    BEARINGS = np.exp(2j * np.pi * np.random.default_rng(1).random(BALL_MS[-1]))

    def controls(self) -> dict[str, Control]:
        return {
            "d": Slider(tr("Dimensions d", "维数 d"), BALL_DS, 2, play=True),
            "m": Slider(tr("Samples m", "样本数 m"), BALL_MS, 300),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Twenty attributes", "二十个属性"): {"d": 20},
            tr("Ten times the samples", "样本多十倍"): {"d": 20, "m": 3000},
            tr("All rind", "全是瓜皮"): {"d": 100},
        }

    def compute(self, m: int) -> Vector:
        """The simulated median distance to the nearest sample, for each d."""
        return np.median(ball_radii()[:, :m].min(axis=1), axis=0)

    def layout(self, figure: Figure) -> None:
        self.ball, self.curve = figure.subplots(1, 2, width_ratios=[2, 3])
        bare(self.ball, (-1.04, 1.04))
        self.ball.add_patch(Circle((0, 0), 1, fill=False, color=GREY))
        self.ball.set_title(tr("Each sample at its distance from ★", "按到 ★ 的真实距离画出各样本"))
        log_axis(self.curve, [1, 2, 5, 10, 20, 50, 100], tr("dimensions d", "维数 d"))
        self.curve.set(ylim=(-0.03, 1.02), ylabel=tr("median distance", "距离的中位数"))
        self.curve.set_title(tr("From ★ to its nearest neighbour", "从 ★ 到它的最近邻"))
        self.curve.plot([], [], color=INK, label=tr("the formula", "公式"))
        self.curve.plot([], [], "o", color=BLUE, ms=5, label=tr("simulated", "模拟"))
        self.curve.legend(loc="upper left")

    def draw(self, simulated: Vector, d: int, m: int) -> None:
        radii = typical_radii(d, m)
        places = radii * self.BEARINGS[:m]
        self.ball.plot(places.real, places.imag, "o", color=BLUE, ms=3 if m < 1000 else 2, mew=0)
        self.ball.add_patch(Circle((0, 0), radii.min(), color=ORANGE, alpha=0.25, lw=0))
        self.ball.plot(0, 0, "*", color=ORANGE, mec=INK, ms=11, mew=0.7)
        smooth = np.geomspace(1, 100, 60)
        self.curve.plot(smooth, median_nearest(smooth, m), color=INK)
        self.curve.plot(d, simulated[BALL_DS.index(d)], "o", color=ORANGE, ms=12)
        self.curve.plot(BALL_DS, simulated, "o", color=BLUE, ms=5)

    def read(self, simulated: Vector, d: int, m: int) -> str:
        formula, found = median_nearest(d, m), simulated[BALL_DS.index(d)]
        return tr(
            f"With {m:,} samples and d = {d}, the nearest is typically {formula:.1%} of the way to "
            f"the edge by the formula, and {found:.1%} in {TRIALS} simulations.",
            f"{m} 个样本，d = {d}：按公式，最近邻距离的中位数是半径的 {formula:.1%}；"
            f"模拟 {TRIALS} 次，得到 {found:.1%}。",
        )


class Spread(NamedTuple):
    distances: Matrix  # a row for each d: from one query to 1,000 samples, over their mean
    ratios: Vector  # for each d: nearest over farthest, averaged over 20 queries


class Concentration(Explorer):
    alt = Text(
        "A histogram of the distances from a query, and nearest over farthest distance against d.",
        "测试样本到各样本的距离的直方图，以及最近距离与最远距离之比随 d 的变化。",
    )
    height = 300
    stored: ClassVar[State] = {"d": 1000}
    EDGES = np.linspace(0, 2.8, 113)

    def controls(self) -> dict[str, Control]:
        data = {
            "independent": tr("all independent", "彼此独立"),
            "two causes": tr("all made from two factors", "都由两个因素决定"),
        }
        return {
            "d": Slider(tr("Dimensions d", "维数 d"), CUBE_DS, 2, play=True),
            "data": Choice(tr("Attributes", "各属性"), data, "independent"),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Ten attributes", "十个属性"): {"d": 10},
            tr("All equally far", "都一样远"): {"d": 1000, "data": "independent"},
            tr("Only two factors", "只有两个因素"): {"d": 1000, "data": "two causes"},
        }

    def compute(self, data: str) -> Spread:
        rng = np.random.default_rng(0)
        if data == "independent":
            X = rng.random((1020, CUBE_DS[-1]))
        else:
            X = rng.random((1020, 2)) @ rng.standard_normal((2, CUBE_DS[-1]))
        blocks = np.split(X, CUBE_DS[:-1], axis=1)
        tables = np.sqrt(np.cumsum([cdist(b[:20], b[20:], "sqeuclidean") for b in blocks], axis=0))
        ratios = (tables.min(axis=2) / tables.max(axis=2)).mean(axis=1)
        return Spread(tables[:, 0] / tables[:, 0].mean(axis=1, keepdims=True), ratios)

    def layout(self, figure: Figure) -> None:
        self.histogram, self.curve = figure.subplots(1, 2, width_ratios=[3, 2])
        self.histogram.set(xlim=(-0.03, 2.8), ylim=(0, 1.15), yticks=[])
        self.histogram.set_xlabel(tr("distance / mean distance", "距离 / 平均距离"))
        self.histogram.set_ylabel(tr("samples (scaled to the peak)", "样本数（按峰值缩放）"))
        self.histogram.set_title(
            tr("From one query to 1,000 samples", "一个测试样本到 1000 个样本的距离")
        )
        log_axis(self.curve, [1, 10, 100, 1000], tr("dimensions d", "维数 d"))
        self.curve.set(ylim=(-0.03, 1), title=tr("Nearest / farthest", "最近距离 / 最远距离"))

    def draw(self, found: Spread, d: int) -> None:
        distances = found.distances[CUBE_DS.index(d)]
        counts = np.histogram(distances, self.EDGES)[0]
        heights = np.repeat(counts / counts.max(), 2)
        self.histogram.fill_between(np.repeat(self.EDGES, 2)[1:-1], heights, color=BLUE, lw=0)
        near, far = distances.min(), distances.max()
        self.histogram.vlines([near, far], 0, 1.05, RED, "dashed", lw=1)
        # Each name stands outside its line, where there is room.
        self.histogram.text(near, 1.07, tr("nearest", "最近"), ha="right" if near > 0.3 else "left")
        self.histogram.text(far, 1.07, tr("farthest", "最远"), ha="left" if far < 2.4 else "right")
        self.curve.plot(CUBE_DS, found.ratios, color=INK)
        self.curve.plot(d, found.ratios[CUBE_DS.index(d)], "o", color=ORANGE, ms=8)

    def read(self, found: Spread, d: int) -> str:
        ratio = found.ratios[CUBE_DS.index(d)]
        return tr(
            f"d = {d}: the nearest sample is {ratio:.0%} as far away as the farthest "
            "(the mean over 20 queries).",
            f"d = {d}：最近距离是最远距离的 {ratio:.0%}（20 个测试样本的平均值）。",
        )
