"""A folder of images as samples: one row of grey levels per image."""

import os
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.readers.problems import check_limit, short_list
from zhou_ch10.language import Text, tr

MAX_FILES = 50_000
MAX_IMAGE_PIXELS = 64_000_000
MAX_PIXELS = 100_000_000  # in all, after resizing
FORMATS = ["PPM", "PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP"]  # Pillow's PPM includes PGM
SUFFIXES = re.compile(r"\.(p[bgpn]m|png|jpe?g|gif|bmp|tiff?|webp|heic)", re.IGNORECASE)
SIDEWAYS = (5, 6, 7, 8)  # the EXIF orientations that swap width and height
PIXELS = Text("pixels (size= shrinks the images)", "像素（可用 size= 缩小图像）")


@dataclass(frozen=True, repr=False, eq=False)
class Images:
    """What was read. Printing it says what was set aside, in plain text."""

    name: str
    X: Matrix  # grey levels from 0 (black) to 1 (white)
    y: Vector | None
    image_shape: tuple[int, int]  # height, width: X[i].reshape(image_shape) is image i
    files: list[str]  # relative to the folder
    set_aside: list[str]
    notes: list[Text]

    @property
    def identity(self) -> pd.DataFrame:
        labels = {} if self.y is None else {tr("label", "标记"): self.y}
        return pd.DataFrame({tr("file", "文件"): self.files, **labels})

    def __repr__(self) -> str:
        m, (height, width) = len(self.X), self.image_shape
        read = tr(
            f"Read {self.name}: {m} images in grey, {height} high and {width} wide.",
            f"已读取 {self.name}：{m} 幅灰度图像，高 {height}、宽 {width}。",
        )
        return "\n".join([read, *map(str, self.notes)])


def read_images(folder: str | os.PathLike[str], *, size: tuple[int, int] | None = None) -> Images:
    """Read a folder of images, flat or with a subfolder per class.

    The images must be of one size unless `size=(height, width)` is given to resize them.
    """
    root = Path(folder).expanduser().absolute()
    if not root.is_dir():
        raise FileNotFoundError(tr(f"There is no folder {root}.", f"找不到文件夹 {root}。"))
    if size is not None and not (
        np.shape(size) == (2,) and all(isinstance(n, int | np.integer) and n > 0 for n in size)
    ):
        raise ValueError(
            tr("size is (height, width), in pixels.", "size 应为 (高, 宽)，单位是像素。")
        )
    measured = {file: _measure(root, file) for file in _files(root)}
    shapes = {file: shape for file, shape in measured.items() if shape}
    if not shapes:
        raise ValueError(tr(f"Found no images in {root}.", f"{root} 中没有找到图像。"))
    others = [file for file in measured if file not in shapes]
    notes = []
    if others:
        notes.append(
            Text(
                f"Set aside, not images: {short_list(others)}.",
                f"不是图像，未使用：{short_list(others)}。",
            )
        )
    loose = [file for file in shapes if "/" not in file]
    if 0 < len(loose) < len(shapes) / 2:
        shapes = {file: shape for file, shape in shapes.items() if "/" in file}
        others += loose
        notes.append(
            Text(
                f"Set aside, in no class's folder: {short_list(loose)}.",
                f"不在任何类别的文件夹中，未使用：{short_list(loose)}。",
            )
        )

    height, width = size or _common_shape(shapes)
    check_limit(len(shapes) * int(height) * int(width), MAX_PIXELS, PIXELS)
    X = np.empty((len(shapes), height * width))
    for i, file in enumerate(shapes):
        with _opened(root, file) as image:
            X[i] = _grey(image, (height, width)).ravel()
    y, how = _classes(list(shapes))
    return Images(root.name, X, y, (height, width), list(shapes), others, [how, *notes])


def _files(root: Path) -> list[str]:
    """Every visible file, with s2 before s10."""
    files: list[str] = []
    seen, visited = 0, set()
    for folder, subfolders, names in os.walk(root, followlinks=True):
        visited.add(Path(folder).resolve())  # a link may lead back up
        subfolders[:] = [
            name
            for name in subfolders
            if not name.startswith((".", "__MACOSX"))
            and Path(folder, name).resolve() not in visited
        ]
        paths = [Path(folder, name) for name in names if not name.startswith(".")]
        files += [path.relative_to(root).as_posix() for path in paths if path.is_file()]
        seen += len(names) + 1
        check_limit(seen, MAX_FILES, Text("files", "个文件"))
    return sorted(files, key=_natural_order)


def _natural_order(file: str) -> tuple[str, str]:
    padded = re.sub(r"\d+", lambda digits: digits[0].zfill(20), file)
    return padded, file


@contextmanager
def _opened(root: Path, file: str) -> Iterator[Image.Image]:
    try:
        # Pillow warns of large images, which MAX_IMAGE_PIXELS refuses, and of odd metadata.
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(root / file, formats=FORMATS) as image,
        ):
            yield image
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise ValueError(
            tr(
                f"Cannot read the image {file}: it is damaged, too large or in another format, "
                "such as HEIC. Save it as JPEG or PNG, or move it out of the folder.",
                f"无法读取图像 {file}：文件已损坏、过大，或格式不受支持（如 HEIC）。"
                "请把它另存为 JPEG 或 PNG，或移出文件夹。",
            )
        ) from error


def _measure(root: Path, file: str) -> tuple[int, int] | None:
    """Height and width, or None if it is no image. Yale's GIFs are named like subject01.happy."""
    try:
        with _opened(root, file) as image:
            width, height = image.size
            # Asking a PNG for its EXIF would decode it.
            turned = (
                "exif" in image.info
                and image.getexif().get(ExifTags.Base.Orientation, 1) in SIDEWAYS
            )
    except ValueError as error:
        if isinstance(error.__cause__, UnidentifiedImageError) and not SUFFIXES.fullmatch(
            Path(file).suffix
        ):
            return None
        raise
    check_limit(
        width * height,
        MAX_IMAGE_PIXELS,
        Text(f"pixels in one image ({file})", f"像素（单幅图像 {file}）"),
    )
    return (width, height) if turned else (height, width)


def _common_shape(shapes: dict[str, tuple[int, int]]) -> tuple[int, int]:
    usual = Counter(shapes.values()).most_common(1)[0][0]
    if odd := [file for file in shapes if shapes[file] != usual]:
        raise ValueError(
            tr(
                f"The images differ in size: the usual (height, width) is {usual}, but {odd[0]} "
                f"is {shapes[odd[0]]}. Pass size={usual}, or a smaller one, to resize them all.",
                f"图像大小不一：常见的 (高, 宽) 是 {usual}，而 {odd[0]} 是 {shapes[odd[0]]}。"
                f"传入 size={usual} 或更小的尺寸即可统一缩放。",
            )
        )
    return usual


def _grey(image: Image.Image, shape: tuple[int, int]) -> Matrix:
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith(("I", "F")):  # converting to 8 bits would clip these
        white = 1 if image.mode == "F" else 65535
        image = Image.fromarray(np.asarray(image, dtype=np.float32))
    else:
        if image.has_transparency_data:
            paper = Image.new("RGBA", image.size, "white")
            image = Image.alpha_composite(paper, image.convert("RGBA"))
        white, image = 255, image.convert("L")
    return np.asarray(image.resize(shape[::-1], Image.Resampling.BILINEAR), dtype=float) / white


def _classes(files: list[str]) -> tuple[Vector | None, Text]:
    """A class per subfolder or, in one folder, per start of the file name."""
    folders = [file.split("/")[:-1] for file in files]
    shared = len(Path(os.path.commonpath([Path(*parts) for parts in folders])).parts)
    labels = ["/".join(parts[shared:]) or "." for parts in folders]
    origin = Text("subfolders", "子文件夹")
    if len(set(labels)) == 1:
        labels = [re.split(r"[._ -]", Path(file).name)[0] for file in files]
        origin = Text("the start of the file names", "文件名的开头")
        if not 1 < len(set(labels)) <= len(files) / 2:
            return None, Text(
                "No classes: use a subfolder for each.", "没有类别：每类请用一个子文件夹。"
            )
    classes = dict.fromkeys(labels)
    return np.array(labels, dtype=object), Text(
        f"{len(classes)} classes, from {origin.en}: {short_list(classes)}.",
        f"按{origin.zh}分为 {len(classes)} 类：{short_list(classes)}。",
    )
