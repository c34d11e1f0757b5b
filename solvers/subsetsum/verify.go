package subsetsum

import (
	"fmt"

	"clew/solvers/board"
)

// Verify says what keeps b's chosen values from being a solution. It shares no code with the search.
func (p *Problem) Verify(b board.Board) error {
	if len(b.Squares) != len(p.values) {
		return fmt.Errorf("the list has %d values, not %d", len(b.Squares), len(p.values))
	}
	var total int64
	for i, square := range b.Squares {
		if square.Mark == board.Chosen {
			total += p.values[i]
		}
	}
	if total != p.target {
		return fmt.Errorf("the chosen values add up to %d, not %d", total, p.target)
	}
	return nil
}
