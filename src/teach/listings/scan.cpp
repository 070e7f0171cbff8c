#include <functional>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        this->n = n;
        board.assign(n, string(n, '.'));
        found.clear();
        solve(0);  // @start
        return {found.begin(), found.end()};
    }

private:
    int n;
    vector<string> board;

    bool safe(int r, int c) {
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

    vector<vector<string>> found;

    void solve(int r) {
        if (r == n) {  // @base
            found.push_back(board);  // @base
            return;  // @base
        }
        for (int c = 0; c < n; c++) {  // @loop
            if (!safe(r, c)) continue;  // @test
            board[r][c] = 'Q';  // @choose
            solve(r + 1);  // @recurse
            board[r][c] = '.';  // @undo
        }
    }

    bool has(int r, int c) {
        return 0 <= c && c < n && board[r][c] == 'Q';
    }
};
