import sys

sys.exit(1 if "CCCC" in sys.stdin.read() else 0)
