import java.util.*;

class Solution {
    int n;
    int[] queens;
    boolean[] columns, rising, falling;
    List<List<String>> answer;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        queens = new int[n];
        columns = new boolean[n];  // @flags
        rising = new boolean[2 * n - 1];  // @flags
        falling = new boolean[2 * n - 1];  // @flags
        answer = new ArrayList<>();
        solve(0);  // @start
        return answer;
    }

    void solve(int r) {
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

    void addBoard() {
        List<String> rows = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            char[] row = new char[n];
            for (int c = 0; c < n; c++)
                row[c] = queens[r] == c ? 'Q' : '.';
            rows.add(new String(row));
        }
        answer.add(rows);
    }
}
