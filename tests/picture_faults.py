"""What can spoil a picture, found from where its parts lie, without painting any pixels."""

from itertools import combinations

import numpy as np
from matplotlib.collections import PathCollection, PolyCollection
from matplotlib.text import Annotation, Text


def faults(explorer, **state):
    """A sentence for each thing that is cut off or covered in this state's picture."""
    canvas, found = explorer.canvas, []

    def inspect(draw):
        with canvas.holding(draw):
            for ax in canvas.figure.axes:
                found.extend(f"{fault}, in {ax.get_title()!r}" for fault in _faults_in(ax))

    canvas.paint = inspect
    try:
        explorer.picture(**state)
    finally:
        del canvas.paint
    return found


def _faults_in(ax):
    ax.apply_aspect()
    centres, radii = _markers(ax)
    labels = {text: _ink_box(text) for text in ax.texts if text.get_text().strip()}
    page = ax.figure.bbox.padded(1)
    if not _all_within(ax.bbox.padded(1), centres):
        yield "a point is outside the axes"
    if not _all_within(ax.bbox.padded(1), _bar_corners(ax)):
        yield "a bar is cut off"
    for text, box in labels.items():
        anchor = ax.transData.transform(text.get_position())
        written_on = np.hypot(*(centres - anchor).T) < 1e-6  # as a number is on its disc
        if _touches(box, centres[~written_on], radii[~written_on]):
            yield f"{text.get_text()!r} covers a point"
        if not _all_within(page, box.corners()):
            yield f"{text.get_text()!r} runs off the picture"
    for (one, box), (other, other_box) in combinations(labels.items(), 2):
        interleaved = "\n" in one.get_text() and "\n" in other.get_text()  # captions and values
        if box.overlaps(other_box) and not interleaved:
            yield f"{one.get_text()!r} overlaps {other.get_text()!r}"
    if legend := ax.get_legend():
        box = legend.get_window_extent()
        curves = [line for line in ax.lines if line.get_transform() == ax.transData]
        vertices = ax.transData.transform(np.vstack([np.empty((0, 2)), *map(_xy, curves)]))
        vertices = vertices[_within(ax.bbox, vertices)]
        if _touches(box, centres, radii) or _within(box, vertices).any():
            yield "the key hides a point or a curve"


def _xy(line):
    return np.asarray(line.get_xydata(), dtype=float)


def _markers(ax):
    """The centre and the radius, in pixels, of every marker."""
    places, sizes = [np.empty((0, 2))], [np.empty(0)]
    for line in ax.lines:
        if line.get_marker() not in ("None", "", None):
            places.append(_xy(line)[line.get_markevery() or slice(None)])
            sizes.append(np.full(len(places[-1]), line.get_markersize()))
    for points in ax.collections:
        if isinstance(points, PathCollection):
            places.append(np.asarray(points.get_offsets()))
            sizes.append(np.resize(np.sqrt(points.get_sizes()), len(places[-1])))
    return ax.transData.transform(np.vstack(places)), np.hstack(sizes) / 2 * ax.figure.dpi / 72


def _bar_corners(ax):
    shapes = [shape for shape in ax.collections if type(shape) is PolyCollection]
    corners = [path.vertices for shape in shapes for path in shape.get_paths()]
    return ax.transData.transform(np.vstack([np.empty((0, 2)), *corners]))


def _ink_box(text):
    """Less the room that a line of text keeps above and below its letters."""
    if isinstance(text, Annotation):
        text.update_positions(text.figure.canvas.get_renderer())
    return Text.get_window_extent(text).padded(0, -0.15 * text.get_size() * text.figure.dpi / 72)


def _within(box, points):
    return ((box.min <= points) & (points <= box.max)).all(axis=1)


def _all_within(box, points):
    return _within(box, points).all()


def _touches(box, centres, radii):
    gaps = np.maximum(0, np.maximum(box.min - centres, centres - box.max))
    return (np.hypot(*gaps.T) < radii).any()
