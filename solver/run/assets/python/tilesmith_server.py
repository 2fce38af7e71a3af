"""Runs a program, or its variants, on many inputs.

A worker is forked for each run, and ends as the program would on its own. Where a request allows it, one worker does
many runs in place, which is ten times as quick.
"""

from __future__ import annotations

import array
import ast
import atexit
import contextlib
import gc
import mmap
import operator
import os
import resource
import signal
import sys
import threading
import types
from typing import MutableSequence, NamedTuple, cast

from tilesmith_protocol import Request, batches, reply
from tilesmith_tracing import BranchCounter, counting_names

INPUT_FILE, OUTPUT_FILE, ERRORS_FILE = 5, 6, 7
RECURSION_LIMIT = sys.getrecursionlimit() + 8  # The program gets the depth that it would have on its own.
# Other interpreters close a run's files late, when the next run is using their descriptors.
CAN_RUN_IN_PLACE = sys.implementation.name == "cpython"
MOST_MEMORY_IN_PLACE = 1 << 30


class OverSteps(BaseException):
    pass


class Variant(NamedTuple):
    code: types.CodeType
    weights: list[int]


def shared_numbers(count: int) -> MutableSequence[int]:
    """Zeros that a worker can change for the server."""
    return cast("MutableSequence[int]", memoryview(mmap.mmap(-1, 8 * max(count, 1))).cast("q")[:count])


def read_file(file: int, most: int, from_end: bool = False) -> bytes:
    size = os.lseek(file, 0, os.SEEK_END) if most else 0
    return os.pread(file, min(size, most), max(size - most, 0) if from_end else 0) if size else b""


class Server:
    # The places in `self.shared`.
    ANSWERED, HAS_FAILED, IS_OVER_STEPS, HAS_RAISED = range(4)

    def __init__(self, file: str, counts_steps: bool, glue: types.ModuleType | None) -> None:
        self.file = file
        self.glue = glue
        self.folder = os.path.dirname(file)
        self.counts_steps = counts_steps
        self.variants: dict[int, Variant] = {}
        self.shared = shared_numbers(4)

    def syntax_tree(self, variant: int) -> ast.Module:
        with open(f"{self.folder}/variant-{variant}.py" if variant else self.file, "rb") as file:
            return ast.parse(file.read(), self.file)

    def load(self, variant: int) -> Variant:
        if variant not in self.variants:
            counter = BranchCounter()
            tree = self.glue.loadable(self.syntax_tree(variant)) if self.glue else self.syntax_tree(variant)
            tree = counter.visit(tree) if self.counts_steps else tree
            self.variants[variant] = Variant(compile(tree, self.file, "exec", dont_inherit=True), counter.weights)
        return self.variants[variant]

    def import_ahead(self) -> None:
        """Imports the libraries once, and not in every worker. The program's own modules may read its input."""
        own = {name.split(".")[0] for name in os.listdir(self.folder)}
        for node in self.syntax_tree(0).body:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            for name in [node.module or ""] if isinstance(node, ast.ImportFrom) else names:
                if name.split(".")[0] not in own:
                    with contextlib.suppress(Exception):
                        __import__(name)

    def stop(self) -> None:
        self.shared[self.IS_OVER_STEPS] = True
        raise OverSteps

    def execute(self, request: Request, counts: MutableSequence[int]) -> None:
        for file in (INPUT_FILE, OUTPUT_FILE, ERRORS_FILE):
            os.ftruncate(file, 0)
            os.lseek(file, 0, os.SEEK_SET)
            os.dup2(file, file - INPUT_FILE)
        os.pwrite(INPUT_FILE, request.text, 0)
        code, weights = self.load(request.variant)
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        module.__file__ = self.file
        names = counting_names(counts, weights, request.step_limit or sys.maxsize, self.stop)
        if self.counts_steps:
            vars(module).update(names)
        self.shared[self.IS_OVER_STEPS] = self.shared[self.HAS_RAISED] = False
        threading.excepthook = lambda failure: self.report(failure.exc_value, request)
        sys.setrecursionlimit(RECURSION_LIMIT)
        signal.setitimer(signal.ITIMER_PROF, request.time_ms / 1000)
        try:
            if self.glue:
                self.glue.main(code, names)
            else:
                exec(code, vars(module))
        except Exception as error:
            self.report(error, request)
            sys.exit(1)

    def report(self, error: BaseException | None, request: Request) -> None:
        """Prints what a plain run would, without the server's own frames."""
        if error is None or isinstance(error, SystemExit):
            return
        self.shared[self.HAS_RAISED] = True
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != self.file:
            frames = frames.tb_next
        if request.errors_kept:
            sys.__excepthook__(type(error), error.with_traceback(frames), frames)

    def reply_for_run(self, request: Request, status: int, counts: MutableSequence[int]) -> None:
        """`status` is an exit status, or a signal negated."""
        kind = b"exited" if status >= 0 else b"over_time" if status == -signal.SIGPROF else b"signalled"
        if self.shared[self.IS_OVER_STEPS]:
            kind = b"over_steps"
        elif kind == b"exited" and self.shared[self.HAS_RAISED]:
            kind = b"raised"
        output = read_file(OUTPUT_FILE, request.output_bytes + 1)
        errors = read_file(ERRORS_FILE, request.errors_kept, from_end=True)
        taken = [each for each in enumerate(counts) if each[1]] if request.with_branches else []
        branches = array.array("I", [number & 0xFFFFFFFF for each in taken for number in each]).tobytes()
        steps = sum(map(operator.mul, counts, self.load(request.variant).weights))
        self.shared[self.HAS_FAILED] = kind == b"over_steps" or status != 0
        self.shared[self.ANSWERED] += 1
        reply(b"%s %d %d %d %d" % (kind, abs(status), steps, len(errors), len(branches)), output + errors + branches)

    def next_request(self, batch: list[Request]) -> Request | None:
        while (index := self.shared[self.ANSWERED]) < len(batch):
            if not (batch[index].needs_success and self.shared[self.HAS_FAILED]):
                return batch[index]
            self.shared[self.ANSWERED] += 1
            reply(b"skipped")
        return None

    def run_in_place(self, request: Request) -> None:
        streams = [open(number, mode, encoding="utf-8", closefd=False) for number, mode in enumerate("rww")]
        for name, stream in zip(("stdin", "stdout", "stderr"), streams):
            vars(sys).update({name: stream, f"__{name}__": stream})
        known_modules = len(sys.modules)
        counts = [0] * len(self.load(request.variant).weights)
        status = 0
        try:
            self.execute(request, counts)
        except SystemExit as leaving:
            status = leaving.code & 0xFF if isinstance(leaving.code, int) else int(leaving.code is not None)
            streams[2].write(f"{leaving.code}\n" if isinstance(leaving.code, str) else "")
        except BaseException:
            status = 1
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        atexit._run_exitfuncs()
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(Exception):
                stream.flush()
        vars(sys.modules["__main__"]).clear()
        for name in list(sys.modules)[known_modules:] if len(sys.modules) > known_modules else []:
            if str(getattr(sys.modules[name], "__file__", "")).startswith(self.folder):
                del sys.modules[name]
        for stream in (sys.stdout, *streams):
            with contextlib.suppress(Exception):
                stream.close()
        gc.collect()
        signal.setitimer(signal.ITIMER_PROF, 0)
        self.reply_for_run(request, status, counts)

    def work_in_place(self, batch: list[Request]) -> None:
        try:
            with contextlib.suppress(ValueError):  # The limit is lower already.
                resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY_IN_PLACE, MOST_MEMORY_IN_PLACE))
            while request := self.next_request(batch):
                self.run_in_place(request)
        finally:
            os._exit(0)

    def serve(self) -> None:
        """Returns when the requests end, and in a worker when its program does."""
        self.import_ahead()
        for batch in batches():
            self.shared[self.ANSWERED] = 0
            for each in batch:
                self.load(each.variant)
            if CAN_RUN_IN_PLACE:
                gc.freeze()  # Else a worker's collector copies every page.
            while request := self.next_request(batch):
                if CAN_RUN_IN_PLACE and not request.forks:
                    if os.fork() == 0:
                        self.work_in_place(batch)
                    status = await_worker()
                    if not (request := self.next_request(batch)):
                        break
                    if status == -signal.SIGPROF:
                        self.reply_for_run(request, status, [])
                        continue
                # A run that has ended a worker in place took its counts with it, and so is done again here.
                counts = shared_numbers(len(self.load(request.variant).weights))
                if os.fork() == 0:
                    return self.execute(request, counts)
                self.reply_for_run(request, await_worker(), counts)


def await_worker() -> int:
    status = os.wait()[1]
    return -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
