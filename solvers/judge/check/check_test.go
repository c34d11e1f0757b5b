package check

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/spf13/pflag"

	"clew/internal/exit"
	"clew/internal/program"
	"clew/internal/testkit"
	"clew/solvers"
)

// student is the program in testdata/student.
var student string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "check")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	student = filepath.Join(dir, "student")
	if out, err := exec.Command("go", "build", "-o", student, "./testdata/student").CombinedOutput(); err != nil {
		panic(fmt.Sprint(err, string(out)))
	}
	m.Run()
}

// judged runs a check as the command line does. Unless args say otherwise, no machine is too busy for it.
func judged(ctx context.Context, dir, args string, command ...string) (*Report, error) {
	request, err := requested(dir, args, command...)
	if err != nil {
		return nil, err
	}
	return request.CheckCommand(ctx)
}

func requested(dir, args string, command ...string) (*Request, error) {
	request := &Request{Dir: dir}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	request.AddFlags(flags)
	if err := flags.Parse(append(strings.Fields("--timeout 1m --warm-up 5m "+args), command...)); err != nil {
		return nil, err
	}
	return request, request.Take(flags)
}

func wantReport(t *testing.T, report *Report, err error, parts ...string) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	testkit.Contains(t, report.String(), parts...)
	if report.Passed != strings.HasPrefix(report.String(), "Passed") {
		t.Errorf("Passed is %v for:\n%s", report.Passed, report)
	}
}

func TestPrograms(t *testing.T) {
	for _, c := range []struct {
		problem, fault, flags string
		parts                 []string
	}{
		{"queens", "", "", []string{"Passed all 10 inputs for queens."}},
		{"maze", "", "", []string{"Passed"}},
		{"crossword", "", "", []string{"Passed"}},
		{"sudoku", "", "", []string{"Passed", "--hard adds 3"}},
		{"subsetsum", "", "", []string{"Passed"}},
		{"queens", "loose-ends", "", []string{"Passed"}},
		{"queens", "backwards", "--any-order", []string{"Passed"}},

		{"queens", "backwards", "", []string{"Right answers in the wrong order", "Input:\n    4\n"}},
		{"queens", "backwards-to-8", "", []string{"Wrong answer", "(N = 9)", "should have 352"}},
		{"queens", "one-diagonal", "", []string{"Wrong answer on N = 2 (made smaller from input 1 of 10).", "r1c2 and r2c1 share a diagonal", "smaller:\n    2\n"}},
		{"queens", "no-spaces", "", []string{"in the wrong form", "right on every input"}},
		{"queens", "twice", "--any-order", []string{"Line 2 repeats the solution on line 1"}},
		{"maze", "blocked-exit", "", []string{"the exit, r2c2, is a wall", "Expected:\n    (nothing)\n\nYour output:\n    1 0 1 1\n"}},
		{"maze", "never-up", "", []string{"line 1 of the expected output is missing"}},
		{"maze", "merged-paths", "--any-order", []string{"Another covers the same cells"}},
		{"maze", "small-array", "", []string{"Crash", "exit status 2", "panic: runtime error: index out of range [25]"}},
		{"crossword", "part-of-slot", "", []string{"Wrong answer", "r3c1 is empty", "    AR;PAR\n"}},
		{"crossword", "shared-slot", "", []string{"Wrong answer", "(the same word twice)"}},
		{"crossword", "erased-crossing", "", []string{"Wrong answer", "(a crossing word that is taken back)", "does not fill a slot"}},
		{"sudoku", "givens-not-compared", "", []string{"r1c1 and r7c1 clash", "Expected:\n    false\n\nYour output:\n    true\n"}},
		{"sudoku", "no-boxes", "", []string{"Wrong answer", "on a grid with", "made smaller"}},
		{"sudoku", "no-undo", "", []string{"The grid can be completed", "made smaller"}},
		{"subsetsum", "zeros-dropped", "", []string{"should be 4, not 1", "smaller:\n    1\n    2 0\n    0 0\n"}},
		{"subsetsum", "equal-merged", "", []string{"should be 2, not 1", "smaller:\n    1\n    2 1\n    1 1\n"}},
		{"subsetsum", "stops-early", "", []string{"2 values with the target", "from input 5 of"}},
		{"subsetsum", "32-bits", "", []string{"wraps round"}},
		{"subsetsum", "never-reset", "", []string{"Case 2 is wrong", "left over"}},
		{"subsetsum", "", "--hard --random 0", []string{"Wrong answer", "from input 10 of 11", "1 -1"}},
	} {
		t.Run(strings.Join([]string{c.problem, c.fault, c.flags}, " "), func(t *testing.T) {
			t.Parallel()
			report, err := judged(t.Context(), "", c.problem+" --random 20 "+c.flags+" --", student, c.problem, c.fault)
			wantReport(t, report, err, c.parts...)
			if _, _, panels := report.Mistake(); !report.Passed && len(panels) == 0 {
				t.Error("the mistake has no board")
			}
		})
	}
}

func TestTheReportIsTheSameEveryTime(t *testing.T) {
	t.Parallel()
	reportOf := func(args string, command ...string) string {
		report, err := judged(t.Context(), "", args, command...)
		wantReport(t, report, err)
		return report.String()
	}
	first := reportOf("maze --", student, "maze", "small-array")
	if again := reportOf("maze --", student, "maze", "small-array"); again != first {
		t.Errorf("first:\n%s\nthen:\n%s", first, again)
	}
	if here, _ := os.Getwd(); strings.Contains(first, "+0x") || strings.Contains(first, here) {
		t.Errorf("an address or a folder shows:\n%s", first)
	}
}

func TestTheSeedChoosesTheInputs(t *testing.T) {
	for _, kind := range solvers.All()[1:] {
		if kind.Exam == nil {
			continue
		}
		e := kind.Exam()
		last := func(seed uint64) string {
			cases := (&Request{exam: &e, random: 3, seed: seed}).questions(nil)
			return cases[len(cases)-1].input
		}
		if first, again, other := last(1), last(1), last(2); first != again || first == other {
			t.Errorf("%s: seeds 1, 1 and 2 give %q, %q and %q", e.Kind.Name, first, again, other)
		}
	}
}

func TestVerdicts(t *testing.T) {
	for name, c := range map[string]struct {
		flags, script string
		parts         []string
	}{
		"no output":                 {"", `true`, []string{"Wrong answer", "Your output:\n    (nothing)"}},
		"a prompt":                  {"", `printf 'N? '; "$0" queens`, []string{`prints a prompt, "N?"`, "in the wrong form", "N? 1"}},
		"only a prompt":             {"", `printf 'Please enter the number of queens: '; read n`, []string{"Wrong answer", "Line 1 should be", "prints a prompt"}},
		"a second prompt":           {"", `read n; printf 'Columns: '; read m`, []string{"Crash", `prints a prompt, "Columns:"`}},
		"a heading":                 {"", `read n; echo Solutions:; echo $n | "$0" queens`, []string{"in the wrong form", `Line 1, "Solutions:", is not`}},
		"lists":                     {"", `"$0" queens | sed 's/.*/[&]/; s/ /, /g'; echo Total: 7`, []string{"in the wrong form", `not "[1]"`}},
		"a fault in words":          {"", `"$0" queens backwards-to-8 | sed 's/^/Board: /'`, []string{"Wrong answer on"}},
		"a false solution in words": {"", `read n; [ $n = 2 ] && echo Board: 1 0 0 1; echo $n | "$0" queens | sed 's/^/Board: /'`, []string{"Wrong answer on", "share a diagonal"}},
		"no reading":                {"", `echo 4 | "$0" queens`, []string{"on input 2 of 10 (N = 1)", "ignores its input: it read nothing"}},
		"reading in vain":           {"", `read n; echo 8 | "$0" queens`, []string{"ignores its input: it reads some"}},
		"a late cause":              {"", `seq 40 >&2; echo "KeyError: 3" >&2; seq 40 >&2; exit 1`, []string{"exit status 1, after KeyError: 3.", "    40\n    KeyError: 3\n"}},
		"control codes":             {"", `printf '\033[2J\377'`, []string{"Your output:\n    \ufffd[2J\ufffd\n"}},
		"debugging prints":          {"", `head -c 700000 /dev/zero >&2; "$0" queens`, []string{"Passed"}},
		"a failed compile":          {"", `seq 40 >&2; exit 1`, []string{"Crash on the first run", "exit status 1", "    40\n"}},
		"a signal":                  {"", `"$0" queens; kill -TERM $$`, []string{"Crash", "signal: terminated"}},
		"endless output":            {"", `yes`, []string{"Endless output", "1 MiB", "    y\n    …\n"}},
		"no end":                    {"--warm-up 50ms", `sleep 600`, []string{"Time-out on the first run", "still compiling, build it first"}},
		"no end on the sample": {"--timeout 150ms", `read n; [ $n = 4 ] && sleep 600; echo $n | "$0" queens`,
			[]string{"Time-out on input 1 of 10", "more than 150ms"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report, err := judged(t.Context(), "", "queens "+c.flags+" --", "sh", "-c", c.script, student)
			wantReport(t, report, err, c.parts...)
		})
	}
}

func TestStartUpDoesNotCount(t *testing.T) {
	t.Parallel()
	began := filepath.Join(t.TempDir(), "began")
	// Slow to start for the two warm-up runs and the sample.
	script := `echo >> "$1"; [ $(wc -l < "$1") -le 3 ] && sleep 0.7; exec "$0" queens twice`
	report, err := judged(t.Context(), "", "queens --timeout 200ms --", "sh", "-c", script, student, began)
	wantReport(t, report, err, "Wrong answer on N = 1")
}

func TestTheLimitIsOnProcessorTime(t *testing.T) {
	t.Parallel()
	e := solvers.All()[0].Exam()
	j := judge{Request: &Request{exam: &e}, program: program.Existing([]string{student, "queens"}, ""), limit: time.Millisecond, tried: map[trialKey]trial{}}
	j.startUp.Time = time.Hour
	if got, err := j.try(t.Context(), question{input: "11\n"}); got.verdict != timeOut || err != nil {
		t.Errorf("got %q, %v; want a time-out, long before the clock's", got.verdict, err)
	}
}

func TestChildrenAreEnded(t *testing.T) {
	for name, rest := range map[string]string{"after an exit": `exit 1`, "after a flood": `yes`, "after an interrupt": `touch ready; wait`} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			go func() {
				for ; ctx.Err() == nil; time.Sleep(5 * time.Millisecond) {
					if _, err := os.Stat(filepath.Join(dir, "ready")); err == nil {
						cancel()
					}
				}
			}()
			_, err := judged(ctx, dir, "queens --", "sh", "-c", "sleep 600 & echo $! > child; "+rest)
			if errors.Is(err, context.Canceled) != (name == "after an interrupt") {
				t.Errorf("got the error %v", err)
			}
			waitForEnd(t, filepath.Join(dir, "child"))
		})
	}
}

func waitForEnd(t *testing.T, pidFile string) {
	t.Helper()
	text, _ := os.ReadFile(pidFile)
	pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil {
		t.Fatal(err)
	}
	testkit.Eventually(t, "the child to end", func() bool {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)) // in a container nothing may reap it
		return syscall.Kill(pid, 0) != nil || strings.Contains(string(status), "zombie")
	})
}

func TestUsage(t *testing.T) {
	for args, message := range map[string]string{
		"":                           "give a problem, then --",
		"queens a.py b.py":           "give a problem, then --",
		"a.py":                       "give a problem, then a file",
		"queens --":                  "give a problem, then --",
		"kings -- true":              `no problem is called "kings"`,
		"queens --random -1 -- true": "--random is -1",
		"queens --timeout 0 -- true": "more than 0",
		"queens -- ./absent":         "cannot run the program",
		"queens -- check_test.go":    "write ./check_test.go",
	} {
		if _, err := judged(t.Context(), "", args); exit.Status(err) != exit.BadInput || !strings.Contains(err.Error(), message) {
			t.Errorf("%q: got %v, want a usage error with %q", args, err, message)
		}
	}
}
