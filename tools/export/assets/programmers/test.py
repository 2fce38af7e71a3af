"""Runs your solution on cases.tsv: python3 test.py [solution.py]"""
import json
import runpy
import sys
import typing
from pathlib import Path

CHANGED = int("{{changed}}")  # The argument that holds the result, if one does.


def main() -> int:
    names = runpy.run_path(sys.argv[1] if len(sys.argv) > 1 else "solution.py", {"List": typing.List})
    solution = names.get("{{name}}") or getattr(names["Solution"](), "{{name}}")
    lines = Path(__file__).with_name("cases.tsv").read_text().splitlines()[1:]
    passed = 0
    for number, line in enumerate(lines, 1):
        *arguments, expected = map(json.loads, line.split("\t"))
        returned = solution(*arguments)
        actual = returned if CHANGED < 0 else arguments[CHANGED]
        if json.loads(json.dumps(actual)) == expected:
            passed += 1
        else:
            print(f"case {number}: expected {expected!r}, got {actual!r}")
    print(f"{passed} of {len(lines)} cases passed")
    return 0 if passed == len(lines) else 1


if __name__ == "__main__":
    sys.exit(main())
