#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        this->n = n;
        full = (1ULL << n) - 1;
        queens.assign(n, 0);
        answer.clear();
        solve(0, 0, 0, 0);  // @start
        return answer;
    }

private:
    int n;
    unsigned full;
    vector<unsigned> queens;
    vector<vector<string>> answer;

    void solve(int r, unsigned columns,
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

    void addBoard() {
        vector<string> board(n, string(n, '.'));
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (queens[r] >> c & 1)
                    board[r][c] = 'Q';
        answer.push_back(board);
    }
};
