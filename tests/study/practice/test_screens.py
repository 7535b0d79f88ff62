"""The session, the standing and the exam, through their widgets."""

import asyncio
from random import Random

import pytest

from zhou_ch10.explorers.practice.board import Board
from zhou_ch10.explorers.practice.exam import MARKS, Exam, draw_paper
from zhou_ch10.study import drafts, grade, places, practise, progress
from zhou_ch10.study.practice.card import ProblemCard
from zhou_ch10.study.practice.problem import Problem
from zhou_ch10.study.practice.session import Session
from zhou_ch10.study.practice.standing import items_of
from zhou_ch10.study.questions.source import question, questions

pytestmark = pytest.mark.usefixtures("learner")


def fill(card, lines=None):
    """Answer rightly: all of a card, or its first few lines."""
    if not isinstance(card, ProblemCard):
        card.answer.value = card.question.key
        return
    for line in card.problem.lines[:lines]:
        for box in card.problem.boxes(line):
            card.lines[line.name].boxes[box].value = f"{card.problem.answer(line)[box]:.10f}"


def session():
    return Session([item for item in items_of("03_mds") if item.sort != "exercise"])


def results():
    return [attempt.right for attempt in progress.attempts()]


def test_checking_early_lines_is_free_and_only_the_first_go_counts():
    card = ProblemCard(Problem("mahalanobis", 1))
    card.mark_button.click()
    fill(card, 2)
    card.mark_button.click()
    assert ("Right so far" in card.verdict.markdown, results()) == (True, [])
    card.lines["square"].boxes[0, 0].value = "-1"
    card.mark_button.click()
    assert "first slip is in line 3" in card.verdict.markdown
    fill(card)
    card.mark_button.click()
    assert ("Every line is right" in card.verdict.markdown, results()) == (True, [False])


def test_a_solution_seen_first_counts_as_missed():
    card = ProblemCard(Problem("lle_weights", 1))
    card.solution_button.click()
    fill(card)
    card.mark_button.click()
    assert ("determinant" in card.solution.markdown, results()) == (True, [False])


def test_typed_text_is_shown_as_it_was_read_and_stays_text():
    line = ProblemCard(Problem("mahalanobis", 1)).lines["M"]
    line.boxes[0, 1].value = "√2/2"
    assert (line.reading.value, line.boxes[1, 0].value) == ("√2/2 is read as 0.707107", "√2/2")
    line.boxes[0, 1].value = "<img src=x>"
    assert "<" not in line.reading.value


def test_a_miss_comes_first_next_time_with_new_numbers_and_then_leaves_the_list():
    today, board = session(), Board()
    assert session().card.problem.statement == today.card.problem.statement  # not yet marked
    today.choice.label = "MDS: from inner products to coordinates"
    today.card.solution_button.click()
    assert "03_mds.ipynb#Step-7" in board.prose.markdown
    tomorrow = session()
    assert (tomorrow.item, "To redo" in tomorrow.reason.markdown) == (today.item, True)
    assert tomorrow.card.problem.statement != today.card.problem.statement
    fill(tomorrow.card)
    tomorrow.card.mark_button.click()
    assert "**Mistakes to redo:** none" in board.prose.markdown
    assert "| 1 / 2 |" in board.prose.markdown
    assert session().item != today.item


def test_next_goes_through_everything_before_it_repeats():
    now, shown = session(), []
    for _ in now.choice.value:
        shown.append(now.item)
        now.next_button.click()
    assert sorted(shown) == sorted(now.choice.value)
    assert {item.sort for item in shown} == {"problem", "question"}
    assert not results()


def test_a_miss_returns_after_three_others():
    now, shown = session(), []
    missed = now.item
    now.card.solution_button.click()
    for _ in range(8):
        now.next_button.click()
        shown.append(now.item == missed)
    assert shown == [False] * 3 + [True] + [False] * 4


def test_half_done_working_is_still_there_after_a_look_at_something_else():
    now = session()
    fill(now.card, 1)
    answers, statement = now.card.answers, now.card.problem.statement
    now.next_button.click()
    now.choice.label = "MDS: from distances to inner products"
    assert now.card.answers == answers
    now.next_button.click()
    assert now.card.problem.statement != statement
    now.back_button.click()
    for card in now.card, session().card:  # the second is in another kernel
        assert (card.answers, card.problem.statement) == (answers, statement)
    fill(now.card)
    now.card.mark_button.click()
    assert not drafts.read_all()


def test_a_damaged_draft_is_passed_over_and_one_that_cannot_be_saved_still_comes_back(learner):
    (learner / drafts.FOLDER).mkdir()
    for name, content in {"exam": '{"paper": 1}', "problem-mds_coordinates-1": "[1"}.items():
        (learner / drafts.FOLDER / f"{name}.json").write_text(content)
    assert Exam().sitting is None
    now = session()
    (learner / drafts.FOLDER).rename(learner / "moved")
    (learner / drafts.FOLDER).touch()  # no folder can be made here
    fill(now.card, 1)
    answers = now.card.answers
    now.next_button.click()
    now.back_button.click()
    assert now.card.answers == answers


def test_missed_exercises_and_questions_are_listed_and_what_is_unknown_is_passed_over():
    board, asked = Board(), question(items_of("03_mds")[-1].name)
    progress.record("problem:of_a_later_release", False, "")
    progress.record("problem:pca_whole", False, "", line="renamed", slip="renamed")
    progress.record(f"question:{asked.id}", False, "")
    grade("mds.stations", 1)
    assert board.prose.markdown.count("\n1. ") == 3
    progress.record("question:mds.root", False, "1")
    card = ProblemCard(Problem("mahalanobis", 1))
    fill(card, 2)
    card.lines["square"].boxes[0, 0].value = "123456"
    card.mark_button.click()
    for missed in [
        "Three stations",
        question("mds.root").options[1].words[2:-2],
        "<code>123456</code>",
    ]:
        assert missed in board.prose.markdown
    assert asked.link in board.prose.markdown
    assert places.exercises("03_mds")["mds.stations"] in board.prose.markdown


def test_an_unknown_lesson_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="'03_mds'"):
        practise("mds")


def test_each_paper_is_worth_100_and_ranges_over_the_chapter():
    papers = [draw_paper(Random(seed)) for seed in range(5)]
    assert len(set(map(tuple, papers))) == 5
    for paper in papers:
        assert sum(MARKS[item.sort] for item in set(paper)) == 100
        assert {item.lesson for item in paper[:10]} == {
            each.lesson for each in questions() if "01" < each.lesson < "10"
        }
        assert len({item.lesson for item in paper[10:]}) == 3


@pytest.mark.parametrize("ending", ["by hand", "by the clock"])
def test_an_exam_is_marked_only_at_its_end(ending, monkeypatch):
    monkeypatch.setattr("zhou_ch10.explorers.practice.exam.Random", lambda: Random(0))

    async def sit():
        exam = Exam()
        exam.start_button.click()
        sitting = exam.sitting
        for card in sitting.cards[1:-1]:
            fill(card)
        fill(sitting.cards[-1], 3)
        sitting.finish_button.click()  # it asks again, as the first is unanswered
        assert (sitting.earned, results(), "30 min" in sitting.clock.value) == ([], [], True)
        assert "(4 marks)" in sitting.worth.markdown
        exam = Exam()  # in another kernel
        assert (exam.sitting.items, exam.sitting.deadline) == (sitting.items, sitting.deadline)
        sitting = exam.sitting
        if ending == "by hand":
            sitting.finish_button.click()
        else:
            sitting.deadline -= 30 * 60
        sitting.finish_button.click()
        sitting.finish()
        assert sitting.earned == [0, *[4] * 9, 20, 20, 8.6]
        assert (sitting.tabs[-1].description, drafts.read_all()) == ("13 ◐ 8.6/20", {})
        assert "84.6 out of 100" in sitting.result.markdown
        assert ("Time is up" in sitting.result.markdown) == (ending == "by the clock")
        assert results() == [True] * (len(sitting.cards) - 2) + [False]
        exam.start_button.click()
        assert not exam.sitting.earned

    asyncio.run(sit())
