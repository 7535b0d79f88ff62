"""What appendix B says of random data holds on ten other seeds, and is true of the libraries."""

from types import SimpleNamespace

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.spatial.distance import cdist
from sklearn import decomposition
from sklearn.datasets import load_wine
from sklearn.linear_model import LinearRegression

from tests.lessons.book.test_lesson import cell_with
from zhou_ch10 import LLE, MMC, NCA, Isomap, KNNClassifier
from zhou_ch10.data.shapes import s_curve, swiss_roll
from zhou_ch10.methods.graph import geodesic_distances, pieces
from zhou_ch10.methods.knn import leave_one_out_errors
from zhou_ch10.methods.mds import classical_mds
from zhou_ch10.methods.quality import distance_error
from zhou_ch10.study import check_at_most

other_seeds = pytest.mark.parametrize("seed", range(1, 11))


@other_seeds
def test_a_real_classifier_lies_between_the_bounds(seed):
    scope = {"np": np, "KNNClassifier": KNNClassifier, "check_at_most": check_at_most}
    scope["rng"] = np.random.default_rng(seed)
    exec(cell_with("labels = rng.integers"), scope)
    assert scope["bayes"] < scope["err"] < scope["bayes"] * (2 - 1.5 * scope["bayes"])


@pytest.mark.parametrize(
    ("shape", "solver"),
    [((200, 20), "covariance_eigh"), ((199, 20), "full"), ((100, 625), "randomized")],
)
def test_scikit_learn_chooses_its_route_by_the_shape(shape, solver):
    X = np.random.default_rng(0).normal(size=shape)
    chosen, named = (decomposition.PCA(2, svd_solver=s, random_state=0) for s in ("auto", solver))
    assert np.array_equal(chosen.fit(X).components_, named.fit(X).components_)


@other_seeds
def test_a_shear_mends_the_errors_that_a_turn_leaves(seed):
    scope = {"np": np, "explore": SimpleNamespace(nearest_links=lambda maps, y: None)}
    exec(cell_with("shear =").replace("default_rng(0)", f"default_rng({seed})"), scope)
    plain, turned, sheared = (
        leave_one_out_errors(Z, scope["y"], 1)[0] for Z in scope["maps"].values()
    )
    assert plain == turned > 0.5
    assert sheared == 0


@other_seeds
def test_graph_kernels_flatten_the_sheet_and_lle_places_new_samples_as_well_as_old(seed):
    old, new = s_curve(500, seed=seed, width=5), s_curve(40, seed=seed + 100, width=5)
    lle = LLE(10).fit(old.X)
    gaussian = decomposition.KernelPCA(2, kernel="rbf", gamma=0.5).fit_transform(old.X)
    maps = gaussian, lle.embedding_, Isomap(10).fit_transform(old.X)
    fits = [LinearRegression().fit(Z, old.flat).score(Z, old.flat) for Z in maps]
    assert fits[0] < 0.85 < fits[1] < fits[2]

    to_sheet = LinearRegression().fit(lle.embedding_, old.flat)
    old_miss, new_miss = (
        np.linalg.norm(to_sheet.predict(lle.transform(X)) - flat, axis=1).mean()
        for X, flat in (old, new)
    )
    assert new_miss == pytest.approx(old_miss, rel=0.2)


def test_the_grown_graph_is_best_on_nineteen_rolls_of_twenty():
    exec(cell_with("def grown_graph"), lesson := {})

    def error(D, joined, flat):
        graph = csr_array(D * joined)
        if pieces(graph)[0] > 1:
            return np.inf
        return distance_error(classical_mds(geodesic_distances(graph), 2), flat)

    wins = 0
    for X, flat in (swiss_roll(400, noise, seed) for noise in (0, 0.5) for seed in range(10, 20)):
        D = cdist(X, X)
        plain = min(error(D, lesson["knn_graph"](D, k), flat) for k in (3, 5, 7, 20))
        wins += error(D, lesson["grown_graph"](D), flat) < plain
    assert wins == 19


def test_mmc_learns_a_metric_and_nca_with_two_axes_a_pseudo_metric():
    X, y = load_wine(return_X_y=True)
    X = X / np.ptp(X, axis=0)
    models = MMC(), MMC(reg=1e-9), NCA(n_components=2)
    cautious, exact, nca = (np.linalg.matrix_rank(m.fit(X, y).metric_, rtol=1e-6) for m in models)
    assert exact < cautious == 13
    assert nca == 2
