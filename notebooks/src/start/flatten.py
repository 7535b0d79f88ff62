"""Two ways to flatten a rolled sheet, as a film. The last frames are PCA's and Isomap's results."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.figure import Figure
from scipy.spatial import KDTree

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.shapes import Sheet, swiss_roll
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Control, Slider, State
from zhou_ch10.explorers.frame.drawing import bare, cloud, shades, view
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.isomap import isomap
from zhou_ch10.methods.pca import principal_axes
from zhou_ch10.methods.quality import align

TALLER = 1.4  # than the usual roll, so that PCA looks at it from the side
NEAR = 6.2  # about the gap between two layers of the roll; the paper is 90 long


class Film(NamedTuple):
    roll: Sheet
    dropped: Vector  # the direction that PCA leaves out
    unrolled: Matrix  # Isomap's result, laid over the true paper


class Scene(NamedTuple):
    squashed: Matrix
    unrolled: Matrix
    strangers: tuple[float, float]


@cached
def film() -> Film:
    X, flat = swiss_roll(1200)
    X, flat = X[:, [0, 2, 1]] * [1, 1, TALLER], flat * [1, TALLER]  # standing upright
    order = np.argsort(flat[:, 0])
    roll = Sheet(X[order] - X.mean(axis=0), flat[order] - flat.mean(axis=0))
    dropped = principal_axes(roll.X, 3)[1][:, 2]
    return Film(roll, dropped, align(isomap(roll.X, 11, 2).coordinates, roll.flat))


def unbend(done: float, facing: float) -> Matrix:
    """Walk along the paper, turning less and less, and slide each dot to where Isomap puts it."""
    roll, _, unrolled = film()
    steps = np.diff(roll.X[:, 0] + 1j * roll.X[:, 1])
    heading = np.unwrap(np.angle(steps))
    straight = facing + 2 * np.pi * round((heading.mean() - facing) / (2 * np.pi))
    path = np.cumsum([0, *np.abs(steps) * np.exp(1j * (heading + done * (straight - heading)))])
    along, up = done * (unrolled - roll.flat).T
    path += along * np.exp(1j * facing) - path.mean()
    return np.column_stack([path.real, path.imag, roll.flat[:, 1] + up])


def strangers(points: Matrix) -> float:
    """Of the pairs of dots that are near each other, the share that are far apart on the paper."""
    flat = film().roll.flat
    i, j = KDTree(points).query_pairs(NEAR, output_type="ndarray").T
    return float(np.mean(np.linalg.norm(flat[i] - flat[j], axis=1) > 2 * NEAR))


class Flatten(Explorer):
    alt = Text(
        "A rolled sheet of coloured dots. Squashing it mixes the colours; unrolling it does not.",
        "一张卷起来的彩色点阵。压扁它，颜色混在一起；展开它，颜色依然有序。",
    )
    height = 290
    stored: ClassVar[State] = {"percent": 100}

    def controls(self) -> dict[str, Control]:
        label = tr("Flatten", "变平的程度")
        return {"percent": Slider(label, range(101), 0, "{}%".format, play=True)}

    def presets(self) -> dict[str, State]:
        return {
            tr("Half way", "进行到一半"): {"percent": 50},
            tr("Flat", "完全变平"): {"percent": 100},
        }

    def compute(self, percent: int) -> Scene:
        (X, _), dropped, _ = film()
        done, facing = percent / 100, np.arctan2(dropped[0], -dropped[1])
        both = X - done * np.outer(X @ dropped, dropped), unbend(done, facing)
        seen = [view(points, np.degrees(facing), 68 * (1 - done) ** 2) for points in both]
        return Scene(seen[0], seen[1], (strangers(both[0]), strangers(both[1])))

    def layout(self, figure: Figure) -> None:
        self.squash, self.unroll = figure.subplots(1, 2, width_ratios=[20, 50])
        bare(self.squash, (-20, 20), title=tr("Squash it: PCA", "压扁：PCA"))
        bare(self.unroll, (-50, 50), (-20, 20), title=tr("Unroll it: Isomap", "展开：Isomap"))

    def draw(self, scene: Scene) -> None:
        colours = shades(film().roll.flat[:, 0])
        for ax, points in (self.squash, scene.squashed), (self.unroll, scene.unrolled):
            points = points - (points.min(axis=0) + points.max(axis=0)) / 2
            zoom = min(1, 19.3 / points[:, 1].max())  # step back when it would leave the picture
            cloud(ax, zoom * points, colours, 18)

    def read(self, scene: Scene) -> str:
        squashed, unrolled = scene.strangers
        return tr(
            "Of the dots now around a dot, how many are strangers from a distant part of the "
            f"paper? {squashed:.0%} on the left, {unrolled:.0%} on the right.",
            "每个点周围的点里，有多少是从纸上远处来的“陌生人”？"
            f"左图 {squashed:.0%}，右图 {unrolled:.0%}。",
        )
