"""LLE on 1,000 samples: its eigenvectors, a sheet that it folds, and Isomap beside it."""

from typing import NamedTuple

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure
from scipy.sparse import csr_array, eye_array
from scipy.sparse.linalg import eigsh

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.shapes import Sheet
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Control, Slider, State, log_steps
from zhou_ch10.explorers.frame.drawing import cloud, plane
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.shared import sheets
from zhou_ch10.explorers.shared.coordinates import into_box
from zhou_ch10.explorers.shared.data_set import DataSet
from zhou_ch10.explorers.shared.sheet_explorer import SheetExplorer, bridged_isomap
from zhou_ch10.explorers.shared.turning import turn_slider
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.lle import LLE, lle_embedding, lle_weights, weight_matrix
from zhou_ch10.methods.neighbours import nearest_neighbours
from zhou_ch10.methods.quality import align
from zhou_ch10.methods.spectra import fix_signs

# With fewer neighbours and a tiny r, many eigenvalues are 0 to within rounding: no map is defined.
FEWEST_NEIGHBOURS, MOST_NEIGHBOURS = 7, 24
ROUNDING = 1e-13  # an eigenvalue of M below this is 0


@cached
def ranked_neighbours(surface: str) -> Matrix:
    """One search serves every k."""
    return nearest_neighbours(sheets.sheet(surface).X, MOST_NEIGHBOURS)[1]


def weights_of(surface: str, k: int, reg: float) -> csr_array:
    neighbours = ranked_neighbours(surface)[:, :k]
    return weight_matrix(lle_weights(sheets.sheet(surface).X, neighbours, reg), neighbours)


@cached
def isomap_of(data: str | DataSet, k: int) -> Matrix:
    """Kept while only the regularisation moves."""
    if isinstance(data, str):
        return sheets.isomap_map(sheets.sheet(data), k)
    return bridged_isomap(data, k).embedding_


def explained(Z: Matrix, flat: Matrix) -> Vector:
    """The share of each true coordinate's variance that the best linear map of Z accounts for."""
    Z, flat = Z - Z.mean(axis=0), flat - flat.mean(axis=0)
    return (Z @ np.linalg.lstsq(Z, flat)[0]).var(axis=0) / flat.var(axis=0)


class Spectrum(NamedTuple):
    bent: Sheet
    values: Vector
    vectors: Matrix


class Eigenvectors(Explorer):
    alt = Text(
        "Two eigenvectors of M as colours on the flat sheet, and the map that has them as axes.",
        "M 的两个特征向量（画成平面上的颜色），以及以它们为坐标轴的降维结果。",
    )
    height = 260

    def controls(self) -> dict[str, Control]:
        def pair(first: int) -> str:
            return tr(f"{first} and {first + 1}", f"第 {first}、{first + 1} 个")

        return {
            "first": Slider(tr("Eigenvectors", "特征向量"), range(1, 7), 1, pair, play=True),
            "surface": sheets.surface_choice("wide", "s"),
        }

    def presets(self) -> dict[str, State]:
        return {
            tr("Skip the first", "跳过第一个"): {"first": 2},
            tr("Skip too many", "跳过太多"): {"first": 4},
            tr("A narrow sheet", "窄的曲面"): {"first": 2, "surface": "s"},
        }

    def compute(self, surface: str) -> Spectrum:
        residual = eye_array(1000) - weights_of(surface, 20, 1e-3)
        # The seven nearest to a point just below 0, since M itself has no inverse.
        values, vectors = eigsh(residual.T @ residual, 7, sigma=-1e-9, v0=np.arange(1000.0))
        values[values < ROUNDING] = 0
        return Spectrum(sheets.sheet(surface), values, fix_signs(vectors))

    def layout(self, figure: Figure) -> None:
        *self.flats, self.map = figure.subplots(1, 3, width_ratios=[3, 3, 2])
        for ax in self.flats:
            plane(ax, (-47, 47), (-27, 27), [tr("along", "长"), tr("across", "宽")])
        plane(self.map, (-0.11, 0.11), title=tr("The two as axes", "以它们为坐标轴"))
        self.map.locator_params(nbins=3)

    def draw(self, found: Spectrum, first: int) -> None:
        pair = found.vectors[:, first - 1 : first + 1]
        for index, (ax, vector) in enumerate(zip(self.flats, pair.T, strict=True), first):
            cloud(ax, found.bent.flat, colormaps["coolwarm"](0.5 + vector / 0.12), 11)
            ax.set_title(tr(f"Eigenvector {index}", f"第 {index} 个特征向量"))
        cloud(self.map, pair, sheets.colours_along(found.bent), 7)

    def read(self, found: Spectrum, first: int) -> str:
        a, b = (f"{value:.1e}" if value else "0" for value in found.values[first - 1 : first + 1])
        words = tr(
            f"Their costs are λ = {a} and {b}. Red entries are positive, blue ones negative.",
            f"两者的代价 λ 分别是 {a} 和 {b}。红色表示正的分量，蓝色表示负的分量。",
        )
        if np.ptp(found.vectors[:, first - 1]) < 1e-4:
            words += tr(" Every sample has the same z₁.", "所有样本的 z₁ 都相同。")
        return words


@still(
    "Two bent sheets with their LLE maps. The wide one unrolls; the narrow one folds.",
    "一宽一窄两张 S 形曲面及其 LLE 结果：宽的展开了，窄的折成了 U 形。",
    220,
)
def wide_and_narrow(figure: Figure) -> None:
    titles = {"wide": tr("A wide sheet", "宽的曲面"), "s": tr("A narrow sheet", "窄的曲面")}
    panels = figure.subplots(1, 4).reshape(2, 2)
    for (surface, title), (space, ax) in zip(titles.items(), panels, strict=True):
        bent = sheets.sheet(surface)
        colours = sheets.colours_along(bent)
        sheets.space_panel(space)
        space.set_title(title)
        cloud(space, sheets.seen_from(bent, 35), colours, 6)
        cloud(ax, align(lle_embedding(weights_of(surface, 20, 1e-3), 2), bent.flat), colours, 6)
        ax.set(title=tr("Its LLE map", "LLE 的结果"), xlabel="z₁", ylabel="z₂", aspect="equal")
        ax.set(xticks=[], yticks=[])


class Rivals(NamedTuple):
    bent: Sheet
    maps: list[Matrix]  # LLE's and Isomap's
    bridged: bool = False


class Neighbours(SheetExplorer):
    alt = Text(
        "A bent sheet, and the maps that LLE and Isomap make of it from the same neighbours.",
        "弯曲的曲面，以及 LLE 和 Isomap 用同样的近邻得到的降维结果。",
    )
    own_alt = Text(
        "The samples, and the maps that LLE and Isomap make of them from the same neighbours.",
        "样本，以及 LLE 和 Isomap 用同样的近邻得到的降维结果。",
    )
    height = 280
    fewest, first_k, most, least_reg = FEWEST_NEIGHBOURS, 16, MOST_NEIGHBOURS, 1e-9

    def prepare(self, own: DataSet) -> None:
        super().prepare(own)
        self.fewest, self.least_reg = 2 if len(own.X) < 30 else 4, 1e-6

    def controls(self) -> dict[str, Control]:
        counts, regs = range(self.fewest, self.most + 1), log_steps(self.least_reg, 1, 1)
        return {
            "k": Slider(tr("Neighbours k", "近邻数 k"), counts, self.first_k, play=True),
            "reg": Slider(tr("Regularisation r", "正则化 r"), regs, 1e-3),
            "turn": turn_slider(10),
            "surface": self.menu(sheets.surface_choice("wide", "s", "roll", "holed")),
        }

    def presets(self) -> dict[str, State]:
        examples: dict[str, State] = {
            tr("A roll", "瑞士卷"): {"k": 12, "surface": "roll"},
            tr("Short circuits", "短路"): {"k": 24, "surface": "roll"},
            tr("A hole", "有洞"): {"k": 12, "surface": "holed"},
        }
        return {
            tr("Tiny r", "r 太小"): {"reg": self.least_reg},
            tr("Large r", "r 太大"): {"reg": 1},
            tr("Few neighbours", "近邻太少"): {"k": self.fewest},
            **self.of_examples(examples),
        }

    def unused(self) -> set[str]:
        return self.no_turn()

    def compute(self, k: int, reg: float, surface: str) -> Rivals:
        bent, isomap = self.sheet(surface), isomap_of(self.own or surface, k)
        spread = bent.flat.std(axis=0)
        # Turning changes neither the cost nor the constraint of (10.31).
        even = bent.flat / np.where(spread > 0, spread, 1)
        if not self.own:
            Z = lle_embedding(weights_of(surface, k, reg), 2)
            return Rivals(bent, [align(Z, even), isomap])
        lle, m = LLE(k, reg=reg, bridge=True).fit(bent.X), len(bent.X)
        bridged = bool(lle.weights_.nnz > k * m or k < (self.joined_at or m))
        return Rivals(bent, [align(lle.embedding_, even), align(isomap, bent.flat)], bridged)

    def layout(self, figure: Figure) -> None:
        self.space, *self.maps = figure.subplots(1, 3, width_ratios=[1.05, 1, 1.52])
        self.space_panel(self.space)
        for ax, half_width, name in zip(self.maps, (1.05, 1.6), ("LLE", "Isomap"), strict=True):
            plane(ax, (-half_width, half_width), (-1.05, 1.05))
            ax.set(title=name, xticks=[], yticks=[])  # each map is scaled to fill its panel
        if self.own:
            self.own.add_key(figure)

    def draw(self, found: Rivals, turn: int) -> None:
        self.dots(self.space, found.bent, self.seen_from(found.bent, turn), 8)
        for ax, Z in zip(self.maps, found.maps, strict=True):
            self.dots(ax, found.bent, into_box(Z, half_width=ax.get_xlim()[1] - 0.05), 8)

    def read(self, found: Rivals) -> str:
        if self.own:
            return self._neighbours_kept(found)
        (a, b), (c, d) = (explained(Z, found.bent.flat) for Z in found.maps)
        return tr(
            f"Allowing any stretch, LLE accounts for {a:.0%} of the position along the sheet and "
            f"{b:.0%} across it; Isomap, for {c:.0%} and {d:.0%}.",
            f"允许任意拉伸的话，LLE 解释了沿长边位置的 {a:.0%}、沿宽边位置的 {b:.0%}；"
            f"Isomap 分别是 {c:.0%} 和 {d:.0%}。",
        )

    def _neighbours_kept(self, found: Rivals) -> str:
        X, shares = found.bent.X, []
        n = min(10, len(X) // 2)  # not k, so that one k can be compared with another
        for Z in found.maps:  # judged by distance, since duplicates may come in any order
            gaps = [np.linalg.norm(X - X[j], axis=1) for j in nearest_neighbours(Z, n)[1].T]
            shares.append(np.mean(np.array(gaps) <= (1 + 1e-9) * self.distances[:, n - 1]))
        words = tr(
            f"Of a sample's {n} nearest, LLE keeps {shares[0]:.0%} among its {n} nearest in the "
            f"map; Isomap, {shares[1]:.0%}.",
            f"每个样本最近的 {n} 个邻居，降维后仍在最近 {n} 个之内的比例：LLE 为 {shares[0]:.0%}，"
            f"Isomap 为 {shares[1]:.0%}。",
        )
        if found.bridged:
            words += tr(
                " Some groups had no neighbour outside themselves, and were bridged to the rest.",
                "有几群样本的近邻全在群内，已把它们与其余样本连起来。",
            )
        return words
