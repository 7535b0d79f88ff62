"""What the checkers say to answers that were written apart from them."""

import re
from itertools import permutations

import numpy as np
import pytest
from sklearn.decomposition import PCA, KernelPCA
from sklearn.metrics import pairwise_distances
from sklearn.neighbors import NearestNeighbors

import zhou_ch10
from tests.study import answers
from tests.study.answers import code, second, third, values
from zhou_ch10.data import examples
from zhou_ch10.explorers.mds import exercises as mds
from zhou_ch10.explorers.pca import exercises as pca
from zhou_ch10.study import grade, slips
from zhou_ch10.study.compare import agree
from zhou_ch10.study.exercises import common
from zhou_ch10.study.exercises.kinds import SPARE_SEEDS, Value
from zhou_ch10.study.grading import find_exercise, judge
from zhou_ch10.study.running import call

FIRST = answers.listed(values.WRONG, code.WRONG)
SECOND = answers.listed(second.VALUES, second.CODE)
THIRD = answers.listed(third.VALUES, third.CODE)
NO_SLIP_NAMED = ("Not right yet", "The shape is", "Your code stopped", "The bug is still there")


def test_right_answers_pass_in_any_form():
    assert [(name, it) for name, it in answers.right(values.RIGHT) if not grade(name, it)] == []


@pytest.mark.parametrize(
    ("wrong", "share"), [(FIRST, 0.98), (SECOND, 0.8), (THIRD, 0.97)], ids=["1st", "2nd", "3rd"]
)
def test_no_wrong_answer_passes_and_most_have_their_slip_named(wrong, share):
    verdicts = {(name, slip): grade(name, answer) for name, slip, answer in wrong}
    assert [key for key, verdict in verdicts.items() if verdict.outcome != "wrong"] == []
    unnamed = [key for key, it in verdicts.items() if it.message.startswith(NO_SLIP_NAMED)]
    assert len(unnamed) <= (1 - share) * len(wrong), unnamed


@pytest.mark.parametrize(
    ("name", "slip", "diagnoses"),
    [
        ("mds.stations", "no -1/2", [mds.NO_FACTOR]),
        ("mds.stations", "grand mean subtracted", [common.GRAND_MEAN_OFF]),
        ("mds.stations", "zeros left out", [common.ZEROS_LEFT_OUT]),
        ("mds.stations", "not squared, no -1/2", [common.NOT_SQUARED, mds.NO_FACTOR]),
        ("mds.whole_method", "minus lost", [mds.NO_MINUS]),
        ("mds.whole_method", "D @ D", [mds.MATRIX_SQUARE]),
        ("mds.whole_method", "no None", [common.MEANS_LIE_FLAT]),
        ("mds.whole_method", "no grand mean", [common.NO_GRAND_MEAN]),
        ("mds.whole_method", "SVD", [common.BY_SIZE]),
        ("pca.whole_method", "standardised", [pca.STANDARDISED]),
        ("pca.whole_method", "not centred, smallest", [common.NOT_CENTRED, common.ASCENDING]),
        ("pca.scores", "not turned", [slips.TRANSPOSED]),
        ("maths.gradient", "minus", [slips.NEGATED]),
        ("knn.pixels", "no root", [slips.SQUARED]),
    ],
)
def test_the_slip_named_is_the_one_made(name, slip, diagnoses):
    (answer,) = (it for *key, it in FIRST if key == [name, slip])
    assert grade(name, answer).message == slips.told(diagnoses)


@pytest.mark.parametrize(
    ("name", "slip", "words"),
    [
        ("kpca.whole_method", "K@V", "multiplied the matrix by v"),
        ("pca.whole_method", "flips rows", "reverses the rows"),
        ("isomap.graph", "self", "took one of the k places itself"),
        ("curse.ratio", "skips nearest", "skipped the nearest"),
        ("curse.blind", "one gap only", "samples 1 and 3"),
        ("curse.blind", "along a gap", "samples 1 and 2"),
        ("pca.outlier", "along axis", "within 60°"),
        ("pca.outlier", "too near", "too near"),
        ("mds.no_map", "flat", "on a line"),
        ("kpca.no_kernel", "negative only before centring", "centring removes it"),
        ("isomap.in_pieces", "three pairs", "only one or two samples"),
    ],
)
def test_slips_that_look_alike_are_told_apart(name, slip, words):
    (answer,) = (it for *key, it in THIRD if key == [name, slip])
    assert words in grade(name, answer).message


def test_a_guess_is_seldom_given_a_slip():
    guesses = np.random.default_rng(0).uniform(-100, 100, 60).round(1)
    messages = [grade("mds.stations", guess).message for guess in guesses]
    assert messages.count("Not right yet.") >= 0.8 * len(guesses)


@pytest.mark.parametrize("name", code.SOURCE)
def test_every_input_that_may_be_shown_has_one_right_answer(name):
    exercise, right = find_exercise(name), answers.edited(name, "def → def")
    for given in exercise.trials(SPARE_SEEDS):
        assert agree(exercise.same, call(right, given), call(exercise.reference, given))


def test_mds_that_passes_draws_the_real_table_and_an_svd_does_not():
    D = zhou_ch10.read_distances(examples.us_cities()).D
    by_eigh, by_svd = (answers.edited("mds.whole_method", it) for it in ("def → def", code.SVD))
    expected = mds.whole_method.reference(D, 3)
    for function, right in (by_eigh, True), (by_svd, False):
        assert agree(mds.whole_method.same, function(D, 3), expected) == right
        assert bool(grade("mds.whole_method", function)) == right


@pytest.mark.parametrize(("last", "right"), [((4, 5, 6), False), ((4.5, 5, 6), True)])
def test_a_graph_is_in_pieces_whatever_the_order_of_its_samples(last, right):
    orders = list(permutations([0, 1, 2, *last]))[::17]
    assert {bool(grade("isomap.in_pieces", order)) for order in orders} == {right}


@pytest.mark.parametrize(
    ("name", "function", "used"),
    [
        ("pca.whole_method", lambda X, n: PCA().fit_transform(X)[:, :n], "PCA"),
        ("pca.whole_method", lambda X, n: zhou_ch10.PCA(n).fit(X).transform(X), "PCA"),
        (
            "kpca.whole_method",
            lambda K, n: KernelPCA(n, kernel="precomputed").fit_transform(K),
            "KernelPCA",
        ),
        (
            "mds.whole_method",
            lambda D, n: zhou_ch10.MDS(n, metric="precomputed").fit_transform(D),
            "MDS",
        ),
        (
            "knn.neighbours",
            lambda X, k: NearestNeighbors().fit(X).kneighbors(None, k)[1],
            "NearestNeighbors",
        ),
    ],
)
def test_a_library_that_does_the_whole_job_gets_a_nudge(name, function, used):
    verdict = grade(name, function)
    assert verdict.outcome == "blank"
    assert f"but {used} did the work" in verdict.message


def test_a_library_may_do_one_step():
    assert grade("knn.neighbours", lambda X, k: pairwise_distances(X).argsort()[:, 1 : k + 1])


def test_an_unknown_slip_is_shown_on_a_smaller_input_than_the_trial_that_caught_it():
    exercise = find_exercise("curse.ratio")
    small = exercise.trials(SPARE_SEEDS)[0]["X"]

    def sometimes(X, query):
        return exercise.reference(X, query) + (len(X) > 20 or np.array_equal(X, small)) / 7

    assert grade("curse.ratio", sometimes).detail.split("\n\n")[0].count("\n") == len(small)


def test_homework_does_not_say_how_a_number_stands_to_the_answer():
    for name, answer in ("isomap.detour", 20), ("maths.layers", (36, 1)), ("maths.foot", (8, 6)):
        assert judge(name, answer).message == "Not right yet." != grade(name, answer).message


def test_no_diagnosis_in_homework_states_the_answer():
    for name, slip, answer in FIRST + SECOND + THIRD:
        exercise = find_exercise(name)
        if isinstance(exercise, Value) and not isinstance(exercise.expected(), str):
            message = re.sub(r"\(10\.\d+\)", "", judge(name, answer).message)
            said = {float(number) for number in re.findall(r"\d+(?:\.\d+)?", message)}
            expected = set(np.abs(np.ravel(exercise.expected())).round(6)) - {1, 2}
            assert not expected or not expected <= said, (name, slip)


@pytest.mark.parametrize(
    "odd",
    ["ten", [], {}, {1: 2}, [[1], [2, 3]], 1j, np.nan, np.inf, 10**400, len, np.array(["a"])],
    ids=lambda odd: type(odd).__name__,
)
def test_an_odd_answer_is_wrong_and_raises_nothing(odd):
    for name in "knn.price", "maths.layers", "mds.no_map", "compare.choose":
        assert grade(name, odd).outcome == "wrong"
    for name in "curse.ratio", "mds.coordinates", "metric.votes":
        assert grade(name, lambda *_: odd).outcome == "wrong"
