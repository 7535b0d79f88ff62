"""What the Isomap explorers compute, and answers to its exercises written another way."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.sparse.csgraph import floyd_warshall
from scipy.spatial.distance import pdist
from sklearn.neighbors import kneighbors_graph

from tests.support import diagnosis
from zhou_ch10 import Isomap
from zhou_ch10.explorers import isomap
from zhou_ch10.explorers.frame.controls import Mouse
from zhou_ch10.explorers.isomap import exercises
from zhou_ch10.explorers.isomap.exercises import ONE_SHORT
from zhou_ch10.explorers.isomap.geodesic import shortest_path
from zhou_ch10.explorers.isomap.houses import HOUSES
from zhou_ch10.explorers.shared import sheets
from zhou_ch10.methods.graph import neighbour_graph
from zhou_ch10.methods.quality import align, distance_error
from zhou_ch10.study import grade


def test_the_path_follows_the_sheet_until_it_short_circuits():
    explorer = isomap.Geodesic()
    good, zigzag, short = (explorer.result(k=k) for k in (10, 4, 25))
    assert good.straight / good.geodesic == pytest.approx(0.25, abs=0.01)
    assert 1 < good.walked / good.geodesic < 1.03
    assert zigzag.walked > 1.2 * good.geodesic > 2 * short.walked
    assert (good.jumps, zigzag.jumps, short.jumps) == (0, 0, 1)
    near = explorer.result(**explorer.presets()["Close together"])
    assert near.straight == pytest.approx(near.geodesic, rel=0.02)
    assert "same sample" in explorer.reading(start=7, end=7)


def test_two_clicks_choose_the_ends_and_a_drag_only_turns():
    explorer, roll = isomap.Geodesic(), sheets.sheet("roll")
    state = explorer.state()
    for panel, point in [(0, sheets.seen_from(roll, state["turn"])[40]), (1, roll.flat[900])]:
        state = state | explorer.mouse(Mouse("press", panel, *point[:2], 0, 0, state))
    assert (state["start"], state["end"]) == (40, 900)
    assert explorer.mouse(Mouse("drag", 0, 0, 0, 0.005, 0, state)) == {}
    dragged = explorer.mouse(Mouse("drag", 0, 0, 0, 0.5, 0, state))
    assert dragged == state | {"turn": state["turn"] - 90}


def test_the_steps_show_the_numbers_worked_on_paper():
    explorer = isomap.Steps()
    assert_allclose(explorer.result().tables[-1][0], [0, 5, 9, 11, 16])
    assert_allclose(explorer.result().Z[:, 0], np.array([0, 5, 9, 11, 16]) - 8.2)
    assert "9 + 2 = 11" in explorer.reading(stage=5)
    assert explorer.result(k=2).tables[-1][0, 4] == 6
    assert_allclose(pdist(explorer.result(k=4).Z), pdist(HOUSES))


def test_too_few_neighbours_and_too_many():
    explorer = isomap.Neighbours()
    broken, barely, best, spoiled = (explorer.result(k=k) for k in (3, 4, 17, 18))
    assert broken.Z is None
    assert len(set(broken.piece)) == 4
    assert barely.error > 0.2
    assert (len(best.jumps), round(best.error, 3)) == (0, 0.015)
    assert (len(spoiled.jumps), round(spoiled.error, 2)) == (1, 0.33)
    assert round(len(spoiled.ends), -3) == 10_000
    assert explorer.result(surface="s", k=30).error < 0.01
    assert explorer.result(rule="radius", radius=1.5).Z is None
    assert explorer.result(rule="radius").error < 0.05
    assert len(explorer.result(rule="radius", radius=6.3).jumps) > 0


@pytest.mark.parametrize(
    ("surface", "k", "radius"),
    [
        *(("roll", k, None) for k in (4, 10, 17, 18, 24, 30)),
        *(("s", k, None) for k in (4, 10, 30)),
        ("roll", None, 4),
        ("roll", None, 6.3),
        ("holed", 12, None),
        ("wide", 12, None),
    ],
)
def test_the_landmark_map_looks_like_the_exact_one(surface, k, radius):
    bent = sheets.sheet(surface)
    shown = sheets.isomap_map(bent, k, radius)
    exact = align(Isomap(k, radius).fit_transform(bent.X), bent.flat)
    shift = np.linalg.norm(shown - exact, axis=1).mean() / np.ptp(bent.flat[:, 0])
    assert shift < 0.02
    errors = [distance_error(Z, bent.flat) for Z in (shown, exact)]
    assert errors[0] == pytest.approx(errors[1], abs=0.01)


def test_the_photographs_form_a_ring_and_show_their_dimension():
    explorer = isomap.Photographs()
    ring, half, slide = (explorer.result(motion=m) for m in ("circle", "half", "slide"))
    places = ring.Z @ [1, 1j]
    assert_allclose(np.abs(places), 1, atol=0.03)
    assert np.all(np.angle(np.roll(places, -1) / places) > 0)  # in order, all the way round
    assert half.isomap_residuals[0] < 0.01
    for album in ring, slide:
        one, two, *more = album.isomap_residuals
        assert one - two > 10 * (two - min(more))
    assert ring.mds_residuals[-1] > ring.isomap_residuals[1]
    assert explorer.mouse(Mouse("press", 1, *ring.Z[50], 0, 0, explorer.state())) == {"shown": 51}


def test_a_longer_window_swells_more():
    small, middle, long = (isomap.Window().result(length=n).opened for n in (10, 30, 50))
    assert 1 < small < middle < long


def by_scikit_learn(X, k, include_self=False, both_ways=True):
    G = kneighbors_graph(X, k, mode="distance", include_self=include_self).toarray()
    G = np.maximum(G, G.T) if both_ways else G
    return np.where((G > 0) | np.eye(len(X), dtype=bool), G, np.inf)


def test_right_answers_written_another_way():
    assert grade("isomap.detour", 10.0)
    assert grade("isomap.everyone", "Shadow")
    assert grade("isomap.graph", by_scikit_learn)
    assert grade("isomap.paths", floyd_warshall)
    assert grade("isomap.in_pieces", np.array([50, -3, 51.5, -1, 49, 0]))


def test_wrong_answers_written_another_way():
    one_way = diagnosis("isomap.graph", lambda X, k: by_scikit_learn(X, k, both_ways=False))
    assert one_way == exercises.NOT_SYMMETRIC.en
    with_self = diagnosis("isomap.graph", lambda X, k: by_scikit_learn(X, k, include_self=True))
    assert with_self == ONE_SHORT.en
    assert "no direct edge" in diagnosis("isomap.detour", float("inf"))
    assert "one piece" in diagnosis("isomap.in_pieces", [0, 1, 2, 3, 4, 1000])
    assert "six different" in diagnosis("isomap.in_pieces", [0, 0, 0, 9, 9, 9])


def test_shortest_path():
    G = neighbour_graph(np.c_[[3, 0, 1, 7, 50, 51]], 1)
    assert list(shortest_path(G, 1, 3)) == [1, 2, 0, 3]
    assert len(shortest_path(G, 0, 5)) == 0
