"""A mock exam: a paper drawn at random, a clock, and no marks until the end."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from math import ceil
from random import Random
from time import time

import ipywidgets as widgets

from zhou_ch10.explorers.frame.output import close_widget
from zhou_ch10.language import get_language, tr
from zhou_ch10.study import drafts
from zhou_ch10.study.practice.card import card_for
from zhou_ch10.study.practice.parts import Prose, Row, Screen, button
from zhou_ch10.study.practice.problem import topic
from zhou_ch10.study.practice.standing import Item, all_items
from zhou_ch10.study.questions.source import question

MINUTES = 30
MARKS = {"question": 4, "problem": 20}
DRAFT = "exam"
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

    def __init__(
        self, paper: list[tuple[Item, int]], deadline: float, page: int, then: Callable[[], None]
    ) -> None:
        """`paper` has each item with its seed. `then` is called once it is marked."""
        self._paper, self.deadline, self._then = paper, deadline, then
        self.items = [item for item, _ in paper]
        self.cards = [card_for(item, seed, held=True) for item, seed in paper]
        self.tabs = [button(str(n + 1), partial(self.turn_to, n)) for n in range(len(self.items))]
        self.next_button = button("→", lambda: self.turn_to((self._page + 1) % len(self.cards)))
        self.finish_button = button("", self._ask_to_finish)
        self.clock, self.result, self._stage = widgets.HTML(), Prose(), widgets.VBox()
        self._bar = Row(*self.tabs, self.next_button, self.clock, self.finish_button)
        self.worth = Prose()
        super().__init__([self.result, self._bar, self.worth, self._stage])
        self.earned: list[float] = []  # each item's marks, once it is handed in
        self._show(page)
        self.tick()

    @property
    def _is_due(self) -> bool:
        return not self.earned and time() >= self.deadline

    def turn_to(self, page: int) -> None:
        if self._is_due:
            self.finish()
        else:
            self._show(page)

    def _show(self, page: int) -> None:
        self._page, self._stage.children = page, [self.cards[page]]
        for n, (tab, card) in enumerate(zip(self.tabs, self.cards, strict=True)):
            tab.button_style = "primary" if n == page else ""
            (tab.add_class if card.is_begun else tab.remove_class)("answered")
        self.finish_button.description, self._is_sure = tr("Hand in", "交卷"), False
        n, full = page + 1, MARKS[self.items[page].sort]
        if self.earned:
            marks = tr(
                f"{self.earned[page]:g} of {full} marks",
                f"满分 {full}，得 {self.earned[page]:g} 分",
            )
        else:
            marks = tr(f"{full} marks", f"{full} 分")
            paper = [[item.key, seed] for item, seed in self._paper]
            drafts.write(DRAFT, {"paper": paper, "deadline": self.deadline, "page": page})
        self.worth.say(tr(f"**Question {n}** ({marks})", f"**第 {n} 题**（{marks}）"))

    def tick(self) -> None:
        if self.earned:
            return
        if (left := self.deadline - time()) <= 0:
            # practice.js clicks it, since only the browser has the last words that were typed.
            self.finish_button.add_class("due")
            self.clock.value = f"<b>{tr('Time is up', '时间到')}</b>"
            return
        minutes = ceil(left / 60)
        self.clock.value = (
            f'<b role="timer">{tr(f"{minutes} min left", f"还剩 {minutes} 分钟")}</b>'
        )
        asyncio.get_running_loop().call_later(min(left, 5), self.tick)

    def _ask_to_finish(self) -> None:
        blank = sum(not card.is_begun for card in self.cards)
        if self._is_sure or self._is_due or not blank:
            self.finish()
        else:
            words = tr(f"{blank} unanswered. Hand in anyway", f"还有 {blank} 题没做，仍然交卷")
            self.finish_button.description, self._is_sure = words, True

    def finish(self) -> None:
        if self.earned:  # a click may cross with the clock
            return
        opening = tr("Time is up. ", "时间到。") * self._is_due
        shares = [card.hand_in() for card in self.cards]
        drafts.write(DRAFT, {})
        for n, (tab, item, share) in enumerate(zip(self.tabs, self.items, shares, strict=True), 1):
            self.earned.append(round(MARKS[item.sort] * share, 1))
            sign = "✓" if share == 1 else "◐" if share else "✗"
            tab.description = f"{n} {sign} {self.earned[-1]:g}/{MARKS[item.sort]}"
        self._bar.children = [*self.tabs, self.next_button]
        total = sum(MARKS[item.sort] for item in self.items)
        lost: dict[str, float] = defaultdict(float)
        for item, earned in zip(self.items, self.earned, strict=True):
            lost[topic(item.lesson)] += MARKS[item.sort] - earned
        worst = [name for name in sorted(lost, key=lambda name: -lost[name])[:3] if lost[name]]
        revise = tr(", ", "、").join(f"{name} −{lost[name]:g}" for name in worst)
        self.result.say(
            opening
            + tr(
                f"**Your mark: {sum(self.earned):g} out of {total}.** ",
                f"**得分：{sum(self.earned):g} 分**（满分 {total}）。",
            )
            + tr("Click a number to see how it was marked.", "点击题号可以查看批改。")
            + tr(
                f"\n\nRevise first where you lost most: {revise}.",
                f"\n\n先复习失分最多的：{revise}。",
            )
            * bool(worst)
        )
        self._show(next((n for n, share in enumerate(shares) if share < 1), 0))
        self._then()


class Exam(Screen):
    def __init__(self) -> None:
        self.start_button = button(tr("Start the clock", "开始计时"), self.start, main=True)
        self._stage = widgets.VBox()
        self.sitting: Sitting | None = None
        super().__init__(self._stage, Row(self.start_button))
        known = {item.key: item for item in all_items()}
        match drafts.read_all().get(DRAFT):  # one that an earlier kernel left unmarked
            case {"paper": [*paper], "deadline": float(deadline), "page": int(page)}:
                if kept := [(known[key], seed) for key, seed in paper if key in known]:
                    self._sit(kept, deadline, page % len(kept))

    def start(self) -> None:
        if self.sitting:
            if not self.sitting.earned:  # a double click
                return
            for widget in (self.sitting, *self.sitting.cards):
                close_widget(widget)
        random = Random()
        paper = [(item, random.randrange(10**6, 10**9)) for item in draw_paper(random)]
        self._sit(paper, time() + 60 * MINUTES, 0)

    def _sit(self, paper: list[tuple[Item, int]], deadline: float, page: int) -> None:
        self.start_button.layout.display = "none"
        self.sitting = Sitting(paper, deadline, page, self._offer_another)
        self._stage.children = [self.sitting]

    def _offer_another(self) -> None:
        self.start_button.description = tr("Sit a new paper", "再考一套")
        self.start_button.layout.display = None


@cache
def _exam(language: str) -> Exam:
    return Exam()


def show_exam() -> None:
    note = tr(
        "*Click ▶ Run lesson, or run all cells, to begin an exam or to get yours back.*",
        "*点击“▶ 运行本课”（或运行所有单元格），即可开始考试，或者接着做没考完的试卷。*",
    )
    _exam(get_language()).show(note)
