"""From the reader's own file to a picture, saved results, and the code that repeats them."""

import os
from collections.abc import Callable
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from zhou_ch10.data.export import Data, coordinates_csv, coordinates_xlsx
from zhou_ch10.explorers.frame.canvas import encode
from zhou_ch10.explorers.frame.output import Bundle, close_widget, show_in_cell
from zhou_ch10.explorers.frame.scene import Frame
from zhou_ch10.explorers.frame.style import WIDTH
from zhou_ch10.language import tr

from .chooser import Chooser
from .listing import listing
from .picture import Picture
from .pointing import Pointing
from .saver import Saver
from .small_widgets import ProgressBar, set_visible
from .study import Study

STYLE = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
QUICK_SAMPLES, QUICK_CELLS = 400, 100_000  # above either, a slider waits until it is let go


class Workbench:
    """Opens on the file or the folder of images at `path`, or else on an example."""

    def __init__(
        self, path: str | os.PathLike[str] | None = None, *, example: str = "wine"
    ) -> None:
        self.picture: Picture | None = None
        self._settings: tuple[str, type, dict[str, Any]] = "", object, {}  # of the last picture
        self.progress = ProgressBar()
        self.chooser = Chooser(self._use, self.progress.widget)
        contents = {
            ".xlsx": lambda: self._coordinates(coordinates_xlsx),
            ".csv": lambda: self._coordinates(coordinates_csv),
            ".png": self._figure,
        }
        self.saver = Saver(contents, lambda path: self.chooser.request.is_input(path))
        self._picture_box, self._code = widgets.VBox(), widgets.HTML()
        heading = tr("The same result in code", "得到同样结果的代码")
        folded = widgets.Accordion([self._code], titles=[heading])
        self._results = widgets.VBox([self._picture_box, self.saver.box, folded])
        style = widgets.HTML(f"<style>{STYLE}</style>", layout={"display": "none"})
        self.box = widgets.VBox(
            [style, self.chooser.box, self._results], layout={"max_width": f"{WIDTH}px"}
        ).add_class("workbench")
        if path is None:
            self.chooser.example.value = example
        else:
            self.chooser.path.value = os.fspath(path)

    @property
    def code(self) -> str:
        picture, request = self._current_picture(), self.chooser.request
        return listing(request.reader, request.code(), picture.view(**picture.panel.state))

    def _current_picture(self) -> Picture:
        if self.picture is None:
            raise ValueError(self.chooser.words)
        return self.picture

    def _use(self, data: Data | None) -> None:
        old, self.picture = self.picture, None
        set_visible(self._results, False)
        widgets_of_old, self._picture_box.children = self._picture_box.children, []
        if old:
            self._settings = old.study.data.name, type(old.study.data), old.panel.state
            close_widget(widgets_of_old[1])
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
            widget.observe(lambda _: self._picture_changed(), "value")
        self.picture, self._picture_box.children = picture, [panel.box, Pointing(picture)]
        self._picture_changed()
        set_visible(self._results, True)

    def _picture_changed(self) -> None:
        self.saver.clear()
        self._code.value = ""
        with suppress(ValueError):  # the method failed, and the picture's place says why
            self._code.value = f'<pre class="workbench-code">{escape(self.code)}</pre>'

    def _coordinates(self, written: Callable[..., bytes]) -> bytes:
        picture = self._current_picture()
        study, view = picture.study, picture.view(**picture.panel.state)
        return written(view.pose.apply(study.place_all(view.found)), study.data)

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
            show_in_cell(self, Frame(b"", self.chooser.words), alt="")

    def _repr_mimebundle_(self, **_: Any) -> Bundle:
        """The live widgets, and the opening picture for wherever there is no kernel."""
        data, metadata = self.picture._repr_mimebundle_() if self.picture else ({}, {})
        metadata.pop("explorer", None)  # only an explorer that needs no arguments may claim it
        text = "\n".join([self.chooser.words, data.get("text/plain", "")]).strip()
        return data | self.box._repr_mimebundle_() | {"text/plain": text}, metadata
