"""The workbench's explorer: any method on the reader's samples."""

from functools import cached_property
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix
from zhou_ch10.data.readers.images import Images
from zhou_ch10.data.readers.table import Table
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, Toggle, log_steps
from zhou_ch10.explorers.frame.scene import asked_for
from zhou_ch10.explorers.frame.style import BLUE, GREY, ORANGE, PALE, WIDTH
from zhou_ch10.explorers.shared.coordinates import signs_towards
from zhou_ch10.language import Text, tr

from . import marks, panels, sentences
from .meaning import MOST_LISTED, collapse
from .naming import map_names
from .study import FOLDS, GRAPH_METHODS, SUPERVISED, Method, Outcome, Study
from .view import Pose, View

MOST_NEIGHBOURS = 20
FLIPS = {"none": (1, 1), "across": (-1, 1), "up": (1, -1)}  # both at once is a half turn
MARGIN = 0.15  # room for names, to the left and the right of the points


class Picture(Explorer):
    alt = Text(
        "The samples in two dimensions, beside bars that show what the axes mean "
        "and how much the picture keeps.",
        "样本降到二维后的图，旁边的条形图显示两根轴的含义，以及图中保留了多少信息。",
    )
    height = 420

    def __init__(self, study: Study, **opening: Any) -> None:
        self.study, self.names = study, map_names(study)
        self.half_width = 1.85 if study.from_distances else 1.4
        super().__init__(**opening)

    def controls(self) -> dict[str, Control]:
        study, is_table = self.study, isinstance(self.study.data, Table)
        methods = ["PCA", "MDS", "KernelPCA", *GRAPH_METHODS]
        if study.from_distances:
            methods = ["MDS", "Isomap"]
        elif study.classes is not None:
            methods += SUPERVISED
        flips = tr("no,left-right,up-down", "不翻,左右,上下").split(",")
        few = len(study.X) <= marks.MOST_NAMED
        return {
            "method": Choice(tr("Method", "方法"), {name: name for name in methods}, methods[0]),
            "standardise": Toggle(tr("Standardise", "标准化"), is_table),
            "k": self._k_slider(),
            "gamma": Slider(
                tr("Relative γ", "γ 的相对大小"), log_steps(0.01, 100), 1, "×{:g}".format
            ),
            "names": Toggle(tr("Names", "名称"), few),
            "arrows": Toggle(tr("Biplot", "双标图"), is_table),
            "flip": Choice(tr("Flip", "翻转"), dict(zip(FLIPS, flips, strict=True)), "none"),
            "turn": Slider(tr("Turn", "旋转"), range(-180, 181, 5), 0, "{}°".format),
        }

    def _k_slider(self) -> Slider:
        study = self.study
        fitted = len(study.judged)  # the fewest samples that a method is fitted on
        if study.has_accuracy:
            fitted = fitted * (FOLDS - 1) // FOLDS
        least = study.least_k if study.from_distances else 2
        most = min(least + MOST_NEIGHBOURS - 2, fitted - 1)
        start = int(np.clip(10, least, most))
        return Slider(tr("Neighbours k", "近邻数 k"), range(least, most + 1), start)

    def unused(self, method: str) -> set[str]:
        used = {
            "standardise": not self.study.from_distances,
            "k": method in GRAPH_METHODS,
            "gamma": method == "KernelPCA",
            "names": self.names is not None and len(self.study.X) <= marks.MOST_NAMED,
            "arrows": isinstance(self.study.data, Table),
        }
        return {name for name in used if not used[name]}

    def compute(self, method: str, standardise: bool, k: int, gamma: float) -> Outcome:
        options: dict[str, Any] = {"n_neighbors": k} if method in GRAPH_METHODS else {}
        if self.study.from_distances:
            options["metric"], standardise = "precomputed", False
        elif method in GRAPH_METHODS:
            options["bridge"] = True
        elif method == "KernelPCA":  # relative to the total variance, so as to suit any units
            variance = self.study.X.shape[1] if standardise else self._rough_variance
            options["gamma"] = float(f"{gamma / variance:.2g}")
        return self.study.run(Method(method, options, standardise))

    @cached_property
    def _rough_variance(self) -> float:
        return float(f"{self.study.X.var(axis=0).sum():.0e}") or 1

    @cached_property
    def _reference(self) -> Matrix:
        """Every picture is mirrored to resemble this one, of all the samples."""
        first = self.control["method"].values[0]  # PCA, or MDS for distances
        return self.result(method=first).Z

    def view(self, **changes: Any) -> View:
        return self._view(self.result(**changes), **asked_for(self._view, self.state(**changes)))

    def _view(self, found: Outcome, flip: str, turn: int) -> View:
        steady = signs_towards(found.Z, self._reference[found.shown])
        across, up = map(int, steady * FLIPS[flip])
        pose = Pose(turn * int(steady.prod()), (across, up))  # a mirror reverses a turn's sense
        return View(self.study, found, pose, self.half_width - MARGIN)

    def layout(self, figure: Figure) -> None:
        figure.set_layout_engine("none")  # or long names in a file could squeeze the panels

        def panel(left: float, bottom: float, width: float, height: float) -> Axes:
            across, up = 1 / WIDTH, 1 / self.height
            return figure.add_axes((left * across, bottom * up, width * across, height * up))

        self.map = panel(20, 22, 340 * self.half_width, 374)
        panels.pale_frame(self.map, (-self.half_width, self.half_width))
        self.scores = panel(680, 22, 215, 118)
        if self.study.from_distances:
            self.scree = panel(725, 220, 160, 176)
        else:
            marks.key(panel(504, 172, 92, 224), self.study)
            self.features, self.scree = panel(600, 172, 295, 224), panel(545, 38, 125, 102)
            if isinstance(self.study.data, Images):
                panels.pixel_axes(self.features)
            else:
                panels.correlation_axes(self.features, self.study.X.shape[1])
        panels.scree_axes(self.scree)
        self._score_axes()

    def _score_axes(self) -> None:
        names = [tr("Neighbours kept", "近邻保持"), tr("Distances kept", "距离保持")]
        if self.study.has_accuracy:
            names += [
                tr("kNN before", "kNN：降维前"),
                tr("kNN after", "kNN：降维后"),
                tr("Guessing", "猜最大类"),
            ]
        self.scores.set(xlim=(-1.9, 1.6), ylim=(4.3, -0.5))
        self.scores.set_axis_off()
        for row, name in enumerate(names):
            self.scores.text(-0.06, row + 0.04, name, ha="right", va="center", size=8.5)
        title = tr("Quality (1 is best)", "质量（1 为最好）")
        if self.study.is_subsampled:
            count = len(self.study.judged)
            title = tr(f"Quality, on {count:,}", f"质量（抽取 {count:,} 个）")
        self.scores.set_title(title)

    def draw(self, found: Outcome, names: bool, arrows: bool, flip: str, turn: int) -> None:
        study, data, view = self.study, self.study.data, self._view(found, flip, turn)
        marks.samples(self.map, view.points, study, found.shown)
        tips, features = np.empty((0, 2)), []
        if isinstance(data, Table):
            axes = view.meaning()
            panels.correlation_bars(self.features, axes, data.feature_names)
            if arrows and collapse(view.Z) == "line":  # they would all point across it
                words = tr("No arrows: the picture has collapsed", "图已坍缩，不画箭头")
                self.map.text(0, -1, words, ha="center", size=8.5, color=GREY)
            elif arrows:
                tips = marks.arrows(self.map, view.points, axes.arrows[axes.listed])
                features = [data.feature_names[j] for j in axes.listed]
        elif isinstance(data, Images):
            panels.pixel_correlations(self.features, view.meaning().correlations, data.image_shape)
        if not study.from_distances:
            self.features.set_title(self._features_title(view))
        unwanted = not names and len(view.Z) <= marks.MOST_NAMED
        marks.write(self.map, view.points, None if unwanted else self.names, tips, features)
        self._write_ranges(view)
        self.map.set_title(self._title(view))
        self._draw_scores(found)

    def _draw_scores(self, found: Outcome) -> None:
        study, (name, _, standardise) = self.study, found.method
        whole = len(found.Z) > len(study.judged)
        shares = study.scree(standardise, whole) if name in ("PCA", "MDS") else None
        panels.scree(self.scree, shares)
        scores: list[float | None] = [found.neighbours_kept, found.distances_kept]
        if study.has_accuracy:
            largest_class = np.bincount(study.y).max() / len(study.y)
            scores += [found.before, found.after, largest_class]
        panels.score_bars(self.scores, scores, [BLUE, BLUE, GREY, ORANGE, PALE])

    def _write_ranges(self, view: View) -> None:
        """The coordinates at the frame's edges."""
        Z, edge = view.Z, np.array([self.half_width, 1.1])
        unit = np.ptp(Z, axis=0).max() / (np.ptp(view.points, axis=0).max() or 1)
        middle = (Z.max(axis=0) + Z.min(axis=0)) / 2
        across, up = (
            f"{name}:  {_rounded(centre - reach)} → {_rounded(centre + reach)}"
            for name, centre, reach in zip(panels.AXES, middle, unit * edge, strict=True)
        )
        self.map.text(-edge[0], -1.13, across, va="top", size=8.5)
        self.map.text(-edge[0] - 0.03, -1.1, up, ha="right", va="bottom", size=8.5, rotation=90)

    def _features_title(self, view: View) -> str:
        title = tr("Correlations with the axes", "各属性与两根轴的相关系数")
        if view.found.method.name == "PCA" and view.pose.degrees == 0:
            title = tr("Loadings (correlations)", "载荷（相关系数）")
        if isinstance(self.study.data, Table) and self.study.X.shape[1] > MOST_LISTED:
            title += tr(f": top {MOST_LISTED}", f"：最强的 {MOST_LISTED} 个")
        return title

    def _title(self, view: View) -> str:
        name, options, standardise = view.found.method
        parts = [name]
        if "n_neighbors" in options:
            parts.append(f"k = {options['n_neighbors']}")
        if "gamma" in options:
            parts.append(f"γ = {options['gamma']:g}")
        if standardise:
            parts.append(tr("standardised", "已标准化"))
        if view.pose.degrees:
            parts.append(tr("turned", "已旋转"))
        if (count := len(view.Z)) < (m := len(self.study.X)):
            parts.append(tr(f"a random {count:,} of {m:,}", f"从 {m:,} 个中随机抽取 {count:,} 个"))
        return tr(", ", "，").join(parts)

    def read(self, found: Outcome, flip: str, turn: int) -> str:
        return sentences.reading(self._view(found, flip, turn))


def _rounded(value: float) -> str:
    """Three figures, with no exponent below a million."""
    return f"{float(f'{value:.3g}'):g}".replace("-", "−")
