"""Where things are in a course, and the cells of its notebooks as nbgrader knows them."""

from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from zhou_ch10.language import get_language

ASSIGNMENT = "chapter10"
BY_HAND = "by_hand"  # the personal problems: an assignment of its own, with one notebook
CONFIG_FILE = "nbgrader_config.py"
RECORD = "students.json"
SHEET = "marks.xlsx"
SETUP = '{}\nfrom zhou_ch10.language import set_language\n\nset_language("{}")'


def role(name: str, *, solution: bool = False, points: int = 0) -> dict[str, Any]:
    """The metadata of an answer cell, a cell that earns points, or else a fixed cell."""
    own = {"grade_id": name, "solution": solution, "grade": points > 0, "locked": not solution}
    metadata = {"nbgrader": own | {"schema_version": 3} | ({"points": points} if points else {})}
    # With this tag, Run All goes on after an error in the cell.
    return metadata | ({"tags": ["raises-exception"]} if solution or points else {})


def name_of(cell: NotebookNode) -> str:
    return cell.metadata.get("nbgrader", {}).get("grade_id", "")


def has_role(cell: NotebookNode, role: str) -> bool:
    return bool(cell.metadata.get("nbgrader", {}).get(role))


def opening_cells(words: str, imports: str) -> list[NotebookNode]:
    return [
        new_markdown_cell(words, metadata=role("instructions")),
        new_code_cell(SETUP.format(imports, get_language()), metadata=role("setup")),
    ]


def task_cells(
    name: str, question: str, answer: str, check: str, points: int
) -> list[NotebookNode]:
    return [
        new_markdown_cell(question, metadata=role(f"{name}-question")),
        new_code_cell(answer, metadata=role(f"{name}-answer", solution=True)),
        new_code_cell(check, metadata=role(name, points=points)),
    ]
