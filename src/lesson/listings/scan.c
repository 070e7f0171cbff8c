#include <stdbool.h>
#include <stdlib.h>

static int n, count;
static bool board[32][32];
static char ***answer;

static void addBoard(void) {
    char **rows = malloc(n * sizeof *rows);
    for (int r = 0; r < n; r++) {
        rows[r] = calloc(n + 1, 1);
        for (int c = 0; c < n; c++)
            rows[r][c] = board[r][c] ? 'Q' : '.';
    }
    char ***old = answer;
    answer = realloc(old, (count + 1) * sizeof *old);
    answer[count++] = rows;
}

static bool safe(int r, int c) {
    for (int i = 0; i < r; i++) {
        int up = r - 1 - i, d = 1 + i;
        if (board[i][c])  // @column
            return false;
        if (c - d >= 0 && board[up][c - d])  // @falling
            return false;
        if (c + d < n && board[up][c + d])  // @rising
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
        if (safe(r, c)) {  // @test
            board[r][c] = true;  // @choose
            solve(r + 1);  // @recurse
            board[r][c] = false;  // @undo
        }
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
