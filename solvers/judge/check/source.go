package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"clew/internal/exit"
	"clew/internal/job"
	"clew/internal/lazy"
	"clew/internal/program"
	"clew/internal/program/source"
	"clew/solvers/judge/check/internal/driver"
)

// A Source is a program to build. The extension of its name gives its language.
type Source struct {
	Name, Text string
	program.Options
}

// ReadSource reads a program, which will run in its file's folder.
func ReadSource(path string) (Source, error) {
	text, err := readFile(path, source.Most)
	return Source{Name: filepath.Base(path), Text: text, Options: program.Options{Dir: filepath.Dir(path)}}, err
}

func readFile(path string, most int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", exit.Usage(err)
	}
	defer file.Close()
	return source.Read(file, path, most)
}

// LacksMain reports whether a source in the language of that ID cannot be a whole program.
func LacksMain(language, text string) bool { return driver.LacksMain(language, text) }

// slowness multiplies the default time limit, as online judges do.
var slowness = map[string]time.Duration{"java": 2, "python": 5}

// mostStartUp is all that a built program is allowed for starting, so that it cannot hide its search there.
const mostStartUp = time.Second

var importOrTestFailed = lazy.Match(`NameError|AssertionError`)

var errNoEntry = errors.New("nothing to call")

func (r *Request) judge(ctx context.Context, s Source, every bool) (*Report, error) {
	job.From(ctx).Progress(0, 0)
	j := &judge{Request: r, limit: r.timeout, tried: map[trialKey]trial{}}
	defer j.close()
	err := j.prepare(ctx, s)
	if failed, ok := errors.AsType[*program.CompileError](err); ok {
		return r.unbuilt(failed), nil
	} else if errors.Is(err, errNoEntry) {
		return r.noEntry(s.Name), nil
	} else if err != nil {
		return nil, err
	}
	return j.sit(ctx, every)
}

// prepare builds the source as a whole program if it is one, and else with a driver.
func (j *judge) prepare(ctx context.Context, s Source) error {
	if err := j.open(s); err != nil {
		return err
	}
	s.Text, j.own = j.program.Text, j.program.Text
	language := j.program.Language.ID
	if !j.timeoutGiven {
		j.limit *= cmp.Or(slowness[language], 1)
	}
	var calls []*driver.Call
	for i, call := range j.calls {
		if call.NamedIn(s.Text) {
			calls = append(calls, &j.calls[i])
		}
	}
	if len(calls) > 0 && !driver.MayHaveMain(language, s.Text) {
		return j.drive(ctx, s, calls)
	}
	if language == "c" || language == "cpp" { // under which contest programs stop reading files of their own
		s.Prelude = "#define ONLINE_JUDGE 1\n"
	} else if language == "python" && len(calls) > 0 && strings.Contains(s.Text, "class Solution") {
		s.Prelude = "# On a site, no file beside this one hides a standard module.\n"
	}
	if s.Prelude != "" {
		if err := j.open(s); err != nil {
			return err
		}
	}
	if err := j.build(ctx); err != nil {
		if _, ok := errors.AsType[*program.CompileError](err); ok && len(j.calls) > 0 && driver.LacksMain(language, s.Text) {
			return errNoEntry
		}
		return err
	}
	first, err := j.start(ctx)
	if err != nil || len(calls) == 0 {
		return err
	}
	if !first.unread {
		j.uncalled = calls[0]
		return nil
	}
	// Python has no main. A file that neither reads nor prints only defines things, though it may
	// stop for want of a site's imports, or at a test of its own.
	if language == "python" && first.Output == "" && (first.Status == 0 || importOrTestFailed(first.Errors)) {
		return j.drive(ctx, s, calls)
	}
	return j.passOverMain(ctx, s, calls)
}

// passOverMain is for a main that reads nothing, and so may only show a site's function off.
// The function is judged in its place if it gets the first sample right, and is thus the site's in more than name.
func (j *judge) passOverMain(ctx context.Context, s Source, calls []*driver.Call) error {
	other := *j
	other.program = nil
	defer other.close()
	if err := other.open(s); err != nil {
		return err
	}
	if other.drive(ctx, s, calls) != nil { // the whole program's fault is then the one to report
		return ctx.Err()
	}
	first, err := other.try(ctx, other.questions(other.call)[0])
	if first.verdict == passed {
		*j, other = other, *j
	}
	return err
}

func (j *judge) close() {
	if j.program != nil {
		j.program.Close()
	}
}

// open replaces the judge's program.
func (j *judge) open(s Source) error {
	s.Go = j.Go
	p, err := program.Open(s.Name, s.Text, s.Options)
	if err != nil {
		return err
	}
	j.close()
	j.program, j.source = p, &s
	return nil
}

// build tries the source alone first, since the files that came with it may be only leftovers.
func (j *judge) build(ctx context.Context) error {
	j.program.With = nil
	err := j.program.Build(ctx)
	if _, failed := errors.AsType[*program.CompileError](err); failed && len(j.source.With) > 0 {
		j.program.With = j.source.With
		return j.program.Build(ctx)
	}
	return err
}

// start measures the program's start-up.
func (j *judge) start(ctx context.Context) (trial, error) {
	allowed := j.limit + mostStartUp
	t, err := j.tryWithin(ctx, j.trivial(), program.Limits{Time: min(j.warmUp, 5*allowed), Busy: allowed})
	j.startUp = program.Result{Time: min(t.Time, mostStartUp), Busy: min(t.Busy, mostStartUp)}
	return t, err
}

// drive builds the source with a driver of all the calls that compile, and settles on one.
func (j *judge) drive(ctx context.Context, s Source, calls []*driver.Call) error {
	language := j.program.Language.ID
	var compiling, latest []*driver.Call
	attach := func(some []*driver.Call) error {
		driven := s
		driven.Text, driven.Prelude = driver.Attach(language, s.Text, some)
		if err := j.open(driven); err != nil {
			return err
		}
		latest = some
		return j.build(ctx)
	}
	for _, some := range driver.Batches(language, calls) {
		if err := attach(some); err == nil {
			compiling = append(compiling, some...)
		} else if language != "c" {
			return err
		}
	}
	if len(compiling) == 0 { // the fault is the student's only if it stays with no call at all
		return cmp.Or(attach(nil), errNoEntry)
	}
	if !slices.Equal(compiling, latest) {
		if err := attach(compiling); err != nil {
			return err
		}
	}
	return j.choose(ctx, compiling)
}

// choose finds the calls that fit. Sites have changed the order of arguments of one type, and Python
// shows no types, so of several it takes the one that passes the most.
func (j *judge) choose(ctx context.Context, calls []*driver.Call) error {
	var fitting []judge
	for _, call := range calls {
		candidate := *j
		candidate.call, candidate.tried = call, map[trialKey]trial{}
		t, err := candidate.start(ctx)
		if err != nil {
			return err
		}
		if !driver.Absent(t.Output) {
			fitting = append(fitting, candidate)
		}
	}
	if len(fitting) == 0 {
		return errNoEntry
	}
	merits := make([]int, len(fitting))
	for i := 0; i < len(fitting) && len(fitting) > 1; i++ {
		var err error
		if merits[i], err = fitting[i].merit(ctx); err != nil {
			return err
		}
	}
	*j = fitting[slices.Index(merits, slices.Max(merits))]
	return nil
}

// merit scores the first few inputs: more for a pass than for a wrong answer, and nothing for a crash.
func (j *judge) merit(ctx context.Context) (merit int, err error) {
	questions := j.questions(j.call)
	for _, q := range append([]question{j.trivial()}, questions[:min(len(questions), 7)]...) {
		t, err := j.try(ctx, q)
		if err != nil || t.verdict == timeOut {
			return merit, err
		}
		merit += map[verdict]int{passed: 10, wrongOrder: 9, wrongAnswer: 1}[t.verdict]
	}
	return merit, nil
}

// unbuilt reports a program that does not compile.
func (r *Request) unbuilt(failed *program.CompileError) *Report {
	messages := lines(failed.Messages)
	report := &Report{Groups: r.Groups(), headline: failed.Name + " does not compile."}
	if len(messages) > 0 {
		// Python's last line has the cause, and Go's lines do not say "error".
		at := max(slices.IndexFunc(messages, func(line string) bool { return strings.Contains(strings.ToLower(line), "error") }), 0)
		report.mistake.Sentence = shown(strings.TrimSpace(messages[at]))
		report.evidence = strings.TrimSuffix(section("The compiler says", messages, 0, 40), "\n")
	}
	return report
}

// noEntry reports a file that has neither a main nor the function of a form.
func (r *Request) noEntry(name string) *Report {
	var known []string
	for _, call := range r.calls {
		known = append(known, fmt.Sprintf("%v, as on %s", call, call.Site))
	}
	report := &Report{Groups: r.Groups(), headline: name + " has no main, and no function that clew can call."}
	report.mistake.Sentence = "Write a program that reads the input, or one of the usual functions: alone, or public in a class Solution."
	report.evidence = strings.TrimSuffix(section("The functions for "+r.problem, known, 0, len(known)), "\n")
	return report
}
