"""What the primer's pictures share."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Mouse, Slider, State
from zhou_ch10.explorers.frame.drawing import Span, crosshairs, number, plane, write
from zhou_ch10.language import tr

A = np.array([[5.0, 2.0], [2.0, 2.0]])  # the matrix that runs through the appendix


def angle_of(x: float, y: float) -> float:
    return float(np.degrees(np.arctan2(y, x)) % 360)


def angle_slider(start: float, exact: list[float]) -> Slider:
    """Every 5°, and the `exact` angles at which something happens."""
    angles = sorted({*range(0, 361, 5), *exact})
    return Slider(
        tr("Direction (or drag)", "方向（可拖图）"), angles, start, "{:.0f}°".format, play=True
    )


class Pointing(Explorer):
    """In the first panel, the "angle" follows the pointer."""

    def mouse(self, mouse: Mouse) -> State:
        return {"angle": angle_of(mouse.x, mouse.y)} if mouse.panel == 0 else {}


def quadratic(M: Matrix, points: Matrix) -> Matrix:
    """wᵀMw for each w along the last axis of `points`."""
    return np.sum(points @ M * points, axis=-1)


def grid(x: Span, y: Span, n: int = 61) -> Matrix:
    """Points that cover a rectangle, (n, n, 2)."""
    return np.stack(np.meshgrid(np.linspace(*x, n), np.linspace(*y, n)), axis=-1)


def crossed_plane(ax: Axes, x: Span, y: Span, letter: str) -> None:
    plane(ax, x, y, [f"{letter}₁", f"{letter}₂"])
    crosshairs(ax, lw=0.8)


def arrow(
    ax: Axes, vector: Vector, colour: str, name: str = "", start: Any = (0, 0), weight: float = 1
) -> None:
    """An arrow on equal-scale axes, named just beyond its tip."""
    size, length = np.ptp(ax.get_ylim()), float(np.hypot(*vector[:2]))
    if length < 1e-9:
        return
    shape = {"head_width": size / 36, "head_length": min(size / 26, length), "linewidth": 0}
    shape |= {"width": weight * size / 130, "length_includes_head": True}
    ax.arrow(start[0], start[1], vector[0], vector[1], color=colour, zorder=3, **shape)
    if name:
        write(ax, start + vector[:2] * (1 + size / 17 / length), name, colour, size=11, zorder=4)


def as_column(vector: Vector) -> str:
    """A column, as the book writes it on one line."""
    return f"({'; '.join(map(number, vector))})"
