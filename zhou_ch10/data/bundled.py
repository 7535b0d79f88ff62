"""The small real data sets that come with the lessons."""

import csv
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

import numpy as np

from zhou_ch10.arrays import Matrix, Vector

TABLES = files("zhou_ch10.data") / "tables"


class Cities(NamedTuple):
    D: Matrix
    names: list[str]


def rows_of(table: Traversable) -> list[list[str]]:
    """A bundled table's rows, without its header."""
    return list(csv.reader(table.read_text(encoding="utf-8").splitlines()))[1:]


def watermelon() -> tuple[Matrix, Vector]:
    """西瓜数据集 3.0α, table 4.5 of the book: density and sugar content; 1 marks a good melon."""
    rows = rows_of(TABLES / "watermelon.csv")
    return np.array([r[1:3] for r in rows], float), np.array([r[3] == "是" for r in rows], int)


def us_cities() -> Cities:
    """Miles between 10 US cities: the classic table, `UScitiesD` in R."""
    rows = rows_of(TABLES / "us_city_distances.csv")
    return Cities(np.array([row[1:] for row in rows], float), [row[0] for row in rows])


def faces() -> Matrix:
    """100 faces of 25×25 pixels, from Labeled Faces in the Wild, as scikit-image ships them."""
    from skimage.data import lfw_subset

    return lfw_subset()[:100]  # the other hundred are not faces
