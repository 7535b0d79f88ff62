"""Each change that lesson 04's experiment invites shows what the lesson says, on any cloud."""

import numpy as np
import pytest

from tests.support import drawn_by
from zhou_ch10.explorers.pca.parts import slope_angle

CENTRED = "data - data.mean(axis=0)"
clouds = pytest.mark.parametrize("seed", range(4))


def axis_with(line, seed, degrees):
    """The first axis's angle, and the share of the variance that it keeps."""
    edits = (CENTRED, line), ("default_rng(0)", f"default_rng({seed})")
    samples, projections, _ = drawn_by("04_pca", *edits, degrees=degrees).axes[0].lines
    X, Z = samples.get_xydata(), projections.get_xydata()
    return slope_angle(Z[0]), Z.var(axis=0).sum() / X.var(axis=0).sum()


def apart(first, second):
    return abs((first - second + 90) % 180 - 90)


@clouds
def test_the_axis_follows_the_cloud_and_keeps_one_share(seed):
    angles, shares = np.transpose([axis_with(CENTRED, seed, turn) for turn in (20, 110)])
    assert apart(angles, [20, 110]).max() < 6 and np.ptp(shares) < 1e-9


@clouds
def test_without_centring_the_axis_points_at_the_cloud(seed):
    angle, share = axis_with("data", seed, 110)
    assert apart(angle, slope_angle([6, 2])) < 4 and 0.05 < share < 0.15


@clouds
def test_a_larger_unit_lays_the_axis_along_the_other_attribute(seed):
    for turn in 30, 60, 120:
        assert apart(axis_with(f"({CENTRED}) * [1, 0.1]", seed, turn)[0], 0) < 10


@clouds
def test_standardised_the_axis_is_a_diagonal(seed):
    line = f"({CENTRED}) / data.std(axis=0)"
    assert [axis_with(line, seed, turn)[0] for turn in (20, 110)] == [45, 135]
