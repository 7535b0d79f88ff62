"""What the pictures that end the solutions share."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patheffects import withStroke
from scipy.sparse.csgraph import connected_components

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame.drawing import class_legend, classes, number, plane, segments
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, PALE, RED
from zhou_ch10.language import tr
from zhou_ch10.study.worked.inputs import class_numbers
from zhou_ch10.study.worked.matrices import Spectrum

HEIGHT = 270
ON_WHITE: dict[str, Any] = {"ha": "center", "va": "center", "bbox": {"fc": "w", "lw": 0, "pad": 1}}


def on_a_plane(points: Matrix) -> Matrix:
    """The first two coordinates; points of one lie along a line."""
    return np.pad(points, [(0, 0), (0, 1)])[:, :2]


def framed(ax: Axes, points: Matrix, labels: list[str], title: str, shape: float = 1.4) -> None:
    """True-to-scale axes around the points, `shape` times as wide as high."""
    flat = on_a_plane(points)
    x, y = (flat.max(axis=0) + flat.min(axis=0)) / 2
    half = 0.66 * max(np.ptp(flat[:, 0]) / shape, np.ptp(flat[:, 1])) or 1
    plane(ax, (x - shape * half, x + shape * half), (y - half, y + half), labels)
    if points.shape[1] > 2:
        title += tr(f" (2 of {points.shape[1]} axes)", f"（{points.shape[1]} 维中的前两维）")
    if points.shape[1] == 1:
        ax.set(yticks=[], ylabel="")
        ax.spines.left.set_visible(False)
        ax.axhline(0, color=PALE, zorder=0)
    ax.set_title(title)


def numbered_points(ax: Axes, points: Matrix, kinds: list[int] | None = None) -> None:
    """Samples with a colour and shape for each kind, and their numbers above them.

    Those that would hide each other share a label. Along a crowded line, they go without.
    """
    flat, reach = on_a_plane(points), 0.05 * np.ptp(ax.get_ylim())
    few = len(flat) <= 10
    classes(ax, flat, np.array(kinds or [0] * len(flat)), 9 if few else 6, zorder=3)
    if points.shape[1] == 1 and not few:
        return
    count, huddle = connected_components(np.linalg.norm(flat[:, None] - flat, axis=2) < reach)
    for members in (np.flatnonzero(huddle == each) for each in range(count)):
        from_the_left = members[np.argsort(flat[members, 0].round(9), kind="stable")]
        ax.annotate(
            ",".join(str(i + 1) for i in from_the_left),
            (flat[members, 0].mean(), flat[members, 1].max()),
            (0, 6 if few else 4),
            textcoords="offset points",
            ha="center",
            size=9 if few else 7.5,
            weight="bold",
            path_effects=[withStroke(linewidth=2, foreground="white")],
        )


def samples_panel(ax: Axes, X: Matrix, title: str = "", around: Matrix | None = None) -> None:
    labels = [tr("attribute 1", "属性 1"), tr("attribute 2", "属性 2")]
    framed(ax, X if around is None else around, labels, title or tr("The samples", "样本"))


def map_panel(ax: Axes, Z: Matrix) -> None:
    labels = [tr("axis 1", "第 1 根轴"), tr("axis 2", "第 2 根轴")]
    framed(ax, Z, labels, tr("New coordinates", "新坐标"))
    numbered_points(ax, Z)


def eigenvalue_bars(ax: Axes, spectrum: Spectrum, kept: range) -> None:
    values = spectrum.values
    colours = [RED if v < 0 else BLUE if j in kept else GREY for j, v in enumerate(values)]
    names = [rf"$\lambda_{{{j + 1}}}$" for j in range(len(values))]
    bars = ax.bar(names, values, 0.6, color=colours)
    if len(values) <= 6:
        ax.bar_label(bars, [short(value) for value in values], size=8, padding=2)
    ax.axhline(0, color=GREY, lw=0.8)
    ax.use_sticky_edges = False
    ax.margins(y=0.12)
    ax.set_title(tr("Eigenvalues (blue: kept)", "特征值（蓝色为保留的）"))


def short(x: float) -> str:
    return number(x, 0) if 100 <= abs(x) < 1e6 else f"{x:.3g}".replace("-", "−")


def measured_edges(ax: Axes, points: Matrix, pairs: list[Any], lengths: Matrix) -> None:
    """A line for each pair, with its length on it if there is room."""
    flat = on_a_plane(points)
    segments(ax, *flat[np.reshape(pairs, (-1, 2)).T.astype(int)], colors=GREY, linewidths=1)
    for i, j in pairs if len(pairs) <= 10 else []:
        to_i, to_j = np.linalg.norm(flat[[i, j], None] - flat, axis=2)
        passes_a_sample = np.sum(to_i + to_j <= 1.001 * to_i[j]) > 2
        if to_i[j] > 0.2 * np.ptp(ax.get_ylim()) and not passes_a_sample:
            x, y = 0.58 * flat[i] + 0.42 * flat[j]  # off the middle, where diagonals cross
            ax.text(x, y, short(lengths[i, j]), size=8, color=RED, **ON_WHITE)


@still(
    "The samples joined to their neighbours and, if that makes one piece, the new coordinates.",
    "样本的近邻连接图；若图是连通的，还有样本的新坐标。",
    HEIGHT,
)
def graph_and_map(figure: Figure, w: Any) -> None:
    """The neighbour graph, a colour to a piece, and beside it any coordinates."""
    left, *right = figure.subplots(1, 1 if w.result is None else 2, squeeze=False)[0]
    edges = np.argwhere(np.triu(w.near.joined)).tolist()
    samples_panel(left, w.X, tr("The neighbour graph", "近邻连接图"))
    measured_edges(left, w.X, edges, w.near.distances)
    piece = {i: number for number, members in enumerate(w.near.pieces) for i in members}
    numbered_points(left, w.X, [piece.get(i, len(w.near.pieces)) for i in range(len(w.X))])
    for ax in right:
        map_panel(ax, w.result)
        segments(ax, *on_a_plane(w.result)[np.transpose(edges)], colors=PALE, linewidths=1)


def by_class(ax: Axes, points: Matrix, y: list[Any]) -> None:
    """Numbered samples, with a colour and a shape for each class, and their key."""
    numbered_points(ax, points, class_numbers(y))
    names = [str(label)[:20] for label in dict.fromkeys(y)]
    class_legend(ax, names, loc="upper left", bbox_to_anchor=(1.02, 1), ncols=1 + len(names) // 11)
