package replay

import (
	"cmp"
	"context"
	"math/big"
	"reflect"
	"slices"

	"clew/solvers"
	"clew/solvers/search"
	"clew/watch/internal/verdict"
	"clew/watch/trace/recording"
)

// An attempt is the part of a run that searches one puzzle.
type attempt struct {
	rec      *recording.Recording
	calls    []*call
	followed int    // how many of those
	steps    []step // once it is followed, each has its state
	before   int    // how many steps earlier attempts have
	stopped  error  // if the steps end before the search does

	puzzle     solvers.Puzzle
	printed    string // for this puzzle
	tail       string // the part of that which comes after the search
	output     output
	counted    *big.Int // the number of solutions, if the program states or returns it rightly
	statesBest bool     // it states or returns the best score, if the puzzle has a goal
	hintsBest  bool     // that score is among the numbers that it ends with, but may be there by chance

	walker  *walker
	tables  *tables
	reading *reading // nil if the run makes no sense as a search of the puzzle
	litter  []*litter
	claims  claims
	acts    []verdict.Act
	doubt   *step // see [claims]
	repeats bool  // it claims a solution twice
}

// follow reads the run as a search of the puzzle, as far as it can.
func (a *attempt) follow(ctx context.Context) {
	a.walker = newWalker(a.puzzle.Rules)
	a.output = compare(ctx, a.puzzle, a.printed)
	a.checkAnswer(ctx)
	a.tables = newTables(a.rec, a.calls)
	a.litter = a.findLitter()

	signals, probes := findSignals(a.rec, a.calls, a.steps)
	for _, c := range a.calls {
		if c.function.Followed {
			a.followed++
		} else if len(a.steps) > 0 && c.enter < a.steps[len(a.steps)-1].at && !isTruth(c.result) {
			probes = append(probes, step{kind: search.Solved, call: c.parent, at: c.enter}) // it may be printing a solution
		}
	}
	moments := merge(a.steps, probes)
	if a.reading = a.read(moments); a.reading != nil {
		a.claims = a.findClaims(moments, signals)
		a.nameRefusals(moments)
		a.keep(moments)
	} else {
		for i := range a.steps {
			a.steps[i].state, a.steps[i].call.number = a.walker.start(), a.before+i+1
		}
	}
	for i := range a.steps {
		a.steps[i].walker = a.walker
	}
	a.walker.goTo(a.walker.start())
}

// checkAnswer sets counted, or else statesBest and hintsBest.
// A program may count solutions that it never visits, by symmetry or from a memo.
func (a *attempt) checkAnswer(ctx context.Context) {
	var result string
	if len(a.calls) > 0 && isNumber(a.calls[0].result) && a.calls[0].result != "0" {
		result = a.calls[0].result
	}
	if a.walker.Goal() != search.Every {
		if len(a.output.want) > 0 {
			a.statesBest, a.hintsBest = statesScore(a.tail, result, a.output.want[0])
		}
	} else if stated := cmp.Or(statedCount(a.tail), result); stated != "" {
		if count, err := (solvers.Options{}).CountSolutions(ctx, a.puzzle.Source); err == nil && count.String() == stated {
			a.counted = count
		}
	}
}

func (a *attempt) answered() bool { return a.output.exact || a.counted != nil || a.statesBest }

// nameRefusals works out which move each helper refuses, from those that it allows.
func (a *attempt) nameRefusals(moments []step) {
	var model reflect.Type
	for _, m := range moments {
		if m.kind == search.Placed {
			m.call.state = m.state
		}
	}
	g := guesser{}
	for i, c := range a.calls[:len(a.calls)-1] {
		if next := a.calls[i+1].state; c.descends && next != nil && next.move != nil {
			model = reflect.TypeOf(next.move)
			g.learn(c, fieldsOf(next.move))
		}
	}
	for i := range moments {
		m := &moments[i]
		if m.kind != search.Rejected {
			continue
		}
		switch move := withFields(model, g.guess(m.call)); {
		case move == nil:
		case move == m.state.move: // it was made to be tested
			m.state, m.refused = m.state.parent, move
		case !m.state.illegal || !m.call.parent.onlyTests():
			m.refused = move
		}
	}
}

// keep makes steps of the moments that matter, and acts of the changes between their states.
func (a *attempt) keep(moments []step) {
	a.steps = nil
	claimed := map[string]*call{} // each solution, and the outermost call that stood then
	var root *call
	for i := 0; i < len(moments); i++ {
		m := moments[i]
		if m.call.parent == nil {
			root = m.call
		}
		earlier, isSolution := claimed[m.state.solution], m.state.solution != ""
		switch {
		case a.claims.signal == nil && isSolution && earlier == nil:
			claimed[m.state.solution] = root
			if m.kind == search.Placed {
				a.add(m)
			}
			holder := m.call
			if m.kind == search.Rejected {
				holder = holder.parent
			}
			if a.add(step{kind: search.Solved, call: holder, at: m.at, state: m.state, wrote: m.wrote}); m.kind == search.Placed {
				continue
			}
		case a.claims.sure[i] && (!isSolution || earlier == nil):
			claimed[m.state.solution] = root
			a.add(m)
		case a.claims.sure[i] && a.echoes(m):
		case a.claims.sure[i] && earlier == root && !a.answered() && (m.signal.telling || m.signal.sign != prints):
			a.repeats = true
			a.add(m)
		case a.claims.doubtful[i]:
			a.acts = append(a.acts, verdict.Act{Kind: search.Solved, Doubtful: true, Step: a.before + len(a.steps)})
			if i == a.claims.doubt {
				a.doubt = &moments[i]
			}
		}
		if m.kind == search.Undone && i+1 < len(moments) {
			m.state = m.state.shared(moments[i+1].state) // the move is taken back just after the return
		}
		if end := a.turnsBack(moments, i); end > i {
			m.kind, m.refused, m.state = search.Rejected, m.state.move, m.state.parent
			for ; i < end; i++ {
				moments[i+1].call.number = a.before + len(a.steps) + 1
			}
		}
		if m.kind != search.Solved {
			a.add(m)
		}
	}
}

// echoes reports whether a sign only adds to the one before: a call that goes no deeper is still showing the same solution.
func (a *attempt) echoes(m step) bool {
	last := a.steps[len(a.steps)-1]
	return last.kind == search.Solved && last.call == m.call && last.state == m.state && m.call.below == 0 && m.signal.sign == prints
}

// turnsBack recognises a call that is handed a bad move, tests it and returns, which is
// one way to refuse it. It returns the index of that return, or else i.
func (a *attempt) turnsBack(moments []step, i int) int {
	m := moments[i]
	if m.kind != search.Placed || a.reading.Table != nil || m.state.why == nil || m.state.parent.illegal || !m.call.onlyTests() {
		return i
	}
	for end := i + 1; end < len(moments) && !a.claims.sure[end] && end != a.claims.doubt; end++ {
		if moments[end].kind == search.Undone {
			return end
		}
	}
	return i
}

// add appends a step, and the acts that lead to its state.
func (a *attempt) add(s step) {
	from := a.walker.start()
	if len(a.steps) > 0 {
		from = a.steps[len(a.steps)-1].state
	}
	a.steps = append(a.steps, s)
	here := verdict.Act{Step: a.before + len(a.steps), Line: s.line(a.rec)}
	if s.kind == search.Placed || s.kind == search.Rejected {
		s.call.number = here.Step
	}
	act := func(kind search.Kind, move any) verdict.Act {
		return verdict.Act{Kind: kind, Move: move, Step: here.Step, Line: here.Line}
	}
	shared := from.shared(s.state)
	for ; from != shared; from = from.parent {
		a.acts = append(a.acts, act(search.Undone, from.move))
	}
	first := len(a.acts)
	for to := s.state; to != shared; to = to.parent {
		placed := act(search.Placed, to.move)
		if s.wrote > 0 {
			placed.Line = s.wrote
		}
		a.acts = append(a.acts, placed)
	}
	slices.Reverse(a.acts[first:])
	if s.kind == search.Solved || s.refused != nil {
		a.acts = append(a.acts, act(s.kind, s.refused))
	}
}
