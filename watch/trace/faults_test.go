package trace

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"clew/internal/exit"
	"clew/internal/program"
	"clew/internal/testkit"
	"clew/watch/trace/recording"
)

// story writes the followed calls of a run: "f(1)" for a call, "=1" for its return, "!" for an exception, "?" for a glance.
func story(r *recording.Recording) string {
	var words []string
	for _, step := range r.Steps {
		if f, values := r.Functions[step.Function], strings.Join(step.Values, ", "); f.Followed {
			words = append(words, [...]string{f.Name + "(" + values + ")", "=" + values, "!", "?"}[step.Kind])
		}
	}
	return strings.Join(words, " ")
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

const dived = "dive(2) dive(1) dive(0)"

var everywhere = map[string]func(*testing.T, subject){
	"fib": func(t *testing.T, s subject) {
		r := s.run(t, "fib", Request{})
		expect(t, "story", story(r), "fib(4) fib(3) fib(2) fib(1) =1 fib(0) =0 =1 fib(1) =1 =2 fib(2) fib(1) =1 fib(0) =0 =1 =3")
		expect(t, "board", r.Board, nil)
	},
	"mutual": func(t *testing.T, s subject) {
		got := strings.ToLower(story(s.run(t, "mutual", Request{})))
		expect(t, "story", got, "even(5) odd(4) even(3) odd(2) even(1) odd(0)"+strings.Repeat(" =false", 6))
		expect(t, "odd alone", len(followed(s.run(t, "mutual", Request{Function: "odd"}))), 1)
	},
	"crash": func(t *testing.T, s subject) {
		r := s.run(t, "crash", Request{})
		expect(t, "story", story(r), dived)
		expect(t, "end", []int{int(r.End.Cause), r.End.Line}, []int{int(recording.Crashed), s.line(" crashes")})
		expect(t, "output before the last call", r.Output[:r.Steps[len(r.Steps)-1].Printed], "2\n1\n")
		expect(t, "output", r.Output, "2\n1\n0\n")
		if !strings.Contains(r.End.Message, "no room") && !strings.Contains(r.End.Message, "Segmentation fault") {
			t.Errorf("the cause is given as %q", r.End.Message)
		}
	},
	"caught": func(t *testing.T, s subject) {
		r := s.run(t, "caught", Request{})
		expect(t, "story", story(r), dived+" ! ! ! fib(2) fib(1) =1 fib(0) =0 =1")
		expect(t, "end", r.End, recording.End{})
	},
	"exit": func(t *testing.T, s subject) {
		r := s.run(t, "exit", Request{})
		expect(t, "story", story(r), dived)
		expect(t, "end", r.End, recording.End{Status: 7, Message: "The program ended with exit status 7"})
	},
	"overflow": func(t *testing.T, s subject) {
		end := s.run(t, "overflow", Request{}).End
		expect(t, "end", end, recording.End{Cause: recording.StackOverflow, Message: end.Message,
			Line: s.line("walk(1"), Cycle: []string{"walk(0)", "walk(1)"}, Repeats: true})
	},
	"loop": func(t *testing.T, s subject) {
		r := new(recording.Recording)
		for limit := 300 * time.Millisecond; r.Output != "2\n1\n0\n" && limit < time.Minute; limit *= 3 { // it may be slow to start
			r = s.run(t, "loop", Request{Time: limit})
		}
		expect(t, "story", story(r), dived)
		expect(t, "end", []int{int(r.End.Cause), r.End.Line}, []int{int(recording.EndlessLoop), s.line(" loops")})
	},
	"flood": func(t *testing.T, s subject) {
		r := s.run(t, "flood", Request{})
		expect(t, "story", story(r), dived)
		expect(t, "end", []int{int(r.End.Cause), len(r.Output)}, []int{int(recording.OutputLimit), mostOutput})
	},
	"memory": func(t *testing.T, s subject) {
		r := s.run(t, "memory", Request{})
		expect(t, "story", story(r), dived)
		expect(t, "cause", r.End.Cause, recording.MemoryLimit)
	},
}

// sameOutput checks that a program prints the same with and without the tracer.
func sameOutput(inputs ...string) func(*testing.T, subject) {
	return func(t *testing.T, s subject) {
		plain, err := program.Open(s.Name, s.Text, program.Options{})
		testkit.Check(t, err)
		defer plain.Close()
		testkit.Check(t, plain.Build(t.Context()))
		for _, input := range inputs {
			limits := program.Limits{Time: time.Minute, Memory: mostMemory, Output: mostOutput}
			alone, err := plain.Run(t.Context(), program.Run{Limits: limits, Input: strings.NewReader(input)})
			testkit.Check(t, err)
			expect(t, input, s.run(t, input, Request{}).Output, alone.Output)
		}
	}
}

// shown checks how the arguments and results of some functions are written.
func shown(functions, want string) func(*testing.T, subject) {
	return func(t *testing.T, s subject) {
		expect(t, "story", story(s.run(t, "values", Request{Function: functions})), want)
	}
}

var onlyNative = map[string]func(*testing.T, subject){
	"values": shown("words,half,both,list,bytes,keyed", `words("a\x09\"<b>", '\'', 1.5, Node(5, …)) ="a\x09\"<b>'" `+
		`half(3) =1.5 both(18446744073709551615, -2) =(1, -2) list(&3) =[1, 2] bytes([200, 65, 0, 4], [1, 1, 0, 1], ["\x01\x02\x00\x04", "\x00\x00"]) = `+
		`keyed({-4: 6, 1: 7, 2: 8, 3: 9}, {5}, ["ab\x00c"]) =`),
	"uncaught": func(t *testing.T, s subject) {
		expect(t, "end", s.run(t, "uncaught", Request{}).End,
			recording.End{Cause: recording.Crashed, Message: "std::runtime_error: no room", Line: s.line(" throws")})
	},
	"unset": func(t *testing.T, s subject) { expect(t, "output", s.run(t, "unset", Request{}).Output, "0\n") },
	"buffers": func(t *testing.T, s subject) {
		expect(t, "output", s.run(t, "buffers", Request{}).Output, "first\nlast\n1\n0\n")
	},
	"million": func(t *testing.T, s subject) {
		r := s.run(t, "million", Request{Time: time.Minute})
		expect(t, "tally", fmt.Sprint(followed(r)[0].Calls, followed(r)[0].Depth, r.Partial, r.End.Cause), "1664079 29 true 0")
	},
}

func TestRunsAndTheirFaults(t *testing.T) {
	for _, c := range []struct {
		file, tool string
		more       map[string]func(*testing.T, subject)
	}{
		{"faults.cpp", "g++", onlyNative},
		{"faults.cpp", "clang++", onlyNative},
		{"faults.py", "python3", map[string]func(*testing.T, subject){
			"recursion limit": sameOutput("deepest"),
			"values":          shown("values", "values(Pos(1, 2), [3], {'a': 2}, Node(5, …), Fraction(…)) ="),
		}},
		{"faults.java", "javac", map[string]func(*testing.T, subject){
			"values": shown("values", "values(Point(1, 2), Node(5, …), BitSet(…)) ="),
		}},
		{"faults.go", "go", map[string]func(*testing.T, subject){
			"values": shown("delete,keyed", "keyed({1: 7, 2: 8}, {node{5, …}}) = delete([65], ['A'], 65, node{5, …}) =[65]"),
		}},
	} {
		t.Run(c.tool, func(t *testing.T) {
			s := built(t, c.file, c.tool)
			for _, checks := range []map[string]func(*testing.T, subject){everywhere, c.more} {
				for name, check := range checks {
					t.Run(name, func(t *testing.T) { check(t, s) })
				}
			}
		})
	}
}

func TestCompileErrorsNameTheStudentsFileAndLine(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"my work.c": {"int main() {\n\n  return oops;\n}", "my work.c:3:"},
		"-a.cpp":    {"int main() {\r\n\r\n  return oops;\r\n}", "-a.cpp:3:"},
		"random.py": {"\uFEFFdef f():\n\n  return (]\n", `"random.py", line 3`},
		"Work.java": {"public class Other {\n\n  int f() { return oops; }\n}", "Work.java:3:"},
		"a_test.go": {"package main\n\nfunc main() { unused := 1 }", "a_test.go:3:15"},
	} {
		_, err := Record(t.Context(), Request{Name: name, Text: c.text})
		if missing, ok := errors.AsType[*program.MissingError](err); ok {
			testkit.Missing(t, missing.Tool)
		}
		if message := fmt.Sprint(err); exit.Status(err) != exit.BadInput || !strings.Contains(message, c.want) || strings.Contains(message, "clew") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestFlagsOverruleAndListTheCandidates(t *testing.T) {
	s := built(t, "styles.py", "python3")
	r := s.run(t, "nested", Request{Board: "answers", Function: "nested, safe"})
	expect(t, "board", boardAt(r.Board, len(r.Steps)), "1302/2031/")
	expect(t, "followed", len(followed(r)), 2)
	if i := slices.IndexFunc(r.Tallies, func(tally recording.Tally) bool { return tally.Name == "answers" }); i < 0 || len(r.Tallies[i].Steps) != 2 {
		t.Errorf("tallies: %v", r.Tallies)
	}
	for want, request := range map[string]Request{"it has: chosen": {Board: "bord"}, "enclosing, nested, safe": {Function: "solve"}} {
		request.Input = strings.NewReader("nested")
		if _, err := record(t.Context(), s.Program, request); exit.Status(err) != exit.BadInput || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v", request, err)
		}
	}
}

func TestALongSearchKeepsItsOwnCalls(t *testing.T) {
	s := built(t, "long.c", "gcc")
	r := s.run(t, "", Request{Time: time.Minute})
	last := r.Board.Changes[len(r.Board.Changes)-1]
	expect(t, "calls", fmt.Sprint(r.Functions[1].Calls, r.Functions[2].Calls), "111112 444480")
	expect(t, "thinned, and not cut short", []bool{r.Thinned, r.Partial}, []bool{true, false})
	expect(t, "the last board", boardAt(r.Board, len(r.Steps)), "099999/")
	expect(t, "the last change's line", int(last.Line), s.line(" chooses"))
}
