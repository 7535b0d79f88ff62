"""The pictures of lesson 08_metric_learning."""

from zhou_ch10.explorers.metric import own_data  # noqa: F401  (it answers `data=`)
from zhou_ch10.explorers.metric.by_hand import Ellipse
from zhou_ch10.explorers.metric.melons import (
    best_weights,
    four_melons,
    mapped_melons,
    melon_votes,
    one_step,
)
from zhou_ch10.explorers.metric.pairs import Links
from zhou_ch10.explorers.metric.training import Training, accuracy_by_rank

__all__ = [
    "Ellipse",
    "Links",
    "Training",
    "accuracy_by_rank",
    "best_weights",
    "four_melons",
    "mapped_melons",
    "melon_votes",
    "one_step",
]
