"""Maps recovered from distances, and how freely they may be placed."""

from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix
from zhou_ch10.data.bundled import us_cities
from zhou_ch10.explorers.frame.controls import Control, Slider, State, Toggle
from zhou_ch10.explorers.frame.drawing import bars, crosshairs, plane, segments, unit
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, INK, RED
from zhou_ch10.explorers.shared.data_set import DataSet, figures, whole_ticks
from zhou_ch10.explorers.shared.intake import Needs
from zhou_ch10.explorers.shared.labels import Labeller
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.mds import classical_mds, inner_products
from zhou_ch10.methods.quality import align

from .china import EARTH_RADIUS_KM, china_cities, china_positions
from .parts import TableExplorer, measured_points, misfit, named_points
from .villages import DRAWN

# Rows of the city table that are far enough apart to carry a name. They enter the map first.
NAMED = [0, 8, 18, 30, 7, 25, 22, 24, 20, 28]
ORDER = NAMED + [row for row in range(31) if row not in NAMED]


def _three_placings(figure: Figure, drawn: Matrix, mirror: list[list[float]]) -> None:
    centred = drawn - drawn.mean(axis=0)
    maps = {
        tr("As you might draw it", "随手画的"): drawn,
        tr("Shifted: the mean at the origin", "平移：均值移到原点"): centred,
        tr("Turned and mirrored", "再旋转、翻转"): centred @ mirror,
    }
    for ax, (title, points) in zip(figure.subplots(1, 3), maps.items(), strict=True):
        crosshairs(ax)
        measured_points(ax, points)
        ax.set_title(title)


@still("Three placings of the same 3-4-5 triangle.", "同一个 3-4-5 三角形的三种摆法。", 280)
def three_maps(figure: Figure) -> None:
    _three_placings(figure, np.array([[0, 0], [3, 0], [0, 4]]), [[-0.6, 0.8], [0.8, 0.6]])
    for ax in figure.axes:
        plane(ax, (-3.5, 4.5), (-2.6, 4.7), [tr("km", "公里")] * 2)


@still("Three placings of a triangle of sides 8, 5, 5.", "边长 8、5、5 的三角形的三种摆法。", 230)
def village_maps(figure: Figure) -> None:
    _three_placings(figure, DRAWN, [[-0.8, 0.6], [0.6, 0.8]])
    for ax in figure.axes:
        plane(ax, (-5, 9), (-4.2, 4), [tr("km", "公里"), ""])


@still(
    "Ten US cities placed by MDS, and ten eigenvalues of which two are large.",
    "MDS 还原出的美国十座城市的位置，以及十个特征值，其中只有两个很大。",
)
def us_map(figure: Figure, Z: Matrix) -> None:
    places, spectrum = figure.subplots(1, 2, width_ratios=[3, 2])
    names = tr(
        "Atlanta,Chicago,Denver,Houston,Los Angeles,"
        "Miami,New York,San Francisco,Seattle,Washington",
        "亚特兰大,芝加哥,丹佛,休斯敦,洛杉矶,迈阿密,纽约,旧金山,西雅图,华盛顿",
    ).split(",")
    Z = Z * np.sign(Z[names.index(tr("New York", "纽约"))])  # flip New York to the north-east
    plane(places, (-1700, 1700), (-750, 800), [tr("z₁ (miles)", "z₁（英里）"), "z₂"])
    places.plot(*Z.T, "o", color=BLUE)
    for name, point in zip(names, Z, strict=True):
        places.annotate(name, point, (5, -3), textcoords="offset points")
    places.set_title(tr("The map from MDS", "MDS 画出的地图"))
    values = np.linalg.eigvalsh(inner_products(us_cities().D))[::-1]
    bars(spectrum, values / 1e6, np.where(values < -1, RED, BLUE))
    for k, value in enumerate(values, 1):
        words = f"{round(value):,}".replace("-", "−")
        spectrum.text(k, max(value, 0) / 1e6 + 0.3, words, rotation=90, ha="center", size=8.5)
    spectrum.set(xlim=(0.3, 10.7), ylim=(-0.5, 13.5), xticks=range(1, 11), xlabel="k")
    spectrum.set(
        ylabel=tr("λₖ (millions)", "λₖ（百万）"), title=tr("Eigenvalues of B", "B 的特征值")
    )


def true_map() -> Matrix:
    """The globe seen from straight above the middle of the cities, north up, in kilometres."""
    lon, lat = np.radians(china_positions()[ORDER]).T
    lon, middle = lon - lon.mean(), lat.mean()
    north = np.cos(middle) * np.sin(lat) - np.sin(middle) * np.cos(lat) * np.cos(lon)
    return EARTH_RADIUS_KM * np.column_stack([np.cos(lat) * np.sin(lon), north])


class Recovered(NamedTuple):
    table: Matrix
    raw: Matrix
    north_up: Matrix
    truth: Matrix  # of the reader's table, the map with no error added
    mean_miss: float


class CityMap(TableExplorer):
    alt = Text(
        "A table of distances between Chinese cities, and the map that MDS makes of it.",
        "中国各城市之间的距离表，以及 MDS 据此画出的地图。",
    )
    own_alt = Text(
        "A table of distances, and the map that MDS makes of it.",
        "一张距离表，以及 MDS 据此画出的地图。",
    )
    height = 360
    kept_by_presets: ClassVar[set[str]] = {"north_up", "turn", "mirror"}
    needs = Needs(most=300)

    @cached_property
    def D(self) -> Matrix:
        return self.own.X if self.own else china_cities().D[np.ix_(ORDER, ORDER)]

    def prepare(self, own: DataSet) -> None:
        whole, self.height = classical_mds(own.X, 2), 420  # room for the names
        self.whole = whole - (whole.min(axis=0) + whole.max(axis=0)) / 2

    def controls(self) -> dict[str, Control]:
        error = tr("Added error", "添加的误差") if self.own else tr("Measuring error", "测量误差")
        count, m = tr("Places", "对象数") if self.own else tr("Cities", "城市数"), len(self.D)
        controls: dict[str, Control] = {
            "error": Slider(error, range(21), 0, "{}%".format, play=True),
            "n_cities": Slider(count, range(3, m + 1), m),
        }
        if not self.own:
            return controls | {"north_up": Toggle(tr("Turn north up", "转成上北下南"), True)}
        turn = Slider(tr("Turn", "旋转"), range(-180, 181, 5), 0, "{}°".format)
        return controls | {"turn": turn, "mirror": Toggle(tr("Mirror", "镜像"))}

    def unused(self) -> set[str]:
        return {"n_cities"} if len(self.D) == 3 else set()

    def presets(self) -> dict[str, State]:
        three = tr("The first three", "前三个") if self.own else tr("Three cities", "三座城市")
        return {
            **({} if self.unused() else {three: {"n_cities": 3}}),
            tr("10% wrong", "误差 10%"): {"error": 10},
            **self.of_examples({tr("No compass", "没有指南针"): {"north_up": False}}),
        }

    def compute(self, error: int, n_cities: int) -> Recovered:
        wobble = np.triu(np.random.default_rng(0).standard_normal(self.D.shape), 1)
        table = (self.D * np.exp(error / 100 * (wobble + wobble.T)))[:n_cities, :n_cities]
        if self.own:
            truth = align(classical_mds(self.D[:n_cities, :n_cities], 2), self.whole[:n_cities])
        else:
            truth = true_map()[:n_cities]
        raw = classical_mds(table, 2)
        north_up = align(raw, truth)
        miss = float(np.linalg.norm(north_up - truth, axis=1).mean())
        return Recovered(table, raw, north_up, truth, miss)

    def layout(self, figure: Figure) -> None:
        self.table, self.map = figure.subplots(1, 2, width_ratios=[2, 5.5 if self.own else 3])
        self.table.set(xlim=(0.5, len(self.D) + 0.5), ylim=(len(self.D) + 0.5, 0.5), aspect="equal")
        self.table.set_title(tr("In: distances D", "输入：距离矩阵 D"))
        self.map.set_title(tr("Out: coordinates Z", "输出：坐标 Z"))
        self.scale = ScalarMappable(Normalize(0, self.D.max() if self.own else 3600), "Blues")
        bar = figure.colorbar(self.scale, ax=self.table, shrink=0.7)
        if self.own:
            self.table.set(xlabel="j", ylabel="i")
            self.table.locator_params(integer=True, nbins=5)
            whole_ticks(self.map.xaxis, self.map.yaxis)
        else:
            self.table.set(xlabel=tr("city j", "城市 j"), ylabel=tr("city i", "城市 i"))
            bar.set_label(tr("km", "公里"))
            plane(self.map, (-3100, 3100), (-2100, 2750), [tr("z₁ (km)", "z₁（公里）"), "z₂"])

    def draw(
        self,
        found: Recovered,
        error: int,
        north_up: bool = False,
        turn: int = 0,
        mirror: bool = False,
    ) -> None:
        edges = np.arange(len(found.table) + 1) + 0.5
        if self.own:
            self.table.pcolorfast(edges, edges, self.scale.to_rgba(found.table, bytes=True))
            change = np.diag([-1 if mirror else 1, 1]) @ unit([turn, turn + 90])
            self._own_map(self.own, found.north_up @ change, found.truth @ change, error)
            return
        self.table.pcolormesh(edges, edges, self.scale.to_rgba(found.table))
        Z = found.north_up if north_up else found.raw
        if north_up:
            self._rings(found.truth, Z)
        self.map.plot(*Z.T, "o", ms=4.5, color=BLUE, mew=0)
        self.map.plot(*Z[: len(NAMED)].T, "o", ms=5, color=INK, mew=0)  # those with a name
        names = china_cities().names
        labeller = Labeller(self.map, np.vstack([Z, found.truth]) if north_up else Z, 8)
        for row, point in zip(NAMED, Z, strict=False):
            labeller.label(point, names[row], side=(np.sign(point[0]), 0))  # outwards

    def _own_map(self, own: DataSet, Z: Matrix, rings: Matrix, error: int) -> None:
        usual, now = (np.linalg.norm(points, axis=1).max() for points in (self.whole, [*Z, *rings]))
        reach = max(1.04 * usual, 1.03 * now)  # the same at every turn
        plane(self.map, (-1.6 * reach, 1.6 * reach), (-reach, reach))
        if error:
            self._rings(rings, Z)
        names = own.names or range(1, len(Z) + 1)
        drawn = np.vstack([Z, rings]) if error else Z
        named_points(self.map, drawn, [str(name) for name in names[: len(Z)]])

    def _rings(self, truth: Matrix, Z: Matrix) -> None:
        self.map.plot(*truth.T, "o", ms=8, mfc="none", mec=GREY, mew=0.8)
        segments(self.map, truth, Z, colors=RED, linewidths=1)

    def read(self, found: Recovered, error: int, n_cities: int, north_up: bool = False) -> str:
        pairs, miss = n_cities * (n_cities - 1) // 2, found.mean_miss
        if self.own:
            placed = tr(
                f"{n_cities} places from {pairs} distances. ",
                f"由 {pairs} 个距离定出 {n_cities} 个对象的位置。",
            )
            same = tr(
                " Turning or mirroring it changes none of them.", "旋转或镜像都不改变这些距离。"
            )
            moved = tr(
                f" The added error moves a place (from ring to dot) by {figures(miss)} on average.",
                f"添加的误差使各点（从圆圈到圆点）平均移动了 {figures(miss)}。",
            )
            return placed + misfit(found.raw, found.table) + (moved if error else same)
        placed = tr(
            f"{n_cities} cities placed from {pairs} distances. ",
            f"由 {pairs} 个距离定出 {n_cities} 座城市的位置。",
        )
        if not north_up:
            return placed + tr(
                "This is the map as MDS returns it: z₁ runs the way that the cities spread most, "
                "and north may be anywhere.",
                "这是 MDS 原样给出的地图：z₁ 沿着城市散得最开的方向，北可能朝向任何一边。",
            )
        return placed + tr(
            "Once the map is turned north up, "
            f"a city (dot) lies on average {miss:.0f} km from its true place (ring).",
            f"把地图摆正后，各城市（圆点）与真实位置（圆圈）平均相差 {miss:.0f} 公里。",
        )
