"""Trial inputs, a picture, and the mistakes that turn up in more than one lesson."""

import numpy as np
from scipy.spatial.distance import cdist

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import Text
from zhou_ch10.methods.quality import align
from zhou_ch10.methods.spectra import coordinates, top_eigenpairs
from zhou_ch10.study.exercises.side_by_side import SideBySide
from zhou_ch10.study.slips import Step

NOT_CENTRED = Text(
    "The data were not centred. Subtract the mean sample first, or the first axis mostly points "
    "at the mean.",
    "没有中心化。要先减去样本均值，否则第一根轴多半只是指向均值。",
)
NOT_SQUARED = Text(
    "The distances were not squared. (10.10) works on squared distances.",
    "距离没有平方。式 (10.10) 用的是距离的平方。",
)
NOT_DOUBLE_CENTRED = Text(
    "The squared distances were not centred. (10.10) takes off their row and column means.",
    "没有做双中心化。式 (10.10) 要从距离的平方中减去行均值和列均值。",
)
ASCENDING = Text(
    "These are the smallest eigenvalues. np.linalg.eigh lists them in ascending order, "
    "so the largest come last.",
    "你取的是最小的特征值。np.linalg.eigh 按从小到大排列，最大的在最后。",
)
AS_ROWS = Text(
    "The eigenvectors were taken as rows. They are the columns: V[:, k], not V[k].",
    "把特征向量当成了行。它们是各列：应写 V[:, k]，而不是 V[k]。",
)
NO_ROOT = Text(
    "The square root is missing: each eigenvector is multiplied by √λ, not by λ.",
    "漏了开平方：每个特征向量要乘以 √λ，而不是 λ。",
)
TIMES_LAMBDA = Text(
    "Each column is λv, and should be √λ v. Either the root is missing, or you multiplied the "
    "matrix by v, which gives λv, and did not divide by √λ.",
    "每一列都是 λv，应当是 √λ v。要么漏了开平方，要么是用矩阵乘以 v（得到 λv）之后没有除以 √λ。",
)
UNSCALED = Text(
    "√λ is missing. An eigenvector always has length 1; times √λ it becomes coordinates.",
    "漏掉了 √λ。特征向量的长度总是 1，乘以 √λ 之后才是坐标。",
)
REVERSED = Text(
    "These are the right axes in ascending order. Put the largest eigenvalue first.",
    "轴选对了，顺序却是从小到大。特征值最大的应当排在最前面。",
)
UNSORTED = Text(
    "np.linalg.eig does not sort its eigenvalues. Sort them, and the eigenvectors with them.",
    "np.linalg.eig 不会给特征值排序。请自己排好，特征向量也要跟着排。",
)
BY_SIZE = Text(
    "A negative eigenvalue was taken for an axis. An SVD, or sorting by absolute value, "
    "hides its sign. Use np.linalg.eigh, and keep the largest.",
    "你把负特征值也当成了一根轴。SVD 或按绝对值排序都会抹掉它的负号。"
    "应当用 np.linalg.eigh，取最大的几个。",
)
FIRST_SKIPPED = Text(
    "The largest eigenvalue was skipped. Only LLE drops its first eigenvector.",
    "你跳过了最大的特征值。只有 LLE 才丢掉第一个特征向量。",
)
LEFT_BEHIND = Text(
    "The eigenvalues were sorted, but their eigenvectors were not. Use one order for both.",
    "特征值排了序，特征向量却没有跟着排。两者要用同一个顺序。",
)
ROWS_REVERSED = Text(
    "V[::-1] reverses the rows. The eigenvectors are the columns, so reverse those: V[:, ::-1].",
    "V[::-1] 颠倒的是各行。特征向量是各列，应当颠倒各列：V[:, ::-1]。",
)
DIVIDED_BY_ROOT = Text(
    "You divided by √λ. Coordinates are the eigenvector times √λ.",
    "你除以了 √λ。坐标是特征向量乘以 √λ。",
)
NO_GRAND_MEAN = Text(
    "The grand mean is missing. Taking off the row and the column means removes it twice, "
    "so (10.10) adds it back once.",
    "漏掉了总均值。减去行均值和列均值时它被减了两次，所以式 (10.10) 要加回一次。",
)
GRAND_MEAN_OFF = Text(
    "The grand mean was subtracted. The row and the column means have already removed it "
    "twice: add it back.",
    "你把总均值减掉了。减行均值和列均值时它已经被减了两次，应当加回来。",
)
MEANS_LIE_FLAT = Text(
    "One mean was taken off twice. An entry loses the mean of its row and that of its "
    "column. In NumPy, stand the row means up with [:, None], or use keepdims=True.",
    "同一个均值被减了两次。每个元素要减去所在行的均值和所在列的均值。在 NumPy 里，"
    "要用 [:, None] 或 keepdims=True 把行均值竖起来。",
)
MEANS_ADDED = Text(
    "The row and the column means were added. Take them off.",
    "行均值和列均值被加上去了，应当减去。",
)
GAPS_CANCEL = Text(
    "The differences were added without being squared, so they cancel each other.",
    "各坐标之差没有平方就相加了，正负会互相抵消。",
)
HALF_CENTRED = Text(
    "The table was centred on one side only. Both its rows and its columns must have mean 0.",
    "只中心化了一半。各行、各列的均值都应当是 0。",
)
SUMS_FOR_MEANS = Text(
    "You used sums where means are needed. Divide a row's or a column's sum by m, and the "
    "total by m².",
    "该用均值的地方你用了总和。行和、列和要除以 m，总和要除以 m²。",
)
ZEROS_LEFT_OUT = Text(
    "The diagonal was left out of the count. Its entries count too, even zeros: divide by "
    "m, and by m².",
    "求均值时没有把对角线算进个数。对角线上即使是 0 也要算：应当除以 m 和 m²。",
)
CITY_BLOCKS = Text(
    "You added the differences along the axes, which is the Manhattan distance. The Euclidean "
    "one squares them, adds, and takes the root.",
    "你把各坐标之差直接相加了，这是曼哈顿距离。欧氏距离要先平方，再相加，最后开平方。",
)
WRONG_AXIS = Text(
    "You added down the columns. A sample is a row, so add with axis=1.",
    "你是按列求和的。每行才是一个样本，应当用 axis=1。",
)
NO_AXIS = Text(
    "Everything was added into one number. Each sample needs its own distance: axis=1.",
    "所有的数被加成了一个。每个样本要有自己的距离：应写 axis=1。",
)
TOO_FEW = Text(
    "There are only k − 1 neighbours. A slice stops before its end, so k of them after the "
    "sample itself are [1 : k + 1].",
    "只取到了 k − 1 个近邻。切片不含终点，跳过自己再取 k 个，应写 [1 : k + 1]。",
)
TOO_MANY = Text(
    "There are k + 1 neighbours. After the sample itself, take only k.",
    "取了 k + 1 个近邻。跳过自己之后，只取 k 个。",
)
FARTHEST = Text(
    "These are the farthest samples. np.argsort already puts the smallest distance first.",
    "你取的是最远的样本。np.argsort 本来就把最小的距离排在最前面。",
)
VALUES_LEFT_BEHIND = Text(
    "The eigenvectors were sorted, but their eigenvalues were not. Use one order for both.",
    "特征向量排了序，特征值却没有跟着排。两者要用同一个顺序。",
)
OWN_NEIGHBOUR = Text(
    "Each sample is among its own neighbours, at distance 0. Leave it out.",
    "样本把自己也算成了近邻（距离为 0）。应当把它自己排除在外。",
)


def samples(rng: np.random.Generator, size: int) -> Matrix:
    """Off-centre, non-square data in rows. Size 0 is small enough to read."""
    m, d = [(4, 2), (6, 3), (12, 4), (30, 5)][size]
    X = rng.standard_normal((m, d)) @ rng.uniform(-2, 2, (d, d)) + rng.uniform(3, 9, d)
    return X.round(1)


def scaled_axes(B: Matrix, n: int) -> Matrix:
    return coordinates(*top_eigenpairs(B, n))


def unrolled(X: Matrix, flat: Matrix, size: float) -> SideBySide:
    """For a method that unrolls the sheet X. Any turned or mirrored map of `flat` is right."""
    alt = Text(
        "A sheet bent into an S, unrolled by your function and by the reference.",
        "你的函数和参考答案各自展平的 S 形曲面。",
    )
    return SideBySide(
        alt,
        lambda: {"X": X, "k": 10, "n_components": 2},
        lambda ax, Z, _: ax.scatter(*align(Z, flat).T, c=flat[:, 0], s=size),
    )


# Stretches of working that several exercises share, each with its slips.


def distance_table(step: Step, X: Matrix) -> Matrix:
    return step(
        cdist(X, X),
        (cdist(X, X, "cityblock"), CITY_BLOCKS),
        ((X[:, None] - X).sum(axis=2), GAPS_CANCEL),
        (np.abs((X[:, None] - X).sum(axis=2)), GAPS_CANCEL),
    )


def lengths(step: Step, gaps: Matrix) -> Vector:
    """Of each row."""
    axis = step(1, (0, WRONG_AXIS), (None, NO_AXIS))
    return step(
        np.sqrt((gaps**2).sum(axis=axis)),
        (np.abs(gaps).sum(axis=axis), CITY_BLOCKS),
        (np.abs(gaps.sum(axis=axis)), GAPS_CANCEL),
    )


def nearest_places(step: Step, k: int) -> slice:
    """Where the neighbours stand in a row of distances, once it is sorted."""
    return step(
        slice(1, k + 1),
        (slice(k), OWN_NEIGHBOUR),
        (slice(k + 1), OWN_NEIGHBOUR),
        (slice(1, k), TOO_FEW),
        (slice(1, k + 2), TOO_MANY),
        (slice(-k, None), FARTHEST),
    )


def double_centred(step: Step, S: Matrix, not_centred: Text) -> Matrix:
    m = len(S)
    count = step(m, (1, SUMS_FOR_MEANS), (m - 1, ZEROS_LEFT_OUT))
    rows, columns = S.sum(axis=1, keepdims=True) / count, S.sum(axis=0) / count
    grand = S.sum() / (m * count if count > 1 else 1)
    means = step(
        rows + columns,
        (rows.T + columns, MEANS_LIE_FLAT),
        (2 * rows, MEANS_LIE_FLAT),
        (-rows - columns, MEANS_ADDED),
    )
    grand = step(grand, (0, NO_GRAND_MEAN), (-grand, GRAND_MEAN_OFF))
    return step(
        S - means + grand, (S, not_centred), (S - rows, HALF_CENTRED), (S - columns, HALF_CENTRED)
    )


def leading_eigenpairs(step: Step, B: Matrix, n: int) -> tuple[Vector, Matrix]:
    values, V = np.linalg.eigh(B)
    values = step(values, (np.abs(values), BY_SIZE))
    falling = np.argsort(values)[::-1]
    top = step(
        falling[:n],
        (falling[::-1][:n], ASCENDING),
        (falling[:n][::-1], REVERSED),
        (falling[1 : n + 1], FIRST_SKIPPED),
    )
    vectors = step(
        V[:, top],
        (V[top].T, AS_ROWS),
        (V[:, ::-1][:n].T, AS_ROWS),
        (V[:, :n], LEFT_BEHIND),
        (V[::-1, :n], ROWS_REVERSED),
    )
    if step(False, (True, UNSORTED)):
        values, V = np.linalg.eig(B)
        return values[:n].real, V[:, :n].real
    unsorted = (values[:n], VALUES_LEFT_BEHIND), (values[-n:], VALUES_LEFT_BEHIND)
    return step(values[top], *unsorted), vectors


def scaled(
    step: Step, values: Vector, V: Matrix, divided: Text = DIVIDED_BY_ROOT, whole: Text = NO_ROOT
) -> Matrix:
    return V * values ** step(0.5, (1, whole), (0, UNSCALED), (-0.5, divided))


def axes_of(step: Step, B: Matrix, n: int) -> Matrix:
    """`scaled_axes`, step by step."""
    return scaled(step, *leading_eigenpairs(step, B, n), whole=TIMES_LAMBDA)
