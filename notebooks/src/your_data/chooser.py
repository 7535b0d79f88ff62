"""The top of the workbench: choose a file, see what was read, and settle what is doubtful."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from zhou_ch10.data.export import Data
from zhou_ch10.data.readers.problems import Answer, BadCellError, Doubt
from zhou_ch10.data.readers.table import Role, Table
from zhou_ch10.language import tr

from . import questions
from .request import Options, Request, from_example, from_path, from_upload, merged
from .settings import Settings
from .sheet import Sheet
from .small_widgets import Message, button, labelled, row, set_visible, text_box


class Chooser:
    """Calls `use` with the data, or with None if it cannot be read, after every change."""

    def __init__(self, use: Callable[[Data | None], None], progress: widgets.Widget) -> None:
        self._use, self._busy = use, False
        self.request = Request(b"", "", "")
        self._first_options: Options = {}  # of the request, before any choice
        self._make_sources()
        self.report, self.question = Message(), questions.Question(self._answered)
        self.sheet, self.settings = Sheet(self._role_chosen), Settings(self._setting_changed)
        self.more = widgets.ToggleButton(
            description=tr("Reading options", "读取选项"), layout={"width": "auto"}
        )
        self.more.observe(lambda _: set_visible(self.settings.box, self.more.value), "value")
        set_visible(self.settings.box, False)
        self.again = button(tr("Read again", "重新读取"), self._read_again)
        self.forget = button(tr("Undo my choices", "撤销我的选择"), self._forget_choices)
        hint = tr("5, 12-14; then Enter", "如 5, 12-14，回车")
        self.skipped = text_box(tr("Leave out rows", "略去的行"), "260px", hint)
        self.skipped.observe(self._rows_typed, "value")
        self.box = widgets.VBox(
            [
                row(self.upload, self.path, self.example),
                self.report,
                self.question.box,
                self.sheet.box,
                row(self.skipped, self.again, self.more, self.forget, progress),
                self.settings.box,
            ]
        )

    @property
    def words(self) -> str:
        return f"{self.report.text}\n{self.question.words.text}".strip()

    def _make_sources(self) -> None:
        self.upload = widgets.FileUpload(
            description=tr("Upload a file", "上传文件"), layout={"width": "170px"}
        )
        hint = tr("a file, or a folder of images; then Enter", "文件或图像文件夹，回车确认")
        self.path = text_box(tr("or path", "或路径"), "400px", hint)
        examples = [
            (tr("Wine", "葡萄酒"), "wine"),
            (tr("Simulated marks", "模拟的成绩单"), "marks"),
            (tr("Watermelons", "西瓜"), "watermelon"),
            (tr("US distances", "美国城市间距离"), "us_cities"),
        ]
        self.example = labelled(
            widgets.Dropdown, tr("or example", "或示例"), options=examples, value=None
        )
        self.upload.observe(lambda _: self._change(self._take_upload), "value")
        self.path.observe(lambda _: self._change(self._take_path), "value")
        self.path.on_msg(self._enter_pressed)
        self.example.observe(lambda _: self._change(self._take_example), "value")

    # What the reader does. Each changes the request, which is then read.

    def _take_upload(self) -> None:
        file = self.upload.value[-1]
        self.upload.value = ()  # so that the same file, once corrected, can come again
        self.path.value, self.example.value = "", None
        self._open(from_upload(file["name"], bytes(file["content"])))

    def _take_path(self) -> None:
        self.example.value = None
        self._open(from_path(self.path.value))

    def _take_example(self) -> None:
        self.path.value = ""
        self._open(from_example(self.example.value))

    def _open(self, new: Request) -> None:
        self.sheet.show(None)
        if new.source_as_code == self.request.source_as_code:  # the same file, perhaps corrected
            self.request.source, self.request.preamble = new.source, new.preamble
            self.request.forget_the_file()
            self.request.forget_lost_columns()
        else:
            self.request, self._first_options = new, dict(new.options)

    def _enter_pressed(self, _: Any, message: dict[str, Any], __: Any) -> None:
        """Enter on an unchanged path changes no value, and is only heard of here."""
        if message.get("event") == "submit" and self.path.value and self.request.may_have_changed():
            self._read_again()

    def _read_again(self) -> None:
        self._setting_changed(Request.forget_the_file)

    def _setting_changed(self, apply: Callable[[Request], None]) -> None:
        def action() -> None:
            apply(self.request)
            self.sheet.show(None)
            self.request.forget_lost_columns()

        self._change(action)

    def _role_chosen(self, column: str, role: Role) -> None:
        if table := self.sheet.table:
            self._change(lambda: self.request.set_role(column, role, table))

    def _rows_typed(self, change: Any) -> None:
        if table := self.sheet.table:
            self._change(lambda: self.request.leave_out(change.new, table))

    def _answered(self, answer: Answer) -> None:
        self.request.options = merged(self.request.options, answer.arguments)
        self._change()

    def _forget_choices(self) -> None:
        self.request.options = dict(self._first_options)
        self._change()

    # Reading, and showing what came of it.

    def _change(self, action: Callable[[], None] = lambda: None) -> None:
        """Widgets that are set on the way do not start another change."""
        if self._busy:
            return
        self._busy = True
        try:
            self.report.write(tr("Reading…", "正在读取……"))
            self.question.ask(None)
            action()
            self._read()
            self.skipped.value = ", ".join(map(str, self.request.options.get("skip_rows", [])))
        except (Exception, KeyboardInterrupt) as error:  # Jupyter would hide it
            self._use(None)
            self.report.write(str(error) or type(error).__name__, trouble=True)
            if any(f"{name}=" in str(error) for name in self.settings.menus):
                self.more.value = True
        finally:
            self.settings.show(self.request)
            set_visible(self.skipped, self.sheet.table is not None)
            set_visible(self.again, isinstance(self.request.source, Path))  # an upload is a copy
            set_visible(self.forget, self.request.options != self._first_options)
            self._busy = False

    def _read(self) -> None:
        request = self.request
        try:
            data = request.read()
        except Doubt as doubt:
            return self._ask(doubt, request.guess(request.options))
        except BadCellError as error:
            if error.remainder is None:
                raise
            return self._ask(questions.about_bad_cells(error), error.remainder)
        if isinstance(data, Table) and data.label is None and "label" not in request.options:
            data = self._look_for_a_label(data)
        self.sheet.show(data if isinstance(data, Table) else None)
        self.report.write(repr(data))
        self._use(data)

    def _ask(self, doubt: Doubt, table: Table | None) -> None:
        self._use(None)
        name = self.request.name
        self.report.write(tr(f"A question about {name}:", f"读取 {name} 之前，请先确认："))
        self.question.ask(doubt)
        self.sheet.show(table)

    def _look_for_a_label(self, table: Table) -> Data:
        """A column that calls itself the label is one. About others ask, and draw meanwhile."""
        roles = self.request.options.get("roles", {})
        columns = [name for name in questions.possible_labels(table) if name not in roles]
        if len(certain := list(filter(questions.SAYS_LABEL.fullmatch, columns))) == 1:
            self.request.options["label"] = certain[0]
            return self.request.read()
        if columns:
            self.question.ask(questions.about_the_label(columns))
        return table
