"""How the reader's samples are marked: by class, by a quantity, by name or by their image."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize, to_rgba_array

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.readers.distances import Distances
from zhou_ch10.data.readers.images import Images
from zhou_ch10.data.readers.table import Table
from zhou_ch10.explorers.frame.drawing import class_legend, class_style, classes, cloud
from zhou_ch10.explorers.frame.style import BLUE
from zhou_ch10.explorers.shared.labels import Labeller
from zhou_ch10.explorers.your_data.study import MOST_JUDGED, Study
from zhou_ch10.language import tr

MOST_NAMED, MOST_IN_KEY, MOST_THUMBNAILS = 60, 15, 12
ALWAYS_NAMED, NAME_SIZE = 15, (0.25, 0.1)  # a short name's width and height in the frame


def _short_name(name: object) -> str:
    words = " ".join(str(name).split())
    return words if len(words) <= 14 else f"{words[:9]}…{words[-4:]}"


def _colour_scale(study: Study) -> ScalarMappable | None:
    """Colours for a label that is a quantity."""
    y = study.labels
    if y is None or study.classes is not None or y.dtype.kind == "O":
        return None
    return ScalarMappable(Normalize(y.min(), y.max()), "viridis")


def key(ax: Axes, study: Study) -> None:
    ax.set_axis_off()
    title = _short_name(study.data.label) if isinstance(study.data, Table) else ""
    if study.classes is not None:
        names = [_short_name(name) for name in study.class_names[:MOST_IN_KEY]]
        if (count := len(study.class_names)) > MOST_IN_KEY:
            title += tr(f"\n{MOST_IN_KEY} of {count}", f"\n{count} 类中的 {MOST_IN_KEY} 类")
        style = {"loc": "upper left", "frameon": False, "borderaxespad": 0, "labelspacing": 0.3}
        legend = class_legend(ax, names, title=title.strip(), **style)
        legend.get_title().set_parse_math(False)
    elif scale := _colour_scale(study):
        bar = ax.figure.colorbar(scale, ax.inset_axes((0.05, 0.15, 0.1, 0.7)))
        bar.set_label(title, parse_math=False)


def _names(study: Study) -> Sequence[object] | None:
    """What to write beside each point: with no label, a column such as the students' names."""
    data = study.data
    if isinstance(data, Distances):
        return data.names
    if study.labels is not None:
        return list(study.labels)
    if isinstance(data, Table):
        for name, cells in data.identity.items():
            if name not in data.numeric_columns and cells.nunique() > len(cells) / 2:
                return list(cells)
    return None


def _points_to_name(points: Matrix) -> list[int]:
    """The points to name: in a crowd, the outer ones first, and none on top of another."""
    chosen: list[int] = []
    for i in np.argsort(-np.hypot(*points.T)):
        crowded = (np.abs(points[chosen] - points[i]) < NAME_SIZE).all(axis=1).any()
        if len(points) <= ALWAYS_NAMED or not crowded:
            chosen.append(int(i))
    return sorted(chosen)


def samples(ax: Axes, points: Matrix, study: Study, shown: Vector) -> None:
    size = float(np.clip(70 / np.sqrt(len(points)), 1.5, 6))
    if study.classes is not None and len(points) > MOST_JUDGED:
        # Drawn class by class, the last would bury the others.
        order = np.random.default_rng(0).permutation(len(points))
        palette = to_rgba_array([class_style(n)["color"] for n in range(len(study.class_names))])
        cloud(ax, points[order], palette[study.classes[shown][order]], size**2)
    elif study.classes is not None:
        classes(ax, points, study.classes[shown], size)
    elif (scale := _colour_scale(study)) and study.labels is not None:
        cloud(ax, points, scale.to_rgba(study.labels[shown]), size**2)
    else:
        ax.plot(*points.T, "o", ms=size, color=BLUE, mew=0)
        if len(points) <= MOST_NAMED and (names := _names(study)):
            labeller = Labeller(ax, points, size)
            for i in _points_to_name(points):
                labeller.label(points[i], _short_name(names[i]), (0, 1), size=8, parse_math=False)
    if isinstance(study.data, Images):
        _thumbnails(ax, points, study.data, shown)


def _thumbnails(ax: Axes, points: Matrix, images: Images, shown: Vector) -> None:
    """A few images, each above its point, and each as far as possible from those before it."""
    height, width = 0.26 * np.array(images.image_shape) / max(images.image_shape)
    gaps = np.hypot(*points.T) + 1
    for _ in range(MOST_THUMBNAILS):
        i = gaps.argmax()
        if gaps[i] < 0.35:
            break
        x, y = points[i] + [0, 0.03]
        y = y if y + height < 1.1 else y - height - 0.06
        pixels = images.X[shown[i]].reshape(images.image_shape)
        extent = (x - width / 2, x + width / 2, y, y + height)
        ax.imshow(pixels, "gray", vmin=0, vmax=1, extent=extent, zorder=1, interpolation="auto")
        gaps = np.minimum(gaps, np.hypot(*(points - points[i]).T))
