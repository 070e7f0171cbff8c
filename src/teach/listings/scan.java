import java.util.*;

class Solution {
    int n;
    boolean[][] board;
    List<boolean[][]> found;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        board = new boolean[n][n];
        found = new ArrayList<>();
        solve(0);  // @start
        var answer = new ArrayList<List<String>>();
        for (boolean[][] b : found)
            answer.add(draw(b));
        return answer;
    }

    boolean safe(int r, int c) {
        for (int d = 1; d <= r; d++) {
            if (board[d - 1][c])  // @column
                return false;
            if (has(r - d, c - d))  // @falling
                return false;
            if (has(r - d, c + d))  // @rising
                return false;
        }
        return true;
    }

    void solve(int r) {
        if (r == n) {  // @base
            found.add(copy(board));  // @base
            return;  // @base
        }
        for (int c = 0; c < n; c++) {  // @loop
            if (!safe(r, c)) continue;  // @test
            board[r][c] = true;  // @choose
            solve(r + 1);  // @recurse
            board[r][c] = false;  // @undo
        }
    }

    boolean has(int r, int c) {
        return 0 <= c && c < n && board[r][c];
    }

    boolean[][] copy(boolean[][] b) {
        boolean[][] rows = new boolean[n][];
        for (int r = 0; r < n; r++)
            rows[r] = b[r].clone();
        return rows;
    }

    List<String> draw(boolean[][] b) {
        List<String> rows = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            char[] row = new char[n];
            for (int c = 0; c < n; c++)
                row[c] = b[r][c] ? 'Q' : '.';
            rows.add(new String(row));
        }
        return rows;
    }
}
