"""Which rows are no samples. Two signs, a name and values to match, decide; one sign asks."""

import re
from collections.abc import Collection

import numpy as np
import pandas as pd

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.readers.cells import MISSING, NUMBER, WORD, are_whole
from zhou_ch10.data.readers.grid import Grid
from zhou_ch10.data.readers.problems import Answer, Doubt, short_list, shorten
from zhou_ch10.language import Text, tr

BLANK = Text("blank", "空行")
NOTE = Text("units or a note", "单位或附注")
SUMMARY = Text("a total or a statistic", "合计或统计量")
SKIPPED = Text("skipped on request", "按要求跳过")

TOTAL = re.compile(r"((\w+ |sub)?totals?|sum|.*([合总小]\s*计|汇总)|总和)[:：]?", re.I)
# Each group is named after the method of pandas that gives its value.
_STATISTIC = re.compile(
    rf"((?P<sum>{TOTAL.pattern})|(?P<median>median|中位数)|(?P<count>count)"
    r"|(?P<mean>(\w+ )?(mean|average|avg)|.*平均(值|分|数|成绩)?|均[值分])"
    r"|(?P<max>max(imum)?|highest|最[高大][值分]?)|(?P<min>min(imum)?|lowest|最[低小][值分]?)"
    r"|(?P<std>sd|std?[ ._]*(dev)?|standard deviation|标准偏?差)"
    r"|points possible|方差|满分|(及格|优秀)(率|人数))[.:：]?",
    re.I,
)
_NEVER_A_SAMPLE = re.compile(
    r"(grand total|subtotal|.*[计总和值分数绩差率])[:：]?", re.I
)  # of those above


def no_samples(
    grid: Grid, rows: Vector, numeric: Vector, keep: Collection[int], skip: Collection[int]
) -> dict[int, Text]:
    """Of these rows, those to leave out, and why. `keep` and `skip` are the user's row numbers."""
    found = dict.fromkeys(rows[~grid.kinds[rows].any(axis=1)].tolist(), BLANK)
    rows = rows[~np.isin(rows, list(found))]
    found |= dict.fromkeys(_notes(grid, rows, numeric), NOTE)
    summaries, doubts = _summaries(grid, rows[~np.isin(rows, list(found))], numeric)
    for doubtful in doubts:
        if asked := [int(i) + 1 for i in doubtful if i + 1 not in [*keep, *skip]]:
            cells = filter(None, grid.text([asked[0] - 1], range(min(4, len(grid.head.T))))[0])
            shown = f"{short_list(asked)} ({shorten(', '.join(cells))})"
            raise Doubt(
                tr(
                    f"Is row {shown} a sample, or worked out from the others, like a total?",
                    f"第 {shown} 行是样本，还是合计之类由其他行算出的结果？",
                ),
                [
                    Answer(tr("Leave it out", "略去"), {"skip_rows": [*skip, *asked]}),
                    Answer(tr("Keep it as a sample", "用作样本"), {"keep_rows": [*keep, *asked]}),
                ],
            )
    found |= dict.fromkeys(summaries, SUMMARY) | {n - 1: SKIPPED for n in skip if n - 1 in rows}
    return {i: why for i, why in found.items() if i + 1 not in keep}


def _notes(grid: Grid, rows: Vector, numeric: Vector) -> list[int]:
    """Units above the samples, and notes under them. Neither has a number to lose."""
    found = []
    for i in rows[: len(grid.head)].tolist():
        cells = np.array([c.strip("-–—/") for c in grid.text([i], range(len(grid.head.T)))[0]])
        # A sample that was not measured has a name, or says NA.
        named = any(cell[0] not in "([（" for cell in np.delete(cells, numeric) if cell)
        if named or NUMBER in grid.kinds[i] or (any(cells) and WORD not in grid.kinds[i]):
            break
        found.append(i)
    last_gap = max(rows[1:][np.diff(rows) > 1], default=np.inf)
    for i in rows[:0:-1].tolist():
        if NUMBER in grid.kinds[i, numeric] or WORD not in grid.kinds[i]:
            break
        first, *others = grid.text([i], np.flatnonzero(grid.kinds[i] > MISSING))[0]
        if not (re.search("^```|^#|[:：]", first) or (i >= last_gap and not others)):
            break
        found.append(i)
    return found


def _summaries(grid: Grid, rows: Vector, numeric: Vector) -> tuple[list[int], list[Vector]]:
    """The rows that surely are totals or statistics, and groups of rows that may be."""
    values = grid.values[:, numeric[:12]]  # enough to tell
    named = [
        (match, rows[column == match[0]], len(set(column)) < 0.7 * len(rows))
        for column in grid.text(rows, np.flatnonzero((grid.kinds[rows] == WORD).any(axis=0))[:2]).T
        for match in filter(None, map(_STATISTIC.fullmatch, pd.unique(column)))
    ]
    samples = rows[~np.isin(rows, [i for _, found, _ in named for i in found])]
    sure, doubts, end = [], [], np.inf
    for match, found, among_classes in named:
        method = next((name for name, word in match.groupdict().items() if word), "count")
        # It may sum up the table, the rows above, or the group just above.
        above = samples[samples < found[0]]
        group = np.split(above, np.flatnonzero(np.diff(above) > 1) + 1)[-1]
        agrees = max(_share(values, found[0], of, method) for of in (samples, above, group)) > 0.5
        if len(found) > 1 and among_classes and not _NEVER_A_SAMPLE.fullmatch(match[0]):
            agrees = (
                agrees and _share(values, found[1], np.arange(found[0] + 1, found[1]), method) > 0.5
            )
        if agrees or _NEVER_A_SAMPLE.fullmatch(match[0]):
            sure += found.tolist()
            end = min(end, found[0]) if len(samples) - len(above) < min(6, len(above)) else end
        elif len(found) == 1 or not among_classes:  # or else it is a class, such as "average"
            doubts.append(found)
    doubts.append(samples[samples > end])  # more statistics, under names not listed here
    for i in samples[[0, -1]].tolist() if len(samples) > 5 else []:
        others = samples[samples != i]
        sums, means = (_share(values, i, others, method) for method in ("sum", "mean"))
        largest_in = np.count_nonzero(values[i] > np.fmax.reduce(values[others]))
        is_sum = sums > 0.5 and largest_in > 1  # rates may stand beside the sums
        # Rounded to whole numbers, or among repeats, the mean is often a sample by chance.
        is_odd = not are_whole(values[i]) and (values[others] != values[i]).any(axis=1).all()
        if is_sum or (means == 1 and is_odd and len(numeric) > 1):
            lacks_a_name = (grid.kinds[others].all(axis=0) > grid.kinds[i]).any()
            towers = not (values[others] > values[i] / 5).any()
            sure += [i] if (sums == 1 and towers) or (1 in (sums, means) and lacks_a_name) else []
            doubts += [] if i in sure else [np.array([i])]
    return sure, doubts


def _share(values: Matrix, row: int, others: Vector, method: str) -> float:
    """The share of the row's numbers that are this statistic of the others, perhaps rounded."""
    right = pd.DataFrame(values[others]).agg(method).to_numpy(float)
    agree = np.isclose(values[row], [right.round(digits) for digits in range(9)], 1e-6, 0)
    return agree.any(axis=0).sum() / max(np.isfinite(values[row]).sum(), 1) * (len(others) > 1)
