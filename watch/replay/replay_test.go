package replay_test

import (
	"fmt"
	"strings"
	"testing"

	"clew/internal/testkit"
	"clew/solvers/board"
	"clew/solvers/search"
	"clew/solvers/stream"
	"clew/watch/replay"
	"clew/watch/trace"
	"clew/watch/trace/recording"
)

func record(t *testing.T, source, input string) *recording.Recording {
	t.Helper()
	rec, err := trace.Record(t.Context(), trace.Request{Name: "mine.py", Text: source, Input: strings.NewReader(input)})
	testkit.Check(t, err)
	return rec
}

// picture writes a board on one line: # is a wall, (5) is given, * is chosen, and a path is listed.
func picture(b board.Board, ghosts []board.Entry) string {
	var text strings.Builder
	for i, square := range b.Squares {
		cell := square.Text + map[board.Piece]string{board.Queen: "Q"}[square.Piece] + map[board.Mark]string{board.Chosen: "*"}[square.Mark]
		switch {
		case square.Blocked:
			cell = "#"
		case square.Given:
			cell = "(" + cell + ")"
		case cell == "":
			cell = "."
		}
		if i > 0 && i%b.Cols == 0 {
			text.WriteString("/")
		}
		text.WriteString(cell)
	}
	if len(b.Path) > 0 {
		fmt.Fprint(&text, " ", b.Path)
	}
	for _, ghost := range ghosts {
		fmt.Fprint(&text, " ", ghost.Cell, "?", ghost.Text)
	}
	return text.String()
}

// story tells every step on a line, and checks that the depths nest and that no output is lost.
func story(t *testing.T, p stream.Program, rec *recording.Recording) string {
	t.Helper()
	var text, printed strings.Builder
	depth := 0
	for s := range p.Steps(t.Context(), 0) {
		want := depth
		switch s.Kind {
		case search.Placed:
			depth, want = depth+1, depth+1
		case search.Rejected:
			want++
		case search.Undone:
			depth--
		default:
		}
		if s.Depth != want {
			t.Fatalf("%q is at depth %d, not %d", p.Sentence(), s.Depth, want)
		}
		b, _ := p.Board()
		fmt.Fprintf(&text, "%v %s | %s | %s | line %d\n", s.Kind, p.Label(), p.Sentence(), picture(b, p.Preview()), p.Line())
		printed.WriteString(p.Printed())
	}
	if got := printed.String() + p.Printed(); got != rec.Output {
		t.Errorf("the steps print %q, and the program %q", got, rec.Output)
	}
	fmt.Fprintln(&text, p.Tally(t.Context(), 0))
	return text.String()
}

func TestPrograms(t *testing.T) {
	for name, c := range map[string]struct {
		source string
		want   []string
	}{
		"fibonacci": {`
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
print(fib(4))`, []string{"placed fib(3) → 2 | Call fib(3). |  | line 3", "Call fib(2), which has been worked out before.", "10 nodes, 0 rejections, 0 solutions"}},

		"fibonacci that counts its calls in a dictionary": {`
calls = {}
def fib(n):
    calls[n] = calls.get(n, 0) + 1
    return n if n < 2 else fib(n - 1) + fib(n - 2)
print(fib(4))`, []string{"Call fib(2), which has been worked out before. |  |"}},

		"queens as a list of pairs": {`
def place(r, queens):
    if r == 4: print(queens); return
    for c in range(4):
        if all(c != y and abs(c - y) != r - x for x, y in queens):
            place(r + 1, queens + [(r, c)])
place(0, [])`, []string{"| .Q../...Q/Q.../..Q. |"}},

		"a maze's path as a list of pairs": {`
maze = [[1, 1, 0], [0, 1, 0], [0, 1, 1]]
def go(r, c, path):
    if r > 2 or c > 2 or not maze[r][c]: return
    path.append((r, c))
    go(r + 1, c, path); go(r, c + 1, path)
    path.pop()
go(0, 0, [])`, []string{"| ..#/#.#/#.. [r1c1 r1c2 r2c2 r3c2 r3c3] |"}},

		"pairs that are no squares": {`
def move(n, a, b, c, moves):
    if n == 0: return
    move(n - 1, a, c, b, moves + [(a, b)])
    move(n - 1, c, b, a, moves + [(c, b)])
move(2, 1, 2, 3, [])`, []string{"| 12/13 |"}},

		"a dictionary of the open squares": {`
def fill(grid, cells):
    if not cells: return
    fill({**grid, cells[0]: "A"}, cells[1:])
    fill({**grid, cells[0]: "B"}, cells[1:])
fill({(0, 0): "-", (1, 0): "-", (1, 1): "-"}, ((0, 0), (1, 0), (1, 1)))`, []string{"| A#/AB |"}},

		"a set, in the same order every time": {`
def drop(left):
    if len(left) > 4: drop(left - {"f"})
drop(set("fedcb"))`, []string{"drop({'b', 'c', 'd', 'e'})"}},

		"hanoi": {`
def move(n, a, b, c):
    if n == 1:
        print(a, b); return
    move(n - 1, a, c, b); print(a, b); move(n - 1, c, b, a)
move(3, 1, 2, 3)`, []string{"placed move(2, 1, 3, 2) |", "8 nodes, 0 rejections, 0 solutions"}},

		"merge sort": {`
def sort(items):
    if len(items) < 2: return items
    return sorted(sort(items[:len(items) // 2]) + sort(items[len(items) // 2:]))
sort([3, 1, 2])`, []string{"sort([3, 1, 2]) → [1, 2, 3]", "0 solutions"}},

		"a count with no board": {`
def count(values, i, left):
    if i == len(values): return int(left == 0)
    return count(values, i + 1, left - values[i]) + count(values, i + 1, left)
print(count([1, 2, 3], 0, 3))`, []string{"count(0, 3) → 2", "count(3, 0) counts a solution.", "2 solutions"}},

		"queens on a grid": {`
def safe(board, r, c):
    return not any(board[i][j] and (j == c or abs(j - c) == r - i) for i in range(r) for j in range(4))
def place_queens(board, n, row):
    if row == n:
        print(board); return
    for c in range(n):
        if safe(board, row, c):
            board[row][c] = 1; place_queens(board, n, row + 1); board[row][c] = 0
place_queens([[0] * 4 for _ in range(4)], 4, 0)`, []string{
			"placed row=1 | Call place_queens(1). | Q.../..../..../.... | line 9",
			"rejected safe(1, 1) | safe(1, 1) returns False, so this choice is refused. | Q.../..../..../.... r2c2? | line 8",
			"prints a solution. | .Q../...Q/Q.../..Q.", "18 nodes, 44 rejections, 2 solutions"}},

		"queens as columns that are overwritten, with a check that objects": {`
queens = [0] * 4
def hit(r, c):
    return any(queens[i] == c or abs(queens[i] - c) == r - i for i in range(r))
def go(r):
    if r == 4: return True
    for c in range(4):
        if not hit(r, c):
            queens[r] = c
            if go(r + 1): return True
    return False
go(0)`, []string{"Call go(0). | ..../..../..../....", "hit(1, 0) returns True, so this choice is refused. | Q.../..../..../.... r2c1?",
			"Call go(1). | .Q../..../..../....", "go(4) has a solution. | .Q../...Q/Q.../..Q.", "1 solution"}},

		"a maze beside its path": {`
maze = [[1, 0, 1], [1, 1, 1], [0, 1, 1]]
seen = [[False] * 3 for _ in range(3)]
def walk(r, c):
    if not (0 <= r < 3 and 0 <= c < 3) or not maze[r][c] or seen[r][c]: return
    if (r, c) == (2, 2):
        print("out"); return
    seen[r][c] = True
    for a, b in (1, 0), (0, 1), (-1, 0), (0, -1): walk(r + a, c + b)
    seen[r][c] = False
walk(0, 0)`, []string{"prints a solution. | .#./.../#.. [r1c1 r2c1 r2c2 r3c2]", "2 solutions"}},

		"a set of cells, and a position that is a pair": {`
def walk(at, seen):
    if at == (1, 1):
        print("out"); return
    for to in (at[0] + 1, at[1]), (at[0], at[1] + 1):
        if max(to) < 2: walk(to, seen | {to})
walk((0, 0), {(0, 0)})`, []string{"prints a solution. | ../.. [r1c1 r2c1 r2c2]", "2 solutions"}},

		"a sudoku of characters": {`
grid = [list(row) for row in ("1..4", "34.2", "2143", "4321")]
def fits(r, c, d):
    return d not in grid[r] and all(row[c] != d for row in grid)
def fill(i):
    if i == 16: return True
    r, c = divmod(i, 4)
    if grid[r][c] != ".": return fill(i + 1)
    for d in "1234":
        if fits(r, c, d):
            grid[r][c] = d
            if fill(i + 1): return True
            grid[r][c] = "."
    return False
fill(0)`, []string{"(1)..(4)/(3)(4).(2)/(2)(1)(4)(3)/(4)(3)(2)(1) r1c2?1", "has a solution. | (1)23(4)/(3)(4)1(2)/"}},

		"permutations by swapping": {`
def permute(a, k):
    if k == 3:
        print(a); return
    for i in range(k, 3):
        a[k], a[i] = a[i], a[k]; permute(a, k + 1); a[k], a[i] = a[i], a[k]
permute([1, 2, 3], 0)`, []string{"Call permute(1). | 2*13", "6 solutions"}},

		"objects that differ out of sight are no repeats": {`
from fractions import Fraction
def split(x, n):
    return 1 if n == 0 else split(x / 2, n - 1) + split(x / 3, n - 1)
split(Fraction(1), 1)`, []string{"returns 1. |  | line 4\nplaced split(0) → 1 | Call split(0). |"}},

		"an object that is handed on": {`
class Rule:
    def __init__(self): self.first, self.second, self.name = 1, 1, "fib"
def fib(n, rule):
    return rule.first if n < 2 else fib(n - 1, rule) + fib(n - 2, rule)
fib(4, Rule())`, []string{"Call fib(2), which has been worked out before."}},

		"but not one that is changed out of sight": {`
class State:
    def __init__(self): self.n, self.target, self.total = 1, 9, 0
def hits(i, state):
    if i == state.n: return state.total == state.target
    for _ in range(2):
        state.total += 1
        hits(i + 1, state)
hits(0, State())`, []string{"Call hits(1). |  | line 8\nundone hits(1) → False | hits(1) returns False. |  | line 5\nundone hits(0)"}},

		"a tree that a loop walks": {`
class Node:
    def __init__(self, key, *children): self.key, self.children = key, children
    def __iter__(self):
        yield self.key
        for child in self.children: yield from child
print(list(Node(1, Node(2))))`, []string{"Call __iter__()", "3 nodes"}},

		"numbers that are no character codes": {`
gold = [[45, 68, 50], [70, 49, 81]]
def dig(c, path):
    if c == 3: return
    here, gold[0][c] = gold[0][c], 0
    dig(c + 1, path + 'D')
    gold[0][c] = here
dig(0, '')`, []string{"(70)(49)(81)"}},

		"the methods of different nodes are no repeats": {`
class Node:
    def __init__(self, key, *children): self.key, self.children = key, children
    def above(self, x): return (self.key > x) + sum([child.above(x) for child in self.children])
Node(5, Node(3), Node(4), Node(4)).above(1)`, []string{"| Call above(1). |  | line 4\nundone above(1) → 1 | above(1) returns 1. |  | line 4\n" +
			"placed above(1) → 1 | Call above(1). |  | line 4\nundone above(1) → 1 | above(1) returns 1. |  | line 4\nplaced above(1) → 1 | Call above(1), which"}},

		"nor are calls on different running totals": {`
total = 0
def over(i):
    global total
    if i == 1: return total > 9
    for value in 1, 2, 3:
        total += value
        over(1)
        total -= value
over(0)`, []string{"Call over(1). |  | line 8\nundone over(1) → False | over(1) returns False. |  | line 5\nundone over(0)"}},

		"a last move that is made and undone within one call": {`
chosen = []
def extend():
    for value in 1, 2:
        chosen.append(value)
        if len(chosen) == 2: print(chosen)
        else: extend()
        chosen.pop()
extend()`, []string{"prints a solution. | 11 |", "prints a solution. | 12 |", "prints a solution. | 22 |", "4 solutions"}},

		"a crash": {`
def down(items, i):
    print(items[i]); down(items, i + 1)
down([1, 2], 0)`, []string{"stopped", "IndexError: list index out of range (line 3)", "4 nodes"}},

		"endless recursion": {`
def ping(n): ping(1 - n)
ping(0)`, []string{"These calls repeat: ping(0) → ping(1) → ping(0)", "6 nodes"}},

		"no function at all": {`print("hello")`, []string{"1 node, 0 rejections, 0 solutions"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rec := record(t, c.source, "")
			p, verdict := replay.New(t.Context(), rec)
			first := story(t, p, rec)
			testkit.Contains(t, first, c.want...)
			if again := story(t, p, rec); again != first || verdict != nil {
				t.Errorf("the verdict is %v, and a second replay is:\n%s", verdict, again)
			}
		})
	}
}
