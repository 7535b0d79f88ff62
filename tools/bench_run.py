"""Time Run lesson in a real JupyterLab, as a multiple of the usual one-slider notebook."""

import argparse
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Page

from tools.bench_sliders import REFERENCES
from tools.browser import Lab, jupyter_lab, new_page, write_notebook
from zhou_ch10.course import NOTEBOOKS
from zhou_ch10.study.sources import lessons

BUTTON, MENU = "zhou-ch10:run-lesson", "notebook:run-all-cells"


def seconds_to_run(lab: Lab, page: Page, name: str, command: str) -> float:
    """In a new kernel."""
    lab.load(page, f"{name}.ipynb")
    page.wait_for_timeout(1000)
    start = perf_counter()
    page.evaluate("async command => { await jupyterapp.commands.execute(command) }", command)
    seconds = perf_counter() - start
    lab.stop_kernel(page)
    return seconds


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", default=lessons()[1:10])
    names = parser.parse_args(arguments).lessons
    print(f"| Lesson | Usual (s) | Run lesson (s) | × | Run All Cells (s) | × |\n{'|---' * 6}|")
    ratios = []
    with TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(NOTEBOOKS / "en", Path(scratch, "en")))
        write_notebook(folder / "usual.ipynb", REFERENCES["usual"])
        with jupyter_lab(folder) as lab, new_page(height=900) as page:
            for name in names:
                # Between the two, since a machine's speed drifts during a run.
                runs = [(name, BUTTON), ("usual", MENU), (name, MENU)]
                button, usual, menu = (seconds_to_run(lab, page, *run) for run in runs)
                ratios.append((button / usual, menu / usual))
                cells = [f"{s:.1f} | {s / usual:.2f}" for s in (button, menu)]
                print(f"| {name} | {usual:.1f} | {' | '.join(cells)} |", flush=True)
    by_button, by_menu = map(median, zip(*ratios, strict=True))
    print(f"\nMedian: Run lesson {by_button:.2f}× the usual, Run All Cells {by_menu:.2f}×.")


if __name__ == "__main__":
    main()
