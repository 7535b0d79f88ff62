"""The core widgets that stand for an explorer's controls."""

from typing import Any

import ipywidgets as widgets
from traitlets import Bool, CInt, Int

from zhou_ch10.explorers.frame.controls import Choice, Control, Slider
from zhou_ch10.language import tr

# A slider with many values plays as a film. One with few takes PLAY_MS, so that each can be seen.
FILM_VALUES, FILM_STEP_MS, PLAY_MS = 50, 20, 2500


# screen.js reports a moving slider only when it rests. The kernel's echo of an earlier report
# would then pull the handle back, so these two send none.
class QuietSlider(widgets.SelectionSlider):
    index = Int().tag(sync=True, echo_update=False)


class QuietPlay(widgets.Play):
    value = CInt().tag(sync=True, echo_update=False)
    playing = Bool().tag(sync=True, echo_update=False)


def make_input(control: Control, value: Any, follow_the_hand: bool) -> widgets.ValueWidget:
    common = {"description": control.label, "value": value, "style": {"description_width": "auto"}}
    layout = {"width": "auto", "margin": "2px 14px 2px 2px"}
    if isinstance(control, Slider):
        options = [(control.show(option), option) for option in control.values]
        layout |= {"flex": "1 1 270px", "max_width": "560px"}
        return QuietSlider(
            options=options, layout=layout, continuous_update=follow_the_hand, **common
        )
    if isinstance(control, Choice):
        options = [(words, option) for option, words in control.names.items()]
        return widgets.Dropdown(options=options, layout=layout, **common)
    return widgets.Checkbox(indent=False, layout=layout, **common)


class Player(widgets.Box):
    """Runs a slider through its values. The core `Play` keeps time, but its buttons are bare."""

    def __init__(self, slider: widgets.SelectionSlider) -> None:
        count = len(slider.options)
        interval = FILM_STEP_MS if count >= FILM_VALUES else PLAY_MS // count
        self.clock = QuietPlay(
            value=slider.index, max=count - 1, interval=interval, layout={"display": "none"}
        )
        self.button = widgets.ToggleButton(layout={"width": "7em"})
        super().__init__([self.clock, self.button])
        self.links = [
            widgets.jslink((self.clock, "value"), (slider, "index")),
            widgets.jslink((self.clock, "playing"), (self.button, "value")),
        ]
        self._words = {False: tr("▶ Play", "▶ 播放"), True: tr("❚❚ Pause", "❚❚ 暂停")}
        self._label()
        self.button.observe(lambda _: self._label(), "value")

    def _label(self) -> None:
        self.button.description = self._words[self.button.value]

    def close(self) -> None:
        for link in self.links:
            link.close()
        super().close()
