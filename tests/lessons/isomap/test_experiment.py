"""Each change that lesson 06's experiment invites shows what the lesson says."""

import numpy as np
import pytest

from tests.support import drawn_by
from zhou_ch10.data.shapes import s_curve
from zhou_ch10.methods.quality import distance_error


def error(seed, k=10, m=300, noise=0):
    axes = drawn_by("06_isomap", ("300, noise=0", f"{m}, noise={noise}, seed={seed}"), k=k).axes
    Z = np.asarray(axes[1].collections[0].get_offsets())
    return distance_error(Z, s_curve(m, seed=seed).flat)


@pytest.mark.parametrize("seed", range(4))
def test_many_neighbours_noise_or_few_samples_short_circuit_the_sheet(seed):
    assert error(seed) < 0.06
    assert min(error(seed, k=30), error(seed, noise=0.3), error(seed, m=40)) > 0.15


def test_every_count_gives_a_map_or_says_that_the_graph_is_in_pieces():
    broken = []
    for k in [*range(1, 8), 40]:  # more neighbours cannot break a graph that holds together
        axes, reading = drawn_by("06_isomap", k=k)
        broken.append("pieces" in reading)
        assert broken[-1] != bool(axes[1].collections)
    assert broken[0] and not any(broken[-2:])
