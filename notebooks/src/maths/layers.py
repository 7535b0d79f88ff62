"""A matrix as the sum of the layers of its singular value decomposition."""

from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State
from zhou_ch10.explorers.frame.drawing import bare, bars
from zhou_ch10.explorers.frame.style import BLUE, GREY
from zhou_ch10.language import Text, tr

ROWS, COLUMNS, MOST_LAYERS = 128, 96, 40


def grey_picture(name: str) -> Matrix:
    """Grey levels from -1 (black) to 1 (white)."""
    if name == "photo":
        from skimage.data import camera

        return camera()[:, 32:416].reshape(ROWS, 4, COLUMNS, 4).mean(axis=(1, 3)) / 127.5 - 1
    if name == "cloth":
        down, across = np.indices((ROWS, COLUMNS))
        return 0.5 * np.sign(np.sin(down / 4 + 1)) + 0.4 * np.sign(np.sin(across / 3 + 1))
    return np.random.default_rng(0).uniform(-1, 1, (ROWS, COLUMNS))


class Decomposed(NamedTuple):
    U: Matrix
    sigma: Vector
    Vt: Matrix

    def layers(self, first: int, last: int) -> Matrix:
        return self.U[:, first:last] * self.sigma[first:last] @ self.Vt[first:last]

    def share(self, kept: int) -> float:
        return float(np.sum(self.sigma[:kept] ** 2) / np.sum(self.sigma**2))


class Layers(Explorer):
    alt = Text(
        "A picture, one layer of its SVD, the sum of the first layers, and the singular values.",
        "一幅图像、它的 SVD 中的一层、前几层之和，以及奇异值。",
    )
    height = 290
    stored: ClassVar[State] = {"kept": 20}
    kept_by_presets: ClassVar[set[str]] = {"name"}

    def controls(self) -> dict[str, Control]:
        names = {
            "photo": tr("a photograph", "照片"),
            "cloth": tr("checked cloth", "格子布"),
            "noise": tr("noise", "噪声"),
        }
        return {
            "kept": Slider(tr("Layers k", "层数 k"), range(1, MOST_LAYERS + 1), 3, play=True),
            "name": Choice(tr("Picture", "图像"), names, "photo"),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Twenty layers", "二十层"): {"kept": 20},
            tr("Rank 2", "秩为 2"): {"kept": 2, "name": "cloth"},
            tr("No pattern", "毫无规律"): {"kept": 20, "name": "noise"},
        }

    def compute(self, name: str) -> Decomposed:
        return Decomposed(*np.linalg.svd(grey_picture(name), full_matrices=False))

    def layout(self, figure: Figure) -> None:
        *self.frames, self.spectrum = figure.subplots(1, 4, width_ratios=[3, 3, 3, 4])
        titles = "X", tr("Layer k: σₖuₖvₖᵀ", "第 k 层：σₖuₖvₖᵀ"), tr("Layers 1 to k", "前 k 层之和")
        for ax, title in zip(self.frames, titles, strict=True):
            bare(ax, (-0.5, COLUMNS - 0.5), (ROWS - 0.5, -0.5), title=title)
        self.spectrum.set(xlim=(0, MOST_LAYERS + 1), ylim=(0, 60), xlabel="k", ylabel="σₖ")
        self.spectrum.set_title(tr("Singular values, kept in blue", "奇异值（蓝色为保留的）"))

    def draw(self, found: Decomposed, kept: int) -> None:
        pictures = found.layers(0, COLUMNS), found.layers(kept - 1, kept), found.layers(0, kept)
        for ax, picture in zip(self.frames, pictures, strict=True):
            levels = (127.5 * (picture.clip(-1, 1) + 1)).round().astype(np.uint8)
            ax.imshow(np.dstack([levels] * 3 + [np.full_like(levels, 255)]))
        colours = np.where(np.arange(MOST_LAYERS) < kept, BLUE, GREY)
        bars(self.spectrum, found.sigma[:MOST_LAYERS], colours)

    def read(self, found: Decomposed, kept: int) -> str:
        share, stored, total = found.share(kept), kept * (ROWS + COLUMNS + 1), ROWS * COLUMNS
        return tr(
            f"{kept} of the {COLUMNS} layers: {share:.1%} of the sum of squares, "
            f"in {stored:,} numbers instead of {total:,}.",
            f"{COLUMNS} 层中只取 {kept} 层，保留了平方和的 {share:.1%}；"
            f"原来要存 {total} 个数，现在只要 {stored} 个。",
        )
