"""One Sphinx project for each language, and a front door that chooses between them."""

import io
import shutil
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from sphinx.application import Sphinx
from sphinx.util.console import nocolor

from tools.editions import HEADING
from tools.site.pages import contents_page, for_reading, has_equation_index
from zhou_ch10.course import lesson_paths
from zhou_ch10.explorers.frame.style import start_lesson
from zhou_ch10.language import LANGUAGES, tr
from zhou_ch10.study import markup
from zhou_ch10_app import jupyter
from zhou_ch10_app.lecture import prerendered
from zhou_ch10_app.lecture.commands import Choice, export_lecture

HERE = Path(__file__).parent
MARKER = ".zhou-ch10-site"  # only a folder that holds this is ours to build over
# MathJax 3, which JupyterLab also uses. This build of it has every TeX extension inside.
MATHJAX = ("LICENSE", "es5/tex-chtml-full.js", "es5/output/chtml/fonts/woff-v2")
PREDICT = jupyter.FOLDER / "labextensions" / "zhou-ch10-predict" / "predict.js"


class SiteError(Exception):
    """The site cannot be built, or would have a fault such as a dead link."""


def settings(
    equation_index: str | None, lectures: list[str], some_lessons_only: bool
) -> dict[str, Any]:
    """What a conf.py would say."""
    return {
        "project": tr("Dimension reduction and metric learning", "降维与度量学习"),
        "language": tr("en", "zh_CN"),
        "extensions": ["myst_nb", "tools.site.extension"],
        "some_lessons_only": some_lessons_only,
        "nb_execution_mode": "off",
        "nb_render_markdown_format": "myst",  # a worked solution has formulas
        "myst_enable_extensions": ["dollarmath"],
        "myst_dmath_double_inline": True,
        "myst_dmath_allow_labels": False,
        "myst_all_links_external": True,  # the extension resolves them, as Jupyter would
        # Jupyter lets a heading skip a level, and no build here reuses an earlier one.
        "suppress_warnings": ["myst.header", "config.cache"],
        "smartquotes": False,
        "html_theme": "theme",
        "html_theme_path": [str(HERE)],
        "html_context": {"tr": tr, "equation_index": equation_index, "lectures": lectures},
        "html_additional_pages": {"search": "search.html"},
        "html_copy_source": False,
        "html_use_index": False,
        "html_permalinks_icon": "#",
    }


def copy_mathjax(folder: Path) -> None:
    for name in MATHJAX:
        source = Path(str(files("mathjax") / "static" / "mathjax" / name))
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if source.is_dir() else shutil.copy)(source, folder / name)


def build_edition(scratch: Path, language: str, only: Sequence[str]) -> None:
    """Write `scratch`/site/`language`. This sets the language of the whole process."""
    start_lesson(language)
    work, site = scratch / language, scratch / "site" / language
    source = work / "source"
    source.mkdir(parents=True)
    paths = [path for path in lesson_paths(language) if path.stem in only or not only]
    lessons, equation_index = {}, None
    for path in paths:
        notebook = nbformat.read(path, 4)
        lessons[path.stem] = HEADING.findall(notebook.cells[0].source)[0]
        equation_index = path.stem if has_equation_index(notebook) else equation_index
        nbformat.write(for_reading(notebook, site, path.stem), source / path.name)
        print(f"{language}/{path.stem}", flush=True)
    if not only:
        with redirect_stdout(io.StringIO()):  # it would name the scratch folder
            export_lecture(site, Choice(file=None, short=False, lesson=None))
    lectures = sorted(path.name for path in site.glob("lecture.*"))
    config = settings(equation_index, lectures, bool(only))
    (source / "index.md").write_text(contents_page(config["project"], lessons), encoding="utf-8")
    faults = io.StringIO()
    nocolor()
    Sphinx(source, None, work / "html", work / "trees", "html", config, None, faults).build()
    if faults.getvalue():
        raise SiteError(faults.getvalue().replace(str(source), f"notebooks/{language}"))
    shutil.copytree(work / "html", site, dirs_exist_ok=True)
    copy_mathjax(site / "_static" / "mathjax")
    for name in ("formulas.css", markup.FONT.name):
        shutil.copy(markup.HERE / name, site / "_static")
    shutil.copy(PREDICT, site / "_static")
    shutil.copy(prerendered.SCRIPT, site / "_static" / "explorer.js")


def build_site(folder: Path, only: Sequence[str] = ()) -> None:
    """Build every lesson, or `only` these. An earlier site stays until the new one is whole."""
    lessons = [path.stem for path in lesson_paths("en")]
    if unknown := set(only) - set(lessons):
        raise SiteError(f"No lesson {', '.join(sorted(unknown))}: choose from {' '.join(lessons)}.")
    if folder.exists() and any(folder.iterdir()) and not (folder / MARKER).exists():
        raise SiteError(f"{folder} holds other files. Choose a new or empty folder.")
    with TemporaryDirectory() as scratch:
        with ProcessPoolExecutor(len(LANGUAGES)) as pool:
            jobs = [pool.submit(build_edition, Path(scratch), name, only) for name in LANGUAGES]
        for job in jobs:
            job.result()
        folder.mkdir(parents=True, exist_ok=True)
        (folder / MARKER).touch()
        for language in LANGUAGES:
            if (folder / language).exists():
                shutil.rmtree(folder / language)
            shutil.move(Path(scratch, "site", language), folder / language)
    shutil.copy(HERE / "theme" / "front_door.html", folder / "index.html")
