"""Small widgets for the workbench."""

from html import escape
from time import monotonic
from typing import Any

import ipywidgets as widgets

from zhou_ch10.language import tr

QUIET_SECONDS = 0.3  # a bar that came and went faster would only flicker


def labelled(kind: type, description: str, width: str = "auto", **options: Any) -> Any:
    layout = {"width": width, "margin": "2px 12px 2px 2px"}
    return kind(
        description=description, style={"description_width": "auto"}, layout=layout, **options
    )


def text_box(description: str, width: str, hint: str) -> widgets.Text:
    """Its value changes only on Enter, or when it is left."""
    return labelled(widgets.Text, description, width, placeholder=hint, continuous_update=False)


def button(words: str, action: Any, **options: Any) -> widgets.Button:
    made = widgets.Button(description=words, layout={"width": "auto"}, **options)
    made.on_click(lambda _: action())
    return made


def row(*children: widgets.Widget) -> widgets.Box:
    return widgets.Box(children, layout={"flex_flow": "row wrap", "flex": "none"})


def set_visible(widget: widgets.Widget, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


class Message(widgets.HTML):
    """Plain text, whatever a file put into it."""

    text = ""

    def write(self, text: object, trouble: bool = False) -> None:
        self.text = f"⚠ {text}" if trouble else str(text)
        edge = "border-left: 3px solid #D55E00; padding-left: 8px;" if trouble else ""
        style = f"white-space: pre-wrap; line-height: 1.5; {edge}"
        self.value = f'<div role="status" style="{style}">{escape(self.text)}</div>'


class ProgressBar:
    """Call it with the share of the work that is done. It shows only during a wait."""

    def __init__(self) -> None:
        self.widget = labelled(widgets.FloatProgress, tr("Working…", "计算中……"), "400px", max=1)
        self.widget.layout.visibility = "hidden"
        self.shows_at_once = False  # for work that is known to be long
        self._started = 0.0

    def __call__(self, done: float) -> None:
        if done == 0:
            self._started = monotonic()
        if done < 1 and (self.shows_at_once or monotonic() - self._started > QUIET_SECONDS):
            self.widget.value, self.widget.layout.visibility = done, "visible"
        else:
            self.widget.layout.visibility = "hidden"
