"""How a lecture's notebook divides into screens. Teachers keep such notebooks, so these rules stay.

A Markdown cell starts a screen, and the next code cell's output joins it. From a line that
begins "Speaker notes (3 min):" to the cell's end are the notes and minutes of the screen above.
"""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_notebook, new_output

from zhou_ch10.course import KERNELSPEC
from zhou_ch10.language import get_language, refusal, tr
from zhou_ch10_app.cell_text import OPTION

DECORATION = r"(?:</?[a-z]+>|[^\w\n]|[\d_])*"  # bullets, numbers, bold, brackets: all but letters
SPEAKER = rf"{DECORATION}(?:speaker(?:['’]s)?\s+notes?|演?讲者备注)"
# "Notes" alone needs a colon or the line's end after it, or "Notes on PCA" would be hidden.
# And it must open its cell: further down, it is a remark for the class.
NOTES = re.compile(
    rf"(?:^{SPEAKER}|\A[-+\s*_#>【]*(?:notes|备注)(?=[ *_]*(?:[(（:：】]|$)))"
    r"(?:[ *_:：】\]]*[(（]\s*(?:about|约)?\s*(\d+(?:\.\d+)?)\s*(?:min\w*\.?|分钟?)?\s*[)）])?"
    r"[】\])）]?[*_]*(?: *[:：](?:\*\*)?)?",
    re.IGNORECASE | re.MULTILINE,
)
STEP = re.compile(r"\n\n(?=\*\*[^*\n]+\*\*\n)")  # of a worked solution
PLOT_OBJECT = re.compile(r"\bText\(|<(?:matplotlib|mpl_toolkits|seaborn|Axes|\w+Container)")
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

    @property
    def title(self) -> str:
        """The top heading, if the screen has one. It names the screens that follow, too."""
        return "".join(TITLE.findall(self.words.split("```")[0])[:1])


def _slide_type(cell: NotebookNode) -> str:
    """As Jupyter's own slide shows mark a cell."""
    return cell.metadata.get("slideshow", {}).get("slide_type", "")


def _shown(cell: NotebookNode) -> list[NotebookNode]:
    """Not warnings, a reopened notebook's stand-ins, or what a last `plt.title(…)` returns."""
    return [
        output
        for output in cell.outputs
        if output.get("name") != "stderr"
        and "stand_in" not in output.get("metadata", {})
        and not (
            list(output.get("data", {})) == ["text/plain"]
            and PLOT_OBJECT.search(output.data["text/plain"])
        )
    ]


def _with_pasted_pictures(cell: NotebookNode) -> str:
    """Each cell has its own, and some editors call them all image.png."""
    source: str = cell.source
    for name, formats in cell.get("attachments", {}).items():
        for media_type, data in formats.items():
            address = f"data:{media_type};base64,{''.join(data.split())}"
            for spelling in (name, quote(name)):
                source = source.replace(f"attachment:{spelling}", address)
    return re.sub(r"""(?<=[("'<])attachment:""", "", source)  # lost, as a file may be


def _as_output(markdown: str) -> NotebookNode:
    return new_output("display_data", {"text/markdown": markdown})


def _screen_of(markdown: str) -> Screen:
    """Words below a prediction's options may give it away, so they wait as its picture does."""
    marks = list(OPTION.finditer(markdown))
    end = marks[-1].end() if marks else len(markdown)
    options = [Option(mark[2], bool(mark[1])) for mark in marks]
    below = [_as_output(markdown[end:])] if markdown[end:].strip() else []
    return Screen(OPTION.sub("", markdown[:end]).strip(), options, below)


def _step_by_step(screen: Screen) -> list[Screen]:
    """A worked solution is far too long for one screen."""
    found = [replace(screen, outputs=[])]
    for output in screen.outputs:
        first, *rest = STEP.split(output.get("data", {}).get("text/markdown", ""))
        found[-1].outputs.append(_as_output(first) if rest else output)
        found += [Screen(outputs=[_as_output(step)]) for step in rest]
    return found


def screens(cells: list[NotebookNode]) -> list[Screen]:
    """`cells` have been run."""
    found = [Screen()]  # takes the notes that stand above the first screen, and is dropped
    has_room = False  # for a code cell's output
    for cell in cells:
        if cell.cell_type == "raw" or _slide_type(cell) == "skip":
            continue
        if cell.cell_type == "code":
            if outputs := _shown(cell) if _slide_type(cell) != "notes" else []:
                if not has_room:
                    found.append(Screen())
                found[-1].outputs += outputs
                has_room = False
            continue
        words, *labelled = NOTES.split(_with_pasted_pictures(cell))
        minutes, notes = labelled[::2], labelled[1::2]
        if _slide_type(cell) == "notes":
            notes.insert(0, words)
        elif words.strip():
            found.append(_screen_of(words))
            has_room = True
        found[-1].notes = "\n\n".join([found[-1].notes, *notes]).strip()
        found[-1].minutes += sum(float(number or 0) for number in minutes)
    return [part for screen in found[1:] for part in _step_by_step(screen)]


def read_lecture(path: Path) -> NotebookNode:
    if not path.is_file():
        raise FileNotFoundError(tr(f"There is no file {path}.", f"找不到文件 {path}。"))
    try:
        notebook = nbformat.reads(path.read_text(encoding="utf-8-sig"), 4)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise refusal(
            f"{path} is not a Jupyter notebook (.ipynb), or is damaged.",
            f"{path} 不是 Jupyter 笔记本（.ipynb），或者已经损坏。",
        ) from error
    if not any(cell.source.strip() for cell in notebook.cells):
        raise refusal(f"{path} is empty.", f"{path} 是空的。")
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
