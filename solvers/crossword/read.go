package crossword

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"clew/solvers/board"
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
)

const (
	maxSide  = 255 // all that a .puz file can hold
	maxWords = 50_000
)

// Parse reads the rows of a grid, with + or # for a block, - or . for an open
// cell and any given letters; then the words, parted by semicolons, commas or
// lines. It also reads the contents of an .ipuz, .puz or .xd file.
func Parse(text string) (*Problem, error) { return read(strings.NewReader(text), puzzle.Options{}) }

// MustParse is Parse, but panics on an error.
func MustParse(text string) *Problem { return input.Must(Parse(text)) }

func read(r io.Reader, o puzzle.Options) (*Problem, error) { return readGrid(r, o.Has(wordsFlag)) }

func readGrid(r io.Reader, hasDictionary bool) (*Problem, error) {
	data, err := io.ReadAll(io.LimitReader(r, input.MaxText+1))
	if err != nil {
		return nil, err
	}
	if len(data) > input.MaxText {
		return nil, input.TooMany(0, input.MaxText>>20, "MiB of text for one puzzle")
	}
	if at := bytes.Index(data, []byte(puzMagic)); at >= 2 {
		return readPuz(data[at-2:])
	}
	if data, err = io.ReadAll(input.Decode(bytes.NewReader(data))); err != nil {
		return nil, err
	}
	switch start := bytes.TrimSpace(data); {
	case bytes.HasPrefix(start, []byte("{")) || bytes.HasPrefix(start, []byte("ipuz(")):
		return readIpuz(string(data), hasDictionary)
	case xdClue().Match(data):
		return readXd(string(data), hasDictionary)
	}
	return readText(bytes.NewReader(data), hasDictionary)
}

// fromAnswers makes the puzzle whose words are the slots of a filled grid. Each
// cell is a letter, # for a block, or a dot where the file has no answer.
func fromAnswers(answers [][]string, given map[board.Cell]bool, hasDictionary bool) (*Problem, error) {
	var cells, filled []rune
	for i, row := range answers {
		for j, text := range row {
			c, cell, answer := board.Cell{Row: i, Col: j}, empty, empty
			switch letters := []rune(capitals(text)); {
			case len(row) != len(answers[0]) || max(len(row), len(answers)) > maxSide:
				return nil, input.Bad(0, fmt.Sprintf("%s in row %d", input.Plural(len(row), "cell"), i+1), fmt.Sprint("a rectangle with sides of at most ", maxSide))
			case text == "#":
				cell, answer = block, block
			case text == "." && !hasDictionary:
				return nil, input.Bad(0, "no answer at "+c.String(), "answers to use as the word list").Advise("or give a dictionary with --words")
			case text != "." && (len(letters) > 1 || !unicode.IsLetter(letters[0])):
				return nil, input.Bad(0, input.Quote(text)+" in the answers, at "+c.String(), "one letter a cell, and no rebus")
			case given[c]:
				cell, answer = letters[0], letters[0]
			case text != ".":
				answer = letters[0]
			}
			cells, filled = append(cells, cell), append(filled, answer)
		}
	}
	if input.Count(cells, func(cell rune) bool { return cell != block }) == 0 {
		return nil, input.Bad(0, "a file with no open cell", "a grid")
	}
	solved := newGrid(len(answers), len(answers[0]), filled)
	words := solved.givenWords()
	// In the grid's order they would give the answer away. The first stays, or else
	// the search might come first upon the same fill with its rows for columns.
	slices.Sort(words[min(len(words), 1):])
	return newProblem(len(answers), len(answers[0]), cells, '#', words), nil
}
