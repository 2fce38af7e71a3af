"""Answers each request with a function and its glue."""

from __future__ import annotations

import ast
import os
import sys

import tilesmith_glue as glue
from tilesmith_protocol import batches, reply


def report(error: BaseException, file: str) -> None:
    """Prints an exception and its cause, with the solution's own last frames."""
    import traceback  # Slow to load, and seldom needed.

    if error.__cause__:
        report(error.__cause__, file)
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    lines = traceback.format_list(frames[-2:]) + traceback.format_exception_only(type(error), error)
    os.write(2, "".join(lines).encode(errors="replace"))


def serve_function(file: str, reload: bool) -> None:
    with open(file, "rb") as source:
        code = compile(glue.loadable(ast.parse(source.read(), file)), file, "exec", dont_inherit=True)
    try:
        with glue.silence():
            function = glue.load(code, {})
            for request in (each for batch in batches() for each in batch):
                reply(b"exited", glue.answer(function, request.text.decode()))
                if reload:
                    function = glue.load(code, {})
    except Exception as error:
        report(error, file)
        sys.exit(1)
