from __future__ import annotations


def solution(g: list[str], places: list[list[int]]) -> list[int]:
    def lit_beyond(r: int, c: int, dr: int, dc: int) -> int:
        count = 0
        while 0 <= r + dr < len(g) and 0 <= c + dc < len(g[0]) and g[r + dr][c + dc] == ".":
            r, c, count = r + dr, c + dc, count + 1
        return count

    return [1 + sum(lit_beyond(r, c, *step) for step in ((0, 1), (1, 0), (0, -1), (-1, 0))) for r, c in places]
