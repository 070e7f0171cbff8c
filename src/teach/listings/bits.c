#include <stdlib.h>

static int n, count;
static unsigned full, queens[32];
static char ***answer;

static void addBoard(void) {
    char **rows = malloc(n * sizeof *rows);
    for (int r = 0; r < n; r++) {
        rows[r] = calloc(n + 1, 1);
        for (int c = 0; c < n; c++)
            rows[r][c] = queens[r] >> c & 1 ? 'Q' : '.';
    }
    char ***old = answer;
    answer = realloc(old, (count + 1) * sizeof *old);
    answer[count++] = rows;
}

static void solve(int r, unsigned columns,
                  unsigned rising, unsigned falling) {
    if (r == n) {  // @base
        addBoard();  // @base
        return;  // @base
    }
    unsigned taken = columns | rising | falling;  // @test
    unsigned free = full & ~taken;  // @test
    while (free != 0) {  // @loop
        unsigned bit = free & -free;  // @choose
        free ^= bit;  // @choose
        queens[r] = bit;  // @choose
        solve(r + 1, columns | bit,  // @recurse
              (rising | bit) >> 1,  // @recurse
              (falling | bit) << 1);  // @recurse
        // the words were copies  // @undo
    }
}

char ***solveNQueens(int size, int *returnSize,
                     int **returnColumnSizes) {
    n = size;
    full = (1ULL << n) - 1;
    count = 0;
    answer = NULL;
    solve(0, 0, 0, 0);  // @start
    *returnSize = count;
    *returnColumnSizes = calloc(count + 1, sizeof(int));
    for (int i = 0; i < count; i++)
        (*returnColumnSizes)[i] = n;
    return answer;
}
