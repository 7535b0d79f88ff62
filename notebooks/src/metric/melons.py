"""The pencil example of lesson 08, drawn for the steps of its derivations."""

from typing import Literal

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame.drawing import bare, boxed, class_style, matrix, plane, write
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, PALE, RED
from zhou_ch10.language import tr
from zhou_ch10.methods.nca import soft_accuracy, soft_votes

from .parts import CIRCLE, symmetric_root

MELONS, VARIETIES = np.array([[7, 7], [9, 9], [8, 6], [7, 9]]), np.array([0, 0, 1, 1])
FACTOR = np.array([[3, 1], [-3, 1]]) / np.sqrt(2)  # the P of the lesson's M
START = np.sqrt(np.log(2) / 2) * np.eye(2)  # NCA's first P, under which the votes are fractions


def _melons(ax: Axes, points: Matrix) -> None:
    for index, ((x, y), variety) in enumerate(zip(points, VARIETIES, strict=True)):
        ax.plot(x, y, **class_style(variety, 14))
        ax.text(x, y, str(index + 1), color="white", ha="center", va="center_baseline")


def _stall(ax: Axes, melons: Matrix = MELONS, span: tuple[float, float] = (5.3, 10)) -> None:
    labels = [tr("weight (kg)", "重量（千克）"), tr("volume (litres)", "体积（升）")]
    plane(ax, span, span, labels)
    _melons(ax, melons)


def _outline(ax: Axes, points: Matrix, P: Matrix) -> int:
    """Draw the ellipse about melon 1 through its nearest neighbour, and give that one's number."""
    distances = np.linalg.norm((points[1:] - points[0]) @ P, axis=1)
    outline = points[0] + distances.min() * CIRCLE @ np.linalg.inv(P)
    ax.fill(*outline.T, facecolor=PALE, edgecolor=GREY)
    return int(distances.argmin()) + 2


@still(
    "Four melons under three distances. Each distance gives melon 1 another nearest neighbour.",
    "三种距离下的四个西瓜。每换一种距离，1 号瓜的最近邻就换一个。",
)
def four_melons(figure: Figure, melons: Matrix, metrics: dict[str, Matrix]) -> None:
    """The melons are in columns. Each panel has the ellipse through melon 1's nearest."""
    for ax, (title, M) in zip(figure.subplots(1, 3), metrics.items(), strict=True):
        _stall(ax, melons.T, (4, 10))
        nearest = _outline(ax, melons.T, symmetric_root(M))
        ax.set_title(title + tr(f": {nearest} is nearest", f"：{nearest} 号最近"))


@still(
    "The melons with the ellipse of M, and after the map that makes the ellipse a circle.",
    "四个西瓜和 M 的椭圆；经过变换，椭圆成了圆。",
    200,
)
def mapped_melons(figure: Figure) -> None:
    before, after = figure.subplots(1, 2)
    _stall(before, span=(4, 10))
    _outline(before, MELONS, FACTOR)
    before.set_title(tr("x, measured with M", "x：用 M 量"))
    Z = MELONS @ FACTOR
    plane(after, (-6, 6), (6.5, 14))
    _melons(after, Z)
    _outline(after, Z, np.eye(2))
    after.set_title(tr("z = Pᵀx, measured with a ruler", "z = Pᵀx：用普通的尺子量"))


def _line_to(ax: Axes, other: int, words: str, width: float, colour: str) -> None:
    """From melon 1 to the melon in row `other`."""
    ends = MELONS[[0, other]]
    ax.plot(*ends.T, color=colour, lw=width, zorder=0)
    beside = [0.3, -0.25] if other == 1 else [-0.25, -0.25]
    side = "left" if other == 1 else "right"
    x, y = ends.mean(axis=0) + beside
    ax.text(x, y, words, color=colour, ha=side, va="center")


@still(
    "The shares of the vote on melon 1, and the table of all shares with the right ones boxed.",
    "各个瓜在 1 号瓜那一票中的份额，以及全部份额的表；框出的是投对的票。",
    200,
)
def melon_votes(figure: Figure) -> None:
    ax, table = figure.subplots(1, 2)
    votes = soft_votes(MELONS @ START)
    _stall(ax)
    for other in (1, 2, 3):
        _line_to(ax, other, f"{13 * votes[0, other]:.0f}/13", 10 * votes[0, other], INK)
    ax.set_title(tr("The vote on melon 1", "给 1 号瓜投票"))
    bare(table, (-1, 6), (-4.1, 0.7))
    table.set_aspect("auto")  # cells wide enough for two decimals
    matrix(table, votes)
    for i, classmate in enumerate([1, 0, 3, 2]):
        boxed(table, [(classmate, -i)])
        table.text(-0.15, -i - 0.5, f"i = {i + 1}", ha="right", va="center", color=GREY)
        write(table, (i + 0.5, 0.3), str(i + 1), GREY)
    table.set_title(tr("pᵢⱼ; boxed: the same variety", "pᵢⱼ；框内是同类的票"), x=3 / 7)


@still(
    "Melon 1 pulls melon 2 and pushes 3 and 4. One step uphill tilts its ellipse towards 2.",
    "1 号瓜拉近 2 号，推开 3、4 号。沿梯度走一步，椭圆就朝 2 号瓜倾斜。",
    200,
)
def one_step(figure: Figure) -> None:
    forces, after = figure.subplots(1, 2)
    votes = soft_votes(MELONS @ START)[0]
    _stall(forces)
    for other in (1, 2, 3):
        push = votes[other] * (votes[1] - (other == 1))
        words, colour = (tr("push", "推开"), RED) if push > 0 else (tr("pull", "拉近"), BLUE)
        _line_to(forces, other, words, 70 * abs(push), colour)
    forces.set_title(tr("What raises p₁", "怎样增大 p₁"))
    _stall(after, span=(2.4, 11.6))
    gradient = len(MELONS) * soft_accuracy(START, MELONS, VARIETIES)[1]  # of the sum, not the mean
    _outline(after, MELONS, START + gradient / 4)
    after.set_title(tr("The ellipse after one step", "走一步之后的椭圆"))


@still(
    "The weights that meet the constraint, and the lowest line of equal cost to reach them.",
    "满足约束的权重所在的区域，以及能碰到它的最低的一条目标函数等值线。",
    200,
)
def best_weights(figure: Figure, summing: Literal["squares", "distances"]) -> None:
    ax, w_1 = figure.subplots(), np.linspace(0, 0.3, 601)
    edge = 1 / 4 - w_1 if summing == "squares" else (1 / 2 - np.sqrt(w_1)).clip(min=0) ** 2
    edge = edge.clip(min=0)
    costs = 5 * w_1 + 13 * edge
    best = costs.argmin()
    plane(ax, (-0.01, 0.3), (-0.015, 0.27), ["w₁", "w₂"])
    ax.fill_between(w_1, edge, 0.27, color=PALE, label=tr("meets the constraint", "满足约束"))
    labels = [tr("equal cost, 5w₁ + 13w₂", "5w₁ + 13w₂ 的等值线"), None, None]
    for extra, label in enumerate(labels):
        line = (costs[best] + 0.8 * extra - 5 * w_1) / 13
        ax.plot(w_1, line, color=BLUE, lw=0.7 if extra else 1.8, label=label)
    ax.plot(w_1[best], edge[best], "o", color=RED, label=tr("the least cost", "最优解"))
    ax.legend(loc="center left", bbox_to_anchor=(1, 0.5))
