"""What MDS loses, and what it cannot do."""

from typing import Any, ClassVar, NamedTuple

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from scipy.spatial.distance import pdist, squareform
from sklearn.datasets import load_digits

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Choice, Control, Slider, State, steps
from zhou_ch10.explorers.frame.drawing import (
    bare,
    bars,
    cloud,
    number,
    plane,
    segments,
    shades,
    view,
)
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, ORANGE, PALE, RED
from zhou_ch10.explorers.shared.data_set import DataSet
from zhou_ch10.explorers.shared.intake import Needs, take_samples
from zhou_ch10.explorers.shared.turning import Turning, turn_slider
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.mds import classical_mds, inner_products
from zhou_ch10.methods.quality import align, distance_error, relative_error

from .own_distances import looks_like_distances
from .parts import TableExplorer

MOST_DIMENSIONS, DOTS = 64, 1020


class Truncations(NamedTuple):
    shares: Vector  # each eigenvalue's share of their sum
    true: Vector  # the distances that are drawn, with the largest of all as 1
    kept: Matrix  # row d′ - 1: the same distances in d′ dimensions
    errors: Vector
    has_negative: bool  # eigenvalues

    @property
    def enough(self) -> int:
        """The fewest dimensions that bring the error within 10%."""
        return int(np.argmax(self.errors <= 0.1)) + 1


def example_distances(data: str) -> Matrix:
    rng = np.random.default_rng(0)
    X = load_digits().data[:120] if data == "digits" else rng.standard_normal((120, 64))
    return squareform(pdist(X[:, :3] @ rng.standard_normal((3, 64)) if data == "solid" else X))


@cached
def truncations(data: str | DataSet) -> Truncations:
    D = example_distances(data) if isinstance(data, str) else data.X
    D = D / D.max()
    values, true = np.linalg.eigvalsh(inner_products(D))[::-1], squareform(D)
    positive = np.where(values > 1e-12 * values[0], values, 0)
    count = min(MOST_DIMENSIONS, len(D) if isinstance(data, str) else int(np.sum(positive > 0)))
    drawn = slice(None, None, max(1, len(true) // DOTS))
    squares, kept, errors = np.zeros_like(true), [], []
    for z in classical_mds(D, count).T:
        squares += pdist(z[:, None], "sqeuclidean")
        kept.append(np.sqrt(squares[drawn]))
        errors.append(relative_error(np.sqrt(squares), true))
    shares, has_negative = positive[:count] / positive.sum(), values[-1] < -1e-9 * values[0]
    return Truncations(shares, true[drawn], np.array(kept), np.array(errors), has_negative)


class Dimensions(TableExplorer):
    alt = Text(
        "The eigenvalues, the distance error against d′, and map distances against true ones.",
        "特征值、距离误差随 d′ 的变化，以及降维后的距离与真实距离的对比。",
    )
    own_alt = Text(
        "The eigenvalues, the distance error against d′, and map distances against given ones.",
        "特征值、距离误差随 d′ 的变化，以及降维后的距离与给定距离的对比。",
    )
    height = 300
    stored: ClassVar[State] = {"kept": 12}
    needs, count = Needs(labels="none"), MOST_DIMENSIONS

    def take(self, data: Any, **options: Any) -> DataSet:
        """Distances, or samples."""
        if options.keys() <= {"labels"} and looks_like_distances(data):
            return super().take(data, **options)
        samples = take_samples(self.needs, data, **options)
        return DataSet(squareform(pdist(samples.X)), [], note=samples.note)

    def prepare(self, own: DataSet) -> None:
        self.count = len(truncations(own).errors)

    def controls(self) -> dict[str, Control]:
        data = {
            "digits": tr("handwritten digits", "手写数字"),
            "solid": tr("a 3-D cloud in 64 dimensions", "藏在 64 维中的三维点云"),
            "noise": tr("pure noise", "纯噪声"),
        }
        return {
            "kept": Slider(tr("Dimensions d′", "维数 d′"), range(1, self.count + 1), 2, play=True),
            "data": self.menu(Choice(tr("Data", "数据"), data, "digits")),
        }

    def presets(self, data: str = "digits") -> dict[str, State]:
        found = self.compute(data)
        within: dict[str, State] = {tr("Within 10%", "误差 10% 以内"): {"kept": found.enough}}
        if self.own:
            return within if found.errors.min() <= 0.1 else {}
        for_digits = truncations("digits").enough
        return within | {
            tr("A cliff", "断崖"): {"data": "solid", "kept": 3},
            tr("Nothing to drop", "无维可降"): {"data": "noise", "kept": for_digits},
        }

    def compute(self, data: str) -> Truncations:
        return truncations(self.own or data)

    def layout(self, figure: Figure) -> None:
        self.spectrum, self.curve, self.pairs = figure.subplots(1, 3)
        self.spectrum.set(xlim=(0, self.count + 1), ylim=(0, 0.55), xlabel="k", ylabel="λₖ / Σλ")
        self.spectrum.set_title(tr("Eigenvalues, kept in blue", "特征值（蓝色为保留的）"))
        self.curve.set(xlim=(0, self.count + 1), ylim=(-0.02, 1), xlabel="d′")
        self.curve.set(ylabel=tr("distance error", "距离误差"), title=tr("The cost", "代价"))
        self.curve.axhline(0.1, color=PALE, ls="--")
        labels = [tr("true distance", "真实距离"), tr("distance in the map", "降维后的距离")]
        plane(self.pairs, (0, 1.03), (0, 1.03), labels)
        self.pairs.axline((0, 0), slope=1, color=GREY, lw=1)
        found = self.result()
        dots = len(found.true)
        self.pairs.set_title(
            tr(f"A dot for each of {dots:,} pairs", f"每点是一对样本（共 {dots} 对）")
        )
        if self.own:
            for ax in (self.spectrum, self.curve):
                ax.xaxis.set_major_locator(MaxNLocator(5, integer=True))
            self.spectrum.set_ylim(0, 1.05 * found.shares[0])
            top = 1.03 * max(1, found.kept.max())
            given = tr("given distance ÷ the largest", "给定的距离 ÷ 最大距离")
            self.pairs.set(xlim=(0, top), ylim=(0, top), xlabel=given)

    def draw(self, found: Truncations, kept: int) -> None:
        bars(self.spectrum, found.shares, np.where(np.arange(self.count) < kept, BLUE, GREY))
        self.curve.plot(np.arange(1, self.count + 1), found.errors, color=INK)
        self.curve.plot(kept, found.errors[kept - 1], "o", color=ORANGE, ms=8)
        size = 3 if len(found.true) > 100 else 8
        self.pairs.plot(found.true, found.kept[kept - 1], ".", color=BLUE, ms=size, mew=0)

    def read(self, found: Truncations, kept: int) -> str:
        share, error = found.shares[:kept].sum(), found.errors[kept - 1]
        negative = tr(
            " B also has negative eigenvalues, which are left out: no d′ is exact.",
            "B 还有负的特征值，这里没有计入：d′ 再大也不会完全吻合。",
        )
        return tr(
            f"d′ = {kept} keeps {share:.0%} of the sum of the eigenvalues. "
            f"The distance error is {error:.1%}.",
            f"d′ = {kept} 保留了特征值总和的 {share:.0%}，距离误差为 {error:.1%}。",
        ) + (negative if found.has_negative else "")


class Loop(NamedTuple):
    values: Vector
    Z: Matrix


class Rods(Turning):
    alt = Text(
        "Four balls joined in a loop by rods, and the four eigenvalues of their B.",
        "用杆连成一圈的四个小球，以及它们的 B 的四个特征值。",
    )
    height = 300
    stored: ClassVar[State] = {"diagonal": 2}
    SQUARE = np.array([[1, 0, 0.3], [0, 1, -0.3], [-1, 0, 0.3], [0, -1, -0.3]])

    def controls(self) -> dict[str, Control]:
        lengths = sorted([*steps(0.5, 2, 0.05), 2**0.5])
        return {
            "diagonal": Slider(
                tr("Diagonals", "对角线长"), lengths, 2**0.5, "{:.2f}".format, play=True
            ),
            "turn": turn_slider(25),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("A tetrahedron", "正四面体"): {"diagonal": 1},
            tr("Impossible", "不可能的图形"): {"diagonal": 2},
        }

    def compute(self, diagonal: float) -> Loop:
        D = squareform([1, diagonal, 1, 1, diagonal, 1])
        values = np.linalg.eigvalsh(inner_products(D))[::-1].round(9)
        return Loop(values, align(classical_mds(D, 3), self.SQUARE))

    def layout(self, figure: Figure) -> None:
        self.shape, self.spectrum = figure.subplots(1, 2)
        bare(self.shape, (-1.15, 1.15), (-0.75, 0.75))
        self.spectrum.set(xlim=(0.4, 4.6), ylim=(-1.35, 2.35), xticks=[1, 2, 3, 4], xlabel="k")
        self.spectrum.set(ylabel="λₖ", title=tr("Eigenvalues of B", "B 的特征值"))
        self.spectrum.axhline(0, color=GREY, lw=0.8)

    def draw(self, loop: Loop, diagonal: float, turn: int) -> None:
        self.shape.set_title(
            tr(
                f"What MDS builds, for diagonals of {number(diagonal)}",
                f"对角线长 {number(diagonal)} 时，MDS 搭出的形状",
            )
        )
        seen = view(loop.Z, turn, tilt=28)
        segments(self.shape, seen[:2], seen[2:], colors=ORANGE, linestyles="--", linewidths=1.5)
        rods = RED if loop.values[-1] < 0 else INK
        segments(self.shape, seen, np.roll(seen, 1, axis=0), colors=rods, linewidths=3)
        self.shape.scatter(*seen[:, :2].T, s=170 + 90 * seen[:, 2], color=BLUE, zorder=3)
        bars(self.spectrum, loop.values, np.where(loop.values < 0, RED, BLUE))
        for k, value in enumerate(loop.values, 1):
            self.spectrum.text(k, max(value, 0) + 0.08, number(value), ha="center")

    def read(self, loop: Loop, diagonal: float) -> str:
        if loop.values[-1] < 0:
            rod, lowest = np.linalg.norm(loop.Z[0] - loop.Z[1]), number(loop.values[-1])
            return tr(
                f"An eigenvalue is {lowest}: no such shape exists. To get diagonals of "
                f"{diagonal:.2f}, MDS has stretched the rods from 1 to {rod:.2f}.",
                f"有一个特征值是 {lowest}，这样的图形不存在。"
                f"为了凑出长 {diagonal:.2f} 的对角线，MDS 把杆从 1 拉长到了 {rod:.2f}。",
            )
        needed = np.count_nonzero(loop.values)
        return tr(
            f"{needed} positive eigenvalues and no negative one: rods of 1 and diagonals (dashed) "
            f"of {diagonal:.2f} fit exactly in {needed} dimensions.",
            f"有 {needed} 个正特征值，没有负的：杆长 1、对角线（虚线）长 {diagonal:.2f} 的图形，"
            f"恰好能放进 {needed} 维空间。",
        )


ROWS, DOTS_IN_A_ROW = 46, 6


def dotted_sheet() -> Matrix:
    """Each row of dots is shifted across, so that one layer of the roll never hides another."""
    along = np.repeat(np.linspace(-5, 5, ROWS), DOTS_IN_A_ROW)
    shifts = 0.618 * np.arange(ROWS) % 1  # the golden ratio spreads them evenly
    across = (np.arange(DOTS_IN_A_ROW) + shifts[:, None]).ravel() / DOTS_IN_A_ROW
    return np.column_stack([along, 3.3 * (across - 0.5)])


class Shadow(NamedTuple):
    X: Matrix
    Z: Matrix
    error: float


class BentSheet(Turning):
    alt = Text(
        "A flat sheet, the same sheet rolled up, and the overlapping map that MDS makes of it.",
        "一张平整的纸、卷起后的样子，以及 MDS 给出的互相重叠的结果。",
    )
    height = 280
    stored: ClassVar[State] = {"turns": 1.3}
    solid_panels = (1,)
    FLAT = dotted_sheet()

    def controls(self) -> dict[str, Control]:
        return {
            "turns": Slider(tr("Turns rolled", "卷起的圈数"), steps(0, 1.3, 0.05), 0.4, play=True),
            "turn": turn_slider(25),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Flat", "平放"): {"turns": 0},
            tr("Folded over", "弯过来"): {"turns": 0.7},
            tr("Rolled up", "卷起来"): {"turns": 1.3},
        }

    def compute(self, turns: float) -> Shadow:
        # Walk along the sheet in equal steps, turning ever faster: bending with no stretching.
        along = np.linspace(0, 1, ROWS)
        heading = 2 * np.pi * turns * (0.6 * along + 0.4 * along**2 - 0.4)
        profile = np.repeat(np.cumsum(np.exp(1j * heading)) * 10 / (ROWS - 1), DOTS_IN_A_ROW)
        X = np.column_stack([profile.real, self.FLAT[:, 1], profile.imag])
        Z = align(classical_mds(squareform(pdist(X)), 2), self.FLAT)
        return Shadow(X - X.mean(axis=0), Z, distance_error(Z, self.FLAT))

    def layout(self, figure: Figure) -> None:
        flat, self.bent, self.found = figure.subplots(1, 3)
        self.colours = shades(self.FLAT[:, 0])
        plane(flat, (-5.5, 5.5), (-4, 4), [tr("along", "长"), tr("across", "宽")])
        cloud(flat, self.FLAT, self.colours, 12)
        flat.set_title(tr("The sheet, lying flat", "平放的纸"))
        bare(self.bent, (-5.3, 5.3), (-4, 4), title=tr("Bent, in 3-D", "在三维空间中卷起"))
        plane(self.found, (-5.5, 5.5), (-4, 4), title=tr("What MDS returns", "MDS 的结果"))

    def draw(self, shadow: Shadow, turn: int) -> None:
        cloud(self.bent, view(shadow.X, turn, tilt=20), self.colours, 12)
        cloud(self.found, shadow.Z, self.colours, 12)

    def read(self, shadow: Shadow) -> str:
        error = f"{shadow.error:.0%}"
        return tr(
            f"Against the flat sheet, the distance error of MDS is {error}. "
            "Had MDS flattened the sheet, it would be 0% however tightly we rolled.",
            f"与平放的纸相比，MDS 的距离误差是 {error}。假如它真能展平，卷得再紧，误差也该是 0%。",
        )
