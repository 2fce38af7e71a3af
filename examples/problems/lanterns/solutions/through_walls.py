from __future__ import annotations


def solution(g: list[str], places: list[list[int]]) -> list[int]:
    """Wrong: the light does not stop at a wall."""
    return [g[r].count(".") + sum(row[c] == "." for row in g) - 1 for r, c in places]
