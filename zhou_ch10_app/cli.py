"""The zhou-ch10 command. Each action imports what it needs, so that the others start at once."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from zhou_ch10.course import CLONE
from zhou_ch10.language import locale_language, set_language, tr
from zhou_ch10_app.arguments import FOLDER, make_parser, with_values_attached
from zhou_ch10_app.commands import require_nbgrader
from zhou_ch10_app.jupyter import use_our_jupyter_folder
from zhou_ch10_app.working_copy import put_lessons

if TYPE_CHECKING:
    from zhou_ch10_app.class_list import Student


def default_folder() -> Path:
    """The same from wherever we are started, unless the learner has one right there."""
    here, usual = Path(FOLDER).resolve(), ((CLONE or Path.home()) / FOLDER).resolve()
    if not here.is_dir():
        return usual
    if here != usual and usual.is_dir():
        print(tr(f"You have another copy in {usual}.", f"你在 {usual} 还有一份课程。"))
    return here


def open_lab(folder: Path, jupyter_options: list[str], first: str = "00_start.ipynb") -> None:
    from jupyterlab.labapp import LabApp

    use_our_jupyter_folder()
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            "--ServerApp.allow_root=True",  # the only user in many a container
            f"--LabApp.default_url=/lab/tree/{quote(first)}",
            "--ServerApp.kernel_websocket_connection_class="
            "zhou_ch10_app.jupyter.connection.PromptConnection",
            "--LabApp.extension_manager=readonly",  # the default one goes online
            *jupyter_options,
        ]
    )


def listed_students(args: argparse.Namespace) -> "list[Student]":
    from zhou_ch10_app.class_list import read_class_list

    options = args.id_column, args.name_column, args.sheet, args.encoding, args.hidden_rows
    return read_class_list(args.students, *options) if args.students else []


def run(args: argparse.Namespace, jupyter_options: list[str]) -> int:
    if args.action in ("doctor", "export", "mark"):  # they talk to a kernel themselves
        from jupyter_core.utils import ensure_event_loop

        ensure_event_loop(prefer_selector_loop=True)  # ZeroMQ warns of Windows' default loop
    match args.action:
        case "copy":
            put_lessons(args.DIR, args.lang)
        case "doctor":
            from zhou_ch10_app.doctor import examine

            return 0 if examine() else 1
        case "present" | "lecture" | "export":
            from zhou_ch10_app.lecture import commands

            choice = commands.Choice(getattr(args, "FILE", None), args.short, args.lesson)
            if args.action == "present":
                commands.present_lecture(choice, jupyter_options)
            elif args.action == "lecture":
                commands.write_lecture(args.DIR, choice)
            else:
                commands.export_lecture(args.DIR, choice)
        case "edit":
            from zhou_ch10_app.lecture.screens import read_lecture

            read_lecture(args.FILE)  # or says why it cannot be opened
            open_lab(args.FILE.parent, jupyter_options, args.FILE.name)
        case "homework":
            require_nbgrader()
            from zhou_ch10_app.homework.writing import write_homework

            write_homework(args.DIR, listed_students(args), args.seed, args.problems)
        case "mark":
            require_nbgrader()
            from zhou_ch10_app.homework.marking import mark_course

            mark_course(args.DIR, listed_students(args))
        case "paper":
            from zhou_ch10_app.papers.folder import write_papers

            write_papers(args.DIR, listed_students(args), args.seed, args.problems, args.title)
        case "lab":
            from zhou_ch10_app.lab import write_lab

            write_lab(args.DIR, args.lang)
        case _:
            open_lab(put_lessons(args.dir or default_folder(), args.lang), jupyter_options)
    return 0


def main(arguments: list[str] | None = None) -> int:
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    set_language(locale_language())
    parser = make_parser()
    arguments = with_values_attached(sys.argv[1:] if arguments is None else arguments)
    args, jupyter_options = parser.parse_known_args(arguments)
    args.lang = getattr(args, "lang", locale_language())
    set_language(args.lang)
    if jupyter_options and args.action not in (None, "present", "edit"):
        parser.error(tr("unknown arguments: ", "无法识别的参数：") + " ".join(jupyter_options))
    try:
        return run(args, jupyter_options)
    except (OSError, ValueError, ModuleNotFoundError) as error:
        print(f"zhou-ch10: {error}", file=sys.stderr)
        return 1
