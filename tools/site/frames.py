"""An explorer without a kernel: a frame for each stop of its main slider, and for each preset."""

import json
import math
import re
from html import escape
from pathlib import Path

import numpy as np
from PIL import Image

from tools.site.pictures import ink_by_column, picture_html
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Slider
from zhou_ch10.language import tr

MOST_STOPS = 31
FRAME_WIDTH = 1350  # pixels
MOUSE_HINT = re.compile(
    r" ?[(（][^)）]*(drag|click|拖|点图)[^)）]*[)）]"
)  # frames ignore the mouse


def main_slider(explorer: Explorer) -> tuple[str, Slider]:
    return next((name, c) for name, c in explorer.control.items() if isinstance(c, Slider))


def stops(explorer: Explorer) -> list[float]:
    """The main slider's values, thinned evenly if many. Those that the presets use all stay."""
    name, slider = main_slider(explorer)
    values = list(slider.values)
    stride = math.ceil((len(values) - 1) / (MOST_STOPS - 1))
    named = [explorer.state(**changes)[name] for changes in [{}, *explorer.presets().values()]]
    kept = {*values[::stride], values[-1], *named}
    return [value for value in values if value in kept]


def explorer_html(explorer: Explorer, site: Path, prefix: str) -> str:
    """Save the frames as `prefix`-N.webp under `site`. theme/static/site.js brings them to life."""
    name, slider = main_slider(explorer)
    values = stops(explorer)
    states = [explorer.state(**{name: value}) for value in values]
    presets = {words: explorer.state(**changes) for words, changes in explorer.presets().items()}
    states += [state for state in presets.values() if state not in states]
    frames, inks = [], []
    for number, state in enumerate(states):
        picture, address = explorer.picture(**state), f"{prefix}-{number}.webp"
        picture.thumbnail((FRAME_WIDTH, picture.height), Image.Resampling.HAMMING)
        picture.save(site / address, quality=72, method=2)
        inks.append(ink_by_column(picture))
        frames.append(
            {
                "picture": address,
                "reading": explorer.reading(**state),
                "stop": values.index(state[name]),
                "value": slider.show(state[name]),
            }
        )
    start = states.index(explorer.opening)
    opening = {key: escape(str(value)) for key, value in frames[start].items()}
    buttons = "".join(
        f'<button type="button" value="{states.index(state)}">{escape(words)}</button>'
        for words, state in presets.items()
    )
    play = f'<button type="button" class="play" aria-label="{tr("Play", "播放")}"></button>'
    shown = picture_html(
        opening["picture"], str(explorer.alt), picture.height, np.any(inks, axis=0)
    )
    listed = escape(json.dumps(frames, ensure_ascii=False))
    return f"""<figure class="explorer" data-frames="{listed}">
{shown}
<label><span>{escape(MOUSE_HINT.sub("", slider.label))}</span>
<input type="range" max="{len(values) - 1}" value="{start}" autocomplete="off">
<b>{opening["value"]}</b></label>
<div class="presets">{play if slider.play else ""}{buttons}</div>
<figcaption role="status">{opening["reading"]}</figcaption>
</figure>"""
