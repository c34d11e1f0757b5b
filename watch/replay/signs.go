package replay

import (
	"slices"
	"strconv"
	"strings"

	"clew/solvers/search"
	"clew/watch/trace/recording"
)

// A sign is how a program shows that it takes a state for a solution.
type sign uint8

const (
	prints    sign = iota
	collects       // it adds to some count or list
	succeeds       // a call returns true, and not because one of its own did
	countsOne      // a call returns one more than its own calls do together
)

// A signal is something that a program does now and then, which may be its sign of a solution.
type signal struct {
	sign
	tally string // the variable that collects
	// telling says that only calls which go no deeper show it. The towers of Hanoi print at every level.
	telling bool
}

// findSignals returns the signals of a search, the surest first, and a Solved step for each time that one shows.
func findSignals(rec *recording.Recording, calls []*call, steps []step) (signals []*signal, shown []step) {
	add := func(s signal, found []step) {
		s.telling = s.sign == succeeds || !slices.ContainsFunc(found, func(at step) bool { return at.call.below > 0 })
		for _, at := range found {
			if at.signal = &s; at.at <= steps[len(steps)-1].at || rec.End.Cause == recording.Finished && at.call.leave < 0 {
				shown = append(shown, at)
			}
		}
		if len(found) > 0 {
			signals = append(signals, &s)
		}
	}
	followed := slices.DeleteFunc(slices.Clone(calls), func(c *call) bool { return !c.function.Followed })
	add(signal{sign: countsOne}, counted(followed))
	add(signal{sign: prints}, doers(rec, steps, printings(rec)))
	add(signal{sign: succeeds}, successes(followed))
	for _, t := range rec.Tallies {
		add(signal{sign: collects, tally: t.Name}, doers(rec, steps, t.Steps))
	}
	return signals, shown
}

// likelySolutions returns the Solved steps of a run that has no puzzle to go by.
// Plain recursion has none, although fib(1) returns 1.
func (p *program) likelySolutions() []step {
	leaves, fails, twoNumbers := 0, false, false
	for _, c := range p.calls {
		if c.function.Followed {
			fails = fails || c.result == "false" || c.result == "False"
			if twoNumbers = twoNumbers || len(p.labels[c.function].shown) > 1; c.below == 0 {
				leaves++
			}
		}
	}
	searches := p.rec.Board != nil || slices.ContainsFunc(p.steps, func(s step) bool { return s.kind == search.Rejected })
	signals, shown := findSignals(p.rec, p.calls, p.steps)
	for _, s := range signals {
		likely := [...]bool{prints: true, collects: countsSolutions(s.tally), succeeds: searches || fails, countsOne: searches || twoNumbers}[s.sign]
		if likely && s.telling && (searches || leaves > 1) {
			return slices.DeleteFunc(shown, func(at step) bool { return at.signal != s })
		}
	}
	return nil
}

// counted returns the calls that add 1 of their own, if all others return the sum of theirs.
func counted(followed []*call) (found []step) {
	sums := map[*call]int{}
	for _, c := range slices.Backward(followed) {
		n, err := strconv.Atoi(c.result)
		switch own := n - sums[c]; {
		case c.leave < 0:
		case err != nil || own != 0 && own != 1:
			return nil
		case own == 1:
			found = append(found, step{kind: search.Solved, call: c, at: c.leave})
		}
		sums[c.parent] += n
		delete(sums, c)
	}
	return found
}

// isSuccess reports whether a result is true, or a list such as the finished board.
func isSuccess(result string) bool {
	value, _ := truth(result)
	return value || strings.HasPrefix(result, "[") && result != "[]"
}

// successes returns the calls where a success begins, if one always ends the caller's search.
func successes(followed []*call) (found []step) {
	passedOn := map[*call]bool{}
	for _, c := range followed {
		failure := isTruth(c.result) || slices.Contains([]string{"", "[]", "null", "nil"}, c.result)
		if !failure && !isSuccess(c.result) || passedOn[c.parent] && c.parent != nil {
			return nil
		}
		passedOn[c.parent] = isSuccess(c.result)
	}
	for _, c := range followed {
		if isSuccess(c.result) && !passedOn[c] {
			found = append(found, step{kind: search.Solved, call: c, at: c.leave})
		}
	}
	return found
}

// printings returns the indexes of the steps by which more has been printed.
func printings(rec *recording.Recording) (at []int32) {
	printed := int32(0)
	for i, s := range rec.Steps {
		if s.Printed > printed {
			at, printed = append(at, int32(i)), s.Printed
		}
	}
	if len(rec.Output) > int(printed) && !rec.Partial && rec.End.Cause == recording.Finished {
		at = append(at, int32(len(rec.Steps)))
	}
	return at
}

// doers returns a Solved step for each call that does something just before one of the given steps.
// A call that goes no deeper has only one, unless it writes over its board in between.
func doers(rec *recording.Recording, steps []step, times []int32) (found []step) {
	var current *call
	next := 0
	for _, at := range times {
		for ; next < len(steps) && steps[next].at < int(at); next++ {
			if passed := steps[next]; passed.kind == search.Placed {
				current = passed.call
			} else if passed.kind == search.Undone {
				current = passed.call.parent
			}
		}
		switch last := len(found) - 1; {
		case current == nil:
		case last >= 0 && found[last].call == current && current.below == 0 && !isGlance(rec, found[last].at):
			found[last].at = int(at)
		default:
			found = append(found, step{kind: search.Solved, call: current, at: int(at)})
		}
	}
	return found
}

// merge puts each Solved step among the others, before any of the same time.
func merge(steps, solved []step) []step {
	all := slices.Concat(solved, steps)
	slices.SortStableFunc(all, func(a, b step) int { return a.at - b.at })
	return all
}
