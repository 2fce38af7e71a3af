"""Runs a Python solution for tilesmith: driver.py FILE MODE [ARGUMENT...]

MODE is `function`, or `reload` to load the function anew for each call; or `serve` for a program, or `trace` to count
its steps too, or `trace-function` to do that for a function. The modules beside this file have a prefix, so that
none can hide one of the solution's.
"""

import os
import sys


def main(file: str, mode: str, *arguments: str) -> None:
    sys.argv = [file, *arguments]
    if mode in ("function", "reload"):
        from tilesmith_function import serve_function

        sys.path[0] = os.path.dirname(file)
        serve_function(file, reload=mode == "reload")
    else:
        from tilesmith_server import Server

        glue = __import__("tilesmith_glue") if mode == "trace-function" else None
        sys.path[0] = os.path.dirname(file)
        Server(file, counts_steps=mode != "serve", glue=glue).serve()


if __name__ == "__main__":
    main(*sys.argv[1:])
