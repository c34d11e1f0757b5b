package explain

import (
	"cmp"
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/kernel/internal/output"
)

const (
	overflowStart = "runtime: goroutine stack exceeds"
	maxTrace      = 256 << 10
	maxFrames     = 8
)

// StaleMark starts the panic of a stand-in for a function that no longer compiles.
const StaleMark = "stale definition: "

// crashStarts are how Go's runtime begins its last words.
var crashStarts = []string{"panic: ", "fatal error: ", overflowStart}

var (
	crashStart = lazy.Regexp(strings.Join(crashStarts, "|"))
	// moreOfCause matches the lines that may stand between the first of a crash and its stacks.
	moreOfCause = lazy.Regexp(`^(\s|\[signal |runtime: |fatal error: )`)
)

// exitStatus is a message that GoNB adds to standard error.
var exitStatus = lazy.Regexp(`^(exit status \d+|signal: [a-z ()/]+)\n$`)

// A CrashFilter holds back the part of standard error that will become the cell's error.
type CrashFilter struct {
	start   string // the start of a line, which may yet prove to be one of crashStarts
	midLine bool   // what was shown ends within a line
	trace   strings.Builder
	status  string
}

// Pass returns the text that can be shown now.
func (f *CrashFilter) Pass(text string) string {
	shown := f.status // it was a shell command's, and not the last word
	f.status = ""
	if exitStatus().MatchString(text) {
		f.status = text
		return shown
	}
	text, f.start = f.start+text, ""
	for line := range strings.Lines(text) {
		if f.provesNoCrash(line) {
			shown, f.midLine = shown+f.trace.String(), !strings.HasSuffix(f.trace.String(), "\n")
			f.trace.Reset()
		}
		switch at := crashStart().FindStringIndex(line); {
		case f.trace.Len() > 0:
			if f.trace.Len() < maxTrace {
				f.trace.WriteString(line)
			}
		case at != nil:
			shown, f.midLine = shown+line[:at[0]], f.midLine || at[0] > 0
			f.trace.WriteString(line[at[0]:])
		case !f.midLine && slices.ContainsFunc(crashStarts, func(s string) bool { return strings.HasPrefix(s, line) }):
			f.start = line
		default:
			shown += line
			f.midLine = !strings.HasSuffix(line, "\n")
		}
	}
	return shown
}

// provesNoCrash reports whether line shows that a "panic: " within a line was the program's own word.
func (f *CrashFilter) provesNoCrash(line string) bool {
	held := f.trace.String()
	strays := strings.HasSuffix(held, "\n") && !moreOfCause().MatchString(line)
	return f.midLine && (strays || len(held) >= maxTrace) && !f.Crashed() && !hasStacks(held+line)
}

func hasStacks(trace string) bool {
	return strings.Contains(trace, "\n\ngoroutine ") || strings.Contains(trace, "\n\nruntime stack:")
}

// Held returns what was held back, for a program that did not crash after all.
func (f *CrashFilter) Held() string { return f.trace.String() + f.start + f.status }

// Crashed reports whether the runtime's last words have begun. If they began within a line, only their stacks prove it.
func (f *CrashFilter) Crashed() bool {
	return f.trace.Len() > 0 && (!f.midLine || hasStacks(f.trace.String()))
}

// TakeStatus drops the last word if it is status, and reports whether it was.
func (f *CrashFilter) TakeStatus(status string) bool {
	if f.status != status+"\n" {
		return false
	}
	f.status = ""
	return true
}

var crashRules = []rule{
	when(`^index out of range .* with length 0$`, "There is nothing in it yet. make([]int, n) gives a slice n places, and append adds one."),
	when(`^index out of range`, "Indexes run from 0 to one less than the length."),
	when(`^assignment to entry in nil map`, "A map must be made before it is filled, as in: m := map[int]bool{}"),
	when(`^runtime: out of memory|^makeslice: (len|cap) out of range`, "That line asks for more memory than there is. Check the size that it is given."),
	when(`nil pointer dereference`, "Something on that line is nil: it was declared, and never given a value."),
}

// CrashError cuts the runtime's trace down to its cause and the lines of cells.
func (n Notebook) CrashError(f *CrashFilter, r Report) error {
	cause, stacks, _ := strings.Cut(f.trace.String(), "\n\n")
	frames := cellFrames(stacks, r)
	if strings.HasPrefix(cause, overflowStart) {
		return output.NewError("Stack overflow", "the recursion went too deep", withHint(n.describe(cycle(frames)),
			"Does the function have a base case, and does every call come closer to it?\n"+
				"If it truly needs over 64 MiB of stack, first call debug.SetMaxStack(1 << 30).")...)
	}
	name := "Panic"
	if strings.Contains("\n"+cause, "\nfatal error: ") {
		name = "Fatal error"
	}
	_, cause, _ = strings.Cut(cause, ": ")
	cause, _, _ = strings.Cut(cause, "\n[signal ")
	cause, _, _ = strings.Cut(cause, " [recovered")
	cause = address().ReplaceAllString(strings.TrimPrefix(strings.TrimSpace(cause), "runtime error: "), "0x…")
	if reason, stale := strings.CutPrefix(cause, StaleMark); stale {
		reason, mend, _ := strings.Cut(reason, "\n")
		callers := slices.DeleteFunc(frames, func(f frame) bool { return strings.Contains(f.source, StaleMark) })
		return output.NewError("Out of date", n.tidy(reason), withHint(n.describe(callers), strings.TrimSpace(mend))...)
	}
	lines := n.describe(frames)
	if len(lines) == 0 {
		lines = functions(stacks)
	}
	hint := firstHint(crashRules, cause)
	if len(frames) > 0 && frames[len(frames)-1].function == "init" {
		hint = "Every Go cell starts by setting that var, and will fail until you mend it or forget it with %rm NAME."
	}
	return output.NewError(name, n.tidy(cause), withHint(lines, hint)...)
}

// A frame is a line of a cell that is on the stack.
type frame struct {
	finding
	function string
	times    int
}

// cellFrames gives each line of a cell once, innermost first, for the first goroutine that has any.
func cellFrames(stacks string, r Report) (frames []frame) {
	for stack := range strings.SplitSeq(stacks, "\n\n") {
		function := ""
		for line := range strings.Lines(stack) {
			if !strings.HasPrefix(line, "\t") {
				_, function, _ = strings.Cut(called(line), ".")
				continue
			}
			location := mainLocation().FindString(line)
			if i := slices.IndexFunc(frames, func(f frame) bool { return f.location == location }); i >= 0 {
				frames[i].times++
			} else if i := slices.IndexFunc(r, func(f finding) bool { return f.line > 0 && f.location == location }); i >= 0 {
				frames = append(frames, frame{r[i], function, 1})
			}
		}
		if len(frames) > 0 {
			break
		}
	}
	return frames
}

// called returns the function that a line of a trace names.
func called(line string) string {
	if starter, ok := strings.CutPrefix(line, "created by "); ok {
		starter, _, _ = strings.Cut(strings.TrimSpace(starter), " ")
		return starter
	}
	return line[:max(0, strings.LastIndex(line, "("))]
}

// cycle puts the calls that repeat in the order of their lines, and drops those
// inside them: which call finds the stack full is a matter of chance.
func cycle(frames []frame) []frame {
	repeats := func(f frame) bool { return f.times > 1 }
	frames = frames[max(0, slices.IndexFunc(frames, repeats)):]
	end := 0
	for end < len(frames) && repeats(frames[end]) {
		end++
	}
	slices.SortFunc(frames[:end], func(a, b frame) int { return cmp.Or(a.cell-b.cell, a.line-b.line) })
	return frames
}

func (n Notebook) describe(frames []frame) (lines []string) {
	for _, f := range frames[:min(len(frames), maxFrames)] {
		lines = append(append(lines, f.label()+", in "+f.function), n.quote(f.finding)...)
	}
	return lines
}

// functions lists the calls of a crash in which no cell has a line.
func functions(stacks string) (lines []string) {
	stack, _, _ := strings.Cut(stacks, "\n\n")
	for line := range strings.Lines(stack) {
		if name := called(line); name != "" && !strings.HasPrefix(line, "\t") && len(lines) < maxFrames {
			lines = append(lines, "in "+name)
		}
	}
	return lines
}
