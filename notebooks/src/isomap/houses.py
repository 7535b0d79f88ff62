"""Five houses round a bay: their graph and their table at each stage of Isomap."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import FancyBboxPatch
from scipy.spatial.distance import cdist

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame.drawing import bare, boxed, matrix, number, numbered, write
from zhou_ch10.explorers.frame.style import BLUE, GREY, ORANGE, SKY
from zhou_ch10.language import tr
from zhou_ch10.methods.neighbours import nearest_neighbours

HOUSES = np.array([[0, 5], [0, 0], [4, 0], [6, 0], [6, 5]])
STRAIGHT, CHOSEN, JOINED, MAPPED = 0, 1, 2, 8  # the stages between are Floyd's five rounds


def stage_name(stage: int) -> str:
    names = {
        STRAIGHT: tr("straight lines", "直线距离"),
        CHOSEN: tr("neighbours", "找近邻"),
        JOINED: tr("both ways", "改成双向"),
        MAPPED: "MDS",
    }
    return names.get(stage, tr(f"via house {stage - JOINED}", f"经过 {stage - JOINED} 号"))


def tables_of_stages(k: int) -> list[Matrix]:
    chosen = np.where(np.eye(5), 0, np.inf)
    lengths, neighbours = nearest_neighbours(HOUSES, k)
    np.put_along_axis(chosen, neighbours, lengths, axis=1)
    tables = [cdist(HOUSES, HOUSES), chosen, np.minimum(chosen, chosen.T)]
    for via in range(5):  # Floyd's rounds, each kept to be shown
        tables.append(np.minimum(tables[-1], tables[-1][:, [via]] + tables[-1][via]))
    return [*tables, tables[-1]]


def shortened(tables: list[Matrix], stage: int) -> Matrix:
    """The entries that this stage has made smaller."""
    return np.argwhere(tables[stage] < tables[max(stage - 1, 0)] - 1e-9)


def water(ax: Axes) -> None:
    ax.add_patch(FancyBboxPatch((1.5, 1.5), 3, 6, "round,pad=0.8", color=SKY, alpha=0.25, lw=0))


def roads(ax: Axes, points: Matrix, ends: Matrix) -> None:
    """Edges, each with its length beside it if there is room."""
    ax.plot(*points[ends].T, color=GREY, lw=1.5)
    if len(ends) > 6:
        return
    for a, b in points[ends]:
        length = float(np.linalg.norm(a - b))
        beside = (a + b) / 2 + 0.5 * np.array([b[1] - a[1], a[0] - b[0]]) / length
        write(ax, beside, number(length, 1))


def graph_panel(ax: Axes) -> None:
    bare(ax, (-1, 7), (-1.2, 6.4), title=tr("The graph", "近邻图"))
    water(ax)


def draw_graph(ax: Axes, tables: list[Matrix], stage: int) -> None:
    if stage == CHOSEN:
        ends = np.argwhere(np.isfinite(tables[CHOSEN]) & (tables[CHOSEN] > 0))
        starts, moves = HOUSES[ends[:, 0]], HOUSES[ends[:, 1]] - HOUSES[ends[:, 0]]
        moves = moves * (1 - 0.35 / np.linalg.norm(moves, axis=1, keepdims=True))
        ax.quiver(*starts.T, *moves.T, color=GREY, scale_units="xy", scale=1, width=0.011)
    elif stage > CHOSEN:
        roads(ax, HOUSES, np.argwhere(np.triu(np.isfinite(tables[JOINED]), 1)))
    numbered(ax, HOUSES)


def table_panel(ax: Axes) -> None:
    bare(ax, (-0.6, 5.1), (-5.1, 0.6))
    for i in range(5):
        for place in (i + 0.5, 0.28), (-0.3, -i - 0.5):
            write(ax, place, str(i + 1), BLUE)


def draw_table(ax: Axes, tables: list[Matrix], stage: int) -> None:
    table = tables[stage]
    name = tr("shortest paths", "最短路径") if stage == MAPPED else stage_name(stage)
    ax.set_title(tr("Distances: ", "距离表：") + name)
    matrix(ax, np.nan_to_num(table, posinf=0), digits=1)
    for text, value in zip(ax.texts[-table.size :], table.flat, strict=True):
        if np.isinf(value):
            text.set(text="∞", color=GREY, size=13)
    boxed(ax, [(j, -i) for i, j in shortened(tables, stage)], ORANGE)
