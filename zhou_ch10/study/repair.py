"""Finding a slip that no checker foresaw, by editing a copy of the learner's own function.

An edit is only reported if the edited function is right on every trial.
"""

import ast
import dis
import inspect
import io
import sys
import textwrap
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from itertools import count, islice
from types import CodeType, FrameType, FunctionType
from typing import Any

from zhou_ch10.language import Text, tr
from zhou_ch10.study.edits import OTHER_NAME, VAGUENESS, edits
from zhou_ch10.study.verdict import Verdict

MOST_EDITS = 1500
MOST_LINES = 300_000  # run by all the edited copies together: an edit may make a loop endless
LIBRARIES = ("numpy", "scipy", "math", "itertools", "sklearn")
SIDE_EFFECTS = ("open", "input", "display", "save", "savez", "savetxt", "tofile")


def one_edit_away(answer: Any, is_right: Callable[[Any], bool]) -> Verdict | None:
    """Where `answer` goes wrong and how, if a single small edit makes it right."""
    if not isinstance(answer, FunctionType) or not _only_calculates(answer):
        return None
    try:
        source = textwrap.dedent(inspect.getsource(answer))
        (function,) = ast.parse(source).body
    except (OSError, SyntaxError, ValueError):
        return None
    if not isinstance(function, ast.FunctionDef) or function.decorator_list:
        return None
    variables = answer.__code__.co_varnames + answer.__code__.co_cellvars
    lines_run = count()
    with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        for node, new, slip in _candidates(function, variables):
            with suppress(Exception), _bounded(lines_run):  # most edits make nonsense
                names = dict(answer.__globals__)
                exec(compile(edited := _with(source, node, new), __name__, "exec"), names)
                if is_right(names[function.name]):
                    return _pointing_at(node, slip, source, edited)
    return None


def _only_calculates(function: FunctionType) -> bool:
    """Code that draws, opens files or uses the notebook's variables is not run in edited form."""
    for instruction in _instructions(function.__code__):
        name = instruction.argval
        if instruction.opname == "IMPORT_NAME":
            home = name
        elif instruction.opname == "LOAD_GLOBAL" and name in function.__globals__:
            used = function.__globals__[name]
            home = used.__name__ if inspect.ismodule(used) else getattr(used, "__module__", "")
        elif name in SIDE_EFFECTS:
            return False
        elif instruction.opname == "LOAD_CONST" and isinstance(name, int | float) and name > 255:
            return False  # an edit could make it the size of an array
        else:
            continue
        if str(home).partition(".")[0] not in LIBRARIES:
            return False
    return True


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in filter(inspect.iscode, code.co_consts):
        yield from _instructions(inner)


def _candidates(
    function: ast.FunctionDef, variables: tuple[str, ...]
) -> list[tuple[Any, str, Text]]:
    """The edits that say most come first, and among those, the smallest."""
    nodes = [node for line in function.body for node in ast.walk(line) if hasattr(node, "lineno")]
    # Aiming a call such as fill_diagonal at another variable would only be a way to delete it.
    fixed = {part for node in nodes if isinstance(node, ast.Expr) for part in ast.walk(node.value)}
    every = (
        (node, new, slip)
        for node in nodes
        for new, slip in edits(node, variables)
        if not (slip is OTHER_NAME and node in fixed)
    )
    return sorted(islice(every, MOST_EDITS), key=lambda it: (VAGUENESS.get(it[2], 0), len(it[1])))


def _with(source: str, node: Any, new: str) -> str:
    if isinstance(node, ast.stmt):
        new = new.replace("\n", "\n" + " " * node.col_offset)
    elif not isinstance(node, ast.Slice):
        new = f"({new})"
    lines = source.encode().splitlines(keepends=True)  # a node's columns count bytes
    before = b"".join(lines[: node.lineno - 1]) + lines[node.lineno - 1][: node.col_offset]
    after = b"".join(lines[node.end_lineno - 1 :])[node.end_col_offset :]
    return before.decode() + new + after.decode()


def _pointing_at(node: Any, slip: Text, source: str, edited: str) -> Verdict:
    part = (ast.get_source_segment(source, node) or "").splitlines()[0]
    message = tr(
        f"One small change will make it right. Look at “{part}”. {slip}",
        f"只差一处小改动。请看“{part}”：{slip}",
    )
    old, new = (ast.unparse(ast.parse(code)).splitlines() for code in (source, edited))
    changed = [line.strip() for line in new if line not in old]
    asked = (tr("Show the change", "查看改法"), changed[0]) if changed else None
    line = source.splitlines()[node.lineno - 1]
    start = len(line.encode()[: node.col_offset].decode().lstrip())
    return Verdict("wrong", message, f"{line.strip()}\n{' ' * start}{'^' * len(part)}", asked)


@contextmanager
def _bounded(lines_run: Iterator[int]) -> Iterator[None]:
    """Python drops a tracer once it has raised, so each edited copy needs its own."""

    def watch(frame: FrameType, event: str, _: Any) -> Any:
        if frame.f_code.co_filename != __name__:
            return None
        if next(lines_run) > MOST_LINES:
            raise TimeoutError
        return watch

    before = sys.gettrace()
    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(before)
