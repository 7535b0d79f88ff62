"""How quickly a space empties as it gains dimensions."""

from itertools import product

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Rectangle
from scipy.spatial import ConvexHull

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import bare, classes, segments, view
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, PALE, SKY
from zhou_ch10.language import tr

CUTS = 4  # parts into which each attribute is cut


def _on_paper(points: Matrix) -> Matrix:
    """Points of the unit line, square or cube, where they are drawn."""
    centred = np.pad(points - 0.5, [(0, 0), (0, 3 - points.shape[1])])
    return 0.8 * view(centred, 20, 15)[:, :2] if points.shape[1] == 3 else centred[:, :2]


@still(
    "The same samples fill a line of 4 cells, and leave most of a cube of 64 cells empty.",
    "同一批样本能占满直线上的 4 个格子，却让立方体的 64 个格子大多空着。",
    280,
)
def empty_cells(figure: Figure, X: Matrix) -> None:
    marks = np.linspace(0, 1, CUTS + 1)
    for d, ax in enumerate(figure.subplots(1, 3), 1):
        bare(ax, (-0.6, 0.6), (-0.53, 0.53))
        knots = np.array(list(product(marks, repeat=d)))
        for axis, step in enumerate(np.eye(d)):
            starts = knots[knots[:, axis] == 0]
            segments(ax, _on_paper(starts), _on_paper(starts + step), colors=PALE, zorder=0)
        if d == 1:
            ax.plot(*_on_paper(knots).T, "|", color=GREY, ms=18)
        cells = np.unique((CUTS * X[:, :d]).astype(int), axis=0)
        for cell in cells:
            corners = (cell + np.array(list(product([0, 1], repeat=d)))) / CUTS
            seen = _on_paper(corners)
            if d == 1:
                seen = np.vstack([seen + np.array([0, up]) for up in (-0.04, 0.04)])
            ax.fill(*seen[ConvexHull(seen).vertices].T, color=SKY, alpha=0.25, lw=0)
        ax.plot(*_on_paper(X[:, :d]).T, "o", color=BLUE, ms=5)
        ax.set_title(
            tr(
                f"d = {d}: {len(cells)} of {CUTS**d} cells have a sample",
                f"d = {d}：{CUTS**d} 格中 {len(cells)} 格有样本",
            )
        )


@still(
    "Darts in a square around a circle, and the share inside the ball falling to 0 with d.",
    "落在正方形及其内切圆中的飞镖；落进球内的比例随 d 增大而降到 0。",
    280,
)
def ball_in_cube(figure: Figure, darts: Matrix, hits: Vector, formula: Vector) -> None:
    board, curve = figure.subplots(1, 2, width_ratios=[1, 2])
    bare(board, (-1.05, 1.05), title=tr("d = 2: the first 600 darts", "d = 2：前 600 支飞镖"))
    board.add_patch(Rectangle((-1, -1), 2, 2, fill=False, color=GREY))
    board.add_patch(Circle((0, 0), 1, fill=False, color=INK))
    shown = darts[:600, :2]
    classes(board, shown, np.linalg.norm(shown, axis=1) > 1, 3)
    ds = np.arange(1, len(hits) + 1)
    bars = curve.bar(ds, formula, color=SKY, label=tr("the formula", "公式"))
    curve.bar_label(bars, [f"{100 * share:.3g}%" for share in formula], padding=4, size=8.5)
    curve.plot(ds, hits, "o", color=INK, ms=4, label=tr("the darts", "飞镖"))
    curve.set(xticks=ds, ylim=(-0.02, 1.12), xlabel=tr("dimensions d", "维数 d"))
    curve.set_title(tr("The ball's share of the cube", "球占立方体的比例"))
    curve.yaxis.set_major_formatter("{x:.0%}")
    curve.legend()
