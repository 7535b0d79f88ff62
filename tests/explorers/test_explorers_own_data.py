"""`data=` and `labels=` in the explorers."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from scipy.spatial.distance import cdist
from sklearn.datasets import load_iris, make_s_curve
from sklearn.decomposition import PCA
from sklearn.neighbors import KNeighborsClassifier

from tests.picture_faults import faults
from tests.support import explorer_packages, explorers_of, needs_chinese_font
from zhou_ch10 import read_distances, read_images, read_table
from zhou_ch10.data.bundled import us_cities
from zhou_ch10.explorers import compare, isomap, knn, kpca, lle, mds, metric, pca
from zhou_ch10.explorers.frame.controls import Mouse, Slider
from zhou_ch10.explorers.frame.unsuitable import UnsuitableError
from zhou_ch10.explorers.knn.choosing import grid
from zhou_ch10.explorers.mds.china import china_cities
from zhou_ch10.language import set_language

ALL = explorers_of(*explorer_packages())
TAKERS = [kind for kind in ALL if kind.takes_data]
X = np.random.default_rng(0).normal(size=(30, 2)) @ [[2, 1], [0, 1]]
Y = np.arange(30) % 3
D = cdist(X[:6], X[:6])
NOT_THEIRS = re.compile(r"melon|roll|sheet|digit|face|cit(y|ies)|km|true |\bnan\b|\binf\b|瓜|真实")


def name_of(kind):
    return f"{kind.__module__.split('.')[2]}.{kind.__name__}"


def given(kind, points, labels):
    if kind in (mds.Steps, mds.CityMap):
        return kind(data=cdist(points[:6], points[:6]), labels=labels[:6])
    if kind in (pca.Digits, pca.Eigenfaces):
        return kind(data=np.tile(points, 6).reshape(-1, 3, 4))
    return kind(data=points, labels=labels)


@pytest.mark.parametrize("kind", TAKERS, ids=name_of)
@pytest.mark.parametrize(
    ("language", "points"),
    [
        ("en", 1e9 * (X + 1000)),
        pytest.param("zh", 1e-9 * X[np.arange(30) // 2], marks=needs_chinese_font),
    ],
    ids=["large and off-centre", "tiny duplicates"],
)
def test_every_preset_and_end_shows_all_of_the_data(kind, language, points):
    set_language(language)
    explorer = given(kind, points, np.array([r"$\bad$", "_b", "c"])[Y])
    sliders = {name: c for name, c in explorer.control.items() if isinstance(c, Slider)}
    ends = [{name: c.values[end] for name, c in sliders.items()} for end in (0, -1)]
    words = [str(explorer.alt), *explorer.presets(), *(c.label for c in explorer.control.values())]
    for state in [{}, *explorer.presets().values(), *ends]:
        assert faults(explorer, **state) == [], state
        words.append(explorer.reading(**state))
    assert not NOT_THEIRS.search(" ".join(words))
    assert "⚠" not in explorer.panel.plain.reading.value


def test_the_best_direction_is_the_first_principal_component():
    explorer = pca.Direction(data=(X + 50).tolist())
    best, fitted = explorer.presets()["The best"], PCA().fit(X)
    assert f"keeps {fitted.explained_variance_ratio_[0]:.1%}" in explorer.reading(**best)
    x, y = X.mean(axis=0) + 50 + fitted.components_[0]
    assert (
        explorer.state(**explorer.mouse(Mouse("press", 0, x, y, 0, 0, {})))["angle"]
        == best["angle"]
    )


def test_three_classes_vote_as_in_scikit_learn():
    names = np.array(["a", "b", "c"])[Y]
    reference = KNeighborsClassifier(5, weights="distance").fit(X, names)
    regions = knn.Regions(data=X, labels=names, k=5, weights="distance")
    places = np.dstack(grid(regions.own.limits)).reshape(-1, 2)
    assert (names[regions.result().winners.ravel()] == reference.predict(places)).all()
    query = knn.QueryPoint(data=X, labels=names, k=5, weights="distance", x=1, y=0)
    share, (winner,) = reference.predict_proba([[1, 0]]).max(), reference.predict([[1, 0]])
    assert f"{share:.1%} of the vote. Prediction: {winner}." in query.reading()


def test_mds_claims_an_exact_map_only_when_it_has_one():
    assert "are those of the table" in mds.Steps(data=D, stage=5).reading()
    assert "Dimensions needed: 3" in mds.Steps(data=1 - np.eye(4), stage=4).reading()
    assert "negative: 3" in mds.Steps(data=us_cities(), stage=4).reading()
    assert "by 0.3%" in mds.CityMap(data=us_cities()).reading()
    assert mds.Dimensions(data=X[:6]).reading(kept=1) == mds.Dimensions(data=D).reading(kept=1)


def test_isomap_opens_on_a_graph_in_one_piece_and_unrolls_an_s_curve():
    iris = isomap.Neighbours(data=load_iris())
    assert iris.opening["k"] == 25 and "2 pieces" in iris.reading(**iris.presets()["In pieces"])
    apart = isomap.Neighbours(data=np.vstack([X, -X, X + 99, 99 - X]))
    assert "2 pieces, now bridged" in apart.reading()
    points, along = make_s_curve(400, random_state=0)
    z = isomap.Neighbours(data=points, labels=along).result().Z[:, 0]
    assert abs(np.corrcoef(z, along)[0, 1]) > 0.99


def test_what_the_readers_return(tmp_path):
    frame = pd.DataFrame({"D": X[:, 0], "X": X[:, 1], "kind": np.array(["a", "b", "c"])[Y]})
    frame.to_csv(tmp_path / "table.csv", index=False)
    table = read_table(tmp_path / "table.csv", label="kind")
    expected = knn.QueryPoint(data=frame, labels="kind")
    for read in (knn.QueryPoint(data=table), knn.QueryPoint(data=table, labels="kind")):
        assert read.reading() == expected.reading() and read.control["x"].label == "D"
    pd.DataFrame(D, [*"ABCDEF"], [*"ABCDEF"]).to_csv(path := tmp_path / "distances.csv")
    for data in (read_distances(path), pd.read_csv(path), pd.read_csv(path, index_col=0)):
        assert mds.CityMap(data=data).own.names == [*"ABCDEF"]
    for n, pixels in enumerate(np.random.default_rng(0).integers(256, size=(5, 6, 4))):
        Image.fromarray(pixels.astype(np.uint8)).save(tmp_path / f"{n}.png")
    assert "in place of 24" in pca.Eigenfaces(data=read_images(tmp_path)).reading()


def mark_sheet():
    marks = pd.DataFrame(
        np.random.default_rng(0).integers(40, 100, (30, 2)), columns=["语文", "数学"]
    )
    total = marks.sum(axis=1)
    who = pd.DataFrame({"班级": Y, "学号": range(2401, 2431), "姓名": [f"s{n}" for n in range(30)]})
    return who.join(marks).assign(总分=total, 名次=total.rank(ascending=False, method="min"))


def test_columns_count_as_the_dataframe_does():
    sheet = mark_sheet()
    assert (
        sheet[["语文", "数学"]] == knn.Regions(data=sheet, labels="班级", columns=[3, 4]).own.X
    ).all(axis=None)


def test_a_dataframe_is_judged_by_the_readers_rules():
    sheet = mark_sheet()
    means = pd.DataFrame([{"姓名": "平均分", **sheet[["语文", "数学"]].mean().round(1)}])
    sheet = pd.concat([sheet, means], ignore_index=True)
    explorer = pca.Direction(data=sheet, labels="班级")
    assert (sheet[["语文", "数学"]][:30] == explorer.own.X).all(axis=None)
    assert explorer.reading().endswith(
        "used: 语文, 数学. Set aside: 学号, 姓名, 总分, 名次, row 31."
    )


def test_options_and_a_copy_that_leaves_the_original_alone():
    wide = np.hstack([X, 1000 * X])
    explorer = kpca.KernelWidth(data=wide, columns=[0, 3], samples=20)
    assert explorer.own.X.shape == (20, 2) and "variance is in attribute 4" in explorer.reading()
    assert "variance is in" not in kpca.KernelWidth(data=wide, standardise=True).reading()
    before = explorer.reading(kernel="poly")
    wide[:] = 0
    explorer.close()
    assert explorer.reading(kernel="poly") == before


@pytest.mark.parametrize(
    ("kind", "keywords", "words"),
    [
        (pca.Direction, {"data": load_iris()}, "4 columns: choose two"),
        (pca.Direction, {"data": X[:, :1]}, "at least 2 columns"),
        (pca.Direction, {"data": X[:, 0]}, "rows of numbers"),
        (pca.Direction, {"data": [[1, 2], [3]]}, "all of one length"),
        (pca.Direction, {"data": [[1, 2], [3, None]]}, "Row 2 .* attribute 2"),
        (pca.Direction, {"data": [[1, 2], [3, "x"]]}, "Row 2 of attribute 2 is 'x'.* labels="),
        (pca.Direction, {"data": np.ones((5, 2))}, "at one point"),
        (pca.Direction, {"data": 1e200 * X}, "Change the units"),
        (pca.Direction, {"data": 1e40 * X}, "change their unit"),
        (pca.Direction, {"data": np.tile(X, (40, 1))}, "samples=1000"),
        (pca.Direction, {"data": X, "columns": ["a", "b"]}, "no column 'a'"),
        (pca.Direction, {"data": us_cities()}, "These are distances"),
        (pca.Direction, {"data": "mine.csv"}, "read_table"),
        (pca.Direction, {"labels": Y}, "give data= too"),
        (pca.Direction, {"data": mark_sheet().assign(总分=X[:, 0])}, "“总分” hold .* columns="),
        (pca.Direction, {"data": mark_sheet(), "labels": "班级", "columns": [0, 3]}, "the labels"),
        (pca.Digits, {"data": X}, "not images"),
        (pca.Eigenfaces, {"data": np.zeros((4, 1500, 1000), bool)}, r"size=\(128, 128\)"),
        (mds.CityMap, {"data": D, "samples": 4}, "samples= is for samples"),
        (knn.Regions, {"data": X}, "needs labels"),
        (knn.Regions, {"data": X, "labels": Y[:5]}, "30 rows of data and 5 labels"),
        (knn.Regions, {"data": X, "labels": X[:, 0]}, "too many to be classes"),
        (knn.Regions, {"data": X, "labels": 0 * Y}, "all the same"),
        (knn.Regions, {"data": X, "labels": [None, *Y[1:]]}, "Row 1 .* no label"),
        (metric.Training, {"data": X, "labels": [7, *Y[1:]]}, "“7” has one sample"),
        (metric.Training, {"data": X, "labels": np.arange(30) // 2}, "at least 4"),
        (compare.AllMethods, {"data": X[:9], "labels": Y[:9]}, "at least 16"),
        (lle.Neighbours, {"data": X[Y // 2]}, "just two points"),
        (isomap.Neighbours, {"data": X * [1e6, 1e-3]}, "Standardise"),
        (mds.CityMap, {"data": X}, "square"),
        (mds.CityMap, {"data": np.triu(D)}, r"symmetric, but row \d+, column \d+ is"),
        (mds.CityMap, {"data": D + 1}, "diagonal"),
        (mds.CityMap, {"data": -D}, "negative"),
        (mds.Steps, {"data": cdist(X, X)}, "3 to 10 places"),
    ],
)
def test_unsuitable_data_get_a_sentence_in_either_language(kind, keywords, words):
    with pytest.raises(UnsuitableError, match=words):
        kind(**keywords)
    set_language("zh")
    with pytest.raises(UnsuitableError, match=r"[\u4e00-\u9fff]"):
        kind(**keywords)


def test_the_other_explorers_say_that_they_take_no_data():
    for kind in set(ALL) - set(TAKERS):
        with pytest.raises(UnsuitableError, match="only the lesson's own example"):
            kind(data=X)


def test_the_lessons_data_sets_are_still_chosen_by_name():
    assert knn.Regions(data="melons").opening["data"] == "melons"
    assert lle.Neighbours(data="roll").opening == lle.Neighbours(surface="roll").opening


@pytest.mark.parametrize(
    ("kind", "opening", "words"),
    [
        (mds.CityMap, {"n_cities": 50}, "n_cities=50: .* from 3 to 31"),
        (mds.CityMap, {"data": D, "n_cities": 7}, "n_cities=7: .* from 3 to 6"),
        (kpca.KernelWidth, {"width": 0}, "width=0: .* from 0.01 to 10"),
        (knn.Regions, {"k": "5"}, "k='5'"),
        (knn.Regions, {"k": np.nan}, "k=nan"),
    ],
)
def test_an_opening_value_beyond_its_slider_is_refused_by_name(kind, opening, words):
    with pytest.raises(UnsuitableError, match=words):
        kind(**opening)


@pytest.mark.parametrize(
    ("kind", "opening"),
    [
        (kpca.KernelWidth, {"kernel": "poly"}),
        (isomap.Neighbours, {"rule": "radius"}),
        (knn.Regions, {"weights": "distance"}),
    ],
)
def test_presets_show_what_they_say_whichever_menu_item_opens(kind, opening):
    assert kind(**opening).preset_states() == kind().preset_states()


@needs_chinese_font
def test_the_city_map_names_every_place_or_counts_those_that_do_not_fit():
    def written(data):
        explorer = mds.CityMap(data=data)
        with explorer.canvas.holding(lambda: explorer.draw(explorer.result(), 0)):
            return [text.get_text() for text in explorer.map.texts]

    set_language("zh")
    assert sorted(written(china_cities())) == sorted(china_cities().names)
    crowd = np.random.default_rng(0).normal(size=(90, 2))
    *names, note = written(cdist(crowd, crowd))
    assert note == f"{90 - len(names)} 个点挤不下名称"


@pytest.mark.parametrize("page", ["demos.md", "demos.zh.md"])
def test_the_docs_list_every_explorer_that_takes_data_with_its_limit(page):
    text = (
        (Path(__file__).parents[2] / "docs/teacher" / page)
        .read_text("utf-8")
        .replace(",000", "000")
    )
    for kind in TAKERS:
        most = kind.needs.most
        assert re.search(rf"`{name_of(kind)}`.* {most} \|", text), name_of(kind)
