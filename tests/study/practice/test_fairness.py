"""Credit for what follows, measured on every kind: slips cost one line, and cribs earn little."""

from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import numpy as np

from tests.study.practice.working import every_kind, model_answers, problems, typed, worked_on
from zhou_ch10.study.practice.kinds import KINDS
from zhou_ch10.study.practice.marking import mark

VARIANTS = 60
MOST_FOR_A_CRIB = 0.2


@cache
@np.errstate(all="ignore")
def named_slips(kind):
    """For each slip, the marks on the first variants where it is neither right nor another slip."""
    made = {}
    for line in KINDS[kind].lines:
        for slip, rule in line.slips.items():
            all_marks = (
                mark(p, worked_on(p, line, rule(p.sheet))) for p in problems(kind, 2 * VARIANTS)
            )
            others = set(line.slips) - {slip}
            showing = (m for m in all_marks if not m.right and slip_in(m, line.name) not in others)
            made[line.name, slip] = list(islice(showing, 8))
    return made


def slip_in(marks, name):
    return next(marked.slip for marked in marks.lines if marked.line.name == name)


@every_kind
def test_each_slip_is_named_on_most_variants(kind):
    for (line, slip), made in named_slips(kind).items():
        assert sum(slip_in(marks, line) == slip for marks in made) > len(made) / 2, (line, slip)


def share_that_cost_one_line(all_marks):
    """A line with no value after the slip, such as the root of -1, is unfinished, not wrong."""
    return np.mean([[m.outcome for m in marks.lines].count("wrong") <= 1 for marks in all_marks])


@every_kind
def test_a_named_slip_costs_one_line(kind):
    made = [marks for each in named_slips(kind).values() for marks in each]
    assert share_that_cost_one_line(made) >= 0.95


def miscalculated(problem, line, random):
    """One entry with a wrong sign, halved or doubled, or a little out."""
    value = problem.answer(line).copy()
    box = random.choice([box for box in problem.boxes(line) if np.isfinite(value[box])])
    x = value[box]
    unit = 1 if abs(x) >= 1 or not x else abs(x) / 5
    value[box] = random.choice([-x, x / 2, 2 * x, x + unit, x - unit, x + 2 * unit, x - 2 * unit])
    if line.layout != "full":
        value[box[::-1]] = value[box]
    return value


@every_kind
def test_a_slip_of_arithmetic_costs_one_line(kind):
    random = Random(kind)
    made = [
        mark(problem, worked_on(problem, line, miscalculated(problem, line, random)))
        for problem in problems(kind, 20)
        for line in problem.lines
    ]
    assert share_that_cost_one_line([marks for marks in made if marks.first_wrong]) >= 0.95


def average(variants, answers_for):
    return np.mean([mark(p, answers_for(p)).earned / len(p.lines) for p in variants])


@every_kind
def test_the_answers_to_another_variant_earn_little(kind):
    variants, random = problems(kind, VARIANTS), Random(kind)

    def a_classmates(problem):
        return model_answers(random.choice([p for p in variants if p is not problem]))

    assert average(variants, a_classmates) <= MOST_FOR_A_CRIB


def made_up(problem, line):
    """Working that goes on rightly from a line of 1s, or of 0s with a 1 in front."""
    size = problem.answer(line).size
    starts = {(1,) * size, (1,) + (0,) * (size - 1)}
    return [worked_on(problem, line, start) for start in sorted(starts)]


@every_kind
def test_a_fixed_sheet_earns_little(kind):
    variants = problems(kind, VARIANTS)
    commonest = {
        line.name: Counter(tuple(typed(p, line, p.answer(line))) for p in variants).most_common(1)
        for line in variants[0].lines
    }
    guesses = {name: boxes for name, [(boxes, _)] in commonest.items()}
    for sheet in guesses, *made_up(variants[0], variants[0].lines[0]):
        others = problems(kind, 2 * VARIANTS)[VARIANTS:]
        assert average(others, lambda _, sheet=sheet: sheet) <= MOST_FOR_A_CRIB, sheet


@every_kind
def test_no_rule_raises_whatever_is_typed(kind):
    for problem, text in zip(
        problems(kind), ["0", "-7", "0.5", "inf", "1e14", "<b>"], strict=False
    ):
        nonsense = {line.name: [text] * len(problem.boxes(line)) for line in problem.lines}
        assert mark(problem, nonsense).earned <= 1
        above = {}
        for name, boxes in model_answers(problem).items():
            for below in nonsense, {}:
                mark(problem, below | above | {name: [text, *boxes[1:]]})
            above[name] = boxes
