"""One query, its neighbours and their vote."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.bundled import watermelon
from zhou_ch10.explorers.frame.controls import Control, Mouse, Slider, State, shown_apart, steps
from zhou_ch10.explorers.frame.drawing import (
    class_legend,
    class_style,
    classes,
    legend_above,
    plane,
    segments,
    unit,
)
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import COLOURS, GREY, PALE
from zhou_ch10.explorers.shared.data_explorer import DataExplorer
from zhou_ch10.explorers.shared.data_set import DataSet
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.knn import running_vote, vote, vote_weights
from zhou_ch10.methods.neighbours import nearest_neighbours

from . import parts


def neighbourhood(ax: Axes, query: Vector, chosen: Matrix, winner: int, p: float = 2) -> None:
    """The query as a star in the winner's colour, and the outline that just holds `chosen`."""
    radius, directions = np.linalg.norm(chosen[-1] - query, p), unit(np.arange(0, 361, 3))
    outline = radius * directions / np.linalg.norm(directions, p, axis=1, keepdims=True)
    ax.plot(*(query + outline).T, color=GREY, lw=1, ls="--", zorder=1)
    segments(ax, query, chosen, colors=GREY, linewidths=1, zorder=1)
    ax.plot(*query, ms=16, color=COLOURS[winner], zorder=4, **parts.STAR)


@still(
    "Five melons around a new one. The vote is good, bad and good for k = 1, 3 and 5.",
    "新瓜周围的五个瓜。k = 1、3、5 时，投票结果依次是好瓜、坏瓜、好瓜。",
    320,
)
def five_melons(figure: Figure, X: Matrix, y: Vector, query: Vector) -> None:
    order = nearest_neighbours(X, len(X), query[None])[1][0]
    for ax, k in zip(figure.subplots(1, 3), (1, 3, 5), strict=True):
        winner = vote(y[None, order[:k]])[0]
        plane(ax, (-0.5, 10.5), (-1.3, 9.7), parts.melon_attributes())
        ax.set(xticks=range(0, 11, 2), yticks=range(0, 10, 2))
        neighbourhood(ax, query, X[order[:k]], winner)
        classes(ax, X, y, 8)
        parts.name_points(ax, X)
        ax.set_title(f"k = {k} → {parts.melon_classes()[winner]}")
    class_legend(figure.axes[0], parts.melon_classes(), loc="upper left")


class Ballot(NamedTuple):
    """Row k - 1 of each is about the k-th nearest sample, or the vote of the k nearest."""

    nearest: Vector
    shares: Matrix  # a column for each class
    winners: Vector


def place_sliders(own: DataSet) -> Iterator[Slider]:
    """They open where the vote is closest: amid the few samples whose classes are most mixed."""
    near = nearest_neighbours(own.X, min(6, len(own.X)), own.X)[1]
    agreeing = (own.y[near][:, :, None] == own.y[near][:, None]).sum(axis=(1, 2))
    starts = own.X[near[agreeing.argmin()]].mean(axis=0)
    for name, (low, high), start in zip(own.names, own.limits, starts, strict=True):
        ticks = np.array(MaxNLocator(100, steps=[1, 2, 5, 10]).tick_values(low, high))
        digits = 1 - int(np.floor(np.log10(ticks[1] - ticks[0])))
        values = sorted({round(float(t), digits) + 0.0 for t in ticks if low <= t <= high})
        yield Slider(str(name), values, start, shown_apart(values))


class QueryPoint(DataExplorer):
    alt = Text(
        "A new melon joined to its k nearest of 17, and the share of the vote for good at each k.",
        "新瓜与 17 个瓜中最近的 k 个相连；右图是各个 k 下好瓜的得票比例。",
    )
    own_alt = Text(
        "A new sample joined to its k nearest, and each class's share of the vote at each k.",
        "新样本与最近的 k 个样本相连；右图是各个 k 下每一类的得票比例。",
    )
    needs = parts.NEEDS
    X, y = watermelon()
    most = len(X)  # voters

    def prepare(self, own: DataSet) -> None:
        own.limits = own.box(parts.SHAPE)
        self.X, self.y, self.most = own.X, own.y, min(40, len(own.X))

    def controls(self) -> dict[str, Control]:
        density, sugar = parts.melon_attributes()
        x = Slider(density, steps(0.15, 0.85, 0.01), 0.33, "{:.2f}".format)
        y = Slider(sugar, steps(0, 0.5, 0.01), 0.17, "{:.2f}".format)
        if self.own:
            x, y = place_sliders(self.own)
        return {
            "k": Slider("k", range(1, self.most + 1), 3, play=True),
            "x": x,
            "y": y,
            "p": parts.distance_choice(),
            "weights": parts.weights_choice(),
        }

    def presets(self) -> dict[str, State]:
        if self.own:
            return {tr("The nearest alone", "只听最近的"): {"k": 1}} | parts.crowds(self.most)
        return {
            tr("1, 3 and 5 disagree", "1、3、5 意见不一"): {"x": 0.48, "y": 0.06},
            tr("A tie", "平票"): {"x": 0.48, "y": 0.06, "k": 2},
            tr("One close friend", "近者说了算"): {"x": 0.58, "y": 0.2, "weights": "distance"},
            tr("Everyone votes", "全体投票"): {"x": 0.7, "y": 0.38, "k": 17},
        }

    def mouse(self, mouse: Mouse) -> State:
        return {"x": mouse.x, "y": mouse.y} if mouse.panel == 0 else {"k": mouse.x}

    def compute(self, x: float, y: float, p: float, weights: str) -> Ballot:
        distances, nearest = nearest_neighbours(self.X, self.most, np.array([[x, y]]), p=p)
        labels, weight = self.y[nearest], vote_weights(distances, weights)
        totals = np.cumsum(np.eye(self.y.max() + 1)[labels[0]] * weight.T, axis=0)
        shares = totals / totals.sum(axis=1, keepdims=True)
        return Ballot(nearest[0], shares, running_vote(labels, weight)[0])

    def layout(self, figure: Figure) -> None:
        self.map, self.votes = figure.subplots(1, 2)
        self.votes.set(xlim=(0.3, self.most + 0.7), ylim=(-0.06, 1.06), xlabel="k")
        self.votes.set_xticks(range(1, self.most + 1, 1 + self.most // 12))
        self.votes.set_title(tr("The vote at every k", "各个 k 的投票结果"))
        self.votes.yaxis.set_major_formatter("{x:.0%}")
        if self.own:
            self.own.plane(self.map)
            self.map.set_title(tr("The star is a new sample", "星号是新样本"))
            self.votes.set(ylabel=tr("each class's share", "每一类的得票比例"))
            self.own.add_key(figure)
            return
        plane(self.map, *parts.MELON_LIMITS, parts.melon_attributes())
        self.votes.set(ylabel=tr("share of the vote for good", "好瓜的得票比例"))
        self.votes.axhline(0.5, color=GREY, lw=1, ls="--")
        for label, name in enumerate(parts.melon_classes()):
            self.map.plot([], [], label=name, **class_style(label, 7))
        self.map.plot([], label=tr("new", "新瓜"), color="white", ms=11, **parts.STAR)
        legend_above(self.map)

    def draw(self, ballot: Ballot, k: int, x: float, y: float, p: float) -> None:
        chosen, winner = ballot.nearest[:k], ballot.winners[k - 1]
        others, dot = np.setdiff1d(range(len(self.X)), chosen), self.own.dot if self.own else 7
        neighbourhood(self.map, np.array([x, y]), self.X[chosen], winner % len(COLOURS), p)
        classes(self.map, self.X[others], self.y[others], dot, alpha=0.45)
        classes(self.map, self.X[chosen], self.y[chosen], dot + 1)
        ks = np.arange(1, self.most + 1)
        if self.own:
            self.votes.axvline(k, color=PALE, lw=5, zorder=0)
            for label in np.unique(self.y[ballot.nearest]):
                style = class_style(label, 4) | {"ls": "-", "lw": 1}
                self.votes.plot(ks, ballot.shares[:, label], **style)
            return
        curve = np.column_stack([ks, ballot.shares[:, 1]])
        self.votes.plot(*curve.T, color=PALE)
        classes(self.votes, curve, ballot.winners, 6)
        self.votes.plot(*curve[k - 1], ms=16, color=COLOURS[winner], **parts.STAR)

    def read(self, ballot: Ballot, k: int, weights: str) -> str:
        names = self.own.classes if self.own else parts.melon_classes()
        counts, shares = np.bincount(self.y[ballot.nearest[:k]], minlength=2), ballot.shares[k - 1]
        winner = names[ballot.winners[k - 1]]
        if self.own:
            order = [c for c in np.argsort(-counts, kind="stable") if counts[c]]
            each = [
                tr(f"{counts[c]} of “{names[c]}”", f"“{names[c]}” {counts[c]} 个") for c in order
            ]
            tally = tr(", ", "，").join(each[:5] + ["…"] * (len(each) > 5))
            words = tr(f"The {k} nearest: {tally}. ", f"最近的 {k} 个样本中，{tally}。")
            name, share = f"“{winner}”", shares.max()
            tie = tr("A tie: the nearest of the tied decides. ", "平票，听其中最近那个的。")
        else:
            words = tr(
                f"Of the {k} nearest, {counts[1]} good and {counts[0]} bad. ",
                f"最近的 {k} 个瓜里，{counts[1]} 个好瓜，{counts[0]} 个坏瓜。",
            )
            name, share = names[1], shares[1]
            tie = tr("A tie: the nearest melon decides. ", "平票，听最近那个瓜的。")
        if weights == "distance":
            words += tr(
                f"Weighted, {name} has {share:.1%} of the vote. ", f"加权后{name}得票 {share:.1%}。"
            )
        if np.isclose(shares, shares.max(), rtol=1e-9).sum() > 1:
            words += tie
        return words + tr(f"Prediction: {winner}.", f"预测结果：{winner}。")
