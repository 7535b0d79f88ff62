"""The reading edition, opened from a folder in Chromium at a phone's width."""

import os
import re
import subprocess
import sys
from functools import cache
from urllib.parse import quote

import numpy as np
import pytest
from bs4 import BeautifulSoup
from PIL import Image
from playwright.sync_api import expect

from tests.support import (
    FEW_FRAMES,
    needs_chinese_font,
    needs_chromium,
    printed_pages,
    starting_with,
)
from tools.browser import new_page
from tools.site import build
from tools.site.formulas import formula_html
from tools.site.frames import explorer_html
from zhou_ch10.course import NOTEBOOKS
from zhou_ch10.explorers.frame.controls import Slider
from zhou_ch10.explorers.mds import Dimensions, Rods
from zhou_ch10.language import speaking
from zhou_ch10.study.equations import equations
from zhou_ch10_app.lecture.prerendered import main_control

WIDTH, HEIGHT = 360, 740
LESSONS = ["03_mds", "B_book_exercises", "C_lookup"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Built over an earlier site, to which its owner had added a file."""
    folder = tmp_path_factory.mktemp("site") / "阅读 版"
    (folder / "en").mkdir(parents=True)
    for name in (build.MARKER, "CNAME", "en/withdrawn.html"):
        (folder / name).touch()
    command = [sys.executable, "-m", "tools.site", folder, "--only", *LESSONS]
    env = os.environ | starting_with(FEW_FRAMES, folder.parent)
    subprocess.run(command, cwd=NOTEBOOKS.parent, env=env, check=True)
    return folder


@pytest.fixture(scope="module")
def phone():
    options = {"is_mobile": True, "has_touch": True, "offline": True, "locale": "zh-CN"}
    with new_page(WIDTH, HEIGHT, **options) as page:
        page.set_default_timeout(30_000)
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

    def open_page(address, as_it_is=False):
        """Typesetting is slow, so tests that do not disturb one another share a page `as_it_is`."""
        if not (as_it_is and phone.url.partition("#")[0] == f"{site.as_uri()}/{address}"):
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


def in_upper_half(part):
    return part.is_visible() and 52 < part.bounding_box()["y"] < HEIGHT / 2


def assert_at_equation(page, number):
    assert in_upper_half(page.locator(".formula.found", has_text=f"(10.{number})"))


@needs_chromium
def test_the_first_look_is_marked_and_an_experiment_has_its_code_and_its_slider(visit):
    page = visit("en/03_mds.html", as_it_is=True)
    flag = page.locator("#contents li:has(+ .first-look)")
    assert flag.text_content() == "MDS does not flatten a bent sheet"
    page.get_by_role("link", name="First look:").tap()
    expect(page.locator(".found", has_text="⚑")).to_be_in_viewport()

    cell = page.locator(".cell", has_text="@demo")
    assert "change this line" in cell.locator("pre").inner_text()
    assert cell.locator(".piece:visible").count() == 2
    opening = cell.locator(".piece img").first.get_attribute("src")
    cell.locator("input").press("End")
    assert cell.locator("label b").inner_text().startswith("4")
    assert cell.locator(".piece img").first.get_attribute("src") != opening


@needs_chromium
def test_an_optional_section_is_folded_until_a_link_leads_there(visit):
    inside = "[id^='Fitting-the-distances'] .cell_input"
    page = visit("en/03_mds.html", as_it_is=True)
    assert page.locator(inside).is_hidden()
    page.locator("main p a", has_text="another, iterative one").first.tap()
    page.locator(inside).wait_for(timeout=10_000)


@needs_chromium
def test_words_in_a_formula_that_was_typeset_hidden_have_their_room(visit):
    page = visit("en/03_mds.html", as_it_is=True)
    width = page.evaluate(
        """() => {
            const line = document.querySelector("main").appendChild(document.createElement("p"));
            Object.assign(line, { hidden: true, textContent: "\\\\(\\\\text{subject to}\\\\)" });
            MathJax.typeset([line]);
            line.hidden = false;
            return line.querySelector("mjx-utext").offsetWidth;
        }"""
    )
    assert width > 50


@needs_chromium
def test_a_lesson_is_typeset_and_only_its_wide_parts_scroll(visit):
    page = visit("en/03_mds.html", as_it_is=True)
    page.get_by_text("Worked solution").first.tap()
    solution = page.locator("details[open]", has_text="Worked solution")
    assert solution.locator("mjx-container").first.is_visible()
    assert solution.locator(".highlight pre").inner_text().startswith("def my_mds")
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")

    assert page.locator(".math:not(:has(mjx-container)), mjx-merror").count() == 0
    assert not re.search(r"\$|\\[(\[]|\\mathbf|<details", page.inner_text("main"))
    assert page.locator(".number").all_inner_texts() == [f"(10.{n})" for n in range(3, 13)]
    assert page.evaluate("document.documentElement.scrollWidth") == WIDTH
    assert page.evaluate("[...document.fonts].some(font => font.status === 'loaded')")

    # What nearly fits is shrunk, and only what is far too wide scrolls.
    added = formula_html(equations()[14]) + formula_html("+".join("x" * 60))
    page.evaluate(
        """html => {
            document.querySelector("main").insertAdjacentHTML("beforeend", html);
            MathJax.typeset(["main > .formula"]);
            return document.fonts.ready.then(fitAfresh);
        }""",
        added,
    )
    scroll = "parts => parts.map(part => (part.scrollLeft = 20, part.scrollLeft > 0))"
    assert page.locator("main > .formula .math").evaluate_all(scroll) == [False, True]
    assert page.locator("table", has_text="Shape").first.evaluate_all(scroll) == [False]


@needs_chromium
def test_a_prediction_comes_before_the_picture_and_is_remembered(visit):
    page = visit("en/03_mds.html", as_it_is=True)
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
@needs_chinese_font
def test_a_finger_moves_the_main_slider_and_the_presets(visit, site):
    page = visit("zh/03_mds.html", as_it_is=True)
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
    images = figure.locator(".piece img:visible").all()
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
    page = visit("zh/03_mds.html", as_it_is=True)
    walk = page.locator(".walk").first
    walk.locator("summary").first.tap()
    for _ in range(3):
        walk.locator(".current .walk-rule").tap()
    assert walk.locator("output").inner_text().startswith("4 / ")
    assert walk.locator(".current .walk-line math").first.is_visible()
    assert walk.locator(".current .piece").first.is_visible()
    assert walk.bounding_box()["height"] < HEIGHT
    assert page.evaluate("document.documentElement.scrollWidth") == WIDTH


@needs_chromium
def test_a_finger_answers_each_kind_of_question(visit):
    page = visit("zh/03_mds.html", as_it_is=True)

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
def test_the_index_leads_to_the_equation_and_the_glossary_to_the_term(visit):
    page = visit("zh/index.html")
    page.tap("#menu")
    follow(page, page.locator("#contents .equations"))
    assert page.evaluate("document.documentElement.scrollWidth") == WIDTH
    link = page.locator("#equation-index ~ p", has_text="(10.9)").locator("a").first
    follow(page, link)
    assert_at_equation(page, 9)  # the third under its heading

    page.go_back()
    page.wait_for_selector("body.typeset")
    assert 0 < link.bounding_box()["y"] < HEIGHT
    follow(page, page.locator("#terms ~ ul a", has_text="内积矩阵"))
    assert in_upper_half(page.locator(".found", has=page.locator("strong", has_text="内积矩阵")))


@needs_chromium
def test_a_reload_and_the_language_switch_keep_the_very_line_and_its_folds(visit):
    page = visit("en/03_mds.html#Exercise-4.-Find-the-bug")  # in an optional section
    page.locator("[id^='Exercise-4'] summary", has_text="Worked solution").tap()
    code = page.locator(
        f"#{page.locator('[id^=Exercise-4] [open] .highlight').get_attribute('id')}"
    )
    code.evaluate("code => scrollBy(0, code.getBoundingClientRect().top - 68)")
    page.reload()
    page.wait_for_selector("body.typeset")
    assert code.is_visible() and code.bounding_box()["y"] == pytest.approx(68, abs=2)
    follow(page, page.locator("#language"))
    assert page.url.endswith("zh/03_mds.html")
    assert code.is_visible() and code.bounding_box()["y"] == pytest.approx(68, abs=2)


def test_the_editions_share_the_address_of_every_block(site):
    def outline(page):
        return re.findall(r'<(\w+)[^<>]* id="(section-[\d-]+)"', page.read_text(encoding="utf-8"))

    for lesson in LESSONS:
        en, zh = (outline(site / language / f"{lesson}.html") for language in ("en", "zh"))
        assert len(en) > 100 and en == zh


@needs_chromium
def test_a_formula_scrolls_only_while_it_is_too_long_for_its_line(visit):
    page = visit("en/B_book_exercises.html")
    page.set_viewport_size({"width": 240, "height": HEIGHT})
    page.wait_for_selector(".long", state="attached")
    page.set_viewport_size({"width": 1366, "height": HEIGHT})
    page.wait_for_function("!document.querySelector('.long')", timeout=10_000)
    page.set_viewport_size({"width": WIDTH, "height": HEIGHT})


@needs_chromium
def test_a_wide_picture_shows_whole_until_it_is_enlarged(visit):
    page = visit("en/B_book_exercises.html", as_it_is=True)
    picture = page.locator(".picture:has(.enlarge)").first
    picture.evaluate("picture => picture.closest('details')?.setAttribute('open', '')")
    assert picture.locator(".piece").bounding_box()["width"] < WIDTH
    picture.get_by_text("Enlarge").tap()
    assert picture.locator(".whole").bounding_box()["width"] > 2 * WIDTH
    assert picture.get_by_text("Swipe").is_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == WIDTH


@needs_chromium
def test_paper_gets_the_whole_lesson_and_none_of_its_controls(visit):
    visit("en/index.html").evaluate("localStorage.clear()")
    page = visit("en/03_mds.html")
    page.get_by_text("Hint 2").first.tap()
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 680, "height": HEIGHT})  # A4 within its margins
    try:
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        words = page.inner_text("body")
        for printed in ["Four rods of length 1", "A sum may be taken one term at a time", "Hint 2"]:
            assert printed in words
        assert not re.search("Hint 1|Worked solution|Skip|Walk through|Open this|Search", words)
        assert page.locator("input:visible, .presets:visible").count() == 0
        assert page.locator(".on-paper .whole:visible").count() == page.locator(".explorer").count()
        assert page.evaluate("document.documentElement.scrollWidth") == 680
        page.evaluate("dispatchEvent(new Event('afterprint'))")
        assert page.locator(".optional[open]").count() == 0
    finally:
        page.emulate_media(media="null")
        page.set_viewport_size({"width": WIDTH, "height": HEIGHT})


def search(page, query):
    """The results' addresses, best first."""
    return page.evaluate(
        """typed => {
            query.value = typed;
            search();
            return [...document.querySelectorAll("#results a")].map(a => a.getAttribute("href"));
        }""",
        query,
    )


@needs_chromium
@pytest.mark.parametrize("language", ["en", "zh"])
def test_search_reads_a_number_however_it_is_written(visit, site, language):
    page = visit(f"{language}/search.html")

    @cache
    def parsed(name):
        return BeautifulSoup((site / language / name).read_text(encoding="utf-8"), "html.parser")

    def first_found(queries):
        ((name, block),) = {tuple(search(page, q)[0].split("#")) for q in queries.split("|")}
        return name, parsed(name).find(id=block).get_text()

    name, text = first_found(
        "10.3|(10.3)|eq. 10.3|Eq.(10.3)|eq10.3|equation 10-3|formula 3|why is eqn 10.3 true?"
        "|公式10.3|式（１０．３）|10.3式|公式10。3|式3"
    )
    assert name == "03_mds.html" and text.endswith("(10.3)")
    name, text = first_found(
        "exercise 10.3|Ex. 10.3|problem 10.3|习题10.3|课后习题 10.3|第10.3题|习题3"
    )
    assert name == "B_book_exercises.html" and text.startswith("10.3 ")
    assert first_found("exercise 10.1|习题10.1")[1].startswith("10.1 ")
    assert first_found("section 10.2|§10.2|第10.2节")[0] == "03_mds.html"
    name, text = first_found("figure 10.3|Fig. 10.3|图10.3|图 10-3")
    assert name == "03_mds.html" and re.search("(figure|图) 10.3", text)
    assert first_found("lesson 3|第3课|第三课|第 03 讲|MDS降维|MDS算法")[0] == "03_mds.html"
    assert first_found("appendix B|附录B")[0] == "B_book_exercises.html"
    assert search(page, "MDS降维") == search(page, "MDS")
    assert search(page, "eq. 10.99") == search(page, "第99课") == []


@needs_chromium
def test_search_knows_spellings_and_word_forms(visit):
    page = visit("en/search.html")
    for forms in [
        "centring centering centered centres",
        "neighbours neighbors",
        "matrix matrices",
        "regularisation regularization",
        "semi-definite semidefinite",
    ]:
        first, *others = (set(search(page, form)) for form in forms.split())
        assert first and all(len(first & other) > 0.8 * len(first) for other in others), forms
    search(page, "lle")
    assert {mark.lower() for mark in page.locator("#results mark").all_inner_texts()} == {"lle"}


@needs_chromium
@pytest.mark.parametrize(
    "words",
    [
        "Besides the target dimension",  # a question
        "Lazy learning: training only stores",  # the revision sheet
        "Shorter diagonals buckle the square",  # veiled, in an optional section
    ],
)
def test_search_leads_to_the_passage_wherever_it_is(visit, words):
    page = visit(f"en/search.html?q={quote(words)}")
    follow(page, page.locator("#results a").first)
    assert in_upper_half(page.locator(".found", has_text=words))
    assert page.locator("[data-veil] .found").count() == 0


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
    assert_at_equation(page, 6)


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
