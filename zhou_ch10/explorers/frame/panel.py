"""An explorer's widgets, and what happens when the reader moves one."""

from pathlib import Path
from typing import Any

import ipywidgets as widgets

from zhou_ch10.explorers.frame.controls import Slider, State
from zhou_ch10.explorers.frame.inputs import Button, Html, Player, Row, make_input
from zhou_ch10.explorers.frame.output import close_widget
from zhou_ch10.explorers.frame.pointer import Pointer
from zhou_ch10.explorers.frame.scene import Frame, Scene
from zhou_ch10.explorers.frame.screen import BrowserScreen, PlainScreen
from zhou_ch10.explorers.frame.style import WIDTH
from zhou_ch10.language import Text, speaking, tr

STYLE = Path(__file__).with_name("explorer.css").read_text(encoding="utf-8")
WAITING = Text(
    "Waiting for Python… If it has stopped, run this lesson again.",
    "正在等待 Python……如果它已经停止，请重新运行本课。",
)


class Panel:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.pointer = scene, Pointer(scene)
        self._moving_several = False
        with speaking(scene.language):
            self._make_inputs()
            self._make_presets()
            self.plain = PlainScreen(str(scene.alt))
            self.browser = BrowserScreen()
        self.browser.answer_with(self._answer)
        rows = [self._inputs_in_order(), list(self.buttons.values())]
        if len(self.buttons) == 1:  # Reset alone needs no row of its own
            rows = [rows[0] + rows[1]]
        self.box = widgets.VBox(
            [Html(f"<style>{STYLE}</style>"), *map(Row, rows), self.browser, self.plain],
            layout={"max_width": f"{WIDTH}px"},
        ).add_class("explorer")
        # The first frame comes last, so that the browser takes in the widgets while it is drawn.
        with speaking(scene.language):
            self.browser.setup = self._browser_setup()
        self._refresh()

    @property
    def state(self) -> State:
        return {name: widget.value for name, widget in self.inputs.items()}

    def set(self, **changes: Any) -> None:
        """Move several controls, and draw once."""
        state = self.scene.state(**self.state | changes)
        self._moving_several = True
        try:
            for name, value in state.items():
                self.inputs[name].value = value
        finally:
            self._moving_several = False
        self._refresh()

    def frame(self, state: State) -> Frame:
        try:
            return self.scene.frame(**state)
        except (Exception, KeyboardInterrupt) as error:  # Jupyter would hide it from the reader
            return Frame(b"", f"⚠ {str(error) or type(error).__name__}")

    def close(self) -> None:
        close_widget(self.box)

    def _make_inputs(self) -> None:
        self.inputs: dict[str, widgets.ValueWidget] = {}
        self.players: dict[str, Player] = {}
        for index, (name, control) in enumerate(self.scene.control.items()):
            widget = make_input(control, self.scene.opening[name], not self.scene.slow)
            widget.observe(lambda _: self._refresh(), "value")
            self.inputs[name] = widget.add_class(f"explorer-input-{index}")
            if isinstance(control, Slider) and control.play:
                self.players[name] = Player(widget)
                self.players[name].button.observe(lambda _: self._guard_presets(), "value")

    def _inputs_in_order(self) -> list[widgets.Widget]:
        """Each Play stands just before the slider that it runs."""
        row = []
        for name, widget in self.inputs.items():
            if name in self.players:
                row.append(self.players[name])
            row.append(widget)
        return row

    def _make_presets(self) -> None:
        self.buttons: dict[str, widgets.Button] = {}
        for words in [*self.scene.presets(), tr("↺ Reset", "↺ 重置")]:
            self.buttons[words] = Button(description=words, _dom_classes=["explorer-preset"])
            self.buttons[words].on_click(self._preset_clicked)

    def _after_preset(self, index: int, now: State) -> State:
        if index == len(self.buttons) - 1:  # Reset
            return self.scene.opening
        return self.scene.after_preset(list(self.buttons)[index], now)

    def _preset_clicked(self, button: widgets.Button) -> None:
        if not self.browser.in_charge:
            self.set(**self._after_preset(list(self.buttons).index(button.description), self.state))

    def _guard_presets(self) -> None:
        """Only the browser can stop Play in time: steps on their way here would undo a preset."""
        playing = any(player.button.value for player in self.players.values())
        for button in self.buttons.values():
            button.disabled = playing and not self.browser.in_charge

    def _refresh(self) -> None:
        if self._moving_several:
            return
        hidden = self.scene.hidden(**self.state)
        for name, widget in [*self.inputs.items(), *self.players.items()]:
            (widget.add_class if name in hidden else widget.remove_class)("explorer-unused")
        if not self.browser.in_charge:
            self.plain.show(self.frame(self.state))

    # The rest talks to screen.js, which knows a state by its places: the index of each value.

    def _places(self, state: State) -> list[int]:
        return [control.values.index(state[name]) for name, control in self.scene.control.items()]

    def _describe(self, state: State, frame: Frame) -> dict[str, Any]:
        return {
            "places": self._places(state),
            "reading": frame.reading,
            "quickSliders": [list(self.inputs).index(name) for name in frame.quick_sliders],
        }

    def _browser_setup(self) -> dict[str, Any]:
        first = self.frame(self.state)
        return {
            "inputs": [widget.model_id for widget in self.inputs.values()],
            "counts": [len(control.values) for control in self.scene.control.values()],
            "players": [player.clock.model_id for player in self.players.values()],
            "plainScreen": self.plain.model_id,
            "first": self._describe(self.state, first) | {"jpeg": first.jpeg or None},
            "takesMouse": type(self.scene).mouse is not Scene.mouse,
            "alt": str(self.scene.alt),
            "waiting": str(WAITING),
        }

    def _answer(self, question: dict[str, Any]) -> tuple[dict[str, Any], bytes]:
        controls = zip(self.scene.control.items(), question["places"], strict=True)
        state = {name: control.values[place] for (name, control), place in controls}
        if "preset" in question:
            state = self._after_preset(question["preset"], state)
        elif "mouse" in question and self.frame(state).jpeg:
            state = self.pointer.move(state, **question["mouse"])
        elif question["returned"]["sort"] == "ahead" and self.scene.draw_a_stage(**state):
            return {"unfinished": True}, b""
        frame = self.frame(state)
        return self._describe(state, frame), frame.jpeg
