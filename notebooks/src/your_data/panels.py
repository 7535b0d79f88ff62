"""A map's frame, and the panels beside it: what its axes mean, and how much they hold."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import bars
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, PALE, RED
from zhou_ch10.language import tr

from .meaning import MOST_LISTED, Meaning
from .naming import short_name
from .study import MOST_IN_SCREE

AXES = ("z₁", "z₂")
ZEROS = (1, 3.4)  # where the bars of each axis start; each reaches 1 to either side
STRONG = 0.4  # a weaker correlation is drawn pale, and left out of the sentence


def signed(r: float) -> str:
    return f"{round(r, 2) + 0:.2f}".replace("-", "−")


def pale_frame(ax: Axes, x: tuple[float, float] = (-1.1, 1.1)) -> None:
    """A pale frame for points scaled into the unit box."""
    ax.set(xlim=x, ylim=(-1.1, 1.1), aspect="equal", xticks=[], yticks=[])
    ax.spines[:].set(visible=True, color=PALE)


def score_bars(ax: Axes, scores: Sequence[float | None], colours: Sequence[str]) -> None:
    """One artist for all the bars: `ax.barh` is too slow for a slider."""
    outlines = [
        [(0, row - 0.15), (score or 0, row - 0.15), (score or 0, row + 0.2), (0, row + 0.2)]
        for row, score in enumerate(scores)
    ]
    ax.add_collection(PolyCollection(outlines, facecolors=colours, linewidths=0), autolim=False)
    for row, score in enumerate(scores):
        words, colour = ("?", GREY) if score is None else (f"{score:.2f}", None)
        ax.text((score or 0) + 0.02, row + 0.04, words, va="center", color=colour)


def correlation_axes(ax: Axes, n_features: int) -> None:
    rows = min(n_features, MOST_LISTED)
    ax.set(xlim=(-2.4, 4.5), ylim=(max(rows, 7) - 0.5, -1.6))
    ax.set_axis_off()
    for zero, name in zip(ZEROS, AXES, strict=True):
        ax.plot([zero, zero], [-0.5, rows - 0.5], color=GREY, lw=0.6)
        ax.text(zero, -1.05, name, ha="center", va="center")


def correlation_bars(ax: Axes, found: Meaning, features: Sequence[str]) -> None:
    """A row for each listed feature, with a bar and a number for each axis."""
    outlines, colours = [], []
    for row, feature in enumerate(found.listed):
        name = short_name(features[feature])
        ax.text(-0.1, row, name, ha="right", va="center", size=8, parse_math=False)
        for zero, r in zip(ZEROS, found.correlations[feature], strict=True):
            low, high, is_strong = row - 0.35, row + 0.35, abs(r) >= STRONG
            outlines.append([(zero, low), (zero + r, low), (zero + r, high), (zero, high)])
            colours.append((RED if r < 0 else BLUE, 1 if is_strong else 0.3))
            x, side = (zero + 0.06, "left") if r < 0 else (zero - 0.06, "right")
            colour = INK if is_strong else GREY
            ax.text(x, row, signed(r), ha=side, va="center", size=7.5, color=colour)
    ax.add_collection(PolyCollection(outlines, facecolors=colours, linewidths=0), autolim=False)


def pixel_axes(ax: Axes) -> None:
    ax.set(xlim=(0, 2.2), ylim=(0, 1.15), aspect="equal")
    ax.set_axis_off()
    for middle, name in zip((0.5, 1.7), AXES, strict=True):
        ax.text(middle, 1.07, name, ha="center", va="center")


def pixel_correlations(ax: Axes, correlations: Matrix, shape: tuple[int, int]) -> None:
    """The features of an image are its pixels, so their correlations make an image too."""
    height, width = np.array(shape) / max(shape)
    for middle, r in zip((0.5, 1.7), correlations.T, strict=True):
        extent = (middle - width / 2, middle + width / 2, 1 - height, 1)
        ax.imshow(r.reshape(shape), "RdBu", vmin=-1, vmax=1, extent=extent)


def scree_axes(ax: Axes) -> None:
    ax.set(xlim=(0.3, MOST_IN_SCREE + 0.6), ylim=(0, 1.05), xticks=[1, 2, 5, MOST_IN_SCREE])
    ax.set_yticks([0, 0.5, 1], ["0", "50%", "100%"])
    ax.set_xlabel(tr("principal component", "第几主成分"), size=8.5, labelpad=1)
    ax.set_title(tr("Scree plot", "碎石图"))


def scree(ax: Axes, shares: Vector | None) -> None:
    """Each axis's share of the variance, and their running total."""
    if shares is None:
        words = tr("For PCA\nand MDS", "仅用于\nPCA 和 MDS")
        ax.text(5.5, 0.5, words, ha="center", va="center", size=8.5, color=GREY)
        return
    bars(ax, shares, [BLUE, BLUE, *[PALE] * (len(shares) - 2)])
    total = shares.cumsum()
    ax.plot(np.arange(len(shares)) + 1, total, ".-", color=GREY, lw=0.8, ms=3)
    words = tr(f"first two: {total[1]:.0%}", f"前两个：{total[1]:.0%}")
    ax.text(MOST_IN_SCREE + 0.5, 0.3, words, ha="right", size=8.5, color=BLUE)
