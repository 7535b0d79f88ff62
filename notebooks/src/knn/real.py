"""kNN on real data: the luck of a split, and the units of the attributes."""

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import class_legend, classes, number, plane
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, ORANGE
from zhou_ch10.language import tr

FLAVANOIDS, PROLINE = 6, 12  # columns of the wine data


@still(
    "A histogram of the lead of k = 5 over k = 2 on many splits. Most often there is none.",
    "多次划分中 k = 5 比 k = 2 多分对几朵花的直方图；最常见的是不分胜负。",
    250,
)
def many_splits(figure: Figure, leads: Vector) -> None:
    ax = figure.subplots()
    values, counts = np.unique(leads, return_counts=True)
    colours = np.array([BLUE, GREY, ORANGE])[np.sign(values) + 1]
    ax.bar_label(ax.bar(values, counts, color=colours))
    ax.set_xticks(values, [number(value) for value in values])
    ax.set_xlabel(tr("flowers right with k = 5, minus with k = 2", "k = 5 比 k = 2 多分对的朵数"))
    ax.set(ylabel=tr("splits", "划分次数"), ylim=(0, 1.12 * counts.max()))
    wins, draws, losses = np.sum(leads < 0), np.sum(leads == 0), np.sum(leads > 0)
    ax.set_title(
        tr(
            f"k = 2 wins {wins} splits, draws {draws} and loses {losses}",
            f"k = 2 的战绩：{wins} 胜，{draws} 平，{losses} 负",
        )
    )


@still(
    "Two attributes of the wines, to scale: a line when raw, three clusters when standardised.",
    "按真实比例画出的葡萄酒的两个属性：原始数据挤成一条线，标准化后分成三团。",
)
def wine_scales(figure: Figure, raw: Matrix, standardised: Matrix, y: Vector) -> None:
    left, right = figure.subplots(1, 2)
    names = [tr("proline", "脯氨酸"), tr("flavanoids", "类黄酮")]
    plane(left, (200, 1750), (-520, 520), names)
    plane(right, (-3.7, 4.8), (-2.3, 3.4), names, title=tr("Standardised", "标准化之后"))
    left.set_title(tr("Raw, as the distance sees it", "原始数据：距离“眼中”的样子"))
    for ax, X in [(left, raw), (right, standardised)]:
        classes(ax, X[:, [PROLINE, FLAVANOIDS]], y, 4.5)
    class_legend(left, [tr(f"cultivar {n}", f"品种 {n}") for n in (1, 2, 3)])
