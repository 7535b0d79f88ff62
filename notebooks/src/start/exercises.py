"""The checker for the exercise of 00_start."""

import numpy as np

from zhou_ch10.language import Text
from zhou_ch10.study.exercises import Value

MELONS = np.array([[7, 4], [6, 2], [2, 3]])
PER_MELON = Text(
    "That is one mean per melon, mixing density with sugar. The mean sample has one number per "
    "attribute: average down each column, with axis=0.",
    "你给每个瓜各算了一个均值，把密度和含糖率混在了一起。均值样本是每个属性一个数："
    "要沿着每一列求平均，即 axis=0。",
)
OF_EVERYTHING = Text(
    "That is the mean of all six numbers. The mean sample has one number per attribute.",
    "这是全部六个数的均值。均值样本应当是每个属性一个数。",
)
NOT_DIVIDED = Text(
    "Those are the sums. Divide each by the number of melons.", "这是总和，还要除以瓜的个数。"
)
WRONG_COUNT = Text(
    "You divided by 2, the number of attributes. Divide by the number of melons.",
    "你除以的是属性的个数 2，应当除以瓜的个数。",
)
MEDIAN = Text(
    "Those are the medians, the middle values. The mean adds up and divides.",
    "这是中位数。均值要先求和，再除以个数。",
)
SWAPPED = Text("Right numbers, wrong order: density comes first.", "数对了，顺序反了：密度在前。")

mean_melon = Value(
    expected=lambda: MELONS.mean(axis=0),
    why=Text(
        "With samples in rows, axis=0 runs over the samples.",
        "样本按行排列时，axis=0 就是“对所有样本”。",
    ),
    mistakes=[
        (MELONS.mean(axis=1), PER_MELON),
        (MELONS.mean(), OF_EVERYTHING),
        (MELONS.sum(axis=0), NOT_DIVIDED),
        (MELONS.mean(axis=0)[::-1], SWAPPED),
        (MELONS.sum(axis=0) / 2, WRONG_COUNT),
        (np.median(MELONS, axis=0), MEDIAN),
    ],
)
