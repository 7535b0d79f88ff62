"""One point, rebuilt from its neighbours."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Choice, Control, Mouse, Slider, State, steps
from zhou_ch10.explorers.frame.drawing import (
    bare,
    cloud,
    into_unit_box,
    number,
    plane,
    segments,
    shades,
    unit,
)
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, ORANGE, RED
from zhou_ch10.explorers.shared.labels import Labeller
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.lle import lle_weights
from zhou_ch10.methods.quality import align

POINT, NEIGHBOURS = np.array([3, 2]), np.array([[5, 3], [2, 3], [3, 1]])


class Patch(NamedTuple):
    point: Vector
    neighbours: Matrix
    weights: Vector

    @property
    def rebuilt(self) -> Vector:
        return self.weights @ self.neighbours

    @property
    def miss(self) -> float:
        return float(np.linalg.norm(self.rebuilt - self.point))


def fitted(point: Vector, neighbours: Matrix) -> Patch:
    everyone = np.arange(len(neighbours))[None]
    return Patch(point, neighbours, lle_weights(neighbours, everyone, 1e-10, point[None])[0])


def draw_patch(ax: Axes, patch: Patch) -> None:
    """Each neighbour with its weight, the point, and a ring where the weights rebuild it."""
    point, neighbours, weights = patch
    ax.fill(*neighbours.T, facecolor=(BLUE, 0.08), edgecolor=(GREY, 0.5))
    colours = np.where(weights < -1e-6, RED, BLUE)
    widths = 0.5 + 3 * np.abs(weights).clip(max=1.5)
    segments(ax, neighbours, patch.rebuilt, colors=colours, linewidths=widths, zorder=1)
    ax.plot(*np.transpose([point, patch.rebuilt]), ":", color=INK)
    ax.plot(*neighbours.T, "o", color=BLUE, ms=8)
    ax.plot(*point, "o", color=ORANGE, ms=8)
    ax.plot(*patch.rebuilt, "o", mfc="none", mec=INK, ms=12)
    outwards = neighbours - np.vstack([neighbours, point]).mean(axis=0)
    labeller = Labeller(ax, np.vstack([neighbours, point, patch.rebuilt]), 12)
    for neighbour, weight, colour, way in zip(neighbours, weights, colours, outwards, strict=True):
        labeller.label(neighbour, number(weight), way, color=colour)


@still(
    "A point rebuilt exactly from three neighbours, and as nearly as possible from two.",
    "用三个近邻可以精确重构一个点；只用两个，就只能尽量接近。",
    270,
)
def recipes(figure: Figure) -> None:
    titles = [
        tr("Three neighbours: exact", "三个近邻：分毫不差"),
        tr("Two: an error of 1", "两个近邻：相差 1"),
    ]
    for ax, count, title in zip(figure.subplots(1, 2), (3, 2), titles, strict=True):
        plane(ax, (0.8, 6.2), (0.3, 3.7), [tr("feature 1", "属性 1"), tr("feature 2", "属性 2")])
        ax.set(title=title, xticks=range(1, 7), yticks=range(1, 4))
        draw_patch(ax, fitted(POINT, NEIGHBOURS[:count]))


class Weights(Explorer):
    alt = Text(
        "A point and its neighbours, and a turned, scaled and shifted copy with the same weights.",
        "一个点和它的近邻，以及旋转、缩放、平移后的副本：权重完全相同。",
    )
    height = 300
    kept_by_presets: ClassVar[set[str]] = {"angle", "scale", "shift", "across", "up"}

    def controls(self) -> dict[str, Control]:
        return {
            "angle": Slider(tr("Turn", "旋转"), range(0, 361, 10), 60, "{}°".format, play=True),
            "scale": Slider(tr("Scale", "缩放"), steps(0.5, 1.5, 0.1), 1.2, "×{:g}".format),
            "shift": Slider(tr("Shift", "平移"), steps(-3, 3, 0.5), 2),
            "across": Slider(tr("Point (or drag) →", "样本（可拖动）→"), steps(1, 5, 0.1), 3),
            "up": Slider("↑", steps(0.5, 3.5, 0.1), 2),
            "k": Choice(tr("Neighbours", "近邻数"), {3: "3", 2: "2"}, 3),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Small and upside down", "缩小并倒置"): {"angle": 180, "scale": 0.6, "shift": -3},
            tr("Outside the triangle", "在三角形外"): {"across": 4.5, "up": 1.5},
            tr("Only two neighbours", "只有两个近邻"): {"k": 2},
        }

    def mouse(self, mouse: Mouse) -> State:
        return {"across": mouse.x, "up": mouse.y} if mouse.panel == 0 else {}

    def compute(
        self, angle: int, scale: float, shift: float, across: float, up: float, k: int
    ) -> tuple[Patch, Patch]:
        points = np.vstack([[across, up], NEIGHBOURS[:k]])
        cos, sin = unit(angle)
        moved = scale * (points - POINT) @ [[cos, sin], [-sin, cos]] + POINT + [shift, 0]
        return fitted(points[0], points[1:]), fitted(moved[0], moved[1:])

    def layout(self, figure: Figure) -> None:
        self.first, self.copy = figure.subplots(1, 2, width_ratios=[1, 1.3])
        names = [tr("feature 1", "属性 1"), tr("feature 2", "属性 2")]
        plane(self.first, (0.3, 6.2), (0, 4.2), names)
        self.first.set_title(tr("A sample (orange) and its neighbours", "样本（橙色）和它的近邻"))
        plane(self.copy, (-4.6, 10.6), (-2.2, 6.2), names)
        self.copy.set_title(
            tr("Moved (dashed: before); weights found afresh", "变换后重新求权重（虚线是原位置）")
        )

    def draw(self, patches: tuple[Patch, Patch]) -> None:
        self.copy.fill(*patches[0].neighbours.T, fill=False, edgecolor=GREY, ls="--")
        for ax, patch in zip([self.first, self.copy], patches, strict=True):
            draw_patch(ax, patch)

    def read(self, patches: tuple[Patch, Patch]) -> str:
        before, after = (", ".join(map(number, patch.weights)) for patch in patches)
        first, second = (number(patch.miss) for patch in patches)
        weights = tr(
            f"Weights: ({before}) on the left and ({after}) on the right. ",
            f"权重：左图 ({before})，右图 ({after})。",
        )
        if first == "0":
            return weights + tr("They rebuild the sample exactly.", "样本被精确地重构了出来。")
        return weights + tr(
            f"The rebuilt point (ring) misses by {first} and by {second}.",
            f"重构出的点（圆圈）与样本分别相差 {first} 和 {second}。",
        )


@still(
    "A new photograph as a linear combination of two known ones, and its place on a ring.",
    "一张新照片是两张已知照片的线性组合，它在圆环上的位置也在两者之间。",
    230,
)
def new_photograph(
    figure: Figure, new: Vector, neighbours: Matrix, weights: Vector, Z: Matrix, z: Vector
) -> None:
    """Square photographs as rows of pixels, the map Z of the known ones, and the new place z."""
    *frames, ring = figure.subplots(1, len(weights) + 2)
    titles = [tr("The new photograph", "新照片")]
    titles += [f"{'+' if i else '≈'} {number(weight)} ×" for i, weight in enumerate(weights)]
    for ax, pixels, title in zip(frames, [new, *neighbours], titles, strict=True):
        ax.imshow(pixels.reshape(round(len(pixels) ** 0.5), -1), cmap="gray", vmin=0, vmax=200)
        ax.set_title(title)
        ax.set_axis_off()
    # A ring's two eigenvalues are equal, so only rounding decides how it is turned.
    points = np.vstack([Z, z])
    angles = np.linspace(0, 360, len(Z), endpoint=False)
    points = into_unit_box(align(points, np.vstack([unit(angles), [0, 0]])))
    bare(ring, (-1.15, 1.15), title=tr("Its place (star) in the map", "它的位置（星号）"))
    cloud(ring, points[:-1], shades(np.arange(len(Z))), 22)
    ring.plot(*points[-1], "*", color=RED, ms=11, mew=0)
