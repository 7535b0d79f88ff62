"""Marking a course: from the files in submitted/ to the gradebook and the sheet."""

import hashlib
import os
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from jupyter_core.utils import ensure_event_loop
from nbformat import NotebookNode
from tqdm import tqdm

from zhou_ch10.language import Text, get_language, speaking, tr
from zhou_ch10_app.class_list import Student, as_known
from zhou_ch10_app.homework import findings
from zhou_ch10_app.homework.by_hand import mark_by_hand, personal_notebook
from zhou_ch10_app.homework.gradebook import Course
from zhou_ch10_app.homework.handed_in import OWNER, Version, by_student, latest, read_versions
from zhou_ch10_app.homework.layout import BY_HAND, RECORD, SHEET, has_role, name_of
from zhou_ch10_app.homework.rebuilding import language_of, rebuild, which_notebook
from zhou_ch10_app.homework.record import Personal, read_record
from zhou_ch10_app.homework.running import leave_unrun, run_notebook
from zhou_ch10_app.homework.sheet import Row, write_sheet

DIGEST = "zhou_ch10_digest"  # in a marked notebook's metadata: of all that its marks depend on
MOST_KERNELS = 4
Notebooks = Mapping[str, NotebookNode]  # by name

NOTHING = Text("Nothing handed in.", "未交作业。")
UNUSABLE = Text("Nothing that could be marked.", "没有可批改的内容。")
MISSING = Text("Not handed in: {}.", "未交：{}。")
NOT_LISTED = Text("Not on the class list.", "不在名单中。")
NOT_HOMEWORK = Text("{} is not a notebook of this homework.", "{} 不是本次作业的笔记本。")
NOT_BEGUN = Text("No answers in it.", "没有作答。")
RENAMED = Text("Taken from {}.", "取自 {}。")
SEVERAL = Text("Marked {}, and not {}.", "批改的是 {}，未采用 {}。")
BORROWED = Text(
    "This is the notebook of {}. It is marked against this student's own numbers.",
    "交的是 {} 的笔记本，已按本人的数字批改。",
)
NO_NUMBERS = Text(
    "{} is not marked: {} has no numbers for this student.", "{} 未批改：{} 中没有该学生的数字。"
)
GONE = Text(
    "No longer among the files; its earlier marks stand.", "现有文件中已没有它，沿用上次的成绩。"
)
FAILED = Text("NOT MARKED ({}). Mark again.", "未能批改（{}），请重新批改。")
TO_GRADE = Text("{} awaits your grade in nbgrader.", "{} 需要你在 nbgrader 中评分。")
REGRADE = Text(
    "{}: your grade in nbgrader is kept, but the notebook has been marked again since.",
    "{}：已保留你在 nbgrader 中给的分，但此后笔记本又重新批改过。",
)
SUMMARY = Text(
    "Students: {students}, of whom {absent} handed in nothing. "
    "Notebooks marked now: {marked}; unchanged: {unchanged}.\n"
    "The marks, remarks and commonest mistakes are in {sheet}",
    "共 {students} 名学生，其中 {absent} 名未交。"
    "本次批改 {marked} 个笔记本，另有 {unchanged} 个没有变化。\n"
    "成绩、备注和常见错误见 {sheet}",
)
SOME_FAILED = Text(
    "{} notebooks could not be marked, as the sheet's remarks say. The first error: {}",
    "有 {} 个笔记本未能批改，已在表中备注。第一个错误是：{}",
)


@dataclass
class Work:
    """One student's."""

    key: str  # nbgrader's ID
    student: Student
    personal: Personal | None
    notebooks: dict[str, NotebookNode] = field(default_factory=dict)
    blank: set[str] = field(default_factory=set)  # of those, the ones with no answers
    remarks: list[str] = field(default_factory=list)

    def remark(self, notebook: str, words: str) -> None:
        self.remarks.append(f"{notebook}{tr(': ', '：')}{words}")


def mark_course(folder: Path, listed: Sequence[Student] = ()) -> None:
    """Mark what is new or changed, update the sheet, and say where it is."""
    with closing(Course(folder.resolve())) as course:
        handed_out = course.handed_out()
        # The sheet and the diagnoses keep to the course's language, whoever marks it.
        language = language_of([cell for each in handed_out.values() for cell in each.cells])
        record = found.students if (found := read_record(course.folder)) else {}
        with speaking(language or get_language()):
            if record:
                handed_out[BY_HAND] = personal_notebook(next(iter(record.values())))
                course.add_by_hand(handed_out[BY_HAND])
            everyone = _gather(course, handed_out, record, listed)
            new = [(w, name) for w in everyone for name in w.notebooks if _is_new(course, w, name)]
            failures = _mark_all(course, new)
            _report(course, handed_out, everyone)
            absent = sum(work.remarks == [str(NOTHING)] for work in everyone)
    unchanged = sum(len(work.notebooks) for work in everyone) - len(new)
    counts = {"students": len(everyone), "absent": absent, "marked": len(new) - len(failures)}
    print(str(SUMMARY).format(**counts, unchanged=unchanged, sheet=course.folder / SHEET))
    if failures:
        raise ChildProcessError(str(SOME_FAILED).format(len(failures), failures[0]))


def _gather(
    course: Course, handed_out: Notebooks, record: Mapping[str, Personal], listed: Sequence[Student]
) -> list[Work]:
    """The class in its list's order, and then whoever else handed something in."""
    students = {key: personal.student for key, personal in record.items()}
    enrolled = [student for student in course.students().values() if student.name]
    listed = as_known(listed, students.values() or enrolled)
    students |= {student.key: student for student in listed}
    course.enrol(students)
    known = students | {key: s for key, s in course.students().items() if key not in students}
    # Whoever has a name came from a list, now or earlier; the others are only folders' names.
    students = {key: student for key, student in known.items() if key in students or student.name}
    places = by_student(course.submitted, students)
    everyone = []
    # Given a list, a misnamed file is no student once it has been renamed.
    for key in (students or known) | places:
        work = Work(key, known.get(key, Student(key, "")), record.get(key))
        versions, work.remarks = read_versions(places.get(key, []))
        if students and key not in students:
            work.remarks.append(str(NOT_LISTED))
        _sort_versions(work, versions, handed_out)
        everyone.append(work)
    return everyone


def _sort_versions(work: Work, versions: Sequence[Version], handed_out: Notebooks) -> None:
    """Choose one version of each notebook, and rebuild it."""
    of_notebook = defaultdict(list)
    for version in versions:
        name = which_notebook(version.cells, handed_out)
        if (name == BY_HAND or version.owner) and not work.personal:
            work.remarks.append(str(NO_NUMBERS).format(version.file, RECORD))
        elif name:
            of_notebook[name].append(version)
        else:
            work.remarks.append(str(NOT_HOMEWORK).format(version.file))
    for name, found in sorted(of_notebook.items()):
        personal = work.personal if name == BY_HAND else None
        clean = personal_notebook(personal) if personal else handed_out[name]
        begun = [version for version in found if rebuild(version.cells, clean).is_begun] or found
        chosen = latest([version for version in begun if version.owner == work.key] or begun)
        work.notebooks[name], is_begun, remarks = rebuild(chosen.cells, clean)
        if others := [version.file for version in found if version is not chosen]:
            remarks.append(str(SEVERAL).format(chosen.file, ", ".join(others)))
        elif not personal and chosen.file.rpartition("/")[2] != f"{name}.ipynb":
            remarks.append(str(RENAMED).format(chosen.file))
        if chosen.owner not in ("", work.key):
            remarks.append(str(BORROWED).format(chosen.owner))
        if not is_begun:
            work.blank.add(name)
            remarks.append(str(NOT_BEGUN))
        for words in remarks:
            work.remark(name, words)


def _is_new(course: Course, work: Work, name: str) -> bool:
    """Whether the notebook has to be marked. Its outputs and its file's name play no part."""
    notebook = work.notebooks[name]
    cells = [(c.source, c.metadata.get("nbgrader", {}).get("points")) for c in notebook.cells]
    decisive = repr([cells, notebook.metadata.get(OWNER), course.limit])
    notebook.metadata[DIGEST] = hashlib.sha256(decisive.encode()).hexdigest()
    before = course.marked(work.key, name)
    is_same = before is not None and before.metadata.get(DIGEST) == notebook.metadata[DIGEST]
    return not (is_same and course.grades(work.key, name))


def _mark_all(course: Course, new: Sequence[tuple[Work, str]]) -> list[str]:
    """Run a few at a time, saving each as it ends. Returns the errors that were no student's."""
    language = get_language()

    def run(work: Work, name: str) -> None:
        # jupyter_client would leave this thread's event loop open.
        with speaking(language), closing(ensure_event_loop()):
            if name == BY_HAND and work.personal:
                mark_by_hand(work.notebooks[name], work.personal)
            elif name in work.blank:
                leave_unrun(work.notebooks[name])
            else:
                run_notebook(work.notebooks[name], course.released, course.limit)

    failures = []
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_KERNELS))
    try:
        running = {pool.submit(run, *each): each for each in new}
        for done in tqdm(as_completed(running), total=len(new), leave=False, disable=None):
            work, name = running[done]
            try:
                done.result()
                course.save(work.key, name, work.notebooks[name])
            except Exception as error:  # it must not stop the marking of the others
                failures.append(f"{type(error).__name__}: {error}"[:300])
                work.remark(name, str(FAILED).format(failures[-1]))
    finally:
        pool.shutdown(cancel_futures=True)
    return failures


def _report(course: Course, handed_out: Notebooks, everyone: list[Work]) -> None:
    expected = [name for name in handed_out if any(name in work.notebooks for work in everyone)]
    points = {  # if only some notebooks were set, theirs are the first columns
        f"{name} {name_of(cell)}": cell.metadata.nbgrader.points
        for name in dict.fromkeys([*expected, *handed_out])
        for cell in handed_out[name].cells
        if has_role(cell, "grade") or has_role(cell, "task")
    }
    rows, mistakes = [], Counter[tuple[str, str]]()
    for work in everyone:
        marks: dict[str, float | None] = dict.fromkeys(points)
        missing = []
        for name in handed_out:
            marked = course.marked(work.key, name)
            for cell, mark in course.grades(work.key, name, withdrawn=marked is None).items():
                if marked is not None or mark.is_manual or mark.score:
                    marks[f"{name} {cell}"] = mark.score
                if mark.needs_a_look:
                    work.remarks.append(str(REGRADE if mark.is_manual else TO_GRADE).format(cell))
            if marked is not None:
                if name not in work.notebooks:
                    work.remark(name, str(GONE))
                work.remarks += findings.oddities(marked)
                found = findings.mistakes(marked, by_hand=name == BY_HAND)
                mistakes.update((f"{name} {cell}", words) for cell, words in found)
            elif name in expected and name not in work.notebooks:
                missing.append(name)
        if not work.notebooks and all(mark is None for mark in marks.values()):
            work.remarks.insert(0, str(UNUSABLE if work.remarks else NOTHING))
        elif missing:
            work.remarks.append(str(MISSING).format(", ".join(missing)))
        rows.append(Row(work.student.identity, work.student.name, marks, work.remarks))
    commonest = sorted(mistakes.items(), key=lambda item: (-item[1], item[0]))
    write_sheet(course.folder / SHEET, points, rows, [(n, *what) for what, n in commonest])
