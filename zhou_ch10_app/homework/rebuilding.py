"""A student's answers, put into a clean copy of the notebook that was handed out.

So the checks and their points are always the teacher's, whatever was copied, deleted or retyped.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import NamedTuple

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from zhou_ch10.language import Text
from zhou_ch10_app.homework.handed_in import Cell
from zhou_ch10_app.homework.layout import has_role, name_of

CHECK_CALL = re.compile(r"(?m)^(check_answer|read_back)\(.*\)[ \t]*$")
LANGUAGE = re.compile(r'set_language\("(en|zh)"\)')

REARRANGED = Text(
    "Cells were copied, deleted or retyped; the answers were put back in place.",
    "有单元格被复制、删除或重新输入，答案已放回原位。",
)
OTHER_EDITION = Text("This is the other language's edition.", "交的是另一种语言的版本。")


class Rebuilt(NamedTuple):
    notebook: NotebookNode
    is_begun: bool
    remarks: list[str]


def language_of(cells: Sequence[Cell | NotebookNode]) -> str | None:
    return next((found[1] for cell in cells if (found := LANGUAGE.search(cell.source))), None)


def which_notebook(cells: Sequence[Cell], handed_out: Mapping[str, NotebookNode]) -> str | None:
    """The one with most of these cells, leaving aside those that every notebook opens with."""

    def shared(name: str) -> int:
        ours = handed_out[name].cells
        places = {_place(cell, ours) for cell in cells}
        return sum(name_of(ours[i]) not in ("", "instructions", "setup") for i in places if i >= 0)

    best = max(handed_out, key=shared)
    is_homework = any(
        cell.name or re.search("check_answer|read_back", cell.source) for cell in cells
    )
    return best if is_homework and shared(best) else None  # a lesson has the same questions


def _place(cell: Cell, ours: Sequence[NotebookNode]) -> int:
    """Which of our cells this is, by its name or else by its words; -1 if none."""
    for index, our in enumerate(ours):
        if cell.name and cell.name == name_of(our):
            return index
    for index, our in enumerate(ours):
        if not has_role(our, "solution") and cell.source.strip() == our.source.strip():
            return index
    return -1


def _bare(code: str) -> str:
    """Without comments, which differ between the editions."""
    return "\n".join(line.partition("#")[0].rstrip() for line in code.splitlines()).strip()


def _sorted_in(cells: Sequence[Cell], ours: Sequence[NotebookNode]) -> dict[int, list[str]]:
    """What the student wrote, by the cell of ours that it is in or comes after."""
    places = [_place(cell, ours) for cell in cells]
    counts = Counter(places)
    written = defaultdict(list)
    unchanged = {_bare(LANGUAGE.sub("", our.source)) for our in ours}
    here = 0
    for cell, place in zip(cells, places, strict=True):
        # A stray copy may have been made to answer another exercise: it counts where it stands.
        if place >= 0 and (counts[place] == 1 or place - here in (1, 2)):
            here = place
        code = CHECK_CALL.sub("", cell.source).strip("\n")
        is_answer = place >= 0 and has_role(ours[place], "solution")
        is_ours = _bare(LANGUAGE.sub("", cell.source)) in unchanged
        if (cell.is_code or is_answer) and _bare(code) and not is_ours:
            written[here].append(code)
    return written


def rebuild(cells: Sequence[Cell], handed_out: NotebookNode) -> Rebuilt:
    notebook = deepcopy(handed_out)
    ours, notebook.cells = notebook.cells, []
    written = _sorted_in(cells, ours)
    is_begun = bool(written)
    counts = Counter(_place(cell, ours) for cell in cells)
    for index, our in enumerate(ours):
        if has_role(our, "solution"):
            if written[index]:
                our.source = written[index].pop(0)
            elif written[index - 1]:  # typed above it, where the starter would undo it
                our.source = ""
            elif written[index + 1] and not has_role(ours[index + 1], "solution"):
                # Under the check: the answer if there is no other, and else scratch work.
                our.source, *written[index] = written.pop(index + 1)
        notebook.cells += [our, *map(new_code_cell, written[index])]

    remarks = []
    if any(counts[index] != 1 for index, our in enumerate(ours) if name_of(our)):
        remarks.append(str(REARRANGED))
    if language_of(cells) not in (None, language_of(ours)):
        remarks.append(str(OTHER_EDITION))
    return Rebuilt(notebook, is_begun, remarks)
