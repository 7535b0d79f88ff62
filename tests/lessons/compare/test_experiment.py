"""Each table that lesson 09's experiment invites gives the method that the lesson names."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.distance import pdist
from sklearn.decomposition import PCA

from tests.support import drawn_by
from zhou_ch10.data.shapes import s_curve

PATHS, KERNEL = "-(G**2) / 2", "9 * np.exp(-(D**2) / k)"
seeds = pytest.mark.parametrize("seed", range(3))


def distances(table, seed, k=10):
    edits = (PATHS, table), ("s_curve(200)", f"s_curve(200, seed={seed})")
    return pdist(drawn_by("09_compare", *edits, k=k).axes[0].collections[0].get_offsets())


def likeness(first, second):
    return np.corrcoef(first, second)[0, 1]


@seeds
def test_paths_lay_the_sheet_flat_and_no_kernel_does(seed):
    flat = pdist(s_curve(200, seed=seed).flat)
    assert likeness(distances(PATHS, seed), flat) > 0.99
    assert max(likeness(distances(KERNEL, seed, k), flat) for k in (6, 20, 199)) < 0.93


@seeds
def test_four_tables_give_the_same_shadow(seed):
    shadow = pdist(PCA(2).fit_transform(s_curve(200, seed=seed).X))
    for table, k in (PATHS, 199), ("-(D**2) / 2", 8), ("sheet @ sheet.T", 8):
        assert_allclose(distances(table, seed, k), shadow, atol=1e-8)
    wide = distances(KERNEL, seed, 199)
    assert likeness(wide, shadow) > 0.99 and wide.max() < shadow.max() / 2
