"""A finished solution: its working put into words, and its picture.

The wording is Jinja with other marks, since LaTeX needs the braces:

    en: or zh: to begin a line    for that language only; other lines serve both
    <<eq(w.mean)>>                a value: `w` is the method's Working, and `eq` a method of Pen
    % to begin a line, <% … %>    if, for, set or macro

The tests evaluate the printed LaTeX, and fail on an equation between numbers that is false.
"""

import re
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from IPython.display import Image, display
from jinja2 import Environment, FunctionLoader, StrictUndefined, Template

from zhou_ch10.course import SOURCES
from zhou_ch10.language import LANGUAGES, get_language, speaking
from zhou_ch10.study.worked import inputs
from zhou_ch10.study.worked.pen import ABOUT, Pen

STEP = re.compile(r"^\*\*(Step |第 )\d+", re.MULTILINE)  # as the `step` macro writes it
READERS_NUMBERS = ("X", "query", "given")  # in a Working; `given` is any table but the samples


@cache
def _wording(language: str) -> Environment:
    """The templates, without the lines that begin with another language's mark."""
    others = "|".join(set(LANGUAGES) - {language})

    def read(name: str) -> str:
        path = next(SOURCES.glob(f"*/worked/{name}"), Path(__file__).with_name("wording") / name)
        text = path.read_text(encoding="utf-8")
        text = re.sub(rf"(?m)^(({others}): .*\n|{language}: )", "", text)
        # Jinja's own line statements would swallow the blank line that ends a paragraph.
        return re.sub(r"(?m)^% (.*)\n", r"<% \1 %>", text)

    environment = Environment(
        loader=FunctionLoader(read),
        undefined=StrictUndefined,
        # Jinja's usual braces would clash with LaTeX's.
        variable_start_string="<<",
        variable_end_string=">>",
        block_start_string="<%",
        block_end_string="%>",
        comment_start_string="<#",
        comment_end_string="#>",
    )
    environment.filters["text"] = environment.globals["text"] = as_text
    return environment


def as_text(label: Any) -> str:
    """A label that neither Markdown, HTML nor MathJax (which skips code) will act on."""
    safe = "".join(c if c.isalnum() or c == " " else f"&#{ord(c)};" for c in str(label))
    return f"<code>{safe}</code>"


def _tidied(text: str) -> str:
    text = re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"
    # Chinese runs on with no space, up to a table's row or a list's item.
    text = re.sub(r"(?<=[\u3000-\u9fff）])\n(?![\n|]|1\. |$)", "", text)
    # What follows a rounded number in a chain of equalities is no more exact than it.
    chain = r"\\approx(?:(?!\\qquad)[^$]|\$\$\n\n\$\$(?==))*"
    return re.sub(chain, lambda rest: rest[0].replace("=", ABOUT), text)


def _render(template: Template, pen: Pen, **values: Any) -> str:
    tools = {name: getattr(pen, name) for name in dir(pen) if not name.startswith("_")}
    return _tidied(template.render(tools | {"np": np} | values))


@cache
def _compiled(text: str) -> Template:
    return _wording(get_language()).from_string(text)


def filled_in(text: str, /, **values: Any) -> str:
    """Any text in the wording's marks, with these values written as fractions and roots."""
    return _render(_compiled(text), Pen(np.zeros(1)), **values)


class Solution:
    """Shows itself in a notebook. `result` is the answer; `working` has every value on the way."""

    def __init__(self, method: str, samples_in: str | None, given: Any, *arguments: Any) -> None:
        (path,) = SOURCES.glob(f"*/worked/{method}.py")
        self._module = import_module(f"zhou_ch10.explorers.{path.parts[-3]}.worked.{method}")
        self.working = working = self._module.work(given, *arguments)
        self.result = working.result
        self._method, self._language = method, get_language()
        wording = _wording(self._language)
        values = {"w": working, "method": method, "samples_in": samples_in, "steps": count(1)}
        values["names"] = inputs.row_names(given)
        tables = (getattr(working, name, None) for name in READERS_NUMBERS)
        pen = Pen(np.concatenate([table for table in tables if table is not None], axis=None))
        parts = (wording.get_template(name) for name in ("doubt.md", f"{method}.md"))
        self._markdown = "\n".join(_render(part, pen, **values) for part in parts).lstrip()

    def excerpt(self, steps: Sequence[int] = ()) -> str:
        """These steps, or all, numbered afresh: without the opening, asides or any code."""
        steps_alone = self._markdown.partition("\n---\n")[0]
        _, *parts = STEP.split(re.sub(r" ?[(（]`\.result`.*[)）]", "", steps_alone))
        every = list(zip(parts[::2], parts[1::2], strict=True))
        kept = [every[step - 1] for step in steps] or every
        return "".join(f"**{word}{n}{text}" for n, (word, text) in enumerate(kept, 1))

    def picture(self) -> Image:
        with speaking(self._language):
            return self._module.picture(self.working)

    def _repr_markdown_(self) -> str:
        return self._markdown

    def _ipython_display_(self) -> None:
        # Two outputs, since GitHub does not reliably show a picture that is embedded in Markdown.
        display(
            {"text/markdown": self._markdown, "text/plain": repr(self)},
            metadata={"worked": True},
            raw=True,
        )
        display(self.picture())

    def __str__(self) -> str:
        return self._markdown

    def __repr__(self) -> str:
        return f"<worked.{self._method}>"
