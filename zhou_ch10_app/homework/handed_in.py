"""Finding each student's notebooks in submitted/, whatever they are called and however nested."""

import json
import re
import unicodedata
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from zhou_ch10.course import lesson_paths
from zhou_ch10.data.readers.text_file import decode
from zhou_ch10.language import Text
from zhou_ch10_app.class_list import Student

OWNER = "zhou_ch10_student"  # in a personal notebook's metadata
LARGEST = 50_000_000  # bytes
CLUTTER = re.compile(r"(^|/)(\.|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|timestamp\.txt)")
LETTER = r"[^\W\d_一-鿿]"  # of an alphabet
# Any other word beside a name may be part of it, as in 张三丰 and Mary Ann Lee.
BESIDE_A_NAME = re.compile(
    r"机器学习|降维|度量学习|第.{1,2}[章次]|课[后程]|作业|练习题?|习题|实验|报告|手算题?|[补提]交"
    rf"|最终版?|修改版?|副本|同学|[的与班]|(?<!{LETTER})(homework|hw|assignment|submission|exercises?"
    rf"|chapter|ch|lab|report|by.hand|machine.learning|ml|final|late|copy|version|v)(?!{LETTER})"
    r"|\.(zip|ipynb|json|pdf|docx?|rar|7z|txt|py|html)\b",
    re.IGNORECASE,
)
# Numbers that are no IDs: a copy's, Moodle's for the hand-in, and a lesson's.
NO_ID = re.compile(
    r"\(\d+\)|_\d+_assignsubmission\w*|" + "|".join(path.stem for path in lesson_paths("en"))
)
WHOLE_ID = "(?<![0-9a-z]){}(?![0-9a-z])"
UTF8_NAME = 0x800  # a flag in a zip

UNREADABLE = Text("{} is empty or damaged.", "{} 是空文件或已损坏。")
TOO_LARGE = Text("{} is over 50 MB, and was not read.", "{} 超过 50 MB，未读取。")
NOT_USED = Text("Not used: {}.", "未使用的文件：{}。")


class Cell(NamedTuple):
    name: str  # nbgrader's, if it still has one
    is_code: bool
    source: str


class Version(NamedTuple):
    """One notebook file, as it was handed in."""

    file: str
    saved: float
    cells: list[Cell]
    owner: str  # whose personal notebook it says it is


def encodable(text: str) -> str:
    """A file's name in another encoding, or JSON, may hold halves of characters."""
    return text.encode(errors="replace").decode()


def by_student(submitted: Path, students: Mapping[str, Student]) -> dict[str, list[Path]]:
    """The folders and loose files in `submitted`. One that is nobody's goes by its own name."""
    found = defaultdict(list)
    for path in sorted(submitted.glob("*")):
        if not CLUTTER.search(name := encodable(path.name)):
            found[name if name in students else _named_in(name, students) or name].append(path)
    return found


def _named_in(name: str, students: Mapping[str, Student]) -> str | None:
    """The one student whose ID, or else whose name, is in the likes of `2023001_张三.zip`."""
    name = NO_ID.sub(" | ", unicodedata.normalize("NFC", name))
    text = f"{name} | {BESIDE_A_NAME.sub(' | ', name)}"

    def has(pattern: str) -> bool:
        return bool(re.search(pattern, text, re.IGNORECASE))

    ids = [k for k, s in students.items() if s.id and has(WHOLE_ID.format(re.escape(s.id)))]
    names = [k for k, s in students.items() if s.name and has(_whole_name(s.name))]
    if len(ids) == 1 and (not names or ids[0] in names):
        return ids[0]
    has_an_id = re.search(r"\d{4}", name)  # a namesake's, perhaps
    return names[0] if len(names) == 1 and not ids and not has_an_id else None


def _whole_name(name: str) -> str:
    """A pattern for the name's words, however they are joined, with no further word beside them."""
    words = r"[\W_]*".join(re.findall(r"[^\W_]+", name)) or re.escape(name)
    if re.match("[一-鿿]", name):
        return f"(?<![一-鿿]){words}(?![一-鿿])"
    return rf"(?<!{LETTER})(?<!{LETTER}[ _.-]){words}(?![ _.-]?{LETTER})"


def read_versions(places: Sequence[Path]) -> tuple[list[Version], list[str]]:
    """The notebooks among one student's files, and remarks on the rest."""
    versions: list[Version] = []
    remarks, unused = [], []
    for place in places:
        for path in sorted(place.rglob("*")) if place.is_dir() else [place]:
            name = encodable(path.relative_to(place.parent).as_posix()).split("/", 1)[-1]
            name = name.removeprefix("chapter10/")
            if not path.is_file() or CLUTTER.search(name):
                continue
            try:
                for file, saved, size, source in _files(path, name):
                    if not re.search(r"(?i)\.ipynb|\.json$", file.rpartition("/")[2]):
                        unused.append(file)
                    elif size > LARGEST:
                        remarks.append(str(TOO_LARGE).format(file))
                    elif version := _version(file, saved, source.read_bytes()):
                        versions.append(version)
                    else:
                        remarks.append(str(UNREADABLE).format(file))
            except Exception:  # a damaged archive fails in many ways
                remarks.append(str(UNREADABLE).format(name))
    if unused:
        remarks.append(str(NOT_USED).format(", ".join(unused[:5] + ["…"] * (len(unused) > 5))))
    return versions, remarks


def _files(path: Path, name: str) -> Iterator[tuple[str, float, int, Path | zipfile.Path]]:
    """The file, or those in a zip, which is never unpacked: name, time, size and content."""
    if path.suffix.lower() != ".zip":
        yield name, path.stat().st_mtime, path.stat().st_size, path
        return
    with zipfile.ZipFile(path) as archive:
        for member in archive.infolist():
            if not member.is_dir() and not CLUTTER.search(member.filename):
                content = zipfile.Path(archive, member.filename)
                saved = datetime(*member.date_time).timestamp()
                yield f"{name}/{_name_in_zip(member)}", saved, member.file_size, content


def _name_in_zip(member: zipfile.ZipInfo) -> str:
    """Chinese Windows writes names in GBK without saying so, and zipfile then assumes CP437."""
    if not member.flag_bits & UTF8_NAME:
        with suppress(ValueError):  # an odd name must not cost the file
            return decode(member.orig_filename.encode("cp437"), member.filename, encoding=None)[0]
    return member.filename


def _version(file: str, saved: float, content: bytes) -> Version | None:
    """Only the cells' text is taken, so nothing else in the file need be valid."""
    try:
        notebook = json.loads(content)
        owner = encodable(str(notebook.get("metadata", {}).get(OWNER, "")))
        return Version(file, saved, [_cell(cell) for cell in notebook["cells"]], owner)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None


def _cell(cell: dict[str, Any]) -> Cell:
    name = ((cell.get("metadata") or {}).get("nbgrader") or {}).get("grade_id", "")
    source = "".join(cell.get("source") or "").replace("\r\n", "\n")
    return Cell(str(name), cell.get("cell_type") == "code", encodable(source))


def latest(versions: Sequence[Version]) -> Version:
    """Files that were copied together have one time. Then `x (2)` comes after `x (1)`."""

    def copy_number(version: Version) -> int:
        return int(max(re.findall(r"[(（](\d{1,3})[)）]", version.file), key=int, default=0))

    newest = max(version.saved for version in versions)
    together = [version for version in versions if version.saved >= newest - 2]
    return max(together, key=lambda version: (copy_number(version), version.saved))
