"""Made-up data whose truth is known. The same arguments always give the same points."""

from typing import NamedTuple

import numpy as np

from zhou_ch10.arrays import Matrix, Vector


class Sheet(NamedTuple):
    X: Matrix  # (m, 3): the bent sheet, with z up and its width along y
    flat: Matrix  # (m, 2): the same points before bending, along the sheet and across it


def _noisy(X: Matrix, noise: float, rng: np.random.Generator) -> Matrix:
    return X + noise * rng.standard_normal(X.shape)


def swiss_roll(m: int = 1000, noise: float = 0, seed: int = 0, hole: bool = False) -> Sheet:
    """A rectangle rolled up one and a half turns, evenly covered; perhaps with a window cut out."""
    rng = np.random.default_rng(seed)
    unit = rng.random((2 * m + 20, 2))
    if hole:
        unit = unit[(np.abs(unit - 0.5) > [0.16, 0.22]).any(axis=1)]
    unit = unit[:m]
    angles = np.linspace(1.5 * np.pi, 4.5 * np.pi, 4000)
    arcs = (angles * np.hypot(1, angles) + np.arcsinh(angles)) / 2  # length of the spiral r = angle
    flat = unit * [np.ptp(arcs), 21]
    t = np.interp(flat[:, 0], arcs - arcs[0], angles)
    X = np.column_stack([t * np.cos(t), flat[:, 1] - 10.5, t * np.sin(t)])
    return Sheet(_noisy(X, noise, rng), flat)


def s_curve(m: int = 1000, noise: float = 0, seed: int = 0, width: float = 2) -> Sheet:
    """A rectangle bent into an S of two unit-radius arcs."""
    rng = np.random.default_rng(seed)
    flat = rng.random((m, 2)) * [3 * np.pi, width]
    t = flat[:, 0] - 1.5 * np.pi
    X = np.column_stack([np.sin(t), flat[:, 1] - width / 2, np.sign(t) * (np.cos(t) - 1)])
    return Sheet(_noisy(X, noise, rng), flat)


def rings(m: int = 200, noise: float = 0.05, seed: int = 0) -> tuple[Matrix, Vector]:
    """Class 0 on a circle of radius 1, around class 1 on a circle of radius 0.3."""
    rng = np.random.default_rng(seed)
    y = (np.arange(m) >= m // 2).astype(int)
    angles = np.linspace(0, 4 * np.pi, m, endpoint=False)  # once round for each class
    X = np.where(y == 1, 0.3, 1)[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
    return _noisy(X, noise, rng), y
