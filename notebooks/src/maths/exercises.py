"""Checkers for the self-tests of A_maths."""

from typing import Any

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import Text, tr
from zhou_ch10.study.exercises import Function, Goal, Step, Value, common

POINT, DIRECTION = np.array([2.0, 11.0]), np.array([3.0, 4.0])
FOOT = DIRECTION * (DIRECTION @ POINT) / (DIRECTION @ DIRECTION)
NOT_UNIT = Text(
    "The direction was not scaled to length 1. Divide it by its length first.",
    "方向向量没有化成单位向量。要先除以它的长度。",
)
SCALED_ONCE = Text(
    "w appears twice in (wᵀx)w, and must have length 1 both times.",
    "(wᵀx)w 中 w 出现了两次，两处都得用单位向量。",
)
DIVIDED_TOO_OFTEN = Text(
    "The direction is right, but you divided by its length once too often.",
    "方向对了，但多除了一次方向向量的长度。",
)
ONLY_COORDINATES = Text(
    "That is z, the position along the basis. Multiply it back by the basis to get the point.",
    "这是坐标 z。还要把它乘回基向量，才得到那个点。",
)
ALONG_AN_AXIS = Text(
    "That point is on the line, but you went there along an axis. The shortest way meets "
    "the line at right angles.",
    "这个点在直线上，但你是沿坐标轴方向走过去的。最短的路应当与直线垂直。",
)
OTHER_WAY = Text(
    "You projected (3; 4) onto (2; 11). It is the line's direction that plays w.",
    "你把 (3; 4) 投影到 (2; 11) 上了。充当 w 的应是直线的方向。",
)
THE_REMAINDER = Text(
    "That is x − x̂, the part that the projection loses.", "这是 x − x̂，也就是投影丢掉的那部分。"
)

foot = Value(
    expected=lambda: FOOT,
    why=Text(
        "What is left, (−4; 3), is at right angles to (3; 4).", "剩下的 (−4; 3) 与 (3; 4) 垂直。"
    ),
    mistakes=[
        (25 * FOOT, NOT_UNIT),
        (5 * FOOT, SCALED_ONCE),
        (FOOT / 5, DIVIDED_TOO_OFTEN),
        (np.linalg.norm(FOOT), ONLY_COORDINATES),
        (POINT - FOOT, THE_REMAINDER),
        (DIRECTION * POINT[0] / DIRECTION[0], ALONG_AN_AXIS),
        (DIRECTION * POINT[1] / DIRECTION[1], ALONG_AN_AXIS),
        (POINT * (DIRECTION @ POINT) / (POINT @ POINT), OTHER_WAY),
    ],
)


def _data_and_basis(rng: np.random.Generator, size: int) -> dict[str, Any]:
    X = common.samples(rng, max(size, 1)).T
    return {"W": np.linalg.qr(rng.standard_normal((len(X), 2 + size // 2)))[0], "X": X}


PROJECTOR = Text(
    "That is WWᵀ, the matrix that projects. Apply it to X.",
    "这是投影用的矩阵 WWᵀ，还要把它乘到 X 上。",
)
NOT_IDENTITY = Text(
    "X came back unchanged. WᵀW is I, but WWᵀ is not: W has fewer columns than rows.",
    "X 原样返回了。WᵀW 是 I，WWᵀ 却不是，因为 W 的列数少于行数。",
)

rebuild = Function(
    reference=lambda W, X: W @ W.T @ X,
    inputs=_data_and_basis,
    why=Text(
        "Wᵀ goes down to coordinates, and W comes back up.", "Wᵀ 把点变成坐标，W 再把坐标变回点。"
    ),
    mistakes=[
        (lambda W, X: W.T @ X, ONLY_COORDINATES),
        (lambda W, X: X, NOT_IDENTITY),
        (lambda W, X: X - W @ W.T @ X, THE_REMAINDER),
        (lambda W, X: W @ W.T, PROJECTOR),
    ],
)

SYMMETRIC = np.array([[7.0, 2.0], [2.0, 4.0]])
ONLY_THE_AXES = Text(
    "Those are the diagonal entries: the values at (1; 0) and (0; 1). A slanting w does better.",
    "这是两个对角元，也就是 w 取 (1; 0) 和 (0; 1) 时的值。斜着的 w 还能更大或更小。",
)
ENTRIES = Text(
    "Those are the largest and the smallest entry. The extremes of wᵀAw are eigenvalues.",
    "这是矩阵里最大和最小的元素。wᵀAw 的最值是特征值。",
)
ROOTS_NEGATED = Text(
    "Check the signs in det(A − λI) = λ² − tr(A) λ + det(A).",
    "请检查 det(A − λI) = λ² − tr(A) λ + det(A) 中的符号。",
)
ZERO_VECTOR = Text(
    "Only w = 0 gives 0 here, and w must have length 1.",
    "这里只有 w = 0 才能得到 0，而 w 的长度必须是 1。",
)
NOT_EIGENVALUES = Text(
    "That comes from trying w along (1; 1). The extremes lie along the eigenvectors, and are "
    "the eigenvalues.",
    "这是沿 (1; 1) 方向试出来的。最值在特征向量的方向上取到，就是特征值。",
)
SMALLEST_FIRST = Text(
    "Right numbers, wrong order. np.linalg.eigh lists the smallest first.",
    "数对了，顺序反了。np.linalg.eigh 是从小到大排列的。",
)

extremes = Value(
    expected=lambda: np.linalg.eigvalsh(SYMMETRIC)[::-1],
    why=Text("They are the two eigenvalues.", "它们正是两个特征值。"),
    mistakes=[
        (np.diag(SYMMETRIC), ONLY_THE_AXES),
        (np.linalg.eigvalsh(SYMMETRIC), SMALLEST_FIRST),
        (5 * np.linalg.eigvalsh(SYMMETRIC)[::-1], NOT_UNIT),
        ((SYMMETRIC.max(), SYMMETRIC.min()), ENTRIES),
        (-np.linalg.eigvalsh(SYMMETRIC), ROOTS_NEGATED),
        ((8, 0), ZERO_VECTOR),
        (SYMMETRIC.sum(axis=1), NOT_EIGENVALUES),
        ((7.5, 3.5), NOT_EIGENVALUES),
    ],
)

EVERY_ENTRY = Text(
    "Every entry of ZZᵀ was added. Only its diagonal holds squares: take the trace.",
    "把 ZZᵀ 的全部元素都加起来了。只有对角线上才是平方和，应当取迹。",
)
ROOT_TAKEN = Text(
    "That is the Frobenius norm. The sum of squares is its square.",
    "这是 Frobenius 范数，平方和是它的平方。",
)

OTHER_PRODUCT = Text(
    "Every entry of ZᵀZ was added. There too, only the diagonal holds squares.",
    "把 ZᵀZ 的全部元素都加起来了。它同样只有对角线上才是平方和。",
)
NOT_ADDED = Text(
    "These are the right terms. Add them up into one number.", "各项都对，还要把它们加成一个数。"
)
LENGTHS_ADDED = Text(
    "You added the lengths. Square each one first.", "你加的是长度，要先逐个平方。"
)
SQUARED_LAST = Text(
    "You added the entries of Z and then squared. Square each one first, then add.",
    "你是先把 Z 的元素加起来再平方的。应当先逐个平方，再相加。",
)


def _whole_numbers(rng: np.random.Generator, size: int) -> dict[str, Any]:
    d = 3 + size
    return {"W": rng.integers(-1, 3, (d, 2)), "X": rng.integers(1, 5, (d, d + 1))}


sum_of_squares = Function(
    reference=lambda W, X: np.sum((W.T @ X) ** 2),
    inputs=_whole_numbers,
    why=Text(
        "With one column in W, ZZᵀ is 1×1 and the bug hides. Test with two.",
        "W 只有一列时 ZZᵀ 是 1×1 的，错误就藏住了。测试时至少要用两列。",
    ),
    planted=(lambda W, X: np.sum(W.T @ X @ X.T @ W), EVERY_ENTRY),
    mistakes=[
        (lambda W, X: np.linalg.norm(W.T @ X), ROOT_TAKEN),
        (lambda W, X: np.sum(W.T @ X) ** 2, SQUARED_LAST),
        (lambda W, X: np.sum(X.T @ W @ W.T @ X), OTHER_PRODUCT),
        (lambda W, X: np.sum((W.T @ X) ** 2, axis=0), NOT_ADDED),
        (lambda W, X: np.sum((W.T @ X) ** 2, axis=1), NOT_ADDED),
        (lambda W, X: np.linalg.norm(W.T @ X, axis=0).sum(), LENGTHS_ADDED),
    ],
)


def _why_not_a_saddle(answer: Any) -> str | None:
    a, b, c = entries = np.array(answer, dtype=float)
    if entries.shape != (3,) or not np.all(np.isfinite(entries) & (entries > 0)):
        return tr("Give three positive numbers.", "请给出三个正数。")
    values = np.linalg.eigvalsh([[a, b], [b, c]])
    if values[0] < -1e-9 * values[1]:
        return None
    low, high = values.clip(min=0).round(9)
    return tr(
        f"The eigenvalues are {high:.3g} and {low:.3g}. Neither is negative: try a larger b.",
        f"特征值是 {high:.3g} 和 {low:.3g}，都不是负数。把 b 取大一些试试。",
    )


saddle = Goal(
    shortfall=_why_not_a_saddle,
    why=Text(
        "Positive entries are not enough. The eigenvalues decide.", "元素全为正还不够，要看特征值。"
    ),
)

SINGULAR_VALUES = np.array([6.0, 3.0, 2.0])
SIGMA_FOR_LAMBDA = Text(
    "An eigenvalue of XXᵀ is the square of a singular value.", "XXᵀ 的特征值是奇异值的平方。"
)
KEPT_FOR_LOST = Text(
    "That counts what the first layer keeps. The error is made of the layers that are dropped.",
    "你把第一层保留下来的部分算进去了。误差来自被扔掉的各层。",
)
ONE_LAYER_LOST = Text(
    "That is the error of one dropped layer. Both of the later layers are dropped.",
    "这只是扔掉一层的误差，而后面两层都被扔掉了。",
)
SQUARE_THEN_ADD = Text(
    "The eigenvalue is right. For the error, square each dropped singular value, then add.",
    "特征值对了。求误差时，要把扔掉的每个奇异值先平方，再相加。",
)

layers = Value(
    expected=lambda: (SINGULAR_VALUES[0] ** 2, np.sum(SINGULAR_VALUES[1:] ** 2)),
    why=Text(
        "Kept and lost add up to 49, the whole sum of squares.", "两者之和 49 就是 X 的平方和。"
    ),
    mistakes=[
        *(((6, error), SIGMA_FOR_LAMBDA) for error in (5, 13)),
        *(((36, error), SQUARE_THEN_ADD) for error in (5, 25)),
        *(((36, error), KEPT_FOR_LOST) for error in (36, 49)),
        *(((36, error), ONE_LAYER_LOST) for error in (4, 9)),
    ],
)

COSTS = np.array([1.0, 4.0])
OFF_THE_LINE = Text(
    "The ratio is right, but the weights must add up to 1. That is what fixes λ.",
    "比例对了，但两个权重之和必须是 1，λ 正是由此确定的。",
)
SWAPPED = Text(
    "They are the wrong way round: w₂ costs more, so it gets less.",
    "两个数反了：w₂ 的代价更高，分到的应该更少。",
)
NO_CONSTRAINT = Text(
    "That is the minimum with no constraint. The two must add up to 1.",
    "这是没有约束时的最小值点。两个数之和必须是 1。",
)
FOUR_SQUARED = Text(
    "The 4 was squared. Only w₂ is: the derivative of 4w₂² is 8w₂.",
    "你把系数 4 也平方了。平方的只有 w₂：4w₂² 的导数是 8w₂。",
)
NOT_PARALLEL = Text(
    "That point obeys the constraint, but there ∇f = (2w₁; 8w₂) is not parallel to (1; 1).",
    "这个点满足约束，但那里的 ∇f = (2w₁; 8w₂) 与 (1; 1) 不平行。",
)

cheapest = Value(
    expected=lambda: (1 / COSTS) / np.sum(1 / COSTS),
    why=Text("There ∇f = (1.6; 1.6), so λ = 1.6.", "此处 ∇f = (1.6; 1.6)，所以 λ = 1.6。"),
    mistakes=[
        *((scale / COSTS, OFF_THE_LINE) for scale in (0.5, 1, 4)),
        (COSTS / COSTS.sum(), SWAPPED),
        *((point, NOT_PARALLEL) for point in [(0.5, 0.5), (1, 0), (2 / 3, 1 / 3)]),
        ((0, 0), NO_CONSTRAINT),
        ((16 / 17, 1 / 17), FOUR_SQUARED),
    ],
)


def _map_and_pair(rng: np.random.Generator, size: int) -> dict[str, Any]:
    x, y = common.samples(rng, max(size, 1))[:2]
    return {"P": rng.standard_normal((len(x), 2 + size // 2)).round(1), "x": x, "y": y}


def _distance_gradient(P: Matrix, x: Vector, y: Vector) -> Matrix:
    return 2 * np.outer(x - y, x - y) @ P


NO_TWO = Text("The factor 2 is missing, as in (w²)′ = 2w.", "漏掉了系数 2，想想 (w²)′ = 2w。")
TRANSPOSED = Text(
    "That is the transpose. A gradient has the shape of P.", "结果转置了。梯度的形状与 P 相同。"
)
ENTRY_BY_ENTRY = Text(
    "u * u squares each entry, and keeps only the diagonal of uuᵀ. Use np.outer(u, u).",
    "u * u 是逐个分量平方，只留下了 uuᵀ 的对角线。要用 np.outer(u, u)。",
)
NO_P = Text(
    "P is missing. The function is quadratic in P, so its gradient still contains P, as "
    "(w²)′ contains w.",
    "漏掉了 P。函数是 P 的二次式，梯度里应当还有 P，就像 (w²)′ 里还有 w。",
)
BY_X = Text(
    "That is the gradient with respect to x. The one with respect to P has the shape of P.",
    "这是对 x 的梯度。对 P 的梯度，形状与 P 相同。",
)
INNER_FOR_OUTER = Text(
    "For a flat NumPy array, u @ u.T is the inner product, a number. Use np.outer(u, u).",
    "对一维的 NumPy 数组，u @ u.T 算的是内积，只是一个数。外积要写 np.outer(u, u)。",
)


def _gradient(step: Step, P: Matrix, x: Vector, y: Vector) -> Matrix:
    u = x - y
    half = step(
        np.outer(u, u) @ P,
        (u @ u * P, INNER_FOR_OUTER),
        (np.outer(u, u), NO_P),
        (u[:, None] ** 2 * P, ENTRY_BY_ENTRY),
        (P @ P.T @ u, BY_X),
    )
    return step(2, (1, NO_TWO)) * step(half, (half.T, TRANSPOSED))


gradient = Function(
    reference=_distance_gradient,
    inputs=_map_and_pair,
    why=Text(
        "NCA's gradient is a weighted sum of such terms.", "NCA 的梯度就是这样一些项的加权和。"
    ),
    working=_gradient,
)
