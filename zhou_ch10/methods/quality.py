"""How good an embedding is, and how to hold one still for comparison."""

import numpy as np
from scipy.spatial.distance import pdist, squareform

from zhou_ch10.arrays import Matrix, Vector


def distance_error(embedding: Matrix, truth: Matrix) -> float:
    """‖a - b‖ / ‖b‖, for pairwise distances a in the embedding and b in the true coordinates."""
    return relative_error(pdist(embedding), pdist(truth))


def relative_error(a: Vector, b: Vector) -> float:
    """‖a - b‖ / ‖b‖, or just ‖a‖ if b is all zeros."""
    error, size = np.linalg.norm(a - b), np.linalg.norm(b)
    return float(error / size if size > 0 else error)


def residual_variance(distances: Matrix, embedding: Matrix) -> float:
    """1 - r², where r correlates a table of distances, (m, m), with those in the embedding."""
    a, b = squareform(distances, checks=False), pdist(embedding)
    a, b = a - a.mean(), b - b.mean()
    if not a.any():  # no variance to explain
        return 0.0
    if not b.any():  # none is explained
        return 1.0
    r = a @ b / (np.linalg.norm(a) * np.linalg.norm(b))
    return float(max(0, 1 - r**2))


def align(embedding: Matrix, reference: Matrix) -> Matrix:
    """The embedding shifted, turned and perhaps mirrored to lie closest to the reference.

    It is not stretched, so its distances stay as they were (orthogonal Procrustes).
    """
    centered, middle = embedding - embedding.mean(axis=0), reference.mean(axis=0)
    U, _, Vt = np.linalg.svd(centered.T @ (reference - middle), full_matrices=False)
    return centered @ U @ Vt + middle
