package input

import (
	"cmp"
	"strings"

	"clew/internal/lazy"
)

// A Form says how a row was written.
type Form uint8

// The forms of row.
const (
	Plain  Form = iota // a line that is not source code
	Value              // name = value; Text is the value
	List               // an innermost list; Text is its items, with commas between
	String             // a string that is too long to be one cell; Text is what it holds
	End                // of a list that holds rows or values
)

// A Row is a line of text, or one piece of JSON or source code.
type Row struct {
	Line
	Form   Form
	Name   string // in lower case, of the variable or key that the row belongs to
	Label  string // a value's or a list's own name as it was written, such as "Max weight:" or "int n="
	Depth  int    // of the brackets round it, a list's own included
	Answer bool   // it stands in an answer that came with the puzzle

	Cells  []string // set by [Row.Cut]; "" is an empty cell of a spreadsheet
	Packed bool     // they were written with a character to a cell
}

// quotedRows matches a line that is one string, or several with spaces between, as after a command.
var quotedRows = lazy.Regexp(`^\s*\+? *("[^"]{3,}")[ ,+;)}\]\\]*$|^(?:[^"\[{=]* )?((?:"[^"]{3,}" +)+"[^"]{3,}") *(?:\|.*|\\)?$`)

// Each calls use with every line, less its wrapping, and in place of source code
// with its values, lists and strings. It stops at the first error.
func (s *Scanner) Each(use func(Row) error) error {
	c := code{names: s.Names, emit: func(row Row) error { return cmp.Or(s.countPiece(), use(row)) }}
	p := page{emit: func(row Row) (err error) {
		if len(c.open) > 0 || !row.Answer && isCode(row.Text) {
			return c.read(row.Line)
		}
		if c.next.Name != "" && !IsEmpty(row.Text) && !strings.HasPrefix(row.Text, "//") { // "target =" was left hanging above
			row.Name, c.next = c.next.Name, Row{}
		}
		if !strings.Contains(row.Text, `"`) || !quotedRows().MatchString(row.Text) {
			return use(row)
		}
		for texts := inQuotes().FindAllString(row.Text, -1); len(texts) > 0 && err == nil; texts = texts[1:] {
			row.Form, row.Text = String, strings.TrimSuffix(strings.Trim(texts[0], `"`), `\n`)
			err = use(row)
		}
		return err
	}}
	err := p.readAll(s)
	if n := len(c.open); n > 0 && err == nil {
		return Bad(c.open[n-1].N, "a bracket that is never closed", Quote(string(c.open[n-1].closer)))
	}
	return err
}

var (
	// likeCode matches the start of a list, an assignment, or a label with a list or a number.
	likeCode = lazy.Regexp(`^[\[{(]|^\pL(?:.*=|.*\[\[|.*\{\{|[\w:<]*>+ *\w+ *\{|[^(\[{]*: *[\[{]|[^:(\[{]*:[ \t,;]*[-+]?\d+[ \t,;]*$)`)
	notCode  = lazy.Regexp(strings.Join([]string{
		`^[(\[]\w{1,3}[)\]] +\pL`, // (a) Solve this
		`^[^=\[{]*[<>]=`,          // 1 <= n <= 9
		`^[^=\[{"']*://`,          // an address
		`^[^=\[{]*=[^=\[{"#/%]*\pL\pL +\pL\pL[^=\[{]*$`, // Level = 3 out of 5
		`^\w+(\[\])? *= *(-?\d+,? +){2,}-?\d+[ \t]*$`,   // arr = 2, 4, 3
	}, "|"))
	inQuotes      = lazy.Regexp(`"[^"]*"`)
	bracketedWord = lazy.Regexp(`^[\[{(](\pL\pL+)`) // [Puzzle]
)

// isCode reports whether a line starts an array or an assignment.
func isCode(text string) bool {
	if text = strings.TrimLeft(text, " \t"); text == "" || text[0] < 'A' && text[0] != '(' {
		return false // at once, for a file of sudokus
	}
	if word := bracketedWord().FindStringSubmatch(text); word != nil {
		_, isLiteral := literals[word[1]]
		return isLiteral
	}
	return likeCode().MatchString(text) && (len(text) > 1000 || !notCode().MatchString(text))
}
