package maze

import (
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
)

var (
	movesFlag    = puzzle.Flag{Name: "moves", About: "give each path as U, D, L and R", Answers: true}
	zeroOpenFlag = puzzle.Flag{Name: "zero-open", About: "0 is open and 1 is a wall"}
	wallFlag     = puzzle.Flag{Name: "wall", Value: "SYMBOL", About: "SYMBOL is a wall"}
	startFlag    = puzzle.Flag{Name: "start", Value: "ROW,COL", About: "start at ROW,COL, counting from 1, or at a symbol"}
	exitFlag     = puzzle.Flag{Name: "exit", Value: "ROW,COL", About: "end at ROW,COL, counting from 1, or at a symbol"}
)

// Kind is this problem's entry in the table behind clew solve and the magics.
// Notebooks have no use for it.
func Kind() puzzle.Kind {
	return puzzle.Kind{
		Name:      "maze",
		About:     "Find every path of a rat through a maze",
		Example:   "3\n1 0 1\n1 1 1\n1 1 1\n",
		Flags:     []puzzle.Flag{movesFlag, zeroOpenFlag, wallFlag, startFlag, exitFlag},
		Read:      puzzle.Reader(input.Single(read), answer),
		Generator: generator(),
		Exam:      newExam,
	}
}
