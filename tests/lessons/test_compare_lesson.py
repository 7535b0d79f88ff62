"""What the comparison's explorers compute, and answers to the exercises written another way."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.sparse.csgraph import connected_components
from sklearn import decomposition, manifold
from sklearn.neighbors import kneighbors_graph
from sklearn.svm import SVC

from tests.support import diagnosis
from zhou_ch10 import LLE, MDS, MMC, PCA, Isomap, KernelPCA
from zhou_ch10.data.shapes import swiss_roll
from zhou_ch10.explorers import compare
from zhou_ch10.explorers.compare.contest import HELD_OUT, MOST_SAMPLES, NEIGHBOURS, contest, split
from zhou_ch10.explorers.compare.recipe import SPIRAL, likeness
from zhou_ch10.study import grade
from zhou_ch10.study.exercises import compare as exercises


def test_the_bend_as_worked_on_paper():
    bend = np.array([[0, 0], [4, 3], [8, 0]])
    for method, half in [(PCA(1), 4), (MDS(1), 4), (Isomap(1, None, 1), 5), (LLE(2, 1), 0.5**0.5)]:
        assert_allclose(np.abs(method.fit_transform(bend)[:, 0]), [half, 0, half], atol=1e-9)
    a, b, c = MMC(1).fit_transform(bend, must_link=[(0, 2)], cannot_link=[(0, 1)])[:, 0]
    assert abs(a - c) < 1e-6 < abs(a - b)


def test_the_recipe_gives_what_the_estimators_give():
    found = compare.Recipe().result(k=4, gamma=1).methods
    methods = [PCA(1), MDS(1), KernelPCA(1, gamma=1), Isomap(4, None, 1), LLE(4, 1)]
    for solved, method in zip(found.values(), methods, strict=True):
        assert abs(likeness(solved.z, method.fit_transform(SPIRAL)[:, 0])) == pytest.approx(1)


def test_what_unrolls_the_spiral_and_what_turns_into_mds():
    explorer = compare.Recipe()
    assert explorer.reading().endswith(": Isomap, LLE.")
    assert explorer.reading(k=5).endswith(": none.")
    longest_step = [np.abs(np.subtract(*explorer.result(k=k).joined)).max() for k in (4, 5)]
    assert longest_step[0] <= 4 < 10 < longest_step[1]
    for gamma in explorer.control["gamma"].values:
        assert not explorer.result(gamma=gamma).methods["KPCA"].keeps_order
    limit = explorer.result(k=49, gamma=0.01).methods
    assert_allclose(limit["Isomap"].matrix, limit["MDS"].matrix, atol=1e-12)
    assert likeness(limit["KPCA"].matrix, limit["MDS"].matrix) > 0.999
    assert likeness(limit["LLE"].z, limit["MDS"].z) > 0.99


def test_no_held_out_sample_or_label_shapes_a_map():
    given = split("roll", 100, 10)
    other = given._replace(test=2 * given.test[:50], y_test=given.y_test[50:100])
    for first, second in zip(contest(given).values(), contest(other).values(), strict=True):
        assert_allclose(first.Z, second.Z, atol=1e-9)
        assert first.accuracy > second.accuracy
    assert not np.isin(given.test, split("roll", 260, 10).train).any()


def test_the_contest_goes_as_the_lesson_says():
    explorer = compare.AllMethods()
    roll = explorer.result()
    pca, mds, isomap = (roll.entries[name] for name in ("PCA", "MDS", "Isomap"))
    assert pca.trust == pytest.approx(manifold.trustworthiness(roll.given.train, pca.Z))
    assert (pca.trust, pca.accuracy) == pytest.approx((mds.trust, mds.accuracy))
    assert pca.trust > 0.9 > 0.6 > pca.accuracy
    assert isomap.accuracy == max(entry.accuracy for entry in roll.entries.values()) > 0.9
    assert explorer.result(noise=20).entries["Isomap"].accuracy < 0.7
    assert explorer.result(m=100).entries["Isomap"].accuracy < 0.7

    clusters = explorer.result(data="clusters").entries
    assert set(sorted(clusters, key=lambda name: clusters[name].trust)[:2]) == {"NCA", "MMC"}
    assert set(sorted(clusters, key=lambda name: clusters[name].accuracy)[-2:]) == {"NCA", "MMC"}
    digits = explorer.result(data="digits")
    assert max(entry.accuracy for entry in digits.entries.values()) < digits.unreduced - 0.2


def test_only_non_linear_methods_let_a_line_part_the_rings():
    rings = compare.AllMethods().result(data="rings")
    for name, entry in rings.entries.items():
        Z, y = entry.Z / entry.Z.std(), rings.given.y_train
        parted = SVC(kernel="linear", C=10).fit(Z, y).score(Z, y) == 1
        assert (entry.accuracy, parted) == (1, name in ("KPCA", "Isomap", "LLE"))
    pieces, piece = connected_components(kneighbors_graph(rings.given.train, NEIGHBOURS))
    assert pieces == len(set(zip(piece, rings.given.y_train, strict=True))) == 2


def test_most_rolls_as_sparse_as_the_chosen_one_have_a_short_circuit():
    def short_circuited(seed):
        X, flat = swiss_roll(MOST_SAMPLES + HELD_OUT, seed=seed)
        i, j = kneighbors_graph(X[:MOST_SAMPLES] * [1, 0.65, 1], NEIGHBOURS).nonzero()
        return np.abs(flat[i, 0] - flat[j, 0]).max() > 20

    assert not short_circuited(11)
    assert sum(map(short_circuited, range(40))) > 20


def test_a_state_keeps_its_picture_after_leaving_the_cache():
    explorer = compare.AllMethods(m=60)
    first = explorer.picture().tobytes()
    explorer.close()  # empties the caches
    assert explorer.picture().tobytes() == first
    assert explorer.reading() == compare.AllMethods(m=60).reading()


def test_right_answers_written_another_way():
    assert grade("compare.bend", [24.0, 26.0])
    assert grade("compare.choose", " MDS")
    assert grade("compare.leak", lambda a, b, n: -decomposition.PCA(n).fit(a).transform(b))


def test_wrong_answers_written_another_way():
    def own_mean(train, test, n):
        return (test - test.mean(axis=0)) @ decomposition.PCA(n).fit(train).components_.T

    def only_the_mean_mended(train, test, n):
        known = np.vstack([train, test]) - train.mean(axis=0)
        return known[len(train) :] @ np.linalg.eigh(known.T @ known)[1][:, ::-1][:, :n]

    assert diagnosis("compare.leak", only_the_mean_mended) == exercises.AXES_LEAK.en
    assert diagnosis("compare.bend", [24, 24]) == exercises.THROUGH_THE_AIR.en
    assert diagnosis("compare.choose", "PCA") == exercises.WHY_NOT["pca"].en
    assert diagnosis("compare.leak", own_mean) == exercises.OWN_MEAN.en
    refitted = diagnosis("compare.leak", lambda a, b, n: decomposition.PCA(n).fit_transform(b))
    assert refitted == exercises.OWN_AXES.en
