"""The pencil example of lesson 06, drawn for the steps of its derivation."""

from typing import Literal

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.explorers.frame.drawing import bare, matrix, number, numbered, plane, segments, write
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import GREY, INK, PALE, RED
from zhou_ch10.language import tr

from . import houses
from .houses import CHOSEN, HOUSES, JOINED

ALONG = np.cumsum([0, *np.linalg.norm(np.diff(HOUSES, axis=0), axis=1)])
PLACES = ALONG - ALONG.mean()


@still("Five houses round a bay, and in a row.", "海湾边的五户人家，以及排成一行的样子。", 240)
def bay(figure: Figure) -> None:
    bent, straightened = figure.subplots(1, 2, width_ratios=[1, 2])
    shore = np.column_stack([range(4), range(1, 5)])
    plane(bent, (-1.3, 7.3), (-1.3, 6.3), [tr("km", "公里")] * 2)
    houses.water(bent)
    bent.plot(*HOUSES[[0, 4]].T, color=INK, ls=":")
    bent.text(3, 5.25, number(np.linalg.norm(HOUSES[0] - HOUSES[4]).item()), ha="center")
    bent.set_title(tr("Two coordinates each", "每户两个坐标"))
    straightened.set(xlim=(-1, 17), ylim=(-1.3, 1.3), yticks=[], xticks=ALONG, aspect="equal")
    straightened.spines["left"].set_visible(False)
    straightened.set_xlabel(tr("km along the shore", "沿岸的里程（公里）"))
    straightened.set_title(tr("The shore pulled straight: one is enough", "把海岸拉直：一个就够"))
    for ax, points in [(bent, HOUSES), (straightened, np.outer(ALONG, [1, 0]))]:
        houses.roads(ax, points, shore)
        numbered(ax, points)


@still("The houses' graph, and the table of its edges.", "五户人家的近邻图及其边长表。", 195)
def graph_and_table(figure: Figure, edges: Literal["chosen", "joined"]) -> None:
    graph, table = figure.subplots(1, 2)
    tables, stage = houses.tables_of_stages(1), CHOSEN if edges == "chosen" else JOINED
    houses.graph_panel(graph)
    houses.draw_graph(graph, tables, stage)
    houses.table_panel(table)
    houses.draw_table(table, tables, stage)


@still(
    "The table after each round that shortens a path, with the new entries marked.",
    "路径变短的那三轮过后的距离表，新得到的元素已框出。",
    195,
)
def rounds(figure: Figure) -> None:
    for via, ax in enumerate(figure.subplots(1, 3), 2):  # no path stops at an end house
        houses.table_panel(ax)
        houses.draw_table(ax, houses.tables_of_stages(1), JOINED + via)


@still(
    "B is the multiplication table of the houses' places on a line.",
    "B 是五户人家在直线上的坐标的乘法表。",
    195,
)
def one_layer(figure: Figure) -> None:
    table, line = figure.subplots(1, 2)
    bare(table, (-1, 5.1), (-5.1, 0.9))
    table.set(aspect="auto", title=tr("B is a multiplication table", "B 是一张乘法表"))
    matrix(table, np.outer(PLACES, PLACES))
    for i, place in enumerate(PLACES):
        for ax, at in (table, (i + 0.5, 0.4)), (table, (-0.5, -i - 0.5)), (line, (place, -1.5)):
            write(ax, at, number(place), RED)
    bare(line, (-10, 10), (-3, 2), title=tr("Its margins are the map", "表头就是各户的坐标"))
    line.plot(PLACES, np.zeros(5), color=GREY)
    numbered(line, np.outer(PLACES, [1, 0]))


@still(
    "Each old house's wanted inner product against its place, and the line that fits best.",
    "各旧样本的坐标与应有的内积，以及拟合得最好的直线。",
    200,
)
def least_squares(figure: Figure) -> None:
    paths = houses.tables_of_stages(1)[-1]
    newcomers = {
        tr("At (4, −2): no line meets all five", "盖在 (4, −2)：没有直线能穿过五点"): paths[2] + 2,
        tr("At (0, 7): all five agree", "盖在 (0, 7)：五点恰好共线"): paths[0] + 2,
    }
    for ax, (title, delta) in zip(figure.subplots(1, 2), newcomers.items(), strict=True):
        b = -0.5 * (delta**2 - (paths**2).mean(axis=0))
        b -= b.mean()
        z = PLACES @ b / (PLACES @ PLACES)
        wanted, given = np.column_stack([PLACES, b]), np.outer(PLACES, [1, z])
        ax.axhline(0, color=PALE, zorder=0)
        ax.plot(*given.T, color=INK, label=tr("slope z = ", "斜率 z = ") + number(z))
        segments(ax, wanted, given, colors=RED, zorder=1)
        numbered(ax, wanted)
        ax.set(title=title, xlabel="$z_j$", ylabel="$b_j$")
        ax.margins(0.06, 0.15)
        ax.legend(loc="lower right" if z > 0 else "upper right")
