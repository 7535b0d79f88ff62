"""Two ways to part the plane among the samples: Voronoi cells, and a k-d tree."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle
from scipy.spatial import Voronoi

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import bare, class_legend, classes, plane, segments
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, COLOURS, GREY, INK, ORANGE
from zhou_ch10.language import tr

from .parts import NAMES, STAR, melon_attributes, melon_classes, name_points
from .worked import kd_tree

FAR_CORNERS = 1000 * np.array([[1, 1], [1, -1], [-1, 1], [-1, -1]])  # close the outer cells


@still(
    "Each melon's Voronoi cell, and the walls that are left between the two classes.",
    "每个瓜的 Voronoi 单元，以及两类之间剩下的分界线。",
)
def voronoi_cells(figure: Figure, X: Matrix, y: Vector, query: Vector) -> None:
    diagram = Voronoi(np.vstack([X, FAR_CORNERS]))
    cells, border = figure.subplots(1, 2)
    for ax in cells, border:
        plane(ax, (-1, 11), (-0.5, 9.5), melon_attributes(), xticks=range(0, 11, 2))
        for label, region in zip(y, diagram.point_region, strict=False):
            corners = diagram.vertices[diagram.regions[region]]
            ax.fill(*corners.T, color=COLOURS[label], alpha=0.18, lw=0)
        classes(ax, X, y, 8)
        name_points(ax, X)
        ax.plot(*query, color="white", ms=13, **STAR)
    for pair, ends in zip(diagram.ridge_points, diagram.ridge_vertices, strict=True):
        if pair.max() < len(X):
            cells.plot(*diagram.vertices[ends].T, color=GREY, lw=1)
            if y[pair[0]] != y[pair[1]]:
                border.plot(*diagram.vertices[ends].T, color=INK, lw=2)
    cells.set_title(tr("A cell for each melon", "每个瓜一个单元"))
    border.set_title(tr("The border of 1NN", "1NN 的分类边界"))
    class_legend(cells, melon_classes(), loc="upper left")


def _draw_below(
    row: int, search: kd_tree.Working, box: Matrix, place: Vector, axes: tuple[Axes, Axes]
) -> None:
    """`box` has the lowest and the highest corner of the node's region; `place` is in the tree."""
    (region, tree), (x, y) = axes, place
    X, order, node = search.X, search.measured, search.nodes[row]
    colour = BLUE if row in order else GREY
    region.plot(*X[row], "o", color=colour, ms=7, zorder=3)
    tree.plot(x, y, "o", color=colour, ms=22, zorder=3)
    tree.text(x, y, NAMES[row], color="white", ha="center", va="center_baseline", size=11)
    step = str(order.index(row) + 1) if row in order else tr("skipped", "跳过")
    tree.annotate(step, (x, y), (0, -24), textcoords="offset points", ha="center", color=colour)
    cut = box.copy()
    cut[:, node.axis] = X[row, node.axis]
    if len(node.order) > 1:
        region.plot(*cut.T, color=INK, lw=1)
        words = f"x{'₁₂'[node.axis]} = {X[row, node.axis]:g}"
        tree.annotate(words, (x, y), (15, 4), textcoords="offset points")
    for child, side, corners in (
        (node.sides[0], -1, [box[0], cut[1]]),
        (node.sides[1], 1, [cut[0], box[1]]),
    ):
        if child is not None:
            below = place + np.array([side * 2.0 ** (place[1] + 1), -1])
            segments(tree, place[None], below[None], colors=GREY, linewidths=1)
            _draw_below(child, search, np.array(corners), below, axes)


@still(
    "Seven samples parted by a k-d tree, and the order in which a search measures them.",
    "被 kd 树切分的七个样本，以及搜索时计算距离的先后顺序。",
    330,
)
def kd_search(figure: Figure, X: Matrix, query: Vector) -> None:
    region, tree = figure.subplots(1, 2)
    plane(region, (0, 10), (-1.2, 10), ["x₁", "x₂"], yticks=range(0, 11, 2))
    bare(tree, (-4, 4), (-2.6, 0.4), aspect="auto")
    search = kd_tree.searched(X, query)
    box = np.array([[0, -1.2], [10, 10]])
    _draw_below(next(iter(search.nodes)), search, box, np.zeros(2), (region, tree))
    name_points(region, X)
    distances = search.distances[search.measured]
    for radius, style in (distances[0], "--"), (min(distances), "-"):
        region.add_patch(Circle(tuple(query), radius, fill=False, color=ORANGE, ls=style))
    region.plot(*query, color=ORANGE, ms=13, **STAR)
    region.set_title(
        tr("The first guess (dashed), and the nearest", "虚线圆过最先找到的点，实线圆过最近邻")
    )
    tree.set_title(tr("The tree, and the order of measuring", "kd 树；数字是计算距离的顺序"))
