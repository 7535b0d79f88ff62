import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import approx_fprime
from scipy.spatial.distance import cdist, pdist
from scipy.special import softmax
from sklearn.datasets import load_digits, load_iris, load_wine
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks

from zhou_ch10 import NCA, PCA, KNNClassifier
from zhou_ch10.language import set_language
from zhou_ch10.methods._support.checks import MAX_SAMPLES
from zhou_ch10.methods.knn import leave_one_out_errors
from zhou_ch10.methods.nca import soft_accuracy, soft_votes

WINE, CULTIVARS = load_wine(return_X_y=True)


def held_out_accuracy(reducer, X, y, seed=0):
    train, test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=seed)
    return make_pipeline(reducer, KNNClassifier(1)).fit(train, y_train).score(test, y_test)


@parametrize_with_checks([NCA()])
def test_is_a_scikit_learn_estimator(estimator, check):
    check(estimator)


def test_soft_votes_follow_the_formula_without_the_self_vote():
    Z = np.random.default_rng(0).normal(3, 1, (9, 2))
    squares = cdist(Z, Z, "sqeuclidean")
    np.fill_diagonal(squares, np.inf)
    assert_allclose(soft_votes(Z), softmax(-squares, axis=1))
    assert_allclose(soft_votes(Z, slice(3, 6)), softmax(-squares, axis=1)[3:6])


def test_soft_votes_survive_a_large_offset_and_large_distances():
    Z = np.array([[0], [1], [3]])
    assert_allclose(soft_votes(Z + 1.7e9), soft_votes(Z))
    assert_allclose(soft_votes(Z * 1e6), [[0, 1, 0], [1, 0, 0], [0, 1, 0]], atol=1e-30)


def test_soft_accuracy_of_iris_under_the_euclidean_metric():
    X, y = load_iris(return_X_y=True)
    assert soft_accuracy(np.eye(4), X, y)[0] == pytest.approx(125.71 / 150, abs=1e-4)


@pytest.mark.parametrize("m", [12, 400], ids=["one block", "several blocks"])
def test_gradient_matches_finite_differences(m):
    rng = np.random.default_rng(0)
    X, y, P = rng.normal(5, 1, (m, 3)), rng.integers(3, size=m), rng.normal(size=(3, 2))
    slopes = approx_fprime(P.ravel(), lambda p: soft_accuracy(p.reshape(3, 2), X, y)[0])
    assert_allclose(soft_accuracy(P, X, y)[1].ravel(), slopes, atol=2e-7)


@pytest.mark.parametrize("scale", [1e-9, 0.3, 3, 100, 1e9])
def test_separates_two_interleaved_columns_at_any_scale(scale):
    X = scale * np.array([(0, 0), (0, 3), (0, 6), (1, 0.5), (1, 3.5), (1, 6.5)])
    y = np.repeat([0, 1], 3)
    assert leave_one_out_errors(X, y, 1) == 1
    assert leave_one_out_errors(NCA().fit_transform(X, y), y, 1) == 0


@pytest.mark.parametrize("n_components", [None, 2])
def test_units_offsets_and_row_order_change_nothing(n_components):
    expected = NCA(n_components).fit_transform(WINE, CULTIVARS)
    order = np.random.default_rng(0).permutation(len(WINE))
    X = (WINE + 1e4) * np.logspace(-9, 9, 13)
    found = NCA(n_components).fit(X[order], CULTIVARS[order]).transform(X)
    assert_allclose(found, expected, atol=1e-6)
    assert_allclose(NCA(n_components).fit_transform(WINE + 1e9, CULTIVARS), expected, atol=1e-3)


def test_raw_wine_reaches_the_published_accuracy():
    assert np.mean([held_out_accuracy(NCA(), WINE, CULTIVARS, seed) for seed in range(40)]) >= 0.93


def test_digits_held_out():
    X, y = load_digits(return_X_y=True)
    assert held_out_accuracy(NCA(), X, y) > 0.98
    assert held_out_accuracy(NCA(2), X, y) > held_out_accuracy(PCA(2), X, y) + 0.05


def test_metric_gives_the_distances_after_transform():
    nca = NCA(3).fit(WINE, CULTIVARS)
    assert nca.components_.shape == (3, 13)
    assert_allclose(pdist(nca.transform(WINE)), pdist(WINE, "mahalanobis", VI=nca.metric_))


def test_steps_climb_from_the_rescaled_features_to_the_fitted_map():
    nca = NCA()
    steps = nca.fit_steps(WINE, CULTIVARS)
    assert len(steps) == nca.n_iter_ + 1 > 3
    start = steps[0] * np.ptp(WINE, axis=0)[:, None]
    assert_allclose(start / start[0, 0], np.eye(13), atol=1e-9)
    assert np.all(np.diff([soft_accuracy(P, WINE, CULTIVARS)[0] for P in steps]) > 0)
    assert_array_equal(steps[2].T, NCA(max_iter=2).fit(WINE, CULTIVARS).components_)
    assert_array_equal(steps[-1].T, NCA().fit(WINE, CULTIVARS).components_)


def test_constant_columns_get_no_weight():
    rounding = np.where(CULTIVARS == 0, 0.1 + 0.2, 0.3)
    X = np.column_stack([WINE, np.full(len(WINE), 0.1), rounding])
    nca = NCA().fit(X, CULTIVARS)
    assert not nca.components_[:, 13:].any()
    assert_allclose(pdist(nca.transform(X)), pdist(NCA().fit_transform(WINE, CULTIVARS)))


def test_duplicates_and_a_class_of_one():
    X, y = np.vstack([WINE, WINE[:10]]), np.r_[CULTIVARS, CULTIVARS[:9], 7]
    Z = NCA().fit_transform(X, y)
    assert leave_one_out_errors(Z, y, 1) <= 3 / len(X)


def test_more_features_than_samples():
    y = np.arange(40) % 2
    X = np.random.default_rng(0).normal(size=(40, 3000)) + 0.5 * y[:, None]
    assert NCA().fit(X, y).components_.shape == (40, 3000)
    assert held_out_accuracy(NCA(), X, y) == 1


def test_grid_search():
    search = GridSearchCV(make_pipeline(NCA(), KNNClassifier()), {"nca__n_components": [1, 2]})
    assert search.fit(WINE, CULTIVARS).best_params_ == {"nca__n_components": 2}


@pytest.mark.parametrize(
    ("nca", "X", "y", "english", "chinese"),
    [
        (NCA(), WINE, None, "y should be", "一维数组"),
        (NCA(), WINE, np.zeros(178), "only one class", "只有一个类别"),
        (NCA(), WINE, np.arange(178), "No two samples", "标记相同"),
        (NCA(), WINE, WINE[:, 0], "continuous", "连续值"),
        (NCA(), np.full((178, 2), 0.1), CULTIVARS, "are the same", "完全相同"),
        (NCA(14), WINE, CULTIVARS, "13 feature", "13 个属性"),
        (NCA(max_iter=0), WINE, CULTIVARS, "max_iter must", "max_iter 必须"),
        (NCA(), np.ones((MAX_SAMPLES + 1, 1)), None, "random subset", "随机抽取"),
    ],
)
def test_errors_name_the_cause(nca, X, y, english, chinese):
    for language, words in [("en", english), ("zh", chinese)]:
        set_language(language)
        with pytest.raises(ValueError, match=words):
            nca.fit(X, y)
