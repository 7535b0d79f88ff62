"""Export each lesson's key picture to figures/, for slides, and the README's animation."""

from importlib import import_module
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from tools.build import shrink
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.style import BLUE, PALE, WIDTH
from zhou_ch10.language import LANGUAGES, set_language

FIGURES = Path(__file__).parents[1] / "figures"
# From a lesson to its explorer and the controls that differ from its stored picture.
KEY_PICTURES: dict[str, tuple[str, dict[str, Any]]] = {
    "00_start": ("start.Flatten", {}),
    "01_knn": ("knn.Regions", {"k": 9}),
    "02_curse": ("curse.Concentration", {}),
    "03_mds": ("mds.CityMap", {}),
    "04_pca": ("pca.Direction", {}),
    "05_kpca": ("kpca.KernelWidth", {}),
    "06_isomap": ("isomap.Geodesic", {}),
    "07_lle": ("lle.Neighbours", {}),
    "08_metric_learning": ("metric.Training", {}),
    "09_compare": ("compare.AllMethods", {}),
    "10_your_data": ("your_data.Leak", {}),
    "A_maths": ("maths.Eigenvectors", {}),
    "B_book_exercises": ("book.Boundaries", {}),
}
TRACK_HEIGHT = 30


def explorer_named(name: str) -> Explorer:
    package, kind = name.split(".")
    return getattr(import_module(f"zhou_ch10.explorers.{package}"), kind)()


def under_a_slider(picture: Image.Image, position: float) -> Image.Image:
    """The picture, with a slider above it whose handle is `position` of the way along."""
    frame = Image.new("RGB", (picture.width, picture.height + 2 * TRACK_HEIGHT), "white")
    frame.paste(picture, (0, 2 * TRACK_HEIGHT))
    left, right = 0.25 * frame.width, 0.75 * frame.width
    pen = ImageDraw.Draw(frame)
    pen.line([(left, TRACK_HEIGHT), (right, TRACK_HEIGHT)], PALE, width=10)
    pen.circle((left + position * (right - left), TRACK_HEIGHT), 18, BLUE)
    return frame.reduce(frame.width // WIDTH)


def save_animation(path: Path) -> None:
    explorer = explorer_named("start.Flatten")
    percents = explorer.control["percent"].values[::4]
    frames = [under_a_slider(explorer.picture(percent=p), p / 100) for p in percents]
    palette = frames[-1].quantize(64, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [1000, *[110] * (len(frames) - 2), 2000]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def export(folder: Path, language: str) -> None:
    set_language(language)
    folder.mkdir(parents=True, exist_ok=True)
    for lesson, (name, changes) in KEY_PICTURES.items():
        explorer = explorer_named(name)
        picture = explorer.picture(**explorer.stored_state | changes)
        (folder / f"{lesson}.png").write_bytes(shrink(picture, picture.width))
    save_animation(folder / "flatten.gif")


if __name__ == "__main__":
    for language in LANGUAGES:
        export(FIGURES / language, language)
