"""What may follow the zhou-ch10 command."""

import argparse
from pathlib import Path

from zhou_ch10.language import LANGUAGES, tr

FOLDER = "zhou_ch10_lessons"
FLAGS = ("--short", "--no-browser", "--allow-root", "--debug", "--help", "--")  # take no value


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
    words = tr("default: the system's language", "默认跟随系统语言")
    language.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS, help=words)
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
    words = tr(f"the working folder (default: {FOLDER})", f"工作目录（默认为 {FOLDER}）")
    parser.add_argument("--dir", type=user_path, help=words)
    actions = parser.add_subparsers(dest="action")

    def action(name: str, words: str, path: str = "DIR") -> argparse.ArgumentParser:
        added = actions.add_parser(name, parents=[language], help=words, description=words)
        if path:
            added.add_argument(path, type=user_path)
        return added

    action("copy", tr("only copy the lessons", "只复制课程"))
    action("doctor", tr("is this machine ready for class?", "检查这台电脑能否上课"), "")
    present = action("present", tr("show the lecture", "放映课堂讲稿"), "")
    lecture = action("lecture", tr("write the lecture as a notebook", "生成可编辑的讲稿笔记本"))
    export = action("export", tr("the lecture as HTML and PPTX", "把讲稿导出为 HTML 和 PPTX"))
    action("edit", tr("open a notebook in JupyterLab", "在 JupyterLab 中打开笔记本"), "FILE")
    homework = action("homework", tr("write an nbgrader assignment", "生成 nbgrader 作业"))
    mark = action("mark", tr("mark the homework, into one sheet", "批改作业，生成成绩表"))
    paper = action("paper", tr("write each student a paper, and the key", "生成各人的试卷和答案"))
    action("lab", tr("write a lab assignment on real data", "生成一份真实数据上的实验"))
    for parser_with_file in (present, export):
        words = tr("your own lecture; default: ours", "你自己的讲稿；默认用内置的")
        parser_with_file.add_argument("FILE", type=user_path, nargs="?", help=words)
    for parser_with_route in (present, lecture, export):
        add_routes(parser_with_route)
    for parser_with_class in (homework, mark, paper):
        add_class_list(parser_with_class, required=parser_with_class is paper)
    for parser_that_deals in (homework, paper):
        words = tr("such as 3,4,geodesics", "课号或题型，如 3,4,geodesics")
        parser_that_deals.add_argument("--problems", help=words)
        words = tr("default: a new secret one", "随机种子（默认另取一个保密的）")
        parser_that_deals.add_argument("--seed", metavar="N", type=int, help=words)
    paper.add_argument("--title", help=tr("the paper's heading", "试卷的标题"))
    return parser


def add_class_list(parser: argparse.ArgumentParser, *, required: bool) -> None:
    words = tr("the class list, CSV or xlsx", "学生名单（CSV 或 xlsx）")
    parser.add_argument("--students", metavar="FILE", type=user_path, required=required, help=words)
    for option, words in {
        "--id-column": tr("the heading over the IDs, if it is not found", "学号一列的表头"),
        "--name-column": tr("the heading over the names", "姓名一列的表头"),
        "--sheet": tr("the workbook's sheet, if it has several", "名单所在的工作表"),
        "--encoding": tr("such as gbk, if names come out garbled", "姓名乱码时指定编码，如 gbk"),
    }.items():
        parser.add_argument(option, metavar="NAME", help=words)
    words = tr("what to do with students in hidden rows", "略去还是读入隐藏行中的学生")
    parser.add_argument("--hidden-rows", choices=["skip", "read"], help=words)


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
