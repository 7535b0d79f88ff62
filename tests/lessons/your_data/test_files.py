"""The workbench's questions, roles, reading again and saving."""

import io
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.testing import assert_allclose
from PIL import Image
from playwright.sync_api import expect
from scipy.io import savemat
from scipy.spatial.distance import pdist

from tests.lessons.your_data.workbench_helpers import (
    answer,
    assert_code_reproduces,
    opened,
    random_table,
    roles,
    saved,
    set_role,
)
from tests.support import needs_chromium
from tools.browser import jupyter_lab, new_page, write_notebook
from zhou_ch10.explorers.your_data import Workbench, request
from zhou_ch10.explorers.your_data.pointing import spots

MESSY = "编号,a,b,c,<b>kind\n" + "".join(
    f"{n},{n % 5}.5,{'oops' if n == 3 else n * n % 11},{n % 7}.1,{['$x^$', '_y', '=1+1'][n % 3]}\n"
    for n in range(1, 21)
)
POINTS = np.random.default_rng(0).normal(size=(12, 3)).round(3)


def grade_sheet():
    marks = np.random.default_rng(0).integers(40, 100, (12, 3))
    sheet = pd.DataFrame(marks, columns=["语文", "数学", "英语"])
    sheet["总分"] = marks.sum(axis=1)
    sheet["名次"] = sheet["总分"].rank(ascending=False, method="min").astype(int)
    lines = [f"{2401 + n},学生{n},{','.join(map(str, row))}" for n, row in enumerate(sheet.values)]
    lines.insert(4, "2499,缺考生,缺考,缺考,缺考,,")
    means = ",".join(map(str, marks.mean(axis=0).round(1)))
    return "\n".join([f"学号,姓名,{','.join(sheet)}", *lines, f",平均分,{means},,"])


def press_enter(bench):
    bench.chooser.path._handle_custom_msg({"event": "submit"}, [])


def test_a_grade_sheet_from_its_question_to_its_saved_file():
    bench = opened(grade_sheet())
    assert bench.picture is None
    assert "“缺考” in row 6" in bench.chooser.words
    assert list(roles(bench).values()) == ["name"] * 2 + ["feature"] * 3 + ["ignored"] * 2
    answer(bench, "Leave out")
    assert bench.picture.names[:2] == ["学生0", "学生1"]
    assert_code_reproduces(bench)
    table = saved(bench)
    assert table["姓名"].tolist() == pd.read_csv("mine.csv", encoding="gbk")["姓名"].tolist()
    assert table["学号"][4] == 2499
    assert table.index[table["z1"].isna()].tolist() == [4, 13]
    assert table.index[table["left out"].notna()].tolist() == [4, 13]


def test_text_stays_text_and_a_bad_column_can_go_instead_of_its_rows():
    bench = opened(MESSY)
    answer(bench, "Ignore the column b")
    assert bench.picture.study.X.shape == (20, 2)
    assert bench.picture.study.classes is None  # asked about, and not guessed
    answer(bench, "<b>kind")
    assert "&lt;b&gt;kind" in bench.chooser.report.value
    assert "<b>kind" not in bench.chooser.sheet.columns["<b>kind"].cells.value
    (key,) = filter(None, (ax.get_legend() for ax in bench.picture.canvas.figure.axes))
    assert [text.get_text() for text in key.get_texts()] == ["$x^$", "=1+1", "_y"]
    assert_code_reproduces(bench)
    assert saved(bench)["<b>kind"][1] == "'=1+1"
    bench = opened("name,$a^$,b\n$x^$,1,2\n$$,3,5\n_y,4,1")
    assert_code_reproduces(bench)


def test_a_doubt_is_a_question_and_its_answer_is_in_the_code():
    bench = opened("a;b\n1.234;5\n2.945;6\n3.456;19\n7.567;1")
    assert bench.picture is None
    answer(bench, "1234")
    assert bench.picture.study.X[0, 0] == 1234
    assert bench.chooser.settings.menus["decimal"].value == ","
    assert_code_reproduces(bench)
    bench.chooser.forget.click()
    assert "Which number" in bench.chooser.words
    bench.chooser.path.value = "absent.csv"
    assert (bench.picture, bench.chooser.question.buttons.children) == (None, ())
    assert "no file" in bench.chooser.words


def test_roles_change_and_survive_enter_on_a_corrected_file():
    bench = opened(random_table(20, 5, list("ab") * 10))
    set_role(bench, "x0", "name")
    set_role(bench, "x1", "ignored")
    set_role(bench, "x2", "label")
    chosen = ["name", "ignored", "label", "feature", "feature", "name"]
    assert list(roles(bench).values()) == chosen
    assert_code_reproduces(bench, method="Isomap")
    Path("mine.csv").write_text(random_table(30, 5, list("ab") * 15))
    press_enter(bench)
    assert (len(bench.picture.study.X), list(roles(bench).values())) == (30, chosen)
    assert bench.picture.panel.state["method"] == "Isomap"
    Path("mine.csv").write_text(random_table(30, 5).replace("x1", "new").replace("x2", "newer"))
    press_enter(bench)
    assert list(roles(bench).values()) == ["name"] + ["feature"] * 4


def test_the_table_stays_when_its_roles_leave_nothing_to_draw():
    bench = opened(random_table(20, 2))
    for column in ("x0", "x1"):
        set_role(bench, column, "ignored")
    assert bench.picture is None
    for column in ("x0", "x1"):
        set_role(bench, column, "feature")
    assert bench.picture.study.X.shape == (20, 2)


def test_an_answer_about_a_row_does_not_pass_to_another_row():
    rows = ["p,1,7", "q,4,2", "r,6,9", "highest,3,5"]
    bench = opened("\n".join(["name,a,b", *rows]))
    answer(bench, "Leave it out")
    bench.chooser.again.click()
    assert bench.picture.names == ["p", "q", "r"]
    Path("mine.csv").write_text("\n".join(["name,a,b", "o,8,8", *rows]))
    bench.chooser.again.click()
    answer(bench, "Leave it out")
    assert bench.picture.names == ["o", "p", "q", "r"]


def test_a_file_is_parsed_once_until_it_is_read_again(monkeypatch):
    calls, open_grid = [], request.open_grid
    monkeypatch.setattr(request, "open_grid", lambda *args: calls.append(1) or open_grid(*args))
    bench = opened(grade_sheet())
    answer(bench, "Leave out")
    set_role(bench, "总分", "feature")
    press_enter(bench)
    assert (len(calls), bench.picture.study.X.shape) == (1, (12, 4))
    bench.chooser.again.click()
    assert (len(calls), bench.picture.study.X.shape) == (2, (12, 4))


def test_every_column_of_a_wide_table_can_be_reached():
    bench = opened(random_table(6, 60))
    bench.chooser.sheet.page.index = 2
    set_role(bench, "x59", "ignored")
    assert (bench.picture.study.X.shape[1], roles(bench)["x59"]) == (59, "ignored")


def test_arrays_and_arff():
    np.save("a.npy", POINTS)
    savemat("a.mat", {"X": POINTS})
    attributes = "".join(f"@attribute {name} numeric\n" for name in "abc")
    body = pd.DataFrame(POINTS).to_csv(header=False, index=False)
    Path("a.arff").write_text(f"@relation r\n{attributes}@data\n{body}")
    for name in ("a.npy", "a.mat", "a.arff"):
        assert_allclose(assert_code_reproduces(Workbench(name))["data"].X, POINTS)


def test_distances_are_recognised_and_so_are_their_faults():
    bench = opened("甲\n乙,3\n丙,4,5")
    assert_allclose(pdist(bench.picture.result().Z), [3, 4, 5])
    assert "must be symmetric" in opened("0,3,4\n3,0,5\n4,6,0").chooser.words
    mistyped = opened(",A,B,C,D\nA,0,3,4,5\nB,3,7,5,6\nC,4,5,0,2\nD,5,6,2,0")
    assert mistyped.picture is None
    assert "row 3, column C (B) is 7" in mistyped.chooser.words
    assert opened(random_table(4, 4)).chooser.request.reader == "read_table"
    bench.chooser.example.value = "us_cities"
    assert_code_reproduces(bench, turn=-170, flip="across")
    assert_code_reproduces(bench, method="Isomap", k=3)


def test_a_file_is_replaced_only_on_request_and_never_the_input():
    bench = opened(random_table(12, 3))
    saver, old = bench.saver, Path("mine_2d.png")
    old.write_bytes(b"mine")
    saver.png.click()
    assert old.read_bytes() == b"mine"
    assert "already exists" in saver.message.text
    for button in (saver.replace, saver.replace, saver.png, saver.csv, saver.csv):
        button.click()
        assert saver.message.text.startswith("Saved")
    assert Image.open(io.BytesIO(old.read_bytes())).width == 1800
    bench.picture.panel.set(method="LLE")
    assert saver.message.text == ""

    saver.name.value = "./mine"
    saver.csv.click()
    assert "is your data" in saver.message.text
    saver.replace.click()
    assert Path("mine.csv").read_text() == random_table(12, 3)


@needs_chromium
def test_upload_answer_point_and_save_in_jupyterlab(tmp_path):
    code = "from zhou_ch10 import start_lesson\nstart_lesson('en')\n"
    code += "from zhou_ch10.explorers.your_data import Workbench\nWorkbench()"
    write_notebook(tmp_path / "bench.ipynb", code)
    padding = (b" " * 11_000 + b"\n") * 1000  # past the size at which Jupyter drops an upload
    file = tmp_path / "成绩.csv"
    file.write_bytes(MESSY.encode("gbk") + padding)
    twin = opened(MESSY)
    answer(twin, "Leave out")
    answer(twin, "<b>kind")
    across, down, words = spots(twin.picture, {"flip": "across"})[0]
    with jupyter_lab(tmp_path) as lab, new_page() as page:
        lab.open(page, "bench.ipynb")
        lab.run_all(page)
        with page.expect_file_chooser() as choosing:
            page.locator(".widget-upload").click()
        choosing.value.set_files(file)
        page.get_by_role("button", name="Leave out the bad rows (1)").click()
        page.get_by_role("button", name="<b>kind").click()
        expect(page.get_by_text("Label: <b>kind")).to_be_visible(timeout=60_000)
        page.get_by_label("Flip").select_option("left-right")
        expect(page.locator(".workbench-code")).to_contain_text("*= [-1, 1]", timeout=60_000)
        expect(page.locator(".explorer-stale")).to_have_count(0, timeout=60_000)
        picture = page.locator(".explorer-picture img")
        box = picture.bounding_box()
        picture.hover(position={"x": across * box["width"], "y": down * box["height"]})
        expect(page.locator(".workbench-tip")).to_contain_text(
            words.splitlines()[0], timeout=60_000
        )
        page.get_by_role("button", name="Save coordinates").dblclick()
        expect(page.get_by_text("Saved ")).to_be_visible(timeout=60_000)
        lab.stop_kernel(page)
    assert pd.read_excel(tmp_path / "成绩_2d.xlsx")["z1"].notna().tolist()[:4] == [1, 1, 0, 1]


def test_leaving_out_one_bad_row_does_not_leave_out_the_next():
    bench = opened(MESSY)
    answer(bench, "Leave out")
    bench.chooser.again.click()
    assert bench.picture.study.data.dropped_rows == [4]
    Path("mine.csv").write_text(MESSY.replace("\n7,2.5", "\n7,2..5"), encoding="gbk")
    bench.chooser.again.click()
    assert bench.picture is None
    answer(bench, "Leave out the bad rows (2)")
    assert bench.picture.study.data.dropped_rows == [4, 8]


def test_words_made_a_feature_can_be_taken_back_with_a_button():
    bench = opened(MESSY)
    answer(bench, "Leave out")
    set_role(bench, "<b>kind", "feature")
    answer(bench, "Ignore the column <b>kind")
    assert bench.picture.study.data.feature_names == ["a", "b", "c"]


def test_only_a_path_offers_to_be_read_again():
    bench = opened(random_table(12, 3))
    assert bench.chooser.again.layout.display is None
    file = {"name": "a.csv", "type": "", "size": 0, "last_modified": datetime.now(UTC)}
    bench.chooser.upload.value = (file | {"content": Path("mine.csv").read_bytes()},)
    assert bench.picture.study.data.name == "a.csv"
    assert bench.chooser.again.layout.display == "none"


def test_images_come_by_the_folder_and_no_figure_joins_them():
    for n, pixels in enumerate(np.random.default_rng(0).integers(256, size=(4, 8, 8), dtype="u1")):
        Image.fromarray(pixels).save(f"IMG_{n}.png")
    assert "Put your images in a folder" in Workbench("IMG_0.png").chooser.words
    bench = Workbench(".")
    bench.saver.png.click()
    assert "would be read" in bench.saver.message.text
    assert len(list(Path().iterdir())) == 4


def test_saved_rows_line_up_with_a_sheet_that_has_a_title():
    sheet = "Marks\n\n" + random_table(12, 3)
    bench = opened(sheet)
    assert len(saved(bench)) == 12
    bench.saver.csv.click()
    lines = Path("mine_2d.csv").read_text(encoding="utf-8-sig").splitlines()
    assert [line.split(",")[0] for line in lines] == ["", "", "input row", *map(str, range(4, 16))]


def test_the_code_runs_with_more_axes_and_prints_its_scores(capsys):
    bench, scope = opened(random_table(20, 6, ["a", "b"] * 10)), {}
    bench.picture.panel.set(flip="up", turn=30)
    exec(bench.code.replace("n_components=2", "n_components=5"), scope)
    scope["plt"].close()
    assert_allclose(scope["Z"][:, :2], saved(bench)[["z1", "z2"]], atol=1e-9)
    assert f"{scope['before']:.2f} → {scope['after']:.2f}" in capsys.readouterr().out


def test_any_row_can_be_left_out_and_the_result_saved_as_xlsx():
    bench = opened(random_table(20, 3))
    bench.chooser.skipped.value = "3，5 - 7"
    assert list(bench.picture.study.data.left_out) == [3, 5, 6, 7]
    assert "skip_rows=[3, 5, 6, 7]" in bench.code
    bench.saver.xlsx.click()
    assert pd.read_excel("mine_2d.xlsx").z1.isna().sum() == 4
    bench.chooser.skipped.value = "99"
    assert "“99” is no row of the table: give numbers from 2 to 21" in bench.chooser.words
    bench.chooser.skipped.value = ""
    assert len(bench.picture.study.X) == 20
