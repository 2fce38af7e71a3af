def tilesmith_adapt() -> None:
    """Runs the validator below as the setter meant it to be called. Exits with 42 for a valid input, else with 43."""
    import json
    import os
    import subprocess
    import sys
    import tempfile

    if "TILESMITH_SECOND_RUN" in os.environ:
        return
    os.environ["TILESMITH_SECOND_RUN"] = "1"
    group = sys.argv[sys.argv.index("--group") + 1] if "--group" in sys.argv[:-1] else ""
    # A case may keep to a group that its own depends on, because judges repeat such cases.
    runs = [arguments for name, arguments in json.loads("{{runs}}") if name == group]
    if not runs:
        print("there is no group", group, file=sys.stderr)
    # A file and not a pipe, since a validator may ask for the size of its input.
    with tempfile.TemporaryFile(buffering=0) as case:
        case.write(sys.stdin.buffer.read())
        for arguments in runs:
            case.seek(0)
            if subprocess.call([sys.executable, __file__, *arguments], stdin=case) in (0, 42):
                sys.exit(42)
    sys.exit(43)


tilesmith_adapt()
