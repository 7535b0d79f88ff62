"""Checkers for the exercises of 05_kpca."""

from typing import Any

import numpy as np

from zhou_ch10.arrays import Matrix
from zhou_ch10.data.shapes import rings
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.kpca import kernel_matrix, kernel_pca, project
from zhou_ch10.methods.spectra import double_center, top_eigenpairs
from zhou_ch10.study.compare import by_hand, signs_matched, up_to_sign
from zhou_ch10.study.exercises import Function, Goal, SideBySide, Step, Value, common

PAIR = np.array([[10.0, 1.0], [1.0, 8.0]])
KERNEL_NOT_CENTRED = Text(
    "The kernel matrix was not centred. Take off its row and column means and add back the grand "
    "mean, or the first axis mostly points at the mean image.",
    "核矩阵没有中心化。要减去行均值和列均值，再加回总均值，否则第一根轴多半只是指向各个像的均值。",
)
ALPHA_UNSCALED = Text(
    "√λ is missing. It is w that must have length 1, so α is the unit eigenvector divided by √λ.",
    "漏掉了 √λ。长度为 1 的应当是 w，所以 α 要取单位特征向量除以 √λ。",
)
ALPHA_OVER_LAMBDA = Text("Divide the eigenvector by √λ, not by λ.", "特征向量要除以 √λ，而不是 λ。")
NEW_NOT_CENTRED = Text(
    "The new kernel values were not centred with the training samples' means.",
    "新样本的核函数值没有用训练集的均值做中心化。",
)
AT_MOST_D = Text(
    "Only the linear kernel is limited by d. The Gaussian's feature space has room for every "
    "sample to take a direction of its own.",
    "只有线性核才受 d 的限制。高斯核的特征空间足够大，每个样本都能独占一个方向。",
)
LINEAR_IS_PCA = Text(
    "With the linear kernel the images are the samples themselves, which lie in a plane.",
    "用线性核时，像就是样本本身，它们都在一个平面上。",
)
ONE_FEWER = Text(
    "Nearly. Centring takes one direction away: two points lie on a line, three in a plane.",
    "就差一点。中心化会去掉一个方向：两个点在一条直线上，三个点在一个平面上。",
)
NO_EIGENVECTOR = Text(
    "You have found λ, or its root. The coordinate is √λ times an entry of the unit eigenvector.",
    "你算出的是 λ 或它的平方根。坐标是 √λ 乘以单位特征向量的分量。",
)
MULTIPLIED = Text("Divide by √λ; do not multiply.", "是除以 √λ，不是乘以 √λ。")
RAW_PROJECTED = Text(
    "α is right, but it was applied to the raw K. Project with the centred one.",
    "α 是对的，但你用它乘的是原始的 K。投影时要用中心化后的核矩阵。",
)
OWN_MEANS = Text(
    "The new kernel values were centred with their own column means. Use the training samples'.",
    "新样本的核函数值减的是它们自己的列均值，应当用训练集的。",
)
STILL_SQUARED = Text(
    "That is an entry of the centred K, a coordinate times a coordinate, or the distance "
    "between the two images. Each coordinate is measured from their mean.",
    "这是中心化后 K 的元素（两个坐标之积），或者两个像之间的距离。坐标要从它们的均值量起。",
)
AT_MOST_M = Text(
    "The feature space has infinitely many dimensions, but K is only m × m, and has m eigenvalues.",
    "特征空间是无穷维的，但 K 只有 m × m，特征值也只有 m 个。",
)
PLANE_STAYS = Text(
    "Centring moves the plane, but it is still a plane: it costs the linear kernel no direction.",
    "中心化只是平移，平面还是平面，线性核不会因此少一个方向。",
)
AS_MDS = Text(
    "The factor −½ belongs to MDS, which starts from squared distances. K holds inner "
    "products already.",
    "系数 −½ 是 MDS 从距离平方出发时才需要的。K 里已经是内积了。",
)
NEARLY_IDENTITY = Text(
    "A very narrow Gaussian makes the entries off the diagonal vanish, but the diagonal "
    "stays 1. K is nearly I.",
    "高斯核很窄时，对角线以外的元素趋于 0，对角线上却仍是 1，K 近似于单位矩阵。",
)
FROM_THE_ORIGIN = Text(
    "That is the first image's distance from the origin. Centre K, and then find its eigenvectors.",
    "这是第一个像到原点的距离。要先把 K 中心化，再求特征向量。",
)
WEIGHTS = Text(
    "v / √λ is α, the weights. The coordinates are v times √λ.",
    "v / √λ 是权重 α。坐标是 v 乘以 √λ。",
)


def _kernel_pca(step: Step, K: Matrix, n: int) -> Matrix:
    centred = common.double_centred(step, K, KERNEL_NOT_CENTRED)
    values, V = common.leading_eigenpairs(step, step(centred, (-centred / 2, AS_MDS)), n)
    return step(
        common.scaled(step, values, V, divided=WEIGHTS, whole=common.TIMES_LAMBDA),
        (K @ V / np.sqrt(values), RAW_PROJECTED),
        (V * values**1.5, MULTIPLIED),
    )


def _first_coordinate(step: Step) -> float:
    centred = step(double_center(PAIR), (PAIR, KERNEL_NOT_CENTRED))
    values, V = top_eigenpairs(centred, 1)
    return step(
        common.scaled(step, values, V, divided=WEIGHTS)[0, 0],
        (values[0], NO_EIGENVECTOR),
        (np.sqrt(values[0]), NO_EIGENVECTOR),
        (centred[0, 0], STILL_SQUARED),
    )


pair = Value(
    expected=lambda: kernel_pca(PAIR, 1).coordinates[0, 0],
    same=lambda actual, expected: by_hand(np.abs(actual), np.abs(expected)),
    why=Text(
        "The two images are 4 apart, so each is 2 from their mean.",
        "两个像相距 4，所以各自离均值 2。",
    ),
    working=_first_coordinate,
    mistakes=[(np.sqrt(PAIR[0, 0]), FROM_THE_ORIGIN)],
)


def _axis_counts() -> list[int]:
    X = np.random.default_rng(0).random((20, 2))
    kernels = kernel_matrix(X, kernel="linear"), kernel_matrix(X, gamma=1e4)
    return [int(np.linalg.matrix_rank(double_center(K), tol=1e-9)) for K in kernels]


axis_counts = Value(
    expected=_axis_counts,
    why=Text(
        "Kernel PCA can find more components than the data have attributes, up to m − 1.",
        "核 PCA 的主成分可以比原来的属性还多，最多有 m − 1 个。",
    ),
    mistakes=[
        ((2, 20), ONE_FEWER),
        ((2, 2), AT_MOST_D),
        ((19, 19), LINEAR_IS_PCA),
        ((20, 20), LINEAR_IS_PCA),
        ((2, np.inf), AT_MOST_M),
        ((1, 19), PLANE_STAYS),
        ((2, 0), NEARLY_IDENTITY),
        ((2, 1), NEARLY_IDENTITY),
    ],
)


def _old_and_new(rng: np.random.Generator, size: int) -> dict[str, Any]:
    X = common.samples(rng, size)
    new = X[:3] + rng.standard_normal(X[:3].shape)
    gamma = 0.5 / X.var(axis=0).sum()
    K, K_new = kernel_matrix(X, gamma=gamma), kernel_matrix(new, X, gamma=gamma)
    return {"K": K, "K_new": K_new, "n_components": 2 + size // 2}


def _kernel_table(rng: np.random.Generator, size: int) -> dict[str, Any]:
    return {name: value for name, value in _old_and_new(rng, size).items() if name != "K_new"}


def _draw_rings(ax: Any, Z: Matrix, expected: Matrix) -> None:
    Z, ring = signs_matched(Z, expected), rings(80)[1]
    ax.plot(*Z[ring == 0].T, "o", *Z[ring == 1].T, "s", ms=4)


whole_method = Function(
    reference=lambda K, n: common.scaled_axes(double_center(K), n),
    inputs=_kernel_table,
    same=up_to_sign,
    why=Text(
        "It is MDS, with K in the place of −½ times the squared distances.",
        "这就是 MDS，只不过把“距离平方的 −½ 倍”换成了 K。",
    ),
    working=_kernel_pca,
    ready_made=["KernelPCA", "kernel_pca"],
    picture=SideBySide(
        Text(
            "Two rings after kernel PCA, by your function and by the reference.",
            "你的函数和参考答案各自对两个圆环做核 PCA 的结果。",
        ),
        lambda: {"K": kernel_matrix(rings(80)[0], gamma=3), "n_components": 2},
        _draw_rings,
    ),
)


def _projected(K: Matrix, K_new: Matrix, n: int) -> Matrix:
    found = kernel_pca(K, n)
    return project(K_new, K.mean(axis=0), found.eigenvalues, found.eigenvectors)


def _project_new(step: Step, K: Matrix, K_new: Matrix, n: int) -> Matrix:
    values, V = common.leading_eigenpairs(step, double_center(K), n)
    power = step(-0.5, (0, ALPHA_UNSCALED), (-1, ALPHA_OVER_LAMBDA), (0.5, MULTIPLIED))
    # The columns of V add up to 0, so the row means and the grand mean change nothing.
    means = step(K.mean(axis=0), (0, NEW_NOT_CENTRED), (K_new.mean(axis=0), OWN_MEANS))
    return (K_new - means) @ V * values**power


def _unit_alphas(K: Matrix, K_new: Matrix, n: int) -> Matrix:
    return _projected(K, K_new, n) * np.sqrt(kernel_pca(K, n).eigenvalues)


new_samples = Function(
    reference=_projected,
    inputs=_old_and_new,
    same=up_to_sign,
    why=Text(
        "Now a training sample, projected as if it were new, lands on its own coordinates.",
        "现在把训练样本当作新样本来投影，它正好落在自己原来的坐标上。",
    ),
    planted=(_unit_alphas, ALPHA_UNSCALED),
    working=_project_new,
)


def _could_be_a_kernel(entries: Any) -> str | None:
    entries = np.array(entries, dtype=float)
    if entries.shape != (3,) or not np.all(np.isfinite(entries) & (entries > 0)):
        return tr("Give three positive numbers.", "请给出三个正数。")
    first, between, second = entries
    values = np.linalg.eigvalsh(double_center(np.array([[first, between], [between, second]])))
    if values[0] < -1e-12 * entries.max():
        return None
    found = tr(
        f"After centring, the eigenvalues are 0 and {abs(values[1]):.3g}: neither is negative.",
        f"中心化之后，特征值是 0 和 {abs(values[1]):.3g}，都不是负数。",
    )
    if between > np.sqrt(first * second) * (1 + 1e-9):
        return found + tr(
            " Your K has a negative one, but centring removes it.",
            "你的 K 本身有负特征值，但中心化把它去掉了。",
        )
    return found


no_kernel = Goal(
    shortfall=_could_be_a_kernel,
    why=Text(
        "The images would be a negative squared distance apart, so no φ gives this table.",
        "两个像的距离平方成了负数，所以没有任何 φ 能给出这张表。",
    ),
)
