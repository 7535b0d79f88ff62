"""Where things are in a course, and how nbgrader knows a cell."""

import os
import sys
import sysconfig
from importlib.util import find_spec
from typing import Any

from zhou_ch10.language import Text
from zhou_ch10_app.commands import command, install_command, start_script

ASSIGNMENT = "chapter10"
BY_HAND = "by_hand"  # the personal problems: an assignment of its own, with one notebook
CONFIG_FILE = "nbgrader_config.py"
RECORD = "students.json"
SHEET = "marks.xlsx"

NO_NBGRADER = Text(
    "Homework needs nbgrader. To install it, run:\n    {}",
    "生成和批改作业需要 nbgrader。请运行以下命令安装：\n    {}",
)


def role(name: str, *, solution: bool = False, points: int = 0) -> dict[str, Any]:
    """The metadata of an answer cell, a cell that earns points, or else a fixed cell."""
    own = {"grade_id": name, "solution": solution, "grade": points > 0, "locked": not solution}
    metadata = {"nbgrader": own | {"schema_version": 3} | ({"points": points} if points else {})}
    # With this tag, Run All goes on after an error in the cell.
    return metadata | ({"tags": ["raises-exception"]} if solution or points else {})


def require_nbgrader() -> None:
    if find_spec("nbgrader"):  # it runs the program alembic, even if our environment is not active
        os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.getenv("PATH", "")
        return
    remedy = install_command("nbgrader>=0.9.5", "psutil")
    if start := start_script():  # which installs them, and goes on with the same action
        remedy = command(sys.executable, start, *sys.argv[1:])
    raise ModuleNotFoundError(str(NO_NBGRADER).format(remedy), name="nbgrader")
