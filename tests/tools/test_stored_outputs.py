"""A stored output that is out of date is noticed, by the tests and by the build."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from nbformat.v4 import new_output

from tools.stored_outputs import first_difference, look_alike, shrink
from zhou_ch10.explorers.frame.canvas import encode
from zhou_ch10.explorers.mds import CityMap

PROJECT = Path(__file__).parents[2]


def test_one_changed_digit_makes_a_picture_out_of_date():
    def titled(title):
        class Titled(CityMap):
            def layout(self, figure):
                super().layout(figure)
                self.map.set_title(title)

        return Titled().picture()

    stored = shrink(titled("error 0.46"))
    assert look_alike(stored, encode(titled("error 0.46"), "png"))
    assert not look_alike(stored, encode(titled("error 0.47"), "png"))


@pytest.mark.slow
def test_a_changed_word_of_the_revision_sheet_fails_nbval_and_is_rebuilt(tmp_path):
    for name in "notebooks", "tools", "zhou_ch10":
        shutil.copytree(PROJECT / name, tmp_path / name)
    shutil.copy(PROJECT / "pyproject.toml", tmp_path)

    def output_of(*arguments):
        command = [sys.executable, "-m", *arguments]
        settings = os.environ | {"PYTHONPATH": str(tmp_path)}  # so that kernels import the copy
        run = subprocess.run(command, cwd=tmp_path, env=settings, capture_output=True)
        return run.stdout.decode(errors="replace")

    build = "tools.build", "C_lookup", "--lang", "en"
    assert "C_lookup" in output_of(*build)
    assert not output_of(*build)
    sheet = tmp_path / "notebooks/src/lookup/revision_sheet.txt"
    sheet.write_bytes(sheet.read_bytes().replace(b"neighbours", b"bananas"))
    assert "text/markdown has changed" in output_of("pytest", "notebooks/en/C_lookup.ipynb")
    assert "C_lookup" in output_of(*build)
    assert b"bananas" in (tmp_path / "notebooks/en/C_lookup.ipynb").read_bytes()


def test_a_change_in_html_alone_is_noticed():
    def shown(html):
        return [new_output("display_data", {"text/html": html, "text/plain": "the same"})]

    assert first_difference(shown("<p>a</p>"), shown("<p>a</p>")) is None
    assert "text/html has changed" in first_difference(shown("<p>a</p>"), shown("<p>b</p>"))
