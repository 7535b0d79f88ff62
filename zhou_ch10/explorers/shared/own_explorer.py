"""The twin of a lesson's explorer that shows the reader's data, and how such data are drawn.

Each lesson's `own_data.py` holds its twins. A twin has no menu of data sets, so its methods name
other controls than those that they replace.
"""

from functools import partial
from typing import Any, ClassVar

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import State
from zhou_ch10.explorers.frame.drawing import class_style, classes, cloud, plane, shades
from zhou_ch10.explorers.frame.style import INK
from zhou_ch10.explorers.frame.unsuitable import UnsuitableError
from zhou_ch10.explorers.shared.intake import Needs, take_samples
from zhou_ch10.language import speaking, tr

MOST_IN_KEY = 15
DOMINANT = 0.98  # of the variance


class OwnData(Explorer):
    """`class OwnDirection(OwnData, Direction)` is what `Direction(data=X)` then makes."""

    stored: ClassVar[State] = {}
    options: ClassVar[tuple[str, ...]] = ()  # keywords that go to `take`

    def __init_subclass__(cls) -> None:
        for base in cls.__bases__:
            if issubclass(base, Explorer) and not issubclass(base, OwnData):
                base.for_own_data = cls

    def __init__(self, data: Any, labels: Any = None, **opening: Any) -> None:
        options = {n: opening.pop(n) for n in self.options if n in opening}
        self.take(data, labels, **options)
        try:
            self.prepare()
            Explorer.__init__(self, **opening)  # not the lesson's, which would load its own data
            self.result()
        except ValueError as error:  # a method's own refusal, which is a sentence already
            raise UnsuitableError(str(error)) from error

    def take(self, *args: Any, **options: Any) -> None:
        """Check the data and the labels, and keep them."""
        raise NotImplementedError

    def prepare(self) -> None:
        """Work out from the data whatever the controls and the layout depend on."""


class OwnSamples(OwnData):
    needs = Needs()
    minds_units = True  # if so, the reading says when one column drowns the others
    options: ClassVar[tuple[str, ...]] = ("columns", "samples", "standardise")

    def take(self, data: Any, labels: Any, **options: Any) -> None:
        self.own = take_samples(self.needs, data, labels, **options)
        self.X, self.m = self.own.X, len(self.own.X)
        self.y: Any = self.own.y
        self.dot = float(np.clip(60 / np.sqrt(self.m), 3, 7))  # a marker's size

    def reading(self, **changes: Any) -> str:
        shares = self.X.var(axis=0) / self.X.var(axis=0).sum()
        if not self.minds_units or shares.max() < DOMINANT or np.count_nonzero(shares) == 1:
            return super().reading(**changes)
        with speaking(self.language):
            name = self.own.names[shares.argmax()]
            return super().reading(**changes) + tr(
                f" Nearly all the variance is in {name}; standardise=True evens the columns out.",
                f"方差几乎全在“{name}”上；加上 standardise=True 可以让各列一样重要。",
            )

    def box(self, shape: float, margin: float = 1.12) -> Matrix:
        """Limits, a row for each of two columns, `shape` times as wide as they are high."""
        low, high = self.X.min(axis=0), self.X.max(axis=0)
        half = margin * max((high - low) / [shape, 1]) / 2 * np.array([shape, 1])
        return np.column_stack([(low + high) / 2 - half, (low + high) / 2 + half])

    def own_plane(self, ax: Axes, limits: Matrix) -> None:
        plane(ax, tuple(limits[0]), tuple(limits[1]), [as_text(str(n), 44) for n in self.own.names])
        ax.locator_params(nbins=4)
        whole_ticks(ax.xaxis, ax.yaxis)

    def dots(self, ax: Axes, points: Matrix, scale: float = 1) -> None:
        """The samples, wherever they have been put, marked by their labels."""
        if self.own.classes:
            classes(ax, points, self.y, scale * self.dot)
        elif self.y is None:
            ax.plot(*points[:, :2].T, "o", color=INK, ms=scale * self.dot, mew=0)
        else:
            cloud(ax, points, shades(self.y), (scale * self.dot) ** 2)

    def add_key(self, figure: Figure) -> None:
        names = self.own.classes
        if 0 < len(names) <= MOST_IN_KEY:
            marks = [Line2D([], [], **class_style(index, 6)) for index in range(len(names))]
            key = figure.legend(marks, "-" * len(names), loc="outside right center", frameon=False)
            for text, name in zip(key.get_texts(), names, strict=True):
                text.set_text(as_text(name))  # given to `legend`, "_x" would be left out
        elif not names and self.own.y is not None:
            scale = ScalarMappable(Normalize(self.y.min(), self.y.max()), "viridis")
            figure.colorbar(scale, ax=figure.axes[-1], shrink=0.7, label=tr("label", "标记"))


def as_text(words: str, longest: int = 18) -> str:
    """The reader's words for a figure: on one line, cut to fit, and never read as a formula."""
    words = " ".join(words.split())
    widths = np.cumsum([2 if ord(letter) > 0x2E7F else 1 for letter in words])  # Chinese is wide
    if len(words) and widths[-1] > longest:
        words = words[: np.count_nonzero(widths < longest)] + "…"
    return words.replace("$", r"\$")


def whole_ticks(*axes: Axis) -> None:
    """Each tick says its whole value: matplotlib's common factor would run into the title."""

    def written(axis: Axis, value: float, _: int) -> str:
        digits = 4 - int(np.log10(np.ptp(axis.get_view_interval())))
        value = round(float(value), digits) + 0.0
        plain, brief = f"{value:.15g}", np.format_float_scientific(value, trim="-")
        return (plain if len(plain) <= len(brief) + 1 else brief).replace("-", "−")

    for axis in axes:
        axis.set_major_formatter(partial(written, axis))


def figures(value: float) -> str:
    """Four significant figures, whatever the unit."""
    return f"{float(f'{value:.4g}'):.7g}".replace("-", "−")
