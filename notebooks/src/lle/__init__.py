"""What lesson 07_lle calls as `explore.NAME`, by the file that draws it."""

from lazy_loader import attach

__getattr__, __dir__, __all__ = attach(
    __name__,
    submod_attrs={
        "bend": ["bend_weights", "cheapest_weights", "three_axes", "trial_map"],
        "unrolling": ["Eigenvectors", "Neighbours", "explained", "wide_and_narrow"],
        "weights": ["Weights", "new_photograph", "recipes"],
    },
)
