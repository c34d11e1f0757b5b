package edition

import (
	"fmt"
	"slices"
	"strings"

	"clew/internal/lazy"
)

// A Role is the part that a line of source plays in an exercise.
type Role int

// The key has markers and solutions; a student edition has a blank in their place.
const (
	Plain Role = iota
	Marker
	Solution
	Blank
)

// The words of a marker: clew's and their near misses, nbgrader's hidden tests and mark scheme, and Otter's IGNORE.
const (
	gap     = `[\s\p{Z}_-]*`
	edge    = `(BEGINS?|STARTS?|ENDS?)`
	subject = `(SOLUTION|ANSWER|HIDDEN` + gap + `TEST|MARK(?:ING)?` + gap + `SCHEME|IGNORE)S?`
	// An official word, or one of whose, may stand before the subject.
	official = `MODEL|SAMPLE|REFERENCE|OFFICIAL|WORKED|(?:INSTRUCTOR|LECTURER|TEACHER|STAFF)(?:['’]?S)?`
	whose    = `(?:(?:THE|YOUR|MY|OUR|STUDENT|EXAMPLE|` + official + `)` + gap + `)*`
	comment  = `(//+|#+|--|%+|;+|/\*+|<!--)`
)

var (
	// marker is a line that is only a marker, in either order of its words, among any signs.
	marker = lazy.Regexp(`(?i)^[^\pL\pN]*(?:` + edge + gap + `(?:OF)?` + gap + whose + subject + `|` + whose + subject + gap + edge + `)` +
		gap + `(?:HERE|(NO` + gap + `PROMPT))?[^\pL\pN]*$`)
	// invitation reads as a marker, but in a cell with no END it only tells students where to write.
	invitation = lazy.Regexp(`^[^\pL\pN]*(?:(?:[Bb]egin|[Ss]tart) (?:your|the) (?:answer|solution)|(?:[Yy]our|[Tt]he) (?:answer|solution) (?:begin|start)s)(?: here)?[^\pL\pN]*$`)
	// trailing is Otter's mark at the end of a line of code.
	trailing = lazy.Regexp(`^(\s*)(\S.*?)(#+|//+|/\*) ?(?:(SOLUTION|ANSWER)\b(\s+NO PROMPT)?|(?:SEED|IGNORE)\s*$)`)
	// promptEdge opens or closes the string in which Otter keeps code that only students get.
	promptEdge = lazy.Regexp(`^[\s"';.=]*(?:#|//) ?(?:BEGIN|END) PROMPT\s*$`)
	// nearMarker is what was probably meant as a marker. To pass it over would hand out the answer.
	nearMarker = lazy.Regexp(`\b(?:BEGIN|START|END)` + gap + `(?:OF)?` + gap + `(?:SOL[A-Z]*N|SOL\b|ANS|HIDDEN|MARK(?:ING)?` + gap + `SCHEME)` +
		`|\b(?:BEGIN|START|END)(?:[\s\p{Z}_-]+[A-Z\d'’]+){1,3}[\s\p{Z}_-]+(?:SOL[A-Z]*N|ANSWER)` +
		`|\b` + subject + gap + edge + `\b` +
		`|(?i:` + comment + `\s*(?:begin|end)` + gap + `(?:(?:YOUR|` + official + `)` + gap + `)?` + subject + `\b)`)
	codeSpan   = lazy.Regexp("`+[^`]*`+")
	opening    = lazy.Regexp(`^([\s\p{Z}>]*)` + comment + `?`)
	assignment = lazy.Regexp(`^(?:[\w.]+(?:\[[^\]]*\])*(?:\s*,\s*)?)+(?:: [\w.\[\], ]+)?\s*(?:=|<-)\s`)
	// markerWord spares the patterns above nearly every line.
	markerWord = lazy.Regexp(`(?i)sol|ans|hidden|scheme|ignore|seed|prompt`)
)

// A cut is lines that students do not get.
type cut struct {
	from, to int    // indexes of its first line, and of the one after its last
	prompt   string // the line that stands in their place; empty for none
	exercise bool   // students are to write it, as they are not a hidden test
}

// A markup is what the markers in one cell's source say.
type markup struct {
	roles []Role
	cuts  []cut
}

// A dialect decides how a prompt is written.
type dialect struct {
	prose  bool
	python bool // whose blocks cannot be empty
}

// readMarkers finds the cuts in a cell's lines. Prose may speak of a marker in backquotes.
func readMarkers(lines []string, d dialect) (markup, error) {
	m := markup{roles: make([]Role, len(lines))}
	var open *cut
	var opened string // the subject of the open cut
	ends := slices.ContainsFunc(lines, func(line string) bool { begins, name, _ := markerOn(line); return name != "" && !begins })
	for i, line := range lines {
		begins, name, prompted := markerOn(line)
		switch {
		case begins && !ends && invitation().MatchString(line):
		case open != nil && name != opened && (name != "" || !nearMiss(line, d)):
			m.roles[i] = Solution
		case open != nil && begins:
			return m, fmt.Errorf("line %d: BEGIN %s is not closed before the next, on line %d: add END %[2]s", open.from+1, name, i+1)
		case open != nil && name != "":
			m.roles[i], open.to = Marker, i+1
			m.cuts, open = append(m.cuts, *open), nil
		case begins:
			m.roles[i], open, opened = Marker, &cut{from: i, exercise: name == "SOLUTION" || name == "ANSWER"}, name
			if open.exercise && prompted {
				open.prompt = d.prompt(line)
			}
		case name != "":
			return m, fmt.Errorf("line %d: END %s has no BEGIN %[2]s before it in its cell", i+1, name)
		default:
			if err := m.readLine(i, line, d); err != nil {
				return m, fmt.Errorf("line %d: %w", i+1, err)
			}
		}
	}
	if open != nil {
		return m, fmt.Errorf("line %d: BEGIN %s is never closed: add END %[2]s in the same cell", open.from+1, opened)
	}
	return m, nil
}

// markerOn reads a line that opens or closes a cut. For any other, name is empty.
func markerOn(line string) (begins bool, name string, prompted bool) {
	if !markerWord().MatchString(line) || strings.Count(line, "`") > 1 {
		return false, "", false
	}
	match := marker().FindStringSubmatch(strings.ToUpper(line))
	if match == nil {
		return false, "", false
	}
	name = strings.Join(strings.FieldsFunc(match[2]+match[3], func(r rune) bool { return r < 'A' || r > 'Z' }), " ")
	return !strings.HasPrefix(match[1]+match[4], "END"), name, match[5] == ""
}

func nearMiss(line string, d dialect) bool {
	if d.prose {
		line = codeSpan().ReplaceAllString(line, "")
	}
	return markerWord().MatchString(line) && nearMarker().MatchString(line)
}

// readLine deals with a line outside any cut, which may have a mark of its own.
func (m *markup) readLine(i int, line string, d dialect) error {
	if !markerWord().MatchString(line) {
		return nil
	}
	if nearMiss(line, d) {
		return fmt.Errorf("found %.60q, expected // BEGIN SOLUTION or // END SOLUTION on a line of its own", strings.TrimSpace(line))
	}
	if d.prose {
		line = codeSpan().ReplaceAllString(line, "")
	}
	match := trailing().FindStringSubmatch(line)
	switch {
	case promptEdge().MatchString(line):
		m.roles[i], m.cuts = Marker, append(m.cuts, cut{from: i, to: i + 1})
	case match != nil && strings.Trim(match[2], "#/ ") != "":
		indent, code, sign := match[1], match[2], match[3]
		c := cut{from: i, to: i + 1, exercise: match[4] != ""}
		if c.exercise && match[5] == "" {
			c.prompt = d.prompt(indent + sign)
			if d.python {
				c.prompt = indent + assignment().FindString(code) + strings.TrimSpace(c.prompt)
			}
		}
		m.roles[i], m.cuts = Solution, append(m.cuts, c)
	}
	return nil
}

// prompt is the line that stands for a solution, in the indentation and the language of its marker.
func (d dialect) prompt(begin string) string {
	match := opening().FindStringSubmatch(begin)
	indent, sign := match[1], match[2]
	switch {
	case sign == "<!--" || d.prose && !strings.HasPrefix(sign, "/"):
		return indent + "*Your answer here.*"
	case d.python:
		return indent + "...  # Your code here."
	case sign == "--":
		return indent + "-- Your code here."
	case sign != "" && sign[0] != '/':
		return indent + sign[:1] + " Your code here."
	}
	return indent + "// Your code here."
}
