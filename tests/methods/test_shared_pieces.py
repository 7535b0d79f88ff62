"""Each quick route gives the answer of the plain one."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.sparse.csgraph import dijkstra, minimum_spanning_tree
from scipy.spatial.distance import cdist
from scipy.stats import ortho_group
from sklearn.metrics.pairwise import pairwise_kernels

from tests.methods.cases import assert_close, sheet
from zhou_ch10.methods import graph, quality
from zhou_ch10.methods._support.bridges import advise_k, bridges
from zhou_ch10.methods._support.distances import euclidean_distances
from zhou_ch10.methods._support.kernels import KERNELS, kernel_matrix
from zhou_ch10.methods.graph import geodesic_distances
from zhou_ch10.methods.neighbours import nearest_neighbours
from zhou_ch10.methods.spectra import fix_signs, top_eigenpairs


@pytest.mark.parametrize("d", [2, 20])
@pytest.mark.parametrize("p", [1, 2, np.inf])
@pytest.mark.parametrize("k", [1, 7, 60])
def test_neighbours_come_nearest_first_and_ties_in_row_order(d, p, k):
    X = np.random.default_rng(0).integers(4, size=(700, d))
    D = cdist(X, X, "minkowski", p=p)
    for queries in [X.copy(), None]:
        if queries is None:
            np.fill_diagonal(D, np.inf)
        distances, neighbours = nearest_neighbours(X, k, queries, p=p)
        assert_array_equal(neighbours, np.argsort(D, kind="stable")[:, :k])
        assert_allclose(distances, np.sort(D)[:, :k])


@pytest.mark.parametrize("unit", [1e-40, 1e-12, 1, 1e18, 1e40])
@pytest.mark.parametrize(("d", "p"), [(20, 2), (3, 0.5), (3, 9), (3, 50)])
def test_neighbours_in_extreme_units(unit, d, p):
    X, _ = sheet(90, d)
    D = cdist(X[:20], X[20:], "minkowski", p=p)
    distances, neighbours = nearest_neighbours(unit * X[20:], 4, unit * X[:20], p=p)
    assert_array_equal(neighbours, np.argsort(D)[:, :4])
    assert_allclose(distances, unit * np.sort(D)[:, :4])


def test_a_metric_may_be_a_name_or_a_function():
    X, _ = sheet()
    expected = nearest_neighbours(X, 3, p=1)
    for metric in ["manhattan", lambda a, b: np.abs(a - b).sum()]:
        assert_allclose(nearest_neighbours(X, 3, metric=metric), expected)


@pytest.mark.parametrize("d", [3, 30, 700])
def test_euclidean_distances_keep_their_digits_between_close_samples(d):
    X, _ = sheet(300, d)
    X = np.vstack([X, X[:5], X[:5] + 1e-7, X[:40] + 1e5]) + 1e6
    for A in [X, X[250:]]:
        assert_allclose(euclidean_distances(A, X), cdist(A, X), rtol=1e-8)


@pytest.mark.parametrize("kernel", KERNELS)
def test_kernel_matrices(kernel):
    X, _ = sheet()
    settings = {"gamma": 0.3, "degree": 4, "coef0": -0.7}
    expected = pairwise_kernels(X[:9], X, kernel, filter_params=True, **settings)
    assert_close(kernel_matrix(X[:9], X, kernel, **settings), expected, 1e-12)


@pytest.mark.parametrize("m", [8, 100, 300])
@pytest.mark.parametrize("copies", [1, 2, 3, 5])
@pytest.mark.parametrize("decay", [0.3, 0.9, 0.99])
def test_top_eigenpairs_miss_no_copy_of_a_repeated_eigenvalue(m, copies, decay):
    spectrum = np.r_[np.ones(copies), decay ** np.arange(1, m - copies), -5]
    Q = ortho_group.rvs(m, random_state=0)
    A = Q * spectrum @ Q.T
    for n in (2, 5):
        values, vectors = top_eigenpairs(A, n)
        assert_close(values, spectrum[:n], 1e-12)
        assert_close(A @ vectors, vectors * values, 1e-10)
        assert_close(vectors.T @ vectors, np.eye(n), 1e-10)


@pytest.mark.parametrize("gap", [1e-2, 1e-4, 1e-7])
@pytest.mark.parametrize("tail", [0.01, 0.3, 0.9])
@pytest.mark.parametrize("n", [2, 3])
def test_a_slightly_smaller_eigenvalue_does_not_stand_in_for_a_copy(gap, tail, n):
    spectrum = np.r_[np.ones(n), 1 - gap, 1 - 2 * gap, np.linspace(tail, 0, 298 - n)]
    for order in (np.random.default_rng(seed).permutation(300) for seed in range(5)):
        assert_close(top_eigenpairs(np.diag(spectrum[order]), n)[0], np.ones(n), 1e-12)


@pytest.mark.parametrize(
    "spectrum",
    [
        pytest.param(np.r_[1, 1e-6, 1e-12, np.zeros(197)], id="far apart"),
        pytest.param(np.r_[1, np.zeros(199)], id="fewer than asked for"),
        pytest.param(np.ones(200), id="all equal"),
        pytest.param(-(1.1 ** np.arange(200)) / 1.1**199, id="all negative"),
        pytest.param(np.cos(np.linspace(0, 3, 200)), id="too close to settle"),
    ],
)
def test_top_eigenpairs_of_an_awkward_spectrum(spectrum):
    Q = ortho_group.rvs(200, random_state=0)
    for A in (np.diag(spectrum), Q * spectrum @ Q.T):
        values, vectors = top_eigenpairs(A, 3)
        assert_allclose(values, spectrum[:3], 0, 1e-14)
        assert_allclose(A @ vectors, vectors * values, 0, 1e-11)
        assert_close(vectors.T @ vectors, np.eye(3), 1e-12)


def test_the_largest_entry_is_made_positive_and_rounding_does_not_choose_it():
    vectors = np.array([[1, -1], [-3, 0], [2, 1 + 1e-12]])
    assert_array_equal(fix_signs(vectors), -vectors)


@pytest.mark.parametrize("k", [1, 3, 10, 60])
def test_geodesics_equal_dijkstras_even_with_duplicates_and_pieces(k):
    X, _ = sheet(400)
    G = graph.neighbour_graph(np.vstack([X, X[:30], X[:9] + 50]), k)
    assert_allclose(geodesic_distances(G), dijkstra(G))


def test_bridges_between_lone_samples_are_the_minimum_spanning_tree():
    X, _ = sheet(80)
    lengths = bridges(X, graph.neighbour_graph(X, radius=1e-9))[2]
    assert_allclose(np.sort(lengths), np.sort(minimum_spanning_tree(cdist(X, X)).data))


@pytest.mark.parametrize("size", [3, 16, 40])
def test_the_advised_k_is_the_smallest_that_joins_the_graph(size):
    X, _ = sheet(100)
    X[:size] += 9
    k = int(advise_k(X, lambda arrows: graph.pieces(arrows)[0]).split("=")[1])
    assert [graph.pieces(graph.neighbour_graph(X, n))[0] > 1 for n in (k - 1, k)] == [True, False]


def test_distance_error_and_residual_variance():
    X, _ = sheet()
    assert quality.distance_error(1.25 * X, X) == pytest.approx(0.25)
    r = np.corrcoef(*(cdist(Z, Z)[np.triu_indices(60, 1)] for Z in (X, X[:, :1])))[0, 1]
    assert quality.residual_variance(cdist(X, X), X[:, :1]) == pytest.approx(1 - r**2)


def test_align_undoes_a_shift_and_a_mirror():
    X, _ = sheet()
    assert_close(quality.align(X[:, ::-1] + 5, X), X)
