"""What k does to a classifier's regions and to a regressor's curve."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.figure import Figure
from sklearn.datasets import make_moons

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.bundled import watermelon
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State
from zhou_ch10.explorers.frame.drawing import class_style, classes, log_axis, plane
from zhou_ch10.explorers.frame.style import BLUE, GREEN, GREY, INK, ORANGE, RED
from zhou_ch10.explorers.shared.data_explorer import DataExplorer
from zhou_ch10.explorers.shared.data_set import DataSet, Limits
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.knn import leave_one_out_errors, running_vote, vote_weights
from zhou_ch10.methods.neighbours import nearest_neighbours

from . import parts

FEW = 16  # a search for this many neighbours is quick, and the opening picture needs no more
KS = [*range(1, FEW + 1), 21, 25, 31, 41, 51, 75, 99]
LIMITS = {"moons": ((-1.6, 2.8), (-1.35, 1.95)), "melons": parts.MELON_LIMITS}
GRID = (135, 180)  # rows and columns of the places that are classified to paint the regions


@cached
def example(data: str) -> DataSet:
    X, y = make_moons(120, noise=0.3, random_state=4) if data == "moons" else watermelon()
    return DataSet(X, [], y, limits=LIMITS[data])


def grid(limits: Limits) -> list[Matrix]:
    across, up = limits
    return list(np.meshgrid(np.linspace(*across, GRID[1]), np.linspace(*up, GRID[0])))


@cached
def regions(given: DataSet, p: float, weights: str, most: int) -> Matrix:
    """The winner at each place of the grid, (rows, columns, k), for every k up to `most`."""
    rows = []
    for places in np.array_split(np.dstack(grid(given.limits)).reshape(-1, 2), 1 + most // 5):
        distances, nearest = nearest_neighbours(given.X, most, places, p=p)
        winners = running_vote(given.y[nearest], vote_weights(distances, weights))
        rows.append(winners.astype(np.uint8))
    return np.vstack(rows).reshape(*GRID, -1)


@cached
def error_curves(given: DataSet, p: float, weights: str) -> tuple[Vector, Vector]:
    """The training and the leave-one-out error for k = 1, 2, ..."""
    X, y = given.X, given.y
    most = min(KS[-1], len(X) - 1)
    distances, neighbours = nearest_neighbours(X, most, X, p=p)
    labels, vote_weight = y[neighbours], vote_weights(distances, weights)
    training = np.mean(running_vote(labels, vote_weight) != y[:, None], axis=0)
    return training, leave_one_out_errors(X, y, most, weights, p=p)


class Decided(NamedTuple):
    k: int  # as used: the melons allow at most 16
    winners: Matrix
    training: Vector
    left_out: Vector


class Regions(DataExplorer):
    alt = Text(
        "The plane coloured by kNN's prediction, and the training and leave-one-out errors by k.",
        "按 kNN 的预测结果着色的平面，以及训练错误率和留一法错误率随 k 的变化。",
    )
    kept_by_presets: ClassVar[set[str]] = {"data", "p"}
    needs = parts.NEEDS
    ks = KS
    ticks: tuple[int, ...] = (1, 3, 5, 9, 15, 31, 99)

    def prepare(self, own: DataSet) -> None:
        own.limits, most = own.box(parts.SHAPE), min(KS[-1], len(own.X) - 1)
        curves = {p: error_curves(own, p, "uniform")[1] for p in parts.distance_choice().values}
        self.best = {p: int(errors.argmin()) + 1 for p, errors in curves.items()}
        self.ks = sorted({*(k for k in KS if k < most), most, *self.best.values()})
        self.ticks = (*(k for k in self.ticks if 1.4 * k < most), most)

    def controls(self) -> dict[str, Control]:
        data = {
            "moons": tr("noisy moons", "带噪声的双月"),
            "melons": tr("watermelon 3.0α", "西瓜数据集 3.0α"),
        }
        return {
            "k": Slider("k", self.ks, 1, play=True),
            "data": self.menu(Choice(tr("Data", "数据"), data, "moons")),
            "p": parts.distance_choice(),
            "weights": parts.weights_choice(),
        }

    def presets(self, data: str = "moons", p: float = 2) -> dict[str, State]:
        if self.own:
            least = tr("Least error", "错误率最低")
            return {least: {"k": self.best[p]}} | parts.crowds(self.ks[-1])
        return {
            tr("About right", "恰到好处"): {"k": 15 if data == "moons" else 1},
            tr("Too many voters", "近邻太多"): {"k": 99},
            tr("Many, but weighted", "多，但加权"): {"k": 99, "weights": "distance"},
            tr("Watermelons", "西瓜"): {"data": "melons", "p": 2},
            tr("Manhattan melons", "西瓜，曼哈顿距离"): {"data": "melons", "p": 1},
        }

    def compute(self, k: int, data: str, p: float, weights: str) -> Decided:
        given = self.own or example(data)
        training, left_out = error_curves(given, p, weights)
        k = min(k, len(left_out))
        most = min(FEW, len(left_out)) if k <= FEW else len(left_out)
        return Decided(k, regions(given, p, weights, most)[:, :, k - 1], training, left_out)

    def layout(self, figure: Figure) -> None:
        self.map, self.errors = figure.subplots(1, 2)
        self.map.set_title(tr("The prediction at every place", "每个位置的预测结果"))
        log_axis(self.errors, list(self.ticks), "k", ylabel=tr("error rate", "错误率"))
        self.errors.yaxis.set_major_formatter("{x:.0%}")
        self.errors.plot([], [], color=RED, label=tr("leave-one-out error", "留一法错误率"))
        self.errors.plot([], [], "--", color=GREEN, label=tr("training error", "训练错误率"))
        self.errors.legend(loc="upper left")
        if self.own:
            self.own.plane(self.map)
            self.own.add_key(figure)

    def draw(self, found: Decided, data: str) -> None:
        given = self.own or example(data)
        if self.own:
            # Room above the curves for their key, in steps so that the axis seldom moves.
            top = 0.25 * np.ceil(max(found.left_out.max(), found.training.max(), 0.01) / 0.2)
            self.errors.set(yticks=np.linspace(0, min(top, 1), 6), ylim=(-0.025 * top, top))
        else:
            names = parts.melon_attributes() if data == "melons" else ["x₁", "x₂"]
            plane(self.map, *LIMITS[data], names)
            self.errors.set_ylim((-0.025, 1) if data == "melons" else (-0.01, 0.4))
        places, winners = grid(given.limits), np.unique(found.winners)
        for winner in winners:
            wins, colour = found.winners == winner, class_style(winner)["color"]
            self.map.contourf(*places, wins, [0.5, 2], colors=colour, alpha=0.2)
            if winner != winners[0]:  # whose every border is another's too
                self.map.contour(*places, wins, [0.5], colors=GREY, linewidths=0.6)
        classes(self.map, given.X, given.y, 5 if data == "moons" else given.dot)
        for curve, colour, line in [(found.training, GREEN, "--"), (found.left_out, RED, "-")]:
            ks = np.arange(1, len(curve) + 1)
            self.errors.plot(ks, curve, line + "o", color=colour, markevery=[found.k - 1], ms=8)

    def read(self, found: Decided, k: int, data: str) -> str:
        m = len((self.own or example(data)).X)
        training, left_out = found.training[found.k - 1], found.left_out[found.k - 1]
        words = tr(
            f"k = {found.k}: training error {training:.0%} ({training * m:.0f} of {m}), "
            f"leave-one-out error {left_out:.0%} ({left_out * m:.0f} of {m}).",
            f"k = {found.k}：训练错误率 {training:.0%}（{m} 个错 {training * m:.0f} 个），"
            f"留一法错误率 {left_out:.0%}（错 {left_out * m:.0f} 个）。",
        )
        if k > found.k:
            words += tr(
                f" k stops at {found.k}: a melon left out has no more neighbours than that.",
                f"留出一个瓜后只剩 {found.k} 个，k 不能再大了。",
            )
        return words


class Fitted(NamedTuple):
    curves: Matrix  # column k - 1: the predictions along `Regression.ALONG`
    errors: Vector  # root mean square, against the true curve, within the samples' range


class Regression(Explorer):
    alt = Text(
        "Noisy samples of a wave with kNN's stepped curve through them, and its error by k.",
        "一条波浪线上带噪声的样本、kNN 给出的阶梯状曲线，以及误差随 k 的变化。",
    )
    height = 290
    stored: ClassVar[State] = {"k": 5}
    ALONG = np.linspace(-1.5, 11.5, 651)

    def controls(self) -> dict[str, Control]:
        return {"k": Slider("k", range(1, 51), 1, play=True), "weights": parts.weights_choice()}

    def presets(self) -> dict[str, State]:
        return {
            tr("About right", "恰到好处"): {"k": 5},
            tr("Everyone", "全体平均"): {"k": 50},
            tr("Weighted", "加权平均"): {"k": 5, "weights": "distance"},
        }

    @staticmethod
    def samples() -> tuple[Vector, Vector]:
        rng = np.random.default_rng(1)
        x = (np.arange(50) + rng.uniform(0.1, 0.9, 50)) / 5
        return x, np.sin(x) + 0.35 * rng.standard_normal(50)

    def compute(self, weights: str) -> Fitted:
        x, y = self.samples()
        distances, neighbours = nearest_neighbours(x[:, None], len(x), self.ALONG[:, None])
        vote_weight = vote_weights(distances, weights)
        curves = np.cumsum(vote_weight * y[neighbours], axis=1) / np.cumsum(vote_weight, axis=1)
        misses = (curves - np.sin(self.ALONG)[:, None])[np.abs(self.ALONG - 5) <= 5]
        return Fitted(curves, np.sqrt(np.mean(misses**2, axis=0)))

    def layout(self, figure: Figure) -> None:
        self.fit, self.errors = figure.subplots(1, 2, width_ratios=[2, 1])
        self.fit.set(xlim=(-1.5, 11.5), ylim=(-2, 2), xlabel="x", ylabel="y")
        self.fit.set_title(
            tr("kNN (orange) and the truth (dashed)", "kNN（橙色）与真实曲线（虚线）")
        )
        self.fit.plot(self.ALONG, np.sin(self.ALONG), "--", color=GREY, lw=1)
        self.fit.plot(*self.samples(), "o", color=BLUE, ms=5, mew=0)
        log_axis(self.errors, [1, 2, 5, 10, 20, 50], "k")
        self.errors.set(ylim=(0, 0.8), ylabel=tr("root mean square error", "均方根误差"))
        self.errors.set_title(tr("Error against the truth", "与真实曲线的差距"))

    def draw(self, fitted: Fitted, k: int) -> None:
        self.fit.plot(self.ALONG, fitted.curves[:, k - 1], color=ORANGE, lw=2)
        self.errors.plot(np.arange(1, 51), fitted.errors, color=INK)
        self.errors.plot(k, fitted.errors[k - 1], "o", color=ORANGE, ms=8)

    def read(self, fitted: Fitted, k: int) -> str:
        error, least, best = fitted.errors[k - 1], fitted.errors.min(), fitted.errors.argmin() + 1
        return tr(
            f"k = {k}: between x = 0 and 10 the prediction misses the truth by {error:.2f} "
            f"(root mean square). The least is {least:.2f}, at k = {best}.",
            f"k = {k}：在 x = 0 到 10 之间，预测值与真实曲线的均方根误差为 {error:.2f}。"
            f"k = {best} 时误差最小，为 {least:.2f}。",
        )
