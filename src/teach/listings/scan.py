class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        board = [[False] * n for _ in range(n)]
        found: list[list[list[bool]]] = []

        def safe(r: int, c: int) -> bool:
            for d in range(1, r + 1):
                if board[d - 1][c]:  # @column
                    return False
                if has(r - d, c - d):  # @falling
                    return False
                if has(r - d, c + d):  # @rising
                    return False
            return True

        def solve(r: int) -> None:
            if r == n:  # @base
                found.append(copy(board))  # @base
                return  # @base
            for c in range(n):  # @loop
                if not safe(r, c): continue  # @test
                board[r][c] = True  # @choose
                solve(r + 1)  # @recurse
                board[r][c] = False  # @undo

        def has(r: int, c: int) -> bool:
            return 0 <= c < n and board[r][c]

        def copy(b: list[list[bool]]) -> list[list[bool]]:
            return [row[:] for row in b]

        solve(0)  # @start
        return [["".join(".Q"[q] for q in row)
                 for row in b] for b in found]
