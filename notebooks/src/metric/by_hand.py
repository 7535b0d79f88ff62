"""Metrics chosen by hand, seen as ellipses."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Choice, Control, Mouse, Slider, State, steps
from zhou_ch10.explorers.frame.drawing import classes, matrix_in_a_line, plane, segments, unit
from zhou_ch10.explorers.frame.style import COLOURS, GREEN, GREY, INK, PALE
from zhou_ch10.explorers.shared.data_explorer import DataExplorer
from zhou_ch10.explorers.shared.data_set import DataSet
from zhou_ch10.explorers.shared.intake import Needs
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.neighbours import nearest_other

from .parts import CIRCLE, leave_one_out_accuracy

ANGLES = range(0, 181, 5)
STRIPE_ANGLES = {"slanted": 45, "upright": 90, "bent": 40}  # if bent, of the right-hand half
RADIUS = 0.36  # of the circle, whose area every ellipse keeps
ACROSS = 0.1 * (np.arange(6) - 2.5)  # where the six stripes lie


def rotation(degrees: float) -> Matrix:
    """Its columns point along that angle and across it."""
    cos, sin = unit(degrees)
    return np.array([[cos, -sin], [sin, cos]])


def ellipse_map(angle: float, stretch: float) -> Matrix:
    """The P whose ellipse lies at this angle, `stretch` times as long as it is wide."""
    return rotation(angle) * [stretch**-0.5, stretch**0.5] @ rotation(angle).T


def _laid_out(data: str, along: Vector, across: Vector) -> Matrix:
    if data == "bent":
        along, across = 0.9 * along, 1.4 * across + 0.9 * np.abs(along) - 0.45
    angle = 0 if data == "bent" else STRIPE_ANGLES[data]
    return np.column_stack([along, across]) @ rotation(angle).T


@cached
def stripes(data: str, seed: int = 0) -> tuple[Matrix, Vector]:
    """Thin stripes of alternating class, close together and sparsely sampled."""
    rng = np.random.default_rng(seed)
    stripe = np.arange(72) % 6
    along = (np.arange(72) // 6 + rng.uniform(-0.45, 0.45, 72)) / 11 * 2 - 1
    return _laid_out(data, along, ACROSS[stripe] + 0.014 * rng.standard_normal(72)), stripe % 2


def centre_lines(data: str) -> Matrix:
    """Each stripe's two ends and its middle: (6, 3, 2)."""
    return np.array([_laid_out(data, np.array([-1.05, 0, 1.05]), np.full(3, a)) for a in ACROSS])


@cached
def accuracy_by_angle(data: str | DataSet, stretch: float) -> Vector:
    X, y = stripes(data) if isinstance(data, str) else (data.X, data.y)
    return np.array([leave_one_out_accuracy(X @ ellipse_map(a, stretch), y) for a in ANGLES])


class Neighbours(NamedTuple):
    X: Matrix
    y: Vector
    P: Matrix
    nearest: Vector
    wrong: Vector


class Ellipse(DataExplorer):
    alt = Text(
        "Two classes in stripes under an ellipse, the same points once the ellipse is made a "
        "circle, and the leave-one-out accuracy at each angle.",
        "排成条纹的两类样本和一个椭圆，把椭圆变成圆之后的样本，以及各个角度下的留一法正确率。",
    )
    own_alt = Text(
        "The samples under an ellipse, the same samples once the ellipse is made a circle, and "
        "the leave-one-out accuracy at each angle.",
        "样本和一个椭圆，把椭圆变成圆之后的样本，以及各个角度下的留一法正确率。",
    )
    height = 310
    stored: ClassVar[State] = {"angle": 45, "stretch": 6}
    needs = Needs(most=500, most_columns=2, labels="classes")
    middle, size = np.zeros(2), 1.0  # the samples reach `size` to either side of `middle`

    def prepare(self, own: DataSet) -> None:
        own.limits = own.box(1)
        self.middle, self.size = np.mean(own.limits, axis=1), np.ptp(own.limits[0]) / 2.24
        own.X = (own.X - self.middle) / self.size

    def controls(self) -> dict[str, Control]:
        data = {
            "slanted": tr("slanted stripes", "斜条纹"),
            "upright": tr("upright stripes", "竖条纹"),
            "bent": tr("bent stripes", "折线条纹"),
        }
        return {
            "angle": Slider(
                tr("Angle (or drag)", "角度（可拖图）"), ANGLES, 0, "{}°".format, play=True
            ),
            "stretch": Slider(tr("Length ÷ width", "长宽比"), steps(1, 8, 0.5), 3),
            "data": self.menu(Choice(tr("Data", "数据"), data, "slanted")),
        }

    def presets(self, data: str = "slanted") -> dict[str, State]:
        euclidean: dict[str, State] = {tr("Euclidean", "欧氏距离"): {"stretch": 1}}
        if self.own:
            scores = accuracy_by_angle(self.own, self.opening["stretch"])
            return euclidean | {
                tr("The best angle", "最好的角度"): {"angle": ANGLES[scores.argmax()]},
                tr("The worst angle", "最差的角度"): {"angle": ANGLES[scores.argmin()]},
            }
        along, bent = STRIPE_ANGLES[data], STRIPE_ANGLES["bent"]
        return euclidean | {
            tr("Along the stripes", "顺着条纹"): {"angle": along, "stretch": 6},
            tr("Across them", "横穿条纹"): {"angle": (along + 90) % 180, "stretch": 6},
            tr("Weights are enough", "加权就够"): {"data": "upright", "angle": 90, "stretch": 6},
            tr("No ellipse fits", "顾此失彼"): {"data": "bent", "angle": bent, "stretch": 6},
        }

    def mouse(self, mouse: Mouse) -> State:
        """The tip of the ellipse follows the pointer."""
        if mouse.panel != 0:
            return {}
        x, y = ([mouse.x, mouse.y] - self.middle) / self.size
        return {
            "angle": np.degrees(np.arctan2(y, x)) % 180,
            "stretch": (np.hypot(x, y) / RADIUS) ** 2,
        }

    def compute(self, angle: int, stretch: float, data: str) -> Neighbours:
        X, y = (self.own.X, self.own.y) if self.own else stripes(data)
        P = ellipse_map(angle, stretch)
        nearest = nearest_other(X @ P)
        return Neighbours(X, y, P, nearest, y[nearest] != y)

    def layout(self, figure: Figure) -> None:
        self.before, self.after, self.curve = figure.subplots(1, 3)
        plane(self.before, (-1.12, 1.12), (-1.12, 1.12), ["x₁", "x₂"])
        self.before.set_title(tr("The metric's ellipse", "度量对应的椭圆"))
        plane(self.after, (-1.12, 1.12), xticks=[], yticks=[])
        self.after.set_title(tr("Squeezed until it is a circle", "把椭圆挤压成圆之后"))
        self.curve.set(xlim=(-5, 185), ylim=(-4, 104), xticks=range(0, 181, 45))
        self.curve.set(xlabel=tr("angle (°)", "角度（°）"), ylabel=tr("% right", "正确率（%）"))
        self.curve.set_title(tr("Leave-one-out, at every angle", "各角度的留一法正确率"))
        if self.own:
            self.own.plane(self.before)
            self.own.add_key(figure)

    def draw(self, found: Neighbours, angle: int, stretch: float, data: str) -> None:
        outline, Z = RADIUS * CIRCLE @ np.linalg.inv(found.P), found.X @ found.P
        tip = RADIUS * stretch**0.5 * rotation(angle)[:, 0]
        X, outline, tip = (self.middle + self.size * points for points in (found.X, outline, tip))
        scale = 1.05 / max(np.abs(Z).max(), RADIUS)
        for stripe, line in enumerate([] if self.own else centre_lines(data)):
            self.before.plot(*line.T, color=COLOURS[stripe % 2], lw=5, alpha=0.22, zorder=0)
        self._panel(self.before, X, outline, found)
        self._panel(self.after, scale * Z, scale * RADIUS * CIRCLE, found)
        above = {"mec": INK, "zorder": 4} if self.own else {}  # a third class is green too
        self.before.plot(*tip, "o", color=GREEN, ms=8, **above)
        self.curve.plot(ANGLES, 100 * accuracy_by_angle(self.own or data, stretch), color=GREY)
        self.curve.plot(angle, 100 * (1 - found.wrong.mean()), "o", color=INK, ms=8)

    def _panel(self, ax: Axes, points: Matrix, outline: Matrix, found: Neighbours) -> None:
        ax.fill(*outline.T, facecolor=(PALE, 0.5), edgecolor=GREEN, lw=1.5)
        colours, widths = np.where(found.wrong, INK, GREY), np.where(found.wrong, 2, 0.7)
        segments(ax, points, points[found.nearest], colors=colours, linewidths=widths)
        classes(ax, points, found.y, 4.5, zorder=3)

    def read(self, found: Neighbours) -> str:
        M = matrix_in_a_line(found.P @ found.P.T)
        wrong, m, accuracy = found.wrong.sum(), len(found.y), 1 - found.wrong.mean()
        other = "another" if found.y.max() > 1 else "the other"
        return tr(
            f"M = {M}. A line joins each sample to its nearest neighbour. For {wrong} of {m} "
            f"it is of {other} class (thick black): leave-one-out accuracy {accuracy:.0%}.",
            f"M = {M}。每个样本都与它的最近邻连线。{m} 个样本中，有 {wrong} 个的最近邻是异类"
            f"（黑色粗线），留一法正确率为 {accuracy:.0%}。",
        )
