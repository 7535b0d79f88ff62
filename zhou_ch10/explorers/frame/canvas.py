"""One kept figure, of which only the parts that change are drawn again."""

import io
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.legend import Legend
from PIL import Image

from zhou_ch10.explorers.frame.margins import settle
from zhou_ch10.explorers.frame.style import DENSITY, WIDTH, apply_style

# Matplotlib is not thread-safe, and Jupyter runs widget callbacks beside the notebook's cells.
DRAWING = threading.RLock()


def new_figure(height: int) -> Figure:
    """A figure that pyplot does not know of, `height` CSS pixels high."""
    apply_style()
    figure = Figure((WIDTH / 100, height / 100), dpi=100 * DENSITY)
    figure.set_layout_engine("constrained", h_pad=0.06, w_pad=0.06)
    FigureCanvasAgg(figure)
    return figure


def pixels_of(figure: Figure) -> Image.Image:
    """What was last drawn."""
    rgba = figure.canvas.buffer_rgba()  # type: ignore[attr-defined]
    return Image.frombytes("RGB", rgba.shape[1::-1], rgba, "raw", "RGBX")


def encode(picture: Image.Image, kind: str) -> bytes:
    """JPEG is the quicker, for live pictures; PNG is exact, for stored ones."""
    options: dict[str, Any] = (
        {"quality": 90, "subsampling": 0} if kind == "jpeg" else {"compress_level": 2}
    )
    stream = io.BytesIO()
    picture.save(stream, kind, **options)
    return stream.getvalue()


class Canvas:
    """Paints over a saved background: the axes, ticks and labels, which cost the most to draw.

    A legend that the figure had from the start belongs to the background, and nothing covers it.
    """

    def __init__(self, figure: Figure, draw: Callable[[], None]) -> None:
        """The margins are fitted round what `draw` adds, and then hold still."""
        self.figure = figure
        self._agg: Any = figure.canvas
        self._background: Any = None
        self._background_shows: list[Any] | None = None
        # Not `findobj`, which would make ticks even for axes that show none.
        parts = [part for owner in (figure, *figure.axes) for part in owner.get_children()]
        self._legends = [part for part in parts if isinstance(part, Legend)]
        self._legend_pixels: list[Any] = []
        for ax in figure.axes:
            ax.set_autoscale_on(False)  # or the limits would depend on earlier pictures
        with self.holding(draw) as moving:
            settle(figure)
            self._restore_background(moving)

    @contextmanager
    def holding(self, draw: Callable[[], None]) -> Iterator[list[Artist]]:
        """What `draw` adds to the axes, and their titles. It is taken off again afterwards."""
        kept = {ax: set(ax.get_children()) for ax in self.figure.axes}
        try:
            draw()
            moving: list[Artist] = []
            for ax, old in kept.items():
                new = [artist for artist in ax.get_children() if artist not in old]
                moving += [*sorted(new, key=Artist.get_zorder), ax.title]
            yield moving
        finally:
            for ax, old in kept.items():
                for artist in set(ax.get_children()) - old:
                    artist.remove()
                ax.containers.clear()
                ax.set_prop_cycle(None)

    def paint(self, draw: Callable[[], None]) -> Image.Image:
        """The picture with whatever `draw` adds to the axes."""
        with self.holding(draw) as moving:
            self._restore_background(moving)
            for artist in moving:
                artist.draw(self._agg.get_renderer())
            for pixels in self._legend_pixels:
                self._agg.restore_region(pixels)
            return pixels_of(self.figure)

    def close(self) -> None:
        """Free the pixels and the artists, whoever still holds the figure or its axes."""
        self.figure.clear()
        FigureCanvasAgg(self.figure)

    def _restore_background(self, moving: list[Artist]) -> None:
        shows = [
            (ax.axis(), ax.get_xlabel(), ax.get_ylabel(), ax.get_aspect(), ax.axison)
            for ax in self.figure.axes
        ]
        if shows == self._background_shows:
            self._agg.restore_region(self._background)
            return
        hidden = [artist for artist in moving if artist.get_visible()]
        for artist in hidden:
            artist.set_visible(False)
        self._agg.draw()
        for artist in hidden:
            artist.set_visible(True)
        self._background = self._agg.copy_from_bbox(self.figure.bbox)
        self._legend_pixels = [
            self._agg.copy_from_bbox(legend.get_window_extent().padded(DENSITY))  # with its edge
            for legend in self._legends
        ]
        self._background_shows = shows
