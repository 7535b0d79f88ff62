"""Images rebuilt from their first few principal components."""

from functools import cached_property
from math import isqrt
from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.bundled import faces
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State, steps
from zhou_ch10.explorers.frame.drawing import bare
from zhou_ch10.explorers.frame.style import BLUE, INK, ORANGE, PALE
from zhou_ch10.explorers.frame.unsuitable import unsuitable
from zhou_ch10.explorers.shared.data_explorer import DataExplorer
from zhou_ch10.explorers.shared.data_set import DataSet
from zhou_ch10.explorers.shared.intake import MOST_NUMBERS, Needs
from zhou_ch10.explorers.shared.pixels import draw_pixels, mosaic
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.pca import PCA, components_for_threshold


def rebuilt(pca: PCA, X: Matrix, kept: int) -> Matrix:
    W = pca.components_[:kept].T
    return pca.mean_ + (X - pca.mean_) @ W @ W.T


@cached
def clean_digits() -> Matrix:
    from sklearn.datasets import load_digits

    return load_digits().data


class Spectrum(NamedTuple):
    given: Matrix  # one of each digit, with the noise
    pca: PCA
    errors: Vector  # for d′ = 1, 2, ...: the root mean square of rebuilt less clean pixels


@cached
def noisy_spectrum(own: DataSet | None, noise: float) -> Spectrum:
    """Of the reader's images, or else of the digits."""
    clean = own.X if own else clean_digits()
    given = clean + noise * np.random.default_rng(0).standard_normal(clean.shape)
    pca = PCA(None).fit(given)
    # Along a kept axis a rebuilt image is off by the noise; along a dropped one, by the signal.
    kept = (((given - clean) @ pca.components_.T) ** 2).sum(axis=0)
    dropped = (pca.transform(clean) ** 2).sum(axis=0)
    squares = kept.cumsum() + ((clean - pca.mean_) ** 2).sum() - dropped.cumsum()
    return Spectrum(given[:10].copy(), pca, np.sqrt(squares.clip(min=0) / clean.size))


def counts_up_to(most: int, first: int) -> list[int]:
    """Every one to 100, and then ever fewer."""
    later = np.geomspace(100, most, 40).round().astype(int).tolist() if most > 100 else []
    return sorted({*range(first, min(most, 100) + 1), *later})


class ImageNeeds(Needs):
    def check_size(self, m: int, d: int) -> None:
        if m * d > MOST_NUMBERS:
            side = min(128, isqrt(MOST_NUMBERS // m))
            raise unsuitable(
                f"{m:,} images of {d:,} pixels are too many for this explorer's sliders: shrink "
                f"them, as with read_images(folder, size=({side}, {side})).",
                f"{m} 幅 {d} 像素的图像太大，滑块会跟不上：请把它们缩小，"
                f"如 read_images(folder, size=({side}, {side}))。",
            )


class ImageExplorer(DataExplorer):
    needs = ImageNeeds(fewest=4, most=2000, labels="none")
    minds_units = False

    def prepare(self, own: DataSet) -> None:
        d = own.X.shape[1]
        own.image_shape = own.image_shape or (isqrt(d), isqrt(d))
        if np.prod(own.image_shape) != d or min(own.image_shape) < 3:
            raise unsuitable(
                f"Rows of {d} numbers are not images of a known shape: give an array of shape "
                "(images, height, width), or what read_images returns.",
                f"每行 {d} 个数，看不出是什么形状的图像：请给出形状为 (图像数, 高, 宽) 的数组，"
                "或 read_images 的返回值。",
            )
        own.X = (own.X - own.X.min()) / np.ptp(own.X)  # 0 is the darkest pixel, 1 the lightest

    def show(self, ax: Axes, images: Matrix, columns: int = 1) -> None:
        """The reader's images are fitted to the middle of the panel."""
        shape = self.own.image_shape if self.own else (25, 25)
        pixels = mosaic(images.reshape(-1, *shape), columns)
        if not self.own:
            draw_pixels(ax, pixels, "gray")
            return
        box = ax.viewLim
        (x, y), size = box.get_points().mean(axis=0), np.array(pixels.shape[::-1])
        across, up = size / max(size / box.size) / 2
        ax.imshow(pixels, "gray", vmin=0, vmax=1, extent=(x - across, x + across, y - up, y + up))


class Rebuilt(NamedTuple):
    spectrum: Spectrum
    kept: int
    images: Matrix


class Digits(ImageExplorer):
    alt = Text(
        "Ten digits above their reconstructions, and the variance kept and the error against d′.",
        "十个手写数字及其重构图像，以及保留的方差和误差随 d′ 变化的曲线。",
    )
    own_alt = Text(
        "Images above their reconstructions, and the variance kept and the error against d′.",
        "几幅图像及其重构结果，以及保留的方差和误差随 d′ 变化的曲线。",
    )
    height = 280
    stored: ClassVar[State] = {"noise": 4, "kept": 14}
    count, noisy = 64, 4.0  # components; the presets' noise

    def prepare(self, own: DataSet) -> None:
        super().prepare(own)
        # From 0 to 16, as the digits are. Out of order, so that those on show differ.
        own.X, self.noisy = 16 * np.random.default_rng(0).permutation(own.X), 1.5
        self.count = len(noisy_spectrum(own, self.noisy).errors)

    def best(self) -> int:
        return int(noisy_spectrum(self.own, self.noisy).errors.argmin()) + 1

    def controls(self) -> dict[str, Control]:
        rules = {"count": tr("d′ itself", "直接指定 d′"), "share": tr("threshold t", "重构阈值 t")}
        counts = sorted({*counts_up_to(self.count, 1), self.best() if self.own else 1})
        return {
            "kept": Slider(
                tr("Components d′", "维数 d′"), counts, min(5, self.count // 2), play=True
            ),
            "t": Slider(tr("Threshold t", "阈值 t"), steps(0.1, 1, 0.01), 0.95, "{:.0%}".format),
            "noise": Slider(tr("Noise", "噪声"), steps(0, 6, 0.5), 0),
            "rule": Choice(tr("Choose by", "选法"), rules, "count"),
        }

    def presets(self) -> dict[str, State]:
        return {
            "t = 95%": {"rule": "share"},
            tr("Noisy, keep all", "有噪声，全保留"): {"noise": self.noisy, "kept": self.count},
            tr("Denoised", "去噪"): {"noise": self.noisy, "kept": self.best()},
            tr("Noisy, t = 95%", "有噪声，t = 95%"): {"noise": self.noisy, "rule": "share"},
        }

    def unused(self, rule: str) -> set[str]:
        return {"t" if rule == "count" else "kept"}

    def compute(self, kept: int, t: float, noise: float, rule: str) -> Rebuilt:
        spectrum = noisy_spectrum(self.own, noise)
        if rule == "share":
            kept = components_for_threshold(spectrum.pca.eigenvalues_, t)
        return Rebuilt(spectrum, kept, rebuilt(spectrum.pca, spectrum.given, kept))

    def layout(self, figure: Figure) -> None:
        self.images, self.shares, self.errors = figure.subplots(1, 3, width_ratios=[1.5, 1, 1])
        bare(self.images, (-11, 44), (-38, 0))
        self.shares.set(ylim=(0, 1.04), title=tr("Share kept, (10.18)", "保留的比例，式 (10.18)"))
        self.errors.set(ylim=(-0.15, 6.3), title=tr("Error from clean digits", "与干净图像的误差"))
        for ax in (self.shares, self.errors):
            ax.set(xlim=(-self.count / 64, 66 * self.count / 64), xlabel="d′")
        if self.own:
            self.images.set_title(tr("Given (above) and rebuilt (below)", "输入（上）与重构（下）"))
            self.errors.set(ylim=(-0.15, 8.5), title=tr("Error from the originals", "与原图的误差"))
            for ax in (self.shares, self.errors):
                ax.xaxis.set_major_locator(MaxNLocator(4, integer=True))
            return
        for y in (-4, -24):
            self.images.text(-1.5, y, tr("given", "输入"), ha="right", va="center")
            self.images.text(-1.5, y - 9, tr("rebuilt", "重构"), ha="right", va="center")

    def draw(self, found: Rebuilt, t: float, rule: str) -> None:
        spectrum, kept, count = found.spectrum, found.kept, self.count
        if self.own:
            self.show(self.images, np.vstack([spectrum.given[:4], found.images[:4]]) / 16, 4)
        else:
            for half, top in ((slice(5), 0), (slice(5, 10), -20)):
                pairs = np.vstack([spectrum.given[half], found.images[half]]).reshape(-1, 8, 8)
                draw_pixels(self.images, mosaic(pairs / 16, 5), "gray_r", top=top)
        if rule == "share":
            self.shares.plot([0, count + 1], [t, t], "--", color=BLUE, lw=1)
        shares = spectrum.pca.explained_variance_ratio_.cumsum()
        for ax, curve in ((self.shares, shares), (self.errors, spectrum.errors)):
            ax.plot([kept, kept], [0, curve[kept - 1]], color=PALE)
            ax.plot(np.arange(1, count + 1), curve, color=INK)
            ax.plot(kept, curve[kept - 1], "o", color=ORANGE, ms=8)

    def read(self, found: Rebuilt, noise: float) -> str:
        kept, errors = found.kept, found.spectrum.errors
        share = found.spectrum.pca.explained_variance_ratio_[:kept].sum()
        given, (white, black) = (noise, (16, 0)) if self.own else (errors[-1], (0, 16))
        return tr(
            f"d′ = {kept} keeps {share:.1%} of the variance. A rebuilt pixel is typically "
            f"{errors[kept - 1]:.2f} from the clean one; a given pixel, {given:.2f}. "
            f"(White is {white}, black is {black}.)",
            f"d′ = {kept} 保留了 {share:.1%} 的方差。与干净图像相比，重构的像素误差约为 "
            f"{errors[kept - 1]:.2f}，输入的像素误差约为 {given:.2f}"
            f"（白为 {white}，黑为 {black}）。",
        )


class Likeness(NamedTuple):
    given: Vector
    image: Vector
    missing: float  # the share of its squared distance from the mean face that is not rebuilt


class Eigenfaces(ImageExplorer):
    alt = Text(
        "The first twelve eigenfaces, a face, and that face rebuilt from d′ eigenfaces.",
        "前十二张特征脸、一张人脸，以及用 d′ 张特征脸重构出的结果。",
    )
    own_alt = Text(
        "The first principal components as images, one image, and that image rebuilt from d′.",
        "画成图像的前几个主成分、一幅图像，以及用 d′ 个主成分重构出的结果。",
    )
    height = 270
    stored: ClassVar[State] = {"kept": 89, "face": 95}

    @cached_property
    def faces(self) -> Matrix:
        return self.own.X if self.own else faces().reshape(100, -1)

    @cached_property
    def training(self) -> int:
        """The last tenth is held out."""
        return len(self.faces) - max(1, len(self.faces) // 10)

    @cached_property
    def pca(self) -> PCA:
        return PCA(min(self.training - 1, self.faces.shape[1])).fit(self.faces[: self.training])

    def controls(self) -> dict[str, Control]:
        count, m = len(self.pca.components_), len(self.faces)
        kept = tr("Components d′", "维数 d′") if self.own else tr("Eigenfaces d′", "特征脸数 d′")
        face = tr("Image", "第几幅") if self.own else tr("Face", "第几张脸")
        return {
            "kept": Slider(kept, counts_up_to(count, 0), min(12, count // 2), play=True),
            "face": Slider(face, range(1, m + 1), 1 if self.own else 6),
        }

    def presets(self) -> dict[str, State]:
        count = len(self.pca.components_)
        mean = tr("The mean image", "平均图像") if self.own else tr("The mean face", "平均脸")
        unseen = tr("One held out", "没见过的图像") if self.own else tr("A stranger", "陌生人")
        return {
            mean: {"kept": 0},
            tr("All of them", "全部用上"): {"kept": count},
            unseen: {"kept": count, "face": len(self.faces) if self.own else 95},
        }

    def compute(self, kept: int, face: int) -> Likeness:
        given = self.faces[face - 1]
        image = rebuilt(self.pca, given, kept)
        missing = ((given - image) ** 2).sum() / (((given - self.pca.mean_) ** 2).sum() or 1)
        return Likeness(given, image, missing)

    def layout(self, figure: Figure) -> None:
        basis, self.given, self.image = figure.subplots(1, 3, width_ratios=[4, 3, 3])
        first = self.pca.components_[:12]
        tiles = np.full((-(-len(first) // 4) * 4, first.shape[1]), np.nan)  # whole rows of four
        tiles[: len(first)] = 0.5 + first / np.abs(first).max(axis=1, keepdims=True) / 2
        bare(basis, (0, 103), (-77, 0))
        self.show(basis, tiles, 4)
        title = tr(f"The first {len(first)} components", f"前 {len(first)} 个主成分")
        basis.set_title(title if self.own else tr("The eigenfaces w₁ … w₁₂", "特征脸 w₁ … w₁₂"))
        for ax in (self.given, self.image):
            bare(ax, (0, 25), (-25, 0))

    def draw(self, likeness: Likeness, kept: int, face: int) -> None:
        titles = tr("A stranger", "一个陌生人"), tr("A training face", "一张训练图像")
        if self.own:
            titles = tr("A held-out image", "没见过的图像"), tr("A training image", "一幅训练图像")
        self.given.set_title(titles[face <= self.training])
        self.image.set_title(tr(f"Rebuilt with d′ = {kept}", f"d′ = {kept} 时的重构"))
        self.show(self.given, likeness.given)
        self.show(self.image, likeness.image)

    def read(self, likeness: Likeness, kept: int, face: int) -> str:
        known, m, d = face <= self.training, self.training, self.faces.shape[1]
        it = tr("image", "图像") if self.own else tr("face", "脸")
        return tr(
            f"{it.title()} {face} is {'' if known else 'not '}among the {m} training {it}s. With "
            f"{kept} numbers in place of {d}, {likeness.missing:.0%} of its squared distance from "
            f"the mean {it} is still missing.",
            f"第 {face} 张{it}{'' if known else '不'}在 {m} 张训练图像之中。用 {kept} 个数代替 "
            f"{d} 个像素，它与平均{it}的距离平方还有 {likeness.missing:.0%} 没能还原。",
        )
