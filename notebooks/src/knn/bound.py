"""The bound (10.2), tried on two equally likely classes: bell curves a given gap apart."""

from typing import NamedTuple

import numpy as np
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure
from scipy.special import expit, ndtr

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Control, Slider, State, steps
from zhou_ch10.explorers.frame.drawing import classes
from zhou_ch10.explorers.frame.style import COLOURS, GREEN, GREY, INK, RED
from zhou_ch10.language import Text, tr

LINE = np.linspace(-8, 8, 801)
GAPS = steps(0, 5, 0.25)


def bell(centre: float) -> Vector:
    return np.exp(-((LINE - centre) ** 2) / 2) / np.sqrt(2 * np.pi)


def bayes_error(gap: float) -> float:
    return float(ndtr(-gap / 2))


def limiting_error(gap: float) -> float:
    """1 - Σ P²(c|x), averaged over x."""
    good, density = expit(gap * LINE), bell(-gap / 2) + bell(gap / 2)
    return float(np.average(1 - good**2 - (1 - good) ** 2, weights=density))


def cell_edges(x: Matrix) -> Matrix:
    """For sorted rows of samples on a line: 1NN hands over half-way from one to the next."""
    halfway = (x[:, 1:] + x[:, :-1]) / 2
    return np.pad(halfway, [(0, 0), (1, 1)], constant_values=(-50, 50))


class Simulated(NamedTuple):
    x: Vector  # the first training set, sorted
    y: Vector
    errors: Vector  # of 1NN on new samples, for each training set


class Bound(Explorer):
    alt = Text(
        "Two overlapping classes, and the error of 1NN between the Bayes error and twice that.",
        "互相重叠的两类样本；1NN 的错误率夹在贝叶斯错误率与它的两倍之间。",
    )
    height = 310

    def controls(self) -> dict[str, Control]:
        sizes = [3, 5, 10, 20, 50, 100, 200, 500, 1000]
        return {
            "gap": Slider(tr("Gap between the classes", "两类的间距"), GAPS, 2, play=True),
            "m": Slider(tr("Training samples m", "训练样本数 m"), sizes, 200),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Pure chance", "纯靠运气"): {"gap": 0},
            tr("Well apart", "分得很开"): {"gap": 4},
            tr("Too few samples", "样本太少"): {"gap": 4, "m": 3},
        }

    def compute(self, gap: float, m: int) -> Simulated:
        rng = np.random.default_rng(0)
        y = rng.integers(2, size=(20_000 // m, m))
        x = rng.standard_normal(y.shape) + gap * (y - 0.5)
        y, x = np.take_along_axis(y, x.argsort(axis=1), axis=1), np.sort(x, axis=1)
        # 1NN is wrong about the part of the other class that falls in a sample's cell.
        edges, other = cell_edges(x), gap * (0.5 - y)
        wrong = ndtr(edges[:, 1:] - other) - ndtr(edges[:, :-1] - other)
        return Simulated(x[0], y[0], wrong.sum(axis=1) / 2)

    def layout(self, figure: Figure) -> None:
        self.line, self.errors = figure.subplots(1, 2)
        self.line.set(xlim=(-6.5, 6.5), ylim=(-0.14, 0.43), yticks=[-0.1, -0.04, 0.2], xlabel="x")
        self.line.set_yticklabels(
            [tr("1NN says", "1NN 的预测"), tr("samples", "训练样本"), tr("classes", "两类的分布")]
        )
        self.line.set_title(tr("One training set", "其中一个训练集"))
        self.errors.set(xlim=(-0.15, 5.15), ylim=(-0.01, 0.62), xlabel=tr("gap", "两类的间距"))
        self.errors.set(ylabel=tr("error rate", "错误率"))
        self.errors.set_title(tr("Error on new samples", "在新样本上的错误率"))
        self.errors.yaxis.set_major_formatter("{x:.0%}")
        bayes = np.array([bayes_error(gap) for gap in GAPS])
        limit = [limiting_error(gap) for gap in GAPS]
        twice = tr("twice Bayes", "贝叶斯错误率的两倍")
        self.errors.plot(GAPS, 2 * bayes, "--", color=RED, label=twice)
        self.errors.plot(GAPS, limit, color=GREY, label=tr("1NN as m → ∞", "1NN，m → ∞"))
        self.errors.plot(GAPS, bayes, "-.", color=GREEN, label=tr("Bayes", "贝叶斯错误率"))
        self.errors.plot([], [], "o", color=INK, label=tr("1NN, simulated", "1NN，模拟结果"))
        self.errors.legend(loc="upper right")

    def draw(self, found: Simulated, gap: float) -> None:
        edges = cell_edges(found.x[None])[0]
        self.line.pcolormesh(edges, [-0.125, -0.075], to_rgba_array(COLOURS)[found.y][None])
        for label, colour in enumerate(COLOURS[:2]):
            self.line.fill_between(LINE, bell(gap * (label - 0.5)), color=colour, alpha=0.35, lw=0)
        classes(self.line, np.column_stack([found.x, 0.024 * found.y - 0.052]), found.y, 4)
        self.errors.plot(gap, found.errors.mean(), "o", color=INK, ms=8)

    def read(self, found: Simulated, gap: float) -> str:
        error, bayes, sets = found.errors.mean(), bayes_error(gap), len(found.errors)
        words = tr(
            f"Averaged over {sets:,} training sets, 1NN errs on {error:.1%} of new samples: "
            f"{error / bayes:.2f} times the Bayes error of {bayes:.1%}.",
            f"对 {sets} 个训练集取平均，1NN 在新样本上的错误率是 {error:.1%}，"
            f"为贝叶斯错误率（{bayes:.1%}）的 {error / bayes:.2f} 倍。",
        )
        if error > 2 * bayes:
            words += tr(" The samples are too sparse for the bound.", "样本太稀疏，上界不成立了。")
        return words
