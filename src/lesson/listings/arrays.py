class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        columns = [False] * n
        rising = [False] * (2 * n - 1)
        falling = [False] * (2 * n - 1)
        queens = [0] * n
        answer: list[list[str]] = []

        def solve(r: int) -> None:
            if r == n:  # @base
                answer.append(draw())  # @base
                return  # @base
            for c in range(n):  # @loop
                up, down = r + c, n - 1 + r - c
                if not (columns[c] or rising[up]  # @test
                        or falling[down]):  # @test
                    queens[r] = c  # @choose
                    columns[c] = True  # @choose
                    rising[up] = falling[down] = True  # @choose
                    solve(r + 1)  # @recurse
                    columns[c] = False  # @undo
                    rising[up] = falling[down] = False  # @undo

        def draw() -> list[str]:
            return ["." * c + "Q" + "." * (n - 1 - c)
                    for c in queens]

        solve(0)  # @start
        return answer
