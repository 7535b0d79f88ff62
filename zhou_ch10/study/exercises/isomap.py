"""Checkers for the exercises of 06_isomap."""

from collections.abc import Callable
from itertools import product
from typing import Any

import numpy as np
from scipy.sparse.csgraph import shortest_path
from scipy.spatial.distance import cdist

from zhou_ch10.arrays import Matrix
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.graph import geodesic_distances, neighbour_graph, pieces
from zhou_ch10.study.exercises import common
from zhou_ch10.study.grading import Function, Goal, Mistake, Value

POINTS = np.array([[0.0, 0], [0, 3], [4, 3], [8, 0]])
NOT_SYMMETRIC = Text(
    "The graph is not symmetric. If either sample chose the other, the edge runs both ways: "
    "np.minimum(G, G.T).",
    "近邻图不对称。只要有一方选了对方，这条边就应当双向通行：np.minimum(G, G.T)。",
)
MUTUAL_ONLY = Text(
    "You kept an edge only when both ends chose it. One is enough: missing edges are ∞, so take "
    "the smaller of G and G.T, not the larger.",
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
ONE_STOP = Text(
    "These paths have at most one stop. Each round must build on the table that the last one left.",
    "这些路径最多只中转了一次。每一轮都要在上一轮更新过的表上继续。",
)

detour = Value(
    expected=lambda: geodesic_distances(neighbour_graph(POINTS, radius=5.5))[0, 3],
    why=Text("The path cuts the corner at B, since A and C are joined.", "A、C 相连，不必绕道 B。"),
    mistakes=[
        Mistake(
            8,
            Text(
                "That is the straight line. It is longer than ε, so it is not an edge.",
                "这是直线距离。它比 ε 长，图上没有这条边。",
            ),
        ),
        Mistake(
            12,
            Text(
                "That path visits every point, but it is not the shortest. Are A and C joined?",
                "这条路经过了每个点，但不是最短的。A 和 C 相连吗？",
            ),
        ),
        Mistake(
            np.inf,
            Text(
                "That is the entry of G: there is no direct edge. MDS is given the shortest path.",
                "这是 G 中的元素，表示没有直达的边。交给 MDS 的是最短路径的长度。",
            ),
        ),
        Mistake(
            2, Text("Add the edges' lengths; do not count them.", "要把边长相加，而不是数边数。")
        ),
    ],
)

everyone = Value(
    expected=lambda: "shadow",
    options=["flat", "shadow", "point"],
    why=Text(
        "No detour beats a direct edge, so MDS is given straight-line distances, and acts as PCA.",
        "任何绕行都不比直达的边短，MDS 拿到的就是直线距离，结果与 PCA 相同。",
    ),
    mistakes=[
        Mistake(
            "flat",
            Text(
                "Unrolling needs paths that are forced to follow the sheet. What forces them now?",
                "要想展平，路径必须只能沿着曲面走。现在还有这个限制吗？",
            ),
        ),
        Mistake(
            "point",
            Text(
                "Neighbours are not at distance 0: each edge keeps its length.",
                "互为近邻不等于距离为 0：每条边仍有自己的长度。",
            ),
        ),
    ],
)


def _table(X: Matrix, k: int, join: Callable[[Matrix, Matrix], Matrix] = np.minimum) -> Matrix:
    D = cdist(X, X)
    chosen = np.where(np.sort(D)[:, [k]] >= D, D, np.inf)
    return join(chosen, chosen.T)


def _without_diagonal(G: Matrix) -> Matrix:
    return G + np.diag([np.inf] * len(G))


graph = Function(
    reference=_table,
    inputs=lambda rng, size: {"X": common.samples(rng, size), "k": 2 + size // 3},
    why=Text(
        "That is lines 1 to 4 of figure 10.8, with every edge made two-way.",
        "这就是图 10.8 的第 1 至 4 行，再把每条边改成双向。",
    ),
    mistakes=[
        Mistake(lambda X, k: _table(X, k, lambda G, _: G), NOT_SYMMETRIC),
        Mistake(lambda X, k: _table(X, k - 1), common.OWN_NEIGHBOUR),
        Mistake(lambda X, k: _table(X, k - 1, lambda G, _: G), common.OWN_NEIGHBOUR),
        Mistake(lambda X, k: _table(X, k, np.maximum), MUTUAL_ONLY),
        Mistake(lambda X, k: np.nan_to_num(_table(X, k), posinf=0), ZERO_FOR_NO_EDGE),
        Mistake(lambda X, k: _without_diagonal(_table(X, k)), INFINITE_DIAGONAL),
        Mistake(lambda X, k: _without_diagonal(_table(X, k, lambda G, _: G)), INFINITE_DIAGONAL),
        Mistake(lambda X, k: _table(X, k) ** 2, SQUARED_EDGES),
    ],
)


def _roads(rng: np.random.Generator, size: int) -> dict[str, Any]:
    """A chain through the samples in a shuffled order; the larger ones are closed into a loop."""
    m = (4, 5, 8, 12)[size]
    order, G = rng.permutation(m), np.where(np.eye(m), 0, np.inf)
    if size == 0:  # an order that shows the planted bug, in a table small enough to print whole
        order = np.array([0, 3, 2, 1])
    stops = np.append(order, order[0]) if size > 1 else order
    G[stops[:-1], stops[1:]] = rng.integers(1, 10, len(stops) - 1)
    return {"G": np.minimum(G, G.T)}


def _stop_innermost(G: Matrix) -> Matrix:
    for i, j in product(range(len(G)), repeat=2):
        G[i, j] = (G[i] + G[:, j]).min()
    return G


paths = Function(
    reference=shortest_path,
    inputs=_roads,
    why=Text("A round for each stop, over the whole table.", "每个中转点一轮，每轮更新整张表。"),
    planted=Mistake(
        _stop_innermost,
        Text(
            "The loop over the stop l must be the outermost. Otherwise an entry is settled before "
            "the two entries that it is built from are.",
            "中转点 l 的循环必须放在最外层。否则计算某个元素时，它所依赖的两段路还没有算好。",
        ),
    ),
    mistakes=[Mistake(lambda G: (G[:, :, None] + G).min(axis=1), ONE_STOP)],
)


def _holds_together(positions: Any) -> str | None:
    positions = np.array(positions, dtype=float)
    if positions.shape != (6,) or len(set(positions[np.isfinite(positions)])) != 6:
        return tr("Give six different numbers.", "请给出六个不同的数。")
    if pieces(neighbour_graph(positions[:, None], 2))[0] > 1:
        return None
    return tr(
        "This graph is in one piece: across every gap, some sample finds one of its two nearest. "
        "A tie can be enough for that.",
        "这个图是连通的：每道空隙旁边，都有样本在对面找到了自己的两个近邻之一（距离并列时也可能选中）。",
    )


in_pieces = Goal(
    shortfall=_holds_together,
    why=Text(
        "A cluster of more than k samples, far from the rest, has no need of outside neighbours.",
        "一个簇只要样本多于 k 个、又离别处够远，就不会到外面去找近邻。",
    ),
)
