package input

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"clew/internal/lazy"
	"clew/solvers/board"
)

var (
	place = lazy.Regexp(`(?i)\b(?:row|r) *(\d+)[ ,]*(?:and )?(?:column|col|c)\.? *(\d+)\b`)
	// data matches a place on a board, a list of numbers, or a value that would limit a search.
	data = lazy.Regexp(`(?i)[(\[] *\d+ *, *\d+ *[)\]]|\b(?:rows?|col(?:umn)?s?|cell|square|at|from|to) +\d+ *,|\b(?:row|col(?:umn)?) +\d|\br\d+c\d|` +
		`(?:(?:^|[ ,:])-?\d+,?){3}(?:$|[ .])|^(?:[a-z]|\w*(?:max|min|len|size|step|move|row|col|queen|block|wall|pick)\w*) = [1-9]\d*$`)
	// demand matches the words that narrow a puzzle. What holds of each or every one is its usual rule.
	demand    = lazy.Regexp(`(?i)\b(?:only|must|exactly|at most|at least|no more than|except|exclud\w+|avoid\w*|forbidden|not allowed|without|cannot|can't|may not|do not use|don't use)\b`)
	usualRule = lazy.Regexp(`(?i)\b(?:each|every|no two|one solution|unique solution)\b`)
	// Missing matches a row in which a spreadsheet or a program has written that it has no value.
	Missing = lazy.Regexp(`(?i)(?:^|[,;\t])[ "]*(?:(?:n/a|na|nan|null|none)[ "]*(?:$|[,;\t])|#(?:n/a|div/0!|ref!|value!|name\?|num!|null!))|^""$`)
)

// IfRemark is the advice of every error that refuses a condition.
const IfRemark = "if it is only a remark, start it with //"

// Remarks is the one gate for the rows that a reader has no use for.
type Remarks struct {
	Variants *regexp.Regexp // matches the words for rules that this problem does not have; may be nil
	first    Line
}

// Pass lets a row through if it is plainly decoration: empty, a comment, or a title that states nothing.
func (r *Remarks) Pass(row Row) error {
	if row.Form == Value {
		row.Text = row.Name + " = " + row.Text
	}
	text := strings.Trim(row.Text, " \t,;")
	if text == "" || row.Answer || strings.HasPrefix(text, "//") || !strings.ContainsFunc(text, isInName) {
		return nil
	}
	if r.first.N == 0 || IsComment(r.first.Text) {
		r.first = row.Line
	}
	switch prose := !IsComment(text) && row.Depth == 0; {
	case Missing().MatchString(text) && row.Form != Value:
		return row.Bad("a value")
	case r.Variants != nil && r.Variants.MatchString(text) && !strings.HasSuffix(text, "= 0"),
		prose && len(text) < 80 && demand().MatchString(text) && !usualRule().MatchString(text):
		return Bad(row.N, "the condition "+Quote(text), "only the usual rules").Advise(IfRemark)
	case prose && data().MatchString(text), place().MatchString(text):
		return Bad(row.N, "the condition "+Quote(text), "all of the puzzle in its grid or list").Advise(IfRemark)
	}
	return nil
}

// Nothing refuses a text that held no puzzle.
func (r *Remarks) Nothing(expected string) *Error {
	if r.first.N == 0 {
		return Bad(0, "no input", expected)
	}
	return r.first.Bad(expected)
}

// Places returns the cells that text names as "row 2, column 5" or "r2c5", and the text with a § for each.
func Places(text string) (cells []board.Cell, rest string) {
	for _, match := range place().FindAllStringSubmatch(text, MaxCells) {
		row, _ := strconv.Atoi(match[1]) // one that is too large is off the board
		col, _ := strconv.Atoi(match[2])
		cells = append(cells, board.Cell{Row: row - 1, Col: col - 1})
	}
	return cells, place().ReplaceAllString(text, "§")
}

// IsEmpty reports whether text holds only spaces and a spreadsheet's separators.
func IsEmpty(text string) bool { return strings.Trim(text, " \t\f,;\"") == "" }

// IsComment reports whether text starts as a comment does.
func IsComment(text string) bool {
	text = strings.TrimLeft(text, " \t\"")
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//")
}

// Uncomment drops a comment from the end of a line. A # with no word after it may be a cell.
func Uncomment(text string) string {
	text, _, _ = strings.Cut(text, "//")
	if at := strings.IndexByte(text, '#'); at > 0 && (text[at-1] == ' ' || text[at-1] == '\t') && HasWord(text[at:], "") {
		return text[:at-1]
	}
	return text
}

// HasWord reports whether text has two letters in a row, of which one is not among
// the upper-case symbols. That is what tells a title from a row of a grid.
func HasWord(text, symbols string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) > 1 && strings.Trim(strings.ToUpper(word), symbols) != "" {
			return true
		}
	}
	return false
}

// IsBanner reports whether text is one of the marks, three times or more, as under a title.
func IsBanner(text, marks string) bool {
	text = strings.TrimSpace(text)
	return len(text) > 2 && strings.Contains(marks, text[:1]) && strings.Trim(text, text[:1]) == ""
}

// IsRule recognises a line that is ruled across a page or round boxes, such as +---+---+.
func IsRule(text string) bool {
	rules := func(r rune) bool { return '─' <= r && r <= '╿' || strings.ContainsRune("-=+*|!:.' \t", r) }
	return IsBanner(text, "_*~#") || strings.ContainsAny(text, "-=─━═") && strings.TrimFunc(text, rules) == ""
}
