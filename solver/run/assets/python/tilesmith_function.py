"""Calls the function `solution` of a file for each request."""

from __future__ import annotations

import ast
import builtins
import io
import numbers
import os
import sys
import types
from typing import Any

from tilesmith_protocol import batches, reply

FILE = sys.argv[0]
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def arguments_in(request: bytes) -> tuple[int, int, list[str]]:
    rows, cols, cells = request.decode().split()
    width = int(cols)
    return int(rows), width, [cells[start:start + width] for start in range(0, len(cells), width)]


def report(error: BaseException) -> None:
    """Prints an exception with the solution's own last frames."""
    import traceback  # Slow to load, and seldom needed.

    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    lines = traceback.format_list(frames[-2:]) + traceback.format_exception_only(type(error), error)
    os.write(2, "".join(lines).encode(errors="replace"))


def new_module(name: str) -> dict[str, Any]:
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = FILE
    return vars(module)


def names_in(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    attributes = {part.attr for part in ast.walk(node) if isinstance(part, ast.Attribute)} & {"solution"}
    names = {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, context)}
    return names | attributes if context is ast.Load else names


def without_test_calls(statements: list[ast.stmt]) -> list[ast.stmt]:
    """Drops the top-level statements that lead to `solution`: they may be slow, crash, or leave state behind."""
    definitions = [node for node in statements if isinstance(node, DEFINITIONS)]
    uses = {node.name: names_in(node, ast.Load) - names_in(node, ast.Store) for node in definitions}
    callers = {"solution"}
    while found := {name for name, used in uses.items() if used & callers} - callers:
        callers |= found
    return [
        node
        for node in statements
        if isinstance(node, DEFINITIONS)
        or "solution" in names_in(node, ast.Store)
        or not names_in(node, ast.Load) & callers
    ]


def silence() -> None:
    """Makes debug prints cost next to nothing."""
    real_print = print

    def quiet_print(*values: object, file: Any = None, **options: Any) -> None:
        if isinstance(file, io.StringIO):
            real_print(*values, file=file, **options)

    setattr(builtins, "print", quiet_print)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.stderr = sys.stdout


class Function:
    """The file's `solution`, with as much of the top level as runs."""

    def __init__(self, statements: list[types.CodeType]) -> None:
        self.names = new_module("solution")
        self.load_errors: list[BaseException] = []
        for statement in statements:
            try:
                exec(statement, self.names)
            except BaseException as error:  # Reading input that is not there, say, or calling exit().
                self.load_errors.append(error)

    def call(self, arguments: tuple[int, int, list[str]]) -> object:
        try:
            if "solution" in self.names:
                return self.names["solution"](*arguments)
            if "Solution" in self.names:
                return self.names["Solution"]().solution(*arguments)
            raise NameError("the file defines no function called solution")
        except NameError:
            for cause in self.load_errors[:1]:
                report(cause)
            raise


def describe(answer: object) -> tuple[bytes, str]:
    if isinstance(answer, str):
        return b"string", answer
    if isinstance(answer, numbers.Real) and not isinstance(answer, bool):
        return b"number", f"{float(answer):.17g}"
    return b"other", repr(answer)


def serve_function(reload: bool) -> None:
    # The solution gets the depth that it would have on its own.
    sys.setrecursionlimit(sys.getrecursionlimit() + 5)
    with open(FILE, "rb") as file:
        kept = without_test_calls(ast.parse(file.read(), FILE).body)
    futures = [node for node in kept if isinstance(node, ast.ImportFrom) and node.module == "__future__"]
    statements = [compile(ast.Module([*futures, node], []), FILE, "exec", dont_inherit=True) for node in kept]
    silence()
    try:
        function = Function(statements)
        for request in (each for batch in batches() for each in batch):
            kind, text = describe(function.call(arguments_in(request.text)))
            reply(kind, text.encode(errors="replace"))
            if reload:
                function = Function(statements)
    except Exception as error:
        report(error)
        sys.exit(1)
