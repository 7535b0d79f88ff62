"""The pictures of lesson 09_compare."""

from zhou_ch10.explorers.compare import own_data  # noqa: F401  (it answers `data=`)
from zhou_ch10.explorers.compare.all_methods import AllMethods
from zhou_ch10.explorers.compare.recipe import Recipe, one_bend

__all__ = ["AllMethods", "Recipe", "one_bend"]
