package queens

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/solvers/board"
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
)

const (
	queenSymbols = "Q1♛♕"
	emptySymbols = ".0-_·"
)

// Parse reads a size, as in "8" or "n = 8", or a board to complete, with Q or 1
// for a queen and . or 0 for an empty square.
func Parse(text string) (*Problem, error) { return read(strings.NewReader(text), puzzle.Options{}) }

// MustParse is Parse, but panics on an error.
func MustParse(text string) *Problem { return input.Must(Parse(text)) }

// String returns the puzzle as it was set, in a form that Parse reads.
func (p *Problem) String() string {
	if p.given == 0 {
		return fmt.Sprintln(p.n)
	}
	text := []byte(strings.Repeat(strings.Repeat(".", p.n)+"\n", p.n))
	for _, c := range p.queens[:p.given] {
		text[c.Row*(p.n+1)+c.Col] = 'Q'
	}
	return string(text)
}

var (
	variants = lazy.Regexp(`(?i)\b(?:toroidal|torus|knights?|rooks?|super.?queens?|amazons?|blocked|pawns?|fundamental|symmetr\w+|corner|(?:at|on|given:?) [a-h][1-8])\b|\bqueens? *[:=] *\w|\bqueen (?:is |stands |goes )?(?:at|on|in) `)
	// placing matches "A queen at §", where § is a place.
	placing = lazy.Regexp(`(?i)^\W*(?:(?:put|place|with|given|there is|a|the|one|first) +)*queens?(?: +(?:is|are|stands|placed|fixed|given|already|at|on|in))*(?:\W*§(?: and)?)+\W*$`)
	// inWords matches "8 queens" and "#define N 8", and "n" as the heading of a column.
	inWords  = lazy.Regexp(`(?i)^\s*(?:(\d+)[ -]*queens(?: problem| puzzle)?|(?:#define +n +|n[,;\t])(\d+)|n)[\s,;.]*$`)
	sizeName = lazy.Regexp(`^(?:board_?size|(?:n|num)?_?queens)$`)
)

// A reader gathers a size or a board, and the queens that are placed in words.
type reader struct {
	input.Grid
	given  []board.Cell
	placed []input.Line // the line that placed each of those
	titles []input.Row  // each "8 queens" as n = 8, which is the size if nothing else is
}

func read(text io.Reader, _ puzzle.Options) (*Problem, error) {
	r := reader{Grid: input.Grid{Symbols: queenSymbols + emptySymbols, Blanks: emptySymbols, MaxSide: maxSize, Remarks: input.Remarks{Variants: variants()}}}
	if err := input.NewScanner(text).Each(r.add); err != nil {
		return nil, err
	}
	err := r.Find()
	if len(r.Rows) == 0 && r.Size.Line == 0 {
		for _, title := range r.titles {
			err = cmp.Or(err, r.Add(title))
		}
		r.Size.Cols = r.Size.Rows
	}
	switch {
	case err != nil:
		return nil, err
	case len(r.Rows) > 0:
		return r.fromBoard()
	case r.Size.Line > 0:
		return r.problem(r.Size)
	}
	return nil, r.Nothing("a size such as 8, or a board")
}

func (r *reader) add(row input.Row) error {
	cells, rest := input.Places(row.Text)
	switch size := inWords().FindStringSubmatch(row.Text); {
	case row.Form == input.Value && sizeName().MatchString(row.Name):
		row.Name = "n"
		return r.Add(row)
	case row.Answer || row.Form != input.Plain || size == nil && !placing().MatchString(rest):
		return r.Add(row)
	case size == nil:
		r.given, r.placed = append(r.given, cells...), append(r.placed, slices.Repeat([]input.Line{row.Line}, len(cells))...)
	case size[1]+size[2] != "":
		r.titles = append(r.titles, input.Row{Line: input.Line{N: row.N, Text: size[1] + size[2]}, Form: input.Value, Name: "n"})
	}
	return nil
}

func (r *reader) fromBoard() (*Problem, error) {
	if first := r.Rows[0]; len(r.Rows) == 1 && strings.ContainsAny(first.Text, "23456789") {
		return nil, first.Bad("one whole number, or a board").Advise("give one puzzle at a time")
	}
	if err := r.Tidy(); err != nil {
		return nil, err
	}
	for i, row := range r.Rows {
		for j, cell := range row.Cells {
			switch symbol := strings.ToUpper(cmp.Or(cell, ".")); {
			case len([]rune(symbol)) > 1 || !strings.Contains(r.Symbols, symbol):
				return nil, input.Bad(row.N, input.Quote(cell), "Q or 1 for a queen, or . or 0 for an empty square")
			case strings.Contains(queenSymbols, symbol):
				r.given = append(r.given, board.Cell{Row: i, Col: j})
			}
		}
	}
	return r.problem(input.Size{Line: r.Rows[len(r.Rows)-1].N, Rows: len(r.Rows), Cols: r.Width()})
}

func (r *reader) problem(size input.Size) (*Problem, error) {
	n := size.Rows
	if size.Cols != n {
		return nil, input.Bad(size.Line, input.Plural(n, "row")+" of "+input.Plural(size.Cols, "square"), "a square board")
	}
	if i := slices.IndexFunc(r.given, func(c board.Cell) bool { return !New(n).contains(c) }); i >= 0 {
		return nil, r.placed[i].Bad(fmt.Sprint("rows and columns from 1 to ", n))
	}
	return With(n, r.given...), nil
}
