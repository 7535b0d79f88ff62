"""Answers to the hand and "break it" exercises, model-written from the questions alone."""

from fractions import Fraction as F

import numpy as np


def column(*numbers):
    return np.array(numbers)[:, None]


# fmt: off
RIGHT = {
    "start.mean_melon": [[5, 3], (5.0, 3.0), column(5, 3), np.array([[5, 3]])],
    "knn.price": [np.array([11.0]), [11], F(11), 11.0],
    "knn.nine_in_ten": [(F(1, 10), F(9, 50)), (np.array([0.1]), 0.18)],
    "knn.always_wrong": [([0, 3, 9], [1, 4, 10]), (column(10, 0, 20), column(1, 21, 11))],
    "curse.coordinates": [(9, 6), column(9, 6), [np.array([9.0]), np.array([6.0])]],
    "curse.twice_as_close": [1024, 1000, np.array([1024])],
    "curse.blind": [[2, -1, 1], [-2e-9, 1e-9, -1e-9], column(2, -1, 1), [1, F(-1, 2), F(1, 2)],
                    [0.816, -0.408, 0.408]],
    "mds.stations": [10, F(20, 2), np.array([[10.0]])],
    "mds.tripled": [(9, 3), (9.0, np.array([3]))],
    "mds.no_map": [(1, 1, 3), [5, 1, 1], (F(1, 2), 2, F(1, 2)), (1e-6, 3e-6, 1e-6)],
    "pca.share": [0.9, F(9, 10), np.array([0.9])],
    "pca.outlier": [(-6, 10), column(6, -10)],
    "kpca.pair": [2, -2, np.array([-2.0])],
    "kpca.axis_counts": [(2, 19), (2.0, np.int64(19))],
    "kpca.no_kernel": [(1, 2, 1), [F(1, 2), 3, 4], (1e-12, 2e-12, 1e-12)],
    "isomap.detour": [10, np.array([10.0])],
    "isomap.everyone": ["shadow", " Shadow", '"shadow"'],
    "isomap.in_pieces": [[0, 1, 2, 10, 11, 12], [12, 0, 11, 1, 10, 2], column(0, 1, 2, 7, 8, 9)],
    "lle.two_weights": [(F(3, 4), F(1, 4)), column(0.75, 0.25), [0.75, 0.25]],
    "lle.tenfold": [1, np.array([1.0])],
    "lle.singular": [(3, 2), column(9, 5), (F(2), F(3, 2)), (-1, 0)],
    "metric.mahalanobis": [7, np.array([[7]])],
    "metric.sharp_votes": [F(3, 4), [0.75]],
    "metric.negative_square": [([[1, 2], [2, 1]], [1, -1]), ([[1, 2], [2, 1]], column(-1, 1)),
                               ([[F(1, 2), 2], [2, 1]], (1e-8, -1e-8))],
    "compare.bend": [(24, 26), (np.array([24.0]), np.array([26.0]))],
    "compare.choose": ["mds", "MDS"],
    "your_data.baseline": [F(170, 200), [0.85]],
    "maths.foot": [column(6, 8), [6, 8], (F(6), F(8))],
    "maths.extremes": [(8, 3), (np.array([8.0]), np.array([3.0]))],
    "maths.saddle": [(1, 2, 1), (F(1, 2), 1, F(1, 2)), (1e-12, 2e-12, 1e-12)],
    "maths.layers": [(36, 13), (36.0, np.array([13]))],
    "maths.cheapest": [(F(4, 5), F(1, 5)), (0.8, 0.2)],
}

WRONG = {
    "start.mean_melon": {
        "mean of each row": [5.5, 4, 2.5], "mean of everything": 4.0, "sum": [15, 9],
        "divided by 2": [7.5, 4.5], "sugar first": [3, 5]},
    "knn.price": {
        "plain mean": 12, "weights not normalised": 19.25, "divided by k": 19.25 / 3,
        "weights are distances": 14, "all four": 25.25 / 1.95,
        "all four, plain mean": 16.5},
    "knn.nine_in_ten": {
        "1NN equals Bayes": (0.1, 0.1), "the bound": (0.1, 0.2), "one way only": (0.1, 0.09),
        "accuracies": (0.9, 0.82), "percent": (10, 18), "Bayes is perfect": (0, 0.18)},
    "knn.always_wrong": {
        "evenly alternating pairs of a class": ([0, 1, 4], [2, 3, 5]),
        "two clusters": ([0, 1, 2], [7, 8, 9]), "shared points": ([0, 1, 2], [0, 1, 2]),
        "only two each": ([0, 5], [1, 6])},
    "curse.coordinates": {
        "no 1/3": [27, 18], "swapped": [6, 9], "minus lost": [9, 10], "1/3 twice": [3, 2],
        "no 1/3, minus lost": [27, 30]},
    "curse.twice_as_close": {
        "one dimension": 2, "2 times 10": 20, "10 squared": 100, "inverted": 1 / 1024, "d": 10},
    "curse.blind": {
        "zero": [0, 0, 0], "blind to one pair": [0, 0, 1], "along a difference": [1, 2, 0],
        "cross product's middle sign": [2, 1, 1], "two numbers": [2, -1]},
    "mds.stations": {
        "no -1/2": -20, "minus lost": -10, "no 1/2": 20, "grand mean subtracted": 62,
        "no grand mean": 36, "zeros left out": -0.5 * (9 - 76.5 - 45 + 78),
        "not squared": -0.5 * (3 - 5 - 4 + 48 / 9), "sums": -0.5 * (9 - 153 - 90 + 468),
        "not squared, no -1/2": 3 - 5 - 4 + 48 / 9, "origin at station 1": 0},
    "mds.tripled": {
        "both 3": (3, 3), "both 9": (9, 9), "swapped": (3, 9), "no square": (3, 3**0.5),
        "eigenvectors do not change": (9, 1)},
    "mds.no_map": {
        "a triangle": (3, 4, 5), "a line": (1, 2, 3), "negative": (-1, 2, 2), "zero": (0, 1, 5)},
    "pca.share": {
        "not centred": (36 + (100 + 32**2) ** 0.5) / 72, "smaller": 0.1, "percent": 90,
        "eigenvalue": 18, "roots": 0.75, "first feature": 0.5, "ratio": 9},
    "pca.outlier": {
        "along the axis": (10, 7), "too near": (-1, 2), "outside": (-50, 80), "on y": (0, 5)},
    "kpca.pair": {
        "not centred": 2.984, "eigenvalue": 8, "its root": 8**0.5, "eigenvector": 0.707,
        "alpha": 0.25, "alpha not scaled": 8 / 2**0.5, "centred entry": 4},
    "kpca.axis_counts": {
        "centring forgotten": (2, 20), "infinite": (2, np.inf), "same": (2, 2),
        "centring twice": (1, 19), "m for both": (20, 20), "swapped": (19, 2)},
    "kpca.no_kernel": {
        "valid": (2, 1, 2), "negative before centring only": (1, 3, 8), "all equal": (1, 1, 1),
        "negative": (-1, 1, 1)},
    "isomap.detour": {
        "straight": 8, "through B": 12, "edges counted": 2, "squared": 100, "squares added": 50},
    "isomap.everyone": {
        "more is better": "flat", "all neighbours": "point", "own word": "roll", "number": 2},
    "isomap.in_pieces": {
        "even": [1, 2, 3, 4, 5, 6], "three pairs": [0, 1, 10, 11, 30, 31],
        "an outlier": [0, 1, 2, 3, 4, 99], "repeats": [0, 0, 0, 9, 9, 9]},
    "lle.two_weights": {
        "swapped": (0.25, 0.75), "equal": (0.5, 0.5), "not normalised": (12 / 64, 4 / 64),
        "C not inverted": (0.3, 0.7), "1/distance": (0.617, 0.383),
        "rebuilt exactly": (3.25, -0.25), "diagonal of C": (13 / 18, 5 / 18)},
    "lle.tenfold": {"as Isomap": 10, "as C": 100, "as its inverse": 0.01, "1/10": 0.1, "none": 0},
    "lle.singular": {
        "on a neighbour": (1, 1), "equally far": (2, 4), "origin": (0, 0), "x = y": (3, 3)},
    "metric.mahalanobis": {
        "root": 7**0.5, "Euclid": 5, "diagonal": 11, "minus lost": 15, "cross term once": 9,
        "inverse": 3.6, "M twice": 10, "inverse, root": 3.6**0.5},
    "metric.sharp_votes": {
        "perfect": 1, "s tends to 0": 1 / 3, "coin": 0.5, "sum": 3, "error": 0.25, "all 0": 0},
    "metric.negative_square": {
        "positive gap": ([[1, 2], [2, 1]], [1, 1]), "valid M": ([[2, 1], [1, 2]], [1, -1]),
        "negative entry": ([[1, -2], [-2, 1]], [1, 1]), "lopsided": ([[1, 5], [1, 1]], [1, -1])},
    "compare.bend": {
        "both straight": (24, 24), "both bent": (26, 26), "swapped": (26, 24),
        "one edge": (24, 13), "coordinates": (12, 13), "city blocks": (24, 34)},
    "compare.choose": {"pca": "pca", "isomap": "isomap", "lle": "lle", "nca": "nca"},
    "your_data.baseline": {
        "a third": 1 / 3, "kNN's": 0.84, "percent": 85, "guess in proportion": 0.735,
        "error": 0.15, "coin": 0.5},
    "maths.foot": {
        "not normalised": (150, 200), "normalised once": (30, 40), "residual": (-4, 3),
        "straight down": (2, 8 / 3), "wrong way round": (0.8, 4.4), "the coordinate": 10},
    "maths.extremes": {
        "diagonal": (7, 4), "swapped": (3, 8), "roots": (8**0.5, 3**0.5), "negated": (-3, -8),
        "extreme entries": (7, 2), "not unit": (40, 15)},
    "maths.saddle": {
        "definite": (2, 1, 2), "singular": (1, 2, 4), "negative": (1, 1, -1), "zero": (0, 1, 0)},
    "maths.layers": {
        "not squared": (6, 5), "error not squared": (36, 5), "square of the sum": (36, 25),
        "root": (36, 13**0.5), "next layer only": (36, 9), "eigenvalue is sigma": (6, 13)},
    "maths.cheapest": {
        "swapped": (0.2, 0.8), "equal": (0.5, 0.5), "corner": (1, 0), "4 as 2": (2 / 3, 1 / 3),
        "unconstrained": (0, 0), "ratio only": (4, 1)},
}
