package input

import (
	"cmp"
	"strconv"
	"strings"

	"clew/internal/lazy"
)

var (
	// answerHeading matches "Sample Output 1" or "Solution:", and gives the name, the colon and what follows.
	answerHeading = lazy.Regexp(`(?i)^[\s#]*((?:sample|expected|example|the) )?(output|solution|solved|answer|explanation|constraints)s?` +
		`(?: (?:grid|puzzle|sudoku|board|is)| (?:of|for|to) [\w ]*)?[ #\d]*(?:(:)(.*)|[\s,;]*)$`)
	inputHeading = lazy.Regexp(`(?i)^[\s#]*(?:sample|input|example|puzzle|problem|exercise|grid|case|test)(?:\b|\d)`)
	inputLabel   = lazy.Regexp(`(?i)^\s*(?:sample )?input[ \d]*: *(\S)`)
	assignment   = lazy.Regexp(`^\s*\pL[\w\[\]<> ]*= *(?:([\[{])|-?\d+ *(?:[,;]|$))`)
	fenceOrDate  = lazy.Regexp("^\\s*```|" + `^[\s,;]*(?:\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4}|\d\d\.\d\d\.20\d\d)[\s,;]*$`)
	// A cell as numpy.savetxt writes it. A spreadsheet rounds larger numbers, so they are refused.
	scientific = lazy.Regexp(`\b\d(?:\.\d*)?[eE]\+0[01]\b`)
	// wrapping matches the quotes round a string of several lines, the name before strings
	// that are joined by +, and Markdown's bold.
	wrapping = lazy.Regexp("^[\\w :.]*[=(] *[\\w.(]*(?:\"\"\"|'''|`)\\\\?|(?:\"\"\"|'''|`)[); ]*$|^(?:\"\"\"|'''|`)|" +
		`^[\w :.]*[=(] *("[^"]*" *\+) *$|\*\*(\p{Lu}\p{Ll}{2}[^*]*)\*\*`)
	inlineComment = lazy.Regexp(`/\*.*?\*/`)
	// starred matches a line of a block comment or an item of a list, but no row that is drawn with stars.
	starred = lazy.Regexp(`^\* +(?:.*\pL\p{Ll}{2}|\w+(?:\[\])* *=)`)
)

// A page undoes what comes along when a puzzle is copied from a judge's page, a
// document or a program, whatever the problem.
type page struct {
	emit      func(Row) error
	hasWords  bool   // a bare "Solution" may be one of the puzzle's own words
	begun     bool   // there has been a line that is more than words
	comments  []Line // the text of the block comments before that
	inComment int    // the line on which an open block comment began
	inStars   bool   // the line above began with a star that was dropped

	answer    string // the name of the answer's heading, while in one
	within    bool   // an empty line would end that answer
	onlyThese bool   // the text starts with an answer's heading, so its answers are the puzzles
}

// EachPlain is [Scanner.Each] for a puzzle that is made of words: it takes no line for source code.
func (s *Scanner) EachPlain(use func(Row) error) error {
	return (&page{emit: use, hasWords: true}).readAll(s)
}

func (p *page) readAll(s *Scanner) error {
	err := s.EachLine(p.uncomment)
	if p.begun && p.inComment > 0 {
		return cmp.Or(err, error(Bad(p.inComment, "a comment that never ends", `"*/"`)))
	}
	for i, alone := 0, !p.begun; alone && i < len(p.comments) && err == nil; i++ { // the puzzle can only be in the comments
		err = p.uncomment(p.comments[i])
	}
	return err
}

// asComment is the row for a comment that did not stand on a line of its own. A reader may look in it for a legend.
func asComment(line int, text string) Row {
	return Row{Line: Line{line, "// " + strings.Trim(text, "/*#% ")}}
}

// uncomment sets block comments aside, and drops the stars down the edge of one.
func (p *page) uncomment(line Line) error {
	text := strings.TrimLeft(line.Text, " \t")
	if len(text) > 80 && p.inComment == 0 && p.answer == "" && '.' <= text[0] && text[0] <= '9' && text[0] != '/' && !strings.ContainsRune(text, '+') && text[len(text)-1] > '*' {
		p.begun = true
		return p.emit(Row{Line: line}) // at once, for a file of sudokus
	}
	if p.inComment == 0 && strings.HasPrefix(text, "/*") {
		p.inComment, text = line.N, strings.TrimLeft(text, "/*")
	}
	if p.inComment > 0 {
		inside, after, closed := strings.Cut(text, "*/")
		if !p.begun {
			p.comments = append(p.comments, Line{line.N, " " + inside})
		}
		if err := p.emit(asComment(line.N, inside)); err != nil || !closed {
			return err
		}
		p.inComment, line.Text = 0, after
	}
	if p.inStars = strings.HasPrefix(text, "*") && (starred().MatchString(text) || p.inStars && text != line.Text); p.inStars {
		line.Text = strings.TrimSuffix(strings.Replace(line.Text, "*", " ", 1), " /")
	}
	return p.read(Row{Line: line})
}

func (p *page) read(row Row) error {
	if strings.ContainsAny(row.Text, "`-/.") && fenceOrDate().MatchString(row.Text) {
		return nil
	}
	if strings.Contains(row.Text, "+0") {
		row.Text = scientific().ReplaceAllStringFunc(row.Text, func(number string) string {
			value, _ := strconv.ParseFloat(number, 64)
			return strconv.FormatFloat(value, 'f', -1, 64)
		})
	}
	if strings.Contains(row.Text, "/*") {
		if err := p.emit(asComment(row.N, inlineComment().FindString(row.Text))); err != nil {
			return err
		}
		row.Text = inlineComment().ReplaceAllString(row.Text, "")
	}
	if strings.ContainsAny(row.Text, "`*+") || strings.Contains(row.Text, `"""`) || strings.Contains(row.Text, "'''") {
		row.Text = wrapping().ReplaceAllString(row.Text, "$1$2")
	}
	if row.Text, row.Answer = p.follow(row.Text); strings.Contains(row.Text, ":") {
		row.Text = inputLabel().ReplaceAllString(row.Text, "$1")
	}
	p.begun = p.begun || !IsEmpty(row.Text) && !IsComment(row.Text) && (strings.ContainsAny(row.Text, "0123456789") || !HasWord(row.Text, ""))
	return p.emit(row)
}

// follow reports whether a line is in an answer, and returns it less any answer's heading.
// An answer lasts until an empty line, an input's heading or an assignment.
func (p *page) follow(text string) (string, bool) {
	var heading []string
	if !p.onlyThese && HasWord(text[:min(len(text), 40)], "X") {
		heading = answerHeading().FindStringSubmatch(text)
	}
	if heading != nil && (!p.hasWords || heading[1]+heading[3] != "") && (!IsComment(text) || heading[1] != "" || strings.Contains(text, "##")) {
		name, rest := strings.ToLower(heading[2]), heading[4]
		if p.onlyThese = !p.begun && IsEmpty(rest) && name != "constraints" && name != "explanation"; p.onlyThese {
			return text, false
		}
		// On a worksheet "Answer:" stands above a space to fill in, which an empty line ends.
		p.answer, p.within = name, name == "answer" || !IsEmpty(rest)
		return cmp.Or(strings.TrimSpace(rest), name+":"), true
	}
	if p.answer != "" {
		assigned := assignment().FindStringSubmatch(text)
		if IsEmpty(text) && p.within || inputHeading().MatchString(text) || assigned != nil && (assigned[1] != "" || p.answer != "explanation") {
			p.answer = ""
		}
		p.within = p.within || !IsEmpty(text)
	}
	return text, p.answer != ""
}
