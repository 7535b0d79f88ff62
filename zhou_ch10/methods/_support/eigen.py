"""The choice of solver behind "eigendecompose, and keep the top d′"."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from inspect import signature

import numpy as np
from scipy.linalg import eigh
from scipy.linalg.blas import dsymv
from scipy.sparse import diags_array, eye_array, sparray
from scipy.sparse.linalg import ArpackError, LinearOperator, eigsh, splu

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.methods._support.checks import check_distinct_samples
from zhou_ch10.methods._support.threads import one_thread

LinearMap = Callable[[Vector], Vector]
EPS = np.finfo(float).eps
DIRECT_UP_TO = 150  # rows; a direct eigensolver is then as quick as iteration
ONE_THREAD_UP_TO = 1500  # rows; the work is then over before more threads would pay
WIDTH = 20  # vectors that Lanczos iteration tries before it restarts
ROUGHLY = 1e-4  # the tolerance of a first look for a missed eigenvalue
# SciPy 1.17 began to draw Lanczos's restarts from a generator, which must be seeded.
_SEED = {"rng": 0} if "rng" in signature(eigsh).parameters else {}


def leading_signs(vectors: Matrix) -> Vector:
    """The sign of each column's largest entry; of the first, if several tie."""
    sizes = np.abs(vectors)
    leaders = np.argmax(sizes >= (1 - 1e-7) * sizes.max(axis=0), axis=0)
    return np.where(vectors[leaders, np.arange(len(leaders))] < 0, -1.0, 1.0)


def fix_signs(vectors: Matrix) -> Matrix:
    """An eigenvector's sign is arbitrary. Make its largest entry positive, on every machine."""
    return vectors * leading_signs(vectors)


def top_eigenpairs(matrix: Matrix, n: int, noise: float = 0) -> tuple[Vector, Matrix]:
    """The n largest eigenvalues of a symmetric matrix, falling, and unit eigenvectors in columns.

    An eigenvalue that is only rounding error, or no larger than `noise`, comes back as exactly 0.
    """
    # Iteration, for a few of many, waits on memory: threads gain little there either.
    with one_thread() if len(matrix) <= ONE_THREAD_UP_TO or len(matrix) > 20 * n else nullcontext():
        norm = float(np.linalg.norm(matrix))
        values, vectors = _rising_eigenpairs(matrix, n, norm)
    values, vectors = values[::-1][:n], vectors[:, ::-1][:, :n]
    return np.where(np.abs(values) > max(noise, 16 * EPS * norm), values, 0.0), fix_signs(vectors)


def _rising_eigenpairs(matrix: Matrix, n: int, norm: float) -> tuple[Vector, Matrix]:
    """The top n alone if they are few, by Lanczos iteration in a large matrix; or else all."""
    m = len(matrix)
    if norm == 0:
        return np.zeros(n), np.eye(m, n)
    if m > max(DIRECT_UP_TO, 20 * n):
        with suppress(ArpackError):
            return _iterated_eigenpairs(matrix, n, norm)
    elif m > 10 * n:
        with suppress(np.linalg.LinAlgError):
            values, vectors = eigh(matrix, subset_by_index=(m - n, m - 1), check_finite=False)
            if len(values) == n:  # among repeated eigenvalues, LAPACK may return too few
                return values, vectors
    return np.linalg.eigh(matrix)


def _iterated_eigenpairs(matrix: Matrix, n: int, norm: float) -> tuple[Vector, Matrix]:
    """Lanczos on A + I, where A = matrix / norm: its stopping rule is then blind to units."""
    columns = np.asfortranarray(matrix.T, dtype=float)
    tried: list[tuple[Vector, Vector]] = []

    def shifted(v: Vector) -> Vector:
        image = dsymv(1 / norm, columns, v)
        tried.append((v.copy(), image))
        return image + v

    def none_missed(values: Vector) -> bool:
        """The squares of all A's eigenvalues sum to 1. Is too much taken for one more to fit?"""
        least = values[0] - 1
        if least > 0 and 1 + 1e-13 - np.sum((values - 1) ** 2) < least**2:
            return True
        # The first vectors tried, being orthonormal, also show what the smaller eigenvalues take.
        basis, images = np.array(tried[1:WIDTH]).transpose(1, 0, 2)
        if n >= len(basis) or np.abs(basis @ basis.T - np.eye(len(basis))).max() > 1e-10:
            return False
        squares = np.linalg.eigvalsh(images @ images.T)[::-1]
        largest_left = np.sqrt(1 + 1e-9 - squares.sum() + squares[n])
        return largest_left < least

    m = len(matrix)
    values, vectors = _lanczos(shifted, m, n, 1e-14, m // 20, WIDTH, none_missed)
    if values[0] > 1.001:  # far enough from the shift to keep its digits
        return norm * (values - 1), vectors
    return np.array([v @ dsymv(1, columns, v) for v in vectors.T]), vectors


def _lanczos(
    times: LinearMap,
    m: int,
    n: int,
    tolerance: float,
    restarts: int,
    width: int,
    none_missed: Callable[[Vector], bool] = lambda values: False,
) -> tuple[Vector, Matrix]:
    """The n largest eigenpairs, rising, of a semi-definite map of m numbers.

    Lanczos iteration can miss a copy of a repeated eigenvalue and return a smaller one in its
    place. So it looks again, at right angles to all that it has found, until none larger is left.
    """
    starts = np.random.default_rng(0)

    def search(f: LinearMap, count: int, tol: float, width: int) -> tuple[Vector, Matrix]:
        operator, start = LinearOperator((m, m), f, dtype=float), starts.uniform(-1, 1, m)
        return eigsh(
            operator, count, which="LA", v0=start, ncv=width, tol=tol, maxiter=restarts, **_SEED
        )

    values, vectors = search(times, n, tolerance, max(width, 2 * n + 1))
    while values[-1] > (1 + 1e-12) * values[0] and not none_missed(values):
        rest = _confined(times, avoiding=vectors)
        [rough], _ = search(rest, 1, ROUGHLY, 5)
        if rough < (1 - 10 * ROUGHLY) * values[0]:
            break
        [value], vector = search(rest, 1, tolerance, WIDTH)
        if value <= (1 + 100 * tolerance) * values[0]:
            break
        values[0], vectors[:, :1] = value, vector
        values, vectors = np.sort(values), vectors[:, np.argsort(values)]
    return values, vectors


def _confined(times: LinearMap, avoiding: Matrix) -> LinearMap:
    """The same map, confined to the directions at right angles to some orthonormal columns."""

    def confined(v: Vector) -> Vector:
        image = times(v - avoiding @ (v @ avoiding))
        return image - avoiding @ (image @ avoiding)

    return confined


def bottom_eigenvectors(M: sparray, n: int, same_as: Vector | None = None) -> Matrix:
    """Eigenvectors of the n smallest eigenvalues of LLE's sparse M, bar the constant one.

    Samples that are equal in `same_as` are merged into one point, and so get equal entries.
    """
    same_as = np.arange(M.shape[0]) if same_as is None else same_as
    _, point, copies = np.unique(same_as, return_inverse=True, return_counts=True)
    check_distinct_samples(len(copies), n)
    constant = np.sqrt(copies / copies.sum())
    if len(copies) == len(point):
        return fix_signs(_bottom_eigenvectors(M, n, constant))
    to_copies = diags_array(copies**-0.5, format="csr")[point]  # orthonormal columns
    return fix_signs(to_copies @ _bottom_eigenvectors(to_copies.T @ M @ to_copies, n, constant))


def _bottom_eigenvectors(M: sparray, n: int, skipped: Vector) -> Matrix:
    m = M.shape[0]
    if m <= max(DIRECT_UP_TO, 10 * n):
        ceiling = 1 + 2 * abs(M).sum(axis=1).max()  # lifts the skipped eigenvalue above the rest
        return np.linalg.eigh(M.toarray() + ceiling * np.outer(skipped, skipped))[1][:, :n]
    # The smallest are the inverse's largest, which Lanczos finds. A nudge makes M invertible.
    nudge = 64 * EPS * M.diagonal().max() * eye_array(m, format="csc")
    with one_thread():
        factors = splu(nudge + M, "MMD_AT_PLUS_A", 0, options={"SymmetricMode": True})
        inverse = _confined(factors.solve, avoiding=skipped[:, None])
        try:
            _, vectors = _lanczos(inverse, m, n, 1e-10, 100, WIDTH // 2)
        except ArpackError:  # many eigenvalues are 0 but for rounding, and any of them will do
            _, vectors = _lanczos(inverse, m, n, 1e-2, m, WIDTH, none_missed=lambda values: True)
    return vectors[:, ::-1]
