"""The workbench and the pictures of lesson 10_your_data."""

from zhou_ch10.explorers.your_data.exam import exam_marks
from zhou_ch10.explorers.your_data.illusions import Leak, Shuffled
from zhou_ch10.explorers.your_data.workbench import Workbench

__all__ = ["Leak", "Shuffled", "Workbench", "exam_marks"]
