"""Runs the setter's checker in DMOJ's sandbox, and gives its verdict to DMOJ.

DMOJ's own bridge knows neither Kattis's convention nor a wrong answer by any status but 1 and 2. An adapter in the
checker itself could not help, because the sandbox lets it start no process.
"""
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Sequence, SupportsBytes, Tuple

from dmoj.cptbox.filesystem_policies import RecursiveDir  # type: ignore
from dmoj.error import InternalError  # type: ignore
from dmoj.judgeenv import env, get_problem_root  # type: ignore
from dmoj.result import CheckerResult  # type: ignore
from dmoj.utils.helper_files import compile_with_auxiliary_files  # type: ignore

LARGEST_FEEDBACK = 16 << 20


def run(checker: Any, style: str, arguments: Sequence[str], given: bytes, output: bytes,
        answer: bytes) -> Tuple[int, str]:
    """The checker's status, which is negative if it crashed or broke a limit, and all that it said."""
    with tempfile.TemporaryDirectory() as folder:
        paths = {name: os.path.join(folder, name) for name in ("input", "output", "answer", "")}
        for name, content in ("input", given), ("output", output), ("answer", answer):
            Path(paths[name]).write_bytes(content)
        order = ("input", "answer", "") if style == "kattis" else ("input", "output", "answer")
        checker.write_fs = [RecursiveDir(folder)]
        checker.fsize = LARGEST_FEEDBACK
        with open(paths["output"], "rb") as stdin:
            process = checker.launch(*(paths[name] for name in order), *arguments, stdin=stdin, stdout=subprocess.PIPE,
                                     stderr=subprocess.PIPE, time=env["generator_time_limit"],
                                     memory=env["generator_memory_limit"])
            text = b"".join(process.communicate())
        messages = (Path(folder, name) for name in ("judgeerror.txt", "judgemessage.txt", "teammessage.txt"))
        text += b"".join(path.read_bytes() for path in messages if path.exists())
    was_stopped = process.is_tle or process.is_mle or process.protection_fault
    return -1 if was_stopped else process.returncode, text.decode(errors="replace").rstrip()


def check(process_output: bytes, judge_output: bytes, *, judge_input: SupportsBytes, point_value: float,
          problem_id: str, file: str, lang: str, style: str, arguments: Sequence[str] = (), **others: object) -> Any:
    source = os.path.join(get_problem_root(problem_id), file)
    checker = compile_with_auxiliary_files([source], [], lang, env["generator_compiler_time_limit"])
    status, text = run(checker, style, arguments, bytes(judge_input), process_output, judge_output)
    if status < 0:
        raise InternalError(f"the checker did not run to its end: {text}")
    if style == "testlib" and status == 7:
        raise InternalError(f"the checker gave partial points, which this problem does not have: {text}")
    if status not in (42, 43) if style == "kattis" else status == 3:
        raise InternalError(f"the checker exited with status {status}: {text}")
    is_right = status == (42 if style == "kattis" else 0)
    return CheckerResult(is_right, point_value if is_right else 0, extended_feedback=text)
