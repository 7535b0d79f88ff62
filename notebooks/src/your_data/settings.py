"""The menus for a reader's arguments, under the names that its messages use."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

import zhou_ch10
from zhou_ch10.explorers.frame.scene import asked_for
from zhou_ch10.language import tr

from .request import Request
from .small_widgets import labelled, row, set_visible

AUTO, NONE = "", "None"  # a menu cannot hold None itself


def _apply(name: str, value: Any, request: Request) -> None:
    request.options.pop(name, None)
    if value != AUTO:
        request.options[name] = None if (name, value) == ("header", NONE) else value


class Settings:
    """Calls `changed` after any of them is."""

    def __init__(self, changed: Callable[[Callable[[Request], None]], None]) -> None:
        auto = (tr("automatic", "自动"), AUTO)
        choices: dict[str, list[tuple[str, Any]]] = {
            "header": [auto, (NONE, NONE), *((str(n), n) for n in range(1, 21))],
            "names": [auto, ("True", True), ("False", False)],
            "hidden": [auto, ("True", True), ("False", False)],
            "encoding": [auto, *((e, e) for e in ("utf-8", "gbk", "big5", "utf-16", "cp1252"))],
            "separator": [auto, *((repr(mark), mark) for mark in ",;\t |")],
            "decimal": [auto, ('"."', "."), ('","', ",")],
            "size": [
                (tr("as is", "原尺寸"), AUTO),
                *((str((n, n)), (n, n)) for n in (32, 64, 128)),
            ],
        }
        self.menus = {n: labelled(widgets.Dropdown, f"{n}=", options=o) for n, o in choices.items()}
        self.menus["sheet"] = labelled(widgets.Text, "sheet=", "150px", continuous_update=False)
        kinds = [
            (tr("a sample in each row", "每行一个样本"), "read_table"),
            (tr("distances", "距离表"), "read_distances"),
        ]
        self.kind = labelled(widgets.Dropdown, tr("Read as", "读作"), options=kinds)
        self.box = row(self.kind, *self.menus.values())
        for name, menu in {"reader": self.kind, **self.menus}.items():
            menu.observe(lambda to, name=name: changed(partial(_apply, name, to.new)), "value")

    def show(self, request: Request) -> None:
        """Those that its reader takes, as its options stand: an answer may have set one."""
        set_visible(self.kind, not request.is_folder)
        if not request.is_folder:
            self.kind.value = request.reader
        taken = asked_for(getattr(zhou_ch10, request.reader), self.menus)
        for name, menu in self.menus.items():
            set_visible(menu, name in taken)
            value = request.options.get(name, AUTO)
            value = NONE if value is None else value
            if isinstance(menu, widgets.Dropdown) and value not in dict(menu.options).values():
                menu.options = [*menu.options, (repr(value), value)]
            menu.value = value
