"""Checkers for the exercises of 07_lle."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.lle import lle, lle_weights, weight_matrix
from zhou_ch10.methods.neighbours import nearest_neighbours
from zhou_ch10.study.compare import up_to_rotation
from zhou_ch10.study.exercises import common
from zhou_ch10.study.grading import Function, Goal, Mistake, Value

RECIPROCALS = Text(
    "You took the reciprocal of each entry of C. (10.28) means the entries of the inverse matrix.",
    "你对 C 的每个元素取了倒数。式 (10.28) 要的是逆矩阵的元素。",
)
NOT_NORMALISED = Text(
    "The weights do not add up to 1. Divide by their sum: that is the denominator of (10.28).",
    "权重之和不是 1。还要除以它们的总和，也就是式 (10.28) 的分母。",
)
NO_GAPS = Text(
    "C was made from the neighbours themselves. Make it from their differences from the sample.",
    "你直接用近邻的坐标算了 C。应当用样本与各近邻之差。",
)
CONSTANT_KEPT = Text(
    "You kept the first eigenvector. It is constant, and gives every sample the same coordinate: "
    "start from the second.",
    "你保留了第一个特征向量。它是常向量，所有样本在这根轴上的坐标都一样，应当从第二个取起。",
)
LARGEST = Text(
    "These are the largest eigenvalues. In LLE an eigenvalue is a cost, so take the small ones.",
    "你取的是最大的特征值。LLE 的特征值是代价，要取小的。",
)
WRONG_WAY_ROUND = Text(
    "The transpose is on the wrong factor. Rows of W add up to 1, and M is (I − W)ᵀ(I − W).",
    "转置放错了位置。W 是每行之和为 1，M 应为 (I − W)ᵀ(I − W)。",
)
NOT_INVERTED = Text(
    "These come from the row sums of C itself. (10.28) uses those of its inverse.",
    "你用的是 C 本身的各行之和。式 (10.28) 要的是逆矩阵的各行之和。",
)
SIGN_KEPT = Text(
    "Check the inverse: in a 2×2 matrix, the two entries off the diagonal change sign.",
    "再检查一下逆矩阵：求 2×2 矩阵的逆时，对角线以外的两个元素要变号。",
)
SCALED = Text(
    "The eigenvectors were multiplied by √λ, as in MDS. In LLE each keeps its length of 1.",
    "你像 MDS 那样给特征向量乘了 √λ。LLE 不乘，每列的长度保持为 1。",
)


def _adding_to_one(weights: Vector) -> Vector:
    return weights / weights.sum()


def _solved(C: Matrix) -> Vector:
    return np.linalg.solve(C, np.ones(len(C)))


def _right(C: Matrix) -> Vector:
    return _adding_to_one(_solved(C))


# Wrong ways from C to the weights.
SLIPS = [(lambda C: _adding_to_one((1 / C).sum(axis=1)), RECIPROCALS), (_solved, NOT_NORMALISED)]
POINT, PAIR = np.array([2, 3]), np.array([[1, 1], [5, 1]])
PAIR_C = (POINT - PAIR) @ (POINT - PAIR).T

two_weights = Value(
    expected=lambda: _right(PAIR_C),
    why=Text(
        "They rebuild (2, 1), the point of the neighbours' line that is nearest to the sample.",
        "重构出的是 (2, 1)，正是两个近邻的连线上离样本最近的点。",
    ),
    mistakes=[
        *(Mistake(slip(PAIR_C), diagnosis) for slip, diagnosis in SLIPS),
        Mistake(_solved(PAIR_C) * np.linalg.det(PAIR_C), NOT_NORMALISED),
        Mistake(_adding_to_one(PAIR_C.sum(axis=1)), NOT_INVERTED),
        Mistake(_right(PAIR_C * [[1, -1], [-1, 1]]), SIGN_KEPT),
        Mistake(_right(PAIR @ PAIR.T), NO_GAPS),
        Mistake(
            _right(PAIR_C)[::-1],
            Text(
                "The two are swapped. Inverting a 2×2 matrix exchanges its diagonal entries.",
                "两个权重弄反了。求 2×2 矩阵的逆时，对角线上的两个元素要互换。",
            ),
        ),
    ],
)


def _growth() -> float:
    X = common.samples(np.random.default_rng(0), 2)
    return float(np.ptp(lle(10 * X, 5, 1).coordinates) / np.ptp(lle(X, 5, 1).coordinates))


SIZE_IS_LOST = Text(
    "The second half of LLE sees only the weights. Do they know how large the data were?",
    "LLE 的后半段只看得到权重。权重里还留有数据大小的信息吗？",
)
tenfold = Value(
    expected=_growth,
    why=Text("The weights stay the same, and so does the map.", "权重不变，结果也就不变。"),
    mistakes=[Mistake(factor, SIZE_IS_LOST) for factor in (10, 100, 0.1, 0.01)],
)


def _random_weights(rng: np.random.Generator, size: int) -> dict[str, Any]:
    """Each sample leans on the next two round a loop, so that the graph is in one piece."""
    m = (4, 6, 12, 30)[size]
    share, following = rng.integers(1, 10, m) / 10, (np.arange(m)[:, None] + [1, 2]) % m
    W = weight_matrix(np.column_stack([share, 1 - share]), following)
    return {"W": W.toarray(), "n_components": 2 + size // 2}


def _eigenvectors(W: Matrix) -> Matrix:
    residual = np.eye(len(W)) - W
    return np.linalg.eigh(residual.T @ residual)[1]


def _times_root(W: Matrix, n: int) -> Matrix:
    V = _eigenvectors(W)[:, 1 : n + 1]
    return V * np.linalg.norm(V - W @ V, axis=0)  # the length of the miss is √λ


embedding = Function(
    reference=lambda W, n: _eigenvectors(W)[:, 1 : n + 1],
    inputs=_random_weights,
    same=up_to_rotation,
    why=Text("That is the second half of LLE.", "这就是 LLE 的后半段。"),
    mistakes=[
        Mistake(lambda W, n: _eigenvectors(W)[:, :n], CONSTANT_KEPT),
        Mistake(lambda W, n: _eigenvectors(W)[:, -n:], LARGEST),
        Mistake(lambda W, n: _eigenvectors(W.T)[:, 1 : n + 1], WRONG_WAY_ROUND),
        Mistake(lambda W, n: _eigenvectors(W)[1 : n + 1].T, common.AS_ROWS),
        Mistake(_times_root, SCALED),
    ],
)


def _all_weights(X: Matrix, k: int) -> Matrix:
    neighbours = nearest_neighbours(X, k)[1]
    return weight_matrix(lle_weights(X, neighbours), neighbours).toarray()


def _with_a_slip(solve: Callable[[Matrix], Vector], first: int, X: Matrix, k: int) -> Matrix:
    W = np.zeros((len(X), len(X)))
    for i, near in enumerate(np.argsort(cdist(X, X))[:, first : first + k]):
        C = (X[i] - X[near]) @ (X[i] - X[near]).T
        W[i, near] = solve(C + 1e-3 * np.trace(C) * np.eye(k))
    return W


all_weights = Function(
    reference=_all_weights,
    inputs=lambda rng, size: {"X": common.samples(rng, size), "k": 2 + size},
    why=Text("A sample may not help to rebuild itself.", "样本不能参与重构它自己。"),
    planted=Mistake(partial(_with_a_slip, _right, 0), common.OWN_NEIGHBOUR),
    mistakes=[Mistake(partial(_with_a_slip, slip, 1), diagnosis) for slip, diagnosis in SLIPS],
)


def _has_an_inverse(point: Any) -> str | None:
    point, pair = np.array(point, dtype=float), np.array([[1, 1], [5, 3]])
    if point.shape != (2,) or not np.isfinite(point).all():
        return tr("Give two numbers.", "请给出两个数。")
    if (point == pair).all(axis=1).any():
        return tr("That is one of the neighbours. Find another.", "这是近邻之一，请另找一个点。")
    if np.linalg.matrix_rank(point - pair, rtol=1e-9) < 2:
        return None
    return tr(
        "This C has an inverse: the two gaps point along different lines.",
        "这个 C 是可逆的：两个差向量不共线。",
    )


singular = Goal(
    shortfall=_has_an_inverse,
    why=Text(
        "C has no inverse exactly when some mix of the gaps is zero, as when the fit is perfect.",
        "只要各差向量的某个组合为零，C 就不可逆；恰好能精确重构时就是这样。",
    ),
)
