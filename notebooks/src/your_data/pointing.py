"""Naming the sample under the pointer. The browser holds a picture's spots, and finds it there."""

from pathlib import Path
from typing import Any

import numpy as np
from anywidget import AnyWidget
from traitlets import List

from zhou_ch10.data.readers.table import Table
from zhou_ch10.explorers.frame.canvas import DRAWING
from zhou_ch10.explorers.frame.controls import State
from zhou_ch10.explorers.frame.style import DENSITY
from zhou_ch10.language import speaking, tr

from . import naming
from .picture import Picture
from .study import MOST_JUDGED

SPOT = 3  # CSS pixels: samples in one such square cannot be pointed at separately
MOST_TO_A_SPOT = 4


def spots(picture: Picture, state: State) -> list[tuple[float, float, str]]:
    """Where there are samples, as shares of the picture across and down, and words for them."""
    study, view = picture.study, picture.view(**state)
    shown, figure = view.found.shown, picture.canvas.figure
    with DRAWING:
        pixels = picture.map.transData.transform(view.points)
    squares = (pixels // (SPOT * DENSITY)).astype(int) @ [1, figure.bbox.width]
    order = np.argsort(squares, kind="stable")
    groups = np.split(order, np.flatnonzero(np.diff(squares[order])) + 1)
    titles = naming.titles(study, shown[np.concatenate([g[:MOST_TO_A_SPOT] for g in groups])])
    with_values = isinstance(study.data, Table) and len(shown) <= MOST_JUDGED
    listed = view.meaning().listed.tolist() if with_values else []
    found = []
    for group in groups:
        lines = [titles[sample] for sample in shown[group[:MOST_TO_A_SPOT]]]
        if more := len(group) - len(lines):
            lines.append(tr(f"and {more:,} more", f"还有 {more:,} 个"))
        elif len(group) == 1 and with_values:
            lines.append(naming.values(study, shown[group[0]], listed))
        across, up = (pixels[group[0]] / figure.bbox.size).round(4).tolist()
        found.append((across, 1 - up, "\n".join(lines)))
    return found


class Pointing(AnyWidget):
    """Goes beside the picture's panel. It asks once for each state that is pointed at."""

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    inputs: List[str] = List().tag(sync=True)  # the panel's, by their ids

    def __init__(self, picture: Picture) -> None:
        super().__init__(inputs=[widget.model_id for widget in picture.panel.inputs.values()])
        self._picture = picture
        self.on_msg(self._answer)

    def _answer(self, _: Any, question: dict[str, Any], __: Any) -> None:
        controls = zip(self._picture.control.items(), question["places"], strict=True)
        state = {name: control.values[place] for (name, control), place in controls}
        with speaking(self._picture.language):
            self.send(question | {"spots": spots(self._picture, state)})
