"""What the lab's notebooks import: the data, the self-checks, the tables and the pictures.

Students and teachers keep those notebooks, so these names are fixed once released.
"""

from collections.abc import Callable, Iterable
from itertools import product
from typing import Any
from zlib import crc32

import numpy as np
from IPython.display import Markdown, display
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from sklearn.datasets import load_breast_cancer

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, RED
from zhou_ch10.language import Text, tr
from zhou_ch10.study.verdict import Verdict, written

SUMMARIES = Text("mean {}", "{}均值"), Text("error of {}", "{}标准误"), Text("worst {}", "{}极值")
TRAITS = Text(
    "radius,texture,perimeter,area,smoothness,compactness,concavity,concave points,symmetry,"
    "fractal dimension",
    "半径,纹理,周长,面积,光滑度,紧凑度,凹度,凹点数,对称性,分形维数",
)
_passed: set[Callable[..., Any]] = set()


def names() -> Vector:
    pairs = product(SUMMARIES, str(TRAITS).split(","))
    return np.array([str(summary).format(trait) for summary, trait in pairs])


def biopsies() -> tuple[Matrix, Vector]:
    """Wolberg, Street and Mangasarian's data, with 1 for malignant; scikit-learn has it as 0."""
    X, benign = load_breast_cancer(return_X_y=True)
    return X, 1 - benign


def seed_from(student: object) -> int:
    if student is ...:
        display(Verdict("blank", tr("Fill in your student number.", "请先填写学号。")))
    return crc32(str(student).strip().upper().encode())


def try_out(function: Callable[..., Any], given: tuple, wanted: Any, signs: bool = True) -> None:
    """Say whether `function(*given)` is `wanted`. With `signs=False`, signs may differ."""
    name = function.__name__
    _passed.discard(function)
    if any(constant is ... for constant in function.__code__.co_consts):
        display(Verdict("blank", tr(f"{name} still has a ... in it.", f"{name} 里还有 ... 未填。")))
        return
    given = tuple(np.array(a, dtype=float) if isinstance(a, list) else a for a in given)
    inputs, got = written(given), function(*given)
    mine, right = (
        tuple(map(np.asarray, a if isinstance(a, tuple) else [a])) for a in (got, wanted)
    )
    if len(mine) == len(right) and all(
        a.shape == b.shape and np.all(abs(a - b if signs else abs(a) - abs(b)) < 1e-3)
        for a, b in zip(mine, right, strict=True)
    ):
        _passed.add(function)
        display(Verdict("right", tr(f"{name} gets the example right.", f"{name} 通过了自检。")))
        return
    message = tr(f"{name} is not right yet. Try this on paper:", f"{name} 还不对，请手算下例：")
    detail = tr("Given\n{}\n\nYours\n{}\n\nWanted\n{}", "输入\n{}\n\n你的结果\n{}\n\n应为\n{}")
    display(Verdict("wrong", message, detail.format(inputs, written(mine), written(right))))


def ready(*functions: Callable[..., Any]) -> bool:
    """Whether each has passed `try_out`. A cell that needs them waits, and says for which."""
    if late := ", ".join(function.__name__ for function in functions if function not in _passed):
        words = tr(f"Finish {late}, then run this again.", f"完成 {late} 后，再运行本单元格。")
        display(Verdict("blank", words))
    return not late


def say(words: str) -> None:
    display(Markdown(words))


def table(header: str, rows: Iterable[Iterable[object]]) -> None:
    """`header` has a | between the columns' names."""
    lines = [header, "|".join(["---"] * len(header.split("|")))]
    say("\n".join(f"|{line}|" for line in lines + ["|".join(map(str, row)) for row in rows]))


@still("Variance kept, and accuracy, against d′.", "保留的方差与精度随 d′ 的变化。", 260)
def curves(figure: Figure, values: Vector, accuracies: Vector, baseline: float) -> None:
    left, right = figure.subplots(1, 2)
    shown = {
        tr("Variance kept", "保留的方差"): np.cumsum(values) / np.sum(values),
        tr("Cross-validated accuracy", "交叉验证精度"): accuracies,
    }
    for ax, (title, heights) in zip((left, right), shown.items(), strict=True):
        ax.plot(np.arange(len(heights)) + 1, heights, "o-", markersize=4)
        ax.set(xlabel="d′", title=title, xticks=range(1, len(heights) + 1, len(heights) // 15))
        ax.yaxis.set_major_formatter(PercentFormatter(1))
    right.axhline(baseline, color=GREY, linestyle="--", label=tr("baseline", "基线"))
    right.legend(loc="lower right")


@still("Each attribute's weight in the first two axes.", "各属性在前两个主轴中的权重。", 560)
def weights(figure: Figure, W: Matrix) -> None:
    for j, ax in enumerate(figure.subplots(1, 2, sharex=True, sharey=True)):
        ax.barh(names(), W[:, j], color=BLUE)
        ax.axvline(0, color=INK, linewidth=0.8)
        ax.set(title=tr(f"Axis {j + 1}", f"第 {j + 1} 主轴"), xlabel=tr("weight", "权重"))
        ax.set_ylim(len(W) - 0.3, -0.7)


@still("Maps of the biopsies, marked by diagnosis.", "样本的二维图，按诊断结果标记。")
def maps(figure: Figure, points: dict[str, Matrix], labels: Vector) -> None:
    kinds = (tr("benign", "良性"), BLUE, "o"), (tr("malignant", "恶性"), RED, "^")
    panels = figure.subplots(1, len(points), squeeze=False)[0]
    for ax, (title, Z) in zip(panels, points.items(), strict=True):
        for label, (kind, colour, marker) in enumerate(kinds):
            ax.scatter(*Z[labels == label].T, 10, colour, marker=marker, alpha=0.7, label=kind)
        ax.set(title=title, xlabel=tr("axis 1", "第 1 维"), ylabel=tr("axis 2", "第 2 维"))
        ax.set_aspect("equal", "datalim" if len(points) > 1 else "box")
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1))


@still("Each method's test accuracy on every split.", "各方法在每次划分上的测试精度。")
def spread(figure: Figure, accuracies: dict[str, Vector]) -> None:
    ax = figure.subplots()
    for row, scores in enumerate(accuracies.values()):
        ax.scatter(scores, row + np.linspace(-0.25, 0.25, len(scores)), 12, BLUE, alpha=0.7)
        ax.vlines(np.mean(scores), row - 0.4, row + 0.4, INK)
    ax.set_yticks(range(len(accuracies)), list(accuracies))
    ax.invert_yaxis()
    ax.set_xlabel(
        tr("Test accuracy: a dot a split, and the mean", "测试精度（点为各次，线为均值）")
    )
    ax.xaxis.set_major_formatter(PercentFormatter(1))
