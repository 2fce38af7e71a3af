def tilesmith_fail_on_exceptions() -> None:
    """Python exits with 1 after an uncaught exception, which means a wrong answer, or with 0 if it was in a thread."""
    import os
    import sys
    import threading
    import traceback

    def fail(error: "BaseException | None") -> None:
        if error is not None and not isinstance(error, SystemExit):
            traceback.print_exception(type(error), error, error.__traceback__)
            sys.stderr.flush()
            os._exit(3)

    sys.excepthook = lambda kind, error, frames: fail(error)
    threading.excepthook = lambda failure: fail(failure.exc_value)


def tilesmith_run_again(is_kattis_style: bool, given: str, output: bytes, answer: str,
                        further: "list[str]") -> "tuple[int, str]":
    """Runs the checker below as the setter meant it to be called. Returns its status and all that it said."""
    import os
    import subprocess
    import sys
    import tempfile
    from pathlib import Path

    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "output")
        copy.write_bytes(output)
        arguments = [given, answer, folder + os.sep] if is_kattis_style else [given, str(copy), answer]
        with copy.open("rb") as stdin:
            run = subprocess.run([sys.executable, __file__, *arguments, *further], stdin=stdin, stdout=subprocess.PIPE,
                                 stderr=subprocess.STDOUT, env={**os.environ, "TILESMITH_SECOND_RUN": "1"})
        messages = (Path(folder, name) for name in ("judgeerror.txt", "judgemessage.txt", "teammessage.txt"))
        text = run.stdout + b"".join(path.read_bytes() for path in messages if path.exists())
    return run.returncode, text.decode(errors="replace").rstrip()


def tilesmith_adapt(judge: str, style: str, arguments: str) -> None:
    """Each of the two is "testlib" (INPUT OUTPUT ANSWER; 0 or 1) or "kattis" (INPUT ANSWER FOLDER < OUTPUT; 42 or 43).
    For both kinds of judge, status 3 is a judge's error. The arguments are a list in JSON."""
    import json
    import os
    import sys
    from pathlib import Path

    tilesmith_fail_on_exceptions()
    if "TILESMITH_SECOND_RUN" in os.environ:
        return
    given, second, third = sys.argv[1:4]
    output, answer = (sys.stdin.buffer.read(), second) if judge == "kattis" else (Path(second).read_bytes(), third)
    status, text = tilesmith_run_again(style == "kattis", given, output, answer, json.loads(arguments))
    has_failed = status not in (42, 43) if style == "kattis" else status < 0 or status in (3, 7)
    if has_failed:
        cause = "did not run to its end" if status < 0 else f"exited with status {status}"
        if status == 7 and style == "testlib":
            cause = "gave partial points, which this problem does not have"
        text = f"the checker {cause}: {text}"
    print("FAIL " + text if has_failed else text, file=sys.stderr)
    if judge == "kattis":
        for name in ["judgemessage.txt", "judgeerror.txt"] if has_failed else ["judgemessage.txt"]:
            Path(third, name).write_text(text + "\n", encoding="utf-8")
    right, wrong = (42, 43) if judge == "kattis" else (0, 1)
    sys.exit(3 if has_failed else right if status == (42 if style == "kattis" else 0) else wrong)


tilesmith_adapt(judge="{{judge}}", style="{{style}}", arguments="{{arguments}}")
