package colouring

import (
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/solvers/internal/input"
)

// After "A:" or "A ->", a space may part two neighbours, or the words of one name, or a name from a weight.
// The names that the rest of the text leaves in no doubt decide.

var (
	// initials matches a name, such as B, NSW or v1, that is hardly a word of a longer one.
	initials     = lazy.Regexp(`^(?:\pL|\p{Lu}{2,3})\d*$`)
	endsInNumber = lazy.Regexp(`^(.+) \d[\d.]*$`)
	noNeighbours = lazy.Regexp(`(?i)^(?:none|nothing|-)$`)
	label        = lazy.Regexp(`(?i)^(?:edges?|notes?|title|graph|name|source|author|comment|hint|question|task)$`)
	twoEdges     = lazy.Regexp(`^\pL-\pL$`)
)

// sureNames are those that stand alone somewhere in the text.
type sureNames struct {
	known    map[string]bool
	longest  int  // the most words in one
	numbered bool // one is like "Room 1"
	commas   bool // some line parts its neighbours with them
}

func (s *sureNames) add(names ...string) {
	for _, name := range names {
		s.known[name], s.longest = true, max(s.longest, min(1+strings.Count(name, " "), 20))
		s.numbered = s.numbered || endsInNumber().MatchString(name)
	}
}

func (s *sureNames) has(name string) bool { return s.known[name] || initials().MatchString(name) }

// split parts text into the longest names that are known, and single words, and counts the words that are in doubt.
func (s *sureNames) split(text string) (names []string, doubtful int) {
	for words := strings.Fields(text); len(words) > 0; {
		n := max(min(s.longest, len(words)), 1)
		for n > 1 && !s.known[strings.Join(words[:n], " ")] {
			n--
		}
		if name := strings.Join(words[:n], " "); name != "and" {
			if names = append(names, name); !s.has(name) {
				doubtful++
			}
		}
		words = words[n:]
	}
	return names, doubtful
}

// partNeighbours settles the cells of each line that has a vertex's name and then more.
func (r *reader) partNeighbours() error {
	sure := sureNames{known: map[string]bool{}}
	sure.add(r.listed.Cells...)
	for _, e := range r.entries {
		switch {
		case e.tail == "" || !strings.ContainsAny(e.tail, " \t"):
			sure.add(e.Cells...)
		case strings.ContainsAny(e.tail, ",;"):
			sure.commas = true
			sure.add(slices.DeleteFunc(slices.Clone(e.Cells), func(name string) bool { return strings.Contains(name, "and ") })...)
			fallthrough
		default:
			sure.add(e.Cells[0])
		}
	}
	heads := map[string]bool{}
	for _, e := range r.entries {
		if e.tail != "" {
			heads[e.Cells[0]] = true
		}
	}
	for i, e := range r.entries {
		if e.tail == "" || input.IsNumber(e.Cells[0]) {
			continue
		}
		if e.head && r.listed.N == 0 && label().MatchString(e.Cells[0]) {
			return e.Bad("a vertex and its neighbours").Advise(`give each edge a line, start a remark with #, or list the vertices above, as "vertices: A, B, C"`)
		}
		neighbours, err := sure.neighbours(e)
		if err != nil {
			return err
		} else if noNeighbours().MatchString(e.tail) && !heads[e.tail] {
			neighbours = nil
		}
		r.entries[i].Cells, r.entries[i].head = slices.Concat(e.Cells[:1], neighbours), e.head || len(neighbours) != 1
	}
	return nil
}

func (s *sureNames) neighbours(e entry) ([]string, error) {
	const advice = `put commas between neighbours, or list the vertices above, as "vertices: A, B, C"`
	if strings.ContainsAny(e.tail, ",;") {
		last := len(e.Cells) - 1
		if last == 0 {
			return nil, nil
		} else if names, doubtful := s.split(e.Cells[last]); doubtful == 0 && strings.Contains(e.Cells[last], "and ") {
			return slices.Concat(e.Cells[1:last], names), nil
		}
		return append(e.Cells[1:last:last], strings.TrimPrefix(e.Cells[last], "and ")), nil
	}
	if name := strings.Trim(e.tail, `"`); s.known[name] || !strings.ContainsAny(name, " \t") || e.tail == `"`+name+`"` && !strings.Contains(name, `"`) {
		return []string{name}, nil
	}
	if match := endsInNumber().FindStringSubmatch(e.tail); match != nil && (!s.numbered || s.known[match[1]]) {
		return nil, e.Bad("vertices with no weight after them").Advise(`if the number is part of a name, list the vertices above, as "vertices: A, B, C"`)
	}
	names, doubtful := s.split(strings.ReplaceAll(e.tail, `"`, ""))
	others := slices.ContainsFunc(names, func(name string) bool { return s.known[name] && name != e.Cells[0] })
	switch arrow := strings.ContainsAny(e.Text, ">→"); {
	case doubtful == 0, e.head && s.longest < 2 && !s.commas && !strings.Contains(e.tail, " and "):
		return names, nil
	case !e.head && !arrow, !others && (!e.head || s.commas):
		return []string{e.tail}, nil
	}
	return nil, input.Bad(e.N, input.Quote(e.tail)+", which may be one vertex or several", "one meaning").Advise(advice)
}
