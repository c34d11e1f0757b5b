package trace

import (
	"slices"

	"clew/watch/trace/recording"
)

// A moment says what stood just before a step, or after the last.
type moment struct {
	searching bool // some followed call
	followed  bool // the latest call is followed, or one is about to begin
}

func (r *recorder) moments() []moment {
	moments := make([]moment, len(r.Steps)+1)
	var stack []bool
	depth := 0
	for i, step := range r.Steps {
		followed, change := r.Functions[step.Function].Followed, -1
		switch step.Kind {
		case recording.Call:
			stack, change = append(stack, followed), 1
			moments[i].followed = moments[i].followed || followed
		case recording.Glance:
			change = 0
		default:
			stack = stack[:len(stack)-1]
		}
		if followed {
			depth += change
		}
		moments[i+1] = moment{depth > 0, len(stack) > 0 && stack[len(stack)-1]}
	}
	return moments
}

// settle keeps a grid's changes as the followed functions saw them. What happens in
// a helper, or before the search, takes effect all at once when it is over. So a helper's
// own variable of the same name, which the caller's then replaces, leaves no mark.
func (r *recorder) settle(changes []recording.Change, moments []moment) (settled []recording.Change) {
	type place struct{ row, col int16 }
	shown := map[place]string{}
	latest := map[place]int{} // an index of held
	var held []recording.Change
	release := func(step int32) {
		for _, change := range held {
			if at := (place{change.Row, change.Col}); shown[at] != change.Value {
				shown[at], change.Step = change.Value, step
				if !moments[step].searching {
					change.Line = 0
				}
				settled = append(settled, change)
			}
		}
		held = held[:0]
		clear(latest)
	}
	last := int32(len(r.Steps))
	due := int32(-1) // the step at which the held changes show
	for _, change := range changes {
		step := min(change.Step, last)
		if step < last && change.Line == 0 && r.Steps[step].Kind == recording.Call && !r.Functions[r.Steps[step].Function].Followed {
			step++ // it is the helper's argument
		}
		if step > due {
			release(max(due, 0))
			due = last
			if wait := slices.IndexFunc(moments[step:], func(m moment) bool { return m.followed }); wait >= 0 {
				due = step + int32(wait)
			}
		}
		at := place{change.Row, change.Col}
		if i, known := latest[at]; known {
			held[i] = change
		} else {
			latest[at], held = len(held), append(held, change)
		}
	}
	if due >= 0 && moments[due].followed {
		release(due)
	}
	return settled
}
