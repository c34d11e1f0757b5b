package queens

import "clew/solvers/board"

// A line is a direction in which a queen attacks.
type line struct {
	down, right  int
	above, below string // the rule broken by a queen on either side
}

var (
	column  = line{1, 0, "a queen stands in its column", "a queen stands in its column"}
	falling = line{1, 1, "a queen stands on its upper-left diagonal", "a queen stands on its lower-right diagonal"}
	rising  = line{1, -1, "a queen stands on its upper-right diagonal", "a queen stands on its lower-left diagonal"}
	row     = line{0, 1, "a queen stands in its row", "a queen stands in its row"}

	lines = []*line{&column, &falling, &rising, &row}
)

func (l *line) joins(a, b board.Cell) bool {
	return (b.Col-a.Col)*l.down == (b.Row-a.Row)*l.right
}

func (l *line) rule(square, queen board.Cell) string {
	if queen.Row < square.Row {
		return l.above
	}
	return l.below
}

func attacks(a, b board.Cell) bool {
	return column.joins(a, b) || falling.joins(a, b) || rising.joins(a, b) || row.joins(a, b)
}

// clashing returns the first two queens that attack each other, or nil.
func clashing(queens []board.Cell) []board.Cell {
	for i, b := range queens {
		for _, a := range queens[:i] {
			if attacks(a, b) {
				return []board.Cell{a, b}
			}
		}
	}
	return nil
}
