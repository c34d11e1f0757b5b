package check

import (
	"context"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"clew/internal/program"
	"clew/solvers/judge/check/internal/driver"
)

// A verdict is how a program did on one input.
type verdict string

const (
	passed      verdict = "Passed"
	wrongAnswer verdict = "Wrong answer"
	wrongOrder  verdict = "Right answers in the wrong order"
	wrongForm   verdict = "Right answers in the wrong form"
	crash       verdict = "Crash"
	timeOut     verdict = "Time-out"
	flood       verdict = "Endless output"
	outOfMemory verdict = "Out of memory"
	swarm       verdict = "Too many processes"
)

// gravity orders the verdicts. A slight one is the program's only if no input earns a graver.
func (v verdict) gravity() int {
	if rank := slices.Index([]verdict{"", wrongOrder, wrongForm}, v); rank >= 0 {
		return rank
	}
	return grave
}

const grave = 3

var verdictAt = map[program.Limit]verdict{
	program.TimeLimit: timeOut, program.OutputLimit: flood, program.MemoryLimit: outOfMemory, program.ProcessLimit: swarm,
}

const (
	mostOutput = 1 << 20 // beyond the right answer's length
	mostErrors = 64 << 20
	mostMemory = 1 << 30 // for a program that clew builds
)

// A trial is one input, and what became of it.
type trial struct {
	question
	program.Result
	stdin     string // the input, or what the driver needs to pass it on
	unread    bool   // the program took none of it
	returned  bool   // a driver's call came back
	want, got []string
	verdict   verdict
}

type trialKey struct{ input, name string }

func (q question) key() trialKey {
	if q.own { // its answer need not be clew's
		return trialKey{q.input, q.name}
	}
	return trialKey{input: q.input}
}

// spent is the time that counts: neither waiting for a busy processor nor using several.
func spent(r program.Result) time.Duration { return min(r.Time, r.Busy) }

// try applies the time limit. The clock on the wall gets more, for a busy machine.
func (j *judge) try(ctx context.Context, q question) (t trial, err error) {
	t, known := j.tried[q.key()]
	if !known {
		allowed := j.limit + spent(j.startUp)
		if t, err = j.tryWithin(ctx, q, program.Limits{Time: 3 * (j.limit + j.startUp.Time), Busy: allowed}); err != nil {
			return trial{}, err
		}
		if t.Limit == program.NoLimit && t.verdict != crash && spent(t.Result) > allowed {
			t.verdict = timeOut
		}
		kept := t
		if t.verdict == passed { // so that a long check holds little
			kept.Result, kept.want, kept.got = program.Result{}, nil, nil
		}
		j.tried[q.key()] = kept
	}
	t.question = q
	return t, nil
}

func (j *judge) tryWithin(ctx context.Context, q question, limits program.Limits) (trial, error) {
	right := j.rightAnswer(ctx, q)
	if right.err != nil {
		return trial{}, right.err
	}
	t := trial{question: q, stdin: right.stdin, want: right.lines}
	limits.Output = mostOutput + int64(len(right.text))
	var err error
	if t.Result, t.unread, err = j.execute(ctx, t.stdin, limits); err != nil {
		return trial{}, err
	}
	lists, anyOrder := j.exam != nil && j.exam.Lists, j.anyOrder
	if t.got = lines(t.Output); j.call != nil {
		t.got, t.returned = j.call.Read(t.Output, right.value)
		lists, anyOrder = j.call.Lists, anyOrder || j.call.AnyOrder
	}
	switch {
	case t.Limit != program.NoLimit:
		t.verdict = verdictAt[t.Limit]
	case t.Status != 0 || j.call != nil && !t.returned:
		t.verdict = crash
	case slices.Equal(t.got, t.want), j.call == nil && j.exam != nil && j.exam.Agrees(q.input, t.want, t.got):
		t.verdict = passed
	case j.call != nil && (!lists || !sameLines(t.got, t.want)):
		t.verdict = wrongAnswer
	case j.call == nil && (!lists && j.exam != nil || !sameText(t.Output, right.text)):
		t.verdict = wrongAnswer
		if _, isRight := j.meant(ctx, t); isRight {
			t.verdict = wrongForm
		}
	case anyOrder:
		t.verdict = passed
	default:
		t.verdict = wrongOrder
	}
	return t, nil
}

// execute runs the program, and finds whether it left the whole input in the pipe.
func (j *judge) execute(ctx context.Context, input string, limits program.Limits) (result program.Result, unread bool, err error) {
	stdin, feed, err := os.Pipe()
	if err != nil {
		return result, false, err
	}
	defer stdin.Close()
	go func() {
		_, _ = io.WriteString(feed, input) // what the program leaves is read below
		feed.Close()
	}()
	if limits.Errors = mostErrors; j.source != nil {
		limits.Memory = mostMemory
	}
	result, err = j.program.Run(ctx, program.Run{Limits: limits, Stdin: stdin})
	left, _ := io.Copy(io.Discard, stdin)
	return result, strings.TrimSpace(input) != "" && left == int64(len(input)), err
}

// An answer is what a program is given for a question, and should give back.
type answer struct {
	stdin, text string
	lines       []string
	value       any // for a call
	err         error
}

func (j *judge) rightAnswer(ctx context.Context, q question) answer {
	if q.own && j.call == nil {
		return answer{stdin: q.input, text: q.output, lines: lines(q.output)}
	}
	type key struct {
		call  *driver.Call
		input string
	}
	compute := func() answer {
		if j.call == nil {
			text, err := j.exam.Answer(ctx, q.input)
			return answer{stdin: q.input, text: text, lines: lines(text), err: err}
		}
		p := j.puzzles(q.input)[0]
		value := j.call.Want(ctx, p)
		return answer{stdin: j.call.Input(p), lines: driver.Lines(value), value: value, err: ctx.Err()}
	}
	return once(&j.cache, key{j.call, q.input}, compute)
}

// lines drops the spaces that end a line, and the empty lines that end the text.
func lines(text string) (all []string) {
	for line := range strings.Lines(strings.TrimRight(text, " \t\r\n")) {
		all = append(all, strings.TrimRight(line, " \t\r\n"))
	}
	return all
}

func sameLines(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// sameText reports whether two texts have the same lines in some order. An empty line,
// such as the empty subset, may be one of those that end the other text.
func sameText(a, b string) bool {
	padded := func(text, other string) []string {
		all := lines(text)
		spare := strings.Count(strings.TrimSuffix(text, "\n"), "\n") + min(len(text), 1) - len(all)
		return append(all, make([]string, max(min(spare, len(lines(other))-len(all)), 0))...)
	}
	return sameLines(padded(a, b), padded(b, a))
}
