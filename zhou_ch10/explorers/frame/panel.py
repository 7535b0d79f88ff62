"""An explorer's widgets, and what happens when the reader moves one."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from html import escape
from typing import TYPE_CHECKING, Any

import ipywidgets as widgets
from traitlets import Unicode

from zhou_ch10.explorers.frame.canvas import DRAWING
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State
from zhou_ch10.explorers.frame.pointer import Pointer
from zhou_ch10.explorers.frame.style import WIDTH
from zhou_ch10.language import tr

if TYPE_CHECKING:
    from zhou_ch10.explorers.frame.explorer import Explorer

# Seconds for the picture just drawn to leave the kernel, before the next one takes the processor.
AHEAD_DELAY = 0.05
STYLE = """<style>
.explorer .widget-readout { min-width: 3em; max-width: none; text-align: left; box-shadow: none }
.explorer .widget-slider .noUi-handle { background: #0072B2; border-color: #0072B2 }
.explorer .jupyter-button { border-radius: 14px; padding: 0 12px }
.explorer-reading .widget-html-content { font-size: 14px; line-height: 1.45; min-height: 2.9em }
.explorer-touchable { cursor: crosshair }
</style>"""


class DescribedImage(widgets.Image):
    """A screen reader says its tooltip. Without `description`, a tooltip breaks the view."""

    description = Unicode().tag(sync=True)


def make_widget(control: Control, value: Any) -> widgets.ValueWidget:
    common = {"description": control.label, "value": value, "style": {"description_width": "auto"}}
    layout = {"width": "auto", "margin": "2px 14px 2px 2px"}
    if isinstance(control, Slider):
        options = [(control.show(option), option) for option in control.values]
        layout |= {"flex": "1 1 270px", "max_width": "560px"}
        return widgets.SelectionSlider(options=options, layout=layout, **common)
    if isinstance(control, Choice):
        options = [(words, option) for option, words in control.names.items()]
        return widgets.Dropdown(options=options, layout=layout, **common)
    return widgets.Checkbox(indent=False, layout=layout, **common)


class Panel:
    def __init__(self, explorer: "Explorer", with_mouse: bool) -> None:
        self.explorer = explorer
        self.inputs = {
            name: make_widget(control, explorer.opening[name])
            for name, control in explorer.control.items()
        }
        self.image = DescribedImage(
            format="jpeg", tooltip=str(explorer.alt), layout={"width": "100%", "margin": "0"}
        )
        self.reading = widgets.HTML().add_class("explorer-reading")
        self.buttons = {
            words: self._button(words, partial(explorer.after_preset, words))
            for words in explorer.presets()
        }
        reset = tr("↺ Reset", "↺ 重置")
        self.buttons[reset] = self._button(reset, lambda now: explorer.opening)
        wrapping = {"flex_flow": "row wrap", "flex": "none"}
        self.box = widgets.VBox(
            [
                widgets.HTML(STYLE, layout={"display": "none"}),
                widgets.Box([*self.inputs.values(), *self._players()], layout=wrapping),
                widgets.Box(list(self.buttons.values()), layout=wrapping),
                self.image,
                self.reading,
            ],
            layout={"max_width": f"{WIDTH}px"},
        ).add_class("explorer")
        self.pointer = Pointer(self) if with_mouse else None
        self._setting = False
        self._ahead: threading.Timer | None = None
        for name, widget in self.inputs.items():
            widget.observe(lambda change, name=name: self._moved(name, change), "value")
        self.refresh()

    @property
    def state(self) -> State:
        return {name: widget.value for name, widget in self.inputs.items()}

    def set(self, **changes: Any) -> None:
        """Move several controls, and draw once."""
        state = self.explorer.state(**self.state | changes)
        self._setting = True
        try:
            for name, value in state.items():
                self.inputs[name].value = value
        finally:
            self._setting = False
        self.refresh()

    def refresh(self) -> None:
        if self._ahead:
            self._ahead.cancel()
        with DRAWING:
            state = self.state
            try:
                self.image.value, reading = self.explorer.frame(**state)
                self.image.layout.visibility = None
            except Exception as error:  # Jupyter would hide it, and leave the old picture showing
                reading = f"⚠ {error}"
                self.image.layout.visibility = "hidden"
            self.reading.value = f'<div role="status">{escape(reading)}</div>'
            hidden = self.explorer.hidden(**state)
            for name, widget in self.inputs.items():
                widget.layout.display = "none" if name in hidden else None

    def _moved(self, name: str, change: Any) -> None:
        if self._setting:
            return
        self.refresh()
        control = self.explorer.control[name]
        if isinstance(control, Slider):
            old, new = control.values.index(change.old), control.values.index(change.new)
            # After a single step, the next move is most likely one more the same way.
            if abs(new - old) == 1 and 0 <= 2 * new - old < len(control.values):
                likely = self.state | {name: control.values[2 * new - old]}
                self._ahead = threading.Timer(AHEAD_DELAY, self._draw_ahead, [likely])
                self._ahead.start()

    def _draw_ahead(self, state: State) -> None:
        with suppress(Exception):  # `refresh` reports it, should the reader go there
            self.explorer.frame(**state)

    def _button(self, words: str, leads_to: Callable[[State], State]) -> widgets.Button:
        button = widgets.Button(description=words, layout={"width": "auto"})
        button.on_click(lambda _: self.set(**leads_to(self.state)))
        return button

    def _players(self) -> list[widgets.Play]:
        players = []
        for name, control in self.explorer.control.items():
            if isinstance(control, Slider) and control.play:
                slider = self.inputs[name]
                last = len(control.values) - 1
                player = widgets.Play(value=slider.index, max=last, interval=200)
                widgets.jslink((player, "value"), (slider, "index"))
                players.append(player)
        return players
