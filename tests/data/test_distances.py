"""Distance tables in each layout that people write."""

import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import pdist, squareform

from zhou_ch10 import MDS, read_distances
from zhou_ch10.data.bundled import TABLES, us_cities
from zhou_ch10.data.readers.problems import BadCellError


def read(text, encoding="utf-8"):
    return read_distances(text.replace(" | ", "\n").encode(encoding))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("0,3,4 | 3,0,5 | 4,5,0", "123"),
        ("0 | 3,0 | 4,5,0", "123"),
        ("3 | 4,5", "123"),
        ("0,3,4 | ,0,5 | ,,0", "123"),
        ("0,3,4 | 0,5 | 0", "123"),
        ("0,0,0 | 3,0,0 | 4,5,0", "123"),
        (",0,1,2 | 0,0,3,4 | 1,3,0,5 | 2,4,5,0", "012"),
        ("a,b,c | 0,3,4 | 3,0,5 | 4,5,0", "abc"),
        ("a,0,3,4 | b,3,0,5 | c,4,5,0", "abc"),
        ("a | b,3 | c,4,5", "abc"),
        (",a,b | b,3 | c,4,5", "abc"),
        (",b,c | a,3,4 | b,,5", "abc"),
        (",a,b,c | a,-,3,4 | b,3,-,5 | c,4,5,-", "abc"),
        (",c,a,b | a,4,0,3 | b,5,3,0 | c,0,4,5", "abc"),
        ("a b c | a 0 3 4 | b 3 0 5 | c 4 5 0", "abc"),
        ("里程表 | 村;甲;乙;丙 | 甲;0;3,0;4 | 乙;3,0;0;5 | 丙;4;5;0", "甲乙丙"),
    ],
)
def test_every_layout_gives_the_same_triangle(text, names):
    found = read(text, "gbk")
    assert squareform(found.D).tolist() == [3, 4, 5]
    assert found.names == list(names)


def test_the_us_cities():
    found = read_distances(TABLES / "us_city_distances.csv")
    assert_array_equal(found.D, us_cities().D)
    assert found.names == us_cities().names


def test_a_triangle_of_many_rows():
    lines = [",".join(str(i - j) for j in range(i)) for i in range(1, 130)]
    assert_array_equal(squareform(read(" | ".join(lines)).D), pdist([[n] for n in range(130)]))


def test_large_whole_distances_do_not_wrap_around():
    D = read("60000 | 80000,100000").D
    assert_allclose(pdist(MDS(metric="precomputed").fit_transform(D)), [6e4, 8e4, 1e5])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("0,3,4 | 3,0,5 | 4,6,0", "row 2, column C has 5, but row 3, column B has 6"),
        (",a,b | a,0,-3 | b,-3,0", r"-3 in row 2, column C \(b\) is negative"),
        ("0,3,far | 3,0,5 | 4,5,0", "“far” in row 1, column C"),
        (",a,b,c | a,0,3, | b,3,0,5 | c,,5,0", "between a and c: see row 4, column B"),
        ("1 | .5,1 | .2,.3,1", "Similarities"),
        ("100 | 50,100 | 20,30,100", "Similarities"),
    ],
)
def test_a_fault_is_reported_by_its_cell(text, said):
    with pytest.raises(BadCellError, match=said):
        read(text)


@pytest.mark.parametrize("rows", [5, 500])
def test_a_table_of_samples_is_sent_to_read_table(rows):
    with pytest.raises(ValueError, match="use read_table"):
        read("a,b" + " | 1.5,2" * rows)
