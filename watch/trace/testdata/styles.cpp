// Four queens in each way that students keep a board. The input names the one to run.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

int n = 4;

template <class Board, class Cell> bool safe(const Board &b, int row, int col, Cell queen) {
  for (int r = 0; r < row; r++)
    for (int c = 0; c < n; c++)
      if (b[r][c] == queen && (c == col || abs(c - col) == row - r)) return false;
  return true;
}

// The body of a search. It is on one line, as are the functions below that use it.
#define SEARCH(queen, empty, deeper) \
  if (row == n) return 1; \
  int found = 0; \
  for (int col = 0; col < n; col++) { \
    if (!safe(board, row, col, queen)) continue; \
    board[row][col] = queen; \
    found += deeper; \
    board[row][col] = empty; \
  } \
  return found;

int byReference(vector<vector<int>> &board, int row) {
  if (row == n) return 1;
  int found = 0;
  for (int col = 0; col < n; col++) {
    if (!safe(board, row, col, 1)) continue;
    board[row][col] = 1; // places
    found += byReference(board, row + 1); // recurses
    board[row][col] = 0; // undoes
  }
  return found;
}

int byValue(vector<vector<char>> board, int row) { SEARCH('Q', '.', byValue(board, row + 1)) }
int bits(vector<vector<bool>> &board, int row) { SEARCH(true, false, bits(board, row + 1)) }
int codes(unsigned char board[4][4], int row) { SEARCH('Q', '.', codes(board, row + 1)) }
int rows(int **board, int row) { SEARCH(1, 0, rows(board, row + 1)) }
int corner(int board[][9], int row) { SEARCH(1, 0, corner(board, row + 1)) }
int chars(char board[10][10], int row) { SEARCH('Q', '.', chars(board, row + 1)) }
int strings(vector<string> &board, int row) { SEARCH('Q', '.', strings(board, row + 1)) }
int newStrings(string *board, int row) { SEARCH('Q', '.', newStrings(board, row + 1)) }
int arrays(array<array<short, 4>, 4> &board, int row) { SEARCH(1, 0, arrays(board, row + 1)) }

namespace shared {
int board[100][100];
int global(int row) { SEARCH(1, 0, global(row + 1)) }
}

class Solver {
  vector<string> board = vector<string>(4, "....");

public:
  int method(int row) { SEARCH('Q', '.', method(row + 1)) }
};

int pairs(set<pair<int, int>> &board, int row) {
  int found = row == n;
  for (int col = 0; col < n && row < n; col++) {
    bool free = true;
    for (auto queen : board) free = free && queen.second != col && abs(queen.second - col) != row - queen.first;
    if (!free) continue;
    board.insert({row, col});
    found += pairs(board, row + 1);
    board.erase({row, col});
  }
  return found;
}

int columns(vector<int> &chosen) {
  int row = chosen.size(), found = row == n;
  for (int col = 0; col < n && row < n; col++) {
    bool free = true;
    for (int r = 0; r < row; r++) free = free && chosen[r] != col && abs(chosen[r] - col) != row - r;
    if (!free) continue;
    chosen.push_back(col);
    found += columns(chosen);
    chosen.pop_back();
  }
  return found;
}

int run(const string &style) {
  vector<vector<int>> board(n, vector<int>(n));
  vector<vector<bool>> flags(n, vector<bool>(n));
  vector<string> lines(n, "....");
  vector<int> none;
  array<array<short, 4>, 4> fixed = {};
  int large[9][9] = {}, **heap = new int *[n];
  char text[10][10] = {"....", "....", "....", "...."};
  unsigned char bytes[4][4];
  memset(bytes, '.', sizeof bytes);
  set<pair<int, int>> squares;
  for (int i = 0; i < n; i++) heap[i] = new int[n]();
  function<int(int)> lambda;
  lambda = [&](int row) { SEARCH(1, 0, lambda(row + 1)) };
  auto generic =
      [&](auto &&self, int row) -> int { SEARCH(1, 0, self(self, row + 1)) };

  if (style == "byReference") return byReference(board, 0);
  if (style == "byValue") return byValue(vector<vector<char>>(n, vector<char>(n, '.')), 0);
  if (style == "bits") return bits(flags, 0);
  if (style == "codes") return codes(bytes, 0);
  if (style == "pairs") return pairs(squares, 0);
  if (style == "rows") return rows(heap, 0);
  if (style == "corner") return corner(large, 0);
  if (style == "chars") return chars(text, 0);
  if (style == "strings") return strings(lines, 0);
  if (style == "newStrings") return newStrings(new string[4]{"....", "....", "....", "...."}, 0);
  if (style == "arrays") return arrays(fixed, 0);
  if (style == "global") return shared::global(0);
  if (style == "method") return Solver().method(0);
  if (style == "lambda") return lambda(0);
  if (style == "generic") return generic(generic, 0);
  return columns(none);
}

int main() {
  string style;
  cin >> style;
  cout << run(style) << endl;
}
