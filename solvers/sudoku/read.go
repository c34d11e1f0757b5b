package sudoku

import (
	"cmp"
	"io"
	"iter"
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
)

// Parse reads one sudoku: a line of cells, a grid with or without rules, CSV
// or an array. A blank is 0 or a dot. Unusual symbols go in a line above:
//
//	sudoku.Parse("--symbols WORD\nW..D..W..O..D..O")
func Parse(text string) (*Problem, error) {
	return input.One(read(strings.NewReader(text), puzzle.Options{}))
}

// MustParse is Parse, but panics on an error.
func MustParse(text string) *Problem { return input.Must(Parse(text)) }

// String returns the puzzle as it was set, in a form that Parse reads.
func (p *Problem) String() string {
	givens := slices.Clone(p.digits)
	for _, c := range slices.Backward(p.trail) {
		givens[c.cell] = c.was
	}
	var text strings.Builder
	blank := "."
	if usual := slices.Equal(p.symbols, p.numbers); usual && p.size <= 9 {
		blank = "0"
	} else if !usual && len(p.symbols[p.size-1]) == 1 {
		text.WriteString("--symbols " + strings.Join(p.symbols, "") + "\n")
	}
	written := append([]string{blank}, p.symbols...)
	for row := range slices.Chunk(givens, p.size) {
		cells := make([]string, p.size)
		for i, digit := range row {
			cells[i] = written[digit]
		}
		text.WriteString(strings.Join(cells, " ") + "\n")
	}
	return text.String()
}

var (
	variants = lazy.Regexp(`(?i)\b(?:diagonals?|killer|cages?|jigsaw|irregular|windoku|hyper\w*|thermo\w*|kropki|sandwich|samurai|consecutive|anti.?(?:knight|king)|knight's|x.sudoku|sudoku.x)\b`)
	isSize   = lazy.Match(`(?i)^\s*(?:9[ x]+9|3 3)\s*$`) // of the grid or of a box
	// columnName matches the heading of a table's column of puzzles.
	columnName = lazy.Regexp(`(?i)\w[ "]*[,;\t][ "]*(?:puzzle|quiz|question|solution|answer)(?:s|zes)?[ "]*(?:$|[,;\t])|^"?(?:puzzle|quiz)(?:s|zes)?"?[,;\t]"?\pL`)
)

// A reader turns lines into rows of cells, and gathers those into puzzles.
type reader struct {
	gatherer
	remarks  input.Remarks
	flagged  string // by --symbols on the command line, which the text cannot change
	sections bool   // a .sdk file's [Puzzle] has been seen
	skipping bool   // in another of its sections

	// In a table with a puzzle on each line, a line with none would shift the answers.
	inTable bool
	hole    input.Line // the first such line since the last puzzle
}

func read(text io.Reader, o puzzle.Options) iter.Seq2[*Problem, error] {
	return input.Stream(func(emit func(*Problem) error) error {
		scanner, found := input.NewScanner(text), false
		r := reader{flagged: o.Value(symbolsFlag), remarks: input.Remarks{Variants: variants()}}
		r.emit = func(p *Problem) error {
			scanner.NextPuzzle()
			found, r.unsure = true, true
			return emit(p)
		}
		if err := r.alphabet.set(0, o.Value(symbolsFlag)); err != nil {
			return err
		}
		if err := scanner.Each(r.add); err != nil {
			return err
		}
		if err := r.close(); err != nil || found {
			return err
		}
		return r.remarks.Nothing("a sudoku")
	})
}

func (r *reader) add(row input.Row) error {
	if p := r.usualLine(row); p != nil {
		return r.emit(p)
	}
	switch text := strings.TrimSpace(row.Text); {
	case row.Form == input.End, row.Form == input.Value && (row.Name == "n" || row.Name == "size"):
		return r.close()
	case row.Form != input.Plain && row.Answer, row.Form == input.List && text == "":
		return nil
	case input.IsComment(text):
		return r.remarks.Pass(row)
	case row.Form == input.Value && len(text) < shortestLine:
		return r.pass(row)
	case row.Form == input.Plain && strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]"):
		isPuzzle := strings.EqualFold(text, "[Puzzle]")
		r.sections, r.skipping = r.sections || isPuzzle, r.sections && !isPuzzle
		return r.pass(row)
	case r.skipping:
		return nil
	case input.IsFlags(text):
		return r.flags(row.Line)
	case input.IsRule(text) && !r.isBlanks(text):
		return r.pause()
	}
	return r.line(row)
}

// usualLine reads 81 digits and dots, perhaps before a comma and a solution, with no
// fuss, since files hold millions. It returns nil for all else.
func (r *reader) usualLine(row input.Row) *Problem {
	const cells = 81
	if len(row.Text) == 2*cells+1 && row.Text[cells] == ',' && strings.TrimLeft(row.Text[cells+1:], "123456789") == "" &&
		strings.ContainsAny(row.Text[:cells], "0.") {
		row.Text, r.inTable = row.Text[:cells], true
	}
	if row.Form != input.Plain || row.Answer || r.skipping || len(r.rows) > 0 || r.hole.N > 0 || r.alphabet.symbols != "" || !(bulk{}).Plain([]byte(row.Text)) {
		return nil
	}
	both := new(struct { // one allocation
		Problem
		digits [cells]uint8
	})
	for i := range both.digits {
		both.digits[i] = max(row.Text[i], '0') - '0' // a dot comes before 0
	}
	s := shapeOf(9)
	both.Problem = Problem{shape: s, symbols: s.numbers, digits: both.digits[:]}
	return &both.Problem
}

func (r *reader) flags(line input.Line) error {
	symbols := r.flagged
	if err := cmp.Or(r.close(), input.SetFlags(line, map[string]*string{"--symbols=": &symbols})); err != nil {
		return err
	}
	return r.alphabet.set(line.N, symbols)
}

// isBlanks reports whether what looks like a rule is a row, or a whole puzzle, with no givens.
func (r *reader) isBlanks(text string) bool {
	cells := strings.ReplaceAll(text, " ", "")
	if len(r.rows) > 0 && cells != "" && strings.Trim(cells, "-") == "" {
		return len(cells) == r.size() && strings.Contains(r.rows[0].Text, "-")
	}
	return input.IsBanner(text, "_*") && (boxHeights[len(text)] > 0 || sideOf(len(text)) > 0)
}

func (r *reader) line(row input.Row) error {
	row.Text = input.Uncomment(row.Text)
	picked, err := r.alphabet.cut(&row)
	text := strings.Join(row.Cells, "")
	switch {
	case row.Answer && (err != nil || strings.ContainsAny(text, "[]{}")):
		return nil
	case err != nil:
		return err
	case picked && r.hole.N > 0:
		return r.hole.Bad("a puzzle on each line of the table")
	case picked:
		r.inTable = r.inTable || row.Separator() != 0
	case row.Form == input.List:
	case text == "" && !r.inTable:
		return r.empty(row)
	case text == "", r.alphabet.isTitle(row) && (!r.inTable || !input.IsNumber(text[:1])), isSize(row.Text):
		return r.pass(row)
	case r.inTable && row.Separator() != 0 && (sizeOf(row) < 9 || row.Packed) && sideOf(len(row.Cells)) < 9:
		return row.Bad("a puzzle on each line of the table")
	case len(row.Cells) < 4 && input.IsNumber(strings.Trim(row.Text, " \t,;")) && (len(r.rows) == 0 || row.Answer):
		return r.pass(row) // the count of puzzles, the size, or a puzzle's number
	case row.Answer && sizeOf(row) == 0 && sideOf(len(row.Cells)) == 0:
		return nil
	}
	return r.gather(row)
}

// pass passes over a title, which ends any grid above it.
func (r *reader) pass(title input.Row) error {
	if len(r.rows) > 0 && !r.areLines() && len(r.rows) < r.size() && !r.rows[0].Answer {
		return title.Bad(input.Plural(r.size(), "cell")).Advise("the grid above has only " + input.Plural(len(r.rows), "row"))
	}
	switch {
	case title.Separator() == 0 || title.Form != input.Plain || title.Answer:
	case columnName().MatchString(title.Text):
		r.inTable, r.hole = true, input.Line{}
	case r.inTable:
		r.hole = cmp.Or(r.hole, title.Line)
	}
	if err := r.remarks.Pass(title); err != nil {
		return err
	}
	defer func() { r.unsure = true }()
	return r.close()
}
