"""What the opening lesson says holds on other rolls, and its example runs."""

import re
from functools import partial

import pytest

from tests.support import drawn_by
from tools.editions import edition
from zhou_ch10.data.shapes import swiss_roll
from zhou_ch10.explorers.start import flatten
from zhou_ch10.language import LANGUAGES


def test_squashing_brings_in_strangers_and_unrolling_does_not(monkeypatch):
    new_film, shares = flatten.film.__wrapped__, []
    for seed in range(1, 11):
        monkeypatch.setattr(flatten, "swiss_roll", partial(swiss_roll, seed=seed))
        film = new_film()
        monkeypatch.setattr(flatten, "film", lambda film=film: film)
        shares.append(flatten.Flatten().compute(100).strangers)
    assert all(0.4 < squashed < 0.5 for squashed, _ in shares)
    assert sum(unrolled == 0 for _, unrolled in shares) >= 9


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_call_of_worked_runs(language):
    text = "\n".join(cell.source for cell in edition("00_start", language).cells)
    *imports, call = re.search(r"```python\n(.*?)\n```", text, re.DOTALL)[1].splitlines()
    exec("\n".join(imports), scope := {})
    assert eval(call, scope).result.shape == (3, 2)


def test_the_experiment_shows_what_the_lesson_says():
    def heights(*edits, weight):
        bars = drawn_by("00_start", *edits, weight=weight).axes[0].patches
        return [bar.get_height() for bar in bars]

    assert heights(weight=2) == [15, 10, 8]
    assert heights(weight=-0.5) == [5, 5, 0.5]
    assert heights(("[1, weight]", "[0, weight]"), weight=1) == [4, 2, 3]
