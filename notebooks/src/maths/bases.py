"""Projecting on one direction, and on several."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.controls import Control, Slider, State, steps
from zhou_ch10.explorers.frame.drawing import bare, matrix, number, segments, unit, view
from zhou_ch10.explorers.frame.style import BLUE, GREEN, GREY, INK, ORANGE, PALE, RED
from zhou_ch10.explorers.shared.labels import Labeller
from zhou_ch10.explorers.shared.turning import Turning, turn_slider
from zhou_ch10.language import Text, tr

from .parts import Pointing, angle_of, angle_slider, arrow, as_column, crossed_plane


class Shadow(NamedTuple):
    w: Vector
    z: float
    x_hat: Vector
    kept: float  # ‖x̂‖²
    lost: float  # ‖x - x̂‖²


class Projection(Pointing):
    alt = Text(
        "A vector, its shadow on a line, and how its squared length splits in two.",
        "一个向量、它在直线上的影子，以及它的长度平方如何一分为二。",
    )
    kept_by_presets: ClassVar[set[str]] = {"angle"}
    X = np.array([2.0, 4.0])
    ON_PAPER, ALONG = angle_of(4, 3), angle_of(2, 4)

    def controls(self) -> dict[str, Control]:
        return {
            "angle": angle_slider(self.ON_PAPER, [self.ON_PAPER, self.ALONG, self.ALONG + 90]),
            "length": Slider(tr("Length of w", "w 的长度"), steps(0.5, 1.1, 0.05), 1),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Along x", "顺着 x"): {"angle": self.ALONG},
            tr("At right angles", "与 x 垂直"): {"angle": self.ALONG + 90},
            tr("Pointing away", "背着 x"): {"angle": 200},
            tr("w too short", "w 太短"): {"length": 0.7},
        }

    def compute(self, angle: float, length: float) -> Shadow:
        w = length * unit(angle)
        z = float(w @ self.X)
        return Shadow(w, z, z * w, np.sum((z * w) ** 2), np.sum((self.X - z * w) ** 2))

    def layout(self, figure: Figure) -> None:
        self.map, self.budget = figure.subplots(1, 2, width_ratios=[3, 2])
        crossed_plane(self.map, (-4, 6), (-1.6, 5.6), "x")
        arrow(self.map, self.X, INK, "x")
        self.map.set_title(tr("The shadow of x on the line of w", "x 在 w 所在直线上的影子"))
        self.budget.set(xlim=(-0.6, 1.6), ylim=(0, 32), ylabel=tr("squared length", "长度的平方"))
        self.budget.set_xticks([0, 1], [tr("the whole", "总量"), tr("the two parts", "两部分")])
        self.budget.bar(0, self.X @ self.X, color=PALE)
        self.budget.text(0, 10, f"‖x‖² = {number(self.X @ self.X)}", ha="center")
        self.budget.axhline(self.X @ self.X, color=GREY, lw=0.8, ls="--")

    def draw(self, shadow: Shadow) -> None:
        self.map.plot(*np.outer(shadow.w, [-20, 20]), color=GREY, lw=0.8)
        self.map.plot(*np.transpose([self.X, shadow.x_hat]), color=ORANGE, ls="--", lw=2)
        self.map.plot(*np.outer(shadow.x_hat, [0, 1]), color=BLUE, lw=6, alpha=0.4)
        self.map.plot(*shadow.x_hat, "o", color=BLUE)
        arrow(self.map, shadow.w, RED)
        labeller = Labeller(self.map, np.array([shadow.x_hat, shadow.w, 1.1 * self.X]), 8)
        below = (1, -2)
        labeller.label(shadow.x_hat, "x̂", below, size=11)
        labeller.label(shadow.w, "w", below, size=11, color=RED)
        self.budget.bar(
            1, [shadow.kept, shadow.lost], bottom=[0, shadow.kept], color=[BLUE, ORANGE]
        )
        self.budget.set_title(tr("‖x̂‖² in blue, ‖x − x̂‖² in orange", "蓝色 ‖x̂‖²，橙色 ‖x − x̂‖²"))

    def read(self, shadow: Shadow, length: float) -> str:
        kept, lost, total = map(number, [shadow.kept, shadow.lost, shadow.kept + shadow.lost])
        found = f"z = wᵀx = {number(shadow.z)}{tr(', ', '，')}x̂ = zw = {as_column(shadow.x_hat)}"
        words = tr(
            f"{found}. Kept {kept} + lost {lost} = {total}.",
            f"{found}。保留 {kept} + 损失 {lost} = {total}。",
        )
        if length != 1:
            words += tr(" The formula needs w to have length 1.", "这个公式要求 w 的长度为 1。")
        return words


class Rebuilt(NamedTuple):
    W: Matrix
    z: Vector
    x_hat: Vector


class Basis(Turning):
    alt = Text(
        "A vector rebuilt from one, two or three basis vectors, with the matrices WᵀW and WWᵀ.",
        "用一个、两个或三个基向量重构一个向量，以及矩阵 WᵀW 和 WWᵀ。",
    )
    height = 310
    BASIS = np.array([[2, -2, 1], [2, 1, -2], [1, 2, 2]]) / 3
    X = np.array([0.0, 3.0, 6.0])

    def controls(self) -> dict[str, Control]:
        return {
            "kept": Slider(tr("Columns of W, d′", "W 的列数 d′"), range(1, 4), 2, play=True),
            "turn": turn_slider(60),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("A line", "一条直线"): {"kept": 1},
            tr("The whole space", "整个空间"): {"kept": 3},
        }

    def compute(self, kept: int) -> Rebuilt:
        W = self.BASIS[:, :kept]
        return Rebuilt(W, W.T @ self.X, W @ W.T @ self.X)

    def layout(self, figure: Figure) -> None:
        self.space, self.board = figure.subplots(1, 2, width_ratios=[4, 5])
        bare(self.space, (-5, 5), (-1.6, 7.2))
        self.space.set_title(tr("From 0 towards x, one basis vector at a time", "沿各基向量走向 x"))
        bare(self.board, (0, 6.8), (-3.6, 1))
        for left, name in [(0, "WᵀW  (d′ × d′)"), (3.8, "WWᵀ  (3 × 3)")]:
            self.board.text(left, 0.25, name, size=10.5)

    def draw(self, found: Rebuilt, kept: int, turn: int) -> None:
        legs = view((found.W * found.z).T, turn)[:, :2]
        corners = np.vstack([[0, 0], legs.cumsum(axis=0)])
        x = view(self.X, turn)[:2]
        if kept == 2:
            sheet = np.array([[-0.1, -0.1], [1.15, -0.1], [1.15, 1.15], [-0.1, 1.15]]) @ legs
            self.space.fill(*sheet.T, color=BLUE, alpha=0.12, lw=0)
        labeller = Labeller(self.space, np.vstack([corners, 1.09 * x]), 12)
        for k, (leg, colour) in enumerate(zip(legs, (BLUE, GREEN, RED), strict=False)):
            arrow(self.space, leg, colour, start=corners[k])
            name, clockwise = f"{number(found.z[k])}w{'₁₂₃'[k]}", (leg[1], -leg[0])
            labeller.label(corners[k] + leg / 2, name, side=clockwise, color=colour)
        arrow(self.space, x, INK, "x")
        segments(self.space, corners[-1:], x, colors=ORANGE, linestyles="--", linewidths=2)
        self.space.plot(*corners[-1], "o", color=ORANGE, zorder=4)
        matrix(self.board, found.W.T @ found.W)
        matrix(self.board, found.W @ found.W.T, left=3.8)

    def read(self, found: Rebuilt) -> str:
        z, x_hat = as_column(found.z), as_column(found.x_hat)
        lost = np.sum((self.X - found.x_hat) ** 2)
        return tr(
            f"x = {as_column(self.X)} has coordinates Wᵀx = {z}. They rebuild WWᵀx = {x_hat}, "
            f"the orange dot. The squared error is {number(lost)}.",
            f"x = {as_column(self.X)} 的坐标是 Wᵀx = {z}，由此重构出 WWᵀx = {x_hat}，即橙色圆点。"
            f"误差的平方是 {number(lost)}。",
        )
