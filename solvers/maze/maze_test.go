package maze

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/solvers/board"
	"clew/solvers/internal/suite"
)

func TestAgainstBruteForce(t *testing.T) {
	suite.AgainstBruteForce(t, func(t *rapid.T) (suite.Problem[board.Cell], int) {
		rows, cols := rapid.IntRange(1, 3).Draw(t, "rows"), rapid.IntRange(1, 4).Draw(t, "cols")
		open := rapid.SliceOfN(rapid.SampledFrom([]bool{true, true, true, true, false}), rows*cols, rows*cols).Draw(t, "open")
		start, exit := rapid.IntRange(0, rows*cols-1).Draw(t, "start"), rapid.IntRange(0, rows*cols-1).Draw(t, "exit")
		cell := func(i int) board.Cell { return board.Cell{Row: i / cols, Col: i % cols} }
		return newProblem(rows, cols, open, cell(start), cell(exit)), bruteForce(cols, open, start, exit)
	})
}

// bruteForce counts the walks over every set of cells, with no backtracking.
func bruteForce(cols int, open []bool, start, exit int) (count int) {
	type walk struct{ cells, end int }
	walks := map[walk]int{}
	if open[start] {
		walks[walk{1 << start, start}] = 1
	}
	for len(walks) > 0 {
		longer := map[walk]int{}
		for w, ways := range walks {
			if w.end == exit {
				count += ways
			}
			for i := range open {
				down, right := i/cols-w.end/cols, i%cols-w.end%cols
				if open[i] && w.cells&(1<<i) == 0 && down*down+right*right == 1 {
					longer[walk{w.cells | 1<<i, i}] += ways
				}
			}
		}
		walks = longer
	}
	return count
}

func TestPruningShrinksTheTree(t *testing.T) {
	if nodes := suite.Nodes(New(4, 4)); nodes[1] >= nodes[0] {
		t.Errorf("the strategies take %v nodes", nodes)
	}
}

func TestVerifierRefuses(t *testing.T) {
	p := MustParse("3\n1 0 1\n1 1 1\n1 1 1\n")
	suite.Refuses(t, p, "begin", func(b *board.Board) { b.Path = b.Path[1:] })
	suite.Refuses(t, p, "ends at", func(b *board.Board) { b.Path = b.Path[:2] })
	suite.Refuses(t, p, "jumps", func(b *board.Board) { b.Path = slices.Delete(b.Path, 1, 2) })
	suite.Refuses(t, p, "twice", func(b *board.Board) { b.Path[2] = b.Path[0] })
	suite.Refuses(t, p, "not open", func(b *board.Board) { b.Path[1] = board.Cell{Col: 1} })
}
