package gonb

import (
	"regexp"
	"slices"
	"strings"

	"clew/kernel/internal/output"
)

const (
	overflowStart = "runtime: goroutine stack exceeds"
	maxTrace      = 256 << 10
	maxFrames     = 8
)

// crashStarts are how Go's runtime begins its last words.
var crashStarts = []string{"panic: ", "fatal error: ", overflowStart}

// exitStatus is a message that GoNB adds to standard error.
var exitStatus = regexp.MustCompile(`^(exit status \d+|signal: [a-z ()/]+)\n$`)

// A crashFilter holds back the part of standard error that will become the cell's error.
type crashFilter struct {
	start   string // the start of a line, which may yet prove to be one of crashStarts
	midLine bool
	trace   strings.Builder
	status  string
}

// pass returns the text that can be shown now.
func (f *crashFilter) pass(text string) string {
	shown := f.status // it was a shell command's, and not the last word
	f.status = ""
	if exitStatus.MatchString(text) {
		f.status = text
		return shown
	}
	text, f.start = f.start+text, ""
	for line := range strings.Lines(text) {
		switch {
		case f.trace.Len() > 0 || !f.midLine && slices.ContainsFunc(crashStarts, func(s string) bool { return strings.HasPrefix(line, s) }):
			if f.trace.Len() < maxTrace {
				f.trace.WriteString(line)
			}
		case !f.midLine && slices.ContainsFunc(crashStarts, func(s string) bool { return strings.HasPrefix(s, line) }):
			f.start = line
		default:
			shown += line
			f.midLine = !strings.HasSuffix(line, "\n")
		}
	}
	return shown
}

// held returns what was held back, for a program that did not crash after all.
func (f *crashFilter) held() string { return f.trace.String() + f.start + f.status }

// crashError cuts the runtime's trace down to its cause and the lines of cells.
func crashError(trace string, r report) error {
	cause, stacks, _ := strings.Cut(trace, "\n\n")
	frames := cellFrames(stacks, r)
	if strings.HasPrefix(trace, overflowStart) {
		if len(frames) > 2 && strings.HasPrefix(frames[1], "    func ") {
			frames = frames[2:] // the call that found no room had not begun
		}
		return output.NewError("Stack overflow", "the recursion went too deep", append(frames, "",
			"Does the function have a base case, and does every call come closer to it?",
			"If it truly needs over 64 MiB of stack, first call debug.SetMaxStack(1 << 30).")...)
	}
	if len(frames) == 0 {
		frames = strings.Split(strings.TrimSpace(stacks), "\n")
		frames = frames[:min(len(frames), 2*maxFrames)]
	}
	name := "Panic"
	if strings.HasPrefix(cause, "fatal error: ") {
		name = "Fatal error"
	}
	_, cause, _ = strings.Cut(cause, ": ")
	cause, _, _ = strings.Cut(cause, "\n[signal ")
	return output.NewError(name, strings.TrimSpace(cause), frames...)
}

// cellFrames describes each call from a cell once, innermost first, for the
// first goroutine that has any.
func cellFrames(stacks string, r report) (lines []string) {
	var seen []string
	for stack := range strings.SplitSeq(stacks, "\n\n") {
		function := ""
		for line := range strings.Lines(stack) {
			if !strings.HasPrefix(line, "\t") {
				function = line[:max(0, strings.LastIndex(line, "("))]
				continue
			}
			_, name, _ := strings.Cut(function, ".")
			location := mainLocation.FindString(line)
			i := slices.IndexFunc(r, func(f finding) bool { return f.label != "" && f.location == location })
			if i >= 0 && !slices.Contains(seen, location) && len(seen) < maxFrames {
				seen = append(seen, location)
				lines = append(append(lines, r[i].label+", in "+name), r[i].quote()...)
			}
		}
		if len(lines) > 0 {
			break
		}
	}
	return lines
}
