"""The lecture as a notebook: the route's screens, cut from the built lessons."""

import re
from collections.abc import Iterator

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from zhou_ch10.classroom.route import Screen, Walkthrough, route
from zhou_ch10.course import NOTEBOOKS

HEADING = re.compile(r"^# (.+)$", re.MULTILINE)


class Lesson:
    def __init__(self, name: str, language: str) -> None:
        self.notebook = nbformat.read(NOTEBOOKS / language / f"{name}.ipynb", 4)
        self.cells = self.notebook.cells

    def opening(self) -> str:
        """The title, which is a question, and the paragraph that answers it."""
        return "\n\n".join(self.cells[0].source.split("\n\n")[:2])

    def explorer(self, name: str) -> tuple[str, str]:
        """The question asked before an explorer, and the code that shows it."""
        for index, cell in enumerate(self.cells):
            for output in cell.get("outputs", []):
                module, _, kind = output.get("metadata", {}).get("explorer", "").rpartition(".")
                if kind == name:
                    code = f"from {module} import {kind}\n{kind}()"
                    return self.cells[index - 1].source, code
        raise LookupError(f"no explorer {name} in {self.title()!r}")

    def title(self) -> str:
        return HEADING.findall(self.cells[0].source)[0]


def screen_cells(screen: Screen, lesson: Lesson) -> Iterator[NotebookNode]:
    if isinstance(screen.shows, str):
        question, code = lesson.explorer(screen.shows)
        # No heading: many a heading gives the answer away.
        yield new_markdown_cell(question, metadata={"tags": ["live"]})
        yield new_code_cell(code)
    elif isinstance(screen.shows, Walkthrough):
        # The title only starts a screen; the walkthrough shows the headings of its steps.
        yield new_markdown_cell(lesson.title(), metadata={"tags": ["walkthrough"]})
        yield new_code_cell(
            f"from zhou_ch10.study import walkthrough\nwalkthrough({screen.shows.name!r})"
        )
    else:
        yield new_markdown_cell(lesson.opening(), metadata={"tags": ["opening"]})


def lecture(language: str, short: bool = False) -> NotebookNode:
    """Each Markdown cell starts a screen. The template reads the footers from the metadata."""
    cells = [new_code_cell(f"from zhou_ch10 import start_lesson\nstart_lesson({language!r})")]
    footers, minute = [], 0
    for name, screens in route(short).items():
        lesson = Lesson(name, language)
        for screen in screens:
            cells += screen_cells(screen, lesson)
            footers.append({"lesson": lesson.title(), "minute": minute})
            minute += screen.minutes
    metadata = {**lesson.notebook.metadata, "title": "zhou_ch10", "footers": footers}
    return new_notebook(cells=cells, metadata=metadata)
