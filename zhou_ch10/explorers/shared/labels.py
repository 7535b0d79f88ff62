"""Names beside points that move, placed where they hide nothing."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import segments, unit
from zhou_ch10.explorers.frame.style import GREY

# In points, as type and markers are measured.
GAPS = np.array([1, 5, 10, 16, 24, 34])  # between a marker and its name
NEEDS_A_LINE = 4  # a name any farther off is joined to its point
SIDES = unit(np.arange(0, 360, 22.5))


class Labeller:
    """Make one in `draw`, with all the points that are drawn, and their markers' diameter."""

    def __init__(self, ax: Axes, points: Matrix, marker_size: float) -> None:
        self.ax, self.radius = ax, marker_size / 2
        # The boxes to keep clear of, each as its centre and half its width and height.
        self.centres = self._on_page(points)
        self.halves = np.full(self.centres.shape, self.radius)

    def label(
        self, point: Vector, words: str, side: Sequence[float] | Vector, **style: Any
    ) -> None:
        """Write as near to `point` as there is room, and towards `side` if that is free."""
        text = self.ax.text(0, 0, words, ha="center", va="center", zorder=5, **style)
        half = np.array(text.get_window_extent().size) / 2 * 72 / self.ax.figure.dpi
        gaps, sides = np.repeat(GAPS, len(SIDES)), np.tile(SIDES, (len(GAPS), 1))
        # Where the name's edge is nearest the point; its centre is half a name further out.
        edges = self._on_page(point) + (self.radius + gaps[:, None]) * sides
        centres = edges + half * np.clip(2 * sides, -1, 1)

        meet_across, meet_up = (
            np.abs(centres[:, [axis]] - self.centres[:, axis]) < half[axis] + self.halves[:, axis]
            for axis in (0, 1)
        )
        covered = np.sum(meet_across & meet_up, axis=1)
        low, high = self.ax.bbox.get_points() * 72 / self.ax.figure.dpi
        outside = ((centres - half < low) | (centres + half > high)).any(axis=1)
        agreement = sides @ side / (np.linalg.norm(side) or 1)
        best = np.lexsort([-agreement, gaps, covered + outside])[0]  # the last key counts first

        text.set_position(tuple(self._in_data(centres[best])))
        if gaps[best] > NEEDS_A_LINE:
            end = self._in_data(edges[best])
            segments(self.ax, point[None], end[None], colors=GREY, linewidths=0.6, zorder=1)
        self.centres = np.vstack([self.centres, centres[best]])
        self.halves = np.vstack([self.halves, half])

    def _on_page(self, points: Matrix) -> Matrix:
        return self.ax.transData.transform(points) * 72 / self.ax.figure.dpi

    def _in_data(self, place: Vector) -> Vector:
        return self.ax.transData.inverted().transform(place * self.ax.figure.dpi / 72)
