"""The reading edition's pictures, prose, formulas and refusals, without a browser."""

import io
import json
import re
import subprocess
import sys

import nbformat
import numpy as np
import pytest
from nbformat.v4 import new_markdown_cell
from PIL import Image

from tools.editions import anchor, edition, lessons, part_wordings, tags
from tools.site import build
from tools.site.pages import LEFT_OUT
from tools.site.pictures import ink_of, picture_html, pieces
from tools.site.prose import without_a_kernel
from zhou_ch10.course import NOTEBOOKS
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Slider
from zhou_ch10.explorers.frame.layout import mark_panels
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.language import LANGUAGES, speaking
from zhou_ch10.study import markup
from zhou_ch10_app.lecture.prerendered import MOST_STOPS, stops

NEEDS_A_KERNEL = re.compile(
    r"Run lesson|▸|Shift\+Enter|toolbar|(un the|un all|a new) cells?\b"
    r"|\b(Drag|[Uu]ntick|Point at|Set \*Turn)\b|\bdrag the (?!slider)|data-site"
    r"|运行本课|工具栏|菜单|单元格|取消勾选|鼠标移到|拖着|点选两"
)


def on_a_phone(draw):
    """`draw` fills its panels with greys 0, 1, 2, ... Which of them does each piece show?"""
    shown = still("", "")(draw)()
    picture = Image.open(io.BytesIO(shown.data))
    greys = np.asarray(picture.convert("L"))
    parts = pieces(ink_of(picture), shown.metadata["layout"])
    crops = [greys[p.top : p.top + p.height, p.left : p.left + p.width] for p in parts]
    assert sum((crop < 245).sum() for crop in crops) == (greys < 245).sum()  # nothing is lost
    return [[n for n in range(14) if (crop == 100 + n).sum() > 20_000] for crop in crops]


def fill(axes):
    for number, ax in enumerate(axes):
        ax.set_facecolor([(100 + number) / 255] * 3)


@pytest.mark.parametrize(
    ("mosaic", "expected"),
    [
        ("a", [[0]]),
        ("aab", [[0], [1]]),
        ("abcd", [[0, 1], [2, 3]]),
        ("abbb;cddd", [[0], [1], [2], [3]]),  # each graph is followed by its own map
        ("abcdef;ghijkl", [[0, 1, 2], [3, 4, 5], [6, 7, 8], [9, 10, 11]]),
        ("abcd;aefg", [[0, 1, 4], [2, 3, 5, 6]]),  # beside a tall panel, columns stay whole
    ],
)
def test_a_picture_is_cut_between_its_panels_in_reading_order(mosaic, expected):
    assert on_a_phone(lambda figure: fill(figure.subplot_mosaic(mosaic).values())) == expected


@pytest.mark.parametrize(
    ("marks", "expected"), [([], [[0, 1]]), ([5], [[0], [1]]), ([2], [[0, 1]])]
)
def test_one_pair_of_axes_is_cut_only_at_a_mark_and_never_through_ink(marks, expected):
    def draw(figure):
        ax = figure.subplots()
        ax.bar([2, 8], 1, width=4, color=[[100 / 255] * 3, [101 / 255] * 3])
        ax.set_axis_off()
        mark_panels(ax, x=marks)

    assert on_a_phone(draw) == expected


def test_a_colour_bar_stays_with_its_panel():
    def draw(figure):
        axes = figure.subplots(1, 2, width_ratios=[3, 1])
        fill(axes)
        figure.colorbar(axes[0].scatter([0], [0], c=[0]), ax=axes[0])

    assert len(still("", "")(draw)().metadata["layout"][0][1]) == 1


@pytest.mark.parametrize(("right", "is_offered"), [(1000, True), (500, False)])
def test_a_picture_that_a_phone_must_shrink_can_be_enlarged(right, is_offered):
    ink = np.zeros((300, 1000), bool)
    ink[:, :right] = True
    assert ("Enlarge" in picture_html("a.png", "", ink, [(0, [])])) == is_offered


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", lessons())
def test_only_the_notebook_says_to_run_cells_and_use_menus(lesson, language):
    cells = [cell for cell in edition(lesson, language).cells if cell.cell_type == "markdown"]
    assert re.search("Run lesson|运行本课", "".join(cell.source for cell in cells))
    kept = "\n\n".join(c.metadata.get("site", c.source) for c in cells if not LEFT_OUT & {*tags(c)})
    assert not any("data-site" in cell.source for cell in cells)
    with speaking(language):
        lines = without_a_kernel(kept).splitlines()
    assert [line for line in lines if NEEDS_A_KERNEL.search(line)] == []


def test_a_mark_gives_the_site_its_own_words():
    cell = new_markdown_cell('A <span data-site="b">$c$</span>.<div data-site="">\n\nd\n\n</div>')
    part_wordings(cell)
    assert (cell.source, cell.metadata.site) == ("A $c$.\n\nd", "A b.")


def test_bad_requests_change_nothing(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(build.SiteError, match="holds other files"):
        build.build_site(tmp_path)
    with pytest.raises(build.SiteError, match=r"No lesson mds: choose from .*03_mds"):
        build.build_site(tmp_path / "new", ["mds"])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def build_edition(folder, language, changes):
    """In a process of its own, since a build sets the language, and with no lecture."""
    script = f"""
from pathlib import Path
from tools.site import build, pages
folder = Path({json.dumps(str(folder))})
build.export_lecture = lambda *_: None
{changes}
build.build_edition(folder, "{language}", ())"""
    command = [sys.executable, "-X", "utf8", "-c", script]
    return subprocess.run(command, cwd=NOTEBOOKS.parent, capture_output=True, encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_becomes_a_page_with_no_warning(tmp_path, language):
    no_frames = "pages.explorer_html = pages.run_experiment = lambda *_: ''"
    run = build_edition(tmp_path, language, no_frames)
    assert run.returncode == 0, run.stderr
    assert set(lessons()) < {page.stem for page in (tmp_path / "site" / language).glob("*.html")}


def test_a_dead_link_or_a_broken_formula_stops_the_build(tmp_path):
    text = f"# 一\n\n[a](#{anchor('一')}) [b](#二) [c](gone.ipynb)\n\n| x |\n|---|\n| $|x|$ |"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell(text)])
    nbformat.write(notebook, tmp_path / "lesson.ipynb")
    run = build_edition(tmp_path, "en", "build.lesson_paths = lambda _: [folder / 'lesson.ipynb']")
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
    ("latex", "expected"),
    [
        (r"a=b=\sum_{i=1}c,\qquad d", [["a=b", r"{}=\sum_{i=1}c,"], [" d"]]),
        (r"\begin{cases}a=b=c\qquad d\end{cases}", None),
        (r"\left\{a=b=c\qquad d\right.", None),
        (r"a=b\overset{?}=c", None),
    ],
)
def test_a_formula_breaks_only_outside_brackets(latex, expected):
    assert markup.pieces(latex) == (expected or [[latex]])
