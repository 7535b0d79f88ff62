"""How every picture looks: its size, colours and fonts."""

import gc
import logging
import sys
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path

import matplotlib
import numpy as np
from IPython import get_ipython
from matplotlib import font_manager, rcsetup

from zhou_ch10.language import get_language, set_language, speaking

# In CSS pixels: with its controls, a picture fits JupyterLab on a 1366×768 screen.
WIDTH, HEIGHT = 900, 340
DENSITY = 2  # image pixels to a CSS pixel, for high-density screens

# Okabe and Ito's palette, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, RED = "#0072B2", "#E69F00", "#009E73", "#D55E00"
PURPLE, SKY, YELLOW = "#CC79A7", "#56B4E9", "#F0E442"
INK, GREY, PALE = "#222222", "#8A8A8A", "#DDDDDD"
COLOURS = (BLUE, ORANGE, GREEN, RED, PURPLE, SKY, INK, GREY, YELLOW, "#6B3E0F")
MARKERS = "os^Dv<>PX*"

CHINESE_FONTS = (
    "Microsoft YaHei",
    "Hiragino Sans GB",
    "PingFang SC",
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "SimHei",
    "Noto Sans Mono CJK SC",
    "Noto Sans CJK JP",  # the same glyph set, and all that matplotlib 3.10 sees of Noto's .ttc
)
FONT_ADVICE = (
    "没有找到中文字体，图中的文字暂用英文。安装思源黑体（Noto Sans CJK）后重启内核即可，"
    "它的软件包在 conda-forge 中叫 font-ttf-noto-cjk，在 Debian、Ubuntu 中叫 fonts-noto-cjk。"
)


@cache
def chinese_font() -> str | None:
    fonts = font_manager.fontManager

    def best() -> str | None:
        # A variable font, such as conda's, is drawn at its thinnest: its Mono twin is not.
        names = {font.name for font in fonts.ttflist if font.weight not in (100, 200)}
        return next((name for name in CHINESE_FONTS if name in names), None)

    if best() is None:
        # matplotlib's saved list misses fonts installed since it was made, and conda's folder.
        paths = font_manager.findSystemFonts() + font_manager.findSystemFonts(
            [Path(sys.prefix, "fonts")]
        )
        for path in paths:
            if any(mark in Path(path).name.lower() for mark in ("cjk", "hansans", "wqy", "sanssc")):
                fonts.addfont(path)
    return best()


def figure_language() -> AbstractContextManager[None]:
    """Inside this, `tr` gives English if Chinese would come out as empty boxes."""
    return speaking(get_language() if chinese_font() else "en")


@cache
def apply_style() -> None:
    # Many a Chinese font lacks the exact weight asked for, and its nearest will do.
    logging.getLogger("matplotlib.font_manager").addFilter(
        lambda record: "font weight" not in record.getMessage()
    )
    matplotlib.rcParams.update(
        {
            "font.family": [name for name in ("DejaVu Sans", chinese_font()) if name],
            "font.size": 9.5,
            "text.color": INK,
            "axes.prop_cycle": rcsetup.cycler(color=COLOURS),
            "axes.edgecolor": GREY,
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.titlesize": 10.5,
            "axes.titley": 1.0,  # fixed, so that a title can be redrawn without its axes
            "xtick.labelsize": 8.5,
            "ytick.labelsize": 8.5,
            "legend.fontsize": 8.5,
            "legend.loc": "upper right",  # "best" is slow, and jumps about
            "legend.edgecolor": PALE,
            "image.interpolation": "nearest",
        }
    )


@cache
def spare_the_collector() -> None:
    """Or now and then a slider waits while the garbage collector goes through every import.

    Once only: a second time would freeze the explorers that a second Run All is about to replace.
    """
    gc.freeze()
    gc.set_threshold(50_000)  # of new objects: one import or figure makes thousands


def start_lesson(language: str) -> None:
    """Choose the language of figures and messages, and print arrays briefly."""
    set_language(language)
    apply_style()
    np.set_printoptions(precision=4, suppress=True, linewidth=100, legacy="1.25")
    if shell := get_ipython():  # so that plain plt figures are as sharp as ours
        shell.config.InlineBackend.figure_formats = {"retina"}
    spare_the_collector()
    if language == "zh" and not chinese_font():
        print(FONT_ADVICE)
