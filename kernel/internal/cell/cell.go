// Package cell reads the text of a Go cell the way GoNB does: as directives (lines that start
// with % or !), declarations, and the statements after "%%". Start at [Parse].
package cell

import (
	"slices"
	"strings"
	"unicode"

	"clew/internal/lazy"
)

// commentPrefix hides a directive from a Go editor.
const commentPrefix = "//gonb:"

// foreign lists GoNB's magics whose body is not Go.
var foreign = []string{"%%writefile", "%%script", "%%bash", "%%sh", "%%gx"}

// startsLikePackage matches lines, such as "packages := 3", that GoNB would drop as a package clause.
var startsLikePackage = lazy.Regexp(`^package\w`)

// A Cell is Go with directives between its lines.
type Cell struct {
	Directives []Directive
	// Foreign says that the one directive is the first line, and the rest is not Go.
	Foreign bool
	lines   []string
	last    ending
}

// A Directive is a line that starts with % or !, with the lines that continue it.
type Directive struct {
	Text       string
	Line, next int // from 0
}

// Parse finds the directives in code.
func Parse(code string) Cell {
	c := Cell{lines: strings.Split(strings.ReplaceAll(code, "\r\n", "\n"), "\n")}
	var state lexer
	for i := 0; i < len(c.lines); i++ {
		line := c.lines[i]
		if state.quote == 0 {
			line = tidy(line)
			c.lines[i] = line
		}
		switch {
		case state.quote == '`' && isCutOut(line): // a row of a pasted puzzle; the string's value stays the same
			c.lines[i] = "`+`" + line
		case state.quote == '*' && isCutOut(line), state.quote == 0 && startsLikePackage().MatchString(line):
			c.lines[i] = " " + line
		case !isDirective(line):
		default:
			d := c.directiveAt(i)
			if i == 0 && slices.Contains(foreign, d.Name()) {
				d.next = 1
				return Cell{Directives: []Directive{d}, Foreign: true, lines: c.lines}
			}
			c.Directives = append(c.Directives, d)
			i = d.next - 1
			continue
		}
		state.read(line)
	}
	c.last = c.findEnding()
	return c
}

// tidy takes the indent off a "%%", and mends an indent of no-break spaces, as pasted from a page.
func tidy(line string) string {
	text := strings.TrimLeftFunc(line, unicode.IsSpace)
	if strings.TrimSpace(text) == "%%" {
		return "%%"
	}
	return strings.ReplaceAll(line[:len(line)-len(text)], "\u00a0", " ") + text
}

func isDirective(line string) bool {
	line = strings.TrimPrefix(line, commentPrefix)
	return len(line) > 1 && (line[0] == '%' || line[0] == '!')
}

// isCutOut reports whether GoNB would take the line out of the Go, which it does even in a string or a comment.
func isCutOut(line string) bool { return isDirective(line) || strings.HasPrefix(line, "package") }

func (c Cell) directiveAt(i int) Directive {
	d := Directive{Line: i, next: i}
	for more := true; more && d.next < len(c.lines); d.next++ {
		d.Text, more = strings.CutSuffix(d.Text+strings.TrimPrefix(c.lines[d.next], commentPrefix), `\`)
		if more {
			d.Text += " "
		}
	}
	return d
}

// Name is the directive's first word, such as "%env" or "%%", or "!" for a shell command.
func (d Directive) Name() string {
	name, _ := d.split()
	return name
}

// Rest is what follows the name.
func (d Directive) Rest() string {
	_, rest := d.split()
	return rest
}

func (d Directive) split() (name, rest string) {
	sign, text := d.Text[:1], strings.TrimSpace(d.Text[1:])
	if sign == "!" {
		return sign, text
	}
	end := strings.IndexFunc(text+" ", unicode.IsSpace)
	return sign + text[:end], strings.TrimSpace(text[end:])
}

// Has reports whether the cell has a directive with one of the names.
func (c Cell) Has(names ...string) bool {
	return slices.ContainsFunc(c.Directives, func(d Directive) bool { return slices.Contains(names, d.Name()) })
}

// Rewrite returns the cell with each directive replaced by one line, which may
// be empty. Every line keeps its number.
func (c Cell) Rewrite(replace func(Directive) string) string {
	lines := slices.Clone(c.lines)
	for _, d := range c.Directives {
		clear(lines[d.Line:d.next])
		lines[d.Line] = replace(d)
	}
	return strings.Join(lines, "\n")
}

// Only returns the cell without the directives that are not named.
func (c Cell) Only(names ...string) string {
	return c.Rewrite(func(d Directive) string {
		if slices.Contains(names, d.Name()) {
			return d.Text
		}
		return ""
	})
}

// Line returns line i, counting from 0, or "" if there is none.
func (c Cell) Line(i int) string {
	if i < 0 || i >= len(c.lines) {
		return ""
	}
	return c.lines[i]
}

// Declarations returns the Go that comes before "%%".
func (c Cell) Declarations() string {
	before, _ := c.halves()
	return strings.TrimRightFunc(before, unicode.IsSpace)
}

// Statements returns the Go that comes after "%%", or without that line the expression that ends the cell.
func (c Cell) Statements() string {
	_, after := c.halves()
	return after
}

func (c Cell) halves() (before, after string) {
	if c.Foreign {
		return "", ""
	}
	source := c.Only()
	if at := c.mainLine(); at >= 0 {
		lines := strings.Split(source, "\n")
		return strings.Join(lines[:at], "\n"), strings.Join(lines[at:], "\n")
	}
	if c.last.expression != nil {
		return source[:c.last.from], source[c.last.from:]
	}
	return source, ""
}

// mainLine returns the line of "%%", counting from 0, or -1.
func (c Cell) mainLine() int {
	for _, d := range c.Directives {
		if d.Name() == "%%" || d.Name() == "%main" {
			return d.Line
		}
	}
	return -1
}
