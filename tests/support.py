"""What several test files need."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import pytest

from tools.browser import free_port, wait_for_port
from tools.editions import edition, tags
from tools.experiments import experiment_cells, run_experiment
from zhou_ch10.course import split_exercise
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.canvas import new_figure
from zhou_ch10.explorers.frame.style import HEIGHT, chinese_font
from zhou_ch10.study import grade
from zhou_ch10.study.sources import folder_of, having
from zhou_ch10_app.pandoc import has_pandoc


def _needs(present, reason):
    """Skip on a user's machine; in CI, run and fail."""
    return pytest.mark.skipif(not present and not os.environ.get("CI"), reason=reason)


needs_chromium = pytest.mark.browser  # conftest.py skips these where there is none
needs_pandoc = _needs(has_pandoc(), "pandoc is not on PATH")
needs_libreoffice = _needs(shutil.which("soffice"), "LibreOffice is not on PATH")
needs_chinese_font = _needs(chinese_font(), "no Chinese font is installed")


@contextmanager
def serving(*arguments):
    """Run zhou-ch10 as a user would. Gives its address, and the token that it printed."""
    port = free_port()
    command = [sys.executable, "-m", "zhou_ch10", *arguments, "--no-browser", f"--port={port}"]
    with TemporaryDirectory() as scratch, Path(scratch, "log").open("wb") as log:
        server = subprocess.Popen(command, stdout=log, stderr=log)
        try:
            wait_for_port(port, server)
            for _ in range(300):
                if token := re.search(rb"token=([0-9a-f]{48})", Path(log.name).read_bytes()):
                    break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}", token[1].decode()
        finally:
            server.terminate()
            server.wait()


def starting_with(code, folder):
    """Environment variables with which every new Python, a kernel too, first runs `code`."""
    (folder / "sitecustomize.py").write_text(code)
    return {"PYTHONPATH": os.pathsep.join([str(folder), *filter(None, [os.getenv("PYTHONPATH")])])}


# Drawing every frame is most of a build's time, and the lessons' own tests move every slider.
FEW_FRAMES = "from zhou_ch10_app.lecture import prerendered; prerendered.MOST_STOPS = 2"


def explorers_of(*lessons):
    """The explorers that these packages of zhou_ch10.explorers export."""
    modules = [import_module(f"zhou_ch10.explorers.{lesson}") for lesson in lessons]
    exported = [getattr(module, name) for module in modules for name in module.__all__]
    return [kind for kind in exported if isinstance(kind, type) and issubclass(kind, Explorer)]


def explorer_packages():
    """One for each lesson."""
    return [folder_of(lesson).name for lesson in having("__init__.py")]


class Task(NamedTuple):
    name: str
    starter: str
    grading: str
    solution: str

    def verdict(self, code):
        """What the learner sees with `code` in the exercise cell, in a kernel with little else."""
        scope = {"np": np, "grade": grade}
        exec(code, scope)
        return eval(self.grading, scope)


@cache
def tasks_of(lesson, language="en"):
    cells = edition(lesson, language).cells
    tasks = []
    for index, cell in enumerate(cells):
        if "exercise" in tags(cell):
            question, _, help_ = cells[index - 1 : index + 2]
            starter, grading = split_exercise(cell.source)
            assert [*tags(question), *tags(help_)] == ["question", "help"]
            name = re.search(r'"(.+?)"', grading)[1]
            tasks.append(Task(name, starter, grading, help_.metadata.solution))
    return tasks


class Drawn(NamedTuple):
    axes: list
    reading: str


def drawn_by(lesson, *edits, place=0, **controls):
    """What a lesson's experiment shows once the reader has made these edits, each (old, new)."""
    code = experiment_cells(lesson)[place]
    for old, new in edits:
        assert old in code
        code = code.replace(old, new, 1)
    demo, figure = run_experiment(lesson, code), new_figure(HEIGHT)
    reading = demo.draw_on(figure, demo.state(**controls))
    return Drawn(figure.axes, reading)


def diagnosis(name, answer):
    verdict = grade(name, answer)
    assert verdict.outcome == "wrong"
    return verdict.message


def printed_pages(page):
    """Press the revision sheet's button, and count the pages that the browser would print."""
    page.evaluate("() => { window.print = () => {} }")
    page.locator(".sheet > button").click()
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True)))
