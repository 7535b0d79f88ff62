"""Symmetric matrices: their eigenvectors, their trace, and their sign."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State, steps
from zhou_ch10.explorers.frame.drawing import bare, bars, boxed, matrix, number, unit
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, ORANGE, PALE, RED
from zhou_ch10.language import Text, tr

from . import parts
from .parts import A, Pointing, arrow, as_column, quadratic

ANGLES = np.arange(0, 361, 2)


class Stretch(NamedTuple):
    M: Matrix
    w: Vector
    quotient: float
    turned_by: float  # degrees between the line of w and the line of Mw


class Eigenvectors(Pointing):
    alt = Text(
        "A unit vector w and its image Aw, and the value of wᵀAw in every direction.",
        "单位向量 w 和它的像 Aw，以及各个方向上 wᵀAw 的值。",
    )
    FIRST = parts.angle_of(2, 1)
    stored: ClassVar[State] = {"angle": FIRST}
    kept_by_presets: ClassVar[set[str]] = {"entries"}

    def controls(self) -> dict[str, Control]:
        names = {
            (5, 2, 2): "(5, 2; 2, 2)",
            (2, 2, -1): "(2, 2; 2, −1)",
            (3, 0, 3): "(3, 0; 0, 3)",
        }
        return {
            "angle": parts.angle_slider(80, [self.FIRST + turn for turn in (0, 90, 180, 270)]),
            "entries": Choice(tr("Matrix A", "矩阵 A"), names, (5, 2, 2)),
        }

    def presets(self) -> dict[str, State]:
        second = self.FIRST + 90
        return {
            tr("First eigenvector", "第一个特征向量"): {"angle": self.FIRST},
            tr("Second eigenvector", "第二个特征向量"): {"angle": second},
            tr("A negative eigenvalue", "负特征值"): {"angle": second, "entries": (2, 2, -1)},
            tr("Equal eigenvalues", "特征值相等"): {"entries": (3, 0, 3)},
        }

    def compute(self, angle: float, entries: tuple[int, int, int]) -> Stretch:
        a, b, c = entries
        M, w = np.array([[a, b], [b, c]]), unit(angle)
        sine = abs(unit(angle + 90) @ M @ w) / np.linalg.norm(M @ w)
        return Stretch(M, w, w @ M @ w, np.degrees(np.arcsin(min(sine, 1))))

    def layout(self, figure: Figure) -> None:
        self.map, self.curve = figure.subplots(1, 2, width_ratios=[5, 4])
        parts.crossed_plane(self.map, (-6.6, 6.6), (-4, 4), "w")
        self.map.plot(*unit(ANGLES).T, color=GREY, lw=0.8)
        self.map.set_title(tr("As w circles, Aw traces the oval", "w 转一圈，Aw 画出蓝色的曲线"))
        self.curve.set(xlim=(-5, 365), ylim=(-2.6, 6.6), xticks=range(0, 361, 90), ylabel="wᵀAw")
        self.curve.set_xlabel(tr("direction of w (degrees)", "w 的方向（度）"))
        self.curve.set_title(tr("Dashed: the eigenvalues", "虚线是两个特征值"))

    def draw(self, found: Stretch, angle: float) -> None:
        self.map.plot(*(unit(ANGLES) @ found.M).T, color=BLUE, lw=0.8)
        self.map.plot(*np.outer(found.w, [-9, 9]), color=PALE, lw=1, zorder=1)
        arrow(self.map, found.M @ found.w, BLUE, "Aw", weight=1.6)
        arrow(self.map, found.w, RED)
        self.map.text(
            *(0.6 * found.w + 0.5 * unit(angle + 90)), "w", color=RED, size=11, ha="center"
        )
        self.curve.hlines(np.linalg.eigvalsh(found.M), 0, 360, colors=GREY, linestyles="--", lw=1)
        self.curve.plot(ANGLES, quadratic(found.M, unit(ANGLES)), color=INK)
        self.curve.plot(angle, found.quotient, "o", color=RED, ms=8)

    def read(self, found: Stretch) -> str:
        w, image, value = as_column(found.w), as_column(found.M @ found.w), number(found.quotient)
        if found.turned_by < 1e-6:
            return tr(
                f"w = {w} stays on its line: Aw = {value}w. An eigenvector, with λ = {value}.",
                f"w = {w} 没有离开它所在的直线：Aw = {value}w。它是特征向量，λ = {value}。",
            )
        return tr(
            f"w = {w} goes to Aw = {image}, {found.turned_by:.0f}° off its line. wᵀAw = {value}.",
            f"w = {w} 变成 Aw = {image}，偏离原直线 {found.turned_by:.0f}°。wᵀAw = {value}。",
        )


@still(
    "The squared entries of X, and the diagonals of XXᵀ and XᵀX, which have the same sum.",
    "X 各元素的平方，以及 XXᵀ 和 XᵀX 的对角线：三者的和相同。",
    230,
)
def two_traces(figure: Figure, X: Matrix) -> None:
    boards = [
        (tr("Each entry of X, squared", "X 的元素逐个平方"), X**2, np.ones(X.shape)),
        (tr("XXᵀ: row by row", "XXᵀ：按行加"), X @ X.T, np.eye(len(X))),
        (tr("XᵀX: column by column", "XᵀX：按列加"), X.T @ X, np.eye(X.shape[1])),
    ]
    side = max(X.shape)
    for ax, (title, values, marked) in zip(figure.subplots(1, 3), boards, strict=True):
        bare(ax, (-1, side + 1), (-side - 0.8, 0.1), title=title)
        left = (side - values.shape[1]) / 2
        matrix(ax, values, left)
        boxed(ax, [(left + column, -row) for row, column in np.argwhere(marked)], ORANGE)
        terms = values[marked > 0]
        total = f"{' + '.join(map(number, terms))} = {number(terms.sum())}"
        ax.text(side / 2, -side - 0.6, total, ha="center", size=11)


class Form(NamedTuple):
    M: Matrix
    values: Vector
    lowest: Vector  # the eigenvector of the smaller eigenvalue


class SemiDefinite(Explorer):
    alt = Text(
        "A symmetric matrix M, a contour map of xᵀMx, and the eigenvalues of M.",
        "对称矩阵 M、xᵀMx 的等高线图，以及 M 的特征值。",
    )
    height = 300
    stored: ClassVar[State] = {"corner": 0.2}
    POINTS = parts.grid((-2, 2), (-2, 2), 81)

    def controls(self) -> dict[str, Control]:
        return {
            "corner": Slider(
                tr("Bottom right entry", "右下角的元素"), steps(-1, 4, 0.1), 2, play=True
            )
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("A flat valley", "平底的山谷"): {"corner": 0.8},
            tr("Positive entries, yet a saddle", "元素全正，却是马鞍"): {"corner": 0.2},
        }

    def compute(self, corner: float) -> Form:
        M = A.copy()
        M[1, 1] = corner
        values, V = np.linalg.eigh(M)
        return Form(M, values[::-1].round(9), V[:, 0] * np.sign(V[1, 0]))

    def layout(self, figure: Figure) -> None:
        self.board, self.map, self.spectrum = figure.subplots(1, 3, width_ratios=[2, 4, 3])
        bare(self.board, (-0.4, 2.4), (-2.1, 0.1), title="M")
        parts.crossed_plane(self.map, (-2, 2), (-2, 2), "x")
        self.map.set_title(tr("xᵀMx: blue above 0, red below", "xᵀMx：蓝色为正，红色为负"))
        self.spectrum.set(xlim=(0.4, 2.6), ylim=(-2, 7.5), title=tr("Eigenvalues", "特征值"))
        self.spectrum.set_xticks([1, 2], ["λ₁", "λ₂"])
        self.spectrum.axhline(0, color=GREY, lw=0.8)

    def draw(self, form: Form) -> None:
        matrix(self.board, form.M)
        levels = [-99, -1, -1e-9, 1, 4, 9, 16, 99]
        colours = [(RED, 0.7), (RED, 0.4), *((BLUE, a) for a in (0.06, 0.2, 0.35, 0.5, 0.65))]
        x, y = self.POINTS.transpose(2, 0, 1)
        self.map.contourf(x, y, quadratic(form.M, self.POINTS), levels, colors=colours)
        arrow(self.map, form.lowest, INK, "v₂")
        bars(self.spectrum, form.values, np.where(form.values < 0, RED, BLUE))
        for k, value in enumerate(form.values, 1):
            self.spectrum.text(k, max(value, 0) + 0.15, number(value), ha="center")

    def read(self, form: Form) -> str:
        low, v = number(form.values[1]), as_column(form.lowest)
        shape = {
            1: tr("A bowl: positive definite.", "这是一只碗：正定。"),
            0: tr("A flat valley: only semi-definite.", "这是平底的山谷：只是半正定。"),
            -1: tr("A saddle: not positive semi-definite.", "这是马鞍：不是半正定的。"),
        }[int(np.sign(form.values[1]))]
        return shape + tr(
            f" Among unit vectors, xᵀMx is lowest at v₂ = {v}, where it is {low}.",
            f"在所有单位向量中，xᵀMx 在 v₂ = {v} 处最小，等于 {low}。",
        )
