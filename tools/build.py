"""Build notebooks/en and notebooks/zh from notebooks/src: translate, run, and store."""

import argparse
import os
import re
from subprocess import DEVNULL
from time import perf_counter

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from tools import ingredients
from tools.editions import edition, lessons
from tools.run_settings import RUN_SETTINGS
from tools.stored_outputs import UNSTORED, for_storage
from zhou_ch10.course import built_path
from zhou_ch10.language import LANGUAGES

# A still with literal arguments: nothing that a reader does elsewhere can change its picture.
FIXED_STILL = re.compile(r'explore\.[a-z]\w*\(("[^"]*"|\w+=|True|False|[-\d., ])*\)')


def has_current_cells(lesson: str, language: str) -> bool:
    def content(notebook: NotebookNode) -> list[object]:
        return [(cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]

    path = built_path(lesson, language)
    return path.exists() and content(nbformat.read(path, 4)) == content(edition(lesson, language))


def _describe_plots(cell: NotebookNode) -> None:
    """A cell that draws with plt opens with a comment, which serves as the alternative text."""
    for output in cell.outputs:
        if "image/png" in output.get("data", {}) and cell.source.startswith("# "):
            about = output.metadata.setdefault("image/png", {})
            about.setdefault("alt", cell.source.splitlines()[0].removeprefix("# "))


def _sign_stills(cell: NotebookNode) -> None:
    """Run lesson then leaves the cell alone until it is edited, and a walkthrough can borrow it."""
    if FIXED_STILL.fullmatch(cell.source):
        cell.outputs[0].metadata["drawn_by"] = cell.source


def run(notebook: NotebookNode) -> NotebookNode:
    """Run the notebook in a new kernel, and leave in it the outputs that are stored."""
    metadata = dict(notebook.metadata)
    client = NotebookClient(
        notebook,
        timeout=300,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        skip_cells_with_tag=UNSTORED,
    )
    # Not the kernel's own log: a cell's warnings are among its outputs.
    client.execute(env=os.environ | RUN_SETTINGS, stderr=DEVNULL)
    notebook.metadata = nbformat.from_dict(metadata)  # without this machine's Python version
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = for_storage(cell.outputs)
            _describe_plots(cell)
            _sign_stills(cell)
    return notebook


def is_current(lesson: str, language: str) -> bool:
    path = built_path(lesson, language)
    return has_current_cells(lesson, language) and ingredients.are_unchanged(path)


def build(lesson: str, language: str) -> None:
    path, start = built_path(lesson, language), perf_counter()
    notebook = run(edition(lesson, language))
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    ingredients.remember(path)
    print(
        f"{language}/{path.name}: {path.stat().st_size // 1000} KB, {perf_counter() - start:.0f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", help="such as 03_mds; default: all")
    parser.add_argument("--lang", choices=LANGUAGES)
    parser.add_argument("--force", action="store_true", help="also those that are up to date")
    args = parser.parse_args()
    for lesson in args.lessons or lessons():
        for language in [args.lang] if args.lang else LANGUAGES:
            if args.force or not is_current(lesson, language):
                build(lesson, language)


if __name__ == "__main__":
    main()
