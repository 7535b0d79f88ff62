"""Each kernel that lesson 05's experiment invites shows what the lesson says, on any rings."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.distance import pdist

from tests.support import drawn_by
from zhou_ch10.data.shapes import rings
from zhou_ch10.explorers.shared.coordinates import best_cut

GAUSSIAN = "np.exp(-(cdist(A, B) ** 2) / (2 * sigma**2))"
RING = rings(120)[1]
seeds = pytest.mark.parametrize("seed", range(4))


def coordinates(kernel, seed, sigma=0.4):
    edits = (GAUSSIAN, kernel), ("rings(120)", f"rings(120, seed={seed})")
    lines = drawn_by("05_kpca", *edits, sigma=sigma).axes[1].lines
    return np.vstack([line.get_xydata() for line in lines])


@seeds
def test_the_laplacian_separates_the_rings_too_in_a_smaller_picture(seed):
    gaussian, laplacian = (coordinates(k, seed) for k in (GAUSSIAN, "np.exp(-cdist(A, B) / sigma)"))
    assert best_cut(gaussian[:, 0], RING) == best_cut(laplacian[:, 0], RING) == 1
    assert laplacian.std() < 0.85 * gaussian.std()


@seeds
def test_a_wide_kernel_gives_a_straight_coordinate(seed):
    z = coordinates(GAUSSIAN, seed, sigma=1.5)[:, 0]
    unexplained = np.linalg.lstsq(rings(120, seed=seed)[0], z)[1]
    assert unexplained < 0.01 * (z @ z)


@seeds
def test_the_linear_kernel_gives_the_rings_back(seed):
    assert_allclose(pdist(coordinates("A @ B.T", seed)), pdist(rings(120, seed=seed)[0]))


@seeds
def test_the_polynomial_kernel_leaves_one_ring_inside_the_other(seed):
    Z = coordinates("(A @ B.T) ** 2", seed)
    assert best_cut(Z[:, 0], RING) < 0.8 and best_cut(np.hypot(*Z.T), RING) == 1
