"""What the workbench says of its axes, its names and a collapsed picture."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.distance import cdist, pdist
from sklearn import manifold
from sklearn.datasets import load_wine
from sklearn.decomposition import PCA
from sklearn.preprocessing import scale

from tests.lessons.your_data.workbench_helpers import assert_code_reproduces, opened, random_table
from tests.picture_faults import faults
from tests.support import needs_chinese_font
from zhou_ch10.explorers.mds.china import china_cities
from zhou_ch10.explorers.your_data import Workbench
from zhou_ch10.explorers.your_data.meaning import collapse, meaning
from zhou_ch10.explorers.your_data.pointing import spots
from zhou_ch10.explorers.your_data.sentences import axis_sentence
from zhou_ch10.language import set_language


def written_on_the_map(picture, turn=0):
    with picture.canvas.holding(lambda: picture.draw(picture.result(), True, True, "none", turn)):
        return {text.get_text() for text in picture.map.texts}


def test_loadings_arrows_and_scree_are_those_of_pca():
    X, bench = scale(load_wine().data), Workbench()
    pca = PCA().fit(X)
    W, spreads = pca.components_[:2].T, pca.transform(X)[:, :2].std(axis=0)
    found = meaning(X + 1e6, X @ W)
    assert_allclose(found.correlations, W * spreads, atol=1e-6)
    lengths = np.linalg.norm(W * spreads, axis=1) / np.linalg.norm(W, axis=1)
    assert_allclose(found.arrows, W * lengths[:, None], atol=1e-6)
    assert_allclose(bench.picture.study.scree(True, False), pca.explained_variance_ratio_[:10])
    scope = assert_code_reproduces(bench, method="Isomap", turn=40)
    assert_allclose(np.transpose(scope["correlations"]), meaning(X, scope["Z"]).correlations)


def test_a_constant_feature_or_axis_correlates_with_nothing():
    X = np.column_stack([np.arange(7.0), np.full(7, 0.1)])
    found = meaning(X, X * [2, 0])
    assert_allclose(found.correlations, [[1, 0], [0, 0]], atol=1e-12)
    assert_allclose(found.arrows, [[1, 0], [0, 0]], atol=1e-12)


@pytest.mark.parametrize(
    ("r", "words"),
    [
        ([0.5, -0.9, 0.1], "z rises with a (0.50), and falls with b (−0.90)."),
        (
            [-0.7, -0.8, -0.9],
            "z falls with every feature (−0.90 to −0.70): it is an overall level.",
        ),
        ([0.45, 0.9, 0.5], "z rises with b (0.90), c (0.50), a (0.45)."),
        ([0.3, -0.2, 0], "No one feature follows z closely."),
    ],
)
def test_the_sentence_about_an_axis(r, words):
    assert axis_sentence("z", np.array(r), "abc") == words


def test_a_collapse_is_named_and_a_sound_picture_is_left_alone():
    wine = Workbench().picture
    assert "Collapsed to a line" in wine.reading(standardise=False)
    assert "thin curves" in wine.reading(method="KernelPCA", standardise=False)
    assert "one heap" in wine.reading(method="KernelPCA", gamma=100)
    assert not any("Collapsed" in wine.reading(method=m) for m in ("PCA", "KernelPCA", "Isomap"))
    rng = np.random.default_rng(0)
    marks = (rng.normal(70, 14, (40, 1)) + rng.normal(0, 3, (40, 5))).round()
    passed = np.where(marks.mean(axis=1) > 70, "pass", "fail")
    sheet = pd.DataFrame(marks, columns=list("abcde")).assign(label=passed)
    assert "Collapsed to a line" in opened(sheet.to_csv(index=False)).picture.reading(method="MMC")
    assert not any(collapse(rng.normal(size=(m, 2))) for m in range(6, 200, 3))


def test_a_turn_is_anticlockwise_and_a_flip_mirrors_what_is_on_show():
    picture = Workbench().picture
    for method in ("PCA", "Isomap", "LLE", "KernelPCA"):
        x, y = picture.view(method=method).Z.T
        assert_allclose(picture.view(method=method, turn=90).Z.T, [-y, x], atol=1e-9)
        turned = picture.view(method=method, turn=30).Z
        assert_allclose(picture.view(method=method, turn=30, flip="across").Z, turned * [-1, 1])


@pytest.mark.parametrize("language", ["en", pytest.param("zh", marks=needs_chinese_font)])
def test_the_capitals_are_named_or_counted_and_no_name_hides_anything(language):
    set_language(language)
    D, names = china_cities()
    picture = opened(pd.DataFrame(D, names, names).to_csv()).picture
    assert set(names) <= written_on_the_map(picture)
    for turn in range(-180, 180, 40):
        assert faults(picture, turn=turn) == []
        written = written_on_the_map(picture, turn)
        if missing := len(set(names) - written):
            assert any(words.startswith(f"{missing} ") for words in written)


def test_names_with_no_room_are_counted_and_can_be_pointed_at():
    rows = [f"pupil {n},{n > 28:d},{n > 27:d}.5" for n in range(30)]
    picture = opened("\n".join(["name,a,b", *rows])).picture
    written = written_on_the_map(picture)
    missing = 30 - sum(words.startswith("pupil") for words in written)
    assert missing > 0
    assert f"{missing} not named: point to see" in written
    tips = [words for *_, words in spots(picture, {})]
    assert "pupil 29 · row 31\na\xa01, b\xa01.5" in tips
    assert any(words.endswith("pupil 3 · row 5\nand 24 more") for words in tips)


@needs_chinese_font
def test_long_names_and_many_classes_stay_in_their_panels():
    text = random_table(40, 15, [f"内蒙古自治区呼和浩特市{n % 18}" for n in range(40)])
    picture = opened(text.replace("x", "城镇居民人均可支配收入")).picture
    (key,) = filter(None, (ax.get_legend() for ax in picture.canvas.figure.axes))
    box = key.get_window_extent()
    assert not any(box.overlaps(ax.bbox) for ax in (picture.map, picture.features, picture.scree))
    assert key.get_texts()[0].get_text() == "内蒙古…市0"
    assert faults(picture, arrows=False) == []


def test_a_label_of_one_class_leaves_the_names():
    bench = opened("ID,name,class,a,b\n11,Ann,3,80,90\n12,Bo,3,60,75\n13,Cy,3,92,55")
    bench.chooser.sheet.columns["class"].role.value = "label"
    assert {"Ann", "Bo", "Cy"} <= written_on_the_map(bench.picture)
    assert opened(random_table(5, 3)).picture.names is None


def test_isomap_of_distances_offers_only_a_k_that_joins_them():
    X = np.random.default_rng(0).normal(size=(12, 3)) + 50 * (np.arange(12)[:, None] < 5)
    picture = opened(pd.DataFrame(cdist(X, X)).to_csv(header=False, index=False)).picture
    assert picture.control["k"].values[0] == 5
    expected = manifold.Isomap(n_neighbors=5).fit_transform(X)
    assert_allclose(pdist(picture.result(method="Isomap", k=5).Z), pdist(expected), atol=1e-6)


@pytest.mark.parametrize("slip", [1, 10, 0.1])
def test_a_mistyped_distance_in_a_triangle_is_named(slip):
    places = np.random.default_rng(0).uniform(0, 3000, (31, 2))
    D, names = cdist(places, places).round(), [f"c{n}" for n in range(31)]
    D[8, 3] *= slip
    table = pd.DataFrame(D, names, names).where(np.tri(31, dtype=bool))
    picture = opened(table.to_csv()).picture
    words = picture.read(picture.result(), "none", 0)
    assert ("typing slip" in words) == (slip != 1)
    assert any(f"{pair} {D[8, 3]:g}" in words for pair in ("c3–c8", "c8–c3")) == (slip != 1)
