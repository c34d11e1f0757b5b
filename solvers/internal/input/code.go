package input

import (
	"cmp"
	"strings"
	"unicode"

	"clew/internal/lazy"
)

var (
	// types matches what only declares: Rust's [[u8; 9]; 9], the bounds in m[9][9], Go's [][]int, new, and Python's : list[int].
	types = lazy.Regexp(`: *\[+\pL\w*;[\w\]; ]*(=)|(\pL\w*)(?:\[\w*\]| \[\])+|\b\[\w*, *\w*\] *([\pL{])|(?:\[\w*\])+(\pL)|\bnew |: *(?:int|str|(?i:list|dict|set)\[[^=]*\]) *(=)|\blist\(("[^"]*"|'[^']*')\)`)
	// listMaker matches the functions that make a list of their arguments, as range does not.
	listMaker  = lazy.Regexp(`^c$|Of$|\.of$|(?i:array|list|vec|set|tuple|matrix)`)
	answerName = lazy.Regexp(`^(?:solution|solved|answer|output|explanation|expected)`)
	suffixed   = lazy.Regexp(`^(-?\d+)(?:\.|LL?)$`) // a whole number may be written as 6. or 6L
	thousands  = lazy.Regexp(`[\[{(](?:-?\d+, )*(?:-?\d{1,3}(?:,\d{3})+, -?\d|-?\d+, -?\d{1,3},\d{3}(?:, |[\]})]))`)
	literals   = map[string]string{"null": "", "None": "", "nil": "", "true": "1", "True": "1", "false": "0", "False": "0"}
)

// code reads the literals of JSON and of the languages that people teach in.
// It knows brackets, names and comments, and passes over types and keywords.
type code struct {
	emit  func(Row) error
	names bool // as in [Scanner]
	line  int
	open  []bracket
	next  Row    // the name and label of the value to come
	words string // that may begin the next label
	named bool   // a value or a list has been assigned in this statement
	call  string // the function whose bracket comes next, if it makes no list of its arguments
}

// A bracket is an open list.
type bracket struct {
	Row       // its line, name and label
	closer    byte
	call      string
	items     []string
	nested    bool // it holds other things than cells
	separated bool // an item may come next, and a comma may not
}

func (c *code) put(form Form, row Row, text string) error {
	row.Form, row.Text, row.Depth, row.Answer = form, text, len(c.open), answerName().MatchString(row.Name)
	return c.emit(row)
}

func (c *code) read(line Line) (err error) {
	if strings.Contains(line.Text, ", ") && thousands().MatchString(line.Text) {
		return Bad(line.N, "commas that may part values or mark thousands", "one kind").Advise("put a space after every comma, and none inside a number")
	}
	if strings.ContainsFunc(line.Text, unicode.IsLetter) {
		line.Text = types().ReplaceAllString(line.Text, "$1$2 $3$4$5$6")
	}
	c.line, c.named, c.words = line.N, false, ""
	for rest := strings.TrimSpace(line.Text); rest != "" && err == nil; rest = strings.TrimLeft(rest, " \t") {
		rest, err = c.token(rest)
	}
	return err
}

// token reads the first token of text, and returns what follows it.
func (c *code) token(text string) (string, error) {
	switch first := text[0]; {
	case first == '#', strings.HasPrefix(text, "//"), first == '%' && (len(c.open) > 0 || !c.named):
		return "", c.emit(asComment(c.line, text))
	case text == "...", text == `\`: // the line goes on below
		return "", nil
	case strings.IndexByte("[{(", first) >= 0:
		return text[1:], c.push("]})"[strings.IndexByte("[{(", first)])
	case strings.IndexByte("]})", first) >= 0:
		return text[1:], c.pop(first)
	case first == ',' || first == ';':
		return text[1:], c.separate(first)
	case first == '=' || first == ':':
		return text[1:], nil
	case first == '"' || first == '\'' && (len(c.open) > 0 || c.next.Name != ""):
		for end := 1; end < len(text); end++ {
			switch text[end] {
			case '\\':
				end++
			case first:
				return text[end+1:], c.atom(text[1:end], text[end+1:], true)
			}
		}
		return "", Bad(c.line, Quote(text), "a closing quote")
	}
	return c.bare(text)
}

func (c *code) bare(text string) (string, error) {
	word, rest := text, ""
	if end := strings.IndexAny(text, " \t[]{}(),;=:"); end >= 0 {
		word, rest = text[:end], strings.TrimLeft(text[end:], " \t")
	}
	if strings.ContainsFunc(word, unicode.IsLetter) && rest != "" && strings.IndexByte("[{(", rest[0]) >= 0 {
		if rest[0] == '(' && !listMaker().MatchString(word) {
			c.call = word
		}
		return rest, nil // a type or a function, before its list
	}
	if value, ok := literals[word]; ok {
		word = value
	} else if !IsNumber(word) {
		word = suffixed().ReplaceAllString(word, "$1")
	}
	return rest, c.atom(word, rest, false)
}

// atom takes a word, number or string as a name, a value or an item, by what stands round it.
func (c *code) atom(text, rest string, quoted bool) error {
	switch rest = strings.TrimLeft(rest, " \t"); {
	case strings.HasPrefix(rest, "=") || strings.HasPrefix(rest, ":"):
		c.next, c.words = Row{Name: strings.ToLower(text), Label: c.words + text + rest[:1]}, ""
	case len(c.open) == 0 && !quoted && c.next.Name != "" && HasWord(text, "") && rest != "" && isInName(rune(rest[0])):
		// It is a type, or a word of a sentence.
	case c.next.Name != "":
		row := c.next
		row.N, c.next, c.named = c.line, Row{}, !answerName().MatchString(row.Name)
		c.holdsMore()
		return c.put(Value, row, text)
	case len(c.open) > 0:
		return c.item(text, quoted)
	case c.named && (strings.ContainsAny(text, "0123456789") || strings.IndexAny(text, "*+-/%") == 0):
		return Bad(c.line, Quote(text)+" after a value", "one plain value for each name")
	case len(c.words) < 80:
		c.words += text + " "
	}
	return nil
}

func isInName(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func (c *code) item(text string, quoted bool) error {
	b := &c.open[len(c.open)-1]
	runOn := c.names && b.Label != "" && !b.separated && HasWord(text, "") // as in [New York], which may be one name or two
	switch b.separated = false; {
	case quoted && (length(text) > 2 || length(text) == 2 && !IsNumber(text)) && (!c.names || !unicode.IsLetter([]rune(text)[0])):
		b.nested = true
		return c.put(String, Row{Line: Line{N: c.line}, Name: b.Name}, text)
	case strings.ContainsAny(text, `,;"`), runOn:
		return Bad(c.line, Quote(text), "one cell between commas, in quotes if it has a space")
	case len(b.items) == MaxCells:
		return TooMany(c.line, MaxCells, "values in a list")
	case len(b.items) == 0:
		b.N = c.line
	}
	b.items = append(b.items, cmp.Or(strings.TrimSpace(text), strings.Repeat(".", len(text)))) // a space is a blank, and would be trimmed away
	return nil
}

// holdsMore notes that the innermost list is not one of cells.
func (c *code) holdsMore() {
	if n := len(c.open); n > 0 {
		c.open[n-1].nested, c.open[n-1].separated = true, false
	}
}

func (c *code) push(closer byte) error {
	row := c.next
	row.N, c.next = c.line, Row{}
	if n := len(c.open); n == MaxDepth {
		return TooMany(c.line, MaxDepth, "brackets inside one another")
	} else if n > 0 && row.Name == "" {
		if row.Name = c.open[n-1].Name; closer == ']' && c.open[n-1].closer == ')' { // set([1, 2]) is one list
			row.Label = c.open[n-1].Label
		}
	}
	c.holdsMore()
	c.open, c.call = append(c.open, bracket{Row: row, closer: closer, call: c.call, separated: true}), ""
	return nil
}

func (c *code) pop(closer byte) error {
	if len(c.open) == 0 {
		return Bad(c.line, Quote(string(closer)), "an opening bracket before it")
	}
	b := c.open[len(c.open)-1]
	if closer != b.closer {
		return Bad(c.line, Quote(string(closer)), Quote(string(b.closer)))
	}
	err := c.endRow()
	c.open, c.next, c.named = c.open[:len(c.open)-1], Row{}, b.call == "" && b.Name != "" && !answerName().MatchString(b.Name)
	return err
}

func (c *code) separate(separator byte) error {
	if c.next = (Row{}); len(c.open) == 0 {
		c.named = c.named && separator == ','
		return nil
	}
	b := &c.open[len(c.open)-1]
	if b.separated {
		return Bad(c.line, "nothing before "+Quote(string(separator)), "a value")
	} else if b.separated = true; separator == ';' { // as in MATLAB
		return c.endRow()
	}
	return nil
}

func (c *code) endRow() error {
	b := &c.open[len(c.open)-1]
	items := b.items
	switch b.items = nil; {
	case b.call != "" && !b.nested && b.Name == "":
		return nil
	case b.call != "" && !b.nested:
		return c.put(Value, b.Row, b.call+"(…)")
	case b.nested && len(items) > 0 && b.call == "":
		return Bad(b.N, Quote(items[0])+" among rows", "a row")
	case b.nested:
		return c.put(End, Row{Line: Line{N: c.line}, Name: b.Name}, "")
	}
	return c.put(List, b.Row, strings.Join(items, ","))
}
