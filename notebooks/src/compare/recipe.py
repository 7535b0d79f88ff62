"""Five methods as one recipe: build a matrix, and take its eigenvectors."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure
from scipy.spatial.distance import cdist

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Control, Slider, State, log_steps
from zhou_ch10.explorers.frame.drawing import (
    bare,
    class_style,
    cloud,
    number,
    plane,
    segments,
    shades,
)
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import GREY, PALE
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.graph import edges, geodesic_distances, graph_from_neighbours
from zhou_ch10.methods.kpca import kernel_matrix
from zhou_ch10.methods.lle import lle_weights, weight_matrix
from zhou_ch10.methods.mds import inner_products
from zhou_ch10.methods.neighbours import nearest_neighbours
from zhou_ch10.methods.spectra import double_center

SAMPLES = 50
ALONG = np.linspace(0, 1, SAMPLES)
_ANGLES = np.sqrt(9 + 135 * ALONG)  # about evenly spaced along the spiral
SPIRAL = _ANGLES[:, None] * np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)]) / 12


@still(
    "Three points on a bend, and the places on a line that each method gives them.",
    "折线上的三个点，以及各方法把它们放在数轴上的什么位置。",
    250,
)
def one_bend(figure: Figure, points: Matrix, places: dict[str, Matrix]) -> None:
    """Each method's coordinates are a column, flipped if need be to put A on the left."""
    lines = np.hstack(list(places.values()))
    lines = -lines * np.sign(lines[0])
    before, after = figure.subplots(1, 2, width_ratios=[2, 3])
    plane(before, (-1, 9), (-1.5, 4.5), ["x₁", "x₂"])
    before.plot(*points.T, color=GREY)
    after.set(xlim=(-5.6, 5.6), ylim=(len(places) - 0.6, -0.7), xticks=range(-5, 6), xlabel="z")
    after.set_yticks(range(len(places)), list(places))
    after.grid(axis="y", color=PALE)
    for index, point in enumerate(points):
        style = class_style(index, size=[13, 10, 8][index])  # C may lie on top of A
        before.plot(*point, **style)
        before.annotate("ABC"[index], point, (0, 9), textcoords="offset points", ha="center")
        after.plot(lines[index], range(len(places)), **style)
    for row, line in enumerate(lines.T.round(3)):
        for z in np.unique(line):
            names = ", ".join(np.array(list("ABC"))[line == z])
            after.annotate(names, (z, row), (0, 9), textcoords="offset points", ha="center")


class Solved(NamedTuple):
    matrix: Matrix
    z: Vector  # the one coordinate, with its largest entry as ±1

    @property
    def keeps_order(self) -> bool:
        return bool(np.all(np.diff(self.z) > 0))


def _solved(matrix: Matrix, z: Vector) -> Solved:
    return Solved(matrix, z * np.sign(z @ (ALONG - 0.5)) / np.abs(z).max())


def _from_top(matrix: Matrix) -> Solved:
    return _solved(matrix, np.linalg.eigh(matrix)[1][:, -1])


@cached
def _linear() -> dict[str, Solved]:
    centred = SPIRAL - SPIRAL.mean(axis=0)
    scatter = centred.T @ centred
    return {
        "PCA": _solved(scatter, centred @ np.linalg.eigh(scatter)[1][:, -1]),
        "MDS": _from_top(inner_products(cdist(SPIRAL, SPIRAL))),
    }


def likeness(a: Matrix, b: Matrix) -> float:
    """The cosine between two matrices: 1 if one is a multiple of the other."""
    return float(np.sum(a * b) / (np.linalg.norm(a) * np.linalg.norm(b)))


class Five(NamedTuple):
    methods: dict[str, Solved]
    joined: tuple[Vector, Vector]  # the two ends of each edge of the neighbour graph


class Recipe(Explorer):
    alt = Text(
        "A spiral, the matrix that each of five methods builds from it, and the coordinate that "
        "each matrix's eigenvector gives.",
        "一条螺线，五种方法由它构造的矩阵，以及各矩阵的特征向量给出的坐标。",
    )
    height = 330
    kept_by_presets: ClassVar[set[str]] = {"k", "gamma"}

    def controls(self) -> dict[str, Control]:
        counts = [*range(2, 11), *range(12, 21, 2), *range(25, 46, 5), SAMPLES - 1]
        return {
            "k": Slider(tr("Neighbours k", "近邻数 k"), counts, 2, play=True),
            "gamma": Slider(tr("Kernel γ", "核参数 γ"), log_steps(0.01, 25), 10),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Everyone a neighbour", "全都算近邻"): {"k": SAMPLES - 1},
            tr("A very wide kernel", "极宽的核"): {"gamma": 0.01},
            tr("A short circuit", "短路"): {"k": 6},
        }

    def compute(self, k: int, gamma: float) -> Five:
        distances, neighbours = nearest_neighbours(SPIRAL, k)
        graph = graph_from_neighbours(distances, neighbours)
        residual = np.eye(SAMPLES) - weight_matrix(lle_weights(SPIRAL, neighbours), neighbours)
        M = residual.T @ residual  # (10.30)
        methods = _linear() | {
            "KPCA": _from_top(double_center(kernel_matrix(SPIRAL, gamma=gamma))),
            "Isomap": _from_top(inner_products(geodesic_distances(graph))),
            "LLE": _solved(M, np.linalg.eigh(M)[1][:, 1]),
        }
        return Five(methods, edges(graph)[:2])

    def layout(self, figure: Figure) -> None:
        grid = figure.add_gridspec(2, 6, width_ratios=[1.25, 1, 1, 1, 1, 1])
        self.data = figure.add_subplot(grid[:, 0])
        bare(self.data, (-1.05, 1.05))
        self.data.set_title(tr("The data, and\nits neighbour graph", "数据及其\n近邻连接图"))
        self.matrices = [figure.add_subplot(grid[0, column]) for column in range(1, 6)]
        self.vectors = [figure.add_subplot(grid[1, column]) for column in range(1, 6)]
        names = ["PCA: XXᵀ", "MDS: B", "KPCA: HKH", "Isomap: B", "LLE: M"]
        for top, bottom, name in zip(self.matrices, self.vectors, names, strict=True):
            bare(top, (0, 1), (1, 0))
            top.text(0.5, -0.05, name, ha="center", size=10.5)
            bottom.set(xlim=(-1, SAMPLES + 2), ylim=(-1.1, 1.1), xticks=[1, SAMPLES], yticks=[])
            bottom.set_xlabel(tr("sample i", "样本 i"), labelpad=-8)
        self.vectors[0].set_ylabel(tr("coordinate zᵢ", "坐标 zᵢ"))
        for column, solved in enumerate(_linear().values()):
            self._show(column, solved)

    def draw(self, five: Five) -> None:
        colours, (i, j) = shades(ALONG), five.joined
        width = 0.5 if len(i) < 400 else 0.1
        segments(self.data, SPIRAL[i], SPIRAL[j], colors=GREY, linewidths=width, zorder=0)
        cloud(self.data, SPIRAL, colours, 14)
        for column, name in enumerate(["KPCA", "Isomap", "LLE"], 2):
            self._show(column, five.methods[name])

    def _show(self, column: int, solved: Solved) -> None:
        sides = np.linspace(0, 1, len(solved.matrix) + 1)
        strength = (solved.matrix / np.quantile(np.abs(solved.matrix), 0.99)).clip(-1, 1)
        self.matrices[column].pcolormesh(sides, sides, colormaps["RdBu"](0.5 + 0.45 * strength))
        points = np.column_stack([np.arange(1, SAMPLES + 1), solved.z])
        cloud(self.vectors[column], points, shades(ALONG))

    def read(self, five: Five) -> str:
        methods = five.methods
        kernel, path = (
            number(likeness(methods[name].matrix, methods["MDS"].matrix))
            for name in ("KPCA", "Isomap")
        )
        ordered = [name for name, solved in methods.items() if solved.keeps_order]
        names = tr(", ", "、").join(ordered) or tr("none", "没有")
        return tr(
            f"Likeness to the matrix of MDS (1 = the same, up to scale): KPCA {kernel}, "
            f"Isomap {path}. Methods that keep the order along the spiral: {names}.",
            f"与 MDS 的矩阵的相似度（1 表示只差一个倍数）：KPCA {kernel}，Isomap {path}。"
            f"保住了螺线上先后顺序的方法：{names}。",
        )
