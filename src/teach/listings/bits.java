import java.util.*;

class Solution {
    int n;
    int full;
    int[] queens;
    List<List<String>> answer;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        full = (int) ((1L << n) - 1);
        queens = new int[n];
        answer = new ArrayList<>();
        solve(0, 0, 0, 0);  // @start
        return answer;
    }

    void solve(int r, int columns,
               int rising, int falling) {
        if (r == n) {  // @base
            addBoard();  // @base
            return;  // @base
        }
        int taken = columns | rising | falling;  // @test
        int free = full & ~taken;  // @test
        while (free != 0) {  // @loop
            int bit = free & -free;  // @choose
            free ^= bit;  // @choose
            queens[r] = bit;  // @choose
            solve(r + 1, columns | bit,  // @recurse
                  (rising | bit) >>> 1,  // @recurse
                  (falling | bit) << 1);  // @recurse
            // the words were copies  // @undo
        }
    }

    void addBoard() {
        List<String> rows = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            char[] row = new char[n];
            for (int c = 0; c < n; c++)
                row[c] = queens[r] == 1 << c ? 'Q' : '.';
            rows.add(new String(row));
        }
        answer.add(rows);
    }
}
