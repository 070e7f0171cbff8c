class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        queens = [-1] * n
        answer: list[list[str]] = []

        def safe(r: int, c: int) -> bool:
            for i in range(r):
                if queens[i] == c:  # @column
                    return False
                if queens[i] - c == r - i:  # @rising
                    return False
                if c - queens[i] == r - i:  # @falling
                    return False
            return True

        def solve(r: int) -> None:
            if r == n:  # @base
                answer.append(draw())  # @base
                return  # @base
            for c in range(n):  # @loop
                if not safe(r, c): continue  # @test
                queens[r] = c  # @choose
                solve(r + 1)  # @recurse
                queens[r] = -1  # @undo

        def draw() -> list[str]:
            return ["." * c + "Q" + "." * (n - 1 - c)
                    for c in queens]

        solve(0)  # @start
        return answer
