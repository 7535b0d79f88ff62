"""Pandoc, which writes Office's own equations. It is a program apart, and may be missing."""

import shutil
import subprocess
from io import BytesIO
from zipfile import ZipFile

from zhou_ch10.language import Text

HOW_TO_GET_IT = Text(
    "To get {kind} too, install pandoc (https://pandoc.org/installing.html) and run this again.",
    "如果还需要 {kind}，请安装 pandoc（https://pandoc.org/installing.html），再运行一次本命令。",
)


def has_pandoc() -> bool:
    return shutil.which("pandoc") is not None


def pandoc(text: str, *options: str) -> bytes:
    """What pandoc makes of `text`, as in `pandoc(words, "--from=markdown", "--to=docx")`."""
    run = subprocess.run(
        ["pandoc", "--output=-", *options], input=text.encode(), capture_output=True
    )
    if run.returncode:
        raise OSError(f"pandoc: {run.stderr.decode(errors='replace').strip()}")
    return run.stdout


def as_word(html: str) -> ZipFile:
    return ZipFile(BytesIO(pandoc(html, "--from=html-auto_identifiers", "--to=docx")))
