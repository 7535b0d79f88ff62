"""Each change that lesson 02's experiment invites shows what the lesson says."""

from functools import cache

import numpy as np
import pytest
from sklearn.datasets import load_digits

from tests.support import drawn_by

RANDOM = "np.random.default_rng(0).normal(size=(64, 64))"


@cache
def outcome(directions, n=10):
    """The share of each distance that is kept, the image that is left, and 1NN's per cent."""
    axes, reading = drawn_by("02_curse", (RANDOM, directions), n=n)
    true, kept = axes[0].lines[0].get_data()
    return kept / true, axes[2].images[0].get_array(), int(reading.split()[2][:-1])


def test_distances_climb_to_the_line_and_at_64_the_image_is_whole():
    few, many, (kept, image, _) = outcome(RANDOM)[0], outcome(RANDOM, 40)[0], outcome(RANDOM, 64)
    assert np.all(few < many) and many.max() < 1 and np.allclose(kept, 1)
    assert np.allclose(image, load_digits().images[399])


def test_the_image_is_not_one_of_the_digits_that_the_axes_point_at():
    whole, left = outcome(RANDOM, 64)[1], outcome("images[:64].T")[1]
    assert np.linalg.norm(whole - left) > 10


def test_ten_pixels_show_only_the_top():
    image = outcome("np.eye(64)")[1]
    assert image[:2].any() and not image[2:].any()


@pytest.mark.parametrize("seed", range(10))
def test_real_digits_beat_random_axes_which_beat_the_first_pixels(seed):
    kept, _, right = outcome(RANDOM.replace("(0)", f"({seed})"))
    better_kept, _, better = outcome("images[:64].T")
    assert outcome("np.eye(64)")[2] < right < better
    assert better_kept.mean() > 1.5 * kept.mean()
