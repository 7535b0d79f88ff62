"""An axis far narrower than the widest is kept or refused, and never silently emptied."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.linalg import svdvals
from sklearn.base import clone
from sklearn.preprocessing import scale

from tests.methods.cases import assert_close, assert_close_up_to_sign, assert_refused, each
from zhou_ch10 import MDS, PCA, Isomap, KernelPCA

COUNTRIES = np.array([(1.41e9, 1.2), (1.43e9, 2.0), (3.3e8, 1.7), (2.2e8, 5.1), (1.2e8, 1.3)])


@each([MDS(), KernelPCA(kernel="linear")])
@pytest.mark.parametrize("unit", [1e-9, 1e-6, 1e-5, 1e-3, 1e-2, 1, 1e3])
def test_population_and_fertility_give_the_coordinates_of_pca(estimator, unit):
    X, new = COUNTRIES * [unit, 1], np.array([(6e7 * unit, 1.8), (9e8 * unit, 4)])
    model, pca = clone(estimator).fit(X), PCA().fit(X)
    found = np.vstack([model.embedding_, model.transform(new)])
    expected = pca.transform(np.vstack([X, new]))
    for axis in (0, 1):
        assert_close_up_to_sign(found[:, [axis]], expected[:, [axis]], 1e-6)
    assert_allclose(model.eigenvalues_, svdvals(X - X.mean(axis=0)) ** 2, rtol=1e-6)


def test_recovered_eigenvectors_are_those_of_the_embedding():
    kpca = KernelPCA(3, "linear").fit(COUNTRIES)
    assert_allclose(kpca.eigenvectors_ * np.sqrt(kpca.eigenvalues_), kpca.embedding_)
    assert_allclose(kpca.eigenvectors_.T @ kpca.eigenvectors_, np.eye(3), atol=1e-6)


@pytest.mark.parametrize(
    ("estimator", "X"),
    [
        (Isomap(4), COUNTRIES),
        (Isomap(4, n_landmarks=4), COUNTRIES),
        (KernelPCA(kernel="poly", degree=1), COUNTRIES),
        (KernelPCA(kernel="poly"), COUNTRIES),
        (KernelPCA(kernel="poly"), scale(COUNTRIES) + 1e9),
        (KernelPCA(kernel="sigmoid"), COUNTRIES),
        (KernelPCA(gamma=1e-40), COUNTRIES),
    ],
)
def test_an_axis_that_cannot_be_recovered_is_refused_with_a_remedy_that_works(estimator, X):
    assert_refused(lambda: estimator.fit(X), "is lost.*Standardise", "淹没.*标准化")
    assert estimator.fit_transform(scale(X - X[0]))[:, 1].any()


@each([MDS(), KernelPCA(kernel="linear"), Isomap(3)])
@pytest.mark.parametrize("offset", [0, 100, 1e6])
def test_a_line_that_only_rounding_bends_still_has_an_empty_axis(estimator, offset):
    X = np.outer(np.arange(9) ** 1.1, [0.1, 0.7]) + offset
    assert_array_equal(clone(estimator).fit_transform(X)[:, 1], 0)


@pytest.mark.parametrize("offset", [0, 5, 1e6])
@pytest.mark.parametrize("rank", [3, 30])
@pytest.mark.parametrize("decades", [0, 5, 12])
def test_pca_of_a_tall_table_keeps_the_digits_of_the_svd(offset, rank, decades):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(400, rank)) @ rng.normal(size=(rank, 30)) * np.logspace(decades, 0, 30)
    X = (X + offset) - offset  # so that the shift itself is exact
    pca, lengths = PCA(25), svdvals(X - X.mean(axis=0))[:25]
    Z = pca.fit_transform(X + offset)
    for found in (np.sqrt(pca.eigenvalues_), np.linalg.norm(Z, axis=0)):
        assert_allclose(found, lengths, rtol=1e-7, atol=1e-14 * lengths[0])
    assert_close(pca.components_ @ pca.components_.T, np.eye(25), 1e-8)
