"""A second set of wrong answers, with other slips, to see how the diagnoses carry over."""

from tests.study.answers.code import NO_ROOT, OWN, ROWS, SMALLEST

# fmt: off
VALUES = {
    "start.mean_melon": {"median": [6, 3], "density only": 5},
    "knn.price": {
        "divided by the distances' sum": 19.25 / 7, "all four, not normalised": 25.25,
        "two neighbours": 14.5 / 1.5},
    "knn.nine_in_ten": {"both bad": (0.1, 0.01), "swapped": (0.18, 0.1), "both good": (0.1, 0.19)},
    "curse.coordinates": {"rebuilt": [8, 7, 2], "third on the first only": [9, 18]},
    "curse.twice_as_close": {"power 9": 512, "a square": 4},
    "mds.stations": {
        "row mean twice": -0.5 * (9 - 102 + 52), "b_13": -35, "distance itself not squared": 13,
        "minus lost, grand mean subtracted": -62},
    "mds.tripled": {"unchanged": (1, 1), "squared twice": (81, 9)},
    "pca.share": {"squared": 324 / 328, "correlation": 0.8},
    "kpca.pair": {"root of K_11": 10**0.5, "eigenvector (1, -1)": 8**0.5},
    "kpca.axis_counts": {"one each": (1, 1), "all vanish": (2, 0)},
    "isomap.detour": {"no edge": float("inf"), "city blocks": 14},
    "lle.two_weights": {"sign of the inverse": (0.7, 0.3), "determinant dropped": (12, 4)},
    "lle.tenfold": {"root": 10**0.5},
    "metric.mahalanobis": {"x_i M x_j": 32, "M times the gap": [3, -1], "Euclid, root": 5**0.5},
    "metric.sharp_votes": {"percent": 75, "two thirds": 2 / 3},
    "compare.bend": {"squared": (576, 676), "short axis": (0, 26)},
    "your_data.baseline": {"count": 170, "mild": 0.1},
    "maths.foot": {"across": (8.25, 11), "swapped": (8, 6), "unit vector": (0.6, 0.8)},
    "maths.extremes": {"squared": (64, 9), "row sums": (9, 6), "zero vector": (8, 0)},
    "maths.layers": {"kept, not lost": (36, 36), "total": (49, 13), "share": (36, 13 / 49)},
    "maths.cheapest": {"4 squared": (16 / 17, 1 / 17), "multiplier's sign": (-0.8, -0.2)},
}

CODE = {
    "knn.neighbours": {
        "from 1": "1:k + 1] → 1:k + 1] + 1", "one more": "k + 1 → k + 2",
        "differences not squared": " ** 2 → ", "first rows": "[:, 1:k + 1] → [1:k + 1]"},
    "knn.pixels": {"int8": "images.astype(float) - query → (images - query).astype(np.int8)",
                   "mean": ".sum( → .mean("},
    "curse.ratio": {"query forgotten": "X - query → X", "over the mean": "d.max → d.mean",
                    "nearest skipped": "d.min() → np.sort(d)[1]"},
    "curse.photograph": {"centred": "X @ W → (X - X.mean(axis=0)) @ W",
                         "multiplied": "A / np → A * np"},
    "mds.whole_method": {
        "grand mean subtracted": "+ S.mean() → - S.mean()", "always 2": "[:n] → [:2]",
        "means of D": "S.mean → D.mean", "unsorted eig, no root":
        f"eigh → eig; np.argsort(L)[::-1][:n] → np.arange(n); {NO_ROOT}",
        "minus lost, smallest, no root": f"-0.5 → 0.5; {SMALLEST}; {NO_ROOT}"},
    "mds.coordinates": {"values unsorted": "L[top] → L[:n]",
                        "vectors unsorted": "V[:, top] → V[:, :n]",
                        "all columns": "[:n] → "},
    "pca.whole_method": {
        "whitened": "V[:, top] → V[:, top] / np.sqrt(L[top] / (len(X) - 1))",
        "rebuilt": "V[:, top] → V[:, top] @ V[:, top].T", "row means": "axis=0) → axis=1)[:, None]",
        "standardised, rows": f"X - X.mean(axis=0) → (X - X.mean(0)) / X.std(0); {ROWS}",
        "like the book": "C @ V[:, top] → V[:, top].T @ C.T"},
    "pca.first_axis": {"eig's last": "eigh → eig", "no signs": "w * np.sign(w[0]) → abs(w)"},
    "pca.scores": {"mean of everything": "axis=0 → ", "smallest": SMALLEST},
    "kpca.whole_method": {
        "as MDS": "eigh(C) → eigh(-0.5 * C)", "over m": "eigh(C) → eigh(C / len(K))",
        "columns only": " - K.mean(axis=1)[:, None] → ; + K.mean() → ",
        "alpha not scaled": "V[:, top] * np.sqrt(L[top]) → C @ V[:, top]"},
    "kpca.new_samples": {"unit result": "return rows @ A → Z = rows @ A\n    return Z / Z.std(0)",
                         "values unsorted": "L[top] → L[-n:]"},
    "isomap.graph": {
        "averaged": " = G[j, i] → ; return G → return (G + G.T) / 2", "one short": "k + 1 → k",
        "squared, zeros": "np.sqrt → ; np.inf → 0.0", "all edges": "return G → return D"},
    "isomap.paths": {"last stop missed": "D[i, j] = → if v < len(G) - 1: D[i, j] =",
                     "no min": "min(D[i, j], → (", "edge as fallback": "min(D[i, j] → min(G[i, j]"},
    "lle.embedding": {"one short": "n + 1 → n", "W for I - W": "np.eye(len(W)) - → ",
                      "unit variance": "n + 1] → n + 1] * np.sqrt(len(W))",
                      "ones": "np.eye(len(W)) → 1"},
    "lle.all_weights": {"no gaps": "(x - X[near]) → X[near]", "bug left, not normalised":
                        f"{OWN}; / w.sum() → "},
    "metric.factor": {"inverse": "V * np.sqrt(L) → np.linalg.inv(np.linalg.cholesky(M))",
                      "M again": "np.sqrt(L) → L @ V.T"},
    "metric.votes": {"diagonal of S zeroed": " * (1 - np.eye(len(Z))) → * 1",
                     "halved": "-S → -S / 2", "one total": "axis=1, keepdims=True → "},
    "compare.leak": {"train returned": "(test - mean) → (train - mean)",
                     "smallest": "[:, ::-1] → "},
    "your_data.held_out": {"brackets": "(test - train.mean(axis=0)) → test - train.mean(axis=0)",
                           "range": "train.std(axis=0) → np.ptp(train, axis=0)"},
    "maths.rebuild": {"first axis": "W @ W.T → W[:, :1] @ W[:, :1].T",
                      "coordinates in rows": "W @ W.T @ X → X.T @ W"},
    "maths.sum_of_squares": {"mean": "(Z @ Z.T) → (Z @ Z.T) / X.shape[1]",
                             "squares of ZZᵀ": "trace(Z @ Z.T) → sum((Z @ Z.T) ** 2)"},
    "maths.gradient": {"sum": "x - y → x + y",
                       "no 2, transposed": "2 * np.outer(g, g) @ P → P.T @ np.outer(g, g)",
                       "entrywise": "np.outer(g, g) @ → (g * g)[:, None] *"},
}
