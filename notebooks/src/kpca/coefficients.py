"""The reader changes a coefficient until the images combine into the first axis."""

from typing import ClassVar

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Vector
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Control, Slider, State, steps
from zhou_ch10.explorers.frame.drawing import arrow, bare, legend_above, number, write
from zhou_ch10.explorers.frame.style import BLUE, ORANGE, PALE, RED
from zhou_ch10.language import Text, tr

from .pencil import CENTRED, OBLIQUE

K_CENTRED = CENTRED @ CENTRED.T
LARGEST = np.linalg.eigvalsh(K_CENTRED)[-1]
SAMPLES = np.arange(1, 5)


class Coefficients(Explorer):
    alt = Text(
        "Multiples of the four images laid end to end, and their coefficients beside the centred "
        "kernel matrix times those coefficients.",
        "四个像各乘一个系数后首尾相接；以及这些系数与它们乘上中心化核矩阵后的对比。",
    )
    height = 280
    stored: ClassVar[State] = {"first": 1.7}

    def controls(self) -> dict[str, Control]:
        label = tr("First coefficient α₁", "第一个系数 α₁")
        return {"first": Slider(label, steps(0.3, 2, 0.1), 2, play=True)}

    def presets(self) -> dict[str, State]:
        return {tr("The eigenvector", "特征向量"): {"first": 1}}

    def compute(self, first: float) -> Vector:
        return np.array([first, 1, -1, -1])

    def layout(self, figure: Figure) -> None:
        self.space, self.bars = figure.subplots(1, 2)
        bare(self.space, (-5.5, 7.5), (-0.6, 8.3))
        self.space.axvline(0, color=PALE, lw=1, zorder=0)
        self.space.set_title(tr("In feature space: w = Φα", "特征空间里：w = Φα"))
        self.bars.set(xlim=(0.4, 4.6), ylim=(-1.4, 2.2), xticks=SAMPLES)
        self.bars.set_xlabel(tr("sample", "样本"))
        self.bars.axhline(0, color=PALE, lw=1, zorder=0)
        self.bars.plot([], "s", color=BLUE, label=r"$\alpha$")
        scaled = rf"$\tilde{{K}}\alpha\,/\,{number(LARGEST)}$"
        self.bars.plot([], "s", color=ORANGE, label=scaled)
        legend_above(self.bars)

    def draw(self, alpha: Vector) -> None:
        stops = np.cumsum([np.zeros(2), *alpha[:, None] * CENTRED @ OBLIQUE], axis=0)
        arrow(self.space, stops[0], stops[-1], RED)
        write(self.space, stops[-1] + [-0.6, 0.2], "w", RED, size=12)
        names = [f"{number(alpha[0])} u₁", "+ u₂", "− u₃", "− u₄"]
        beside = np.array([[1, -0.5], [0.9, 0.5], [-1.4, -0.2], [-1.2, 0]])
        for start, end, name, shift in zip(stops, stops[1:], names, beside, strict=False):
            arrow(self.space, start, end, BLUE)
            write(self.space, (start + end) / 2 + shift, name, BLUE)
        self.bars.bar(SAMPLES - 0.17, alpha, 0.32, color=BLUE)
        self.bars.bar(SAMPLES + 0.17, K_CENTRED @ alpha / LARGEST, 0.32, color=ORANGE)

    def read(self, alpha: Vector) -> str:
        product, w = K_CENTRED @ alpha, CENTRED.T @ alpha
        kept = number(np.sum((CENTRED @ w) ** 2) / (w @ w))
        listed = "; ".join(map(number, product))
        if np.allclose(product, LARGEST * alpha):
            verdict = tr(f"is {number(LARGEST)} times α", f"正好是 α 的 {number(LARGEST)} 倍")
        else:
            verdict = tr("is no multiple of α", "不是 α 的倍数")
        return tr(
            f"K̃α = ({listed}) {verdict}. Along w, the images' squares add up to {kept}.",
            f"K̃α = ({listed})，{verdict}。各个像沿 w 的坐标的平方和是 {kept}。",
        )
