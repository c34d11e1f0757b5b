package replay

import (
	"fmt"
	"slices"
	"strings"

	"clew/solvers/search"
	"clew/watch/internal/verdict"
	"clew/watch/trace/recording"
)

// misspeltSolution returns a verdict if the search finds a solution, and writes one of its moves down as some other.
func (a *attempt) misspeltSolution() *verdict.Verdict {
	i := slices.IndexFunc(a.steps, func(s step) bool { return s.slip != nil && !s.slip.Excusable })
	if i < 0 {
		i = slices.IndexFunc(a.steps, func(s step) bool { return s.slip != nil })
	}
	if i < 0 {
		return nil
	}
	slip := a.steps[i].slip
	sentence := "Your program finds this solution, but " + slip.What + "."
	if slip.Excusable {
		sentence += " The run does not show whether it pictures the board another way round."
	}
	return new(a.at(a.before+i+1, slip.Line, slip.Excusable, sentence))
}

// spoiltSolution returns a verdict if the search collects its working list in the place of a copy.
// That shows when one line changes both that list and the solutions which it has kept.
func (a *attempt) spoiltSolution() *verdict.Verdict {
	first := slices.IndexFunc(a.steps, func(s step) bool { return s.kind == search.Solved })
	if first < 0 || a.claims.signal == nil || a.claims.signal.sign == prints {
		return nil
	}
	for _, tally := range a.rec.Tallies {
		if !countsSolutions(tally.Name) || len(tally.Steps) != a.found() {
			continue
		}
		for _, edit := range tally.Edits {
			sameLine := func(c recording.Change) bool { return c.Step == edit.Step && c.Line == edit.Line }
			shares := func(g *recording.Grid) bool { return g.Name != tally.Name && slices.ContainsFunc(g.Changes, sameLine) }
			working := slices.IndexFunc(a.rec.Grids, shares)
			if edit.Step < tally.Steps[0] || working < 0 {
				continue
			}
			sentence := fmt.Sprintf("Your program puts this solution in %s without copying all of it, so line %d changes it there too.", tally.Name, edit.Line)
			unsettled := a.rec.Output != "" && !a.endsByPrinting(a.tables.named(a.rec.Grids[working].Name))
			if unsettled { // it may want only their number
				sentence += " The run does not show whether that spoils what it prints."
			}
			return new(a.at(a.before+first+1, int(edit.Line), unsettled, sentence))
		}
	}
	return nil
}

// endsByPrinting reports whether the output after the search holds a table as the search leaves it.
func (a *attempt) endsByPrinting(t *table) bool {
	a.tables.rewind()
	a.tables.seek(len(a.rec.Steps))
	if text := squeeze(strings.Join(t.Now, "")); len(text) > 2 { // a shorter one may be there by chance
		return strings.Contains(squeeze(a.tail), text)
	}
	return strings.Contains(a.tail, "[]")
}
