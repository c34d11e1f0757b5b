// The driver for C. Package driver describes its input and output.
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct clew_argument {
  int rows, *lengths, **numbers, *flat;
  char **text;
} clew_arguments[8];

// clew_read reads the arguments, and returns the number of the call.
static int clew_read(void) {
  int asked, count;
  scanf("%d %*s %d", &asked, &count);
  for (struct clew_argument *a = clew_arguments; count--; a++) {
    scanf("%*d %*s %d", &a->rows);
    a->lengths = calloc(a->rows, sizeof(int));
    a->numbers = calloc(a->rows, sizeof(int *));
    a->text = calloc(a->rows, sizeof(char *));
    for (int r = 0; r < a->rows; r++) {
      scanf("%d", &a->lengths[r]);
      a->numbers[r] = calloc(a->lengths[r] + 1, sizeof(int));
      a->text[r] = calloc(a->lengths[r] + 1, 1);
      for (int c = 0; c < a->lengths[r]; c++) {
        scanf("%d", &a->numbers[r][c]);
        a->text[r][c] = (char)a->numbers[r][c];
      }
    }
  }
  return asked;
}

// clew_flat lays the rows end to end, for a parameter such as int grid[9][9].
static void *clew_flat(struct clew_argument *a) {
  a->flat = calloc(a->rows * a->lengths[0] + 1, sizeof(int));
  for (int r = 0; r < a->rows; r++) memcpy(a->flat + r * a->lengths[0], a->numbers[r], a->lengths[0] * sizeof(int));
  return a->flat;
}

// clew_flags is for GeeksforGeeks' bool graph[101][101].
static void *clew_flags(struct clew_argument *a) {
  static bool flags[101][101];
  for (int i = 0; i < a->rows * a->rows; i++) flags[i / a->rows][i % a->rows] = a->numbers[i / a->rows][i % a->rows];
  return flags;
}

// clew_first ends the output with the first argument.
static void clew_first(void) {
  struct clew_argument *a = clew_arguments;
  printf(",[");
  for (int r = 0; r < a->rows; r++) {
    printf(r ? ",[" : "[");
    for (int c = 0; c < a->lengths[r]; c++) {
      if (c) putchar(',');
      if (a->flat) printf("%d", a->flat[r * a->lengths[0] + c]);
      else printf("\"\\u%04x\"", (unsigned char)a->text[r][c]);
    }
    putchar(']');
  }
  printf("]]");
}

static int clew_count, *clew_sizes;

static void clew_boards(char ***boards) {
  printf("\n#clew#[[");
  for (int i = 0; i < clew_count; i++) {
    printf(i ? ",[" : "[");
    for (int r = 0; r < clew_sizes[i]; r++) printf(r ? ",\"%s\"" : "\"%s\"", boards[i][r]);
    putchar(']');
  }
  putchar(']');
}

// A function that returns nothing is taken to return 0.
#define CLEW_RESULT(call) __builtin_choose_expr(__builtin_types_compatible_p(__typeof__(call), void), (call, 0), call)
#define CLEW_NUMBER(name, ...) printf("\n#clew#[%lld", (long long)CLEW_RESULT(name(__VA_ARGS__))), clew_first()
#define CLEW_BOARDS(name, ...) clew_boards(name(__VA_ARGS__, &clew_count, &clew_sizes)), clew_first()
