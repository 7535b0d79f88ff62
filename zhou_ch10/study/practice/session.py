"""One thing to do after another, with what was missed first."""

from functools import cache
from math import inf

import ipywidgets as widgets

from zhou_ch10.explorers.frame.output import close_widget
from zhou_ch10.language import get_language, tr
from zhou_ch10.study import drafts, progress
from zhou_ch10.study.practice.card import card_for
from zhou_ch10.study.practice.parts import Prose, Row, Screen, button
from zhou_ch10.study.practice.problem import Problem, title, topic
from zhou_ch10.study.practice.standing import (
    Item,
    all_items,
    deciding,
    in_order,
    items_of,
    next_seed,
    seeds_used,
)
from zhou_ch10.study.sources import having
from zhou_ch10.study.worked.solution import as_text

BEFORE_A_RETRY = 3  # other items, so that the answer is recalled and not just repeated


class Session(Screen):
    def __init__(self, items: list[Item]) -> None:
        self._turn = 0
        self._resting: dict[Item, float] = {}  # until which turn
        self._items, self.seed = items, 0
        tooltip = tr("What to practise", "练习范围")
        self.choice = widgets.Dropdown(options=_choices(items), tooltip=tooltip)
        self.choice.observe(lambda _: self._show_next(), "index")
        self.next_button = button(tr("Next →", "下一题 →"), lambda: self._show_next(self.item))
        self.back_button = button(tr("← Unfinished", "← 没做完的题"), self._go_back)
        self.reason, self.trouble, self._stage = Prose(), Prose(saving_trouble()), widgets.VBox()
        bar = Row(self.choice, self.reason, self.back_button, self.next_button)
        super().__init__(bar, self._stage, self.trouble)
        attempts = progress.attempts()
        begun = [(i, n) for i, n in self._unfinished() if n not in seeds_used(i.name, attempts)]
        if begun:
            self._show(*begun[-1])
        else:
            self._show_next()
        progress.watchers.append(self._after_a_result)

    def _after_a_result(self) -> None:
        self.trouble.say(saving_trouble())
        latest = progress.attempts()[-1]
        if latest.item == self.item.key and not latest.right:
            self._resting[self.item] = self._turn + BEFORE_A_RETRY

    def _show_next(self, leaving: Item | None = None) -> None:
        """What was got right or skipped rests until all the others have had their turn."""
        attempts = progress.attempts()
        self._turn += 1
        queue = in_order(self.choice.value, attempts)
        ready = [item for item in queue if self._resting.get(item, 0) < self._turn]
        if not ready:
            self._resting |= dict.fromkeys(queue, 0)
            ready = [item for item in queue if item != leaving] or queue
        self._show(ready[0], next_seed(ready[0], attempts, self.seed * (ready[0] == leaving)))

    def _unfinished(self) -> list[tuple[Item, int]]:
        """Each item and seed that was left half typed, the latest last."""
        items = {f"{item.sort}-{item.name}": item for item in self._items}
        names = (name.rpartition("-") for name in drafts.read_all())
        return [
            (items[name], int(seed)) for name, _, seed in names if name in items and seed.isdigit()
        ]

    def _go_back(self) -> None:
        left, here = self._unfinished(), (self.item, self.seed)
        if left:
            self._show(*left[left.index(here) - 1 if here in left else -1])

    def _show(self, item: Item, seed: int) -> None:
        self.item, self.seed, self._resting[item] = item, seed, inf
        left, last = self._unfinished(), deciding(progress.attempts()).get(item.key)
        as_left = tr("As you left it.", "接着上次的做。")
        self.reason.say(as_left if (item, seed) in left else _reason(item, last))
        self.back_button.layout.display = None if {*left} - {(item, seed)} else "none"
        old, self.card = self._stage.children, card_for(item, seed)
        self._stage.children = [self.card]
        for card in old:
            close_widget(card)


def _choices(items: list[Item]) -> list[tuple[str, list[Item]]]:
    lessons = list(dict.fromkeys(item.lesson for item in items))
    problems = [item for item in items if item.sort == "problem"]
    questions = [item for item in items if item.sort == "question"]
    choices = [
        (tr("What I need most", "按需要推荐"), items),
        (tr("Concept questions only", "只做概念题"), questions),
        (tr("Hand problems only", "只做手算题"), problems),
        *(
            (topic(lesson), [item for item in items if item.lesson == lesson])
            for lesson in lessons
            if len(lessons) > 1
        ),
        *((title(item.name), [item]) for item in problems),
    ]
    return [(words, some) for words, some in choices if some]


def day(attempt: progress.Attempt) -> str:
    local = attempt.time.astimezone()
    return tr(f"{local.day} {local:%b}", f"{local.month} 月 {local.day} 日")


def saving_trouble() -> str:
    for path in progress.unreadable():
        return tr(
            f"**No result could be read** in {as_text(path)}. If you have a copy, put it back. "
            "Nothing in the file is changed, and new results are added at its end.",
            f"**没能从 {as_text(path)} 中读出任何成绩。** 如果有备份，请换回备份。"
            "文件原有的内容不会被改动，新的成绩会接在末尾。",
        )
    if not progress.unsaved:
        return ""
    folder = as_text(progress.folder())
    return tr(
        f"**Your results could not be saved** in {folder}. They count until this kernel stops. "
        "If the folder can be written to by your next answer, they are all saved then.",
        f"**成绩没能保存**到 {folder}，内核关闭后就会丢失。"
        "只要下次作答时这个目录可以写入，就会一并补存。",
    )


def _reason(item: Item, last: progress.Attempt | None) -> str:
    if last is None:
        return tr("New to you.", "这题你还没做过。")
    words = (
        tr(f"You got this right on {day(last)}.", f"{day(last)}你做对过这题。")
        if last.right
        else tr(
            f"**To redo:** you missed this on {day(last)}.",
            f"**错题重做**：{day(last)}你没做对这题。",
        )
    )
    return words + tr(" The numbers are new.", "这次换了一组数。") * (item.sort == "problem")


def _samples(items: list[Item]) -> str:
    """A problem of each kind, with its answers folded, for a reader who has no kernel."""
    texts = []
    for problem in (Problem(item.name, 0) for item in items if item.sort == "problem"):
        answers = (
            f"<details><summary>{tr('Answers', '答案')}</summary>\n\n{problem.key}\n</details>"
        )
        texts.append(f"**{title(problem.kind)}**\n\n{problem.statement}\n\n{answers}")
    note = tr(
        "*Run this in JupyterLab for new numbers each time, marked line by line.*",
        "*在 JupyterLab 中运行，每次都会换一组数，并逐行批改。*",
    )
    return "\n\n<hr>\n\n".join([note, *texts] if texts else [])


@cache
def _session(items: tuple[Item, ...], language: str) -> Session:
    return Session(list(items))


def show_session(lesson: str | None) -> None:
    lessons = sorted({*having("questions.txt"), *having("problems.py")})
    if lesson not in (None, *lessons):
        names = ", ".join(map(repr, lessons))
        raise ValueError(
            tr(
                f"There is no practice for {lesson!r}. Choose from {names}.",
                f"{lesson!r} 没有配套的练习题。可选的有：{names}。",
            )
        )
    items = [i for i in (items_of(lesson) if lesson else all_items()) if i.sort != "exercise"]
    _session(tuple(items), get_language()).show(_samples(items), practice=lesson or "")
