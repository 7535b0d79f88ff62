"""Slips that no checker lists, found by editing the learner's own code."""

import sys

import pytest

from tests.study.answers import edited, from_cell
from zhou_ch10.language import set_language
from zhou_ch10.study import edits, grade
from zhou_ch10.study.grading import judge

FOUND = "One small change"
STAR = "np.sqrt(L) → np.diag(np.sqrt(L))"


@pytest.mark.parametrize(
    ("name", "edit", "place", "slip"),
    [
        ("metric.factor", STAR, "V * np.diag(np.sqrt(L))", edits.PRODUCT),
        ("maths.rebuild", "W @ W.T → W.T @ W", "W.T @ W", edits.ORDER),
        ("mds.whole_method", "L, V → V, L", "V, L", edits.ORDER),
        ("mds.coordinates", "V[:, top] → V[top]", "V[top]", edits.PICKING),
        ("curse.photograph", "axis=0 → axis=1", "np.linalg.norm(A, axis=1)", edits.AXIS),
        ("curse.ratio", "** 2 → ^ 2", "(X - query) ^ 2", "not ^"),
        ("lle.all_weights", "1:k + 1 → 1:k; len(C) → k", "1:k", edits.OFF_BY_ONE),
        ("isomap.graph", "len(X) → X.shape[1]", "X.shape[1]", edits.SHAPE),
        ("metric.votes", "* (1 - np.eye(len(Z))) → + np.eye(len(Z))", "np.exp(-S) +", edits.SIGN),
        ("kpca.new_samples", "L[top] → L", "L", edits.NOT_CUT),
        (
            "curse.photograph",
            "W = A / → W = A.copy()\n    W[:] = A /",
            "A.copy()",
            edits.WHOLE_NUMBERS,
        ),
        ("lle.all_weights", "    return →         return", "for i", edits.INSIDE_LOOP),
        ("isomap.graph", "np.fill → G = np.fill", "G = np.fill", edits.IN_PLACE),
        (
            "knn.neighbours",
            "    return →     np.fill_diagonal(D, np.inf)\n    return",
            "1:k + 1",
            edits.OFF_BY_ONE,
        ),
    ],
)
def test_the_place_and_the_kind_of_slip_are_named(name, edit, place, slip):
    verdict = grade(name, edited(name, edit))
    assert verdict.outcome == "wrong"
    assert f"Look at “{place}" in verdict.message
    assert str(slip) in verdict.message


def test_the_change_stays_folded_and_homework_gets_none():
    answer = edited("metric.factor", STAR)
    verdict = grade("metric.factor", answer)
    assert verdict.folded[1] == "return V @ np.diag(np.sqrt(L))"
    assert "V @" not in repr(verdict)
    assert FOUND not in judge("metric.factor", answer).message


def test_chinese_names_do_not_move_the_place():
    set_language("zh")
    verdict = grade(
        "maths.rebuild", from_cell("def f(基, X):\n    点 = 基.T @ 基 @ X\n    return 点")
    )
    assert "“基.T @ 基”" in verdict.message
    assert verdict.folded[1] == "点 = 基 @ 基.T @ X"


def test_edits_that_never_end_are_stopped_and_print_nothing(capsys):
    source = """def f(W, X):
    i = 0
    while i < 1:
        i = i + 1
    print("here")
    return np.cos(X)"""
    tracer = sys.gettrace()
    judge("maths.rebuild", from_cell(source))
    unedited = capsys.readouterr().out
    assert grade("maths.rebuild", from_cell(source)).message.startswith("Not right yet")
    assert (capsys.readouterr().out, sys.gettrace()) == (unedited, tracer)


@pytest.mark.parametrize("line", ["log.append(1)", "big = 10**9", "import os", "np.save"])
def test_code_that_could_do_harm_once_edited_is_left_alone(line):
    answer = from_cell(f"log = []\ndef f(W, X):\n    {line}\n    return W.T @ W @ X")
    verdict = grade("maths.rebuild", answer)
    assert verdict.message.startswith("In a matrix product")
    assert "W.shape = (3, 2)" in verdict.detail
