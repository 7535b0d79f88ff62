"""What our command adds to JupyterLab: the Run lesson button, predictions, and the right menus."""

import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect

from tests.support import needs_chromium
from tools.browser import KERNEL, jupyter_lab, new_page, write_notebook
from tools.editions import tags
from tools.reading_time import COLLAPSED
from zhou_ch10.course import NOTEBOOKS
from zhou_ch10_app.homework.writing import INSTRUCTIONS

pytestmark = needs_chromium
NOTEBOOK = "jupyterapp.shell.currentWidget.content"
BUTTON = {"en": "▶ Run lesson", "zh": "▶ 运行本课"}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with jupyter_lab(tmp_path_factory.mktemp("lab"), language="zh") as lab:
        yield lab


@pytest.fixture(scope="module")
def english_lab(tmp_path_factory):
    """On a Chinese system."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LANG", "zh_CN.UTF-8")
        with jupyter_lab(tmp_path_factory.mktemp("english")) as lab:
            yield lab


@pytest.fixture(scope="module")
def page():
    with new_page(locale="zh-CN") as page:
        yield page


def click_and_wait(page):
    button = page.locator(".jp-ToolbarButtonComponent", has_text=BUTTON["zh"])
    button.click()
    expect(button).to_have_js_property("disabled", False)


def test_the_button_wakes_a_lesson_where_the_reader_stands(lab, page):
    built = nbformat.read(NOTEBOOKS / "zh/04_pca.ipynb", 4).cells
    setup = next(cell for cell in built if "setup" in tags(cell))
    stored = next(cell for cell in built if cell.source == "explore.Direction()")
    pictures = [new_code_cell(stored.source, outputs=stored.outputs) for _ in range(4)]
    fold = new_markdown_cell("## 选读", metadata={COLLAPSED: True})
    cells = [new_markdown_cell("# 一课"), setup, *pictures[:3], fold, pictures[3], "print(6 * 7)"]
    write_notebook(lab.folder / "lesson.ipynb", *cells)
    lab.open(page, "lesson.ipynb")
    here = page.locator(".jp-CodeCell", has_text=stored.source).nth(1)
    expect(here.locator("img")).to_be_attached()
    for _ in range(3):  # cells take their true heights as they come near
        here.evaluate("cell => cell.scrollIntoView({block: 'center'})")
        page.wait_for_timeout(300)
    before = here.bounding_box()["y"]
    assert page.locator(".explorer").count() == 0  # nothing has run unasked

    click_and_wait(page)
    expect(page.locator(".explorer-picture img")).to_have_count(3)
    page.wait_for_function(f"{NOTEBOOK}.outerNode.style.overflowAnchor !== 'none'")  # let go
    assert here.bounding_box()["y"] == pytest.approx(before, abs=5)
    expect(here.locator(".explorer")).to_be_in_viewport()

    # In a folded section, code has run, but an explorer keeps its picture until it can be seen.
    counts = f"{NOTEBOOK}.widgets.map(c => c.model.executionCount)"
    assert page.evaluate(counts)[-2:] == [None, 5]
    opener = page.locator(".jp-showHiddenCellsButton")
    assert "展开" in opener.evaluate("button => getComputedStyle(button, '::after').content")
    assert "hidden" not in opener.inner_text()
    opener.click()
    expect(page.locator(".explorer-picture img")).to_have_count(4)
    lab.stop_kernel(page)


def test_the_button_passes_a_broken_cell_and_stops_at_an_interrupt(lab, page):
    language = "from zhou_ch10.language import get_language; print('edition', get_language())"
    interrupt = "import time; time.sleep(2); raise KeyboardInterrupt"
    write_notebook(lab.folder / "broken.ipynb", "answer = (", language, interrupt, "7 * 8", "7 * 9")
    lab.open(page, "broken.ipynb")
    lab.stop_kernel(page)  # as after Shut Down Kernel: the button starts another
    page.wait_for_function(f"!{KERNEL}")
    click_and_wait(page)
    outputs = page.locator(".jp-OutputArea-output")
    expect(outputs).to_contain_text(["SyntaxError", "edition zh", "KeyboardInterrupt"])
    assert outputs.count() == 3


def missing_from_the_menus(page, text, menus):
    """The **Menu ▸ Command** in `text` that JupyterLab does not show."""
    named = set(re.findall(rf"\*\*({menus}) ▸ (.+?)…?\*\*", text))
    assert named
    missing = set()
    for menu, command in named:
        page.locator(".lm-MenuBar").get_by_text(menu, exact=True).click()
        shown = page.locator(".lm-Menu-itemLabel").all_inner_texts()
        page.keyboard.press("Escape")
        if command not in [label.rstrip("…") for label in shown]:
            missing.add((menu, command))
    return missing


def our_words():
    sources = [path.read_text(encoding="utf-8") for path in NOTEBOOKS.glob("src/**/*.py")]
    return "\n".join([*sources, *INSTRUCTIONS])


def test_chinese_menus_are_as_the_lessons_name_them(lab, page):
    if not page.get_by_text(BUTTON["zh"]).count():  # any open notebook will do
        write_notebook(lab.folder / "menus.ipynb", "1")
        lab.open(page, "menus.ipynb")
    assert missing_from_the_menus(page, our_words(), "文件|编辑|查看|运行|内核") == set()


def test_shift_enter_leaves_the_reader_at_the_start_of_a_worked_solution(lab, page):
    code = "from zhou_ch10.study import worked\nworked.mds([[0, 3, 4], [3, 0, 5], [4, 5, 0]])"
    write_notebook(lab.folder / "worked.ipynb", new_markdown_cell("字\n\n" * 30), code, "1", "2")
    lab.open(page, "worked.ipynb")
    page.evaluate(f"{NOTEBOOK}.activeCellIndex = 1")
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".jp-OutputArea img")).to_be_attached()
    expect(page.locator(".jp-OutputArea mjx-container").last).to_be_attached()
    expect(page.get_by_text("第 1 步").first).to_be_in_viewport(timeout=5000)
    lab.stop_kernel(page)


def test_the_english_edition_stays_english_on_a_chinese_system(english_lab, page):
    write_notebook(english_lab.folder / "menus.ipynb", "1")
    english_lab.open(page, "menus.ipynb")
    expect(page.get_by_text(BUTTON["en"])).to_be_visible()
    assert missing_from_the_menus(page, our_words(), "File|Edit|View|Run|Kernel") == set()


def test_a_prediction_veils_the_picture_until_it_is_answered_or_skipped(english_lab, page):
    notebook = nbformat.read(NOTEBOOKS / "en/03_mds.ipynb", 4)
    first = next(index for index, cell in enumerate(notebook.cells) if "predict" in tags(cell))
    notebook.cells = [notebook.cells[1], *notebook.cells[first : first + 3]]
    nbformat.write(notebook, english_lab.folder / "predict.ipynb")
    english_lab.open(page, "predict.ipynb")
    veiled = page.locator("[data-veil]")
    expect(veiled).to_have_count(2)
    expect(veiled.locator("img")).to_be_hidden()
    english_lab.run_all(page)
    expect(veiled.locator(".explorer-picture img")).to_be_hidden()
    page.get_by_role("button", name="but with no north").click()
    expect(page.locator(".explorer-picture img")).to_be_visible()
    assert "you were right" in page.get_attribute("[data-verdict]", "data-verdict")

    page.get_by_role("button", name="Ask me again").click()
    expect(veiled).to_have_count(2)
    veiled.last.click()
    expect(veiled).to_have_count(0)
