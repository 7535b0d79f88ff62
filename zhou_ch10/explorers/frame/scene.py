"""From the values of an explorer's controls to its picture and reading. No widgets here."""

import inspect
import reprlib
from collections.abc import Callable
from functools import cached_property, lru_cache
from time import thread_time
from typing import Any, ClassVar, NamedTuple

from matplotlib.figure import Figure
from PIL import Image

from zhou_ch10.explorers.frame.caching import MOST_KEPT, read_only
from zhou_ch10.explorers.frame.canvas import DRAWING, Canvas, encode, new_figure
from zhou_ch10.explorers.frame.controls import Control, Mouse, Slider, State
from zhou_ch10.explorers.frame.style import HEIGHT, figure_language
from zhou_ch10.explorers.frame.unsuitable import UnsuitableError
from zhou_ch10.language import Text, get_language, speaking

# A frame that is being drawn ahead holds up the kernel, so only quicker ones than this are.
QUICK_SECONDS = 0.15
NO_SUCH_SETTING = Text("Cannot set {}: choose from {}.", "无法设置 {}：可选的有 {}。")


class Frame(NamedTuple):
    jpeg: bytes  # empty if there is no picture, and then the reading says why
    reading: str
    quick_sliders: tuple[str, ...] = ()  # those whose next frames are worth drawing ahead


class Computed(NamedTuple):
    result: Any
    seconds: float


def asked_for(method: Callable[..., Any], state: State) -> State:
    """The controls that `method` names among its parameters."""
    return {name: state[name] for name in inspect.signature(method).parameters if name in state}


class Scene:
    """Controls, a picture, and a line that reads the picture in words and numbers.

    `compute`, `draw`, `read` and `unused` each receive the controls that they name as parameters.
    So a control that only `draw` names, such as a viewing angle, never repeats the computation.
    """

    alt: Text  # what the picture shows, for a reader who cannot see it
    height = HEIGHT
    slow = False  # if so, nothing is drawn ahead, and a slider waits until it is let go
    # The picture stored in a notebook should make the point, which the opening one, asking for a
    # prediction, often must not. These are the controls that differ between the two.
    stored: ClassVar[State] = {}
    # These stay as the reader set them, unless a preset names them.
    kept_by_presets: ClassVar[set[str]] = {"turn", "data", "table", "surface"}

    def controls(self) -> dict[str, Control]:
        """The controls by name. The first slider is the main one."""
        raise NotImplementedError

    def presets(self) -> dict[str, State]:
        """From a button's words to the controls that differ from the opening state.

        If they depend on a control in `kept_by_presets`, name it as a parameter with a default.
        """
        return {}

    def unused(self, *args: Any, **controls: Any) -> set[str]:
        """The controls that have no effect just now, and are hidden."""
        return set()

    def mouse(self, mouse: Mouse) -> State:
        """The controls that a press or a drag on the picture changes."""
        return {}

    def layout(self, figure: Figure) -> None:
        """Make the axes, with their limits and all that never changes."""
        raise NotImplementedError

    def compute(self, *args: Any, **controls: Any) -> Any:
        """The numbers behind the picture. The latest results are kept, and are read-only."""
        raise NotImplementedError

    def draw(self, *args: Any, **controls: Any) -> None:
        """Given `compute`'s result, add what changes. The frame wipes it off afterwards.

        Titles may change freely. New limits or axis labels work too, but redraw the whole figure.
        """
        raise NotImplementedError

    def read(self, *args: Any, **controls: Any) -> str:
        """Given `compute`'s result, say what the picture shows, in plain text."""
        raise NotImplementedError

    def __init__(self, **opening: Any) -> None:
        """Keywords choose the opening state, as in `CityMap(n_cities=5)`."""
        self.language = get_language()  # kept for good, so that controls and pictures agree
        self.control = self.controls()
        self.opening: State = {name: control.start for name, control in self.control.items()}
        self.opening = self.checked(**opening)
        self.stored_state = self.state(**self.stored | opening)
        self._computed = lru_cache(MOST_KEPT)(self._compute)
        self._frame = lru_cache(MOST_KEPT)(self._make_frame)

    def state(self, **changes: Any) -> State:
        """The opening state with these changes; a slider goes to its nearest value."""
        state = self.opening | changes
        for name, value in state.items():
            control = self.control.get(name)
            if isinstance(control, Slider):
                state[name] = control.nearest(value)
            elif control is None or value not in control.values:
                options = list(self.control) if control is None else control.values
                setting = f"{name}={reprlib.repr(value)}"
                raise UnsuitableError(str(NO_SUCH_SETTING).format(setting, options))
        return state

    def checked(self, **opening: Any) -> State:
        """As `state`, for values that somebody typed: one beyond its slider's ends is refused."""
        for name, value in opening.items():
            if isinstance(control := self.control.get(name), Slider):
                control.typed(name, value)
        return self.state(**opening)

    def after_preset(self, words: str, now: State) -> State:
        """Where the button with these words leads from the state `now`.

        The words were written for the usual menus and tick boxes, however the explorer opened.
        """
        usual = {n: c.start for n, c in self.control.items() if not isinstance(c, Slider)}
        kept = {name: now[name] for name in now if name in self.kept_by_presets}
        with speaking(self.language):
            return self.state(**usual | kept | self.presets(**asked_for(self.presets, now))[words])

    def preset_states(self) -> dict[str, State]:
        """Where each button leads from the opening state."""
        with speaking(self.language):
            return {words: self.after_preset(words, self.opening) for words in self.presets()}

    def result(self, **changes: Any) -> Any:
        return self._computed(**asked_for(self.compute, self.state(**changes))).result

    def reading(self, **changes: Any) -> str:
        with speaking(self.language):
            return self.read(self.result(**changes), **asked_for(self.read, self.state(**changes)))

    def hidden(self, **changes: Any) -> set[str]:
        return self.unused(**asked_for(self.unused, self.state(**changes)))

    def picture(self, **changes: Any) -> Image.Image:
        result, controls = self.result(**changes), asked_for(self.draw, self.state(**changes))
        with DRAWING, speaking(self.language), figure_language():
            return self.canvas.paint(lambda: self.draw(result, **controls))

    def draw_a_stage(self, **changes: Any) -> bool:
        """Do a part of a slow frame's work, and say whether any is left for another call."""
        return False

    def frame(self, **changes: Any) -> Frame:
        return self._frame(**self.state(**changes))

    @cached_property
    def canvas(self) -> Canvas:
        result, controls = self.result(), asked_for(self.draw, self.opening)
        with DRAWING, speaking(self.language), figure_language():
            figure = new_figure(self.height)
            self.layout(figure)
            return Canvas(figure, lambda: self.draw(result, **controls))

    def close(self) -> None:
        """Free the figure and the caches. They are made again if they are needed."""
        self._computed.cache_clear()
        self._frame.cache_clear()
        if canvas := vars(self).pop("canvas", None):
            canvas.close()

    def _compute(self, **controls: Any) -> Computed:
        start = thread_time()
        with speaking(self.language):
            result = read_only(self.compute(**controls))
        return Computed(result, thread_time() - start)

    def _make_frame(self, **state: Any) -> Frame:
        computed_from = asked_for(self.compute, state)
        computing = self._computed(**computed_from).seconds
        assert self.canvas  # laid out before the clock starts
        start = thread_time()
        jpeg, reading = encode(self.picture(**state), "jpeg"), self.reading(**state)
        drawing = thread_time() - start

        quick_sliders = []
        for name, control in self.control.items():
            if isinstance(control, Slider) and name not in self.hidden(**state):
                seconds = drawing + computing if name in computed_from else drawing
                if seconds < QUICK_SECONDS and not self.slow:
                    quick_sliders.append(name)
        return Frame(jpeg, reading, tuple(quick_sliders))
