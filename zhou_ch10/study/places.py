"""Links to the lessons' headings. A place is named by its English heading, in either edition."""

import re
from functools import cache
from zlib import crc32

from zhou_ch10.language import LANGUAGES, Text, tr
from zhou_ch10.study.sources import cells

HEADING = re.compile(r"^#+ (.+)$", re.MULTILINE)
BY_CELL = "cell-id="  # begins a fragment that names a cell
# Code and formulas are matched first, so that the likes of `f[0](x)` are left alone.
LOCAL_LINK = re.compile(
    r"(`+.+?`+|\$+.+?\$+)|\[([^\]]+)\]\((?:\w+\.ipynb|#)[^)\s]*\)", flags=re.DOTALL
)


def anchor(heading: str) -> str:
    """The fragment by which JupyterLab finds a heading.

    It cannot follow one that a URL must escape, as it must Chinese. Such a heading is found by its
    cell, whose id comes from the heading and so outlasts changes around it.
    """
    name = heading.replace(" ", "-")
    if re.fullmatch(r"[\w.,:?'-]+", name, re.ASCII):
        return name
    return f"{BY_CELL}{crc32(name.encode()):08x}"


@cache
def headings(lesson: str) -> dict[str, Text]:
    """Each heading in both languages, by its English. The first is the lesson's title."""
    found: dict[str, list[str]] = {language: [] for language in LANGUAGES}
    for cell in cells(lesson):
        is_prose = not cell.is_code and "lecture" not in cell.tags
        prose = re.sub(r"(?s)```.*?```", "", cell.text) if is_prose else ""
        for heading in HEADING.findall(prose):
            spoken = [language for language in LANGUAGES if language in cell.tags] or LANGUAGES
            for language, words in zip(spoken, heading.split(" || "), strict=True):
                found[language].append(words)
    return {en: Text(en, zh) for en, zh in zip(*found.values(), strict=True)}


def exercises(lesson: str) -> dict[str, str]:
    """From each name that the lesson passes to `grade`, to the English heading above it."""
    found, heading = {}, ""
    for cell in cells(lesson):
        if "en" in cell.tags:
            heading = [heading, *HEADING.findall(cell.text)][-1]
        if "exercise" in cell.tags:
            found[re.findall(r'grade\(\s*"(.+?)"', cell.text)[-1]] = heading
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


def without_links(markdown: str) -> str:
    """Links to the lessons become their words, for a page that has no lesson beside it."""
    return LOCAL_LINK.sub(lambda match: match[1] or match[2], markdown)
