"""Each change that lesson 01's experiment invites shows what the lesson says."""

import numpy as np
import pytest

from tests.support import drawn_by

MANHATTAN = "axis=1)  #", "axis=1, ord=1)  #"
CENTIMETRES = "norm(gaps,", "norm(gaps * [1, 100],"
FARTHEST = "return np.linalg", "return -np.linalg"


def score(seed, *edits):
    """In per cent. The grid is made coarse, as only the reading is wanted."""
    reseeded, coarse = ("random_state=0", f"random_state={seed}"), (", 60)", ", 2)")
    return int(drawn_by("01_knn", *edits, reseeded, coarse, k=5).reading.partition("%")[0])


@pytest.mark.parametrize("seed", [0, 2, 3, 4, 5, 6])
def test_units_matter_far_more_than_p_and_the_farthest_are_worse_than_a_coin(seed):
    usual = score(seed)
    assert abs(score(seed, MANHATTAN) - usual) <= 2
    assert score(seed, CENTIMETRES) < usual - 8
    assert score(seed, FARTHEST) < 35


def share_unlike_their_row(*edits):
    """Of places across the picture, those not coloured as most at the same height are."""
    region = drawn_by("01_knn", *edits).axes[0].collections[0].get_paths()[1]
    places = np.dstack(np.meshgrid(np.linspace(-1.9, 2.9, 30), np.linspace(-1.1, 1.6, 30)))
    shares = np.array([region.contains_points(row).mean() for row in places])
    return np.minimum(shares, 1 - shares).mean()


def test_centimetres_make_the_border_level():
    assert share_unlike_their_row(CENTIMETRES) < share_unlike_their_row() / 3
