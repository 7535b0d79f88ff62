"""What `zhou-ch10 lecture`, `present` and `export` do."""

from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import nbformat
from nbformat import NotebookNode

from zhou_ch10.language import Text, get_language, refusal, set_language, tr
from zhou_ch10.saving import save_bytes
from zhou_ch10_app.commands import our_command
from zhou_ch10_app.lecture.route import file_stem, lecture
from zhou_ch10_app.lecture.screens import language_of, read_lecture
from zhou_ch10_app.pandoc import HOW_TO_GET_IT, has_pandoc

NOT_AN_EQUATION = Text(
    "pandoc cannot read this formula, so its slide shows the LaTeX: ",
    "pandoc 无法识别这个公式，幻灯片上显示的是它的 LaTeX 源码：",
)


class Choice(NamedTuple):
    """Which lecture: the teacher's own file, or else one of ours."""

    file: Path | None
    short: bool
    lesson: str | None

    def notebook(self) -> NotebookNode:
        """A file also sets the language."""
        if not self.file:
            return lecture(self.short, self.lesson)
        if self.short or self.lesson:
            raise refusal(
                "--short and --lesson choose one of our lectures: leave them out with a file.",
                "--short 和 --lesson 用于选择内置的讲稿，指定了文件就不要再加。",
            )
        notebook = read_lecture(self.file)
        set_language(language_of(notebook) or get_language())
        return notebook

    def stem(self) -> str:
        return self.file.stem if self.file else file_stem(self.short, self.lesson)


def _free_name(path: Path) -> Path:
    """The teacher may have changed what is there, so a new file goes beside it."""
    if not path.exists():
        return path
    print(tr(f"Kept your {path.name} as it is.", f"你的 {path.name} 已原样保留。"))
    others = (path.with_stem(f"{path.stem}_{number}") for number in count(2))
    return next(other for other in others if not other.exists())


def _make_folder(folder: Path) -> None:
    if folder.is_file() or folder.suffix in (".ipynb", ".html", ".pptx"):
        raise refusal(
            f"Name the folder to write to first: {folder.name} is a file's name.",
            f"请先给出要写入的文件夹：{folder.name} 是文件名。",
        )
    folder.mkdir(parents=True, exist_ok=True)


def write_lecture(folder: Path, choice: Choice) -> None:
    notebook = choice.notebook()
    _make_folder(folder)
    path = _free_name(folder / f"{choice.stem()}.ipynb")
    save_bytes(path, nbformat.writes(notebook).encode())
    edit, show = our_command("edit", path), our_command("present", path)
    export = our_command("export", folder, path)
    print(
        tr(
            f"Wrote {path}.\nTo edit it:\n  {edit}\nTo show it:\n  {show}\n"
            f"To take it to a computer with no Python:\n  {export}",
            f"已生成 {path}。\n编辑：\n  {edit}\n放映：\n  {show}\n"
            f"导出，带到没有 Python 的电脑上：\n  {export}",
        )
    )


def present_lecture(choice: Choice, voila_options: list[str]) -> None:
    from zhou_ch10_app.lecture.present import present

    notebook = choice.notebook()
    if choice.file:
        return present(choice.file, voila_options)
    with TemporaryDirectory() as scratch:
        ours = Path(scratch, "lecture.ipynb")
        save_bytes(ours, nbformat.writes(notebook).encode())
        present(ours, voila_options)


def export_lecture(folder: Path, choice: Choice) -> None:
    from zhou_ch10_app.lecture.export import OURS, run_for_export, whole_page
    from zhou_ch10_app.lecture.slides.deck import write_slides

    notebook = choice.notebook()
    _make_folder(folder)
    if not choice.file and (own := folder / f"{choice.stem()}.ipynb").exists():
        raise ValueError(
            tr(
                f"To export your {own.name}, name it after the folder. "
                "To export our lecture instead, choose another folder.",
                f"要导出你的 {own.name}，请在文件夹后面写上它；"
                "要导出内置的讲稿，请另选一个文件夹。",
            )
            + f"\n  {our_command('export', folder, own)}"
        )
    print(tr("Drawing every frame. This takes a minute or so.", "正在绘制每一帧，大约需要一分钟。"))
    home = choice.file.parent if choice.file else folder
    screens = run_for_export(notebook, home)
    page = whole_page(screens, home)
    path = folder / f"{choice.stem()}.html"
    if not (path.is_file() and path.read_bytes().startswith(OURS.encode())):
        path = _free_name(path)
    save_bytes(path, page.encode(), overwrite=True)
    print(tr(f"Wrote {path}: {len(screens)} screens.", f"已生成 {path}，共 {len(screens)} 屏。"))
    if not has_pandoc():
        return print(str(HOW_TO_GET_IT).format(kind="PPTX"))
    path = _free_name(folder / f"{choice.stem()}.pptx")
    for latex in write_slides(screens, home, path):
        print(f"{NOT_AN_EQUATION}{latex}")
    print(tr(f"Wrote {path}.", f"已生成 {path}。"))
