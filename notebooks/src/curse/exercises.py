"""Checkers for the exercises of 02_curse."""

from functools import partial
from typing import Any

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import Text, tr
from zhou_ch10.study.compare import close
from zhou_ch10.study.exercises import Function, Goal, SideBySide, Step, Value, common

CAMERA, SAMPLE = np.array([[2, 1], [1, 2], [2, -2]]) / 3, np.array([6, 9, 3])
ATTRIBUTES_PICKED = Text(
    "Those are just the first two attributes. Each new coordinate mixes them all: wᵀx.",
    "这只是前两个属性。每个新坐标都是全部属性的组合，即 wᵀx。",
)
NO_THIRD = Text(
    "The factor ⅓ is missing. It is what gives each axis length 1.",
    "漏掉了系数 ⅓。有了它，每根轴的长度才是 1。",
)
THIRD_TWICE = Text(
    "The factor ⅓ was used twice. Each axis has it once.", "系数 ⅓ 乘了两次，每根轴只有一个 ⅓。"
)
REBUILT = Text(
    "That is Wz, back in the original space. The reduced sample is z = Wᵀx.",
    "这是回到原空间的 Wz。降维后的样本是 z = Wᵀx。",
)
SIGN_LOST = Text("Mind the minus sign in w₂.", "注意 w₂ 里的负号。")


def _coordinates(step: Step) -> Vector:
    W = step(CAMERA, (np.abs(CAMERA), SIGN_LOST))
    return SAMPLE @ W * step(1, (3, NO_THIRD), (1 / 3, THIRD_TWICE))


coordinates = Value(
    expected=lambda: SAMPLE @ CAMERA,
    why=Text("One inner product for each new axis.", "每根新轴，算一次内积。"),
    working=_coordinates,
    mistakes=[(SAMPLE[:2], ATTRIBUTES_PICKED), (CAMERA @ CAMERA.T @ SAMPLE, REBUILT)],
)

AXES_SWAPPED = Text(
    "The two coordinates are swapped. The one along w1 comes first.",
    "两个坐标的顺序反了，w1 上的坐标应当在前。",
)
CENTRED = Text(
    "You subtracted the mean sample. (10.13) projects the samples as they are.",
    "你减去了样本均值。式 (10.13) 是直接对样本做投影。",
)
ONE_AXIS_TWICE = Text(
    "One axis was used twice. W has w1 and w2 for its columns.",
    "同一根轴用了两次。W 的两列分别是 w1 和 w2。",
)


def _samples_and_camera(rng: np.random.Generator, size: int) -> dict[str, Any]:
    X = common.samples(rng, max(size, 1))
    w1, w2 = np.linalg.qr(rng.normal(size=(X.shape[1], 2)))[0].T
    return {"X": X, "w1": w1, "w2": w2}


def _projection(step: Step, X: Matrix, w1: Vector, w2: Vector) -> Matrix:
    axes = step(
        [w1, w2], ([w2, w1], AXES_SWAPPED), ([w1, w1], ONE_AXIS_TWICE), ([w2, w2], ONE_AXIS_TWICE)
    )
    return step(X, (X - X.mean(axis=0), CENTRED)) @ np.column_stack(axes)


def _teapot_and_camera() -> dict[str, Any]:
    from .photograph import teapot  # it needs matplotlib, and homework is checked without

    return {"X": teapot()[0], "w1": np.array([0.8, 0.6, 0]), "w2": np.array([0.0, 0, 1])}


def _draw_photograph(ax: Any, Z: Matrix, expected: Matrix) -> None:
    ax.scatter(Z[:, 0], Z[:, 1], c=expected[:, 0], s=4)


whole_method = Function(
    reference=partial(_projection, Step()),
    inputs=_samples_and_camera,
    why=Text(
        "Every linear reduction ends with this product.", "每一种线性降维，最后一步都是这个乘法。"
    ),
    working=_projection,
    mistakes=[
        (lambda X, w1, w2: X[:, :2], ATTRIBUTES_PICKED),
        (lambda X, w1, w2: X @ (np.outer(w1, w1) + np.outer(w2, w2)), REBUILT),
    ],
    picture=SideBySide(
        Text(
            "A photograph of the teapot, by your function and by the reference.",
            "你的函数和参考答案各自给茶壶拍的照片。",
        ),
        _teapot_and_camera,
        _draw_photograph,
    ),
)

ONE_DIMENSION = Text(
    "That is enough for one attribute. The same factor is needed for each of the ten.",
    "只有一个属性时才是这样。十个属性，每个都要乘这么多倍。",
)
ADDED = Text(
    "The attributes multiply; they do not add. Halving a square's cells gives 2 × 2 times as many.",
    "各属性的倍数要相乘，不是相加。正方形的格子边长减半，格数变成 2 × 2 倍。",
)
TWO_DIMENSIONS = Text(
    "That is enough for two attributes. Each further one multiplies it again.",
    "只有两个属性时才是这样。每多一个属性，都要再乘一次。",
)
POWER_REVERSED = Text(
    "The base and the power are swapped. The dimension is the power.",
    "底数和指数弄反了，维数应当在指数上。",
)
PER_ATTRIBUTE = Text(
    "That is the number of attributes. Find the factor for one attribute, then for two.",
    "这是属性的个数。先想想一个属性时要几倍，两个属性时又要几倍。",
)

twice_as_close = Value(
    expected=lambda: (1 / 0.05) ** 10 / (1 / 0.1) ** 10,
    why=Text(
        "A thousand times the data, for neighbours only twice as close.",
        "数据多了一千倍，近邻才近了一半。",
    ),
    same=lambda actual, expected: close(actual, expected, 0.03),  # "about 1,000" will do
    mistakes=[
        (2, ONE_DIMENSION),
        (20, ADDED),
        (100, POWER_REVERSED),
        (10, PER_ATTRIBUTE),
        (4, TWO_DIMENSIONS),
    ],
)

STILL_SQUARED = Text(
    "That is the ratio of the squared distances. Take the square root.",
    "这是距离平方之比，还要开平方。",
)
POSITIONS = Text(
    "argmin and argmax give row numbers. The distances themselves are min and max.",
    "argmin 和 argmax 给出的是行号，距离本身要用 min 和 max。",
)
NOT_SORTED = Text(
    "Those are the first and the last row's distances. They are not sorted: use min and max.",
    "你取的是第一行和最后一行的距离。距离并没有排序，应当用 min 和 max。",
)
NEAREST_SKIPPED = Text(
    "You skipped the nearest sample. The query is not a row of X, so nothing need be left out.",
    "你跳过了最近的样本。query 不是 X 中的一行，不必排除任何样本。",
)
UPSIDE_DOWN = Text(
    "That is the farthest over the nearest. The ratio should be at most 1.",
    "分子分母颠倒了。这个比值不应超过 1。",
)


def _samples_and_query(rng: np.random.Generator, size: int) -> dict[str, Any]:
    X = common.samples(rng, size)
    return {"X": X[1:], "query": X[0]}


def _ratio(step: Step, X: Matrix, query: Vector) -> float:
    distances = common.lengths(step, X - query) ** step(1, (2, STILL_SQUARED))
    nearest, farthest = step(
        (distances.min(), distances.max()),
        ((distances.argmin(), distances.argmax()), POSITIONS),
        ((distances.flat[0], distances.flat[-1]), NOT_SORTED),
        ((np.sort(distances, axis=None)[:2][-1], distances.max()), NEAREST_SKIPPED),
    )
    return step(nearest / farthest, (farthest / nearest, UPSIDE_DOWN))


ratio = Function(
    reference=partial(_ratio, Step()),
    inputs=_samples_and_query,
    why=Text(
        "Try it on data of your own: near 1, it is a warning against kNN.",
        "不妨用在自己的数据上：比值接近 1，用 kNN 就要当心了。",
    ),
    working=_ratio,
)

ONE_LENGTH = Text(
    "np.linalg.norm with no axis gives one length for the whole matrix. Each column needs its own.",
    "不指定 axis 时，np.linalg.norm 给整个矩阵只算一个长度。每一列要除以自己的长度。",
)
ROWS_SCALED = Text(
    "You gave the rows length 1. The axes are the columns: use axis=0.",
    "你把各行的长度变成了 1。坐标轴是各列，应当用 axis=0。",
)
SQUARED_LENGTH = Text(
    "You divided by the squared length. Take its root first.", "你除以的是长度的平方，要先开平方。"
)
SUM_FOR_LENGTH = Text(
    "You divided by the sum of the entries. A length is the root of the sum of their squares.",
    "你除以的是各分量之和。长度是平方和再开平方。",
)
ONE_FACTOR = Text(
    "All the axes were scaled by one number, but their lengths differ. Each column needs its own.",
    "各根轴长短不一，你却用同一个数去缩放。每一列要除以自己的长度。",
)
MULTIPLIED = Text(
    "You multiplied each axis by its length. Divide.", "你给每根轴乘了它的长度，应当是除。"
)
ONLY_AXES = Text(
    "That is W, the axes. Project the samples onto them.", "这是 W，还要把样本投影上去。"
)
NOT_SCALED = Text(
    "The axes no longer have length 1, so the coordinates are stretched.",
    "坐标轴的长度不是 1，坐标被拉伸了。",
)


def _samples_and_directions(rng: np.random.Generator, size: int) -> dict[str, Any]:
    X = common.samples(rng, max(size, 1))
    return {"X": X, "directions": rng.integers(1, 6, (X.shape[1], 2 + size // 3))}


def _photograph(step: Step, X: Matrix, A: Matrix) -> Matrix:
    lengths = np.linalg.norm(A, axis=0)
    divisor = step(
        lengths,
        (np.linalg.norm(A, axis=1, keepdims=True), ROWS_SCALED),
        (1, NOT_SCALED),
        (1 / lengths, MULTIPLIED),
        (lengths**2, SQUARED_LENGTH),
        (A.sum(axis=0), SUM_FOR_LENGTH),
        (np.sqrt(np.mean(lengths**2)), ONE_FACTOR),
    )
    return step(X @ (A / divisor), (A / divisor, ONLY_AXES))


photograph = Function(
    reference=lambda X, A: X @ (A / np.linalg.norm(A, axis=0)),
    inputs=_samples_and_directions,
    why=Text(
        "With one column the two versions agree. Always test with more than one.",
        "只有一列时，两种写法的结果相同。所以测试时一定要多试几列。",
    ),
    planted=(lambda X, A: X @ (A / np.linalg.norm(A)), ONE_LENGTH),
    working=_photograph,
    mistakes=[(lambda X, A: X @ (A / np.linalg.norm(A[:, 0])), ONE_FACTOR)],
)

THREE = np.array([[1, 2, 3], [2, 4, 3], [1, 3, 4]])


def _tells_apart(w: Any) -> str | None:
    w = np.array(w, dtype=float).ravel()
    if w.shape != (3,) or not np.isfinite(w).all() or not w.any():
        return tr("Give three numbers, not all 0.", "请给出三个不全为 0 的数。")
    if np.ptp(THREE @ w) < 0.01 * np.linalg.norm(w):
        return None
    listed = ", ".join(f"{z:.4g}" for z in THREE @ w)
    other = 3 if np.ptp(THREE[:2] @ w) < 0.005 * np.linalg.norm(w) else 2
    return tr(
        f"They land at {listed}: w is not at right angles to the difference of "
        f"samples 1 and {other}.",
        f"它们落在 {listed}：w 与样本 1、{other} 之差不垂直。",
    )


blind = Goal(
    shortfall=_tells_apart,
    why=Text(
        "Your axis is at right angles to every difference, so it sees none of them.",
        "你选的轴与样本之间的差都垂直，所以什么差别也看不见。",
    ),
)
