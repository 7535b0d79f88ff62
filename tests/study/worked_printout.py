"""Reads a worked solution as a marker would: by evaluating the LaTeX that it prints."""

import re
from functools import cache
from itertools import pairwise

import numpy as np

from tools.formulas.reading import read
from tools.formulas.values import Scope

NUMBERS = Scope(
    {
        r"\lambda": 1.7,  # polynomials that agree at an arbitrary point are the same
        r"\%": 0.01,
        r"\tanh(#)": np.tanh,
        r"\max(#)": np.max,
    }
)
NOT_A_SYMBOL = re.compile(
    r"\\(begin|end)\{[pv]matrix\}|\[3pt\]|\\\\|e\^|\\lambda(?!_)"
    r"|\\(left|right|[lr]vert|times|cdot|infty|exp|tanh|max|sqrt|frac)(?![a-z])"
)


@cache
def value(tex):
    """The number or matrix that some LaTeX stands for; None for symbols, a label or a set."""
    if not tex or re.search(r"[a-zA-Z:]|\\\{", NOT_A_SYMBOL.sub("", tex)):
        return None
    _, expression = read(tex.replace("[3pt]", ""))
    return np.array(NUMBERS.value(expression), dtype=float)


def chains(solution):
    """Each run of equalities, as [side, sign, side, ...]."""
    text = re.sub(r"\$\$\n\n\$\$(?==|\\approx)", "", solution._repr_markdown_())
    for formula in re.findall(r"\$+([^$]+)\$+", text):
        for clause in formula.split(r"\qquad"):
            yield [part.strip() for part in re.split(r"(=|\\approx)", clause)]


def size(tex):
    """The largest number in some LaTeX, which bounds what its rounding can do."""
    return max(map(float, re.findall(r"\d+\.?\d*", tex)), default=0)


def check_arithmetic(solution):
    """Every printed = is exact, and every ≈ close. Gives how many there were."""
    count = 0
    for chain in chains(solution):
        for at, (left, right) in enumerate(pairwise(chain[::2])):
            a, b = value(left), value(right)
            if a is None or b is None:
                continue
            scale = max(np.abs(a).max(), size(left), size(right))
            slack = 1e-9 * scale if chain[2 * at + 1] == "=" else 1e-3 * scale + 2e-4
            if "lambda" in left and chain[2 * at + 1] != "=":
                slack *= 30
            assert np.allclose(a, b, rtol=0, atol=slack), chain
            count += 1
    return count


def check_shown(solution, name, expected, which=0):
    """What is printed after `name` is `expected`: exactly after =, and to its digits after ≈."""
    found = [chain for chain in chains(solution) if name in chain[::2]]
    chain = [chain for chain in found if value(chain[-1]) is not None][which]
    shown = value(chain[-1]).reshape(np.shape(expected))
    rough = r"\approx" in chain
    scale = np.abs(expected, where=np.isfinite(expected), out=np.zeros(np.shape(expected))).max()
    slack = {"rtol": 1e-4, "atol": 6e-5} if rough else {"rtol": 1e-9, "atol": 1e-9 * scale}
    assert np.allclose(shown, expected, **slack), (name, chain, expected)
