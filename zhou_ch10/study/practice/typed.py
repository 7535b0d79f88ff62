"""A number as a learner types it: 3, -1/2, √2/2, sqrt(2)/2, 0.71, 85%, ∞, or in full width.

The text is read by the small grammar below, and is never run as code.
"""

import math
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

LONGEST = 60  # characters
SPELLINGS = {
    r"[−\u2010-\u2015]": "-",
    r"\*\*": "^",
    r"[×·⋅]": "*",
    r"[÷⁄、]": "/",  # a Chinese keyboard gives 、 for /, and 。 for the point
    "。": ".",
    r"\\?sqrt|根号": "√",
    r"\\?inf(inity|ty)?|oo|无穷大?": "∞",
    r"[\[{]": "(",
    r"[\]}]": ")",
}
NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?%?"
CONSTANTS = {"e": math.e, "∞": math.inf}


class Typed(NamedTuple):
    value: float
    slack: float = 0  # how far off it may be, having been rounded; 0 for a fraction or a root


@lru_cache(4096)
def read_number(text: str) -> Typed | None:
    """None if the text is not a number."""
    if len(text) > LONGEST or re.search(r"\d\s*[¼-¾⅐-⅞]", text):  # 1½ would be read as 11/2
        return None
    text = re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"^\g<0>", text)
    text = unicodedata.normalize("NFKC", text).lower()
    for pattern, spelling in SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    tokens = re.findall(rf"{NUMBER}|exp|\S", text)
    parser = _Parser(tokens)
    try:
        value = parser.sum()
    except (ValueError, ArithmeticError):
        return None
    if parser.ahead or math.isnan(value) or 1e15 < abs(value) < math.inf:
        return None
    return Typed(value + 0.0, max(map(_slack, tokens)))


def _slack(token: str) -> float:
    """One unit in a decimal's last place, which is at least the second."""
    if not (parts := re.fullmatch(r"[0-9]*\.?([0-9]*)(?:e([-+]?[0-9]+))?(%?)", token)):
        return 0
    places = len(parts[1]) - int(parts[2] or 0) + 2 * len(parts[3])
    return 10.0 ** -max(places, 2) if parts[1] or places > 0 else 0


class _Parser:
    """A method for each strength of binding, weakest first. So 1/2√2 is 1/(2√2)."""

    def __init__(self, tokens: list[str]) -> None:
        self._tokens = tokens[::-1]

    @property
    def ahead(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def _take(self, *wanted: str) -> str:
        return self._tokens.pop() if self.ahead in wanted else ""

    def sum(self) -> float:
        value = self._quotient()
        while sign := self._take("+", "-"):
            value += self._quotient() * (-1 if sign == "-" else 1)
        return value

    def _quotient(self) -> float:
        value = self._side_by_side()
        while sign := self._take("*", "/"):
            value = value * self._side_by_side() if sign == "*" else value / self._side_by_side()
        return value

    def _side_by_side(self) -> float:
        value = self._power()
        # An e must have its power: 2 e-1 may be meant for 0.2.
        while self.ahead in ("√", "(", "exp") or self._tokens[-2:] == ["^", "e"]:
            value *= self._power()
        return value

    def _power(self) -> float:
        if sign := self._take("+", "-"):
            return self._power() * (-1 if sign == "-" else 1)
        base = self._atom()
        return math.pow(base, self._power()) if self._take("^") else base

    def _atom(self) -> float:
        if self._take("√"):
            return math.sqrt(self._atom())
        if self._take("exp"):
            return math.exp(self._atom() if self.ahead == "(" else self._power())
        if self._take("("):
            value = self.sum()
            if not self._take(")"):
                raise ValueError("A bracket is left open.")
            return value
        if name := self._take(*CONSTANTS):
            return CONSTANTS[name]
        if not re.fullmatch(NUMBER, self.ahead):
            raise ValueError("A number is missing.")
        digits = self._tokens.pop()
        return float(digits.removesuffix("%")) / (100 if digits.endswith("%") else 1)
