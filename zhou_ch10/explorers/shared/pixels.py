"""Small images, drawn pixel by pixel."""

import numpy as np
from matplotlib.axes import Axes

from zhou_ch10.arrays import Matrix


def mosaic(images: Matrix, columns: int) -> Matrix:
    """Images, (n, height, width), in rows of `columns`, parted by gaps of NaN that draw blank."""
    padded = np.pad(images.astype(float), [(0, 0), (0, 1), (0, 1)], constant_values=np.nan)
    rows = padded.reshape(-1, columns, *padded.shape[1:])
    return np.vstack([np.hstack(list(row)) for row in rows])[:-1, :-1]


def draw_pixels(
    ax: Axes, pixels: Matrix, palette: str, left: float = 0, top: float = 0, side: float = 1
) -> None:
    """Values from 0 to 1, each as a square."""
    x = left + side * np.arange(pixels.shape[1] + 1)
    y = top - side * np.arange(len(pixels) + 1)
    ax.pcolormesh(x, y, pixels, cmap=palette, vmin=0, vmax=1)
