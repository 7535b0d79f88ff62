"""Tables as people save them give the same result as a clean file."""

import io

import numpy as np
import openpyxl
import pytest
from numpy.testing import assert_array_equal

from zhou_ch10 import read_table
from zhou_ch10.data.bundled import TABLES, watermelon
from zhou_ch10.data.readers import source, text_file
from zhou_ch10.data.readers import workbook as workbook_reader

CLEAN = (TABLES / "watermelon.csv").read_text(encoding="utf-8")
ROWS = [line.split(",") for line in CLEAN.splitlines()]
TYPED = [ROWS[0], *([int(n), float(a), float(b), y] for n, a, b, y in ROWS[1:])]
FULL_WIDTH = str.maketrans("0123456789.,", "０１２３４５６７８９．，")


def workbook(**sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append(row)
    book.save(stream)
    return stream.getvalue()


def assert_watermelon(table):
    X, y = watermelon()
    assert_array_equal(table.X, X)
    assert_array_equal(table.y == "是", y)


FORMS = {
    "clean": CLEAN,
    "windows lines": CLEAN.replace("\n", "\r\n"),
    "old mac lines": CLEAN.replace("\n", "\r"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", "   "),
    "full-width commas": CLEAN.replace(",", "，"),
    "full-width digits": CLEAN.translate(FULL_WIDTH),
    "quoted": "\n".join(",".join(f'"{cell}"' for cell in row) for row in ROWS),
    "title": "表 4.5 西瓜数据集,,,\n\n" + CLEAN,
    "blank rows": "\n" + CLEAN.replace("\n5,", "\n\n,,,\n5,") + "\n\n",
    "trailing separator": CLEAN.replace("\n", ",\n"),
    "stray spaces": CLEAN.replace(",", " , ").replace("\n", " \n"),
    "separator hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "units": CLEAN.replace("\n", "\n,g/cm³,%,\n", 1),
    "no units": CLEAN.replace("\n", "\n-,-,-,-\n", 1),
    "total": CLEAN + "合计,9.055,3.618,\n",
    "total first": CLEAN.replace("\n", "\n合计,9.055,3.618,\n", 1),
    "footnote": CLEAN + "\n注：数据来自书中\n",
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16"])
def test_text_as_people_save_it(form, encoding):
    table = read_table(FORMS[form].encode(encoding), "好瓜")
    assert_watermelon(table)
    assert table.feature_names == ["密度", "含糖率"]
    assert list(table.set_aside) == ["编号"]


@pytest.mark.parametrize(
    "sheets",
    [
        {"data": TYPED},
        {"numbers as text": ROWS},
        {"data": [["西瓜数据集"], [], *([None, *row] for row in TYPED), [], ["注：无"]]},
        {"read me": [["Collected in", 2016]], "data": TYPED},
    ],
)
def test_workbooks_as_people_save_them(sheets, tmp_path):
    (tmp_path / "西瓜.xlsx").write_bytes(workbook(**sheets))
    assert_watermelon(read_table(tmp_path / "西瓜.xlsx", "好瓜"))


def test_choosing_a_sheet():
    book = workbook(first=TYPED, second=[["a", "b"], [1, 2], [3, 5]])
    assert "first, second" in repr(read_table(book))
    assert read_table(book, sheet="second").X.tolist() == [[1, 2], [3, 5]]
    with pytest.raises(ValueError, match="There are: first, second"):
        read_table(book, sheet="third")


def test_no_header():
    table = read_table(CLEAN.split("\n", 1)[1].encode(), label=-1)
    assert_watermelon(table)
    assert table.feature_names == ["B", "C"]


@pytest.mark.parametrize("header", ["name,2019,2020,2021", "0,1,2,3"])
def test_numbers_as_column_names(header):
    table = read_table(f"{header}\n7,0.5,0.1,0.3\n4,0.2,0.9,0.4\n".encode())
    assert table.X[:, -1].tolist() == [0.3, 0.4]


def test_one_chinese_word_far_down_a_gbk_file():
    content = "a,b,kind\n" + "1.5,2.5,x\n" * 5000 + "3,4,是\n"
    assert read_table(content.encode("gbk"), "kind").y[-1] == "是"


def test_a_decimal_comma_far_down():
    assert read_table(("a;b\n" + "1;2\n" * 150 + "1,5;3\n").encode()).X[-1, 0] == 1.5


def test_numbers_as_people_write_them():
    written = ['"1,234.5"', "12%", "(3)", "−4", "$5", "1e-9", "1700000000123"]
    table = read_table("\n".join(["a,b", *(f"{cell},0" for cell in written)]).encode())
    assert table.X[:, 0].tolist() == [1234.5, 0.12, -3, -4, 5, 1e-9, 1700000000123]


@pytest.mark.parametrize(
    ("content", "argument", "value", "first_row"),
    [
        (b"a;b\n1.234;5\n2.345;6\n", "decimal", ",", [1234, 5]),
        (b"a\tb\n1,234\t5\n2,345\t6\n", "decimal", ",", [1.234, 5]),
        (workbook(data=[["a", "b"], ["1.234", 5], [987, 6]]), "decimal", ",", [1234, 5]),
        (b"400,410,420\n0.5,0.6,0.1\n0.3,0.2,0.9\n", "header", 1, [0.5, 0.6, 0.1]),
        (b"0,1\n0.5,0.6\n0.3,0.2\n", "header", None, [0, 1]),
    ],
    ids=["point", "comma", "workbook", "wavelengths", "zero and one"],
)
def test_an_ambiguous_file_names_the_argument_that_settles_it(content, argument, value, first_row):
    with pytest.raises(ValueError, match=f"{argument}="):
        read_table(content)
    assert read_table(content, **{argument: value}).X[0].tolist() == first_row


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no rows of numbers"),
        (b"a,b\n", "no rows of numbers"),
        (b'a,b\n1,"2\n3,4\n', "never closes"),
        (b"a,b\n1,2\n3,4,5\n6,7\n8,9\n", "Row 3 has more cells"),
        (workbook(data=TYPED)[:-200], "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "old .xls"),
        (np.random.default_rng(0).bytes(3000), "neither text nor xlsx"),
    ],
    ids=["empty", "header only", "quote", "long row", "cut short", "xls", "binary"],
)
def test_what_is_no_table_is_refused_with_the_cause(content, cause):
    with pytest.raises(ValueError, match=cause):
        read_table(content)


def test_a_missing_file(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"absent\.csv"):
        read_table(tmp_path / "absent.csv")


def test_a_huge_file_is_refused_by_its_size(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(source.MAX_BYTES + 1)
    with pytest.raises(ValueError, match="limit is 250,000,000 bytes"):
        read_table(tmp_path / "huge.csv")


def test_too_many_cells_or_columns(monkeypatch):
    with pytest.raises(ValueError, match="limit is 50,000 columns"):
        read_table(b"1," * 50_001)
    for module, content in [(text_file, CLEAN.encode()), (workbook_reader, workbook(data=TYPED))]:
        monkeypatch.setattr(module, "MAX_CELLS", 50)
        with pytest.raises(ValueError, match="limit is 50 cells"):
            read_table(content)
