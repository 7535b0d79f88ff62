"""A third set, model-written from the questions alone: each exercise's commonest slips."""

from tests.study.answers.code import NO_ROOT, OWN, ROWS, SMALLEST

# fmt: off
VALUES = {
    "start.mean_melon": {"axis 1": [5.5, 4, 2.5], "all entries": 4.0, "sum": [15, 9]},
    "knn.price": {
        "plain mean": 12, "not normalised": 19.25, "all four": 12.95, "divided by k": 6.42},
    "knn.nine_in_ten": {
        "1NN as Bayes": (0.1, 0.1), "the bound": (0.1, 0.2), "one way only": (0.1, 0.09),
        "accuracies": (0.9, 0.82)},
    "knn.always_wrong": {
        "two groups": ([0, 1, 2], [5, 6, 7]), "same points": ([1, 2, 3], [1, 2, 3]),
        "one pair alike": ([0, 3, 4], [1, 6, 9])},
    "curse.coordinates": {"no third": [27, 18], "lost minus": [9, 10], "rebuilt": [8, 7, 2]},
    "curse.twice_as_close": {"2": 2, "2d": 20, "d squared": 100},
    "curse.blind": {
        "zero": [0, 0, 0], "one gap only": [0, 0, 1], "normal to samples 1, 2": [2, -1, 0],
        "along a gap": [1, 2, 0]},
    "mds.stations": {
        "lost minus": -10, "no half": 20, "unsquared": 0.3333, "first term only": -4.5},
    "mds.tripled": {"both 3": (3, 3), "both 9": (9, 9), "root twice": (3, 1.73)},
    "mds.no_map": {"real triangle": (3, 4, 5), "flat": (1, 2, 3), "negative side": (1, 1, -1)},
    "pca.share": {"diagonal": 0.5, "smaller": 0.1, "not centred": 0.971, "percent": 90},
    "pca.outlier": {
        "along axis": (10, 10), "too near": (-2, 3), "on y axis": (0, 10), "outside": (-20, 30)},
    "kpca.pair": {
        "unit vector": 0.707, "times lambda": 5.66, "not centred": 3.16, "root lambda": 2.83},
    "kpca.axis_counts": {
        "forgot centring": (2, 20), "both m": (20, 20), "wide kernel": (2, 1),
        "linear m-1": (19, 19)},
    "kpca.no_kernel": {
        "valid": (2, 1, 2), "zero": (1, 1, 1), "negative only before centring": (1, 3, 8)},
    "isomap.detour": {"straight": 8, "through B": 12, "squared": 100},
    "isomap.everyone": {"flat": "flat", "point": "point", "undecided": "roll"},
    "isomap.in_pieces": {
        "even": [1, 2, 3, 4, 5, 6], "three pairs": [0, 1, 10, 11, 20, 21],
        "one outlier": [0, 1, 2, 3, 4, 100]},
    "lle.two_weights": {
        "swapped": (0.25, 0.75), "not normalised": (0.1875, 0.0625),
        "inverse distance": (0.617, 0.383), "C not inverted": (0.3, 0.7)},
    "lle.tenfold": {"10": 10, "100": 100, "tenth": 0.1},
    "lle.singular": {"off line": (3, 5), "sum of neighbours": (6, 4), "origin": (0, 0)},
    "metric.mahalanobis": {"root": 2.646, "diagonal only": 11, "cross once": 9, "lost minus": 15},
    "metric.sharp_votes": {"all right": 1, "even votes": 0.3333, "half": 0.5},
    "metric.negative_square": {
        "PSD": ([[2, 1], [1, 2]], [1, -1]), "gap one sign": ([[1, 2], [2, 1]], [1, 1]),
        "negative entry": ([[1, -2], [-2, 1]], [1, 1])},
    "compare.bend": {"both straight": (24, 24), "swapped": (26, 24), "one edge": (24, 13)},
    "compare.choose": {"pca": "pca", "isomap": "isomap", "nca": "nca"},
    "your_data.baseline": {"a third": 0.333, "kNN's": 0.84, "guess in proportion": 0.735},
    "maths.foot": {
        "not normalised": (150, 200), "length once": (30, 40), "residual": (-4, 3),
        "wrong length": (0.8, 4.4)},
    "maths.extremes": {"diagonal": (7, 4), "swapped": (3, 8), "det plus": (7.5, 3.5)},
    "maths.saddle": {"PD": (2, 1, 2), "singular": (1, 2, 4), "negative": (1, 1, -1)},
    "maths.layers": {
        "eigenvalue unsquared": (6, 13), "error unsquared": (36, 5), "both": (6, 5),
        "square of sum": (36, 25)},
    "maths.cheapest": {
        "even": (0.5, 0.5), "swapped": (0.2, 0.8), "corner": (1, 0),
        "root of 4": (0.6667, 0.3333)},
}

CODE = {
    "knn.neighbours": {
        "self": "1:k + 1 → :k", "k-1": "1:k + 1 → 1:k", "distances": "argsort → sort",
        "axis 0": "D, axis=1 → D, axis=0"},
    "knn.pixels": {
        "cast late": "images.astype(float) - query → (images - query).astype(float)",
        "abs": "images.astype(float) - query → np.abs(images - query)",
        "int16": "float → np.int16",
        "/255": "images.astype(float) - query → images / 255 - query / 255"},
    "curse.ratio": {
        "squared": "np.sqrt → ", "axis 0": "axis=1 → axis=0", "no axis": "axis=1 → ",
        "skips nearest": "d.min() → np.sort(d)[1]"},
    "curse.photograph": {
        "rows": "axis=0 → axis=1, keepdims=True", "no scaling": "X @ W → X @ A",
        "fudge": ", axis=0) → ) * np.sqrt(A.shape[1])", "no root": "axis=0) → axis=0) ** 2"},
    "mds.whole_method": {
        "unsquared": "D**2 → D", "ascending": SMALLEST, "no root": NO_ROOT, "rows of V": ROWS},
    "mds.coordinates": {
        "root removed": f"{ROWS}; {NO_ROOT}", "first columns": "V[:, top] → V[:, :n]",
        "reversal removed": f"{ROWS}; {SMALLEST}"},
    "pca.whole_method": {
        "projects raw": "C @ V → X @ V", "ascending": SMALLEST,
        "flips rows": "V[:, top] → V[::-1][:, :n]", "grand mean": "axis=0 → "},
    "pca.first_axis": {
        "x.T@x": "np.outer(x, x) → x.T @ x", "x*x": "np.outer(x, x) → x * x.T",
        "first column": "V[:, -1] → V[:, 0]", "last row": "V[:, -1] → V[-1]"},
    "pca.scores": {
        "no transpose": "Z.T → Z", "reshape -1": "Z.T → Z.reshape(-1, n)", "raw X": "Z.T → X @ W"},
    "kpca.whole_method": {
        "not centred": "eigh(C) → eigh(K)", "columns only": "eigh(C) → eigh(K - K.mean(axis=0))",
        "K@V": "V[:, top] * np.sqrt(L[top]) → C @ V[:, top]", "alphas": "* np.sqrt → / np.sqrt"},
    "kpca.new_samples": {
        "times root": "/ np.sqrt → * np.sqrt", "over lambda": NO_ROOT,
        "own means": "True) - K.mean(axis=0) + K.mean()\n → True) - N.mean(axis=0) + N.mean()\n",
        "m lambda": "sqrt( → sqrt(len(K) * "},
    "isomap.graph": {
        "one way": " = G[j, i] → ", "self": OWN,
        "mutual": " = G[j, i] → ; return G → return np.maximum(G, G.T)",
        "diagonal inf": "np.fill_diagonal(G, 0) → pass"},
    "isomap.paths": {
        "via in middle": "v, i, j → i, v, j", "reads G": "D[i, v] + D[v, j] → G[i, v] + G[v, j]",
        "symmetrised starter": "v, i, j → i, j, v; D[i, j] = → D[i, j] = D[j, i] ="},
    "lle.embedding": {
        "constant kept": "1:n + 1 → :n", "largest": "1:n + 1 → -n:", "AAT": "A.T @ A → A @ A.T",
        "eigh of I-W": "A.T @ A → A"},
    "lle.all_weights": {
        "k-1": "1:k + 1 → 1:k", "k+1 with self": "1:k + 1 → :k + 1",
        "diagonal zeroed after": f"{OWN}; return W → return W - np.diag(np.diag(W))",
        "1:k crash": "1:k + 1 → 1:k; len(C) → k"},
    "metric.factor": {
        "entrywise root": "V * np.sqrt(L) → np.sqrt(M)", "no root": "np.sqrt(L) → L",
        "root on left": "V * np.sqrt(L) → np.diag(np.sqrt(L)) @ V",
        "* diag": "np.sqrt(L) → np.diag(np.sqrt(L))"},
    "metric.votes": {
        "zeroed squares": "np.exp(-S) * (1 - np.eye(len(Z))) → np.exp(-S * (1 - np.eye(len(Z))))",
        "zeroed after": "E.sum → np.exp(-S).sum", "no keepdims": ", keepdims=True → ",
        "no minus": "-S → S"},
    "compare.leak": {
        "fit on test": "known = train → known = test",
        "test's mean": "(test - mean) → (test - test.mean(axis=0))",
        "only mean mended": "known = train → known = both; known.mean → train.mean"},
    "your_data.held_out": {
        "test's own": "train. → test.", "only mean mended": "train.std → both.std",
        "no axis": "axis=0 → ", "returns train": "(test - → (train -"},
    "maths.rebuild": {
        "coordinates": "W @ W.T → W.T", "residual": "return → return X -",
        "WTW": "W @ W.T → W.T @ W"},
    "maths.sum_of_squares": {
        "swapped product": "trace(Z @ Z.T) → sum(Z.T @ Z)",
        "norm": "trace(Z @ Z.T) → linalg.norm(Z)",
        "per sample": "trace(Z @ Z.T) → sum(Z**2, axis=0)"},
    "maths.gradient": {
        "no 2": "2 * → ", "inner": "np.outer(g, g) @ → (g @ g.T) *",
        "wrt x": "np.outer(g, g) @ P → P @ P.T @ g",
        "transposed": "np.outer(g, g) @ P → P.T @ np.outer(g, g)"},
}
