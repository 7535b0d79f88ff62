"""Exercises 10.5 and 10.10: what a linear map does to distances."""

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import bare, classes, into_unit_box, number, plane, segments
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, RED
from zhou_ch10.language import tr
from zhou_ch10.methods.neighbours import nearest_other


@still(
    "Two classes under different linear maps, each sample joined to its nearest neighbour.",
    "两类样本经过不同线性变换后的样子，每个样本与它的最近邻相连。",
)
def nearest_links(figure: Figure, maps: dict[str, Matrix], y: Vector) -> None:
    """Red joins a sample to a nearest neighbour of the other class."""
    for ax, (name, Z) in zip(figure.subplots(1, len(maps)), maps.items(), strict=True):
        Z = into_unit_box(Z)
        nearest = nearest_other(Z)
        wrong = y[nearest] != y
        widths = np.where(wrong, 2, 1)
        bare(ax)
        segments(ax, Z, Z[nearest], colors=np.where(wrong, RED, GREY), linewidths=widths)
        classes(ax, Z, y)
        count = wrong.sum()
        ax.set_title(
            tr(f"{name}: {count} of {len(y)} wrong", f"{name}：{len(y)} 个中错 {count} 个")
        )


@still(
    "The points within distance 1 of the origin: an endless strip, then closed ellipses.",
    "与原点的距离不超过 1 的点：先是一条无限长的带子，再是封闭的椭圆。",
)
def unit_balls(figure: Figure, metrics: dict[str, Matrix], point: Vector) -> None:
    across, up = np.meshgrid(np.linspace(-4, 4, 241), np.linspace(-4, 4, 241))
    grid = np.stack([across, up], axis=-1)
    for ax, (name, M) in zip(figure.subplots(1, len(metrics)), metrics.items(), strict=True):
        plane(ax, (-4, 4), (-4, 4), ["x₁", "x₂"], title=name)
        ax.contourf(across, up, np.sum(grid @ M * grid, axis=-1), [-1, 1], colors=BLUE, alpha=0.3)
        ax.plot(*np.outer(point, [0, 1]), "o-", color=INK, lw=1)
        distance = number(np.sqrt(point @ M @ point))
        words = tr(f"distance {distance}", f"距离 {distance}")
        ax.annotate(words, tuple(point / 2), (12, 4), textcoords="offset points")
