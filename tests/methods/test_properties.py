"""What the mathematics promises, on seeded random data."""

import pickle
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_array_equal
from scipy.stats import ortho_group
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
    assert_close_up_to_sign,
    each,
    sheet,
)
from zhou_ch10 import LLE, MDS, MMC, NCA, PCA, Isomap, KernelPCA, KNNClassifier, KNNRegressor
from zhou_ch10.language import speaking
from zhou_ch10.methods._support.kernels import KERNELS

SEARCH_TOLERANCE = 1e-4  # NCA and MMC stop near an optimum, not on it


def split_sheet(m, d, seed):
    """Training samples, their labels, and new samples."""
    X, y = sheet(m + 20, d, seed)
    return X[:m], y[:m], X[m:]


@cache
def usual_answer(estimator, size):
    return answer(estimator, *split_sheet(*size))


@pytest.fixture(params=[(50, 3, 0), (70, 5, 1), (260, 3, 2), (260, 16, 3)], ids=str)
def size(request):
    return request.param


@pytest.fixture
def data(size):
    return split_sheet(*size)


@pytest.fixture
def usual(estimator, size):
    return usual_answer(estimator, size).copy()


def tolerance(estimator):
    return SEARCH_TOLERANCE if estimator in METRIC_LEARNERS else 1e-6


@each(ESTIMATORS)
@pytest.mark.parametrize("offset", [-37.5, 1.7e9])
def test_a_shift_changes_nothing(estimator, data, offset):
    X, y, new = data
    X, new = (X + offset) - offset, (new + offset) - offset  # so that the shift itself is exact
    shifted = answer(estimator, X + offset, y, new + offset)
    assert_close(shifted, answer(estimator, X, y, new), tolerance(estimator))


@each(PREDICTORS + UNSUPERVISED)
def test_a_rotation_changes_nothing(estimator, data, usual):
    X, y, new = data
    Q = ortho_group.rvs(X.shape[1], random_state=0)
    # PCA alone takes its signs from the features, and not from the samples.
    compare = assert_close_up_to_sign if isinstance(estimator, PCA) else assert_close
    compare(answer(estimator, X @ Q, y, new @ Q), usual, 1e-6)


def test_a_rotation_leaves_the_metric_of_exact_mmc_as_it_was(data):
    """NCA has local optima, and starts from the features as they are: it makes no such promise."""
    X, y, new = data
    Q = ortho_group.rvs(X.shape[1], random_state=0)
    exact = MMC(2, reg=1e-9)
    assert_close_up_to_sign(answer(exact, X @ Q, y, new @ Q), answer(exact, X, y, new), 1e-3)


@each(ESTIMATORS)
def test_row_order_changes_nothing_not_even_signs(estimator, data, usual):
    X, y, new = data
    order = np.random.default_rng(0).permutation(len(X))
    shuffled = answer(estimator, X[order], y[order], new)
    assert_close(shuffled, usual, tolerance(estimator))


@each(ESTIMATORS)
@pytest.mark.parametrize("unit", [1e-9, 1e9])
def test_a_change_of_units_scales_distances_and_nothing_else(estimator, data, usual, unit):
    X, y, new = data
    expected, rescaled = usual, clone(estimator)
    if getattr(estimator, "kernel", None) == "rbf":
        rescaled.set_params(gamma=1 / X.shape[1] / unit**2)
    elif isinstance(estimator, MDS | PCA | KernelPCA | Isomap):
        expected *= unit
    assert_close(answer(rescaled, unit * X, y, unit * new), expected, tolerance(estimator))


@each(ESTIMATORS)
@pytest.mark.parametrize("d", [3, 16])
def test_dtype_and_layout_change_nothing(estimator, d):
    X, y = sheet(50, d)
    X = np.round(255 * (X - X.min()) / np.ptp(X))
    expected = answer(estimator, X, y)
    for dtype in [np.uint8, np.int16, np.int64, np.float16, np.float32, object]:
        assert_array_equal(answer(estimator, X.astype(dtype), y), expected)
    for same in [X.tolist(), np.asfortranarray(X), X.repeat(2, axis=1)[:, ::2]]:
        assert_close(answer(estimator, same, y), expected, tolerance(estimator))


@each(REDUCERS)
def test_transform_of_the_training_samples_equals_fit_transform(estimator, data):
    X, y, _ = data
    assert_close(answer(estimator, X, y), clone(estimator).fit_transform(X, y), 1e-10)


@each(ESTIMATORS)
def test_every_run_gives_the_same_digits_and_so_the_same_signs(estimator, data, usual):
    assert_array_equal(answer(estimator, *data), usual)


@each(ESTIMATORS)
def test_inputs_are_neither_modified_nor_relied_on_later(estimator, data):
    X, y, new = data
    before = pickle.dumps(data)
    model = clone(estimator).fit(X, y)
    expected = apply(model, new)
    assert pickle.dumps(data) == before
    X[:], y[:] = 0, 0
    assert_array_equal(apply(model, new), expected)


def test_a_distance_table_is_not_modified():
    D = np.array([[0.0, 3, 4], [3, 0, 5], [4, 5, 0]])
    D.flags.writeable = False
    mds = MDS(metric="precomputed").fit(D)
    assert_close(mds.transform(D), mds.embedding_)


@st.composite
def tiny_tables(draw):
    shape = draw(st.integers(1, 9)), draw(st.sampled_from([1, 2, 3, 14]))
    values = st.sampled_from([0, 0.1, 1, -3, 1e-9, 1e9, 1.7e9 + 1]) | st.floats(-9, 9)
    X = draw(arrays(float, shape, elements=values))
    return X, draw(arrays(int, len(X), elements=st.integers(0, 2)))


@each(
    [
        KNNClassifier(2, "distance"),
        KNNRegressor(2, "distance", p=0.5),
        MDS(),
        PCA(),
        PCA(0.9),
        *(KernelPCA(kernel=kernel) for kernel in KERNELS),
        Isomap(2),
        Isomap(radius=1, n_landmarks=3, bridge=True),
        LLE(2, 1),
        LLE(2, bridge=True),
        NCA(),
        MMC(),
    ]
)
@settings(max_examples=40)
@given(table=tiny_tables())
def test_any_table_gives_finite_numbers_or_an_error_of_our_own(estimator, table):
    try:
        with speaking("zh"):
            result = answer(estimator, *table)
    except ValueError as error:
        assert "。" in str(error)  # no library underneath speaks Chinese
    else:
        assert np.isfinite(result).all()
