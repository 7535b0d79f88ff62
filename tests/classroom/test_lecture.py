"""The lecture: its route, its screens in a real browser, and the guide that describes it."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import explorers_of, needs_chinese_font, needs_chromium, serving
from tools.browser import new_page, watch_requests
from zhou_ch10.classroom.lecture import lecture
from zhou_ch10.classroom.route import route
from zhou_ch10.explorers.knn import QueryPoint
from zhou_ch10.language import LANGUAGES, set_language

DOCS = Path(__file__).parents[2] / "docs"
GUIDES = {"en": DOCS / "teaching.md", "zh": DOCS / "teaching.zh.md"}
FAULTS = """() => {
  const faults = [], footer = document.getElementById('footer').getBoundingClientRect().top;
  const parts = '.jp-MarkdownOutput, mjx-container[display], .explorer, .explorer img';
  for (const part of document.querySelectorAll(`.shown :is(${parts})`)) {
    const box = part.getBoundingClientRect();
    if (box.top < 0 || box.bottom > footer + 1 || box.right > innerWidth) faults.push('cut off');
    if (part.scrollWidth > part.clientWidth + 2) faults.push('scrolls sideways');
    if (part.tagName === 'IMG' && box.width < 0.7 * innerWidth) faults.push('small picture');
    const size = parseFloat(getComputedStyle(part).fontSize);
    if (part.matches('.jp-MarkdownOutput') && size < innerHeight / 34) faults.push('small text');
  }
  for (const move of document.querySelectorAll('.shown .walk-move.current')) {
    if (move.offsetHeight > move.parentElement.clientHeight) faults.push('a line scrolls');
    for (const formula of move.querySelectorAll('.walk-formula'))
      if (formula.scrollWidth > formula.clientWidth + 2) faults.push('a line is too wide');
  }
  const text = [...document.querySelectorAll('.shown')].map(cell => cell.innerText).join('');
  if (!text.trim() || /[$⚠]|import /.test(text)) faults.push(`reads: ${text}`);
  return faults;
}"""


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("short", "minutes"), [(False, 90), (True, 45)])
def test_the_route_fills_its_time_from_the_lessons(language, short, minutes):
    screens = [screen for screens in route(short).values() for screen in screens]
    assert sum(screen.minutes for screen in screens) == minutes
    cells = lecture(language, short).cells
    assert sum(cell.cell_type == "markdown" for cell in cells) == len(screens)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_guide_gives_the_routes_times_and_real_presets(language):
    set_language(language)
    guide = GUIDES[language].read_text(encoding="utf-8")
    for lesson in route():
        minutes = [sum(s.minutes for s in route(short).get(lesson, [])) for short in (False, True)]
        assert "| {} | {} | {} |".format(lesson, *minutes) in guide
    rows = re.findall(r"\| `(\w+)\.(\w+)` \| (.+) \|", guide)
    assert len(rows) > 10
    for package, name, advice in rows:
        (kind,) = (kind for kind in explorers_of(package) if kind.__name__ == name)
        assert set() < set(re.findall(r"\*\*(.+?)\*\*", advice)) <= set(kind().presets())


@needs_chromium
@needs_chinese_font
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_and_works_offline(language):
    set_language(language)
    count = sum(map(len, route().values()))
    with serving("present", "--lang", language) as (address, token), new_page() as page:
        assert page.request.get(address, max_redirects=0).status in (302, 403)
        outside = watch_requests(page)
        page.goto(f"{address}/?token={token}", timeout=300_000)
        live = page.locator(".celltag_live").count()
        expect(page.locator(".explorer img")).to_have_count(live, timeout=120_000)
        for size in ({"width": 1366, "height": 768}, {"width": 1920, "height": 1080}):
            page.set_viewport_size(size)
            page.keyboard.press("Home")
            for number in range(1, count + 1):
                expect(page.locator("#place")).to_have_text(f"{number} / {count}")
                for _ in range(30):  # formulas and pictures take a moment to be laid out
                    if not (faults := page.evaluate(FAULTS)):
                        break
                    page.wait_for_timeout(200)
                assert faults == [], (size, number)
                for _ in range(page.locator(".shown .walk-move:not(.earlier, .current)").count()):
                    page.keyboard.press("PageDown")
                    assert page.evaluate(FAULTS) == [], (size, number)
                page.keyboard.press("PageDown")

        # On a slider the arrows are the slider's, and the clicker still turns the page.
        page.goto(f"{page.url.partition('#')[0]}#4")
        explorer, reading = QueryPoint(), page.locator(".shown [role=status]")
        page.locator(".shown .noUi-handle").first.press("ArrowRight")
        expect(reading).to_have_text(explorer.reading(k=explorer.opening["k"] + 1), timeout=60_000)
        before = reading.inner_text()
        page.locator(".shown .explorer img").click(position={"x": 700, "y": 150})
        expect(reading).not_to_have_text(before, timeout=60_000)
        page.locator(".shown .noUi-handle").first.press("PageUp")
        expect(page.locator("#place")).to_have_text(f"3 / {count}")
        assert outside == []
