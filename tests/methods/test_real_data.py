"""What real tables bring, put to every estimator."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import pdist
from sklearn.base import clone

from tests.methods.cases import (
    ESTIMATORS,
    METRIC_LEARNERS,
    PREDICTORS,
    REDUCERS,
    UNSUPERVISED,
    answer,
    apply,
    assert_close,
    assert_refused,
    each,
    sheet,
)
from zhou_ch10 import LLE, MDS, PCA, Isomap, KernelPCA, KNNClassifier
from zhou_ch10.data.shapes import swiss_roll

each_size = pytest.mark.parametrize("size", [(60, 3), (260, 16)], ids=str)
AWKWARD = {
    "every row twice": lambda X: X[np.arange(len(X)) // 2],
    "more copies than neighbours": lambda X: X[np.maximum(np.arange(len(X)), 25)],
    "four distinct rows": lambda X: X[np.arange(len(X)) % 4],
    "a repeated column": lambda X: np.hstack([X, X[:, :1]]),
    "on a line": lambda X: X[:, :1] * X[0],
    "yes or no": lambda X: np.median(X, axis=0) < X,
    "ratings": lambda X: (3 * X).astype(int),
    "timestamps": lambda X: np.column_stack([X, 1.7e9 + 86_400 * np.arange(len(X))]),
    "mixed units": lambda X: X * np.logspace(-9, 9, X.shape[1]),
    "an outlier first": lambda X: np.vstack([1e7 * X[0], X[1:]]),
    "far-apart groups": lambda X: X + 1e6 * (np.arange(len(X)) % 3)[:, None],
    "more features than samples": lambda X: np.sin(X @ np.resize(X, (X.shape[1], 400))),
}


@each(REDUCERS)
@each_size
@pytest.mark.parametrize("kind", AWKWARD)
def test_reducers_place_old_samples_as_they_fitted_them(estimator, size, kind):
    X, y = sheet(*size)
    X, model = AWKWARD[kind](X), clone(estimator)
    if isinstance(model, Isomap) and (kind, size) == ("mixed units", (60, 3)):
        assert_refused(lambda: model.fit(X), "Axis 2 is lost.*Standardise", "第 2 根轴.*标准化")
        return
    Z = model.fit_transform(X, y)
    assert Z.shape == (len(X), 2) and np.isfinite(Z).all() and np.ptp(Z[:, 0]) > 0
    assert_close(model.transform(X), Z, 1e-6)
    _, first, copies = np.unique(X, axis=0, return_index=True, return_inverse=True)
    assert_close(Z[first][copies.ravel()], Z, 1e-6)
    assert np.isfinite(model.transform(X[:5] + 0.5)).all()


@each(PREDICTORS)
@each_size
@pytest.mark.parametrize("kind", AWKWARD)
def test_predictors_find_the_true_nearest_distances(estimator, size, kind):
    X, y = sheet(*size)
    X = AWKWARD[kind](X)
    model, exact = clone(estimator).fit(X, y), X.astype(float)
    expected = [np.sort(np.linalg.norm(exact - x, axis=1))[:5] for x in exact]
    assert_allclose(model.kneighbors(X)[0], expected)
    assert np.isfinite(apply(model, X)).all()


@each(ESTIMATORS)
@each_size
def test_a_constant_column_changes_nothing(estimator, size):
    X, y = sheet(*size)
    if isinstance(estimator, KernelPCA):  # the default gamma counts the columns
        estimator = clone(estimator).set_params(gamma=0.3)
    wider = np.column_stack([X, np.full(len(X), 0.1), np.full(len(X), 1.7e9)])
    assert_close(answer(estimator, wider, y), answer(estimator, X, y), 1e-4)


@each(ESTIMATORS)
@each_size
def test_no_variance_at_all(estimator, size):
    X, y = np.full(size, 0.1), np.arange(size[0]) % 2
    if estimator in METRIC_LEARNERS or isinstance(estimator, LLE):
        assert_refused(lambda: answer(estimator, X, y), "are the same", "完全相同")
    elif estimator in PREDICTORS:  # the first five rows vote
        assert_allclose(answer(estimator, X, y)[:, -1], 2 / 5)
    else:
        assert_array_equal(clone(estimator).fit_transform(X), 0)
        assert_array_equal(answer(estimator, X, y), 0)


@each(PREDICTORS + METRIC_LEARNERS)
def test_a_class_of_one(estimator):
    X, y = sheet()
    y[0] = 7
    result = answer(estimator, X, y)
    assert np.isfinite(result).all() and np.ptp(result, axis=0).all()


def test_a_single_class_and_a_single_sample():
    assert KNNClassifier(1).fit([[1, 2]], ["好瓜"]).predict([[9, 9]]) == "好瓜"


@pytest.mark.parametrize("convert", [list, np.array, pd.Series, pd.Categorical])
def test_labels_may_be_text_in_any_container(convert):
    X, y = sheet()
    names = np.array(["青绿", "乌黑", "浅白"])
    predicted = KNNClassifier(4).fit(X, convert(names[y].tolist())).predict(X)
    assert_array_equal(predicted, names[KNNClassifier(4).fit(X, y).predict(X)])


@each([MDS(6), PCA(6), KernelPCA(6, "linear"), Isomap(199, n_components=6)])
@pytest.mark.parametrize("d", [8, 40, 300])
def test_axes_beyond_the_rank_are_empty(estimator, d):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(200, 2)) @ rng.normal(size=(2, d))
    model = clone(estimator).fit(X)
    assert_array_equal(model.eigenvalues_[2:], 0)
    assert_close(pdist(model.transform(X)[:, :2]), pdist(X))
    assert_allclose(model.transform(X)[:, 2:], 0, atol=1e-10)


def test_lle_finds_all_four_copies_of_the_smallest_eigenvalue_of_a_torus():
    ring = np.exp(2j * np.pi * np.arange(18) / 18)
    torus = np.array([(a, b) for a in ring for b in ring]).view(float)
    values = LLE(8, 5).fit(torus).eigenvalues_
    assert_allclose(values[:4], values[0])
    assert values[4] > 2 * values[0]


def test_lle_copes_with_a_crowd_of_zero_eigenvalues():
    lle = LLE(3, reg=1e-12, bridge=True).fit(swiss_roll(400).X)
    assert_close(lle.embedding_.T @ lle.embedding_, np.eye(2))
    assert lle.reconstruction_error_ < 1e-9


def test_pca_keeps_small_variances_beside_a_timestamp():
    X, _ = sheet()
    X = np.column_stack([X, 1.7e9 + 1e7 * np.arange(60)])
    lengths = np.linalg.svd(X - X.mean(axis=0), compute_uv=False)
    assert_allclose(PCA(None).fit(X).eigenvalues_, lengths**2, rtol=1e-6)


@each(UNSUPERVISED)
@pytest.mark.parametrize("m", [40, 300])
def test_a_ring_stays_round_although_its_eigenvalues_come_in_pairs(estimator, m):
    angles = np.linspace(0, 2 * np.pi, m, endpoint=False)
    Z = clone(estimator).fit_transform(np.column_stack([np.cos(angles), np.sin(angles)]))
    radii = np.linalg.norm(Z, axis=1)
    assert np.ptp(radii) < (0.2 if getattr(estimator, "n_landmarks", 0) else 1e-5) * radii.mean()
