"""What a lesson's file subclasses. It only says what to compute and what to draw."""

from base64 import b64encode
from functools import cached_property
from typing import Any

from zhou_ch10.explorers.frame.canvas import DRAWING, encode
from zhou_ch10.explorers.frame.layout import layout_of
from zhou_ch10.explorers.frame.output import Bundle, show_in_cell
from zhou_ch10.explorers.frame.panel import Panel
from zhou_ch10.explorers.frame.scene import Scene
from zhou_ch10.explorers.frame.style import WIDTH


class Explorer(Scene):
    """A `Scene`, which lists the methods to write, with the widgets that show it in a notebook."""

    @cached_property
    def panel(self) -> Panel:
        return Panel(self)

    def close(self) -> None:
        if panel := vars(self).pop("panel", None):
            panel.close()
        super().close()

    def _repr_mimebundle_(self, **_: Any) -> Bundle:
        """The live widgets, and a PNG of the stored state for wherever there is no kernel."""
        data = self.panel.box._repr_mimebundle_() | {
            "image/png": b64encode(encode(self.picture(**self.stored_state), "png")).decode(),
            "text/plain": self.reading(**self.stored_state),
        }
        name = f"{type(self).__module__}.{type(self).__name__}"
        with DRAWING:
            about = {"width": WIDTH, "alt": str(self.alt), "layout": layout_of(self.canvas.figure)}
        return data, {"image/png": about, "explorer": name}

    def _ipython_display_(self) -> None:
        show_in_cell(self, self.panel.frame(self.opening), str(self.alt))
