package sudoku

import (
	"io"
	"iter"
	"math"
	"strings"

	"clew/internal/puzzle"
)

// Parse reads a puzzle.
func Parse(text string) (*Problem, error) {
	var digits []uint8
	for _, r := range strings.Join(strings.Fields(strings.ReplaceAll(text, ".", "0")), "") {
		digits = append(digits, uint8(r-'0'))
	}
	s := shapeOf(int(math.Sqrt(float64(len(digits)))))
	return &Problem{shape: s, symbols: s.numbers, digits: digits}, nil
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
