"""Pictures of arrays that the lesson computes."""

from collections.abc import Sequence

from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import classes, crosshairs
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, ORANGE
from zhou_ch10.explorers.shared.coordinates import signs_towards
from zhou_ch10.language import tr


@still(
    "Two rings after kernel PCA: done rightly, with K not centred, and with α not scaled.",
    "两个圆环的核 PCA 结果：正确的、K 没有中心化的，以及 α 没有规范化的。",
    270,
)
def omissions(
    figure: Figure, right: Matrix, uncentred: Matrix, unscaled: Matrix, y: Vector
) -> None:
    results = {
        tr("Right", "正确"): right,
        tr("K not centred", "K 没有中心化"): uncentred,
        tr("α not divided by √λ", "α 没有除以 √λ"): unscaled,
    }
    for ax, (title, Z) in zip(figure.subplots(1, 3), results.items(), strict=True):
        crosshairs(ax)
        classes(ax, Z * signs_towards(Z, y), y, 4)
        ax.set(title=title, xlabel="z₁", ylabel="z₂")
        ax.set_aspect("equal", adjustable="datalim")


@still(
    "Test accuracy against the number of components, for PCA and for kernel PCA.",
    "PCA 与核 PCA 的测试正确率随主成分个数变化的曲线。",
    280,
)
def accuracies(
    figure: Figure, counts: Sequence[int], plain: Sequence[float], kernel: Sequence[float]
) -> None:
    ax = figure.subplots()
    ax.plot(counts[: len(plain)], plain, marker="o", color=BLUE, label="PCA")
    ax.plot(counts, kernel, marker="s", color=ORANGE, label=tr("kernel PCA", "核 PCA"))
    for index, count in enumerate(counts):
        scores = sorted([kernel[index], *plain[index : index + 1]], reverse=True)
        for score, lift in zip(scores, (8, -15), strict=False):  # the higher one's label on top
            ax.annotate(
                f"{score:.1%}", (count, score), (0, lift), textcoords="offset points", ha="center"
            )
    ax.set(xscale="log", xlabel="d′", ylabel=tr("test accuracy", "测试正确率"))
    ax.set_xticks(counts, map(str, counts))
    ax.minorticks_off()
    ax.margins(y=0.15)
    ax.legend(loc="lower right")
