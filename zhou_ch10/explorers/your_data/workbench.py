"""From the reader's own file to a picture, saved results, and the code that repeats them."""

import os
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from zhou_ch10.data.export import Data, coordinates_csv
from zhou_ch10.explorers.frame.canvas import encode
from zhou_ch10.explorers.frame.output import Bundle, show_in_cell
from zhou_ch10.explorers.frame.scene import Frame
from zhou_ch10.explorers.frame.style import WIDTH
from zhou_ch10.explorers.your_data.chooser import Chooser
from zhou_ch10.explorers.your_data.listing import listing
from zhou_ch10.explorers.your_data.picture import Picture
from zhou_ch10.explorers.your_data.saver import Saver
from zhou_ch10.explorers.your_data.small_widgets import ProgressBar, set_visible
from zhou_ch10.explorers.your_data.study import Study
from zhou_ch10.language import tr

QUICK_SAMPLES, QUICK_CELLS = 400, 100_000  # above either, a slider waits until it is let go


class Workbench:
    """Opens on the file or the folder of images at `path`, or else on the wine example."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self.picture: Picture | None = None
        self._settings: tuple[str, type, dict[str, Any]] = "", object, {}  # of the last picture
        self.chooser, self.progress = Chooser(self._use), ProgressBar()
        self.saver = Saver({".csv": self._coordinates, ".png": self._figure})
        self._picture_box, self._code = widgets.VBox(), widgets.HTML()
        self._results = widgets.VBox([self._picture_box, self.saver.box, self._code])
        self.box = widgets.VBox(
            [self.chooser.box, self.progress.widget, self._results],
            layout={"max_width": f"{WIDTH}px"},
        )
        if path is None:
            self.chooser.example.value = "wine"
        else:
            self.chooser.path.value = os.fspath(path)

    @property
    def code(self) -> str:
        picture = self._current_picture()
        method = picture.method(**picture.panel.state)
        request = self.chooser.request
        return listing(request.reader, request.code(), picture.study, method)

    def _current_picture(self) -> Picture:
        if self.picture is None:
            raise ValueError(self.chooser.report.text)
        return self.picture

    def _use(self, data: Data | None) -> None:
        old, self.picture = self.picture, None
        set_visible(self._results, False)
        self._picture_box.children = []
        if old:
            self._settings = old.study.data.name, type(old.study.data), old.panel.state
            old.close()
        if data is None:
            return
        study = Study(data, self.progress)
        is_quick = len(study.X) <= QUICK_SAMPLES and study.X.size <= QUICK_CELLS
        self.progress.shows_at_once = not is_quick
        picture = Picture(study)
        picture.slow = not is_quick
        picture.result()  # if not even the first method works, the report says why
        panel = picture.panel
        name, kind, state = self._settings
        if (name, kind) == (data.name, type(data)):  # other columns, the same method
            panel.set(**{n: v for n, v in state.items() if v in picture.control[n].values})
        else:
            self.saver.name.value = f"{Path(data.name).stem}_2d"
        for widget in panel.inputs.values():
            widget.observe(lambda _: self._show_code(), "value")
        self.picture, self._picture_box.children = picture, [panel.box]
        self.saver.clear()
        self._show_code()
        set_visible(self._results, True)

    def _show_code(self) -> None:
        heading = tr("The same result in code", "得到同样结果的代码")
        style = "line-height: 1.35; font-size: 12px; white-space: pre-wrap; margin: 0"
        self._code.value = f'<b>{heading}</b><pre style="{style}">{escape(self.code)}</pre>'

    def _coordinates(self) -> bytes:
        picture = self._current_picture()
        study = picture.study
        return coordinates_csv(study.place_all(picture.result(**picture.panel.state)), study.data)

    def _figure(self) -> bytes:
        picture = self._current_picture()
        return encode(picture.picture(**picture.panel.state), "png")

    def close(self) -> None:
        """Free the picture and all that was computed for it."""
        self._use(None)

    def _ipython_display_(self) -> None:
        if picture := self.picture:
            show_in_cell(self, picture.panel.frame(picture.panel.state), str(picture.alt))
        else:
            show_in_cell(self, Frame(b"", self.chooser.report.text), alt="")

    def _repr_mimebundle_(self, **_: Any) -> Bundle:
        """The live widgets, and the opening picture for wherever there is no kernel."""
        data, metadata = self.picture._repr_mimebundle_() if self.picture else ({}, {})
        metadata.pop("explorer", None)  # only an explorer that needs no arguments may claim it
        text = "\n".join([self.chooser.report.text, data.get("text/plain", "")]).strip()
        return data | self.box._repr_mimebundle_() | {"text/plain": text}, metadata
