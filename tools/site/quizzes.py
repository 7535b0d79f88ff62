"""The concept questions of a lesson, or of them all, for a reader who has no kernel."""

from html import escape

from zhou_ch10.language import tr
from zhou_ch10.study.practice.problem import topic
from zhou_ch10.study.questions.card import card_html, with_script
from zhou_ch10.study.questions.source import questions


def quizzes_html(lesson: str | None) -> str:
    """A fold for each lesson's questions; their links lead to this edition's pages."""
    folds = []
    for name in dict.fromkeys(question.lesson for question in questions(lesson)):
        cards = [card_html(question) for question in questions(name)]
        words = tr(f"{len(cards)} questions", f"{len(cards)} 道概念题")
        folds.append(
            f'<details class="quizzes"{" open" if lesson else ""}>'
            f"<summary>{escape(topic(name))} · {words}</summary>{''.join(cards)}</details>"
        )
    return with_script("".join(folds).replace(".ipynb#", ".html#"))
