"""The formulas that a lesson displays."""

from collections.abc import Iterator
from typing import NamedTuple

from tools.formulas.reading import uncoloured
from zhou_ch10.language import LANGUAGES, speaking
from zhou_ch10.study.derivations.source import DISPLAYED, read_step
from zhou_ch10_app.cell_text import cells_in


class Printed(NamedTuple):
    latex: str
    is_pencil: bool = False


def _in_edition(lesson: str, language: str) -> Iterator[tuple[str, bool]]:
    for cell in cells_in(lesson, language):
        if "step" in cell.tags:
            with speaking(language):
                step = read_step(cell.text)
            yield step.opening, False
            for line in step.lines:
                yield f"$${line.formula}$$ {line.why} {line.note}", False
                yield line.pencil, True
        elif not cell.is_code:
            yield cell.text, False


def printed(lesson: str) -> list[Printed]:
    """Those of both editions. One that they share comes once."""
    found = (
        Printed(uncoloured(latex), is_pencil)
        for language in LANGUAGES
        for text, is_pencil in _in_edition(lesson, language)
        for latex in DISPLAYED.findall(text)
    )
    return list(dict.fromkeys(found))
