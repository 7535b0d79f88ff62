"""The zhou-ch10 command. Each action imports what it needs, so that the others start at once."""

import argparse
import sys
from pathlib import Path
from urllib.parse import quote

from zhou_ch10.course import CLONE, use_our_jupyter_folder
from zhou_ch10.language import LANGUAGES, locale_language, set_language, tr
from zhou_ch10.working_copy import copy_lessons

FOLDER = "zhou_ch10_lessons"
FLAGS = ("--short", "--no-browser", "--allow-root", "--debug", "--help", "--")  # take no value


def default_folder() -> Path:
    """The same from wherever we are started, unless the learner has one right there."""
    here, usual = Path(FOLDER).resolve(), ((CLONE or Path.home()) / FOLDER).resolve()
    if not here.is_dir():
        return usual
    if here != usual and usual.is_dir():
        print(tr(f"You have another copy in {usual}.", f"你在 {usual} 还有一份课程。"))
    return here


def copy(parent: Path, language: str) -> Path:
    parent = parent.expanduser().resolve()
    try:
        folder, written, beside, unwritable = copy_lessons(parent, language)
    except OSError as error:
        raise OSError(
            tr(
                f"Cannot put the lessons in {parent} ({error.strerror}). Choose another folder, "
                "with --dir or after `copy`.",
                f"无法把课程放进 {parent}（{error.strerror}）。"
                "请用 --dir（或在 copy 之后）另选一个目录。",
            )
        ) from error
    print(
        tr(
            f"The lessons are in {folder} ({len(written)} added or updated).",
            f"课程在 {folder}（新增或更新了 {len(written)} 个文件）。",
        )
    )
    for name, newer in beside.items():
        print(
            tr(
                f"Kept your {name}, which you changed. The newer lesson is beside it: {newer}",
                f"你改过的 {name} 已原样保留，新版课程放在它旁边：{newer}",
            )
        )
    for name, reason in unwritable.items():
        print(
            tr(
                f"Could not update {name} ({reason.strerror}), so it stays as it was.",
                f"未能更新 {name}（{reason.strerror}），仍使用原来的版本。",
            )
        )
    return folder


def open_lab(folder: Path, jupyter_options: list[str], first: str = "00_start.ipynb") -> None:
    from jupyterlab.labapp import LabApp

    use_our_jupyter_folder()
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            "--ServerApp.allow_root=True",  # the only user in many a container
            f"--LabApp.default_url=/lab/tree/{quote(first)}",
            "--LabApp.extension_manager=readonly",  # the default one goes online
            *jupyter_options,
        ]
    )


def user_path(text: str) -> Path:
    return Path(text).expanduser().resolve()


def add_routes(parser: argparse.ArgumentParser) -> None:
    routes = parser.add_mutually_exclusive_group()
    routes.add_argument(
        "--short", action="store_true", help=tr("45 minutes, not 90", "45 分钟版（默认 90 分钟）")
    )
    routes.add_argument("--lesson", help=tr("one lesson in full, such as 04", "完整的一课，如 04"))


def make_parser() -> argparse.ArgumentParser:
    # SUPPRESS lets --lang stand before or after the action.
    language = argparse.ArgumentParser(add_help=False)
    language.add_argument(
        "--lang",
        choices=LANGUAGES,
        default=argparse.SUPPRESS,
        help=tr("default: the system's language", "默认跟随系统语言"),
    )
    parser = argparse.ArgumentParser(
        "zhou-ch10",
        parents=[language],
        allow_abbrev=False,
        description=tr(
            "Copy the lessons to a working folder, and open them in JupyterLab.",
            "把课程复制到工作目录，并在 JupyterLab 中打开。",
        ),
        epilog=tr(
            "Other options, such as --port 9000 or --no-browser, go to JupyterLab or Voilà.",
            "其他选项（如 --port 9000、--no-browser）会转交给 JupyterLab 或 Voilà。",
        ),
    )
    parser.add_argument(
        "--dir",
        type=Path,
        help=tr(f"the working folder (default: {FOLDER})", f"工作目录（默认为 {FOLDER}）"),
    )
    actions = parser.add_subparsers(dest="action")

    def action(name: str, words: str) -> argparse.ArgumentParser:
        return actions.add_parser(name, parents=[language], help=words, description=words)

    action("copy", tr("only copy the lessons", "只复制课程")).add_argument("DIR", type=Path)
    action("doctor", tr("is this machine ready for class?", "检查这台电脑能否上课"))
    present = action("present", tr("show the lecture", "放映课堂讲稿"))
    lecture = action("lecture", tr("write the lecture as a notebook", "生成可编辑的讲稿笔记本"))
    export = action("export", tr("the lecture as HTML and PPTX", "把讲稿导出为 HTML 和 PPTX"))
    for parser_with_folder in (lecture, export):
        parser_with_folder.add_argument("DIR", type=user_path)
    for parser_with_file in (present, export):
        words = tr("your own lecture; default: ours", "你自己的讲稿；默认用内置的")
        parser_with_file.add_argument("FILE", type=user_path, nargs="?", help=words)
    for parser_with_route in (present, lecture, export):
        add_routes(parser_with_route)
    edit = action("edit", tr("open a notebook in JupyterLab", "在 JupyterLab 中打开笔记本"))
    edit.add_argument("FILE", type=user_path)
    homework = action("homework", tr("write an nbgrader assignment", "生成 nbgrader 作业"))
    mark = action("mark", tr("mark the homework, into one sheet", "批改作业，生成成绩表"))
    for parser_with_course in (homework, mark):
        parser_with_course.add_argument("DIR", type=user_path)
        add_class_list(parser_with_course, required=False)
    paper = action("paper", tr("write each student a paper, and the key", "生成各人的试卷和答案"))
    paper.add_argument("DIR", type=user_path)
    add_class_list(paper, required=True)
    for parser_that_deals in (homework, paper):
        words = tr("such as 3,4,geodesics", "课号或题型，如 3,4,geodesics")
        parser_that_deals.add_argument("--problems", help=words)
        words = tr("default: a new secret one", "随机种子（默认另取一个保密的）")
        parser_that_deals.add_argument("--seed", metavar="N", type=int, help=words)
    paper.add_argument("--title", help=tr("the paper's heading", "试卷的标题"))
    lab = action("lab", tr("write a lab assignment on real data", "生成一份真实数据上的实验"))
    lab.add_argument("DIR", type=user_path)
    return parser


def add_class_list(parser: argparse.ArgumentParser, *, required: bool) -> None:
    words = tr("the class list, CSV or xlsx", "学生名单（CSV 或 xlsx）")
    parser.add_argument("--students", metavar="FILE", type=user_path, required=required, help=words)
    for option, words in {
        "--id-column": tr("the heading over the IDs, if it is not found", "学号一列的表头"),
        "--name-column": tr("the heading over the names", "姓名一列的表头"),
        "--sheet": tr("the workbook's sheet, if it has several", "名单所在的工作表"),
    }.items():
        parser.add_argument(option, metavar="NAME", help=words)


def with_values_attached(arguments: list[str]) -> list[str]:
    """`--port 9000` as `--port=9000`: argparse would take the 9000 for an action."""
    joined: list[str] = []
    for word in arguments:
        option = joined[-1] if joined else ""
        awaits_value = option.startswith("--") and "=" not in option and option not in FLAGS
        if awaits_value and not word.startswith("-"):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def run(args: argparse.Namespace, jupyter_options: list[str]) -> int:
    match args.action:
        case "copy":
            copy(args.DIR, args.lang)
        case "doctor":
            from zhou_ch10.classroom.doctor import examine

            return 0 if examine() else 1
        case "present" | "lecture" | "export":
            from zhou_ch10.classroom.lecture import commands

            choice = commands.Choice(getattr(args, "FILE", None), args.short, args.lesson)
            if args.action == "present":
                commands.present_lecture(choice, jupyter_options)
            elif args.action == "lecture":
                commands.write_lecture(args.DIR, choice)
            else:
                commands.export_lecture(args.DIR, choice)
        case "edit":
            from zhou_ch10.classroom.lecture.screens import read_lecture

            read_lecture(args.FILE)  # or says why it cannot be opened
            open_lab(args.FILE.parent, jupyter_options, args.FILE.name)
        case "homework" | "mark":
            from zhou_ch10.classroom.class_list import read_class_list
            from zhou_ch10.classroom.homework.layout import require_nbgrader

            require_nbgrader()
            columns = args.id_column, args.name_column, args.sheet
            students = read_class_list(args.students, *columns) if args.students else []
            if args.action == "homework":
                from zhou_ch10.classroom.homework.writing import write_homework

                write_homework(args.DIR, students, args.seed, args.problems)
            else:
                from zhou_ch10.classroom.homework.marking import mark_course

                mark_course(args.DIR, students)
        case "paper":
            from zhou_ch10.classroom.class_list import read_class_list
            from zhou_ch10.classroom.papers.folder import write_papers

            students = read_class_list(args.students, args.id_column, args.name_column, args.sheet)
            write_papers(args.DIR, students, args.seed, args.problems, args.title)
        case "lab":
            from zhou_ch10.classroom.lab import write_lab

            write_lab(args.DIR, args.lang)
        case _:
            open_lab(copy(args.dir or default_folder(), args.lang), jupyter_options)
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
