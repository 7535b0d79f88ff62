"""Links to the lessons' headings. A place is named by its English heading, in either edition."""

import re
from functools import cache
from zlib import crc32

from zhou_ch10.course import NOTEBOOKS
from zhou_ch10.language import LANGUAGES, Text, tr

HEADING = re.compile(r"^#+ (.+)$", re.MULTILINE)
BY_CELL = "cell-id="  # begins a fragment that names a cell
CELL = re.compile(r"^# %%(.*)\n((?:(?!# %%).*\n)*)", re.MULTILINE)  # its marks, and its text


def anchor(heading: str) -> str:
    """The fragment by which JupyterLab finds a heading.

    It cannot follow one that a URL must escape, as it must Chinese. Such a heading is found by its
    cell, whose id comes from the heading and so outlasts changes around it.
    """
    name = heading.replace(" ", "-")
    if re.fullmatch(r"[\w.,:?'-]+", name, re.ASCII):
        return name
    return f"{BY_CELL}{crc32(name.encode()):08x}"


def lessons() -> list[str]:
    return sorted(path.stem for path in (NOTEBOOKS / "src").glob("*.py"))


@cache
def cells(lesson: str) -> list[tuple[str, str]]:
    return CELL.findall((NOTEBOOKS / "src" / f"{lesson}.py").read_text(encoding="utf-8"))


@cache
def headings(lesson: str) -> dict[str, Text]:
    """Each heading in both languages, by its English. The first is the lesson's title."""
    found: dict[str, list[str]] = {language: [] for language in LANGUAGES}
    for marks, text in cells(lesson):
        prose = re.sub(r"(?s)```.*?```", "", text) if "[markdown]" in marks else ""
        for heading in HEADING.findall(prose):
            spoken = [language for language in LANGUAGES if f'"{language}"' in marks] or LANGUAGES
            for language, words in zip(spoken, heading.split(" || "), strict=True):
                found[language].append(words)
    return {en: Text(en, zh) for en, zh in zip(*found.values(), strict=True)}


def exercises(lesson: str) -> dict[str, str]:
    """From each name that the lesson passes to `grade`, to the English heading above it."""
    found, heading = {}, ""
    for marks, text in cells(lesson):
        if '"en"' in marks:
            heading = [heading, *HEADING.findall(text)][-1]
        if '"exercise"' in marks:
            found[re.findall(r'grade\(\s*"(.+?)"', text)[-1]] = heading
    return found


def address(lesson: str, heading: str) -> str:
    """Where a heading is in the reader's edition; the lesson's top, if it has no such heading."""
    words = headings(lesson).get(heading)
    return f"{lesson}.ipynb#{anchor(str(words))}" if words else f"{lesson}.ipynb"


def link(lesson: str, heading: str) -> str:
    """In Markdown, as in "Lesson 3 › Step 6. Solve for the inner product"."""
    number = lesson.split("_")[0].removeprefix("0")
    name = (
        tr(f"Lesson {number}", f"第 {number} 课")
        if number.isdigit()
        else tr(f"Appendix {number}", f"附录 {number}")
    )
    words = headings(lesson).get(heading)
    return f"[{name}{f' › {words}' if words else ''}]({address(lesson, heading)})"
