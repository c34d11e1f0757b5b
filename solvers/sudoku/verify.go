package sudoku

import (
	"fmt"
	"slices"

	"clew/solvers/board"
)

// Verify says what keeps b from being a solution. It shares no code with the
// search: it compares every two cells.
func (p *Problem) Verify(b board.Board) error {
	n := p.size
	if b.Rows != n || b.Cols != n {
		return fmt.Errorf("the grid is %d×%d, not %d×%[3]d", b.Rows, b.Cols, n)
	}
	givens := slices.Clone(p.digits)
	for _, c := range slices.Backward(p.trail) {
		givens[c.cell] = c.was
	}
	for i, square := range b.Squares {
		c := board.Cell{Row: i / n, Col: i % n}
		if !slices.Contains(p.symbols, square.Text) {
			return fmt.Errorf("%v holds no digit", c)
		}
		if givens[i] != 0 && square.Text != p.symbols[givens[i]-1] {
			return fmt.Errorf("the given in %v has changed", c)
		}
		for j, other := range b.Squares[:i] {
			o := board.Cell{Row: j / n, Col: j % n}
			sameBox := o.Row/p.boxRows == c.Row/p.boxRows && o.Col/p.boxCols == c.Col/p.boxCols
			if other.Text == square.Text && (o.Row == c.Row || o.Col == c.Col || sameBox) {
				return fmt.Errorf("%v and %v both hold %s", o, c, square.Text)
			}
		}
	}
	return nil
}
