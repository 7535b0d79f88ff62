"""The pencil examples about distances, drawn for the steps of their derivations."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Circle
from scipy.stats import binom

from zhou_ch10.explorers.frame.drawing import bare
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, ORANGE, RED, SKY
from zhou_ch10.language import tr

from .distances import median_nearest


@still(
    "Halving every side leaves a half of a line, a quarter of a square or of a disc.",
    "每个方向都缩小一半，线段剩下二分之一，正方形和圆盘剩下四分之一。",
    170,
)
def inner_ball(figure: Figure) -> None:
    line, square, disc = figure.subplots(1, 3)
    line.plot([-1, 1], [0, 0], color=SKY, alpha=0.4, lw=8, solid_capstyle="butt")
    line.plot([-0.5, 0.5], [0, 0], color=ORANGE, lw=8, solid_capstyle="butt")
    square.fill([-1, 1, 1, -1], [-1, -1, 1, 1], color=SKY, alpha=0.4, lw=0)
    square.fill([-1, 0, 0, -1], [-1, -1, 0, 0], color=ORANGE, lw=0)
    square.plot([-1, 1, np.nan, 0, 0], [0, 0, np.nan, -1, 1], color="white")
    disc.add_patch(Circle((0, 0), 1, color=SKY, alpha=0.4, lw=0))
    disc.add_patch(Circle((0, 0), 0.5, color=ORANGE, lw=0))
    disc.plot(0, 0, "*", color=INK, ms=9)
    titles = [
        tr("d = 1: half the length", "d = 1：长度剩 1/2"),
        tr("d = 2: a quarter of the area", "d = 2：面积剩 1/4"),
        tr("The same for a disc: r = ½", "圆盘也一样：r = 1/2"),
    ]
    for ax, title in zip(figure.axes, titles, strict=True):
        bare(ax, (-1.05, 1.05), title=title)


@still(
    "The chance that all three samples are beyond r falls through a half at the median.",
    "三个样本都在 r 之外的概率随 r 下降，降到一半的位置就是中位数。",
    200,
)
def all_beyond(figure: Figure) -> None:
    r = np.linspace(0, 1, 201)
    for ax, d in zip(figure.subplots(1, 2), (2, 20), strict=True):
        median = median_nearest(d, 3)
        ax.plot(r, (1 - r**d) ** 3, color=BLUE)
        ax.plot([0, median, median], [0.5, 0.5, 0], "--o", color=RED, lw=1, markevery=[1])
        ax.text(median - 0.02, 0.08, f"$r_*$ ≈ {median:.3f}", color=RED, ha="right")
        ax.set(xlim=(0, 1), ylim=(0, 1.05), yticks=[0, 0.5, 1], xlabel="r", title=f"d = {d}, m = 3")
        ax.set_ylabel(tr("P(all beyond r)", "全在 r 之外的概率"))


@still(
    "With more attributes, the squared distance keeps ever closer to its mean, in proportion.",
    "属性越多，距离的平方相对于它的均值就越集中。",
    185,
)
def coin_distances(figure: Figure) -> None:
    for ax, d in zip(figure.subplots(1, 3), (4, 16, 100), strict=True):
        squared, coins = np.arange(d + 1), binom(d, 0.5)
        ax.bar(squared, coins.pmf(squared), color=BLUE)
        ax.axvline(coins.mean(), color=GREY, lw=1, ls="--")
        ax.set(xticks=[0, d // 2, d], yticks=[], xlabel=tr("squared distance S", "距离的平方 S"))
        ax.set_title(f"d = {d}:  {coins.mean():.0f} ± {coins.std():.0f}")
    figure.axes[0].set_ylabel(tr("chance", "概率"))
