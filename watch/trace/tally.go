package trace

import (
	"slices"

	"clew/watch/trace/recording"
)

// A rise is a step at which a whole number, or the length of a list, changed.
type rise struct{ step, by int32 }

// findTallies lists the variables that only grew during the search.
func (r *recorder) findTallies(moments []moment) {
	for _, v := range r.order {
		tally := recording.Tally{Name: v.Name, Edits: v.edits}
		for _, rise := range v.rises {
			if step := min(rise.step, int32(len(r.Steps))); !moments[step].searching {
				continue
			} else if rise.by == 1 {
				tally.Steps = append(tally.Steps, step)
			} else {
				tally.Steps = nil
				break
			}
		}
		if tally.Steps != nil && (v.shared || !r.isParameter(v.Name, true)) {
			r.Tallies = append(r.Tallies, tally)
		}
	}
}

// isParameter says whether a followed function, or else a helper, has such a parameter.
func (r *recorder) isParameter(name string, followed bool) bool {
	return slices.ContainsFunc(r.Functions, func(f recording.Function) bool {
		return f.Followed == followed && slices.Contains(f.Parameters, name)
	})
}
