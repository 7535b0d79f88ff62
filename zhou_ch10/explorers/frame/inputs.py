"""The core widgets that stand for an explorer's controls."""

from typing import Any

import ipywidgets as widgets
from traitlets import Bool, CInt, Int, dlink

from zhou_ch10.explorers.frame.controls import Choice, Control, Slider
from zhou_ch10.language import tr

# A slider with many values plays as a film. One with few takes PLAY_MS, so that each can be seen.
FILM_VALUES, FILM_STEP_MS, PLAY_MS = 50, 20, 2500


class Bare(widgets.DOMWidget):
    """Styled by CSS alone. A layout and a style of its own would make it three widgets to send."""

    layout = style = None


def bare(kind: type[widgets.DOMWidget]) -> Any:
    return type(kind.__name__, (Bare, kind), {})


Row, Button, Html = bare(widgets.HBox), bare(widgets.Button), bare(widgets.HTML)
Menu, TickBox, Switch = bare(widgets.Dropdown), bare(widgets.Checkbox), bare(widgets.ToggleButton)


# screen.js reports a moving slider only when it rests. The kernel's echo of an earlier report
# would then pull the handle back, so these two send none.
class QuietSlider(Bare, widgets.SelectionSlider):
    index = Int().tag(sync=True, echo_update=False)


class QuietPlay(Bare, widgets.Play):
    value = CInt().tag(sync=True, echo_update=False)
    playing = Bool().tag(sync=True, echo_update=False)


def make_input(control: Control, value: Any, follow_the_hand: bool) -> widgets.ValueWidget:
    common = {"description": control.label, "value": value}
    if isinstance(control, Slider):
        options = [(control.show(option), option) for option in control.values]
        return QuietSlider(options=options, continuous_update=follow_the_hand, **common)
    if isinstance(control, Choice):
        return Menu(options=[(words, option) for option, words in control.names.items()], **common)
    return TickBox(indent=False, **common)


class Player(Bare, widgets.Box):
    """Runs a slider through its values. The core `Play` keeps time, but shows only icons."""

    def __init__(self, slider: widgets.SelectionSlider) -> None:
        count = len(slider.options)
        interval = FILM_STEP_MS if count >= FILM_VALUES else PLAY_MS // count
        words = {False: tr("▶ Play", "▶ 播放"), True: tr("❚❚ Pause", "❚❚ 暂停")}
        self.clock = QuietPlay(value=slider.index, max=count - 1, interval=interval)
        self.button = Switch(description=words[False])
        dlink((self.button, "value"), (self.button, "description"), words.get)
        super().__init__([self.clock, self.button], _dom_classes=slider._dom_classes)
        self.links = [
            widgets.jslink((self.clock, "value"), (slider, "index")),
            widgets.jslink((self.clock, "playing"), (self.button, "value")),
        ]

    def close(self) -> None:
        for link in self.links:
            link.close()
        super().close()
