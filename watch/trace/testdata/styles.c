// Four queens in each way that students keep a board. The input names the one to run.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n = 4;
int edges[20][20] = {[1][4] = 1, [4][1] = 1}; // counted from 1, and only read

// The body of a search, whose rows and columns count from first.
#define SEARCH(board, first, deeper) \
  if (row == n + first) return 1; \
  int found = 0; \
  for (int col = first; col < n + first; col++) { \
    int attacked = 0; \
    for (int r = first; r < row; r++) \
      for (int c = first; c < n + first; c++) attacked |= board[r][c] && (c == col || abs(c - col) == row - r); \
    if (attacked) continue; \
    board[row][col] = 1; \
    found += deeper; \
    board[row][col] = 0; \
  } \
  return found;

struct Game {
  int board[4][4];
};

int sized(int n, int board[n][n], int row) {
  SEARCH(board, 0, sized(n, board, row + 1))
}

int rows(long **board, int row) {
  SEARCH(board, 0, rows(board, row + 1))
}

int field(struct Game *game, int row) {
  SEARCH(game->board, 0, field(game, row + 1))
}

int fromOne(int board[][20], int row) {
  SEARCH(board, 1, fromOne(board, row + 1))
}

int chosen[20];

int columns(int row) {
  int found = row > n;
  for (int col = 1; col <= n && row <= n; col++) {
    int attacked = 0;
    for (int r = 1; r < row; r++) attacked |= chosen[r] == col || abs(chosen[r] - col) == row - r;
    if (attacked) continue;
    chosen[row] = col; // places
    found += columns(row + 1); // recurses
    chosen[row] = 0; // undoes
  }
  return found;
}

int main(void) {
  char style[20];
  int board[n][n], large[20][20] = {0};
  struct Game game = {0};
  long **heap = malloc(n * sizeof *heap);
  for (int i = 0; i < n; i++) heap[i] = calloc(n, sizeof **heap);
  memset(board, 0, sizeof board);
  scanf("%19s", style);
  printf("%d\n", !strcmp(style, "sized")     ? sized(n, board, 0)
                 : !strcmp(style, "rows")    ? rows(heap, 0)
                 : !strcmp(style, "field")   ? field(&game, 0)
                 : !strcmp(style, "fromOne") ? fromOne(large, 1)
                                             : columns(1));
}
