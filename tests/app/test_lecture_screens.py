"""The lecture in a real browser, live and exported, as a teacher uses it."""

import re
import shutil
import subprocess
from contextlib import redirect_stdout
from io import BytesIO, TextIOWrapper
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell
from PIL import Image
from playwright.sync_api import expect

from tests.support import FEW_FRAMES, needs_chinese_font, needs_chromium, serving, starting_with
from tools.browser import new_page, watch_requests
from zhou_ch10.explorers.knn import QueryPoint
from zhou_ch10.explorers.mds import CityMap
from zhou_ch10_app.cli import main
from zhou_ch10_app.commands import our_command
from zhou_ch10_app.lecture.export import whole_page
from zhou_ch10_app.lecture.screens import Option, Screen

pytestmark = [needs_chromium, needs_chinese_font]
SIZES = [(1280, 720), (1024, 768), (1920, 1080)]
FAULTS = """() => {
  const faults = [], screen = document.querySelector('.shown');
  const all = (selector) => [...screen.querySelectorAll(selector)].filter(e => e.checkVisibility());
  const font = (part) => parseFloat(getComputedStyle(part).fontSize) * 768 / innerHeight;
  if (screen.scrollHeight > screen.clientHeight + 1) faults.push('scrolls');
  if (screen.scrollWidth > screen.clientWidth + 1) faults.push('scrolls sideways');
  if (all('.explorer img').some(img => img.width < 0.6 * innerWidth)) faults.push('small picture');
  if (all('.words p, [role=status]').some(part => font(part) < 19)) faults.push('small text');
  if (all('.notes, [data-mml-node=merror]').length) faults.push('notes, or a bad formula');
  for (const img of all('.walk img')) {  // its labels are 13 px when it is 900 px wide
    const width = Math.min(img.width, img.height * img.naturalWidth / img.naturalHeight);
    if (!(width * 768 / innerHeight > 850)) faults.push(`small labels: ${width}`);
  }
  for (const move of all('.walk-move.current')) {
    if (move.scrollHeight > move.parentElement.clientHeight) faults.push('a line scrolls');
    for (const formula of move.querySelectorAll('.clauses'))
      if (formula.scrollWidth > formula.clientWidth + 2) faults.push('a line is too wide');
  }
  const text = screen.innerText;
  if (!text.trim() || /[$⚠]|\\\\|import /.test(text)) faults.push(`reads: ${text}`);
  return faults;
}"""
# In the page, which saves hundreds of round trips. Gives the faults of each place that it saw.
CLICK_THROUGH = f"""async ([start, key]) => {{
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent('keydown', {{ key }}));
  const faults = {FAULTS}, seen = {{}};
  const where = () => [place.textContent, screens[current].dataset.stage,
    document.querySelector('.shown .walk-bar output')?.textContent].join(' ');
  for (press(start); !(where() in seen); press(key)) {{
    // Pictures take a few frames to be laid out.
    for (let n = 0; n < 30 && faults().length; n++) await new Promise(requestAnimationFrame);
    seen[where()] = faults();
  }}
  return seen;
}}"""


def click_through(page):
    """Press the clicker to the end at each size, and look at all that the class sees."""
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        keys = ["End", "PageUp"] if (width, height) == SIZES[1] else ["Home", "PageDown"]
        seen = page.evaluate(CLICK_THROUGH, keys)
        assert {where: faults for where, faults in seen.items() if faults} == {}, width
        assert len(seen) > 100


@pytest.fixture(scope="module")
def browser():
    with new_page() as page:
        yield page.context.browser


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.set_default_timeout(120_000)
        yield context.new_page()


def wait_until_live(page):
    pictures = page.locator(".live .explorer-picture img")
    expect(pictures).to_have_count(page.locator(".live").count(), timeout=120_000)


def test_every_live_screen_fits_and_works_offline(page, tmp_path, monkeypatch):
    bad_registry = "import mimetypes; mimetypes.add_type('text/plain', '.js')"
    monkeypatch.setenv("PYTHONPATH", starting_with(bad_registry, tmp_path)["PYTHONPATH"])
    with serving("present", "--lang", "en") as (address, token):
        assert page.request.get(address, max_redirects=0).status in (302, 403)
        outside = watch_requests(page)
        page.goto(f"{address}/?token={token}#4", timeout=300_000)
        wait_until_live(page)
        place, reading = page.locator("#place"), page.locator(".shown [role=status]")

        # A prediction holds back its picture, and then its answer.
        expect(reading).to_be_hidden()
        page.keyboard.press("PageDown")
        expect(reading).to_be_visible()
        assert page.get_attribute(".shown", "data-stage") == "showing"

        # After a click on its track the arrows are the slider's, and the other keys are not.
        page.locator(".shown .noUi-base").first.click(position={"x": 3, "y": 1})
        expect(page.locator(".noUi-state-tap")).to_have_count(0)  # it ignores keys as it glides
        page.keyboard.press("ArrowRight")
        expect(reading).to_have_text(QueryPoint().reading(k=2), timeout=60_000)
        page.locator(".shown .explorer img").click(position={"x": 700, "y": 150})
        expect(reading).not_to_have_text(QueryPoint().reading(k=2), timeout=60_000)
        play = page.locator(".shown .widget-toggle-button").element_handle()
        play.click()
        page.locator(".shown .noUi-handle").first.press("Home")
        expect(place).to_contain_text("1 / ")
        assert "mod-active" not in play.get_attribute("class")
        page.evaluate("show(3); move(-1)")

        click_through(page)
        assert outside == []
        script = page.get_attribute("script[src*='live.js']", "src")
        assert "javascript" in page.request.get(address + script).headers["content-type"]


def test_the_exported_lecture_fits_prints_and_needs_nothing_else(page, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", starting_with(FEW_FRAMES, tmp_path)["PYTHONPATH"])
    assert main(["export", str(tmp_path / "out"), "--lang", "zh"]) == 0
    stick = Path(shutil.copy(tmp_path / "out" / "lecture.html", tmp_path / "优盘.html"))
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(stick.as_uri())
    pages = re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))
    assert len(pages) == page.locator(".screen").count()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.evaluate("screens.every(s => s.scrollHeight <= s.clientHeight + 1)")
    formulas = page.locator(".clauses")
    assert formulas.evaluate_all("all => all.every(f => f.scrollWidth <= f.clientWidth + 2)")
    assert page.locator(".walk-rule:visible").count() == page.locator(".walk-rule").count()
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    click_through(page)
    assert [url for url in asked if not url.startswith("data:")] == [stick.as_uri()]

    page.evaluate("show(0); show(screens.findIndex(s => s.querySelector('.walk')))")
    for _ in range(3):
        page.keyboard.press("PageDown")
    page.reload()
    expect(page.locator(".shown .walk-bar output")).to_contain_text("4 / ")


def test_a_long_screen_loses_nothing_and_a_rehearsal_gives_nothing_away(page, tmp_path):
    long = Screen("\n\n".join(f"Line {number}" for number in range(40)))
    html = whole_page([long, Screen("Well?", [Option("Yes", True)])], tmp_path)
    page.set_content(html)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 3
    page.keyboard.press("PageDown")
    expect(page.get_by_text("Line 39")).to_be_in_viewport()
    for keys, stage in [("PageDown PageDown", "answered"), ("Home End", "asking")]:
        for key in keys.split():
            page.keyboard.press(key)
        assert page.get_attribute(".shown", "data-stage") == stage


def test_a_reload_keeps_each_answer_with_its_question_though_screens_were_added(page, tmp_path):
    def write(*questions):
        screens = [Screen(words, [Option("Yes", True)]) for words in questions]
        (tmp_path / "a.html").write_text(whole_page(screens, tmp_path), encoding="utf-8")

    write(r"Is \$5 less than \$6?")
    page.goto((tmp_path / "a.html").as_uri())
    page.keyboard.press("PageDown")
    write("New?", r"Is \$5 less than \$6?")
    page.reload()
    assert page.evaluate("screens.map(s => s.dataset.stage)") == ["asking", "answered"]
    page.evaluate("MathJax.startup.promise.then(() => show(1))")
    assert page.inner_text(".shown .words").strip() == "Is $5 less than $6?"


@pytest.fixture(scope="module")
def own_lecture(tmp_path_factory):
    """Written by the command, and then edited. Gives the file, and the commands printed."""
    folder = tmp_path_factory.mktemp("own") / "我的 课"
    with redirect_stdout(TextIOWrapper(BytesIO(), "utf-8")) as printed:
        assert main(["lecture", str(folder), "--short", "--lang", "en"]) == 0
    printed.seek(0)
    path = folder / "lecture_45.ipynb"
    notebook = nbformat.read(path, 4)
    at = next(i for i, cell in enumerate(notebook.cells) if cell.source.endswith("CityMap()"))
    question, explorer, notes = notebook.cells[at - 1 : at + 2]
    explorer.source = explorer.source.replace("CityMap()", "CityMap(n_cities=5, error=10)")
    Image.new("RGB", (40, 30)).save(folder / "mine.png")
    (folder / "mine.txt").write_text("$1 <b>and</b> $2")
    notebook.cells = [
        *notebook.cells[:2],
        new_markdown_cell("# Mine\n\n$x^2$ ![](mine.png)"),
        new_code_cell("print(open('mine.txt').read())"),
        new_markdown_cell("Speaker notes (7 min): only for me, $y$"),
        *(question, explorer, notes),
    ]
    nbformat.write(notebook, path)
    return path, re.findall(r"^  (.+)", printed.read(), re.MULTILINE)


def look_at_own_lecture(page):
    expect(page.locator(".shown .words mjx-container")).to_be_visible()
    assert page.locator(".shown img").evaluate("img => img.naturalWidth") == 40
    assert page.inner_text(".shown pre").strip() == "$1 <b>and</b> $2"
    assert "only for me" not in page.inner_text("body")
    with page.expect_popup() as opened:
        page.keyboard.press("n")
    speaker = opened.value
    expect(speaker.locator("main")).to_contain_text("only for me")
    expect(speaker.locator("mjx-container > *")).to_have_count(1)  # the formula, and no copy
    speaker.keyboard.press("PageDown")  # the clicker works there too
    expect(speaker.locator("main")).to_contain_text("What to notice")
    speaker.close()
    assert page.inner_text("#minute") == "7′"
    page.keyboard.press(" ")
    expect(page.locator(".shown [role=status]")).to_have_text(
        CityMap().reading(n_cities=5, error=10)
    )


def test_a_teachers_own_lecture_is_exported_by_the_printed_command(page, own_lecture):
    path, (_, _, export) = own_lecture
    subprocess.run(export, shell=True, check=True, cwd=path.anchor)
    page.goto(path.with_suffix(".html").as_uri())
    look_at_own_lecture(page)
    reading, explorer = page.locator(".shown [role=status]"), CityMap(n_cities=5, error=10)
    words, preset = next(iter(explorer.presets().items()))
    page.locator(".shown input").press("ArrowRight")
    expect(reading).not_to_have_text(explorer.reading())
    page.get_by_role("button", name=words).click()
    expect(reading).to_have_text(explorer.reading(**preset))


def test_it_is_presented_survives_its_kernel_and_leaves_none_behind(page, own_lecture):
    notebook, path = nbformat.read(own_lecture[0], 4), own_lecture[0].with_stem("faulty")
    notebook.cells.insert(5, new_code_cell("import os; open('pid', 'w').write(str(os.getpid()));"))
    notebook.cells += [new_code_cell("1 / 0"), new_code_cell("print('after the fault')")]
    nbformat.write(notebook, path)
    with serving("present", str(path), "--KernelRestarter.time_to_dead=0.2") as (address, token):
        page.goto(f"{address}/?token={token}")
        wait_until_live(page)
        look_at_own_lecture(page)
        assert "ZeroDivisionError" in page.text_content(".fault")
        assert "after the fault" in page.locator(".screen").last.text_content()

        def kernel():
            return psutil.Process(int((path.parent / "pid").read_text()))

        first = kernel()
        page.reload()
        wait_until_live(page)
        first.wait(30)

        expect(page.locator(".shown [role=status]")).to_be_visible()  # the prediction was made
        kernel().kill()
        expect(page.locator("#stopped .kernel")).to_be_visible(timeout=60_000)
        with page.expect_navigation():
            page.keyboard.press("r")
        wait_until_live(page)
        expect(page.locator("#place")).to_have_text("2 / 4")
        expect(page.locator("#stopped")).to_be_hidden()
    expect(page.locator("#stopped .server")).to_be_visible(timeout=60_000)


def test_the_printed_command_opens_it_for_editing(own_lecture):
    path, (edit, *_) = own_lecture
    arguments = ["edit", str(path), "--lang", "en"]
    assert edit == our_command("edit", path)
    with serving(*arguments) as (address, token):
        fetch = build_opener(ProxyHandler({})).open
        with fetch(f"{address}/?token={token}") as opened:
            assert f"/lab/tree/{path.name}" in opened.url
        with fetch(f"{address}/api/contents/{path.name}?token={token}") as notebook:
            assert b"# Mine" in notebook.read()
