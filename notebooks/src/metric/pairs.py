"""A metric learned from must-link and cannot-link pairs."""

from itertools import combinations, product
from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy.linalg import eigh
from scipy.spatial.distance import pdist

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State
from zhou_ch10.explorers.frame.drawing import bare, bars, classes, segments, view
from zhou_ch10.explorers.frame.style import BLUE, INK, PALE, RED
from zhou_ch10.explorers.shared.turning import Turning, turn_slider
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.mmc import MMC, pair_gaps

from .parts import corners, leave_one_out_accuracy, symmetric_root

MOST_PAIRS = 30
CUBE = np.array(list(product([-1, 1], repeat=3)))
CUBE_EDGES = np.array(list(combinations(range(8), 2)))[pdist(CUBE) == 2]  # corners a side apart


class Linked(NamedTuple):
    X: Matrix
    y: Vector  # the groups that the pairs are drawn from; the learner never sees them
    must: Matrix
    cannot: Matrix


def into_cube(points: Matrix) -> Matrix:
    centred = points - points.mean(axis=0)
    return centred / np.abs(centred).max()


@cached
def linked(groups: str, draw: int = 1) -> Linked:
    """Six clumps, three on each of two floors, and pairs to which the slider only ever adds."""
    rng, index = np.random.default_rng(14 + draw), np.arange(96)
    corner, floor = index % 3, index % 2
    X = np.column_stack([corners(corner), 2.6 * floor]) + 0.17 * rng.standard_normal((96, 3))
    y = corner if groups == "corner" else floor
    firsts, others = np.split(index, [MOST_PAIRS])

    def partners(wanted: Vector) -> Matrix:
        """Pair each of `firsts` with a random sample from the group that is `wanted` for it."""
        return np.array([(i, rng.choice(others[y[others] == wanted[i]])) for i in firsts])

    next_group = (y + 1) % (y.max() + 1)
    return Linked(into_cube(X), y, must=partners(y), cannot=partners(next_group))


def printed_optimum(X: Matrix, must: Matrix, cannot: Matrix) -> Matrix:
    """The M of (10.39) with squares in its constraint, up to scale: the one cheapest direction."""
    cost, gain = (gaps.T @ gaps for gaps in (pair_gaps(X, must), pair_gaps(X, cannot)))
    cheapest = eigh(gain, cost + 1e-9 * np.eye(len(cost)))[1][:, -1]  # few pairs leave it singular
    return np.outer(cheapest, cheapest)


def tightness(Z: Matrix, y: Vector) -> float:
    """The mean distance within a group over that between groups, for all pairs, given or not."""
    distances, apart = pdist(Z), pdist(y[:, None]) > 0
    return distances[~apart].mean() / distances[apart].mean()


class Reshaped(NamedTuple):
    given: Linked
    Z: Matrix
    values: Vector  # of M, with the largest as 1
    accuracy: float  # leave-one-out, against the groups
    tightness: tuple[float, float]  # before and after

    @property
    def rank(self) -> int:
        return int(np.sum(self.values > 1e-6))


class Links(Turning):
    alt = Text(
        "Six clumps in 3-D with must-link and cannot-link pairs, the same points under the "
        "learned metric, and the three eigenvalues of M.",
        "三维空间中带有必连、勿连约束的六团样本，学得的度量下的同一批样本，以及 M 的三个特征值。",
    )
    height = 310
    solid_panels = (0, 1)
    kept_by_presets: ClassVar[set[str]] = {"groups", "turn", "draw"}

    def controls(self) -> dict[str, Control]:
        groups = {"corner": tr("by corner", "按角分"), "floor": tr("by floor", "按层分")}
        methods = {
            "distances": tr("distances (MMC)", "不带平方（MMC）"),
            "squares": tr("squares, as printed", "带平方（照书）"),
            "cautious": tr("MMC with precautions", "MMC 加正则化"),
        }
        return {
            "pairs": Slider(
                tr("Pairs of each kind", "每种约束给几对"), range(MOST_PAIRS + 1), 15, play=True
            ),
            "turn": turn_slider(35),
            "groups": Choice(tr("Grouping", "分组方式"), groups, "corner"),
            "method": Choice(tr("Constraint", "约束的写法"), methods, "distances"),
            "draw": Slider(tr("Random draw", "第几次抽样"), range(1, 11), 1),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Other pairs, other metric", "换一批约束"): {"groups": "floor"},
            tr("As printed", "照书上的写法"): {"method": "squares", "groups": "corner"},
            tr("Too few pairs", "约束太少"): {"pairs": 2},
            tr("With precautions", "加上正则化"): {"method": "cautious", "groups": "corner"},
        }

    def compute(self, pairs: int, groups: str, method: str, draw: int) -> Reshaped:
        X, y, must, cannot = linked(groups, draw)
        must, cannot = must[:pairs], cannot[:pairs]
        if pairs == 0:
            M = np.eye(3)
        elif method == "squares":
            M = printed_optimum(X, must, cannot)
        else:
            reg = None if method == "cautious" else 1e-9
            M = MMC(reg=reg).fit(X, must_link=must, cannot_link=cannot).metric_
        Z, values = into_cube(X @ symmetric_root(M)), np.linalg.eigvalsh(M)[::-1].clip(min=0)
        scores = leave_one_out_accuracy(Z, y), (tightness(X, y), tightness(Z, y))
        return Reshaped(Linked(X, y, must, cannot), Z, values / values[0], *scores)

    def layout(self, figure: Figure) -> None:
        self.before, self.after, self.spectrum = figure.subplots(1, 3, width_ratios=[2, 2, 1])
        titles = [
            tr("Must link ——   Cannot link - - -", "必连 ——   勿连 - - -"),
            tr("Under the learned metric", "在学得的度量下"),
        ]
        for ax, title in zip([self.before, self.after], titles, strict=True):
            bare(ax, (-1.55, 1.55), title=title)
        self.spectrum.set(xlim=(0.4, 3.6), ylim=(0, 1.05), xticks=[1, 2, 3], xlabel="k")
        self.spectrum.set(ylabel="λₖ / λ₁", title=tr("Eigenvalues of M", "M 的特征值"))

    def draw(self, found: Reshaped, turn: int) -> None:
        self._panel(self.before, found.given.X, found.given, turn)
        self._panel(self.after, found.Z, found.given, turn)
        bars(self.spectrum, found.values, BLUE)

    def _panel(self, ax: Axes, points: Matrix, given: Linked, turn: int) -> None:
        cube, seen = (view(shape, turn, tilt=28) for shape in (CUBE, points))
        segments(ax, *cube[CUBE_EDGES.T], colors=PALE, linewidths=0.8, zorder=0)
        segments(ax, *seen[given.cannot.T], colors=RED, linewidths=0.8, linestyles="--")
        classes(ax, seen, given.y, 5, zorder=3)
        segments(ax, *seen[given.must.T], colors=INK, linewidths=1, zorder=4)

    def read(self, found: Reshaped) -> str:
        shapes = tr("on a line,in a plane,in 3-D", "一条直线上,一个平面上,三维空间中").split(",")
        rank, shape, (before, after) = found.rank, shapes[found.rank - 1], found.tightness
        return tr(
            f"M has rank {rank}: the points lie {shape}. Mean distance within groups ÷ between "
            f"groups: {before:.2f} before, {after:.2f} after. "
            f"Leave-one-out accuracy: {found.accuracy:.0%}.",
            f"M 的秩为 {rank}，样本落在{shape}。组内平均距离 ÷ 组间平均距离：原先是 {before:.2f}，"
            f"现在是 {after:.2f}。留一法正确率为 {found.accuracy:.0%}。",
        )
