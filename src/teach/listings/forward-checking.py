class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        queens = [-1] * n
        answer: list[list[str]] = []

        def solve(left: dict[int, list[int]]) -> None:
            if not left:  # @base
                answer.append(draw())  # @base
                return  # @base
            r = min(left)  # @pick
            for c in left[r]:  # @loop
                queens[r] = c  # @choose
                rest = {}
                for i in left:
                    if i == r: continue
                    hit = (c, c + i - r, c - i + r)  # @prune
                    rest[i] = [k for k in left[i]  # @prune
                               if k not in hit]  # @prune
                    if not rest[i]: break  # @wipeout
                else:
                    solve(rest)  # @recurse
                queens[r] = -1  # @undo

        def draw() -> list[str]:
            return ["." * c + "Q" + "." * (n - 1 - c)
                    for c in queens]

        solve({r: list(range(n)) for r in range(n)})  # @start
        return answer
