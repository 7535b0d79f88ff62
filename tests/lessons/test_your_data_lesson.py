"""The workbench as a reader uses it, and the claims of the lesson around it."""

import io
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from numpy.testing import assert_allclose
from PIL import Image
from playwright.sync_api import expect
from scipy.spatial.distance import pdist

from tests.support import diagnosis, needs_chinese_font, needs_chromium
from tools.browser import jupyter_lab, new_page, write_notebook
from zhou_ch10.data.bundled import faces
from zhou_ch10.data.readers import source
from zhou_ch10.explorers.your_data import Leak, Shuffled, Workbench, marks, study
from zhou_ch10.language import set_language
from zhou_ch10.study import grade

MESSY = "编号,a,b,c,<b>kind\n" + "".join(
    f"{n},{n % 5}.5,{'oops' if n == 3 else n * n % 11},{n % 7},{['$x^$', '_y', '=1+1'][n % 3]}\n"
    for n in range(1, 21)
)


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def opened(tmp_path):
    def opened(text):
        (tmp_path / "mine.csv").write_text(text, encoding="gbk")
        return Workbench("mine.csv")

    return opened


def random_table(m, d, labels=None):
    table = pd.DataFrame(np.random.default_rng(0).normal(5, range(1, d + 1), (m, d)))
    table = table.add_prefix("x")
    return (table if labels is None else table.assign(label=labels)).to_csv(index=False)


def assert_code_reproduces(bench, **settings):
    """Against the saved coordinates and the bars."""
    panel, scope = bench.picture.panel, {}
    panel.set(**settings)
    assert "⚠" not in panel.plain.reading.value
    exec(bench.code, scope)
    bench.saver.csv.click()
    saved = pd.read_csv(f"{bench.saver.name.value}.csv")
    Path(f"{bench.saver.name.value}.csv").unlink()
    assert_allclose(saved[["z1", "z2"]], scope["Z"], atol=1e-6)
    found = bench.picture.result(**panel.state)
    assert (scope.get("before"), scope.get("after")) == pytest.approx((found.before, found.after))


def test_the_code_shown_reproduces_every_method():
    bench = Workbench()
    methods = bench.picture.control["method"].values
    assert len(methods) == 7
    for method in methods:
        assert_code_reproduces(bench, method=method, k=7, gamma=2.5)
    bench.chooser.features.value = ["ash", "hue", "proline"]
    assert bench.picture.panel.state["method"] == methods[-1]
    assert_code_reproduces(bench, method="KernelPCA", standardise=False)


def test_what_the_lesson_says_of_the_wines():
    bench = Workbench()
    data, metadata = bench._repr_mimebundle_()
    assert data["image/png"] and metadata["image/png"]["alt"] and "explorer" not in metadata
    assert "0.96 with all 13 features, 0.97" in data["text/plain"]
    assert "55%" in data["text/plain"]
    raw = bench.picture.result(standardise=False)
    assert min(raw.neighbours_kept, raw.distances_kept) > 0.995
    assert "0.65 with these two axes. One feature, proline, holds 99.8%" in bench.picture.reading(
        standardise=False
    )
    assert "pieces" in bench.picture.reading(method="Isomap", k=2)


def test_the_workbench_says_when_lle_bridged_a_connected_graph(opened):
    """The middle sample has a neighbour in each clump, and neither clump has one outside."""
    rows = [f"{x},{x % 2 / 10}" for x in (0, 1, 2, 10, 18, 19, 20)]
    picture = opened("\n".join(["a,b", *rows])).picture
    assert "2 pieces" in picture.reading(method="LLE", k=2, standardise=False)
    assert "pieces" not in picture.reading(method="Isomap", k=2, standardise=False)
    assert "pieces" not in picture.reading(method="LLE", k=4, standardise=False)


def test_the_workbench_finds_no_classes_in_noise(opened):
    picture = opened(random_table(60, 100, ["a", "b"] * 30)).picture
    assert picture.result(method="MMC").after < 0.7
    assert "saw the labels" in picture.reading(method="MMC")


def test_bad_rows_are_left_out_only_when_asked_and_text_stays_text(opened, tmp_path):
    bench = opened(MESSY)
    chooser = bench.chooser
    assert bench.picture is None
    assert "“oops” in row 4, column C" in chooser.report.text
    assert "ticking the box" in chooser.report.text
    assert chooser.leave_out.layout.display is None
    chooser.leave_out.value = True
    assert "Set aside 编号" in chooser.report.text
    assert "&lt;b&gt;kind" in chooser.report.value
    key = bench.picture.canvas.figure.axes[1].get_legend()
    assert [text.get_text() for text in key.get_texts()] == ["$x^$", "=1+1", "_y"]
    assert_code_reproduces(bench)
    bench.saver.csv.click()
    saved = pd.read_csv(tmp_path / "mine_2d.csv")
    assert saved["input row"].tolist() == [2, 3, *range(5, 22)]
    assert saved["<b>kind"][1] == "'=1+1"

    chooser.features.value = ["a", "c"]  # without the column that has the stray word
    assert len(bench.picture.study.X) == 20
    assert not chooser.leave_out.value


def test_a_file_is_replaced_only_after_a_second_click(tmp_path):
    saver, old = Workbench().saver, tmp_path / "wine_2d.png"
    old.write_bytes(b"mine")
    saver.png.click()
    assert old.read_bytes() == b"mine"
    assert "already exists" in saver.message.text
    saver.replace.click()
    assert Image.open(io.BytesIO(old.read_bytes())).width == 1800
    assert saver.replace.layout.display == "none"


def test_a_large_table_is_sampled_says_so_and_shows_progress(opened, monkeypatch):
    monkeypatch.setattr(study, "MOST_JUDGED", 50)
    bench = opened(random_table(420, 3, ["a", "b", "c"] * 140))
    seen = []
    bench.progress.widget.observe(lambda change: seen.append(change.new), "value")
    assert_code_reproduces(bench, method="PCA")
    assert_code_reproduces(bench, method="NCA")
    assert_code_reproduces(bench, method="Isomap")
    assert "a random 50 of 420" in bench.picture.map.get_title()
    assert len(set(seen)) > 5
    assert bench.progress.widget.layout.visibility == "hidden"


def test_distances_are_recognised_and_so_are_their_faults(opened):
    bench = opened("甲\n乙,3\n丙,4,5")
    assert_allclose(pdist(bench.picture.result().Z), [3, 4, 5])
    assert "not symmetric" in opened("0,3,4\n3,0,5\n4,6,0").chooser.report.text
    assert opened(random_table(4, 4)).chooser.kind.value == "read_table"
    bench.chooser.example.value = "us_cities"
    assert_code_reproduces(bench)


def test_a_folder_of_images_of_several_sizes(tmp_path):
    for n, face in enumerate(faces()[:12]):
        Image.fromarray(np.uint8(255 * face[n % 3 :])).save(tmp_path / f"p{n % 2}_{n}.png")
    bench = Workbench(tmp_path)
    assert bench.picture.study.class_names.tolist() == ["p0", "p1"]
    assert_code_reproduces(bench, method="LLE", k=4)


@pytest.mark.parametrize(
    "text",
    [
        "a,b\n1,2\n3,5\n4,1",
        "a,b,c" + "\n7,7,1\n7,8,1\n7,5,3" * 4,
        random_table(12, 2, ["a"] * 10 + ["b", "c"]),
        random_table(12, 30, np.linspace(0, 1, 12)),
    ],
    ids=["three rows", "duplicates", "classes of one", "a quantity"],
)
def test_awkward_tables_give_a_picture_with_every_method(opened, text):
    panel = opened(text).picture.panel
    for method in panel.inputs["method"].options:
        panel.set(method=method[1])
        assert "nan" not in panel.plain.reading.value
        assert "⚠" not in panel.plain.reading.value


def test_copied_rows_do_not_vote_for_each_other(opened):
    header, *rows = random_table(60, 4, ["a", "b"] * 30).splitlines()
    bench, scope = opened("\n".join([header, *rows * 6])), {}
    found = bench.picture.result()
    exec(bench.code, scope)
    assert (scope["before"], scope["after"]) == pytest.approx((found.before, found.after))
    assert max(found.before, found.after) < 0.75


def test_copied_rows_are_pointed_out(opened):
    header, *rows = random_table(12, 4, ["a", "b"] * 6).splitlines()
    assert "60 samples repeat" in opened("\n".join([header, *rows * 6])).picture.reading()
    assert "repeat" not in opened("\n".join([header, *rows])).picture.reading()
    assert "nothing to draw" in opened("a,b" + "\n1,2" * 5).chooser.report.text


def test_a_second_class_of_one_gives_a_reason_and_code_that_runs(opened):
    bench = opened(random_table(21, 4, ["a"] * 20 + ["b"]))
    assert "too few samples or classes" in bench.picture.reading(method="NCA")
    bench.picture.panel.set(method="NCA")
    scope = {}
    exec(bench.code, scope)
    assert scope["Z"].shape == (21, 2)
    assert "after" not in scope


def test_a_small_class_is_drawn_with_its_names(opened):
    text = "ID,name,class,a,b\n11,Ann,3,80,90\n12,Bo,3,60,75\n13,Cy,3,92,55"
    found = opened(text).picture.study
    ax = Figure().subplots()
    marks.samples(ax, found.X, found, found.judged)
    assert [words.get_text() for words in ax.texts] == ["Ann", "Bo", "Cy"]


def test_an_ambiguous_file_opens_the_option_that_settles_it(opened):
    bench = opened("a;b\n1.234;5\n2.345;6\n3.456;9\n4.567;1")
    assert (bench.picture, bench.chooser.more.selected_index) == (None, 0)
    bench.chooser.settings["decimal"].value = ","
    assert bench.picture.study.X[0, 0] == 1234
    assert_code_reproduces(bench)
    bench.chooser.path.value = "absent.csv"
    assert bench.picture is None
    assert "no file" in bench.chooser.report.text


@needs_chinese_font
def test_the_workbench_speaks_chinese():
    set_language("zh")
    bench = Workbench()
    assert "脯氨酸" in bench.picture.reading(standardise=False)
    bench.chooser.example.value = "watermelon"
    assert bench.chooser.label.value == "好瓜"
    assert_code_reproduces(bench, method="Isomap")


def test_shuffling_destroys_what_the_wines_have():
    explorer = Shuffled()
    for preset in ("Isomap", "PCA"):
        real, shuffled = explorer.result(**explorer.presets()[preset]).kept
        assert real > shuffled + 0.15
    assert np.ptp(explorer.result(k=25).kept) < 0.05


def test_only_the_honest_accuracy_tells_noise_from_a_difference():
    explorer = Leak()
    noise, real = explorer.result(), explorer.result(**explorer.presets()["A real difference"])
    assert (noise.leaky, noise.honest) == pytest.approx((0.90, 0.55))
    assert (real.leaky, real.honest) == pytest.approx((1, 0.98), abs=0.005)
    blind = explorer.result(**explorer.presets()["No labels used"])
    assert 0.4 < blind.leaky < 0.5 < blind.honest < 0.6


def test_answers_written_another_way():
    def by_rows(train, test):
        return np.array([(row - train.mean(0)) / np.sqrt(train.var(0)) for row in test])

    assert grade("your_data.baseline", 0.85)
    assert grade("your_data.held_out", by_rows)
    assert "at random" in diagnosis("your_data.baseline", 0.33)
    assert "their own mean" in diagnosis("your_data.held_out", lambda a, b: by_rows(b, b))


@needs_chromium
def test_upload_and_save_in_jupyterlab(tmp_path):
    code = "from zhou_ch10 import start_lesson\nstart_lesson('en')\n"
    code += "from zhou_ch10.explorers.your_data import Workbench\nWorkbench()"
    write_notebook(tmp_path / "bench.ipynb", code)
    padding = (b" " * 11_000 + b"\n") * 1000  # past the size at which Jupyter drops an upload
    file = {"name": "成绩.csv", "mimeType": "text/csv", "buffer": MESSY.encode("gbk") + padding}
    with jupyter_lab(tmp_path) as lab, new_page() as page:
        lab.open(page, "bench.ipynb")
        lab.run_all(page)
        with page.expect_file_chooser() as choosing:
            page.locator(".widget-upload").click()
        choosing.value.set_files(file)
        page.get_by_label("Leave out the bad rows (1)").check()
        expect(page.get_by_text("Label: <b>kind")).to_be_visible(timeout=60_000)
        page.get_by_role("button", name="Save coordinates").click()
        expect(page.get_by_text("Saved ")).to_be_visible(timeout=60_000)
        lab.stop_kernel(page)
    assert len(pd.read_csv(tmp_path / "成绩_2d.csv")) == 19


def test_a_file_is_opened_once_until_it_is_read_again(opened, monkeypatch):
    calls = []
    open_text = source.open_text
    monkeypatch.setattr(source, "open_text", lambda *args: calls.append(1) or open_text(*args))
    bench = opened(random_table(20, 3, labels=list("ab") * 10))
    bench.chooser.label.value = ""
    assert (len(calls), len(bench.picture.study.X)) == (1, 20)
    Path("mine.csv").write_text(random_table(30, 3))
    bench.chooser.again.click()
    assert (len(calls), len(bench.picture.study.X)) == (2, 30)
