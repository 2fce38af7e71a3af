# Removes straight runs and lets the stones fall until nothing changes, and adds up their digits.
import os
import sys

RUN_LENGTH = 3  # A run of at least this many stones vanishes.
EMPTY = 0


def find_runs(board: list[list[int]]) -> set[tuple[int, int]]:
    # A longer run is covered by overlapping runs of the shortest length.
    rows, cols = len(board), len(board[0])
    marked: set[tuple[int, int]] = set()
    for r in range(rows):
        for c in range(cols):
            for dr, dc in (0, 1), (1, 0):
                run = [(r + i * dr, c + i * dc) for i in range(RUN_LENGTH)]
                if board[r][c] != EMPTY and all(y < rows and x < cols and board[y][x] == board[r][c] for y, x in run):
                    marked.update(run)
    return marked


def let_fall(board: list[list[int]]) -> None:
    for c in range(len(board[0])):
        stones = [row[c] for row in board if row[c] != EMPTY]
        for row in reversed(board):
            row[c] = stones.pop() if stones else EMPTY


def report_frame(board: list[list[int]]) -> None:
    if "TILESMITH" in os.environ:
        print("@frame", *(" ".join(str(cell or ".") for cell in row) for row in board), sep="\n", file=sys.stderr)


def play(board: list[list[int]]) -> int:
    score = 0
    rounds = 0
    report_frame(board)
    while marked := find_runs(board):
        for r, c in marked:
            score += board[r][c]
            board[r][c] = EMPTY
        let_fall(board)
        rounds += 1
        report_frame(board)
    if "TILESMITH" in os.environ:
        print("@rounds", rounds, file=sys.stderr)
    return score


while True:
    rows, cols = map(int, input().split())
    if rows == 0:
        break
    print(play([list(map(int, input().split())) for _ in range(rows)]))
