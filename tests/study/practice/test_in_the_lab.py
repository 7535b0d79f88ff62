"""Typing, in a JupyterLab that, like VS Code's widget host, has no typesetter and no Markdown."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import needs_chromium
from tools.browser import KERNEL, jupyter_lab, new_page, watch_requests, write_notebook
from zhou_ch10.language import LANGUAGES, speaking
from zhou_ch10.study import drafts, progress
from zhou_ch10.study.practice.kinds import KINDS
from zhou_ch10.study.practice.problem import Problem, title

pytestmark = needs_chromium
DISABLED = ["@jupyterlab/mathjax-extension", "@jupyterlab/markedparser-extension"]
START = """from zhou_ch10.language import set_language
from zhou_ch10.study import mock_exam, practise, walkthrough
set_language("en")
"""
BOXES = ".practice-line input:enabled"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder, config = tmp_path_factory.mktemp("typing"), tmp_path_factory.mktemp("config")
    (config / "labconfig").mkdir()
    settings = {"disabledExtensions": dict.fromkeys(DISABLED, True)}
    (config / "labconfig/page_config.json").write_text(json.dumps(settings))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_CONFIG_PATH", str(config))
        with jupyter_lab(folder, default_settings=False) as lab, new_page(height=1100) as page:
            yield lab, page


class Learner:
    def __init__(self, folder, lab, page):
        self.folder, self.lab, self.page = folder, lab, page

    def open(self, *cells):
        write_notebook(self.folder / "lesson.ipynb", *cells)
        self.lab.open(self.page, f"{self.folder.name}/lesson.ipynb")
        self.lab.run_all(self.page)

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def execute(self, code):
        self.page.evaluate(f"code => {{ {KERNEL}.requestExecute({{code}}) }}", code)

    def keep_busy(self):
        self.execute(
            "import os, time\nwhile not os.path.exists('free'): time.sleep(0.05)\nos.remove('free')"
        )
        self.page.wait_for_function(f"{KERNEL}.status === 'busy'")

    def set_free(self):
        (self.folder / "free").touch()

    def type_in(self, texts):
        self.page.locator(BOXES).first.focus()
        for text in texts:
            self.page.keyboard.type(text)
            self.page.keyboard.press("Tab")

    def reload(self):
        self.page.reload()
        self.page.wait_for_function(f"window.jupyterapp && {KERNEL}?.status === 'idle'")
        self.lab.run_all(self.page)

    def restart(self):
        self.page.evaluate(f"async () => {{ await {KERNEL}.restart() }}")
        self.lab.run_all(self.page)

    def results(self):
        lines = (self.folder / progress.FILE).read_text(encoding="utf-8").strip().splitlines()
        return [json.loads(line) for line in lines]


@pytest.fixture
def learner(served, request):
    lab, page = served
    (folder := lab.folder / request.node.name).mkdir()
    outside = watch_requests(page)
    page.on("dialog", accept := lambda dialog: dialog.accept())
    yield Learner(folder, lab, page)
    page.evaluate("sessionStorage.clear()")
    lab.stop_kernel(page)
    page.remove_listener("dialog", accept)
    assert not outside


def right_texts(problem):
    return [f"{problem.answer(li)[box]:.6g}" for li in problem.lines for box in problem.boxes(li)]


def test_the_keyboard_goes_through_every_kind_in_both_languages(learner):
    page = learner.page
    learner.open(*(f"{START}set_language({language!r})\npractise()" for language in LANGUAGES))
    for seed, language in enumerate(LANGUAGES, 1):
        learner.execute(f"set_language({language!r})")
        screen = page.locator(".practice").nth(seed - 1)
        for kind in KINDS:
            with speaking(language):
                name, texts = title(kind), right_texts(Problem(kind, seed))
            before = screen.locator(f"{BOXES}, .quiz").first.element_handle()
            screen.locator("select").select_option(label=name)
            before.wait_for_element_state("hidden")
            expect(screen.locator(".practice-prose strong").filter(has_text=name)).to_be_visible()
            expect(screen.locator(BOXES)).to_have_count(len(texts))
            screen.locator(BOXES).first.focus()
            for text in texts:
                page.keyboard.insert_text(text)
                page.keyboard.press("Tab")
            page.keyboard.press("Enter")  # on the button that follows the last box
            expect(screen).to_contain_text(re.compile("Every line is right|每一行都对"))
            assert not re.search(r"[$\\]|\*\*", screen.inner_text()), kind
            screen.locator(BOXES).last.focus()
            for _ in texts[1:]:
                page.keyboard.press("Shift+Tab")
            expect(screen.locator(BOXES).first).to_be_focused()
    assert [line["right"] for line in learner.results()] == [True] * 2 * len(KINDS)


def test_what_is_typed_outlasts_a_busy_kernel_a_reload_and_a_restart(learner):
    page, problem = learner.page, Problem("neighbourhood", 1)
    short = "Session([Item(q.lesson, 'question', q.id) for q in questions() if q.is_self_marked])"
    learner.open(
        f"{START}from IPython.display import Markdown\ndisplay(Markdown('**raw** $x$'))",
        "practise('02_curse')",
        "from zhou_ch10.study.practice.session import *\n"
        f"from zhou_ch10.study.questions.source import questions\n{short}.show('')",
        "walkthrough('pca')",
    )
    expect(page.locator(".jp-OutputArea").first).to_contain_text("**raw** $x$")  # no help here
    page.locator(".walk summary").first.click()
    expect(page.locator(".current .walk-line math").first).to_be_visible()
    assert page.evaluate("async () => (await document.fonts.load('1em \"Zhou Ch10 Math\"')).length")

    texts = right_texts(problem)
    learner.keep_busy()
    learner.type_in(texts[:1])
    page.locator(".quiz textarea").first.press_sequentially("Two\nlines")
    learner.restart()
    expect(page.locator(BOXES).first).to_have_value(texts[0])
    expect(page.locator(".quiz textarea").first).to_have_value("Two\nlines")
    while "lines" not in "".join(p.read_text() for p in learner.folder.glob(f"{drafts.FOLDER}/q*")):
        page.wait_for_timeout(100)
    page.evaluate("sessionStorage.clear()")  # as in another tab
    learner.reload()
    expect(page.locator(BOXES).first).to_have_value(texts[0])
    expect(page.locator(".quiz textarea").first).to_have_value("Two\nlines")

    page.locator(BOXES).first.clear()
    learner.keep_busy()
    learner.type_in(texts)
    learner.click("Mark my working")
    expect(page.locator(".practice-waiting").first).to_be_visible()
    learner.set_free()
    expect(page.locator(".practice").first).to_contain_text("Every line is right")
    expect(page.locator(".practice-waiting").first).to_be_hidden()
    expect(page.locator(".practice-line.right")).to_have_count(len(problem.lines))
    assert [line["right"] for line in learner.results()] == [True]


def test_an_exam_outlasts_a_restart_and_its_clock_takes_what_is_on_the_screen(learner):
    page = learner.page
    learner.open(f"{START}mock_exam()")
    learner.click("Start the clock")
    key = page.locator(".quiz.awake").get_attribute("data-key")
    for place in key.split():
        page.locator(f'.quiz [data-place="{place}"]').press("Enter")
    learner.click("13")
    expect(page.locator(".practice")).to_contain_text("(20 marks)")
    learner.restart()
    expect(page.locator(".practice")).to_contain_text("A whole PCA")
    paper = json.loads((learner.folder / drafts.FOLDER / "exam.json").read_text())["paper"]
    texts = right_texts(Problem("pca_whole", paper[-1][1]))
    expect(page.locator(BOXES)).to_have_count(len(texts))
    learner.keep_busy()
    learner.execute(
        "from zhou_ch10.explorers.practice.exam import _exam\n"
        "_exam('en').sitting.deadline = 0.0; _exam('en').sitting.tick()"
    )
    learner.type_in(texts)
    learner.set_free()
    expect(page.locator(".practice")).to_contain_text("Time is up. Your mark: 24 out of 100")
    learner.click("13 ✓ 20/20")
    expect(page.locator(".practice")).to_contain_text("20 of 20 marks")
    assert [line["right"] for line in learner.results()] == [True, True]
    assert not list(learner.folder.glob(f"{drafts.FOLDER}/*"))
