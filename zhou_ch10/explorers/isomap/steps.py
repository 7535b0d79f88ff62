"""Isomap on five houses round a bay, one table at a time."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch, Rectangle
from scipy.spatial.distance import cdist

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Control, Slider, State
from zhou_ch10.explorers.frame.drawing import bare, matrix, number, numbered, plane
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, ORANGE, SKY
from zhou_ch10.explorers.shared.sheets import draw_edges
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.mds import classical_mds
from zhou_ch10.methods.neighbours import nearest_neighbours
from zhou_ch10.methods.quality import align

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


def water(ax: Axes) -> None:
    ax.add_patch(FancyBboxPatch((1.5, 1.5), 3, 6, "round,pad=0.8", color=SKY, alpha=0.25, lw=0))


def roads(ax: Axes, points: Matrix, ends: Matrix) -> None:
    """Edges, each with its length beside it if there is room."""
    draw_edges(ax, points, ends, color=GREY, lw=1.5)
    if len(ends) > 6:
        return
    for a, b in points[ends]:
        length = float(np.linalg.norm(a - b))
        x, y = (a + b) / 2 + 0.5 * np.array([b[1] - a[1], a[0] - b[0]]) / length
        ax.text(x, y, number(length, 1), ha="center", va="center")


@still(
    Text("Five houses round a bay, and in a row.", "海湾边的五户人家，以及排成一行的样子。"), 240
)
def bay(figure: Figure) -> None:
    bent, straightened = figure.subplots(1, 2, width_ratios=[1, 2])
    shore = np.column_stack([range(4), range(1, 5)])
    plane(bent, (-1.3, 7.3), (-1.3, 6.3), [tr("km", "公里")] * 2)
    water(bent)
    draw_edges(bent, HOUSES, np.array([[0, 4]]), color=INK, ls=":")
    bent.text(3, 5.25, number(np.linalg.norm(HOUSES[0] - HOUSES[4]).item()), ha="center")
    bent.set_title(tr("Two coordinates each", "每户两个坐标"))
    along = np.cumsum([0, *np.linalg.norm(np.diff(HOUSES, axis=0), axis=1)])
    straightened.set(xlim=(-1, 17), ylim=(-1.3, 1.3), yticks=[], xticks=along, aspect="equal")
    straightened.spines["left"].set_visible(False)
    straightened.set_xlabel(tr("km along the shore", "沿岸的里程（公里）"))
    straightened.set_title(tr("The shore pulled straight: one is enough", "把海岸拉直：一个就够"))
    for ax, points in [(bent, HOUSES), (straightened, np.outer(along, [1, 0]))]:
        roads(ax, points, shore)
        numbered(ax, points)


class Worked(NamedTuple):
    tables: list[Matrix]  # one for each stage
    Z: Matrix


class Steps(Explorer):
    alt = Text(
        "Five houses, their table of distances at each stage of Isomap, and the final map.",
        "五户人家、Isomap 各阶段的距离表，以及最终的结果。",
    )
    height = 290
    stored: ClassVar[State] = {"stage": MAPPED}

    def controls(self) -> dict[str, Control]:
        return {
            "stage": Slider(tr("Stage", "阶段"), range(MAPPED + 1), CHOSEN, stage_name, play=True),
            "k": Slider(tr("Neighbours k", "近邻数 k"), range(1, 5), 1),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Paths grow", "路径延伸"): {"stage": JOINED + 3},
            tr("Pulled straight", "拉直了"): {"stage": MAPPED},
            tr("Across the water", "跨过海面"): {"stage": MAPPED, "k": 2},
            tr("Everyone is a neighbour", "全是近邻"): {"stage": MAPPED, "k": 4},
        }

    def compute(self, k: int) -> Worked:
        chosen = np.where(np.eye(5), 0, np.inf)
        lengths, neighbours = nearest_neighbours(HOUSES, k)
        np.put_along_axis(chosen, neighbours, lengths, axis=1)
        tables = [cdist(HOUSES, HOUSES), chosen, np.minimum(chosen, chosen.T)]
        for via in range(5):  # Floyd's rounds, each kept to be shown
            tables.append(np.minimum(tables[-1], tables[-1][:, [via]] + tables[-1][via]))
        Z = classical_mds(tables[-1], 2)
        # With k = 1 the houses come out in a row: put house 5 on the right.
        Z = Z * np.sign(Z[-1]) if k == 1 else align(Z, HOUSES - HOUSES.mean(axis=0))
        return Worked([*tables, tables[-1]], Z)

    def layout(self, figure: Figure) -> None:
        self.bay, self.table, self.map = figure.subplots(1, 3, width_ratios=[1, 1, 1.4])
        bare(self.bay, (-1, 7), (-1.2, 6.4))
        water(self.bay)
        self.bay.set_title(tr("The graph", "近邻图"))
        bare(self.table, (-0.6, 5.1), (-5.1, 0.5))
        for i in range(5):
            for x, y in [(i + 0.5, 0.22), (-0.3, -i - 0.5)]:
                self.table.text(x, y, str(i + 1), color=BLUE, ha="center", va="center")
        plane(self.map, (-9.5, 9.5), (-5.5, 5.5), ["z₁", "z₂"])
        self.map.set_title(tr("The map", "降维结果"))

    def draw(self, worked: Worked, stage: int) -> None:
        table = worked.tables[stage]
        if stage == CHOSEN:
            self._arrows(np.argwhere(np.isfinite(table) & (table > 0)))
        elif stage > CHOSEN:
            joined = np.isfinite(worked.tables[JOINED])
            roads(self.bay, HOUSES, np.argwhere(np.triu(joined, 1)))
        numbered(self.bay, HOUSES)
        last = tr("shortest paths", "最短路径")
        self.table.set_title(
            tr("Distances: ", "距离表：") + (last if stage == MAPPED else stage_name(stage))
        )
        matrix(self.table, np.nan_to_num(table, posinf=0), digits=1)
        for text, value in zip(self.table.texts[-table.size :], table.flat, strict=True):
            if np.isinf(value):
                text.set(text="∞", color=GREY, size=13)
        for i, j in self._shortened(worked, stage):
            self.table.add_patch(Rectangle((j, -i - 1), 1, 1, fill=False, edgecolor=ORANGE, lw=2))
        if stage == MAPPED:
            self.map.plot(*worked.Z.T, color=GREY)
            numbered(self.map, worked.Z)
        else:
            self.map.text(0, 0, "?", size=40, color=GREY, ha="center", va="center")

    def _arrows(self, ends: Matrix) -> None:
        starts, moves = HOUSES[ends[:, 0]], HOUSES[ends[:, 1]] - HOUSES[ends[:, 0]]
        moves = moves * (1 - 0.35 / np.linalg.norm(moves, axis=1, keepdims=True))
        self.bay.quiver(*starts.T, *moves.T, color=GREY, scale_units="xy", scale=1, width=0.011)

    def _shortened(self, worked: Worked, stage: int) -> Matrix:
        """The entries that this stage has made smaller."""
        return np.argwhere(worked.tables[stage] < worked.tables[max(stage - 1, 0)] - 1e-9)

    def read(self, worked: Worked, stage: int, k: int) -> str:
        changed, ends = self._shortened(worked, stage), number(worked.tables[stage][0, 4], 1)
        if stage == STRAIGHT:
            return tr(
                f"The straight-line distances. Houses 1 and 5 are {ends} apart, over the water.",
                f"全部直线距离。1 号和 5 号隔海相距 {ends}。",
            )
        if stage == CHOSEN:
            return tr(
                f"Each row keeps its {k} nearest (arrows). The rest become ∞: no direct road.",
                f"每行只保留最近的 {k} 个（箭头所指），其余记为 ∞，表示没有直达的路。",
            )
        if stage == JOINED:
            return tr(
                f"Every road now runs both ways. That fills in {len(changed)} entries (marked).",
                f"每条路都改成双向通行，补上了 {len(changed)} 个元素（已框出）。",
            )
        if stage == MAPPED:
            apart = number(np.linalg.norm(worked.Z[0] - worked.Z[4]).item(), 1)
            return tr(
                f"The shortest path from house 1 to 5 is {ends}. MDS puts them {apart} apart.",
                f"1 号到 5 号的最短路径长 {ends}；在 MDS 的结果中，它们相距 {apart}。",
            )
        via = stage - JOINED
        if not len(changed):
            return tr(
                f"Going via house {via} shortens nothing.", f"经过 {via} 号，哪条路也不会变短。"
            )
        i, j = changed[0]
        legs = (number(worked.tables[stage][cell], 1) for cell in [(i, via - 1), (via - 1, j)])
        total = f"{' + '.join(legs)} = {number(worked.tables[stage][i, j], 1)}"
        return tr(
            f"Going via house {via} shortens the marked entries. From {i + 1} to {j + 1}: {total}.",
            f"经过 {via} 号，框出的路都变短了。例如从 {i + 1} 号到 {j + 1} 号：{total}。",
        )
