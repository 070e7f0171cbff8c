#include <stdbool.h>
#include <stdlib.h>

static int n, count;
static int queens[32];
static char ***answer;

static void addBoard(void) {
    char **rows = malloc(n * sizeof *rows);
    for (int r = 0; r < n; r++) {
        rows[r] = calloc(n + 1, 1);
        for (int c = 0; c < n; c++)
            rows[r][c] = queens[r] == c ? 'Q' : '.';
    }
    char ***old = answer;
    answer = realloc(old, (count + 1) * sizeof *old);
    answer[count++] = rows;
}

static bool safe(int r, int c) {
    for (int i = 0; i < r; i++) {
        if (queens[i] == c)  // @column
            return false;
        if (queens[i] - c == r - i)  // @rising
            return false;
        if (c - queens[i] == r - i)  // @falling
            return false;
    }
    return true;
}

static void solve(int r) {
    if (r == n) {  // @base
        addBoard();  // @base
        return;  // @base
    }
    for (int c = 0; c < n; c++) {  // @loop
        if (!safe(r, c)) continue;  // @test
        queens[r] = c;  // @choose
        solve(r + 1);  // @recurse
        queens[r] = -1;  // @undo
    }
}

char ***solveNQueens(int size, int *returnSize,
                     int **returnColumnSizes) {
    n = size;
    count = 0;
    answer = NULL;
    solve(0);  // @start
    *returnSize = count;
    *returnColumnSizes = calloc(count + 1, sizeof(int));
    for (int i = 0; i < count; i++)
        (*returnColumnSizes)[i] = n;
    return answer;
}
