"""Which numbers have a short exact form, and the characteristic polynomial in factors.

The working is in floats. A float counts as a fraction or a root when it equals a short one to 11
digits. SymPy only factors a rational polynomial, which cannot hang.
"""

from fractions import Fraction
from functools import lru_cache
from math import gcd, isclose, isqrt, lcm

import numpy as np

from zhou_ch10.arrays import Vector
from zhou_ch10.study.worked.matrices import Spectrum, tidy

AGREEMENT = 1e-11
SHORT = 200_000  # a fraction's numerator times its denominator, at most
PLACES = 6  # of an exact decimal: enough for the product of two such as 0.697


@lru_cache(4096)  # a solution asks about each of its numbers many times
def decimal(x: float) -> Fraction | None:
    """x, if it is a whole number or a decimal that soon ends."""
    if not abs(x) < 1e15:
        return None
    if float(f"{x:.12g}") == x or x % 1 == 0:
        found = Fraction(repr(float(x)))
    else:
        found = Fraction(f"{x:.7g}")
    ends = 10**PLACES % found.denominator == 0
    return found if ends and isclose(found, x, rel_tol=AGREEMENT) else None


@lru_cache(4096)
def fraction(x: float) -> Fraction | None:
    """x, if it is a short fraction."""
    if not abs(x) <= SHORT:
        return None
    found = Fraction(float(x)).limit_denominator(2000)
    short = abs(found.numerator) * found.denominator <= SHORT
    return found if short and isclose(found, x, rel_tol=AGREEMENT) else None


def rational(x: float) -> Fraction | None:
    return decimal(x) if fraction(x) is None else fraction(x)


@lru_cache(4096)
def root(x: float) -> tuple[Fraction, int] | None:
    """(a, r) such that x = a√r, if both are short. r is 1 for a fraction."""
    if (plain := fraction(x)) is not None:
        return plain, 1
    if not (square := fraction(x * x) if abs(x) < SHORT else None):
        return None
    under = square.numerator * square.denominator  # √(p/q) = √(pq)/q
    out = max(k for k in range(1, isqrt(under) + 1) if under % k**2 == 0)
    return Fraction(out if x > 0 else -out, square.denominator), under // out**2


def whole_direction(vector: Vector) -> Vector | None:
    """The multiple of a vector whose entries are the smallest whole numbers, if those are short."""
    ratios = [r for x in vector / np.abs(vector).max() if (r := fraction(x)) is not None]
    if len(ratios) < len(vector):
        return None
    whole = [int(r * lcm(*(r.denominator for r in ratios))) for r in ratios]
    return np.array(whole, dtype=float) / gcd(*whole) if max(map(abs, whole)) < 100 else None


@lru_cache(1)
def characteristic_factors(spectrum: Spectrum) -> list[tuple[Vector, int]]:
    """det(λI - A) as (coefficients, power), split as far as fractions allow."""
    import sympy  # slow to import, and a problem's statement does not need it

    entries = [rational(x) for x in spectrum.matrix.ravel()]
    zeros = int(np.sum(spectrum.values == 0))
    if None not in entries:
        matrix = sympy.Matrix(*spectrum.matrix.shape, [sympy.Rational(x) for x in entries])
        factors = [
            (np.array(factor.monic().all_coeffs(), dtype=float), power)
            for factor, power in matrix.charpoly().factor_list()[1]
        ]
        if zeros == sum(power for factor, power in factors if factor[-1] == 0):
            return sorted(factors, key=lambda pair: (len(pair[0]), abs(pair[0][-1])))
    rest = [(expanded(spectrum.values[spectrum.values != 0]), 1)]
    return [(np.array([1.0, 0.0]), zeros), *rest] if zeros else rest


def expanded(roots: Vector) -> Vector:
    """The coefficients of the polynomial with these roots, highest power first."""
    return tidy(np.poly(roots), np.poly(-np.abs(roots)))
