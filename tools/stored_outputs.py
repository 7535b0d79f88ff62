"""What a built notebook keeps of its outputs, and whether those are still what its cells give."""

import io
import sys
from base64 import b64decode, b64encode
from html import escape
from itertools import zip_longest
from os.path import commonprefix

import numpy as np
from nbformat import NotebookNode
from nbformat.v4 import new_output
from PIL import Image, ImageChops

from zhou_ch10.course import WIDGET
from zhou_ch10.explorers.frame.output import paragraph
from zhou_ch10.explorers.frame.style import chinese_font

# The tag of a cell that draws inside a plain widget. The build skips it, and nbval only runs it.
UNSTORED = "unstored"
STORED_WIDTH = 1350  # pixels: still sharp, and a notebook stays small enough for GitHub to show


def _narrowed(picture: Image.Image, width: int = STORED_WIDTH) -> Image.Image:
    picture = picture.convert("RGB")
    picture.thumbnail((width, picture.height), Image.Resampling.BOX)
    return picture


def shrink(picture: Image.Image, width: int = STORED_WIDTH) -> bytes:
    """A smaller PNG, of 256 colours."""
    picture, stream = _narrowed(picture, width), io.BytesIO()
    reduced = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=0, dither=Image.Dither.NONE)
    reduced.save(stream, "png", optimize=True)
    return stream.getvalue()


def _readable(outputs: list[NotebookNode]) -> list[NotebookNode]:
    """Outputs that read well with no kernel: no widgets, and each picture with its reading."""
    stored = []
    for output in outputs:
        if output.get("name") == "stderr":
            raise RuntimeError(f"A cell gave a warning:\n{output.text}")
        if "stand_in" in output.get("metadata", {}):
            continue
        stored.append(output)
        data = output.get("data", {})
        data.pop(WIDGET, None)
        if "walkthrough" in output.get("metadata", {}):  # the lesson's text has the same steps
            data["text/html"] = f"<p>{escape(data['text/plain'])}</p>"
        if "revision_sheet" in output.get("metadata", {}):
            del data["text/html"]  # MathML is stripped from a notebook that is not yet trusted
        if "explorer" in output.get("metadata", {}):
            reading = {"text/html": paragraph(data["text/plain"])}
            stored.append(new_output("display_data", reading, metadata={"reading": True}))
    return stored


def for_storage(outputs: list[NotebookNode]) -> list[NotebookNode]:
    stored = _readable(outputs)
    for output in stored:
        if png := output.get("data", {}).get("image/png"):
            picture = Image.open(io.BytesIO(b64decode(png)))
            output.data["image/png"] = b64encode(shrink(picture)).decode()
    return stored


def look_alike(stored: bytes, fresh: bytes) -> bool:
    """A palette or rounding shifts pixels a little; one changed digit moves dozens a lot."""
    pictures = [_narrowed(Image.open(io.BytesIO(png))) for png in (stored, fresh)]
    if pictures[0].size != pictures[1].size:
        return False
    channels = ImageChops.difference(*pictures).split()
    difference = np.max([np.asarray(channel) for channel in channels], axis=0)
    return bool(np.count_nonzero(difference > 64) < 12)


def _parts(outputs: list[NotebookNode]) -> list[tuple[str, str]]:
    """All that is printed, and then each form of each thing that is shown."""
    printed = "".join(output.get("text", "") for output in outputs)
    shown = (sorted(output.get("data", {}).items()) for output in outputs)
    return [("printed text", printed), *(part for forms in shown for part in forms)]


def first_difference(stored: list[NotebookNode], fresh: list[NotebookNode]) -> str | None:
    # Pictures are drawn on Linux, with this font. Another system's differ in every letter.
    same_letters = sys.platform == "linux" and chinese_font() == "Noto Sans CJK SC"
    pairs = zip_longest(_parts(stored), _parts(_readable(fresh)), fillvalue=("nothing", ""))
    for (form, old), (new_form, new) in pairs:
        if form != new_form:
            return f"It stores {form} where it now gives {new_form}."
        if form == "image/png":
            if same_letters and not look_alike(b64decode(old), b64decode(new)):
                return "Its picture has changed."
        elif old != new:
            start = max(len(commonprefix([old, new])) - 60, 0)  # noqa: RUF071  (not paths)
            return f"Its {form} has changed:\n- {old[start:][:300]}\n+ {new[start:][:300]}"
    return None
