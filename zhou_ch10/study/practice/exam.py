"""A mock exam: a paper drawn at random, a clock, and no marks until the end."""

import asyncio
from collections import defaultdict
from functools import cache, partial
from math import ceil
from random import Random
from time import time

import ipywidgets as widgets

from zhou_ch10.explorers.frame.output import close_widget
from zhou_ch10.language import get_language, tr
from zhou_ch10.study.practice.card import card_for
from zhou_ch10.study.practice.parts import Prose, Screen, button, row
from zhou_ch10.study.practice.problem import topic
from zhou_ch10.study.practice.standing import Item, all_items
from zhou_ch10.study.questions.source import question

MINUTES = 30
MARKS = {"question": 4, "problem": 20}
ALWAYS_SET = Item("04_pca", "problem", "pca_whole")


def draw_paper(random: Random) -> list[Item]:
    """Ten questions, two problems from two other lessons than PCA's, and a whole PCA."""
    items = all_items()
    problems = [i for i in items if i.sort == "problem" and i.lesson != ALWAYS_SET.lesson]
    markable = [i for i in items if i.sort == "question" and not question(i.name).is_self_marked]
    on_the_chapter = [item for item in markable if "01" < item.lesson < "10"]
    return [*_spread(on_the_chapter, 10, random), *_spread(problems, 2, random), ALWAYS_SET]


def _spread(items: list[Item], n: int, random: Random) -> list[Item]:
    """At random, but no lesson gives a second until each has given one."""
    mixed = random.sample(items, len(items))
    turn = {
        item: [i.lesson for i in mixed[:at]].count(item.lesson) for at, item in enumerate(mixed)
    }
    return sorted(sorted(mixed, key=turn.__getitem__)[:n])


class Sitting(widgets.VBox):
    """One paper, from its start to its marks."""

    def __init__(self, random: Random) -> None:
        self.items = draw_paper(random)
        self.cards = [
            card_for(item, random.randrange(10**6, 10**9), held=True) for item in self.items
        ]
        self.tabs = [button(str(n + 1), partial(self.turn_to, n)) for n in range(len(self.items))]
        self.next_button = button("→", lambda: self.turn_to((self._page + 1) % len(self.cards)))
        self.finish_button = button("", self._ask_to_finish)
        self.clock, self.result, self._stage = widgets.HTML(), Prose(), widgets.VBox()
        self._bar = row(*self.tabs, self.next_button, self.clock, self.finish_button)
        super().__init__([self.result, self._bar, self._stage])
        self.score: float | None = None
        self.turn_to(0)
        self.deadline = time() + 60 * MINUTES
        self.tick()

    def turn_to(self, page: int) -> None:
        self._page, self._stage.children = page, [self.cards[page]]
        for n, (tab, card) in enumerate(zip(self.tabs, self.cards, strict=True)):
            tab.button_style = "primary" if n == page else ""
            (tab.add_class if card.is_begun else tab.remove_class)("answered")
        self.finish_button.description, self._is_sure = tr("Hand in", "交卷"), False

    def tick(self) -> None:
        if self.score is not None:
            return
        if (left := self.deadline - time()) <= 0:
            self.finish(tr("Time is up. ", "时间到。"))
            return
        minutes = ceil(left / 60)
        self.clock.value = (
            f'<b role="timer">{tr(f"{minutes} min left", f"还剩 {minutes} 分钟")}</b>'
        )
        asyncio.get_running_loop().call_later(min(left, 5), self.tick)

    def _ask_to_finish(self) -> None:
        blank = sum(not card.is_begun for card in self.cards)
        if self._is_sure or not blank:
            self.finish()
        else:
            words = tr(f"{blank} unanswered. Hand in anyway", f"还有 {blank} 题没做，仍然交卷")
            self.finish_button.description, self._is_sure = words, True

    def finish(self, opening: str = "") -> None:
        if self.score is not None:  # a click may cross with the clock
            return
        shares = [card.hand_in() for card in self.cards]
        self.score = sum(MARKS[i.sort] * share for i, share in zip(self.items, shares, strict=True))
        for n, (tab, share) in enumerate(zip(self.tabs, shares, strict=True), 1):
            tab.description = f"{n} {'✓' if share == 1 else '◐' if share else '✗'}"
        self._bar.children = [*self.tabs, self.next_button]
        total = sum(MARKS[item.sort] for item in self.items)
        lost: dict[str, float] = defaultdict(float)
        for item, share in zip(self.items, shares, strict=True):
            lost[topic(item.lesson)] += MARKS[item.sort] * (1 - share)
        worst = [name for name in sorted(lost, key=lambda name: -lost[name])[:3] if lost[name]]
        revise = tr(", ", "、").join(f"{name} −{lost[name]:.0f}" for name in worst)
        self.result.say(
            opening
            + tr(
                f"**Your mark: {self.score:.0f} out of {total}.** ",
                f"**得分：{self.score:.0f} 分**（满分 {total}）。",
            )
            + tr("Click a number to see how it was marked.", "点击题号可以查看批改。")
            + tr(
                f"\n\nRevise first where you lost most: {revise}.",
                f"\n\n先复习失分最多的：{revise}。",
            )
            * bool(worst)
        )
        self.turn_to(next((n for n, share in enumerate(shares) if share < 1), 0))


class Exam(Screen):
    def __init__(self) -> None:
        self.start_button = button(tr("Start the clock", "开始计时"), self.start, main=True)
        self._stage = widgets.VBox()
        self.sitting: Sitting | None = None
        super().__init__(self._stage, row(self.start_button))

    def start(self) -> None:
        if self.sitting:
            if self.sitting.score is None:  # a double click
                return
            for widget in (self.sitting, *self.sitting.cards):
                close_widget(widget)
        self.start_button.layout.display = "none"
        self.sitting = Sitting(Random())
        self.sitting.result.observe(self._offer_another, "outputs")
        self._stage.children = [self.sitting]

    def _offer_another(self, _: object) -> None:
        self.start_button.description = tr("Sit a new paper", "再考一套")
        self.start_button.layout.display = None


@cache
def _exam(language: str) -> Exam:
    return Exam()


def show_exam() -> None:
    note = tr("*The exam needs JupyterLab.*", "*模拟考试需要在 JupyterLab 中进行。*")
    _exam(get_language()).show(note)
