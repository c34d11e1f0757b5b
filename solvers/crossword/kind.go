package crossword

import "clew/internal/puzzle"

// Kind is this problem's entry in the table behind clew solve and the magics.
// Notebooks have no use for it.
func Kind() puzzle.Kind {
	return puzzle.Kind{
		Name:    "crossword",
		About:   "Put the listed words into a grid",
		Example: "-----\n-+++-\n-+++-\n-----\nPOKER;TEAR;STOP;SHEET\n",
		Flags:   []string{"words"},
		Read:    puzzle.Reader(read, answer),
	}
}
