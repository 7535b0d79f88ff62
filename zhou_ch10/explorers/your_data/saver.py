"""The buttons that save the workbench's results."""

from collections.abc import Callable
from pathlib import Path

import ipywidgets as widgets

from zhou_ch10.data.export import save_bytes
from zhou_ch10.explorers.your_data.small_widgets import Message, button, labelled, row, set_visible
from zhou_ch10.language import tr


class Saver:
    def __init__(self, contents: dict[str, Callable[[], bytes]]) -> None:
        """`contents` makes the file for each suffix, ".csv" and ".png"."""
        self._contents, self._suffix = contents, ""
        self.name = labelled(widgets.Text, tr("Save as", "保存为"), "300px")
        self.csv = button(
            tr("Save coordinates (.csv)", "保存坐标（.csv）"), lambda: self._save(".csv")
        )
        self.png = button(tr("Save figure (.png)", "保存图片（.png）"), lambda: self._save(".png"))
        self.replace = button(
            tr("Replace it", "覆盖它"),
            lambda: self._save(self._suffix, overwrite=True),
            button_style="warning",
        )
        self.message = Message()
        self.box = widgets.VBox(
            [row(self.name, self.csv, self.png), row(self.message, self.replace)]
        )
        self.name.observe(lambda _: self.clear(), "value")
        self.clear()

    def clear(self) -> None:
        """An offer to replace a file holds for that name alone."""
        self.message.write("")
        set_visible(self.replace, False)

    def _save(self, suffix: str, overwrite: bool = False) -> None:
        self.clear()
        self._suffix = suffix
        stem = self.name.value.strip().removesuffix(".csv").removesuffix(".png")
        try:
            if not stem:
                raise ValueError(tr("Give a file name.", "请填写文件名。"))
            path = save_bytes(stem + suffix, self._contents[suffix](), overwrite=overwrite)
            self.message.write(tr(f"Saved {path}", f"已保存 {path}"))
        except FileExistsError:
            path = Path(stem + suffix).expanduser().absolute()
            self.message.write(tr(f"{path} already exists.", f"{path} 已存在。"), trouble=True)
            set_visible(self.replace, True)
        except Exception as error:  # Jupyter would hide it
            self.message.write(error, trouble=True)
