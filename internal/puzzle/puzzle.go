// Package puzzle is what the command line and the magics need to know of a
// built-in problem. Each problem's package provides one [Kind].
package puzzle

import (
	"context"
	"io"
	"iter"

	"clew/internal/trace"
)

// A Kind is one built-in problem.
type Kind struct {
	Name    string // of its package, its magic and its argument to clew solve
	About   string // one line
	Example string // a small input
	// Flags names the problem's own flags, from those of Options.
	Flags []string
	// Read yields the puzzles in r as it reads them. An error ends the list.
	Read func(r io.Reader, o Options) iter.Seq2[Puzzle, error]
}

// Options are the flags that bear on reading or answering a puzzle.
type Options struct {
	Count    bool   // --count
	Strategy string // --strategy: answer with the engine and this strategy, not the fast path
	Solution bool   // --solution (sudoku)
	Moves    bool   // --moves (maze)
	ZeroOpen bool   // --zero-open (maze)
	Start    string // --start ROW,COL (maze), from 1
	Exit     string // --exit ROW,COL (maze), from 1
	Words    string // --words FILE (crossword)
}

// A Puzzle is one instance of a problem.
type Puzzle struct {
	// Source is its textbook search, through which the strategies and fast paths are reached.
	Source trace.Source
	// Answer writes the judge's output, as found. It is not used for --count.
	Answer func(ctx context.Context, w io.Writer) error
	// Text is the puzzle in a form that its package's Parse reads back with no options.
	Text func() string
}
