"""What a lesson's exercises.py is written with. kinds.py says how."""

from zhou_ch10.study.exercises.kinds import Function, Goal, Value
from zhou_ch10.study.exercises.side_by_side import SideBySide
from zhou_ch10.study.slips import Step

__all__ = ["Function", "Goal", "SideBySide", "Step", "Value"]
