"""Lists the mutants of a Python program: mutate.py FILE RESULT.

The result is JSON. For each mutant it has the kind, the bytes that it replaces, the new text, and how to show that.
"""

from __future__ import annotations

import ast
import itertools
import json
import sys
import tokenize
from typing import Iterator, NamedTuple, Union

Located = Union[ast.expr, ast.stmt]

SIGNS: dict[type[ast.AST], str] = {
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=", ast.In: "in",
    ast.NotIn: "not in", ast.Is: "is", ast.IsNot: "is not"}
COMPARISONS = {"<": ["<="], "<=": ["<", "=="], ">": [">="], ">=": [">", "=="], "==": ["<=", ">="], "!=": ["<", ">"],
               "in": ["not in"], "not in": ["in"]}
OPERATORS: dict[type[ast.operator], str] = {
    ast.Add: "-", ast.Sub: "+", ast.Mult: "+", ast.FloorDiv: "*", ast.BitOr: "&", ast.BitAnd: "|"}
COMPOUND = (ast.BoolOp, ast.BinOp, ast.Compare, ast.IfExp, ast.Lambda, ast.NamedExpr, ast.UnaryOp, ast.Yield)
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any", "reversed": "list", "sorted": "list"}
LOOP_CAPS = (1, 3, 10, 30, 100)
INDENT = 4

with open(sys.argv[1], "rb") as source_file:
    SOURCE = source_file.read()
LINES = SOURCE.splitlines(keepends=True)
LINE_STARTS = [0, *itertools.accumulate(map(len, LINES))]
ENCODING = tokenize.detect_encoding(iter(LINES).__next__)[0]


class Edit(NamedTuple):
    kind: str
    node: Located
    text: str
    note: str = ""


def place(line: int, column: int) -> int:
    """The parser counts the bytes of a line in UTF-8, whatever encoding the file declares."""
    if not ENCODING.startswith("utf-8"):
        column = len(LINES[line - 1].decode(ENCODING).encode()[:column].decode().encode(ENCODING))
    return LINE_STARTS[line - 1] + column


def span(node: Located) -> tuple[int, int]:
    return place(node.lineno, node.col_offset), place(node.end_lineno or 1, node.end_col_offset or 0)


def code(node: Located) -> str:
    return SOURCE[slice(*span(node))].decode(errors="replace")


def operand(node: ast.expr) -> str:
    """A node's span leaves out the brackets around it."""
    return f"({code(node)})" if isinstance(node, COMPOUND) else code(node)


def is_plumbing(node: ast.AST) -> bool:
    """Reports on standard error, with their guard, and the guard around main, are no part of the rules."""
    if isinstance(node, (ast.Import, ast.ImportFrom, ast.arguments)):
        return True
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant) or "stderr" in code(node)
    if isinstance(node, ast.If):
        return "TILESMITH" in code(node.test)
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
        signs = [SIGNS[type(each)] for each in node.ops]
        for index, sign in enumerate(signs):
            for other in COMPARISONS.get(sign, []):
                pairs = zip([*signs[:index], other, *signs[index + 1:]], map(operand, node.comparators))
                yield Edit("comparison", node, " ".join([operand(node.left), *itertools.chain(*pairs)]))
    elif isinstance(node, ast.BoolOp):
        own, opposite = (" and ", " or ") if isinstance(node.op, ast.And) else (" or ", " and ")
        yield Edit("operator", node, f"({opposite.join(map(operand, node.values))})")
        for dropped in node.values:
            yield Edit("condition", node, f"({own.join(operand(each) for each in node.values if each is not dropped)})")
    elif isinstance(node, ast.BinOp) and type(node.op) in OPERATORS:
        yield Edit("operator", node, f"({operand(node.left)} {OPERATORS[type(node.op)]} {operand(node.right)})")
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
                yield from (Edit("bound", bound, f"{operand(bound)} {sign} 1") for sign in "+-")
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
            # Python 3.8 wraps an index in a node of its own.
            parts = [getattr(each, "value") if type(each).__name__ == "Index" else each
                     for each in (node.value.slice, node.slice)]
        for first, second in zip(parts, parts[1:]):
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


def main(result: str) -> None:
    mutants = []
    for edit in edits(ast.parse(SOURCE)):
        start, end = span(edit.node)
        try:
            compile(SOURCE[:start] + edit.text.encode() + SOURCE[end:], "mutant", "exec", dont_inherit=True)
        except (SyntaxError, ValueError):
            continue
        mutants.append({"kind": edit.kind, "start": start, "end": end, "text": edit.text, "note": edit.note})
    with open(result, "w", encoding="ascii") as file:
        json.dump(mutants, file)


if __name__ == "__main__":
    main(sys.argv[2])
