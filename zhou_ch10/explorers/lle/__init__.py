"""The pictures of lesson 07_lle."""

from zhou_ch10.explorers.lle import own_data  # noqa: F401  (it answers `data=`)
from zhou_ch10.explorers.lle.bend import bend_weights, cheapest_weights, three_axes, trial_map
from zhou_ch10.explorers.lle.unrolling import Eigenvectors, Neighbours, explained
from zhou_ch10.explorers.lle.weights import Weights, new_photograph, recipes

__all__ = [
    "Eigenvectors",
    "Neighbours",
    "Weights",
    "bend_weights",
    "cheapest_weights",
    "explained",
    "new_photograph",
    "recipes",
    "three_axes",
    "trial_map",
]
