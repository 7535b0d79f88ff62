"""What lesson 11 says of its vectors holds in both languages, and on other seeds."""

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist, pdist

from tests.support import diagnosis, drawn_by
from zhou_ch10 import NCA, PCA, KNNClassifier, read_table
from zhou_ch10.explorers.embeddings import embedded, exercises
from zhou_ch10.language import LANGUAGES, set_language

LESSON = "11_embeddings"


@pytest.fixture(params=LANGUAGES)
def language(request, speaking_english):
    set_language(request.param)
    return request.param


def test_the_vectors_fit_the_texts(language):
    texts, X, category = embedded(language)
    assert X.shape == (230, 384) and len(set(texts)) == 230 and len(set(category[:100:20])) == 5


def test_a_query_finds_its_translation_nearly_always(language):
    (other,) = set(LANGUAGES) - {language}
    nearest = cdist(embedded(language)[1], embedded(other)[1], "cosine").argmin(axis=1)
    assert np.mean(nearest == np.arange(230)) > 0.95


def test_short_vectors_are_everyones_neighbours_until_lengths_are_1(language):
    X = embedded(language)[1]
    counts = {
        metric: np.bincount(np.argsort(cdist(X, X, metric))[:, 1:6].ravel())
        for metric in ("cosine", "euclidean")
    }
    assert counts["euclidean"].max() > 2 * counts["cosine"].max()
    lengths = np.linalg.norm(X, axis=1)
    assert lengths[counts["euclidean"].argmax()] < np.percentile(lengths, 5)
    unit_rows = "index = X", "index = X / np.linalg.norm(X, axis=1, keepdims=True)"
    axes = drawn_by(LESSON, unit_rows).axes
    by_cosine, by_euclid = ([name.get_text() for name in ax.get_yticklabels()] for ax in axes)
    assert by_cosine == by_euclid


@pytest.mark.parametrize("seed", range(1, 4))
def test_shuffling_brings_the_curse_back(language, seed):
    X = embedded(language)[1]
    shuffled = np.random.default_rng(seed).permuted(X, axis=0)
    D = np.sort(cdist(shuffled, shuffled, "cosine"))[:, 1:]
    assert np.mean(D[:, 0] / D.mean(axis=1)) > 0.8
    assert len(PCA(0.9).fit(shuffled).components_) > 1.8 * len(PCA(0.9).fit(X).components_)


def test_what_shrinking_keeps(language):
    (other,) = set(LANGUAGES) - {language}
    X, translated = embedded(language)[1], embedded(other)[1]
    pca = PCA(128).fit(np.vstack([X, translated]))

    def distances(W):
        return cdist((X - pca.mean_) @ W, (translated - pca.mean_) @ W, "cosine")

    def found(W):
        return np.mean(distances(W).argmin(axis=1) == np.arange(230))

    def error(W):
        return np.std(distances(W) - distances(np.eye(384)))

    axes, first = pca.components_.T, np.eye(384)[:, :32]
    assert found(axes[:, :32]) > 0.9 and found(axes[:, :2]) < 0.2 and found(first) > 0.9
    assert 0.4 < found(axes[:, -8:]) < 0.6 and found(axes[:, :8]) > 0.8
    assert error(first) > 1.3 * error(axes[:, :32])


def test_nca_usually_beats_pca_and_the_scores_swing(language):
    _, X, y = embedded(language)
    scores = []
    for seed in range(10):
        rows = np.random.default_rng(seed).permutation(np.flatnonzero(np.isin(y, y[:100])))
        train, test = rows[::2], rows[1::2]
        views = [method.fit(X[train], y[train]).transform(X) for method in (PCA(2), NCA(2))]
        scores.append(
            [KNNClassifier(5).fit(Z[train], y[train]).score(Z[test], y[test]) for Z in views]
        )
    by_pca, by_nca = np.transpose(scores)
    assert np.sum(by_nca > by_pca) >= 7 and np.ptp(by_nca) >= 0.05, scores


def clusters(seed, perplexity, line="[1, 1, 5], [0, 10, 80]"):
    edits = ("[1, 1, 5], [0, 10, 80]", line), ("rng(0)", f"rng({seed})")
    axes = drawn_by(LESSON, *edits, place=2, perplexity=perplexity).axes
    return np.reshape(axes[1].collections[0].get_offsets(), (3, 30, 2))


def gaps(Z):
    near, _, far = pdist(Z.mean(axis=1))
    return far / near


def clumpiness(Z):
    """The distance to the tenth neighbour, in distances to the first."""
    D = np.sort(cdist(Z, Z))
    return np.median(D[:, 10]) / np.median(D[:, 1])


@pytest.mark.parametrize("seed", range(1, 5))
def test_t_sne_hides_sizes_and_gaps_and_invents_clumps(seed):
    Z = clusters(seed, 10)
    widths = [pdist(cluster).mean() for cluster in Z]
    assert max(widths) < 1.6 * min(widths) and gaps(Z) < 3
    assert gaps(clusters(seed, 10, "[1, 1, 5], [0, 10, 800]")) < 3
    assert gaps(clusters(seed, 80)) > 3
    cloud = clusters(seed, 2, "[1, 1, 1], [0, 0, 0]").reshape(-1, 2)
    assert clumpiness(cloud) > 2 * clumpiness(np.random.default_rng(seed).normal(size=(90, 2)))


def test_slips_are_named():
    assert diagnosis("embeddings.triplet", 2) == exercises.NO_MARGIN.en
    assert diagnosis("embeddings.cosines", lambda X, q: X @ q) == exercises.INNER_PRODUCT.en


def test_the_printed_line_saves_a_table_that_reads_with_no_question(language, tmp_path):
    texts, X, _ = embedded(language)
    pd.DataFrame(X, index=texts).add_prefix("x").to_csv(tmp_path / "my_texts.csv")
    assert np.allclose(read_table(tmp_path / "my_texts.csv").X, X)
