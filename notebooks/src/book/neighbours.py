"""Exercises 10.1 and 10.2: kNN beside a decision tree, and beside the Bayes classifier."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.figure import Figure
from scipy.spatial.distance import cdist
from sklearn.tree import DecisionTreeClassifier

from zhou_ch10.arrays import Matrix
from zhou_ch10.data.bundled import watermelon
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Control, Slider, State, log_steps
from zhou_ch10.explorers.frame.drawing import classes, plane
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREEN, INK, ORANGE, RED
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.knn import KNNClassifier

DENSITY, SUGAR = np.meshgrid(np.linspace(0.15, 0.85, 211), np.linspace(0, 0.5, 151))
GRID = np.column_stack([DENSITY.ravel(), SUGAR.ravel()])


@cached
def labels_by_distance(scale: float) -> Matrix:
    """For each point of the grid, the melons' labels, nearest first: one search for every k."""
    X, y = watermelon()
    return y.astype(np.int8)[cdist(GRID * [1, scale], X * [1, scale]).argsort(axis=1)]


@cached
def tree_verdicts(scale: float) -> Matrix:
    X, y = watermelon()
    tree = DecisionTreeClassifier(criterion="entropy", random_state=0).fit(X * [1, scale], y)
    return tree.predict(GRID * [1, scale])


class Verdicts(NamedTuple):
    knn: Matrix  # 1 at each point of the grid that is called good
    tree: Matrix
    right: int  # training melons that kNN gets right


class Boundaries(Explorer):
    alt = Text(
        "The 17 melons, with the regions that kNN and a decision tree call good and bad.",
        "17 个西瓜，以及 k 近邻和决策树各自判为好瓜、坏瓜的区域。",
    )
    kept_by_presets: ClassVar[set[str]] = {"scale"}

    def controls(self) -> dict[str, Control]:
        return {
            "k": Slider(tr("Neighbours k", "近邻数 k"), range(1, 18, 2), 1, play=True),
            "scale": Slider(tr("Sugar times", "含糖率乘以"), log_steps(0.1, 100, 3), 1),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Five neighbours", "五个近邻"): {"k": 5},
            tr("Everyone votes", "全体投票"): {"k": 17},
            tr("Sugar in per cent", "含糖率用百分数"): {"scale": 100},
        }

    def compute(self, k: int, scale: float) -> Verdicts:
        X, y = watermelon()
        right = np.sum(KNNClassifier(k).fit(X * [1, scale], y).predict(X * [1, scale]) == y)
        good = labels_by_distance(scale)[:, :k].sum(axis=1) > k / 2
        return Verdicts(good.astype(int), tree_verdicts(scale), int(right))

    def layout(self, figure: Figure) -> None:
        self.panels = figure.subplots(1, 2)
        titles = tr("kNN", "k 近邻"), tr("Decision tree", "决策树")
        for ax, title in zip(self.panels, titles, strict=True):
            plane(ax, (0.15, 0.85), (0, 0.5), [tr("density", "密度"), tr("sugar", "含糖率")])
            ax.set_title(title)
        self.panels[1].text(0.18, 0.45, tr("bad", "坏瓜"), color=INK)
        self.panels[1].text(0.42, 0.45, tr("good", "好瓜"), color=INK)

    def draw(self, found: Verdicts) -> None:
        for ax, verdicts in zip(self.panels, (found.knn, found.tree), strict=True):
            good = verdicts.reshape(SUGAR.shape)
            ax.contourf(DENSITY, SUGAR, good, [-1, 0.5, 2], colors=[BLUE, ORANGE], alpha=0.2)
            classes(ax, *watermelon(), size=7)

    def read(self, found: Verdicts, k: int) -> str:
        differ = np.mean(found.knn != found.tree)
        return tr(
            f"With k = {k}, kNN gets {found.right} of the 17 training melons right. "
            f"It disagrees with the tree over {differ:.0%} of the picture.",
            f"k = {k} 时，k 近邻判对了 17 个训练样本中的 {found.right} 个。"
            f"图中有 {differ:.0%} 的区域，它与决策树的判断不同。",
        )


@still(
    "For 2, 3 and 10 classes, 1NN errors lying between the two bounds of (10.40).",
    "类别数为 2、3、10 时，最近邻错误率都落在式 (10.40) 的上下界之间。",
)
def error_bounds(figure: Figure, posteriors: dict[int, Matrix]) -> None:
    """`posteriors` holds, for each number of classes, rows of class probabilities."""
    panels = figure.subplots(1, len(posteriors))
    labels = [tr("Bayes error e", "贝叶斯错误率 e"), tr("1NN error", "最近邻错误率")]
    for ax, (n, p) in zip(panels, posteriors.items(), strict=True):
        plane(ax, (0, 1), labels=labels, title=tr(f"{n} classes", f"{n} 个类别"))
        e = np.linspace(0, 1 - 1 / n)
        ax.plot(1 - p.max(axis=1), 1 - (p**2).sum(axis=1), ".", color=BLUE, ms=3, mew=0)
        ax.plot(e, 2 * e, color=INK, ls=":", lw=1, label="2e, (10.2)")
        ax.plot(e, e * (2 - n / (n - 1) * e), color=RED, lw=1, label=tr("upper bound", "上界"))
        ax.plot(e, e, color=GREEN, ls="--", lw=1, label=tr("lower bound", "下界"))
    panels[0].legend(loc="lower right")
