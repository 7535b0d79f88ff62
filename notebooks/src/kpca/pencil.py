"""The pencil example of lesson 05, drawn for the steps of its derivation."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame.drawing import (
    arrow,
    bare,
    boxed,
    matrix,
    number,
    numbered,
    plane,
    segments,
    write,
)
from zhou_ch10.explorers.frame.layout import mark_panels
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, ORANGE, PALE, RED
from zhou_ch10.language import tr

FOUR = np.array([[2, 0], [-2, 0], [0, 1], [0, -1]])
IMAGES = np.column_stack([FOUR, (FOUR**2).sum(axis=1)])
MEAN_HEIGHT, CENTRED = IMAGES[:, 2].mean(), IMAGES - IMAGES.mean(axis=0)
K = IMAGES @ IMAGES.T
ALPHA = CENTRED[:, 2] / (CENTRED[:, 2] ** 2).sum()  # uᵢᵀw / λ for the upright axis
NEW_IMAGE = np.array([1, 2, 5])
OBLIQUE = np.array([[1, 0], [0.6, 0.3], [0, 1]])  # from feature space to the page


def _table(ax: Axes, values: Matrix, left: float, top: float, title: str) -> None:
    matrix(ax, values, left, top)
    write(ax, (left + values.shape[1] / 2, top + 0.5), title)


@still(
    "Four points parted by a circle, and their images parted by a plane.",
    "一个圆分开了四个点；一个平面分开了它们的像。",
    220,
)
def four_points(figure: Figure) -> None:
    paper, space = figure.subplots(1, 2)
    plane(paper, (-3, 3), (-2, 2), ["x₁", "x₂"])
    paper.add_patch(Circle((0, 0), np.sqrt(MEAN_HEIGHT), fill=False, color=ORANGE, lw=2))
    numbered(paper, FOUR)
    paper.set_title(tr("On paper, z₁ = 0 is a circle", "在纸上，z₁ = 0 是一个圆"))
    bare(space, (-4.4, 4.4), (-0.7, 4.7))
    segments(space, IMAGES * [1, 1, 0] @ OBLIQUE, IMAGES @ OBLIQUE, colors=GREY, ls=":", zorder=1)
    numbered(space, IMAGES @ OBLIQUE)
    floor = np.array([[-3, -1.8, 0], [3, -1.8, 0], [3, 1.8, 0], [-3, 1.8, 0]]) @ OBLIQUE
    for height, colour in (0, PALE), (MEAN_HEIGHT, ORANGE):
        space.fill(floor[:, 0], floor[:, 1] + height, color=colour, alpha=0.35, lw=0)
    space.set_title(tr("In feature space, it is a plane", "在特征空间里，它是一个平面"))


@still(
    "The four centred images, and multiples of them laid end to end to make the axis.",
    "四个中心化后的像；它们各乘一个系数后首尾相接，就得到主轴。",
    195,
)
def combination(figure: Figure) -> None:
    images, chain = figure.subplots(1, 2)
    seen, origin = CENTRED @ OBLIQUE, np.zeros(2)
    bare(images, (-3, 3), (-2.2, 2))
    for end in seen:
        arrow(images, origin, end, BLUE, short=7)
    numbered(images, seen)
    images.set_title(tr("The centred images u₁, …, u₄", "中心化后的像 u₁, …, u₄"))
    bare(chain, (-0.9, 0.9), (-0.05, 1.05))
    stops = np.cumsum([origin, *ALPHA[:, None] * seen], axis=0)
    arrow(chain, origin, stops[-1], RED)
    write(chain, (-0.13, 0.2), "$w_1$", RED, size=12)
    for i, weight in enumerate(ALPHA):
        arrow(chain, stops[i], stops[i + 1], BLUE)
        x, y = stops[i : i + 2].mean(axis=0)
        name = f"${'-' if weight < 0 else '+'}u_{i + 1}/{number(1 / abs(weight))}$"
        write(chain, (x + 0.33 * np.sign(x), y), name, BLUE)
    chain.set_title(tr("End to end, they make the axis (enlarged)", "首尾相接，得到主轴（已放大）"))


@still(
    "The inner products of the points, plus the products of their heights, make K.",
    "原来的内积加上高度之积，就是核矩阵 K。",
    165,
)
def kernel_table(figure: Figure) -> None:
    ax, heights = figure.subplots(), IMAGES[:, 2]
    bare(ax, (-1.2, 16.2), (-4.2, 1), aspect="auto")  # wide cells, for long numbers
    mark_panels(ax, x=[4.3, 9.8])
    tables = {
        tr("inner products on paper", "原来的内积"): FOUR @ FOUR.T,
        tr("products of heights", "高度之积"): np.outer(heights, heights),
        tr("the kernel matrix K", "核矩阵 K"): K,
    }
    for place, (title, values) in enumerate(tables.items()):
        left = 5.5 * place
        _table(ax, values, left, 0, title)
        boxed(ax, [(left + 1, 0)])
        write(ax, (left - 0.75, -2), ["", "+", "="][place], size=14)


@still(
    "K with its means, and the four numbers that give one entry of the centred matrix.",
    "K 及其均值；框出的四个数给出中心化后的一个元素。",
    190,
)
def centring(figure: Figure) -> None:
    ax = figure.subplots()
    bare(ax, (-1.2, 14.7), (-5.3, 1), aspect="auto")
    mark_panels(ax, x=[5.45])
    _table(ax, K, 0, 0, "$K$")
    _table(ax, K.mean(axis=1, keepdims=True), 4.2, 0, tr("mean", "均值"))
    matrix(ax, K.mean(axis=0, keepdims=True), 0, -4.2)
    matrix(ax, K.mean(keepdims=True), 4.2, -4.2)
    write(ax, (-0.6, -4.7), tr("mean", "均值"))
    _table(ax, CENTRED @ CENTRED.T, 10.5, 0, r"$\tilde{K}$")
    boxed(ax, [(2, 0), (4.2, 0), (2, -4.2), (4.2, -4.2), (12.5, 0)])
    recipe = tr("entry − row mean\n− column mean + grand mean", "元素 − 行均值\n− 列均值 + 总均值")
    write(ax, (7.85, -1.5), recipe)
    arrow(ax, (5.7, -2.5), (10, -2.5))


@still(
    "A new sample's kernel values, centred, and multiplied by the coefficients.",
    "新样本的核函数值：先中心化，再乘以系数。",
    185,
)
def new_row(figure: Figure) -> None:
    ax, raw = figure.subplots(), IMAGES @ NEW_IMAGE
    bare(ax, (-5, 8), (-5.5, 0.1), aspect="auto")
    terms = np.array(np.broadcast_arrays(raw, -raw.mean(), -K.mean(axis=0), K.mean()))
    matrix(ax, terms)
    matrix(ax, terms.sum(axis=0, keepdims=True), 0, -4.4)
    ax.plot([-3.6, 4], [-4.2, -4.2], color=INK, lw=1)
    names = {
        -0.5: tr("the new kernel values", "新样本的核函数值"),
        -1.5: tr("less their own mean", "减去这一行的均值"),
        -2.5: tr("less K's column means", "减去 K 的列均值"),
        -3.5: tr("plus K's grand mean", "加上 K 的总均值"),
        -4.9: tr("the centred row", "中心化后的一行"),
    }
    for y, name in names.items():
        ax.text(-0.2, y, name, ha="right", va="center")
    z = number(terms.sum(axis=0) @ ALPHA)
    words = tr(f"times α¹ gives z₁ = {z}", f"乘以 α¹，得 z₁ = {z}")
    ax.text(4.3, -4.9, words, color=RED, size=11, va="center")
