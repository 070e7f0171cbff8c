from random import choice


def conflicts(q: list[int], r: int, c: int) -> int:
    return sum(abs(c - q[i]) in (0, abs(r - i))
               for i in range(len(q)) if i != r)


def calmest(q: list[int], r: int, n: int) -> int:
    counts = [conflicts(q, r, c) for c in range(n)]
    return choice([c for c in range(n)
                   if counts[c] == min(counts)])


def solve(n: int) -> list[int] | None:  # @start
    q: list[int] = []
    for r in range(n):  # @set-out
        q.append(calmest(q, r, n))  # @set-out
    moves = 0
    while attacked := [r for r in range(n)  # @loop
                       if conflicts(q, r, q[r])]:  # @loop
        if moves == 1000:  # @stuck
            return None  # @stuck
        r = choice(attacked)  # @pick
        q[r] = calmest(q, r, n)  # @move
        moves += 1
    return q  # @done
