"""Doing to the workbench what a reader does, in the current folder."""

from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from zhou_ch10.explorers.your_data import Workbench


def opened(text):
    Path("mine.csv").write_text(text, encoding="gbk")
    return Workbench("mine.csv")


def random_table(m, d, labels=None):
    table = pd.DataFrame(np.random.default_rng(0).normal(5, range(1, d + 1), (m, d)))
    table = table.add_prefix("x")
    return (table if labels is None else table.assign(label=labels)).to_csv(index=False)


def answer(bench, words):
    (button,) = [b for b in bench.chooser.question.buttons.children if words in b.description]
    button.click()


def set_role(bench, column, role):
    bench.chooser.sheet.columns[column].role.value = role


def roles(bench):
    return {name: column.role.value for name, column in bench.chooser.sheet.columns.items()}


def saved(bench):
    bench.saver.csv.click()
    path = Path(f"{bench.saver.name.value}.csv")
    table = pd.read_csv(path)
    path.unlink()
    return table


def assert_draws(bench):
    panel = bench.picture.panel
    assert "⚠" not in panel.plain.reading.value
    assert bench.picture.picture(**panel.state).width == 1800


def assert_code_reproduces(bench, **settings):
    """Against the picture, the saved coordinates and the bars. Gives the code's variables."""
    panel, scope = bench.picture.panel, {}
    panel.set(**settings)
    assert_draws(bench)
    with patch("matplotlib.pyplot.scatter") as scatter, patch("matplotlib.pyplot.axis"):
        exec(bench.code, scope)
    view, drawn = bench.picture.view(**panel.state), np.transpose(scatter.call_args.args)
    assert_allclose(drawn[view.found.shown], view.Z, atol=1e-6)
    assert_allclose(saved(bench)[["z1", "z2"]].dropna(), drawn, atol=1e-6)
    scores = view.found.before, view.found.after
    assert (scope.get("before"), scope.get("after")) == pytest.approx(scores)
    return scope
