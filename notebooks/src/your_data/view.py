"""A result as it is shown: turned and flipped, which changes none of its distances."""

from typing import NamedTuple

import numpy as np

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.shared.coordinates import into_box

from .meaning import Meaning, meaning
from .study import Outcome, Study


class Pose(NamedTuple):
    degrees: int  # anticlockwise
    signs: tuple[int, int]  # of the two axes, after the turn: -1 flips one

    def apply(self, Z: Matrix) -> Matrix:
        c, s = np.cos(np.radians(self.degrees)), np.sin(np.radians(self.degrees))
        return Z @ [[c, s], [-s, c]] * self.signs

    def code(self) -> list[str]:
        """The lines that do what `apply` does, even if the reader asks for more axes."""
        lines = []
        if self.degrees:
            angle = f"np.radians({self.degrees})"
            lines.append(f"c, s = np.cos({angle}), np.sin({angle})")
            lines.append("Z[:, :2] = Z[:, :2] @ [[c, s], [-s, c]]")
        if self.signs != (1, 1):
            lines.append(f"Z[:, :2] *= {list(self.signs)}")
        return lines


class View:
    def __init__(self, study: Study, found: Outcome, pose: Pose, half_width: float) -> None:
        self.study, self.found, self.pose = study, found, pose
        self.Z = pose.apply(found.Z)
        self.points = into_box(self.Z, half_width)  # the same, scaled into the frame

    def meaning(self) -> Meaning:
        return meaning(self.study.X[self.found.shown], self.Z)
