"""Small drawings that several lessons need."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.colors import to_rgba_array
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.ticker import NullLocator

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.style import BLUE, COLOURS, GREY, INK, MARKERS, PALE, RED

Span = tuple[float, float]


def plane(
    ax: Axes, x: Span, y: Span | None = None, labels: Sequence[str] = ("z₁", "z₂"), **settings: Any
) -> None:
    """Axes on which distances are true; a square if there is no `y`. `settings` are `ax.set`'s."""
    ax.set(xlim=x, ylim=y or x, xlabel=labels[0], ylabel=labels[1], aspect="equal")
    ax.locator_params(nbins=5)
    ax.set(**settings)


def bare(ax: Axes, x: Span = (-1.1, 1.1), y: Span | None = None, **settings: Any) -> None:
    """An equal-scale panel with no axes drawn, for a 3-D view, a matrix or a photograph."""
    ax.set(**{"xlim": x, "ylim": y or x, "aspect": "equal"} | settings)
    ax.set_axis_off()


def crosshairs(ax: Axes, zorder: int = 0, **style: Any) -> None:
    """The two lines through the origin."""
    ax.axhline(0, color=PALE, zorder=zorder, **style)
    ax.axvline(0, color=PALE, zorder=zorder, **style)


def into_unit_box(points: Matrix) -> Matrix:
    """Shift and scale, keeping the shape, until the points just fit between -1 and 1."""
    points = points - (points.max(axis=0) + points.min(axis=0)) / 2
    return points / (np.abs(points).max() or 1)


def unit(degrees: Any) -> Matrix:
    """The vector of length 1 at this angle; for many angles, a row each."""
    return np.stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))], axis=-1)


def view(points: Matrix, turn: float, tilt: float = 15) -> Matrix:
    """3-D points, with z up, as a camera sees them: (across, up, towards the eye). In degrees."""
    a, b = np.radians([turn, tilt])
    across = [np.cos(a), np.sin(a), 0]
    up = [-np.sin(a) * np.sin(b), np.cos(a) * np.sin(b), np.cos(b)]
    return points @ np.array([across, up, np.cross(across, up)]).T


def shades(values: Vector) -> Matrix:
    """A colour for each value, from dark purple through green to yellow."""
    return colormaps["viridis"]((values - values.min()) / (np.ptp(values) or 1))


def cloud(ax: Axes, points: Matrix, colours: Matrix, size: float = 9, **style: Any) -> None:
    """Points with a colour each. With a third column, from `view`, the nearer hide the farther."""
    order = np.argsort(points[:, 2]) if points.shape[1] > 2 else np.arange(len(points))
    ax.scatter(points[order, 0], points[order, 1], c=colours[order], s=size, linewidths=0, **style)


def class_style(index: int, size: float = 5) -> dict[str, Any]:
    """Class `index`'s marker and colour, as keywords for `ax.plot`."""
    colour, marker = COLOURS[index % len(COLOURS)], MARKERS[(index + index // 10) % len(MARKERS)]
    return {"ls": "", "marker": marker, "color": colour, "ms": size, "mew": 0}


def classes(ax: Axes, points: Matrix, y: Vector, size: float = 5, **style: Any) -> None:
    """Points of classes 0, 1, 2, ..., told apart by both shape and colour."""
    for index in np.unique(y):
        ax.plot(*points[y == index, :2].T, **class_style(int(index), size) | style)


def class_legend(ax: Axes, names: Sequence[str], **style: Any) -> Legend:
    """The key to `classes`. Names are shown as they are, even `$x$` or `_x`."""
    handles = [Line2D([], [], **class_style(index)) for index in range(len(names))]
    legend = ax.legend(handles, ["-"] * len(names), handletextpad=0.1, **style)
    for text, name in zip(legend.get_texts(), names, strict=True):
        text.set(text=name, parse_math=False)
    return legend


def legend_above(ax: Axes) -> None:
    """A key in one row, in place of the title: for a panel in which things may go anywhere."""
    count = len(ax.get_legend_handles_labels()[0])
    ax.legend(
        loc="lower center", bbox_to_anchor=(0.5, 1), ncols=count, frameon=False, borderaxespad=0.2
    )


def numbered(ax: Axes, points: Matrix, size: float = 13) -> None:
    """Discs marked 1, 2, 3, ..."""
    ax.plot(*points.T, "o", color=BLUE, ms=size)
    for index, (x, y) in enumerate(points, 1):
        ax.text(x, y, str(index), color="white", ha="center", va="center_baseline")


def segments(ax: Axes, starts: Matrix, ends: Matrix, **style: Any) -> None:
    """A line from each start to its end."""
    pairs = np.stack(np.broadcast_arrays(starts[..., :2], ends[..., :2]), axis=1)
    ax.add_collection(LineCollection(list(pairs), **style), autolim=False)


def arrow(
    ax: Axes, start: Any, end: Any, colour: str = GREY, width: float = 1.4, short: float = 0
) -> None:
    """It stops `short` points before its end."""
    style = {"arrowstyle": "-|>", "color": colour, "lw": width, "shrinkA": 0, "shrinkB": short}
    ax.annotate("", tuple(end), tuple(start), arrowprops=style)


def write(ax: Axes, place: Any, words: str, colour: str = INK, **style: Any) -> None:
    """Words centred on a place."""
    ax.text(place[0], place[1], words, color=colour, ha="center", va="center", **style)


def number(value: float, digits: int = 2) -> str:
    """Rounded, with no trailing zeros, no negative zero, and a proper minus sign."""
    return f"{round(float(value), digits) + 0.0:.10g}".replace("-", "−")


def matrix_in_a_line(values: Matrix) -> str:
    """As the book writes it: (5, 2; 2, 2)."""
    return "(" + "; ".join(", ".join(map(number, row)) for row in values) + ")"


def matrix(ax: Axes, values: Matrix, left: float = 0, top: float = 0, digits: int = 2) -> None:
    """A small matrix as unit squares with their numbers: blue if positive, red if negative."""
    rows, columns = np.indices(values.shape).reshape(2, -1)
    flat = values.ravel()
    strength = 0.07 + 0.4 * np.abs(flat) / (np.abs(flat).max() or 1)
    corners = np.array([[0.02, -0.02], [0.98, -0.02], [0.98, -0.98], [0.02, -0.98]])
    squares = np.column_stack([left + columns, top - rows])[:, None] + corners
    colours = to_rgba_array(np.where(flat < -1e-9, RED, BLUE), strength)
    ax.add_collection(PolyCollection(list(squares), facecolors=colours), autolim=False)
    for middle, value in zip(squares.mean(axis=1), flat, strict=True):
        write(ax, middle, number(value, digits))


def boxed(ax: Axes, corners: Any, colour: str = RED, width: int = 1, height: int = 1) -> None:
    """Mark the squares of a `matrix` that have these top left corners."""
    for left, top in corners:
        ax.add_patch(Rectangle((left, top - height), width, height, fill=False, ec=colour, lw=2))


def bars(ax: Axes, heights: Vector, colours: Any) -> None:
    """Bars at 1, 2, 3, ... as one artist: `ax.bar` makes one each, too slowly for a slider."""
    x = np.arange(1, len(heights) + 1)[:, None] + np.array([-0.4, -0.4, 0.4, 0.4])
    y = np.outer(heights, [0, 1, 1, 0])
    outlines = list(np.stack([x, y], axis=2))
    ax.add_collection(PolyCollection(outlines, facecolors=colours, linewidths=0), autolim=False)


def log_axis(ax: Axes, ticks: list[int], label: str, **settings: Any) -> None:
    """A log scale across, from the first tick to the last, labelled in plain numbers."""
    margin = (ticks[-1] / ticks[0]) ** 0.03
    ax.set(xscale="log", xlim=(ticks[0] / margin, ticks[-1] * margin), xlabel=label, **settings)
    ax.set_xticks(ticks, [str(tick) for tick in ticks])
    ax.xaxis.set_minor_locator(NullLocator())
