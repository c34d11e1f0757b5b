package maze

import "clew/internal/puzzle"

// Kind is this problem's entry in the table behind clew solve and the magics.
// Notebooks have no use for it.
func Kind() puzzle.Kind {
	return puzzle.Kind{
		Name:      "maze",
		About:     "Find every path of a rat through a maze",
		Example:   "3\n1 0 1\n1 1 1\n1 1 1\n",
		Flags:     []string{"moves", "zero-open", "start", "exit"},
		Read:      puzzle.Reader(read, answer),
		Generator: generator(),
	}
}
