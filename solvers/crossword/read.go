package crossword

import (
	"io"
	"iter"
	"strings"

	"clew/internal/puzzle"
)

// Parse reads a puzzle.
func Parse(text string) (*Problem, error) {
	lines := strings.Fields(text)
	rows := lines[:len(lines)-1]
	var given []rune
	for _, r := range strings.Join(rows, "") {
		given = append(given, map[rune]rune{'+': block, '-': empty}[r])
	}
	return newProblem(len(rows), len(rows[0]), given, '+', strings.Split(lines[len(rows)], ";")), nil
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
