"""Checkers for the exercises of 01_knn."""

from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.bundled import watermelon
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.knn import knn_classify
from zhou_ch10.methods.neighbours import nearest_neighbours
from zhou_ch10.study.compare import close
from zhou_ch10.study.exercises import Function, Goal, SideBySide, Step, Value, common
from zhou_ch10.study.slips import PER_CENT

NEAREST_SKIPPED = Text(
    "You skipped the nearest sample. A query is not a row of X, so take [:k].",
    "你跳过了最近的样本。测试样本不是 X 中的一行，取 [:k] 即可。",
)
ONE_VOTER = Text(
    "Only the nearest sample was asked. Let the k nearest vote.",
    "你只问了最近的一个样本。应当让最近的 k 个投票。",
)
KTH_ONLY = Text(
    "Only the k-th nearest was asked. All of the k nearest vote: [:k].",
    "你只问了第 k 近的那个样本。最近的 k 个都要投票：[:k]。",
)
NOT_SORTED = Text(
    "The first k rows of X voted, whatever the query. Choose the voters with np.argsort.",
    "不管测试样本是什么，投票的总是 X 的前 k 行。要用 np.argsort 挑出最近的。",
)
NO_WINNER = Text(
    "Those are the votes for class 1, or their share. Return the label that wins: 0 or 1.",
    "这是 1 类的得票数或得票比例。应当返回获胜的标记：0 或 1。",
)
ALL_MUST_AGREE = Text(
    "Class 1 wins here only with every vote. More than half is enough; int() rounds down.",
    "你让 1 类得到全票才算获胜，其实过半即可。注意 int() 是向下取整。",
)
ONE_VOTE_WINS = Text(
    "One vote for class 1 wins here. Take the commonest label, not the largest.",
    "只要有一票，你就判给了 1 类。应当取出现最多的标记，而不是最大的标记。",
)
LOSER = Text("That is the class with fewer votes.", "你返回的是得票少的那一类。")
ACROSS, UP = np.meshgrid(np.linspace(0.2, 0.8, 48), np.linspace(0, 0.5, 40))


def _labelled_and_queries(rng: np.random.Generator, size: int) -> dict[str, Any]:
    X = common.samples(rng, size)
    queries = rng.normal(X.mean(axis=0), X.std(axis=0), ([3, 8, 20, 40][size], X.shape[1]))
    y = (X[:, 0] > np.median(X[:, 0])).astype(int)
    y[::5] = 1 - y[::5]  # some strays, so that votes are split as well as unanimous
    return {"X": X, "y": y, "queries": queries.round(2), "k": [3, 3, 5, 7][size]}


def _predictions(step: Step, X: Matrix, y: Vector, queries: Matrix, k: int) -> Vector:
    D = step(cdist(queries, X), (cdist(queries, X, "cityblock"), common.CITY_BLOCKS))
    order = step(
        D.argsort(), ((-D).argsort(), common.FARTHEST), (np.indices(D.shape)[1], NOT_SORTED)
    )
    voters = step(
        slice(k), (slice(1, k + 1), NEAREST_SKIPPED), (slice(1), ONE_VOTER), ([k - 1], KTH_ONLY)
    )
    labels = y[order[:, voters]]
    share = labels.mean(axis=1)
    return 1.0 * step(
        share > 0.5,
        (share, NO_WINNER),
        (labels.sum(axis=1), NO_WINNER),
        (share == 1, ALL_MUST_AGREE),
        (share > 0, ONE_VOTE_WINS),
        (share < 0.5, LOSER),
    )


def _melons_and_grid() -> dict[str, Any]:
    X, y = watermelon()
    return {"X": X, "y": y, "queries": np.column_stack([ACROSS.ravel(), UP.ravel()]), "k": 3}


def _draw_regions(ax: Any, labels: Vector, expected: Vector) -> None:
    X, y = watermelon()
    ax.contourf(ACROSS, UP, labels.reshape(UP.shape), [-1, 0.5, 99], colors=["C0", "C1"], alpha=0.2)
    ax.plot(*X[y == 0].T, "C0o", *X[y == 1].T, "C1s", markersize=5)
    ax.set(xlabel=tr("density", "密度"), ylabel=tr("sugar content", "含糖率"), adjustable="box")


whole_method = Function(
    reference=lambda X, y, queries, k: knn_classify(X, y, queries, k),
    inputs=_labelled_and_queries,
    why=Text("That is all of kNN.", "这就是 kNN 的全部。"),
    working=_predictions,
    ready_made=["KNeighborsClassifier", "KNNClassifier", "knn_classify"],
    picture=SideBySide(
        Text(
            "The regions of good and bad melons for k = 3, by your function and by the reference.",
            "k = 3 时，你的函数和参考答案各自划出的好瓜、坏瓜区域。",
        ),
        _melons_and_grid,
        _draw_regions,
    ),
)

DISTANCES, PRICES = np.array([1, 2, 4, 5]), np.array([12, 5, 19, 30])
UNWEIGHTED = Text(
    "That is the plain mean. Weight each price by 1 / distance.",
    "这是简单平均。每个价格要以距离的倒数为权重。",
)
FAR_COUNTS_MORE = Text(
    "You weighted by the distance, so the farthest melon counts most. Use 1 / distance.",
    "你拿距离本身当了权重，结果越远的瓜越说了算。应当用距离的倒数。",
)
NOT_NORMALISED = Text(
    "Divide the weighted sum by the sum of the weights, 1 + ½ + ¼.",
    "加权求和之后，要除以权重之和 1 + ½ + ¼。",
)
THIRD_LEFT_OUT = Text(
    "Only two melons were used. With k = 3 the third has a say too.",
    "你只用了两个瓜。k = 3，第三个瓜也要参与。",
)
ALL_VOTE = Text("With k = 3 the fourth melon has no say.", "k = 3，第四个瓜不参与。")


def _price(step: Step) -> float:
    k = step(3, (4, ALL_VOTE), (2, THIRD_LEFT_OUT))
    weights = DISTANCES[:k] ** step(-1.0, (0, UNWEIGHTED), (1, FAR_COUNTS_MORE))
    total = step(
        weights.sum(),
        (1, NOT_NORMALISED),
        (k, NOT_NORMALISED),
        (DISTANCES[:k].sum(), NOT_NORMALISED),
    )
    return weights @ PRICES[:k] / total


price = Value(
    expected=lambda: np.average(PRICES[:3], weights=1 / DISTANCES[:3]),
    why=Text(
        "The nearest melon has more say than the other two together.",
        "最近那个瓜的权重，比另外两个加起来还大。",
    ),
    working=_price,
)

CHANCES = np.array([0.9, 0.1])
ONLY_A_BOUND = Text(
    "Twice the Bayes error is only an upper bound. (10.1) gives the error itself.",
    "贝叶斯错误率的两倍只是上界。错误率本身要用式 (10.1) 来算。",
)
NEIGHBOUR_ERRS_TOO = Text(
    "1NN does not always say good: one time in ten the neighbour that it copies is bad.",
    "1NN 并不总是答“好瓜”：十次里有一次，它照抄的那个近邻是坏瓜。",
)
ONE_WAY_ONLY = Text(
    "The labels can differ in two ways: a good melon with a bad neighbour, and the reverse.",
    "标记不同有两种情形：好瓜碰上坏邻居，坏瓜碰上好邻居。你只算了一种。",
)
AGREEMENT = Text(
    "That is the chance that the two labels agree. The error is 1 minus that.",
    "这是两个标记相同的概率。用 1 减去它才是错误率。",
)

BAYES_ERRS_TOO = Text(
    "Even the best classifier errs here: it always says good, and some melons are bad.",
    "在这里，最好的分类器也会出错：它总是答“好瓜”，可坏瓜是存在的。",
)
BOTH_BAD = Text(
    "When the melon and its neighbour are both bad, 1NN is right. It errs when their "
    "labels differ.",
    "瓜和它的近邻都是坏瓜时，1NN 是答对的。两者标记不同才算错。",
)
ACCURACIES = Text(
    "Those are the chances of being right. Each error is 1 minus that.",
    "这两个都是答对的概率。用 1 减去它们才是错误率。",
)

nine_in_ten = Value(
    expected=lambda: (1 - CHANCES.max(), 1 - CHANCES @ CHANCES),
    why=Text(
        "In such a field, the rarer the bad melons, the closer 1NN comes to twice the Bayes error.",
        "在这样的瓜田里，坏瓜越少，1NN 的错误率就越接近贝叶斯错误率的两倍。",
    ),
    mistakes=[
        ((0.1, 0.2), ONLY_A_BOUND),
        ((0.1, 0.1), NEIGHBOUR_ERRS_TOO),
        ((0.1, 0.09), ONE_WAY_ONLY),
        ((0.1, 0.82), AGREEMENT),
        ((0.9, 0.82), ACCURACIES),
        ((10, 18), PER_CENT),
        ((0, 0.18), BAYES_ERRS_TOO),
        ((0, 0.1), BAYES_ERRS_TOO),
        ((0.1, 0.01), BOTH_BAD),
        ((0.1, 0.19), BOTH_BAD),
    ],
)

NOT_INDICES = Text(
    "These are the distances. Return the row numbers: np.argsort, not np.sort.",
    "你返回的是距离。题目要的是行号：用 np.argsort，而不是 np.sort。",
)
SORTED_DOWN = Text(
    "Each column was sorted, and then a few columns kept. Sort along each row: axis=1.",
    "你是对每一列排序的。应当对每一行排序：axis=1。",
)
RENUMBERED = Text(
    "Deleting row i moves every later row up by one, so their numbers come out 1 too small. "
    "Keep the row, and make its distance np.inf.",
    "删掉第 i 行后，后面各行的行号都小了 1。不要删，把它的距离设为 np.inf 就行。",
)


def _samples_and_k(rng: np.random.Generator, size: int) -> dict[str, Any]:
    return {"X": common.samples(rng, size), "k": [1, 2, 3, 7][size]}


def _neighbours(step: Step, X: Matrix, k: int) -> Matrix:
    D, places = common.distance_table(step, X), common.nearest_places(step, k)
    order = D.argsort(axis=step(1, (0, SORTED_DOWN)))
    return step(
        order,
        (np.sort(D), NOT_INDICES),
        (np.sort(D) ** 2, NOT_INDICES),
        (order - (order > np.arange(len(X))[:, None]), RENUMBERED),
    )[:, places]


neighbours = Function(
    reference=lambda X, k: nearest_neighbours(X, k)[1],
    inputs=_samples_and_k,
    same=lambda actual, expected: close(np.sort(actual, axis=1), np.sort(expected, axis=1)),
    why=Text(
        "Isomap and LLE will both start from this very table.",
        "后面的 Isomap 和 LLE，第一步要的都是这张表。",
    ),
    working=_neighbours,
    ready_made=["NearestNeighbors", "nearest_neighbours"],
)

WRAPS = Text(
    "uint8 holds only 0 to 255, and wraps round: 10 − 26 gives 240, and 16² gives 0. "
    "Convert to float before subtracting.",
    "uint8 只能存 0 到 255，越界就会绕回来：10 − 26 得 240，16² 得 0。要先转成浮点数，再相减。",
)
CONVERTED_LATE = Text(
    "The conversion comes too late. The subtraction was still in uint8, where 10 − 26 gives 240.",
    "转换得太晚了。减法仍是用 uint8 做的，10 − 26 已经变成了 240。",
)
TOO_NARROW = Text(
    "int8 holds only −128 to 127, too little for the differences. Use float.",
    "int8 只能存 −128 到 127，连差都装不下。请用浮点数。",
)
UNSIGNED = Text(
    "No unsigned type holds a negative difference, however wide it is. Use float.",
    "无符号整数不管多宽，都存不了负的差。请用浮点数。",
)
RESCALED = Text(
    "The pixels were divided by 255, so the distances are in other units. Only convert them.",
    "像素值被除以了 255，距离的单位就变了。只需转换类型。",
)
SQUARES_WRAP = Text(
    "The squares still wrap round in uint8, where 16² gives 0. Convert to float first.",
    "平方仍是用 uint8 算的，16² 会变成 0。要先转成浮点数。",
)
STILL_NARROW = Text(
    "int16 holds the differences but not their squares: it stops at 32767. Use float.",
    "int16 装得下差，却装不下差的平方：它最大只到 32767。请用浮点数。",
)


def _images(rng: np.random.Generator, size: int) -> dict[str, Any]:
    m, d = [(3, 2), (5, 4), (12, 9), (30, 64)][size]
    pixels = rng.integers(256, size=(m + 1, d), dtype=np.uint8)
    return {"images": pixels[1:], "query": pixels[0]}


def _distances(step: Step, images: Matrix, query: Vector) -> Vector:
    gaps = images.astype(float) - query
    gaps = step(
        gaps,
        ((images - query).astype(float), CONVERTED_LATE),
        (gaps.astype(np.int16), STILL_NARROW),
        (gaps.astype(int).astype(np.int8), TOO_NARROW),
        (images.astype(np.int8) - query, TOO_NARROW),
        *(((images.astype(kind) - query).astype(float), UNSIGNED) for kind in ("u2", "u4", "u8")),
        (gaps / 255, RESCALED),
        (np.abs(gaps).astype(np.uint8), SQUARES_WRAP),
    )
    return common.lengths(step, gaps)


pixels = Function(
    reference=lambda images, query: cdist(images, [query])[:, 0],
    inputs=_images,
    why=Text(
        "Image files are read as uint8, so convert them before any arithmetic.",
        "图像文件读进来通常是 uint8，做任何运算之前都要先转换。",
    ),
    planted=(lambda images, query: common.lengths(Step(), images - query), WRAPS),
    working=_distances,
)


def _has_a_friend(answer: Any) -> str | None:
    places = np.array(answer, dtype=float)
    if places.shape != (2, 3) or not np.isfinite(places).all() or len(np.unique(places)) < 6:
        return tr(
            "Give three numbers for each class, all different.", "每类给三个数，六个数互不相同。"
        )
    for own, others in (places, places[::-1]):
        for place in own:
            if np.abs(own[own != place] - place).min() <= np.abs(others - place).min():
                return tr(
                    f"The melon at {place:g} has one of its own class nearest, or joint nearest.",
                    f"位于 {place:g} 的瓜，它的最近邻（或并列最近邻）是同类。",
                )
    return None


always_wrong = Goal(
    shortfall=_has_a_friend,
    why=Text(
        "The training error is 0% and the leave-one-out error 100%. kNN has only one belief, "
        "that near samples are alike, and here it is false.",
        "训练错误率是 0%，留一法错误率却是 100%。kNN 只相信“离得近就长得像”，而这里恰好相反。",
    ),
)
