from math import exp
from random import choice, random


def pairs(q: list[int]) -> int:
    return sum(abs(q[r] - q[i]) in (0, r - i)
               for r in range(len(q)) for i in range(r))


def solve(n: int, t: float = 1.0,  # @start
          cooling: float = 0.998) -> list[int] | None:
    q = [choice(range(n)) for r in range(n)]  # @set-out
    moves = 0
    while (h := pairs(q)) > 0:  # @loop
        if moves == 5000:  # @stuck
            return None  # @stuck
        r = choice(range(n))  # @pick
        c = choice([c for c in range(n)  # @pick
                    if c != q[r]])  # @pick
        d = pairs(q[:r] + [c] + q[r + 1:]) - h  # @test
        if d <= 0 or (t > 0 and  # @test
                      random() < exp(-d / t)):  # @test
            q[r] = c  # @move
        t *= cooling
        moves += 1
    return q  # @done
