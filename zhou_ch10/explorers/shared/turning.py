"""A 3-D view that the reader turns, with a slider or by dragging."""

from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Mouse, Slider, State
from zhou_ch10.language import tr


def turn_slider(start: int, play: bool = False) -> Slider:
    """The `turn` of `drawing.view`."""
    label = tr("View (or drag)", "视角（可拖图）")
    return Slider(label, range(-180, 181, 5), start, "{}°".format, play)


class Turning(Explorer):
    """Has a `turn_slider` named "turn". A drag across a whole panel turns it by half a circle."""

    solid_panels: tuple[int, ...] = (0,)  # those that show the view

    def mouse(self, mouse: Mouse) -> State:
        if mouse.panel not in self.solid_panels:
            return {}
        return {"turn": (mouse.before["turn"] - 180 * mouse.dx + 180) % 360 - 180}
