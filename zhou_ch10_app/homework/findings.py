"""What a marked notebook shows: cells that went oddly, and the mistakes that were diagnosed."""

import re
from collections.abc import Iterator

from nbformat import NotebookNode

from zhou_ch10.classroom.homework import MISTAKE
from zhou_ch10.language import tr
from zhou_ch10.study.exercises.kinds import NOT_YET
from zhou_ch10_app.homework.layout import has_role, name_of
from zhou_ch10_app.homework.running import CUT, STOPPED, error_of

ASKED_FOR_INPUT = "StdinNotImplementedError"
# A spreadsheet shows no formulas, so the hand problems' LaTeX is spelt out, in this order.
SPELLINGS = {
    r"\^\{\\mathrm T\}": "ᵀ",
    r"\\(mathbf|boldsymbol|mathrm|operatorname)\s*|\\,|\$|\*\*|`": "",
    r"\\frac(\w|\{.*?\})(\w|\{.*?\})": r"\1/\2",
    r"\\hat\{?(\w)": "\\1\u0302",
    r"\\tilde\{?(\w)": "\\1\u0303",
    r"\\bar\{?(\w)": "\\1\u0304",
    r"\\lambda": "λ",
    r"\\cdot": "·",
    r"\\sqrt": "√",
    r"\\dots": "…",
    r"\\ge": "≥",
    r"\\[lr]Vert": "‖",
    r"\^2": "²",
    r"[\\{}]": "",
}


def _exercises(notebook: NotebookNode) -> Iterator[tuple[str, list[NotebookNode]]]:
    """Each check's name, and the outputs of the cells since the last check, its own included."""
    outputs = []
    for cell in notebook.cells:
        outputs += cell.get("outputs", [])
        if has_role(cell, "grade"):
            yield name_of(cell), outputs
            outputs = []
    if outputs:
        yield tr("The last cell", "最后的单元格"), outputs


def oddities(notebook: NotebookNode) -> Iterator[str]:
    for name, outputs in _exercises(notebook):
        said = [output.evalue for output in outputs if output.get("ename") == STOPPED]
        if any(ASKED_FOR_INPUT in str(output) for output in outputs):
            said.append(tr("waits for input()", "调用了 input()"))
        if any(output.get("text") in CUT for output in outputs):
            said.append(tr("printed too much to keep", "输出过多，已截断"))
        yield from (tr(f"{name} {words}.", f"{name} {words}。") for words in dict.fromkeys(said))


def mistakes(notebook: NotebookNode, *, by_hand: bool) -> set[tuple[str, str]]:
    """Each with its exercise, in words that are the same for everyone who made it."""
    found = set()
    for name, outputs in _exercises(notebook):
        told = [str(o.metadata[MISTAKE]) for o in outputs if MISTAKE in o.get("metadata", {})]
        if by_hand:
            found |= {(name, _spelt_out(words)) for words in told}
        elif told:
            found |= {(name, _in_general(words)) for words in _each_slip(told[-1])}
        elif outputs and error_of(outputs[-1:]) and (error := error_of(outputs)):
            if error.ename == STOPPED:
                found.add((name, tr(f"The code {error.evalue}.", f"代码{error.evalue}。")))
            elif error.ename != "NoMark":
                found.add((name, _stops_with(error.ename)))
    return found


def _each_slip(diagnosis: str) -> list[str]:
    return [slip.strip() for slip in re.split("[①②]", diagnosis)[1:] or [diagnosis]]


def _in_general(diagnosis: str) -> str:
    if error := re.search(r"\b(\w+Error):", diagnosis, re.ASCII):  # its line is one student's
        return _stops_with(error[1])
    if diagnosis == str(NOT_YET).strip():
        return tr("Wrong, in no way that the checker knows.", "答错了，但未能判断原因。")
    return diagnosis.removeprefix(str(NOT_YET))


def _stops_with(error: str) -> str:
    return tr(f"The code stops with {error}.", f"代码报错：{error}。")


def _spelt_out(markdown: str) -> str:
    for pattern, spelling in SPELLINGS.items():
        markdown = re.sub(pattern, spelling, markdown)
    return markdown
