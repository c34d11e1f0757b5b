// Package check judges one program in any language, for clew check and %check alike.
// Start at [Request], whose Check gives a [Report].
//
// questions.go lists the inputs, source.go builds the program, trial.go runs it on one
// input, form.go finds an answer among other words, this file runs the program on all
// inputs and shrinks a failure, and explain.go words the result.
package check

import (
	"context"
	"time"

	"clew/internal/job"
	"clew/internal/program"
	"clew/solvers/judge/check/internal/driver"
)

// A judge tries one program.
type judge struct {
	*Request
	program *program.Program
	source  *Source      // as it was built, with any driver; nil for a command
	own     string       // the student's part of that
	call    *driver.Call // nil for a whole program
	// uncalled is a site's function in a program that has a main of its own.
	uncalled *driver.Call

	limit   time.Duration
	startUp program.Result // of a run that needs no search
	tried   map[trialKey]trial
}

// CheckCommand judges the request's command, up to the first input that it fails.
// A program that fails is no error: see [Report.Passed].
func (r *Request) CheckCommand(ctx context.Context) (*Report, error) {
	j := &judge{Request: r, program: program.Existing(r.Command, r.Dir), limit: r.timeout, tried: map[trialKey]trial{}}
	for range 2 { // the first fills any build cache
		job.From(ctx).Progress(0, 0)
		t, err := j.tryWithin(ctx, r.trivial(), program.Limits{Time: r.warmUp})
		if err != nil {
			return nil, err
		}
		if t.Limit != program.NoLimit || t.verdict == crash {
			return j.failure(ctx, t, firstRun)
		}
		j.startUp = t.Result
	}
	return j.sit(ctx, false)
}

// Check builds a source file and judges it, up to the first input that it fails.
func (r *Request) Check(ctx context.Context, s Source) (*Report, error) {
	return r.judge(ctx, s, false)
}

// Mark is [Request.Check] on every group of inputs, whatever fails, for partial credit.
func (r *Request) Mark(ctx context.Context, s Source) (*Report, error) { return r.judge(ctx, s, true) }

// A group is given up after so many time-outs, so that an endless loop costs seconds.
const (
	mostTimeOutsInARow = 2
	mostTimeOuts       = 6
)

// sit asks the questions: every one, or until an answer is wrong.
func (j *judge) sit(ctx context.Context, every bool) (*Report, error) {
	questions := j.questions(j.call)
	groups := groupsOf(questions)
	var worst trial
	var hasRead bool
	inARow, timeOuts := map[string]int{}, map[string]int{}
	for i, q := range questions {
		if inARow[q.group] == mostTimeOutsInARow || timeOuts[q.group] == mostTimeOuts {
			continue
		}
		job.From(ctx).Progress(int64(i), int64(len(questions)))
		t, err := j.try(ctx, q)
		if err != nil {
			return nil, err
		}
		hasRead = hasRead || !t.unread
		if inARow[q.group]++; t.verdict == timeOut {
			timeOuts[q.group]++
		} else {
			inARow[q.group] = 0
		}
		switch {
		case t.verdict == passed:
			groups.named(q.group).Passed++
		case t.verdict.gravity() > worst.verdict.gravity():
			worst = t
		}
		if !every && worst.verdict.gravity() == grave {
			break
		}
	}
	total := distinct(questions)
	if worst.verdict == "" {
		return j.pass(total, groups), nil
	}
	if !hasRead { // what it got right was luck
		groups = groupsOf(questions)
	}
	small := worst
	if hasRead && !worst.own && (!every || worst.verdict != timeOut) {
		var err error
		if small, err = j.shrink(ctx, worst); err != nil {
			return nil, err
		}
	}
	report, err := j.failure(ctx, small, j.title(worst, small, total))
	if err == nil && every {
		report.Groups = groups
	}
	return report, err
}

// Shrinking is bounded by counts, not by time, so that it ends on the same input every time.
const (
	mostShrinkRuns     = 300
	mostShrinkTimeOuts = 4
)

// shrink takes the first smaller input that earns the same verdict, again and again.
func (j *judge) shrink(ctx context.Context, failed trial) (trial, error) {
	tried, timeOuts := map[string]bool{failed.input: true}, 0
	queue := j.exam.Smaller(failed.input)
	for len(queue) > 0 && len(tried) <= mostShrinkRuns && timeOuts < mostShrinkTimeOuts {
		input := queue[0]
		if queue = queue[1:]; tried[input] || !j.allows(j.call, input) {
			continue
		}
		tried[input] = true
		job.From(ctx).Progress(int64(len(tried)), 0)
		t, err := j.try(ctx, question{input: input})
		if err != nil {
			return trial{}, err
		}
		if t.verdict == timeOut {
			timeOuts++
		}
		if t.verdict == failed.verdict {
			failed, queue = t, j.exam.Smaller(input)
		}
	}
	return failed, nil
}
