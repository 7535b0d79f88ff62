"""Checkers for the exercises of 06_isomap."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from scipy.sparse.csgraph import connected_components, shortest_path
from scipy.spatial.distance import cdist

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.shapes import s_curve
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.graph import geodesic_distances, neighbour_graph
from zhou_ch10.methods.mds import classical_mds, inner_products
from zhou_ch10.study.compare import up_to_rotation
from zhou_ch10.study.exercises import Function, Goal, Step, Value, common

POINTS = np.array([[0.0, 0], [0, 3], [4, 3], [8, 0]])
NOT_SYMMETRIC = Text(
    "The graph is not symmetric. If either sample chose the other, the edge runs both ways: "
    "np.minimum(G, G.T).",
    "近邻图不对称。只要有一方选了对方，这条边就应当双向通行：np.minimum(G, G.T)。",
)
MUTUAL_ONLY = Text(
    "You kept an edge only when both ends chose it. One is enough: missing edges are ∞, so take "
    "the smaller of G and G.T, not the larger or their mean.",
    "你只保留了双方互选的边，其实一方选了就够。没有边的地方是 ∞，所以要取 G 和 G.T 中较小的那个。",
)
ZERO_FOR_NO_EDGE = Text(
    "Samples that are not joined have 0, which would be a road of no length. They need np.inf.",
    "不相连的样本之间填了 0，这等于修了一条长度为 0 的路。应当填 np.inf。",
)
INFINITE_DIAGONAL = Text(
    "The diagonal is ∞, but a sample is at distance 0 from itself.",
    "对角线上是 ∞，但样本到自己的距离应当是 0。",
)
SQUARED_EDGES = Text(
    "The edges hold squared distances. Lengths add up along a path; their squares do not.",
    "边上存的是距离的平方。沿路径可以相加的是长度，不是长度的平方。",
)
EDGES_COUNTED = Text(
    "Every edge holds 1. It should hold the distance between its ends.",
    "每条边存的都是 1，应当存两端之间的距离。",
)
STOP_NOT_OUTERMOST = Text(
    "Some paths are still missed. The loop over the stop must be outside both of the "
    "others; no other order or second pass is enough.",
    "仍有路径没找到。中转点的循环必须在另外两层循环之外，换成别的顺序或再跑一遍都不够。",
)
NEVER_SHORTENED = Text(
    "Only the ∞ entries were filled in. A path already found must give way to a shorter one.",
    "你只填了 ∞ 的位置。已经找到的路径，遇到更短的也要换掉。",
)
ALL_JOINED = Text(
    "Every pair is joined. Keep only the edges to each sample's k nearest.",
    "所有样本两两相连了。只保留每个样本到它的 k 个近邻的边。",
)
ONE_SHORT = Text(
    "Each sample has only k − 1 neighbours. Either it took one of the k places itself, at "
    "distance 0, or you stopped one short.",
    "每个样本只有 k − 1 个近邻：要么它自己（距离为 0）占了一个名额，要么你少取了一个。",
)
PATHS_ALREADY = Text(
    "These are the shortest paths already. Stop at the graph, with np.inf where there is no edge.",
    "这已经是最短路径了。建好近邻图就可以，没有边的地方填 np.inf。",
)
ONE_STOP = Text(
    "These paths have at most one stop. Each round must build on the table that the last one left.",
    "这些路径最多只中转了一次。每一轮都要在上一轮更新过的表上继续。",
)
NO_PATHS = Text(
    "MDS was given the straight-line distances. Give it the shortest paths of the graph.",
    "交给 MDS 的是直线距离。应当交给它近邻图上的最短路径长度。",
)
STRAIGHT_LINE = Text(
    "That is the straight line. It is longer than ε, so it is not an edge.",
    "这是直线距离。它比 ε 长，图上没有这条边。",
)
EVERY_POINT = Text(
    "That path visits every point, but it is not the shortest. Are A and C joined?",
    "这条路经过了每个点，但不是最短的。A 和 C 相连吗？",
)
NO_EDGE = Text(
    "That is the entry of G: there is no direct edge. MDS is given the shortest path.",
    "这是 G 中的元素，表示没有直达的边。交给 MDS 的是最短路径的长度。",
)
COUNTED = Text("Add the edges' lengths; do not count them.", "要把边长相加，而不是数边数。")
TOO_FAR_APART = Text(
    "B and D are more than ε apart, so they are not joined.",
    "B、D 之间的距离超过了 ε，它们不相连。",
)
NOTHING_FORCES = Text(
    "Unrolling needs paths that are forced to follow the sheet. What forces them now?",
    "要想展平，路径必须只能沿着曲面走。现在还有这个限制吗？",
)
EDGES_KEEP_LENGTH = Text(
    "Neighbours are not at distance 0: each edge keeps its length.",
    "互为近邻不等于距离为 0：每条边仍有自己的长度。",
)
STOP_INNERMOST = Text(
    "The loop over the stop l must be the outermost. Otherwise an entry is settled before "
    "the two entries that it is built from are.",
    "中转点 l 的循环必须放在最外层。否则计算某个元素时，它所依赖的两段路还没有算好。",
)

detour = Value(
    expected=lambda: geodesic_distances(neighbour_graph(POINTS, radius=5.5))[0, 3],
    why=Text("The path cuts the corner at B, since A and C are joined.", "A、C 相连，不必绕道 B。"),
    mistakes=[
        (8, STRAIGHT_LINE),
        (12, EVERY_POINT),
        (np.inf, NO_EDGE),
        (2, COUNTED),
        (3 + np.hypot(8, 3), TOO_FAR_APART),
        (50, SQUARED_EDGES),
        (14, common.CITY_BLOCKS),
    ],
)

everyone = Value(
    expected=lambda: "shadow",
    why=Text(
        "No detour beats a direct edge, so MDS is given straight-line distances, and acts as PCA.",
        "任何绕行都不比直达的边短，MDS 拿到的就是直线距离，结果与 PCA 相同。",
    ),
    mistakes=[("flat", NOTHING_FORCES), ("point", EDGES_KEEP_LENGTH)],
)


def _graph(step: Step, X: Matrix, k: int) -> Matrix:
    D = common.distance_table(step, X)
    rows, near = np.arange(len(X))[:, None], D.argsort()[:, common.nearest_places(step, k)]
    G = np.full(D.shape, np.inf)
    G[rows, near] = step(D, (D**2, SQUARED_EDGES), (np.sign(D), EDGES_COUNTED))[rows, near]
    G = step(np.minimum(G, G.T), (G, NOT_SYMMETRIC), (np.maximum(G, G.T), MUTUAL_ONLY))
    np.fill_diagonal(G, step(0, (np.inf, INFINITE_DIAGONAL)))
    return step(G, (np.nan_to_num(G, posinf=0), ZERO_FOR_NO_EDGE), (D, ALL_JOINED))


graph = Function(
    reference=partial(_graph, Step()),
    inputs=lambda rng, size: {"X": common.samples(rng, size), "k": 2 + size // 3},
    why=Text(
        "That is lines 1 to 4 of figure 10.8, with every edge made two-way.",
        "这就是图 10.8 的第 1 至 4 行，再把每条边改成双向。",
    ),
    working=_graph,
    mistakes=[
        (lambda X, k: _graph(Step(), X, k - 1), ONE_SHORT),
        (lambda X, k: shortest_path(_graph(Step(), X, k)), PATHS_ALREADY),
    ],
    ready_made=["Isomap", "neighbour_graph"],
)


def _one_way_paths(X: Matrix, k: int) -> Matrix:
    D = cdist(X, X)
    return shortest_path(np.where(np.sort(D)[:, [k]] >= D, D, np.inf))


def _connected_samples(rng: np.random.Generator, size: int) -> dict[str, Any]:
    """Drawn again until no slip of `_isomap` breaks the graph, and no tie decides a neighbour."""
    k = 2 + size
    while True:
        X = common.samples(rng, min(size, 2))
        paths = _one_way_paths(X, k), shortest_path(_graph(Step(), X, k - 1))
        if np.isfinite(paths).all() and np.diff(np.sort(cdist(X, X))).min() > 1e-6:
            return {"X": X, "k": k, "n_components": 1 + (size + 1) // 2}


def _isomap(step: Step, X: Matrix, k: int, n: int) -> Matrix:
    G = _graph(Step(), X, step(k, (k - 1, ONE_SHORT), (k + 1, common.TOO_MANY)))
    G = step(G, (G**2, SQUARED_EDGES), (np.where(np.isfinite(G), np.sign(G), G), EDGES_COUNTED))
    D = step(shortest_path(G), (_one_way_paths(X, k), NOT_SYMMETRIC))
    squares = step(D**2, (D, common.NOT_SQUARED))
    B = -0.5 * common.double_centred(step, squares, common.NOT_DOUBLE_CENTRED)
    return common.axes_of(step, B, n)


SHEET = s_curve(150, width=1.5)
whole_method = Function(
    reference=lambda X, k, n: common.scaled_axes(
        inner_products(shortest_path(_graph(Step(), X, k))), n
    ),
    inputs=_connected_samples,
    same=up_to_rotation,
    why=Text("That is all of Isomap.", "这就是 Isomap 的全部。"),
    working=_isomap,
    mistakes=[(lambda X, k, n: classical_mds(cdist(X, X), n), NO_PATHS)],
    ready_made=["Isomap", "isomap"],
    picture=common.unrolled(SHEET.X, SHEET.flat, 12),
)


def _chain(stops: Sequence[int] | Vector, lengths: float | Vector = 1) -> dict[str, Any]:
    G = np.where(np.eye(max(stops) + 1), 0, np.inf)
    G[stops[:-1], stops[1:]] = lengths
    return {"G": np.minimum(G, G.T)}


def _roads(rng: np.random.Generator, size: int) -> dict[str, Any]:
    """A chain through the samples in a shuffled order; the larger ones are closed into a loop."""
    order = rng.permutation((4, 5, 8, 12)[size])
    stops = np.append(order, order[0]) if size > 1 else order
    return _chain(stops, rng.integers(1, 10, len(stops) - 1))


TRAPS = [
    _chain([0, 3, 2, 1]),  # shows the planted bug, in a table small enough to print whole
    _chain([0, 1, 2, 0], np.array([1.5, 2, 9])),  # an edge that is longer than a detour
    _chain([0, 3, 1]),  # sample 2 cannot be reached
    # Seven is the fewest samples in a chain on which the planted loops fail even when run twice.
    _chain([0, 1, 3, 2, 5, 6, 4]),
    _chain([6, 5, 3, 4, 1, 0, 2]),
    _chain(np.random.default_rng(0).permutation(20)),  # needs more than a few rounds of one stop
]


def _stop_innermost(G: Matrix, passes: int = 1, *, both_ways: bool = False) -> Matrix:
    for _, i, j in product(range(passes), range(len(G)), range(len(G))):
        G[i, j] = (G[i] + G[:, j]).min()
        if both_ways:
            G[j, i] = G[i, j]
    return G


def _stop_in_the_middle(G: Matrix) -> Matrix:
    for i, stop in product(range(len(G)), repeat=2):
        G[i] = np.minimum(G[i], G[i, stop] + G[stop])
    return G


def _first_path_kept(G: Matrix) -> Matrix:
    for stop in range(len(G)):
        G = np.where(np.isinf(G), G[:, [stop]] + G[stop], G)
    return G


paths = Function(
    reference=shortest_path,
    inputs=_roads,
    why=Text("A round for each stop, over the whole table.", "每个中转点一轮，每轮更新整张表。"),
    planted=(_stop_innermost, STOP_INNERMOST),
    mistakes=[
        (lambda G: (G[:, :, None] + G).min(axis=1), ONE_STOP),
        (partial(_stop_innermost, passes=2), STOP_NOT_OUTERMOST),
        (partial(_stop_innermost, both_ways=True), STOP_NOT_OUTERMOST),
        (_stop_in_the_middle, STOP_NOT_OUTERMOST),
        (_first_path_kept, NEVER_SHORTENED),
    ],
    traps=TRAPS,
)


def _holds_together(positions: Any) -> str | None:
    positions = np.array(positions, dtype=float)
    if positions.shape != (6,) or len(set(positions[np.isfinite(positions)])) != 6:
        return tr("Give six different numbers.", "请给出六个不同的数。")
    # Every sample that ties for second nearest is joined, so that their order cannot matter.
    gaps = np.abs(positions[:, None] - positions)
    joined = gaps <= np.sort(gaps)[:, [2]] * (1 + 1e-9)
    if connected_components(joined, directed=False)[0] > 1:
        return None
    if np.diff(np.sort(positions)).argmax() != 2:
        return tr(
            "This graph is in one piece. A group of only one or two samples has to look outside "
            "itself for two neighbours, however far away they are.",
            "这个图是连通的。一组只有一两个样本时，不管别的样本多远，它们都得到组外去凑齐两个近邻。",
        )
    return tr(
        "This graph is in one piece: across every gap, some sample finds one of its two nearest. "
        "A tie is enough for that.",
        "这个图是连通的：每道空隙旁边，都有样本在对面找到了自己的两个近邻之一（距离并列也算）。",
    )


in_pieces = Goal(
    shortfall=_holds_together,
    why=Text(
        "A cluster of more than k samples, far from the rest, has no need of outside neighbours.",
        "一个簇只要样本多于 k 个、又离别处够远，就不会到外面去找近邻。",
    ),
)
