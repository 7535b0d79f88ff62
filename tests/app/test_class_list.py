import random

import openpyxl
import pytest

from zhou_ch10.language import speaking
from zhou_ch10_app.arguments import make_parser
from zhou_ch10_app.class_list import Student, as_known, read_class_list
from zhou_ch10_app.cli import listed_students
from zhou_ch10_app.personal import dealing_order, new_seed, personal_problems

TWO = [("007", "张三"), ("20230000000000000012", "李四")]
REGISTRY = """\
某某大学 2026-2027 学年第一学期学生名单
课程：机器学习,,任课教师：某某

序号,学 号,姓　名,班级,备注
1,007,张　三,计科1班,
,,,,
某某大学 2026-2027 学年第一学期学生名单
序号,学 号,姓　名,班级,备注
2,20230000000000000012,李四,计科2班,重修：是
3,,,,
合计,2,人
,任课教师签字：,,日期：2027-01-02
制表人：,,某某
"""


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", **options):
        (tmp_path / "list.csv").write_text(text, encoding=encoding)
        return read_class_list(tmp_path / "list.csv", **options)

    return read


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_a_registrys_export(read, encoding):
    assert read(REGISTRY, encoding) == TWO


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["王喆", "张三"], "gbk"),
        (["刘䶮"], "gb18030"),
        (["Ana Conceição", "Jan Müller", "José García"], "cp1252"),
        (["José"], "utf-8"),
    ],
)
def test_either_edition_reads_either_legacy_encoding(read, names, encoding, language):
    with speaking(language):
        assert [student.name for student in read("\n".join(["Name", *names]), encoding)] == names


def test_a_registrys_workbook(tmp_path):
    book = openpyxl.Workbook()
    for line in [*REGISTRY.splitlines()[:-3], (4, 202301010103, "王五"), "任课教师签字"]:
        book.active.append(line.split(",") if isinstance(line, str) else line)
    book.save(tmp_path / "list.xlsx")
    assert read_class_list(tmp_path / "list.xlsx") == [*TWO, ("202301010103", "王五")]
    book.create_sheet("Sheet2"), book.create_sheet("Sheet3").append([" "])
    book.save(tmp_path / "list.xlsx")
    assert len(read_class_list(tmp_path / "list.xlsx")) == 3
    book.create_sheet("二班").append(["01", "赵六"])
    book.save(tmp_path / "list.xlsx")
    with pytest.raises(ValueError, match=r"Sheet, 二班.*--sheet"):
        read_class_list(tmp_path / "list.xlsx")
    assert read_class_list(tmp_path / "list.xlsx", sheet="二班") == [("01", "赵六")]


def test_a_hidden_student_is_asked_about_but_no_hidden_title_or_column(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "list.xlsx"
    for row in ["学生名单"], ["学号", "姓名"], *TWO:
        book.active.append(row)
    book.active.row_dimensions[1].hidden = book.active.column_dimensions["A"].hidden = True
    book.save(path)
    assert read_class_list(path) == TWO
    book.active.row_dimensions[3].hidden = True
    book.save(path)
    with pytest.raises(ValueError, match=r"Row 3 .*张三.*--hidden-rows skip"):
        read_class_list(path)
    for choice, students in {"read": TWO, "skip": TWO[1:]}.items():
        command = ["mark", "course", "--students", str(path), "--hidden-rows", choice]
        assert listed_students(make_parser().parse_args(command)) == students


@pytest.mark.parametrize(
    ("text", "students"),
    [
        ("First name,Last name,ID number\nAn,Other,01\n三,张,02", "01 An Other|02 张三"),
        ("Last Name,First Name,Username,Student ID\nOther,An,ao,A1", "A1 An Other"),
        ("First name,Last name,ID number\nAn,Other,", " An Other"),
        ('Student,ID,SIS User ID\n Points Possible,,\n"Other, An",5,s9', "s9 Other, An"),
        ("Students\nStudent No.;Name\n1;NA\n2;None\nTotal;2", "1 NA|2 None"),
        ("Username,Full name\nanother,An Other", "another An Other"),
        (
            '学籍号,学生姓名（必填）\n\'01,张三\n"=""02""",张三\n０３,李四',
            "01 张三|02 张三|03 李四",
        ),
        ("学号 Student ID,姓名 Name\n01,张三\n01,张三", "01 张三"),
        ("序号,学号,姓名,序号,学号,姓名\n1,01,甲,3,03,丙\n2,02,乙,4,,", "01 甲|02 乙|03 丙"),
        ("序号,学号,姓名\n1,01,\n2,,旁听生甲", "01 | 旁听生甲"),
        ("姓名\n张三\n李四\n任课教师签字", " 张三| 李四"),
        ("机器学习课程名单\n1,张三\n2,李四\n", " 张三| 李四"),
        ("Name\nAn Other\nSid\n", " An Other| Sid"),
        ("姓名\n张三（1班）\n张三(2班)\n（共2人）", " 张三（1班）| 张三(2班)"),
        ("学号\n001\n002\n共2人", "001 |002 "),
        ("班级,学院,学号,姓名\n计科1班,计算机学院,01,张三", "01 张三"),
        ("班级,姓名\n计科1班,王学年\n计科1班,鲁班", " 王学年| 鲁班"),
        ("学号/工号,姓名\n01,张三\nT2,李四", "01 张三|T2 李四"),
        ("状态,学号,姓名\n待签字,01,张三\n尚未签字,02,李四\n合计,2,人", "01 张三|02 李四"),
        ("课程,用户名,姓名\n公共计算机,zs,张三\n教师签字,2027-1-2,", "zs 张三"),
        ("姓名,学号\n刘小计,01\n小计,1", "01 刘小计"),
        ("状态,姓名,成绩\n待签字,张三,90\n,刘小计,85\n,总计,175", " 张三| 刘小计"),
        ("001\n002", "001 |002 "),
        ("1,张三,001\n2,李四,002", "001 张三|002 李四"),
    ],
)
def test_other_layouts(read, text, students):
    assert "|".join(map(" ".join, read(text))) == students


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("学号,姓名\n01,张三\n01,李四", "Rows 2 and 3 .* same ID, 01"),
        ("学号,姓名\na1,张三\nA1,李四", "same ID"),
        ("姓名\n张三\n\n张三", "Rows 2 and 4 .* both “张三”"),
        ("学号,姓名\n01,张三\n,李四", "Row 3 .* no ID for “李四”"),
        ("班级,学号,姓名\n1班,01,张三\n1班,,李四", "no ID for “李四”"),
        ("学号,姓名\n2.02301E+11,张三", "rounded"),
        ("Matrikel,Wer\n01,An Other", "--id-column"),
        ("一卡通,姓名\n2301,张三\n2302,李四", '--id-column "一卡通".*--name-column "姓名"'),
        ("01,张三,男\n02,李四,女", "--id-column"),
        ("Learner\nAn Other\nSid", "“Learner”, in row 1 .* a heading or a student"),
        ("机器学习课程名单\n学员\n张三", "“学员”, in row 2 .* a heading or a student"),
        ("姓名\n李四\n张三 2班", "no ID for “张三 2班”"),
        ("学号,姓名\n01,张三\n,张三（2班）", "no ID for “张三（2班）”"),
        ("学号,姓名\n", "no students"),
        ("姓名\n", "no students"),
        ("学号\n" + "\n".join(map(str, range(2001))), "limit is 2000"),
    ],
    ids=range(16),
)
def test_what_is_uncertain_is_refused(read, text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text)


def test_columns_can_be_named(read):
    text = "Matrikel,Wer\n01,An Other"
    assert read(text, id_column="Matrikel", name_column="Wer") == [("01", "An Other")]
    assert read("Learner\nAn Other", name_column="Learner") == [("", "An Other")]
    with pytest.raises(ValueError, match="headed “Nummer”"):
        read(text, id_column="Nummer")


@pytest.mark.parametrize(
    ("earlier", "now", "known"),
    [
        ("001 甲|002 乙", "1 甲|2 已|3 丙", "001 甲|002 已|3 丙"),
        ("01 甲", "01 甲|1 乙", "01 甲|1 乙"),
        (" 甲| 乙", "01 甲|02 乙|03 乙", " 甲|02 乙|03 乙"),
        ("01 甲", " 甲| 乙", "01 甲| 乙"),
    ],
)
def test_a_student_is_known_again_on_a_later_list(earlier, now, known):
    earlier, now, known = (
        [Student(*each.split(" ")) for each in text.split("|")] for text in (earlier, now, known)
    )
    assert as_known(now, earlier) == known


def test_file_names_are_safe():
    students = [("2023/01", "../<b>$张 三"), ("", "CON"), ("", "..."), ("1", "长" * 300)]
    names = [Student(*student).file_name for student in students]
    assert names == ["2023_01__b_张_三", "CON_", "_", "1_" + "长" * 58]


def statements(students, kinds, seed, earlier=()):
    dealt = personal_problems(students, kinds, seed, earlier)
    return {s.id: tuple(p.statement for p in problems) for s, problems in dealt.items()}


CLASS = [Student(f"{n:04}", "") for n in range(120)]


def test_numbers_depend_on_the_id_and_the_seed_alone():
    kinds = ["pca_dimension", "pca_dimension"]
    whole = statements(CLASS, kinds, 1)
    assert statements([Student("0050", "renamed")], kinds, 1)["0050"] == whole["0050"]
    assert statements(CLASS[:1], kinds, 2)["0000"] != whole["0000"]
    assert all(first != second for first, second in whole.values())
    assert new_seed() != new_seed()


def test_a_kind_with_few_variants_still_gives_everyone_their_own():
    kinds = ["mds_coordinates"]
    whole = statements(CLASS, kinds, 1)
    assert len(set(whole.values())) == len(CLASS)
    assert statements(random.Random(0).sample(CLASS, len(CLASS)), kinds, 1) == whole
    before = statements(CLASS[60:], kinds, 1)
    after = statements(CLASS, kinds, 1, dealing_order(CLASS[60:]))
    assert before.items() <= after.items()
    assert not before.items() <= whole.items()  # so the order was needed
    assert len(set(after.values())) == len(CLASS)


def test_a_seed_of_release_0_3_deals_as_it_did_and_a_new_one_forces_no_vote():
    def forced(seed):
        dealt = personal_problems(CLASS, ["knn_vote"], seed).items()
        return [s.id for s, [p] in dealt if abs(p.sheet.y.sum()) > len(p.sheet.y) - p.sheet.k]

    assert forced(5)[:4] == ["0003", "0009", "0011", "0013"]
    assert not forced(new_seed())


def test_too_few_variants_are_refused():
    with pytest.raises(ValueError, match="Add a problem"):
        personal_problems([Student(str(n), "") for n in range(600)], ["mds_coordinates"], 1)
