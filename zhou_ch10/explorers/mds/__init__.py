"""The pictures of lesson 03_mds."""

from zhou_ch10.explorers.mds import own_data  # noqa: F401  (it answers `data=`)
from zhou_ch10.explorers.mds.limits import BentSheet, Dimensions, Rods
from zhou_ch10.explorers.mds.maps import CityMap, three_maps, us_map
from zhou_ch10.explorers.mds.steps import Steps
from zhou_ch10.explorers.mds.villages import added_up, double_centring, layers, village_maps

__all__ = [
    "BentSheet",
    "CityMap",
    "Dimensions",
    "Rods",
    "Steps",
    "added_up",
    "double_centring",
    "layers",
    "three_maps",
    "us_map",
    "village_maps",
]
