package fast

import (
	"iter"
	"math/bits"
	"slices"
)

// A digitSet has bit d set for each digit d in it.
type digitSet = uint32

func members(set digitSet) iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for rest := set; rest != 0 && yield(uint8(bits.TrailingZeros32(rest))); {
			rest &= rest - 1
		}
	}
}

func (g Grid) with(cell int, digit uint8) Grid {
	g.Cells = slices.Clone(g.Cells)
	g.Cells[cell] = digit
	return g
}

func (g Grid) allDigits() digitSet { return 2<<g.size() - 2 }

// unused returns the digits that are nowhere in the grid.
func (g Grid) unused() digitSet {
	unused := g.allDigits()
	for _, digit := range g.Cells {
		unused &^= 1 << digit
	}
	return unused
}

// candidates returns a function that gives the digits which no unit of a cell holds.
func (g Grid) candidates() func(cell int) digitSet {
	n := g.size()
	units := func(cell int) [3]int {
		row, col := cell/n, cell%n
		return [3]int{row, n + col, 2*n + row/g.BoxRows*g.BoxRows + col/g.BoxCols}
	}
	held := make([]digitSet, 3*n)
	for cell, digit := range g.Cells {
		for _, unit := range units(cell) {
			held[unit] |= 1 << digit
		}
	}
	return func(cell int) digitSet {
		u := units(cell)
		return g.allDigits() &^ (held[u[0]] | held[u[1]] | held[u[2]])
	}
}
