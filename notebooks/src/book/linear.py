"""Exercises 10.3, 10.4 and 10.6: centring, the SVD, and eigenfaces."""

import math

from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import crosshairs, plane
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, RED
from zhou_ch10.language import tr
from zhou_ch10.methods.spectra import fix_signs, top_eigenpairs


@still(
    "Uncentred, the first axis points at the samples; centred, it runs along them.",
    "不做中心化，第一根轴指向样本所在之处；中心化后，它才顺着样本散开的方向。",
)
def first_axes(figure: Figure, raw: Matrix, centred: Matrix) -> None:
    """Both have samples in columns, as in the book."""
    titles = tr("First axis of XXᵀ", "XXᵀ 的第一根轴"), tr("Of XHHᵀXᵀ", "XHHᵀXᵀ 的第一根轴")
    for ax, X, title in zip(figure.subplots(1, 2), (raw, centred), titles, strict=True):
        plane(ax, (-7, 10), (-4, 8), ["x₁", "x₂"], title=title)
        crosshairs(ax, zorder=2)
        ax.axline((0, 0), tuple(top_eigenpairs(X @ X.T, 1)[1][:, 0]), color=RED)
        ax.plot(*X, "o", color=BLUE, ms=8, label=tr("samples", "样本"))
        ax.plot(*X.mean(axis=1), "x", color=INK, ms=8, mew=2, label=tr("their mean", "均值"))
    ax.legend()


@still(
    "As the data get thinner, the SVD stays accurate and the eigenvalue route does not.",
    "数据越来越扁时，SVD 依然准确，特征值分解则不然。",
    270,
)
def two_routes(figure: Figure, true: Vector, by_svd: Vector, by_eigenvalues: Vector) -> None:
    ax = figure.subplots()
    ax.axhline(1, color=GREY, lw=1)
    ax.plot(true, by_svd / true, "o", color=BLUE, label=tr("SVD of X", "对 X 做 SVD"))
    label = tr("eigenvalues of XXᵀ", "对 XXᵀ 做特征值分解")
    ax.plot(true, by_eigenvalues / true, "x-", color=RED, lw=1, label=label)
    ax.set(xscale="log", xlim=(2 * true.max(), true.min() / 2), ylim=(-0.1, 1.6))
    ax.xaxis.set_major_formatter("{x:.0e}")
    ax.set(xlabel=tr("true σ₂", "σ₂ 的真值"), ylabel=tr("computed ÷ true", "计算值 ÷ 真值"))
    ax.legend(loc="lower left")


@still("The mean face and the first eigenfaces.", "平均脸和前若干张特征脸。", 400)
def eigenfaces(figure: Figure, mean: Vector, components: Matrix, shape: tuple[int, int]) -> None:
    """`components` has an eigenvector in each row. Mid-grey is 0."""
    panels = figure.subplots(math.ceil((len(components) + 1) / 7), 7).ravel()
    panels[0].imshow(mean.reshape(shape), cmap="gray")
    panels[0].set_title(tr("mean", "平均脸"))
    for k, w in enumerate(fix_signs(components.T).T, 1):
        panels[k].imshow(w.reshape(shape), cmap="gray", vmin=-w.max(), vmax=w.max())
        panels[k].set_title(str(k))
    for ax in panels:
        ax.set_axis_off()


@still("A face rebuilt from more and more eigenfaces.", "用越来越多的特征脸重构一张脸。", 170)
def rebuilt_faces(
    figure: Figure, face: Vector, rebuilt: dict[int, Vector], shape: tuple[int, int]
) -> None:
    pictures = {f"d′ = {n}": x for n, x in rebuilt.items()} | {tr("original", "原图"): face}
    for ax, (title, x) in zip(figure.subplots(1, len(pictures)), pictures.items(), strict=True):
        ax.imshow(x.reshape(shape), cmap="gray", vmin=0, vmax=1)
        ax.set_title(title)
        ax.set_axis_off()
