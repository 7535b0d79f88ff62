"""The few widgets that every practice screen is made of."""

import json
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path

import ipywidgets as widgets
from IPython.display import Image

from zhou_ch10.explorers.frame.inputs import Bare
from zhou_ch10.explorers.frame.output import Bundle, show_live
from zhou_ch10.language import tr
from zhou_ch10.study.drafts import Field
from zhou_ch10.study.markup import as_output, formula_style, picture_html, to_html, with_assets


class Prose(Bare, widgets.Output):
    """Markdown as HTML, in an output so that the notebook follows its links."""

    def __init__(self, markdown: str = "") -> None:
        self.say(markdown)  # first, so that it goes to the browser in one message
        super().__init__(_dom_classes=["practice-prose"])

    def say(self, markdown: str, picture: Image | None = None) -> None:
        self.markdown = markdown
        html = to_html(markdown) + (picture_html(picture) if picture else "")
        self.outputs = (as_output(html),) if html else ()


def button(words: str, action: Callable[[], None], *, main: bool = False) -> widgets.Button:
    made = widgets.Button(description=words, button_style="primary" if main else "")
    made.on_click(lambda _: action())
    return made.add_class(f"button:{made.model_id}")  # the name by which practice.js knows it


class Row(Bare, widgets.Box):
    def __init__(self, *children: widgets.Widget) -> None:
        super().__init__(children, _dom_classes=["practice-row"])


def _within(widget: widgets.Widget) -> Iterator[widgets.Widget]:
    yield widget
    for child in getattr(widget, "children", ()):
        yield from _within(child)


class Screen:
    """A cell's live output. It lasts as long as the kernel, so a second run loses nothing."""

    def __init__(self, *children: widgets.Widget) -> None:
        assets = with_assets(
            f"<style>{formula_style()}</style>", Path(__file__).parent / "practice"
        )
        script = widgets.Output(outputs=(as_output(assets),), layout={"display": "none"})
        self.courier = widgets.Text(layout={"display": "none"}).add_class("practice-courier")
        self.courier.observe(self._pressed, "value")
        words = tr(
            "Waiting for Python, which is busy. If it was restarted, click ▶ Run lesson.",
            "Python 正忙，请稍候。如果内核已经重启，请点“▶ 运行本课”。",
        )
        waiting = widgets.HTML(words).add_class("practice-waiting")
        self.box = widgets.VBox([script, self.courier, *children, waiting]).add_class("practice")

    def _pressed(self, _: object) -> None:
        """practice.js sends a click together with the text that was on the screen."""
        if not self.courier.value:
            return
        try:
            press = json.loads(self.courier.value)
            named = {name: each for each in _within(self.box) for name in each._dom_classes}
            for name, text in press["texts"].items():
                if isinstance(field := named.get(name), Field) and not field.disabled:
                    field.text = text
            if press["button"] in named:
                named[press["button"]].click()
        finally:
            self.courier.value = ""

    def show(self, stored: str, **metadata: str) -> None:
        """`stored` is the Markdown for a reader with no kernel."""
        self._bundle = self.box._repr_mimebundle_() | {"text/markdown": stored}, metadata
        self._bundle[0]["text/plain"] = asleep()
        show_live(self, f"<p><b>{escape(asleep())}</b></p>")

    def _repr_mimebundle_(self) -> Bundle:
        return self._bundle

    def close(self) -> None:
        """A frame would free an output that its cell has wiped. This one may be shown again."""


def asleep() -> str:
    return tr(
        "To use this, click ▶ Run lesson in JupyterLab's toolbar, or run all cells. "
        "What you had typed comes back, and so does an exam that you had begun.",
        "在 JupyterLab 中点击工具栏上的“▶ 运行本课”（或运行所有单元格），这里就能使用了。"
        "之前填写的内容和没考完的试卷都会恢复。",
    )
