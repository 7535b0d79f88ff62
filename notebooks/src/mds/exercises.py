"""Checkers for the exercises of 03_mds."""

from typing import Any

import numpy as np
from scipy.spatial.distance import pdist, squareform

from zhou_ch10.arrays import Matrix
from zhou_ch10.data.bundled import us_cities
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.mds import classical_mds, inner_products
from zhou_ch10.methods.quality import align
from zhou_ch10.methods.spectra import double_center
from zhou_ch10.study.compare import up_to_rotation
from zhou_ch10.study.exercises import Function, Goal, SideBySide, Step, Value, common

STATIONS = squareform([3.0, 12.0, 9.0])
NO_MINUS = Text(
    "The sign is wrong: (10.10) begins with −½. Far apart means a small inner product.",
    "符号反了：式 (10.10) 前面是 −½。距离越远，内积越小。",
)
NO_HALF = Text("The factor ½ of (10.10) is missing.", "漏掉了式 (10.10) 中的系数 ½。")
NO_FACTOR = Text("The factor −½ of (10.10) is missing.", "漏掉了式 (10.10) 中的系数 −½。")
MATRIX_SQUARE = Text(
    "D @ D is a matrix product. (10.10) squares each entry: D**2.",
    "D @ D 是矩阵乘法。式 (10.10) 是把每个元素平方：D**2。",
)
SQUARED_TWICE = Text("The distances were squared twice.", "距离平方了两次。")
OTHER_ORIGIN = Text(
    "That is the inner product with a station as the origin. (10.10) puts the origin at the mean.",
    "这是以某个车站为原点算出的内积。式 (10.10) 的原点在均值处。",
)
PARTLY_SQUARED = Text(
    "Squared and plain distances are mixed. Every term of (10.10), the means too, is made "
    "of squares.",
    "距离和距离的平方混用了。式 (10.10) 的每一项，包括各个均值，用的都是平方。",
)
OTHER_ENTRY = Text(
    "That is another entry of B. Take row 1 and column 2.",
    "这是 B 的另一个元素。应当取第 1 行、第 2 列。",
)
MAP_GROWS = Text(
    "MDS keeps the distances, so the map must grow when they do.",
    "MDS 保持距离不变，距离变大，坐标也得跟着变大。",
)
MADE_OF_SQUARES = Text(
    "The eigenvalues grow as B does, and (10.10) makes B from squared distances.",
    "特征值与 B 同比例增大，而式 (10.10) 是用距离的平方算出 B 的。",
)
ONLY_B = Text(
    "That is B, the inner products. Go on to its eigenvectors, and from them to coordinates.",
    "这是内积矩阵 B。还要对它做特征值分解，再求出坐标。",
)
SQUARED_MEANS = Text(
    "You averaged the distances and then squared. In (10.7)–(10.9), square first, then average.",
    "你是先平均再平方的。式 (10.7)–(10.9) 要先平方，再平均。",
)


def _inner_products(step: Step, D: Matrix) -> Matrix:
    squares = step(D**2, (D, common.NOT_SQUARED), (D @ D, MATRIX_SQUARE), (D**4, SQUARED_TWICE))
    centred = step(
        common.double_centred(step, squares, common.NOT_DOUBLE_CENTRED),
        (D**2 - D.mean(axis=1)[:, None] ** 2 - D.mean(axis=0) ** 2 + D.mean() ** 2, SQUARED_MEANS),
        (double_center(D) + D**2 - D, PARTLY_SQUARED),
        (double_center(D**2) - D**2 + D, PARTLY_SQUARED),
    )
    return centred * step(-0.5, (0.5, NO_MINUS), (-1, NO_HALF), (1, NO_FACTOR))


stations = Value(
    expected=lambda: inner_products(STATIONS)[0, 1],
    why=Text(
        "It is positive because stations 1 and 2 lie on the same side of the mean.",
        "结果为正，因为 1、2 两站在均值的同一侧。",
    ),
    working=lambda step: _inner_products(step, STATIONS)[0, 1],
    mistakes=[
        *((b, OTHER_ORIGIN) for b in (0, -27, 108)),
        *((b, OTHER_ENTRY) for b in inner_products(STATIONS)[[0, 1, 0], [2, 2, 0]]),
    ],
)


def _growth() -> tuple[float, float]:
    before, after = classical_mds(STATIONS, 1), classical_mds(3 * STATIONS, 1)
    return (after**2).sum() / (before**2).sum(), after[0, 0] / before[0, 0]


tripled = Value(
    expected=_growth,
    why=Text(
        "Eigenvalues are in squared units, and the square root in (10.12) undoes that.",
        "特征值的单位是距离的平方，式 (10.12) 开平方后又回到了距离的单位。",
    ),
    mistakes=[
        ((3, 3), MADE_OF_SQUARES),
        ((3, np.sqrt(3)), MADE_OF_SQUARES),
        ((9, 9), common.NO_ROOT),
        ((9, 1), common.UNSCALED),
        ((1, 1), MAP_GROWS),
    ],
)


def _distance_table(rng: np.random.Generator, size: int) -> dict[str, Any]:
    """As real tables, these fit no map exactly. In the larger ones, one road makes a long detour,
    which gives B a negative eigenvalue as large as the positive ones."""
    distances = pdist(common.samples(rng, size)) + rng.uniform(0, 1)
    if size:
        distances[0] = 3 * distances.max()
    return {"D": squareform(distances.round(1)), "n_components": 2 + size // 2}


def _inner_product_table(rng: np.random.Generator, size: int) -> dict[str, Any]:
    # Of three points, the smallest B has no repeated eigenvalue, so it prints alike on any machine.
    D = squareform(pdist(common.samples(rng, size)[1:]))
    return {"B": inner_products(D), "n_components": 2 + size // 2}


def _draw_cities(ax: Any, Z: Matrix, expected: Matrix) -> None:
    Z = align(Z, expected)  # any turned or mirrored map is right
    ax.scatter(Z[:, 0], Z[:, 1], s=16)
    for name, point in zip(us_cities().names, Z, strict=True):
        ax.annotate(name, point, xytext=(3, 3), textcoords="offset points", size=8)
    ax.margins(0.15)


whole_method = Function(
    reference=lambda D, n: common.scaled_axes(inner_products(D), n),
    inputs=_distance_table,
    same=up_to_rotation,
    why=Text("That is all of MDS.", "这就是 MDS 的全部。"),
    working=lambda step, D, n: common.axes_of(step, _inner_products(step, D), n),
    mistakes=[(lambda D, n: inner_products(D), ONLY_B)],
    ready_made=["MDS", "ClassicalMDS", "KernelPCA", "mds", "classical_mds"],
    picture=SideBySide(
        Text(
            "The map of ten US cities, by your function and by the reference.",
            "你的函数和参考答案各自画出的美国十座城市的地图。",
        ),
        lambda: {"D": us_cities().D, "n_components": 2},
        _draw_cities,
    ),
)


def _rows_for_columns(B: Matrix, n: int) -> Matrix:
    values, V = np.linalg.eigh(B)
    return V[::-1][:n].T * np.sqrt(values[::-1][:n])


coordinates = Function(
    reference=common.scaled_axes,
    inputs=_inner_product_table,
    same=up_to_rotation,
    why=Text("Eigenvectors are columns.", "特征向量是列，不是行。"),
    planted=(_rows_for_columns, common.AS_ROWS),
    working=common.axes_of,
)


def _has_a_map(sides: Any) -> str | None:
    sides = np.array(sides, dtype=float)
    if sides.shape != (3,) or not np.all(np.isfinite(sides) & (sides > 0)):
        return tr("Give three positive numbers.", "请给出三个正数。")
    values = np.linalg.eigvalsh(inner_products(squareform(sides)))
    if values[0] < -1e-9 * values[-1]:
        return None
    if np.isclose(2 * sides.max() / sides.sum(), 1):
        return tr(
            "No eigenvalue is negative: these three points lie on a line. You are very close.",
            "没有负特征值：这三个点正好在一条直线上。只差一点了。",
        )
    return tr(
        "No eigenvalue is negative: these three lengths can be drawn, as a triangle.",
        "没有负特征值：这三个长度画得出一个三角形。",
    )


no_map = Goal(
    shortfall=_has_a_map,
    why=Text(
        "The triangle inequality is broken, so no points have these distances.",
        "三角不等式被打破了，不存在具有这些距离的点。",
    ),
)
