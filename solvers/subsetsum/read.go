package subsetsum

import (
	"io"
	"iter"
	"strconv"
	"strings"

	"clew/internal/puzzle"
)

// Parse reads a puzzle.
func Parse(text string) (*Problem, error) {
	var numbers []int64
	for _, f := range strings.Fields(text) {
		v, err := strconv.ParseInt(f, 10, 64)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, v)
	}
	return newProblem(numbers[2:], numbers[1])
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
