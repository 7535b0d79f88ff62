"""What must hold for every exercise. Answers written independently are in tests/lessons."""

import re

import pytest

from tests.support import tasks_of
from tools.editions import lessons
from zhou_ch10.language import set_language
from zhou_ch10.study import grade
from zhou_ch10.study.grading import find_exercise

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
        assert verdict.folded[1] == str(planted.diagnosis)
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
