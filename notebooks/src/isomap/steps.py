"""Isomap on five houses round a bay, one table at a time."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Control, Slider, State
from zhou_ch10.explorers.frame.drawing import number, numbered, plane, write
from zhou_ch10.explorers.frame.style import GREY
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.mds import classical_mds
from zhou_ch10.methods.quality import align

from . import houses
from .houses import CHOSEN, HOUSES, JOINED, MAPPED, STRAIGHT, stage_name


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
        tables = houses.tables_of_stages(k)
        Z = classical_mds(tables[-1], 2)
        # With k = 1 the houses come out in a row: put house 5 on the right.
        Z = Z * np.sign(Z[-1]) if k == 1 else align(Z, HOUSES - HOUSES.mean(axis=0))
        return Worked(tables, Z)

    def layout(self, figure: Figure) -> None:
        self.bay, self.table, self.map = figure.subplots(1, 3, width_ratios=[1, 1, 1.4])
        houses.graph_panel(self.bay)
        houses.table_panel(self.table)
        plane(self.map, (-9.5, 9.5), (-5.5, 5.5), title=tr("The map", "降维结果"))

    def draw(self, worked: Worked, stage: int) -> None:
        houses.draw_graph(self.bay, worked.tables, stage)
        houses.draw_table(self.table, worked.tables, stage)
        if stage == MAPPED:
            self.map.plot(*worked.Z.T, color=GREY)
            numbered(self.map, worked.Z)
        else:
            write(self.map, (0, 0), "?", GREY, size=40)

    def read(self, worked: Worked, stage: int, k: int) -> str:
        changed = houses.shortened(worked.tables, stage)
        ends = number(worked.tables[stage][0, 4], 1)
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
