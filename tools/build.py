"""Build notebooks/en and notebooks/zh from notebooks/src: translate, run, and store."""

import argparse
import io
import os
from base64 import b64decode, b64encode
from html import escape
from pathlib import Path
from subprocess import DEVNULL
from time import perf_counter

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode
from PIL import Image

from tools.editions import NOTEBOOKS, edition, lessons
from zhou_ch10.course import WIDGET
from zhou_ch10.language import LANGUAGES

STORED_WIDTH = 1350  # pixels: still sharp, and a notebook stays small enough for GitHub to show


def built_path(lesson: str, language: str) -> Path:
    return NOTEBOOKS / language / f"{lesson}.ipynb"


def is_current(lesson: str, language: str) -> bool:
    def content(notebook: NotebookNode) -> list[object]:
        return [(cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]

    path = built_path(lesson, language)
    return path.exists() and content(nbformat.read(path, 4)) == content(edition(lesson, language))


def shrink(picture: Image.Image, width: int = STORED_WIDTH) -> bytes:
    """A smaller PNG, of 256 colours."""
    picture = picture.convert("RGB")
    picture.thumbnail((width, picture.height), Image.Resampling.BOX)
    stream = io.BytesIO()
    reduced = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=0, dither=Image.Dither.NONE)
    reduced.save(stream, "png", optimize=True)
    return stream.getvalue()


def for_storage(outputs: list[NotebookNode]) -> list[NotebookNode]:
    """Outputs that read well with no kernel: no widgets, small pictures, each with its reading."""
    stored = []
    for output in outputs:
        if output.get("name") == "stderr":
            raise RuntimeError(f"A cell gave a warning:\n{output.text}")
        if "stand_in" in output.get("metadata", {}):
            continue
        stored.append(output)
        data = output.get("data", {})
        data.pop(WIDGET, None)
        if "walkthrough" in output.get("metadata", {}):  # the lesson's text has the same steps
            data["text/html"] = f"<p>{escape(data['text/plain'])}</p>"
        if "image/png" in data:
            picture = Image.open(io.BytesIO(b64decode(data["image/png"])))
            data["image/png"] = b64encode(shrink(picture)).decode()
        if "explorer" in output.get("metadata", {}):
            reading = {"text/html": f"<p>{escape(data['text/plain'])}</p>"}
            stored.append(
                nbformat.v4.new_output("display_data", reading, metadata={"reading": True})
            )
    return stored


def run(notebook: NotebookNode) -> NotebookNode:
    """Run the notebook in a new kernel, and leave in it the outputs that are stored."""
    metadata = dict(notebook.metadata)
    client = NotebookClient(
        notebook, timeout=300, record_timing=False, store_widget_state=False, coalesce_streams=True
    )
    # No progress bars, and not the kernel's own log: a cell's warnings are among its outputs.
    client.execute(env=os.environ | {"TQDM_DISABLE": "1"}, stderr=DEVNULL)
    notebook.metadata = nbformat.from_dict(metadata)  # without this machine's Python version
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = for_storage(cell.outputs)
    return notebook


def build(lesson: str, language: str) -> None:
    path, start = built_path(lesson, language), perf_counter()
    notebook = run(edition(lesson, language))
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    print(
        f"{language}/{path.name}: {path.stat().st_size // 1000} KB, {perf_counter() - start:.0f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", help="such as 03_mds; default: those out of date")
    parser.add_argument("--lang", choices=LANGUAGES)
    parser.add_argument(
        "--all", action="store_true", help="every lesson, as after a change of style"
    )
    args = parser.parse_args()
    for lesson in args.lessons or lessons():
        for language in [args.lang] if args.lang else LANGUAGES:
            if args.lessons or args.all or not is_current(lesson, language):
                build(lesson, language)


if __name__ == "__main__":
    main()
