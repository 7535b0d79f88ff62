"""The limit on m×m matrices, landmarks as the way round it, and the progress bar."""

import tracemalloc
from contextlib import contextmanager
from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import clone

from tests.methods.cases import answer, assert_close, assert_refused, each, sheet
from zhou_ch10 import LLE, MDS, MMC, NCA, PCA, Isomap, KernelPCA, KNNClassifier, KNNRegressor
from zhou_ch10.data.shapes import swiss_roll
from zhou_ch10.language import speaking
from zhou_ch10.methods._support import progress
from zhou_ch10.methods._support.checks import MAX_SAMPLES
from zhou_ch10.methods.quality import align, distance_error


@contextmanager
def within_megabytes(most):
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < most * 1e6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("estimator", "english", "chinese"),
    [
        (MDS(), "PCA gives the same", "PCA 给出的坐标"),
        (KernelPCA(), "subset, then transform", "再用 transform"),
        (Isomap(), "n_landmarks=100", "n_landmarks=100"),
        (NCA(), "random subset", "随机抽取"),
        (MMC(), "random subset", "随机抽取"),
    ],
)
def test_too_many_samples_are_refused_before_any_work(estimator, english, chinese):
    X, y = sheet(50_000)
    english, chinese = f"15,000 samples.*20.0 GB.*{english}", f"15,000 个样本.*20.0 GB.*{chinese}"
    with within_megabytes(2):
        assert_refused(lambda: estimator.fit(X, y), english, chinese)


@each([KNNClassifier(), KNNRegressor(), PCA(), LLE(6)])
def test_methods_without_such_a_matrix_have_no_limit(estimator):
    X, y = sheet(MAX_SAMPLES + 1)
    with within_megabytes(60):
        assert np.isfinite(answer(estimator, X, y, X[:100])).all()


@each([MDS(), KernelPCA(), Isomap(3, bridge=True)])
def test_new_samples_are_placed_a_block_at_a_time(estimator):
    X, _ = sheet(20_500)
    model = clone(estimator).fit(X[:500])
    with within_megabytes(50):  # all at once, each table would take 80 MB
        Z = model.transform(X[500:])
    assert_close(Z[-3:], model.transform(X[-3:]))


@each([MDS(), *(KernelPCA(kernel=name) for name in ["rbf", "linear", "poly", "sigmoid"])])
@pytest.mark.parametrize("d", [3, 20])
def test_a_fit_holds_one_square_matrix(estimator, d):
    X, _ = sheet(1500, d)
    with within_megabytes(1.25 * 8 * 1500**2 / 1e6):
        clone(estimator).fit(X)


def test_landmarks_unroll_100_000_points():
    roll = swiss_roll(100_000)
    with within_megabytes(200):
        Z = Isomap(n_landmarks=15).fit_transform(roll.X)
    assert distance_error(Z[:1000], roll.flat[:1000]) < 0.06


def test_landmarks_are_nearly_as_good_as_the_exact_method():
    roll = swiss_roll(900)
    exact, quick = (Isomap(n_landmarks=n).fit(roll.X[:800]) for n in (None, 30))
    assert len(set(quick.landmarks_)) == 30
    assert_allclose(quick.dist_matrix_, exact.dist_matrix_[:, quick.landmarks_])
    assert_allclose(quick.eigenvalues_, exact.eigenvalues_, rtol=0.1)
    assert_close(align(quick.transform(roll.X), Z := exact.transform(roll.X)), Z, 0.05)


def test_landmark_geodesics_keep_edges_of_length_zero():
    X = sheet(40)[0].repeat(3, axis=0)
    exact, quick = (Isomap(n_landmarks=n, bridge=True).fit(X) for n in (None, 9))
    assert_allclose(quick.dist_matrix_, exact.dist_matrix_[:, quick.landmarks_])


def test_as_many_landmarks_as_samples_is_the_exact_method():
    X, _ = sheet()
    assert_array_equal(Isomap(n_landmarks=500).fit_transform(X), Isomap().fit_transform(X))


def test_too_many_landmarks_are_refused():
    X, model = sheet(50_000)[0], Isomap(n_landmarks=20_000)
    assert_refused(lambda: model.fit(X), "0.4 MB of memory.*at most 4500", "0.4 MB 内存.*4500")


@pytest.mark.parametrize(
    ("estimator", "english", "chinese"),
    [
        (NCA(max_iter=3), "Fitting NCA", "正在训练 NCA"),
        (MMC(max_iter=3), "Fitting MMC", "正在训练 MMC"),
        (Isomap(), "shortest paths", "最短路径"),
        (Isomap(n_landmarks=9), "shortest paths", "最短路径"),
    ],
)
def test_only_a_long_fit_shows_progress(estimator, english, chinese, capsys, monkeypatch):
    X, y = sheet(250)
    # Draw every step, even where TQDM_DISABLE is set.
    monkeypatch.setattr(progress, "tqdm", partial(progress.tqdm, disable=False, mininterval=0))
    monkeypatch.setattr(progress, "QUIET_SECONDS", 3600)
    estimator.fit(X, y)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    for language, words in [("en", english), ("zh", chinese)]:
        with speaking(language):
            estimator.fit(X, y)
        out, err = capsys.readouterr()
        assert words in out and len(set(out.split("\r"))) > 4 and not err
