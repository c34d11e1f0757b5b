package maze

import (
	"io"
	"iter"
	"strconv"
	"strings"

	"clew/internal/puzzle"
	"clew/solvers/board"
)

// Parse reads a puzzle.
func Parse(text string) (*Problem, error) {
	var open []bool
	fields := strings.Fields(text)
	n, err := strconv.Atoi(fields[0])
	for _, f := range fields[1:] {
		open = append(open, f == "1")
	}
	return newProblem(n, n, open, board.Cell{}, board.Cell{Row: n - 1, Col: n - 1}), err
}

// MustParse is Parse, but panics on an error.
func MustParse(text string) *Problem {
	p, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return p
}

// String names the puzzle.
func (p *Problem) String() string { return p.Title() }

func read(r io.Reader, _ puzzle.Options) iter.Seq2[*Problem, error] {
	return func(yield func(*Problem, error) bool) {
		text, err := io.ReadAll(r)
		if err != nil {
			yield(nil, err)
			return
		}
		yield(Parse(string(text)))
	}
}
