"""Lists the mutants of a Python program: mutate.py FILE.

Each is a line of JSON: its kind, the bytes that it replaces, the new text, and how to show that text.
"""

import ast
import itertools
import json
import sys
from collections.abc import Iterator
from typing import NamedTuple

Located = ast.expr | ast.stmt

COMPARISONS: dict[type[ast.cmpop], list[type[ast.cmpop]]] = {
    ast.Lt: [ast.LtE], ast.LtE: [ast.Lt, ast.Eq], ast.Gt: [ast.GtE], ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.LtE, ast.GtE], ast.NotEq: [ast.Lt, ast.Gt], ast.In: [ast.NotIn], ast.NotIn: [ast.In]}
OPERATORS: dict[type[ast.operator], type[ast.operator]] = {
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.FloorDiv: ast.Mult, ast.BitOr: ast.BitAnd,
    ast.BitAnd: ast.BitOr}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any", "reversed": "list", "sorted": "list"}
LOOP_CAPS = (1, 3, 10, 30, 100)
INDENT = 4


class Edit(NamedTuple):
    kind: str
    node: Located
    text: str
    note: str = ""


def code(node: ast.AST) -> str:
    return ast.unparse(node)


def is_plumbing(node: ast.AST) -> bool:
    """Reports on standard error, and the guard around main, are no part of the rules."""
    if isinstance(node, (ast.Import, ast.ImportFrom, ast.arguments)):
        return True
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant) or "stderr" in code(node)
    return isinstance(node, ast.Compare) and "__name__" in code(node)


def walk(node: ast.AST) -> Iterator[ast.AST]:
    if is_plumbing(node):
        return
    yield node
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns") and not isinstance(node, ast.JoinedStr):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from walk(child)


def changed_expressions(node: ast.expr) -> Iterator[Edit]:
    if isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            for other in COMPARISONS.get(type(operator), []):
                operators = [*node.ops[:index], other(), *node.ops[index + 1:]]
                yield Edit("comparison", node, code(ast.Compare(node.left, operators, node.comparators)))
    elif isinstance(node, ast.BoolOp):
        opposite = ast.Or() if isinstance(node.op, ast.And) else ast.And()
        yield Edit("operator", node, f"({code(ast.BoolOp(opposite, node.values))})")
        for dropped in node.values:
            kept = [each for each in node.values if each is not dropped]
            yield Edit("condition", node, f"({code(ast.BoolOp(node.op, kept))})")
    elif isinstance(node, ast.BinOp) and type(node.op) in OPERATORS:
        yield Edit("operator", node, f"({code(ast.BinOp(node.left, OPERATORS[type(node.op)](), node.right))})")
    elif isinstance(node, ast.UnaryOp):
        yield Edit("operator", node, f"({code(node.operand)})")
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield Edit("constant", node, str(not node.value))
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (Edit("constant", node, str(node.value + step)) for step in (1, -1))
    elif isinstance(node, ast.Name) and node.id in OPPOSITES:
        yield Edit("operator", node, OPPOSITES[node.id])
    elif isinstance(node, ast.Call) and code(node.func) == "range":
        for bound in node.args[:2]:
            if not isinstance(bound, ast.Constant):
                yield from (Edit("bound", bound, f"{code(bound)} {sign} 1") for sign in "+-")
        if len(node.args) == 1:
            yield Edit("bound", node.args[0], f"1, {code(node.args[0])}")


def changed_statements(node: ast.stmt) -> Iterator[Edit]:
    if isinstance(node, (ast.Expr, ast.AugAssign, ast.Break, ast.Continue, ast.Return, ast.Delete)):
        yield Edit("statement", node, "pass")
    # Outside any loop or branch, an assignment to a name mostly defines it, and every board fails without that.
    if isinstance(node, ast.Assign) and (not isinstance(node.targets[0], ast.Name) or node.col_offset > INDENT):
        yield Edit("statement", node, "pass")
    if isinstance(node, (ast.Break, ast.Continue)):
        yield Edit("statement", node, "continue" if isinstance(node, ast.Break) else "break")
    if isinstance(node, ast.AugAssign):
        yield Edit("operator", node, f"{code(node.target)} = {code(node.value)}")
    if isinstance(node, ast.If) and not is_plumbing(node.test):
        yield from (Edit("condition", node.test, always) for always in ("True", "False"))
    if isinstance(node, ast.While):
        # The counter starts again whenever the loop ends by its cap or its condition.
        turns = "globals().setdefault('_turns', [0])"
        for cap in LOOP_CAPS:
            goes_on = f"{turns}[0] < {cap} and ({code(node.test)}) and not {turns}.append({turns}.pop() + 1)"
            yield Edit("loop", node.test, f"({goes_on}) or {turns}.append({turns}.pop() * 0)",
                       f"stops after {cap} turn{'s' * (cap > 1)}")


def partners(tree: ast.AST) -> dict[str, str]:
    """Names that are set or used side by side, such as a row and a column."""
    pairs: dict[str, str] = {}
    for node in ast.walk(tree):
        parts: list[ast.AST] = []
        if isinstance(node, ast.Tuple):
            parts = list(node.elts)
        elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            parts = [node.value.slice, node.slice]
        for first, second in itertools.pairwise(parts):
            if isinstance(first, ast.Name) and isinstance(second, ast.Name) and first.id != second.id:
                pairs.setdefault(first.id, second.id)
                pairs.setdefault(second.id, first.id)
    return pairs


def edits(tree: ast.AST) -> Iterator[Edit]:
    swaps = partners(tree)
    for node in walk(tree):
        if isinstance(node, ast.expr):
            yield from changed_expressions(node)
        if isinstance(node, ast.stmt):
            yield from changed_statements(node)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in swaps:
            yield Edit("variable", node, swaps[node.id])


def main(path: str) -> None:
    with open(path, "rb") as file:
        source = file.read()
    line_starts = [0, *itertools.accumulate(map(len, source.splitlines(keepends=True)))]
    for edit in edits(ast.parse(source)):
        start = line_starts[edit.node.lineno - 1] + edit.node.col_offset
        end = line_starts[(edit.node.end_lineno or 1) - 1] + (edit.node.end_col_offset or 0)
        try:
            compile(source[:start] + edit.text.encode() + source[end:], path, "exec")
        except SyntaxError:
            continue
        print(json.dumps({"kind": edit.kind, "start": start, "end": end, "text": edit.text, "note": edit.note}))


if __name__ == "__main__":
    main(sys.argv[1])
