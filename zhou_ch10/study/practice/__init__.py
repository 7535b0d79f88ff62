"""Practice for the exam. Each function ends a notebook cell, and imports its widgets only then."""


def practise(lesson: str | None = None) -> None:
    """Fresh problems and concept questions, missed ones first: of one lesson, or of them all."""
    from zhou_ch10.study.practice.session import show_session

    show_session(lesson)


def my_standing() -> None:
    """How much of each topic is known, and the mistakes to redo."""
    from zhou_ch10.study.practice.board import show_board

    show_board()


def mock_exam() -> None:
    """A paper of 30 minutes, marked at the end."""
    from zhou_ch10.study.practice.exam import show_exam

    show_exam()
