"""Problems, and working for them as a learner would type it."""

from copy import copy
from functools import cache

import numpy as np
import pytest

from zhou_ch10.study.practice.kinds import KINDS
from zhou_ch10.study.practice.problem import Problem

every_kind = pytest.mark.parametrize("kind", KINDS)
variant = cache(Problem)


def problems(kind, n=12):
    return [variant(kind, seed) for seed in range(1, n + 1)]


def exactly(x):
    return f"{x:#.12g}"


def typed(problem, line, value, style=exactly):
    grid = np.reshape(value, problem.answer(line).shape)
    return [style(float(grid[box])) for box in problem.boxes(line)]


@cache
def model_answers(problem, style=exactly):
    return {line.name: typed(problem, line, problem.answer(line), style) for line in problem.lines}


@np.errstate(all="ignore")
def worked_on(problem, slipped, value):
    """The answers of one who gets `value` for that line, and makes no other slip."""
    sheet, answers = copy(problem.sheet), dict(model_answers(problem))
    for line in problem.lines[problem.lines.index(slipped) :]:
        found = value if line is slipped else line.rule(sheet)
        found = np.asarray(found, dtype=float).reshape(np.shape(getattr(sheet, line.name)))
        setattr(sheet, line.name, found)
        answers[line.name] = typed(problem, line, found)
        if np.isnan(found).any():
            return dict(list(answers.items())[: problem.lines.index(line)])
    return answers
