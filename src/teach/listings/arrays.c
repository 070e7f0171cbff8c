#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static int n, count;
static int queens[32];
static bool columns[32];  // @flags
static bool rising[2 * 32 - 1];  // @flags
static bool falling[2 * 32 - 1];  // @flags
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

static void solve(int r) {
    if (r == n) {  // @base
        addBoard();  // @base
        return;  // @base
    }
    for (int c = 0; c < n; c++) {  // @loop
        if (columns[c]) continue;  // @test @column
        if (rising[r + c]) continue;  // @test @rising
        if (falling[n - 1 + r - c]) continue;  // @test @falling
        queens[r] = c;  // @choose
        columns[c] = true;  // @choose
        rising[r + c] = true;  // @choose
        falling[n - 1 + r - c] = true;  // @choose
        solve(r + 1);  // @recurse
        columns[c] = false;  // @undo
        rising[r + c] = false;  // @undo
        falling[n - 1 + r - c] = false;  // @undo
    }
}

char ***solveNQueens(int size, int *returnSize,
                     int **returnColumnSizes) {
    n = size;
    count = 0;
    answer = NULL;
    memset(columns, 0, sizeof columns);
    memset(rising, 0, sizeof rising);
    memset(falling, 0, sizeof falling);
    solve(0);  // @start
    *returnSize = count;
    *returnColumnSizes = calloc(count + 1, sizeof(int));
    for (int i = 0; i < count; i++)
        (*returnColumnSizes)[i] = n;
    return answer;
}
