"""The value of an expression, given what its symbols stand for."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product, takewhile
from typing import Any

import numpy as np

from tools.formulas.algebra import Identity, equal, plus, power, tidy, times, transposed
from tools.formulas.notation import (
    STANDARD,
    Each,
    Of,
    Symbols,
    as_sum,
    names_of,
    pattern,
)
from tools.formulas.reading import Node, Unreadable, read, written

Items = tuple[Node, ...]
DOTS, TRANSPOSE = as_sum(("name", r"\dots")), ("sup", as_sum(("name", r"\mathrm{T}")))
DIFFERENTIALS = (("name", r"\partial"), ("name", r"\mathrm{d}"))
OVER_A_SET: dict[str, Any] = {r"\sum": lambda terms: reduce(plus, terms, 0), r"\prod": np.prod}
OVER_A_SET |= {r"\min": min, r"\max": max}
SETTINGS = (
    r"\nabla",
    r"\min",
    r"\max",
    r"\leftarrow",
    r"\approx",
    r"\simeq",
    r"\propto",
    r"\le",
    r"\ge",
)
STEP = 1e-5  # of a central difference


class Free(Exception):
    """An index that nothing has bound was met. The formula must hold for each of its values."""


def _items(node: Node) -> Items:
    if node[0] != "sum" or len(node) != 2 or node[1][:2] != ("term", "+"):
        raise Unreadable(f"{written(node)} is not a single symbol")
    return node[1][2:]


def _is_digit(item: Node) -> bool:
    return item[0] == "name" and item[1] in "0123456789."


def _counted(before: Any, last: Any, ends: set[tuple[Node, Node]]) -> Any:
    """`last`, with a counter wherever it differs from `before`."""
    if before == last:
        return last
    if before[0] == last[0] != "name" and len(before) == len(last):
        return tuple(_counted(a, b, ends) for a, b in zip(before, last, strict=True))
    if before[0] == last[0] == "term":
        ends.add((("sum", before), ("sum", last)))
        return ("term", "+", ("name", "@"))
    ends.add((as_sum(before), as_sum(last)))
    return ("name", "@")


class Scope:
    def __init__(self, symbols: Symbols) -> None:
        symbols = STANDARD | {r"\mathbf I": Identity()} | symbols
        # A relation or an operator is not a name, and is looked up as it is written.
        self.settings = symbols
        names = frozenset(name for name in symbols if name not in SETTINGS)
        self.known = {pattern(name): symbols[name] for name in names}
        self.declared = {name: v for name, v in self.known.items() if isinstance(v, Each)}
        self.bound: dict[Items, Any] = {}  # by sums, or for one case of a free index
        self.names = names_of(names)
        self.differences: list[bool] = []  # whether each "changed" term had a new value

    def given(self, values: dict[Items, Any]) -> "Scope":
        scope = object.__new__(Scope)
        scope.__dict__ = self.__dict__ | {"bound": self.bound | values}
        return scope

    def replacing(self, symbols: Symbols) -> "Scope":
        return self.given({pattern(name): value for name, value in symbols.items()})

    def of(self, latex: str) -> Any:
        return self.value(read(latex)[1])

    def value(self, node: Node) -> Any:
        match node:
            case ("sum", term):
                return self.value(term)
            case ("sum", *terms):
                return reduce(plus, self._each([("sum", term) for term in terms]))
            case ("term", sign, *items):
                value = self._product(tuple(items))
                return times(-1, value) if sign == "-" else value
            case ("group", inside):
                return self.value(inside)
            case ("list", *parts) if r"\or" in parts:
                return any(map(self.value, parts[::2]))
            case ("list", *parts):
                blocks = [np.atleast_2d(block) for block in self._each(parts[::2])]
                return np.vstack(blocks) if ";" in parts else np.hstack(blocks)
            case ("relation", left, relation, right):
                return self.condition(self.value(left), relation, self.value(right))
            case ("fraction", top, bottom) if bottom[1][2] in DIFFERENTIALS:
                return self._derivative(_items(top)[1:], _items(bottom)[1:])
            case ("fraction", top, bottom):
                return times(self.value(top), 1 / float(self.value(bottom)))
            case ("root", inside):
                return power(self.value(inside), 0.5)
            case ("norm", inside):
                return np.linalg.norm(self.value(inside))
            case ("size", inside):
                value = self.value(inside)
                return len(value) if isinstance(value, list | range | set) else abs(float(value))
            case ("matrix", *rows):
                return tidy(np.block([[self.value(entry) for entry in row[1:]] for row in rows]))
            case ("cases", *rows):
                return self.value([row[1] for row in rows if self.value(row[2])][0])  # noqa: RUF015
            case ("changed", new, old):
                value = self.value(new)
                self.differences.append(not equal(value, self.value(old)))
                return value
        raise Unreadable(f"nothing says what {written(node)} is")

    def _each(self, parts: Sequence[Node]) -> Iterator[Any]:
        """The values of a list's entries or a sum's terms, with those that dots stand for."""
        for place, part in enumerate(parts):
            if part != DOTS:
                yield self.value(part)
                continue
            ends: set[tuple[Node, Node]] = set()
            general = _counted(parts[place - 1], parts[place + 1], ends)
            if len(ends) != 1:
                raise Unreadable("the terms beside the dots follow no one pattern")
            first, last = (int(self.value(end)) for end in ends.pop())
            if last <= first:
                raise Unreadable("the dots need numbers with more terms")
            for count in range(first + 1, last):
                yield self.replacing({"@": count}).value(general)

    def condition(self, left: Any, relation: str, right: Any) -> bool:
        if relation in (r"\in", r"\notin"):
            return (left in right) == (relation == r"\in")
        is_equal = equal(left, right)
        holds = {"=": is_equal, r"\ne": not is_equal, "<": left < right, ">": left > right}
        return (holds | {r"\le": left <= right, r"\ge": left >= right})[relation]

    def _product(self, items: Items) -> Any:
        factors = []
        while items:
            is_divisor = items[0] == ("name", "/")
            if is_divisor or items[0] in (("name", r"\cdot"), ("name", r"\times")):
                items = items[1:]
            value, items = self._factor(items)
            factors.append(1 / float(value) if is_divisor else value)
        # A row and the column after it make a number, which may then multiply any shape.
        for place in reversed(range(len(factors) - 1)):
            row, column = (getattr(factor, "shape", ()) for factor in factors[place : place + 2])
            if row[:1] == column[1:] == (1,):
                factors[place : place + 2] = [times(*factors[place : place + 2])]
        return reduce(times, factors)

    def _factor(self, items: Items) -> tuple[Any, Items]:
        """The first factor's value, and the items after it."""
        value, items = self._base(items)
        while items and items[0][0] == "sup":
            script, items = items[0], items[1:]
            is_transpose = script == TRANSPOSE
            value = transposed(value) if is_transpose else power(value, self.value(script[1]))
        return value, items

    def _base(self, items: Items) -> tuple[Any, Items]:
        first, rest = items[0], items[1:]
        if found := self.names.starting(items):
            return self._symbol(*found), items[len(found[0]) :]
        match first:
            case ("name", _) if (first,) in self.bound:  # an index that only a sum declares
                return self.bound[(first,)], rest
            case ("name", operator) if operator in OVER_A_SET:
                limits: dict[str, Node] = dict(
                    takewhile(lambda item: item[0] in ("sub", "sup"), rest)
                )
                scopes = self._ranging(limits["sub"], limits.get("sup"))
                return OVER_A_SET[operator]([s._product(rest[len(limits) :]) for s in scopes]), ()
            case ("name", r"\ln" | r"\log"):
                value, rest = self._factor(rest)
                return np.log(value), rest
            case ("name", r"\nabla"):
                return self._derivative(rest, pattern(self.settings[r"\nabla"])), ()
            case ("fraction", top, bottom) if top in map(as_sum, DIFFERENTIALS):
                return self._derivative(rest, _items(bottom)[1:]), ()
            case ("norm", inside) if rest and rest[0][0] == "sub":
                return self._norm(self.value(inside), rest[0][1]), rest[1:]
            case _ if _is_digit(first):
                digits = "".join(item[1] for item in takewhile(_is_digit, items))
                return float(digits) if "." in digits else int(digits), items[len(digits) :]
            case ("name", _):
                raise Unreadable(f"nothing says what starts {written(as_sum(*items))}")
        return self.value(first), rest

    def _symbol(self, name: Items, holes: list[Node]) -> Any:
        meaning = self.bound[name] if name in self.bound else self.known[name]
        if isinstance(meaning, Each):
            raise Free(name, self.members(meaning))
        if isinstance(meaning, str):
            return self.of(meaning)
        arguments = [self.value(hole) for hole in holes]
        if isinstance(meaning, Of):
            return tidy(meaning.function(self.of(meaning.variable), *arguments))
        if callable(meaning):
            return tidy(meaning(*arguments))
        for index in arguments:
            if index != int(index) or index < 1:
                raise Unreadable(f"{index} is not an index")
            meaning = meaning[int(index) - 1]
        return tidy(meaning)

    def members(self, each: Each) -> Any:
        return self.of(each.values) if isinstance(each.values, str) else each.values

    def _norm(self, vector: Any, kind: Node) -> Any:
        if kind == as_sum(("name", "F")):
            return np.linalg.norm(vector)
        order = self.value(kind)
        if np.ndim(order):
            return power(times(times(transposed(vector), order), vector), 0.5)
        return np.linalg.norm(np.ravel(vector), order)

    def _derivative(self, function: Items, variable: Items) -> Any:
        at = np.array(self._product(variable), dtype=float)
        slopes = np.zeros(at.shape)
        for place in np.ndindex(at.shape):
            nudge = np.zeros(at.shape)
            nudge[place] = STEP
            up, down = (self.given({variable: at + s * nudge})._product(function) for s in (1, -1))
            slopes[place] = (up - down) / (2 * STEP)
        return tidy(slopes)

    def _ranging(self, below: Node, above: Node | None) -> list["Scope"]:
        r"""A scope for each term of a sum over i=1..m, i, j\ne i, i<j, l,s\in Q or (a,b)\in S."""
        scopes = [self]
        waiting: list[Items] = []  # indices whose set is yet to come
        bound: set[Items] = set()
        for part in below[1::2] if below[0] == "list" else [below]:
            if part[0] != "relation":
                waiting.append(_items(part))
                continue
            _, left, relation, right = part
            index = _items(left)
            if index in bound:
                scopes = [scope for scope in scopes if scope.value(part)]
            elif relation == "=" and above:
                counts = range(self.value(right), self.value(above) + 1)
                scopes = [scope.given({index: count}) for scope in scopes for count in counts]
            elif relation == r"\in" and index[0][0] == "group":
                # In (x_i, x_j), it is the indices that range over the pairs.
                names = [_items(name) for name in index[0][1][1::2]]
                names = [_items(name[-1][1]) if name[-1][0] == "sub" else name for name in names]
                tuples = [dict(zip(names, values, strict=True)) for values in self.value(right)]
                scopes = [scope.given(values) for scope in scopes for values in tuples]
            elif relation == r"\in":
                for name in [*waiting, index]:
                    scopes = [s.given({name: v}) for s in scopes for v in s.value(right)]
                waiting = []
            else:
                names = [index, _items(right)] if relation == "<" else [index]
                scopes = [s for s in self._over_all(scopes, names) if s.value(part)]
            bound.add(index)
        return self._over_all(scopes, waiting)

    def _over_all(self, scopes: list["Scope"], names: list[Items]) -> list["Scope"]:
        """Each index takes all the values that the lesson gave it, even if it is bound outside."""
        if not names:
            return scopes
        return [
            scope.given(dict(zip(names, values, strict=True)))
            for scope in scopes
            for values in product(*(scope.members(self.declared[name]) for name in names))
        ]
