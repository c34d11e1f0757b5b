package replay

import (
	"slices"

	"clew/internal/lazy"
	"clew/solvers/glimpse"
	"clew/solvers/search"
	"clew/watch/trace/recording"
)

// A call is a call of a followed function, or of a helper that one of those called.
type call struct {
	function     *recording.Function
	enter, leave int   // indexes of the recording's steps; leave is -1 if it never returned
	parent       *call // the followed call that it was made in, or nil
	depth        int   // a call with no parent is at depth 1
	arguments    []string
	result       string // empty if there is none
	thrown       bool   // an exception ended it

	below    int  // how many followed calls were made within it
	descends bool // of a helper: the next thing that its parent does is to recurse
	repeated bool

	// If the run is followed on a puzzle:
	state  *state // as it begins
	number int    // of the step that makes it
}

// onlyTests reports whether a call does no more than ask one helper, and return.
func (c *call) onlyTests() bool { return c.below == 0 && c.leave >= 0 && c.leave <= c.enter+3 }

// A step is one event of the replay.
type step struct {
	kind search.Kind
	call *call // the one that is made, refuses, returns or holds the solution
	at   int   // the index of the recording's step that has this one's board and output

	signal *signal // that shows a Solved step, if one does

	// If the run is followed on a puzzle:
	walker  *walker
	state   *state
	refused any           // the move of a Rejected step, if that is known
	wrote   int           // the line that last wrote to the program's board, or 0
	slip    *glimpse.Slip // in the solution that stands, or nil
}

// line is that which makes the step's call, returns from it or takes back its last move, or else the function's heading.
func (s step) line(rec *recording.Recording) int {
	if s.kind == search.Solved && s.at != s.call.leave && !isGlance(rec, s.at) {
		return s.call.function.Line
	}
	return int(rec.Steps[s.at].Line)
}

func isGlance(rec *recording.Recording, at int) bool {
	return at < len(rec.Steps) && rec.Steps[at].Kind == recording.Glance
}

// readCalls returns the calls in the order in which they were made.
func readCalls(rec *recording.Recording) []*call {
	var all, stack []*call // the stack has nil for a call that is left out
	var parent, helper *call
	for i, s := range rec.Steps {
		if s.Kind == recording.Glance {
			continue
		}
		if s.Kind != recording.Call {
			c := stack[len(stack)-1]
			if stack = stack[:len(stack)-1]; c == nil {
				continue
			}
			c.leave, c.thrown = i, s.Kind == recording.Unwind
			if len(s.Values) > 0 && s.Values[0] != "None" {
				c.result = s.Values[0]
			}
			if helper = c; c.function.Followed {
				parent, helper = c.parent, nil
				if parent != nil {
					parent.below += 1 + c.below
				}
			}
			continue
		}
		f := &rec.Functions[s.Function]
		if !f.Followed && (parent == nil || stack[len(stack)-1] != parent) {
			stack = append(stack, nil)
			continue
		}
		c := &call{function: f, enter: i, leave: -1, parent: parent, depth: 1, arguments: s.Values}
		if parent != nil {
			c.depth += parent.depth
		}
		if f.Followed {
			if helper != nil {
				helper.descends = true
			}
			parent, helper = c, nil
		} else if helper != nil && helper.function != f && !isTruth(helper.result) {
			helper = nil
		}
		all, stack = append(all, c), append(stack, c)
	}
	for ; parent != nil && parent.parent != nil; parent = parent.parent { // those that never returned
		parent.parent.below += 1 + parent.below
	}
	return all
}

// truth reads a result as true or false, the way that C does too.
func truth(result string) (value, known bool) {
	switch result {
	case "true", "True", "1":
		return true, true
	case "false", "False", "0":
		return false, true
	}
	return false, false
}

func isTruth(result string) bool {
	_, known := truth(result)
	return known
}

// Names of helpers that ask whether the search is over, and of those whose true means no.
var (
	asksIfOver = lazy.Regexp(`(?i)solved|goal|done|complete|finish|full|destination|reached|(find|next|get|locate).*(empty|unassigned|blank|free|vacant)`)
	objects    = lazy.Regexp(`(?i)attack|conflict|clash|threat|used|blocked|invalid|unsafe|illegal|out_?of|taken|exists|contains|present|in_?(row|col|box)`)
)

// refusals returns, for each helper that checks a choice, the answer by which it refuses one.
// That is false, unless the search only ever goes deeper after a false, as with isAttacked.
func refusals(calls []*call) map[*recording.Function]bool {
	type habit struct{ other, deeperIfTrue, deeperIfFalse bool }
	habits := map[*recording.Function]habit{}
	for _, c := range calls {
		if c.function.Followed || c.leave < 0 || c.thrown {
			continue
		}
		h := habits[c.function]
		value, known := truth(c.result)
		h.other = h.other || !known
		h.deeperIfTrue = h.deeperIfTrue || c.descends && value
		h.deeperIfFalse = h.deeperIfFalse || c.descends && !value
		habits[c.function] = h
	}
	answers := map[*recording.Function]bool{}
	for f, h := range habits {
		if !h.other && !asksIfOver().MatchString(f.Name) {
			answers[f] = !h.deeperIfTrue && (h.deeperIfFalse || objects().MatchString(f.Name))
		}
	}
	return answers
}

// stepsOf returns the steps that make, refuse and return, in order of time.
func stepsOf(calls []*call) []step {
	refusing := refusals(calls)
	var steps []step
	for _, c := range calls {
		refusal, checks := refusing[c.function]
		if value, known := truth(c.result); checks && known && value == refusal {
			steps = append(steps, step{kind: search.Rejected, call: c, at: c.enter})
		} else if c.function.Followed {
			steps = append(steps, step{kind: search.Placed, call: c, at: c.enter})
			if c.leave >= 0 {
				steps = append(steps, step{kind: search.Undone, call: c, at: c.leave})
			}
		}
	}
	slices.SortFunc(steps, func(a, b step) int { return a.at - b.at })
	return steps
}
