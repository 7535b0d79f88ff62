"""Two rings, lifted into three dimensions by a map that we can write down."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.shapes import rings
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State, steps
from zhou_ch10.explorers.frame.drawing import bare, classes, number, plane, segments, view
from zhou_ch10.explorers.frame.style import INK, PALE
from zhou_ch10.explorers.shared.coordinates import signs_towards
from zhou_ch10.explorers.shared.turning import Turning, turn_slider
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.pca import principal_axes

from .parts import separation_reading
from .pencil import FOUR


class Lifted(NamedTuple):
    images: Matrix
    y: Vector
    values: Vector
    w: Vector
    Z: Matrix


class Lift(Turning):
    alt = Text(
        "Two rings lifted onto a bowl, their first principal axis, and their PCA coordinates.",
        "被抬到碗形曲面上的两个圆环及其第一主轴，以及对抬升后的点做 PCA 的结果。",
    )
    height = 320
    stored: ClassVar[State] = {"lift": 1}

    def controls(self) -> dict[str, Control]:
        data = {"rings": tr("two rings", "两个圆环"), "four": tr("the four points", "四个点")}
        return {
            "lift": Slider(tr("Lift h", "抬升 h"), steps(0, 1.2, 0.05), 0.3, play=True),
            "turn": turn_slider(80),
            "data": Choice(tr("Data", "数据"), data, "rings"),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Flat", "不抬升"): {"lift": 0},
            tr("High enough", "抬得够高"): {"lift": 1},
            tr("The paper example", "手算的例子"): {"lift": 1, "data": "four", "turn": 25},
        }

    def compute(self, lift: float, data: str) -> Lifted:
        X, y = rings(120, noise=0.02)
        X, y = (2 * X, y) if data == "rings" else (FOUR, np.array([0, 0, 1, 1]))
        squares = (X**2).sum(axis=1)
        images = np.column_stack([X, lift * squares])
        values, W = principal_axes(images, 3)
        Z = (images - images.mean(axis=0)) @ W[:, :2]
        Z *= signs_towards(Z, squares + X @ [1, 0.6])
        return Lifted(images, y, values, W[:, 0], Z)

    def layout(self, figure: Figure) -> None:
        self.space, self.found = figure.subplots(1, 2)
        bare(self.space, (-4.5, 4.5), (-1.3, 5.9))
        self.space.set_title(tr("Lifted, with the first principal axis", "抬升后的点与第一主轴"))
        plane(self.found, (-4, 4), (-2.9, 2.9))
        self.found.set_title(tr("PCA of the lifted points", "对抬升后的点做 PCA"))

    def draw(self, lifted: Lifted, turn: int) -> None:
        floor = view(2.4 * np.array([[1, 1, 0], [1, -1, 0], [-1, -1, 0], [-1, 1, 0]]), turn)
        segments(self.space, floor, np.roll(floor, 1, axis=0), colors=PALE, zorder=1)
        seen, feet = view(lifted.images, turn), view(lifted.images * [1, 1, 0], turn)
        segments(self.space, feet, seen, colors=PALE, linewidths=0.7, zorder=1)
        ends = view(lifted.images.mean(axis=0) + np.outer([-3, 3], lifted.w), turn)
        segments(self.space, ends[:1], ends[1:], colors=INK, linewidths=2, zorder=3)
        size = 9 if len(seen) == len(FOUR) else 4.5
        classes(self.space, seen, lifted.y, size)
        classes(self.found, lifted.Z, lifted.y, size)

    def read(self, lifted: Lifted) -> str:
        values = ", ".join(number(value, 1) for value in lifted.values)
        upright = abs(lifted.w[2]) > 0.7
        return tr(
            f"λ = {values}. The first axis {'stands upright' if upright else 'lies flat'}. ",
            f"λ = {values}。第一主轴是{'竖直' if upright else '水平'}的。",
        ) + separation_reading(lifted.Z[:, 0], lifted.y)
