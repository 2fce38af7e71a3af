"""Runs variants of a Python program on many inputs: server.py MEMORY_MIB NAME FILE...

solver/run/batch_protocol.hpp describes what it reads and writes. NAME is what tracebacks call the program.
"""

import ast
import atexit
import contextlib
import functools
import gc
import operator
import os
import resource
import signal
import sys
import threading
import traceback
import types
from typing import NamedTuple

LINE_END, FIELD_END, RUN_END = b"\x1e", b"\x1d", b"\x1f"
ESCAPES = bytes.maketrans(b"\n" + LINE_END + FIELD_END + RUN_END, LINE_END + b"???")
MOST_OUTPUT = 32 << 20
LONG_REPLY = 4 << 20
COUNTS, LIMIT, STOP, COUNTED = "_tilesmith_counts", "_tilesmith_limit", "_TilesmithOverSteps", "_tilesmith_counted"
BRANCHING = (ast.If, ast.For, ast.While, ast.FunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
TURNS_OF_ITERATOR = 3  # A guess for a comprehension over what has no length, since counting each turn would be slow.
MOST_TURNS = 1000  # A generator over a longer range is seldom run to its end.
WEIGHT_OF_COUNTING = 8
RECURSION_LIMIT = sys.getrecursionlimit() + 5  # The program gets the depth that it would have on its own.
NAME, FILES = sys.argv[2], sys.argv[3:]
STREAMS = [os.memfd_create(name) for name in ("in", "out", "errors")]


class OverSteps(BaseException):
    pass


class OverTime(BaseException):
    pass


class Mode(NamedTuple):
    isolated: int
    with_errors: int
    with_branches: int
    stops_at_failure: int
    time_ms: int


class Run(NamedTuple):
    variant: int
    step_limit: int
    text: bytes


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
        check = f"\nif {count} * {weight} > {LIMIT}: raise {STOP}" if may_repeat else ""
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


def syntax_tree(variant: int) -> ast.Module:
    with open(FILES[variant], encoding="utf-8") as file:
        return ast.parse(file.read(), NAME)


@functools.cache
def load(variant: int) -> tuple[types.CodeType, list[int]]:
    counter = BranchCounter()
    tree = counter.visit(syntax_tree(variant))
    return compile(tree, NAME, "exec"), counter.weights


def import_ahead() -> None:
    """Imports the program's modules once, and not in every worker."""
    for node in syntax_tree(0).body:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            with contextlib.suppress(Exception):
                exec(compile(ast.Module([node], []), NAME, "exec"), {})


def report(error: BaseException) -> None:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == NAME]
    place = f"{NAME}:{frames[-1].lineno}: " if frames else ""
    os.write(STREAMS[2], (place + traceback.format_exception_only(type(error), error)[-1]).encode(errors="replace"))


def execute(code: types.CodeType, names: dict[str, object]) -> bytes:
    """Returns how the run ended."""
    failures: list[BaseException] = []
    threading.excepthook = lambda failure: failures.append(failure.exc_value or Exception())
    try:
        try:
            exec(code, names)
        except SystemExit as leaving:
            if isinstance(leaving.code, int) and leaving.code != 0:
                return b"e%d" % (leaving.code & 0xFF)
            if leaving.code not in (None, 0):
                print(leaving.code, file=sys.stderr)
                return b"e1"
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        atexit._run_exitfuncs()
        for failure in failures:
            if not isinstance(failure, SystemExit):
                raise failure
    except OverSteps:
        return b"l0"
    except OverTime:
        return b"t0"
    except BaseException as error:
        sys.stderr.flush()
        report(error)
        return b"e1"
    return b"e0"


def raise_over_time(*_: object) -> None:
    signal.signal(signal.SIGPROF, signal.SIG_DFL)  # A program that swallows this is ended by the next.
    raise OverTime


def result(ending: bytes, counts: list[int], weights: list[int], mode: Mode) -> bytes:
    output = os.pread(STREAMS[1], os.fstat(STREAMS[1]).st_size, 0)
    errors = os.pread(STREAMS[2], os.fstat(STREAMS[2]).st_size, 0) if mode.with_errors else b""
    branches = b"".join(b"%d %d " % each for each in enumerate(counts) if each[1]) if mode.with_branches else b""
    head = b"%s %d" % (ending, sum(map(operator.mul, counts, weights)))
    return FIELD_END.join([head, output.translate(ESCAPES), errors.translate(ESCAPES), branches]) + RUN_END


def run_once(run: Run, mode: Mode) -> bytes:
    code, weights = load(run.variant)
    for number, stream in enumerate(STREAMS):
        os.ftruncate(stream, 0)
        os.lseek(stream, 0, os.SEEK_SET)
        os.dup2(stream, number)
    os.pwrite(STREAMS[0], run.text, 0)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout, sys.stderr = (open(number, "w", encoding="utf-8", closefd=False) for number in (1, 2))
    sys.setrecursionlimit(RECURSION_LIMIT)
    counts = [0] * len(weights)
    limit = run.step_limit or sys.maxsize

    def counted(branch: int, items: object) -> object:
        try:
            counts[branch] += min(operator.length_hint(items, TURNS_OF_ITERATOR), MOST_TURNS)
        except OverflowError:
            counts[branch] += MOST_TURNS
        if counts[branch] * weights[branch] > limit:
            raise OverSteps
        return items

    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module).update({COUNTS: counts, LIMIT: limit, STOP: OverSteps, COUNTED: counted, "__file__": NAME})
    signal.signal(signal.SIGPROF, raise_over_time)
    signal.setitimer(signal.ITIMER_PROF, mode.time_ms / 1000, 0.1)
    ending = execute(code, vars(module))
    signal.setitimer(signal.ITIMER_PROF, 0)
    vars(module).clear()
    for written in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError):
            written.close()
    return result(ending, counts, weights, mode)


def is_the_end(last_result: bytes, mode: Mode) -> bool:
    return bool(mode.stops_at_failure) and not last_result.startswith(b"e0 ")


def serve(runs: list[Run], mode: Mode) -> bytes:
    """Forks workers until every run has its result, or the reply is long."""
    reply = b""
    while (done := reply.count(RUN_END)) < len(runs) and len(reply) < LONG_REPLY:
        reader, writer = os.pipe()
        if os.fork() == 0:
            with open(writer, "wb") as results:
                for run in runs[done:done + 1] if mode.isolated else runs[done:]:
                    results.write(last := run_once(run, mode))
                    results.flush()
                    if is_the_end(last, mode):
                        break
            os._exit(0)
        os.close(writer)
        with open(reader, "rb") as received:
            more = received.read()
        status = os.waitstatus_to_exitcode(os.wait()[1])
        reply += more
        if done + more.count(RUN_END) < len(runs) and (status != 0 or not more):
            ending = b"t0" if status == -signal.SIGPROF else b"s%d" % -status if status < 0 else b"e%d" % status
            reply += result(ending, [], [], mode)
        if is_the_end(reply[:-1].rpartition(RUN_END)[2], mode):
            break
    return reply


def parse(request: bytes) -> tuple[list[Run], Mode]:
    *settings, rest = request.split(b" ", len(Mode._fields))
    runs: list[Run] = []
    for each in rest.split(RUN_END)[:-1]:
        variant, step_limit, text = each.split(b" ", 2)
        runs.append(Run(int(variant), int(step_limit), text.replace(LINE_END, b"\n") or runs[-1].text))
    return runs, Mode(*map(int, settings))


def main() -> None:
    memory = int(sys.argv[1]) << 20
    sys.argv = [NAME]
    import_ahead()
    resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT, MOST_OUTPUT))
    with open(4, "wb") as replies:
        replies.write(b"ready\n")
        replies.flush()
        for request in open(3, "rb"):
            runs, mode = parse(request)
            if any(run.step_limit for run in runs):
                resource.setrlimit(resource.RLIMIT_DATA, (memory, resource.getrlimit(resource.RLIMIT_DATA)[1]))
            for run in runs:
                load(run.variant)
            gc.freeze()  # Else a worker's collector copies every page.
            replies.write(serve(runs, mode) + b"\n")
            replies.flush()


if __name__ == "__main__":
    main()
