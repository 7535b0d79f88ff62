"""Each change that lesson 03's experiment invites shows what the lesson says."""

import numpy as np
from scipy.spatial.distance import pdist

from tests.support import drawn_by

CORNERS = np.array([(x, y) for x in range(9) for y in range(6)])


def map_with(added="", p=2):
    axes = drawn_by("03_mds", ("p=p)", f"p=p){added}"), p=p).axes
    return np.asarray(axes[0].collections[0].get_offsets())


def test_only_straight_lines_give_the_grid_back():
    assert np.allclose(map_with(), CORNERS)
    for p in 1, 4:
        assert np.ptp(map_with(p=p)[CORNERS[:, 1] == 0, 1]) > 0.1  # the first street is bent


def test_rounding_hardly_changes_the_map():
    assert np.abs(map_with(".round()") - CORNERS).max() < 0.3


def test_clipping_curls_the_ends_in():
    street = map_with(".clip(max=4)")[CORNERS[:, 1] == 2, 0]
    assert street[0] > street[1] and street[-1] < street[-2]


def test_a_root_shrinks_the_map_and_crowds_its_edges():
    Z = map_with(" ** 0.5")
    gaps = np.diff(Z[CORNERS[:, 1] == 2, 0])
    assert pdist(Z).max() < pdist(CORNERS).max() / 2 and gaps[0] < gaps[4] / 2
