"""The small edits that undo common slips in NumPy code, each with the slip that it undoes."""

import ast
from collections.abc import Iterator, Sequence
from itertools import product

from zhou_ch10.language import Text

Edit = tuple[str, Text]  # the code to put in a node's place, and what was wrong with the node

PRODUCT = Text(
    "* multiplies entry by entry, and @ is the matrix product. Which is meant?",
    "* 是逐个元素相乘，@ 才是矩阵乘法。这里该用哪一个？",
)
SIGN = Text("A sign is wrong.", "有一个正负号错了。")
MINUS = Text("A minus sign is missing.", "漏了一个负号。")
DIVISION = Text("Multiplying and dividing are mixed up.", "乘和除弄反了。")
ORDER = Text("The two are in the wrong order.", "两者的顺序反了。")
TRANSPOSE = Text(
    "Rows and columns are mixed up: a transpose is missing, or extra.",
    "行和列弄反了：少了或多了一次转置。",
)
AXIS = Text(
    "It runs along the wrong axis. In a table, axis=0 goes down each column, "
    "and axis=1 along each row.",
    "axis 不对。对二维的表来说，axis=0 是对每一列运算，axis=1 是对每一行运算。",
)
LIES_FLAT = Text(
    "A flat array is matched with the columns. To match it with the rows, stand it up.",
    "一维数组是按列对齐的。要让它按行对齐，得先把它竖起来。",
)
PICKING = Text(
    "A[i] picks rows, and A[:, i] picks columns. Which are meant?",
    "A[i] 取的是行，A[:, i] 取的是列。这里该取哪一种？",
)
SHAPE = Text(
    "shape[0] counts the rows, and shape[1] the columns.", "shape[0] 是行数，shape[1] 是列数。"
)
ENDS = Text("The first is [0], and the last is [-1].", "第一个是 [0]，最后一个是 [-1]。")
OFF_BY_ONE = Text(
    "It is off by one. Python counts from 0, and stops before the end of a slice or a range.",
    "差了 1。Python 从 0 开始编号，切片和 range 都不含终点。",
)
OTHER_END = Text(
    "It takes the wrong end: smallest for largest, or the reverse.", "最大和最小弄反了。"
)
OTHER_FUNCTION = Text("That is not the function needed here.", "这里要用的不是这个函数。")
COMPARISON = Text(
    "Check the comparison: which way it points, and whether equality counts.",
    "请检查这个比较：方向对不对，相等时算不算。",
)
ONE_COLUMN = Text(
    "A[:, n] is one column. The first n are A[:, :n].", "A[:, n] 只是一列，前 n 列要写 A[:, :n]。"
)
WHOLE_NUMBERS = Text(
    "This array holds whole numbers, so it loses fractions and cannot hold ∞. Make it float.",
    "这是整数数组，小数部分会丢失，也存不了 ∞。要先转成浮点数。",
)
FACTOR = Text("A factor of 2 or ½ is missing.", "漏了系数 2 或 ½。")
POWER = Text("A square or a square root is missing.", "漏了平方或开平方。")
EXTRA = Text("Part of this does not belong.", "其中有一部分是多余的。")
OTHER_NAME = Text("Another of your variables belongs here.", "这里应当用你的另一个变量。")
NOT_CUT = Text(
    "All of it is used, where only the part that you picked out belongs.",
    "这里用了整个数组，其实只该用你挑出的那一部分。",
)
INSIDE_LOOP = Text(
    "The return is inside the loop, so the loop stops in its first round.",
    "return 写在了循环里面，循环在第一轮就结束了。",
)
IN_PLACE = Text(
    "This call changes the array in place and returns None. Do not assign its result.",
    "这个调用会直接修改数组，返回值是 None，不要把它赋给变量。",
)
NOT_KEPT = Text(
    "This call returns a new array, and leaves the old one as it was. Keep its result.",
    "这个调用返回新的数组，原数组不变。要把结果保存下来。",
)
OVERWRITTEN = Text(
    "= replaces the value each time. To add to it, use +=.", "= 每次都会覆盖原值，累加要用 +=。"
)

VAGUENESS = {TRANSPOSE: 1, MINUS: 1, POWER: 1, FACTOR: 1, EXTRA: 2, NOT_CUT: 2, OTHER_NAME: 3}
IN_PLACE_CALLS = ("fill_diagonal", ".sort", ".append")
OPERATORS: dict[type, list[Edit]] = {
    ast.Mult: [("@", PRODUCT), ("/", DIVISION)],
    ast.MatMult: [("*", PRODUCT)],
    ast.Div: [("*", DIVISION)],
    ast.Add: [("-", SIGN)],
    ast.Sub: [("+", SIGN)],
    ast.BitXor: [("**", Text("In Python a power is **, not ^.", "Python 的乘方是 **，不是 ^。"))],
}
CONFUSED = [
    ("min", "max", OTHER_END),
    ("argmin", "argmax", OTHER_END),
    ("minimum", "maximum", OTHER_END),
    ("sum", "mean", OTHER_FUNCTION),
    ("sum", "trace", OTHER_FUNCTION),
    ("sort", "argsort", OTHER_FUNCTION),
    ("dot", "outer", OTHER_FUNCTION),
    ("ones", "zeros", OTHER_FUNCTION),
]


def edits(node: ast.AST, variables: Sequence[str]) -> Iterator[Edit]:
    """What the learner may have meant in the place of `node`."""
    code = ast.unparse(node)
    match node:
        case ast.BinOp(left, operator, right):
            a, b = ast.unparse(left), ast.unparse(right)
            for symbol, slip in OPERATORS.get(type(operator), []):
                yield f"({a}) {symbol} ({b})", slip
            if code.count(" * ") > 1:
                yield code.replace(" * ", " @ "), PRODUCT
            yield ast.unparse(ast.BinOp(right, operator, left)), ORDER
            yield ast.unparse(ast.BinOp(left, operator, _parsed(f"({b})[:, None]"))), LIES_FLAT
            yield from ((part, EXTRA) for part in (a, b))
        case ast.Compare(left, [_], [right]):
            for symbol in "<", "<=", ">", ">=":
                yield f"({ast.unparse(left)}) {symbol} ({ast.unparse(right)})", COMPARISON
        case ast.UnaryOp(ast.USub(), operand):
            yield ast.unparse(operand), SIGN
        case ast.Attribute(value, "T"):
            yield ast.unparse(value), TRANSPOSE
        case ast.Call():
            yield from _other_calls(node)
        case ast.Subscript(ast.Attribute(_, "shape") as shape, _):
            yield from ((f"{ast.unparse(shape)}[{axis}]", SHAPE) for axis in (0, 1))
        case ast.Subscript(value, ast.Constant()):
            yield from ((f"({ast.unparse(value)})[{end}]", ENDS) for end in (0, -1))
            yield f"({ast.unparse(value)})[:, {ast.unparse(node.slice)}]", PICKING
        case ast.Subscript(value, ast.Tuple([first, second])):
            yield ast.unparse(ast.Subscript(value, ast.Tuple([second, first]))), PICKING
            several = ast.Tuple([first, ast.Slice(None, second)])
            yield ast.unparse(ast.Subscript(value, several)), ONE_COLUMN
        case ast.Subscript(value, index):
            yield f"({ast.unparse(value)})[:, {ast.unparse(index)}]", PICKING
            yield ast.unparse(value), EXTRA
        case ast.Tuple([ast.Name(first, ast.Store()), ast.Name(second)]):
            yield f"{second}, {first}", ORDER
        case ast.Name(name, ast.Load()) if name in variables:
            yield f"{name}.T", TRANSPOSE
            for other in variables:
                yield from ((other, OTHER_NAME), (f"{name}[{other}]", NOT_CUT))
        case ast.For(body=[*rest, ast.Return() as last]) if rest:
            loop = ast.For(node.target, node.iter, rest, [], lineno=0)
            yield f"{ast.unparse(loop)}\n{ast.unparse(last)}", INSIDE_LOOP
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)))) if name in variables:
            yield f"{name} = {code}", NOT_KEPT
        case ast.Assign([target], value):
            yield f"{ast.unparse(target)} += {ast.unparse(value)}", OVERWRITTEN
            if isinstance(value, ast.Call) and ast.unparse(value.func).endswith(IN_PLACE_CALLS):
                yield ast.unparse(value), IN_PLACE
    if isinstance(node, ast.BinOp | ast.Call):
        yield f"-({code})", MINUS
        yield f"({code}).astype(float)", WHOLE_NUMBERS
        yield from ((f"({code}) * {factor}", FACTOR) for factor in (2, 0.5))
        yield f"({code}).T", TRANSPOSE
        yield from ((f"({code}) ** {power}", POWER) for power in (2, 0.5))
    if isinstance(node, ast.Slice) and node.upper and not node.step:
        start, end = ast.unparse(node.lower or ast.Constant(0)), ast.unparse(node.upper)
        for early, late in product(("", "+1", "-1"), repeat=2):
            yield f"{start}{early}:{end}{late}", OFF_BY_ONE


def _other_calls(call: ast.Call) -> Iterator[Edit]:
    code, function = ast.unparse(call), ast.unparse(call.func)
    owner, dot, name = function.rpartition(".")
    for one, other, slip in CONFUSED:
        if name in (one, other):
            yield owner + dot + (other if name == one else one) + code[len(function) :], slip
    rest = [keyword for keyword in call.keywords if keyword.arg != "axis"]
    for axis in map(ast.Constant, (0, 1, 2)):
        yield ast.unparse(ast.Call(call.func, call.args, [ast.keyword("axis", axis), *rest])), AXIS
        if name in ("sum", "mean", "std") and call.args and isinstance(call.args[-1], ast.Constant):
            yield ast.unparse(ast.Call(call.func, [*call.args[:-1], axis], rest)), AXIS
    if name == "range" and call.args:
        yield (
            f"range({ast.unparse(call.args[-1])})",
            Text("The loop starts too late.", "循环的起点太靠后了。"),
        )
        yield f"{code[:-1]} + 1)", OFF_BY_ONE
    elif len(call.args) == 1:
        yield ast.unparse(call.args[0]), EXTRA


def _parsed(code: str) -> ast.expr:
    return ast.parse(code, mode="eval").body
