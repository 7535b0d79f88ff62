"""Commands for the reader to type, written so that they reach this very installation."""

import os
import shlex
import sys
import sysconfig
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path

from zhou_ch10.course import CLONE
from zhou_ch10.language import get_language, tr


def _for_windows(word: str) -> str:
    """Quote a path's parts, not the whole: to PowerShell, a quoted first word is only text."""
    parts = word.split("\\")
    return "\\".join(f'"{p}"' if set(p) & set(" &()<>^,;='") else p for p in parts)


def command(*words: str | Path) -> str:
    quote = _for_windows if sys.platform == "win32" else shlex.quote
    return " ".join(quote(str(word)) for word in words)


def module_command(*words: str) -> str:
    """`python -m ...` with this Python, which is seldom the one on the reader's PATH."""
    return command(sys.executable, "-m", *words)


def start_script() -> Path | None:
    """start.py, if this is the environment that it looks after."""
    if CLONE and Path(sys.prefix).resolve() == (CLONE / ".venv").resolve():
        return CLONE / "start.py"
    return None


def our_command(*arguments: str | Path) -> str:
    """zhou-ch10, as it can be typed in any shell and any folder."""
    words = [*map(str, arguments), "--lang", get_language()]
    if start := start_script():
        return command(sys.executable, start, *words)
    return module_command("zhou_ch10", *words)


def install_command(*arguments: str) -> str:
    if PathFinder.find_spec("pip"):  # a plain find_spec wakes a hook of setuptools, which warns
        return module_command("pip", "install", *arguments)
    return command("uv", "pip", "install", "--python", sys.executable, *arguments)


def require_nbgrader() -> None:
    if find_spec("nbgrader"):  # it runs the program alembic, even if our environment is not active
        os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.getenv("PATH", "")
        return
    remedy = install_command("nbgrader>=0.9.5", "psutil")
    if start := start_script():  # which installs them, and goes on with the same action
        remedy = command(sys.executable, start, *sys.argv[1:])
    words = tr(
        "Homework needs nbgrader. To install it, run:",
        "生成和批改作业需要 nbgrader。请运行以下命令安装：",
    )
    raise ModuleNotFoundError(f"{words}\n    {remedy}", name="nbgrader")
