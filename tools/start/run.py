"""Install what the arguments need, and hand them on."""

from __future__ import annotations

import os
import subprocess
import sys

from tools.start.environment import PROJECT, VENV, InstallError, install, program


def plan(arguments: list[str]) -> tuple[list[str], list[str]]:
    """uv's options for what to install, and the module to run with its arguments."""
    if arguments[:1] == ["test"]:
        return ["--group", "test"], ["pytest", "-n", "2", *arguments[1:]]
    if arguments[:1] == ["site"]:
        return ["--group", "site"], ["tools.site", *arguments[1:]]
    needs_nbgrader = "homework" in arguments or "mark" in arguments
    return ["--extra", "homework"] if needs_nbgrader else [], ["zhou_ch10", *arguments]


def child_settings() -> dict[str, str]:
    path = os.pathsep.join([str(program(VENV, "python").parent), *os.get_exec_path()])
    settings = {**os.environ, "PATH": path, "VIRTUAL_ENV": str(VENV)}
    if sys.getfilesystemencoding() != "utf-8" and not str(PROJECT).isascii():
        # Linux in a GBK locale: threadpoolctl would not find NumPy's libraries under this name.
        settings.setdefault("PYTHONUTF8", "1")
        settings.setdefault("PYTHONIOENCODING", sys.stdout.encoding)
    return settings


def main(arguments: list[str]) -> int:
    needs, module = plan(arguments)
    try:
        install(needs)
    except (InstallError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    python = program(VENV, "python")
    child = subprocess.Popen(
        [str(python), "-P", "-m", *module],  # -P: a learner's random.py must not shadow Python's
        cwd=PROJECT if module[0] == "pytest" else None,
        env=child_settings(),
    )
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:  # it reaches Jupyter too, which asks before it stops
            continue
