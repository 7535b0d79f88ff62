"""A folder of papers: its files, and the record that lets a later run add to them."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path

from tqdm import tqdm

from zhou_ch10.language import Text, get_language, tr
from zhou_ch10.saving import save_bytes
from zhou_ch10.study.practice.problem import title as title_of
from zhou_ch10_app import personal
from zhou_ch10_app.class_list import Student, as_known
from zhou_ch10_app.pandoc import HOW_TO_GET_IT, has_pandoc
from zhou_ch10_app.papers.pages import body, web_page
from zhou_ch10_app.papers.plan import FULL_MARKS, USUAL, chosen_kinds, marks_of
from zhou_ch10_app.papers.word import word_bodies, word_document

RECORD = "key/record.json"
IN_USE = Text(
    "{} already exists, and is neither empty nor a folder of papers. Nothing was changed: choose "
    "a new folder.",
    "{} 已存在，既不是空目录，也不是试卷目录。没有改动任何文件，请换一个新目录。",
)
DAMAGED = Text(
    "Cannot read {}. Nothing was changed. For the same papers, choose a new folder, and give "
    "the --seed and --problems that key/answers.html shows.",
    "无法读取 {}，没有改动任何文件。要得到同样的试卷，请换一个新目录，"
    "并使用 key/answers.html 中写明的 --seed 和 --problems。",
)
KEPT = Text(
    "Kept {}, which you changed, so it is out of date. For a new one, rename it and run again.",
    "你改过的 {} 已原样保留，因此没有更新。如需新版，请把它改名后再运行一次。",
)
WROTE = Text(
    """\
Problems, a page each, for {full} marks in all:
{problems}
Written in {folder}, as {formats}:
  print_all.html      the whole class, to print in one go (A4, one or both sides)
  papers/             a file for each student
  key/answers.html    the answers to mark by. Keep key/ to yourself
  key/solutions/      each student's worked solutions
The seed is {seed}. Keep it secret: it is in the key.
For a late student, add them to the list and run this again. No one else's paper changes.""",
    """\
每题一页，满分 {full} 分：
{problems}
已写入 {folder}，格式为 {formats}：
  print_all.html      全班的试卷，可一次打印（A4，单面双面均可）
  papers/             每名学生一个文件
  key/answers.html    阅卷用的答案表。key/ 目录不要发给学生
  key/solutions/      每名学生的详细解答
随机种子是 {seed}，已记在答案中，请保密。
有学生补选时，把他加进名单再运行一次即可，其他人的试卷不会变。""",
)


@dataclass
class Record:
    """Teachers keep it, so every later release must read it."""

    seed: int
    problems: str
    lang: str
    title: str = ""
    students: list[Student] = field(default_factory=list)  # all who ever had one, as dealt to
    written: dict[str, str] = field(default_factory=dict)  # each file's SHA-256
    format: int = 1


def write_papers(
    folder: Path,
    students: Sequence[Student],
    seed: int | None = None,
    problems: str | None = None,
    title: str | None = None,
) -> None:
    """Write into a new folder, or bring an earlier one up to date, and print what is where."""
    problems = None if problems is None else ",".join(chosen_kinds(problems))
    record = _earlier(folder) or Record(
        personal.new_seed() if seed is None else seed, problems or USUAL, get_language()
    )
    options = {
        "--seed": (seed, record.seed),
        "--problems": (problems, record.problems),
        "--lang": (get_language(), record.lang),
    }
    personal.require_same_options(folder, options)
    record.title = (
        title or record.title or tr("Dimension reduction and metric learning", "降维与度量学习")
    )
    students = as_known(students, record.students)
    known = {student.identity: student for student in (*record.students, *students)}
    order = personal.dealing_order(students, [student.identity for student in record.students])
    record.students = [known[identity] for identity in order]

    kept = _save(folder, _files(record, students), record)
    kinds = record.problems.split(",")
    worth = zip(kinds, map(sum, marks_of(kinds)), strict=True)
    print(personal.roll_call(students))
    print(
        str(WROTE).format(
            full=FULL_MARKS,
            problems="\n".join(f"  {marks:3}  {title_of(kind)}" for kind, marks in worth),
            folder=folder,
            formats=tr("HTML and DOCX", "HTML 和 DOCX") if has_pandoc() else "HTML",
            seed=record.seed,
        )
    )
    for name in kept:
        print(str(KEPT).format(name))
    if not has_pandoc():
        print(str(HOW_TO_GET_IT).format(kind="DOCX"))


def _earlier(folder: Path) -> Record | None:
    if not (folder / RECORD).exists():
        if folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
            raise FileExistsError(str(IN_USE).format(folder))
        return None
    try:
        record = Record(**json.loads((folder / RECORD).read_bytes()))
        record.students = [Student(*student) for student in record.students]
    except (ValueError, TypeError):
        raise ValueError(str(DAMAGED).format(folder / RECORD)) from None
    return record


def _files(record: Record, students: Sequence[Student]) -> dict[str, bytes]:
    kinds = record.problems.split(",")
    # Someone who has left the list may have sat the paper, and so stays in the key.
    everyone = list(dict.fromkeys([*students, *record.students]))
    order = [student.identity for student in record.students]
    dealt = personal.personal_problems(everyone, kinds, record.seed, order)
    shared = {"record": record, "marks": marks_of(kinds)}
    bodies = {"key/answers": body("answers", dealt=dealt, **shared)}
    for student in tqdm(students, "HTML", leave=False, disable=None):
        for template, place in ("paper", "papers"), ("solutions", "key/solutions"):
            name = f"{place}/{student.file_name}"
            bodies[name] = body(template, student=student, problems=dealt[student], **shared)
    whole_class = [name for name in bodies if name.startswith("papers/")]
    pieces = {name: [name] for name in bodies} | {"print_all": whole_class}

    files = {
        f"{name}.html": web_page(Path(name).name, map(bodies.__getitem__, held))
        for name, held in pieces.items()
    }
    if has_pandoc():
        in_word = dict(zip(bodies, word_bodies(list(bodies.values())), strict=True))
        for name, held in pieces.items():
            wide = name == "key/answers"
            files[f"{name}.docx"] = word_document(map(in_word.__getitem__, held), wide=wide)
    return files


def _digest(path: Path) -> str | None:
    return sha256(path.read_bytes()).hexdigest() if path.exists() else None


def _save(folder: Path, files: dict[str, bytes], record: Record) -> list[str]:
    """Write all but what the teacher has changed. Returns those of them that are out of date."""
    kept = []
    (folder / RECORD).parent.mkdir(parents=True, exist_ok=True)
    file_names = {student.file_name for student in record.students}
    try:
        for name in list(record.written):  # under a name that has been corrected
            path = folder / name
            if name.startswith(("papers/", "key/solutions/")) and path.stem not in file_names:
                if _digest(path) in (None, record.written[name]):
                    path.unlink(missing_ok=True)
                    del record.written[name]
                else:
                    kept.append(name)
        for name, data in files.items():
            path, new, ours = folder / name, sha256(data).hexdigest(), record.written.get(name)
            found = _digest(path)
            if found not in (None, ours, new):
                kept += [name] * (new != ours)
                continue
            if found != new:
                path.parent.mkdir(exist_ok=True)
                save_bytes(path, data, overwrite=True)
            record.written[name] = new
    finally:  # even if a file is locked, those before it are known as ours
        text = json.dumps(asdict(record), ensure_ascii=False, indent=1)
        save_bytes(folder / RECORD, text.encode(), overwrite=True)
    return kept
