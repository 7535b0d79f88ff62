"""Exercises 10.7 to 10.9: bent sheets."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix
from zhou_ch10.data.shapes import Sheet
from zhou_ch10.explorers.frame.drawing import bare, cloud, into_unit_box, segments, shades, view
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import GREY, INK, RED
from zhou_ch10.explorers.shared.sheets import is_short_circuit
from zhou_ch10.language import tr
from zhou_ch10.methods.quality import align


def _bent(ax: Axes, X: Matrix) -> Matrix:
    """Prepare a panel for a sheet in 3-D, and give the points as they are seen there."""
    bare(ax, title=tr("In 3-D", "三维空间中"))
    return into_unit_box(view(X, 10, tilt=6))


@still("An S-shaped sheet, and several maps of it.", "S 形曲面，以及它的几种降维结果。", 250)
def embeddings(figure: Figure, sheet: Sheet, maps: dict[str, Matrix]) -> None:
    first, *others = figure.subplots(1, len(maps) + 1)
    colours = shades(sheet.flat[:, 0])
    cloud(first, _bent(first, sheet.X), colours, 12)
    for ax, (name, Z) in zip(others, maps.items(), strict=True):
        bare(ax, title=name)
        cloud(ax, into_unit_box(align(Z, sheet.flat)), colours, 12)


@still(
    "A roll's neighbour graph and its map, with short circuits and after the remedy.",
    "纸卷的近邻连接图及降维结果：有短路时，以及补救之后。",
    470,
)
def graph_remedy(figure: Figure, sheet: Sheet, results: dict[str, tuple[Matrix, Matrix]]) -> None:
    """Each result is a table of which samples are joined, and the map made from it."""
    rows = figure.subplots(len(results), 2, width_ratios=[1, 3], squeeze=False)
    colours, end_on = shades(sheet.flat[:, 0]), into_unit_box(sheet.X[:, [0, 2]])
    for (left, right), (name, (joined, Z)) in zip(rows, results.items(), strict=True):
        i, j = np.nonzero(np.triu(joined))
        jumps = is_short_circuit(sheet, np.column_stack([i, j]))
        bare(left)
        segments(left, end_on[i], end_on[j], colors=np.where(jumps, RED, GREY), linewidths=0.4)
        cloud(left, end_on, colours, zorder=3)
        left.set_title(tr(f"{name}: {jumps.sum()} short circuits", f"{name}：{jumps.sum()} 条短路"))
        middle = sheet.flat.mean(axis=0)
        bare(right, (-52, 52), (-17, 17))
        cloud(right, align(Z, sheet.flat) - middle, colours, 14)
        right.set_title(tr("The map from this graph", "由这张图得到的降维结果"))


@still(
    "New samples on a bent sheet, and their places among the old ones in the LLE map.",
    "曲面上的新样本，以及它们在 LLE 结果中与旧样本的相对位置。",
)
def newcomers(figure: Figure, old: Sheet, Z: Matrix, new: Sheet, placed: Matrix) -> None:
    left, right = figure.subplots(1, 2)
    m, flat = len(Z), np.vstack([old.flat, new.flat])
    colours = shades(flat[:, 0])
    bare(right, title=tr("The LLE map; new samples are ringed", "LLE 的结果（带圈的是新样本）"))
    seen = _bent(left, np.vstack([old.X, new.X]))
    for ax, points in [(left, seen), (right, into_unit_box(align(np.vstack([Z, placed]), flat)))]:
        cloud(ax, points[:m], colours[:m], 10)
        ax.scatter(*points[m:, :2].T, c=colours[m:], s=55, edgecolors=INK)
