package crossword

import (
	"io"
	"iter"

	"clew/internal/puzzle"
)

// Kind is this problem's entry in the table behind clew solve and the magics.
// Notebooks have no use for it.
func Kind() puzzle.Kind {
	return puzzle.Kind{
		Name:      "crossword",
		About:     "Put the listed words into a grid",
		Example:   "-----\n-+++-\n-+++-\n-----\nPOKER;TEAR;STOP;SHEET\n",
		Flags:     []string{"words"},
		Read:      readEither,
		Generator: generator(),
	}
}

func readEither(r io.Reader, o puzzle.Options) iter.Seq2[puzzle.Puzzle, error] {
	if o.Words != "" {
		return puzzle.Reader(readFillings, answerFilling)(r, o)
	}
	return puzzle.Reader(read, answer)(r, o)
}
