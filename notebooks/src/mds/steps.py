"""MDS on a tiny table, one matrix at a time."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.figure import Figure
from scipy.spatial.distance import cdist

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State
from zhou_ch10.explorers.frame.drawing import bare, boxed, matrix, number, plane, write
from zhou_ch10.explorers.frame.style import GREY, INK, ORANGE
from zhou_ch10.explorers.shared.data_set import DataSet, figures
from zhou_ch10.explorers.shared.intake import Needs
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.mds import classical_mds, inner_products
from zhou_ch10.methods.spectra import top_eigenpairs

from .parts import TableExplorer, measured_points, misfit, named_points

POINTS = {
    "triangle": [[0, 0], [3, 0], [0, 4]],
    "road": [[0, 0], [2, 0], [5, 0]],
    "rectangle": [[0, 0], [4, 0], [4, 3], [0, 3]],
}
DISTANCES, SQUARES, MEANS, INNER_PRODUCTS, SPECTRUM, COORDINATES = range(6)
STAGES = (
    Text("distances", "距离"),
    Text("squares", "平方"),
    Text("means", "均值"),
    Text("inner products", "内积"),
    Text("spectrum", "特征值分解"),
    Text("coordinates", "坐标"),
)
LEFT, TOP = 0.2, 4.7  # where the first matrix stands


class Worked(NamedTuple):
    D: Matrix
    B: Matrix
    values: Vector
    V: Matrix
    Z: Matrix


def spectrum_in_words(worked: Worked) -> str:
    values, (first, second) = np.linalg.eigvalsh(worked.B), map(number, worked.values)
    above, below = (np.sum(sign * values > 1e-9 * values.max()) for sign in (1, -1))
    rest = tr(", and the rest are 0", "，其余都是 0") if above <= 2 and not below else ""
    words = tr(
        f"The two largest eigenvalues of B are {first} and {second}{rest}. ",
        f"B 最大的两个特征值是 {first} 和 {second}{rest}。",
    )
    if below:
        return words + tr(
            f"Positive: {above}; negative: {below}. So no points have exactly these distances.",
            f"正的共 {above} 个，负的 {below} 个，所以没有哪组点的距离恰好是这张表。",
        )
    return words + tr(f"Dimensions needed: {above}.", f"这些点需要 {above} 维。")


class Steps(TableExplorer):
    alt = Text(
        "The matrices of MDS with their numbers, from the distances to the coordinates.",
        "MDS 各步骤的矩阵及其数值，从距离一直到坐标。",
    )
    stored: ClassVar[State] = {"stage": COORDINATES}
    right, arrow = 6.9, (6.1, TOP - 1.5)  # where the second matrix stands, and the arrow to it
    needs = Needs(most=10)
    side, unit = 5.2, 1.0  # of a matrix with its means; of the distances shown

    def prepare(self, own: DataSet) -> None:
        """Change the unit, by a power of ten, if the squares would not fit their cells."""
        longest, room = own.X.max(), 100 if len(own.X) <= 5 else 32
        if not 1 <= longest < room:
            self.unit = 10 ** (np.floor(np.log10(longest / room)) + 1)
        self.side = max(len(own.X), 4) + 1.2
        self.right, self.arrow = LEFT + 1.16 * self.side, (LEFT + 1.08 * self.side, TOP - 1.5)

    def controls(self) -> dict[str, Control]:
        tables = {
            "triangle": tr("three villages", "三个村庄"),
            "road": tr("along a straight road", "在一条直路上"),
            "rectangle": tr("corners of a field", "长方形的四个角"),
        }
        label, stages = tr("Stage", "阶段"), range(len(STAGES))
        return {
            "stage": Slider(label, stages, SQUARES, lambda stage: str(STAGES[stage]), play=True),
            "table": self.menu(Choice(tr("Table", "距离表"), tables, "triangle")),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Double centring", "双中心化"): {"stage": INNER_PRODUCTS},
            tr("The finished map", "最终的地图"): {"stage": COORDINATES},
            **self.of_examples(
                {tr("Only one dimension", "只需一维"): {"stage": SPECTRUM, "table": "road"}}
            ),
        }

    def compute(self, table: str) -> Worked:
        D = self.own.X / self.unit if self.own else cdist(POINTS[table], POINTS[table])
        B = inner_products(D)
        return Worked(D, B, *top_eigenpairs(B, 2), classical_mds(D, 2))

    def layout(self, figure: Figure) -> None:
        self.board, self.map = figure.subplots(1, 2, width_ratios=[7, 3])
        bare(self.board, (0, 12.2), (-0.6, 6))
        if self.own:
            self.board.set(xlim=(0, self.right + self.side), aspect="auto")
            self.board.set_ylim(TOP - self.side - 0.1, TOP + 0.3 + 0.14 * self.side)
        reach = 1.45 * np.abs(self.result().Z).max() if self.own else 3.4
        plane(self.map, (-reach, reach), title=tr("The map", "地图"))

    def draw(self, worked: Worked, stage: int) -> None:
        trail = [f"[ {name} ]" if i == stage else str(name) for i, name in enumerate(STAGES)]
        self.board.set_title(" → ".join(trail), size=9.5)
        marked = stage == INNER_PRODUCTS
        if stage > DISTANCES:
            self._stage(worked, stage - 1, LEFT, marked)
            write(self.board, self.arrow, "→", GREY, size=22)
        self._stage(worked, stage, LEFT if stage == DISTANCES else self.right, marked)
        if stage == COORDINATES:
            self._points(worked.Z)
        else:
            write(self.map, (0, 0), "?", GREY, size=40)

    def _points(self, Z: Matrix) -> None:
        names = self.own.names if self.own else []
        if len(Z) <= 4 and not names:
            measured_points(self.map, Z)
        else:
            labels = [f"{n} {name}" for n, name in enumerate(names or [""] * len(Z), 1)]
            named_points(self.map, Z, labels)

    def _matrix(self, values: Matrix, left: float, top: float) -> None:
        whole, room = len(f"{np.abs(values).max():.0f}"), 4 if self.side < 8 else 3
        matrix(self.board, values, left, top, digits=int(np.clip(room - whole, 0, 2)))
        texts = self.board.texts[-values.size :]
        longest = max(4.4, *(len(text.get_text()) for text in texts))
        for text in texts:
            text.set_fontsize(min(9.5, 300 / self.side / longest))

    def _stage(self, worked: Worked, stage: int, left: float, marked: bool) -> None:
        ax, squares, m = self.board, worked.D**2, len(worked.D)
        titles = [
            tr("D: distances", "D：距离"),
            tr("Each one squared", "逐个平方"),
            tr("Row, column and grand means", "行均值、列均值、总均值"),
            tr("B: inner products", "B：内积"),
            tr("λ₁, λ₂ above v₁, v₂", "λ₁、λ₂ 及下方的 v₁、v₂"),
            tr("Z: a column per sample", "Z：每列一个样本"),
        ]
        ax.text(left, TOP + 0.3, titles[stage], size=10.5, color=INK)
        if stage == SPECTRUM:
            self._matrix(worked.values[None], left, TOP)
            self._matrix(worked.V, left, TOP - 1.2)
            return
        shown = {DISTANCES: worked.D, INNER_PRODUCTS: worked.B, COORDINATES: worked.Z.T}
        self._matrix(shown.get(stage, squares), left, TOP)
        used: list[tuple[float, float]] = [(1, 0)]
        if stage == MEANS:
            gap = m + 0.2
            self._matrix(squares.mean(axis=1, keepdims=True), left + gap, TOP)
            self._matrix(squares.mean(axis=0, keepdims=True), left, TOP - gap)
            self._matrix(squares.mean(keepdims=True), left + gap, TOP - gap)
            used += [(gap, 0), (1, gap), (gap, gap)]
        if marked:
            boxed(ax, [(left + across, TOP - down) for across, down in used], ORANGE)

    def read(self, worked: Worked, stage: int) -> str:
        squares = worked.D**2
        d, d2, b = (number(table[0, 1]) for table in (worked.D, squares, worked.B))
        row, column, grand = (number(x.mean()) for x in (squares[0], squares[:, 1], squares))
        first, v, z = map(number, [worked.values[0], worked.V[0, 0], worked.Z[0, 0]])
        words = [
            tr(
                f"This table is all that MDS is given. Samples 1 and 2 are {d} apart.",
                f"MDS 拿到的只有这张表。样本 1 和样本 2 相距 {d}。",
            ),
            tr(f"Square each entry by itself: {d}² = {d2}.", f"每个元素各自平方：{d}² = {d2}。"),
            tr(
                f"Average the squares, (10.7)–(10.9): row 1 has mean {row}, column 2 has mean "
                f"{column}, and the whole table {grand}.",
                f"按式 (10.7)–(10.9) 对平方取平均：第 1 行的均值是 {row}，"
                f"第 2 列的均值是 {column}，总均值是 {grand}。",
            ),
            tr("The four marked numbers give, by (10.10): ", "把框出的四个数代入式 (10.10)：")
            + f"b₁₂ = −½ × ({d2} − {row} − {column} + {grand}) ≈ {b}",
            spectrum_in_words(worked),
            tr(
                f"Each eigenvector, times √λ, becomes a row of Z, (10.12). Sample 1 has "
                f"z₁ = √{first} × {v} ≈ {z}. ",
                f"按式 (10.12)，每个特征向量乘以 √λ 就是 Z 的一行。样本 1 的 "
                f"z₁ = √{first} × {v} ≈ {z}。",
            )
            + misfit(worked.Z, worked.D),
        ][stage]
        size = figures(self.unit)
        units = "" if self.unit == 1 else tr(f"In units of {size}. ", f"以 {size} 为单位。")
        return units + words
