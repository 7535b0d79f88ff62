"""Checkers for the exercises of 10_your_data."""

from functools import partial
from typing import Any

import numpy as np

from zhou_ch10.arrays import Matrix
from zhou_ch10.language import Text
from zhou_ch10.study.exercises import Function, Step, Value, common

CLASS_SIZES = np.array([170, 20, 10])
IN_PROPORTION = Text(
    "That is guessing each class as often as it occurs. Always naming the largest does better.",
    "这是按各类比例随机猜的正确率。一律猜最大的那一类会更高。",
)
KNNS_OWN = Text(
    "That is what kNN scored with the features. What if you gave everyone the same answer?",
    "这是 kNN 用了属性之后的成绩。如果对所有人都给同一个答案呢？",
)
A_COUNT = Text(
    "That is how many are right. Divide by the number of people.",
    "这是猜对的人数，还要除以总人数。",
)
A_COIN = Text(
    "That is a coin between two equal classes. These classes are far from equal in size.",
    "两类一样多时，抛硬币才是这个正确率。这里各类的人数相差很大。",
)
AT_RANDOM = Text(
    "That is guessing at random. Always naming the largest class does far better.",
    "这是随机乱猜的正确率。一律猜最大的那一类，要比它高得多。",
)
ERROR_RATE = Text("That is the share of wrong answers.", "这是答错的比例，即错误率。")
PER_CENT = Text("Give it as a number between 0 and 1.", "请写成 0 到 1 之间的数。")

baseline = Value(
    expected=lambda: CLASS_SIZES.max() / CLASS_SIZES.sum(),
    why=Text(
        "So 0.84 is no evidence that the two axes know anything about the classes.",
        "可见 0.84 的正确率并不能说明这两根轴含有类别信息。",
    ),
    mistakes=[
        (1 / len(CLASS_SIZES), AT_RANDOM),
        (1 - CLASS_SIZES.max() / CLASS_SIZES.sum(), ERROR_RATE),
        (100 * CLASS_SIZES.max() / CLASS_SIZES.sum(), PER_CENT),
        (np.sum((CLASS_SIZES / CLASS_SIZES.sum()) ** 2), IN_PROPORTION),
        (0.84, KNNS_OWN),
        (0.5, A_COIN),
        (CLASS_SIZES.max(), A_COUNT),
    ],
)

LEAK = Text(
    "The test samples helped to set the mean and the standard deviation. That is a leak.",
    "测试样本参与了均值和标准差的计算，这就是泄漏。",
)
OWN_UNITS = Text(
    "The test samples are scaled by their own mean and deviation, so they are no longer in "
    "the same units as the training samples.",
    "测试样本用的是它们自己的均值和标准差，这样就和训练样本不在同一把尺子上了。",
)
ONE_NUMBER = Text(
    "Each feature needs its own mean and deviation: axis=0.",
    "每个属性都要有自己的均值和标准差：应写 axis=0。",
)
MEAN_LEAKS = Text(
    "The mean still depends on the test samples. Take it from train alone.",
    "均值仍然与测试样本有关，应当只用 train 来算。",
)
SPREAD_LEAKS = Text(
    "The standard deviation still depends on the test samples. Take it from train alone.",
    "标准差仍然与测试样本有关，应当只用 train 来算。",
)
BRACKETS = Text(
    "Only the mean was divided. Put test − mean in brackets.",
    "只有均值被除了。test − mean 要加括号。",
)
RANGE = Text(
    "You divided by the range. Standardising divides by the standard deviation.",
    "你除以的是极差。标准化要除以标准差。",
)
MEAN_KEPT = Text("The training mean was not taken off.", "没有减去训练样本的均值。")
VARIANCE = Text(
    "You divided by the variance. Divide by its root, the standard deviation.",
    "你除以的是方差，应当除以它的平方根，即标准差。",
)
NOT_DIVIDED = Text(
    "The rows were centred, but not divided by the standard deviation.",
    "只做了中心化，没有除以标准差。",
)
TRAIN_RETURNED = Text(
    "These are the training rows. Return the test rows, scaled in the same way.",
    "你返回的是训练样本。应当返回用同样方法缩放的测试样本。",
)


def _scaled_by(basis: Matrix, test: Matrix, ddof: int = 0) -> Matrix:
    return (test - basis.mean(axis=0)) / basis.std(axis=0, ddof=ddof)


def _two_parts(rng: np.random.Generator, size: int) -> dict[str, Any]:
    return {"train": common.samples(rng, size), "test": common.samples(rng, size)[:3]}


def _prepare(step: Step, train: Matrix, test: Matrix) -> Matrix:
    leaky = np.vstack([train, test]), test
    axis = step(0, (None, ONE_NUMBER))
    mean = step(train, *((rows, MEAN_LEAKS) for rows in leaky)).mean(axis=axis)
    spread = step(train, *((rows, SPREAD_LEAKS) for rows in leaky)).std(axis=axis)
    spread = step(spread, (spread**2, VARIANCE), (1, NOT_DIVIDED), (np.ptp(train, axis=0), RANGE))
    return (step(test, (train, TRAIN_RETURNED)) - step(mean, (0, MEAN_KEPT))) / spread


held_out = Function(
    reference=_scaled_by,
    inputs=_two_parts,
    why=Text(
        "Whatever is learned, even a mean, is learned from the training part alone.",
        "凡是要从数据中学的东西，哪怕只是一个均值，都只能从训练集中学。",
    ),
    planted=(lambda train, test: _scaled_by(np.vstack([train, test]), test), LEAK),
    working=_prepare,
    mistakes=[
        (lambda train, test: _scaled_by(test, test), OWN_UNITS),
        (lambda train, test: test - train.mean(axis=0) / train.std(axis=0), BRACKETS),
    ],
    also_right=[partial(_scaled_by, ddof=1)],
)
