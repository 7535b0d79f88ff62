"""The principal axes of points in a plane."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Choice, Control, Mouse, Slider, State, Toggle, steps
from zhou_ch10.explorers.frame.drawing import (
    bars,
    crosshairs,
    legend_above,
    number,
    plane,
    segments,
    unit,
)
from zhou_ch10.explorers.frame.style import BLUE, GREEN, GREY, INK, ORANGE, PALE, PURPLE, RED
from zhou_ch10.explorers.shared.data_explorer import DataExplorer
from zhou_ch10.explorers.shared.data_set import DataSet, figures, whole_ticks
from zhou_ch10.explorers.shared.intake import Needs
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.pca import principal_axes
from zhou_ch10.methods.spectra import top_eigenpairs

from .parts import SIX, attribute_names, line_through, slope_angle

# Every third degree, nudged to stop at the six points' best and worst lines.
ANGLES = [{36: 37, 126: 127}.get(angle, angle) for angle in range(0, 181, 3)]


@cached
def oval(m: int, long: float, short: float, degrees: float) -> Matrix:
    """Centred points with exactly these standard deviations along and across a direction."""
    points = np.random.default_rng(3).uniform(-1, 1, (m, 2))
    points -= points.mean(axis=0)
    values, vectors = principal_axes(points, 2)
    standard = points @ vectors / np.sqrt(values / m)
    return standard * [long, short] @ np.array([unit(degrees), unit(degrees + 90)])


EXAMPLES = {"six": SIX, "oval": oval(40, 1.9, 0.8, 150), "ring": 3 * unit(range(0, 360, 20))}


class Split(NamedTuple):
    X: Matrix
    shadows: Matrix
    variance: float
    error: float
    variances: Vector  # at each of the slider's angles


class Direction(DataExplorer):
    alt = Text(
        "Points projected on a line, and curves of variance and error against the line's angle.",
        "样本在一条直线上的投影，以及方差和重构误差随直线角度变化的曲线。",
    )
    height = 320
    stored: ClassVar[State] = {"angle": 37}
    needs = Needs(fewest=2, most_columns=2)
    angles: Sequence[float] = ANGLES
    mean, reach = np.zeros(2), 1.0  # `reach` holds every projection

    def prepare(self, own: DataSet) -> None:
        self.mean = own.X.mean(axis=0)
        self.reach = 1.08 * np.linalg.norm(own.X - self.mean, axis=1).max()
        own.limits = (self.mean[:, None] + self.reach * np.outer([1.3, 1], [-1, 1])).tolist()
        values, W = principal_axes(own.X, 2)
        best = float(np.degrees(np.arctan2(W[1, 0], W[0, 0])))
        self.extremes = [round(angle % 180, 1) for angle in (best, best + 90)]
        self.has_best = values[1] < (1 - 1e-9) * values[0]
        self.angles = sorted({*range(0, 181, 3), *self.extremes})

    def controls(self) -> dict[str, Control]:
        data = {
            "six": tr("the six points", "六个点"),
            "oval": tr("an oval cloud", "椭圆形点云"),
            "ring": tr("a ring", "圆环"),
        }
        label = tr("Angle (or drag)", "角度（可拖图）")
        return {
            "angle": Slider(label, self.angles, 0, "{:g}°".format, play=True),
            "data": self.menu(Choice(tr("Data", "数据"), data, "six")),
        }

    def presets(self, data: str = "six") -> dict[str, State]:
        if self.own and not self.has_best:
            return {}
        # On the ring, any angle is as good.
        best, worst = self.extremes if self.own else (150, 60) if data == "oval" else (37, 127)
        return {
            **self.of_examples({tr("The diagonal", "对角线"): {"angle": 45}}),
            tr("The best", "最好的方向"): {"angle": best},
            tr("The worst", "最差的方向"): {"angle": worst},
            **self.of_examples({tr("No best", "没有最好"): {"data": "ring", "angle": 37}}),
        }

    def mouse(self, mouse: Mouse) -> State:
        on_curves = mouse.panel == 1
        return {"angle": mouse.x if on_curves else slope_angle([mouse.x, mouse.y] - self.mean)}

    def compute(self, angle: float, data: str) -> Split:
        X = self.own.X - self.mean if self.own else EXAMPLES[data]
        z = X @ unit(angle)
        shadows = np.outer(z, unit(angle))
        error = ((X - shadows) ** 2).sum(axis=1).mean()
        return Split(X, shadows, z.var(), error, (X @ unit(self.angles).T).var(axis=0))

    def layout(self, figure: Figure) -> None:
        self.points, self.curves = figure.subplots(1, 2)
        plane(self.points, (-6.2, 6.2), (-4.4, 4.4), attribute_names())
        self.points.set_title(
            tr("Samples (black), projections (blue)", "样本（黑）与它们的投影（蓝）")
        )
        self.curves.set(xlim=(-4, 184), ylim=(-0.3, 12.3), xticks=range(0, 181, 45))
        self.curves.set_xlabel(tr("angle of the line (degrees)", "直线的角度（度）"))
        self.curves.plot([], color=BLUE, label=tr("variance kept", "保留的方差"))
        self.curves.plot([], "--", color=RED, label=tr("error", "重构误差"))
        self.curves.plot([], color=GREY, lw=1, label=tr("their sum", "两者之和"))
        legend_above(self.curves)
        if self.own:
            self.own.plane(self.points)
            self.points.set_title(tr("Samples, and their projections", "样本及其在直线上的投影"))
            self.curves.set_ylim(self.own.X.var(axis=0).sum() * np.array([-0.03, 1.12]))
            whole_ticks(self.curves.yaxis)
            self.own.add_key(figure)

    def draw(self, split: Split, angle: float) -> None:
        X, shadows, ax = self.mean + split.X, self.mean + split.shadows, self.points
        line_through(ax, self.mean, self.reach * unit(angle), colors=BLUE, linewidths=1)
        if self.own and self.own.y is not None:
            segments(ax, X, shadows, colors=PALE, linewidths=self.own.dot / 6, zorder=0)
            self.own.dots(ax, X, 0.9)
            self.own.dots(ax, shadows, 0.6)
        else:
            dot = 0.7 * self.own.dot if self.own else 5
            segments(ax, X, shadows, colors=RED, linewidths=0.26 * dot)
            ax.plot(*X.T, "o", color=INK, ms=dot)
            ax.plot(*shadows.T, "o", color=BLUE, ms=dot, mew=0)
        total, angles = split.variance + split.error, self.angles
        self.curves.plot([0, 180], [total, total], color=GREY, lw=1)
        self.curves.plot(angles, split.variances, color=BLUE)
        self.curves.plot(angles, total - split.variances, "--", color=RED)
        self.curves.plot([angle, angle], [0, total], color=PALE, zorder=1)
        self.curves.plot(angle, split.variance, "o", color=BLUE, ms=8)
        self.curves.plot(angle, split.error, "s", color=RED, ms=7)

    def read(self, split: Split, angle: float) -> str:
        variance, error, total = split.variance, split.error, split.variance + split.error
        m = len(split.X)
        if self.own:  # rounding error must not be shown as a tiny variance
            kept, lost = (figures(total * round(x / total, 12)) for x in (variance, error))
            return tr(
                f"At {angle:g}°, through the mean of {m} samples: variance {kept} + mean error "
                f"{lost} = {figures(total)}. The line keeps {variance / total:.1%}.",
                f"直线过 {m} 个样本的均值，角度为 {angle:g}°：方差 {kept} + 平均误差 {lost} = "
                f"{figures(total)}。这条直线保留了 {variance / total:.1%}。",
            )
        kept, lost, whole = (number(m * mean, 1) for mean in (variance, error, total))
        return tr(
            f"At {angle}° the squares add up to {kept} kept + {lost} lost = {whole}. Over {m} "
            f"points: variance {variance:.2f} + mean error {error:.2f} = {total:.2f}. "
            f"The line keeps {variance / total:.1%}.",
            f"角度为 {angle}° 时，平方和是留下 {kept} + 丢掉 {lost} = {whole}。除以点数 {m}："
            f"方差 {variance:.2f} + 平均误差 {error:.2f} = {total:.2f}。"
            f"这条直线保留了 {variance / total:.1%}。",
        )


class Fit(NamedTuple):
    X: Matrix  # the movable sample is the last
    origin: Vector  # where the axes cross
    values: Vector
    W: Matrix
    regression: Vector  # the direction of the least-squares line of attribute 2 on attribute 1


class DragSample(Explorer):
    alt = Text(
        "A cloud with one movable sample, its two principal axes, and their eigenvalues.",
        "一团点云（其中一个样本可以移动）、它的两根主轴，以及对应的特征值。",
    )
    height = 350
    stored: ClassVar[State] = {"x": 5, "y": -0.5}
    MIDDLE = (-3, 5)

    def controls(self) -> dict[str, Control]:
        across = tr("Attribute 1 (or drag)", "属性 1（可拖图）")
        return {
            "x": Slider(across, steps(-12, 6, 0.25), 0, play=True),
            "y": Slider(tr("Attribute 2", "属性 2"), steps(-1, 9, 0.25), 8),
            "centre": Toggle(tr("Centre first", "先中心化"), True),
            "regression": Toggle(tr("Regression line", "回归直线")),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("One outlier", "一个离群点"): {"x": 5, "y": -0.5},
            tr("Not centred", "不做中心化"): {"centre": False},
            tr("Not regression", "不是回归"): {"regression": True},
        }

    def mouse(self, mouse: Mouse) -> State:
        return {"x": mouse.x, "y": mouse.y} if mouse.panel == 0 else {}

    def compute(self, x: float, y: float, centre: bool) -> Fit:
        X = np.vstack([oval(14, 1.9, 1.15, 55) + self.MIDDLE, [x, y]])
        origin = X.mean(axis=0) if centre else np.zeros(2)
        regression = np.cov(X.T)[0]
        values, W = top_eigenpairs((X - origin).T @ (X - origin), 2)
        return Fit(X, origin, values, W, regression / np.linalg.norm(regression))

    def layout(self, figure: Figure) -> None:
        self.points, self.spectrum = figure.subplots(1, 2, width_ratios=[3, 1])
        plane(self.points, (-12.6, 6.6), (-1.5, 9.5), attribute_names())
        crosshairs(self.points, lw=0.8)
        self.points.plot([], color=BLUE, lw=3, label=tr("first axis w₁", "第一主轴 w₁"))
        self.points.plot([], color=GREEN, lw=3, label=tr("second axis w₂", "第二主轴 w₂"))
        legend_above(self.points)
        self.spectrum.set(xlim=(0.4, 2.6), ylim=(0, 1), ylabel="λ / (λ₁ + λ₂)")
        self.spectrum.set_xticks([1, 2], ["w₁", "w₂"])
        self.spectrum.set_title(tr("Each axis's share", "各轴所占的比例"))

    def draw(self, fit: Fit, regression: bool) -> None:
        ax, w = self.points, fit.W[:, 0]
        shadows = fit.origin + np.outer((fit.X - fit.origin) @ w, w)
        segments(ax, fit.X, shadows, colors=BLUE, linewidths=0.7, alpha=0.6)
        line_through(ax, fit.origin, w, colors=BLUE, linewidths=0.8)
        reach = 2 * (fit.W * np.sqrt(fit.values / len(fit.X))).T  # two standard deviations
        segments(ax, fit.origin - reach, fit.origin + reach, colors=[BLUE, GREEN], linewidths=3)
        if regression:
            mean, along = fit.X.mean(axis=0), fit.regression
            fitted = mean + np.outer((fit.X - mean)[:, 0] / along[0], along)
            segments(ax, fit.X, fitted, colors=PURPLE, linewidths=1)
            line_through(ax, mean, along, colors=PURPLE, linewidths=2, linestyles="--")
        ax.plot(*fit.X[:-1].T, "o", color=INK, ms=4)
        ax.plot(*fit.X[-1], "o", color=ORANGE, mec=INK, ms=11)
        bars(self.spectrum, fit.values / fit.values.sum(), [BLUE, GREEN])

    def read(self, fit: Fit, centre: bool, regression: bool) -> str:
        angle, share = slope_angle(fit.W[:, 0]), fit.values[0] / fit.values.sum()
        first, second = (number(value, 1) for value in fit.values)
        words = tr(
            f"The first axis lies at {angle}°. λ₁ = {first} and λ₂ = {second}, "
            f"so it keeps {share:.0%}.",
            f"第一主轴的角度是 {angle}°。λ₁ = {first}，λ₂ = {second}，它保留了 {share:.0%}。",
        )
        if not centre:
            mean = slope_angle(fit.X.mean(axis=0))
            words += tr(
                f" Seen from the origin, the mean lies at {mean}°.",
                f"从原点看过去，均值在 {mean}° 方向。",
            )
        if regression:
            other = slope_angle(fit.regression)
            words += tr(
                f" The regression line (dashed) lies at {other}°.",
                f"回归直线（虚线）的角度是 {other}°。",
            )
        return words
