"""Pictures without controls, drawn from a lesson's own arrays."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from IPython import display
from matplotlib.figure import Figure

from zhou_ch10.explorers.frame.canvas import DRAWING, encode, new_figure, pixels_of
from zhou_ch10.explorers.frame.layout import WHOLE, layout_of
from zhou_ch10.explorers.frame.margins import settle
from zhou_ch10.explorers.frame.output import cell_run_by_hand
from zhou_ch10.explorers.frame.style import WIDTH, figure_language
from zhou_ch10.language import tr

Arguments = ParamSpec("Arguments")


def still(
    en: str, zh: str, height: int = 300
) -> Callable[[Callable[Concatenate[Figure, Arguments], None]], Callable[Arguments, display.Image]]:
    """Turns `draw(figure, ...)` into a function of the other arguments that gives the picture."""

    def decorate(
        draw: Callable[Concatenate[Figure, Arguments], None],
    ) -> Callable[Arguments, display.Image]:
        @wraps(draw, assigned=("__name__", "__doc__"))
        def picture(*args: Arguments.args, **kwargs: Arguments.kwargs) -> display.Image:
            with DRAWING, figure_language():
                figure = new_figure(height)
                draw(figure, *args, **kwargs)
                settle(figure)
                figure.canvas.draw()
                layout = WHOLE if cell_run_by_hand() else layout_of(figure)  # for the site
            png = encode(pixels_of(figure), "png")
            return display.Image(png, width=WIDTH, alt=tr(en, zh), metadata={"layout": layout})

        return picture

    return decorate
