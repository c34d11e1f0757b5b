package replay

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"clew/solvers"
	"clew/watch/internal/verdict"
)

// patience is how long the puzzles' own answers may take. Without them, less is said.
const patience = 20 * time.Second

// judge follows the run as a search of each puzzle in turn. If it can follow
// any, it replaces the program's steps with ones that know the puzzle's state.
func (p *program) judge(ctx context.Context, puzzles []solvers.Puzzle) verdict.Verdict {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	attempts := p.split(puzzles)
	var steps []step
	var verdicts []verdict.Verdict
	for i, a := range attempts {
		a.before = len(steps)
		a.follow(ctx)
		v := a.verdict(ctx)
		if len(puzzles) > 1 {
			v.Sentence = fmt.Sprintf("Case %d: %s", i+1, v.Sentence)
		}
		steps, verdicts = append(steps, a.steps...), append(verdicts, v)
		if a.reading != nil {
			p.opening = attempts[0].walker
		}
	}
	if p.opening != nil {
		p.steps = steps
	}
	for _, unsettled := range []bool{false, true} {
		if i := slices.IndexFunc(verdicts, func(v verdict.Verdict) bool { return !v.Correct && v.Unsettled == unsettled }); i >= 0 {
			return verdicts[i]
		}
	}
	if len(puzzles) > 1 {
		verdicts[0].Sentence = fmt.Sprintf("Correct: your program is right in each of the %d cases.", len(puzzles))
	}
	return verdicts[0]
}

// split shares out the run and its output. Of several puzzles, each is taken to have one line.
func (p *program) split(puzzles []solvers.Puzzle) []*attempt {
	attempts := make([]*attempt, len(puzzles))
	lines := linesOf(p.rec.Output)
	for i, puzzle := range puzzles {
		attempts[i] = &attempt{rec: p.rec, puzzle: puzzle}
		if len(lines) == len(puzzles) {
			attempts[i].printed, attempts[i].tail = lines[i], lines[i]
		}
	}
	last := attempts[0]
	if len(puzzles) == 1 {
		last.calls, last.steps, last.printed, last.tail = p.calls, slices.Clone(p.steps), p.rec.Output, p.rec.Output
		if len(p.steps) > 0 {
			last.tail = p.rec.Output[p.rec.Steps[p.steps[len(p.steps)-1].at].Printed:]
		}
	} else if cases := p.casesOf(len(puzzles), len(lines)); cases != nil {
		for _, c := range p.calls {
			last = attempts[cases[c]]
			last.calls = append(last.calls, c)
		}
		for _, s := range p.steps {
			attempts[cases[s.call]].steps = append(attempts[cases[s.call]].steps, s)
		}
	}
	last.stopped = p.stopped
	return attempts
}

// casesOf says which of the puzzles each call is for, or is nil if the run does not show that. Where answers
// are printed between the searches, they divide them. Failing that, each puzzle must have one outermost call.
func (p *program) casesOf(puzzles, lines int) map[*call]int {
	byLine, byTurn := map[*call]int{}, map[*call]int{}
	var roots, answers, read int
	for _, c := range p.calls {
		if c.parent == nil {
			fresh := p.rec.Output[read:max(read, int(p.rec.Steps[c.enter].Printed))]
			fresh = fresh[:strings.LastIndex(fresh, "\n")+1]
			roots, answers, read = roots+1, answers+len(linesOf(fresh)), read+len(fresh)
		}
		byLine[c], byTurn[c] = answers, roots-1
	}
	fits := func(n int) bool { return n == puzzles || n < puzzles && p.stopped != nil }
	switch {
	case roots > 0 && fits(lines) && byLine[p.calls[0]] < answers && answers < puzzles:
		return byLine
	case fits(roots):
		return byTurn
	}
	return nil
}
