"""Principal component analysis by hand. Figure 10.5."""

from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.study.worked import inputs
from zhou_ch10.study.worked.working.matrices import Spectrum, product, spectrum_of_square, tidy


@dataclass(frozen=True)
class Working:
    X: Matrix
    total: Vector
    mean: Vector
    centred: Matrix
    spectrum: Spectrum  # of the scatter matrix
    kept_shares: Vector  # (10.18), for d' = 1, 2, ...
    threshold: float | None
    W: Matrix
    result: Matrix
    rebuilt: Matrix  # x̂, with the mean added back


def work(X: Any, n_components: Any = None) -> Working:
    X = inputs.samples(X, inputs.MOST_IN_A_LIST, "PCA")
    sizes = np.abs(X).max(axis=0)
    total = tidy(X.sum(axis=0), sizes)
    mean = total / len(X)
    centred = tidy(X - mean, sizes)
    spectrum = spectrum_of_square(centred, sizes.max())  # (10.17)
    inputs.check_spread(spectrum.n_positive)
    shares = np.cumsum(spectrum.values) / np.cumsum(spectrum.values)[-1]
    threshold, n = None, spectrum.n_positive
    is_share = isinstance(n_components, Real) and not isinstance(n_components, Integral)
    if is_share and 0 < float(n_components) <= 1:
        threshold = float(n_components)
        n = int(np.argmax(shares >= threshold * (1 - 1e-14))) + 1  # (10.18)
    elif n_components is not None:
        n = inputs.count("n_components", n_components, min(X.shape))
    W = spectrum.vectors[:, :n]
    Z = product(centred, W) * (spectrum.values[:n] > 0) + 0.0  # (10.13)
    rebuilt = tidy(Z @ W.T + mean, sizes)
    return Working(X, total, mean, centred, spectrum, shares, threshold, W, Z, rebuilt)
