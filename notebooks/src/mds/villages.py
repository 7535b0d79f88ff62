"""The pencil example of lesson 03, drawn for the steps of its derivation."""

from typing import ClassVar, Literal

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy.spatial.distance import cdist, pdist

from zhou_ch10.arrays import Vector
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Control, Slider, State, steps
from zhou_ch10.explorers.frame.drawing import (
    bare,
    boxed,
    crosshairs,
    matrix,
    number,
    numbered,
    plane,
    write,
)
from zhou_ch10.explorers.frame.layout import mark_panels
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import GREY, RED
from zhou_ch10.language import Text, tr

from .parts import measured_points

DRAWN = np.array([[0, 0], [8, 0], [4, 3]])
CENTRED = DRAWN - DRAWN.mean(axis=0)  # its two columns are √λ₁ v₁ and √λ₂ v₂
SQUARES, B = cdist(DRAWN, DRAWN, "sqeuclidean"), CENTRED @ CENTRED.T


@still(
    "Equation (10.3) as four tables, with the same column or row of each added up.",
    "把式 (10.3) 写成四张表，每张表都对同一列或同一行求和。",
    165,
)
def added_up(figure: Figure, along: Literal["column", "row"]) -> None:
    ax = figure.subplots()
    bare(ax, (-0.3, 23.3), (-3.9, 0.9))
    mark_panels(ax, x=[10.8, 12.3])
    b_ii = np.tile(np.diag(B)[:, None], 3)
    tables = {"$dist_{ij}^2$": SQUARES, "$b_{ii}$": b_ii, "$b_{jj}$": b_ii.T, "$b_{ij}$": B}
    same, diagonal = tr("the same, m times", "同一个数加 m 次"), "tr(B)"
    meanings = [diagonal, same] if along == "column" else [same, diagonal]
    meanings = [tr("known", "已知"), *meanings, tr("by centring", "由中心化")]
    for place, (title, table) in enumerate(tables.items()):
        left = 0.8 + 6 * place
        matrix(ax, table, left)
        write(ax, (left + 1.5, 0.5), title, size=11)
        write(ax, (left - 1.5, -1.5), ["", "=", "+", "− 2 ×"][place], size=14)
        if along == "column":
            boxed(ax, [(left + 2, 0)], height=3)
        else:
            boxed(ax, [(left, 0)], width=3)
        total = number((table[:, 2] if along == "column" else table[0]).sum())
        words = tr(f"sum {total}: {meanings[place]}", f"和为 {total}：{meanings[place]}")
        write(ax, (left + 1.5, -3.55), words, RED, size=10)


@still(
    "The squared distances with their means, and the four numbers that give one entry of B.",
    "距离平方表及其均值；框出的四个数给出 B 的一个元素。",
    185,
)
def double_centring(figure: Figure) -> None:
    ax = figure.subplots()
    bare(ax, (-2, 21), (-4.3, 0.9))
    mark_panels(ax, x=[4.5])
    matrix(ax, SQUARES)
    means = [SQUARES.mean(axis=axis, keepdims=True) for axis in (1, 0, None)]
    for mean, corner in zip(means, [(3.2, 0), (0, -3.2), (3.2, -3.2)], strict=True):
        matrix(ax, mean, *corner, digits=1)
    matrix(ax, B, 16)
    boxed(ax, [(2, 0), (3.2, 0), (2, -3.2), (3.2, -3.2), (18, 0)])
    for place in [(3.9, 0.4), (-0.9, -3.7)]:
        write(ax, place, tr("mean", "均值"), GREY)
    write(ax, (1.5, 0.5), "$dist_{ij}^2$", size=11)
    write(ax, (17.5, 0.5), "B", size=11)
    recipe = tr("entry − row mean − column mean + grand mean", "元素 − 行均值 − 列均值 + 总均值")
    write(ax, (10.1, -1.1), f"−½ ({recipe})")
    ax.annotate("", (15.5, -1.7), (4.8, -1.7), arrowprops={"arrowstyle": "->", "color": GREY})


LAYERS = Text(
    "Each layer of B is the multiplication table of one axis of the map.",
    "B 的每一层，都是地图上一根轴的坐标的乘法表。",
)


def _panels(figure: Figure) -> tuple[Axes, Axes]:
    ax, plan = figure.subplots(1, 2, width_ratios=[2.8, 1])
    bare(ax, (-1, 15.2), (-3.2, 1.9))
    mark_panels(ax, x=[9.5])
    write(ax, (4, -1.5), "+", size=14)
    write(ax, (10.2, -1.5), "=", size=14)
    plane(plan, (-5, 5), (-2, 3), ["", ""])
    crosshairs(plan)
    return ax, plan


def _draw_layers(ax: Axes, plan: Axes, shares: Vector) -> None:
    """A share of a layer takes that share's root of its axis."""
    kept = CENTRED * np.sqrt(shares)
    for axis, title in enumerate(["λ₁v₁v₁ᵀ", "λ₂v₂v₂ᵀ"]):
        left, coordinates, share = 5.8 * axis, kept[:, axis], shares[axis]
        if not share:
            write(ax, (left + 1.2, -1.5), tr("(left out)", "（暂不计入）"), GREY, size=11)
            continue
        matrix(ax, np.outer(coordinates, coordinates), left, digits=1)
        write(ax, (left + 1.5, 1.4), title if share == 1 else f"{share:g} × {title}", size=11)
        for place, value in enumerate(coordinates):
            write(ax, (left + place + 0.5, 0.4), number(value, 1), RED)
            write(ax, (left - 0.55, -place - 0.5), number(value, 1), RED)
    matrix(ax, kept @ kept.T, 11.5, digits=1)
    write(ax, (13, 0.6), "B" if min(shares) == 1 else tr("part of B", "B 的一部分"), size=11)
    if np.ptp(kept[:, 1]) < 2.3:  # near a line, the distances' labels would collide
        numbered(plan, kept, 14)
    else:
        measured_points(plan, kept)


@still(LAYERS.en, LAYERS.zh, 195)
def layers(figure: Figure, count: Literal[1, 2]) -> None:
    ax, plan = _panels(figure)
    _draw_layers(ax, plan, np.array([1, count - 1]))
    titles = tr("One layer: one axis", "一层：一根轴"), tr("Two layers: the map", "两层：整幅地图")
    plan.set_title(titles[count - 1])


class Layers(Explorer):
    alt = LAYERS
    height = 220
    stored: ClassVar[State] = {"added": 1.7}

    def controls(self) -> dict[str, Control]:
        return {
            "added": Slider(tr("Layers added", "已加入的层数"), steps(0.2, 2, 0.1), 2, play=True)
        }

    def presets(self) -> dict[str, State]:
        return {tr("The first layer", "只留第一层"): {"added": 1}}

    def compute(self, added: float) -> Vector:
        return np.clip([added, added - 1], 0, 1).round(9)

    def layout(self, figure: Figure) -> None:
        self.tables, self.plan = _panels(figure)
        self.plan.set(title=tr("The map", "地图"), xlabel="z₁", ylabel="z₂")

    def draw(self, shares: Vector) -> None:
        _draw_layers(self.tables, self.plan, shares)

    def read(self, shares: Vector) -> str:
        distances = [number(each) for each in pdist(CENTRED * np.sqrt(shares))]
        return tr(
            f"The villages are {', '.join(distances)} km apart. They should be 8, 5, 5.",
            f"三个村庄两两相距 {'、'.join(distances)} 公里，应为 8、5、5。",
        )
