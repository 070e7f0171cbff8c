class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        board = [[False] * n for _ in range(n)]
        answer: list[list[str]] = []

        def safe(r: int, c: int) -> bool:
            for i in range(r):
                up, d = r - 1 - i, 1 + i
                if board[i][c]:  # @column
                    return False
                if c - d >= 0 and board[up][c - d]:  # @falling
                    return False
                if c + d < n and board[up][c + d]:  # @rising
                    return False
            return True

        def solve(r: int) -> None:
            if r == n:  # @base
                answer.append(draw())  # @base
                return  # @base
            for c in range(n):  # @loop
                if safe(r, c):  # @test
                    board[r][c] = True  # @choose
                    solve(r + 1)  # @recurse
                    board[r][c] = False  # @undo

        def draw() -> list[str]:
            return ["".join(".Q"[q] for q in row)
                    for row in board]

        solve(0)  # @start
        return answer
