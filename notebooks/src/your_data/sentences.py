"""The words under the workbench's picture: what its axes mean, and how far to trust it."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial.distance import pdist, squareform

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.readers.distances import Distances
from zhou_ch10.data.readers.images import Images
from zhou_ch10.data.readers.problems import shorten
from zhou_ch10.data.readers.table import Table
from zhou_ch10.language import tr
from zhou_ch10.methods.graph import closed_groups, neighbour_graph, pieces
from zhou_ch10.methods.lle import weight_matrix
from zhou_ch10.methods.neighbours import nearest_neighbours
from zhou_ch10.methods.quality import relative_error

from .meaning import collapse
from .panels import AXES, STRONG, signed
from .study import FOLDS, GRAPH_METHODS, SUPERVISED, Outcome, Study
from .view import View

MANY_REPEATS = 0.05  # as a share of the samples
ALIKE = 0.65  # of the strongest correlation: if all reach this, no feature stands out
MOST_IN_A_SENTENCE = 3  # features, to each side of an axis


def reading(view: View) -> str:
    trust = [say(view.study, view.found) for say in (_collapse, _score, _caution)]
    return _axes(view) + "\n" + tr(" ", "").join(filter(None, trust))


def _axes(view: View) -> str:
    data, Z = view.study.data, view.Z
    if isinstance(data, Distances):
        left, right = (shorten(data.names[i]) for i in (Z[:, 0].argmin(), Z[:, 0].argmax()))
        return tr(
            f"z₁ runs from {left} to {right}. Distances fix no direction: turn and flip at will.",
            f"z₁ 的两端是“{left}”和“{right}”。距离定不出方向，可以随意旋转、翻转。",
        )
    if isinstance(data, Images):
        return tr(
            "Along each axis, the blue pixels grow lighter and the red ones darker.",
            "沿每根轴的正方向，蓝色处的像素变亮，红色处的像素变暗。",
        )
    return tr(" ", "").join(
        axis_sentence(axis, r, data.feature_names)
        for axis, r in zip(AXES, view.meaning().correlations.T, strict=True)
    )


def axis_sentence(axis: str, r: Vector, features: Sequence[str]) -> str:
    """`r` holds each feature's correlation with the axis."""

    def strongest(sign: int) -> str:
        strong = [j for j in np.argsort(-sign * r, kind="stable") if sign * r[j] >= STRONG]
        named = [
            tr("{} ({})", "{}（{}）").format(shorten(features[j]), signed(r[j]))
            for j in strong[:MOST_IN_A_SENTENCE]
        ]
        more = len(strong) - len(named)
        return tr(", ", "、").join(named) + (tr(f" and {more} more", "等") if more else "")

    alike = max(STRONG, ALIKE * np.abs(r).max())
    if len(r) > 2 and ((r >= alike).all() or (r <= -alike).all()):
        span = tr(" to ", " 至 ").join(map(signed, (r.min(), r.max())))
        verb, height = ("rises", "高") if r[0] > 0 else ("falls", "低")
        return tr(
            f"{axis} {verb} with every feature ({span}): it is an overall level.",
            f"{axis} 越大，所有属性都越{height}（{span}）：它反映总体水平。",
        )
    rising, falling = strongest(1), strongest(-1)
    parts = [tr(f"rises with {rising}", f"{rising}越高")] * bool(rising)
    parts += [tr(f"falls with {falling}", f"{falling}越低")] * bool(falling)
    if not parts:
        return tr(f"No one feature follows {axis} closely.", f"没有哪个属性与 {axis} 明显相关。")
    return tr(f"{axis} {', and '.join(parts)}.", f"{axis} 越大，{'，'.join(parts)}。")


def _collapse(study: Study, found: Outcome) -> str:
    shape, name = collapse(found.Z), found.method.name
    if shape is None:
        return ""
    words = {
        "heap": tr(
            "Collapsed: most points lie in one heap, and a few set the scale.",
            "结果坍缩了：多数点挤成一堆，整幅图被少数几个点撑开。",
        ),
        "line": tr(
            "Collapsed to a line: nearly all the spread is in one direction.",
            "结果坍缩成了一条直线：各点几乎只沿一个方向散开。",
        ),
        "curve": tr(
            "Collapsed onto thin curves: their bends need not be in the data.",
            "结果坍缩成了细细的曲线：它的弯折未必是数据本来就有的。",
        ),
    }[shape]
    if _dominant_feature(study, found):
        return words  # the caution names the cause
    if name == "KernelPCA":
        return words + tr(" Try a smaller γ.", "可以试试调小 γ。")
    if name == "LLE":
        return words + tr(" Try a larger k.", "可以试试增大 k。")
    if name in ("PCA", "MDS") or study.from_distances:
        return words
    return words + tr(" Compare it with PCA's.", "可以和 PCA 的结果比一比。")


def _score(study: Study, found: Outcome) -> str:
    if found.after is not None:
        return tr(
            f"Cross-validated kNN accuracy: {found.before:.2f} with all "
            f"{study.X.shape[1]:,} features, {found.after:.2f} with these two axes.",
            f"交叉验证的 kNN 正确率：用全部 {study.X.shape[1]:,} 个属性为 "
            f"{found.before:.2f}，只用图中两根轴为 {found.after:.2f}。",
        )
    if study.from_distances:
        error = relative_error(pdist(found.Z), squareform(study.X, checks=False))
        return tr(
            f"Distances on the map differ from the table's by {error:.1%}.",
            f"图上的距离与表中的距离相差 {error:.1%}。",
        )
    why = _why_no_accuracy(study)
    return tr(f"No kNN accuracy: {why}.", f"无法计算 kNN 正确率：{why}。")


def _why_no_accuracy(study: Study) -> str:
    if study.labels is None:
        return tr("there is no label", "没有标记")
    if len(study.X) < 2 * FOLDS:
        return tr(f"it needs {2 * FOLDS} samples", f"至少需要 {2 * FOLDS} 个样本")
    if study.classes is None:
        return tr(
            "the label must have two or more classes, not names or a quantity",
            "标记应是两种以上的类别，不能是名称或连续的数值",
        )
    return tr(
        "once a part is held out, too few samples or classes are left for this method",
        "留出一份之后，剩下的样本或类别太少，这种方法无法训练",
    )


def _caution(study: Study, found: Outcome) -> str:
    """The likeliest way for this picture to mislead."""
    name, options, standardise = found.method
    if isinstance(study.data, Distances):
        if study.impossible_triangle:
            return _mistyped(study.data, *study.impossible_triangle)
        if name != "Isomap":
            return ""
        return tr(
            "Isomap keeps the lengths of paths through neighbours instead.",
            "Isomap 保持的是沿近邻走的最短路径的长度，而不是表中的距离。",
        )
    if name in GRAPH_METHODS:
        X = study.scaled(standardise, whole=False)
        if (count := _pieces(name, X, options["n_neighbors"])) > 1:
            return tr(
                f"The neighbour graph fell into {count} pieces, which were bridged: raise k.",
                f"近邻连接图断成了 {count} 块，已强行连通：请增大 k。",
            )
    if found.after is not None and study.copies.repeats > MANY_REPEATS * len(study.judged):
        return _repeats(study)
    if name in SUPERVISED:
        return tr(
            f"{name} saw the labels of these points, so the gaps alone prove nothing.",
            f"{name} 见过图中各点的标记，各类分得开并不能说明问题。",
        )
    if warning := _dominant_feature(study, found):
        return warning
    if name == "PCA":
        share = found.model.explained_variance_ratio_.sum()
        return tr(
            f"The picture holds {share:.0%} of the variance.", f"图中保留了 {share:.0%} 的方差。"
        )
    return ""


def _mistyped(data: Distances, a: int, b: int, c: int) -> str:
    direct, first, second = (
        f"{shorten(data.names[i])}–{shorten(data.names[j])} {data.D[i, j]:g}"
        for i, j in ((a, b), (a, c), (c, b))
    )
    return tr(
        f"No map can show these three distances, so check for a typing slip: {direct} "
        f"is more than {first} plus {second}.",
        f"有三个距离在任何地图上都画不出来，请检查是否录错："
        f"{direct} 大于 {first} 与 {second} 之和。",
    )


def _repeats(study: Study) -> str:
    repeats, groups = study.copies
    if groups is not None:
        return tr(
            f"{repeats} samples repeat others, and are held out along with them.",
            f"有 {repeats} 个样本与别的样本完全相同，交叉验证时它们会被一起留出。",
        )
    return tr(
        f"{repeats} samples repeat others. If they are copies, accuracy is inflated.",
        f"有 {repeats} 个样本与别的样本完全相同；若是重复录入，正确率会虚高。",
    )


def _dominant_feature(study: Study, found: Outcome) -> str:
    name, _, standardise = found.method
    if not isinstance(study.data, Table) or standardise or name in SUPERVISED:
        return ""
    variances = study.X[study.judged].var(axis=0)
    if (share := variances.max() / (variances.sum() or 1)) <= 0.8:
        return ""
    feature = shorten(study.data.feature_names[variances.argmax()])
    return tr(
        f"One feature, {feature}, holds {share:.1%} of the variance: try Standardise.",
        f"仅“{feature}”一个属性就占了总方差的 {share:.1%}，可以试试标准化。",
    )


def _pieces(method: str, X: Matrix, k: int) -> int:
    """How many the method had to bridge. For LLE, groups that take no neighbour from outside."""
    if method == "Isomap":
        return pieces(neighbour_graph(X, k))[0]
    neighbours = nearest_neighbours(X, k)[1]
    return closed_groups(weight_matrix(np.ones(neighbours.shape), neighbours))[0]
