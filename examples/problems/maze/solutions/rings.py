# Right: grows the set of reached cells by one ring per step.
n, m = map(int, input().split())
cells = {(r, c): symbol for r in range(n) for c, symbol in enumerate(input()) if symbol != "#"}
ring = {cell for cell, symbol in cells.items() if symbol == "S"}
steps = 0
while ring and "G" not in [cells.pop(cell) for cell in ring]:
    ring = {near for r, c in ring for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if near in cells}
    steps += 1
print(steps if ring else -1)
