"""The lessons as documents."""

import re
from functools import cache

import nbformat
import pytest

from tools.build import has_current_cells
from tools.editions import COLLAPSED, EQUATION, HEADING, edition, lessons, tags
from tools.experiments import experiment_cells, run_experiment
from tools.reading_time import times
from zhou_ch10.course import built_path
from zhou_ch10.language import LANGUAGES

edition = cache(edition)  # no test here changes one
every_lesson = pytest.mark.parametrize("lesson", lessons())
both_languages = pytest.mark.parametrize("language", LANGUAGES)
CHINESE = re.compile("[\u4e00-\u9fff]")


@cache
def places(lesson, language):
    """The fragments that JupyterLab knows in a lesson."""
    headings = [heading.replace(" ", "-") for heading in HEADING.findall(prose(lesson, language))]
    return headings + [f"cell-id={cell.id}" for cell in edition(lesson, language).cells]


@cache
def prose(lesson, language):
    cells = edition(lesson, language).cells
    text = "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    return re.sub(r"```.*?```", "", text, flags=re.DOTALL)


@every_lesson
@both_languages
def test_built_notebook_is_current_and_light(lesson, language):
    assert has_current_cells(lesson, language), "run: python -m tools.build"
    path = built_path(lesson, language)
    assert path.stat().st_size < 750_000
    assert "vnd.jupyter.widget" not in path.read_text(encoding="utf-8")
    for cell in nbformat.read(path, 4).cells:
        for output in cell.get("outputs", []):
            if "image/png" in output.get("data", {}):
                assert output.metadata["image/png"]["alt"]


@every_lesson
def test_editions_match_cell_for_cell(lesson):
    def outline(language):
        return [
            (
                cell.cell_type,
                cell.metadata.keys(),
                tags(cell),
                EQUATION.findall(cell.source),
                cell.source.count("$$"),
            )
            for cell in edition(lesson, language).cells
        ]

    assert outline("en") == outline("zh")
    assert len(HEADING.findall(prose(lesson, "en"))) == len(HEADING.findall(prose(lesson, "zh")))
    for cell in edition(lesson, "zh").cells:
        assert cell.cell_type == "code" or CHINESE.search(cell.source), cell.source
        assert r"\new{" not in cell.source, "only a step's formulas may use it"
        assert not re.search(r" \|\| |(?<!\w)tr\(\"", cell.source), cell.source


@every_lesson
@both_languages
def test_every_link_leads_to_a_heading(lesson, language):
    for target in re.findall(r"\]\(([^)\s]+)\)", prose(lesson, language)):
        if not target.startswith("https://"):
            file, _, fragment = target.partition("#")
            other = file.removesuffix(".ipynb") or lesson
            assert other in lessons(), target
            assert not fragment or places(other, language).count(fragment) == 1, target
            assert fragment.isascii(), "JupyterLab would not follow it"


@every_lesson
@both_languages
def test_markdown_renders_as_meant(lesson, language):
    text = prose(lesson, language)
    assert not re.search(r"[$*`\[]", "".join(HEADING.findall(text))), "keep headings plain"
    # CommonMark does not close bold between punctuation and a letter, as in **看点：**这里.
    for bold in re.finditer(r"\*\*(.+?)\*\*(\w?)", re.sub(r"`.+?`", "code", text)):
        assert bold[1][-1].isalnum() or not bold[2], bold[0]


@every_lesson
@both_languages
def test_each_optional_section_is_folded_and_the_footer_is_not(lesson, language):
    cells = edition(lesson, language).cells
    for cell in cells:
        is_marked = re.search(r"\n\*\*(Optional\.|选读。)\*\*", cell.source)
        assert bool(is_marked) == (COLLAPSED in cell.metadata), cell.source
    sections = [cell for cell in cells if cell.cell_type == "markdown" and cell.source[:3] == "## "]
    assert not any(COLLAPSED in cell.metadata for cell in sections[-1:])


@every_lesson
def test_a_prediction_is_asked_before_each_explorer(lesson):
    cells = nbformat.read(built_path(lesson, "en"), 4).cells
    for index, cell in enumerate(cells):
        if any("explorer" in output.get("metadata", {}) for output in cell.get("outputs", [])):
            assert "experiment" in tags(cell) or tags(cells[index - 1]) == ["predict"], cell.source


@pytest.mark.parametrize("lesson", [name for name in lessons() if experiment_cells(name)])
def test_an_experiment_stands_alone_and_draws_at_both_ends_of_each_control(lesson):
    for code in experiment_cells(lesson):
        assert "# ← " in code, "mark the line to change"
        demo = run_experiment(lesson, code)
        for name, control in demo.control.items():
            ends = [{name: control.values[end]} for end in (0, -1)]
            assert not any("⚠" in demo.reading(**end) for end in ends)
            assert demo.picture(**ends[0]) != demo.picture(**ends[1])


@every_lesson
def test_the_first_look_and_the_main_path_are_short(lesson):
    first_look, core, _ = times(edition(lesson, "zh").cells)
    if first_look:
        assert first_look <= 15 and core <= 70


@both_languages
def test_every_equation_is_explained_once_and_indexed(language):
    tagged = [int(n) for lesson in lessons() for n in EQUATION.findall(prose(lesson, language))]
    assert sorted(tagged) == list(range(1, 41))
    assert len(re.findall(r"\n\(10\.\d+\) \[.+\n\n\$\$", prose("C_lookup", language))) == 40


@both_languages
def test_the_first_lesson_leads_to_all_the_others(language):
    linked = set(re.findall(r"\((\w+)\.ipynb", prose("00_start", language)))
    assert linked == set(lessons()) - {"00_start"}
