"""Gradients: measuring one, and using one to find the best point on a curve."""

from typing import Any, ClassVar, NamedTuple

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State, steps
from zhou_ch10.explorers.frame.drawing import matrix_in_a_line, number, unit, write
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, PALE, RED
from zhou_ch10.language import Text, tr

from .parts import A, angle_of, arrow, as_column, crossed_plane, grid, quadratic

FORMS = {"line": np.diag([1.0, 2.0]), "circle": A}  # f(w) = wᵀMw on each path


def on_path(path: str, walked: Any) -> Matrix:
    """The point after this share of the path: from (0; 1) to (1; 0), or half-way round."""
    return np.stack([walked, 1 - walked], axis=-1) if path == "line" else unit(180 * walked)


class Standing(NamedTuple):
    w: Vector
    f: float
    uphill: Vector  # ∇f
    normal: Vector  # ∇g
    slope: float  # of f, along the path


class Lagrange(Explorer):
    alt = Text(
        "A point on a constraint with the gradients of f and g, and f along the constraint.",
        "约束曲线上的一个点及 f、g 的梯度，以及 f 沿约束曲线的变化。",
    )
    stored: ClassVar[State] = {"walked": 2 / 3}
    TOP = angle_of(2, 1) / 180
    BOTTOM = TOP + 0.5
    POINTS = grid((-1.7, 2.1), (-0.7, 2))

    def controls(self) -> dict[str, Control]:
        places = sorted([*steps(0, 1, 0.02), 2 / 3, self.TOP, self.BOTTOM])
        paths = {"line": "w₁ + w₂ = 1", "circle": "w₁² + w₂² = 1"}
        return {
            "walked": Slider(
                tr("Along the path", "走过的路程"), places, 0.2, "{:.0%}".format, play=True
            ),
            "path": Choice(tr("Constraint", "约束"), paths, "line"),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Lowest on the line", "直线上的最低点"): {"walked": 2 / 3},
            tr("Highest on the circle", "圆上的最高点"): {"walked": self.TOP, "path": "circle"},
            tr("Lowest on the circle", "圆上的最低点"): {"walked": self.BOTTOM, "path": "circle"},
        }

    def compute(self, walked: float, path: str) -> Standing:
        w, M = on_path(path, walked), FORMS[path]
        uphill, normal = 2 * M @ w, np.ones(2) if path == "line" else 2 * w
        forwards = np.array([1, -1]) / 2**0.5 if path == "line" else np.array([-w[1], w[0]])
        return Standing(w, w @ M @ w, uphill, normal, uphill @ forwards)

    def layout(self, figure: Figure) -> None:
        self.map, self.profile = figure.subplots(1, 2, width_ratios=[5, 4])
        crossed_plane(self.map, (-1.7, 2.1), (-0.7, 2), "w")
        self.profile.set(xlim=(-3, 103), ylabel="f")
        self.profile.locator_params(axis="y", integer=True)
        self.profile.set_xlabel(tr("along the path (%)", "走过的路程（%）"))
        self.profile.set_title(tr("The height of the path", "沿途的高度"))

    def draw(self, here: Standing, walked: float, path: str) -> None:
        self.map.set_title("f = w₁² + 2w₂²" if path == "line" else "f = 5w₁² + 4w₁w₂ + 2w₂²")
        heights, (x, y) = quadratic(FORMS[path], self.POINTS), self.POINTS.transpose(2, 0, 1)
        self.map.contour(x, y, heights, (np.arange(1, 12) / 2) ** 2, colors=PALE, linewidths=0.8)
        self.map.contour(x, y, heights, [here.f], colors=BLUE, linewidths=1)
        self.map.plot(*on_path(path, np.linspace(-1, 2, 200)).T, color=INK)
        for vector, length, colour, name in [
            (here.uphill, 0.8, BLUE, "∇f"),
            (here.normal, 0.4, RED, "∇g"),
        ]:
            arrow(self.map, length * vector / np.linalg.norm(vector), colour, start=here.w)
            side = 0.17 * np.array([-vector[1], vector[0]]) * (1 if colour == BLUE else -1)
            beside = here.w + (0.9 * length * vector + side) / np.linalg.norm(vector)
            write(self.map, beside, name, colour, size=11)
        self.map.plot(*here.w, "o", color=INK, zorder=4)
        shares = np.linspace(0, 1, 101)
        self.profile.set_ylim(0, 1.1 * np.linalg.eigvalsh(FORMS[path])[-1])
        self.profile.plot(100 * shares, quadratic(FORMS[path], on_path(path, shares)), color=INK)
        self.profile.plot(100 * walked, here.f, "o", color=BLUE, ms=8)

    def read(self, here: Standing) -> str:
        at = [f"w = {as_column(here.w)}", f"f = {number(here.f)}"]
        at += [f"∇f = {as_column(here.uphill)}", f"∇g = {as_column(here.normal)}"]
        if abs(here.slope) < 1e-9:
            ratio = number(here.uphill @ here.normal / (here.normal @ here.normal))
            verdict = tr(f"Parallel, with λ = {ratio}.", f"两个梯度平行，λ = {ratio}。")
        elif here.slope < 0:
            verdict = tr("Not parallel: walking on lowers f.", "不平行：再往前走，f 会下降。")
        else:
            verdict = tr("Not parallel: walking on raises f.", "不平行：再往前走，f 会上升。")
        return tr(", ", "，").join(at) + tr(". ", "。") + verdict


class Slopes(NamedTuple):
    M: Matrix
    measured: Vector
    formula: Vector


class Nudge(Explorer):
    alt = Text(
        "The value of wᵀAw as each entry of w is nudged, with measured and predicted slopes.",
        "分别改动 w 的两个分量时 wᵀAw 的变化，以及实测的斜率和公式给出的斜率。",
    )
    height = 290
    stored: ClassVar[State] = {"h": 0.0001, "symmetric": False}
    W = np.array([1.0, 2.0])

    def controls(self) -> dict[str, Control]:
        matrices = {
            True: tr("(5, 2; 2, 2), symmetric", "(5, 2; 2, 2)，对称"),
            False: tr("(5, 4; 0, 2), not symmetric", "(5, 4; 0, 2)，不对称"),
        }
        return {
            "h": Slider(
                tr("Nudge h", "改动量 h"), [0.0001, 0.01, *steps(0.1, 1.5, 0.1)], 1, play=True
            ),
            "symmetric": Choice(tr("Matrix A", "矩阵 A"), matrices, True),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("A tiny nudge", "只动一点点"): {"h": 0.0001},
            tr("The formula misused", "用错了公式"): {"h": 0.0001, "symmetric": False},
        }

    def compute(self, h: float, symmetric: bool) -> Slopes:
        M = A if symmetric else np.triu(A) + np.triu(A, 1)
        rises = quadratic(M, self.W + h * np.eye(2)) - quadratic(M, self.W)
        return Slopes(M, rises / h, 2 * M @ self.W)

    def layout(self, figure: Figure) -> None:
        self.panels = figure.subplots(1, 2)
        for ax, name in zip(self.panels, ("w₁", "w₂"), strict=True):
            ax.set(xlim=(-1, 1.6), ylim=(0, 62), ylabel="f = wᵀAw")
            ax.set_xlabel(tr(f"change in {name}", f"{name} 的改动量"))
        first = self.panels[0]
        first.plot([], color=RED, label=tr("slope measured with h", "用 h 实测的斜率"))
        first.plot([], color=BLUE, ls="--", label=tr("slope from 2Aw", "2Aw 给出的斜率"))
        first.legend(loc="upper left")

    def draw(self, slopes: Slopes, h: float) -> None:
        t, f = np.linspace(-1, 1.6, 53), quadratic(slopes.M, self.W)
        for k, ax in enumerate(self.panels):
            ax.set_title(f"A = {matrix_in_a_line(slopes.M)},  h = {h:g}")
            curve = quadratic(slopes.M, self.W + np.outer(t, np.eye(2)[k]))
            ax.plot(t, curve, color=GREY, lw=4, alpha=0.5)
            ax.plot(t, f + slopes.measured[k] * t, color=RED)
            ax.plot(t, f + slopes.formula[k] * t, color=BLUE, ls="--")
            ax.plot([0, h], [f, f + slopes.measured[k] * h], "o", color=RED)

    def read(self, slopes: Slopes, h: float) -> str:
        at, measured, formula = map(as_column, [self.W, slopes.measured, slopes.formula])
        return tr(
            f"At w = {at}, nudges of {h:g} measure the slopes {measured}. 2Aw says {formula}.",
            f"在 w = {at} 处各改动 {h:g}，测得斜率 {measured}；2Aw 给出的是 {formula}。",
        )
