import java.util.*;

class Solution {
    int n;
    int[] queens;
    List<List<String>> answer;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        queens = new int[n];
        answer = new ArrayList<>();
        solve(0);  // @start
        return answer;
    }

    boolean safe(int r, int c) {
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

    void solve(int r) {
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
