"""What the pictures of PCA and of kernel PCA share."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import segments


def line_through(ax: Axes, point: Vector, direction: Vector, **style: Any) -> None:
    """A line that runs off both sides of the panel."""
    segments(ax, point - 50 * direction[None], point + 50 * direction[None], **style)


def slope_angle(direction: Vector) -> int:
    """A line's angle to the first axis, in whole degrees from 0 to 179."""
    return round(np.degrees(np.arctan2(direction[1], direction[0]))) % 180


def best_cut(z: Vector, y: Vector) -> float:
    """The share of two classes that the best single threshold on z sorts rightly."""
    z = np.round(z / (np.abs(z).max() or 1), 6)  # rounding error must not split a tie
    agreement = ((z >= np.unique(z)[:, None]) == y).mean(axis=1)
    return float(np.maximum(agreement, 1 - agreement).max())


def mosaic(images: Matrix, columns: int) -> Matrix:
    """Images, (n, height, width), in rows of `columns`, parted by gaps of NaN that draw blank."""
    padded = np.pad(images.astype(float), [(0, 0), (0, 1), (0, 1)], constant_values=np.nan)
    rows = padded.reshape(-1, columns, *padded.shape[1:])
    return np.vstack([np.hstack(list(row)) for row in rows])[:-1, :-1]
