"""The lessons in a real JupyterLab, with a real keyboard and mouse."""

import shutil
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from tests.support import needs_chinese_font, needs_chromium
from tools.browser import jupyter_lab, new_page, watch_requests, write_notebook
from tools.editions import NOTEBOOKS
from zhou_ch10.explorers.isomap import Geodesic
from zhou_ch10.explorers.knn import QueryPoint
from zhou_ch10.explorers.mds import BentSheet, CityMap
from zhou_ch10.explorers.pca import DragSample
from zhou_ch10.explorers.shared import sheets
from zhou_ch10.explorers.start import Flatten
from zhou_ch10.language import set_language
from zhou_ch10.methods.neighbours import nearest_neighbours

pytestmark = needs_chromium
expect.set_options(timeout=60_000)
PICTURE_BYTES = """async image => {
  const reader = new FileReader();
  reader.readAsDataURL(await (await fetch(image.src)).blob());
  await new Promise(done => reader.onload = done);
  return reader.result.split(',')[1];
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return shutil.copytree(NOTEBOOKS / "zh", tmp_path_factory.mktemp("lab") / "我的 课程")


@pytest.fixture(scope="module")
def lab(folder):
    with jupyter_lab(folder) as lab:
        yield lab


@pytest.fixture
def page(lab):
    with new_page() as page:
        outside = watch_requests(page)
        yield page
        lab.stop_kernel(page)
        assert outside == []


@pytest.fixture
def show(lab, folder, page):
    """Run one explorer in a notebook of its own; give it and its widget in the page."""

    def show(kind):
        code = f"from {kind.__module__} import {kind.__name__}\n{kind.__name__}()"
        write_notebook(folder / f"{kind.__name__}.ipynb", code)
        lab.open(page, f"{kind.__name__}.ipynb")
        lab.run_all(page)
        expect(page.locator(".explorer img")).to_have_js_property("naturalWidth", 1800)
        return kind(), page.locator(".explorer")

    return show


def on_screen(explorer, widget, panel, x, y):
    """Where a point in a panel's data coordinates is on the page."""
    figure, box = explorer.canvas.figure, widget.locator("img").bounding_box()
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
    widget, explorer = page.locator(".explorer").first, CityMap()
    expect(widget.get_by_role("status")).to_have_text(explorer.reading())
    before = widget.locator("img").screenshot()
    assert widget.bounding_box()["height"] < 600  # what JupyterLab leaves of 768 pixels

    widget.locator(".noUi-handle").first.press("ArrowRight")
    expect(widget.get_by_role("status")).to_have_text(explorer.reading(error=1))
    assert widget.locator("img").screenshot() != before
    widget.get_by_role("button", name="三座城市").click()
    expect(widget.get_by_role("status")).to_have_text(explorer.reading(n_cities=3))
    assert page.locator('[data-mime-type*="stderr"], .mjx-merror, mjx-merror').count() == 0


def test_a_fast_drag_ends_on_the_right_picture(show, page):
    explorer, widget = show(CityMap)
    handle = widget.locator(".noUi-handle").first
    handle.hover()
    box = handle.bounding_box()
    page.mouse.down()
    for distance in (500, 30, 700):
        page.mouse.move(box["x"] + distance, box["y"], steps=25)
    page.mouse.up()
    last = explorer.frame(error=explorer.control["error"].values[-1])
    expect(widget.get_by_role("status")).to_have_text(last.reading)
    page.wait_for_timeout(500)
    assert b64decode(widget.locator("img").evaluate(PICTURE_BYTES)) == last.jpeg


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


def test_a_link_opens_another_lesson_at_its_heading(lab, page):
    lab.open(page, "03_mds.ipynb")
    page.get_by_role("link", name="没有负的特征值").click()
    expect(page.locator("h2:visible", has_text="半正定矩阵")).to_be_in_viewport()


def test_play_runs_to_the_end_and_a_preset_still_works(show, page):
    explorer, widget = show(Flatten)
    widget.locator(".widget-play button").first.click()
    expect(widget.get_by_role("status")).to_have_text(explorer.reading(percent=100))
    widget.get_by_role("button", name="Half way").click()
    expect(readout(explorer, widget, "percent")).to_have_text("52%")
