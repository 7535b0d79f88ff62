"""The pictures of lesson 05_kpca."""

from zhou_ch10.explorers.kpca import own_data  # noqa: F401  (it answers `data=`)
from zhou_ch10.explorers.kpca.lift import Lift
from zhou_ch10.explorers.kpca.new_point import NewPoint
from zhou_ch10.explorers.kpca.pencil import (
    centring,
    combination,
    four_points,
    kernel_table,
    new_row,
)
from zhou_ch10.explorers.kpca.stills import accuracies, omissions
from zhou_ch10.explorers.kpca.width import KernelWidth, Roll

__all__ = [
    "KernelWidth",
    "Lift",
    "NewPoint",
    "Roll",
    "accuracies",
    "centring",
    "combination",
    "four_points",
    "kernel_table",
    "new_row",
    "omissions",
]
