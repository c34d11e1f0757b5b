package queens

import (
	"io"
	"iter"
	"strconv"
	"strings"

	"clew/internal/puzzle"
)

// Parse reads a puzzle.
func Parse(text string) (*Problem, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		return nil, err
	}
	return New(n), nil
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
