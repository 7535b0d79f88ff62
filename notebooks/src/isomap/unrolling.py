"""Isomap on 1,000 samples: the choice of neighbourhood, and a sheet with a window."""

from typing import Any, ClassVar, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from scipy.sparse import csr_array
from scipy.spatial.distance import cdist

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.shapes import Sheet, swiss_roll
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State, Toggle, steps
from zhou_ch10.explorers.frame.drawing import cloud, plane, shades
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import COLOURS, GREY, INK, RED
from zhou_ch10.explorers.shared import sheets
from zhou_ch10.explorers.shared.coordinates import into_box
from zhou_ch10.explorers.shared.data_set import DataSet
from zhou_ch10.explorers.shared.sheet_explorer import SheetExplorer, bridged_isomap
from zhou_ch10.explorers.shared.turning import turn_slider
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.graph import edges, neighbour_graph, pieces
from zhou_ch10.methods.quality import align, distance_error, relative_error

MOST_EDGES_DRAWN = 4000  # the longest, as short circuits are: more would be a smudge, and slow


def edge_ends(graph: csr_array) -> Matrix:
    """The two samples of each edge, (edges, 2)."""
    return np.column_stack(edges(graph)[:2])


def piece_colours(piece: Vector) -> Matrix:
    """Grey for the largest piece of a graph, so that the others stand out."""
    palette = to_rgba_array([GREY, *COLOURS[:6]])
    largest_first = np.argsort(-np.bincount(piece), kind="stable")
    rank = np.argsort(largest_first)[piece]
    return palette[np.where(rank == 0, 0, 1 + (rank - 1) % 6)]


def draw_edges(ax: Axes, points: Matrix, ends: Matrix, **style: Any) -> None:
    """A line for each edge. Thousands draw far more quickly as one line with gaps."""
    strokes = np.full((len(ends), 3, 2), np.nan)
    strokes[:, :2] = points[ends, :2]
    ax.plot(*strokes.reshape(-1, 2).T, **style)


def draw_pieces(ax: Axes, flat: Matrix, ends: Matrix, piece: Vector, size: float = 9) -> None:
    """What there is to show when no map can be made: the pieces, on the true sheet."""
    draw_edges(ax, flat, ends, color=GREY, lw=0.5, zorder=0)
    cloud(ax, flat, piece_colours(piece), size)


def outline(ax: Axes, length: float, width: float, colour: str = GREY) -> None:
    corner = (-length / 2, -width / 2)
    ax.add_patch(Rectangle(corner, length, width, fill=False, edgecolor=colour, ls="--"))


class Unrolling(NamedTuple):
    bent: Sheet
    ends: Matrix  # of every edge
    jumps: Matrix  # the ends of the short circuits, which nobody can tell in the reader's data
    piece: Vector
    Z: Matrix | None  # None if the graph is in pieces that are not bridged
    error: float


class Neighbours(SheetExplorer):
    alt = Text(
        "A bent sheet with its short circuits marked, and the map that Isomap makes of it.",
        "弯曲的曲面（标出了短路的边），以及 Isomap 把它展开的结果。",
    )
    own_alt = Text(
        "The samples with their neighbour graph, and the map that Isomap makes of it.",
        "样本及其近邻图，以及 Isomap 的降维结果。",
    )
    height = 320
    stored: ClassVar[State] = {"k": 18}
    most, first_k = 30, 10
    radii, first_radius = steps(1.5, 6.3, 0.1), 4

    def prepare(self, own: DataSet) -> None:
        super().prepare(own)
        gaps = self.distances[self.distances > 0]
        gaps = gaps if gaps.size else np.ptp(own.X, axis=0).max(keepdims=True)  # all are copies
        low, self.first_radius = np.quantile(gaps, [0.02, 0.98])
        radii = np.geomspace(0.9 * low, 1.2 * self.first_radius, 40)
        self.radii = sorted({float(f"{radius:.3g}") for radius in radii})

    def controls(self) -> dict[str, Control]:
        rules = {"k": tr("the k nearest", "最近的 k 个"), "radius": tr("all within ε", "ε 以内的")}
        counts = range(1 if self.own else 2, self.most + 1)
        controls: dict[str, Control] = {
            "k": Slider(tr("Neighbours k", "近邻数 k"), counts, self.first_k, play=True),
            "radius": Slider(tr("Radius ε", "半径 ε"), self.radii, self.first_radius),
            "rule": Choice(tr("Join", "连接"), rules, "k"),
            "surface": self.menu(sheets.surface_choice("roll", "s")),
            "turn": turn_slider(10),
        }
        if self.own:
            controls["bridge"] = Toggle(tr("Bridge the pieces", "把碎块连起来"), not self.joined_at)
        return controls

    def presets(self) -> dict[str, State]:
        if self.own:
            broken = {"k": (self.joined_at or self.first_k + 1) - 1, "bridge": False}
            presets: dict[str, State] = {
                tr("In pieces", "断路"): broken,
                tr("Barely joined", "勉强连通"): {"k": self.joined_at},
                tr("Many neighbours", "很多近邻"): {"k": self.most},
                tr("By radius", "按半径连接"): {"rule": "radius"},
            }
            return {words: to for words, to in presets.items() if to.get("k", True)}
        return {
            tr("In pieces", "断路"): {"k": 3},
            tr("Barely joined", "勉强连通"): {"k": 4},
            tr("Just right", "恰到好处"): {"k": 17},
            tr("One bad edge", "一条坏边"): {"k": 18, "surface": "roll"},
            tr("A wide radius", "半径过大"): {"rule": "radius", "radius": 6.3, "surface": "roll"},
            tr("A forgiving S", "宽容的 S"): {"surface": "s", "k": 30},
        }

    def unused(self, rule: str) -> set[str]:
        return {"k", "radius"} - {rule} | self.no_turn()

    def compute(
        self, k: int, radius: float, rule: str, surface: str, bridge: bool = False
    ) -> Unrolling:
        bent, reach = self.sheet(surface), radius if rule == "radius" else None
        graph = neighbour_graph(bent.X, k, reach)
        ends, (count, piece) = edge_ends(graph), pieces(graph)
        jumps = ends[:0] if self.own else ends[sheets.is_short_circuit(bent, ends)]
        if count > 1 and not bridge:
            return Unrolling(bent, ends, jumps, piece, None, np.inf)
        if not self.own:
            Z = sheets.isomap_map(bent, k, reach)
            return Unrolling(bent, ends, jumps, piece, Z, distance_error(Z, bent.flat))
        found = bridged_isomap(self.own, k, reach)
        Z = align(found.embedding_, bent.flat)
        error = relative_error(cdist(Z, Z[found.landmarks_]), found.dist_matrix_)
        return Unrolling(bent, edge_ends(found.graph_), jumps, piece, Z, error)

    def layout(self, figure: Figure) -> None:
        self.space, self.map = figure.subplots(1, 2, width_ratios=[1, 1.9])
        self.space_panel(self.space)
        plane(self.map, (-62, 62), (-29, 29))
        if self.own:  # each map is scaled to fill the panel
            self.map.set(xlim=(-2.4, 2.4), ylim=(-1.2, 1.2), xticks=[], yticks=[])
            self.own.add_key(figure)

    def draw(self, found: Unrolling, k: int, radius: float, rule: str, turn: int) -> None:
        bent, seen = found.bent, self.seen_from(found.bent, turn)
        setting = f"k = {k}" if rule == "k" else f"ε = {radius:g}"
        if self.own:
            self._draw_own(found, seen, setting)
        elif found.Z is None:
            cloud(self.space, seen, piece_colours(found.piece))
            draw_pieces(self.map, bent.flat, found.ends, found.piece)
            self.map.set_title(
                tr("No map. The pieces, on the true sheet", "无法降维：真实平面上的各个碎块")
            )
        else:
            width = 2.5 / (1 + len(found.jumps)) ** 0.25  # so that many do not hide the samples
            outline(self.map, *np.ptp(bent.flat, axis=0))
            for ax, points in [(self.space, seen), (self.map, found.Z)]:
                self.dots(ax, bent, points)
                draw_edges(ax, points, found.jumps, color=RED, lw=width)
            self.map.set_title(
                tr(
                    f"Isomap's map with {setting} (dashed: the true sheet)",
                    f"{setting} 时 Isomap 的结果（虚线是真实的轮廓）",
                )
            )

    def _draw_own(self, found: Unrolling, seen: Matrix, setting: str) -> None:
        lengths = np.linalg.norm(np.diff(self.solid[found.ends], axis=1)[:, 0], axis=1)
        ends = found.ends[np.argsort(lengths)[-MOST_EDGES_DRAWN:]]
        draw_edges(self.space, seen, ends, color=GREY, lw=0.4, alpha=0.6, zorder=0)
        self.dots(self.space, found.bent, seen)
        if found.Z is None:
            draw_pieces(self.map, seen, ends, found.piece, 16)
            title = tr("No map. The samples, coloured by piece", "无法降维：样本按所在的碎块着色")
            self.map.set(title=title, xlabel=" ", ylabel=" ")
        else:
            self.dots(self.map, found.bent, 1.13 * into_box(found.Z, 2))
            title = tr(f"Isomap's map with {setting}", f"{setting} 时 Isomap 的结果")
            self.map.set(title=title, xlabel="z₁", ylabel="z₂")

    def read(self, found: Unrolling) -> str:
        if found.Z is None:
            count, largest = found.piece.max() + 1, np.bincount(found.piece).max()
            return tr(
                f"The graph is in {count} pieces; the largest (grey) has {largest} samples. "
                "No path joins one piece to another, so MDS has no table to work on.",
                f"近邻图断成了 {count} 块，最大的一块（灰色）有 {largest} 个样本。"
                "块与块之间无路可走，MDS 拿不到完整的距离表。",
            )
        total, jumps = len(found.ends), len(found.jumps)
        if self.own:
            words = tr(f"{total:,} edges. ", f"共 {total} 条边。")
            if (count := found.piece.max() + 1) > 1:
                words += tr(
                    f"The graph was in {count} pieces, now bridged where they come closest. ",
                    f"近邻图原本断成 {count} 块，已在最接近处连起来。",
                )
            return words + tr(
                f"The map's distances miss the shortest paths in the graph by {found.error:.1%}.",
                f"图上的距离与近邻图中的最短路径相差 {found.error:.1%}。",
            )
        if jumps:
            words = tr(
                f"{total:,} edges. Short circuits (red): {jumps}. ",
                f"共 {total} 条边，其中 {jumps} 条短路（红色）。",
            )
        else:
            words = tr(f"{total:,} edges, and no short circuit. ", f"共 {total} 条边，没有短路。")
        return words + tr(
            f"Against the true sheet, the distance error is {found.error:.1%}.",
            f"与真实的平面相比，距离误差为 {found.error:.1%}。",
        )


class Cut(NamedTuple):
    flat: Matrix
    Z: Matrix
    opened: float  # the window's height in the map, over its true height


WINDOW_HEIGHT = 10


class Window(Explorer):
    alt = Text(
        "A sheet with a window cut out, and Isomap's map, in which the window has swollen.",
        "开了一扇窗的平面，以及 Isomap 的结果：窗口被撑大了。",
    )
    height = 260

    def controls(self) -> dict[str, Control]:
        return {"length": Slider(tr("Window length", "窗口长度"), range(10, 51, 5), 30, play=True)}

    def presets(self) -> dict[str, State]:
        return {
            tr("A small window", "小窗"): {"length": 10},
            tr("A long window", "长窗"): {"length": 50},
        }

    def compute(self, length: int) -> Cut:
        X, flat = swiss_roll(1200)
        flat = flat - flat.max(axis=0) / 2
        kept = (np.abs(flat) > [length / 2, WINDOW_HEIGHT / 2]).any(axis=1)
        flat, Z = flat[kept], sheets.isomap_map(Sheet(X[kept], flat[kept]), 10)
        sills = [np.hypot(*(flat - [0, y * WINDOW_HEIGHT / 2]).T).argmin() for y in (-1, 1)]
        mapped, true = (np.linalg.norm(np.diff(points[sills], axis=0)) for points in (Z, flat))
        return Cut(flat, Z, float(mapped / true))

    def layout(self, figure: Figure) -> None:
        self.flat, self.map = figure.subplots(1, 2)
        plane(self.flat, (-55, 55), (-30, 30), [tr("along", "长"), tr("across", "宽")])
        self.flat.set_title(tr("The sheet, before we roll it up", "卷起之前的平面"))
        plane(self.map, (-55, 55), (-30, 30))
        self.map.set_title(tr("Unrolled by Isomap, k = 10", "Isomap 展开的结果（k = 10）"))

    def draw(self, cut: Cut, length: int) -> None:
        for ax, points in [(self.flat, cut.flat), (self.map, cut.Z)]:
            cloud(ax, points, shades(cut.flat[:, 0]), 7)
            outline(ax, length, WINDOW_HEIGHT, INK)

    def read(self, cut: Cut) -> str:
        return tr(
            f"Two samples that face each other across the middle of the window come out "
            f"{cut.opened:.1f} times as far apart as they really are.",
            f"在窗口正中隔窗相望的两个样本，降维后的距离是真实距离的 {cut.opened:.1f} 倍。",
        )


@still("A Swiss roll, unrolled into a rectangle.", "瑞士卷被展开成了长方形。", 230)
def flat_map(figure: Figure, Z: Matrix, flat: Matrix, marked: Vector) -> None:
    """An embedding turned to lie as the flat sheet does, with some rows of it marked."""
    ax, Z = figure.subplots(), align(Z, flat - flat.mean(axis=0))
    plane(ax, (-55, 55), (-15, 15))
    # Squares of flat colour keep the stored picture small.
    bands = np.floor(12 * flat[:, 0] / (flat[:, 0].max() + 1))
    cloud(ax, Z, shades(bands), 2, marker="s", antialiased=False)
    ax.plot(*Z[marked].T, "o", mfc="white", mec=INK, mew=1.2, ms=6)
    ax.set_title(
        tr(
            f"{len(Z):,} samples, placed by {len(marked)} landmarks (white)",
            f"{len(Z)} 个样本，由 {len(marked)} 个地标点（白色）定位",
        )
    )
