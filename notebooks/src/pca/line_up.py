"""The reader turns w until Sw lines up with it."""

from typing import ClassVar

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Vector
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Control, Mouse, Slider, State
from zhou_ch10.explorers.frame.drawing import arrow, bare, legend_above, number, unit
from zhou_ch10.explorers.frame.style import BLUE, INK, ORANGE
from zhou_ch10.language import Text, tr

from .axes import ANGLES
from .parts import slope_angle
from .students import AXES, CIRCLE, KEPT, ORIGIN, S

EXACT = {slope_angle(axis): axis for axis in AXES.T}  # 37° is really 36.87°
SHRINK = 25  # so that Sw fits beside w


class LineUp(Explorer):
    alt = Text(
        "A unit vector w, the vector Sw and the level curve through w, beside wᵀSw at each angle.",
        "单位向量 w、向量 Sw 和过 w 的等值线，以及 wᵀSw 随角度变化的曲线。",
    )
    height = 290
    stored: ClassVar[State] = {"angle": 81}

    def controls(self) -> dict[str, Control]:
        label = tr("Angle of w (or drag)", "w 的角度（可拖图）")
        return {"angle": Slider(label, ANGLES, 0, "{}°".format, play=True)}

    def presets(self) -> dict[str, State]:
        return {
            tr("The best", "最好的方向"): {"angle": 37},
            tr("The worst", "最差的方向"): {"angle": 127},
        }

    def mouse(self, mouse: Mouse) -> State:
        return {"angle": mouse.x if mouse.panel == 1 else slope_angle(np.array([mouse.x, mouse.y]))}

    def compute(self, angle: int) -> Vector:
        return EXACT.get(angle, unit(angle)).copy()

    def layout(self, figure: Figure) -> None:
        self.plan, self.curve = figure.subplots(1, 2)
        bare(self.plan, (-3.2, 3.2), (-2.2, 2.2))
        self.plan.plot(*CIRCLE.T, color=INK, lw=1)
        self.plan.plot([], color=ORANGE, lw=2, label="w")
        self.plan.plot([], color=BLUE, lw=3, label=f"Sw ÷ {SHRINK}")
        self.plan.plot([], "--", color=BLUE, lw=1, label=tr("level curve", "等值线"))
        legend_above(self.plan)
        self.curve.plot(KEPT[:181], color=BLUE)
        self.curve.set(xlim=(-4, 184), ylim=(0, 66), xticks=range(0, 181, 45), ylabel="wᵀSw")
        self.curve.set(
            xlabel=tr("angle of w (degrees)", "w 的角度（度）"), title=tr("Kept", "留下的量")
        )

    def draw(self, w: Vector, angle: int) -> None:
        kept = w @ S @ w
        self.plan.plot(*(CIRCLE * np.sqrt(kept / KEPT)[:, None]).T, "--", color=BLUE, lw=1)
        arrow(self.plan, ORIGIN, S @ w / SHRINK, BLUE, 3.5)
        arrow(self.plan, ORIGIN, w, ORANGE, 1.8)
        self.curve.plot(angle, kept, "o", color=ORANGE, mec=INK, ms=9)

    def read(self, w: Vector) -> str:
        kept = w @ S @ w
        gap = np.degrees(np.arccos(min(1, kept / np.linalg.norm(S @ w))))
        before, after = ("; ".join(map(number, vector)) for vector in (w, S @ w))
        if gap < 0.01:
            return tr(
                f"Lined up: Sw = ({after}) is {number(kept)} times w = ({before}).",
                f"同向了：Sw = ({after}) 正好是 w = ({before}) 的 {number(kept)} 倍。",
            )
        return tr(
            f"w = ({before}) and Sw = ({after}) are {gap:.0f}° apart. It keeps {kept:.1f}.",
            f"w = ({before}) 与 Sw = ({after}) 相差 {gap:.0f}°，留下 {kept:.1f}。",
        )
