"""What goes on the map: samples by class, quantity, name or image, and the features' arrows."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize, to_rgba_array

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.readers.images import Images
from zhou_ch10.data.readers.table import Table
from zhou_ch10.explorers.frame.drawing import class_legend, class_style, classes, cloud, shades
from zhou_ch10.explorers.frame.style import BLUE, GREY, RED
from zhou_ch10.explorers.shared.labels import Labeller
from zhou_ch10.language import tr

from .naming import short_name
from .study import MOST_JUDGED, Study

MOST_NAMED, MOST_IN_KEY, MOST_THUMBNAILS = 80, 12, 12
ARROW_COLOUR = "#8E2A6B"  # no class has it
BACKING = {"fc": "white", "ec": "none", "alpha": 0.6, "pad": 0.6}


def key(ax: Axes, study: Study) -> None:
    ax.set_axis_off()
    title = short_name(study.data.label, 12) if isinstance(study.data, Table) else ""
    if study.classes is not None:
        names = [short_name(name, 12) for name in study.class_names[:MOST_IN_KEY]]
        if (count := len(study.class_names)) > MOST_IN_KEY:
            title += tr(f"\n{MOST_IN_KEY} of {count}", f"\n{count} 类中的 {MOST_IN_KEY} 类")
        style = {"loc": "upper left", "frameon": False, "borderaxespad": 0, "labelspacing": 0.3}
        legend = class_legend(ax, names, title=title.strip(), borderpad=0, handlelength=1, **style)
        legend.get_title().set_parse_math(False)
    elif study.quantity is not None:
        ax.text(0, 1, title, va="top", parse_math=False)
        scale = ScalarMappable(Normalize(study.quantity.min(), study.quantity.max()), "viridis")
        ax.figure.colorbar(scale, ax.inset_axes((0, 0.1, 0.12, 0.72)))


def marker_size(points: Matrix) -> float:
    return float(np.clip(60 / np.sqrt(len(points)), 1.5, 5))


def samples(ax: Axes, points: Matrix, study: Study, shown: Vector) -> None:
    size = marker_size(points)
    if study.classes is not None and len(points) > MOST_JUDGED:
        # Drawn class by class, the last would bury the others.
        order = np.random.default_rng(0).permutation(len(points))
        palette = to_rgba_array([class_style(n)["color"] for n in range(len(study.class_names))])
        cloud(ax, points[order], palette[study.classes[shown][order]], size**2)
    elif study.classes is not None:
        classes(ax, points, study.classes[shown], size)
    elif study.quantity is not None:
        cloud(ax, points, shades(study.quantity)[shown], size**2)
    else:
        ax.plot(*points.T, "o", ms=size, color=BLUE, mew=0)
    if isinstance(study.data, Images):
        _thumbnails(ax, points, study.data, shown)


def arrows(ax: Axes, points: Matrix, steps: Matrix) -> Matrix:
    """A biplot's arrows, from the mean sample, as long as fits the frame. Gives their tips."""
    starts = np.tile(points.mean(axis=0), (len(steps), 1))
    room = [ax.get_xlim()[1] - 0.2, ax.get_ylim()[1] - 0.1] - np.sign(steps) * starts
    steps = steps / max(1, (np.abs(steps) / room.clip(min=0.05)).max())
    style: dict[str, Any] = {"angles": "xy", "scale_units": "xy", "scale": 1}
    style |= {"width": 0.0022, "headwidth": 7, "headlength": 9, "headaxislength": 8}
    ax.quiver(*starts.T, *steps.T, color=ARROW_COLOUR, alpha=0.7, **style)
    return starts + steps


def write(
    ax: Axes, points: Matrix, names: Sequence[str] | None, tips: Matrix, features: Sequence[str]
) -> None:
    """The features at their arrows' `tips`, then the samples' names, or how many have none."""
    is_crowd = len(points) > MOST_NAMED
    labeller = Labeller(ax, tips if is_crowd else np.vstack([points, tips]), marker_size(points))
    style = {"size": 8, "parse_math": False}
    for tip, feature in zip(tips, features, strict=True):
        outwards = tip - points.mean(axis=0)
        labeller.label(
            tip, short_name(feature), outwards, color=ARROW_COLOUR, bbox=BACKING, **style
        )
    if names is None:
        return
    unnamed = len(points)
    if not is_crowd:
        unnamed = labeller.label_all(points, [short_name(name) for name in names], **style)
    if unnamed:
        words = tr(
            f"{unnamed:,} not named: point to see", f"{unnamed:,} 个点未标名称，鼠标指向即可查看"
        )
        colour = GREY if is_crowd else RED  # among names, a missing one is easily overlooked
        ax.text(ax.get_xlim()[1], -1.13, words, ha="right", va="top", size=8.5, color=colour)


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
