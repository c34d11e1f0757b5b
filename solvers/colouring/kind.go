package colouring

import (
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
)

var coloursFlag = puzzle.Flag{Name: "colours", Value: "K", About: "use K colours (default: as the puzzle says, or else the fewest)"}

// Kind is this problem's entry in the table behind clew solve and the magics.
// Notebooks have no use for it.
func Kind() puzzle.Kind {
	return puzzle.Kind{
		Name:      "colouring",
		About:     "Colour a graph so that no edge joins two vertices of one colour",
		Example:   "4 5 3\n1 2\n1 3\n1 4\n2 3\n3 4\n",
		Flags:     []puzzle.Flag{coloursFlag},
		Read:      puzzle.Reader(input.Single(read), answer),
		Generator: generator(),
		Exam:      newExam,
	}
}
