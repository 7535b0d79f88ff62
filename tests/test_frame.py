"""What the frame does for every explorer."""

import gc
import threading

import pytest

from tests.support import needs_chinese_font
from zhou_ch10 import start_lesson
from zhou_ch10.explorers.frame import Explorer, style
from zhou_ch10.explorers.frame.controls import Slider
from zhou_ch10.language import Text, set_language, tr


class Dot(Explorer):
    alt = Text("A dot.", "一个点。")
    height = 60
    computed = 0

    def controls(self):
        return {"x": Slider("x", range(300), 1), "size": Slider("size", range(1, 9), 4)}

    def layout(self, figure):
        self.ax = figure.subplots()
        self.ax.set(xlim=(0, 300), ylim=(-1, 1), ylabel=tr("dot", "点"))

    def compute(self, x):
        self.computed += 1
        if x == 0:
            raise ValueError("<b>no</b> dot")
        return x

    def draw(self, place, size):
        self.ax.plot(place, 0, "o", ms=size)

    def read(self, place):
        return tr(f"<{place}>", f"位置 {place}")


def test_only_a_control_that_compute_names_repeats_it():
    dot = Dot()
    assert dot.frame(size=2) != dot.frame(size=8)
    assert dot.computed == 1


def test_a_failure_is_shown_as_text_and_the_next_move_recovers():
    panel = Dot().panel
    panel.set(x=0)
    assert "⚠ &lt;b&gt;no&lt;/b&gt; dot" in panel.reading.value
    assert panel.image.layout.visibility == "hidden"
    panel.set(x=5)
    assert "&lt;5&gt;" in panel.reading.value
    assert panel.image.layout.visibility is None


def test_a_wrong_setting_names_the_right_ones():
    with pytest.raises(ValueError, match=r"y=3.*\['x', 'size'\]"):
        Dot(y=3)


def test_the_next_step_is_drawn_ahead():
    dot = Dot()
    dot.panel.inputs["x"].value = 2
    for thread in threading.enumerate():
        if isinstance(thread, threading.Timer):
            thread.join()
    assert dot.computed == 3
    assert dot.frame(x=3) == Dot().frame(x=3)
    assert dot.computed == 3


def test_moves_leave_nothing_behind():
    panel = Dot().panel

    def objects_after(moves):
        for x in moves:
            panel.set(x=x)
        gc.collect()
        return len(gc.get_objects())

    full_caches = objects_after(range(1, 100))
    assert objects_after(range(100, 300)) - full_caches < 100


@needs_chinese_font
def test_without_a_chinese_font_figures_are_english_and_it_says_so(monkeypatch, capsys):
    english = Dot().picture()
    set_language("zh")
    assert Dot().picture() != english
    monkeypatch.setattr(style, "chinese_font", lambda: None)
    monkeypatch.setattr("numpy.set_printoptions", lambda **_: None)
    start_lesson("zh")
    assert Dot().picture() == english
    assert Dot().reading() == "位置 1"
    assert "fonts-noto-cjk" in capsys.readouterr().out
