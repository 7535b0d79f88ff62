"""Checks for the steps of a derivation, and for the learner's answers."""

from zhou_ch10.study.derivations.walkthrough import walkthrough
from zhou_ch10.study.grading import grade
from zhou_ch10.study.practice import mock_exam, my_standing, practise
from zhou_ch10.study.steps import FalseStep, check, check_at_most, check_up_to_sign

__all__ = [
    "FalseStep",
    "check",
    "check_at_most",
    "check_up_to_sign",
    "grade",
    "mock_exam",
    "my_standing",
    "practise",
    "walkthrough",
]
