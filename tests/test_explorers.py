"""Every explorer, through each control's extremes and each preset."""

import re
from functools import wraps

import numpy as np
import pytest
from matplotlib.collections import PathCollection

from tests.support import explorer_packages, explorers_of, needs_chinese_font
from zhou_ch10.explorers.frame.controls import Slider
from zhou_ch10.language import set_language

every_explorer = pytest.mark.parametrize(
    "kind",
    explorers_of(*explorer_packages()),
    ids=lambda kind: f"{kind.__module__.split('.')[2]}.{kind.__name__}",
)
CHINESE = re.compile("[\u4e00-\u9fff]")


def watch_for_clipping(explorer):
    """Make `draw` fail if it puts a marker outside its axes, where nobody would see it."""
    draw = explorer.draw

    @wraps(draw)
    def watched(*args, **kwargs):
        draw(*args, **kwargs)
        for ax in explorer.canvas.figure.axes:
            marks = [c.get_offsets() for c in ax.collections if isinstance(c, PathCollection)]
            marks += [line.get_xydata() for line in ax.lines if line.get_linestyle() == "None"]
            for points in marks:
                inside = (ax.transScale + ax.transLimits).transform(np.asarray(points))
                assert np.all(np.abs(inside - 0.5) <= 0.505), f"clipped in {ax.get_title()!r}"

    assert explorer.canvas  # laid out before it is watched
    explorer.draw = watched


def shown(panel):
    assert "⚠" not in panel.plain.reading.value, panel.plain.reading.value
    assert not re.search(r"\b(nan|inf)\b", panel.plain.reading.value)
    return bytes(panel.plain.image.value)


@every_explorer
def test_every_control_and_preset_changes_the_picture(kind):
    explorer = kind()
    watch_for_clipping(explorer)
    panel = explorer.panel
    opening = explorer.picture().tobytes()
    starts = [{}, *explorer.presets().values()]
    for name, control in explorer.control.items():
        start = next((start for start in starts if name not in explorer.hidden(**start)), None)
        assert start is not None, f"no preset reveals {name}"
        panel.set(**explorer.state(**start))
        ends = [control.values[0], panel.state[name], control.values[-1]]
        values = ends if isinstance(control, Slider) else control.values
        pictures = set()
        for value in values:
            panel.inputs[name].value = value
            pictures.add(shown(panel))
        assert len(pictures) >= (2 if isinstance(control, Slider) else len(values)), name

    pictures = set()
    for button in panel.buttons.values():
        button.click()
        pictures.add(shown(panel))
    assert len(pictures) == len(panel.buttons) > 1
    assert panel.state == explorer.opening
    assert explorer.picture().tobytes() == opening, "an earlier picture left its mark"


@every_explorer
def test_all_sliders_at_one_end_together(kind):
    explorer = kind()
    watch_for_clipping(explorer)
    sliders = {name: c for name, c in explorer.control.items() if isinstance(c, Slider)}
    for end in (0, -1):
        explorer.panel.set(**{name: slider.values[end] for name, slider in sliders.items()})
        assert shown(explorer.panel)


@needs_chinese_font
@every_explorer
def test_speaks_chinese_with_no_missing_glyph(kind):
    set_language("zh")
    explorer = kind()
    assert CHINESE.search(str(explorer.alt))
    for words, changes in explorer.presets().items():
        assert CHINESE.search(explorer.frame(**changes).reading), words
