#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        this->n = n;
        queens.assign(n, -1);
        answer.clear();
        solve(0);  // @start
        return answer;
    }

private:
    int n;
    vector<int> queens;
    vector<vector<string>> answer;

    bool safe(int r, int c) {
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
        vector<string> board(n, string(n, '.'));
        for (int r = 0; r < n; r++)
            board[r][queens[r]] = 'Q';
        answer.push_back(board);
    }
};
