package trace

import (
	"cmp"
	"strings"
	"time"

	"clew/internal/program"
	"clew/watch/trace/internal/wire"
	"clew/watch/trace/recording"
)

const (
	// Past either of these, calls are only counted.
	mostSteps   = 500_000
	mostChanges = 1_000_000 // of all grids together

	// Past thinFrom steps, a helper's call is left out once it has given the same result this often.
	thinFrom, oftenSeen = 200_000, 1000

	longest = 40 // characters of an argument or a result
)

// A recorder turns a program's reports into a recording.
type recorder struct {
	*recording.Recording
	index     map[int32]int32 // of Functions, by the adapter's id
	standing  []int           // how many calls of each function
	recursive []bool
	stack     []frame
	// unwound is the calls that an exception has ended since the last call or return,
	// the deepest first. If nothing catches it, they are where the program died.
	unwound  []frame
	thrownAt int // the line in the deepest

	variables map[string]*variable
	order     []*variable // as first seen
	changes   int
	context   uint64 // as in [recording.Step]
	counted   int32  // as in [showing]

	mayThin  bool // the followed functions will be the recursive ones
	eventful bool // a variable has changed since the last call began
	outcomes map[outcome]int

	calls int64
	// Reports come in batches, and the last only as the program is stopped. It is busy
	// if any came in the second half of its time, and before that was up.
	halfTime, fullTime time.Time
	busy               bool
	dying              recording.End
	stop               chan struct{} // closed when stopped is set
	stopped            recording.Cause
}

// A frame is a call that stands.
type frame struct {
	function int32
	step     int32 // its Call, or -1 if it was only counted
}

// An outcome is a helper and a result of it.
type outcome struct {
	function int32
	result   string
}

func newRecorder(p *program.Program, mayThin bool) *recorder {
	return &recorder{
		Recording: &recording.Recording{Name: p.Name, Language: p.Language.ID, Text: strings.ToValidUTF8(p.Text, "\uFFFD")},
		index:     map[int32]int32{},
		variables: map[string]*variable{},
		mayThin:   mayThin,
		outcomes:  map[outcome]int{},
		stop:      make(chan struct{}),
	}
}

// take adds one report. It trusts none: the program could write anything.
func (r *recorder) take(kind byte, report wire.Report) {
	if r.stopped != recording.Finished {
		return
	}
	switch kind {
	case 'F':
		f := recording.Function{Line: int(report.Int(1)), Name: report.Text(2)}
		for i := 3; i < len(report); i++ {
			f.Parameters = append(f.Parameters, report.Text(i))
			r.variable(report.Text(i)).passed = true
		}
		r.index[report.Int(0)] = int32(len(r.Functions))
		r.Functions, r.standing, r.recursive = append(r.Functions, f), append(r.standing, 0), append(r.recursive, false)
	case 'V':
		if !r.Partial {
			r.assign(r.variable(report.Text(2)), report.Text(3), report.Int(0), report.Int(1))
		}
	case 'C':
		if function, known := r.index[report.Int(0)]; known {
			r.call(function, report)
		}
	case 'R':
		r.leave(recording.Return, report)
	case 'U':
		r.leave(recording.Unwind, report)
	case 'X':
		if r.dying.Message == "" {
			r.dying = recording.End{Line: int(report.Int(0)), Message: report.Text(1)}
		}
	}
}

// assign gives a variable the value that a line has left in it. If that hides what the program
// was showing, it adds a [recording.Glance] first.
func (r *recorder) assign(v *variable, value string, line, printed int32) {
	first, rises := len(v.Changes), len(v.rises)
	r.context ^= v.remember(value)
	r.changes += v.set(value, int32(len(r.Steps)), line)
	r.Partial, r.eventful = r.changes > mostChanges, true
	if len(v.rises) > rises && v.falls == 0 {
		r.counted++
	}
	if first == len(v.Changes) {
		return
	}
	shown, n := showing{printed, r.counted}, len(r.stack)
	if line > 0 {
		v.writtenAt = cmp.Or(v.writtenAt, n)
		v.searched = v.searched || v.writtenAt != n
	}
	if n > 0 && r.recursive[r.stack[n-1].function] && line > 0 && v.searched && shown != v.shown && v.rewrites(first) {
		r.Steps = append(r.Steps, recording.Step{Kind: recording.Glance, Function: r.stack[n-1].function, Line: line, Printed: printed})
		for i := first; i < len(v.Changes); i++ {
			v.Changes[i].Step++
		}
	}
	v.shown = shown
}

// A showing is how much a program has printed, and how often it has counted or collected something.
type showing struct{ printed, counted int32 }

func (r *recorder) call(function int32, report wire.Report) {
	f := &r.Functions[function]
	top := frame{function: function, step: -1}
	if r.Partial = r.Partial || len(report) < 3 || len(r.Steps) >= mostSteps; !r.Partial {
		values := make([]string, len(f.Parameters))
		for i, name := range f.Parameters {
			values[i] = r.variable(name).brief
		}
		top.step, r.eventful = int32(len(r.Steps)), false
		r.Steps = append(r.Steps, recording.Step{Function: function, Line: report.Int(1), Printed: report.Int(2), Context: r.context, Values: values})
	}
	if r.standing[function] > 0 {
		r.markCycle(function)
	}
	r.stack, r.unwound = append(r.stack, top), r.unwound[:0]
	r.standing[function]++
	f.Calls++
	f.Depth = max(f.Depth, r.standing[function])

	if r.calls++; r.calls%256 == 0 && !r.busy {
		now := time.Now()
		r.busy = now.After(r.halfTime) && now.Before(r.fullTime)
	}
	if len(r.stack) >= mostDepth {
		r.halt(recording.StackOverflow)
	} else if r.calls >= mostCalls {
		r.halt(recording.CallLimit)
	}
}

// markCycle marks as recursive the frames from the top down to a call of function,
// which is being called again.
func (r *recorder) markCycle(function int32) {
	for i := len(r.stack) - 1; r.stack[i].function != function; i-- {
		r.recursive[r.stack[i].function] = true
	}
	r.recursive[function] = true
}

func (r *recorder) leave(kind recording.Kind, report wire.Report) {
	if len(r.stack) == 0 {
		return
	}
	top := r.stack[len(r.stack)-1]
	r.stack = r.stack[:len(r.stack)-1]
	r.standing[top.function]--
	if kind == recording.Unwind {
		if r.unwound = append(r.unwound, top); len(r.unwound) == 1 {
			r.thrownAt = int(report.Int(0))
		}
	} else {
		r.unwound = r.unwound[:0]
	}
	if r.Partial = r.Partial || len(report) < 2; r.Partial {
		return
	}
	step := recording.Step{Kind: kind, Function: top.function, Line: report.Int(0), Printed: report.Int(1)}
	if len(report) > 2 {
		step.Values = []string{brief(report.Text(2))}
	}
	if r.isRoutine(top, step, report.Text(2)) {
		r.Steps, r.Thinned = r.Steps[:top.step], true
		return
	}
	r.Steps = append(r.Steps, step)
}

// isRoutine says whether a call that has just ended can be left out, to make room for the
// search itself: it is a helper's, it did nothing but answer, and its answer is a usual one.
func (r *recorder) isRoutine(call frame, end recording.Step, result string) bool {
	last := len(r.Steps) - 1
	if !r.mayThin || last < thinFrom || int(call.step) != last || r.recursive[call.function] ||
		r.eventful || end.Kind != recording.Return || end.Printed != r.Steps[last].Printed {
		return false
	}
	r.outcomes[outcome{call.function, result}]++
	return r.outcomes[outcome{call.function, result}] > oftenSeen
}

func (r *recorder) halt(cause recording.Cause) {
	r.stopped = cause
	close(r.stop)
}

// brief cuts a value short. The result shares no memory with a long value.
func brief(value string) string {
	count := 0
	for i := range value {
		if count++; count > longest {
			value = strings.TrimRight(value[:i], ", ") + "…"
			break
		}
	}
	return strings.ToValidUTF8(value, "\uFFFD")
}
