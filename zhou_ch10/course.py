"""Where the built lessons and Jupyter's settings for them are."""

import os
from pathlib import Path

from zhou_ch10.language import get_language

PACKAGE = Path(__file__).parent
# A wheel carries the notebooks inside the package; a checkout keeps them beside it.
CLONE = None if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent
NOTEBOOKS = (CLONE or PACKAGE) / "notebooks"
WIDGET = "application/vnd.jupyter.widget-view+json"
KERNELSPEC = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


def lesson_paths(language: str) -> list[Path]:
    """One edition's notebooks, in reading order."""
    return sorted((NOTEBOOKS / language).glob("*.ipynb"))


def split_exercise(source: str) -> tuple[str, str]:
    """An exercise's cell holds the code to complete, and ends with the call that grades it."""
    starter, call, arguments = source.rpartition("grade(")
    return starter.rstrip(), call + arguments


def use_our_jupyter_folder() -> None:
    """Let this process find our template, button and settings, leaving the user's own as they are.

    The settings: no news, large uploads, and menus in the edition's language.
    """
    ours = PACKAGE / "jupyter"
    for name in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
        folders = [os.environ.get(name), str(ours), str(ours / get_language())]
        os.environ[name] = os.pathsep.join(filter(None, folders))
