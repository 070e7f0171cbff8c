#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        this->n = n;
        queens.assign(n, -1);
        columns.assign(n, false);  // @flags
        rising.assign(2 * n - 1, false);  // @flags
        falling.assign(2 * n - 1, false);  // @flags
        answer.clear();
        solve(0);  // @start
        return answer;
    }

private:
    int n;
    vector<int> queens;
    vector<bool> columns, rising, falling;
    vector<vector<string>> answer;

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
        vector<string> board(n, string(n, '.'));
        for (int r = 0; r < n; r++)
            board[r][queens[r]] = 'Q';
        answer.push_back(board);
    }
};
