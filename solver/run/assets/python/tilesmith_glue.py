"""Written by tilesmith: reads the input, calls the solution's function, and prints only what that returns."""

from __future__ import annotations

import ast
import builtins
import contextlib
import io
import numbers
import os
import sys
import types
from typing import Any, Callable, Iterator

SOURCE = "{{source}}"
NAME = "{{name}}"
WANTED = "{{wanted}}"
WANTED_DEPTH = int("{{wanted_depth}}")
REMARK = "{{remark}}"
KEEPS_BLANKS = int("{{keeps_blanks}}")
ARGUMENTS = int("{{arguments}}")
CHANGED = int("{{changed}}")
# The function may use their names without importing them.
LIBRARIES = "{{libraries}}"

REST = -1
NUMBERS, STRINGS, MIXED, JOINED = range(4)
LOAD_ERRORS = "_tilesmith_errors"
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Reading:
    lines: list[str]  # The next one is last.
    line: str
    slots: dict[int, list[str]]
    open_lists: list[list[list[object]]]  # For each argument.
    function: Callable[..., object]
    answer: list[str]


now = Reading()


def advance() -> None:
    now.line = now.lines.pop()


def continues(closing: str) -> bool:
    if not now.lines or closing == "eof" or now.lines[-1] != closing:
        return bool(now.lines)
    if closing:
        advance()
    return False


def take(slot: int, count: int, between: str) -> None:
    items = now.line.split(between) if between and now.line else list(now.line)
    now.slots[slot] = items if count == REST else items[:count]
    if count > 0:
        now.line = between.join(items[count if between else count + 1:])


def number(slot: int) -> int:
    return int(now.slots[slot][0])


def length(slot: int) -> int:
    return len(now.slots[slot])


def store(slot: int, value: int) -> None:
    now.slots[slot] = [str(value)]


def calculate(sign: str, a: int, b: int) -> int:
    if sign in "<>^":
        return min(a, b) if sign == "<" else max(a, b) if sign == ">" else int(a**b)
    quotient = b and abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)
    return quotient if sign == "/" else b and a - quotient * b


def begin(argument: int) -> None:
    now.open_lists[argument].append([])


def end(argument: int) -> None:
    lists = now.open_lists[argument]
    lists[-2].append(lists.pop())


def put(argument: int, slot: int, passing: int) -> None:
    items, target = now.slots[slot], now.open_lists[argument][-1]
    if passing == MIXED:
        target += [int(item) if item[item.startswith("-"):].isdigit() else item for item in items]
    else:
        target += map(int, items) if passing == NUMBERS else items if passing == STRINGS else ["".join(items)]


def items_of(value: Any) -> list[object] | None:
    return list(value) if hasattr(value, "__iter__") and not isinstance(value, (str, bytes, dict)) else None


def type_of(item: object) -> str:
    if isinstance(item, (bool, str)):
        return "bool" if isinstance(item, bool) else "string"
    return "number" if isinstance(item, numbers.Real) else "other"


def text_of(item: Any, shares_line: bool = False) -> str:
    """Under a declared type, a string is put in quotes wherever a comparison of words would lose some of it."""
    if type_of(item) == "number":
        return str(int(item)) if item % 1 == 0 else f"{float(item):.12f}".rstrip("0").rstrip(".")
    if not isinstance(item, str):
        return str(item).lower() if isinstance(item, bool) else str(item)
    is_plain = item[:1] not in '"' and item != "[]" and item == ("" if shares_line else " ").join(item.split())
    escapes = {"\\": "\\\\", '"': '\\"', " ": "\\s", "\n": "\\n"}
    return item if is_plain or not KEEPS_BLANKS else '"' + "".join(escapes.get(each, each) for each in item) + '"'


def is_wanted(item: object, depth: int) -> bool:
    if WANTED == "char":
        return isinstance(item, str) and depth in (WANTED_DEPTH, 1)
    return type_of(item) == WANTED and depth == WANTED_DEPTH


def write(value: object, depth: int) -> bool:
    """A list within a list is one line, with spaces between its items unless they are all characters. Returns whether
    the value is of the wanted type."""
    items = items_of(value)
    if items is None:
        now.answer.append(text_of(value))
        return is_wanted(value, depth)
    if depth == 0 or (items and items_of(items[0]) is not None):
        return all([write(item, depth + 1) for item in items]) and depth < WANTED_DEPTH
    if WANTED in ("", "char") and all(isinstance(item, str) and len(item) == 1 and item < "\x80" for item in items):
        now.answer.append(text_of("".join(map(str, items))))
    else:
        now.answer.append(" ".join([text_of(item, True) for item in items]) or "[]")
    return all(is_wanted(item, depth + 1) for item in items) and depth < WANTED_DEPTH


def call() -> None:
    arguments = [lists[0].pop() for lists in now.open_lists]
    result = now.function(*arguments)
    if not write(result if CHANGED < 0 else arguments[CHANGED], 0) and WANTED:
        now.answer.append(REMARK)


def read_calls() -> None:
    "{{reading}}"


def names_in(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    attributes = {part.attr for part in ast.walk(node) if isinstance(part, ast.Attribute)} & {NAME}
    names = {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, context)}
    return names | attributes if context is ast.Load else names


def without_test_calls(statements: list[ast.stmt]) -> list[ast.stmt]:
    """Drops the top-level statements that lead to the function: they may be slow, crash, or leave state behind."""
    definitions = [node for node in statements if isinstance(node, DEFINITIONS)]
    uses = {node.name: names_in(node, ast.Load) - names_in(node, ast.Store) for node in definitions}
    callers = {NAME}
    while found := {name for name, used in uses.items() if used & callers} - callers:
        callers |= found
    return [
        node
        for node in statements
        if isinstance(node, DEFINITIONS) or NAME in names_in(node, ast.Store) or not names_in(node, ast.Load) & callers
    ]


def loadable(tree: ast.Module) -> ast.Module:
    """A top-level statement that fails, by reading input that is not there or by exit(), stops no other."""
    def guarded(node: ast.stmt) -> ast.stmt:
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            return node
        guard: Any = ast.parse(f"try: pass\nexcept BaseException as _failure: {LOAD_ERRORS}.append(_failure)").body[0]
        for part in ast.walk(guard):
            ast.copy_location(part, node)
        guard.body = [node]
        return guard if isinstance(guard, ast.stmt) else node

    kept = [node for node in without_test_calls(tree.body)
            if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))]
    return ast.Module([guarded(node) for node in kept], [])


def quiet_print(*values: object, file: Any = None, **options: Any) -> None:
    """Makes debug prints cost next to nothing. Reports are wanted where TILESMITH is set."""
    if isinstance(file, io.StringIO) or (file is sys.stderr and os.environ.get("TILESMITH")):
        print(*values, file=file, **options)


def load(code: types.CodeType, further_names: dict[str, object]) -> Callable[..., object]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    errors: list[BaseException] = []
    names = vars(module)
    libraries = {name: __import__(name) for name in LIBRARIES.split()}
    for library in libraries.values():
        public = getattr(library, "__all__", [name for name in dir(library) if library is not sys and name[0] != "_"])
        names.update({name: getattr(library, name) for name in public if name not in vars(builtins)})
    names.update(libraries)
    names.update(further_names, __file__=code.co_filename, print=quiet_print, **{LOAD_ERRORS: errors})
    exec(code, names)

    def function(*arguments: object) -> object:
        try:
            if hasattr(names.get("Solution"), NAME) and not (NAME == "solution" and NAME in names):
                return getattr(names["Solution"](), NAME)(*arguments)
            if NAME in names:
                return names[NAME](*arguments)
            raise NameError(f"the file defines no function called {NAME}")
        except NameError as error:
            raise error from errors[0] if errors else None

    return function


def answer(function: Callable[..., object], text: str) -> bytes:
    """It is never empty, so that a function which exits can be told from one which returns an empty list."""
    now.lines, now.slots, now.function, now.answer = text.splitlines()[::-1], {}, function, []
    now.open_lists = [[[]] for _ in range(ARGUMENTS)]
    read_calls()
    return ("\n".join(now.answer) + "\n").encode(errors="replace")


@contextlib.contextmanager
def silence() -> Iterator[None]:
    """The function also gets the depth of recursion that it would have on its site."""
    sys.setrecursionlimit(500_000 if LIBRARIES else sys.getrecursionlimit() + 10)
    with open(os.devnull, "w") as nowhere, open(os.dup(1), "wb") as output, contextlib.redirect_stdout(nowhere):
        os.dup2(nowhere.fileno(), 1)
        try:
            with contextlib.redirect_stderr(sys.stderr if os.environ.get("TILESMITH") else nowhere):
                yield
        finally:
            os.dup2(output.fileno(), 1)


def main(code: types.CodeType, further_names: dict[str, object]) -> None:
    text, output = sys.stdin.read(), sys.stdout.buffer
    with silence():
        printed = answer(load(code, further_names), text)
    output.write(printed)


if __name__ == "__main__":
    main(compile(loadable(ast.parse(SOURCE)), "solution", "exec", dont_inherit=True), {})
