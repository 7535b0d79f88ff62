"""A derivation a line at a time.

It is plain HTML, so the same text serves any notebook program, the lecture and the reading edition,
and a key press never waits for the kernel.
"""

import json
import re
from base64 import b64decode
from collections.abc import Callable
from html import escape
from pathlib import Path

from IPython.display import Image, display

from zhou_ch10.course import built_path
from zhou_ch10.language import get_language, tr
from zhou_ch10.study.derivations.source import Line, derivation
from zhou_ch10.study.markup import formula_style, picture_html, to_html, typeset, with_assets
from zhou_ch10.study.places import without_links
from zhou_ch10.study.sources import module_of


def _prose(markdown: str) -> str:
    return to_html(without_links(markdown))


def _line(line: Line, heading: str, picture: str) -> str:
    why = f"<details><summary>{tr('Why?', '为什么？')}</summary>{_prose(line.why)}</details>"
    return (
        f'<div class="walk-move" data-heading="{escape(heading)}">'
        f'<div class="walk-rule">{_prose(line.rule)}</div>'
        f'<div class="walk-line">{typeset(line.formula, True)}</div>'
        f'<div class="walk-more"><div class="walk-pencil">{_prose(line.pencil)}</div>'
        f"{why if line.why else ''}{picture}</div></div>"
    )


def _stills(lesson: str, calls: set[str]) -> dict[str, Image]:
    """Drawing is slow, so those that the built lesson holds are taken from there."""
    path = built_path(lesson, get_language())
    cells = json.loads(path.read_bytes())["cells"] if path.exists() else []
    built = {}
    for output in (output for cell in cells for output in cell.get("outputs", [])):
        if call := output.get("metadata", {}).get("drawn_by"):
            png, about = b64decode(output["data"]["image/png"]), output["metadata"]["image/png"]
            built[call] = Image(png, alt=about["alt"], metadata=about)
    return {call: built.get(call) or eval(call, {"explore": module_of(lesson)}) for call in calls}


def walkthrough_html(name: str, shown: Callable[[Image], str] = picture_html) -> str:
    found = derivation(name)
    calls = {line.picture for step in found.steps for line in step.lines if line.picture}
    pictures = {call: shown(png) for call, png in _stills(found.lesson, calls).items()}
    moves, heading = [], ""
    for step in found.steps:
        heading = "".join(re.findall(r"^#+ (.+)", step.opening)) or heading
        moves += [_line(line, heading, pictures.get(line.picture, "")) for line in step.lines]
    symbols = "".join(
        f"<div>{_prose(symbol.name)}{_prose(symbol.meaning)}</div>" for symbol in found.symbols
    )
    invitation = tr(
        f"Walk through the derivation, a line at a time ({len(moves)} lines)",
        f"逐行看推导（共 {len(moves)} 行）",
    )
    question = tr("Work out what is missing, then go on.", "先想想空白处该写什么，再往下看。")
    # The script shows it. Where scripts may not run, the note before it stays instead.
    html = f"""<p>{_note()}</p>
<details class="walk" style="display: none"><summary>{invitation}</summary>
<div class="walk-stage" tabindex="0" data-lm-suppress-shortcuts="true">
<div class="walk-bar"><b aria-live="polite"></b>
<label><input type="checkbox"> {tr("Ask me first", "先让我想")}</label>
<button class="walk-back" aria-label="{tr("Back", "上一行")}">←</button><output></output>
<button class="walk-next" aria-label="{tr("Next", "下一行")}">→</button></div>
<div class="walk-board" style="--question: '{question}'">{"".join(moves)}</div>
<div class="walk-symbols">{symbols}</div></div></details>"""
    return with_assets(html, Path(__file__))


def _note() -> str:
    return tr(
        "Run the lesson to walk through the steps below, a line at a time.",
        "运行本课后，可以在这里逐行看下面的推导。",
    )


def walkthrough(name: str) -> None:
    """Show the derivation that follows in the lesson, one line for each key press or click."""
    html = f"{walkthrough_html(name)}<style>{formula_style()}</style>"
    bundle = {"text/html": html, "text/plain": _note()}
    display(bundle, raw=True, metadata={"walkthrough": name})
