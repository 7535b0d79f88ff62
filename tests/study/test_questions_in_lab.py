"""Predictions, questions and the revision sheet, in a real JupyterLab."""

import json
import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support import needs_chromium, printed_pages
from tools.browser import jupyter_lab, new_page, write_notebook
from tools.editions import tags
from zhou_ch10.course import NOTEBOOKS
from zhou_ch10.study.progress import FILE

pytestmark = needs_chromium


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with jupyter_lab(tmp_path_factory.mktemp("questions")) as lab:
        yield lab


@pytest.fixture(scope="module")
def page():
    with new_page() as page:
        yield page


def test_a_prediction_veils_the_picture_until_it_is_answered_or_skipped(lab, page):
    notebook = nbformat.read(NOTEBOOKS / "en/03_mds.ipynb", 4)
    first = next(index for index, cell in enumerate(notebook.cells) if "predict" in tags(cell))
    notebook.cells = [notebook.cells[1], *notebook.cells[first : first + 3]]
    nbformat.write(notebook, lab.folder / "predict.ipynb")
    lab.open(page, "predict.ipynb")
    veiled = page.locator("[data-veil]")
    expect(veiled).to_have_count(2)
    expect(veiled.locator("img")).to_be_hidden()
    lab.run_all(page)
    expect(veiled.locator(".explorer-picture img")).to_be_hidden()
    page.get_by_role("button", name="but with no north").click()
    expect(page.locator(".explorer-picture img")).to_be_visible()
    assert "you were right" in page.get_attribute("[data-verdict]", "data-verdict")

    page.get_by_role("button", name="Ask me again").click()
    expect(veiled).to_have_count(2)
    veiled.last.click()
    expect(veiled).to_have_count(0)
    lab.stop_kernel(page)


def test_an_answer_reaches_the_progress_file_and_an_exam_holds_its_marks_back(lab, page):
    code = """
from ipywidgets import Button, VBox
from zhou_ch10.study.questions.source import question
from zhou_ch10.study.questions.widget import QuestionCard
held = QuestionCard(question("mds.exact"), held=True)
hand_in = Button(description="Hand in")
hand_in.on_click(lambda _: held.hand_in())
VBox([QuestionCard(question("mds.root")), held, hand_in])"""
    write_notebook(lab.folder / "cards.ipynb", code)
    lab.open(page, "cards.ipynb")
    lab.run_all(page)
    card, held = page.locator(".quiz").first, page.locator(".quiz").last
    expect(card.locator("li math").first).to_be_visible()
    card.get_by_role("button").and_(page.locator('[data-place="1"]')).press("Enter")
    expect(card).to_contain_text("Not this time", use_inner_text=True)
    for name in ("True", "False"):
        held.get_by_role("button", name=name).click()
    expect(held.locator("a")).to_be_hidden()
    page.get_by_role("button", name="Hand in").click()
    expect(held).to_have_attribute("data-result", "right")
    page.wait_for_timeout(300)
    lines = map(json.loads, (lab.folder / FILE).read_text(encoding="utf-8").strip().splitlines())
    results = [(line["item"], line["right"]) for line in lines]
    assert results == [("question:mds.root", False), ("question:mds.exact", True)]
    lab.stop_kernel(page)


def test_the_revision_sheet_prints_on_two_sides(lab, page):
    shutil.copy(NOTEBOOKS / "en/C_lookup.ipynb", lab.folder)
    lab.open(page, "C_lookup.ipynb")
    lab.run_all(page)
    page.locator(".jp-Cell").nth(-2).scroll_into_view_if_needed()
    expect(page.locator(".sheet .clauses math").last).to_be_attached()
    assert printed_pages(page) == 2
    lab.stop_kernel(page)
