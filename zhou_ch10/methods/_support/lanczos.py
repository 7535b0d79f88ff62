"""A few eigenpairs of a large symmetric map A, by Lanczos iteration.

SciPy's `eigsh` takes 20 steps where MDS often needs 6, and does not give the smaller eigenvalues
that show whether one was missed.
"""

from collections.abc import Callable

import numpy as np
from scipy.linalg import eigh_tridiagonal
from scipy.linalg.blas import dnrm2

from zhou_ch10.arrays import Matrix, Vector

LinearMap = Callable[[Vector], Vector]
TOLERANCE = 1e-12  # for the length of Av - λv, as a share of λ


class Lanczos:
    """`times(v)` is Av. Its `norm`, √Σλ², saves work if it is known."""

    def __init__(self, times: LinearMap, most_steps: int, norm: float = np.inf) -> None:
        self.times, self.most_steps, self.norm = times, most_steps, norm
        self.rounding = 1e-14 * norm if norm < np.inf else 0
        self.starts = np.random.default_rng(0)
        self.settled = True  # until a search runs out of steps

    def largest(self, n: int, skipped: Matrix) -> tuple[Vector, Matrix]:
        """The top n eigenpairs, falling, at right angles to the orthonormal rows of `skipped`.

        A search can miss a copy of a repeated eigenvalue. So it looks again, at right angles to all
        that it has found, unless the norm leaves no room for another as large.
        """
        values, vectors = self._search(n, skipped)
        room = np.sqrt((1 + 1e-13) * self.norm**2 - values @ values + values[n] ** 2)
        values = values[:n]
        while self.settled and values[-1] <= room:
            bar = values[-1] + 100 * TOLERANCE * abs(values[-1]) + self.rounding
            [value, *_], [vector] = self._search(1, np.vstack([skipped, vectors]), bar)
            if value <= bar:
                break
            values[-1], vectors[-1] = value, vector
            values, vectors = -np.sort(-values), vectors[np.argsort(-values)]
        return values, vectors.T

    def _search(self, n: int, skipped: Matrix, bar: float = -np.inf) -> tuple[Vector, Matrix]:
        """A's eigenvalues within the span of v, Av, A²v, ..., and the top n eigenvectors, in rows.

        In an orthonormal basis of that span, A is tridiagonal. The basis grows until the top n are
        exact, or plainly stay under the `bar`.
        """
        m, basis, diagonal, beside = len(skipped.T), skipped, [], []
        v, length, steps = np.empty(0), 0.0, 2 * n + 2
        while True:
            for _ in range(steps):
                if length == 0:  # at first, and whenever A leads nowhere new
                    v = _outside(basis, self.starts.standard_normal(m))
                basis = np.concatenate([basis, [v / dnrm2(v)]])
                image = self.times(basis[-1])
                v = _outside(basis, image)
                length = dnrm2(v) if dnrm2(v) > 1e-15 * dnrm2(image) else 0
                diagonal.append(basis[-1] @ image)
                beside.append(length)
            values, mixes = eigh_tridiagonal(diagonal, beside[:-1], check_finite=False)
            values, mixes = values[::-1], mixes[:, ::-1][:, :n]
            allowed = np.fmax(TOLERANCE * abs(values) + self.rounding, 1e-4 * (bar - values))
            self.settled = bool((length * abs(mixes[-1]) <= allowed[:n]).all())
            if self.settled or len(values) >= self.most_steps:
                return values, mixes.T @ basis[len(skipped) :]
            steps = 2 + len(values) // 16


def _outside(basis: Matrix, v: Vector) -> Vector:
    """The part of v at right angles to some orthonormal rows. Rounding calls for a second go."""
    v = v - basis @ v @ basis
    return v - basis @ v @ basis
