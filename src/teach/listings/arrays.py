class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        columns = [False] * n  # @flags
        rising = [False] * (2 * n - 1)  # @flags
        falling = [False] * (2 * n - 1)  # @flags
        queens = [0] * n
        answer: list[list[str]] = []

        def solve(r: int) -> None:
            if r == n:  # @base
                answer.append(draw())  # @base
                return  # @base
            for c in range(n):  # @loop
                if columns[c]: continue  # @test @column
                if rising[r + c]: continue  # @test @rising
                if falling[n - 1 + r - c]: continue  # @test @falling
                queens[r] = c  # @choose
                columns[c] = True  # @choose
                rising[r + c] = True  # @choose
                falling[n - 1 + r - c] = True  # @choose
                solve(r + 1)  # @recurse
                columns[c] = False  # @undo
                rising[r + c] = False  # @undo
                falling[n - 1 + r - c] = False  # @undo

        def draw() -> list[str]:
            return ["." * c + "Q" + "." * (n - 1 - c)
                    for c in queens]

        solve(0)  # @start
        return answer
