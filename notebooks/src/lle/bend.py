"""The pencil example of lesson 07, drawn for the steps of its derivation."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from zhou_ch10.arrays import Vector
from zhou_ch10.explorers.frame.drawing import number, plane
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, ORANGE, PALE, RED
from zhou_ch10.language import tr

from .weights import draw_patch, fitted

BEND = np.array([[1, 1], [3, 2], [5, 1]])
PATCHES = [fitted(point, np.delete(BEND, i, axis=0)) for i, point in enumerate(BEND)]
W = np.array([np.insert(patch.weights, i, 0) for i, patch in enumerate(PATCHES)])


@still(
    "Level curves of the cost. One just touches the line of weights that add up to 1.",
    "代价的等高线。其中一条恰好与“权重之和为 1”的直线相切。",
    200,
)
def cheapest_weights(figure: Figure) -> None:
    plan, profile = figure.subplots(1, 2)
    point, neighbours, best = PATCHES[0]

    def cost(weights: Vector) -> Vector:
        return np.sum((weights @ (point - neighbours)) ** 2, axis=-1)

    plane(plan, (-1.5, 3.5), (-1.6, 0.9), ["w₁₂", "w₁₃"])
    grid = np.meshgrid(np.linspace(-1.5, 3.5, 200), np.linspace(-1.6, 0.9, 200))
    levels = np.array([0.25, 1, 2.25]) * cost(best)
    plan.contour(*grid, cost(np.stack(grid, axis=-1)), levels, colors=[PALE, ORANGE, PALE])
    plan.axline((1, 0), (0, 1), color=BLUE)
    plan.text(0.8, 0.45, "w₁₂ + w₁₃ = 1", color=BLUE)
    plan.set_title(tr("Level curves of the cost", "代价的等高线"))

    first = np.linspace(0.8, 2.4)
    profile.plot(first, cost(np.column_stack([first, 1 - first])), color=BLUE)
    profile.set(xlabel="w₁₂", ylim=(2.5, 6.5))
    profile.set_title(tr("The cost along the blue line", "沿蓝色直线的代价"))
    marks = [(tr("best", "最优"), best, RED), (tr("our guess", "猜的"), np.array([2, -1]), GREY)]
    for name, weights, colour in marks:
        place = float(weights[0]), float(cost(weights))
        plan.plot(*weights, "o", color=colour)
        profile.plot(*place, "o", color=colour)
        words = f"{name} {number(place[1])}"
        profile.annotate(words, place, (6, -13), textcoords="offset points", color=colour)


@still(
    "Each of three points is reconstructed at the nearest place on the line through the rest.",
    "三个点各自的重构，是另两点所在直线上离它最近的位置。",
    190,
)
def bend_weights(figure: Figure) -> None:
    for i, (ax, patch) in enumerate(zip(figure.subplots(1, 3), PATCHES, strict=True), 1):
        plane(ax, (0, 6), (0.2, 3.1), ["", ""])
        cost = number(patch.miss**2)
        ax.set_title(tr(f"Sample {i}: cost {cost}", f"样本 {i}：代价 {cost}"))
        draw_patch(ax, patch)


def _axis(ax: Axes, z: Vector, name: str, limits: tuple[float, float]) -> None:
    """A row for each sample: its coordinate as a dot, and its reconstruction as a ring."""
    rows, rebuilt = np.arange(1, 4), W @ z
    ax.hlines(rows, z, rebuilt, color=RED)
    ax.plot(z, rows, "o", color=ORANGE, ms=8)
    ax.plot(rebuilt, rows, "o", mfc="none", mec=INK, ms=12)
    ax.set(xlim=limits, ylim=(3.6, 0.4), xlabel="z")
    ax.set_yticks(rows, [tr(f"sample {i}", f"样本 {i}") for i in rows])
    cost = number(np.sum((z - rebuilt) ** 2))
    ax.set_title(tr(f"{name}: cost {cost}", f"{name}：代价 {cost}"))


@still(
    "The map 0, 1, 3, with each sample's reconstruction and error.",
    "地图 0、1、3 上，各样本的重构和误差。",
    165,
)
def trial_map(figure: Figure) -> None:
    ax, z = figure.subplots(), np.array([0, 1, 3])
    name = tr("Coordinates (dots) and reconstructions (rings)", "坐标（圆点）与重构（圆圈）")
    _axis(ax, z, name, (-1, 4))
    for row, error in enumerate(z - W @ z):
        ax.text(z[row] - error / 2, row + 0.75, number(error), color=RED, ha="center")


@still(
    "The three eigenvectors as maps: all in one place, in order, and folded.",
    "把三个特征向量当作地图：挤在一处、依次排开、对折起来。",
    175,
)
def three_axes(figure: Figure) -> None:
    residual = np.eye(3) - W
    vectors = np.linalg.eigh(residual.T @ residual)[1]
    vectors *= np.sign(vectors[0]) * [1, -1, -1]  # as the lesson prints them
    names = [tr("v₁, useless", "v₁ 无用"), tr("v₂, the map", "v₂ 就是地图")]
    names.append(tr("v₃, folded", "v₃ 对折了"))
    for ax, z, name in zip(figure.subplots(1, 3), vectors.T, names, strict=True):
        _axis(ax, z, name, (-1.1, 1.8))
