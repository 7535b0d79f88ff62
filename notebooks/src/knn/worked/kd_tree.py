"""A k-d tree by hand: built by medians and searched, as in 李航《统计学习方法》, section 3.3."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import segments, unit
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import BLUE, GREY, RED
from zhou_ch10.language import tr
from zhou_ch10.study.worked import inputs
from zhou_ch10.study.worked.matrices import tidy
from zhou_ch10.study.worked.neighbours import same_as
from zhou_ch10.study.worked.pictures import HEIGHT, numbered_points, on_a_plane, samples_panel

from .knn import read_query


class Node(NamedTuple):
    depth: int
    axis: int
    order: list[int]  # the samples of its cell, sorted along the axis
    sides: tuple[int | None, int | None]  # the nodes below it and above it


class Move(NamedTuple):
    """`kind` is "down" through a node, "measure" it, or "cross" or "skip" its cut."""

    kind: str
    node: int
    towards: int | None = None  # the node that it leads to; after measuring, the best
    best: int | None = None  # before this move


@dataclass(frozen=True)
class Working:
    X: Matrix
    nodes: dict[int, Node]  # by their samples; the root first, and each parent before its children
    query: Vector | None
    distances: Vector
    moves: list[Move]
    nearest: int | None

    @property
    def result(self) -> Vector | None:
        return None if self.nearest is None else self.X[self.nearest]

    @property
    def measured(self) -> list[int]:
        return [move.node for move in self.moves if move.kind == "measure"]

    def to_cut(self, i: int) -> float:
        assert self.query is not None
        axis = self.nodes[i].axis
        return float(tidy(abs(self.query[axis] - self.X[i, axis]), abs(self.X[i, axis])))


def work(X: Any, query: Any) -> Working:
    columns = getattr(X, "columns", None)
    X = inputs.samples(X, inputs.MOST_IN_A_LIST, "KNNClassifier")
    return searched(X, None if query is None else read_query(query, X.shape[1], columns))


def searched(X: Matrix, query: Vector | None) -> Working:
    nodes: dict[int, Node] = {}

    def build(cell: list[int], depth: int) -> int | None:
        if not cell:
            return None
        axis, middle = depth % X.shape[1], len(cell) // 2  # of two middle ones, the larger
        order = sorted(cell, key=lambda i: (X[i, axis], i))
        sides = build(order[:middle], depth + 1), build(order[middle + 1 :], depth + 1)
        nodes[order[middle]] = Node(depth, axis, order, sides)
        return order[middle]

    build(list(range(len(X))), 0)
    nodes = dict(sorted(nodes.items(), key=lambda item: item[1].depth))
    if query is None:
        return Working(X, nodes, None, np.zeros(len(X)), [], None)
    distances, moves = np.linalg.norm(X - query, axis=1), []

    def is_nearer(distance: float, best: int | None) -> bool:
        return best is None or (
            distance < distances[best] and not same_as(distance, distances[best])
        )

    def search(i: int, best: int | None) -> int | None:
        _, axis, _, sides = nodes[i]
        near, far = sides if query[axis] < X[i, axis] else sides[::-1]
        if near is not None:
            moves.append(Move("down", i, near))
            best = search(near, best)
        nearer = i if is_nearer(distances[i], best) else best
        moves.append(Move("measure", i, nearer, best))
        if far is None:
            return nearer
        crosses = is_nearer(abs(query[axis] - X[i, axis]), nearer)
        moves.append(Move("cross" if crosses else "skip", i, far, nearer))
        return search(far, nearer) if crosses else nearer

    return Working(X, nodes, query, distances, moves, search(next(iter(nodes)), None))


@still("A k-d tree, and the cuts that it makes.", "kd 树及其对空间的划分。", HEIGHT + 50)
def picture(figure: Figure, w: Any) -> None:
    space, tree = figure.subplots(1, 2)
    samples_panel(space, w.X, around=w.X if w.query is None else np.vstack([w.X, w.query]))
    flat = on_a_plane(w.X)
    places: dict[int, tuple[int, int]] = {}
    tree.set_axis_off()
    tree.set_title(tr("The tree (blue: measured)", "kd 树（蓝色是算过距离的）"))
    tree.set(xlim=(-1, len(flat)), ylim=(-max(node.depth for node in w.nodes.values()) - 0.4, 0.4))

    def draw(i: int, cell: Matrix) -> None:
        """`cell` has the lower corner and the upper one. Nodes are placed from left to right."""
        depth, axis, order, sides = w.nodes[i]
        cells = [cell.copy(), cell.copy()]
        if axis < 2:
            cells[0][1, axis] = cells[1][0, axis] = w.X[i, axis]
            if len(order) > 1 and w.X.shape[1] <= 2:
                space.plot(
                    *np.transpose([cells[1][0], cells[0][1]]), color=GREY, lw=2 / (1 + depth)
                )
        for side, part in zip(sides, cells, strict=True):
            if side is not None:
                draw(side, part)
            places.setdefault(i, (len(places), -depth))
        for side in set(sides) - {None}:
            tree.plot(*np.transpose([places[i], places[side]]), color=GREY, lw=1)
        disc = {"boxstyle": "circle", "fc": BLUE if i in w.measured else GREY, "lw": 0}
        tree.text(*places[i], str(i + 1), color="white", ha="center", va="center", bbox=disc)

    draw(next(iter(w.nodes)), np.transpose([space.get_xlim(), space.get_ylim()]))
    numbered_points(space, w.X)
    if w.query is not None:
        [query] = on_a_plane(w.query[None])
        space.plot(*query, "*", color=RED, ms=14, zorder=4)
        segments(space, query, flat[[w.nearest]], colors=RED, linewidths=1)
        if w.X.shape[1] == 2:
            ring = query + w.distances[w.nearest] * unit(np.arange(361))
            space.plot(*ring.T, "--", color=RED, lw=1)
