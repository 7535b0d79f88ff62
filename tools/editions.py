"""From a lesson's one source to its English or Chinese notebook, not yet run."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tools.lookup_cells import Place, equation_index, glossary, lesson_list
from tools.predictions import prediction_cell
from tools.reading_time import COLLAPSED, FIRST_LOOK_ENDS, times
from tools.route_cells import end_of_first_look, opening_note
from tools.step_cells import folded, step_cells, symbols_cell
from zhou_ch10.course import KERNELSPEC
from zhou_ch10.language import speaking, tr
from zhou_ch10.study.equations import equations
from zhou_ch10.study.markup.latex import EQUATION
from zhou_ch10.study.places import BY_CELL, HEADING, anchor
from zhou_ch10.study.sources import lessons
from zhou_ch10_app.cell_text import SITE_WORDING, cells_in

OPTIONAL = re.compile(r"#+ .+\n\n\*\*(Optional\.|选读。)\*\*.*")  # a heading, and the line under it
QUOTED_EQUATION = re.compile(r"^\(10\.(\d+)\)$", re.MULTILINE)  # a number on a line of its own
LINK_TO_HEADING = re.compile(r"\]\((?:(\w+)\.ipynb)?#([^)\s]+)\)")


def tags(cell: NotebookNode) -> list[str]:
    return cell.metadata.get("tags", [])


def _sections(prose: str) -> Iterator[NotebookNode]:
    """Each heading starts a cell, for links to find and for JupyterLab to fold."""
    for section in re.split(r"\n\n(?=##+ )", prose.strip()):
        if optional := OPTIONAL.match(section):
            yield new_markdown_cell(optional[0], metadata={COLLAPSED: True})
            section = section[optional.end() :].strip()
        if section:
            yield new_markdown_cell(section)


def _cells(lesson: str, language: str) -> list[NotebookNode]:
    cells: list[NotebookNode] = []
    drawn: set[str] = set()
    with speaking(language):
        for cell in cells_in(lesson, language):
            metadata = {"tags": cell.tags} if cell.tags else {}
            if cell.is_code:
                drawn.add(cell.text)
                cells.append(new_code_cell(cell.text, metadata=metadata))
            elif cell.tags == ["symbols"]:
                cells.append(symbols_cell(cell.text))
            elif cell.tags == ["step"]:
                for part in step_cells(cell.text, drawn):
                    cells += [part] if part.cell_type == "code" else _sections(part.source)
            elif cell.tags == ["predict"]:
                cells.append(prediction_cell(cell.text))
            elif cell.tags == [FIRST_LOOK_ENDS]:
                cells.append(new_markdown_cell(end_of_first_look(cell.text), metadata=metadata))
            elif not cell.tags:
                cells += _sections(
                    QUOTED_EQUATION.sub(lambda n: f"$${equations()[int(n[1])]}$$", cell.text)
                )
            elif cell.tags != ["lecture"]:
                cells.append(new_markdown_cell(cell.text, metadata=metadata))
    return cells


def _help_cell(cells: list[NotebookNode]) -> NotebookNode:
    """An exercise's hints (a paragraph each) and its solution, each folded away."""
    hints = [hint for c in cells if "hint" in tags(c) for hint in c.source.split("\n\n")]
    folds = [(tr(f"Hint {n}", f"提示 {n}"), hint) for n, hint in enumerate(hints, 1)]
    worked = [cell for cell in cells if "solution" in tags(cell)]
    parts = [f"```python\n{c.source}\n```" if c.cell_type == "code" else c.source for c in worked]
    folds.append((tr("Worked solution", "参考解答"), "\n\n".join(parts)))
    text = "\n\n".join(folded(*fold) for fold in folds)
    solution = "\n".join(cell.source for cell in worked if cell.cell_type == "code")
    # Not editable, or a double click or Enter would open its source, with the solution unfolded.
    metadata = {"tags": ["help"], "solution": solution, "editable": False}
    return new_markdown_cell(text, metadata=metadata)


def title(lesson: str, language: str) -> str:
    return HEADING.findall(cells_in(lesson, language)[0].text)[0]


@cache
def _placed_lines(language: str) -> list[tuple[Place, str]]:
    """Each line of the course's prose, with the headings above it."""
    lines = []
    for lesson in lessons():
        heading = section = ""
        for cell in _cells(lesson, language):
            for line in cell.source.splitlines() if cell.cell_type == "markdown" else ():
                heading = match[1] if (match := HEADING.match(line)) else heading
                section = heading if line.startswith("## ") else section
                lines.append((Place(lesson, heading, section), line))
    return lines


def equation_places(language: str) -> dict[int, Place]:
    """From n to the place of (10.n)."""
    lines = _placed_lines(language)
    return dict(sorted((int(n), place) for place, line in lines for n in EQUATION.findall(line)))


def _footer(lesson: str, language: str) -> NotebookNode:
    links = [f"[{tr('Contents', '目录')}](00_start.ipynb)"] if lesson != "00_start" else []
    for following in lessons()[lessons().index(lesson) + 1 :][:1]:
        links.append(f"{tr('Next: ', '下一课：')}[{title(following, language)}]({following}.ipynb)")
    return new_markdown_cell("---\n\n" + " · ".join(links), metadata={"tags": ["footer"]})


def _name_cells(cells: list[NotebookNode]) -> None:
    taken = set()
    for index, cell in enumerate(cells):
        heading = cell.cell_type == "markdown" and HEADING.match(cell.source)
        name = anchor(heading[1]).partition(BY_CELL)[2] if heading else ""
        cell.id = name if name and name not in taken else f"cell-{index}"
        taken.add(name)


def part_wordings(cell: NotebookNode) -> None:
    """The site's words go in the metadata: VS Code shows a formula inside a tag as raw LaTeX."""
    if SITE_WORDING.search(cell.source):
        cell.metadata["site"] = SITE_WORDING.sub(r"\g<site>", cell.source).strip()
        cell.source = SITE_WORDING.sub(r"\g<notebook>", cell.source).strip()


def _with_help_folded(lesson: str, language: str) -> list[NotebookNode]:
    cells: list[NotebookNode] = []
    with speaking(language):
        for is_help, group in groupby(
            _cells(lesson, language), lambda cell: bool({"hint", "solution"} & set(tags(cell)))
        ):
            run = list(group)
            cells += [_help_cell(run)] if is_help else run
    return cells


def edition(lesson: str, language: str) -> NotebookNode:
    cells = _with_help_folded(lesson, language)
    with speaking(language):
        if any("exercise" in tags(cell) for cell in cells):
            cells[0].source += f"\n\n{opening_note(times(_with_help_folded(lesson, 'zh')))}"
        cells.append(_footer(lesson, language))
        for cell in cells:
            if "equation-index" in tags(cell):
                cell.source = equation_index(equation_places(language))
            elif "lesson-list" in tags(cell):
                cell.source = lesson_list(but=lesson)
            elif "terms" in tags(cell):
                cell.source = glossary(_placed_lines(language))
            elif cell.cell_type == "markdown":
                cell.source = LINK_TO_HEADING.sub(
                    lambda link: f"]({link[1] or lesson}.ipynb#{anchor(link[2])})", cell.source
                )
                part_wordings(cell)
    _name_cells(cells)
    metadata = {
        "kernelspec": KERNELSPEC,
        "language_info": {"name": "python", "file_extension": ".py"},
    }
    return new_notebook(cells=cells, metadata=metadata)
