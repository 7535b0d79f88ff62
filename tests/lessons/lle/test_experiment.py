"""Each change that lesson 07's experiment invites shows what the lesson says."""

import numpy as np
import pytest

from tests.support import drawn_by
from zhou_ch10.data.shapes import s_curve
from zhou_ch10.explorers.lle import explained

some_seeds = pytest.mark.parametrize("seed", range(3))


def scores(seed, k=10, width=5, r=0.001):
    """How well the map gives the length and the width, and how nearly it is a shadow."""
    edits = ("5, 0.001", f"{width}, {r}"), ("width=width)", f"width=width, seed={seed})")
    Z = np.asarray(drawn_by("07_lle", *edits, k=k).axes[0].collections[0].get_offsets())
    X, flat = s_curve(500, width=width, seed=seed)
    return *explained(Z, flat), explained(X, Z).min()


@some_seeds
def test_ten_neighbours_unroll_the_wide_sheet_and_fold_the_narrow_one(seed):
    along, across, shadow = scores(seed)
    assert min(along, across) > 0.9 and shadow < 0.96
    along, across, _ = scores(seed, width=1)
    assert along > 0.95 and across < 0.2


@some_seeds
def test_many_neighbours_or_a_tiny_r_give_a_shadow(seed):
    assert min(scores(seed, k=40)[2], scores(seed, r=1e-9)[2]) > 0.98


def test_every_count_gives_a_map_or_says_that_the_graph_is_in_pieces():
    broken = []
    for k in range(1, 8):  # more neighbours cannot break a graph that holds together
        axes, reading = drawn_by("07_lle", k=k)
        broken.append("pieces" in reading)
        assert broken[-1] != bool(axes[0].collections)
    assert broken[0] and not broken[-1]
