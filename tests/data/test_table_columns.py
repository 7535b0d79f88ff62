"""What becomes a feature, a label or a sample, and what is said about the rest."""

import pytest

from zhou_ch10 import read_table
from zhou_ch10.data.readers.problems import BadCellError
from zhou_ch10.language import set_language


def read(text, *args, **options):
    return read_table(text.replace(" | ", "\n").encode(), *args, **options)


def test_what_is_set_aside_is_said():
    table = read("学号,姓名,date,a,b,class | 007,甲,45301,1,2,0 | 009,乙,45302,3,5,1")
    assert (table.feature_names, table.y) == (["a", "b"], None)
    for said in ["学号: row numbers", "姓名: text", "date: dates", "class: classes"]:
        assert f"Set aside {said}" in repr(table)
    assert table.written["学号"].tolist() == ["007", "009"]
    set_language("zh")
    assert "未使用 学号：行号或编号" in repr(table)


@pytest.mark.parametrize("name", ["", "num", "ID", "编号", "Unnamed: 0"])
def test_row_numbers_are_no_feature_unless_asked_for(name):
    text = f"{name},a,b | " + " | ".join(f"{n},{n**2 % 7}.5,{n * 13 % 10}" for n in range(1, 7))
    assert read(text).feature_names == ["a", "b"]
    assert read(text, features=[0, "b"]).X[:, 0].tolist() == [1, 2, 3, 4, 5, 6]


def test_measurements_with_the_name_of_a_row_number_stay():
    assert read("CO,NO | 1.5,20 | 2.5,20 | 0.5,31").feature_names == ["CO", "NO"]


@pytest.mark.parametrize("cell", ["", "n/a", "absent", "inf", "#DIV/0!", "5kg", "10²"])
def test_a_bad_cell_is_given_by_row_and_column(cell):
    text = f"Marks | a,b,kind | 1,2,x |  | 3,{cell},y | 5,6,x | 7,9,y"
    with pytest.raises(BadCellError, match=r"row 5, column B \(b\)") as caught:
        read(text, "kind")
    assert caught.value.rows == [5]
    table = read(text, "kind", drop_bad_rows=True)
    assert table.X.tolist() == caught.value.remainder.X.tolist() == [[1, 2], [5, 6], [7, 9]]
    assert (table.rows.tolist(), table.y.tolist()) == ([3, 6, 7], ["x", "x", "y"])
    assert "Left out row 5: a bad cell" in repr(table)
    assert len(read(text, features=["a"]).X) == 4


def test_a_first_row_with_no_values_is_not_taken_for_units():
    with pytest.raises(BadCellError, match="row 2, column A"):
        read("a,b | NA,NA | 1,2 | 4,5")


def test_leaving_out_every_row_is_refused():
    with pytest.raises(BadCellError, match="Every row"):
        read("a,b,c | 1,,3 | 2,5, | 4,,1", drop_bad_rows=True)


@pytest.mark.parametrize(
    "labels",
    [["1", "2", "3+"], ["01", "1", "2"], ["NA", "EU", "none"], ["total", "part", "total"]],
)
def test_labels_stay_as_written(labels):
    rows = [f"{label},{n}.5,{n * n}" for n, label in enumerate(labels)]
    assert read(" | ".join(["kind,a,b", *rows]), "kind").y.tolist() == labels


@pytest.mark.parametrize("cell", ["", "?", "#N/A"])
def test_a_missing_label_is_no_class(cell):
    with pytest.raises(BadCellError, match="row 3, column C"):
        read(f"a,b,kind | 1,2,x | 3,4,{cell} | 5,7,y", "kind")


def test_classes_are_counted_so_that_a_misspelling_shows():
    assert "(red ×2, Red ×1)" in repr(read("a,b,k | 1,2,red | 3,4,Red | 5,7,red", "k"))


def test_an_unlabelled_total_must_add_up_in_every_column():
    counts = "a,b,c | 1,0,0 | 0,1,0 | 0,0,1 | 0,0,2 | 0,0,1 | "
    assert len(read(counts + "1,1,0").X) == 6
    assert len(read("a,b" + " | 2.5,3 | 3.5,1" * 4 + " | 24,16").X) == 8


def test_subtotals_are_no_samples():
    table = read("name,a,b | p,1,2 | q,3,5 | 小计,4,7 | r,2,2 | s,6,1 | 小计,8,3 | 总计,12,10")
    assert table.rows.tolist() == [2, 3, 5, 6]


def test_a_mark_sheet_keeps_only_the_students_and_their_marks():
    students = "姓名,班级,语文,数学 | 甲,1,80,90 | 乙,2,60,70 | 丙,1,70,50"
    table = read(students + " | 平均分,,70,70 | 最高分,,80,90 | 最低分,,60,50")
    assert table.X.tolist() == [[80, 90], [60, 70], [70, 50]]
    assert "Left out 3 rows (5, 6, 7): a total or a statistic" in repr(table)


def test_many_bad_cells_are_counted_by_column():
    with pytest.raises(BadCellError, match="7 such cells, by column: extra ×6, b ×1"):
        read("a,b,extra | 1,2,3 | 5,, | " + " | ".join(f"{n}.5,4," for n in range(5)))


def test_wrong_choices_are_explained():
    text = "a,b,a | 1,2,3 | 4,5,9"
    with pytest.raises(ValueError, match=r"There are: a, b, a \(C\)"):
        read(text, "z")
    with pytest.raises(ValueError, match="cannot also be a feature"):
        read(text, "a", features=["a", "b"])
