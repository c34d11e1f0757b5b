package queens

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/solvers/board"
	"clew/solvers/internal/suite"
	"clew/solvers/search"
)

func TestAgainstBruteForce(t *testing.T) {
	suite.AgainstBruteForce(t, func(t *rapid.T) (suite.Problem[board.Cell], int) {
		n := rapid.IntRange(1, 5).Draw(t, "n")
		var given []board.Cell
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, n*n-1), 0, 2).Draw(t, "given") {
			given = append(given, board.Cell{Row: i / n, Col: i % n})
		}
		return With(n, given...), bruteForce(n, given, nil)
	})
}

// bruteForce tries every column for every row.
func bruteForce(n int, given []board.Cell, cols []int) (count int) {
	if len(cols) < n {
		for col := range n {
			count += bruteForce(n, given, append(cols, col))
		}
		return count
	}
	for r, c := range cols {
		for s, d := range cols[:r] {
			if c == d || c-d == r-s || d-c == r-s {
				return 0
			}
		}
	}
	if slices.ContainsFunc(given, func(q board.Cell) bool { return cols[q.Row] != q.Col }) {
		return 0
	}
	return 1
}

func TestTreeSizes(t *testing.T) {
	for n, want := range map[int]int64{6: 153, 8: 2057, 10: 35539} {
		if got := search.Tally(New(n)).Nodes; got != want {
			t.Errorf("%d queens: %d nodes, want %d", n, got, want)
		}
	}
	if nodes := suite.Nodes(New(6)); nodes[0] != 55987 || nodes[2] >= 153 || nodes[3] != 77 {
		t.Errorf("the strategies take %v nodes", nodes)
	}
}

func TestRejectionBlamesTheAttacker(t *testing.T) {
	queen := board.Cell{Row: 0, Col: 1}
	p := With(4, queen)
	for col, rule := range []string{"a queen stands on its upper-right diagonal", "a queen stands in its column", "a queen stands on its upper-left diagonal"} {
		if why := p.Check(board.Cell{Row: 1, Col: col}); why == nil || why.Rule != rule || !slices.Equal(why.Blame, []board.Cell{queen}) {
			t.Errorf("column %d: got %+v", col, why)
		}
	}
}

func TestVerifierRefuses(t *testing.T) {
	suite.Refuses(t, New(4), "3 of the 4", func(b *board.Board) { b.Squares[1].Piece = board.NoPiece })
	suite.Refuses(t, New(4), "share a row", func(b *board.Board) { b.Squares[0].Piece = board.Queen })
	suite.Refuses(t, New(4), "share a diagonal", func(b *board.Board) { b.Squares[4].Piece = board.Queen })
	suite.Refuses(t, With(4, board.Cell{Col: 1}), "given queen", func(b *board.Board) { b.Squares[1].Piece = board.NoPiece })
}
