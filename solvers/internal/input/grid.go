package input

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"clew/internal/lazy"
)

// A Grid finds the one grid in a text, such as a maze, among its titles and
// comments. Call Add for each row, then Find, then Tidy. A reader that knows
// which rows are its grid's sets Rows, and calls only Tidy.
type Grid struct {
	Remarks
	Symbols string // that a cell may be, in upper case
	Blanks  string // those of them for which a spreadsheet may leave a cell empty
	MaxSide int

	Rows []Row
	Size Size

	lines    []Row // all that is neither an answer nor a value
	rows     int   // how many of them are surely rows
	closed   bool  // the array of rows has ended
	answered bool  // the last row was a whole answer in a word
}

// A Size is what a text says of its grid. The zero value says nothing.
type Size struct{ Line, Rows, Cols int }

var (
	sizeLine    = lazy.Regexp(`^[ \t"]*(-?\d+)(?:\.0)?(?:(?:[ \t,;"]+|(?i: *(?:x|×|by) *))(\d+)(?:\.0)?)?[ \t,;"]*$`)
	label       = lazy.Regexp(`^(?:\pL[\pL _]*)?(\d+)$|^(\pL)$`) // of a row or a column
	capitalised = lazy.Regexp(`\p{Lu}\p{Ll}{2}`)
)

// Add takes the next row of the text.
func (g *Grid) Add(row Row) error {
	switch {
	case row.Answer:
		return g.passAnswer(row)
	case row.Form == End:
		g.closed = g.rows > 0
		return nil
	case row.Form == Value:
		return g.set(row)
	case row.Form == Plain && strings.HasPrefix(strings.TrimSpace(row.Text), "//"):
		return nil
	case row.Form == Plain && IsNumber(strings.TrimSpace(row.Text + "-")[:1]): // elsewhere # may be a wall
		row.Text = Uncomment(row.Text)
	}
	if g.isRow(row) {
		if g.rows++; g.closed {
			return Bad(row.N, "a second grid", "one")
		} else if g.rows > g.MaxSide+2 {
			return TooMany(row.N, g.MaxSide, "rows")
		}
	}
	err := row.Cut()
	g.lines = append(g.lines, row)
	return err
}

// passAnswer refuses rows straight after an answer such as "RDRD" or "-1": they are another puzzle.
func (g *Grid) passAnswer(row Row) error {
	text := strings.TrimSpace(row.Text)
	if g.answered && g.isRow(row) && strings.Trim(strings.ToUpper(text), g.Symbols+" ,") == "" && len(text) > 1 {
		return Bad(row.N, "a second grid, after an answer", "one").Advise("give one puzzle at a time")
	}
	g.answered = text == "-1" || text == strings.ToUpper(text) && HasWord(text, g.Symbols)
	return nil
}

func (g *Grid) isTitle(row Row) bool {
	return row.Form == Plain && (HasWord(row.Text, g.Symbols) || IsComment(row.Text) && strings.ContainsAny(row.Text, "/23456789") ||
		len(row.Text) < 80 && capitalised().MatchString(row.Text)) && !sizeLine().MatchString(row.Text)
}

func (g *Grid) isRow(row Row) bool {
	return row.Form != Plain || !IsEmpty(row.Text) && !IsRule(row.Text) && !g.isTitle(row)
}

// set takes a size from an assignment such as n = 3.
func (g *Grid) set(row Row) error {
	var side *int
	switch row.Name {
	case "n", "size", "rows", "height":
		side = &g.Size.Rows
	case "m", "cols", "columns", "width":
		side = &g.Size.Cols
	}
	if side == nil || HasWord(row.Text, "") {
		return g.Pass(row)
	}
	rows, cols, pair := strings.Cut(strings.ToLower(strings.ReplaceAll(row.Text, "×", "x")), "x")
	n, err := g.side(row.N, rows)
	if err == nil && *side != 0 && *side != n {
		err = row.Bad(fmt.Sprint(*side, ", as before")).Advise("give one puzzle at a time")
	}
	if *side, g.Size.Line = n, row.N; err == nil && pair {
		g.Size.Cols, err = g.side(row.N, cols)
	}
	return err
}

func (g *Grid) side(line int, text string) (int, error) {
	n, err := Int(line, text)
	if err != nil || n < 1 || n > int64(g.MaxSide) {
		return 0, Bad(line, Quote(text), fmt.Sprint("a size from 1 to ", g.MaxSide))
	}
	return int(n), nil
}

// Find sets Size and Rows, and passes all other lines as remarks. The empty
// lines in and round the grid stay in Rows, since a picture may need them.
func (g *Grid) Find() error {
	if err := g.takeSize(); err != nil {
		return err
	}
	g.Size.Rows, g.Size.Cols = cmp.Or(g.Size.Rows, g.Size.Cols), cmp.Or(g.Size.Cols, g.Size.Rows)
	b := g.body()
	for i, row := range g.lines {
		switch inside := b.first <= i && i <= b.last; {
		case inside && (g.isRow(row) || IsEmpty(row.Text) || b.takes(i)):
			g.Rows = append(g.Rows, row)
		case inside && IsRule(row.Text): // it parts the rows as an empty line does
			g.Rows = append(g.Rows, Row{Line: Line{N: row.N}})
		case inside && (!IsComment(row.Text) || !b.digits && !strings.Contains(row.Text, "//")):
			return row.Bad("a row of the grid, since more rows follow").Advise("give one puzzle at a time, and start a comment with //")
		default:
			if err := g.Pass(row); err != nil {
				return err
			}
		}
	}
	return nil
}

// takeSize takes the first row as the size, if that is what it is. "1" and "10"
// could be rows, and are so unless the rest of the grid says otherwise.
func (g *Grid) takeSize() (err error) {
	at := slices.IndexFunc(g.lines, g.isRow)
	if at < 0 || g.lines[at].Form != Plain || !sizeLine().MatchString(g.lines[at].Text) {
		return nil
	}
	first, sides := g.lines[at], sizeLine().FindStringSubmatch(g.lines[at].Text)
	below := slices.DeleteFunc(slices.Clone(g.lines[at+1:]), func(row Row) bool { return !g.isRow(row) })
	cells, binary := Trim(first.Cells), strings.Trim(first.Text, "01 \t,;\".") == ""
	switch {
	case len(below) == 0 && binary && (sides[2] != "" || g.Size.Line > 0),
		len(below) > 0 && len(cells) == len(Trim(below[0].Cells)) && (len(cells) > 1 && (binary || sides[2] == "") || binary && len(below) > 1),
		len(below) > 0 && (sides[2] == "" && len(cells) > 4 || binary && len(first.Cells) == len(below[0].Cells) && first.Cells[0] == ""):
		return nil
	case g.Size.Line > 0:
		return first.Bad("no second size")
	}
	g.lines, g.Size.Line = slices.Delete(g.lines, at, at+1), first.N
	if g.Size.Rows, err = g.side(first.N, sides[1]); err == nil && sides[2] != "" {
		g.Size.Cols, err = g.side(first.N, sides[2])
	}
	return err
}

// A body is the run of lines that holds the grid. It grows outward from the
// lines that are surely rows, over those that look like them.
type body struct {
	*Grid
	first, last  int
	cells, runes int           // in the widest row
	used         map[rune]bool // in the rows
	digits       bool
}

func (g *Grid) body() body {
	b, sure := body{Grid: g, first: len(g.lines), last: -1, used: map[rune]bool{}}, g.isRow
	if !slices.ContainsFunc(g.lines, sure) {
		sure = func(row Row) bool { return IsRule(row.Text) && g.areSymbols(row) && g.Size.Line == 0 }
	}
	for i, row := range g.lines {
		if sure(row) {
			b.first, b.last = min(b.first, i), i
			b.cells, b.runes = max(b.cells, len(Trim(row.Cells))), max(b.runes, length(strings.TrimSpace(row.Text)))
			for _, r := range row.Text {
				b.used[r] = true
			}
		}
	}
	if b.last < 0 {
		return b
	} else if b.digits = b.used['0'] || b.used['1']; b.digits {
		b.used['0'], b.used['1'] = true, true
	}
	for b.first > 0 && (IsEmpty(g.lines[b.first-1].Text) || b.takes(b.first-1)) {
		b.first--
	}
	for b.last+1 < len(g.lines) && (IsEmpty(g.lines[b.last+1].Text) || b.takes(b.last+1)) {
		b.last++
	}
	return b
}

func (g *Grid) areSymbols(row Row) bool {
	return strings.Trim(strings.ToUpper(strings.Join(row.Cells, "")), g.Symbols) == ""
}

// takes reports whether the rule or title at i is a row after all, if perhaps a damaged one.
func (b body) takes(i int) bool {
	row := b.lines[i]
	text := strings.TrimSpace(row.Text)
	familiar := Count([]rune(text), func(r rune) bool { return b.used[r] && !strings.ContainsRune(" \t,;\"", r) })
	fits := len(Trim(row.Cells)) == b.cells || !b.digits && length(text) == b.runes
	if IsRule(text) {
		apart := i > 0 && b.isTitle(b.lines[i-1]) || i < b.first && IsEmpty(b.lines[i+1].Text) || i > b.last && IsEmpty(b.lines[i-1].Text)
		return fits && b.areSymbols(row) && (!b.digits || text[0] == '#' || b.used[rune(text[0])] && !strings.ContainsAny(text, Bars)) ||
			familiar == length(text) && !apart || text[0] == '#' && b.first < i && i < b.last
	}
	packed, strange := !strings.Contains(text, " "), length(strings.ReplaceAll(text, " ", ""))-familiar
	return fits && 3*familiar >= 2*b.cells && (packed || !row.Packed) || // a cell is wrong
		fits && !b.digits && (familiar > 0 && strange <= 2 || packed && text[0] == '#' && i > b.first) || // a picture's marks stand side by side
		packed && familiar >= max(b.cells-1, 3) && familiar <= b.cells // a word stands for a cell
}
