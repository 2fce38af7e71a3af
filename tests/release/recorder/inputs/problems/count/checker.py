import sys

given, answer = (open(path).read().replace("+", "").split() for path in sys.argv[2:4])
sys.exit(given != answer)
