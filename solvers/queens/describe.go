package queens

import (
	"fmt"

	"clew/solvers/board"
	"clew/solvers/search"
)

// Title names the puzzle.
func (p *Problem) Title() string {
	title := fmt.Sprintf("%d queens", p.n)
	if p.n == 1 {
		title = "1 queen"
	}
	if p.given > 0 {
		title += fmt.Sprintf(" (%d given)", p.given)
	}
	return title
}

// Board shows the queens, and marks those that attack each other.
func (p *Problem) Board() board.Board {
	b := board.New(p.n, p.n, board.Chequered)
	for i, q := range p.queens {
		if !b.Contains(q) { // a watched function can put one anywhere
			continue
		}
		*b.At(q) = board.Square{Piece: board.Queen, Given: i < p.given}
		for _, earlier := range p.queens[:i] {
			if b.Contains(earlier) && attacks(earlier, q) {
				b.At(earlier).Mark, b.At(q).Mark = board.Clash, board.Clash
			}
		}
	}
	return b
}

// Preview is a queen on c.
func (p *Problem) Preview(c board.Cell) []board.Entry {
	if !p.contains(c) {
		return nil
	}
	return []board.Entry{{Cell: c, Piece: board.Queen}}
}

// Outline words the pseudocode.
func (p *Problem) Outline() search.Outline {
	return search.Outline{
		Solved: "every row has a queen",
		Moves:  "square of the next row",
		Check:  "a queen attacks it",
		Do:     "put a queen there",
		Undo:   "lift the queen",
	}
}

// Narrate tells a step.
func (p *Problem) Narrate(e search.Event[board.Cell]) string {
	switch e.Kind {
	case search.Rejected:
		return fmt.Sprintf("No queen can go on %v, because %s.", e.Move, e.Why.Rule)
	case search.Placed:
		return fmt.Sprintf("Put a queen on %v.", e.Move)
	case search.Undone:
		return fmt.Sprintf("Nothing is left to try with a queen on %v, so lift it.", e.Move)
	case search.Solved:
		return "Every row has its queen: a solution."
	default:
		return ""
	}
}

// Excuse names two given queens that attack each other.
func (p *Problem) Excuse() string {
	if pair := clashing(p.queens[:p.given]); pair != nil {
		return fmt.Sprintf("the given queens on %v and %v attack each other", pair[0], pair[1])
	}
	return ""
}
