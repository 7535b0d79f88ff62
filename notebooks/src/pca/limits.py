"""Where the largest variance is not what matters."""

from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.shapes import rings
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State, steps
from zhou_ch10.explorers.frame.drawing import class_legend, classes, plane, segments
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import INK, PALE
from zhou_ch10.explorers.shared.coordinates import best_cut
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.pca import PCA, principal_axes

from .parts import attribute_names, component_names, line_through


@still(
    "Three kinds of wine after PCA: mixed in the original units, apart once standardised.",
    "三种葡萄酒的 PCA 结果：用原始单位时混在一起，标准化后彼此分开。",
    280,
)
def wine_maps(figure: Figure, raw: Matrix, standardised: Matrix, y: Vector) -> None:
    titles = tr("Original units", "原始单位"), tr("Standardised", "标准化之后")
    for ax, X, title in zip(figure.subplots(1, 2), (raw, standardised), titles, strict=True):
        pca = PCA(2)
        classes(ax, pca.fit_transform(X), y)
        first, second = pca.explained_variance_ratio_
        across, up = component_names()
        ax.set(xlabel=f"{across} ({first:.1%})", ylabel=f"{up} ({second:.1%})", title=title)
    names = [tr(f"grape {kind}", f"品种 {kind}") for kind in (1, 2, 3)]
    class_legend(ax, names, loc="upper left", bbox_to_anchor=(1, 1))


class Projected(NamedTuple):
    X: Matrix
    y: Vector
    w: Vector
    share: float
    accuracy: float


class TwoClasses(Explorer):
    alt = Text(
        "Two classes with their first principal axis, and their coordinates along that axis.",
        "两类样本和它们的第一主轴，以及各样本在这根轴上的坐标。",
    )
    height = 290

    def controls(self) -> dict[str, Control]:
        shapes = {"bands": tr("two bands", "两条带"), "rings": tr("two rings", "两个圆环")}
        return {
            "gap": Slider(
                tr("Gap between classes", "两类的间距"), steps(0.5, 5, 0.1), 1.5, play=True
            ),
            "shape": Choice(tr("Data", "数据"), shapes, "bands"),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Far apart", "离得很远"): {"gap": 4.5},
            tr("No line will do", "哪条直线都不行"): {"shape": "rings"},
        }

    def unused(self, shape: str) -> set[str]:
        return {"gap"} if shape == "rings" else set()

    def compute(self, gap: float, shape: str) -> Projected:
        X, y = rings(120)
        if shape == "bands":
            across = gap * (y - 0.5) + 0.1 * np.random.default_rng(0).standard_normal(120)
            along = np.linspace(-3, 3, 120)  # dealt out in turn, so that no shadow hides another
            X = np.column_stack([np.concatenate([along[::2], along[1::2]]), across])
        else:
            X = 2.6 * X
        X = X - X.mean(axis=0)
        values, W = principal_axes(X, 2)
        return Projected(X, y, W[:, 0], values[0] / values.sum(), best_cut(X @ W[:, 0], y))

    def layout(self, figure: Figure) -> None:
        self.points, self.line = figure.subplots(1, 2)
        plane(self.points, (-5, 5), (-3.2, 3.2), attribute_names())
        self.points.set_title(tr("The data, and the first axis", "数据与第一主轴"))
        self.line.set(xlim=(-3.5, 3.5), ylim=(-1, 1), xlabel=component_names()[0], yticks=[])
        self.line.spines["left"].set_visible(False)
        self.line.set_title(
            tr("What PCA keeps: a stroke per sample", "PCA 留下的坐标：每个样本一道")
        )

    def draw(self, found: Projected) -> None:
        shadows = np.outer(found.X @ found.w, found.w)
        segments(self.points, found.X, shadows, colors=PALE, linewidths=0.6, zorder=1)
        classes(self.points, found.X, found.y, 4)
        line_through(self.points, np.zeros(2), found.w, colors=INK, linewidths=1.5)
        on_line = np.outer(found.X @ found.w, [1, 0])
        classes(self.line, on_line, found.y, 40, marker="|", mew=1.5)

    def read(self, found: Projected) -> str:
        return tr(
            f"The first axis keeps {found.share:.0%} of the variance. The best single cut along it "
            f"sorts {found.accuracy:.0%} of the samples rightly; guessing gets 50%.",
            f"第一主轴保留了 {found.share:.0%} 的方差。在这根轴上切一刀，最多能分对 "
            f"{found.accuracy:.0%} 的样本；瞎猜是 50%。",
        )
