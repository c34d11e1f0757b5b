package queens

import (
	"fmt"

	"clew/solvers/board"
)

// Verify says what keeps b from being a solution. It shares no code with the search.
func (p *Problem) Verify(b board.Board) error {
	if b.Rows != p.n || b.Cols != p.n {
		return fmt.Errorf("the board is %d×%d, not %d×%[3]d", b.Rows, b.Cols, p.n)
	}
	type place struct {
		line   string
		number int
	}
	holder := map[place]board.Cell{}
	count := 0
	for i, square := range b.Squares {
		if square.Piece != board.Queen {
			continue
		}
		count++
		c := board.Cell{Row: i / p.n, Col: i % p.n}
		for _, on := range []place{{"row", c.Row}, {"column", c.Col}, {"diagonal", c.Row + c.Col}, {"diagonal", c.Row - c.Col - p.n}} {
			if other, taken := holder[on]; taken {
				return fmt.Errorf("the queens on %v and %v share a %s", other, c, on.line)
			}
			holder[on] = c
		}
	}
	for _, c := range p.queens[:p.given] {
		if b.At(c).Piece != board.Queen {
			return fmt.Errorf("the given queen on %v is gone", c)
		}
	}
	if count != p.n {
		return fmt.Errorf("the board holds %d of the %d queens", count, p.n)
	}
	return nil
}
