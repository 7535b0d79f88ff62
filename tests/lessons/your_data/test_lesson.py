"""The workbench as a reader uses it, and the claims of the lesson around it."""

import numpy as np
import pytest
from PIL import Image

from tests.lessons.your_data.workbench_helpers import (
    answer,
    assert_code_reproduces,
    assert_draws,
    opened,
    random_table,
    set_role,
)
from tests.support import diagnosis, needs_chinese_font
from zhou_ch10.data.bundled import faces
from zhou_ch10.explorers.your_data import Leak, Shuffled, Workbench, study
from zhou_ch10.language import set_language
from zhou_ch10.study import grade


def test_the_code_shown_reproduces_every_method():
    bench = Workbench()
    methods = bench.picture.control["method"].values
    assert len(methods) == 7
    for method in methods:
        assert_code_reproduces(bench, method=method, k=7, gamma=2.5)
    set_role(bench, "ash", "ignored")
    assert bench.picture.panel.state["method"] == methods[-1]
    assert_code_reproduces(bench, method="KernelPCA", standardise=False, turn=35, flip="up")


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


def test_what_the_lesson_says_of_the_marks():
    bench = Workbench(example="marks")
    picture = bench.picture
    assert_code_reproduces(bench)
    assert "every feature (0.80 to" in picture.reading()
    assert "z₂ rises with history" in picture.reading()
    assert "90% of the variance" in picture.reading()
    x, y = picture.view().Z.T
    assert [picture.names[i] for i in (x.argmax(), x.argmin(), y.argmin())] == ["24", "28", "21"]
    assert "z₁ rises with physics (0.96), chemistry (0.96), maths" in picture.reading(turn=45)


def test_the_workbench_says_when_lle_bridged_a_connected_graph():
    """The middle sample has a neighbour in each clump, and neither clump has one outside."""
    rows = [f"{x},{x % 2 / 10}" for x in (0, 1, 2, 10, 18, 19, 20)]
    picture = opened("\n".join(["a,b", *rows])).picture
    assert "2 pieces" in picture.reading(method="LLE", k=2, standardise=False)
    assert "pieces" not in picture.reading(method="Isomap", k=2, standardise=False)
    assert "pieces" not in picture.reading(method="LLE", k=4, standardise=False)


def test_the_workbench_finds_no_classes_in_noise():
    picture = opened(random_table(60, 100, ["a", "b"] * 30)).picture
    assert picture.result(method="MMC").after < 0.7
    assert "saw the labels" in picture.reading(method="MMC")


def test_a_large_table_is_sampled_says_so_and_shows_progress(monkeypatch):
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
        "a,b,c" + "\n7,7,1\n7,8,1\n7,5,3.5" * 4,
        random_table(12, 2, ["a"] * 10 + ["b", "c"]),
        random_table(12, 30, np.linspace(0, 1, 12)),
    ],
    ids=["three rows", "duplicates", "classes of one", "a quantity"],
)
def test_awkward_tables_give_a_picture_with_every_method(text):
    bench = opened(text)
    if bench.picture is None:  # a quantity under the heading "label"
        answer(bench, "Use it as the label")
    panel = bench.picture.panel
    for method in panel.inputs["method"].options:
        panel.set(method=method[1])
        assert "nan" not in panel.plain.reading.value
        assert_draws(bench)


def test_copied_rows_do_not_vote_for_each_other():
    header, *rows = random_table(60, 4, ["a", "b"] * 30).splitlines()
    bench, scope = opened("\n".join([header, *rows * 6])), {}
    found = bench.picture.result()
    exec(bench.code, scope)
    assert (scope["before"], scope["after"]) == pytest.approx((found.before, found.after))
    assert max(found.before, found.after) < 0.75


def test_copied_rows_are_pointed_out():
    header, *rows = random_table(12, 4, ["a", "b"] * 6).splitlines()
    assert "60 samples repeat" in opened("\n".join([header, *rows * 6])).picture.reading()
    assert "repeat" not in opened("\n".join([header, *rows])).picture.reading()
    assert "nothing to draw" in opened("a,b" + "\n1,2" * 5).chooser.report.text


def test_a_second_class_of_one_gives_a_reason_and_code_that_runs():
    bench = opened(random_table(21, 4, ["a"] * 20 + ["b"]))
    assert "too few samples or classes" in bench.picture.reading(method="NCA")
    bench.picture.panel.set(method="NCA")
    scope = {}
    exec(bench.code, scope)
    assert scope["Z"].shape == (21, 2)
    assert "after" not in scope


@needs_chinese_font
def test_the_workbench_speaks_chinese():
    set_language("zh")
    bench = Workbench()
    assert "脯氨酸" in bench.picture.reading(standardise=False)
    bench.chooser.example.value = "watermelon"
    assert bench.picture.study.data.label == "好瓜"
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
