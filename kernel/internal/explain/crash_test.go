package explain

import "testing"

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
