"""A manifold of real images, and how many dimensions it needs."""

from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure
from scipy.spatial.distance import cdist

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Choice, Control, Mouse, Slider, State
from zhou_ch10.explorers.frame.drawing import bare, cloud, into_unit_box, plane, shades
from zhou_ch10.explorers.frame.style import BLUE, GREY, RED
from zhou_ch10.explorers.shared.turning_cat import COUNT, SIDE, photographs
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.isomap import Isomap
from zhou_ch10.methods.mds import classical_mds
from zhou_ch10.methods.quality import align, residual_variance

DIMENSIONS = range(1, 7)


class Album(NamedTuple):
    photographs: Matrix  # (COUNT, SIDE, SIDE)
    Z: Matrix
    isomap_residuals: list[float]
    mds_residuals: list[float]


@cached
def album(motion: str) -> Album:
    pictures, places = photographs(motion)
    X = pictures.reshape(COUNT, -1)
    model, straight = Isomap(4, n_components=DIMENSIONS[-1]).fit(X), cdist(X, X)
    shadow = classical_mds(straight, DIMENSIONS[-1])
    return Album(
        pictures,
        into_unit_box(align(model.embedding_[:, :2], places)),
        [residual_variance(model.dist_matrix_, model.embedding_[:, :n]) for n in DIMENSIONS],
        [residual_variance(straight, shadow[:, :n]) for n in DIMENSIONS],
    )


class Photographs(Explorer):
    alt = Text(
        "A photograph of a cat, its place in Isomap's map of many, and the residual variance.",
        "一张猫的照片、它在 Isomap 结果中的位置，以及残差方差。",
    )
    height = 290

    def controls(self) -> dict[str, Control]:
        motions = {
            "circle": tr("turns through 360°", "转一整圈"),
            "half": tr("turns through 180°", "转半圈"),
            "slide": tr("slides across and up", "上下左右平移"),
        }
        return {
            "shown": Slider(tr("Photograph", "第几张"), range(1, COUNT + 1), 13, play=True),
            "motion": Choice(tr("The cat", "照片"), motions, "circle"),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Upside down", "倒过来"): {"shown": COUNT // 2 + 1},
            tr("Half a turn", "只转半圈"): {"motion": "half"},
            tr("Two ways to move", "两个自由度"): {"motion": "slide"},
        }

    def mouse(self, mouse: Mouse) -> State:
        gaps = np.linalg.norm(album(mouse.before["motion"]).Z - [mouse.x, mouse.y], axis=1)
        return {"shown": int(gaps.argmin()) + 1} if mouse.panel == 1 else {}

    def compute(self, motion: str) -> Album:
        return album(motion)

    def layout(self, figure: Figure) -> None:
        self.photo, self.map, self.curve = figure.subplots(1, 3, width_ratios=[0.8, 1, 1.2])
        bare(self.photo, (0, 1))
        self.photo.set_title(
            tr(f"One sample: {SIDE}×{SIDE} pixels", f"一个样本：{SIDE}×{SIDE} 像素")
        )
        plane(self.map, (-1.15, 1.15))
        self.map.set_title(tr("Isomap: a dot per photograph", "Isomap：每点一张照片"))
        self.curve.set(xlim=(0.7, 6.3), ylim=(-0.03, 1), xticks=DIMENSIONS, xlabel="d′")
        self.curve.set_title(tr("Residual variance", "残差方差"))
        self.curve.plot([], "o-", color=BLUE, label="Isomap")
        self.curve.plot([], "s--", color=GREY, label="MDS")
        self.curve.legend()

    def draw(self, found: Album, shown: int) -> None:
        picture = found.photographs[shown - 1]
        self.photo.imshow(picture, cmap="gray", vmin=0, vmax=200, extent=(0, 1, 0, 1))
        cloud(self.map, found.Z, shades(np.arange(COUNT)), 16)
        self.map.plot(*found.Z[shown - 1], "o", mfc="none", mec=RED, mew=2.5, ms=12)
        self.curve.plot(DIMENSIONS, found.mds_residuals, "s--", color=GREY)
        self.curve.plot(DIMENSIONS, found.isomap_residuals, "o-", color=BLUE)

    def read(self, found: Album) -> str:
        one, two, three = (f"{value:.2f}" for value in found.isomap_residuals[:3])
        return tr(
            f"{COUNT} photographs, each a point in {SIDE**2:,} dimensions. Isomap's residual "
            f"variance is {one} in one dimension, {two} in two and {three} in three.",
            f"{COUNT} 张照片，每张都是 {SIDE**2} 维空间中的一个点。"
            f"Isomap 的残差方差：一维 {one}，二维 {two}，三维 {three}。",
        )
