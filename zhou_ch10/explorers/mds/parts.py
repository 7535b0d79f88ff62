"""Drawings that the MDS pictures share."""

from itertools import combinations

import numpy as np
from matplotlib.axes import Axes

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame.drawing import number, numbered
from zhou_ch10.explorers.frame.style import GREY


def measured_points(ax: Axes, points: Matrix) -> None:
    """A few numbered points, each pair joined and labelled with its distance."""
    paper = {"facecolor": "white", "edgecolor": "none", "pad": 1}
    for a, b in combinations(points, 2):
        ax.plot(*np.transpose([a, b]), color=GREY, lw=1)
        length = number(float(np.linalg.norm(a - b)))
        x, y = 0.58 * a + 0.42 * b
        ax.text(x, y, length, ha="center", va="center", bbox=paper)
    numbered(ax, points, 14)
