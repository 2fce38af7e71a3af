# Right: the same sums as the reference's, built row by row.
import sys
from itertools import accumulate

n, m, q = map(int, input().split())
sums = [[0] * (m + 1)]
for _ in range(n):
    row = accumulate(map(int, input().split()), initial=0)
    sums.append([above + here for above, here in zip(sums[-1], row)])
for line in sys.stdin:
    r1, c1, r2, c2 = map(int, line.split())
    print(sums[r2][c2] - sums[r1 - 1][c2] - sums[r2][c1 - 1] + sums[r1 - 1][c1 - 1])
