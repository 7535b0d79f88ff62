"""A wide picture on a narrow screen: cut between its panels, and shown as two rows."""

from html import escape

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Columns = NDArray[np.bool_]
Span = tuple[int, int]
# As shares of the picture's width.
LEAST_GAP = 0.0085  # between two panels; an axis and its label are closer than this
WIDEST_ROW = 0.72  # any wider, and a phone would shrink the labels past reading


def ink_by_column(picture: Image.Image) -> Columns:
    """Which columns of pixels have something drawn in them."""
    return np.asarray(picture.convert("L")).min(axis=0) < 245


def rows(ink: Columns) -> list[Span]:
    """The columns that each row shows on a phone, or [] if no cut leaves them narrow enough."""
    drawn = np.flatnonzero(ink)
    first, last = int(drawn[0]), int(drawn[-1]) + 1
    if last - first <= len(ink) / 2:
        return [(first, last)]
    gaps = np.diff(drawn)
    cuts = {
        int(gaps[i]): [(first, int(drawn[i]) + 1), (int(drawn[i + 1]), last)]
        for i in np.flatnonzero(gaps >= LEAST_GAP * len(ink))
        if max(drawn[i] - first, last - drawn[i + 1]) <= WIDEST_ROW * len(ink)
    }
    return cuts[max(cuts)] if cuts else []  # the widest gap is the surest to lie between panels


def picture_html(address: str, alt: str, height: int, ink: Columns) -> str:
    """The whole picture, then the same file cropped to each row. The style sheet shows one."""
    width, spans = len(ink), rows(ink)
    source = f'src="{address}" loading="lazy"'
    html = f'<img class="whole" {source} alt="{escape(alt)}" width="{width}" height="{height}">'
    # The rows share one scale, at which the two of them fit a phone's screen with a slider.
    full = max([width / 2, 1.6 * height, *(stop - start for start, stop in spans)])
    for number, (start, stop) in enumerate(spans):
        shown = stop - start
        style = (
            f"width: {shown / full:.2%}; aspect-ratio: {shown} / {height}; "
            f"object-position: {start / (width - shown):.2%}"
        )
        html += f'<img class="row" {source} alt="{"" if number else escape(alt)}" style="{style}">'
    css_class = "picture cut" if spans else "picture"
    return f'<div class="{css_class}">{html}</div>'
