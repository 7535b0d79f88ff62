"""The lecture as a notebook, cut from the lessons' sources. It holds no words of its own."""

import re
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from zhou_ch10.course import KERNELSPEC
from zhou_ch10.language import Text, get_language, refusal, tr
from zhou_ch10.study.derivations.source import WALKTHROUGH, derivation, in_one_language
from zhou_ch10.study.places import HEADING, without_links
from zhou_ch10.study.sources import Cell, folder_of, lessons, module_of
from zhou_ch10_app.cell_text import SITE_WORDING, cells_in

EXPLORER = re.compile(r"explore\.([A-Z]\w*)\(\)")
PICTURE = re.compile(r"explore\.\w+\(.*\)")
DRAWS = re.compile(r"@demo|\bplt\.|^explore\.", re.MULTILINE)
FIELD = re.compile(r"^(picture|notes):", re.MULTILINE)
EXERCISES = Text("## Exercises", "## 练习")
OPENING_MINUTES = 1
SCREENFUL = 480  # bytes of prose: about 80 English words, or 160 Chinese characters
Cells = Iterator[NotebookNode]


def _words(markdown: str) -> NotebookNode:
    return new_markdown_cell(without_links(SITE_WORDING.sub(r"\g<notebook>", markdown)))


def _notes(markdown: str, minutes: int = 0) -> NotebookNode:
    time = tr(f" ({minutes} min)", f"（{minutes} 分钟）") if minutes else ""
    return _words(f"**{tr('Speaker notes', '讲者备注')}{time}**\n\n{markdown}")


def _drawing(lesson: str, call: str, is_alone: bool = True) -> NotebookNode:
    """Alone, it needs no other cell, and may be moved anywhere.

    Among a lesson's own code it stays `explore`: importing `pca` would replace a variable.
    """
    package = folder_of(lesson).name if is_alone else "explore"
    lines = [f"from zhou_ch10.explorers import {package}", ""] if is_alone else []
    if name := EXPLORER.fullmatch(call):
        opening = getattr(module_of(lesson), name[1])().opening
        settings = ", ".join(f"{control}={value!r}" for control, value in opening.items())
        lines.append(tr("# You may set: ", "# 可以设置：") + settings)
    return new_code_cell("\n".join([*lines, call.replace("explore.", f"{package}.")]))


def _opening(cells: list[Cell], minutes: int = 0) -> Cells:
    """The title, which is a question, and the paragraph that answers it."""
    title, answer, *rest = cells[0].text.split("\n\n")
    yield _words(f"{title}\n\n{answer}")
    aims = [paragraph for paragraph in rest if paragraph.startswith("- ")]
    heading = tr("The whole lesson's aims:", "整节课的目标：")
    yield _notes("".join(f"{heading}\n\n{listed}" for listed in aims), minutes)


def _prediction(lesson: str, cells: list[Cell], index: int, minutes: int = 0) -> Cells:
    question, explorer, notice = cells[index - 1 : index + 2]
    yield _words(question.text)  # with no heading: many a heading gives the answer away
    yield _drawing(lesson, explorer.text, is_alone=bool(minutes))  # only a route has minutes
    yield _notes(re.split(r"\n\n##+ ", notice.text)[0], minutes)


def _heading_above(cells: list[Cell], index: int) -> str:
    prose = "\n".join(cell.text for cell in cells[:index] if not cell.tags and not cell.is_code)
    return re.findall(r"^## .+", prose, re.MULTILINE)[-1]


def _derivation(cells: list[Cell], index: int, minutes: int = 0) -> Cells:
    yield _words(_heading_above(cells, index))
    yield new_code_cell(f"from zhou_ch10.study import walkthrough\n\n{cells[index].text}")
    steps = derivation(WALKTHROUGH.findall(cells[index].text)[0]).steps
    headings = [heading for step in steps for heading in HEADING.findall(step.opening)]
    yield _notes("\n".join(f"- {heading}" for heading in headings), minutes)


def _written_for_the_lecture(lesson: str, cell: Cell, minutes: int) -> Cells:
    words, *rest = FIELD.split(cell.text)
    fields = dict(zip(rest[::2], rest[1::2], strict=True))
    yield _words(in_one_language(words))
    if "picture" in fields:
        yield _drawing(lesson, fields["picture"].strip())
    yield _notes(in_one_language(fields["notes"]), minutes)


def _marked(lesson: str, length: str) -> Cells:
    """The cells whose `minutes` put them on the route of this length."""
    cells = cells_in(lesson, get_language())
    stops = {i: cell.minutes[length] for i, cell in enumerate(cells) if length in cell.minutes}
    if stops:
        yield from _opening(cells, OPENING_MINUTES)
    for index, minutes in stops.items():
        if "lecture" in cells[index].tags:
            yield from _written_for_the_lecture(lesson, cells[index], minutes)
        elif WALKTHROUGH.match(cells[index].text):
            yield from _derivation(cells, index, minutes)
        else:
            yield from _prediction(lesson, cells, index, minutes)


def _screenfuls(prose: str) -> Iterator[str]:
    """Break before a heading, or between paragraphs; never before a formula, list or table."""
    screen = ""
    for paragraph in prose.split("\n\n"):
        is_full = len(f"{screen}{paragraph}".encode()) > SCREENFUL
        goes_on = paragraph.startswith(("$$", "|", "- ", "1. "))
        has_words = HEADING.sub("", screen).strip()
        if has_words and (paragraph.startswith("#") or (is_full and not goes_on)):
            yield screen.strip()
            screen = ""
        screen += f"{paragraph}\n\n"
    if screen.strip():
        yield screen.strip()


def _code(cell: Cell, heading: str) -> Cells:
    """The code, then what it gives. What it prints shares its screen; what it draws needs one."""
    if not PICTURE.fullmatch(cell.text):  # which speaks for itself
        yield new_markdown_cell(f"```python\n{cell.text}\n```")
        if DRAWS.search(cell.text):
            yield _words(heading)
    yield new_code_cell(cell.text)


def _in_full(lesson: str) -> Cells:
    """All that the lesson teaches, up to its exercises, and then its summary."""
    cells = [cell for cell in cells_in(lesson, get_language()) if "lecture" not in cell.tags]
    cells = list(takewhile(lambda cell: "question" not in cell.tags, cells))
    yield from _opening(cells)
    for index, cell in enumerate(cells[1:], 1):
        if "setup" in cell.tags:
            yield new_code_cell(cell.text)
        elif "first-look-ends" in cell.tags:
            yield _words(f"## ⚑ {tr('The first look ends here', '初览到此结束')}\n\n{cell.text}")
        elif cell.tags and not cell.is_code:
            continue  # a prediction comes with its explorer, and a step in its walkthrough
        elif EXPLORER.fullmatch(cell.text):
            yield from _prediction(lesson, cells, index)
        elif WALKTHROUGH.match(cell.text):
            yield from _derivation(cells, index)
        elif cell.is_code:
            yield from _code(cell, _heading_above(cells, index))
        else:
            # The class has no cell to edit, any more than the site's readers have.
            sections = re.split(r"\n\n(?=##+ )", SITE_WORDING.sub(r"\g<site>", cell.text))
            if EXPLORER.fullmatch(cells[index - 1].text):
                del sections[0]  # what to notice is in the notes
            taught = [text for text in sections if not text.startswith(str(EXERCISES))]
            yield from map(_words, _screenfuls("\n\n".join(taught)))
    whole = "\n\n".join(cell.text for cell in cells_in(lesson, get_language()) if not cell.tags)
    yield from map(_words, re.findall(tr("## Summary", "## 小结") + r"\n\n(?:.+\n)+", whole))


def teachable_lessons() -> list[str]:
    """Those with an experiment: not the workbench, and not the appendices."""
    return [name for name in lessons() if any("experiment" in c.tags for c in cells_in(name, "en"))]


def find_lesson(name: str) -> str:
    """From 4, 04, pca or 04_pca.ipynb."""
    wanted = name.lower().removesuffix(".ipynb").zfill(2)
    for lesson in teachable_lessons():
        if wanted in (lesson, *lesson.split("_", 1)):
            return lesson
    choices = " ".join(teachable_lessons())
    raise refusal(
        f"--lesson {name}: choose from {choices}.", f"--lesson {name}：可选的有 {choices}。"
    )


def lecture(short: bool = False, lesson: str | None = None) -> NotebookNode:
    """The 90-minute route, the 45-minute one, or one lesson in full."""
    language = get_language()
    how_to_edit = Path(__file__).with_name("how_to_edit.md").read_text(encoding="utf-8")
    cells = [
        _notes(in_one_language(how_to_edit)),
        new_code_cell(f'from zhou_ch10 import start_lesson\n\nstart_lesson("{language}")'),
    ]
    if lesson:
        cells += _in_full(find_lesson(lesson))
    else:
        cells += [cell for name in lessons() for cell in _marked(name, "45" if short else "90")]
    return new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC})


def file_stem(short: bool, lesson: str | None) -> str:
    return f"lecture_{find_lesson(lesson)}" if lesson else "lecture_45" if short else "lecture"
