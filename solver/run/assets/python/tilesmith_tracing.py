"""Makes a program count how often each of its branches runs."""

from __future__ import annotations

import ast
import operator
from typing import Callable, MutableSequence

COUNTS, LIMIT, STOP, COUNTED = "_tilesmith_counts", "_tilesmith_limit", "_tilesmith_stop", "_tilesmith_counted"
BRANCHING = (ast.If, ast.For, ast.While, ast.FunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
TURNS_OF_ITERATOR = 3  # A guess for a comprehension over what has no length, since counting each turn would be slow.
MOST_TURNS = 1000  # A generator over a longer range is seldom run to its end.
WEIGHT_OF_COUNTING = 8


def weight_of(node: ast.AST) -> int:
    """About how many operations it takes, without the branches within it, which are counted apart."""
    parts: list[ast.AST] = list(ast.iter_child_nodes(node))
    if isinstance(node, BRANCHING):
        parts = [part for part in parts if not isinstance(part, ast.stmt)]
    if isinstance(node, COMPREHENSIONS):
        parts = [node.generators[0].iter]
    return isinstance(node, (ast.expr, ast.stmt)) + sum(map(weight_of, parts))


class BranchCounter(ast.NodeTransformer):
    """Makes each branch count how often it runs. One that can repeat also checks the limit."""

    def __init__(self) -> None:
        self.weights: list[int] = []

    def counting(self, body: list[ast.stmt], may_repeat: bool) -> list[ast.stmt]:
        count = f"{COUNTS}[{len(self.weights)}]"
        self.weights.append(weight := WEIGHT_OF_COUNTING + sum(map(weight_of, body)))
        check = f"\nif {count} * {weight} > {LIMIT}: {STOP}()" if may_repeat else ""
        added = ast.parse(f"{count} += 1{check}").body
        for node in ast.walk(ast.Module(added, [])):
            ast.copy_location(node, body[0])
        return added + body

    def count_turns(self, loop: ast.comprehension, work: list[ast.AST]) -> None:
        """A comprehension has no room for a statement, so all its turns are counted when it takes its items."""
        branch = ast.Constant(len(self.weights))
        self.weights.append(sum(map(weight_of, [loop.target, *loop.ifs, *work])))
        call = ast.Call(ast.Name(COUNTED, ast.Load()), [branch, loop.iter], [])
        loop.iter = ast.fix_missing_locations(ast.copy_location(call, loop.iter))

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, COMPREHENSIONS):
            for loop, inner in zip(node.generators, node.generators[1:]):
                self.count_turns(loop, [inner.iter])
            results = [part for part in ast.iter_child_nodes(node) if not isinstance(part, ast.comprehension)]
            self.count_turns(node.generators[-1], results)
        if isinstance(node, BRANCHING):
            node.body = self.counting(node.body, not isinstance(node, ast.If))
        if isinstance(node, ast.If) and node.orelse:
            node.orelse = self.counting(node.orelse, False)
        return node


def counting_names(counts: MutableSequence[int], weights: list[int], limit: int,
                   stop: Callable[[], None]) -> dict[str, object]:
    """The global names that a program needs once a BranchCounter has been through it."""
    def counted(branch: int, items: object) -> object:
        try:
            counts[branch] += min(operator.length_hint(items, TURNS_OF_ITERATOR), MOST_TURNS)
        except OverflowError:
            counts[branch] += MOST_TURNS
        if counts[branch] * weights[branch] > limit:
            stop()
        return items

    return {COUNTS: counts, LIMIT: limit, STOP: stop, COUNTED: counted}
