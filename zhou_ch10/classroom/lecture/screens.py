"""How a lecture's notebook divides into screens. Teachers keep such notebooks, so these rules stay.

A Markdown cell starts a screen, and the next code cell's output joins it. A cell that begins
"Speaker notes (3 min):" holds the notes and the minutes of the screen above it.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_notebook

from zhou_ch10.course import KERNELSPEC
from zhou_ch10.language import get_language, tr

# "Notes" alone needs a colon or the line's end after it, or "Notes on PCA" would be hidden.
NOTES = re.compile(
    r"[\s*_#>]*(?:speaker\s+notes?|演?讲者备注|(?:notes|备注)(?=[ *_]*(?:[(（:：]|$)))"
    r"(?: *[(（]\s*(\d+(?:\.\d+)?)\s*(?:min\w*\.?|分钟?)?\s*[)）])?[*_]*(?: *[:：](?:\*\*)?)?",
    re.IGNORECASE | re.MULTILINE,
)
OPTION = re.compile(r"^[-*] \[([ xX])\] (.+)$", re.MULTILINE)
TITLE = re.compile(r"^# (.+)", re.MULTILINE)
LANGUAGE = re.compile(r"""^start_lesson\(["'](en|zh)["']\)""", re.MULTILINE)


class Option(NamedTuple):
    words: str
    is_right: bool


@dataclass
class Screen:
    words: str = ""  # Markdown, as are the options and the notes
    options: list[Option] = field(default_factory=list)  # of a prediction
    outputs: list[NotebookNode] = field(default_factory=list)
    notes: str = ""
    minutes: float = 0
    attachments: dict[str, dict[str, str]] = field(default_factory=dict)  # pictures pasted in

    @property
    def title(self) -> str:
        """The top heading, if the screen has one. It names the screens that follow, too."""
        return "".join(TITLE.findall(self.words.split("```")[0])[:1])


def _slide_type(cell: NotebookNode) -> str:
    """As Jupyter's own slide shows mark a cell."""
    return cell.metadata.get("slideshow", {}).get("slide_type", "")


def _shown(cell: NotebookNode) -> list[NotebookNode]:
    """Neither warnings nor the stand-ins that are there for a reopened notebook."""
    return [
        output
        for output in cell.outputs
        if output.get("name") != "stderr" and "stand_in" not in output.get("metadata", {})
    ]


def screens(cells: list[NotebookNode]) -> list[Screen]:
    """`cells` have been run."""
    found = [Screen()]  # takes the notes that stand above the first screen, and is dropped
    for cell in cells:
        last = found[-1]
        if cell.cell_type == "raw" or _slide_type(cell) == "skip" or not cell.source.strip():
            continue
        if cell.cell_type == "code":
            if outputs := _shown(cell) if _slide_type(cell) != "notes" else []:
                if last.outputs or len(found) == 1:
                    found.append(Screen())
                found[-1].outputs = outputs
            continue
        if (label := NOTES.match(cell.source)) or _slide_type(cell) == "notes":
            last.notes = f"{last.notes}\n\n{cell.source[label.end() if label else 0 :]}".strip()
            last.minutes += float(label[1] or 0) if label else 0
        else:
            options = [Option(words, mark != " ") for mark, words in OPTION.findall(cell.source)]
            found.append(Screen(OPTION.sub("", cell.source).strip(), options))
        found[-1].attachments |= cell.get("attachments", {})
    return found[1:]


def read_lecture(path: Path) -> NotebookNode:
    if not path.is_file():
        raise FileNotFoundError(tr(f"There is no file {path}.", f"找不到文件 {path}。"))
    try:
        notebook = nbformat.reads(path.read_text(encoding="utf-8-sig"), 4)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise ValueError(
            tr(
                f"{path} is not a Jupyter notebook (.ipynb), or is damaged.",
                f"{path} 不是 Jupyter 笔记本（.ipynb），或者已经损坏。",
            )
        ) from error
    if not any(cell.source.strip() for cell in notebook.cells):
        raise ValueError(tr(f"{path} is empty.", f"{path} 是空的。"))
    return notebook


def language_of(notebook: NotebookNode) -> str | None:
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    return next(iter(LANGUAGE.findall(code)), None)


def ready_to_run(notebook: NotebookNode, *first_lines: str) -> NotebookNode:
    """A copy for our own kernel, in the current language even if its first cell was deleted."""
    start = ["from zhou_ch10 import start_lesson", f"start_lesson({get_language()!r})"]
    first = new_code_cell("\n".join([*start, *first_lines]))
    first.metadata.slideshow = {"slide_type": "skip"}
    ready = new_notebook(metadata={"kernelspec": KERNELSPEC})
    ready.cells = [first, *notebook.cells]
    return ready
