package sudoku

import (
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"clew/solvers/board"
	"clew/solvers/internal/suite"
)

// allGrids lists the 4×4 sudokus by trying every four rows of permutations.
var allGrids = sync.OnceValue(func() (grids [][]uint8) {
	distinct := func(a, b, c, d uint8) bool { return 1<<a|1<<b|1<<c|1<<d == 0b11110 }
	var rows [][]uint8
	for i := range 256 {
		if row := []uint8{uint8(i&3 + 1), uint8(i>>2&3 + 1), uint8(i>>4&3 + 1), uint8(i>>6 + 1)}; distinct(row[0], row[1], row[2], row[3]) {
			rows = append(rows, row)
		}
	}
	for i := range 24 * 24 * 24 * 24 {
		a, b, c, d := rows[i%24], rows[i/24%24], rows[i/576%24], rows[i/13824]
		ok := distinct(a[0], a[1], b[0], b[1]) && distinct(c[0], c[1], d[0], d[1])
		for col := range 4 {
			ok = ok && distinct(a[col], b[col], c[col], d[col])
		}
		if ok {
			grids = append(grids, slices.Concat(a, b, c, d))
		}
	}
	return grids
})

func TestAgainstBruteForce(t *testing.T) {
	suite.AgainstBruteForce(t, func(t *rapid.T) (suite.Problem[Entry], int) {
		digits := slices.Clone(rapid.SampledFrom(allGrids()).Draw(t, "grid"))
		cells := rapid.Permutation([]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}).Draw(t, "cells")
		for _, cell := range cells[:rapid.IntRange(0, 13).Draw(t, "blanks")] {
			digits[cell] = 0
		}
		if rapid.IntRange(0, 3).Draw(t, "spoil") == 3 {
			digits[cells[0]] = rapid.Uint8Range(1, 4).Draw(t, "digit")
		}
		count := 0
		for _, grid := range allGrids() {
			if slices.EqualFunc(digits, grid, func(given, digit uint8) bool { return given == 0 || given == digit }) {
				count++
			}
		}
		return &Problem{shape: shapeOf(4), symbols: shapeOf(4).numbers, digits: digits}, count
	})
}

const lectureGrid = "9...2.75.6...5..4..2.4...1.2.8.......7.5.9.6.......4.1.1...5.8..9..7...4.82.4...6"

func TestEachStrategyShrinksTheTree(t *testing.T) {
	if nodes := suite.Nodes(MustParse(lectureGrid)); nodes[1] >= nodes[0] || nodes[2] >= nodes[1] {
		t.Errorf("the strategies take %v nodes", nodes)
	}
}

func TestClashingGivensAreNamedAndMarked(t *testing.T) {
	p := MustParse("1001000000000000")
	b := p.Board()
	if p.Excuse() != "the givens in r1c1 and r1c4 clash: both are 1, in one row" || b.Squares[0].Mark != board.Clash || b.Squares[3].Mark != board.Clash {
		t.Errorf("got %q and %+v", p.Excuse(), b.Squares[:4])
	}
}

func TestVerifierRefuses(t *testing.T) {
	p := MustParse("1004001002004002")
	suite.Refuses(t, p, "holds no digit", func(b *board.Board) { b.Squares[1].Text = "" })
	suite.Refuses(t, p, "given in r1c1", func(b *board.Board) { b.Squares[0].Text = "2" })
	suite.Refuses(t, p, "both hold 1", func(b *board.Board) { b.Squares[1].Text = "1" })
}
