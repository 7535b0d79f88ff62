"""Where the lessons are: their sources, and the notebooks built from them."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel carries the notebooks inside the package; a checkout keeps them beside it.
CLONE = None if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent
NOTEBOOKS = (CLONE or PACKAGE) / "notebooks"
SOURCES = NOTEBOOKS / "src"
RECORD = ".zhou-ch10-copied"  # in a learner's folder: which notebooks we put there
WIDGET = "application/vnd.jupyter.widget-view+json"
KERNELSPEC = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


def built_path(lesson: str, language: str) -> Path:
    return NOTEBOOKS / language / f"{lesson}.ipynb"


def lesson_paths(language: str) -> list[Path]:
    """One edition's notebooks, in reading order."""
    return sorted((NOTEBOOKS / language).glob("*.ipynb"))


def split_exercise(source: str) -> tuple[str, str]:
    """An exercise's cell holds the code to complete, and ends with the call that grades it."""
    starter, call, arguments = source.rpartition("grade(")
    return starter.rstrip(), call + arguments
