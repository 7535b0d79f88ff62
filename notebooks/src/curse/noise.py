"""Useless attributes ruin kNN. A reduction can undo that, if they are quiet enough."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.figure import Figure
from scipy.spatial.distance import pdist, squareform

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State
from zhou_ch10.explorers.frame.drawing import bare, classes, into_unit_box, segments
from zhou_ch10.explorers.frame.style import GREEN, INK, PALE, RED
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.mds import classical_mds
from zhou_ch10.methods.neighbours import nearest_other
from zhou_ch10.methods.quality import align

COUNTS = [0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]


@cached
def chessboard() -> tuple[Matrix, Vector]:
    """Nine clusters whose classes alternate. Both attributes have standard deviation 1."""
    cluster = np.arange(180) % 9
    X = np.column_stack(np.divmod(cluster, 3)) + np.random.default_rng(0).normal(0, 0.13, (180, 2))
    return (X - X.mean(axis=0)) / X.std(axis=0), cluster % 2


class Neighbours(NamedTuple):
    nearest: Vector  # each sample's nearest other sample
    wrong: Vector  # whether that one is of the other class


def neighbours(points: Matrix) -> Neighbours:
    y, nearest = chessboard()[1], nearest_other(points)
    return Neighbours(nearest, y[nearest] != y)


class Trial(NamedTuple):
    Z: Matrix
    before: Neighbours
    after: Neighbours


class NoiseDimensions(Explorer):
    alt = Text(
        "Samples joined to their nearest neighbours before and after reduction, and 1NN's error.",
        "降维前后各样本与最近邻的连线，以及 1NN 的错误率。",
    )
    height = 310
    stored: ClassVar[State] = {"count": 200}
    kept_by_presets: ClassVar[set[str]] = {"loudness"}

    def controls(self) -> dict[str, Control]:
        levels = {
            0.3: tr("quiet: 0.3", "弱：0.3"),
            0.6: tr("middling: 0.6", "中：0.6"),
            1.5: tr("loud: 1.5", "强：1.5"),
        }
        return {
            "count": Slider(tr("Noise attributes", "噪声属性个数"), COUNTS, 20, play=True),
            "loudness": Choice(tr("Standard deviation of each", "每个噪声的标准差"), levels, 0.3),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("No noise", "没有噪声"): {"count": 0},
            tr("Rescued", "降维救场"): {"count": 200, "loudness": 0.3},
            tr("Beyond rescue", "救不回来"): {"count": 20, "loudness": 1.5},
        }

    def compute(self, loudness: float) -> list[Trial]:
        """One for each number of noise attributes."""
        X, found = chessboard()[0], []
        padded = np.hstack([X, np.random.default_rng(1).normal(0, loudness, (len(X), COUNTS[-1]))])
        for count in COUNTS:
            points = padded[:, : 2 + count]
            Z = align(classical_mds(squareform(pdist(points)), 2), X)
            found.append(Trial(Z, neighbours(points), neighbours(Z)))
        return found

    def layout(self, figure: Figure) -> None:
        self.before, self.after, self.curve = figure.subplots(1, 3, width_ratios=[4, 4, 4.4])
        bare(self.before, title=tr("Neighbours by all attributes", "用全部属性找最近邻"))
        bare(self.after, title=tr("Neighbours after reducing to 2", "降到二维后再找"))
        self.curve.set(
            xlim=(-0.4, 10.4), ylim=(-0.02, 0.75), xlabel=tr("noise attributes", "噪声属性个数")
        )
        self.curve.set_xticks([0, 2, 4, 7, 10], [str(COUNTS[i]) for i in (0, 2, 4, 7, 10)])
        self.curve.set_title(tr("Leave-one-out error of 1NN", "1NN 的留一法错误率"))
        self.curve.yaxis.set_major_formatter("{x:.0%}")
        self.curve.axhline(0.5, color=PALE, zorder=0)
        self.curve.plot([], [], color=RED, label=tr("all attributes", "全部属性"))
        self.curve.plot([], [], "--", color=GREEN, label=tr("reduced", "降维后"))
        self.curve.legend(loc="upper left")

    def draw(self, found: list[Trial], count: int) -> None:
        (X, y), index = chessboard(), COUNTS.index(count)
        trial = found[index]
        for ax, points, links in (self.before, X, trial.before), (self.after, trial.Z, trial.after):
            points = into_unit_box(points)
            for chosen, colour in [(~links.wrong, PALE), (links.wrong, INK)]:
                ends = points[links.nearest[chosen]]
                segments(ax, points[chosen], ends, colors=colour, linewidths=0.8, zorder=1)
            classes(ax, points, y, 4)
        errors = np.array([[t.before.wrong.mean(), t.after.wrong.mean()] for t in found])
        self.curve.plot(errors[:, 0], "-o", color=RED, markevery=[index], ms=8)
        self.curve.plot(errors[:, 1], "--o", color=GREEN, markevery=[index], ms=8)

    def read(self, found: list[Trial], count: int) -> str:
        trial = found[COUNTS.index(count)]
        before, after = trial.before.wrong.mean(), trial.after.wrong.mean()
        return tr(
            f"2 useful attributes and {count} of noise: {before:.0%} of samples have a nearest "
            f"neighbour of the other class (black lines). After the reduction, {after:.0%} do.",
            f"2 个有用的属性加 {count} 个噪声属性：{before:.0%} 的样本，最近邻是另一类的（黑线）。"
            f"降维之后，这个比例是 {after:.0%}。",
        )
