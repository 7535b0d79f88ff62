"""Checkers for the exercises of 08_metric_learning."""

from typing import Any

import numpy as np
from scipy.spatial.distance import cdist
from scipy.special import softmax

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.nca import soft_accuracy, soft_votes
from zhou_ch10.study.compare import up_to_rotation
from zhou_ch10.study.exercises import Function, Goal, SideBySide, Step, Value, common

M, GAP = np.array([[2, 1], [1, 3]]), np.array([4, 1]) - np.array([2, 2])
M_IGNORED = Text(
    "That is the Euclidean answer: M has not been used.", "这是欧氏距离的结果，M 没有用上。"
)
DIAGONAL_ONLY = Text(
    "Only the diagonal of M was used. The other two entries add a cross term.",
    "只用了 M 的对角线。另外两个元素还要贡献一个交叉项。",
)
CROSS_TERM_ONCE = Text(
    "The cross term comes twice, once for each entry off the diagonal.",
    "交叉项要算两次，对角线外的两个元素各一次。",
)
SIGN_LOST = Text(
    "The difference lost a sign. It is (2; −1), so the cross term is negative.",
    "差向量的符号丢了。它是 (2; −1)，所以交叉项是负的。",
)
M_TWICE = Text(
    "M was applied twice. Pᵀ maps the difference, and M = PPᵀ stands once, in the middle.",
    "M 乘了两次。用来变换差向量的是 Pᵀ；M = PPᵀ 只在中间出现一次。",
)
M_INVERTED = Text(
    "M was inverted. In statistics the inverse of a covariance stands there; in (10.34), M "
    "is used as it is.",
    "你对 M 求了逆。统计学里那个位置放的是协方差矩阵的逆，而式 (10.34) 直接用 M。",
)
NO_GAP = Text(
    "That is xᵢᵀMxⱼ. Put the difference xᵢ − xⱼ on both sides of M.",
    "这是 xᵢᵀMxⱼ。M 的两边都应当是差向量 xᵢ − xⱼ。",
)
HALF_DONE = Text(
    "That is M times the difference. Take its inner product with the difference, to get a number.",
    "这是 M 乘以差向量。还要再与差向量做内积，才得到一个数。",
)
ROOT_TAKEN = Text(
    "That is the distance. The question asks for its square.", "这是距离，题目要的是距离的平方。"
)


def _mahalanobis(step: Step) -> float:
    gap = step(GAP, (abs(GAP), SIGN_LOST))
    middle = step(
        M,
        (np.eye(2), M_IGNORED),
        (np.diag(M.diagonal()), DIAGONAL_ONLY),
        (np.triu(M), CROSS_TERM_ONCE),
        (M @ M, M_TWICE),
        (np.linalg.inv(M), M_INVERTED),
    )
    return (gap @ middle @ gap) ** step(1, (0.5, ROOT_TAKEN))


mahalanobis = Value(
    expected=lambda: GAP @ M @ GAP,
    why=Text(
        "The squares give 11. The differences have opposite signs, so the cross term takes off 4.",
        "平方项合计 11；差向量的两个分量异号，交叉项又减去 4。",
    ),
    working=_mahalanobis,
    mistakes=[([4, 1] @ M @ [2, 2], NO_GAP), (M @ GAP, HALF_DONE)],
)

LINE, CLASSES = np.array([[0.0], [1], [3], [7]]), np.array([0, 0, 1, 1])
SELF_IN_DENOMINATOR = Text(
    "The sample's own term is still in the denominator, so the other votes add up to less than 1. "
    "Leave it out before dividing.",
    "分母里还留着样本自己那一项，其余各票加起来不到 1。要先去掉它，再做除法。",
)
EVEN_VOTES = Text(
    "That is the limit as s shrinks to 0, when every other sample has an equal vote.",
    "这是 s 趋于 0 时的极限，那时其余样本的票都一样重。",
)
ALL_OR_NOTHING = Text(
    "As s grows, each sample's whole vote goes to its nearest neighbour. Check the four, "
    "one at a time.",
    "s 很大时，每个样本的票全部来自它的最近邻。请把四个样本逐个检查一遍。",
)
NOT_ALL_RIGHT = Text(
    "That needs every sample's nearest neighbour to be of its own class, and a sample may not "
    "vote for itself. Check the four, one at a time.",
    "这要求每个样本的最近邻都是同类，而样本不能给自己投票。请把四个样本逐个检查一遍。",
)
NOT_AVERAGED = Text(
    "That is the sum, (10.37). Divide by m for the mean.",
    "这是式 (10.37) 的总和，除以 m 才是均值。",
)


def _mean_p(s: float) -> float:
    return soft_accuracy(np.array([[s]]), LINE, CLASSES)[0]


sharp_votes = Value(
    expected=lambda: _mean_p(100),
    why=Text(
        "With a large P the soft vote is 1NN, and the mean pᵢ is its leave-one-out accuracy.",
        "P 很大时，概率投票就是 1NN，pᵢ 的均值就是它的留一法正确率。",
    ),
    mistakes=[
        (1, NOT_ALL_RIGHT),
        (0, SELF_IN_DENOMINATOR),
        (_mean_p(0), EVEN_VOTES),
        (len(LINE) * _mean_p(100), NOT_AVERAGED),
        (0.5, ALL_OR_NOTHING),
    ],
)

TRANSPOSED = Text(
    "PPᵀ is not M. Either P is transposed, or √λ has scaled the rows of V instead of its "
    "columns, or V was left out.",
    "PPᵀ 不等于 M：要么 P 转置了，要么 √λ 乘到了 V 的各行而不是各列上，要么漏掉了 V。",
)
HALF_OF_M = Text(
    "Two halves add up to M. P and Pᵀ must multiply to give it.",
    "两个一半相加才是 M，而 P 与 Pᵀ 是要相乘得到 M。",
)
ENTRYWISE_ROOT = Text(
    "The root was taken entry by entry, which works only for a diagonal M. Eigendecompose first.",
    "你是逐个元素开平方的，这只对对角矩阵管用。要先做特征值分解。",
)


def _metric_matrix(rng: np.random.Generator, size: int) -> dict[str, Any]:
    d = 2 + size
    P = rng.integers(0, 4, (d, d))
    return {"M": (P @ P.T + np.eye(d)).astype(float)}


def _factor(step: Step, M: Matrix) -> Matrix:
    values, V = np.linalg.eigh(M)
    V = step(V, (V.T, common.AS_ROWS))
    P = common.scaled(step, values, V)
    return step(P, (P.T, TRANSPOSED), (P.T[::-1], TRANSPOSED))


factor = Function(
    reference=np.linalg.cholesky,
    inputs=_metric_matrix,
    same=up_to_rotation,
    why=Text(
        "PPᵀ = M, so Euclidean distances after Pᵀ are the distances under M.",
        "PPᵀ = M，所以经 Pᵀ 变换后的欧氏距离就是 M 下的距离。",
    ),
    working=_factor,
    mistakes=[
        (lambda M: np.linalg.cholesky(M).T, TRANSPOSED),
        (np.sqrt, ENTRYWISE_ROOT),
        (lambda M: M / 2, HALF_OF_M),
    ],
)

BY_COLUMN = Text(
    "The columns add up to 1. It is each row, the votes cast on one sample, that should.",
    "现在是每列之和为 1。应当是每行之和为 1：一行就是投给同一个样本的全部票。",
)
FAR_VOTES_MORE = Text(
    "The minus in exp(−‖·‖²) is lost, so the farthest sample has the largest vote.",
    "exp(−‖·‖²) 里的负号丢了，结果越远的样本票越重。",
)
NOT_NORMALISED = Text(
    "The votes were not divided by their sum, the denominator of (10.35).",
    "各票没有除以它们的总和，也就是式 (10.35) 的分母。",
)
HALVED = Text(
    "The exponent was halved, as in a Gaussian. (10.35) has no ½.",
    "指数像高斯分布那样除以了 2。式 (10.35) 里没有 ½。",
)
ONE_TOTAL = Text(
    "You divided by the sum of the whole table. Each row has its own: axis=1.",
    "你除以的是整张表的总和。每一行要除以自己的和：axis=1。",
)
PLAIN_DISTANCES = Text(
    "The distances were not squared. (10.35) works on squared distances.",
    "距离没有平方。式 (10.35) 用的是距离的平方。",
)


def _with_own_vote(Z: Matrix) -> Matrix:
    return softmax(-cdist(Z, Z, "sqeuclidean"), axis=1)


def _votes(step: Step, Z: Matrix) -> Matrix:
    squares = cdist(Z, Z) ** step(2, (1, PLAIN_DISTANCES))
    with_own = np.exp(step(-squares, (squares, FAR_VOTES_MORE), (-squares / 2, HALVED)))
    shares = with_own * (1 - np.eye(len(Z)))
    counted = step(shares, (with_own, SELF_IN_DENOMINATOR))
    return shares / step(
        counted.sum(axis=1, keepdims=True),
        (counted.sum(axis=0), BY_COLUMN),
        (counted.sum(), ONE_TOTAL),
        (1, NOT_NORMALISED),
    )


votes = Function(
    reference=soft_votes,
    inputs=lambda rng, size: {"Z": (common.samples(rng, size) / 3).round(1)},
    why=Text("No sample votes for itself.", "样本不能给自己投票。"),
    planted=(_with_own_vote, common.OWN_NEIGHBOUR),
    working=_votes,
)


OWN_VOTE = Text(
    "Each sample votes for itself. Set its own closeness to 0 before dividing.",
    "样本给自己投了票。要在做除法之前，把它自己那一项清零。",
)
DOWNHILL = Text(
    "P moves downhill. Add the gradient, in which a classmate's coefficient is negative.",
    "P 走反了方向。应当加上梯度，其中同类样本的系数是负的。",
)
SUM_CLIMBED = Text(
    "That is the gradient of the sum. Divide it by m, for the mean.",
    "这是总和的梯度，除以 m 才是均值的梯度。",
)
NO_TWO = Text("The gradient's factor 2 is missing.", "漏掉了梯度中的系数 2。")
NO_P = Text("The gradient ends with a product by P.", "梯度的最后还要右乘 P。")
STALE_VOTES = Text(
    "The votes were found only once. P changes, so find them afresh in each step.",
    "份额只算了一次。P 在变，每一步都要重新计算。",
)


def _climbed(X: Matrix, y: Vector, P: Matrix, steps: int) -> Matrix:
    for _ in range(steps):
        P = P + soft_accuracy(P, X, y)[1]
    return P


def _nca(step: Step, X: Matrix, y: Vector, P: Matrix, steps: int) -> Matrix:
    votes_of = step(soft_votes, (_with_own_vote, OWN_VOTE))
    rate = step(2, (-2, DOWNHILL), (1, NO_TWO)) / step(len(X), (1, SUM_CLIMBED))
    is_stale, ends_with_P = step(False, (True, STALE_VOTES)), step(True, (False, NO_P))
    start, classmate, gaps = P, y[:, None] == y, X[:, None] - X
    for _ in range(steps):
        p = votes_of(X @ (start if is_stale else P))
        push = p * (np.sum(p * classmate, axis=1, keepdims=True) - classmate)
        total = np.einsum("ij,ija,ijb->ab", push, gaps, gaps)
        P = P + rate * total @ (P if ends_with_P else np.eye(*P.shape))
    return P


def _labelled_samples(rng: np.random.Generator, size: int) -> dict[str, Any]:
    X = (common.samples(rng, size) / 3).round(1)
    P = rng.uniform(-0.7, 0.7, (X.shape[1], 2)).round(1)
    return {"X": X, "y": np.arange(len(X)) % 2, "P": P, "steps": 1 + size}


VARIETIES = np.arange(30) % 2
FIELD = np.outer(np.linspace(-2, 2, 30), [1, 1]) + np.outer(VARIETIES, [0.3, -0.3])


def _draw_field(ax: Any, P: Matrix, _: Matrix) -> None:
    for variety, marker in enumerate("os"):
        ax.scatter(*(FIELD[variety == VARIETIES] @ P).T, marker=marker, s=16)


whole_method = Function(
    reference=_climbed,
    inputs=_labelled_samples,
    why=Text("That is all of NCA.", "这就是 NCA 的全部。"),
    working=_nca,
    ready_made=["NCA", "NeighborhoodComponentsAnalysis", "nca", "soft_accuracy"],
    picture=SideBySide(
        Text(
            "Two close rows of melons, mapped by your P and by the reference's.",
            "紧挨着的两排西瓜，分别经你的 P 和参考答案的 P 变换后的位置。",
        ),
        lambda: {"X": FIELD, "y": VARIETIES, "P": np.eye(2), "steps": 15},
        _draw_field,
    ),
)


def _is_a_distance(answer: Any) -> str | None:
    M, gap = (np.array(part, dtype=float).squeeze() for part in answer)
    if M.shape != (2, 2) or gap.shape != (2,) or not np.isfinite([*M, gap]).all():
        return tr(
            "Give a 2×2 matrix and a difference vector of two numbers.",
            "请给出一个 2×2 矩阵和由两个数组成的差向量。",
        )
    if M[0, 1] != M[1, 0] or M.min() <= 0:
        return tr(
            "M must be symmetric, with four positive entries.", "M 必须对称，且四个元素都是正数。"
        )
    if M[0, 1] ** 2 <= M[0, 0] * M[1, 1]:
        return tr(
            "This M is positive semi-definite, so no vector will do. Enlarge the cross term.",
            "这个 M 是半正定的，换哪个差向量都不行。试着加大交叉项。",
        )
    if (square := gap @ M @ gap) >= 0:
        return tr(
            f"This M can do it, but your vector gives {square:g}. Try another direction.",
            f"这个 M 可以，但你的差向量算出来是 {square:g}。换个方向试试。",
        )
    return None


negative_square = Goal(
    shortfall=_is_a_distance,
    why=Text(
        "Positive entries are not enough. It is the eigenvalues that must not be negative.",
        "元素都为正还不够，不能为负的是特征值。",
    ),
)
