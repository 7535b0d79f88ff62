"""Working through a large table a few rows at a time, so that memory stays small."""

from collections.abc import Callable, Iterator

import numpy as np

from zhou_ch10.arrays import Matrix


def row_blocks(n_rows: int, row_size: int, cells: int = 2**18) -> Iterator[slice]:
    """Runs of rows that hold about `cells` numbers each."""
    step = max(1, cells // max(1, row_size))
    return (slice(start, start + step) for start in range(0, n_rows, step))


def blockwise(
    f: Callable[..., Matrix], *tables: Matrix, row_size: int, cells: int = 2**17
) -> Matrix:
    """`f(*tables)`, for an f that treats each row alone and needs `row_size` numbers to do it."""
    blocks = row_blocks(len(tables[0]), row_size, cells)
    return np.concatenate([f(*(table[rows] for table in tables)) for rows in blocks])
