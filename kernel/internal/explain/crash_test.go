package explain

import (
	"strings"
	"testing"
)

func TestCrashSplitBetweenMessages(t *testing.T) {
	const own, trace = "pan\nno panic: here\n", "panic: oops\n\ngoroutine 1\n"
	for i := range len(own + trace) {
		var f CrashFilter
		shown := f.Pass((own + trace)[:i]) + f.Pass((own + trace)[i:]) + f.Pass("exit status 2\n")
		if shown != own || f.trace.String() != trace {
			t.Errorf("split at %d: showed %q and held %q", i, shown, f.trace.String())
		}
	}
}

func TestCrashWithinALine(t *testing.T) {
	for _, test := range []struct{ own, trace string }{
		{"x", "panic: oops\n\tagain\n\ngoroutine 1 [running]:\nmain.main()\n"},
		{"a\n50% ", "panic: nil\n[signal SIGSEGV]\n\ngoroutine 1 [running]:\nmain.main()\n"},
		{"pan", "fatal error: deadlock\n\ngoroutine 1 [chan send]:\nmain.main()\n"},
		{"x", overflowStart + " 64\nruntime: sp=0\nfatal error: stack overflow\n\nruntime stack:\nruntime.throw()\n"},
		{"got a panic: a\ngoroutine 1 [running]:\nx", "panic: b\n\ngoroutine 1 [running]:\n"},
		{"got a panic: a\n", ""},
		{"got a panic: a\n" + strings.Repeat("\t"+strings.Repeat("b", 999)+"\n", 300), ""},
	} {
		for _, messages := range [][]string{{test.own + test.trace}, append([]string{test.own}, strings.SplitAfter(test.trace, "\n")...)} {
			var f CrashFilter
			shown, trace := "", ""
			for _, message := range messages {
				shown += f.Pass(message)
			}
			if f.Crashed() {
				trace = f.Held()
			} else {
				shown += f.Held()
			}
			if shown != test.own || trace != test.trace {
				t.Errorf("%.80q: showed %.80q and took %q for a crash", messages, shown, trace)
			}
		}
	}
}
