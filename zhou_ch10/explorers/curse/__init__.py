"""The pictures of lesson 02_curse."""

from zhou_ch10.explorers.curse.chances import all_beyond, coin_distances, inner_ball
from zhou_ch10.explorers.curse.distances import Concentration, NearestNeighbour
from zhou_ch10.explorers.curse.emptiness import ball_in_cube, empty_cells
from zhou_ch10.explorers.curse.four_samples import kept_and_lost, projected
from zhou_ch10.explorers.curse.noise import NoiseDimensions
from zhou_ch10.explorers.curse.photograph import Photograph, two_photographs

__all__ = [
    "Concentration",
    "NearestNeighbour",
    "NoiseDimensions",
    "Photograph",
    "all_beyond",
    "ball_in_cube",
    "coin_distances",
    "empty_cells",
    "inner_ball",
    "kept_and_lost",
    "projected",
    "two_photographs",
]
