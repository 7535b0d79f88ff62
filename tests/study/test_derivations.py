"""A derivation's one source, as the lesson's text and as a walkthrough in JupyterLab."""

import re
from io import BytesIO

import nbformat
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support import needs_chinese_font, needs_chromium
from tools.browser import jupyter_lab, new_page, watch_requests
from tools.editions import edition, tags
from tools.step_cells import step_cells
from zhou_ch10 import course
from zhou_ch10.course import NOTEBOOKS, built_path
from zhou_ch10.language import LANGUAGES, set_language
from zhou_ch10.study.derivations import walkthrough
from zhou_ch10.study.derivations.source import derivation, read_step

STEP = r"""
### Add || 相加

rule: Add one.
|| 加一。
$$a=\new{-b}\new{+1}\text{ more || 更多}$$
pencil: So: || 于是：
$$3=2+1$$
why: Because. || 因为。
picture: explore.sum()
"""
FIRST_OUTPUTS = """
jupyterapp.shell.currentWidget.model.toJSON().cells.map(cell => cell.outputs?.[0])
"""
NAMES = [
    name
    for path in sorted(NOTEBOOKS.glob("src/*/*.py"))
    for name in re.findall(r'^walkthrough\("(.+)"\)', path.read_text(encoding="utf-8"), re.M)
]


def test_a_step_becomes_plain_text_in_one_language_and_its_picture_comes_once():
    set_language("zh")
    drawn = set()
    text, picture = step_cells(STEP, drawn)
    formula = r"$$a={\color{chocolate}-b}{\color{chocolate}{}+1}\text{更多}$$"
    assert text.source.startswith(f"### 相加\n\n加一。\n\n{formula}")
    assert "✎ 于是： $3=2+1$" in text.source and "为什么？</summary>\n\n因为。" in text.source
    assert picture.source == "explore.sum()"
    assert len(list(step_cells(STEP, drawn))) == 1


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("rule: Only English.\n$$a=b$$", "English"),
        ("rule: No line. || 没有公式。", "one"),
        ("why: Too early. || 太早。", "follows"),
    ],
)
def test_a_badly_written_step_is_refused(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        read_step(text)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", NAMES)
def test_each_walkthrough_has_its_own_name_symbols_and_steps(name, language):
    set_language(language)
    found = derivation(name)
    assert NAMES.count(name) == 1
    assert found.symbols and found.steps[0].opening.startswith("#")


def test_a_walkthrough_ends_where_the_next_begins():
    assert derivation("mds").steps[-1].lines[-1].formula.endswith(r"\tag{10.12}")
    with pytest.raises(LookupError, match="no_such"):
        derivation("no_such")


def test_a_walkthrough_draws_the_pictures_that_no_built_lesson_holds(monkeypatch, tmp_path):
    borrowed, drawn = [], []
    walkthrough.walkthrough_html("mds", borrowed.append)
    monkeypatch.setattr(course, "NOTEBOOKS", tmp_path)
    walkthrough.walkthrough_html("mds", drawn.append)
    assert borrowed and [still.alt for still in borrowed] == [still.alt for still in drawn]
    for stored, fresh in zip(borrowed, drawn, strict=True):
        assert Image.open(BytesIO(stored.data)).width < Image.open(BytesIO(fresh.data)).width


@needs_chromium
@needs_chinese_font
def test_a_walkthrough_and_an_optional_section_in_jupyterlab(tmp_path):
    notebook = edition("03_mds", "zh")
    wanted = ("start_lesson", "walkthrough(", "## MDS 拟合得最好", "### 内积", "## 小结")
    notebook.cells = [cell for cell in notebook.cells if any(w in cell.source for w in wanted)]
    inner = next(cell for cell in notebook.cells if cell.source.startswith("### 内积"))
    notebook.cells[-1].source = f"## 小结\n\n[去内积](03_mds.ipynb#cell-id={inner.id})"
    built = nbformat.read(built_path("03_mds", "zh"), 4).cells
    kept, edited = [cell for cell in built if "picture" in tags(cell)][:2]
    edited.source = "print('Edited' + '!')"
    notebook.cells += [kept, edited]
    nbformat.write(notebook, tmp_path / "03_mds.ipynb")
    with jupyter_lab(tmp_path, language="zh") as lab, new_page() as page:
        outside = watch_requests(page)
        lab.open(page, "03_mds.ipynb")
        lab.run_all(page)
        *_, still, printed = page.evaluate(FIRST_OUTPUTS)
        assert still["metadata"]["drawn_by"] == kept.source and printed["text"] == "Edited!\n"
        walk, folded = page.locator(".walk").first, page.locator(".walk").nth(1)
        place, changed = walk.locator("output"), walk.locator(".current [mathcolor]")
        walk.locator("summary").first.click(timeout=60_000)
        expect(walk.locator(".walk-stage")).to_be_focused()
        expect(walk).to_be_in_viewport(ratio=0.98)
        page.keyboard.press("ArrowDown")
        walk.locator(".current .walk-rule").click()
        expect(place).to_have_text(re.compile("^3 /"))
        expect(walk.locator(".earlier")).to_have_count(2)

        walk.get_by_label("先让我想").check()
        page.keyboard.press("PageDown")
        expect(changed).to_have_css("color", "rgba(0, 0, 0, 0)")
        expect(walk.locator(".current img")).to_be_hidden()
        page.keyboard.press("PageDown")
        expect(changed).to_have_css("color", "rgb(210, 105, 30)")
        expect(walk.locator(".current img")).to_be_in_viewport(ratio=0.98)
        expect(place).to_have_text(re.compile("^4 /"))

        walk.get_by_label("先让我想").uncheck()
        walk.locator(".walk-board").click(click_count=3, position={"x": 200, "y": 20})
        expect(place).to_have_text(re.compile("^7 /"))
        assert page.evaluate("getSelection().isCollapsed")
        marks = "all => all.map(line => getComputedStyle(line, '::before').content)"
        assert set(walk.locator(".walk-pencil").evaluate_all(marks)) == {'"✎"'}
        page.keyboard.press("Escape")
        expect(walk.locator(".walk-stage")).to_be_hidden()
        expect(walk.locator("summary").first).to_be_focused()

        expect(folded).to_be_hidden()
        page.get_by_role("link", name="去内积").click()
        folded.locator("summary").first.click(timeout=30_000)  # so it ran while it was folded
        expect(folded.locator(".current .walk-line math")).to_be_visible()
        assert outside == []
