package knapsack

import (
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
)

var (
	itemsFlag      = puzzle.Flag{Name: "items", About: "also give the items to take, counting from 1", Answers: true}
	valueFirstFlag = puzzle.Flag{Name: "value-first", About: "each item is VALUE WEIGHT, as in most published sets"}
)

// Kind is this problem's entry in the table behind clew solve and the magics.
// Notebooks have no use for it.
func Kind() puzzle.Kind {
	return puzzle.Kind{
		Name:      "knapsack",
		About:     "Pack the most value that a sack can carry",
		Example:   "4 10\n5 10\n4 40\n6 30\n3 50\n",
		Flags:     []puzzle.Flag{itemsFlag, valueFirstFlag},
		Read:      puzzle.Reader(input.Single(read), answer),
		Generator: generator(),
		Exam:      newExam,
	}
}
