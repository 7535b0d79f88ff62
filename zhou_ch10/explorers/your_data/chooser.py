"""The top of the workbench: choose a file, see what was read, and choose its columns."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import ipywidgets as widgets

from zhou_ch10.data.export import Data
from zhou_ch10.data.readers.problems import BadCellError
from zhou_ch10.data.readers.table import Table
from zhou_ch10.explorers.your_data import request
from zhou_ch10.explorers.your_data.request import FILE_OPTIONS, Request
from zhou_ch10.explorers.your_data.small_widgets import Message, button, labelled, row, set_visible
from zhou_ch10.language import tr

AUTO = "auto"
OPTIONS = {
    "read_table": ("header", *FILE_OPTIONS),
    "read_distances": ("names", *FILE_OPTIONS),
    "read_images": ("size",),
}


def _settings() -> dict[str, widgets.ValueWidget]:
    """The readers' arguments, under the names that their messages use. The first is the default."""
    auto = (tr("automatic", "自动"), AUTO)
    choices: dict[str, list[tuple[str, Any]]] = {
        "header": [auto, ("None", "None"), *((str(n), n) for n in range(1, 21))],
        "names": [auto, ("True", True), ("False", False)],
        "encoding": [auto, *((e, e) for e in ("utf-8", "gbk", "big5", "utf-16", "cp1252"))],
        "separator": [auto, *((repr(mark), mark) for mark in ",;\t |")],
        "decimal": [auto, ('"."', "."), ('","', ",")],
        "size": [*((str((n, n)), (n, n)) for n in (64, 32, 128)), (tr("as is", "原尺寸"), AUTO)],
    }
    made = {name: labelled(widgets.Dropdown, f"{name}=", options=o) for name, o in choices.items()}
    return made | {"sheet": labelled(widgets.Text, "sheet=", "150px", continuous_update=False)}


class Chooser:
    """Calls `use` with the data, or with None if it cannot be read, after every change."""

    request: Request

    def __init__(self, use: Callable[[Data | None], None]) -> None:
        self._use, self._busy = use, False
        self.upload = widgets.FileUpload(
            description=tr("Upload a file", "上传文件"), layout={"width": "210px"}
        )
        self.path = labelled(
            widgets.Text,
            tr("or path", "或路径"),
            "350px",
            placeholder=tr(
                "a file, or a folder of images; then Enter", "文件或图像文件夹，回车确认"
            ),
            continuous_update=False,
        )
        examples = {
            "wine": tr("Wine", "葡萄酒"),
            "watermelon": tr("Watermelons", "西瓜"),
            "us_cities": tr("US distances", "美国城市间距离"),
        }
        self.example = labelled(
            widgets.Dropdown,
            tr("or example", "或示例"),
            options=_dropdown_options(examples),
            value=None,
        )
        kinds = {
            "read_table": tr("a sample in each row", "每行一个样本"),
            "read_distances": tr("distances", "距离表"),
            "read_images": tr("a folder of images", "图像文件夹"),
        }
        self.kind = labelled(
            widgets.Dropdown, tr("Read as", "读作"), options=_dropdown_options(kinds)
        )
        self.settings = _settings()
        self.report = Message()
        self.leave_out = labelled(widgets.Checkbox, "", indent=False)
        self.label = labelled(widgets.Dropdown, tr("Label", "标记"), "220px")
        self.features = labelled(
            widgets.SelectMultiple,
            tr("Features (Ctrl/⌘-click)", "属性（Ctrl/⌘ 多选）"),
            "380px",
            rows=4,
        )
        self.columns = row(self.label, self.features, self.leave_out)
        self.again = button(tr("Read again", "重新读取"), lambda: self._change(self._reopen))
        self.more = widgets.Accordion(
            [row(self.kind, *self.settings.values(), self.again)],
            titles=[tr("Reading options", "读取选项")],
        )
        self.box = widgets.VBox(
            [row(self.upload, self.path, self.example), self.report, self.more, self.columns]
        )
        for widget, action in [
            (self.upload, self._uploaded),
            (self.path, lambda: self._open(request.from_path(self.path.value), self.path)),
            (
                self.example,
                lambda: self._open(request.from_example(self.example.value), self.example),
            ),
            *((widget, self._read_afresh) for widget in [self.kind, *self.settings.values()]),
            (self.label, self._relabel),
            (self.features, self._read),
            (self.leave_out, self._read),
        ]:
            widget.observe(lambda _, action=action: self._change(action), "value")

    def _change(self, action: Callable[[], Data]) -> None:
        """Widgets that `action` itself sets do not start another change."""
        if self._busy:
            return
        self._busy = True
        try:
            self.report.write(tr("Reading…", "正在读取……"))
            data = action()
            self.report.write(repr(data))
            self._use(data)
        except Exception as error:  # Jupyter would hide it
            self._use(None)
            self.report.write(_in_terms_of_widgets(error), trouble=True)
            if any(f"{name}=" in str(error) for name in self.settings):
                self.more.selected_index = 0
        finally:
            self._busy = False

    def _uploaded(self) -> Data:
        file = self.upload.value[-1]
        self.upload.value = ()  # so that the same file, once corrected, can come again
        return self._open(request.from_upload(file["name"], bytes(file["content"])), self.upload)

    def _open(self, new: Request, origin: widgets.Widget) -> Data:
        self.request = new
        if origin is not self.path:
            self.path.value = ""
        if origin is not self.example:
            self.example.value = None
        for widget in self.settings.values():
            widget.value = widget.options[0][1] if hasattr(widget, "options") else ""
        set_visible(self.columns, False)
        if not new.source:
            raise ValueError(tr("Choose a file that holds some data.", "请选择一个有数据的文件。"))
        self.kind.value = request.likely_reader(new)
        return self._read_afresh()

    def _reopen(self) -> Data:
        """The file may have been corrected since it was opened."""
        self.request.forget_the_file()
        return self._read_afresh()

    def _read_afresh(self) -> Data:
        """Read afresh, and offer the columns that were found."""
        reader = self.kind.value
        for name, widget in self.settings.items():
            set_visible(widget, name in OPTIONS[reader])
        set_visible(self.columns, False)
        self.request = replace(self.request, reader=reader, options=self._file_options())
        if reader != "read_table":
            return self.request.read()
        try:
            table: Any = self.request.read()
        except BadCellError as error:
            table = error.remainder
        self._default_features = table.feature_names
        self._offer_columns(table)
        return self._relabel() if self.label.value or table.dropped_rows else table

    def _offer_columns(self, table: Table) -> None:
        self._numeric = table.numeric_columns
        self.label.options = [(tr("(none)", "（无）"), ""), *((c, c) for c in table.columns)]
        self.label.value = request.likely_label(table) or ""
        self.features.options, self.features.value = self._numeric, table.feature_names
        self.leave_out.value = False
        set_visible(self.leave_out, False)
        set_visible(self.columns, True)

    def _relabel(self) -> Data:
        """The label is never a feature too, and a former label does not become one unasked."""
        chosen = [name for name in self.features.value if name != self.label.value]
        self.features.options = [name for name in self._numeric if name != self.label.value]
        self.features.value = chosen
        return self._read()

    def _read(self) -> Data:
        options, label = self._file_options(), self.label.value
        if label:
            options["label"] = label
        if not self.features.value:
            raise ValueError(tr("Choose at least two features.", "请至少选择两个属性。"))
        if list(self.features.value) != [name for name in self._default_features if name != label]:
            options["features"] = list(self.features.value)
        if self.leave_out.value:
            options["drop_bad_rows"] = True
        self.request = replace(self.request, options=options)
        try:
            table: Any = self.request.read()
        except BadCellError as error:
            self._offer_to_leave_out(error.remainder)
            raise
        self._offer_to_leave_out(table)
        self.features.value = table.feature_names
        return table

    def _offer_to_leave_out(self, table: Table) -> None:
        count = len(table.dropped_rows)
        self.leave_out.description = tr(
            f"Leave out the bad rows ({count})", f"略去有问题的 {count} 行"
        )
        if count == 0:
            self.leave_out.value = False  # a hidden box must not stay ticked
        set_visible(self.leave_out, count > 0 and len(table.X) > 0)

    def _file_options(self) -> dict[str, Any]:
        given = {name: self.settings[name].value for name in OPTIONS[self.kind.value]}
        return {
            name: None if (name, value) == ("header", "None") else value
            for name, value in given.items()
            if value not in (AUTO, "")
        }


def _in_terms_of_widgets(error: Exception) -> str:
    """The readers' messages name arguments, for which the workbench has controls."""
    words = str(error)
    for argument, control in {
        tr("with drop_bad_rows=True", "用 drop_bad_rows=True "): tr(
            "by ticking the box below", "勾选下面的方框"
        ),
        tr("with features=", "用 features= 改选"): tr("under Features", "在“属性”中改选"),
    }.items():
        words = words.replace(argument, control)
    return words


def _dropdown_options(words: dict[str, str]) -> list[tuple[str, str]]:
    return [(shown, value) for value, shown in words.items()]
