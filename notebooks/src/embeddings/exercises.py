"""Checkers for the exercises of 11_embeddings."""

from typing import Any

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import Text
from zhou_ch10.study.exercises import Function, Step, Value

NOT_SQUARED = Text("The loss uses squared distances.", "损失里用的是距离的平方。")
NO_MARGIN = Text("Add the margin.", "还要加上间隔。")
MARGIN_TAKEN = Text("The margin is added, not taken away.", "间隔要加上，不是减去。")
SWAPPED = Text(
    "The distance to the negative is the one taken away: the further it is, the smaller the loss.",
    "减去的应当是到负例的距离：负例越远，损失越小。",
)
INNER_PRODUCT = Text(
    "That is the inner product, which favours long vectors. Divide by both lengths.",
    "这是内积，长的向量会占便宜。还要除以两个向量的长度。",
)
ONLY_ROWS = Text("Divide by the query's length too.", "还要除以查询向量的长度。")
ONLY_QUERY = Text("Divide by each row's length too.", "还要除以每一行的长度。")
WHOLE_TABLE = Text(
    "That is one length for the whole table. Each row needs its own: axis=1.",
    "你对整张表只求了一个长度。每一行各有各的长度，要写 axis=1。",
)
DISTANCE = Text(
    "That is the cosine distance, 1 − cos. Return the cosine itself.",
    "这是余弦距离 1 − cos，题目要的是余弦本身。",
)


def _loss(step: Step) -> float:
    near, far = np.array([10.0, 8.0]) ** step(1.0, (0.5, NOT_SQUARED))
    gap = step(near - far, (far - near, SWAPPED))
    return max(0.0, gap + step(5, (0, NO_MARGIN), (-5, MARGIN_TAKEN)))


triplet = Value(
    expected=lambda: max(0, (1**2 + 3**2) - (2**2 + 2**2) + 5),
    why=Text(
        "The negative is nearer than the positive, so training would push it away.",
        "负例比正例还近，训练时就会把它推远。",
    ),
    working=_loss,
)


def _cosines(X: Matrix, query: Vector) -> Vector:
    return X @ query / (np.linalg.norm(X, axis=1) * np.linalg.norm(query))


def _vectors(rng: np.random.Generator, size: int) -> dict[str, Any]:
    rows = rng.integers(1, 9, (4 + 3 * size, 2 + size)) * rng.choice([-1.0, 1.0], 2 + size)
    return {"X": rows[1:], "query": rows[0] + 0.5}


cosines = Function(
    reference=_cosines,
    inputs=_vectors,
    why=Text("Sort these, and you have a search engine.", "再排个序，就是一个搜索引擎了。"),
    mistakes=[
        (lambda X, query: X @ query, INNER_PRODUCT),
        (lambda X, query: X @ query / np.linalg.norm(X, axis=1), ONLY_ROWS),
        (lambda X, query: X @ query / np.linalg.norm(query), ONLY_QUERY),
        (lambda X, q: X @ q / np.linalg.norm(X) / np.linalg.norm(q), WHOLE_TABLE),
        (lambda X, query: 1 - _cosines(X, query), DISTANCE),
    ],
    ready_made=["cosine_similarity"],
)
