"""Checkers for the exercises of 04_pca."""

from typing import Any

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.pca import principal_axes
from zhou_ch10.methods.spectra import center
from zhou_ch10.study.compare import signs_matched, up_to_sign
from zhou_ch10.study.exercises import Function, Goal, SideBySide, Step, Value, common

FOUR = np.array([[5, 3], [4, 4], [1, 1], [2, 0]])
SIX = np.array([[1, 1], [2, 1], [3, 2], [-1, -1], [-2, -1], [-3, -2]])
INNER_FOR_OUTER = Text(
    "For a 1-D array, x @ x.T is the single number xᵀx, and += adds it to every entry. "
    "The matrix xxᵀ is np.outer(x, x).",
    "对一维数组来说，x @ x.T 是一个数 xᵀx，+= 又把它加到了每个元素上。"
    "矩阵 xxᵀ 要写成 np.outer(x, x)。",
)
RESHAPED = Text(
    "reshape is not a transpose. It pours the numbers, in their old order, into a new shape, "
    "so that one row holds coordinates of different samples. Use .T.",
    "reshape 不是转置。它只是把数按原来的顺序倒进新的形状，"
    "于是同一行里混进了不同样本的坐标。应当用 .T。",
)
RAW_PROJECTED = Text(
    "W is right, but the samples were not centred before projecting: z = Wᵀ(x − mean).",
    "W 是对的，但投影之前没有减去均值：z = Wᵀ(x − 均值)。",
)
SVD_ROWS = Text(
    "np.linalg.svd returns Vᵀ, so the axes are its rows, not its columns.",
    "np.linalg.svd 返回的是 Vᵀ，主轴是它的各行，而不是各列。",
)
RAW_SCATTER = Text(
    "The centred samples were projected, but the axes came from the raw X. Centre it for both.",
    "投影用的是中心化后的样本，求主轴用的却是原始的 X。两处都要先中心化。",
)
EIGENVALUE = Text(
    "That is an eigenvalue, the spread along the axis. Return its eigenvector.",
    "这是特征值，表示沿主轴散开的程度。要返回的是它的特征向量。",
)
SECOND_AXIS = Text(
    "That is the share that is lost. The first component has the larger eigenvalue.",
    "这是丢掉的比例。第一主成分对应较大的那个特征值。",
)
ROOTED = Text(
    "You took square roots. (10.18) compares the eigenvalues themselves.",
    "你开了平方。式 (10.18) 比较的是特征值本身。",
)
DIAGONAL = Text(
    "That is the share of one original axis. The diagonal entries are not the eigenvalues.",
    "这是原来某根坐标轴所占的比例。对角线上的数并不是特征值。",
)
NOT_A_SHARE = Text(
    "That is the largest eigenvalue. Divide it by the sum of both.",
    "这是最大的特征值，还要除以两个特征值之和。",
)
PERCENT = Text(
    "That is a percentage. Give a number between 0 and 1.", "这是百分数，请填 0 到 1 之间的数。"
)
OVER_THE_OTHER = Text(
    "You divided by the other eigenvalue. Divide by the sum of both.",
    "你除以的是另一个特征值，应当除以两个特征值之和。",
)
SQUARED = Text(
    "You squared the eigenvalues. They are already sums of squares.",
    "你把特征值又平方了一次，它们本身就是平方和。",
)
STANDARDISED = Text(
    "The attributes were divided by their standard deviations. That changes the axes: PCA "
    "itself only centres.",
    "各属性被除以了标准差，主轴因此变了。PCA 本身只做中心化。",
)
CORRELATIONS = Text(
    "These axes come from the correlation matrix. PCA uses the covariance matrix.",
    "这些轴来自相关系数矩阵。PCA 用的是协方差矩阵。",
)
ROW_MEANS = Text(
    "Each sample's own mean was taken off. Take off each attribute's: X.mean(axis=0).",
    "你减去的是每个样本自己的均值。应当减去每个属性的均值：X.mean(axis=0)。",
)
REBUILT = Text(
    "These are the samples rebuilt in the old space. Stop at the coordinates.",
    "这是重构回原空间的样本。算到坐标就可以了。",
)
ONLY_AXES = Text(
    "That is W, the axes. Project the centred samples onto them.",
    "这是投影矩阵 W。还要把中心化后的样本投影上去。",
)
WHITENED = Text(
    "The coordinates were rescaled by the eigenvalues. Projecting onto unit axes is all "
    "that is needed.",
    "坐标又按特征值缩放了一次。投影到单位长度的轴上就够了。",
)
ENTRY_BY_ENTRY = Text(
    "x * x squares each entry, and gives no matrix. The matrix xxᵀ is np.outer(x, x).",
    "x * x 只是把每个分量平方，得不到矩阵。矩阵 xxᵀ 要写成 np.outer(x, x)。",
)
LAST_SAMPLE = Text(
    "Only the last sample counts: = replaces the matrix each time. Add to it with +=.",
    "只有最后一个样本起了作用：= 每次都会覆盖矩阵，累加要用 +=。",
)
ONE_MEAN = Text(
    "X.mean() is one number for the whole table. Each attribute needs its own: X.mean(axis=0).",
    "X.mean() 是整张表的均值，只有一个数。每个属性要减去自己的均值：X.mean(axis=0)。",
)


def _scatter(X: Matrix) -> Matrix:
    centred, _ = center(X)
    return centred.T @ centred


def _share(step: Step) -> float:
    scatter = step(_scatter(FOUR), (FOUR.T @ FOUR, common.NOT_CENTRED))
    values = step(np.linalg.eigvalsh(scatter)[::-1], (scatter.diagonal(), DIAGONAL))
    values = values ** step(1, (0.5, ROOTED), (2, SQUARED))
    kept = step(values[0], (values[1], SECOND_AXIS))
    undivided = [(divisor, NOT_A_SHARE) for divisor in (1, 3, 4)]  # of scatter or covariance
    share = kept / step(values.sum(), (values[1], OVER_THE_OTHER), *undivided)
    return step(share, (100 * share, PERCENT))


share = Value(
    expected=lambda: principal_axes(FOUR, 2)[0][0] / np.trace(_scatter(FOUR)),
    why=Text(
        "Dividing the matrix by m, or by m − 1, would change neither this share nor the axis.",
        "把矩阵除以 m 或 m − 1，这个比例和主轴都不会变。",
    ),
    working=_share,
)


def _axes(X: Matrix, n: int) -> Matrix:
    return principal_axes(X, n)[1]


def _scores(X: Matrix, n: int) -> Matrix:
    return center(X)[0] @ _axes(X, n)


def _centred(step: Step, X: Matrix) -> Matrix:
    centred = step(
        X - X.mean(axis=0),
        (X, common.NOT_CENTRED),
        (X - X.mean(), ONE_MEAN),
        (X - X.mean(axis=1, keepdims=True), ROW_MEANS),
    )
    spreads = [(X.std(axis=0, ddof=ddof), STANDARDISED) for ddof in (0, 1)]
    return centred / step(1, *spreads)


def _pca(step: Step, X: Matrix, n: int) -> Matrix:
    centred = _centred(step, X)
    scatter = step(
        centred.T @ centred, (X.T @ X, common.NOT_CENTRED), (np.corrcoef(X.T), CORRELATIONS)
    )
    values, W = common.leading_eigenpairs(step, scatter, n)
    Z = step(centred, (X, RAW_PROJECTED)) @ W
    spreads = [np.sqrt(values / count) for count in (1, len(X) - 1, len(X))]
    Z = step(Z, *((Z * spread**power, WHITENED) for spread in spreads for power in (1, -1)))
    return step(Z, (W, ONLY_AXES), (Z @ W.T, REBUILT), (Z.T.reshape(Z.shape), RESHAPED))


def _reshaped(X: Matrix, n: int) -> Matrix:
    # Reshaping mixes the columns, so this mistake is only recognised with the starter's own signs.
    W = _axes(X, n)
    return (center(X)[0] @ W * np.sign(W[0])).T.reshape(len(X), n)


def _samples_and_count(rng: np.random.Generator, size: int) -> dict[str, Any]:
    return {"X": common.samples(rng, size), "n_components": 2 + size // 2}


def _irises() -> Any:
    from sklearn.datasets import load_iris  # slow to import, and only the picture needs it

    return load_iris()


def _draw_irises(ax: Any, Z: Matrix, expected: Matrix) -> None:
    Z = signs_matched(Z, expected)
    for kind, marker in enumerate("os^"):
        ax.plot(*Z[_irises().target == kind].T, marker, ms=4)


whole_method = Function(
    reference=_scores,
    inputs=_samples_and_count,
    same=up_to_sign,
    why=Text("That is all of PCA.", "这就是 PCA 的全部。"),
    working=_pca,
    mistakes=[
        (lambda X, n: center(X)[0] @ np.linalg.svd(X)[2][:n].T, RAW_SCATTER),
        (lambda X, n: center(X)[0] @ np.linalg.svd(center(X)[0])[2][:, :n], SVD_ROWS),
    ],
    ready_made=["PCA", "TruncatedSVD", "pca"],
    picture=SideBySide(
        Text(
            "Three kinds of iris in two dimensions, by your function and by the reference.",
            "你的函数和参考答案各自把三种鸢尾花降到二维的结果。",
        ),
        lambda: {"X": _irises().data, "n_components": 2},
        _draw_irises,
    ),
)


def _first_axis(step: Step, X: Matrix) -> Vector:
    centred = _centred(step, X)
    centred = step(centred, (centred[-1:], LAST_SAMPLE))
    scatter = centred.T @ centred
    scatter = step(scatter, (np.tile(scatter.diagonal(), (len(scatter), 1)), ENTRY_BY_ENTRY))
    return common.leading_eigenpairs(step, scatter, 1)[1][:, 0]


first_axis = Function(
    reference=lambda X: _axes(X, 1)[:, 0],
    inputs=lambda rng, size: {"X": common.samples(rng, size)},
    same=up_to_sign,
    why=Text("xᵀx is a number; xxᵀ is a matrix.", "xᵀx 是一个数，xxᵀ 才是矩阵。"),
    planted=(lambda X: np.ones(X.shape[1]) / np.sqrt(X.shape[1]), INNER_FOR_OUTER),
    working=_first_axis,
    mistakes=[
        (lambda X: np.linalg.eig(_scatter(X))[1][:, -1], common.UNSORTED),
        (lambda X: np.linalg.eigvalsh(_scatter(X))[-1] / len(X), EIGENVALUE),
    ],
)


scores = Function(
    reference=_scores,
    inputs=_samples_and_count,
    same=up_to_sign,
    why=Text(
        "With one component a reshape and a transpose agree. Always test with two or more.",
        "只有一个主成分时，reshape 和转置的结果恰好相同，所以测试时至少要取两个。",
    ),
    planted=(_reshaped, RESHAPED),
    working=_pca,
    mistakes=[(lambda X, n: _reshaped(X, n).T, RESHAPED)],
)


def _turns_too_little(point: Any) -> str | None:
    point = np.array(point, dtype=float)
    if point.shape != (2,) or not np.all(np.abs(point) <= 10):
        return tr("Give two numbers between −10 and 10.", "请给出两个 −10 到 10 之间的数。")
    cosine = _axes(SIX, 1)[:, 0] @ _axes(np.vstack([SIX, point]), 1)[:, 0]
    turn = np.degrees(np.arccos(np.abs(cosine).clip(max=1)))
    if turn > 60:
        return None
    found = tr(f"The first axis turns by only {turn:.1f}°. ", f"第一主轴只转了 {turn:.1f}°。")
    if abs(point @ _axes(SIX, 1)[:, 0]) > np.linalg.norm(point) * np.cos(np.radians(60)):
        return found + tr(
            "A sample pulls the axis towards itself, and yours lies within 60° of the old axis.",
            "样本只会把主轴拉向自己，而你的样本与原主轴的夹角不到 60°。",
        )
    return found + tr(
        "Your sample lies across the old axis, but is too near to outweigh the other six.",
        "你的样本确实偏离了原主轴，但离得太近，压不过另外六个。",
    )


outlier = Goal(
    shortfall=_turns_too_little,
    why=Text(
        "One sample has outvoted six, because distances count as squares.",
        "一个样本压过了六个，因为距离是按平方计算的。",
    ),
)
