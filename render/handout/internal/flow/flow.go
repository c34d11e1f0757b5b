// Package flow works out which cells of a notebook can be affected by certain lines of it: by a
// solution, whose results a student edition must not show, or by a student's own puzzle. Start at [Follow].
//
// It errs towards "affected". Each Go cell is a new program, so only names and files carry anything from
// one to the next, and those are followed. In any other kernel, whatever runs later is affected.
package flow

import (
	"regexp"
	"slices"
	"strconv"

	"clew/render/handout/internal/notebook"
)

// Names that no program can declare, for the ways round a name.
const (
	anything     = "(anything)"      // affected as soon as any name is
	machine      = "(machine)"       // files, the environment, and the memory of another kernel
	cases        = "(cases)"         // what %%cases keeps for %check
	everyProgram = "(every program)" // what runs before main in each Go cell
)

// A part is a declaration, or what a cell does when it runs.
type part struct {
	defines  []string
	mentions []string
	marked   bool // it has one of the lines being followed
}

// A program is what one cell adds to a session.
type program struct {
	declarations []part
	run          part
	opaque       bool // there is no telling what it reads
}

// A session is the names that are affected so far. None is ever cleared, since a cell that declares it again may fail.
type session struct {
	affected map[string]bool
	users    map[string][]part // the declarations that mention each name
}

func (s session) reaches(p part) bool {
	return p.marked || slices.ContainsFunc(p.mentions, func(name string) bool { return s.affected[name] })
}

func (s session) affect(names ...string) {
	for _, name := range names {
		if !s.affected[name] {
			s.affected[name], s.affected[anything] = true, true
			for _, user := range s.users[name] {
				s.affect(user.defines...)
			}
		}
	}
}

// add runs a cell, and reports whether it was affected.
func (s session) add(p program) bool {
	for _, d := range p.declarations {
		for _, name := range d.mentions {
			s.users[name] = append(s.users[name], d)
		}
		if s.reaches(d) {
			s.affect(d.defines...)
		}
	}
	affected := s.reaches(p.run) || p.opaque && s.affected[anything]
	if affected {
		s.affect(p.run.defines...)
	}
	return affected
}

// Follow reports, for each cell, whether its outputs may depend on a line that marked picks.
// Cells and lines count from 0.
func Follow(nb *notebook.Notebook, marked func(cell, line int) bool) []bool {
	s := session{affected: map[string]bool{}, users: map[string][]part{}}
	programs, affected := read(nb, marked), make([]bool, len(nb.Cells))
	for i, p := range programs {
		affected[i] = s.add(p)
	}
	// A count higher than a cell's place shows that it may have been run after the cells below it.
	place, firstMarked := 0, firstRun(nb, programs)
	for i, p := range programs {
		if count := countOf(nb.Cells[i]); count > 0 {
			place++
			affected[i] = affected[i] || count > place && s.reaches(p.run) || p.opaque && firstMarked > 0 && count > firstMarked
		}
	}
	return affected
}

// firstRun is the lowest execution count of a marked cell, or 0 if none has one.
func firstRun(nb *notebook.Notebook, programs []program) (first int) {
	for i, p := range programs {
		if count := countOf(nb.Cells[i]); p.run.marked && count > 0 && (first == 0 || count < first) {
			first = count
		}
	}
	return first
}

func countOf(cell notebook.Cell) int {
	count, _ := strconv.Atoi(string(cell.Count)) // null is 0
	return count
}

// Redeclaring reports, for each cell, whether it declares something that another cell declares too.
// To go back and run a cell again is sound only if those are run again in their turn.
func Redeclaring(nb *notebook.Notebook) []bool {
	twice, first := make([]bool, len(nb.Cells)), map[string]int{}
	for i, p := range read(nb, func(int, int) bool { return false }) {
		for _, d := range p.declarations {
			name := d.defines[0]
			if earlier, ok := first[name]; !ok {
				first[name] = i
			} else if earlier != i && name != everyProgram {
				twice[earlier], twice[i] = true, true
			}
		}
	}
	return twice
}

// Matching picks, for [Follow], the lines in which pattern is found.
func Matching(nb *notebook.Notebook, pattern *regexp.Regexp) func(cell, line int) bool {
	lines := make([][]string, len(nb.Cells))
	for i, cell := range nb.Cells {
		lines[i] = cell.Lines()
	}
	return func(cell, line int) bool { return pattern.MatchString(lines[cell][line]) }
}
