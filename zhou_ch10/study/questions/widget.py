"""A question's card in a notebook, where its result is kept."""

import ipywidgets as widgets

from zhou_ch10.study import progress
from zhou_ch10.study.drafts import Box, Draft, Field, Lines
from zhou_ch10.study.markup import as_output
from zhou_ch10.study.questions.card import card_html, with_script
from zhou_ch10.study.questions.source import Question


class QuestionCard(widgets.VBox):
    """Records its one answer in the learner's progress, whose watchers then hear of it.

    `seed` shuffles the options. `held` is for an exam: nothing is marked until `hand_in`.
    """

    def __init__(self, question: Question, seed: int = 0, *, held: bool = False) -> None:
        self.question, self._seed, self._is_open = question, seed, not held
        # card.js writes in these two.
        self.answer = Box().add_class("quiz-answer")
        self.written = Lines().add_class("quiz-written")
        kept: dict[str, Field] = {"answer": self.answer} if held else {"written": self.written}
        self._draft = Draft(f"{'exam-' * held}question-{question.id}-{seed}", kept)
        self.answer.observe(self._answered, "text")
        self._card = widgets.Output()
        hidden = widgets.Box([self.answer, self.written], layout={"display": "none"})
        super().__init__([hidden, self._card])
        self.add_class("quiz-widget")
        self._draw("held" if held else "open")

    @property
    def is_begun(self) -> bool:
        return bool(self.answer.text)

    def hand_in(self) -> float:
        """Mark it for good. Gives the share of the marks earned."""
        self.answer.value = self.answer.text  # the closed card shows what was marked
        self._draw("closed")
        self._finish()
        return float(self.question.is_right(self.answer.text))

    def _draw(self, mode: str) -> None:
        self._card.outputs = (as_output(with_script(card_html(self.question, self._seed, mode))),)

    def _answered(self, _: object) -> None:
        if self._is_open:
            self._is_open = False
            self._finish()

    def _finish(self) -> None:
        if answer := self.answer.text:
            progress.record(f"question:{self.question.id}", self.question.is_right(answer), answer)
        self._draft.discard(for_good=True)
