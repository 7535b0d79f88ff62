"""The exercises as an nbgrader course, and its marking. Students' notebooks import these two."""

from zhou_ch10.classroom.homework.checks import check_answer, read_back

__all__ = ["check_answer", "read_back"]
