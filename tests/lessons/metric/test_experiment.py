"""Each change that lesson 08's experiment invites shows what the lesson says."""

import re

import numpy as np
import pytest

from tests.support import drawn_by

some_seeds = pytest.mark.parametrize("seed", range(5))


def learned(seed, typed="field, variety", steps=30):
    """The score in per cent, and how much more the map stretches across the cloud than along."""
    edits = ("rng(0)", f"rng({seed})"), ("= field, variety", f"= {typed}")
    axes, sentence = drawn_by("08_metric_learning", *edits, steps=steps)
    P = np.linalg.lstsq(*(np.vstack([c.get_xydata() for c in ax.lines]) for ax in axes))[0]
    across, along = np.linalg.norm([[1, -1], [1, 1]] @ P, axis=1)
    return int(re.findall(r"\d+", sentence)[0]), across / along


@some_seeds
def test_the_labels_decide_which_diagonal_is_stretched(seed):
    score, stretch = learned(seed)
    assert learned(seed, steps=0)[0] < 60 and score > 85 and stretch > 2.5
    assert learned(seed, "field, size > 0")[1] < 0.6


@some_seeds
def test_shuffled_labels_stay_near_chance(seed):
    assert 40 < learned(seed, "field, rng.permutation(variety)")[0] < 62


@some_seeds
def test_small_units_stall_the_learning(seed):
    score, stretch = learned(seed, "field / 100, variety")
    assert score < 52 and stretch == pytest.approx(1, abs=0.01)


def test_every_melon_is_drawn_whatever_its_label():
    axes, _ = drawn_by("08_metric_learning", ("= field, variety", "= field, np.arange(80) % 4 + 1"))
    assert [[len(line.get_xdata()) for line in ax.lines] for ax in axes] == [[20] * 4] * 2
