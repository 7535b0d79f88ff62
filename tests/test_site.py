"""The reading edition, opened from a folder in Chromium at a phone's width."""

import json
import re
import subprocess
import sys
from urllib.parse import quote, unquote

import nbformat
import numpy as np
import pytest
from PIL import Image

from tests.support import needs_chinese_font, needs_chromium, printed_pages
from tools.browser import new_page
from tools.editions import NOTEBOOKS, anchor, equation_places
from tools.site import build
from tools.site.formulas import pieces
from tools.site.frames import explorer_html
from tools.site.pictures import rows
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Slider
from zhou_ch10.explorers.frame.prerendered import MOST_STOPS, main_control, stops
from zhou_ch10.explorers.mds import Dimensions, Rods
from zhou_ch10.language import speaking

WIDTH, HEIGHT = 360, 740


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Built over an earlier site, to which its owner had added a file."""
    folder = tmp_path_factory.mktemp("site") / "阅读 版"
    (folder / "en").mkdir(parents=True)
    for name in (build.MARKER, "CNAME", "en/withdrawn.html"):
        (folder / name).touch()
    command = [sys.executable, "-m", "tools.site", folder, "--only", "03_mds", "C_lookup"]
    subprocess.run(command, cwd=NOTEBOOKS.parent, check=True)
    return folder


@pytest.fixture(scope="module")
def phone():
    options = {"is_mobile": True, "has_touch": True, "offline": True, "locale": "zh-CN"}
    with new_page(WIDTH, HEIGHT, **options) as page:
        yield page


@pytest.fixture
def visit(site, phone):
    """Opens a page. The test fails on a script's error, or a request for what the site lacks."""
    faults = []

    def failed(request):
        if request.failure != "net::ERR_ABORTED":  # the page moved on before it was needed
            faults.append(request.url)

    def requested(request):
        if not request.url.startswith(site.as_uri()):
            faults.append(request.url)

    def open_page(address):
        phone.goto(f"{site.as_uri()}/{address}")
        phone.wait_for_selector("body.typeset")
        return phone

    listeners = {"pageerror": lambda error: faults.append(error)}
    listeners |= {"requestfailed": failed, "request": requested}
    for event, listener in listeners.items():
        phone.on(event, listener)
    yield open_page
    for event, listener in listeners.items():
        phone.remove_listener(event, listener)
    assert not faults


def follow(page, link):
    with page.expect_navigation():
        link.tap()
    page.wait_for_selector("body.typeset")


def heading_at_top(page):
    return page.evaluate(
        """[...document.querySelectorAll('h1, h2, h3')]
            .find(h => h.getBoundingClientRect().top > 50 && h.getBoundingClientRect().top < 150)
            ?.firstChild.textContent"""
    )


@needs_chromium
def test_a_lesson_is_typeset_and_only_its_wide_parts_scroll(visit):
    page = visit("en/03_mds.html")
    page.get_by_text("Worked solution").first.tap()
    solution = page.locator("details[open]")
    assert solution.locator("mjx-container").first.is_visible()
    assert solution.locator(".highlight pre").inner_text().startswith("b_12 = -0.5")
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")

    assert page.locator(".math:not(:has(mjx-container)), mjx-merror").count() == 0
    assert not re.search(r"\$|\\[(\[]|\\mathbf|<details", page.inner_text("main"))
    assert page.locator(".number").all_inner_texts() == [f"(10.{n})" for n in range(3, 13)]
    assert page.evaluate("document.documentElement.scrollWidth") == WIDTH
    scrolls = "parts => parts.some(part => (part.scrollLeft = 20, part.scrollLeft > 0))"
    assert page.locator(".formula .math").evaluate_all(scrolls)
    assert page.evaluate("[...document.fonts].some(font => font.status === 'loaded')")


@needs_chromium
@needs_chinese_font
def test_a_finger_moves_the_main_slider_and_the_presets(visit, site):
    page = visit("zh/03_mds.html")
    with speaking("zh"):
        explorer = Dimensions()
        name, slider = main_control(explorer)
        last = {name: slider.values[-1]}
        words, preset = list(explorer.presets().items())[-1]
        readings = [explorer.reading(**changes) for changes in ({}, last, preset)]
        expected, opening = explorer.picture(**last), explorer.picture()
    figure = page.locator(".explorer", has_text=slider.label)
    page.locator(".optional", has=figure).locator("summary").first.tap()
    page.locator("[data-veil]", has=figure).tap()  # skips the prediction
    caption, track = figure.locator("figcaption"), figure.locator("input")
    assert caption.inner_text() == readings[0]
    assert figure.bounding_box()["height"] < HEIGHT - 52  # all of it shows under the header

    box = track.bounding_box()
    assert box["width"] > 120 and box["height"] >= 44
    track.tap(position={"x": box["width"] - 2, "y": 22})
    assert caption.inner_text() == readings[1]
    images = figure.locator("img:visible").all()
    assert len(images) == 2
    (address,) = {image.get_attribute("src") for image in images}
    with Image.open(site / "zh" / address) as shown:
        errors = [
            np.abs(np.asarray(shown, float) - np.asarray(picture.resize(shown.size))).mean()
            for picture in (expected, opening)
        ]
    assert errors[0] < errors[1] / 2

    figure.get_by_role("button", name=words).tap()
    assert caption.inner_text() == readings[2]


@needs_chromium
def test_a_finger_walks_through_a_derivation(visit):
    page = visit("zh/03_mds.html")
    walk = page.locator(".walk").first
    walk.locator("summary").first.tap()
    for _ in range(3):
        walk.locator(".current .walk-rule").tap()
    assert walk.locator("output").inner_text() == "4 / 20"
    assert walk.locator(".current .walk-line mjx-container").first.is_visible()
    assert walk.locator(".current img.row").first.is_visible()
    assert walk.bounding_box()["height"] < HEIGHT
    assert page.evaluate("document.documentElement.scrollWidth") == WIDTH


@needs_chromium
def test_a_prediction_comes_before_the_picture_and_is_remembered(visit):
    page = visit("en/03_mds.html")
    question, picture, notice = (page.locator(f".predict{' + *' * n}").first for n in range(3))
    assert picture.locator("img:visible").count() == 0
    assert notice.get_attribute("data-veil") and "What to notice" in notice.inner_text()
    question.get_by_role("button", name="Scrambled").tap()
    assert picture.locator("img:visible").count() > 0
    page = visit("en/03_mds.html")
    assert notice.get_attribute("data-verdict").startswith("You predicted C. It is A")
    question.get_by_role("button", name="Ask me again").tap()
    assert picture.locator("img:visible").count() == 0
    question.get_by_role("button", name="Skip").tap()
    assert picture.locator("img:visible").count() > 0
    assert notice.get_attribute("data-veil") is notice.get_attribute("data-verdict") is None


@needs_chromium
def test_a_finger_answers_each_kind_of_question(visit):
    page = visit("zh/03_mds.html")

    def answer(name, *places):
        card = page.locator(f'.quiz[data-id="{name}"]')
        assert card.locator("a").is_hidden()
        if name == "mds.explain":
            card.locator("summary").tap()
        for place in places:
            card.locator(f'li[data-place="{place}"]').tap()
        return card

    card = answer("mds.input", 2)
    assert card.get_attribute("data-result") == "wrong" and "无监督" in card.inner_text()
    card.locator("li.right").dispatch_event("click")  # too late
    assert card.get_attribute("data-result") == "wrong"
    for name, place in [("mds.exact", 1), ("mds.slip_sums", 2), ("mds.explain", 0)]:
        assert answer(name, place).get_attribute("data-result") == "right"
    order = answer("mds.order", 0, 2, 3, 2, 1, 2, 3, 4)  # a second tap takes back from there on
    order.get_by_role("button", name="检查", exact=True).tap()
    assert order.get_attribute("data-result") == "right"
    assert page.evaluate("document.documentElement.scrollWidth") == WIDTH
    order.locator("a").tap()
    assert page.locator(":target > h3").inner_text().startswith("第 6 步")


@needs_chromium
@needs_chinese_font
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_revision_sheet_prints_on_two_sides(visit, language):
    page = visit(f"{language}/C_lookup.html")
    assert page.locator(".math:not(:has(mjx-container)), mjx-merror").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == WIDTH
    assert printed_pages(page) == 2


@needs_chromium
def test_with_no_script_nothing_is_hidden_for_good(site, phone):
    with phone.context.browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((site / "en" / "03_mds.html").as_uri())
        assert page.locator(".predict + * img:visible").count() > 0
        card = page.locator('.quiz[data-id="mds.exact"]')
        card.locator("summary").click()
        assert "The answer is B" in card.inner_text()


@needs_chromium
def test_an_optional_section_is_folded_until_a_link_leads_there(visit):
    inside = "#Some-tables-have-no-map .explorer"
    page = visit("en/03_mds.html")
    assert page.locator(inside).is_hidden()
    page.locator("main p a", has_text="Some tables have no map").first.tap()
    page.locator(inside).wait_for(timeout=10_000)


@needs_chromium
def test_play_runs_to_the_last_frame_and_stops(phone, site):
    class Playing(Rods):
        def controls(self):
            name, slider = next(iter(super().controls().items()))
            return super().controls() | {name: Slider("s", slider.values[:3], 0, play=True)}

    explorer, folder = Playing(), site / "en"
    script = '<script src="_static/explorer.js"></script>'
    html = f'<meta charset="utf-8">{explorer_html(explorer, folder, "playing")}{script}'
    (folder / "playing.htm").write_text(html, encoding="utf-8")
    phone.goto((folder / "playing.htm").as_uri())
    phone.locator(".play").dispatch_event("click")
    phone.wait_for_selector(".play[aria-pressed='false']", state="attached")
    assert phone.get_attribute("img", "src") == "playing-2.webp"


@needs_chromium
def test_the_equation_index_leads_to_the_heading_and_the_switch_keeps_the_place(visit):
    page = visit("zh/index.html")
    page.tap("#menu")
    follow(page, page.locator("#contents .equations"))
    assert page.evaluate("document.documentElement.scrollWidth") == WIDTH
    follow(page, page.locator("#equation-index ~ p", has_text="(10.10)").locator("a").first)
    heading = equation_places("zh")[10][1]
    assert unquote(page.url).endswith(f"zh/03_mds.html#{anchor(heading)}")
    assert heading_at_top(page) == heading

    follow(page, page.locator("#language"))
    assert heading_at_top(page) == equation_places("en")[10][1]


@needs_chromium
@pytest.mark.parametrize(
    ("language", "query", "marked"),
    [
        ("zh", "内积矩阵", "内积矩阵"),
        ("zh", "迹", "迹"),
        ("zh", "城市距离误差", "城市"),  # no such phrase: found word by word
        ("en", "EIGENVALUE negative", "negative"),
    ],
)
def test_search_finds_words(visit, language, query, marked):
    page = visit(f"{language}/search.html?q={quote(query)}")
    assert marked in "".join(page.locator("#results mark").all_inner_texts())
    page.fill("#query", "<b>香蕉(")
    page.wait_for_selector("#results li", state="detached", strict=False)
    assert page.inner_text("#count").startswith(("Nothing found", "没有找到"))


@needs_chromium
def test_from_the_front_door_to_an_equation_by_its_number(visit):
    page = visit("index.html")
    assert page.url.endswith("zh/index.html")
    follow(page, page.locator("#find"))
    page.fill("#query", "10.6")
    page.wait_for_selector("#results li:first-child mjx-container")
    follow(page, page.locator("#results a").first)
    assert heading_at_top(page) == equation_places("zh")[6][1]


def test_every_file_that_a_page_names_is_there(site):
    for page in site.glob("*/*.html"):
        html = page.read_text(encoding="utf-8")
        named = re.findall(r'(?:src|href)="(?!https:|data:)([^"#]+)', html)
        frames = re.findall(r"pictures/[\w-]+\.webp", html)
        assert named and (frames or page.stem != "03_mds")
        assert [name for name in named + frames if not (page.parent / name).is_file()] == []


def test_building_again_replaces_the_editions_alone(site):
    assert (site / "CNAME").exists()
    assert not (site / "en" / "withdrawn.html").exists()


def test_bad_requests_change_nothing(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(build.SiteError, match="holds other files"):
        build.build_site(tmp_path)
    with pytest.raises(build.SiteError, match=r"No lesson mds: choose from .*03_mds"):
        build.build_site(tmp_path / "new", ["mds"])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_dead_link_or_a_broken_formula_stops_the_build(tmp_path):
    text = f"# 一\n\n[a](#{anchor('一')}) [b](#二) [c](gone.ipynb)\n\n| x |\n|---|\n| $|x|$ |"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell(text)])
    nbformat.write(notebook, tmp_path / "lesson.ipynb")
    script = f"""
from pathlib import Path
from tools.site import build
folder = Path({json.dumps(str(tmp_path))})
build.lesson_paths = lambda language: [folder / "lesson.ipynb"]
build.build_edition(folder, "en", ())"""
    command = [sys.executable, "-X", "utf8", "-c", script]
    run = subprocess.run(command, cwd=NOTEBOOKS.parent, capture_output=True, encoding="utf-8")
    assert run.returncode
    assert re.findall("dead link: (.+)", run.stderr) == ["#二", "gone.ipynb"]
    assert "not read as a formula" in run.stderr


def test_a_long_slider_is_thinned_but_keeps_its_ends_and_named_values():
    class Long(Explorer):
        def controls(self):
            return {"k": Slider("k", range(1, 201), 14)}

        def presets(self):
            return {"odd": {"k": 77}}

    kept = stops(Long())
    assert kept == sorted(kept) and {1, 14, 77, 200} < set(kept)
    assert len(kept) <= MOST_STOPS + 2


@pytest.mark.parametrize(
    ("panels", "expected"),
    [
        ([(10, 20), (24, 400), (440, 990)], [(10, 400), (440, 990)]),  # not after the axis label
        ([(300, 700)], [(300, 700)]),
        ([(0, 900), (940, 1000)], []),
    ],
)
def test_a_picture_is_cut_only_between_panels(panels, expected):
    ink = np.zeros(1000, bool)
    for start, stop in panels:
        ink[start:stop] = True
    assert rows(ink) == expected


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"a=b=\sum_{i=1}c,\qquad d", [["a=b", r"{}=\sum_{i=1}c,"], [" d"]]),
        (r"\begin{cases}a=b=c\qquad d\end{cases}", None),
        (r"\left\{a=b=c\qquad d\right.", None),
        (r"a=b\overset{?}=c", None),
    ],
)
def test_a_formula_breaks_only_outside_brackets(latex, expected):
    assert pieces(latex) == (expected or [[latex]])
