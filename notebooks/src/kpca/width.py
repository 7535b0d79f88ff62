"""What the kernel and its width do, and what no width can do."""

from typing import NamedTuple

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure
from matplotlib.patches import Circle
from scipy.spatial.distance import pdist, squareform

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.shapes import rings, swiss_roll
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State
from zhou_ch10.explorers.frame.drawing import (
    bare,
    class_style,
    classes,
    cloud,
    into_unit_box,
    number,
    plane,
    shades,
    view,
)
from zhou_ch10.explorers.frame.style import COLOURS, INK
from zhou_ch10.explorers.shared.coordinates import signs_towards
from zhou_ch10.explorers.shared.data_explorer import DataExplorer
from zhou_ch10.explorers.shared.data_set import DataSet
from zhou_ch10.explorers.shared.turning import Turning, turn_slider
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.kpca import kernel_matrix, kernel_pca
from zhou_ch10.methods.neighbours import nearest_other
from zhou_ch10.methods.pca import PCA
from zhou_ch10.methods.quality import align, residual_variance
from zhou_ch10.methods.spectra import double_center

from .parts import gaussian_kernel, separation_reading, width_slider

SAMPLES = 160
REACH = 1.25  # of the axes, either side of 0
MOST_DRAWN = 400  # rows of K: a panel has no more pixels


@cached
def two_classes(data: str, seed: int = 0) -> tuple[Matrix, Vector]:
    """Class by class, and in order along each curve, so that K shows its pattern."""
    if data == "rings":
        return rings(SAMPLES, seed=seed)
    angles = np.linspace(0, np.pi, SAMPLES // 2)
    moon = np.column_stack([np.cos(angles) - 0.5, np.sin(angles) - 0.25])
    noise = 0.025 * np.random.default_rng(seed).standard_normal((SAMPLES, 2))
    return 0.7 * np.vstack([moon, -moon]) + noise, np.repeat([0, 1], SAMPLES // 2)


class Embedded(NamedTuple):
    X: Matrix
    y: Vector
    K: Matrix
    Z: Matrix
    share: float  # of the variance in feature space, kept by Z


class KernelWidth(DataExplorer):
    alt = Text(
        "Two classes of points, their kernel matrix, and their first two kernel PCA coordinates.",
        "两类样本、它们的核矩阵，以及核主成分分析给出的前两个坐标。",
    )
    own_alt = Text(
        "The samples, their kernel matrix, and their first two kernel PCA coordinates.",
        "样本、它们的核矩阵，以及核主成分分析给出的前两个坐标。",
    )
    height = 310
    narrowest, first, too_wide, widest = 0.01, 0.4, 4.0, 10.0

    def prepare(self, own: DataSet) -> None:
        distances = pdist(own.X)
        widths = np.median(distances[distances > 0]) * np.array([0.02, 0.4, 10, 10])
        self.narrowest, self.first, self.too_wide, self.widest = widths.tolist()
        # By label, and then along the data, so that K shows its pattern.
        flat = PCA(2).fit_transform(own.X)
        order = np.lexsort([flat[:, 0], *([] if own.y is None else [own.y])])
        own.X, self.flat = own.X[order], flat[order]
        own.y = None if own.y is None else own.y[order]
        if own.X.shape[1] == 2:
            own.limits = own.box(1)

    def controls(self) -> dict[str, Control]:
        kernels = {
            "rbf": tr("Gaussian", "高斯核"),
            "poly": tr("polynomial", "多项式核"),
            "linear": tr("linear", "线性核"),
        }
        data = {"rings": tr("two rings", "两个圆环"), "moons": tr("two moons", "两个月牙")}
        return {
            "width": width_slider(self.narrowest, self.widest, self.first),
            "degree": Slider(tr("Degree p", "次数 p"), range(1, 9), 2),
            "kernel": Choice(tr("Kernel", "核函数"), kernels, "rbf"),
            "data": self.menu(Choice(tr("Data", "数据"), data, "rings")),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Too narrow", "太窄"): {"width": self.narrowest},
            tr("Too wide", "太宽"): {"width": self.too_wide},
            tr("Linear", "线性核"): {"kernel": "linear"},
            tr("Polynomial", "多项式核"): {"kernel": "poly"},
            **self.of_examples({tr("Moons", "月牙"): {"data": "moons", "width": 0.13}}),
        }

    def unused(self, kernel: str) -> set[str]:
        return {"rbf": {"degree"}, "poly": {"width"}, "linear": {"width", "degree"}}[kernel]

    def compute(self, width: float, degree: int, kernel: str, data: str) -> Embedded:
        X, y = (self.own.X, self.own.y) if self.own else two_classes(data)
        A = X - X.mean(axis=0) if self.own else X
        if kernel == "rbf":
            K = gaussian_kernel(A, A, width)
        else:
            if self.own:  # in the reader's units, the 1 in (aᵀb + 1)ᵖ would be all or nothing
                A = A / np.linalg.norm(A, axis=1).max()
            K = kernel_matrix(A, A, kernel, 1, degree)
        Z = kernel_pca(K, 2).coordinates
        Z *= signs_towards(Z, self.flat if self.own else y + X @ [1, 0.6])
        return Embedded(X, y, K, Z, (Z**2).sum() / np.trace(double_center(K)))

    def layout(self, figure: Figure) -> None:
        self.data, self.matrix, self.found = figure.subplots(1, 3)
        self.matrix.set(xlim=(0, SAMPLES), ylim=(SAMPLES, 0), aspect="equal")
        self.matrix.set_title(tr("K: the darker, the larger", "核矩阵 K：越深越大"))
        if self.own:
            self._own_layout(self.own)
            self.own.add_key(figure)
            return
        plane(self.data, (-REACH, REACH), (-REACH, REACH), ["x₁", "x₂"])
        middles, names = [SAMPLES / 4, 3 * SAMPLES / 4], ["● ● ●", "■ ■ ■"]
        self.matrix.set_xticks(middles, names)
        self.matrix.set_yticks(middles, names, rotation=90, va="center")
        self.matrix.tick_params(length=0)
        for labels in (self.matrix.get_xticklabels(), self.matrix.get_yticklabels()):
            for label, colour in zip(labels, COLOURS, strict=False):
                label.set_color(colour)
        self.found.set_title(tr("Kernel PCA", "核 PCA 的结果"))

    def _own_layout(self, own: DataSet) -> None:
        for ax in (self.data, self.found):
            plane(ax, (-1.1, 1.1))
        self.found.set(xticks=[], yticks=[])
        self.found.set_title(tr("Kernel PCA, scaled", "核 PCA 的结果（已缩放）"))
        if own.limits:
            own.plane(self.data)
        else:
            self.data.set(xticks=[], yticks=[], title=tr("Plain PCA, scaled", "普通 PCA（已缩放）"))
        by_label = tr("samples, by label", "样本（按标记排列）")
        by_place = tr("samples, along PCA's first axis", "样本（沿第一主成分排列）")
        self.matrix.set(xticks=[], yticks=[], xlabel=by_place if own.y is None else by_label)

    def draw(self, found: Embedded, width: float, kernel: str) -> None:
        X, lowest, stride = found.X, min(found.K.min(), 0), 1 + len(found.K) // MOST_DRAWN
        darkness = (found.K[::stride, ::stride] - lowest) / (found.K.max() - lowest)
        self.matrix.pcolorfast(
            (0, SAMPLES), (0, SAMPLES), colormaps["Purples"](darkness, bytes=True)
        )
        if self.own:
            self.own.dots(self.data, X if self.own.limits else into_unit_box(self.flat), 0.85)
            self.own.dots(self.found, into_unit_box(found.Z), 0.85)
        else:
            classes(self.data, X, found.y, 4)
            # To the same scale as the data, unless a polynomial kernel needs more room.
            reach = max(REACH, 1.1 * np.abs(found.Z).max())
            plane(self.found, (-reach, reach))
            for label, size in enumerate([6.5, 3.5]):  # in a heap, the class beneath still shows
                self.found.plot(*found.Z[found.y == label].T, **class_style(label, size))
        if X.shape[1] > 2:
            return
        self.data.set_title(tr("The data", "数据"))
        if kernel == "rbf" and width <= np.ptp(self.data.get_xlim()) / 2:
            self.data.set_title(tr("The data, and a circle of radius σ", "数据，以及半径为 σ 的圆"))
            row = np.linalg.norm(self.flat, axis=1).argmin() if self.own else 30
            self.data.add_artist(Circle(X[row], width, fill=False, color=INK, ls="--"))

    def read(self, found: Embedded, kernel: str) -> str:
        y, others = found.y, squareform(found.K, checks=False)
        low, high, middle = (number(f(others)) for f in (np.min, np.max, np.mean))
        words = tr(
            f"Off its diagonal K runs from {low} to {high}, with mean {middle}. Two axes keep "
            f"{found.share:.0%} of the variance in feature space. ",
            f"K 的非对角元在 {low} 到 {high} 之间，平均为 {middle}。"
            f"前两根轴保留了特征空间中 {found.share:.0%} 的方差。",
        )
        if not self.own:
            return words + separation_reading(found.Z[:, 0], y)
        if kernel != "rbf":
            words += tr(
                "For this kernel the data are centred and shrunk to radius 1. ",
                "用这个核时，数据已中心化并缩放到半径 1 以内。",
            )
        if len(self.own.classes) > 1:
            # Rounded, since differences too small to see must not count as a separation.
            seen = into_unit_box(found.Z).round(3)
            after, before = (np.mean(y[nearest_other(Z)] == y) for Z in (seen, found.X))
            words += tr(
                f"A sample's nearest is of its class for {after:.0%} in this map, and for "
                f"{before:.0%} in the data.",
                f"最近邻与自己同类的样本，降维后占 {after:.0%}，在原数据中占 {before:.0%}。",
            )
        return words.strip()


class Unrolled(NamedTuple):
    Z: Matrix
    residual: float


class Roll(Turning):
    alt = Text(
        "A Swiss roll, the flat sheet that it was made from, and what kernel PCA makes of it.",
        "瑞士卷、卷起之前的平面，以及核主成分分析的结果。",
    )
    height = 270
    sheet = swiss_roll(500)
    colours = shades(sheet.flat[:, 0])

    def controls(self) -> dict[str, Control]:
        return {"width": width_slider(1, 100, 5), "turn": turn_slider(15)}

    def presets(self) -> dict[str, State]:
        return {tr("Narrow", "窄"): {"width": 1.6}, tr("Wide", "宽"): {"width": 100}}

    def compute(self, width: float) -> Unrolled:
        X, flat = self.sheet
        Z = align(kernel_pca(gaussian_kernel(X, X, width), 2).coordinates, X[:, [0, 2]])
        return Unrolled(Z, residual_variance(squareform(pdist(flat)), Z))

    def layout(self, figure: Figure) -> None:
        self.rolled, wanted, self.found = figure.subplots(1, 3)
        bare(self.rolled, (-19, 19), (-17.5, 17.5))
        self.rolled.set_title(tr("The roll, in 3-D", "三维空间中的瑞士卷"))
        bare(wanted, (-1.05, 1.05), (-0.97, 0.97), title=tr("What we hope for", "我们想要的"))
        cloud(wanted, into_unit_box(self.sheet.flat), self.colours, 6)
        bare(self.found, (-1.15, 1.15), (-1.06, 1.06))
        self.found.set_title(tr("Kernel PCA, turned and scaled", "核 PCA 的结果（已旋转、缩放）"))

    def draw(self, unrolled: Unrolled, turn: int) -> None:
        cloud(self.rolled, view(self.sheet.X, turn), self.colours, 12)
        cloud(self.found, into_unit_box(unrolled.Z), self.colours, 12)

    def read(self, unrolled: Unrolled) -> str:
        match = f"{1 - unrolled.residual:.2f}"
        return tr(
            f"Distances in the result match those on the flat sheet with r² = {match}. "
            "A true unrolling would score 1.",
            f"结果中的距离与平面上的距离，吻合程度为 r² = {match}。真正展平了，应当是 1。",
        )
