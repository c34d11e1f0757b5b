package crossword

import (
	"cmp"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"clew/internal/lazy"
	"clew/solvers/internal/input"
)

const (
	blockMarks = "+#■█*@"
	openMarks  = "-._"
)

var (
	// A heading says where the grid starts and ends when its rows cannot.
	heading    = lazy.Regexp(`(?i)^[\s"]*(?:(grid)|words|word list|across|down) *(?:[:=]"?(.*)|()$)`)
	comment    = lazy.Regexp(`^[\s"]*(?://|#+ +\S*\pL\pL|#\pL\p{Ll}+(?:\d| +[^\s,;"/]))`)
	hyphenated = lazy.Regexp(`^\s*\pL+(?:-\pL+)+\s*$`)
)

func hasMark(text string) bool { return strings.ContainsAny(text, blockMarks+openMarks) }

// capitals composes accents, so that a letter is one rune.
func capitals(text string) string { return norm.NFC.String(strings.ToUpper(norm.NFC.String(text))) }

// A line is one that is not empty.
type line struct {
	input.Row
	width, marks  int  // how many cells it has if it could be a row, and how many of them are no letters
	at            int  // its number, not counting comments
	opens, closes bool // it is a heading above or below the grid
}

func newLine(row input.Row, at int) line {
	if match := heading().FindStringSubmatch(row.Text); match != nil && strings.ContainsAny(row.Text, ":=") {
		row.Text = match[2]
		return line{Row: row, at: at, opens: match[1] != "", closes: match[1] == ""}
	}
	cut := input.Row{Line: input.Line{Text: capitals(strings.Trim(row.Text, " \t"))}}
	fields, _ := cut.Fields()
	_ = cut.Cut() // a line with too many cells is no row
	row.Cells, row.Packed, fields = cut.Cells, cut.Packed, input.Trim(fields)
	l := line{Row: row, at: at, marks: input.Count(cut.Cells, hasMark)}
	if n := len(input.Trim(cut.Cells)); n > 1 && n == len([]rune(strings.Join(fields, ""))) && n == len(fields) || len(fields) == 1 && (l.marks > 0 || cut.Separator() == 0) {
		l.width = n
	}
	return l
}

func (l line) isMarked() bool { return l.width > 0 && l.marks > 0 }

// isRow tells a row with many given letters from "Mini-crossword" and "#week3".
func (l line) isRow() bool {
	return l.isMarked() && (4*l.marks >= l.width || l.Text == strings.ToUpper(l.Text) && !strings.ContainsAny(l.Text, "0123456789"))
}

func (l line) isAllX() bool { return strings.Trim(strings.Join(l.Cells, ""), "X") == "" }

// A layout says which lines are the grid's. Titles stand above it, and the words below.
type layout struct {
	input.Grid
	lines      []line
	first, end int
}

func readText(text io.Reader, hasDictionary bool) (*Problem, error) {
	comments := 0
	t := layout{Grid: input.Grid{Symbols: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", MaxSide: maxSide}}
	if err := input.NewScanner(text).EachPlain(func(row input.Row) error {
		switch {
		case len(t.lines) > 2*maxWords:
			return input.TooMany(row.N, maxWords, "words")
		case comment().MatchString(row.Text):
			comments++
		case !input.IsEmpty(row.Text) && !row.Answer:
			t.lines = append(t.lines, newLine(row, row.N-comments))
		}
		return nil
	}); err != nil {
		return nil, err
	}
	if t.findTop(); t.first == len(t.lines) {
		return nil, cmp.Or(t.passTitles(), error(t.Nothing("a grid with + for a block and - for an open cell")))
	} else if err := t.findBottom(hasDictionary); err != nil {
		return nil, err
	}
	words, entries, err := wordsIn(t.lines[t.end:])
	if t.end == len(t.lines) && !hasDictionary {
		err = input.Bad(t.lines[t.end-1].N, "no words below the grid", "a word list such as CAT;DOG").Advise("or give a dictionary with --words")
	}
	if err = cmp.Or(err, t.extendUp(words), t.passTitles()); err != nil {
		return nil, err
	}
	p, err := t.problem(words)
	if err == nil && !hasDictionary { // a dictionary has more words than there is room for
		err = p.reviewWords(entries)
	}
	return p, err
}

// touches reports whether the line at i stands next to the one at j, and is as wide.
func (t *layout) touches(i, j int) bool {
	return 0 <= i && i < len(t.lines) && t.lines[i].width == t.lines[j].width && t.lines[i].at-t.lines[j].at == i-j
}

// findTop finds the first row with a mark, unless a heading says where the grid starts.
func (t *layout) findTop() {
	if t.first = slices.IndexFunc(t.lines, func(l line) bool { return l.opens }) + 1; t.first > 0 {
		return
	}
	for i, l := range t.lines {
		underlines := i > 0 && i+2 < len(t.lines) && input.IsBanner(l.Text, "-*") && t.lines[i-1].at == l.at-1 && l.width == len([]rune(strings.TrimSpace(t.lines[i-1].Text))) &&
			t.lines[i-1].Text != strings.ToUpper(t.lines[i-1].Text) && !t.touches(i+1, i) && (t.lines[i+1].width != l.width || t.touches(i+2, i+1))
		damaged := l.width == 0 && hasMark(l.Text) && !input.HasWord(l.Text, "") && !strings.ContainsAny(l.Text, "0123456789")
		if !underlines && (damaged || l.isRow() || l.isMarked() && t.touches(i+1, i) && t.lines[i+1].isMarked()) {
			return
		}
		t.first++
	}
}

// findBottom finds the last row with a mark, and takes in any rows of letters alone, which could also be words.
func (t *layout) findBottom(hasDictionary bool) error {
	t.end = t.first + 1
	for i := t.end; i < len(t.lines) && !t.lines[i].closes; i++ {
		l := t.lines[i]
		apart := !t.lines[i-1].isMarked() || l.at > t.lines[i-1].at+1
		if l.isMarked() && l.width == t.lines[t.first].width || l.isRow() && (!apart || !hyphenated().MatchString(l.Text)) ||
			i == t.end && t.touches(i, i-1) && l.isAllX() && (l.width > 1 || i+1 < len(t.lines)) {
			t.end = i + 1
		} else if l.width == 0 && l.Separator() != 0 && !hasMark(l.Text) {
			break
		}
	}
	end := t.end
	for t.touches(end, end-1) && t.lines[end].width > 0 {
		end++
	}
	switch {
	case end == len(t.lines) && hasDictionary, end < len(t.lines) && (t.lines[end].closes || strings.ContainsFunc(strings.TrimFunc(t.lines[end].Text, partsWords), partsWords)):
		t.end = end
	case t.end < end && end < len(t.lines) && t.lines[end].at > t.lines[end-1].at+1:
		return t.lines[t.end].Bad("a sign of whether it is a row or a word").Advise(`write the line "words:" below the grid`)
	}
	return nil
}

// extendUp takes in rows of letters alone, which could also be titles, from above the grid.
func (t *layout) extendUp(words []string) error {
	for ; t.touches(t.first-1, t.first) && t.lines[t.first].width > 0; t.first-- {
		switch l := t.lines[t.first-1]; {
		case l.isAllX() || slices.Contains(words, strings.Join(l.Cells, "")) || !l.Packed && l.width > 1:
		case l.Text != strings.ToUpper(l.Text) && l.Text != strings.ToLower(l.Text) || strings.ContainsAny(l.Text, "0123456789!?:"):
			return nil
		default:
			return l.Bad("a sign of whether it is a row or a title").Advise(`write the line "grid:" above the grid`)
		}
	}
	return nil
}

func (t *layout) passTitles() (err error) {
	for _, l := range t.lines[:t.first] {
		if l.closes || 2*l.marks > len(l.Cells) && !input.IsRule(l.Text) && !input.IsComment(l.Text) {
			return l.Bad("a title, or a row of the grid").Advise("put the words below the grid")
		}
		err = cmp.Or(err, t.Pass(l.Row))
	}
	return err
}

func (t *layout) problem(words []string) (*Problem, error) {
	const wanted = "+ or # for a block, - or . for an open cell, or a letter"
	for _, l := range t.lines[t.first:t.end] {
		if at := slices.IndexFunc(l.Cells, func(cell string) bool {
			return cell != "" && !hasMark(cell) && !strings.ContainsFunc(cell, unicode.IsLetter)
		}); at >= 0 {
			return nil, input.Bad(l.N, input.Quote(l.Cells[at]), wanted)
		} else if l.width == 0 {
			return nil, l.Bad("a row of cells: " + wanted)
		}
		t.Rows = append(t.Rows, l.Row)
	}
	inset := t.Rows[0].Cells[0] == ""
	if err := t.Tidy(); err != nil {
		return nil, err
	}
	census := t.Census()
	if len(census) != 2 || census["-"] == 0 || census["X"] == 0 { // only among dashes alone is X a block
		maps.DeleteFunc(census, func(symbol string, _ int) bool { return !hasMark(symbol) })
	}
	wall := cmp.Or(input.Commonest(census, input.Solid), "+")
	if census["-"] > 0 && census["."] > 0 && census[wall] == 0 {
		return nil, input.Bad(t.Rows[0].N, "both - and . in a grid with no blocks", "one of them for an open cell").Advise("write # for a block")
	} else if inset && census["-"]+census["."]+census["_"] == 0 {
		return nil, input.Bad(t.Rows[0].N, "an empty cell", wanted)
	}
	var cells []rune
	for _, row := range t.Rows {
		for _, cell := range strings.Join(row.Cells, "") {
			if strings.ContainsRune(blockMarks+wall, cell) {
				cell = block
			} else if !unicode.IsLetter(cell) {
				cell = empty
			}
			cells = append(cells, cell)
		}
	}
	return newProblem(len(t.Rows), t.Width(), cells, []rune(wall)[0], words), nil
}
