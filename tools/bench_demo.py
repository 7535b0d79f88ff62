"""Time one drawing function under `@demo` and under `interact`, in a real JupyterLab."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench_sliders import REFERENCES, time_lesson
from tools.browser import jupyter_lab, write_notebook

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


def main() -> None:
    print("| Function | Under | Step (ms) | First step (ms) | Jump (ms) |\n|---|---|---|---|---|")
    notebooks = {("Ready pictures", "core widgets"): REFERENCES["floor"]}
    for name, line in FUNCTIONS.items():
        function = f"def f(k=8):\n    plt.figure(figsize=(9, 3.4))\n    {line}\n    plt.show()"
        for way, decorator in DECORATORS.items():
            notebooks[name, way] = f"{SETUP}\n{decorator}\n{function}"
    with TemporaryDirectory() as scratch, jupyter_lab(Path(scratch)) as lab:
        for index, ((name, way), code) in enumerate(notebooks.items()):
            write_notebook(Path(scratch, f"{index}.ipynb"), code)
            (timing,) = time_lesson(lab, str(index)).sliders
            times = [f"{ms:.0f}" if ms else "" for ms in (timing.median, timing.first, timing.jump)]
            print(f"| {name} | {way} | {' | '.join(times)} |", flush=True)


if __name__ == "__main__":
    main()
