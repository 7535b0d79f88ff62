"""Write a lecture as one HTML file, which needs neither Python nor the network."""

import os
import re
from html import escape
from pathlib import Path
from subprocess import DEVNULL
from urllib.parse import unquote

from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode
from tqdm import tqdm

from zhou_ch10.course import WIDGET
from zhou_ch10.language import refusal, tr
from zhou_ch10_app.lecture.page import error_words, page_body
from zhou_ch10_app.lecture.screens import Screen, ready_to_run, screens

AS_FRAMES = (
    "from zhou_ch10_app.lecture.frames import show_explorers_as_frames",
    "show_explorers_as_frames()",
)
OURS = "<!DOCTYPE html>\n<!-- Written by zhou-ch10 export, which replaces it. -->\n"
OUTSIDE_PICTURE = re.compile(r"""<img\b[^>]*?\bsrc=["'](?!data:)([^"']+)""")


def run_for_export(notebook: NotebookNode, folder: Path) -> list[Screen]:
    """Run the notebook in `folder`, where its data are."""
    notebook = ready_to_run(notebook, *AS_FRAMES)
    with tqdm(total=len(notebook.cells), leave=False, disable=None, unit="") as progress:
        client = NotebookClient(
            notebook,
            allow_errors=True,
            coalesce_streams=True,
            resources={"metadata": {"path": folder}},
            on_cell_start=lambda **_: progress.update(),
        )
        try:
            client.execute(env=os.environ | {"TQDM_DISABLE": "1"}, stderr=DEVNULL)
        except DeadKernelError:
            raise refusal(
                "Python stopped while it ran the lecture.", "运行讲稿时 Python 意外退出了。"
            ) from None
    for cell in notebook.cells:
        _check(cell)
    return screens(notebook.cells)


def _check(cell: NotebookNode) -> None:
    for output in cell.get("outputs", []):
        if output.output_type == "error":
            fault = error_words(output)
        elif WIDGET in output.get("data", {}):
            fault = tr(
                "Its widgets need Python. Draw it with `demo`, or delete the cell.",
                "它的控件离不开 Python。请改用 `demo` 来画，或删掉这个单元格。",
            )
        else:
            continue
        raise ValueError(
            tr("Nothing was written, because of this cell:", "未生成任何文件，问题出在这个单元格：")
            + f"\n\n{cell.source}\n\n{fault}"
        )


def whole_page(screens: list[Screen], folder: Path) -> str:
    body = page_body(screens, folder)
    if outside := OUTSIDE_PICTURE.findall(body.partition("</main>")[0]):
        name = unquote(outside[0])
        raise refusal(
            f"The picture {name} is not a file in {folder}, so it would be missing in "
            "class. Save it there, or paste it into its cell.",
            f"图片 {name} 不是 {folder} 里的文件，上课时会显示不出来。"
            "请把它存到该文件夹，或直接粘贴到单元格里。",
        )
    title = next((screen.title for screen in screens if screen.title), "zhou_ch10")
    return f"""{OURS}<html lang="{tr("en", "zh-CN")}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><title>{escape(title)}</title></head>
<body>{body}</body></html>"""
