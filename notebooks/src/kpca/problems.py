"""A kernel matrix and its centring."""

from random import Random
from typing import Any

import numpy as np

from zhou_ch10.study import worked
from zhou_ch10.study.practice.centring import centred, means_of
from zhou_ch10.study.practice.kind import Kind, Line, all_differ, whole_numbers
from zhou_ch10.study.worked.matrices import squared_distances


def _draw(random: Random) -> dict[str, Any]:
    """Whole means."""
    while True:
        X, c = whole_numbers(random, -2, 3, 2, 3), random.randint(1, 2)
        K = (X.T @ X + c) ** 2
        if K.sum() % 9 == 0 and not np.any(K.sum(axis=1) % 3) and K.max() <= 144:
            return {"X": X, "c": c}


centring = Kind(
    _draw,
    [
        Line(
            "products",
            lambda s: s.X.T @ s.X,
            {
                "distances": lambda s: squared_distances(s.X.T),
                "signs_lost": lambda s: np.abs(s.X.T) @ np.abs(s.X),
            },
            layout="symmetric",
        ),
        Line(
            "K",
            lambda s: (s.products + s.c) ** 2,
            {
                "not_squared": lambda s: s.products + s.c,
                "no_constant": lambda s: s.products**2,
                "constant_outside": lambda s: s.products**2 + s.c,
                "matrix_product": lambda s: (s.products + s.c) @ (s.products + s.c),
            },
            layout="symmetric",
        ),
        *means_of("K", lambda s: s.products + s.c),
        Line(
            "centred",
            lambda s: centred(s, s.K),
            {
                "grand_subtracted": lambda s: centred(s, s.K, -1),
                "grand_left_out": lambda s: centred(s, s.K, 0),
                "only_grand": lambda s: s.K - s.grand_mean,
                "as_in_mds": lambda s: -centred(s, s.K) / 2,
            },
            layout="symmetric",
        ),
    ],
    suits=lambda s: all_differ(s.X),
    worked=lambda s: worked.kpca(s.X.T, kernel="poly", gamma=1, degree=2, coef0=s.c),
    steps=(1, 2),
    pictured=False,
)

# Learners' progress and teachers' records hold these names: keep them.
KINDS = {"kernel_centring": centring}
