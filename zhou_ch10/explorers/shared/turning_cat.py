"""Photographs of a moving cat: a manifold of real images, for Isomap and LLE."""

import numpy as np
from PIL import Image
from skimage.data import chelsea

from zhou_ch10.arrays import Matrix

SIDE, GRID = 64, 12  # pixels along a photograph's side; places along a side of the sliding grid
COUNT = GRID**2


def photographs(motion: str) -> tuple[Matrix, Matrix]:
    """The cat through a round window as it moves, and where each picture should lie in a map."""
    cat = Image.fromarray(chelsea()).convert("L").crop((100, 0, 400, 300)).resize((78, 78))
    index = np.arange(COUNT)
    if motion == "slide":
        places = np.column_stack(np.divmod(index, GRID))
        moves = [(0, (x - GRID // 2, GRID // 2 - y)) for x, y in places]
    else:
        angles = index / COUNT * (360 if motion == "circle" else 180)
        moves = [(angle, (0, 0)) for angle in angles]
        radians = np.radians(angles)
        places = np.column_stack([-np.sin(radians), np.cos(radians)])
        places = places if motion == "circle" else np.column_stack([angles, places[:, 0]])
    edge = (cat.width - SIDE) // 2
    moved = [cat.rotate(a, Image.Resampling.BICUBIC, translate=shift) for a, shift in moves]
    pixels = np.array(moved, dtype=float)[:, edge:-edge, edge:-edge]
    window = np.hypot(*(np.indices((SIDE, SIDE)) - (SIDE - 1) / 2)) < SIDE / 2
    return np.where(window, pixels, 255), places
