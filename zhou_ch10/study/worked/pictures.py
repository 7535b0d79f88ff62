"""The picture that ends each solution, drawn from its working."""

from itertools import combinations
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame.drawing import number, plane, segments
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREEN, GREY, INK, ORANGE, PALE, RED
from zhou_ch10.language import Text, tr
from zhou_ch10.study.worked.working.matrices import Spectrum

HEIGHT = 270
ON_WHITE: dict[str, Any] = {"ha": "center", "va": "center", "bbox": {"fc": "w", "lw": 0, "pad": 1}}


def _flat(points: Matrix) -> Matrix:
    """The first two coordinates; points of one lie along a line."""
    return np.pad(points, [(0, 0), (0, 1)])[:, :2]


def _frame(ax: Axes, points: Matrix, labels: list[str], title: str, shape: float = 1.4) -> None:
    """True-to-scale axes around the points, `shape` times as wide as high."""
    flat = _flat(points)
    x, y = (flat.max(axis=0) + flat.min(axis=0)) / 2
    half = 0.62 * max(np.ptp(flat[:, 0]) / shape, np.ptp(flat[:, 1])) or 1
    plane(ax, (x - shape * half, x + shape * half), (y - half, y + half), labels)
    if points.shape[1] > 2:
        title += tr(f" (2 of {points.shape[1]} axes)", f"（{points.shape[1]} 维中的前两维）")
    if points.shape[1] == 1:
        ax.set(yticks=[], ylabel="")
        ax.spines.left.set_visible(False)
        ax.axhline(0, color=PALE, zorder=0)
    ax.set_title(title)


def _discs(ax: Axes, points: Matrix, colours: Any = BLUE) -> None:
    """Numbered samples. Where discs would hide each other, their numbers stand above them."""
    flat, reach = _flat(points), 0.05 * np.ptp(ax.get_ylim())
    huddles: dict[int, list[int]] = {}
    for i, point in enumerate(flat):
        first = next((j for j in huddles if np.hypot(*(flat[j] - point)) < reach), i)
        huddles.setdefault(first, []).append(i)
    alone = [members == [i] for i in range(len(flat)) for members in [huddles.get(i)]]
    ax.scatter(*flat.T, s=np.where(alone, 150, 30), c=colours, linewidths=0, zorder=3)
    for first, members in huddles.items():
        words = ",".join(str(i + 1) for i in members)
        style = {"color": "white"} if alone[first] else {"color": INK}
        lift = (0, 0 if alone[first] else 10)
        style |= {"ha": "center", "va": "center_baseline", "textcoords": "offset points"}
        ax.annotate(words, tuple(flat[first]), lift, size=8, zorder=4, **style)  # type: ignore[arg-type]


def _samples(ax: Axes, X: Matrix, title: str = "", around: Matrix | None = None) -> None:
    labels = [tr("attribute 1", "属性 1"), tr("attribute 2", "属性 2")]
    _frame(ax, X if around is None else around, labels, title or tr("The samples", "样本"))


def _map(ax: Axes, Z: Matrix) -> None:
    labels = [tr("axis 1", "第 1 根轴"), tr("axis 2", "第 2 根轴")]
    _frame(ax, Z, labels, tr("New coordinates", "新坐标"))
    _discs(ax, Z)


def _eigenvalues(ax: Axes, spectrum: Spectrum, kept: range) -> None:
    values = spectrum.values
    colours = [RED if v < 0 else BLUE if j in kept else GREY for j, v in enumerate(values)]
    names = [rf"$\lambda_{{{j + 1}}}$" for j in range(len(values))]
    bars = ax.bar(names, values, 0.6, color=colours)
    if len(values) <= 6:
        ax.bar_label(bars, [_short(value) for value in values], size=8)
    ax.axhline(0, color=GREY, lw=0.8)
    ax.use_sticky_edges = False
    ax.margins(y=0.12)
    ax.set_title(tr("Eigenvalues (blue: kept)", "特征值（蓝色为保留的）"))


def _short(x: float) -> str:
    return number(x, 0) if 100 <= abs(x) < 1e6 else f"{x:.3g}".replace("-", "−")


def _lengths(ax: Axes, points: Matrix, pairs: list[tuple[int, int]], lengths: Matrix) -> None:
    """A line for each pair, with its length on it if there is room."""
    flat = _flat(points)
    segments(ax, *flat[np.transpose(pairs)], colors=GREY, linewidths=1)
    for i, j in pairs if len(pairs) <= 10 else []:
        x, y = 0.58 * flat[i] + 0.42 * flat[j]  # off the middle, where diagonals cross
        ax.text(x, y, _short(lengths[i, j]), size=8, **ON_WHITE)


@still(
    Text("The eigenvalues of B, and the map that they give.", "B 的特征值，以及由此得到的地图。"),
    HEIGHT,
)
def mds(figure: Figure, w: Any) -> None:
    left, right = figure.subplots(1, 2)
    Z = w.result[:, : w.spectrum.n_positive]
    _eigenvalues(left, w.spectrum, range(Z.shape[1]))
    _map(right, Z)
    if Z.shape[1] == 2 and len(Z) <= 4:
        _lengths(right, Z, list(combinations(range(len(Z)), 2)), w.map_distances)


@still(
    Text(
        "The samples with their principal directions, the eigenvalues, and the new coordinates.",
        "样本及其主方向、特征值，以及样本的新坐标。",
    ),
    HEIGHT,
)
def pca(figure: Figure, w: Any) -> None:
    left, middle, right = figure.subplots(1, 3, width_ratios=[3, 2, 3])
    _samples(left, w.X)
    if w.X.shape[1] == 2:
        feet = w.mean + np.outer(w.result[:, 0], w.W[:, 0])
        segments(left, w.X, feet, colors=GREY, linewidths=1, linestyles=":")
        for j, direction in enumerate(w.W.T):
            ends = w.mean + np.outer([-1, 1], direction) * np.ptp(left.get_xlim())
            left.plot(*ends.T, color=[ORANGE, GREEN][j], lw=1.3, label=f"$w_{j + 1}$")
        left.legend(loc="best")
    _discs(left, w.X)
    _eigenvalues(middle, w.spectrum, range(w.W.shape[1]))
    _map(right, w.result)
