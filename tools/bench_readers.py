"""Time `read_table` beside pandas on a tall and a wide table: python -m tools.bench_readers"""

import tempfile
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time
from timeit import timeit

import numpy as np
import pandas as pd

from zhou_ch10.data.readers.table import read_table

ROWS, COLUMNS, REPEATS = 100_000, 50, 3


def main() -> None:
    rng = np.random.default_rng(0)
    plain = pd.DataFrame(rng.normal(size=(ROWS, COLUMNS)).round(6)).add_prefix("x")
    labelled = plain.assign(编号=range(1, ROWS + 1), 类别=rng.choice(["好瓜", "坏瓜"], ROWS))
    wide = pd.DataFrame(rng.normal(size=(40, 50_000)).round(6)).add_prefix("x")
    # pandas is told each file's format; read_table has to work it out.
    cases: list[tuple[str, pd.DataFrame, str | None, dict[str, str]]] = [
        ("Numbers only", plain, None, {}),
        ("With IDs and labels, UTF-8", labelled, "类别", {}),
        ("With IDs and labels, GBK", labelled, "类别", {"encoding": "gbk"}),
        ("Semicolons, decimal commas", plain, None, {"sep": ";", "decimal": ","}),
        ("Wide: 40 × 50,000, numbers only", wide, None, {}),
    ]
    print(
        f"| {ROWS:,} × {COLUMNS}, CPU time, median of {REPEATS} | `read_table` | pandas | Ratio |"
    )
    print("|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        for title, frame, label, options in cases:
            frame.to_csv(path, index=False, **options)
            readers = partial(read_table, path, label), partial(pd.read_csv, path, **options)
            np.testing.assert_allclose(readers[0]().X, frame.filter(like="x"))
            runs = [
                [timeit(read, timer=process_time, number=1) for read in readers]
                for _ in range(REPEATS)
            ]
            ours, theirs = map(median, zip(*runs, strict=True))
            print(f"| {title} | {ours:.2f} s | {theirs:.2f} s | {ours / theirs:.1f}× |")


if __name__ == "__main__":
    main()
