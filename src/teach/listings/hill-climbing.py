from random import choice


def pairs(q: list[int]) -> int:
    return sum(abs(q[r] - q[i]) in (0, r - i)
               for r in range(len(q)) for i in range(r))


def solve(n: int, sideways: int = 0  # @start
          ) -> list[int] | None:
    q = [choice(range(n)) for r in range(n)]  # @set-out
    level = 0
    while (h := pairs(q)) > 0:  # @loop
        after = {(r, c): pairs(q[:r] + [c] + q[r + 1:])  # @pick
                 for r in range(n) for c in range(n)  # @pick
                 if c != q[r]}  # @pick
        best = min(after.values())  # @pick
        level = level + 1 if best == h else 0
        if best > h or level > sideways:  # @stuck
            return None  # @stuck
        r, c = choice([m for m in after  # @move
                       if after[m] == best])  # @move
        q[r] = c  # @move
    return q  # @done
