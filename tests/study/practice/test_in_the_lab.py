import json

from tests.support import needs_chromium
from tools.browser import jupyter_lab, new_page, watch_requests, write_notebook
from zhou_ch10.study import progress

CODE = """from zhou_ch10.language import set_language
from zhou_ch10.study import practise
set_language("en")
practise("08_metric_learning")"""


@needs_chromium
def test_working_is_typed_marked_and_kept(tmp_path):
    write_notebook(tmp_path / "lesson.ipynb", CODE)
    with jupyter_lab(tmp_path) as lab, new_page() as page:
        outside = watch_requests(page)
        lab.open(page, "lesson.ipynb")
        lab.run_all(page)
        page.locator(".practice-line mjx-container").first.wait_for()
        assert not (tmp_path / progress.FILE).exists()
        page.locator(".practice-line input:enabled").first.click()
        for key in ["9", "Tab", "9", "Tab", *"18/2"]:  # Tab passes over the mirrored box
            page.keyboard.press(key)
        page.get_by_text("18/2 is read as 9").wait_for()
        lab.run_all(page)
        page.get_by_role("button", name="Mark my working").click()
        page.get_by_text("The first slip is in line 1").wait_for()
        lab.run_all(page)
    [line] = (tmp_path / progress.FILE).read_text(encoding="utf-8").strip().splitlines()
    assert json.loads(line)["answer"].startswith("M: 9, 9, 18/2;")
    assert not outside
