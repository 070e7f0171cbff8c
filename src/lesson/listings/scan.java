import java.util.*;

class Solution {
    int n;
    boolean[][] board;
    List<List<String>> answer;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        board = new boolean[n][n];
        answer = new ArrayList<>();
        solve(0);  // @start
        return answer;
    }

    boolean safe(int r, int c) {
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

    void solve(int r) {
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

    void addBoard() {
        List<String> rows = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            char[] row = new char[n];
            for (int c = 0; c < n; c++)
                row[c] = board[r][c] ? 'Q' : '.';
            rows.add(new String(row));
        }
        answer.add(rows);
    }
}
