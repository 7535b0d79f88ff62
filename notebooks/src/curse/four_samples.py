"""The pencil example of (10.13), drawn for the steps of its derivation."""

from typing import Literal

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.explorers.frame.drawing import bare, number, plane, segments
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, ORANGE, PALE, RED, SKY
from zhou_ch10.language import tr

SAMPLES = np.array([[3, 4, 1], [6, 8, 1], [7, 1, 1], [5, 0, 4]])
W = np.array([[0.6, 0], [0.8, 0], [0, 1]])


@still(
    "Samples dropped at right angles onto the first new axis, and their new coordinates.",
    "样本垂直地落到第一根新轴上，以及它们的新坐标。",
    200,
)
def projected(figure: Figure, which: Literal["one", "all"]) -> None:
    above, photo = figure.subplots(1, 2)
    plane(above, (-3, 15), (-2, 10), [tr(f"attribute {n}", f"属性 {n}") for n in (1, 2)])
    plane(photo, (0, 13), (0, 5), [tr("along w₁", "沿 w₁"), tr("along w₂", "沿 w₂")])
    above.set_yticks([0, 4, 8])
    photo.set_xticks([0, 3, 5, 10])
    above.set_title(tr("From above: attribute 3 points at you", "俯视图（属性 3 朝向你）"))
    photo.set_title(tr("After the reduction", "降维之后"))
    shown = [2] if which == "one" else [0, 1, 2, 3]
    X, Z, axis = SAMPLES[shown], SAMPLES[shown] @ W, W[:2, 0]
    above.axline((0, 0), tuple(axis), color=PALE, zorder=0)
    feet = np.outer(Z[:, 0], axis)
    segments(above, X, feet, colors=GREY, linestyles="--", linewidths=1)
    above.plot(*axis[:, None] * [0, 1], color=RED, lw=3)
    above.text(-0.3, 0.4, "w₁", color=RED, ha="right")
    if which == "one":
        segments(above, np.zeros(2), np.vstack([X[:, :2], feet]), colors=[GREY, ORANGE], zorder=1)
        above.text(*feet[0] / 2 + [-0.5, 0.7], number(Z[0, 0]), ha="right")
    for ax, points in [(above, X[:, :2]), (photo, Z.round(9))]:
        ax.plot(*points.T, "o", color=BLUE)
        for place in np.unique(points, axis=0):
            here = np.compress((points == place).all(axis=1), shown) + 1
            name = tr("sample ", "样本 ") + ", ".join(map(str, here))
            side = "bottom" if place[1] else "top"  # clear of the dashed lines
            ax.annotate(name, place, (6, 0), textcoords="offset points", va=side)


@still(
    "A right triangle: the distance kept and the depth lost are the sides of the true one.",
    "直角三角形：两条直角边是留下的距离和丢掉的纵深，斜边是真实距离。",
    175,
)
def kept_and_lost(figure: Figure) -> None:
    ax = figure.subplots()
    bare(ax, (-7, 11), (-0.9, 4.3))
    gap = SAMPLES[3] - SAMPLES[0]
    whole, kept = gap @ gap, np.sum((gap @ W) ** 2)
    across, up = np.sqrt([kept, whole - kept])
    ax.fill([0, across, across], [0, 0, up], color=SKY, alpha=0.15, lw=0)
    ax.plot([across - 0.3, across - 0.3, across], [0, 0.3, 0.3], color=GREY, lw=1)
    ax.plot([0, across], [0, 0], color=BLUE, lw=3)
    ax.plot([across, across], [0, up], color=RED, lw=3)
    ax.plot([0, across], [0, up], "-o", color=INK)
    ax.text(-0.3, 0, tr("sample 1", "样本 1"), ha="right", va="center")
    ax.text(across + 0.3, up, tr("sample 4", "样本 4"), va="center")
    base, side = tr("kept", "留下的"), tr("lost, along w₃", "沿 w₃ 丢掉的")
    slope = tr("true distance", "真实距离")
    ax.text(across / 2, -0.25, f"{base}  √{number(kept)}", color=BLUE, ha="center", va="top")
    ax.text(across + 0.3, up / 2, f"{side}  √{number(whole - kept)}", color=RED)
    ax.text(across / 2 - 0.4, up / 2, f"{slope}  √{number(whole)}", ha="right")
