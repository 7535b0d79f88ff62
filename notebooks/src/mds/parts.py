"""What the MDS pictures share."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from scipy.spatial.distance import cdist, pdist, squareform

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame.drawing import number, numbered, write
from zhou_ch10.explorers.frame.style import BLUE, GREY, RED
from zhou_ch10.explorers.shared.data_explorer import DataExplorer
from zhou_ch10.explorers.shared.data_set import DataSet, as_text
from zhou_ch10.explorers.shared.labels import Labeller
from zhou_ch10.language import tr
from zhou_ch10.methods.quality import relative_error

from .own_distances import take_distances

MOST_NAMED = 40  # more would not fit, and would slow the slider


class TableExplorer(DataExplorer):
    """The reader's data are a table of distances, whose columns are named after the places."""

    minds_units = False

    def take(self, data: Any, **options: Any) -> DataSet:
        return take_distances(self.needs.most, data, **options)


def named_points(ax: Axes, drawn: Matrix, names: Sequence[str]) -> None:
    """The first rows drawn are the places. A note counts those whose names find no room."""
    Z = drawn[: len(names)]
    named = [0]
    while len(named) < min(len(Z), MOST_NAMED):  # each as far as can be from those before
        gaps = cdist(Z[named], Z).min(axis=0)
        gaps[named] = -1
        named.append(int(gaps.argmax()))
    ax.plot(*Z.T, "o", ms=4.5, color=BLUE, mew=0)
    ax.apply_aspect()
    words = [as_text(names[row]) for row in named]
    labeller = Labeller(ax, drawn, 5 if len(drawn) == len(Z) else 8)
    if unnamed := len(Z) - len(named) + labeller.label_all(Z[named], words, size=8):
        note = tr(f"{unnamed} not named, for lack of room", f"{unnamed} 个点挤不下名称")
        ax.text(0.99, 0.01, note, ha="right", va="bottom", color=RED, transform=ax.transAxes)


def misfit(Z: Matrix, D: Matrix) -> str:
    error = relative_error(pdist(Z), squareform(D))
    if error < 1e-6:
        return tr("The map's distances are those of the table.", "图上的距离与表中完全一致。")
    share = f"{error:.1%}" if error >= 0.001 else f"{error:.4%}"
    return tr(
        f"The map's distances miss the table's by {share}.", f"图上的距离与表中相差 {share}。"
    )


def measured_points(ax: Axes, points: Matrix) -> None:
    """A few numbered points, each pair joined and labelled with its distance."""
    paper = {"facecolor": "white", "edgecolor": "none", "pad": 1}
    for a, b in combinations(points, 2):
        length = float(np.linalg.norm(a - b))
        path = np.linspace(a, b, 51)
        # A line that would run through a third point arches over it.
        via = np.linalg.norm(points - a, axis=1) + np.linalg.norm(points - b, axis=1)
        if np.isclose(via, length).sum() > 2:
            path[:, 1] += length / 4 * np.sin(np.linspace(0, np.pi, len(path)))
        ax.plot(*path.T, color=GREY, lw=1)
        write(ax, path[21], number(length), bbox=paper)  # off the middle, where diagonals cross
    numbered(ax, points, 14)
