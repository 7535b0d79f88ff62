"""The workbench's explorer: any method on the reader's samples."""

from functools import cached_property
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from scipy.sparse import csr_array

from zhou_ch10.arrays import Matrix
from zhou_ch10.data.readers.table import Table
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, Toggle, log_steps
from zhou_ch10.explorers.frame.style import BLUE, GREY, ORANGE, PALE
from zhou_ch10.explorers.shared.coordinates import into_box, signs_towards
from zhou_ch10.explorers.your_data import marks
from zhou_ch10.explorers.your_data.parts import pale_frame, score_axes, score_bars
from zhou_ch10.explorers.your_data.study import FOLDS, SUPERVISED, Method, Outcome, Study
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.graph import closed_groups, neighbour_graph, pieces
from zhou_ch10.methods.neighbours import nearest_neighbours

GRAPH_METHODS = ("Isomap", "LLE")
MOST_NEIGHBOURS = 20
MANY_REPEATS = 0.05  # as a share of the samples


def _pieces(method: str, X: Matrix, k: int) -> int:
    """How many the method had to bridge. For LLE, groups that take no neighbour from outside."""
    if method == "Isomap":
        return pieces(neighbour_graph(X, k))[0]
    m, heads = len(X), nearest_neighbours(X, k)[1].ravel()
    arrows = csr_array((np.ones(m * k), (np.arange(m).repeat(k), heads)), shape=(m, m))
    return closed_groups(arrows)[0]


class Picture(Explorer):
    alt = Text(
        "The samples in two dimensions, beside bars that show how much the picture keeps.",
        "样本降到二维后的图，旁边的条形图显示它保留了多少信息。",
    )
    height = 340

    def __init__(self, study: Study, **opening: Any) -> None:
        self.study = study
        super().__init__(**opening)

    def controls(self) -> dict[str, Control]:
        study = self.study
        names = ["MDS"] if study.from_distances else ["PCA", "MDS", "KernelPCA", *GRAPH_METHODS]
        if study.classes is not None:
            names += SUPERVISED
        fitted = len(study.judged)  # the fewest samples that a method is fitted on
        if study.has_accuracy:
            fitted = fitted * (FOLDS - 1) // FOLDS
        most = min(MOST_NEIGHBOURS, fitted - 1)
        return {
            "method": Choice(tr("Method", "方法"), {name: name for name in names}, names[0]),
            "standardise": Toggle(tr("Standardise", "标准化"), isinstance(study.data, Table)),
            "k": Slider(tr("Neighbours k", "近邻数 k"), range(2, most + 1), min(10, most)),
            "gamma": Slider(
                tr("Relative γ", "γ 的相对大小"), log_steps(0.01, 100), 1, "×{:g}".format
            ),
        }

    def unused(self, method: str) -> set[str]:
        used = {
            "standardise": not self.study.from_distances,
            "k": method in GRAPH_METHODS,
            "gamma": method == "KernelPCA",
        }
        return {name for name in used if not used[name]}

    def method(self, method: str, standardise: bool, k: int, gamma: float) -> Method:
        options: dict[str, Any] = {}
        if self.study.from_distances:
            return Method(method, {"metric": "precomputed"})
        if method in GRAPH_METHODS:
            options = {"n_neighbors": k, "bridge": True}
        elif method == "KernelPCA":  # relative to the total variance, so as to suit any units
            variance = self.study.X.shape[1] if standardise else self._rough_variance
            options = {"gamma": float(f"{gamma / variance:.2g}")}
        return Method(method, options, standardise)

    @cached_property
    def _rough_variance(self) -> float:
        return float(f"{self.study.X.var(axis=0).sum():.0e}") or 1

    @cached_property
    def _reference(self) -> Matrix:
        """Every picture is mirrored to resemble this one, of all the samples."""
        first = self.control["method"].values[0]  # PCA, or MDS for distances
        return self.result(method=first).Z

    def compute(self, method: str, standardise: bool, k: int, gamma: float) -> Outcome:
        return self.study.run(self.method(method, standardise, k, gamma))

    def layout(self, figure: Figure) -> None:
        self.map, key, self.scores = figure.subplots(1, 3, width_ratios=[4.6, 1.5, 2.9])
        pale_frame(self.map, (-1.6, 1.6))
        self.map.set_xlabel(" ")  # room for the ranges, which change
        self.map.set_ylabel(" ")
        marks.key(key, self.study)
        names = [tr("Neighbours kept", "近邻保持"), tr("Distances kept", "距离保持")]
        if self.study.has_accuracy:
            names += [
                tr("kNN accuracy before", "降维前的 kNN 正确率"),
                tr("kNN accuracy after", "降维后的 kNN 正确率"),
                tr("Guessing the largest class", "一律猜最大类的正确率"),
            ]
        score_axes(self.scores, names)
        self.scores.set_ylim(4.4, -0.7)
        title = tr("1 is best", "越接近 1 越好")
        if self.study.is_subsampled:
            count = len(self.study.judged)
            title = tr(
                f"Judged on {count:,} random samples", f"在随机抽取的 {count:,} 个样本上评估"
            )
        self.scores.set_title(title)

    def draw(self, found: Outcome) -> None:
        study, shown = self.study, self.study.shown(found.method)
        signs = signs_towards(found.Z, self._reference[shown])
        Z = found.Z * signs
        points = into_box(Z, half_width=1.4)
        marks.samples(self.map, points, study, shown)
        across, up = (
            f"{name}:  {_rounded(low)} → {_rounded(high)}"
            for name, low, high in zip(
                ("z₁", "z₂"), *_corner_coordinates(Z, points) * signs, strict=True
            )
        )
        self.map.text(0, -1.15, across, ha="center", va="top", size=8.5)
        self.map.text(-1.64, 0, up, ha="right", va="center", size=8.5, rotation=90)
        self.map.set_title(self._title(found))
        scores = [found.neighbours_kept, found.distances_kept]
        scores_of_knn = (
            [found.before, found.after, study.majority_accuracy] if study.has_accuracy else []
        )
        score_bars(self.scores, [*scores, *scores_of_knn], [BLUE, BLUE, GREY, ORANGE, PALE])

    def _title(self, found: Outcome) -> str:
        name, options, standardise = found.method
        parts = [name]
        if "n_neighbors" in options:
            parts.append(f"k = {options['n_neighbors']}")
        if "gamma" in options:
            parts.append(f"γ = {options['gamma']:g}")
        if standardise:
            parts.append(tr("standardised", "已标准化"))
        if (count := len(found.Z)) < (m := len(self.study.X)):
            parts.append(tr(f"a random {count:,} of {m:,}", f"从 {m:,} 个中随机抽取 {count:,} 个"))
        return tr(", ", "，").join(parts)

    def read(self, found: Outcome) -> str:
        if found.after is not None:
            figures = tr(
                f"Cross-validated kNN accuracy: {found.before:.2f} with all "
                f"{self.study.X.shape[1]:,} features, {found.after:.2f} with these two axes. ",
                f"交叉验证的 kNN 正确率：用全部 {self.study.X.shape[1]:,} 个属性为 "
                f"{found.before:.2f}，只用图中两根轴为 {found.after:.2f}。",
            )
        elif self.study.from_distances:
            error = self.study.distance_error(found.Z)
            figures = tr(
                f"Distances on the map differ from the table's by {error:.1%}. ",
                f"图上的距离与表中的距离相差 {error:.1%}。",
            )
        else:
            why = self._why_no_accuracy()
            figures = tr(f"No kNN accuracy: {why}. ", f"无法计算 kNN 正确率：{why}。")
        return (figures + self._caution(found)).strip()

    def _why_no_accuracy(self) -> str:
        if self.study.labels is None:
            return tr("there is no label", "没有标记")
        if len(self.study.X) < 2 * FOLDS:
            return tr(f"it needs {2 * FOLDS} samples", f"至少需要 {2 * FOLDS} 个样本")
        if self.study.classes is None:
            return tr(
                "the label must have two or more classes, not names or a quantity",
                "标记应是两种以上的类别，不能是名称或连续的数值",
            )
        return tr(
            "once a part is held out, too few samples or classes are left for this method",
            "留出一份之后，剩下的样本或类别太少，这种方法无法训练",
        )

    def _caution(self, found: Outcome) -> str:
        """The likeliest way for this picture to mislead."""
        study, (name, options, standardise) = self.study, found.method
        if name in GRAPH_METHODS:
            X = study.scaled(standardise, whole=False)
            if (count := _pieces(name, X, options["n_neighbors"])) > 1:
                return tr(
                    f"The neighbour graph fell into {count} pieces, which were bridged: raise k.",
                    f"近邻连接图断成了 {count} 块，已强行连通：请增大 k。",
                )
        repeats = study.copies.repeats
        if found.after is not None and repeats > MANY_REPEATS * len(study.judged):
            if study.copies.groups is not None:
                return tr(
                    f"{repeats} samples repeat others, and are held out along with them.",
                    f"有 {repeats} 个样本与别的样本完全相同，交叉验证时它们会被一起留出。",
                )
            return tr(
                f"{repeats} samples repeat others. If they are copies, accuracy is inflated.",
                f"有 {repeats} 个样本与别的样本完全相同；若是重复录入，正确率会虚高。",
            )
        if name in SUPERVISED:
            return tr(
                f"{name} saw the labels of these points, so the gaps alone prove nothing.",
                f"{name} 见过图中各点的标记，各类分得开并不能说明问题。",
            )
        if isinstance(study.data, Table) and not standardise:
            variances = study.X[study.judged].var(axis=0)
            if (share := variances.max() / (variances.sum() or 1)) > 0.8:
                feature = study.data.feature_names[variances.argmax()]
                return tr(
                    f"One feature, {feature}, holds {share:.1%} of the variance.",
                    f"仅“{feature}”一个属性就占了总方差的 {share:.1%}。",
                )
        if name == "PCA":
            share = found.model.explained_variance_ratio_.sum()
            return tr(
                f"The picture holds {share:.0%} of the variance.",
                f"图中保留了 {share:.0%} 的方差。",
            )
        return ""


def _rounded(value: float) -> str:
    """Three figures, with no exponent below a million."""
    return f"{float(f'{value:.3g}'):g}".replace("-", "−")


def _corner_coordinates(Z: Matrix, points: Matrix) -> Matrix:
    """The coordinates of the frame's lower left and upper right corners."""
    unit = np.ptp(Z, axis=0).max() / (np.ptp(points, axis=0).max() or 1)
    return (Z.max(axis=0) + Z.min(axis=0)) / 2 + unit * np.array([[-1.6, -1.1], [1.6, 1.1]])
