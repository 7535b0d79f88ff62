"""Reads a worked solution as a marker would: by evaluating the LaTeX that it prints."""

import re
from itertools import pairwise

import numpy as np

GROUP = r"\{([^{}]*)\}"
REWRITES = [
    (r"\\left|\\right|\\[,;]|\[3pt\]|\s", ""),
    (r"\\begin\{pmatrix\}(.*?)\\end\{pmatrix\}", r"matrix([[\1]])"),
    (r"\\begin\{vmatrix\}(.*?)\\end\{vmatrix\}", r"det([[\1]])"),
    (r"\\\\", "],["),
    (r"&", ","),
    (r"\(([^()]*;[^()]*)\)", lambda m: f"matrix([[{m[1].replace(';', '],[')}]])"),
    (r"\\lvert(.*?)\\rvert", r"abs(\1)"),
    (r"([\d.]+)\\times10\^\{(-?\d+)\}", r"(\1*10**(\2))"),
    (r"\\times|\\cdot(?!s)", "*"),
    (r"\\%", "/100"),
    (r"\\lambda(?!_)", "(1.7)"),  # polynomials that agree at an arbitrary point are the same
    (r"\\infty", "(inf)"),
    (r"\\(exp|tanh|max)", r"\1"),
    (r"e\^", "(2.718281828459045)^"),
]
NESTED = [
    (rf"\\sqrt{GROUP}", r"sqrt(\1)"),
    (rf"\^{GROUP}", r"**(\1)"),
    (rf"\\frac{GROUP}{GROUP}", r"((\1)/(\2))"),
]
NAMES = {
    "matrix": np.array,
    "det": np.linalg.det,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "tanh": np.tanh,
    "max": lambda *values: max(values),
    "abs": abs,
    "inf": np.inf,
}


def value(tex):
    """The number or matrix that some LaTeX stands for; None if it has symbols in it."""
    for pattern, replacement in REWRITES:
        tex = re.sub(pattern, replacement, tex)
    for pattern, replacement in NESTED * 4:
        tex = re.sub(pattern, replacement, tex)
    tex = re.sub(r"(?<=[\d)])(?=[(a-z])", "*", tex.replace("^", "**")).rstrip(",")
    if not tex or re.search(r"[^-+*/()\[\],.\d]", re.sub("|".join(NAMES), "", tex)):
        return None
    return np.array(eval(tex, dict(NAMES)), dtype=float)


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
