"""What students answer, right and wrong."""

import linecache
from itertools import product

import numpy as np

from tests.study.answers import code


def edited(name, edits):
    source = code.SOURCE[name]
    for edit in edits.split("; "):
        old, new = edit.split(" → ")
        assert old in source, (name, old)
        source = source.replace(old, new)
    return from_cell(source)


def from_cell(source):
    """The function `f`, with its source on record as Jupyter keeps it."""
    cell = f"<cell {hash(source)}>"
    linecache.cache[cell] = len(source), None, source.splitlines(keepends=True), cell
    names = {"np": np, "product": product}
    exec(compile(source, cell, "exec"), names)
    return names["f"]


def listed(values, edits):
    """(exercise, slip, answer) for each wrong value and each wrongly edited function."""
    by_hand = [(name, slip, it) for name in values for slip, it in values[name].items()]
    coded = [(name, slip, edited(name, it)) for name in edits for slip, it in edits[name].items()]
    return by_hand + coded


def right(values):
    by_hand = [(name, answer) for name in values for answer in values[name]]
    unedited = {name: ["def → def", *edits] for name, edits in code.RIGHT.items()}
    return by_hand + [(name, edited(name, it)) for name in unedited for it in unedited[name]]
