"""The pictures of lesson 01_knn."""

from zhou_ch10.explorers.knn import own_data  # noqa: F401  (it answers `data=`)
from zhou_ch10.explorers.knn.areas import label_pairs, strips
from zhou_ch10.explorers.knn.bound import Bound
from zhou_ch10.explorers.knn.choosing import Regions, Regression
from zhou_ch10.explorers.knn.real import many_splits, wine_scales
from zhou_ch10.explorers.knn.voting import QueryPoint, five_melons

__all__ = [
    "Bound",
    "QueryPoint",
    "Regions",
    "Regression",
    "five_melons",
    "label_pairs",
    "many_splits",
    "strips",
    "wine_scales",
]
