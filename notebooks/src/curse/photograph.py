"""A linear reduction is a photograph: what a view keeps, and what it loses."""

from typing import NamedTuple

import numpy as np
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Control, Mouse, Slider, State
from zhou_ch10.explorers.frame.drawing import (
    bare,
    class_legend,
    classes,
    cloud,
    into_unit_box,
    matrix,
    plane,
    segments,
    view,
)
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREEN, GREY, INK, ORANGE, PURPLE, SKY
from zhou_ch10.explorers.shared.turning import Turning, turn_slider
from zhou_ch10.language import Text, tr

ENDS = np.array([[2, 0, 0.4], [-1.75, 0, 0.1]])  # the spout's tip and the back of the handle


def _hoops(centres: Matrix, radii: Vector, normals: Matrix, n: int) -> Matrix:
    """n points on each of some circles, whose centres and normals are given as (x, z)."""
    angles = 2 * np.pi * (np.arange(n) + np.arange(len(radii))[:, None] / 2) / n
    across, deep = radii[:, None] * np.cos(angles), radii[:, None] * np.sin(angles)
    x, z = centres[:, :1] + across * normals[:, 1:], centres[:, 1:] - across * normals[:, :1]
    return np.column_stack([x.ravel(), deep.ravel(), z.ravel()])


def _tube(x: Vector, z: Vector, radii: Vector, n: int) -> Matrix:
    path = np.column_stack([x, z])
    heading = np.gradient(path, axis=0)
    return _hoops(path, radii, heading / np.linalg.norm(heading, axis=1, keepdims=True), n)


@cached
def teapot() -> tuple[Matrix, Matrix]:
    """Points on a teapot that pours along its first attribute, and their colours."""
    body, knob = np.linspace(-1, 1.4, 20), np.linspace(-1.2, 1.2, 5)
    t, arc = np.linspace(0, 1, 16), np.linspace(-2, 2, 20)
    parts = [
        _tube(np.zeros_like(body), 0.75 * np.sin(body), np.cos(body), 36),
        _tube(np.zeros_like(knob), 0.88 + 0.13 * np.sin(knob), 0.14 * np.cos(knob), 8),
        _tube(0.95 + 1.05 * t, -0.3 + 0.7 * t**2, 0.2 - 0.12 * t, 10),
        _tube(-1.15 - 0.6 * np.cos(arc), 0.1 + 0.42 * np.sin(arc), np.full(20, 0.06), 6),
    ]
    colours = to_rgba_array([SKY, PURPLE, ORANGE, GREEN])
    return np.vstack(parts), np.repeat(colours, [len(part) for part in parts], axis=0)


class Shot(NamedTuple):
    W: Matrix
    seen: Matrix  # Z, with each point's depth as a third column
    true: Vector  # distances of some pairs of points
    kept: Vector  # the same in the photograph
    share: float  # of the sum of all squared distances


class Photograph(Turning):
    alt = Text(
        "A teapot seen from one side, the matrix W of that view, and the distances that it keeps.",
        "从某个方向看到的茶壶、这个视角对应的矩阵 W，以及它保留下来的距离。",
    )

    def controls(self) -> dict[str, Control]:
        return {
            "turn": turn_slider(35, play=True),
            "tilt": Slider(tr("Camera height", "俯仰角"), range(-90, 91, 5), 20, "{}°".format),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("From the side", "从侧面拍"): {"turn": 0, "tilt": 0},
            tr("Down the spout", "对着壶嘴拍"): {"turn": 90, "tilt": 5},
            tr("From above", "从正上方拍"): {"turn": 0, "tilt": 90},
        }

    def mouse(self, mouse: Mouse) -> State:
        if mouse.panel > 0:
            return {}
        return super().mouse(mouse) | {"tilt": mouse.before["tilt"] - 120 * mouse.dy}

    def compute(self, turn: int, tilt: int) -> Shot:
        X, W = teapot()[0], view(np.eye(3), turn, tilt)[:, :2]
        first, second = np.random.default_rng(0).integers(len(X), size=(2, 500))
        gaps = X[first] - X[second]
        true, kept = np.linalg.norm(gaps, axis=1), np.linalg.norm(gaps @ W, axis=1)
        share = (X @ W).var(axis=0).sum() / X.var(axis=0).sum()
        return Shot(W, view(X, turn, tilt), true, kept, share)

    def layout(self, figure: Figure) -> None:
        self.photo, self.table, self.pairs = figure.subplots(1, 3, width_ratios=[3.4, 1.4, 2.8])
        plane(self.photo, (-2.1, 2.1), labels=[tr("along w₁", "沿 w₁"), tr("along w₂", "沿 w₂")])
        self.photo.set_title(tr("The photograph", "照片"))
        bare(self.table, (-1.2, 2.1), (-3.1, 0.7), title=tr("The camera, W", "相机 W"))
        for column, name in enumerate(["w₁", "w₂"]):
            self.table.text(column + 0.5, 0.15, name, ha="center")
        for row, name in enumerate([tr("length", "长"), tr("width", "宽"), tr("height", "高")]):
            self.table.text(-0.15, -row - 0.5, name, ha="right", va="center")
        labels = [tr("true distance", "真实距离"), tr("distance in the photograph", "照片上的距离")]
        plane(self.pairs, (-0.1, 4), (-0.1, 4), labels)
        self.pairs.axline((0, 0), slope=1, color=GREY, lw=1)
        self.pairs.set_title(tr("A dot for each of 500 pairs", "每点是一对样本（共 500 对）"))

    def draw(self, shot: Shot) -> None:
        colours = teapot()[1].copy()
        colours[:, 3] = np.clip(0.7 + 0.45 * shot.seen[:, 2], 0.3, 1)  # the far side is fainter
        cloud(self.photo, shot.seen, colours, 9)
        ends = ENDS @ shot.W
        segments(self.photo, ends[:1], ends[1:], colors=INK, linewidths=0.8, linestyles="--")
        self.photo.plot(*ends.T, "D", color=INK, ms=4)
        matrix(self.table, shot.W)
        self.pairs.plot(shot.true, shot.kept, ".", color=BLUE, ms=4, mew=0)
        gap = ENDS[0] - ENDS[1]
        self.pairs.plot(np.linalg.norm(gap), np.linalg.norm(gap @ shot.W), "D", color=INK, ms=6)

    def read(self, shot: Shot) -> str:
        gap = ENDS[0] - ENDS[1]
        true, kept = np.linalg.norm(gap), np.linalg.norm(gap @ shot.W)
        return tr(
            f"This view keeps {shot.share:.0%} of the sum of the squared distances. "
            f"Spout and handle (◆) are {true:.1f} apart, and {kept:.1f} apart in the photograph.",
            f"这个视角保留了距离平方总和的 {shot.share:.0%}。"
            f"壶嘴与壶把（◆）实际相距 {true:.1f}，在照片上相距 {kept:.1f}。",
        )


@still(
    "The digits in two dimensions: mixed up in a random view, partly sorted in the widest.",
    "降到二维的手写数字：随机视角下混成一团，散得最开的视角下已部分分开。",
    320,
)
def two_photographs(figure: Figure, random: Matrix, widest: Matrix, y: Vector) -> None:
    titles = [tr("A random W", "随机选的 W"), tr("The W that keeps most spread", "散得最开的 W")]
    for ax, Z, title in zip(figure.subplots(1, 2), (random, widest), titles, strict=True):
        bare(ax, (-1.05, 1.05), title=title)
        classes(ax, into_unit_box(Z), y, 3)
    class_legend(ax, list("0123456789"), loc="center left", bbox_to_anchor=(1.05, 0.5))
