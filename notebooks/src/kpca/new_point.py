"""Projecting a sample that the fit never saw."""

from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Vector
from zhou_ch10.data.shapes import rings
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Control, Mouse, Slider, State, steps
from zhou_ch10.explorers.frame.drawing import classes, number, plane, segments
from zhou_ch10.explorers.frame.style import INK, RED
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.kpca import KernelPCA

from .parts import gaussian_kernel

WIDTH = 0.4
STAR = {"marker": "*", "ls": "", "color": RED, "mec": INK, "ms": 17}


class Placed(NamedTuple):
    likeness: Vector  # κ(xᵢ, x) for each training sample
    z: Vector


class NewPoint(Explorer):
    alt = Text(
        "A new sample among two rings, joined to the samples that it is like, and where it lands.",
        "两个圆环之间的一个新样本、它与相似样本的连线，以及它降维后的位置。",
    )
    height = 330
    X, y = rings(160)
    model = KernelPCA(2, gamma=1 / (2 * WIDTH**2)).fit(X)

    def controls(self) -> dict[str, Control]:
        label = tr("New x₁ (or drag)", "新样本的 x₁（可拖图）")
        return {
            "x": Slider(label, steps(-2.4, 2.4, 0.05), 0.6, play=True),
            "y": Slider(tr("New x₂", "新样本的 x₂"), steps(-1.5, 1.5, 0.05), 0.1),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("On the inner ring", "在内环上"): {"x": 0.3, "y": 0},
            tr("On the outer ring", "在外环上"): {"x": 1, "y": 0},
            tr("Far right", "右上远处"): {"x": 2.4, "y": 1.5},
            tr("Far left", "左下远处"): {"x": -2.4, "y": -1.5},
        }

    def mouse(self, mouse: Mouse) -> State:
        return {"x": mouse.x, "y": mouse.y} if mouse.panel == 0 else {}

    def compute(self, x: float, y: float) -> Placed:
        new = np.array([[x, y]], dtype=float)
        return Placed(gaussian_kernel(new, self.X, WIDTH)[0], self.model.transform(new)[0])

    def layout(self, figure: Figure) -> None:
        self.data, self.found = figure.subplots(1, 2, width_ratios=[3, 2])
        plane(self.data, (-2.6, 2.6), (-1.7, 1.7), ["x₁", "x₂"])
        self.data.set_title(tr("The darker a line, the larger κ(xᵢ, x)", "连线越深，κ(xᵢ, x) 越大"))
        plane(self.found, (-0.8, 0.8), title=tr("Where it lands", "它落在哪里"))
        classes(self.found, self.model.embedding_, self.y, 4)

    def draw(self, placed: Placed, x: float, y: float) -> None:
        new = np.array([[x, y]])
        segments(self.data, new, self.X, colors=INK, alpha=placed.likeness, lw=0.6, zorder=1)
        classes(self.data, self.X, self.y, 4)
        self.data.plot(x, y, **STAR)
        self.found.plot(*placed.z, **STAR)

    def read(self, placed: Placed) -> str:
        first, second = map(number, placed.z)
        largest = number(placed.likeness.max())
        return tr(
            f"It lands at ({first}, {second}). That took {len(self.X)} kernel values, one for each "
            f"training sample; the largest is {largest}.",
            f"它落在 ({first}, {second})。为此算了 {len(self.X)} 个核函数值，每个训练样本一个，"
            f"其中最大的是 {largest}。",
        )
