"""The students of a class list, as a registry exports it or a teacher types it."""

import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import Literal, NamedTuple

from openpyxl import load_workbook

from zhou_ch10.data.readers.source import open_grid
from zhou_ch10.language import Text

MOST_STUDENTS = 2000
# What a heading may be, once it is in lower case with only its letters. The best comes first.
ID = (
    "(学生|学员)?学籍?号|(student|matric(ulation)?|registration)(id|no|num|number)",
    "(准考证|考生?|学?工|学生编)号|sisuserid|idnumber|orgdefinedid|(roll|candidate)(no|number)",
    "id|userid|username|netid|用户名|账号",
)
NAME = ("(学生|学员|考生|中文)?姓名|中文名|(student|full)name", "names?|students?|名字|学生")
GIVEN_NAME = ("名字?|(first|given|fore)names?",)
FAMILY_NAME = ("姓氏?|(last|family|sur)name",)
HEADING = "|".join(ID + NAME + GIVEN_NAME + FAMILY_NAME)

AN_ID = re.compile(r"[\w./@-]*\d[\w./@-]*", re.ASCII)
A_DATE = re.compile(r"\d{4}([-./]\d\d?){2}")
A_COUNT = re.compile(r"(0|[1-9]\d{0,2})(\.\d+)?")  # or a score
ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
# 张三（2班） is a student, whatever the brackets hold. 张三 2班 may be one, or may be a caption.
BRACKETS = re.compile(r"(?<=.)[(（].*")
A_CLASS = re.compile(r"\d ?班$")
# A first cell that says what the number beside it is, which is then no ID.
LABEL = re.compile(r".*[:：]|(本页)?[合总共小]计|.*人数|total\b.*|page", re.IGNORECASE)
# After just one character, these are parts of other words, as in 待签字 and 刘小计.
FOOTER = re.compile(
    r"[:：]$|(?<!^.)(签[字名章]|[合总共小]计(?!算))|盖章|人数|[共第] ?\d+ ?[人名页]"
    r"|\b(signature|total|page \d+)\b",
    re.IGNORECASE,
)
# Words that a student's row may have in another column, or a short Chinese name by chance.
CAPTION = re.compile(
    FOOTER.pattern + r"|[:：]|名单|教师|老师|日期|备注|\d ?[人月班]"
    r"|^(?=.{4}).*([名记]册|[点签记][名到录][表单]|成绩|学[年期院]|大学|课程|说明|班$)"
    r"|\b(class list|roster|students|points possible|printed)\b",
    re.IGNORECASE,
)

NO_STUDENTS = Text("There are no students in {file}.", "{file} 中没有学生。")
TOO_MANY = Text(
    "{file} has {count} students, and the limit is {most}. Split it by class.",
    "{file} 中有 {count} 名学生，超过了 {most} 名的上限。请按班级拆分。",
)
WHICH_COLUMNS = Text(
    "Cannot tell which columns of {file} hold the IDs and the names. Head one “Student ID” and "
    "one “Name”, or give their headings with --id-column and --name-column.",
    "无法确定 {file} 中哪一列是学号、哪一列是姓名。请把表头写成“学号”和“姓名”，"
    "或用 --id-column 和 --name-column 给出这两列的表头。",
)
IDS_OR_NOT = Text(
    'Does the column “{heading}” of {file} hold the IDs? If so, add --id-column "{heading}", or '
    'head it “Student ID”. If not, add --name-column "{names}".',
    '{file} 中“{heading}”一列是学号吗？如果是，请加上 --id-column "{heading}"，或把表头改成“学号”；'
    '如果不是，请加上 --name-column "{names}"。',
)
HEADING_OR_NAME = Text(
    "Is “{text}”, in row {row} of {file}, a heading or a student? If a heading, change it to "
    '“Name”, or add --name-column "{text}". If a student, put a row “Name” above it.',
    "{file} 第 {row} 行的“{text}”是表头还是学生？如果是表头，请把它改成“姓名”，"
    '或加上 --name-column "{text}"；如果是学生，请在上面加一行表头“姓名”。',
)
WHICH_SHEET = Text(
    "{file} has several sheets: {sheets}. Choose one with --sheet.",
    "{file} 有多个工作表：{sheets}。请用 --sheet 指定其中一个。",
)
HIDDEN_ROW = Text(
    "Row {row} of {file}, “{text}”, is hidden. Add --hidden-rows skip to leave out the students "
    "in hidden rows, or --hidden-rows read to include them.",
    "{file} 第 {row} 行的“{text}”被隐藏了。要略去隐藏行中的学生，请加上 --hidden-rows skip；"
    "要一并读入，请加上 --hidden-rows read。",
)
NO_SUCH_COLUMN = Text(
    "No column of {file} is headed “{heading}”.", "{file} 中没有表头为“{heading}”的列。"
)
NO_ID = Text(
    "Row {row} of {file} has no ID for “{text}”. Fill one in, or delete the row if it is no "
    "student.",
    "{file} 第 {row} 行的“{text}”没有学号。请补上学号；如果这一行不是学生，请删去。",
)
DIGITS_LOST = Text(
    "Row {row} of {file} has the ID {text}: a spreadsheet has rounded it. Export the list again, "
    "and use it without saving it in Excel, or keep the IDs as text.",
    "{file} 第 {row} 行的学号是 {text}，已被表格软件舍入。请重新导出名单后直接使用，"
    "不要用 Excel 另存；或把学号列设为文本。",
)
SAME_ID = Text(
    "Rows {first} and {row} of {file} have the same ID, {text}. Correct one, or delete it.",
    "{file} 第 {first} 行和第 {row} 行的学号都是 {text}。请改正或删去其中一行。",
)
SAME_NAME = Text(
    "Rows {first} and {row} of {file} are both “{text}”, with no ID to tell them apart. Add a "
    "column “Student ID”, or a number after one name; if they are one person, delete a row.",
    "{file} 第 {first} 行和第 {row} 行都是“{text}”，又没有学号可以区分。请加一列“学号”，"
    "或在其中一个姓名后加上数字；如果是同一个人，请删去一行。",
)


class Student(NamedTuple):
    """Either may be empty, where the list has only the other."""

    id: str
    name: str

    @property
    def identity(self) -> str:
        """What tells this student from the rest of the class."""
        return self.id or self.name

    @property
    def file_name(self) -> str:
        """For a file or folder, on any system. No two students of one list share it."""
        whole = "_".join(filter(None, self))
        safe = re.sub(r"[^\w-]+", "_", whole).strip("_-")[:60]
        return f"{safe}_" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d|", safe) else safe

    @property
    def key(self) -> str:
        """The name of the folder for their homework, and nbgrader's ID for them."""
        is_plain = re.fullmatch(r"\w[\w .@-]*\w|\w", self.identity)
        return self.identity if is_plain else self.file_name


class Block(NamedTuple):
    """Where the students are. A sheet for signing in may have two blocks side by side."""

    id: int | None
    name: tuple[int, ...]  # one column, or the given name's and the family name's


def read_class_list(
    path: Path,
    id_column: str | None = None,
    name_column: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    hidden_rows: Literal["read", "skip"] | None = None,
) -> list[Student]:
    """In the list's order. Raises ValueError where a student might be lost or made up."""

    def refusal(words: Text, **values: object) -> ValueError:
        return ValueError(str(words).format(file=path.name, **values))

    path = path.expanduser()
    rows = _rows(path, sheet, encoding)
    is_workbook = zipfile.is_zipfile(path)
    if is_workbook and sheet is None and len(filled := _filled_sheets(path)) > 1:
        raise refusal(WHICH_SHEET, sheets=", ".join(filled))  # each may be a class
    # A teacher hides those who have left, or filters for one class. Hidden columns do no harm.
    hides = is_workbook and hidden_rows != "read"
    hidden = open_grid(path, sheet=sheet, decimal=".", hidden=False).hidden if hides else ()
    for heading in filter(None, (id_column, name_column)):
        if not any(_tidy(heading) in row for row in rows.values()):
            raise refusal(NO_SUCH_COLUMN, heading=heading)
    header, blocks = _layout(rows, id_column, name_column)
    if not blocks:
        raise refusal(WHICH_COLUMNS if len(rows) > 1 else NO_STUDENTS)

    found: dict[Student, int] = {}
    taken: dict[str, Student] = {}
    for n, student, is_certain in _entries(rows, header, blocks):
        if n - 1 in hidden:
            if hidden_rows == "skip":
                continue
            raise refusal(HIDDEN_ROW, row=n, text=student.name or student.id)
        if ROUNDED.fullmatch(student.id):
            raise refusal(DIGITS_LOST, row=n, text=student.id)
        if not (header or found or student.id or rows[n][0].isdigit()):
            raise refusal(HEADING_OR_NAME, row=n, text=student.name)
        if not is_certain:
            raise refusal(NO_ID, row=n, text=student.name or student.id)
        if student.id and student in found:  # listed twice, as for a lecture and its lab
            continue
        for key in (student.identity.casefold(), f"/{student.file_name.casefold()}"):
            if key in taken:
                words = SAME_ID if student.id else SAME_NAME
                raise refusal(words, first=found[taken[key]], row=n, text=student.identity)
            taken[key] = student
        found[student] = n
    if not found or len(found) > MOST_STUDENTS:
        raise refusal(TOO_MANY if found else NO_STUDENTS, count=len(found), most=MOST_STUDENTS)
    if header and not name_column and not any(student.id for student in found):
        for heading, *cells in zip(*(rows[n] for n in (header, *found.values())), strict=True):
            if _look_like_ids(cells):
                raise refusal(IDS_OR_NOT, heading=heading, names=rows[header][blocks[0].name[0]])
    return list(found)


def as_known(students: Sequence[Student], earlier: Iterable[Student]) -> list[Student]:
    """The students, under the identity that they had on an earlier list, and with today's name.

    A spreadsheet drops an ID's leading zeros, and a list may gain or lose its column of IDs.
    """

    def is_same(one: Student, other: Student) -> bool:
        ours, theirs = (one.id, other.id) if one.id and other.id else (one.name, other.name)
        return ours.lstrip("0").casefold() == theirs.lstrip("0").casefold()

    unclaimed = {student.identity: student for student in earlier}
    new = [student for student in students if not unclaimed.pop(student.identity, None)]
    renamed = {}
    for student in new:
        same = [other for other in unclaimed.values() if is_same(student, other)]
        if len(same) == 1 and sum(is_same(same[0], other) for other in new) == 1:
            renamed[student] = Student(same[0].id, student.name) if same[0].id else same[0]
    return [renamed.get(student, student) for student in students]


def _filled_sheets(path: Path) -> list[str]:
    filled = []
    book = load_workbook(BytesIO(path.read_bytes()), read_only=True, data_only=True)
    for page in (page for page in book.worksheets if page.sheet_state == "visible"):
        page.reset_dimensions()  # some programs record a wrong size
        if any(str(cell).strip() for row in page.values for cell in row if cell is not None):
            filled.append(page.title)
    return filled


def _look_like_ids(cells: Sequence[str]) -> bool:
    """Most are codes with a digit in them, and differ."""
    codes = {cell for cell in cells if AN_ID.fullmatch(cell) and not A_COUNT.fullmatch(cell)}
    return len(codes) > len(cells) / 2


def _rows(path: Path, sheet: str | None, encoding: str | None) -> dict[int, list[str]]:
    """Those with something in them, by their numbers."""
    grid = open_grid(path, sheet=sheet, encoding=encoding, decimal=".", hidden=True)
    tidy = ([_tidy(cell) for cell in row] for row in grid.text(*map(range, grid.kinds.shape)))
    return {n: row for n, row in enumerate(tidy, 1) if any(row)}


def _tidy(cell: str) -> str:
    """Without what exports add: '007 or ="007" to keep zeros, and 张　三 to align with 王小五."""
    seen = "".join(c for c in cell if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf"))
    text = " ".join(unicodedata.normalize("NFC", seen).split())
    text = re.sub(r"""^['`](?=\d)|^="(.*)"$""", r"\1", text)
    text = re.sub(r"^[０-９Ａ-Ｚ]+$", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    return re.sub(r"(?<=[一-鿿]) (?=[一-鿿])", "", text)


def _is_heading(cell: str, pattern: str) -> bool:
    """In either language of “学号 Student ID”, either half of “学号/工号”, and before brackets."""
    bare = re.sub(rf"{BRACKETS.pattern}|.*[\d:：].+", "", cell.lower())
    return any(
        re.fullmatch(pattern, re.sub(other, "", part))
        for part in (bare, *re.split("[/／、或]", bare))
        for other in ("[^a-z]", "[^一-鿿]")
    )


def _layout(
    rows: dict[int, list[str]], id_column: str | None, name_column: str | None
) -> tuple[int, list[Block]]:
    """The header's row, or 0, and the blocks under it: none, if they cannot be told."""

    def columns(header: int, patterns: tuple[str, ...], given: str | None = None) -> list[int]:
        if given:
            return [i for i, cell in enumerate(rows[header]) if cell == _tidy(given)]
        for pattern in patterns:
            at = [i for i, cell in enumerate(rows[header]) if _is_heading(cell, pattern)]
            if any(row[i] for i in at for n, row in rows.items() if n > header):
                return at
        return []

    half_found = []  # a title such as “Students” may stand above the true header
    for n in list(rows)[:50]:
        ids = columns(n, ID, id_column)
        names: list[tuple[int, ...]] = [(i,) for i in columns(n, NAME, name_column)]
        parts = list(zip(columns(n, GIVEN_NAME), columns(n, FAMILY_NAME), strict=False))
        if parts and not name_column and not columns(n, NAME[:1]):
            names = [*parts]
        if ids and names:
            paired = zip(ids, names, strict=False)
            return n, [Block(*pair) for pair in paired if len(ids) == len(names)]
        if (ids and not name_column) or (names and not id_column):
            half_found.append((n, [*(Block(i, ()) for i in ids), *(Block(None, a) for a in names)]))
    if half_found:
        return max(half_found, key=lambda found: sum(map(bool, rows[found[0]])))
    return 0, [] if id_column or name_column else _without_header(list(rows.values()))


def _without_header(rows: list[list[str]]) -> list[Block]:
    """A column of IDs, a column of names, or one of each, perhaps after the rows' numbers."""
    body = [row for row in rows if not CAPTION.search(next(filter(None, row)))]
    columns = {i: cells for i, cells in enumerate(zip(*body, strict=True)) if any(cells)}
    if len(columns) > 1:
        counting = tuple(str(n + 1) for n in range(len(body)))
        columns = {i: cells for i, cells in columns.items() if cells != counting}
    is_id = {
        i: [bool(AN_ID.fullmatch(c) or ROUNDED.fullmatch(c)) for c in cells if c]
        for i, cells in columns.items()
    }
    ids = [i for i in columns if all(is_id[i])]
    names = [i for i in columns if not any(is_id[i])]
    if not columns or len(ids) > 1 or len(names) > 1 or len(ids + names) < len(columns):
        return []
    return [Block(ids[0] if ids else None, tuple(names))]


def _entries(
    rows: dict[int, list[str]], header: int, blocks: list[Block]
) -> Iterator[tuple[int, Student, bool]]:
    """Each row that is no caption: its number, its student, and whether it surely is one."""
    for block in blocks:
        columns = [i for i in (block.id, *block.name) if i is not None]
        for n, row in rows.items():
            if n <= header or (header and all(row[i] == rows[header][i] for i in columns)):
                continue
            parts = [row[i] for i in block.name]
            is_chinese = re.fullmatch("[一-鿿]+", "".join(parts))
            name = "".join(reversed(parts)) if is_chinese else " ".join(parts).strip()
            student = Student("" if block.id is None else row[block.id], name)
            if _is_heading(student.identity, HEADING):  # a long list repeats its header
                continue
            is_numbered = row[0].isdigit()
            is_footer = any(map(FOOTER.search, row[: max(columns) + 1]))
            has_caption = any(CAPTION.search(BRACKETS.sub("", cell)) for cell in student)
            is_caption = is_footer or has_caption
            has_id = AN_ID.fullmatch(student.id) or (all(student) and not has_caption)
            if has_id and not LABEL.fullmatch(row[0]) and not A_DATE.fullmatch(student.id):
                yield n, student, True
            elif any(student) and (is_numbered or not is_caption):
                yield n, student, block.id is None or is_numbered or all(student)
            elif header and not is_footer and A_CLASS.search(student.name):
                yield n, student, False
