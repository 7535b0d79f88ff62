"""The learner's own copy of the lessons. Whatever they typed in a notebook is never overwritten.

`RECORD` has lines "SHA-256  name" for every version of a notebook that we put in the folder: one of
its bytes, one of its cells. Only a file that still matches a line is ours to replace, so a lost or
damaged record costs no work.
"""

import json
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from zhou_ch10.course import RECORD, lesson_paths
from zhou_ch10.language import Text
from zhou_ch10.saving import save_bytes

# The lines for cells that release 0.1.0 would have written: it recorded only bytes.
FIRST_RELEASE = Path(__file__).with_name("first_release.sha256")

NO_PLACE = Text(
    "Cannot put the lessons in {} ({}). Choose another folder, with --dir or after `copy`.",
    "无法把课程放进 {}（{}）。请用 --dir（或在 copy 之后）另选一个目录。",
)
COPIED = Text(
    "The lessons are in {} ({} added or updated).", "课程在 {}（新增或更新了 {} 个文件）。"
)
KEPT = Text(
    "Kept your {}, which you changed. The newer lesson is beside it: {}",
    "你改过的 {} 已原样保留，新版课程放在它旁边：{}",
)
NOT_UPDATED = Text(
    "Could not update {} ({}), so it stays as it was.", "未能更新 {}（{}），仍使用原来的版本。"
)


class Copied(NamedTuple):
    folder: Path
    written: list[str]
    beside: dict[str, str]  # a notebook that the learner changed: the newer one put beside it
    unwritable: dict[str, OSError]


def _line(name: str, content: bytes) -> bytes:
    return f"{sha256(content).hexdigest()}  {name}".encode()


def _typed(cell: dict[str, Any]) -> list[Any]:
    source, attachments = "".join(cell["source"]), cell.get("attachments") or {}
    if not source and not attachments:  # Shift+Enter in the last cell adds an empty one
        return []
    return [cell["cell_type"], source, attachments, cell["metadata"].get("tags") or []]


def cells_line(name: str, content: bytes) -> bytes:
    """A fingerprint of what can be typed in a notebook. Opening, running and saving keep it."""
    try:
        typed = list(filter(None, map(_typed, json.loads(content)["cells"])))
    except (ValueError, LookupError, TypeError, AttributeError):  # no notebook: every byte counts
        return _line(name, content)
    return _line(name, json.dumps(typed, sort_keys=True).encode())


def _deliver(lesson: Path, recorded: set[bytes], copied: Copied) -> set[bytes]:
    """Bring one lesson up to date in the folder. Returns the lines that stand for it."""
    name, new = lesson.name, lesson.read_bytes()
    new_bytes, new_cells = _line(name, new), cells_line(name, new)
    ours = {new_cells, *recorded, *FIRST_RELEASE.read_bytes().splitlines()}

    def is_free(path: Path) -> bool:
        if not path.exists():
            return True
        old = path.read_bytes()
        return _line(name, old) in ours or cells_line(name, old) in ours

    target = copied.folder / name
    if is_free(target):
        old = target.read_bytes() if target.exists() else None
        only_run = old is not None and new_bytes in recorded and cells_line(name, old) == new_cells
        if old != new and not only_run:
            save_bytes(target, new, overwrite=True)
            copied.written.append(name)
    elif not {new_bytes, new_cells} & recorded:
        places = (target.with_stem(f"{lesson.stem}_new{n if n > 1 else ''}") for n in count(1))
        save_bytes(place := next(filter(is_free, places)), new, overwrite=True)
        copied.beside[name] = place.name
    return {new_bytes, new_cells}


def copy_lessons(parent: Path, language: str) -> Copied:
    """Add missing notebooks to `parent`/`language`, and bring the others up to date."""
    copied = Copied(parent / language, [], {}, {})
    copied.folder.mkdir(parents=True, exist_ok=True)
    record = copied.folder / RECORD
    recorded = set(record.read_bytes().splitlines()) if record.exists() else set()
    delivered = set()
    for lesson in lesson_paths(language):
        try:
            delivered |= _deliver(lesson, recorded, copied)
        except OSError as error:
            if not (copied.folder / lesson.name).is_file():
                raise
            copied.unwritable[lesson.name] = error  # the older one can still be read and run
    if lines := sorted(delivered - recorded):
        with suppress(OSError), record.open("ab") as file:
            file.write(b"".join(line + b"\n" for line in lines))
    return copied


def put_lessons(parent: Path, language: str) -> Path:
    """Copy them, and say what was done. Returns their folder."""
    try:
        folder, written, beside, unwritable = copy_lessons(parent, language)
    except OSError as error:
        raise OSError(str(NO_PLACE).format(parent, error.strerror)) from error
    print(str(COPIED).format(folder, len(written)))
    for name, newer in beside.items():
        print(str(KEPT).format(name, newer))
    for name, reason in unwritable.items():
        print(str(NOT_UPDATED).format(name, reason.strerror))
    return folder
