"""What must hold for every exercise. Answers written independently are in tests/study."""

import re
from functools import partial

import numpy as np
import pytest

from tests.support import tasks_of
from tools.editions import lessons
from zhou_ch10.language import set_language
from zhou_ch10.study import grade
from zhou_ch10.study.exercises.kinds import Function
from zhou_ch10.study.grading import find_exercise
from zhou_ch10.study.slips import Step, wrong_ways

every_task = pytest.mark.parametrize(
    "task", [task for lesson in lessons() for task in tasks_of(lesson)], ids=lambda task: task.name
)


@every_task
def test_the_worked_solution_passes(task):
    assert task.verdict(task.solution).outcome == "right"


@every_task
def test_the_cell_as_given_does_not(task):
    verdict = task.verdict(task.starter)
    if planted := getattr(find_exercise(task.name), "planted", None):
        assert verdict.outcome == "wrong"
        assert verdict.folded[1] == str(planted[1])
    else:
        assert verdict.outcome == "blank"


@every_task
def test_each_known_mistake_gets_its_own_diagnosis(task):
    set_language("zh")
    mistakes = getattr(find_exercise(task.name), "mistakes", [])
    for answer, diagnosis in mistakes:
        verdict = grade(task.name, answer)
        assert (verdict.outcome, verdict.message) == ("wrong", diagnosis.zh)
        assert re.search("[\u4e00-\u9fff]", verdict.message)
    assert grade(task.name, "nonsense").outcome == "wrong"


def test_a_function_with_no_return_is_told_so():
    def mds(D, n_components):
        D**2

    verdict = grade("mds.whole_method", mds)
    assert verdict.outcome == "wrong"
    assert "return" in verdict.message


def test_each_core_lesson_has_enough_exercises():
    counts = [len(tasks_of(lesson)) for lesson in lessons() if "01" < lesson < "09"]
    assert (len(counts), min(counts) >= 4, sum(counts) >= 36) == (8, True, True)


@every_task
def test_a_working_with_no_slip_is_right_and_with_any_is_diagnosed(task):
    exercise = find_exercise(task.name)
    if not getattr(exercise, "working", None):
        return
    given = exercise.trials()[0].values() if isinstance(exercise, Function) else None
    as_answer = (lambda way: way) if given else (lambda way: way())
    assert grade(task.name, as_answer(partial(exercise.working, Step())))
    for way, (diagnosis,) in wrong_ways(exercise.working, 1, *given or ()):
        # Some slips of a shared step change nothing here, and some end as another slip does.
        verdict = grade(task.name, as_answer(way))
        assert not verdict.message.startswith(("Not right yet", "Two slips")), diagnosis.en


@every_task
def test_a_slip_that_nobody_makes_is_shown_on_an_input(task):
    exercise = find_exercise(task.name)
    if isinstance(exercise, Function):
        verdict = grade(task.name, lambda *given: np.cos(exercise.reference(*given)) + 7)
        assert verdict.message.startswith("Not right yet.")
        assert "expected" in verdict.detail
