"""What lesson 06 says of its random data holds on ten other seeds."""

from bisect import bisect
from functools import partial

import numpy as np
import pytest
from scipy.sparse.csgraph import dijkstra

from zhou_ch10 import Isomap
from zhou_ch10.data.shapes import Sheet, s_curve, swiss_roll
from zhou_ch10.explorers.isomap.houses import HOUSES
from zhou_ch10.explorers.isomap.unrolling import edge_ends
from zhou_ch10.explorers.shared import sheets
from zhou_ch10.methods.graph import neighbour_graph, pieces
from zhou_ch10.methods.quality import distance_error, residual_variance

SEEDS = range(1, 11)
other_seeds = pytest.mark.parametrize("seed", SEEDS)


def error(bent, k):
    return distance_error(sheets.isomap_map(bent, k), bent.flat)


def has_short_circuit(bent, k, radius=None):
    ends = edge_ends(neighbour_graph(bent.X, k, radius))
    return sheets.is_short_circuit(bent, ends).any()


def nearest_to(flat, places):
    return [np.linalg.norm(flat - place, axis=1).argmin() for place in places]


def test_the_path_is_a_few_per_cent_too_long_and_zigzags_with_fewer_neighbours():
    shown, held = sheets.sheet("roll").flat[[150, 725]], []
    for seed in SEEDS:
        X, flat = swiss_roll(seed=seed)
        start, end = nearest_to(flat - flat.max(axis=0) / 2, shown)
        few, good, many = (
            dijkstra(neighbour_graph(X, k), indices=start)[end]
            / np.linalg.norm(flat[start] - flat[end])
            for k in (4, 10, 25)
        )
        held.append(many < 0.8 and 1 < good < 1.07 and few > 1.1)
    assert sum(held) >= 9


@other_seeds
def test_the_first_short_circuit_spoils_the_map_wherever_it_comes(seed):
    roll = swiss_roll(seed=seed)
    first = bisect(range(31), False, lo=10, key=partial(has_short_circuit, roll))
    assert 14 <= first <= 24
    assert error(roll, first - 1) < 0.03
    assert error(roll, first) > 0.2


@other_seeds
def test_small_neighbourhoods_break_the_graph_and_a_wide_radius_short_circuits(seed):
    roll = swiss_roll(seed=seed)
    assert pieces(neighbour_graph(roll.X, 3))[0] > 1
    assert pieces(neighbour_graph(roll.X, None, 1.5))[0] > 1
    assert has_short_circuit(roll, None, 6.3)


@other_seeds
def test_the_s_forgives_thirty_neighbours_and_has_its_elbow_at_two(seed):
    assert error(s_curve(seed=seed), 30) < 0.01
    model = Isomap(10, n_components=4).fit(s_curve(200, seed=seed).X)
    one, two, four = (
        residual_variance(model.dist_matrix_, model.embedding_[:, :n]) for n in (1, 2, 4)
    )
    assert one - two > 5 * (two - four)


@other_seeds
def test_a_longer_window_swells_more(seed):
    X, flat = swiss_roll(1200, seed=seed)
    flat, swollen = flat - flat.max(axis=0) / 2, []
    for length in (10, 30, 50):
        kept = (np.abs(flat) > [length / 2, 5]).any(axis=1)
        Z = sheets.isomap_map(Sheet(X[kept], flat[kept]), 10)
        a, b = nearest_to(flat[kept], [[0, -5], [0, 5]])
        swollen.append(np.linalg.norm(Z[a] - Z[b]) / np.linalg.norm(flat[kept][a] - flat[kept][b]))
    assert 1 < swollen[0] < swollen[1] < swollen[2]


@other_seeds
def test_thirty_landmarks_unroll_a_large_roll(seed):
    X, flat = swiss_roll(5000, seed=seed)
    Z = Isomap(10, n_landmarks=30).fit_transform(X)
    assert distance_error(Z[:500], flat[:500]) < 0.06


def test_the_new_houses_land_where_the_pencil_puts_them():
    model = Isomap(1, n_components=1).fit(HOUSES)
    placed = model.transform([[4, -2], [0, 7]]) * np.sign(model.embedding_[-1])
    assert placed.ravel() == pytest.approx([170.24 / 146.8, -10.2])
