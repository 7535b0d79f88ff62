"""The mouse on an explorer's picture. It only moves the controls, so they can do all it does."""

from typing import TYPE_CHECKING, Any, NamedTuple

from ipyevents import Event
from matplotlib.transforms import Bbox, Transform

from zhou_ch10.explorers.frame.canvas import DRAWING
from zhou_ch10.explorers.frame.controls import Mouse, State
from zhou_ch10.explorers.frame.style import WIDTH

if TYPE_CHECKING:
    from zhou_ch10.explorers.frame.panel import Panel


class Press(NamedTuple):
    panel: int
    pixel: tuple[float, float]
    box: Bbox
    to_data: Transform
    before: State


class Pointer:
    def __init__(self, panel: "Panel") -> None:
        self.panel = panel
        self.press: Press | None = None
        self.shown_width = WIDTH  # in the page, where the picture may have been shrunk or enlarged
        self.events = Event(
            source=panel.image,
            watched_events=["mousedown", "mouseup", "mouseleave"],
            prevent_default_action=True,  # or the browser drags the image itself
            # Not "data", the image's own pixels: those read (0, 0) while a new picture loads.
            xy_coordinate_system="relative",
        )
        self.events.on_dom_event(self.on_button)
        # Moves arrive as a trait, of which the browser sends only the latest: no backlog.
        self.events.observe(self.on_move, "xy")
        panel.image.add_class("explorer-touchable")

    def on_button(self, event: dict[str, Any]) -> None:
        self.shown_width = event["boundingRectWidth"] or self.shown_width
        pixel = self._pixel(event["relativeX"], event["relativeY"])
        if event["event"] == "mousedown":
            self.press = self._press_at(pixel)
            self._tell("press", pixel)
        else:
            if self.press and pixel != self.press.pixel:
                self._tell("drag", pixel)
            self.press = None

    def on_move(self, change: Any) -> None:
        if self.press and change.new and (pixel := self._pixel(*change.new)) != self.press.pixel:
            self._tell("drag", pixel)

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        """The browser counts down from the top, matplotlib up from the bottom."""
        box = self.panel.explorer.canvas.figure.bbox
        scale = box.width / self.shown_width
        return x * scale, box.height - y * scale

    def _press_at(self, pixel: tuple[float, float]) -> Press | None:
        explorer, state = self.panel.explorer, self.panel.state
        with DRAWING:
            explorer.picture(**state)  # the axes may have been left at a picture drawn ahead
            for index, ax in enumerate(explorer.canvas.figure.axes):
                if ax.bbox.contains(*pixel):
                    to_data: Any = ax.transData.inverted().frozen()
                    return Press(index, pixel, ax.bbox.frozen(), to_data, state)
        return None

    def _tell(self, action: str, pixel: tuple[float, float]) -> None:
        if press := self.press:
            x, y = press.to_data.transform(pixel)
            dx = (pixel[0] - press.pixel[0]) / press.box.width
            dy = (pixel[1] - press.pixel[1]) / press.box.height
            mouse = Mouse(action, press.panel, x, y, dx, dy, press.before)
            self.panel.set(**self.panel.explorer.mouse(mouse))
