"""Where an explorer's picture and reading appear. There are two screens, and one of them shows.

The plain screen needs only the core widgets, and every move goes to the kernel and back. Where
anywidget loads, `screen.js` takes over: it asks for frames ahead and swaps them in the browser.
"""

from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets
from anywidget import AnyWidget
from traitlets import Bool, Dict, Unicode

from zhou_ch10.explorers.frame.inputs import Bare, Html
from zhou_ch10.explorers.frame.scene import Frame


class DescribedImage(widgets.Image):
    """A screen reader says its tooltip. Without `description`, a tooltip breaks the view."""

    description = Unicode().tag(sync=True)


class PlainScreen(Bare, widgets.VBox):
    def __init__(self, alt: str) -> None:
        layout = {"width": "100%", "margin": "0"}
        self.image = DescribedImage(format="jpeg", tooltip=alt, layout=layout)
        self.reading = Html(_dom_classes=["explorer-reading"])
        super().__init__([self.image, self.reading])

    def show(self, frame: Frame) -> None:
        if frame.jpeg:
            self.image.value = frame.jpeg
        self.image.layout.visibility = None if frame.jpeg else "hidden"
        self.reading.value = f'<div role="status">{escape(frame.reading)}</div>'


class BrowserScreen(Bare, AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    setup = Dict().tag(sync=True)
    in_charge = Bool(False).tag(sync=True)  # set by the browser, once it has taken over

    def answer_with(self, answer: Callable[[dict[str, Any]], tuple[dict[str, Any], bytes]]) -> None:
        """`answer` turns each question from the browser into a frame's description and JPEG."""

        def reply(_: Any, question: dict[str, Any], __: Any) -> None:
            description, jpeg = answer(question)
            self.send(description | {"returned": question["returned"]}, [jpeg] if jpeg else [])

        self.on_msg(reply)
