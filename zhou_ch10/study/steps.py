"""A step of a derivation, checked by computing both of its sides."""

from dataclasses import dataclass
from html import escape
from typing import Any

import numpy as np
from IPython.display import display

from zhou_ch10.language import tr
from zhou_ch10.study.compare import close, signs_matched
from zhou_ch10.study.verdict import LOOKS, written

MARK, COLOUR = LOOKS["right"]
SHOWN = 5  # rows and columns of a matrix
COLUMN = "display: inline-block; padding: 0 5px; text-align: right"
BRACKETS = (
    "display: inline-block; vertical-align: middle; white-space: nowrap; margin: 4px; "
    "border-left: 1px solid; border-right: 1px solid; border-radius: 8px"
)


class FalseStep(AssertionError):
    """The two sides disagree."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback through `check`."""
        return str(self).splitlines()


@dataclass(frozen=True)
class TrueStep:
    """One line, which opens on both sides."""

    claim: str
    sides_as_text: str
    sides_as_html: str

    def __repr__(self) -> str:
        return f"{MARK} {self.claim}\n{self.sides_as_text}"

    def _repr_html_(self) -> str:
        line = f'<b style="color: {COLOUR}">{MARK}</b> {escape(self.claim)}'
        return f'<details class="check"><summary>{line}</summary>{self.sides_as_html}</details>'


def check(claim: str, left: Any, right: Any, tolerance: float = 1e-8) -> None:
    """Show that `left` equals `right`, or stop the notebook. A number stands for every entry."""
    left, right = _sides(left, right)
    _report(claim, close(left, right, tolerance), left, "=", right)


def check_up_to_sign(claim: str, left: Any, right: Any, tolerance: float = 1e-8) -> None:
    """As `check`, but any column may have the opposite sign, as an eigenvector may."""
    check(claim, signs_matched(left, right), right, tolerance)


def check_at_most(claim: str, left: Any, right: Any) -> None:
    """Show that `left` ≤ `right`, entry by entry, or stop the notebook."""
    left, right = _sides(left, right)
    holds = left.shape == right.shape and np.all(left <= right + 1e-9 * np.abs(right) + 1e-12)
    _report(claim, bool(holds), left, "≤", right)


def _sides(left: Any, right: Any) -> tuple[Any, Any]:
    left, right = np.asarray(left), np.asarray(right)
    return left, np.broadcast_to(right, left.shape) if right.ndim == 0 else right


def _report(claim: str, holds: bool, left: Any, relation: str, right: Any) -> None:
    names = tr("left ", "左边"), tr("right", "右边")
    detail = "\n".join(
        f"{name} {_one_line(side)}" for name, side in zip(names, (left, right), strict=True)
    )
    if not holds or left.size == 0:
        raise FalseStep(tr("This step is false: ", "这一步不成立：") + f"{claim}\n{detail}")
    display(TrueStep(claim, detail, f"{_typeset(left)} {relation} {_typeset(right)}"))


def _typeset(side: Any) -> str:
    """A number, or the corner of a matrix between brackets. HTML needs no MathJax."""
    if side.ndim == 0:
        return escape(written(side))
    table = side.reshape(-1, side.shape[-1])
    rows = [
        [escape(written(entry)).replace("-", "−") for entry in row[:SHOWN]]
        + ["⋯"] * (len(row) > SHOWN)
        for row in table[:SHOWN]
    ]
    rows += [["⋮"] * len(rows[0])] * (len(table) > SHOWN)
    columns = (
        f'<span style="{COLUMN}">{"<br>".join(column)}</span>' for column in zip(*rows, strict=True)
    )
    return f'<span style="{BRACKETS}">{"".join(columns)}</span>'


def _one_line(side: Any) -> str:
    """The first few entries, row by row, and the shape."""
    if side.ndim == 0:
        return written(side)
    entries = " ".join(written(side if side.size <= 9 else side.ravel()[:5]).split())
    shape = "×".join(map(str, side.shape))
    return f"{entries}{' …' * (side.size > 9)}   " + tr(f"shape {shape}", f"形状 {shape}")
