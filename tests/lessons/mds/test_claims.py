"""What lesson 03 says of its random data holds on ten other seeds."""

import numpy as np
import pytest
from scipy.spatial.distance import pdist, squareform
from sklearn.datasets import load_digits

from zhou_ch10.explorers.mds.china import china_cities
from zhou_ch10.methods.mds import classical_mds
from zhou_ch10.methods.quality import align

other_seeds = pytest.mark.parametrize("seed", range(1, 11))
DIGITS = load_digits().data


def dimensions_needed(X):
    """For a distance error under 10%."""
    true = pdist(X)
    Z = classical_mds(squareform(true), 50)
    errors = (np.linalg.norm(pdist(Z[:, :n]) - true) / np.linalg.norm(true) for n in range(1, 51))
    return next(n for n, error in enumerate(errors, 1) if error < 0.1)


@other_seeds
def test_a_map_from_distances_ten_percent_wrong_holds_together(seed):
    D, wobble = china_cities().D, np.triu(np.random.default_rng(seed).normal(size=(31, 31)), 1)
    truth = classical_mds(D, 2)
    found = align(classical_mds(D * np.exp(0.1 * (wobble + wobble.T)), 2), truth)
    assert np.linalg.norm(found - truth, axis=1).mean() < 0.05 * D.max()


@other_seeds
def test_digits_need_few_dimensions_and_noise_more_than_half(seed):
    rng = np.random.default_rng(seed)
    assert 12 <= dimensions_needed(rng.permutation(DIGITS)[:120]) <= 14
    assert dimensions_needed(rng.normal(size=(120, 64))) > 32


def test_all_the_digits_need_fifteen_dimensions():
    assert dimensions_needed(DIGITS) == 15


@other_seeds
def test_enlarging_a_flat_map_of_digits_fits_their_distances_better(seed):
    true = pdist(np.random.default_rng(seed).permutation(DIGITS)[:120])
    drawn = pdist(classical_mds(squareform(true), 2))
    assert np.linalg.norm(1.5 * drawn - true) < 0.8 * np.linalg.norm(drawn - true)
