"""LLE needs one closed group in its directed neighbour graph, not only a connected graph."""

import re

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.linalg import svdvals

from tests.methods.cases import assert_refused, column
from zhou_ch10 import LLE
from zhou_ch10.data.shapes import swiss_roll
from zhou_ch10.methods.graph import closed_groups, neighbour_graph, pieces
from zhou_ch10.methods.lle import lle_weights, weight_matrix
from zhou_ch10.methods.neighbours import nearest_neighbours

LINKED_ONE_WAY = column(0, 1, 2, 10, 18, 19, 20)  # 10 points to both groups, and neither to it


def zero_eigenvalues(W):
    return np.sum(svdvals(np.eye(W.shape[0]) - W.toarray()) < 1e-12)


def test_a_connected_graph_with_two_closed_groups_is_refused():
    assert pieces(neighbour_graph(LINKED_ONE_WAY, 2))[0] == 1
    words = "2 pieces.*from outside.*n_neighbors=3", "2 块.*块外.*n_neighbors=3"
    assert_refused(lambda: LLE(2, 1).fit(LINKED_ONE_WAY), *words)


def test_bridging_opens_them():
    Z = LLE(2, 1, bridge=True).fit_transform(LINKED_ONE_WAY)
    assert abs(np.corrcoef(Z.T, LINKED_ONE_WAY.T)[0, 1]) > 0.99


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("k", [1, 2, 3, 4])
def test_each_closed_group_of_a_swiss_roll_is_a_zero_eigenvalue(k, seed):
    X = swiss_roll(400, seed=seed).X
    _, neighbours = nearest_neighbours(X, k)
    W = weight_matrix(lle_weights(X, neighbours, reg=1), neighbours)
    count = zero_eigenvalues(W)
    with pytest.raises(ValueError, match=f"into {count} pieces") as refusal:
        LLE(k).fit(X)
    advised = int(re.search(r"n_neighbors=(\d+)", str(refusal.value))[1])
    assert zero_eigenvalues(LLE(advised, reg=1).fit(X).weights_) == 1
    with pytest.raises(ValueError, match="pieces"):
        LLE(advised - 1).fit(X)
    bridged = LLE(k, bridge=True).fit(X).weights_
    assert closed_groups(bridged)[0] == 1
    assert_allclose(bridged.sum(axis=1), 1)
