"""The picture that a learner's function makes, beside the one that the reference makes."""

from base64 import b64encode
from collections.abc import Callable
from html import escape
from typing import Any, NamedTuple

import numpy as np

from zhou_ch10.language import Text, tr
from zhou_ch10.study.compare import as_numbers
from zhou_ch10.study.running import Arguments, call


class SideBySide(NamedTuple):
    alt: Text
    arguments: Callable[[], Arguments]  # few enough samples for a learner's loops
    # It is given a z₁-z₂ plane, a result, and the reference's result, to align the first with.
    draw: Callable[[Any, Any, Any], None]

    def html(self, answer: Callable[..., Any], reference: Callable[..., Any]) -> str:
        from zhou_ch10.explorers.frame.still import still  # homework is checked without matplotlib

        expected = call(reference, self.arguments())

        @still(self.alt.en, self.alt.zh, 280)
        def both(figure: Any) -> None:
            theirs, ours = figure.subplots(1, 2)
            for ax in theirs, ours:
                ax.set(xlabel="z₁", ylabel="z₂", aspect="equal", adjustable="datalim")
            self.draw(ours, expected, expected)
            try:
                result = as_numbers(call(answer, self.arguments()))
                _require_drawable(result, np.shape(expected))
                self.draw(theirs, result, expected)
            except Exception as error:  # the verdict above the picture explains it
                theirs.clear()
                theirs.set(aspect="auto")
                theirs.set_axis_off()
                words = tr("No picture: ", "画不出图：") + str(error)[:120]
                theirs.text(0.5, 0.5, words, ha="center", wrap=True, parse_math=False)
            theirs.set_title(tr("Your function", "你的函数"))
            ours.set_title(tr("The reference", "参考答案"))

        picture = both()
        source = f"data:image/png;base64,{b64encode(picture.data).decode()}"
        return f'<img src="{source}" width="{picture.width}" alt="{escape(picture.alt)}">'


def _require_drawable(result: Any, shape: tuple[int, ...]) -> None:
    if result.shape != shape:
        raise ValueError(
            tr(f"its shape is {result.shape}, not {shape}", f"形状是 {result.shape}，应为 {shape}")
        )
    if np.isnan(result).any():
        raise ValueError(tr("the result holds nan", "结果中有 nan"))
