"""Practice for the exam. Each function ends a notebook cell, and imports its widgets only then.

The standing and the exam are appendix D's, and so are in its folder, notebooks/src/practice.
"""

from zhou_ch10.study.sources import module_of


def practise(lesson: str | None = None) -> None:
    """Fresh problems and concept questions, missed ones first: of one lesson, or of them all."""
    from zhou_ch10.study.practice.session import show_session

    show_session(lesson)


def my_standing() -> None:
    """How much of each topic is known, and the mistakes to redo."""
    module_of("D_practice", "board").show_board()


def mock_exam() -> None:
    """A paper of 30 minutes, marked at the end."""
    module_of("D_practice", "exam").show_exam()
