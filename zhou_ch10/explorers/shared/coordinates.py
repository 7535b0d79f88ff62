"""Holding a method's coordinates still on the screen, and judging them."""

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import into_unit_box


def signs_towards(Z: Matrix, reference: Matrix) -> Vector:
    """The sign for each column of Z that makes it rise with that column of `reference`.

    A `reference` of one column guides them all. The signs keep a picture from flipping as a slider
    moves. Turning the picture would also hold it still, but would mix z₁ with z₂.
    """
    agreement = np.sum((Z - Z.mean(axis=0)) * reference.reshape(len(Z), -1), axis=0)
    return np.where(agreement < 0, -1, 1)


def into_box(points: Matrix, half_width: float) -> Matrix:
    """Like `into_unit_box`, for a box that reaches `half_width` to either side, and 1 up."""
    points = into_unit_box(points)
    return points / ((np.abs(points) / [half_width, 1]).max() or 1)


def best_cut(z: Vector, y: Vector) -> float:
    """The share of two classes that the best single threshold on z sorts rightly."""
    z = np.round(z / (np.abs(z).max() or 1), 6)  # rounding error must not split a tie
    agreement = ((z >= np.unique(z)[:, None]) == y).mean(axis=1)
    return float(np.maximum(agreement, 1 - agreement).max())
