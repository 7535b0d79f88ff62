"""Checkers for the exercises of 07_lle."""

from functools import partial
from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.shapes import s_curve
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.lle import lle, lle_weights, weight_matrix
from zhou_ch10.methods.neighbours import nearest_neighbours
from zhou_ch10.study.compare import up_to_rotation
from zhou_ch10.study.exercises import Function, Goal, Step, Value, common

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
EQUAL = Text(
    "Equal weights rebuild the midpoint of the two. Is that the point of their line "
    "nearest to the sample?",
    "权重相等，重构出的是两个近邻的中点。它是连线上离样本最近的点吗？",
)
BY_DISTANCE = Text(
    "These are weights by distance, as in kNN. (10.28) also needs the entries of C off its "
    "diagonal.",
    "这是像 kNN 那样按距离给的权重。式 (10.28) 还要用到 C 对角线以外的元素。",
)
EXACT_FIT = Text(
    "These rebuild the sample exactly, but do not add up to 1, which (10.27) demands.",
    "这组权重能精确重构样本，但它们的和不是 1，不满足式 (10.27) 的约束。",
)
NO_CHANGE = Text(
    "A factor of 0 would shrink the map to a point. By what number is each coordinate multiplied?",
    "倍数为 0，意思是所有点缩成一个点。题目问的是每个坐标乘以几。",
)
ENTRY_BY_ENTRY = Text(
    "* multiplies entry by entry. M is a matrix product: use @.",
    "* 是逐个元素相乘。M 是矩阵乘积，要用 @。",
)
NOT_A_PRODUCT = Text(
    "You decomposed I − W itself, which is not symmetric. M is (I − W)ᵀ(I − W).",
    "你分解的是 I − W 本身，它并不对称。M 应为 (I − W)ᵀ(I − W)。",
)
NO_IDENTITY = Text(
    "M was made from W. Make it from I − W, the error of the rebuilding.",
    "你用 W 算了 M。应当用 I − W，它才对应重构误差。",
)
ONE_FOR_IDENTITY = Text(
    "1 − W takes every entry from 1. The identity matrix is np.eye(m).",
    "1 − W 是用 1 去减每个元素。单位矩阵要写 np.eye(m)。",
)
WIPED = Text(
    "The sample's own weight was wiped afterwards, but it had already taken a neighbour's "
    "place and most of the weight. Leave it out before solving.",
    "你事后才把样本自己的权重清零，可它已经占了一个近邻的名额和大部分权重。要在求解之前就排除它。",
)
REGULARISER = Text(
    "The regularisation is not as asked: add 0.001 · tr(C) · I.",
    "正则项不对，应当加上 0.001 · tr(C) · I。",
)
SCALED = Text(
    "The eigenvectors were multiplied by √λ, as in MDS. In LLE each keeps its length of 1.",
    "你像 MDS 那样给特征向量乘了 √λ。LLE 不乘，每列的长度保持为 1。",
)
SWAPPED = Text(
    "The two are swapped. Inverting a 2×2 matrix exchanges its diagonal entries.",
    "两个权重弄反了。求 2×2 矩阵的逆时，对角线上的两个元素要互换。",
)


def _adding_to_one(weights: Vector) -> Vector:
    return weights / weights.sum()


def _weights(step: Step, C: Matrix) -> Vector:
    inverse = step(np.linalg.inv(C), (1 / C, RECIPROCALS), (C, NOT_INVERTED))
    weights = inverse.sum(axis=1)
    return step(_adding_to_one(weights), (weights, NOT_NORMALISED))


def _right(C: Matrix) -> Vector:
    return _adding_to_one(np.linalg.solve(C, np.ones(len(C))))


POINT, PAIR = np.array([2, 3]), np.array([[1, 1], [5, 1]])
PAIR_C = (POINT - PAIR) @ (POINT - PAIR).T

two_weights = Value(
    expected=lambda: _right(PAIR_C),
    why=Text(
        "They rebuild (2, 1), the point of the neighbours' line that is nearest to the sample.",
        "重构出的是 (2, 1)，正是两个近邻的连线上离样本最近的点。",
    ),
    mistakes=[
        (np.linalg.inv(PAIR_C).sum(axis=1) * np.linalg.det(PAIR_C), NOT_NORMALISED),
        (_right(PAIR_C * [[1, -1], [-1, 1]]), SIGN_KEPT),
        (_right(PAIR @ PAIR.T), NO_GAPS),
        (_right(PAIR_C)[::-1], SWAPPED),
        ((0.5, 0.5), EQUAL),
        (_adding_to_one(1 / PAIR_C.diagonal()), BY_DISTANCE),
        (_adding_to_one(PAIR_C.diagonal() ** -0.5), BY_DISTANCE),
        (np.linalg.solve(PAIR.T, POINT), EXACT_FIT),
    ],
    working=lambda step: _weights(step, PAIR_C),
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
    mistakes=[*((factor, SIZE_IS_LOST) for factor in (10, 100, 0.1, 0.01)), (0, NO_CHANGE)],
)


def _random_weights(rng: np.random.Generator, size: int) -> dict[str, Any]:
    """Each sample leans on the next two round a loop, so that the graph is in one piece."""
    m = (4, 6, 12, 30)[size]
    share, following = rng.integers(1, 10, m) / 10, (np.arange(m)[:, None] + [1, 2]) % m
    W = weight_matrix(np.column_stack([share, 1 - share]), following)
    return {"W": W.toarray(), "n_components": 2 + size // 2}


def _embedding(step: Step, W: Matrix, n: int) -> Matrix:
    miss = step(np.eye(len(W)) - W, (W, NO_IDENTITY), (1 - W, ONE_FOR_IDENTITY))
    M = step(
        miss.T @ miss,
        (miss @ miss.T, WRONG_WAY_ROUND),
        (miss.T * miss, ENTRY_BY_ENTRY),
        (miss, NOT_A_PRODUCT),
    )
    values, V = np.linalg.eigh(M)
    kept = step(slice(1, n + 1), (slice(n), CONSTANT_KEPT), (slice(-n, None), LARGEST))
    Z = step(V[:, kept], (V[kept].T, common.AS_ROWS))
    return step(Z, (Z * np.sqrt(values[kept]), SCALED))


embedding = Function(
    reference=partial(_embedding, Step()),
    inputs=_random_weights,
    same=up_to_rotation,
    why=Text("That is the second half of LLE.", "这就是 LLE 的后半段。"),
    working=_embedding,
    ready_made=["lle_embedding"],
)


def _all_weights(X: Matrix, k: int) -> Matrix:
    neighbours = nearest_neighbours(X, k)[1]
    return weight_matrix(lle_weights(X, neighbours), neighbours).toarray()


def _weight_table(step: Step, X: Matrix, k: int, places: slice | None = None) -> Matrix:
    from_sample = step(1, (0, NO_GAPS))
    by_trace = step(True, (False, REGULARISER))
    W = np.zeros((len(X), len(X)))
    for i, near in enumerate(np.argsort(cdist(X, X))[:, places or common.nearest_places(step, k)]):
        gaps = from_sample * X[i] - X[near]
        C = gaps @ gaps.T
        C += 1e-3 * (np.trace(C) if by_trace else 1) * np.eye(len(C))
        W[i, near] = _weights(step, C)
    return W


def _with_itself(X: Matrix, k: int) -> Matrix:
    return _weight_table(Step(), X, k, slice(k))


all_weights = Function(
    reference=_all_weights,
    inputs=lambda rng, size: {"X": common.samples(rng, size), "k": 2 + size},
    why=Text("A sample may not help to rebuild itself.", "样本不能参与重构它自己。"),
    planted=(_with_itself, common.OWN_NEIGHBOUR),
    working=_weight_table,
    mistakes=[(lambda X, k: _with_itself(X, k) * (1 - np.eye(len(X))), WIPED)],
)


def _well_joined_samples(rng: np.random.Generator, size: int) -> dict[str, Any]:
    """With half of the samples as neighbours, there is no room for two closed groups."""
    X = common.samples(rng, min(size + 1, 2))
    return {"X": X, "k": len(X) // 2 + size // 2, "n_components": 1 + (size + 1) // 2}


SHEET = s_curve(500, width=5)
whole_method = Function(
    reference=lambda X, k, n: _embedding(Step(), _all_weights(X, k), n),
    inputs=_well_joined_samples,
    same=up_to_rotation,
    why=Text("That is all of LLE.", "这就是 LLE 的全部。"),
    working=lambda step, X, k, n: _embedding(step, _weight_table(step, X, k), n),
    ready_made=["LLE", "LocallyLinearEmbedding", "locally_linear_embedding", "lle"],
    picture=common.unrolled(SHEET.X, SHEET.flat - SHEET.flat.mean(axis=0), 10),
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
        "This C has an inverse: the sample's two differences from its neighbours are not parallel.",
        "这个 C 是可逆的：两个差向量不共线。",
    )


singular = Goal(
    shortfall=_has_an_inverse,
    why=Text(
        "C has no inverse exactly when some linear combination of the differences is zero, "
        "as when the reconstruction is perfect.",
        "只要各差向量的某个线性组合为零，C 就不可逆；恰好能精确重构时就是这样。",
    ),
)
