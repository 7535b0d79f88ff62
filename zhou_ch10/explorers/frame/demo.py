"""An explorer made of one function that draws, and the values of its sliders."""

import inspect
import io
import re
import traceback
from collections.abc import Callable, Iterator
from copy import copy
from functools import lru_cache, partial
from time import thread_time
from typing import Any, NamedTuple

import numpy as np
from IPython import get_ipython
from IPython.display import display
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.text import Text as Label
from PIL import Image

from zhou_ch10.explorers.frame.canvas import DRAWING, encode, new_figure, pixels_of
from zhou_ch10.explorers.frame.controls import Control, Slider, State
from zhou_ch10.explorers.frame.demo_controls import Argument, argument
from zhou_ch10.explorers.frame.explorer import Explorer
from zhou_ch10.explorers.frame.isolation import (
    Snapshot,
    is_blank,
    own_copy,
    pyplot_drawing_on,
    same_random_numbers,
)
from zhou_ch10.explorers.frame.layout import WHOLE, Layout
from zhou_ch10.explorers.frame.margins import settle
from zhou_ch10.explorers.frame.scene import Frame
from zhou_ch10.explorers.frame.style import (
    DENSITY,
    HEIGHT,
    WIDTH,
    chinese_font,
    spare_the_collector,
)
from zhou_ch10.explorers.frame.unsuitable import UnsuitableError, unsuitable
from zhou_ch10.language import Text, speaking, tr

# A demo draws its whole figure each time, so it is allowed longer than a lesson's explorer.
QUICK_SECONDS = 0.5
SHORTEST, TALLEST = 2, 6  # inches, of 100 CSS pixels
PANEL, FIGURE = re.compile(r"ax(\d.*|_.*)?"), re.compile("fig|figure")
ONLY_IN_3D = re.compile(r"3D|set_z|view_init|plot_(surface|wireframe|trisurf)|argument 's'|zlabel")
CHINESE = re.compile("[\u3000-\u9fff\uff00-\uffef]")


def demo(*bare: Any, **values: Any) -> Callable[[Callable[..., Any]], "Demo"]:
    """Put sliders on a function that draws, and show it. docs/teacher/demos.md has the details.

    @demo(k=range(1, 30), noise=[0, 0.1, 0.3])
    def picture(ax, k, noise):
        ...  # draws on ax; a sentence that it returns appears under the picture
    """
    if bare or not values:
        raise unsuitable(
            "Name each slider and list its values, as in @demo(k=range(1, 30)).",
            "请写出每个滑块的名字和取值，例如 @demo(k=range(1, 30))。",
        )

    def decorate(function: Callable[..., Any]) -> Demo:
        made = Demo(function, values)
        if get_ipython():
            spare_the_collector()
            _show_when_the_cell_ends(made)
        return made

    return decorate


def _show_when_the_cell_ends(made: "Demo") -> None:
    """Unless the cell shows it anyway, by ending with its name or with `display`."""

    def show(ran: Any) -> None:
        get_ipython().events.unregister("post_run_cell", show)
        ends_with_it = isinstance(ran.result, Demo) and ran.result.snapshot is made.snapshot
        if not ends_with_it and "panel" not in vars(made):
            display(made)

    get_ipython().events.register("post_run_cell", show)


class Painted(NamedTuple):
    picture: Image.Image
    reading: str


class Painting:
    """A picture in the making. Between its stages, the kernel can turn to a more urgent one."""

    def __init__(self, stages: Iterator[Painted | None]) -> None:
        self._stages = stages
        self.painted: Painted | None = None
        self.seconds = 0.0

    def advance(self) -> Painted | None:
        with DRAWING:
            if self.painted is None:
                start = thread_time()
                self.painted = next(self._stages)
                self.seconds += thread_time() - start
            return self.painted

    def finish(self) -> Painted:
        while (painted := self.advance()) is None:
            pass
        return painted


class Demo(Explorer):
    """Each picture is drawn on a new figure, so the function may do whatever matplotlib can."""

    def __init__(self, function: Callable[..., Any], values: dict[str, Any]) -> None:
        parameters = inspect.signature(function).parameters
        self.surfaces = _surfaces(parameters, values)
        self.arguments: dict[str, Argument] = {}
        for name, given in values.items():
            first = not any(isinstance(a.control, Slider) for a in self.arguments.values())
            self.arguments[name] = argument(name, given, parameters[name].default, play=first)
        self.snapshot = Snapshot(function)
        names, described = ", ".join(values), function.__doc__ and inspect.getdoc(function)
        self.alt = Text(
            described or f"A picture that changes with {names}.",
            described or f"随 {names} 变化的图。",
        )
        self._painting = lru_cache(2)(lambda **state: Painting(self._stages(state)))
        super().__init__()

    def __call__(self, **opening: Any) -> "Demo":
        """The same demo, opening at these values: `picture(k=5)`."""
        other = copy(self)
        vars(other).pop("panel", None)
        other.opening = other.stored_state = self.checked(**opening)
        return other

    def controls(self) -> dict[str, Control]:
        return {name: given.control for name, given in self.arguments.items()}

    def picture(self, **changes: Any) -> Image.Image:
        return self._painting(**self.state(**changes)).finish().picture

    def reading(self, **changes: Any) -> str:
        return self._painting(**self.state(**changes)).finish().reading

    def draw_a_stage(self, **changes: Any) -> bool:
        return self._painting(**self.state(**changes)).advance() is None

    def close(self) -> None:
        self._painting.cache_clear()
        super().close()

    def where_panels_meet(self) -> Layout:
        return WHOLE  # they may move from frame to frame

    def _make_frame(self, **state: Any) -> Frame:
        painting = self._painting(**state)
        picture, reading = painting.finish()
        sliders = [name for name, control in self.control.items() if isinstance(control, Slider)]
        quick = tuple(sliders) if painting.seconds < QUICK_SECONDS else ()
        return Frame(encode(picture, "jpeg"), reading, quick)

    def _stages(self, state: State) -> Iterator[Painted | None]:
        try:
            figure = new_figure(HEIGHT)
            with speaking(self.language):
                reading = self.draw_on(figure, state) + _mend_chinese(figure)
            yield None
            _fit(figure)
            yield None
            figure.canvas.draw()
            picture = pixels_of(figure)
            self.height = picture.height // DENSITY
        except KeyboardInterrupt:
            self._painting.cache_clear()  # so that it can be begun again
            raise
        except Exception as error:  # the other values still have their pictures
            with speaking(self.language):
                reading = self._explain(error, state)
            picture = Image.new("RGB", (WIDTH * DENSITY, self.height * DENSITY), "white")
        yield Painted(picture, reading)

    def draw_on(self, figure: Figure, state: State) -> str:
        """Call the function. Gives what it printed and returned."""
        names = [name for name in self.surfaces if PANEL.fullmatch(name)]
        panels = {
            name: figure.add_subplot(1, len(names), n, projection="3d" if "3d" in name else None)
            for n, name in enumerate(names, 1)
        }
        given = {name: panels.get(name, figure) for name in self.surfaces}
        for name, value in state.items():
            given[name] = own_copy(self.arguments[name].meanings[value])
        printed = io.StringIO()
        with same_random_numbers(), pyplot_drawing_on(figure):
            returned = self.snapshot.fresh(print=partial(print, file=printed))(**given)
        if len(figure.axes) > len(panels):  # it made its own, and may have left ours unused
            for ax in panels.values():
                is_twin = len(ax.get_shared_x_axes().get_siblings(ax)) > 1
                if ax in figure.axes and is_blank(ax) and not is_twin:
                    ax.remove()
        if not (figure.axes or figure.texts or figure.images):
            raise unsuitable(
                "Nothing was drawn: make ax the function's first parameter, and draw on that.",
                "什么也没有画出来：请把 ax 作为函数的第一个参数，并在它上面作图。",
            )
        return "\n".join([*printed.getvalue().splitlines(), _in_words(returned)]).strip("\n")

    def _explain(self, error: Exception, state: State) -> str:
        if isinstance(error, UnsuitableError):
            return f"⚠ {error}"
        setting = ", ".join(f"{name} = {value}" for name, value in state.items())
        cause = f"{type(error).__name__}: {' '.join(str(error).split())}"
        code = getattr(inspect.unwrap(self.snapshot.function), "__code__", None)
        for place in reversed(traceback.extract_tb(error.__traceback__)):
            if code and place.filename == code.co_filename:
                cause += tr(f" (line {place.lineno}: ", f"（第 {place.lineno} 行：")
                cause += f"{place.line}" + tr(")", "）")
                break
        words = tr(f"⚠ No picture for {setting}. {cause}", f"⚠ {setting} 时画不出图。{cause}")
        if "ax" in self.surfaces and ONLY_IN_3D.search(str(error)):
            words += tr(" For a 3-D panel, rename ax to ax3d.", "要画三维图，请把 ax 改名为 ax3d。")
        return words


def _surfaces(parameters: Any, values: dict[str, Any]) -> list[str]:
    """The parameters that ask for a panel or for the figure."""
    for name in values:
        if name not in parameters:
            raise unsuitable(
                f"@demo lists values for {name}: add {name} to the function's parameters.",
                f"@demo 列出了 {name} 的取值，请把 {name} 加到函数的参数里。",
            )
    surfaces = []
    for name, parameter in parameters.items():
        if name in values or parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        if PANEL.fullmatch(name) or FIGURE.fullmatch(name):
            surfaces.append(name)
        elif parameter.default is parameter.empty:
            raise unsuitable(
                f"The parameter {name} has no values: list them, as in @demo({name}=[1, 2, 3]), "
                "or, if it is to be drawn on, call it ax, ax1, ax2 or fig.",
                f"参数 {name} 没有取值：请像 @demo({name}=[1, 2, 3]) 这样列出；"
                "如果它是用来作图的，请改名为 ax、ax1、ax2 或 fig。",
            )
    return surfaces


def _in_words(returned: Any) -> str:
    """Whatever was returned, but for what matplotlib's own calls return: that is in the picture."""

    def is_drawn(value: Any) -> bool:
        if isinstance(value, dict):
            return is_drawn([*value.values()])
        if isinstance(value, np.ndarray):
            return value.dtype == object and is_drawn([*value.flat])
        if isinstance(value, tuple | list):
            return any(map(is_drawn, value))
        return isinstance(value, Artist)

    if returned is None or is_drawn(returned):
        return ""
    return ", ".join(map(str, returned)) if isinstance(returned, tuple) else str(returned)


def _mend_chinese(figure: Figure) -> str:
    """Beside a `$formula$`, only the first font is tried. Gives advice if there is no font."""
    for label in figure.findobj(Label):
        if CHINESE.search(label.get_text()):
            if (font := chinese_font()) is None:
                return tr(
                    " ⚠ For Chinese in a picture, install Noto Sans CJK and restart the kernel.",
                    " ⚠ 要在图中显示中文，请安装思源黑体（Noto Sans CJK）并重启内核。",
                )
            fonts = [font, "DejaVu Sans"] if "$" in label.get_text() else ["DejaVu Sans", font]
            label.set_fontfamily(fonts)
    return ""


def _fit(figure: Figure) -> None:
    """As wide as every explorer, whatever size the function asked for."""
    figure.set_size_inches(WIDTH / 100, np.clip(figure.get_figheight(), SHORTEST, TALLEST))
    if not any(ax.get_subplotspec() for ax in figure.axes):  # all were placed by hand
        figure.set_layout_engine("none")
        return
    # "compressed" keeps a colour bar beside its square panel.
    engine: Any = (
        "compressed" if any(ax.get_aspect() != "auto" for ax in figure.axes) else "constrained"
    )
    figure.set_layout_engine(engine, h_pad=0.06, w_pad=0.06)
    settle(figure)
