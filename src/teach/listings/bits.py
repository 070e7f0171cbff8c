class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        full = (1 << n) - 1
        queens = [0] * n
        answer: list[list[str]] = []

        def solve(r: int, columns: int,
                  rising: int, falling: int) -> None:
            if r == n:  # @base
                answer.append(draw())  # @base
                return  # @base
            taken = columns | rising | falling  # @test
            free = full & ~taken  # @test
            while free:  # @loop
                bit = free & -free  # @choose
                free ^= bit  # @choose
                queens[r] = bit.bit_length() - 1  # @choose
                solve(r + 1, columns | bit,  # @recurse
                      (rising | bit) >> 1,  # @recurse
                      (falling | bit) << 1)  # @recurse
                # the words were copies  # @undo

        def draw() -> list[str]:
            return ["." * c + "Q" + "." * (n - 1 - c)
                    for c in queens]

        solve(0, 0, 0, 0)  # @start
        return answer
