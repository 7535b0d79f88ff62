"""Multidimensional scaling by hand. Figure 10.3."""

from itertools import combinations
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.explorers.frame.still import still
from zhou_ch10.study.worked import inputs
from zhou_ch10.study.worked.pictures import HEIGHT, eigenvalue_bars, map_panel, measured_edges
from zhou_ch10.study.worked.scaling import Working, from_distances
from zhou_ch10.validation import check_distances


def work(D: Any, n_components: Any = None) -> Working:
    most = inputs.MOST_IN_A_SQUARE
    D = inputs.table("D", D, most, most, 'MDS(metric="precomputed")')
    check_distances(D)
    return from_distances((D + D.T).clip(min=0) / 2 * (1 - np.eye(len(D))), n_components)


@still(
    "The eigenvalues of B, and the map that they give.",
    "B 的特征值，以及由此得到的地图。",
    HEIGHT,
)
def picture(figure: Figure, w: Any) -> None:
    left, right = figure.subplots(1, 2)
    Z = w.result[:, : w.spectrum.n_positive]
    eigenvalue_bars(left, w.spectrum, range(Z.shape[1]))
    map_panel(right, Z)
    if Z.shape[1] == 2 and len(Z) <= 4:
        measured_edges(right, Z, list(combinations(range(len(Z)), 2)), w.map_distances)
