from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import approx_fprime, minimize
from scipy.spatial.distance import pdist
from sklearn.datasets import (
    load_breast_cancer,
    load_digits,
    load_iris,
    load_wine,
    make_blobs,
    make_classification,
    make_moons,
)
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

from zhou_ch10 import MMC, KNNClassifier
from zhou_ch10.language import set_language
from zhou_ch10.methods._support.checks import MAX_SAMPLES
from zhou_ch10.methods._support.pairs import (
    pair_gaps,
    total_distance,
    total_distance_between_classes,
)

WINE, CULTIVARS = load_wine(return_X_y=True)
EXACT = 1e-9
CORNERS = np.array([(0, 0), (0, 4), (1, 0), (1, 4), (0, 0)])


def all_pairs(y):
    pairs = np.array(list(combinations(range(len(y)), 2)))
    same = y[pairs[:, 0]] == y[pairs[:, 1]]
    return pairs[same], pairs[~same]


def squares(M, X, pairs):
    gaps = pair_gaps(X, pairs)
    return np.einsum("ij,jk,ik->i", gaps, M, gaps)


@parametrize_with_checks([MMC()])
def test_is_a_scikit_learn_estimator(estimator, check):
    check(estimator)


@pytest.mark.parametrize("seed", range(6))
def test_optimum_matches_a_general_optimiser(seed):
    rng = np.random.default_rng(seed)
    d = 2 + seed % 3
    X = rng.normal(size=(20, d)) @ rng.normal(size=(d, d)) + 5
    must, cannot = (rng.permutation(pairs)[:15] for pairs in all_pairs(np.arange(20) % 3))

    def metric(p):
        return p.reshape(d, d) @ p.reshape(d, d).T

    def slack(p):
        return np.sqrt(squares(metric(p), X, cannot)).sum() - 1

    reference = minimize(
        lambda p: squares(metric(p), X, must).sum(),
        np.eye(d).ravel() / 10,
        method="SLSQP",
        constraints={"type": "ineq", "fun": slack},
        options={"ftol": 1e-13, "maxiter": 500},
    )
    M = MMC(reg=EXACT).fit(X, must_link=must, cannot_link=cannot).metric_
    assert np.sqrt(squares(M, X, cannot)).sum() == pytest.approx(1)
    assert squares(M, X, must).sum() == pytest.approx(reference.fun, rel=1e-6)
    assert_allclose(M, metric(reference.x), atol=1e-3 * M.max())


def test_gradient_matches_finite_differences():
    rng = np.random.default_rng(0)
    gaps, P = rng.normal(1, 1, (8, 3)), rng.normal(size=(3, 2))
    slopes = approx_fprime(P.ravel(), lambda p: total_distance(p.reshape(3, 2), gaps)[0])
    assert_allclose(total_distance(P, gaps)[1].ravel(), slopes, atol=1e-5)


def test_total_between_classes_equals_that_over_listed_pairs():
    rng = np.random.default_rng(0)
    X, y, P = rng.normal(1, 1, (600, 3)), rng.integers(3, size=600), rng.normal(size=(3, 2))
    total, gradient = total_distance(P, pair_gaps(X, all_pairs(y)[1]))
    assert total_distance_between_classes(P, X, y)[0] == pytest.approx(total)
    assert_allclose(total_distance_between_classes(P, X, y)[1], gradient)


def test_labels_stand_for_all_their_pairs_even_with_duplicates_and_a_class_of_one():
    X, y = np.vstack([WINE[::3], WINE[0], WINE[0]]), np.r_[CULTIVARS[::3], 0, 7]
    must, cannot = all_pairs(y)
    expected = pdist(MMC().fit_transform(X, must_link=must, cannot_link=cannot))
    assert_allclose(pdist(MMC().fit_transform(X, y)), expected, atol=1e-5 * expected.max())


def test_three_blobs_keep_two_dimensions_widest_first():
    X, y = make_blobs(90, centers=[(0, 0), (8, 0), (4, 7)], random_state=0)
    Z = MMC().fit_transform(X, y)
    assert 0.1 < Z[:, 1].var() / Z[:, 0].var() < 1
    assert_allclose(MMC(1).fit_transform(X, y), Z[:, :1])


def test_units_offsets_and_row_order_change_nothing():
    expected = MMC().fit_transform(WINE, CULTIVARS)
    order = np.random.default_rng(0).permutation(len(WINE))
    X = (WINE + 1e4) * np.logspace(-9, 9, 13)
    found = MMC().fit(X[order], CULTIVARS[order]).transform(X)
    assert_allclose(found, expected, atol=1e-5 * expected.max())


def test_a_single_must_link_pair_is_brought_together():
    mmc = MMC(reg=EXACT).fit(CORNERS, must_link=[(0, 1)], cannot_link=[(0, 2), (1, 2)])
    assert_allclose(mmc.metric_, [[1 / 4, 0], [0, 0]], atol=1e-6)


def test_a_larger_reg_stops_short_of_collapse():
    mmc = MMC(reg=0.5).fit(CORNERS, must_link=[(0, 1)], cannot_link=[(0, 2), (0, 3), (2, 3)])
    Z = mmc.transform(CORNERS)
    assert 0.1 < np.linalg.norm(Z[0] - Z[1]) / np.linalg.norm(Z[0] - Z[2]) < 1


def test_cannot_link_pairs_alone():
    mmc = MMC().fit(CORNERS, cannot_link=[(0, 1), (0, 2)])
    assert_allclose(mmc.metric_, np.diag([1 / 4, 1 / 64]), atol=1e-6)


def test_a_single_feature_with_a_nearly_touching_pair():
    X, y = np.array([[0], [0], [3.5], [1e9]]), np.array([1, 1, 0, 0])
    assert np.sqrt(squares(MMC().fit(X, y).metric_, X, all_pairs(y)[1])).sum() == pytest.approx(1)


def test_more_features_than_samples_and_a_constant_column():
    y = np.arange(12) % 3
    X = np.random.default_rng(0).normal(size=(12, 200))
    X[:, 0] = 0.1
    mmc = MMC(reg=EXACT).fit(X, y)
    within, between = (np.sqrt(squares(mmc.metric_, X, p).clip(min=0)) for p in all_pairs(y))
    assert within.max() < 1e-4 * between.min()
    assert not mmc.components_[:, 0].any()


def test_pairs_may_repeat_come_in_any_container_and_take_the_place_of_y():
    must, cannot = [(0, 1), (2, 5)], [(0, 70), (3, 150)]
    expected = MMC().fit(WINE, must_link=must, cannot_link=cannot).components_
    for convert in [set, iter, np.uint8, pd.DataFrame]:
        links = {"must_link": convert([*must, (1, 0)]), "cannot_link": convert(cannot)}
        assert_array_equal(MMC().fit(WINE, CULTIVARS, **links).components_, expected)


TABLES = {
    "wine": (WINE, CULTIVARS),
    "iris": load_iris(return_X_y=True),
    "cancer": load_breast_cancer(return_X_y=True),
    "digits": load_digits(n_class=6, return_X_y=True),
    "moons": make_moons(300, noise=0.1, random_state=0),
    "noise": make_classification(400, n_clusters_per_class=1, class_sep=1.5, random_state=0),
}


def gain_over_standardising(table, per_class, n_pairs=None):
    """In held-out 1NN accuracy, over ten draws of the training samples."""
    (X, y), gains = TABLES[table], []
    for rng in map(np.random.default_rng, range(10)):
        train = np.ravel([rng.permutation(np.flatnonzero(y == c))[:per_class] for c in set(y)])
        test, links = np.setdiff1d(np.arange(len(y)), train), {}
        if n_pairs is not None:
            must, cannot = (rng.permutation(pairs)[:n_pairs] for pairs in all_pairs(y[train]))
            links = {"must_link": must, "cannot_link": cannot}
        maps = MMC().fit(X[train], y[train], **links), StandardScaler().fit(X[train])
        learned, plain = (
            KNNClassifier(1).fit(Z[train], y[train]).score(Z[test], y[test])
            for Z in (model.transform(X) for model in maps)
        )
        gains.append(learned - plain)
    return np.mean(gains)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(("per_class", "n_pairs"), [(2, None), (5, None), (20, None), (20, 10)])
def test_the_default_is_never_far_worse_than_no_learning(table, per_class, n_pairs):
    assert gain_over_standardising(table, per_class, n_pairs) > -0.05


def test_the_default_learns_to_ignore_noise():
    assert gain_over_standardising("noise", 20) > 0.05


def test_the_default_is_exact_in_two_features_unless_it_would_collapse():
    five = np.array([[2, 3], [2.1, 3], [2, 3.2], [3, 3], [2, 4]])
    mmc = MMC().fit(five, must_link=[(0, 1), (0, 2)], cannot_link=[(0, 3), (0, 4)])
    assert_allclose(mmc.metric_, np.diag([0.64, 0.04]), atol=1e-6)
    cannot = np.array([(0, 2), (1, 2)])
    M = MMC().fit(CORNERS, must_link=[(0, 1)], cannot_link=cannot).metric_
    assert np.linalg.eigvalsh(M)[0] > 1e-3
    assert np.sqrt(squares(M, CORNERS, cannot)).sum() == pytest.approx(1)


def test_grid_search_on_raw_wine():
    search = GridSearchCV(make_pipeline(MMC(), KNNClassifier()), {"mmc__n_components": [1, 2]})
    assert search.fit(WINE, CULTIVARS).best_score_ > 0.9


@pytest.mark.parametrize(
    ("must", "cannot", "english", "chinese"),
    [
        (None, None, "must_link and cannot_link", "must_link 和 cannot_link"),
        ([(0, 1)], [], "at least one pair", "至少要有一对"),
        ([(0, 1)], [(1, 0)], r"contradict.*\(0, 1\)", "矛盾"),
        ([(0, 1), (1, 2)], [(0, 3), (0, 2)], r"contradict.*\(0, 2\)", "矛盾"),
        ([(0, 5)], [(0, 2)], "from 0 to 4", "从 0 到 4"),
        ([(0, 1)], [(-1, 2)], "from 0 to 4", "从 0 到 4"),
        ([(0, 1)], [(2, 2)], "with itself", "自身"),
        ([(0, 1)], [(0, 4)], "identical", "完全相同"),
        ((0, 1), [(0, 2)], "list of pairs", "行号对"),
        ([(0, 1.5)], [(0, 2)], "list of pairs", "行号对"),
        ([(0, 1), (2,)], [(0, 2)], "list of pairs", "行号对"),
        (3, [(0, 2)], "list of pairs", "行号对"),
    ],
)
def test_bad_pairs_are_named(must, cannot, english, chinese):
    for language, words in [("en", english), ("zh", chinese)]:
        set_language(language)
        with pytest.raises(ValueError, match=words):
            MMC().fit(CORNERS, must_link=must, cannot_link=cannot)


def test_the_sample_limit_holds_for_labels_but_not_for_listed_pairs():
    X = np.arange(MAX_SAMPLES + 1.0)[:, None]
    with pytest.raises(ValueError, match="random subset"):
        MMC().fit(X, X[:, 0] % 2)
    assert_allclose(MMC().fit(X, cannot_link=[(0, 10)]).metric_, [[0.01]])
