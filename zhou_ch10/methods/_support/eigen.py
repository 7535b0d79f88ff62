"""The choice of solver behind "eigendecompose, and keep the top d′"."""

from contextlib import nullcontext, suppress

import numpy as np
from scipy.linalg import eigh
from scipy.linalg.blas import dsymv
from scipy.sparse import diags_array, eye_array, sparray
from scipy.sparse.linalg import splu

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.methods._support.checks import check_distinct_samples
from zhou_ch10.methods._support.lanczos import Lanczos
from zhou_ch10.methods._support.threads import one_thread

EPS = np.finfo(float).eps
DIRECT_UP_TO = 150  # rows; a direct eigensolver is then as quick as iteration
ONE_THREAD_UP_TO = 1500  # rows; the work is then over before more threads would pay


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
    m = len(matrix)
    iterate = m > max(DIRECT_UP_TO, 20 * n)  # which waits on memory, so that threads gain little
    with one_thread() if iterate or m <= ONE_THREAD_UP_TO else nullcontext():
        norm = float(np.linalg.norm(matrix))
        values, vectors = _iterated(matrix, n, norm) if iterate else _direct(matrix, n)
    if norm == 0:
        vectors = np.eye(m, n)
    return np.where(np.abs(values) > max(noise, 16 * EPS * norm), values, 0.0), fix_signs(vectors)


def _iterated(matrix: Matrix, n: int, norm: float) -> tuple[Vector, Matrix]:
    m, columns = len(matrix), np.asfortranarray(matrix.T, dtype=float)
    search = Lanczos(lambda v: dsymv(1, columns, v), most_steps=m // 3, norm=norm)
    found = search.largest(n, skipped=np.empty((0, m)))
    return found if search.settled else _direct(matrix, n)


def _direct(matrix: Matrix, n: int) -> tuple[Vector, Matrix]:
    m, values = len(matrix), np.empty(0)
    if m > 10 * n:
        with suppress(np.linalg.LinAlgError):
            values, vectors = eigh(matrix, subset_by_index=(m - n, m - 1), check_finite=False)
    if len(values) < n:  # among repeated eigenvalues, LAPACK may return too few
        values, vectors = np.linalg.eigh(matrix)
    return values[::-1][:n], vectors[:, ::-1][:, :n]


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
        # It may not settle if many eigenvalues are 0 but for rounding. Any of them will then do.
        search = Lanczos(factors.solve, most_steps=min(3 * m // 4, 500 + 10 * n))
        _, vectors = search.largest(n, skipped[None])
        polished = factors.solve(vectors)  # once more through the inverse damps what rounding left
        return np.linalg.qr(np.column_stack([skipped, polished])).Q[:, 1:]
