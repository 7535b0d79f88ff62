"""The lecture as a notebook: its routes, how it divides into screens, and the guide to it."""

import re
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tests.support import explorers_of
from zhou_ch10.language import LANGUAGES, set_language
from zhou_ch10.study import worked
from zhou_ch10.study.sources import folder_of
from zhou_ch10_app.cell_text import cells_in
from zhou_ch10_app.cli import main
from zhou_ch10_app.lecture.markdown import to_html
from zhou_ch10_app.lecture.route import find_lesson, lecture, teachable_lessons
from zhou_ch10_app.lecture.screens import screens

DOCS = Path(__file__).parents[2] / "docs/teacher"
GUIDES = {"en": DOCS / "teaching.md", "zh": DOCS / "teaching.zh.md"}


def printing(text, **metadata):
    cell = new_code_cell("…", metadata=metadata)
    cell.outputs = [new_output("stream", name="stdout", text=text)]
    return cell


def minutes_by_title(short):
    minutes, title = {}, ""
    for screen in screens(lecture(short).cells):
        title = screen.title or title
        minutes[title] = minutes.get(title, 0) + screen.minutes
    return minutes


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("short", "minutes"), [(False, 90), (True, 45)])
def test_a_route_fills_its_time_derives_mds_and_pca_and_ends_on_a_summary(language, short, minutes):
    set_language(language)
    cells = lecture(short).cells
    found = screens(cells)
    assert sum(screen.minutes for screen in found) == minutes
    assert all(screen.minutes for screen in found)
    assert found[-1].words.startswith(("## Summary", "## 小结"))
    text = "\n".join(cell.source for cell in cells)
    assert 'walkthrough("mds")' in text and 'walkthrough("pca")' in text
    assert ".ipynb" not in text and "||" not in text and "data-site" not in text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", teachable_lessons())
def test_a_lesson_in_full_has_every_explorer_and_derivation_and_no_exercise(language, lesson):
    set_language(language)
    source = "\n".join(cell.text for cell in cells_in(lesson, language) if cell.is_code)
    cells = lecture(lesson=lesson).cells
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    for call in re.findall(r'(?<=explore)\.[A-Z]\w*\(\)|walkthrough\(".+"\)', source):
        assert call in code
    assert "grade(" not in code
    assert not re.search(r"explorers import \w+$", code, re.MULTILINE)  # `pca` is a variable too
    words = "\n".join(screen.words for screen in screens(cells))
    assert ("## ⚑" in words) == (lesson != "11_embeddings")
    for shown, heading, run in zip(cells, cells[1:], cells[2:], strict=False):
        if run.cell_type == "code" and "@demo" in run.source:  # its picture has its own screen
            assert run.source in shown.source and heading.source.startswith("## ")
    if lesson != "00_start":
        assert "@demo" in code and "Shift+Enter" not in words
        assert screens(cells)[-1].words.startswith(("## Summary", "## 小结"))


def test_a_lesson_is_found_however_it_is_named():
    assert {find_lesson(name) for name in ("4", "04", "PCA", "04_pca.ipynb")} == {"04_pca"}
    with pytest.raises(ValueError, match="choose from 00_start"):
        find_lesson("10")


def test_how_cells_become_screens():
    found = screens(
        [
            new_markdown_cell("Speaker notes\n\nabove every screen"),
            new_code_cell("X = 1"),
            new_markdown_cell("# Title\n\n- [ ] no\n- [X] yes"),
            new_code_cell("shows_nothing = 1"),
            printing("first"),
            new_markdown_cell("**Speaker notes (2.5 min)**\n\nsecret"),
            printing("second"),
            printing("skipped", slideshow={"slide_type": "skip"}),
            new_markdown_cell("also secret", metadata={"slideshow": {"slide_type": "notes"}}),
            new_markdown_cell("Notes on PCA\n```python\n# a comment\n```"),
        ]
    )
    assert [(s.title, [o.text for o in s.outputs], s.notes, s.minutes) for s in found] == [
        ("Title", ["first"], "secret", 2.5),
        ("", ["second"], "also secret", 0),
        ("", [], "", 0),
    ]
    assert found[0].words == "# Title" and found[0].options == [("no", False), ("yes", True)]


@pytest.mark.parametrize(
    ("label", "minutes"),
    [
        ("Speaker notes: ", 0),
        ("speaker note\n", 0),
        ("**Notes:** ", 0),
        ("## Speaker notes (3 minutes)\n", 3),
        ("Speaker notes (3)\n", 3),
        ("Speaker notes (about five minutes)\n", 0),
        ("Speaker notes ", 0),
        ("讲者备注（4 分钟）：", 4),
        ("**演讲者备注(4分)**\n", 4),
        ("讲者备注 ", 0),
        ("备注：", 0),
        ("- Speaker notes: ", 0),
        ("1. **讲者备注（2 分钟）**：", 2),
        ("• <b>Speaker notes</b> ", 0),
        ("- 备注：", 0),
        ("【讲者备注】\n", 0),
        ("讲者备注：（约 3 分钟）\n", 3),
        ("**Speaker's notes** (2 min)\n", 2),
    ],
)
def test_notes_stay_notes_however_they_are_typed(label, minutes):
    (screen,) = screens([new_markdown_cell("Words"), new_markdown_cell(f"{label}*secret*")])
    assert (screen.words, screen.minutes) == ("Words", minutes)
    assert screen.notes.endswith("*secret*")


def test_notes_may_share_the_cell_of_their_screen():
    cell = new_markdown_cell("Words\n\nNotes: for the class\n\nSpeaker notes (2 min): secret")
    (screen,) = screens([cell, printing("picture")])
    assert screen.words == "Words\n\nNotes: for the class"
    assert (screen.notes, screen.minutes, len(screen.outputs)) == ("secret", 2, 1)


@pytest.mark.parametrize(
    "options", ["- [] no\n- [x] yes", "1. [ ] no\n2. [x] yes", " + [ ]no\n + [X]yes"]
)
def test_a_prediction_keeps_its_answer_back_however_it_is_typed(options):
    cell = new_markdown_cell(f"Well?\n\n{options}\n    indeed\n\nBecause.")
    (screen,) = screens([cell, printing("picture")])
    assert screen.words == "Well?"
    assert screen.options == [("no", False), ("yes\n    indeed", True)]
    assert screen.outputs[0].data["text/markdown"].strip() == "Because."
    assert screen.outputs[1].text == "picture"


def test_a_worked_solution_takes_a_screen_a_step_and_a_plot_comes_without_its_object():
    solution = str(worked.pca([[1, 2], [3, 3], [5, 7], [3, 4]]))
    cell = new_code_cell("…")
    cell.outputs = [
        new_output("display_data", {"text/markdown": solution}),
        new_output("execute_result", {"text/plain": "Text(0.5, 1.0, 'Title')"}),
    ]
    found = screens([new_markdown_cell("Example"), cell, new_markdown_cell("Notes: mine")])
    steps = [output.data["text/markdown"] for screen in found for output in screen.outputs]
    assert "\n\n".join(steps) == solution and len(found) == len(steps) > 6
    assert (found[0].words, found[0].notes) == ("Example", "mine")


def test_each_cell_keeps_its_own_pasted_picture():
    def pasted(source, data):
        return new_markdown_cell(source, attachments={"image.png": {"image/png": data}})

    words = pasted('<img src="attachment:image.png" width=9>', "AAAA")
    (screen,) = screens([words, pasted("Notes: ![](attachment:image.png)", "BBBB")])
    assert 'src="data:image/png;base64,AAAA"' in to_html(screen.words, Path())
    assert 'src="data:image/png;base64,BBBB"' in to_html(screen.notes, Path())


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("x<sub>1</sub> <font color=red>y</font>", '<sub>1</sub> <font color="red">y</font>'),
        ("<details>\n\nanswer\n\n</details>", "<details><p>answer</p></details>"),
        ("a <b>left open", "<b>left open</b></p>"),
        ("|a|b|\n|-|-|\n|$|x|$|$\\|y\\|$|", r"<td>\(|x|\)</td><td>\(\|y\|\)</td>"),
        (r"\$5 or \\$6", "<span>$</span>5 or <span>$</span>6"),
        ("![](西瓜.png)", 'src="data:image/png;base64,AAAA"'),
        ("![](gone.png)", "⚠ gone.png"),
    ],
)
def test_markdown_looks_as_it_did_in_the_editor(tmp_path, markdown, html):
    (tmp_path / "西瓜.png").write_bytes(bytes(3))
    assert html in re.sub(r"\n *", "", to_html(markdown, tmp_path))


def test_writing_the_lecture_again_keeps_the_teachers_edits(tmp_path, capsys):
    (tmp_path / "lecture.ipynb").write_text("mine")
    assert main(["lecture", str(tmp_path), "--lang", "en"]) == 0
    assert (tmp_path / "lecture.ipynb").read_text() == "mine"
    nbformat.validate(nbformat.read(tmp_path / "lecture_2.ipynb", 4))
    assert "Kept your lecture.ipynb" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("present gone.ipynb", "no file"),
        ("edit gone.ipynb", "no file"),
        ("present notes.txt", "not a Jupyter notebook"),
        ("present list.json", "not a Jupyter notebook"),
        ("present empty.ipynb", "is empty"),
        ("present lecture.ipynb --short", "leave them out"),
        ("export lecture.ipynb", "folder to write to first"),
        ("export .", "To export your lecture.ipynb"),
        ("export out broken.ipynb", "NameError"),
        ("export out picture.ipynb", "没了.png is not a file"),
        ("export out pasted.ipynb", "gone.png is not a file"),
        ("export out widget.ipynb", "need Python"),
    ],
)
def test_a_command_names_what_is_wrong_and_writes_no_page(
    tmp_path, monkeypatch, capsys, arguments, cause
):
    monkeypatch.chdir(tmp_path)
    Path("notes.txt").write_text("notes")
    Path("list.json").write_text("[1]")
    notebooks = {
        "empty": [],
        "lecture": [new_markdown_cell("Words")],
        "broken": [new_code_cell("unknown")],
        "picture": [new_markdown_cell("![](没了.png)")],
        "pasted": [new_markdown_cell("![](attachment:gone.png)")],
        "widget": [new_code_cell("import ipywidgets\nipywidgets.IntSlider()")],
    }
    for name, cells in notebooks.items():
        nbformat.write(new_notebook(cells=cells), f"{name}.ipynb")
    assert main([*arguments.split(), "--lang", "en"]) == 1
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.rglob("*.html"))


def is_in_an_optional_section(package, explorer):
    (lesson,) = (name for name in teachable_lessons() if folder_of(name).name == package)
    text = "\n".join(cell.text for cell in cells_in(lesson, "en") if "lecture" not in cell.tags)
    return "**Optional.**" in text.partition(f"explore.{explorer}()")[0].rpartition("\n## ")[2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_guide_gives_the_routes_times_and_real_presets(language):
    set_language(language)
    guide = GUIDES[language].read_text(encoding="utf-8")
    long, short = minutes_by_title(False), minutes_by_title(True)
    for lesson, title in zip(teachable_lessons(), long, strict=False):
        assert f"| {lesson} | {long[title]:g} | {short.get(title, 0):g} |" in guide
    code = "\n".join(cell.source for cell in lecture().cells)
    rows = re.findall(r"(†?)(‡?) \| `(\w+)\.(\w+)` \| (.+) \|", guide)
    assert len(rows) > 10
    for dagger, is_optional, package, name, advice in rows:
        (kind,) = (kind for kind in explorers_of(package) if kind.__name__ == name)
        assert set() < set(re.findall(r"\*\*(.+?)\*\*", advice)) <= set(kind().presets())
        assert bool(dagger) != (f"{package}.{name}()" in code), name
        assert bool(is_optional) == is_in_an_optional_section(package, name), name
