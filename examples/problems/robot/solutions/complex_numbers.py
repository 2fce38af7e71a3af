# Right: a place is a complex number, and a turn is a product.
n, m = map(int, input().split())
free = {complex(r + 1, c + 1) for r in range(n) for c, symbol in enumerate(input()) if symbol == "."}
row, col = map(int, input().split())
place, heading = complex(row, col), complex(-1, 0)
visited = {place}
input()
for command in input():
    heading *= {"L": 1j, "R": -1j, "F": 1}[command]
    if command == "F" and place + heading in free:
        place += heading
        visited.add(place)
print(int(place.real), int(place.imag), len(visited))
