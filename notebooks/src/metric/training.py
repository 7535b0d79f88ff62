"""NCA at work."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.figure import Figure
from sklearn.datasets import load_digits, load_wine
from sklearn.model_selection import train_test_split

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State
from zhou_ch10.explorers.frame.drawing import classes, into_unit_box, plane
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, PALE, RED
from zhou_ch10.explorers.frame.unsuitable import unsuitable
from zhou_ch10.explorers.shared.data_explorer import DataExplorer
from zhou_ch10.explorers.shared.data_set import DataSet
from zhou_ch10.explorers.shared.intake import Needs
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.knn import KNNClassifier
from zhou_ch10.methods.nca import NCA, soft_accuracy

from .parts import corners

LAST_ITERATION = 25


def data_set(data: str, seed: int) -> tuple[Matrix, Vector]:
    rng = np.random.default_rng(seed)
    if data == "wine":
        return load_wine(return_X_y=True)
    if data == "digits":
        X, y = load_digits(return_X_y=True)
        return X[:800], y[:800]
    if data == "random":
        return rng.standard_normal((120, 60)), np.arange(120) % 2
    # Two attributes carry the class. The other 18 are independent noise, which fills its range.
    y = np.arange(300) % 3
    signal = corners(y) + 0.2 * rng.standard_normal((300, 2))
    return np.hstack([signal, rng.uniform(-2, 2, (300, 18))]), y


class Run(NamedTuple):
    n_features: int
    y_train: Vector
    y_test: Vector
    maps: list[Matrix]  # one an iteration: the training samples, then the held-out ones
    soft: Vector  # the mean of p_i
    held_out: Vector

    def reached(self, iteration: int) -> int:
        return min(iteration, len(self.maps) - 1)


@cached
def train(data: str, seed: int = 0) -> Run:
    return train_on_half(*data_set(data, seed), seed)


def train_on_half(X: Matrix, y: Vector, seed: int = 0) -> Run:
    seen, unseen, y_train, y_test = train_test_split(
        X, y, test_size=0.5, stratify=y, random_state=seed
    )
    steps = NCA(2, max_iter=LAST_ITERATION).fit_steps(seen, y_train)
    maps = [into_unit_box(np.vstack([seen, unseen]) @ P) for P in steps]
    soft = [soft_accuracy(P, seen, y_train)[0] for P in steps]
    held_out = [KNNClassifier(1).fit(seen @ P, y_train).score(unseen @ P, y_test) for P in steps]
    return Run(X.shape[1], y_train, y_test, maps, np.array(soft), np.array(held_out))


class Training(DataExplorer):
    alt = Text(
        "Training and held-out samples as NCA maps them, and both scores at each iteration.",
        "NCA 映射下的训练样本和测试样本，以及每轮迭代的两项得分。",
    )
    height = 310
    stored: ClassVar[State] = {"iteration": LAST_ITERATION}
    needs = Needs(fewest=8, most=2000, labels="classes")
    minds_units = False  # NCA learns the scales

    def prepare(self, own: DataSet) -> None:
        if (counts := np.bincount(own.y)).min() < 2:
            name = own.classes[int(counts.argmin())]
            raise unsuitable(
                f"Half of each class is held out, and “{name}” has one sample: add another, "
                "or leave it out.",
                f"每一类都要留出一半作测试，而“{name}”只有一个样本：请再添一个，或把它去掉。",
            )
        if counts.max() < 4:
            raise unsuitable(
                "Half of each class is held out, and NCA needs two alike among the rest: "
                "give some class at least 4 samples.",
                "每一类都要留出一半作测试，而 NCA 需要同类的样本：请让至少一类有 4 个样本。",
            )

    def controls(self) -> dict[str, Control]:
        data = {
            "hidden": tr("three classes under noise", "淹没在噪声中的三类"),
            "wine": tr("wine", "葡萄酒"),
            "digits": tr("handwritten digits", "手写数字"),
            "random": tr("random labels", "随机标记"),
        }
        return {
            "iteration": Slider(
                tr("Iteration", "迭代轮数"), range(LAST_ITERATION + 1), 0, play=True
            ),
            "data": self.menu(Choice(tr("Data", "数据"), data, "hidden")),
        }

    def presets(self) -> dict[str, State]:
        trained: State = {"iteration": LAST_ITERATION}
        examples = {
            tr("Wine", "葡萄酒"): trained | {"data": "wine"},
            tr("Digits", "手写数字"): trained | {"data": "digits"},
            tr("Nothing to learn", "无中生有"): trained | {"data": "random"},
        }
        return {tr("Trained", "训练完毕"): trained} | self.of_examples(examples)

    def compute(self, data: str) -> Run:
        return train_on_half(self.own.X, self.own.y) if self.own else train(data)

    def layout(self, figure: Figure) -> None:
        self.seen, self.unseen, self.curves = figure.subplots(1, 3)
        titles = [tr("Training samples", "训练样本"), tr("Held-out samples", "测试样本")]
        for ax, title in zip([self.seen, self.unseen], titles, strict=True):
            plane(ax, (-1.08, 1.08), xticks=[], yticks=[], title=title)
        self.curves.set(xlim=(-0.8, LAST_ITERATION + 0.8), ylim=(0, 104), ylabel="%")
        self.curves.set(xlabel=tr("iteration", "迭代轮数"), title=tr("Scores", "得分"))
        self.curves.plot([], "o-", color=INK, label=tr("mean pᵢ, training", "训练集 pᵢ 的均值"))
        held_out = tr("1NN accuracy, held out", "测试集 1NN 正确率")
        self.curves.plot([], "s-", color=RED, label=held_out)
        self.curves.legend(loc="lower right")
        if self.own:
            self.curves.set(ylim=(-28, 104), yticks=range(0, 101, 20))  # room for the key below 0
            self.own.add_key(figure)

    def draw(self, run: Run, iteration: int) -> None:
        now, m = run.reached(iteration), len(run.y_train)
        size = 4 if m > 200 else 5
        classes(self.seen, run.maps[now][:m], run.y_train, size)
        classes(self.unseen, run.maps[now][m:], run.y_test, size)
        self.curves.axvline(iteration, color=PALE, zorder=0)
        for scores, colour, marker in [(run.soft, INK, "o"), (run.held_out, RED, "s")]:
            self.curves.plot(100 * scores[: now + 1], color=colour, marker=marker, markevery=[now])

    def read(self, run: Run, iteration: int) -> str:
        now = run.reached(iteration)
        soft, held_out, d = run.soft[now], run.held_out[now], run.n_features
        words = tr(
            f"From {d} attributes to 2, iteration {now}. Mean pᵢ on the training samples: "
            f"{soft:.0%}. 1NN on samples that NCA never saw: {held_out:.0%} right.",
            f"从 {d} 个属性降到 2 维，第 {now} 轮。训练样本上 pᵢ 的均值为 {soft:.0%}；"
            f"在 NCA 没见过的测试样本上，1NN 的正确率为 {held_out:.0%}。",
        )
        if now < iteration:
            words += tr(" Training stopped here: it had converged.", "训练到这一轮已经收敛。")
        return words


@still(
    "Held-out accuracy on digits against the number of dimensions, for NCA and for PCA.",
    "手写数字的测试正确率随维数的变化：NCA 与 PCA 的对比。",
    280,
)
def accuracy_by_rank(
    figure: Figure, ranks: list[int], pca: list[float], nca: list[float], unreduced: float
) -> None:
    ax, places = figure.subplots(), np.arange(len(ranks))
    for shift, scores, name, colour in [(-0.2, pca, "PCA", GREY), (0.2, nca, "NCA", BLUE)]:
        drawn = ax.bar(places + shift, 100 * np.array(scores), 0.38, color=colour, label=name)
        ax.bar_label(drawn, fmt="{:.0f}", padding=-14, color="white")
    words = tr("all 64 pixels", "全部 64 个像素") + f" ({unreduced:.0%})"
    ax.axhline(100 * unreduced, color=INK, ls="--", lw=1, label=words)
    ax.set_xticks(places, map(str, ranks))
    ax.set(xlabel=tr("dimensions d′", "维数 d′"), ylim=(0, 102))
    ax.set_ylabel(tr("1NN, % right held out", "测试集 1NN 正确率（%）"))
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1))
