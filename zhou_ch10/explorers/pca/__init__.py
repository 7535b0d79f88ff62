"""The pictures of lesson 04_pca."""

from zhou_ch10.explorers.pca import own_data  # noqa: F401  (it answers `data=`)
from zhou_ch10.explorers.pca.axes import Direction, DragSample
from zhou_ch10.explorers.pca.images import Digits, Eigenfaces
from zhou_ch10.explorers.pca.limits import TwoClasses, wine_maps
from zhou_ch10.explorers.pca.students import (
    hyperplanes,
    rectangles,
    shared_total,
    touching,
    triangles,
    turn_and_drop,
    whitening,
)

__all__ = [
    "Digits",
    "Direction",
    "DragSample",
    "Eigenfaces",
    "TwoClasses",
    "hyperplanes",
    "rectangles",
    "shared_total",
    "touching",
    "triangles",
    "turn_and_drop",
    "whitening",
    "wine_maps",
]
