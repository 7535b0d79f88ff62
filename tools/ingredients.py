"""Whether anything that a notebook's outputs are made from has changed since it was built.

The fingerprints are kept in build/, outside git. With none, a notebook is built again.
"""

from hashlib import sha256
from pathlib import Path

from zhou_ch10.course import PACKAGE, SOURCES
from zhou_ch10.study.sources import folder_of, having

PROJECT = Path(__file__).parents[1]
RECIPE = [
    PROJECT / name
    for name in (
        "tools/build.py",
        "tools/run_settings.py",
        "tools/stored_outputs.py",
        "pyproject.toml",
    )
]


def _fingerprint(notebook: Path) -> str:
    """Of the helper and the lesson's folder. One with no pictures gathers from every folder."""
    lesson = notebook.stem
    sources = folder_of(lesson) if lesson in having("__init__.py") else SOURCES
    solutions = SOURCES.glob("*/worked/*")  # any lesson may call any of them
    paths = sorted([notebook, *RECIPE, *PACKAGE.rglob("*"), *sources.rglob("*"), *solutions])
    files = (path for path in paths if path.is_file() and path.suffix != ".pyc")
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def _record_of(notebook: Path) -> Path:
    return PROJECT / "build" / "ingredients" / f"{notebook.parent.name}-{notebook.stem}.sha256"


def remember(notebook: Path) -> None:
    _record_of(notebook).parent.mkdir(parents=True, exist_ok=True)
    _record_of(notebook).write_text(_fingerprint(notebook))


def are_unchanged(notebook: Path) -> bool:
    record = _record_of(notebook)
    return record.exists() and record.read_text() == _fingerprint(notebook)
