"""Names beside points that move, placed where they hide nothing."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.text import Text
from scipy.spatial.distance import cdist

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import segments, unit
from zhou_ch10.explorers.frame.style import GREY

# In points, as type and markers are measured.
GAPS = np.array([1, 5, 10, 16, 24, 34])  # between a marker and its name
NEEDS_A_LINE = 4  # a name any farther off is joined to its point
CLEARLY_FARTHER = 3  # with no line, a name is this much nearer to its own point than to any other
WORD_SPACE = 3  # or two names side by side would read as one
SIDES = unit(np.arange(0, 360, 22.5))
ALONG_A_LINE = np.linspace(0, 1, 12)[:, None]


class Places(NamedTuple):
    """Where a name could go: a row for each gap and side."""

    half: Vector  # half the name's width and height
    gaps: Vector
    edges: Matrix  # where the name's edge is nearest the point
    centres: Matrix
    hidden: Vector  # how many things it would cover, the axes' edge among them
    order: Vector  # the nearest first, and then those towards the side that was asked for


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
        places = self._places(text, point, side)
        best = places.order[places.hidden[places.order].argmin()]
        self._put(text, point, places, best)

    def label_all(self, points: Matrix, names: Sequence[str], **style: Any) -> int:
        """Write each name that can go where it is plainly its point's. Gives how many cannot."""
        on_page, unnamed = self._on_page(points), 0
        apart = cdist(on_page, on_page)
        for i in np.argsort(-np.exp(-apart / 15).sum(axis=1), kind="stable"):  # the crowded first
            text = self.ax.text(0, 0, names[i], ha="center", va="center", zorder=5, **style)
            places = self._places(text, points[i], (0, 1))
            others = on_page[apart[i] > 0]
            if (best := self._first_plain(places, on_page[i], others)) is None:
                text.remove()
                unnamed += 1
                continue
            self._put(text, points[i], places, best)
            self.halves[-1, 0] += WORD_SPACE
            if places.gaps[best] > NEEDS_A_LINE:
                self._keep_clear(on_page[i] + ALONG_A_LINE * (places.edges[best] - on_page[i]), 0)
        return unnamed

    def _places(self, text: Text, point: Vector, side: Sequence[float] | Vector) -> Places:
        half = np.array(text.get_window_extent().size) / 2 * 72 / self.ax.figure.dpi
        gaps, sides = np.repeat(GAPS, len(SIDES)), np.tile(SIDES, (len(GAPS), 1))
        edges = self._on_page(point) + (self.radius + gaps[:, None]) * sides
        centres = edges + half * np.clip(2 * sides, -1, 1)
        low, high = self.ax.bbox.get_points() * 72 / self.ax.figure.dpi
        outside = ((centres - half < low) | (centres + half > high)).any(axis=1)
        hidden = self._meets(centres, half).sum(axis=1) + outside
        order = np.lexsort([-(sides @ side) / (np.linalg.norm(side) or 1), gaps])
        return Places(half, gaps, edges, centres, hidden, order)

    def _first_plain(self, places: Places, point: Vector, others: Matrix) -> int | None:
        """It hides nothing; and no other point is as near, or else its line crosses nothing."""
        for place in places.order[places.hidden[places.order] == 0]:
            if places.gaps[place] > NEEDS_A_LINE:
                line = point + ALONG_A_LINE * (places.edges[place] - point)
                line = line[np.hypot(*(line - point).T) > 2 * self.radius]
                if not self._meets(line, np.zeros(2)).any():
                    return int(place)
            else:
                beyond = (np.abs(others - places.centres[place]) - places.half).clip(min=0)
                if (np.hypot(*beyond.T) > self.radius + places.gaps[place] + CLEARLY_FARTHER).all():
                    return int(place)
        return None

    def _meets(self, centres: Matrix, half: Vector) -> Matrix:
        """For each of these boxes, whether it overlaps each of those to keep clear of."""
        across, up = (
            np.abs(centres[:, [axis]] - self.centres[:, axis]) < half[axis] + self.halves[:, axis]
            for axis in (0, 1)
        )
        return across & up

    def _put(self, text: Text, point: Vector, places: Places, place: int) -> None:
        text.set_position(tuple(self._in_data(places.centres[place])))
        if places.gaps[place] > NEEDS_A_LINE:
            end = self._in_data(places.edges[place])
            segments(self.ax, point[None], end[None], colors=GREY, linewidths=0.6, zorder=1)
        self._keep_clear(places.centres[[place]], places.half)

    def _keep_clear(self, centres: Matrix, half: Vector | float) -> None:
        self.centres = np.vstack([self.centres, centres])
        self.halves = np.vstack([self.halves, np.broadcast_to(half, centres.shape)])

    def _on_page(self, points: Matrix) -> Matrix:
        return self.ax.transData.transform(points) * 72 / self.ax.figure.dpi

    def _in_data(self, place: Vector) -> Vector:
        return self.ax.transData.inverted().transform(place * self.ax.figure.dpi / 72)
