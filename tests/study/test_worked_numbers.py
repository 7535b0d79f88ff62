"""Worked solutions agree with the estimators, and the numbers that they print are right."""

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from scipy.special import softmax
from sklearn.metrics.pairwise import pairwise_kernels

from tests.study.worked_printout import chains, check_arithmetic, check_shown, value
from zhou_ch10 import LLE, MDS, PCA, Isomap, KernelPCA, KNNClassifier, KNNRegressor
from zhou_ch10.study import worked


@st.composite
def tables(draw, most=7):
    """Off-centre and not square: whole numbers, thirds, three decimals, or any floats."""
    rng = np.random.default_rng(draw(st.integers(0, 10_000)))
    m = draw(st.integers(3, most))
    d = draw(st.sampled_from([d for d in (2, 3, 1, 4) if d != m]))
    X = rng.uniform(1, 9, (m, d))
    X = draw(st.sampled_from([X.round(), X.round() / 3, (X / 10).round(3), X]))
    assume(len(np.unique(X, axis=0)) == m)
    return X


def assert_same_axes(solution, expected, eigenvalues):
    """Signs included; but a repeated eigenvalue's axes may be turned among themselves."""
    Z = solution.result
    assert Z.shape == expected.shape
    for each in eigenvalues:
        same = np.isclose(eigenvalues, each, rtol=1e-7, atol=1e-9)
        ours, theirs = Z[:, same], expected[:, same]
        if same.sum() > 1:
            ours, theirs = ours @ ours.T, theirs @ theirs.T
        assert np.allclose(ours, theirs, atol=1e-6)
    check_shown(solution, r"\mathbf Z", Z.T)
    assert check_arithmetic(solution) >= 2


def check_spectrum(solution, name, matrix):
    check_shown(solution, name, matrix)
    values = np.linalg.eigvalsh(matrix)[::-1]
    for j, each in enumerate(np.where(abs(values) < 1e-11, 0, values), 1):
        check_shown(solution, rf"\lambda_{{{j}}}", each)
    determinant = rf"\det(\lambda\mathbf I-{name})"
    if any(
        chain[:2] == [determinant, "="] and chain[2] != "0" and r"\approx" not in chain
        for chain in chains(solution)
    ):
        check_shown(solution, determinant, np.linalg.det(1.7 * np.eye(len(matrix)) - matrix))


def centred_twice(table):
    H = np.eye(len(table)) - 1 / len(table)
    return H @ table @ H


def check_scaling(solution, D):
    check_shown(solution, r"\mathbf D", D)
    check_shown(solution, r"\big(dist_{ij}^2\big)", D**2)
    check_shown(solution, r"dist_{1\cdot}^2", np.mean(D[0] ** 2))
    check_shown(solution, r"dist_{\cdot\cdot}^2", np.mean(D**2))
    B = -0.5 * centred_twice(D**2)
    check_shown(solution, "b_{12}", np.round(B[0, 1], 13))
    check_spectrum(solution, r"\mathbf B", B)
    first = solution.result[:, 0]
    check_shown(solution, r"\boldsymbol v_{1}", first / np.linalg.norm(first))


@given(tables(most=8))
def test_pca(X):
    solution, centred = worked.pca(X), X - X.mean(axis=0)
    model = PCA(int(np.linalg.matrix_rank(centred, tol=1e-9))).fit(X)
    assert_same_axes(solution, model.transform(X), model.eigenvalues_)
    check_shown(solution, r"\mathbf X", X.T)
    check_shown(solution, r"\bar{\boldsymbol x}", model.mean_)
    check_shown(solution, r"\mathbf X", centred.T, which=1)
    check_spectrum(solution, r"\mathbf S", centred.T @ centred)
    check_shown(solution, r"\boldsymbol w_{1}", model.components_[0])
    check_shown(solution, r"\mathbf W", model.components_.T)
    variances = value(str(solution).split("(m-1)=")[1].split("$")[2]).ravel()
    assert np.allclose(variances[: model.n_components_], model.explained_variance_, 1e-3, 1e-4)


@given(tables(), st.sampled_from([1, 0.6, 0.95]))
def test_pca_keeps_what_is_asked(X, wanted):
    assert np.allclose(worked.pca(X, wanted).result, PCA(wanted).fit_transform(X))


@given(tables(), st.sampled_from(["euclidean", "cityblock"]))
def test_mds(X, metric):
    D = cdist(X, X, metric)
    solution = worked.mds(D)
    positive = int(np.sum(np.linalg.eigvalsh(-centred_twice(D**2)) > 1e-10))
    model = MDS(positive, metric="precomputed").fit(D)
    assert_same_axes(solution, model.embedding_, model.eigenvalues_)
    check_scaling(solution, D)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"kernel": "linear"},
        {"kernel": "poly", "degree": 2, "gamma": 1, "coef0": 0},
        {"kernel": "sigmoid", "gamma": 0.02, "coef0": -1},
    ],
)
@given(tables(most=5))
def test_kpca(options, X):
    K = pairwise_kernels(X, metric=options.get("kernel", "rbf"), filter_params=True, **options)
    values = np.linalg.eigvalsh(centred_twice(K))[::-1]
    assume(values[0] > 1e-6 and values[0] - values[1] > 1e-6)
    solution, model = worked.kpca(X, 1, **options), KernelPCA(1, **options).fit(X)
    assert_same_axes(solution, model.embedding_, model.eigenvalues_)
    check_shown(solution, r"\mathbf K", K)
    check_shown(solution, r"\tilde{\mathbf K}", centred_twice(K))
    check_shown(solution, r"\lambda_{1}", values[0])
    check_shown(solution, r"\boldsymbol\alpha^1", model.embedding_[:, 0] / values[0])


@given(tables(), st.integers(1, 2))
def test_isomap(X, k):
    solution = worked.isomap(X, k)
    check_shown(solution, r"\big(\lVert\boldsymbol x_i-\boldsymbol x_j\rVert\big)", cdist(X, X))
    if solution.result is None:
        with pytest.raises(ValueError, match=f"n_neighbors={solution.working.near.joining_k}"):
            Isomap(k).fit(X)
        return
    model = Isomap(k, n_components=solution.result.shape[1]).fit(X)
    assert_same_axes(solution, model.embedding_, model.eigenvalues_)
    G = np.where(model.graph_.toarray() + np.eye(len(X)) > 0, cdist(X, X), np.inf)
    check_shown(solution, r"\mathbf G", G)
    check_scaling(solution, model.dist_matrix_)


@given(tables(), st.integers(2, 3))
def test_lle(X, k):
    assume(k < len(X))
    solution = worked.lle(X, k)
    if solution.result is None:
        with pytest.raises(ValueError, match=f"n_neighbors={solution.working.near.joining_k}"):
            LLE(k).fit(X)
        return
    model = LLE(k, len(X) - 1).fit(X)
    assert_same_axes(solution, model.embedding_, model.eigenvalues_)
    W = model.weights_.toarray()
    check_shown(solution, r"\mathbf W", W)
    check_shown(solution, r"\mathbf M", (np.eye(len(X)) - W).T @ (np.eye(len(X)) - W))
    for j, each in enumerate(model.eigenvalues_, 2):
        check_shown(solution, rf"\lambda_{{{j}}}", each * (each > 1e-20))
    shown = next((each for each in solution.working.local if each.inverse is not None), None)
    if shown:
        gaps = X[shown.index] - X[solution.working.near.chosen[shown.index]]
        check_shown(solution, r"\mathbf C", gaps @ gaps.T)
        check_shown(solution, r"\mathbf C^{-1}", np.linalg.inv(gaps @ gaps.T))


@given(tables(), st.integers(2, 4))
def test_lle_without_regularisation_is_its_limit(X, k):
    assume(k < len(X))
    solution = worked.lle(X, k, reg=0)
    assume(solution.result is not None)
    W = LLE(k, 1, reg=1e-11).fit(X).weights_.toarray()
    assert np.allclose(solution.working.W, W, rtol=1e-2, atol=1e-3)
    assert check_arithmetic(solution)


@given(
    tables(most=12),
    st.integers(1, 3),
    st.sampled_from(["uniform", "distance"]),
    st.sampled_from([2, 1, 3, np.inf]),
)
def test_knn(X, k, weights, p):
    X, query = X[1:], X[0]
    k, values = min(k, len(X)), np.arange(len(X)) ** 2 % 7
    y = np.array(["b", "c", "a"])[values % 3]
    solution = worked.knn(X, y, query, k, weights=weights, p=p)
    assert solution.result == KNNClassifier(k, weights, p=p).fit(X, y).predict([query])[0]
    assert solution.result == solution.working.leaders[0]
    rows = [line.split(" | ") for line in str(solution).splitlines() if "<code>" in line][: len(X)]
    shown = [
        value(row[3].strip("$").replace("=", r"\approx").split(r"\approx")[-1]) for row in rows
    ]
    assert np.allclose(shown, np.linalg.norm(X - query, p, axis=1), rtol=1e-4, atol=1e-4)
    assert check_arithmetic(solution) >= len(X)
    average = worked.knn(X, values, query, k, weights=weights, p=p, regression=True)
    assert average.result == KNNRegressor(k, weights, p=p).fit(X, values).predict([query])[0]
    assert check_arithmetic(average) > len(X)


@given(tables(), st.sampled_from([0.1, 1, 30]))
def test_nca(X, scale):
    (m, d), y = X.shape, np.arange(len(X)) % 2
    P = scale * np.array([[1, 0], [-1, 2], [0, 1], [2, 1]])[:d]
    solution, squares = worked.nca(X, y, P), cdist(X @ P, X @ P, "sqeuclidean")
    p = softmax(np.where(np.eye(m), -np.inf, -squares), axis=1)
    assert np.allclose(solution.result, p)
    check_shown(solution, r"\mathbf M", P @ P.T)
    check_shown(solution, r"\mathbf Z", P.T @ X.T)
    check_shown(solution, r"\big(q_{ij}\big)", squares)
    check_shown(solution, r"\big(p_{ij}\big)", p)
    check_shown(solution, r"\sum_ip_i", np.sum(p * (y[:, None] == y)))
    if squares[0, 1:].min() < 700:  # or else the fraction as printed is 0/0 in floats
        assert check_arithmetic(solution) >= 4


@pytest.mark.parametrize(
    ("right", "wrong"),
    [(r"-\frac{2}{9}$$", r"\frac{2}{9}$$"), ("48", "47"), (r"\approx 3.7", "=3.7")],
)
def test_a_misprint_is_caught(right, wrong):
    solution = worked.mds([[0, 3, 4], [3, 0, 5], [4, 5, 0]])
    check_arithmetic(solution)
    misprinted = str(solution).replace(right, wrong, 1)
    solution._repr_markdown_ = lambda: misprinted
    with pytest.raises(AssertionError):
        check_arithmetic(solution)
