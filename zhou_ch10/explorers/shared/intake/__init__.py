"""What `data=` and `labels=` may be, and a sentence for whatever does not suit an explorer."""

from zhou_ch10.explorers.shared.intake.distances import looks_like_distances, take_distances
from zhou_ch10.explorers.shared.intake.samples import Needs, take_samples

__all__ = ["Needs", "looks_like_distances", "take_distances", "take_samples"]
