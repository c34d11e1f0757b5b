package queens

import (
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
)

// Kind is this problem's entry in the table behind clew solve and the magics.
// Notebooks have no use for it.
func Kind() puzzle.Kind {
	return puzzle.Kind{
		Name:      "queens",
		About:     "Put N queens on a chessboard so that none attacks another",
		Example:   "6\n",
		Read:      puzzle.Reader(input.Single(read), answer),
		Generator: generator(),
		Exam:      newExam,
	}
}
