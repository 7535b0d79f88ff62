"""Distances between samples, and each sample's nearest neighbours."""

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.methods._support.distances import euclidean_distances
from zhou_ch10.methods._support.neighbours import nearest_neighbours

__all__ = ["euclidean_distances", "nearest_neighbours", "nearest_other"]


def nearest_other(X: Matrix) -> Vector:
    """The row number of each sample's nearest other sample."""
    _, neighbours = nearest_neighbours(X, 1)
    return neighbours[:, 0]
