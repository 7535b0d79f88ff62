"""Three ways to measure between two points of a bent sheet."""

from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.shapes import Sheet
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Control, Mouse, Slider, State
from zhou_ch10.explorers.frame.drawing import bare, cloud, plane
from zhou_ch10.explorers.frame.style import BLUE, INK, RED
from zhou_ch10.explorers.shared import sheets
from zhou_ch10.explorers.shared.turning import Turning, turn_slider
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.graph import neighbour_graph

LEAST_DRAG = 0.02  # of the panel's width: any less is a click


class Route(NamedTuple):
    bent: Sheet
    path: Vector
    straight: float
    walked: float
    geodesic: float
    jumps: int


@cached
def graph_of(surface: str, k: int) -> csr_array:
    return neighbour_graph(sheets.sheet(surface).X, k)


def shortest_path(graph: csr_array, start: int, end: int) -> Vector:
    """The samples along the way, both ends included; empty if they are in different pieces."""
    lengths, next_step = dijkstra(graph, indices=end, return_predecessors=True)
    if np.isinf(lengths[start]):
        return np.array([], dtype=int)
    path = [start]
    while path[-1] != end:
        path.append(next_step[path[-1]])
    return np.array(path)


class Geodesic(Turning):
    alt = Text(
        "Two points of a rolled sheet, joined by a straight line and by a path through neighbours.",
        "卷起的曲面上的两个点，以及它们之间的直线和沿近邻走出的路径。",
    )
    height = 310

    def controls(self) -> dict[str, Control]:
        return {
            "k": Slider(tr("Neighbours k", "近邻数 k"), range(4, 26), 10, play=True),
            "start": Slider(tr("From (or click)", "起点（可点图）"), range(1000), 150),
            "end": Slider(tr("To", "终点"), range(1000), 725),
            "turn": turn_slider(10),
            "surface": sheets.surface_choice("roll", "s"),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Close together", "两点很近"): {"end": 195},
            tr("Zigzag", "曲折绕行"): {"k": 4},
            tr("A short circuit", "短路"): {"k": 25, "surface": "roll"},
            tr("Along the S", "沿着 S 走"): {"surface": "s", "start": 20, "end": 980},
        }

    def mouse(self, mouse: Mouse) -> State:
        """A click chooses the end, and the old end becomes the start. A drag only turns."""
        before = mouse.before
        if mouse.panel == 0 and abs(mouse.dx) > LEAST_DRAG:
            return before | super().mouse(mouse)
        if mouse.action != "press" or mouse.panel == 2:
            return {}
        bent = sheets.sheet(before["surface"])
        points = bent.flat if mouse.panel == 1 else sheets.seen_from(bent, before["turn"])
        clicked = int(np.hypot(points[:, 0] - mouse.x, points[:, 1] - mouse.y).argmin())
        return {"start": before["end"], "end": clicked}

    def compute(self, k: int, start: int, end: int, surface: str) -> Route:
        bent = sheets.sheet(surface)
        path = shortest_path(graph_of(surface, k), start, end)
        walked = float(np.linalg.norm(np.diff(bent.X[path], axis=0), axis=1).sum())
        straight = float(np.linalg.norm(bent.X[start] - bent.X[end]))
        geodesic = float(np.linalg.norm(bent.flat[start] - bent.flat[end]))
        jumps = sheets.is_short_circuit(bent, np.column_stack([path[:-1], path[1:]]))
        return Route(bent, path, straight, walked, geodesic, int(jumps.sum()))

    def layout(self, figure: Figure) -> None:
        grid = figure.add_gridspec(2, 2, width_ratios=[2, 3.6], height_ratios=[2, 1])
        self.space, self.flat, self.lengths = map(
            figure.add_subplot, [grid[:, 0], grid[0, 1], grid[1, 1]]
        )
        sheets.space_panel(self.space)
        plane(self.flat, (-47, 47), (-13, 13), [tr("along", "长"), tr("across", "宽")])
        self.flat.set_title(tr("The same samples, with the sheet laid flat", "把曲面摊平来看"))
        bare(self.lengths, (0, 165), (2.6, -0.6), aspect="auto")
        names = [
            tr("straight line", "直线距离"),
            tr("path by neighbours", "沿近邻走的路径"),
            tr("true geodesic", "真实的测地线"),
        ]
        for row, name in enumerate(names):
            self.lengths.text(38, row, name, ha="right", va="center")

    def draw(self, route: Route, turn: int) -> None:
        seen, flat = sheets.seen_from(route.bent, turn), route.bent.flat
        ends = route.path[[0, -1]]
        self._route(self.space, seen, route)
        self.space.plot(*seen[ends, :2].T, color=INK, lw=2, zorder=3)
        self._route(self.flat, flat, route)
        self.flat.plot(*flat[ends].T, color=BLUE, lw=1.8, ls="--")
        lengths = [route.straight, route.walked, route.geodesic]
        self.lengths.hlines(range(3), 41, np.add(lengths, 41), [INK, RED, BLUE], linewidths=9)
        for row, length in enumerate(lengths):
            self.lengths.text(length + 43, row, f"{length:.1f}", va="center")

    def _route(self, ax: Axes, points: Matrix, route: Route) -> None:
        cloud(ax, points, sheets.colours_along(route.bent), alpha=0.5)
        ax.plot(*points[route.path, :2].T, ".-", color=RED, lw=1.8, ms=6)
        ax.plot(*points[route.path[[0, -1]], :2].T, "o", mfc="white", mec=INK, mew=2, zorder=4)

    def read(self, route: Route) -> str:
        if len(route.path) == 1:
            return tr("The two ends are the same sample.", "起点和终点是同一个样本。")
        straight, walked = route.straight / route.geodesic, route.walked / route.geodesic
        hops = len(route.path) - 1
        words = tr(
            f"The straight line is {straight:.0%} of the true geodesic. "
            f"The {hops}-hop path is {walked:.0%} of the geodesic.",
            f"直线距离是真实测地线的 {straight:.0%}；"
            f"沿近邻走 {hops} 步，路程是测地线的 {walked:.0%}。",
        )
        if route.jumps:
            words += tr(" It jumps between layers!", "这条路跳到了另一层！")
        return words
