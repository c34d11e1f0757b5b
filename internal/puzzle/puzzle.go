// Package puzzle is what the command line and the magics need to know of a
// built-in problem. Each problem's package provides one [Kind].
package puzzle

import (
	"context"
	"io"
	"iter"

	"clew/internal/trace"
	"clew/solvers/search"
)

// A Kind is one built-in problem.
type Kind struct {
	Name    string // of its package, its magic and its argument to clew solve
	About   string // one line
	Example string // a small input
	// Flags names the problem's own flags, from those of Options.
	Flags []string
	// Parallel says that files hold many quick puzzles, best shared out among threads.
	Parallel bool
	// Read yields the puzzles in r as it reads them. An error ends the list.
	Read func(r io.Reader, o Options) iter.Seq2[Puzzle, error]
	// Generator makes fresh puzzles; a problem may leave it out.
	Generator Generator
}

// Options are the flags that bear on reading or answering a puzzle.
type Options struct {
	Count    bool   // --count
	Strategy string // --strategy: answer with the engine and this strategy, not the fast path
	Solution bool   // --solution (sudoku)
	Symbols  string // --symbols (sudoku): how the values are written, in order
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
	// Answer writes the judge's output, as found, and reports whether there
	// is a solution. It is not used for --count.
	Answer func(ctx context.Context, w io.Writer) (bool, error)
	// Text is the puzzle in a form that its package's Parse reads back with no options.
	Text func() string
}

// Reader makes a Kind's Read from a package's reader and its writer of answers.
func Reader[M any, P interface {
	search.Problem[M]
	String() string
}](
	read func(io.Reader, Options) iter.Seq2[P, error],
	answer func(context.Context, io.Writer, P, Options) (bool, error),
) func(io.Reader, Options) iter.Seq2[Puzzle, error] {
	return func(r io.Reader, o Options) iter.Seq2[Puzzle, error] {
		return func(yield func(Puzzle, error) bool) {
			for p, err := range read(r, o) {
				if err != nil {
					yield(Puzzle{}, err)
					return
				}
				write := func(ctx context.Context, w io.Writer) (bool, error) { return answer(ctx, w, p, o) }
				if !yield(Puzzle{Source: trace.Of[M](p), Answer: write, Text: p.String}, nil) {
					return
				}
			}
		}
	}
}
