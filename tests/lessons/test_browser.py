"""The lessons in a real JupyterLab, with a real keyboard and mouse."""

import json
import shutil
from base64 import b64decode
from io import BytesIO
from itertools import pairwise

import nbformat
import numpy as np
import pytest
from nbformat.v4 import new_markdown_cell
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support import needs_chinese_font, needs_chromium, printed_pages, tasks_of
from tools.browser import (
    KERNEL,
    another_page,
    catch_up,
    jupyter_lab,
    new_page,
    watch_requests,
    write_notebook,
)
from tools.editions import edition, tags
from tools.reading_time import COLLAPSED
from zhou_ch10.course import NOTEBOOKS
from zhou_ch10.explorers.isomap import Geodesic
from zhou_ch10.explorers.knn import QueryPoint
from zhou_ch10.explorers.mds import BentSheet, CityMap
from zhou_ch10.explorers.pca import Direction, DragSample
from zhou_ch10.explorers.shared import sheets
from zhou_ch10.explorers.start import Flatten
from zhou_ch10.language import set_language
from zhou_ch10.methods.neighbours import nearest_neighbours
from zhou_ch10.study.places import anchor
from zhou_ch10.study.progress import FILE
from zhou_ch10.study.sources import lessons

pytestmark = needs_chromium
# The picture as the browser holds it (a PNG, in base 64).
PICTURE_PIXELS = """image => {
  const [width, height] = [image.naturalWidth, image.naturalHeight];
  const pen = Object.assign(document.createElement('canvas'), {width, height}).getContext('2d');
  pen.drawImage(image, 0, 0);
  return pen.canvas.toDataURL().split(',')[1];
}"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = shutil.copytree(NOTEBOOKS / "zh", tmp_path_factory.mktemp("lab") / "我的 课程")
    for name in "explorer", "core_only":
        write_notebook(folder / f"{name}.ipynb", "")
    with jupyter_lab(folder) as lab:
        yield lab


@pytest.fixture(scope="module")
def page():
    with new_page() as page:
        outside = watch_requests(page)
        yield page
    assert outside == []


@pytest.fixture(scope="module")
def core_only_page(page):
    """Where anywidget does not load."""
    other = another_page(page)
    other.route("**/extensions/anywidget/**", lambda route: route.abort())
    outside = watch_requests(other)
    yield other
    assert outside == []


def run_code(lab, page, code, notebook="explorer.ipynb"):
    """In place of what the notebook held. Its kernel is kept, since the imports take seconds."""
    if page.evaluate("window.jupyterapp?.shell.currentWidget?.context.path") != notebook:
        lab.open(page, notebook)
    page.mouse.move(0, 0)
    first_cell = "jupyterapp.shell.currentWidget.content.widgets[0].model"
    page.evaluate(f"code => {first_cell}.sharedModel.setSource(code)", code)
    lab.run_all(page)


@pytest.fixture
def show(lab, page, request):
    """Run one explorer afresh; give it and its widget in the page."""

    def show(kind, core_only=False, **opening):
        code = f"from {kind.__module__} import {kind.__name__}\n{kind.__name__}(**{opening})"
        if core_only:
            tab = request.getfixturevalue("core_only_page")
            run_code(lab, tab, code, "core_only.ipynb")
        else:
            run_code(lab, tab := page, code)
            expect(tab.locator(".explorer-picture img")).to_be_visible()
        expect(tab.locator(".explorer img")).to_have_count(1)
        return kind(**opening), tab.locator(".explorer")

    return show


def assert_shows(widget, frame):
    expect(widget.locator(".explorer-stale")).to_have_count(0)
    expect(widget.get_by_role("status")).to_have_text(frame.reading)
    shown = b64decode(widget.locator("img").evaluate(PICTURE_PIXELS))
    pictures = [Image.open(BytesIO(data)).convert("RGB") for data in (shown, frame.jpeg)]
    assert np.asarray(ImageChops.difference(*pictures)).max() < 16  # JPEG decoders round apart


def assert_ends_on(widget, frame):
    """It comes, and is still there once everything that was on its way has arrived."""
    expect(widget.get_by_role("status")).to_have_text(frame.reading)
    widget.dispatch_event("pointerleave")  # which has its sliders report at once
    catch_up(widget.page)
    assert_shows(widget, frame)


def keep_kernel_busy(page):
    page.evaluate(f"() => {{ {KERNEL}.requestExecute({{code: 'import time; time.sleep(600)'}}) }}")


def on_screen(explorer, widget, panel, x, y):
    """Where a point in a panel's data coordinates is on the page."""
    figure, box = explorer.canvas.figure, widget.locator(".explorer-picture").bounding_box()
    across, up = figure.axes[panel].transData.transform((x, y)) / figure.bbox.size
    return box["x"] + across * box["width"], box["y"] + (1 - up) * box["height"]


def readout(explorer, widget, name):
    slider = widget.locator(".widget-slider", has_text=explorer.control[name].label)
    return slider.first.locator(".widget-readout")


@needs_chinese_font
def test_a_lesson_runs_and_its_slider_changes_the_picture(lab, page):
    set_language("zh")
    lab.open(page, "03_mds.ipynb")
    lab.run_all(page)
    cell = page.locator(".jp-CodeCell", has_text="explore.CityMap()")
    cell.evaluate("cell => cell.scrollIntoView({block: 'center'})")
    widget, explorer = cell.locator(".explorer"), CityMap()
    expect(widget.locator(".explorer-screen").get_by_role("status")).to_be_visible()
    expect(widget.get_by_role("status")).to_have_text(explorer.reading())
    assert widget.bounding_box()["height"] < 600  # what JupyterLab leaves of 768 pixels

    widget.locator(".noUi-handle").first.press("ArrowRight")
    assert_ends_on(widget, explorer.frame(error=1))
    widget.get_by_role("button", name="三座城市").click()
    expect(widget.get_by_role("status")).to_have_text(explorer.reading(n_cities=3))
    assert page.locator('[data-mime-type*="stderr"], .mjx-merror, mjx-merror').count() == 0


@pytest.mark.parametrize("core_only", [False, True])
def test_a_fast_drag_ends_on_the_right_picture(show, core_only):
    explorer, widget = show(CityMap, core_only)
    page, handle = widget.page, widget.locator(".noUi-handle").first
    handle.hover()
    box = handle.bounding_box()
    page.mouse.down()
    for distance in (500, 30, 700):
        page.mouse.move(box["x"] + distance, box["y"], steps=25)
    page.mouse.up()
    assert_ends_on(widget, explorer.frame(error=explorer.control["error"].values[-1]))
    widget.get_by_role("button", name="Three cities").click()
    assert_ends_on(widget, explorer.frame(n_cities=3))
    assert "rror" not in widget.inner_text().replace("Measuring error", "")


def test_held_frames_need_no_kernel_and_a_missing_one_is_not_faked(show, page):
    explorer, widget = show(CityMap)
    handle = widget.locator(".noUi-handle").first
    handle.focus()
    page.wait_for_function("zhouFrames.size >= 21")  # every error, though the slider never moved
    keep_kernel_busy(page)
    for _ in range(7):
        handle.press("ArrowRight")
    assert_shows(widget, explorer.frame(error=7))

    widget.get_by_role("checkbox").click()
    expect(widget.get_by_text("Waiting for Python")).to_be_visible()
    expect(widget.locator(".explorer-picture")).to_have_css("opacity", "0.2")
    page.evaluate(f"{KERNEL}.interrupt()")
    expect(widget.locator(".explorer-picture")).to_have_css("opacity", "1")
    assert_ends_on(widget, explorer.frame(error=7, north_up=False))


def test_the_browser_holds_a_bounded_number_of_frames(show, page):
    _, widget = show(CityMap)
    page.evaluate("for (let i = 0; zhouFrames.size < 400; i++) zhouFrames.set(`other ${i}`, {})")
    widget.locator(".noUi-handle").first.focus()
    page.wait_for_function("!zhouFrames.has('other 5')")
    assert page.evaluate("zhouFrames.size") == 400
    page.evaluate("zhouFrames.clear()")


def test_a_reload_stays_live_and_the_next_day_shows_a_still(show, lab, page):
    explorer, widget = show(CityMap)
    note = page.get_by_text("This is a still picture")
    expect(note).to_be_hidden()
    widget.locator(".noUi-handle").first.press("ArrowRight")
    assert_ends_on(widget, explorer.frame(error=1))
    page.evaluate("async () => { await jupyterapp.commands.execute('docmanager:save') }")
    lab.load(page, "explorer.ipynb")
    expect(widget.locator(".explorer-picture img")).to_be_visible()
    expect(widget.locator("img")).to_have_count(1)
    assert_ends_on(widget, explorer.frame(error=1))

    lab.stop_kernel(page)
    lab.open(page, "explorer.ipynb")
    expect(page.get_by_text("model not found")).to_be_attached()
    expect(page.get_by_text("model not found")).to_be_hidden()
    expect(note).to_be_visible()
    expect(page.get_by_alt_text(str(explorer.alt))).to_be_visible()
    lab.run_all(page)
    expect(widget).to_be_visible()
    expect(note).to_be_hidden()


def test_one_shift_enter_grades_and_the_solution_stays_folded(lab, page):
    cells = edition("00_start", "zh").cells
    wanted = [next(c for c in cells if tag in tags(c)) for tag in ("setup", "exercise", "help")]
    write_notebook(lab.folder / "exercise.ipynb", cells[0], *wanted)
    lab.open(page, "exercise.ipynb")
    task = tasks_of("00_start", "zh")[0]
    exercise = page.locator(".jp-CodeCell", has_text=task.name)
    exercise.locator(".cm-content").fill(f"{task.solution}\n{task.grading}")
    page.keyboard.press("Shift+Enter")  # too early: there is no `grade` yet
    exercise.get_by_role("button", name="运行本课").click()
    expect(exercise.locator(".jp-OutputArea")).to_contain_text("正确。")
    expect(page.locator(".lesson-early")).to_have_count(0)

    exercise.locator(".cm-content").fill(f"{task.solution}\nprint('again')\n{task.grading}")
    page.keyboard.press("Shift+Enter")
    expect(exercise.locator(".jp-OutputArea")).to_contain_text("again")
    expect(exercise.locator(".jp-OutputArea")).to_contain_text("正确。")

    help_ = page.locator(".jp-MarkdownCell", has_text="参考解答").last
    page.keyboard.press("Enter")
    help_.locator("summary", has_text="提示 1").dblclick()
    catch_up(page)
    expect(help_.locator("summary", has_text="参考解答")).to_be_visible()
    expect(help_.locator(".cm-content")).to_be_hidden()


def test_a_right_click_does_not_drag(show, page):
    explorer, widget = show(QueryPoint)
    page.mouse.move(*on_screen(explorer, widget, 0, 0.7, 0.4))
    page.mouse.down(button="right")
    page.mouse.move(*on_screen(explorer, widget, 0, 0.6, 0.3), steps=5)
    page.mouse.up(button="right")
    page.keyboard.press("Escape")  # JupyterLab's menu
    assert_ends_on(widget, explorer.frame())


def test_dragging_turns_a_surface(show, page):
    explorer, widget = show(BentSheet)
    left, right = explorer.canvas.figure.axes[1].get_xlim()
    page.mouse.move(*on_screen(explorer, widget, 1, 0, 0))
    page.mouse.down()
    page.mouse.move(*on_screen(explorer, widget, 1, (right - left) / 3, 0), steps=10)
    expect(readout(explorer, widget, "turn")).to_have_text(f"{explorer.opening['turn'] - 60}°")
    page.mouse.up()


@pytest.mark.parametrize(("kind", "x", "y"), [(QueryPoint, 0.7, 0.4), (DragSample, -10, 2)])
def test_a_point_follows_the_mouse(show, page, kind, x, y):
    explorer, widget = show(kind)
    page.mouse.move(*on_screen(explorer, widget, 0, explorer.opening["x"], explorer.opening["y"]))
    page.mouse.down()
    page.mouse.move(*on_screen(explorer, widget, 0, x, y), steps=30)
    page.mouse.up()
    page.mouse.move(*on_screen(explorer, widget, 0, x / 2, y / 2), steps=3)  # no longer dragging
    expect(readout(explorer, widget, "x")).to_have_text(explorer.control["x"].show(x))
    expect(widget.get_by_role("status")).to_have_text(explorer.reading(x=x, y=y))
    assert explorer.reading(x=x, y=y) != explorer.reading()


def test_two_clicks_choose_a_geodesic(show, page):
    explorer, widget = show(Geodesic)
    flat = sheets.sheet(explorer.opening["surface"]).flat
    # The two loneliest points, which a click that is off by a pixel still finds.
    start, end = nearest_neighbours(flat, 1)[0][:, 0].argsort()[-2:]
    for point in (start, end):
        page.mouse.click(*on_screen(explorer, widget, 1, *flat[point]))
    expect(widget.get_by_role("status")).to_have_text(explorer.reading(start=start, end=end))


def test_a_link_opens_another_lesson_at_its_heading_and_unfolds_it(lab, page):
    # Of all the headings that lie inside a folded section, the first.
    lesson, heading = next(
        (lesson, cell)
        for lesson in lessons()
        for before, cell in pairwise(
            c
            for c in nbformat.read(lab.folder / f"{lesson}.ipynb", 4).cells
            if c.source[:2] == "##"
        )
        if COLLAPSED in before.metadata and before.source[2] == " " and cell.source[:4] == "### "
    )
    words = heading.source.splitlines()[0].removeprefix("### ")
    link = new_markdown_cell(f"[there]({lesson}.ipynb#{anchor(words)})")
    write_notebook(lab.folder / "link.ipynb", link)
    lab.open(page, "link.ipynb")
    page.get_by_role("link", name="there").click()
    expect(page.locator("h3:visible", has_text=words)).to_be_in_viewport()


def test_the_click_that_skips_a_prediction_moves_nothing(show, page):
    explorer, widget = show(QueryPoint)
    cell = page.locator(".jp-CodeCell")
    cell.evaluate("cell => cell.dataset.veil = 'Predict first'")
    page.mouse.click(*on_screen(explorer, widget, 0, 0.7, 0.4))
    cell.evaluate("cell => delete cell.dataset.veil")
    assert_ends_on(widget, explorer.frame())


def test_a_faded_picture_brightens_when_play_gets_a_frame(lab, page):
    code = """
import time
from zhou_ch10 import demo
@demo(k=range(1000))
def slow(ax, k):
    time.sleep(0.1)
    return f"frame {k}\\nsecond line"
"""
    run_code(lab, page, code)
    picture, status = page.locator(".explorer-picture"), page.locator(".explorer-screen [role]")
    expect(status).to_contain_text("frame 0")
    assert status.inner_text().splitlines() == ["frame 0", "second line"]
    play, reset = (
        page.locator(".explorer").get_by_role("button", name=n) for n in ("Play", "Reset")
    )
    assert play.bounding_box()["y"] == pytest.approx(reset.bounding_box()["y"], abs=5)
    keep_kernel_busy(page)
    play.click()
    expect(picture).to_have_css("opacity", "0.2")
    page.evaluate(f"{KERNEL}.interrupt()")
    expect(picture).to_have_css("opacity", "1")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    reset.click()
    expect(status).to_contain_text("frame 0")


@pytest.mark.parametrize("core_only", [False, True])
def test_play_runs_to_the_end_and_a_preset_still_works(show, core_only):
    explorer, widget = show(Flatten, core_only, percent=70)
    widget.get_by_role("button", name="Play").click()
    expect(widget.get_by_role("status")).to_have_text(explorer.reading(percent=100))
    words, changes = next(iter(explorer.presets().items()))
    widget.get_by_role("button", name=words).click()
    assert_ends_on(widget, explorer.frame(**changes))


def test_a_preset_stops_play(show):
    explorer, widget = show(Direction)
    widget.scroll_into_view_if_needed()
    widget.evaluate("""async panel => {
      const place = () => +panel.querySelector('.noUi-handle').getAttribute('aria-valuenow');
      panel.querySelector('.widget-toggle-button').click();
      while (place() < 5) await new Promise(requestAnimationFrame);
      [...panel.querySelectorAll('.explorer-preset')].at(-1).click();
    }""")
    assert_ends_on(widget, explorer.frame())
    expect(widget.get_by_role("button", name="Play")).to_be_visible()


def test_a_late_word_from_the_kernel_does_not_pull_a_slider_back(show, page):
    explorer, widget = show(CityMap)
    handle = widget.locator(".noUi-handle").first
    keep_kernel_busy(page)
    handle.press("ArrowRight")
    page.wait_for_timeout(1000)  # the slider has reported, and the kernel has yet to hear it
    handle.evaluate(f"""async handle => {{
      {KERNEL}.interrupt();
      for (let step = 0; step < 12; step++) {{
        handle.dispatchEvent(new KeyboardEvent('keydown', {{key: 'ArrowRight', bubbles: true}}));
        await new Promise(done => setTimeout(done, 100));
      }}
    }}""")
    assert_ends_on(widget, explorer.frame(error=13))


def test_an_answer_reaches_the_progress_file_and_an_exam_holds_its_marks_back(lab, page):
    code = """
from ipywidgets import Button, VBox
from zhou_ch10.study.questions.source import question
from zhou_ch10.study.questions.widget import QuestionCard
held = QuestionCard(question("mds.exact"), held=True)
hand_in = Button(description="Hand in")
hand_in.on_click(lambda _: held.hand_in())
VBox([QuestionCard(question("mds.root")), held, hand_in])"""
    (folder := lab.folder / "cards").mkdir()  # for a progress file of its own
    write_notebook(folder / "cards.ipynb", code)
    lab.open(page, "cards/cards.ipynb")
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
    catch_up(page)
    lines = map(json.loads, (folder / FILE).read_text(encoding="utf-8").strip().splitlines())
    results = [(line["item"], line["right"]) for line in lines]
    assert results == [("question:mds.root", False), ("question:mds.exact", True)]


def test_the_revision_sheet_prints_on_two_sides(lab, page):
    shutil.copy(NOTEBOOKS / "en/C_lookup.ipynb", lab.folder / "sheet.ipynb")
    lab.open(page, "sheet.ipynb")
    lab.run_all(page)
    page.locator(".jp-Cell").nth(-2).scroll_into_view_if_needed()
    expect(page.locator(".sheet .clauses math").last).to_be_attached()
    assert printed_pages(page) == 2
