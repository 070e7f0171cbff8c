#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static int n, count;
static char **board, ***answer;

static char **copy(char **b) {
    char **rows = malloc(n * sizeof *rows);
    for (int r = 0; r < n; r++)
        rows[r] = strdup(b[r]);
    return rows;
}

static void add(char **b) {
    char ***old = answer;
    answer = realloc(old, (count + 1) * sizeof *old);
    answer[count++] = b;
}

static bool has(int r, int c) {
    return 0 <= c && c < n && board[r][c] == 'Q';
}

static bool safe(int r, int c) {
    for (int d = 1; d <= r; d++) {
        if (board[d - 1][c] == 'Q')  // @column
            return false;
        if (has(r - d, c - d))  // @falling
            return false;
        if (has(r - d, c + d))  // @rising
            return false;
    }
    return true;
}

static void solve(int r) {
    if (r == n) {  // @base
        add(copy(board));  // @base
        return;  // @base
    }
    for (int c = 0; c < n; c++) {  // @loop
        if (!safe(r, c)) continue;  // @test
        board[r][c] = 'Q';  // @choose
        solve(r + 1);  // @recurse
        board[r][c] = '.';  // @undo
    }
}

char ***solveNQueens(int size, int *returnSize,
                     int **returnColumnSizes) {
    n = size;
    count = 0;
    answer = NULL;
    board = malloc(n * sizeof *board);
    for (int r = 0; r < n; r++)
        board[r] = memset(calloc(n + 1, 1), '.', n);
    solve(0);  // @start
    *returnSize = count;
    *returnColumnSizes = calloc(count + 1, sizeof(int));
    for (int i = 0; i < count; i++)
        (*returnColumnSizes)[i] = n;
    return answer;
}
