"""The pencil example of lesson 04, drawn for the steps of its derivation."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame.drawing import (
    arrow,
    bare,
    crosshairs,
    number,
    numbered,
    plane,
    segments,
    unit,
    view,
    write,
)
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREEN, GREY, INK, ORANGE, PALE, RED, SKY
from zhou_ch10.language import tr

from .parts import SIX, component_names, line_through

S = SIX.T @ SIX
AXES = np.array([[0.8, -0.6], [0.6, 0.8]])  # the eigenvectors of S, in columns
BEST, ACROSS, ORIGIN = AXES[:, 0], np.array([1, 0]), np.zeros(2)
CIRCLE = unit(np.arange(361))
KEPT = ((CIRCLE @ S) * CIRCLE).sum(axis=1)  # wᵀSw, at each degree


def _crossed(ax: Axes, across: str = "", up: str = "") -> None:
    plane(ax, (-6, 6), (-4, 4), [across, up], xticks=range(-4, 5, 2))
    crosshairs(ax)


def _dropped(ax: Axes, points: Matrix, shadows: Matrix) -> None:
    segments(ax, points, shadows, colors=RED, linewidths=1.5)
    ax.plot(*points[:, :2].T, "o", color=INK, ms=5)
    ax.plot(*shadows[:, :2].T, "o", color=BLUE, ms=4, mew=0)


@still(
    "Points dropped on a line in two dimensions, and on a plane in three.",
    "二维空间中的点投影到直线上，三维空间中的点投影到平面上。",
    220,
)
def hyperplanes(figure: Figure) -> None:
    flat, solid = figure.subplots(1, 2)
    _crossed(flat, tr("maths", "数学"), tr("physics", "物理"))
    line_through(flat, ORIGIN, BEST, colors=BLUE, linewidths=1)
    _dropped(flat, SIX, np.outer(SIX @ BEST, BEST))
    flat.set_title(tr("From 2 dimensions to 1: a line", "二维降到一维：超平面是直线"))
    bare(solid, (-7, 7), (-3.2, 3.2))
    corners = view(np.array([[-5, -4, 0], [5, -4, 0], [5, 4, 0], [-5, 4, 0]]), 20, 28)
    solid.fill(*corners[:, :2].T, color=SKY, alpha=0.25, lw=0)
    points = np.array([[4, 2, 1.6], [-2, 2, 1.2], [-4, -2, 1.4], [3, -3, -1.3], [-1, -3, -1.2]])
    _dropped(solid, view(points, 20, 28), view(points * [1, 1, 0], 20, 28))
    for name, tip in zip(["w₁", "w₂"], view(2.4 * np.eye(3)[:2], 20, 28)[:, :2], strict=True):
        arrow(solid, ORIGIN, tip, BLUE, 1.3)
        solid.text(*tip + 0.1, name, color=BLUE)
    solid.set_title(tr("From 3 dimensions to 2: a plane", "三维降到二维：超平面是平面"))


@still(
    "Each sample spans a rectangle with the mean. Their mean signed area is the covariance.",
    "每个样本与均值围出一个矩形，带符号的面积的平均值就是协方差。",
    190,
)
def rectangles(figure: Figure) -> None:
    cases = {
        tr("The six students", "六名学生"): SIX,
        tr("Mirrored", "上下翻转"): SIX * [1, -1],
        tr("Turned to cancel", "转到正负相抵"): SIX @ AXES,
    }
    for ax, (title, points) in zip(figure.subplots(1, 3), cases.items(), strict=True):
        _crossed(ax)
        for x, y in points:
            ax.add_patch(Rectangle((0, 0), x, y, color=BLUE if x * y > 0 else RED, alpha=0.25))
            place = x + 0.3 * np.sign(x), y
            side = "left" if x > 0 else "right"
            ax.text(*place, number(x * y), ha=side, va="center", size=9)
        ax.plot(*points.T, "o", color=INK, ms=4)
        covariance = number(points.prod(axis=1).mean())
        ax.set_title(title + tr(": ", "：") + f"c₁₂ = {covariance}")


@still(
    "A sample, its projection and the origin make a right triangle, for any line.",
    "无论直线怎样转，样本、它的投影和原点总构成直角三角形。",
    200,
)
def triangles(figure: Figure) -> None:
    x = SIX[1]
    for ax, w in zip(figure.subplots(1, 3), [ACROSS, BEST, AXES[:, 1]], strict=True):
        bare(ax, (-2.2, 3.2), (-0.55, 2.55))
        shadow = (x @ w) * w
        line_through(ax, ORIGIN, w, colors=PALE, zorder=0)
        starts, ends = np.array([ORIGIN, ORIGIN, shadow]), np.array([x, shadow, x])
        segments(ax, starts, ends, colors=[INK, BLUE, RED], linewidths=2.5)
        up = 0.18 * (x - shadow) / np.linalg.norm(x - shadow)
        ax.plot(*(shadow + np.array([up, up - 0.18 * w, -0.18 * w])).T, color=GREY, lw=1)
        corners = {"0": ORIGIN, r"$\mathbf{x}_2$": x, r"$\hat{\mathbf{x}}_2$": shadow}
        for name, corner in corners.items():
            outwards = corner - (x + shadow) / 3
            ax.plot(*corner, "o", color=INK, ms=4)
            write(ax, corner + 0.3 * outwards / np.linalg.norm(outwards), name, size=12)
        kept, lost = number(shadow @ shadow), number((x - shadow) @ (x - shadow))
        sums = tr(
            f"5 = {kept} kept (blue) + {lost} lost (red)",
            f"5 = 留下 {kept}（蓝）+ 丢掉 {lost}（红）",
        )
        ax.set_title(f"w = ({number(w[0])}; {number(w[1])})\n{sums}", size=10)


@still(
    "Three lines split the same total of 70 into a part kept and a part lost.",
    "三条直线把同一个总量 70 分成留下的和丢掉的两部分。",
    160,
)
def shared_total(figure: Figure) -> None:
    ax = figure.subplots()
    lines = np.array([ACROSS, BEST, AXES[:, 1]])
    names = [f"w = ({number(u)}; {number(v)})" for u, v in lines]
    kept = ((SIX @ lines.T) ** 2).sum(axis=0)
    for widths, left, colour, label in [
        (kept, 0, BLUE, tr("kept", "留下")),
        (np.trace(S) - kept, kept, RED, tr("lost", "丢掉")),
    ]:
        drawn = ax.barh(names, widths, left=left, color=colour, alpha=0.35)
        ax.bar_label(drawn, [f"{label} {number(width)}" for width in widths], label_type="center")
    ax.set(xlim=(0, np.trace(S)), ylim=(2.5, -0.5))


@still(
    "The unit circle crosses the level curve of 42, and touches that of 60, "
    "where the two gradients are parallel.",
    "单位圆与 42 的等值线相交，与 60 的等值线相切；在切点处，两个梯度平行。",
    200,
)
def touching(figure: Figure) -> None:
    left, right, key = figure.subplots(1, 3, width_ratios=[1, 1, 0.85])
    titles = (
        tr("They cross: walk on, and gain", "相交：沿圆再走，还能更大"),
        tr("They touch: the best", "相切：已经最大"),
    )
    for ax, w, title in zip((left, right), (ACROSS, BEST), titles, strict=True):
        bare(ax, (-3.1, 3.1), (-2.15, 2.15), title=title)
        level = w @ S @ w
        ax.plot(*(CIRCLE * np.sqrt(level / KEPT)[:, None]).T, color=BLUE)
        ax.plot(*CIRCLE.T, color=INK)
        arrow(ax, w, w + S @ w / 40, BLUE, 3)
        arrow(ax, w, 1.85 * w, ORANGE, 2)
        ax.plot(*np.array([ORIGIN, w]).T, "o:", color=INK, ms=4, lw=1)
        ax.text(-1.8, 1.2, number(level), color=BLUE, ha="right", size=12)
    key.set_axis_off()
    for label, colour, marker in [
        (tr("constraint: wᵀw = 1", "约束：wᵀw = 1"), INK, ""),
        (tr("level curve of wᵀSw", "wᵀSw 的等值线"), BLUE, ""),
        (tr("direction of Sw", "Sw 的方向"), BLUE, ">"),
        (tr("direction of w", "w 的方向"), ORANGE, ">"),
    ]:
        key.plot([], color=colour, marker=marker, label=label)
    key.legend(loc="center left", frameon=False)


@still(
    "The six samples with their principal axes, turned to those axes, and with one kept.",
    "六个样本及其主轴；转到主轴坐标系；只留第一个坐标。",
    195,
)
def turn_and_drop(figure: Figure) -> None:
    given, turned, kept = figure.subplots(1, 3)
    first, second = component_names()
    _crossed(given, tr("maths", "数学"), tr("physics", "物理"))
    _crossed(turned, first, second)
    _crossed(kept, first)
    for w, colour in zip(AXES.T, (BLUE, GREEN), strict=True):
        line_through(given, ORIGIN, w, colors=colour, linewidths=1, zorder=1)
    turned.axvline(0, color=GREEN, lw=1, zorder=1)
    for ax in (turned, kept):
        ax.axhline(0, color=BLUE, lw=1, zorder=1)
    kept.set_yticks([])
    for ax, points, title in [
        (given, SIX, tr("Find the axes", "找到主轴")),
        (turned, SIX @ AXES, tr("Turn: λ₁ = 60, λ₂ = 10", "转正：λ₁ = 60，λ₂ = 10")),
        (kept, SIX @ AXES * [1, 0], tr("Drop the second", "扔掉第二个坐标")),
    ]:
        numbered(ax, points, 11)
        ax.set_title(title)


@still(
    "The samples' ellipse is turned level by PCA, and made a circle by whitening.",
    "PCA 把样本的椭圆转正，白化再把它变成圆。",
    195,
)
def whitening(figure: Figure) -> None:
    Z = SIX @ AXES
    outline = np.sqrt(3) * CIRCLE * Z.std(axis=0) @ AXES.T
    maps = {
        tr("Centred", "中心化"): np.eye(2),
        tr("PCA: uncorrelated", "PCA：不再相关"): AXES,
        tr("Whitened: variances of 1", "白化：方差都是 1"): AXES / Z.std(axis=0),
    }
    for ax, (title, change) in zip(figure.subplots(1, 3), maps.items(), strict=True):
        _crossed(ax)
        ax.fill(*(outline @ change).T, color=SKY, alpha=0.25, lw=0)
        ax.plot(*(SIX @ change).T, "o", color=INK, ms=4)
        ax.set_title(title)
