"""The mouse on an explorer's picture. It only moves the controls, so they can do all it does."""

from typing import Any, NamedTuple

from matplotlib.transforms import Bbox, Transform

from zhou_ch10.explorers.frame.canvas import DRAWING
from zhou_ch10.explorers.frame.controls import Mouse, State
from zhou_ch10.explorers.frame.scene import Scene


class Press(NamedTuple):
    panel: int
    pixel: tuple[float, float]
    box: Bbox
    to_data: Transform
    before: State


class Pointer:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.press: Press | None = None

    def move(self, state: State, action: str, across: float, up: float) -> State:
        """The state after a "press" or a "drag" at these shares of the picture's size."""
        figure = self.scene.canvas.figure.bbox
        pixel = across * figure.width, up * figure.height
        if action == "press":
            self.press = self._press_at(pixel, state)
        if (press := self.press) is None:
            return state
        x, y = press.to_data.transform(pixel)
        dx = (pixel[0] - press.pixel[0]) / press.box.width
        dy = (pixel[1] - press.pixel[1]) / press.box.height
        changes = self.scene.mouse(Mouse(action, press.panel, x, y, dx, dy, press.before))
        return self.scene.state(**state | changes)

    def _press_at(self, pixel: tuple[float, float], state: State) -> Press | None:
        with DRAWING:
            self.scene.picture(**state)  # the axes may have been left at a picture drawn ahead
            for index, ax in enumerate(self.scene.canvas.figure.axes):
                if ax.bbox.contains(*pixel):
                    to_data: Any = ax.transData.inverted().frozen()
                    return Press(index, pixel, ax.bbox.frozen(), to_data, state)
        return None
