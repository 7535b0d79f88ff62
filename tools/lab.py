"""Build the lab's four files, in notebooks/lab, from notebooks/src/lab/assignment.py.

A cell's tag says where it goes: `sheet`, `starter`, `rubric`, `report`, or one of `GOES_TO`.
Code with no tag goes to both notebooks, and the starter blanks the line under each `# TODO`.
"""

import re

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tools.build import run
from zhou_ch10.course import KERNELSPEC
from zhou_ch10.language import LANGUAGES, Text, speaking
from zhou_ch10.study.sources import Cell
from zhou_ch10_app.cell_text import cells_in
from zhou_ch10_app.lab import BUILT, PLACES

BLANK = re.compile(r"^( *# TODO .*\n *(?:return|\w+ =)) .*", re.MULTILINE)
GOES_TO = {
    "task": {"sheet", "starter"},  # and its heading, which has the marks, to the others
    "questions": {"sheet", "starter", "report"},
    "answer": {"report"},  # and room for one to the starter
}
ROOM = Text("**My answers:** double-click here to write.", "**我的回答：** 双击此处作答。")
GIVEN = Text("# Written for you: just run it.", "# 已经写好，直接运行即可。")
COMPUTED = Text("# The answers, from the results above", "# 根据上面的结果生成回答")


def _as_in(part: str, cell: Cell) -> NotebookNode | None:
    (tag,) = cell.tags or [""]
    if tag and part not in GOES_TO.get(tag, {tag}):
        if tag == "task":
            return new_markdown_cell(cell.text.splitlines()[0])
        return new_markdown_cell(str(ROOM)) if (tag, part) == ("answer", "starter") else None
    if not cell.is_code:
        return new_markdown_cell(cell.text)
    if tag == "answer":
        folded = {"jupyter": {"source_hidden": True}}
        return new_code_cell(f"{COMPUTED}\n{cell.text}", metadata=folded)
    if part == "starter":
        code, blanks = BLANK.subn(r"\1 ...", cell.text)
        return new_code_cell(code if blanks else f"{GIVEN}\n{code}")
    return new_code_cell(cell.text.replace("TODO ", "")) if part == "report" else None


def document(name: str, language: str) -> str | NotebookNode:
    """One of `PLACES`: Markdown, or a notebook not yet run."""
    part, kind = name.split(".")
    with speaking(language):
        cells = [made for c in cells_in("lab/assignment", language) if (made := _as_in(part, c))]
    if kind == "md":
        return "\n\n".join(cell.source for cell in cells) + "\n"
    for index, cell in enumerate(cells):
        cell.id = f"cell-{index}"
    return new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC})


def main() -> None:
    for language in LANGUAGES:
        (BUILT / language).mkdir(parents=True, exist_ok=True)
        for name in PLACES:
            made = document(name, language)
            if not isinstance(made, str):
                made = nbformat.writes(run(made) if name == "report.ipynb" else made) + "\n"
            (BUILT / language / name).write_text(made, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
