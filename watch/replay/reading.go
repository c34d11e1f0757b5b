package replay

import (
	"fmt"
	"slices"
	"strings"

	"clew/solvers/glimpse"
	"clew/solvers/search"
	"clew/watch/trace/recording"
)

// trialLength is how many moments of a run are enough to rank its readings.
const trialLength = 5000

// A reading is a way to see the puzzle's state in one function's calls.
type reading struct {
	glimpse.Reading[any]
	view   *glimpse.Program
	frames map[*call]glimpse.Frame // of that function
}

// read gives each moment its state, by the reading that makes most sense of them. It returns nil if none makes any.
func (a *attempt) read(moments []step) *reading {
	type ranked struct {
		*reading
		merit []int
	}
	var all []ranked
	trial := moments[:min(len(moments), trialLength)]
	for _, r := range a.readings() {
		if a.play(r, trial) {
			all = append(all, ranked{r, merit(trial)})
		}
	}
	slices.SortStableFunc(all, func(x, y ranked) int { return slices.Compare(y.merit, x.merit) })
	for _, r := range all {
		if a.play(r.reading, moments) && !a.mayBeAside(r.reading, moments) {
			return r.reading
		}
	}
	return nil
}

// mayBeAside reports whether a reading may be of a mere tally beside the real state. Sets and
// dictionaries are kept for many ends, so if that state may be out of sight, one must show a solution.
func (a *attempt) mayBeAside(r *reading, moments []step) bool {
	t := a.tables.of(r.Table)
	return t != nil && t.grid.Keyed && a.rec.Opaque && !slices.ContainsFunc(moments, func(m step) bool { return m.state.solution != "" })
}

func (a *attempt) readings() (all []*reading) {
	for i, f := range a.rec.Functions {
		if !f.Followed || f.Depth < 2 || len(a.calls) == 0 { // one case of several may have no calls
			continue
		}
		view := &glimpse.Program{}
		for _, t := range a.tables.all {
			if !t.isSliced() { // it holds what is left to choose from
				view.Tables = append(view.Tables, &t.Table)
			}
		}
		frames := a.frames(&a.rec.Functions[i], view)
		for _, r := range a.walker.Readings(view) {
			all = append(all, &reading{r, view, frames})
		}
	}
	return all
}

// frames describes the calls of f by the whole numbers that all of them have among their arguments.
// It tells the view of those numbers too.
func (a *attempt) frames(f *recording.Function, view *glimpse.Program) map[*call]glimpse.Frame {
	calls := slices.DeleteFunc(slices.Clone(a.calls), func(c *call) bool { return c.function != f })
	numbers := make([][]int, len(calls))
	for p := range f.Parameters {
		columns := make([][]int, len(calls))
		for i, c := range calls {
			if columns[i] = numbersIn(c.arguments[p]); len(columns[i]) == 0 || len(columns[i]) != len(columns[0]) {
				columns = nil
				break
			}
		}
		for i := range columns {
			numbers[i] = append(numbers[i], columns[i]...)
		}
	}
	type like struct {
		parent  *call
		numbers string
	}
	frames, twins := map[*call]glimpse.Frame{}, map[like]int{}
	pieces := piecesOf(f, calls)
	view.Pieces = map[string]bool{}
	for _, piece := range pieces {
		view.Pieces[piece] = true
	}
	for i, c := range calls {
		key := like{c.parent, fmt.Sprint(numbers[i])}
		frames[c] = glimpse.Frame{ID: c.enter, Line: int(a.rec.Steps[c.enter].Line), Numbers: numbers[i], Piece: pieces[c], Twin: twins[key]}
		if twins[key]++; i == 0 {
			view.First, view.Most, view.Varies = numbers[0], slices.Clone(numbers[0]), make([]bool, len(numbers[0]))
		}
		for j, first := range view.First {
			view.Varies[j], view.Most[j] = view.Varies[j] || numbers[i][j] != first, max(view.Most[j], numbers[i][j])
		}
	}
	return frames
}

// piecesOf finds a string that starts empty and that every call makes longer, and returns what each adds to it.
func piecesOf(f *recording.Function, calls []*call) map[*call]string {
	for p := range f.Parameters {
		pieces := map[*call]string{}
		grows := func(c *call) bool {
			text := c.arguments[p]
			if c.parent == nil || c.parent.function != f {
				return text == `""` || text == "''"
			}
			before := c.parent.arguments[p]
			piece, extends := strings.CutPrefix(text, before[:len(before)-1])
			piece, closed := strings.CutSuffix(piece, before[:1])
			pieces[c] = piece
			return extends && closed && piece != ""
		}
		if all(calls, grows) {
			return pieces
		}
	}
	return nil
}

// numbersIn reads an argument that is a whole number, or a pair such as (2, 3) or Point{x=2, y=3}.
func numbersIn(argument string) (values []int) {
	if n, ok := number(argument); ok {
		return []int{n}
	}
	parts := strings.FieldsFunc(argument, func(r rune) bool { return r != '-' && (r < '0' || r > '9') })
	if len(parts) != 2 || !strings.ContainsAny(argument, "({[") {
		return nil
	}
	for _, part := range parts {
		n, _ := number(part)
		values = append(values, n)
	}
	return values
}

// play gives each moment its state, and reports false if one disproves the reading.
func (a *attempt) play(r *reading, moments []step) bool {
	a.tables.rewind()
	a.walker.goTo(a.walker.start())
	r.view.Calls = r.view.Calls[:0]
	board := a.tables.of(r.Table)
	stale := true // the calls have changed since the reading was last asked
	for i := range moments {
		m := &moments[i]
		frame, framed := r.frames[m.call]
		if framed && m.kind == search.Placed {
			r.view.Calls, stale = append(r.view.Calls, frame), true
		}
		before, showing := a.tables.hash, m.kind == search.Solved
		stale, r.view.Showing = stale || showing != r.view.Showing, showing
		if a.tables.seek(m.at); stale || a.tables.hash != before {
			moves, ok := r.Moves()
			if !ok {
				return false
			}
			a.walker.reach(moves)
		}
		if m.state, m.wrote = a.walker.here(), 0; board != nil {
			m.wrote = board.line
		}
		if m.slip = nil; r.Slip != nil && m.state.solution != "" {
			m.slip = r.Slip()
		}
		if stale = framed && m.kind == search.Undone; stale {
			r.view.Calls = r.view.Calls[:len(r.view.Calls)-1]
		}
	}
	return true
}

// merit is greater for states that make more sense: that are solutions, then that are
// where the program shows a sign of one, then that it writes down rightly, then that are legal.
func merit(moments []step) []int {
	solutions, met := map[string]bool{"": true}, map[*state]bool{}
	signed, legal, slips := 0, 0, 0
	for _, m := range moments {
		solutions[m.state.solution] = true
		if m.signal != nil && m.signal.telling && m.state.decided {
			signed++
		}
		if m.slip != nil {
			slips = 1
		}
		for s := m.state; s.parent != nil && !met[s]; s = s.parent {
			if met[s] = true; !s.illegal {
				legal++
			} else if s.parent.illegal { // one illegal move may be made only to test it
				legal--
			}
		}
	}
	return []int{len(solutions), signed, -slips, legal}
}
