"""Counting votes for many queries at once. A row holds one query's neighbours, nearest first."""

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.methods._support.blocks import blockwise

WEIGHTS = ("uniform", "distance")
TIE = 1e-12  # votes that differ by a smaller share differ only by rounding


def _tally(labels: Matrix, weights: Matrix, n_classes: int) -> Matrix:
    """Votes for each class, (queries, classes), from the neighbours' labels 0, 1, ..."""
    n = len(labels)
    cells = labels + n_classes * np.arange(n)[:, None]
    return np.bincount(cells.ravel(), weights.ravel(), n * n_classes).reshape(n, n_classes)


def class_totals(labels: Matrix, weights: Matrix | None) -> Matrix:
    """For each neighbour, the total weight of the neighbours in its row that share its label."""
    n_classes = int(labels.max()) + 1

    def totals(labels: Matrix, weights: Matrix) -> Matrix:
        return np.take_along_axis(_tally(labels, weights, n_classes), labels, axis=1)

    weights = np.ones(labels.shape) if weights is None else weights
    return blockwise(totals, labels, weights, row_size=n_classes)


def vote_shares(labels: Matrix, weights: Matrix, n_classes: int, winners: Vector) -> Matrix:
    """Each class's share. The winner of a tie leads by the last binary digit, for argmax."""
    shares = _tally(labels, weights, n_classes) / weights.sum(axis=1, keepdims=True)
    tied = np.flatnonzero(shares.argmax(axis=1) != winners)
    shares[tied, winners[tied]] = np.nextafter(shares[tied].max(axis=1), 1)
    return shares


def running_vote(labels: Matrix, weights: Matrix) -> Matrix:
    """The winner among the first 1, 2, ... neighbours, in a column each."""
    n_classes = int(labels.max()) + 1
    return blockwise(_running_vote, labels, weights, row_size=max(n_classes, labels.shape[1]))


def _running_vote(labels: Matrix, weights: Matrix) -> Matrix:
    """As a neighbour joins in, only its own class can take the lead."""
    (n, k), n_classes = labels.shape, int(labels.max()) + 1
    cells = labels + n_classes * np.arange(n)[:, None]  # a query and a class
    votes, nearest = np.zeros(n * n_classes), np.full(n * n_classes, k)
    leaders, leader = np.empty_like(cells), cells[:, 0]
    for rank, cell in enumerate(cells.T):
        votes[cell] += weights[:, rank]
        nearest[cell] = np.minimum(nearest[cell], rank)
        margin = np.where(nearest[cell] < nearest[leader], 1 - TIE, 1 + TIE)  # the nearer wins ties
        leaders[:, rank] = leader = np.where(votes[cell] > margin * votes[leader], cell, leader)
    return leaders % n_classes
