"""Each lesson runs, and what it stores, words and pictures, is what it gives today."""

import io
import sys
from base64 import b64decode

import nbformat
import numpy as np
import pytest
from PIL import Image, ImageChops

from tools.build import built_path, run, shrink
from tools.editions import lessons
from zhou_ch10.explorers.frame.style import chinese_font
from zhou_ch10.explorers.mds import CityMap
from zhou_ch10.language import LANGUAGES

# Pictures are drawn on Linux, with this font. Another system's differ in every letter.
SAME_LETTERS = sys.platform == "linux" and chinese_font() == "Noto Sans CJK SC"


def look_alike(stored, fresh):
    """Rounding may shift a palette or an edge; one changed digit moves dozens of pixels a lot."""
    pictures = [Image.open(io.BytesIO(png)).convert("RGB") for png in (stored, fresh)]
    if pictures[0].size != pictures[1].size:
        return False
    difference = np.asarray(ImageChops.difference(*pictures)).max(axis=2)
    return np.count_nonzero(difference > 64) < 12


def words(output):
    data = output.get("data", {})
    return output.get("text"), data.get("text/plain"), data.get("text/markdown")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", lessons())
def test_stored_outputs_are_up_to_date(lesson, language):
    stored = nbformat.read(built_path(lesson, language), 4)
    fresh = run(nbformat.read(built_path(lesson, language), 4))
    for old, new in zip(stored.cells, fresh.cells, strict=True):
        advice = f"run: python -m tools.build {lesson}\n\n{old.source}"
        old_outputs, new_outputs = old.get("outputs", []), new.get("outputs", [])
        assert list(map(words, old_outputs)) == list(map(words, new_outputs)), advice
        for pair in zip(old_outputs, new_outputs, strict=True):
            if SAME_LETTERS and "image/png" in pair[0].get("data", {}):
                assert look_alike(*(b64decode(out.data["image/png"]) for out in pair)), advice


def test_one_changed_digit_makes_a_picture_out_of_date():
    def titled(title):
        class Titled(CityMap):
            def layout(self, figure):
                super().layout(figure)
                self.map.set_title(title)

        return shrink(Titled().picture())

    assert look_alike(titled("error 0.46"), titled("error 0.46"))
    assert not look_alike(titled("error 0.46"), titled("error 0.47"))
