"""What every explorer shares: the widgets, the drawing, and the pictures kept ready."""

from zhou_ch10.explorers.frame.explorer import Explorer

__all__ = ["Explorer"]
