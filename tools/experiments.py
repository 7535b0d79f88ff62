"""A lesson's experiments, run with no kernel: for the site's frames, and for the tests."""

from typing import Any

from zhou_ch10.explorers.frame.demo import Demo
from zhou_ch10.language import get_language
from zhou_ch10_app.cell_text import cells_in

NEEDED = {"setup", "textbook"}  # an experiment relies on the cells with these tags alone


def experiment_cells(lesson: str) -> list[str]:
    return [cell.text for cell in cells_in(lesson, get_language()) if "experiment" in cell.tags]


def run_experiment(lesson: str, code: str) -> Demo:
    """`code` is an experiment's cell, perhaps as a reader has edited it."""
    names: dict[str, Any] = {}
    for cell in cells_in(lesson, get_language()):
        if NEEDED & set(cell.tags):
            exec(cell.text, names)
    exec(code, names)
    (made,) = (value for value in names.values() if isinstance(value, Demo))
    return made
