"""The buttons that save the workbench's results."""

import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import ipywidgets as widgets

from zhou_ch10.language import refusal, tr
from zhou_ch10.saving import save_bytes

from .small_widgets import Message, button, labelled, row, set_visible


class Saver:
    def __init__(
        self, contents: dict[str, Callable[[], bytes]], is_input: Callable[[Path], bool]
    ) -> None:
        """`contents` makes the file for each suffix: ".xlsx", ".csv" and ".png"."""
        self._is_input = is_input
        self._contents = {suffix: lru_cache(make) for suffix, make in contents.items()}
        self._offered: str | None = None  # the suffix of the file that may be replaced
        self.name = labelled(widgets.Text, tr("Save as", "保存为"), "300px")
        words = tr("Save coordinates (.xlsx)", "保存坐标（.xlsx）")
        self.xlsx = button(words, lambda: self._save(".xlsx"))
        self.csv = button(tr("or as .csv", "或存为 .csv"), lambda: self._save(".csv"))
        self.png = button(tr("Save figure (.png)", "保存图片（.png）"), lambda: self._save(".png"))
        self.replace = button(tr("Replace it", "覆盖它"), self._replace, button_style="warning")
        self.message = Message()
        self.box = widgets.VBox(
            [row(self.name, self.xlsx, self.csv, self.png), row(self.message, self.replace)]
        )
        self.name.observe(lambda _: self.clear(), "value")
        self.clear()

    def clear(self) -> None:
        """A message, or an offer to replace a file, holds for one name and one picture."""
        for make in self._contents.values():  # kept, as an xlsx made again has a new date
            make.cache_clear()
        self._withdraw()

    def _withdraw(self) -> None:
        self._offered = None
        self.message.write("")
        set_visible(self.replace, False)

    def _replace(self) -> None:
        if self._offered:
            self._save(self._offered, overwrite=True)

    def _save(self, suffix: str, overwrite: bool = False) -> None:
        self._withdraw()
        try:
            path = self._path(suffix)
            content = self._contents[suffix]()
            if not (path.is_file() and path.read_bytes() == content):  # as after a double click
                save_bytes(path, content, overwrite=overwrite)
            self.message.write(tr(f"Saved {path}", f"已保存 {path}"))
        except FileExistsError:
            self.message.write(tr(f"{path} already exists.", f"{path} 已存在。"), trouble=True)
            self._offered = suffix
            set_visible(self.replace, True)
        except Exception as error:  # Jupyter would hide it
            self.message.write(error, trouble=True)

    def _path(self, suffix: str) -> Path:
        stem = re.sub(r"\.(xlsx|csv|png)$", "", self.name.value.strip())
        if not stem:
            raise refusal("Give a file name.", "请填写文件名。")
        path = Path(stem + suffix).expanduser().absolute()
        if self._is_input(path):
            raise refusal(
                f"{path} is your data, or would be read as such. Save it elsewhere.",
                f"{path} 是你的原始数据，或者会被当作数据读入。请换个名字或位置保存。",
            )
        return path
