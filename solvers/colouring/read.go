package colouring

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"clew/internal/lazy"
	"clew/solvers/colouring/internal/paint"
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
)

// Parse reads a graph as an edge list, an adjacency matrix, lists of neighbours or DIMACS .col. A line
// "colours: 3", or a first line "N M K", gives the number of colours; with neither it is the fewest that will do.
func Parse(text string) (*Problem, error) { return read(strings.NewReader(text), puzzle.Options{}) }

// MustParse is Parse, but panics on an error.
func MustParse(text string) *Problem { return input.Must(Parse(text)) }

// String returns the puzzle as it was set, in a form that Parse reads.
func (p *Problem) String() string {
	var text strings.Builder
	between := " "
	if p.countsFrom(1) {
		fmt.Fprintln(&text, p.Size(), len(p.edges), p.colours)
	} else {
		between = ", "
		fmt.Fprintf(&text, "colours: %d\nvertices: %s\n", p.colours, strings.Join(p.names, between))
	}
	for _, e := range p.edges {
		text.WriteString(p.names[e[0]] + between + p.names[e[1]] + "\n")
	}
	return text.String()
}

const (
	verticesWords = `(?:(?:n|num(?:ber)?|total)[ _]?(?:of[ _]?)?)?(?:vertices|nodes)|(?:vertex|node)_?count`
	regionsWords  = `variables|regions|states|countries|provinces|courses|exams` // which may also begin a title
	coloursWords  = `(?:num(?:ber)?[ _]?(?:of )?)?colou?rs`
)

var (
	verticesName = lazy.Regexp(`^(?:n|v|` + verticesWords + `|` + regionsWords + `)$`)
	coloursName  = lazy.Regexp(`^(?:k|(?:max|n)?_?` + coloursWords + `|colou?r_?count|available|allowed)$`) // "Colours available: 3" is named by its last word
	// labelled matches "colours: 3" and "vertices a b c", and inColours "Use 3 colours".
	labelled   = lazy.Regexp(`(?i)^(` + verticesWords + `|` + coloursWords + `|(?:` + regionsWords + `):)[\s:=,;]+(\S.*)$`)
	inColours  = lazy.Regexp(`(?i)^[\pL ,]*?\b(\d+|` + numberWords + `)[ -]colou?r(?:s|ing|able)\b[\pL .?]*$`)
	inVertices = lazy.Regexp(`(?i)\b(\d+) (?:vertices|nodes)\b|^#define V +(\d+)`)
	// heading matches the words above a graph or its columns.
	heading = lazy.Regexp(`(?i)^(?:(?:graph|example|sample|input|case|problem|exercise|test|week|map|figure)[ #\d]*:?|graph ?\w* ?\{|\pL+[,;\t] *neighbou?r|` +
		`(?:edges?|edge list|borders|conflicts|connections|links|neighbou?rs|(?:adjacency )?(?:matrix|lists?)):?|` +
		`(?:(?:source|target|from|to|src|dst|node ?[12]|vertex ?[12])[\s,;"]*){2}|u[\s,;"]+v)$`)
	// wrapping matches a bullet, the {} with which NetworkX ends an edge, and the brace that ends a DOT file.
	wrapping   = lazy.Regexp(`^[-*•] +(\pL)| \{\}$|^\}$`)
	link       = lazy.Regexp(`\s*(?:<?--?>|---?|—|→|↔)\s*|\s+-\s+`)
	dimacsHead = lazy.Regexp(`^\s*p\s+(?:edges?|col)\s`)
	variants   = lazy.Regexp(`(?i)\b(?:(?:is|be|are) (?:red|green|blue|yellow)|pre-?colou?red|colou?r the edges|edge[ -]colou?ring)\b`)
)

// A number is one that the text states. The zero value stands for none.
type number struct {
	line int
	n    int64
}

// An entry is the cells of a line that holds part of the graph.
type entry struct {
	input.Row
	head   bool   // the first cell is a vertex, and the others are its neighbours
	linked bool   // a sign such as -- shows that it is an edge
	tail   string // what follows its colon or that sign
}

// A reader gathers all the lines first, since only the whole tells a matrix from a list, or a size from an edge.
type reader struct {
	input.Remarks
	dimacs                   bool
	entries                  []entry
	listed                   entry // the vertices, if the text names them
	vertices, edges, colours number
	lone                     map[int]input.Row // by depth, a value in brackets that is no list
	mentioned                number            // of the vertices, in a remark
	perhapsColours           number            // such as m = 3, which may count the edges
}

func read(text io.Reader, o puzzle.Options) (*Problem, error) {
	r := reader{Remarks: input.Remarks{Variants: variants()}, lone: map[int]input.Row{}}
	if err := r.gather(text); err != nil {
		return nil, err
	}
	g, err := r.graph()
	if err != nil {
		return nil, err
	}
	if len(g.names) == 1 { // String cannot list a lone name: "vertices: 7" is a count
		g.names[0] = "1"
	}
	if n := r.mentioned.n; r.mentioned.line > 0 && n != int64(len(g.names)) {
		return nil, input.Bad(r.mentioned.line, fmt.Sprint(len(g.names), " vertices"), fmt.Sprint(n, ", as this line says")).
			Advise(fmt.Sprintf(`write "vertices: %d" or, %s`, n, input.IfRemark))
	}
	return r.problem(g, o)
}

// gather drops DIMACS's comments before the rest is read, since they may look like anything.
func (r *reader) gather(text io.Reader) error {
	var lines []string
	err := input.NewScanner(text).EachLine(func(line input.Line) error {
		lines, r.dimacs = append(lines, line.Text), r.dimacs || dimacsHead().MatchString(line.Text)
		return nil
	})
	if err != nil {
		return err
	}
	for i, line := range lines {
		if r.dimacs && strings.HasPrefix(strings.TrimSpace(line), "c") && !labelled().MatchString(line) {
			lines[i] = ""
		}
	}
	scanner := input.NewScanner(strings.NewReader(strings.Join(lines, "\n")))
	scanner.Names = true
	return scanner.Each(r.add)
}

func (r *reader) add(row input.Row) (err error) {
	switch {
	case row.Answer && row.Text == "constraints:" && r.listed.N > 0 && len(r.entries) == 0: // not a judge's, which are passed over
		return input.Bad(row.N, "constraints below the vertices", "edges").Advise(`write "edges:", and then a line such as "A B" for each`)
	case row.Answer && !r.amongNeighbours(row) || row.Form == input.End:
		return nil
	case row.Form == input.Value:
		return r.assign(row)
	case row.Form != input.List:
		return r.addLine(row)
	case row.Text != "":
		row.Cells, err = row.Split(',')
	}
	return cmp.Or(err, r.addList(row))
}

// amongNeighbours reports whether a row goes on with a dictionary of neighbours, in which even "Output" is a vertex.
func (r *reader) amongNeighbours(row input.Row) bool {
	last := len(r.entries) - 1
	return last >= 0 && r.entries[last].head && row.Form == input.List && row.Depth > 1 && row.Depth == r.entries[last].Depth
}

// addList takes an innermost list of source code.
func (r *reader) addList(row input.Row) error {
	e := entry{Row: row, linked: true}
	key, isKeyed := strings.CutSuffix(row.Label, ":")
	switch {
	case verticesName().MatchString(row.Name) && (!isKeyed || len(key) > 1): // V may be a vertex
		r.listed = e
		return nil
	case coloursName().MatchString(row.Name) && (!isKeyed || len(key) > 1) && strings.ContainsFunc(row.Text, unicode.IsLetter):
		return r.colours.set(row.N, fmt.Sprint(len(row.Cells)))
	case row.Text == "" && (row.Depth == 1 && !isKeyed || label().MatchString(key)):
		return nil
	case isKeyed && !label().MatchString(key):
		e.head, e.Cells = true, append([]string{key}, row.Cells...)
	case input.IsNumber(row.Name):
		return row.Bad("neighbours with no weights")
	case row.Depth == 1 && row.Name != "":
		return otherList(e)
	}
	r.entries = append(r.entries, e)
	return nil
}

func otherList(e entry) error {
	return input.Bad(e.N, "the list "+input.Quote(cmp.Or(strings.TrimRight(e.Label, ":="), e.Name)), "one list of edges, one matrix, or one list of neighbours for each vertex")
}

// checkLists refuses lists in code that are not all parts of one graph, such as a dictionary of domains beside it.
func (r *reader) checkLists() error {
	if len(r.entries) > 1 && r.entries[0].head && r.entries[0].Name == "v" && !r.entries[1].head { // {"V": […], "E": […]}
		r.listed, r.entries = r.entries[0], r.entries[1:]
		r.listed.Cells = r.listed.Cells[1:]
	}
	heads := map[string]bool{}
	for i, e := range r.entries {
		if e.Form != input.List {
			continue
		}
		above := r.entries[max(i-1, 0)]
		if e.head && (heads[e.Cells[0]] || len(r.entries) == 1 && isLong(e.Cells[0])) || above.Form == input.List && (above.head != e.head || !e.head && above.Name != e.Name) {
			return otherList(e)
		} else if lone := r.lone[e.Depth-1]; e.head && lone.N > 0 {
			return input.Bad(lone.N, input.Quote(lone.Label+lone.Text), "a list of neighbours for each vertex")
		} else if e.head {
			heads[e.Cells[0]] = true
		}
	}
	return nil
}

func (r *reader) assign(row input.Row) error {
	if row.Depth > 0 && !coloursName().MatchString(row.Name) {
		r.lone[row.Depth] = row
	}
	switch {
	case input.HasWord(row.Text, "") && !coloursName().MatchString(row.Name): // n = len(graph)
		return r.Pass(row)
	case verticesName().MatchString(row.Name):
		return r.vertices.set(row.N, row.Text)
	case coloursName().MatchString(row.Name):
		return r.setColours(row.N, row.Text)
	case row.Name == "e" || row.Name == "edges":
		return r.edges.set(row.N, row.Text)
	case row.Name == "m":
		return r.perhapsColours.set(row.N, row.Text)
	}
	return r.Pass(row)
}

func (stated *number) set(line int, text string) error {
	n, err := input.Int(line, strings.TrimSpace(text))
	if err == nil && stated.line > 0 && stated.n != n {
		return input.Bad(line, fmt.Sprint(n), fmt.Sprintf("%d, as line %d says", stated.n, stated.line)).Advise("give one puzzle at a time")
	}
	*stated = number{line, n}
	return err
}

func (r *reader) addLine(row input.Row) (err error) {
	text := wrapping().ReplaceAllString(strings.Trim(strings.ReplaceAll(input.Uncomment(row.Text), "|", ";"), " \t,;"), "$1")
	if input.IsFlags(text) {
		var colours string
		if err := input.SetFlags(row.Line, map[string]*string{"--colours=": &colours}); err != nil {
			return err
		}
		return r.colours.set(row.N, colours)
	}
	if input.IsEmpty(text) || input.IsComment(text) || input.IsRule(row.Text) || text[0] == '%' {
		if strings.HasPrefix(row.Text, "#define") {
			r.noteMention(row.Line)
		}
		return r.Pass(row)
	}
	if (text[0] > '9' || text[0] == '"') && !strings.HasPrefix(text, "e ") || strings.Contains(text, "olo") {
		if match := labelled().FindStringSubmatch(text); match != nil {
			return r.addLabelled(row, strings.ToLower(strings.TrimSuffix(match[1], ":")), match[2])
		} else if match := inColours().FindStringSubmatch(text); match != nil {
			return r.setColours(row.N, match[1])
		} else if heading().MatchString(strings.Trim(text, `"`)) && (len(r.entries) == 0 || strings.HasSuffix(text, ":")) {
			return nil
		}
	}
	e := entry{Row: row, linked: strings.ContainsAny(text, "-—→↔")}
	head, rest, hasHead := strings.Cut(text, ":")
	switch {
	case hasHead:
		rest = strings.Trim(rest, " \t[]{}")
		e.Cells, err = cells(row.N, rest)
		e.head, e.tail, e.Cells = true, rest, append([]string{strings.TrimSpace(head)}, e.Cells...)
	case e.linked && link().MatchString(text):
		if e.Cells = link().Split(text, -1); len(e.Cells) == 2 && !input.IsNumber(e.Cells[0]) {
			if e.tail = e.Cells[1]; strings.ContainsAny(e.tail, ",;") {
				var neighbours []string
				neighbours, err = cells(row.N, e.tail)
				e.Cells = append(e.Cells[:1], neighbours...)
			}
		}
	case e.linked && text[0] != '-' && !strings.ContainsAny(text, " \t,;"):
		e.Cells = strings.Split(text, "-")
	default:
		e.Cells, err = cells(row.N, text)
	}
	if len(e.Cells) > 0 {
		r.entries = append(r.entries, e)
	}
	return err
}

func (r *reader) addLabelled(row input.Row, name, value string) (err error) {
	if row.Name, row.Text = name, value; input.IsNumber(value) || coloursName().MatchString(name) {
		return r.assign(row)
	}
	if row.Cells, err = cells(row.N, value); err != nil {
		return err
	}
	row.Depth = 1
	return r.addList(row)
}

func cells(line int, text string) ([]string, error) {
	fields, err := input.Line{N: line, Text: text}.Fields()
	return input.Trim(fields), err
}

// graph makes sense of the entries.
func (r *reader) graph() (*graph, error) {
	if r.dimacs {
		return r.fromDIMACS()
	}
	if err := cmp.Or(r.checkLists(), r.dropTitles()); err != nil {
		return nil, err
	}
	if g, err := r.fromMatrix(); g != nil || err != nil {
		return g, err
	}
	return r.fromLists()
}

// dropTitles passes the words above a graph of numbers as remarks. Where vertices have names, words are no title.
func (r *reader) dropTitles() error {
	isData := func(e entry) bool { return len(e.Cells) > 0 && 2*input.Count(e.Cells, input.IsNumber) >= len(e.Cells) }
	first := slices.IndexFunc(r.entries, isData)
	if first < 0 || 2*input.Count(r.entries[first:], isData) <= len(r.entries[first:]) {
		return nil
	}
	if first > 0 && len(r.entries[first-1].Cells) >= len(r.entries[first].Cells)-1 && len(r.entries[first].Cells) > 2 && !input.IsNumber(r.entries[first].Cells[0]) {
		first-- // the labels of a matrix's columns
	} else if first > 0 && input.AreLabels(r.entries[first-1].Cells) {
		first--
	}
	for _, title := range r.entries[:first] {
		if !input.HasWord(title.Text, "") || title.linked && len(title.Cells) == 2 {
			return title.Bad("vertices that are all numbers, or all names")
		} else if err := r.Pass(title.Row); err != nil {
			return err
		}
		r.noteMention(title.Line)
	}
	r.entries = r.entries[first:]
	return nil
}

// noteMention keeps any number of vertices that a remark gives, to be checked against the graph.
func (r *reader) noteMention(remark input.Line) {
	if match := inVertices().FindStringSubmatch(remark.Text); match != nil {
		r.mentioned.line = remark.N
		r.mentioned.n, _ = input.Int(remark.N, match[1]+match[2])
	}
}

// problem settles the number of colours. The flag overrules the text.
func (r *reader) problem(g *graph, o puzzle.Options) (*Problem, error) {
	const how = `give --colours K, or a line "colours: K"`
	colours := r.colours
	switch perhaps := r.perhapsColours; {
	case o.Has(coloursFlag):
		n, err := input.Int(0, o.Value(coloursFlag))
		if colours = (number{0, n}); err != nil {
			return nil, input.Bad(0, "--colours "+input.Quote(o.Value(coloursFlag)), "a whole number")
		}
	case colours.line > 0:
	case perhaps.line > 0 && perhaps.n == int64(len(g.edges)):
		return nil, input.Bad(perhaps.line, fmt.Sprint(perhaps.n, ", which may count the edges or the colours"), "one meaning").Advise(how)
	case perhaps.line > 0:
		colours = perhaps
	case o.Count:
		return nil, input.Bad(0, "no number of colours", "one to count with").Advise(how)
	default:
		p := newProblem(g, paint.Enough(g.neighbours))
		p.fewest = true
		return p, nil
	}
	if colours.n < 1 || colours.n > mostColours {
		return nil, input.Bad(colours.line, fmt.Sprint(colours.n, " colours"), fmt.Sprint("at least 1 and at most ", mostColours))
	}
	return newProblem(g, int(colours.n)), nil
}
