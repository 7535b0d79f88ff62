"""A lesson's cells as one edition has them, and the marks in their text."""

import ast
import re
from functools import cache

from zhou_ch10.language import LANGUAGES
from zhou_ch10.study.sources import Cell, cells

# <span data-site="for the site">for the notebook</span>; or a div, around paragraphs.
SITE_WORDING = re.compile(
    r'<(span|div) data-site="(?P<site>[^"]*)">(?P<notebook>.*?)</\1>', re.DOTALL
)
# One of a prediction's options, as a line of a task list: its x if it is right, and its words.
OPTION = re.compile(
    r"^ *(?:[-*+]|\d+[.)]) +\[ ?([xX]?) ?\](?!\() *(.+(?:\n +(?![-*+] |\d+[.)] )\S.*)*)",
    re.MULTILINE,
)
WRAPPED_CALL = re.compile(r"^(( *).*\w\()\n((?:\2    [^#\n]*\n)+)\2\)$", re.MULTILINE)


@cache
def cells_in(lesson: str, language: str) -> list[Cell]:
    """Without the other language's prose, and with the code translated."""
    other = set(LANGUAGES) - {language}
    return [
        cell._replace(
            text=translate_code(cell.text, language) if cell.is_code else cell.text,
            tags=[tag for tag in cell.tags if tag != language],
        )
        for cell in cells(lesson)
        if not other & set(cell.tags)
    ]


def translate_code(code: str, language: str) -> str:
    """Keep one side of each `tr("en", "zh")` call and of each `# en || zh` comment."""
    side = LANGUAGES.index(language)
    text = code.encode()  # ast counts columns in bytes
    line_starts = [0] + [match.end() for match in re.finditer(b"\n", text)]

    def span(node: ast.expr) -> slice:
        assert node.end_lineno is not None and node.end_col_offset is not None
        start = line_starts[node.lineno - 1] + node.col_offset
        return slice(start, line_starts[node.end_lineno - 1] + node.end_col_offset)

    calls = [
        node
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "tr"
    ]
    for call in sorted(calls, key=lambda node: -span(node).start):
        kept = text[span(call.args[side])]
        kept = b"(%b)" % kept if b"\n" in kept else kept
        text = text[: span(call).start] + kept + text[span(call).stop :]
    code = re.sub(r"# (.*) \|\| (.*)", lambda match: f"# {match[side + 1]}", text.decode())
    code = code.replace("from zhou_ch10.language import tr\n", "")
    return WRAPPED_CALL.sub(_on_one_line, code) if calls else code


def _on_one_line(call: re.Match[str]) -> str:
    """A call that was wrapped to hold two languages may fit on a line with one."""
    line = f"{call[1]}{' '.join(map(str.strip, call[3].splitlines())).removesuffix(',')})"
    return line if len(line) <= 100 else call[0]
