package crossword

import (
	"fmt"
	"io"
	"iter"

	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
)

var wordsFlag = puzzle.Flag{Name: "words", Value: puzzle.File, About: "fill the grid from the dictionary in FILE"}

// Kind is this problem's entry in the table behind clew solve and the magics.
// Notebooks have no use for it.
func Kind() puzzle.Kind {
	return puzzle.Kind{
		Name:      "crossword",
		About:     "Put the listed words into a grid",
		Example:   "-----\n-+++-\n-+++-\n-----\nPOKER;TEAR;STOP;SHEET\n",
		Flags:     []puzzle.Flag{wordsFlag},
		Read:      readEither,
		Generator: generator(),
		Exam:      newExam,
		Construct: construct,
	}
}

func construct(text string, o puzzle.Options) string {
	if o.Has(wordsFlag) {
		return fmt.Sprintf("crossword.MustFill(%q, %q)", text, o.Value(wordsFlag))
	}
	return fmt.Sprintf("crossword.MustParse(%q)", text)
}

func readEither(r io.Reader, o puzzle.Options) iter.Seq2[puzzle.Puzzle, error] {
	if o.Has(wordsFlag) {
		return puzzle.Reader(input.Single(readWithFlag), answerFilling)(r, o)
	}
	return puzzle.Reader(input.Single(read), answer)(r, o)
}
