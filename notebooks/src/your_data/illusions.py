"""Two ways in which a picture shows what is not in the data."""

from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure
from sklearn.datasets import load_wine
from sklearn.manifold import trustworthiness
from sklearn.model_selection import StratifiedKFold
from sklearn.preprocessing import scale

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State
from zhou_ch10.explorers.frame.drawing import classes, into_unit_box
from zhou_ch10.explorers.frame.style import BLUE, GREEN, PALE, RED
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.knn import vote
from zhou_ch10.methods.neighbours import nearest_neighbours
from zhou_ch10.methods.pca import PCA
from zhou_ch10.methods.quality import align

from .panels import pale_frame, score_bars
from .study import FOLDS, KNN_NEIGHBOURS, Method


@cached
def wines() -> tuple[Matrix, Matrix]:
    """The standardised wines, and a copy with each column shuffled on its own."""
    X = scale(load_wine().data)
    return X, np.random.default_rng(0).permuted(X, axis=0)


class Pair(NamedTuple):
    maps: list[Matrix]
    kept: list[float]


class Shuffled(Explorer):
    alt = Text(
        "The wines in two dimensions, beside the same method applied to shuffled columns.",
        "葡萄酒数据的二维图，旁边是把各列打乱后用同一方法画出的图。",
    )

    def controls(self) -> dict[str, Control]:
        methods = {name: name for name in ("LLE", "Isomap", "PCA")}
        return {
            "k": Slider(tr("Neighbours k", "近邻数 k"), range(3, 31), 4, play=True),
            "method": Choice(tr("Method", "方法"), methods, "LLE"),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("More neighbours", "近邻多一些"): {"k": 25},
            "Isomap": {"method": "Isomap", "k": 10},
            "PCA": {"method": "PCA"},
        }

    def unused(self, method: str) -> set[str]:
        return {"k"} if method == "PCA" else set()

    def compute(self, k: int, method: str) -> Pair:
        model = Method(method, {} if method == "PCA" else {"n_neighbors": k, "bridge": True}).new()
        maps = [align(model.fit_transform(X), PCA().fit_transform(X)) for X in wines()]
        return Pair(maps, [trustworthiness(X, Z) for X, Z in zip(wines(), maps, strict=True)])

    def layout(self, figure: Figure) -> None:
        self.panels = figure.subplots(1, 2)
        titles = (
            tr("The wines", "真实的葡萄酒数据"),
            tr("Each column shuffled", "每一列各自打乱之后"),
        )
        for ax, title in zip(self.panels, titles, strict=True):
            pale_frame(ax, (-1.5, 1.5))
            ax.set(title=title, xlabel="z₁", ylabel="z₂")

    def draw(self, found: Pair) -> None:
        for ax, Z in zip(self.panels, found.maps, strict=True):
            ax.plot(*into_unit_box(Z).T, "o", ms=4.5, mew=0, color=BLUE, alpha=0.7)

    def read(self, found: Pair) -> str:
        real, shuffled = found.kept
        return tr(
            f"Neighbours kept: {real:.2f} for the wines, {shuffled:.2f} after shuffling. "
            "Any shape on the right comes from the method or from chance.",
            f"近邻保持：真实数据为 {real:.2f}，打乱后为 {shuffled:.2f}。"
            "右图中无论出现什么形状，都出自方法本身或纯属偶然。",
        )


SAMPLES = 60
FEATURES = (5, 10, 15, 20, 30, 40, 60, 80, 100, 150, 200, 300)
LABELS = np.arange(SAMPLES) % 2
SPLITS = list(StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(LABELS, LABELS))


class Scored(NamedTuple):
    Z: Matrix  # fitted on all the samples
    train: Matrix  # the first fold's fit, of its training samples
    test: Matrix  # and of its held-out ones
    leaky: float
    honest: float


def _accuracy(parts: list[tuple[Matrix, Matrix]]) -> float:
    """5NN's, given each fold's training and held-out samples in two dimensions."""
    right = [
        vote(LABELS[train][nearest_neighbours(known, KNN_NEIGHBOURS, new)[1]]) == LABELS[test]
        for (train, test), (known, new) in zip(SPLITS, parts, strict=True)
    ]
    return float(np.mean(right))


class Leak(Explorer):
    alt = Text(
        "Random numbers split into two classes by a method that saw the labels; held-out samples "
        "that it fails to split; and the accuracy with and without a leak.",
        "见过标记的方法把随机数分成了两类，留出的样本却分不开；以及有泄漏和无泄漏时的正确率。",
    )
    height = 320

    def controls(self) -> dict[str, Control]:
        methods = {"NCA": "NCA", "PCA": "PCA"}
        return {
            "features": Slider(tr("Features", "属性数"), FEATURES, 200, play=True),
            "gap": Slider(tr("Real gap between classes", "两类的真实差距"), range(9), 0),
            "method": Choice(tr("Method", "方法"), methods, "NCA"),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Few features", "属性很少"): {"features": 5},
            tr("A real difference", "确有差别"): {"gap": 7},
            tr("No labels used", "不用标记"): {"method": "PCA"},
        }

    def compute(self, features: int, gap: int, method: str) -> Scored:
        X = np.random.default_rng(0).standard_normal((SAMPLES, FEATURES[-1]))[:, :features]
        X[:, :5] += gap * LABELS[:, None] / np.sqrt(5)
        model = Method(method, {}).new()
        Z = model.fit_transform(X, LABELS)
        parts = [(model.fit_transform(X[a], LABELS[a]), model.transform(X[b])) for a, b in SPLITS]
        leaky = _accuracy([(Z[train], Z[test]) for train, test in SPLITS])
        sides = np.column_stack([LABELS - 0.5, X[:, 0] / 10])  # class 0 on the left, always
        first = align(np.vstack(parts[0]), sides[np.concatenate(SPLITS[0])])
        train, test = np.split(into_unit_box(first), [len(SPLITS[0][0])])
        return Scored(into_unit_box(align(Z, sides)), train, test, leaky, _accuracy(parts))

    def layout(self, figure: Figure) -> None:
        self.seen, self.unseen, self.scores = figure.subplots(1, 3)
        titles = {
            self.seen: tr("Fitted on all 60 samples", "用全部 60 个样本训练"),
            self.unseen: tr(
                "Fitted on 48; 12 new ones (large)", "用 48 个训练；大点是 12 个新样本"
            ),
        }
        for ax, title in titles.items():
            pale_frame(ax)
            ax.set(title=title, xlabel="z₁", ylabel="z₂")
        names = [
            tr("Leaky: reduce, then split", "有泄漏：先降维，再划分"),
            tr("Honest: split, then reduce", "无泄漏：先划分，再降维"),
            tr("Guessing", "瞎猜"),
        ]
        ax, title = self.scores, tr("kNN accuracy", "kNN 正确率")
        ax.set(title=title, xlim=(0, 1.2), ylim=(2.4, -0.7), xticks=[0, 0.5, 1], yticks=[])
        ax.spines["left"].set_visible(False)
        ax.spines["bottom"].set_bounds(0, 1)
        for row, name in enumerate(names):
            ax.text(0, row - 0.25, name, size=9)

    def draw(self, found: Scored) -> None:
        train, test = SPLITS[0]
        classes(self.seen, found.Z, LABELS)
        classes(self.unseen, found.train, LABELS[train], 4, alpha=0.35)
        classes(self.unseen, found.test, LABELS[test], 9)
        score_bars(self.scores, [found.leaky, found.honest, LABELS.mean()], [RED, GREEN, PALE])

    def read(self, found: Scored, gap: int) -> str:
        truth = tr("The classes really differ.", "两类确有差别。")
        if gap == 0:
            truth = tr("The features are pure noise.", "所有属性都是纯噪声。")
        return truth + tr(
            f" Reducing before the split scores {found.leaky:.2f}; "
            f"splitting first scores {found.honest:.2f}.",
            f"正确率：先降维再划分为 {found.leaky:.2f}，先划分再降维为 {found.honest:.2f}。",
        )
