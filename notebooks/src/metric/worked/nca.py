"""The votes and the objective of neighbourhood components analysis, by hand. Section 10.6."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import number
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import GREEN
from zhou_ch10.language import tr
from zhou_ch10.study.worked import inputs
from zhou_ch10.study.worked.matrices import product, squared_distances, tidy
from zhou_ch10.study.worked.pictures import HEIGHT, by_class, framed, numbered_points, samples_panel

FAR = 3  # e⁻³ ≈ 0.05: beyond this squared distance, four places show too little of a row


@dataclass(frozen=True)
class Working:
    X: Matrix
    y: list[Any]
    P: Matrix
    M: Matrix
    Z: Matrix
    squares: Matrix
    shifts: Vector  # taken off each row of squares, which changes no p_ij
    exponents: Matrix  # what is left; infinite on the diagonal
    votes: Matrix  # the numerators of (10.35)
    result: Matrix  # p_ij
    classmates: list[list[int]]  # Ω_i, without i
    correct: Vector  # p_i


def work(X: Any, y: Any, P: Any) -> Working:
    X = inputs.samples(X, inputs.MOST_IN_A_SQUARE, "NCA")
    (m, d), y = X.shape, inputs.labels(y, len(X))
    P = np.eye(d) if P is None else inputs.linear_map("P", P, d)
    Z = product(X, P)
    squares = squared_distances(product(X - X[0], P))  # (10.34)
    to_others = np.where(np.eye(m, dtype=bool), np.inf, squares)  # no sample votes for itself
    least = to_others.min(axis=1)
    shifts = least if least.max() > FAR else np.zeros(m)
    exponents = tidy(to_others - shifts[:, None], shifts[:, None])
    votes = np.exp(-exponents)
    p = votes / votes.sum(axis=1, keepdims=True)  # (10.35)
    classmates = [[j for j in range(m) if j != i and y[j] == y[i]] for i in range(m)]
    correct = np.array([p[i, row].sum() for i, row in enumerate(classmates)])  # (10.36)
    M = product(P, P.T)
    return Working(X, y, P, M, Z, squares, shifts, exponents, votes, p, classmates, correct)


@still(
    "The samples before and after the map P, and the table of voting probabilities.",
    "经 P 变换前后的样本，以及投票概率表。",
    HEIGHT,
)
def picture(figure: Figure, w: Any) -> None:
    left, middle, right = figure.subplots(1, 3)
    samples_panel(left, w.X)
    numbered_points(left, w.X, inputs.class_numbers(w.y))
    framed(middle, w.Z, ["$z_1$", "$z_2$"], tr("After the map P", "经 P 变换之后"))
    by_class(middle, w.Z, w.y)
    m = len(w.X)
    right.imshow(w.result, "Blues", vmin=0, vmax=1.8, extent=(0.5, m + 0.5, m + 0.5, 0.5))
    right.set(xticks=range(1, m + 1), yticks=range(1, m + 1), xlabel="$j$", ylabel="$i$")
    right.set_title(tr("Votes (framed: same class)", "投票概率（框内为同类）"))
    for i, mates in enumerate(w.classmates):
        for j in mates:
            right.add_patch(Rectangle((j + 0.55, i + 0.55), 0.9, 0.9, fill=False, ec=GREEN))
    for (i, j), p in np.ndenumerate(w.result if m <= 6 else np.empty((0, 0))):
        right.text(j + 1, i + 1, number(p), ha="center", va="center", size=8)
