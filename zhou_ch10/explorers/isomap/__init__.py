"""The pictures of lesson 06_isomap."""

from zhou_ch10.explorers.isomap import own_data  # noqa: F401  (it answers `data=`)
from zhou_ch10.explorers.isomap.geodesic import Geodesic
from zhou_ch10.explorers.isomap.pencil import bay, graph_and_table, least_squares, one_layer, rounds
from zhou_ch10.explorers.isomap.photographs import Photographs
from zhou_ch10.explorers.isomap.steps import Steps
from zhou_ch10.explorers.isomap.unrolling import Neighbours, Window, flat_map

__all__ = [
    "Geodesic",
    "Neighbours",
    "Photographs",
    "Steps",
    "Window",
    "bay",
    "flat_map",
    "graph_and_table",
    "least_squares",
    "one_layer",
    "rounds",
]
