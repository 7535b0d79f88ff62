"""Time one drawing function under `@demo` and under `interact`, in a real JupyterLab."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page

from tools.bench_sliders import DEFINE_TIME_KEY, time_slider
from tools.browser import jupyter_lab, new_page, write_notebook

SETUP = """
import numpy as np
from ipywidgets import IntSlider, interact
from matplotlib import pyplot as plt
from sklearn.datasets import make_swiss_roll
from zhou_ch10 import Isomap, demo

roll, colour = make_swiss_roll(500, random_state=0)
x = np.linspace(0, 1, 300)
"""
FUNCTIONS = {
    "A curve": "plt.plot(x, np.sin(k * x))",
    "Isomap on 500 samples": "plt.scatter(*Isomap(k).fit_transform(roll).T, c=colour, s=8)",
}
DECORATORS = {"demo": "@demo(k=range(6, 41))", "interact": "@interact(k=IntSlider(8, 6, 40))"}


# The milliseconds from running the selected cell to the frame after its new picture is ready.
TIME_RUN = """async () => {
  const picture = () => document.querySelector('.jupyter-widgets img');
  const old = picture(), start = performance.now();
  jupyterapp.commands.execute('notebook:run-cell');
  do await new Promise(requestAnimationFrame);
  while (picture() === old || !picture()?.naturalWidth);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""
ROUNDS = 5


def time_once(page: Page) -> list[float | None]:
    """Shift+Enter, a step, the first step, and a jump straight after that."""
    page.wait_for_timeout(1000)
    run = page.evaluate(TIME_RUN)
    timing = time_slider(page, page.locator(".noUi-handle"))
    # Out of sight, a demo draws nothing ahead, which would take time from the other tab.
    page.locator(".jp-OutputArea .explorer-screen").evaluate_all("all => all.map(s => s.remove())")
    return [run, timing.median, timing.first, timing.jump]


def main() -> None:
    print("| Function | Under | Shift+Enter (ms) | Step (ms) | First step (ms) | Jump (ms) |")
    print("|---" * 6 + "|")
    with TemporaryDirectory() as scratch, jupyter_lab(Path(scratch)) as lab, new_page() as page:
        browser: Any = page.context.browser
        pages = {"demo": page, "interact": browser.new_page(viewport=page.viewport_size)}
        for index, (name, line) in enumerate(FUNCTIONS.items()):
            function = f"def f(k=8):\n    plt.figure(figsize=(9, 3.4))\n    {line}\n    plt.show()"
            for way, tab in pages.items():
                path = Path(scratch, f"{way}{index}.ipynb")
                write_notebook(path, f"{SETUP}\n{DECORATORS[way]}\n{function}")
                lab.load(tab, path.name)
                lab.run_all(tab)
                tab.evaluate(DEFINE_TIME_KEY)
            # By turns, since a machine's speed drifts during a run.
            rounds = [{way: time_once(tab) for way, tab in pages.items()} for _ in range(ROUNDS)]
            for way, tab in pages.items():
                columns: Any = zip(*(times[way] for times in rounds), strict=True)
                cells = " | ".join(f"{median(column):.0f}" for column in columns)
                print(f"| {name} | {way} | {cells} |", flush=True)
                lab.stop_kernel(tab)


if __name__ == "__main__":
    main()
