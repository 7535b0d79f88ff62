"""The bound's pencil example, drawn for the steps of its derivation: every chance is an area."""

from itertools import product
from typing import Literal

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from zhou_ch10.explorers.frame.drawing import bare, number, write
from zhou_ch10.explorers.frame.layout import mark_panels
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import GREY, INK, ORANGE, SKY
from zhou_ch10.language import tr

Pair = tuple[float, float]
AT_X, AT_Z = np.array([0.6, 0.3, 0.1]), np.array([0.5, 0.3, 0.2])
BEST, BAYES = AT_X.max(), 1 - AT_X.max()


def _piece(ax: Axes, corner: Pair, size: Pair, colour: str, words: str = "") -> None:
    ax.add_patch(Rectangle(corner, *size, facecolor=(colour, 0.55), edgecolor="white"))
    write(ax, np.add(corner, np.divide(size, 2)), words)


@still(
    "A unit square cut by the chances of two labels. On the diagonal pieces 1NN is right.",
    "按两个标记的概率切开的单位正方形；对角线上的几块是 1NN 答对的情形。",
    200,
)
def label_pairs(figure: Figure, stage: Literal["apart", "close", "largest"]) -> None:
    ax = figure.subplots()
    bare(ax, (-1.2, 3.2), (-0.17, 1.02))
    at_z = AT_Z if stage == "apart" else AT_X
    lefts, bottoms = AT_X.cumsum() - AT_X, at_z.cumsum() - at_z
    counted = 1 if stage == "largest" else 3
    for across, up in product(range(3), repeat=2):
        colour = SKY if across == up < counted else ORANGE
        _piece(ax, (lefts[across], bottoms[up]), (AT_X[across], at_z[up]), colour)
    names = [tr("good", "好瓜"), tr("middling", "一般"), tr("bad", "坏瓜")]
    for left, width, bottom, height, name in zip(lefts, AT_X, bottoms, at_z, names, strict=True):
        ax.text(left + width / 2, -0.04, number(width), ha="center", va="top")
        ax.text(-0.04, bottom + height / 2, f"{name} {number(height)}", ha="right", va="center")
    ax.text(1.1, -0.04, tr("← the query's label", "← 测试样本的标记"), va="top", color=GREY)
    ax.text(-0.65, 0.5, tr("the neighbour's\nlabel", "最近邻的标记"), ha="right", color=GREY)
    areas = (AT_X * at_z)[:counted]
    right, wrong = " + ".join(map(number, areas)), number(1 - areas.sum())
    meanings = [tr("the labels agree", "标记相同"), tr("they differ", "标记不同")]
    if stage == "largest":
        meanings = [tr("the largest square", "最大的正方形"), tr("all the rest", "其余部分")]
    for y, colour, meaning, area in zip(
        (0.62, 0.32), (SKY, ORANGE), meanings, (right, wrong), strict=True
    ):
        _piece(ax, (1.3, y), (0.12, 0.12), colour)
        words = tr(f"{meaning}: {area}", f"{meaning}：{area}")
        ax.text(1.48, y + 0.06, words, va="center", size=11)


@still(
    "The L around the largest square, cut into two strips that are laid end to end.",
    "最大的正方形之外的 L 形，剪成两条后首尾相接。",
    185,
)
def strips(figure: Figure, doubled: bool) -> None:
    ax = figure.subplots()
    bare(ax, (-0.3, 4.7), (-0.02, 1.02))
    mark_panels(ax, x=[1.68])
    long, short = f"1 × {number(BAYES)}", f"{number(BEST)} × {number(BAYES)}"
    _piece(ax, (0, 0), (BEST, BEST), SKY, f"{number(BEST)}²")
    _piece(ax, (0, BEST), (1, BAYES), ORANGE, long)
    _piece(ax, (BEST, 0), (BAYES, BEST), ORANGE, short.replace(" ", "\n"))
    ax.annotate("", (1.6, 0.5), (1.15, 0.5), arrowprops={"arrowstyle": "->", "color": GREY})
    left, bottom = 1.75, 0.3
    _piece(ax, (left, bottom), (1, BAYES), ORANGE, long)
    _piece(ax, (left + 1, bottom), (BEST, BAYES), ORANGE, short)
    length = 2 if doubled else 1 + BEST
    ax.add_patch(Rectangle((left, bottom), length, BAYES, fill=False, color=INK))
    words = "2" if doubled else f"1 + {number(BEST)}"
    ax.text(left + length / 2, bottom + BAYES + 0.06, words, ha="center", size=11)
    words = tr(f"{number(BAYES)}: the Bayes error", f"{number(BAYES)}：贝叶斯错误率")
    ax.text(left + length + 0.06, 0.5, words, va="center", size=11)
