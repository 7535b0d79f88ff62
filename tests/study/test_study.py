"""Derivation checks, and what the grader says when no known mistake fits."""

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from tools.editions import edition
from zhou_ch10 import MDS
from zhou_ch10.study import FalseStep, check, check_at_most, check_up_to_sign, grade

A = np.array([[1.0, -2], [3, 4], [5, 6]])


@pytest.mark.parametrize(
    ("kind", "left", "right"),
    [
        (check, A, A + 1e-5),
        (check, 1e-9 * A, 2e-9 * A),
        (check, A, A.T),
        (check, np.ones((3, 1)), np.ones(3)),
        (check, np.nan, np.nan),
        (check, [], []),
        (check, 1e-5, 0),
        (check_up_to_sign, A, np.abs(A)),
        (check_at_most, A, 5.99),
        (check_at_most, np.nan, 1),
    ],
)
def test_a_false_step_raises(kind, left, right):
    with pytest.raises(FalseStep, match="the claim"):
        kind("the claim", left, right)


def test_a_true_step_shows_both_sides(capsys):
    check("sum", 0.1 + 0.2, 0.3)
    check_up_to_sign("flipped", A * [1, -1], A)
    check_at_most("bounded", A, 6)
    assert capsys.readouterr().out.startswith("✓ sum\nleft  0.3\nright 0.3\n✓ flipped")


def test_a_true_step_is_one_line_that_opens_on_its_matrices(monkeypatch):
    shown = []
    monkeypatch.setattr("zhou_ch10.study.steps.display", shown.append)
    check_at_most("a <b>", A, 6)
    check("large", np.ones((40, 30)), 1)
    small, large = (step._repr_html_() for step in shown)
    assert "a &lt;b&gt;</summary>" in small and "−2<br>4<br>6" in small and " ≤ " in small
    assert "⋮" in large and "⋯" in large and len(large) < 2000


def test_a_false_step_stops_the_lesson():
    notebook = edition("03_mds", "en")
    setup, *code = (cell for cell in notebook.cells if cell.cell_type == "code")
    (at,) = (at for at, cell in enumerate(code) if 'check("(10.6)"' in cell.source)
    code[at].source = code[at].source.replace("2 * m", "m")
    notebook.cells = [setup, *code[at - 1 :]]  # the cell before it has the numbers
    notebook = nbformat.from_dict(notebook)
    with pytest.raises(CellExecutionError, match=r"This step is false: \(10\.6\)"):
        NotebookClient(notebook).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert outputs[-1].traceback == ["This step is false: (10.6)", "left  760", "right 380"]


def test_an_unknown_mistake_gets_the_smallest_failing_input():
    def fails_from_six_samples(D, n):
        return MDS(n, metric="precomputed").fit_transform(D) * (1.7 if len(D) >= 6 else 1)

    verdict = grade("mds.whole_method", fails_from_six_samples)
    table, _, expected, yours = verdict.detail.split("\n\n")
    assert (table.count("\n"), expected[:8], yours[:5]) == (6, "expected", "yours")


def test_an_exception_is_shown_at_the_learners_line():
    def broken(D, n):
        return np.linalg.eigh(D[0])

    verdict = grade("mds.whole_method", broken)
    assert f"line {broken.__code__.co_firstlineno + 1}, in broken. LinAlgError" in verdict.message
    assert verdict.detail.startswith("→ return np.linalg.eigh(D[0])")


def test_an_answer_stays_text():
    assert "<script>" not in grade("mds.stations", "<script>")._repr_html_()
