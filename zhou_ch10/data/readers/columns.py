"""Which columns are no features. Two signs, a name and values to match, decide; one sign asks."""

import re
from collections.abc import Mapping
from typing import Literal

import numpy as np
import pandas as pd

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.readers.cells import NUMBER, WORD, are_whole, counts_up, kind_of
from zhou_ch10.data.readers.grid import Grid
from zhou_ch10.data.readers.problems import Answer, Doubt, shorten
from zhou_ch10.language import Text, tr

Role = Literal["feature", "label", "name", "ignored"]

EMPTY = Text("empty", "空列")
ROW_NUMBERS = Text("row numbers or identifiers", "行号或编号")
LIKE_LABEL = Text("classes or outcomes", "类别或结果")
DATES = Text("dates", "日期")
COMPUTED = Text("totals or ranks", "总分或名次")
NOTES_BESIDE = Text("notes beside the table", "表格旁的附注")
NOT_CHOSEN = Text("not among the chosen features", "未选作属性")
IGNORED = (EMPTY, LIKE_LABEL, COMPUTED, NOTES_BESIDE, NOT_CHOSEN)  # the rest name a sample

IDENTIFIER = re.compile(
    r"#|nr\.?|idx|unnamed: [\d.]+|rownames|(.*[ _.-])?id|(?-i:.*[a-z\u4e00-\u9fff]I[Dd])"
    r"|(row|sample|serial|case|student|roll)[ _.]?(code )?(no\.?|number|id|code)"
    r"|.*([编序学工考证籍座]号|号码|代码|电话|手机号?)|行号",
    re.I,
)
LABEL = re.compile(r"(class[ _]?)?labels?|class|target|类别(标记)?|标签|标记|分类|班级?|好瓜", re.I)
SURE_NAMES = {
    ROW_NUMBERS: IDENTIFIER,
    LIKE_LABEL: LABEL,
    DATES: re.compile(r"(.*[ _])?(date|timestamp)|.*(日期|时间戳)", re.I),
    COMPUTED: re.compile(r".*(总分|总评|总成绩|均分|名次|排名).*|[班校年级][名次排]|合计|总计"),
}
LIKELY_NAMES = {
    ROW_NUMBERS: re.compile(r"(?-i:[Nn]o\.?|NO\.)|num(ber)?|index|row|obs|sample|subject", re.I),
    LIKE_LABEL: re.compile(
        r"y|outcome|diagnosis|species|variety|(.*_)?type|group|quality|品种|组别", re.I
    ),
    COMPUTED: re.compile(r"(total|overall|average)([ _](score|marks?))?|sum|(.*[ _])?rank", re.I),
    DATES: re.compile(r"year|年份|年度", re.I),
}
_NO_LABEL = re.compile(r"|[?？]|n/a|nan|null|#\S+[!?a]|缺失", re.I)  # NA may be a region


def not_numeric(grid: Grid, rows: Vector, headings: list[str]) -> dict[int, Text]:
    """A column is numeric unless words outnumber its numbers, so a stray word cannot hide it."""
    kinds = grid.kinds[rows]
    numbers, words = (kinds == NUMBER).sum(axis=0), (kinds == WORD).sum(axis=0)
    found = dict.fromkeys(np.flatnonzero(numbers == 0).tolist(), EMPTY)
    for c in np.flatnonzero(numbers < len(rows) / 2).tolist():
        if words[c] > numbers[c]:
            word, n = shorten(grid.cell(rows[np.argmax(kinds[:, c] == WORD)], c).text), numbers[c]
            found[c] = Text(
                f"text, such as “{word}”" + (f"; {n} cells are numbers" if n else ""),
                f"文本，如“{word}”" + (f"；其中 {n} 格是数值" if n else ""),
            )
        elif numbers[c] and not headings[c] and found.get(c - 1) in (EMPTY, NOTES_BESIDE):
            found[c] = NOTES_BESIDE
    return found


def no_measurements(
    values: Matrix, headings: dict[int, str], last: int, has_label: bool
) -> tuple[dict[int, Text], dict[int, Text]]:
    """Of these numeric columns, those that are surely no features, and those that may be none."""
    names = {c: re.sub(r"(?<=[\u4e00-\u9fff]) ", "", name) for c, name in headings.items()}  # 学 号
    sure = {c: why for why, name in SURE_NAMES.items() for c in names if name.fullmatch(names[c])}
    if names.get(0) == "" and are_whole(values[:, 0]):  # pandas and R leave their index unnamed
        counts_rows = len(values) >= 5 and len(names) > 2 and counts_up(values[:, 0])
        sure |= {0: ROW_NUMBERS} if counts_rows or any(names.values()) else {}
    rest, maybe = [c for c in names if c not in sure], {}
    table = values[:200]
    whole = (table[:, rest] % 1 > 0).sum(axis=0) == 0
    # In a wide table, some column would look special by chance, so only its edges are examined.
    examined = rest if len(rest) <= 30 else rest[:2] + rest[-2:]
    for c in examined if len(rest) > 2 and len(values) >= 5 else []:
        before = [b for b in names if b < c and sure.get(b, COMPUTED) == COMPUTED]
        if _is_computed(table[:, c], table[:, before[-30:]]):
            maybe[c] = COMPUTED
        elif _is_identifier(values[:, c], c == rest[0], not names[c] or whole.sum() == 1):
            maybe[c] = ROW_NUMBERS
        elif c in (rest[0], last) and _is_class(values[:, c], table[:, rest], whole):
            stems = {re.sub(r"\d", "", names[b]) for b in (c, rest[1], rest[-2])}
            maybe |= {} if names[c] and len(stems) == 1 else {c: LIKE_LABEL}  # pixel1, pixel2, ...
    coordinates = ["y", "Y"] if {"x", "X"} & set(names.values()) else []
    for why, name in LIKELY_NAMES.items():
        for c in [c for c in rest if name.fullmatch(names[c]) and names[c] not in coordinates]:
            all_differ = len(set(values[:, c])) == len(values) and are_whole(values[:, c])
            if maybe.get(c) == why or (why == ROW_NUMBERS and all_differ):
                sure[c] = why
            maybe[c] = why
    settled = [*sure, *(c for c in maybe if has_label and maybe[c] == LIKE_LABEL)]
    return sure, {c: why for c, why in maybe.items() if c not in settled}


def _is_computed(column: Vector, before: Matrix) -> bool:
    """Is it a weighted sum of the columns before it, but for rounding, or a rank by one of them?"""
    known = np.isfinite(column) & np.isfinite(before).all(axis=1)
    column, before = column[known], before[known]
    if not 0 < before.shape[1] < len(column) - 2 or len(set(column)) < 5:
        return False
    weights = np.linalg.lstsq(before, column)[0]
    unit = next((10.0**-k for k in range(6) if (abs(column.round(k) - column) < 1e-9).all()), 1e-6)
    error = abs(before @ weights - column).max()
    is_sum = weights.min() > -0.05 and error < min(unit, 0.1 * column.std())
    steps = np.diff(before[np.argsort(column)], axis=0)
    only_fall = (steps <= 0).all(axis=0) & steps.any(axis=0)
    is_rank = len(column) >= 10 and are_whole(column) and 1 <= column.min() < column.max() / 4
    return bool(is_sum or (is_rank and only_fall.any()))


def _is_identifier(column: Vector, is_first: bool, stands_out: bool) -> bool:
    """Are its values consecutive, or long codes, or in a first column rising or code-like?"""
    known = column[np.isfinite(column)]
    steps, many = np.diff(known), len(known) >= 10
    if not are_whole(known):  # times or wavelengths
        return is_first and many and bool(np.ptp(steps) < 0.1 * abs(steps.mean()))
    if len(known) < 5 or len(pd.unique(known)) <= 0.8 * len(known):
        return False
    consecutive = (steps == 1).all() or (many and (np.diff(np.sort(known)) == 1).all())
    long_codes = known.min() >= 1e7 and known.max() < 2 * known.min()
    one_length = len(f"{known.min():.0f}") == len(f"{known.max():.0f}") >= 5
    leads = (many and (steps > 0).all()) or one_length or (stands_out and np.median(known) > 1000)
    return bool(consecutive or long_codes or (is_first and leads))


def _is_class(column: Vector, table: Matrix, whole: Vector) -> bool:
    """Does it repeat a few small codes, such as 0 and 1, unlike most columns of the table?"""
    codes = np.unique(column[np.isfinite(column)])
    if not (2 <= len(codes) <= 12 and are_whole(codes) and len(codes) ** 2 <= 2 * len(column)):
        return False
    alike = (abs(np.fmax.reduce(table) - codes[-1]) <= 1) & whole
    return bool(np.ptp(codes) <= len(codes) + 1 and alike.mean() <= 0.5)


def ask(name: str, why: Text, roles: Mapping[str, Role], has_label: bool) -> Doubt:
    answers: dict[Role, str] = {
        "ignored" if why in IGNORED else "name": tr("Set it aside", "不用作属性"),
        "feature": tr("Use it as a feature", "用作属性"),
    }
    if why == LIKE_LABEL and not has_label:
        answers = {"label": tr("Use it as the label", "用作标记"), **answers}
    return Doubt(
        tr(
            f"Does column “{shorten(name)}” hold measurements, or {why}?",
            f"“{shorten(name)}”这一列是测得的属性，还是{why}？",
        ),
        [Answer(words, {"roles": {**roles, name: role}}) for role, words in answers.items()],
    )


def labels(words: Vector, values: Vector, numeric: bool) -> tuple[Vector, Vector]:
    """The labels, and which are missing. They stay text if numbers would lose something."""
    distinct = dict(zip(words, values, strict=True))
    numbers = {re.sub(r"^\+|[.,]0+$", "", w): n for w, n in distinct.items() if np.isfinite(n)}
    merges = len(set(numbers.values())) < len(numbers) <= max(20, len(words) / 2)  # 1.1 and 1.10
    has_codes = any(kind_of(w) == WORD or re.fullmatch(r"0\d+", w) for w in distinct)  # 3+, 01
    if numeric and not merges and not (has_codes and are_whole(values)):
        return values, np.isnan(values)
    return words, pd.Series(words).isin(filter(_NO_LABEL.fullmatch, distinct)).to_numpy()
