"""The lecture's screens as HTML. The live lecture and the exported one are this same page."""

from collections.abc import Iterator
from html import escape
from importlib.resources import files
from pathlib import Path

from nbconvert.filters.ansi import strip_ansi
from nbformat import NotebookNode
from pygments.formatters import HtmlFormatter

from zhou_ch10.course import WIDGET
from zhou_ch10.language import tr
from zhou_ch10_app.lecture import prerendered
from zhou_ch10_app.lecture.markdown import to_html
from zhou_ch10_app.lecture.screens import Screen

HERE = Path(__file__).parent
# This build has every TeX extension inside, and draws its letters, so it needs no font files.
MATHJAX = files("mathjax") / "static/mathjax/es5/tex-svg-full.js"
# page.js typesets a screen at a time. Doing all at once would hold up the widgets' loading.
MATHJAX_SETTINGS = r"""window.MathJax = {
  tex: { displayMath: [["\\[", "\\]"]] }, // markdown.py has read the dollar signs already
  options: { enableMenu: false, menuOptions: { settings: { assistiveMml: false } } },
  startup: { typeset: false },
};"""


def _prose(markdown: str, folder: Path) -> str:
    return f'<div class="prose">{to_html(markdown, folder)}</div>'


def error_words(output: NotebookNode) -> str:
    return strip_ansi(f"{output.ename}: {output.evalue}")


def output_html(output: NotebookNode, folder: Path) -> str:
    if output.output_type == "error":
        return f'<p class="fault">⚠ {escape(error_words(output))}</p>'
    data = output.get("data", {"text/plain": output.get("text", "")})
    if WIDGET in data:  # live.js puts it here
        waiting = tr("Waiting for Python…", "正在等待 Python……")
        return f'<div class="live" data-model="{data[WIDGET]["model_id"]}"><p>{waiting}</p></div>'
    if "text/html" in data:
        return data["text/html"]
    if words := data.get("text/markdown") or data.get("text/latex"):
        return _prose(words, folder)
    for kind in ("image/png", "image/jpeg"):
        if kind in data:
            alt = escape(output.metadata.get(kind, {}).get("alt", ""))
            return f'<img src="data:{kind};base64,{data[kind]}" alt="{alt}">'
    return data.get("image/svg+xml") or f"<pre>{escape(data.get('text/plain', ''))}</pre>"


def _sections(screens: list[Screen], folder: Path) -> Iterator[str]:
    title, minute = "", 0.0
    is_planned = any(screen.minutes for screen in screens)
    for screen in screens:
        title = screen.title or title
        options = "".join(
            f"<li{' class=right' * option.is_right}>{_prose(option.words, folder)}</li>"
            for option in screen.options
        )
        outputs = "".join(output_html(output, folder) for output in screen.outputs)
        yield f"""<section class="screen" data-title="{escape(title)}"
 data-minute="{f"{minute:g}′" if is_planned else ""}">
<div class="words">{_prose(screen.words, folder)}</div>
{f'<ol class="options">{options}</ol>' if options else ""}
{f'<div class="outputs">{outputs}</div>' if outputs else ""}
<aside class="notes">{_prose(screen.notes, folder)}</aside>
</section>"""
        minute += screen.minutes


def page_body(screens: list[Screen], folder: Path) -> str:
    """`folder` is where the pictures that the Markdown names are."""
    styles = [HtmlFormatter().get_style_defs(".highlight"), (HERE / "page.css").read_text("utf-8")]
    paths = [MATHJAX, prerendered.SCRIPT, HERE / "page.js", HERE / "notes.js"]
    scripts = [MATHJAX_SETTINGS, *(path.read_text("utf-8") for path in paths)]
    notes = tr("Speaker notes", "讲者备注")
    return f"""<style>{"".join(styles)}</style>
<main>{"".join(_sections(screens, folder))}</main>
<nav id="footer">
<span id="lesson"></span> <span id="minute"></span>
<button id="back" title="{tr("Previous screen", "上一屏")}">‹</button>
<span id="place"></span>
<button id="forward" title="{tr("Next screen", "下一屏")}">›</button>
<button id="speaker" title="{notes} (N)" data-next="{tr("Next: ", "下一屏：")}">✎</button>
<button id="full" title="{tr("Full screen", "全屏")} (F)">▣</button>
</nav>
{"".join(f"<script>{script}</script>" for script in scripts)}"""
