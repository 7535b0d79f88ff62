"""Reducing the reader's samples and judging the result, free of any widget."""

from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from sklearn import manifold
from sklearn.model_selection import GroupKFold, KFold, StratifiedKFold
from sklearn.preprocessing import StandardScaler

import zhou_ch10
from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.export import Data
from zhou_ch10.data.readers.distances import Distances
from zhou_ch10.language import refusal
from zhou_ch10.methods.graph import neighbour_graph, pieces
from zhou_ch10.methods.knn import KNNClassifier
from zhou_ch10.methods.mds import inner_products
from zhou_ch10.methods.neighbours import euclidean_distances
from zhou_ch10.methods.pca import PCA
from zhou_ch10.methods.quality import residual_variance

from .meaning import impossible_triangle

MOST_JUDGED = 2000  # samples: beyond this, comparing every pair is too slow for a slider
MOST_NUMBERED_CLASSES = 50  # more whole numbers than this are a quantity
MOST_IN_SCREE = 10
FOLDS = 5
KNN_NEIGHBOURS = 5
GRAPH_METHODS = ("Isomap", "LLE")
SUPERVISED = ("NCA", "MMC")
Progress = Callable[[float], None]  # is told the share of the work that is done


class Method(NamedTuple):
    """An estimator of zhou_ch10 by name, so that what runs and the code shown cannot differ."""

    name: str
    options: dict[str, Any]
    standardise: bool = False

    def new(self) -> Any:
        return getattr(zhou_ch10, self.name)(n_components=2, **self.options)


class Outcome(NamedTuple):
    method: Method
    model: Any
    shown: Vector  # the samples that were fitted, and are drawn
    Z: Matrix
    neighbours_kept: float  # trustworthiness
    distances_kept: float  # r² between the distances before and after
    before: float | None  # kNN accuracy; None if it cannot be measured
    after: float | None


class Copies(NamedTuple):
    """Samples that are equal in every feature. Held out together, none can vote for its copy."""

    repeats: int  # how many samples repeat an earlier one
    groups: Vector | None  # a number that equal samples share; None if the folds ignore copies


def are_classes(y: Vector | None) -> bool:
    """Rather than names, which hardly repeat, or a quantity, such as a price."""
    if y is None or y.dtype.kind == "f":
        return False
    count, are_numbers = len(set(y)), y.dtype.kind != "O"
    if are_numbers and count > MOST_NUMBERED_CLASSES:
        return False
    return 1 < count <= len(y) / 2


class Study:
    def __init__(self, data: Data, progress: Progress = lambda done: None) -> None:
        self.data, self.progress = data, progress
        self.from_distances = isinstance(data, Distances)
        self.X = data.D if isinstance(data, Distances) else data.X
        self.labels = None if isinstance(data, Distances) else data.y
        m, d = self.X.shape
        if m < 3 or d < 2:
            raise refusal(
                f"A picture needs at least 3 samples and 2 features, not {m} and {d}.",
                f"作图至少需要 3 个样本、2 个属性，现在只有 {m} 个样本、{d} 个属性。",
            )
        if not np.ptp(self.X, axis=0).any():
            raise refusal(
                "All the samples are the same, so there is nothing to draw.",
                "所有样本都完全相同，没有什么可画的。",
            )
        self.is_subsampled = m > MOST_JUDGED and not self.from_distances
        self.judged = np.arange(m)  # the samples on which a result is judged
        if self.is_subsampled:
            self.judged = np.sort(np.random.default_rng(0).choice(m, MOST_JUDGED, replace=False))
        self.classes: Vector | None = None
        self.quantity: Vector | None = None  # a label such as a price
        if self.labels is not None and are_classes(self.labels):
            self.class_names, self.classes = np.unique(self.labels, return_inverse=True)
        elif self.labels is not None and self.labels.dtype.kind in "iuf" and np.ptp(self.labels):
            self.quantity = self.labels
        self.has_accuracy = self.classes is not None and len(self.judged) >= 2 * FOLDS
        # None of these depends on the method, so a slider need not repeat them.
        self._split, self._before = cache(self._split_once), cache(self._accuracy)
        self.scaled, self.scree = lru_cache(maxsize=1)(self._scale), cache(self._scree)

    @cached_property
    def y(self) -> Vector:
        """The classes, as 0, 1, 2, ..., of the judged samples."""
        assert self.classes is not None
        return self.classes[self.judged]

    @cached_property
    def copies(self) -> Copies:
        different, group = np.unique(self.X[self.judged], axis=0, return_inverse=True)
        repeats = len(self.judged) - len(different)
        enough_for_folds = len(different) >= 2 * FOLDS
        return Copies(repeats, group.ravel() if repeats > 0 and enough_for_folds else None)

    def can_score(self, method: Method) -> bool:
        """A method that learns from labels needs two classes in every training part."""
        if not self.has_accuracy or method.name not in SUPERVISED:
            return self.has_accuracy
        parts = self.folds.split(self.y, self.y, self.copies.groups)
        return all(len(set(self.y[train])) > 1 for train, _ in parts)

    @cached_property
    def folds(self) -> GroupKFold | KFold | StratifiedKFold:
        smallest_class = np.unique(self.y, return_counts=True)[1].min()
        if self.copies.groups is not None:
            kind = GroupKFold
        elif smallest_class >= FOLDS:
            kind = StratifiedKFold
        else:
            kind = KFold
        return kind(FOLDS, shuffle=True, random_state=0)

    def _scale(self, standardise: bool, whole: bool) -> Matrix:
        X = self.X if whole else self.X[self.judged]
        return StandardScaler().fit_transform(X) if standardise else X

    def _scree(self, standardise: bool, whole: bool) -> Vector:
        """The share of the variance along each of the first principal axes."""
        if self.from_distances:
            values = np.linalg.eigvalsh(inner_products(self.X))[::-1].clip(min=0)
            return values[:MOST_IN_SCREE] / values.sum()
        X = self.scaled(standardise, whole=whole)
        return PCA(min(MOST_IN_SCREE, *X.shape)).fit(X).explained_variance_ratio_

    @cached_property
    def least_k(self) -> int:
        """For a table of distances: the fewest neighbours that join all the objects."""

        def joins(k: int) -> bool:
            return pieces(neighbour_graph(self.X, k, metric="precomputed"))[0] == 1

        return bisect_left(range(len(self.X) - 1), True, lo=2, key=joins)

    def run(self, method: Method) -> Outcome:
        try:
            self.progress(0)
            is_pca = method.name == "PCA"  # for which no table is too large
            shown = np.arange(len(self.X)) if is_pca else self.judged
            X = self.scaled(method.standardise, whole=is_pca and self.is_subsampled)
            model = method.new()
            Z = model.fit_transform(X, self.y if method.name in SUPERVISED else None)
            rows = np.searchsorted(shown, self.judged)
            quality = self._quality(X[rows], Z[rows])
            before = after = None
            if self.has_accuracy:
                before = self._before(method.standardise)
            if self.can_score(method):
                with suppress(ValueError):  # a training part may lack what the whole has
                    after = self._accuracy(method.standardise, method)
            return Outcome(method, model, shown, Z, *quality, before, after)
        finally:
            self.progress(1)

    def place_all(self, outcome: Outcome) -> Matrix:
        """Coordinates for every sample: those left out of the picture are placed as new ones."""
        if len(outcome.Z) == len(self.X):
            return outcome.Z
        X = self.X
        if outcome.method.standardise:
            X = StandardScaler().fit(X[self.judged]).transform(X)
        blocks = []
        try:
            for start in range(0, len(X), MOST_JUDGED):
                self.progress(start / len(X))
                blocks.append(outcome.model.transform(X[start : start + MOST_JUDGED]))
        finally:
            self.progress(1)
        return np.vstack(blocks)

    @cached_property
    def impossible_triangle(self) -> tuple[int, int, int] | None:
        return impossible_triangle(self.X)

    def _quality(self, X: Matrix, Z: Matrix) -> tuple[float, float]:
        distances = X if self.from_distances else euclidean_distances(X, X)
        k = min(5, (len(X) - 1) // 2)
        kept = manifold.trustworthiness(distances, Z, n_neighbors=k, metric="precomputed")
        return kept, 1 - residual_variance(distances, Z)

    def _split_once(self, standardise: bool) -> list[tuple[Matrix, Vector, Matrix, Vector]]:
        """Each fold's training and test parts. Only the training part sets the scale."""
        X, parts = self.X[self.judged], []
        for train, test in self.folds.split(X, self.y, self.copies.groups):
            scale = StandardScaler().fit(X[train]).transform if standardise else np.asarray
            parts.append((scale(X[train]), self.y[train], scale(X[test]), self.y[test]))
        return parts

    def _accuracy(self, standardise: bool, method: Method | None = None) -> float:
        """The method is fitted afresh in each fold, and never sees the samples it is tested on."""
        scores = []
        for fold, (train, known, test, truth) in enumerate(self._split(standardise), start=1):
            if method:
                self.progress(fold / (FOLDS + 1))
                model = method.new()
                train, test = model.fit_transform(train, known), model.transform(test)
            guesses = KNNClassifier(KNN_NEIGHBOURS).fit(train, known).predict(test)
            scores.append(np.mean(guesses == truth))
        return float(np.mean(scores))
