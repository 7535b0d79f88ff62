"""Hatchling's hook: an editable install that works from any folder, in any locale.

The usual .pth file holds the folder's name in UTF-8. Python up to 3.12.3 reads it in the
locale's encoding, so under a Chinese user name it misses the package, or cannot start at all.
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AsciiPath(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            self.scratch = TemporaryDirectory()  # kept until the wheel is built
            line = f"import os, sys; sys.path.append(os.fsdecode({os.fsencode(self.root)!r}))\n"
            (pth := Path(self.scratch.name, "zhou_ch10.pth")).write_text(line, encoding="ascii")
            build_data["force_include_editable"] = {str(pth): pth.name}
