"""Answers to the coding exercises, model-written from the questions alone.

Each exercise has a right function. Every other answer is that one after the edits "old → new".
"""

# fmt: off
SOURCE = {
    "knn.neighbours": """def f(X, k):
    D = ((X[:, None] - X) ** 2).sum(axis=2)
    return np.argsort(D, axis=1)[:, 1:k + 1]""",
    "knn.pixels": """def f(images, query):
    gaps = images.astype(float) - query
    return np.sqrt((gaps**2).sum(axis=1))""",
    "curse.ratio": """def f(X, query):
    d = np.sqrt(((X - query) ** 2).sum(axis=1))
    return d.min() / d.max()""",
    "curse.photograph": """def f(X, A):
    W = A / np.linalg.norm(A, axis=0)
    return X @ W""",
    "mds.whole_method": """def f(D, n):
    S = D**2
    B = -0.5 * (S - S.mean(axis=1)[:, None] - S.mean(axis=0) + S.mean())
    L, V = np.linalg.eigh(B)
    top = np.argsort(L)[::-1][:n]
    return V[:, top] * np.sqrt(L[top])""",
    "mds.coordinates": """def f(B, n):
    L, V = np.linalg.eigh(B)
    top = np.argsort(L)[::-1][:n]
    return V[:, top] * np.sqrt(L[top])""",
    "pca.whole_method": """def f(X, n):
    C = X - X.mean(axis=0)
    L, V = np.linalg.eigh(C.T @ C)
    top = np.argsort(L)[::-1][:n]
    return C @ V[:, top]""",
    "pca.first_axis": """def f(X):
    C = np.zeros((X.shape[1], X.shape[1]))
    for x in X - X.mean(axis=0):
        C += np.outer(x, x) / len(X)
    _, V = np.linalg.eigh(C)
    w = V[:, -1]
    return w * np.sign(w[0])""",
    "pca.scores": """def f(X, n):
    C = (X - X.mean(axis=0)).T
    L, V = np.linalg.eigh(C @ C.T)
    W = V[:, np.argsort(L)[::-1][:n]]
    Z = (W * np.sign(W[0])).T @ C
    return Z.T""",
    "kpca.whole_method": """def f(K, n):
    C = K - K.mean(axis=1)[:, None] - K.mean(axis=0) + K.mean()
    L, V = np.linalg.eigh(C)
    top = np.argsort(L)[::-1][:n]
    return V[:, top] * np.sqrt(L[top])""",
    "kpca.new_samples": """def f(K, N, n):
    L, V = np.linalg.eigh(K - K.mean(axis=1, keepdims=True) - K.mean(axis=0) + K.mean())
    top = np.argsort(L)[::-1][:n]
    A = (V * np.sign(V[0]))[:, top] / np.sqrt(L[top])
    rows = N - N.mean(axis=1, keepdims=True) - K.mean(axis=0) + K.mean()
    return rows @ A""",
    "isomap.graph": """def f(X, k):
    D = np.sqrt(((X[:, None] - X) ** 2).sum(axis=2))
    G = np.full(D.shape, np.inf)
    for i in range(len(X)):
        for j in np.argsort(D[i])[1:k + 1]:
            G[i, j] = G[j, i] = D[i, j]
    np.fill_diagonal(G, 0)
    return G""",
    "isomap.paths": """def f(G):
    D = G.copy()
    for v, i, j in product(range(len(G)), repeat=3):
        D[i, j] = min(D[i, j], D[i, v] + D[v, j])
    return D""",
    "lle.embedding": """def f(W, n):
    A = np.eye(len(W)) - W
    L, V = np.linalg.eigh(A.T @ A)
    return V[:, 1:n + 1]""",
    "lle.all_weights": """def f(X, k):
    W = np.zeros((len(X), len(X)))
    for i, x in enumerate(X):
        near = np.argsort(np.linalg.norm(X - x, axis=1))[1:k + 1]
        C = (x - X[near]) @ (x - X[near]).T
        w = np.linalg.solve(C + 0.001 * np.trace(C) * np.eye(len(C)), np.ones(len(C)))
        W[i, near] = w / w.sum()
    return W""",
    "metric.factor": """def f(M):
    L, V = np.linalg.eigh(M)
    return V * np.sqrt(L)""",
    "metric.votes": """def f(Z):
    S = ((Z[:, None] - Z) ** 2).sum(axis=2)
    E = np.exp(-S) * (1 - np.eye(len(Z)))
    return E / E.sum(axis=1, keepdims=True)""",
    "compare.leak": """def f(train, test, n):
    both = np.vstack([train, test])
    known = train
    mean = known.mean(axis=0)
    _, V = np.linalg.eigh((known - mean).T @ (known - mean))
    return (test - mean) @ V[:, ::-1][:, :n]""",
    "your_data.held_out": """def f(train, test):
    both = np.vstack([train, test])
    return (test - train.mean(axis=0)) / train.std(axis=0)""",
    "maths.rebuild": """def f(W, X):
    return W @ W.T @ X""",
    "maths.sum_of_squares": """def f(W, X):
    Z = W.T @ X
    return np.trace(Z @ Z.T)""",
    "maths.gradient": """def f(P, x, y):
    g = x - y
    return 2 * np.outer(g, g) @ P""",
}

SMALLEST, ROWS, NO_ROOT = "[::-1] → ", "V[:, top] → V[top].T", "np.sqrt(L[top]) → L[top]"
SVD = "L, V = np.linalg.eigh(B) → V, L, _ = np.linalg.svd(B)"
OWN = "[1:k + 1] → [:k]"

RIGHT = {
    "knn.neighbours": ["1:k + 1] → 1:k + 1][:, ::-1].tolist()"],
    "knn.pixels": ["float → int", "axis=1 → axis=1, keepdims=True"],
    "curse.ratio": ["d.min() → np.array([d.min()])"],
    "curse.photograph": ["X @ W → (X @ W).tolist()"],
    "mds.whole_method": ["eigh → eig", "return V → return -V"],
    "mds.coordinates": ["eigh → eig", "[:n] → [:n][::-1]"],
    "pca.whole_method": ["eigh(C.T @ C) → eig(np.cov(C.T))", "return C → return -C"],
    "pca.first_axis": ["V[:, -1] → V[:, -1:]", "return w → return -w"],
    "pca.scores": ["Z.T → (-Z.T).tolist()"],
    "kpca.whole_method": ["V[:, top] * → C @ V[:, top] /", "eigh → eig", " + K.mean() → "],
    "kpca.new_samples": ["return rows → return -rows"],
    "isomap.graph": ["return G → return G.tolist()"],
    "isomap.paths": ["v, i, j → v, j, i"],
    "lle.embedding": ["1:n + 1] → n:0:-1]"],
    "lle.all_weights": ["return W → return W.tolist()"],
    "metric.factor": ["V * np.sqrt(L) → np.linalg.cholesky(M)", "(L) → (L) @ V.T"],
    "metric.votes": ["np.exp(-S) * (1 - np.eye(len(Z))) → np.exp(-S - np.diag([np.inf] * len(Z)))"],
    "compare.leak": ["(test - mean) → (mean - test)"],
    "your_data.held_out": ["std(axis=0) → std(axis=0, ddof=1)"],
    "maths.rebuild": ["W.T → np.linalg.pinv(W)"],
    "maths.sum_of_squares": ["np.trace(Z @ Z.T) → np.array([np.sum(Z**2)])"],
    "maths.gradient": ["x - y → y - x"],
}

WRONG = {
    "knn.neighbours": {
        "itself included": "1:k + 1 → :k", "one short": "k + 1 → k", "distances": "argsort → sort",
        "farthest": "argsort(D → argsort(-D; 1:k + 1 → :k", "columns": "axis=1 → axis=0",
        "city blocks": "((X[:, None] - X) ** 2) → abs(X[:, None] - X)",
        "itself, distances": "argsort → sort; 1:k + 1 → :k"},
    "knn.pixels": {
        "cast too late": "images.astype(float) - query → (images - query).astype(float)",
        "abs": "images.astype(float) - query → abs(images - query)", "int16": "float → np.int16",
        "no root": "np.sqrt → ", "scaled": "images.astype(float) - query → images/255 - query/255",
        "wrong axis": "axis=1 → axis=0"},
    "curse.ratio": {
        "no root": "np.sqrt → ", "inverted": "d.min() / d.max() → d.max() / d.min()",
        "wrong axis": "axis=1 → axis=0", "no axis": "axis=1 → ",
        "positions": "d.min() / d.max() → d.argmin() / d.argmax()",
        "no root, inverted": "np.sqrt → ; d.min() / d.max() → d.max() / d.min()"},
    "curse.photograph": {
        "rows": "axis=0 → axis=1, keepdims=True", "unscaled": " / np.linalg.norm(A, axis=0) → ",
        "squared length": "axis=0) → axis=0) ** 2", "transposed": "X @ W → W.T @ X.T",
        "fudged": ", axis=0) → ) * np.sqrt(A.shape[1])", "sum": "np.linalg.norm → np.sum"},
    "mds.whole_method": {
        "not squared": "D**2 → D", "D @ D": "D**2 → D @ D", "minus lost": "-0.5 → 0.5",
        "no half": "-0.5 → -1", "no None": "[:, None] → ", "no grand mean": " + S.mean() → ",
        "SVD": SVD, "smallest": SMALLEST, "rows": ROWS, "no root": NO_ROOT,
        "not squared, no root": f"D**2 → D; {NO_ROOT}", "no half, rows": f"-0.5 → -1; {ROWS}"},
    "mds.coordinates": {
        "no root": NO_ROOT, "unscaled": " * np.sqrt(L[top]) → ", "smallest": SMALLEST,
        "transposed": "return V[:, top] * np.sqrt(L[top]) → return (V[:, top] * L[top]**0.5).T",
        "divided": "] * np → ] / np", "rows, no root": f"{ROWS}; {NO_ROOT}"},
    "pca.whole_method": {
        "not centred": " - X.mean(axis=0) → ", "raw projected": "return C → return X",
        "standardised": "X - X.mean(axis=0) → (X - X.mean(axis=0)) / X.std(axis=0)",
        "smallest": SMALLEST, "rows": ROWS, "one mean": "axis=0 → ", "axes": "return C @ → return",
        "ascending": "[::-1][:n] → [-n:]",
        "not centred, smallest": f" - X.mean(axis=0) → ; {SMALLEST}",
        "raw projected, rows": f"return C → return X; {ROWS}"},
    "pca.first_axis": {
        "elementwise": "np.outer(x, x) → x * x", "row": "V[:, -1] → V[-1]",
        "smallest": "V[:, -1] → V[:, 0]", "not centred": " - X.mean(axis=0) → ",
        "last sample only": "+= → =", "bug left, smallest": "np.outer(x, x) → x @ x; -1] → 0]"},
    "pca.scores": {
        "not turned": "Z.T → Z", "other reshape": "Z.T → Z.reshape(n, len(X))",
        "ascending": "[::-1][:n] → [-n:]", "reshape, turn": "Z.T → Z.reshape(len(X), n).T",
        "rows": "V[:, np.argsort(L)[::-1][:n]] → V[np.argsort(L)[::-1][:n]].T"},
    "kpca.whole_method": {
        "not centred": "eigh(C) → eigh(K)", "unscaled": " * np.sqrt(L[top]) → ", "no root": NO_ROOT,
        "alphas": "] * np → ] / np", "no None": "[:, None] → ",
        "raw K projected": "V[:, top] * → K @ V[:, top] /", "smallest": SMALLEST,
        "not centred, no root": f"eigh(C) → eigh(K); {NO_ROOT}"},
    "kpca.new_samples": {
        "no root": NO_ROOT, "multiplied": "] / np → ] * np", "raw rows": "rows @ → N @",
        "new means": "K.mean(axis=0) + K.mean()\n → N.mean(axis=0) + N.mean()\n",
        "bug left, raw rows": " / np.sqrt(L[top]) → ; rows @ → N @"},
    "isomap.graph": {
        "one way": " = G[j, i] → ", "itself": OWN, "squared": "np.sqrt → ", "zeros": "np.inf → 0.0",
        "diagonal": "np.fill_diagonal(G, 0) → pass", "ones": "= D[i, j] → = 1",
        "mutual": " = G[j, i] → ; return G → return np.maximum(G, G.T)",
        "one way, itself": f" = G[j, i] → ; {OWN}"},
    "isomap.paths": {
        "run twice": "v, i, j in product( → _, i, j, v in product([0, 1], *[; , repeat=3 → ] * 3",
        "via in the middle": "v, i, j → i, v, j", "i and j swapped": "v, i, j → j, i, v",
        "two edges only": "D[i, v] + D[v, j] → G[i, v] + G[v, j]",
        "symmetrised": "v, i, j → i, j, v; return D → return np.minimum(D, D.T)"},
    "lle.embedding": {
        "constant kept": "1:n + 1 → :n", "largest": "1:n + 1 → -n:", "order": "A.T @ A → A @ A.T",
        "elementwise": "A.T @ A → A.T * A", "no M": "A.T @ A → A",
        "rows": "V[:, 1:n + 1] → V[1:n + 1].T",
        "as MDS": "n + 1] → n + 1] * np.sqrt(L[1:n + 1])",
        "order, constant kept": "A.T @ A → A @ A.T; 1:n + 1 → :n"},
    "lle.all_weights": {
        "one short": "k + 1 → k", "one more": "[1:k → [:k", "not normalised": " / w.sum() → ",
        "diagonal wiped": f"{OWN}; return W → return W - np.diag(np.diag(W))",
        "other regulariser": " * np.trace(C) → ", "columns": "W[i, near] → W[near, i]"},
    "metric.factor": {
        "entrywise root": "V * np.sqrt(L) → np.sqrt(M)", "no root": "np.sqrt → ",
        "transposed": "V * np.sqrt(L) → (V * np.sqrt(L)).T", "unscaled": " * np.sqrt(L) → ",
        "rows scaled": "(L) → (L)[:, None]", "whitening": "V * → V /"},
    "metric.votes": {
        "zeroed too late": " * (1 - np.eye(len(Z))) → ; return E → return (E - np.eye(len(Z)))",
        "wrong axis": "axis=1, keepdims=True → axis=1", "minus lost": "-S → S",
        "not squared": "-S → -np.sqrt(S)", "not normalised": " / E.sum(axis=1, keepdims=True) → "},
    "compare.leak": {
        "fitted on test": "known = train → known = test", "not centred": "(test - mean) → test",
        "test's own mean": "(test - mean) → (test - test.mean(axis=0))",
        "mean still leaks": "known.mean → both.mean",
        "axes still leak": "known = train → known = both; known.mean → train.mean"},
    "your_data.held_out": {
        "test's own": "train.mean → test.mean; train.std → test.std",
        "spread leaks": "train.std → both.std", "mean leaks": "train.mean → both.mean",
        "variance": "std → var", "train returned": "(test - → (train -", "no axis": "axis=0 → "},
    "maths.rebuild": {
        "coordinates": "W @ W.T → W.T", "residual": "return → return X -",
        "transposed": "W @ W.T @ X → X.T @ W @ W.T", "projector": " @ X → ",
        "wrong order": "W @ W.T → W.T @ W"},
    "maths.sum_of_squares": {
        "other Gram": "trace(Z @ Z.T) → sum(Z.T @ Z)", "norm": "trace(Z @ Z.T) → linalg.norm(Z)",
        "square of sum": "trace(Z @ Z.T) → sum(Z) ** 2", "diagonal": "trace → diag",
        "lengths added": "trace(Z @ Z.T) → linalg.norm(Z, axis=0).sum()"},
    "maths.gradient": {
        "no 2": "2 * → ", "inner": "np.outer(g, g) @ → (g @ g) *", "no P": " @ P → ",
        "transposed": "np.outer(g, g) @ P → P.T @ np.outer(g, g)", "minus": "2 * → -2 *",
        "by x": "np.outer(g, g) @ P → P @ P.T @ g",
        "no 2, inner": "2 * np.outer(g, g) @ → (g @ g) *"},
}
