"""The numbers in the questions and in the k-d tree's example, by another route than the text's."""

import numpy as np
import pytest
from scipy.sparse.csgraph import shortest_path
from scipy.spatial import KDTree
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from zhou_ch10 import PCA
from zhou_ch10.study.questions.source import question

CLOUD = np.random.default_rng(0).normal(3, 1, size=(1000, 50))


def right_option(name):
    asked = question(name)
    return asked.options[int(asked.key)].words.strip("$")


def with_scatter(*eigenvalues):
    axes = np.diag(np.sqrt(np.array(eigenvalues) / 2))
    return np.vstack([axes, -axes])


def test_the_threshold_and_the_error_of_pca():
    kept = PCA(0.85).fit_transform(with_scatter(10, 5, 3, 1.5, 0.5))
    assert kept.shape[1] == int(right_option("pca.threshold"))
    X = with_scatter(9, 4, 1)
    lost = np.sum(X**2) - np.sum(PCA(1).fit_transform(X) ** 2)
    assert lost == pytest.approx(float(right_option("pca.lost")))


def test_the_numbers_of_axes():
    few = CLOUD[:5] - CLOUD[:5].mean(axis=0)
    assert np.linalg.matrix_rank(few @ few.T) == int(right_option("mds.rank"))
    lda = LinearDiscriminantAnalysis().fit_transform(CLOUD, np.arange(1000) % 3)
    assert right_option("pca.lda") == f"PCA {np.linalg.matrix_rank(CLOUD)}, LDA {lda.shape[1]}"


def test_only_the_marked_line_of_isomap_s_table_is_false():
    edges = np.zeros((4, 4))
    edges[[0, 1, 2, 3], [1, 2, 3, 0]] = 2, 3, 4, 4
    table, asked = shortest_path(edges, directed=False), question("isomap.slip_path")
    for place, option in enumerate(asked.options):
        line = option.words.strip("$")
        true = table["ABCD".index(line[5]), "ABCD".index(line[7])]
        assert (true != int(line.rpartition("=")[2])) == asked.is_right(str(place))


def test_the_weights_that_lle_s_slip_misses():
    weights = np.linalg.solve([[5, -1], [-1, 2]], [1, 1])
    assert weights / weights.sum() == pytest.approx([1 / 3, 2 / 3])
    assert "$1/3$ and $2/3$" in question("lle.slip_weights").why


def test_the_search_in_lesson_one_s_tree():
    tree = KDTree([[1, 1], [2, 4], [6, 2], [7, 5]])
    assert tree.query([2, 3]) == (1, 1)
    distances, rows = tree.query([3.9, 2], k=2)
    assert distances.round(1).tolist() == [2.1, 2.8] and rows.tolist() == [2, 1]
