"""What the pictures of PCA share."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from zhou_ch10.arrays import Vector
from zhou_ch10.explorers.frame.drawing import segments


def line_through(ax: Axes, point: Vector, direction: Vector, **style: Any) -> None:
    """A line that runs off both sides of the panel."""
    segments(ax, point - 50 * direction[None], point + 50 * direction[None], **style)


def slope_angle(direction: Vector) -> int:
    """A line's angle to the first axis, in whole degrees from 0 to 179."""
    return round(np.degrees(np.arctan2(direction[1], direction[0]))) % 180
