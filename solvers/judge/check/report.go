package check

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"clew/internal/lazy"
	"clew/solvers/internal/exam"
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
	"clew/solvers/judge/check/internal/driver"
)

const firstRun = "the first run"

// A Report is the result of a check. It holds no time, address or folder, so it
// is the same on every run.
type Report struct {
	Passed bool
	Groups []Group // complete only after a pass, or from [Request.Mark]
	Rerun  *Rerun  // nil unless a trace would show the fault

	headline string
	mistake  puzzle.Mistake
	evidence string // the input and the outputs
}

// A Rerun is all that it takes to run a program again on the input that it failed.
type Rerun struct {
	Source          // with its driver, if it has one
	Own      string // the text without a driver
	Returned string // the answer that a driver got, on a line for each item
	Input    string // for the program
	Problem  string // empty if clew cannot read the input
	Puzzle   string // the input, as that problem reads it
}

// DriverMark begins what a driver prints, after the student's own output.
const DriverMark = driver.Mark

// String returns the report in words.
func (r *Report) String() string {
	return strings.TrimSpace(strings.TrimSpace(r.headline+"\n"+r.mistake.Sentence)+"\n\n"+r.evidence) + "\n"
}

// Mistake returns what went wrong, for the caller to draw: a title, a sentence and any boards.
func (r *Report) Mistake() (title, sentence string, panels []puzzle.Panel) {
	return strings.TrimSuffix(r.headline, "."), r.mistake.Sentence, r.mistake.Panels
}

// Evidence returns the input and the outputs of the run that failed.
func (r *Report) Evidence() string { return r.evidence }

// Fault is the first fault on one line, or empty after a pass.
func (r *Report) Fault() string {
	if r.Passed {
		return ""
	}
	return strings.TrimSpace(r.headline + " " + r.mistake.Sentence)
}

// Score is out of 100.
func (r *Report) Score() (score int) {
	for _, g := range r.Groups {
		score += g.Points()
	}
	return score
}

func (j *judge) pass(inputs int, groups []Group) *Report {
	subject := "all " + input.Plural(inputs, "input")
	if inputs == 1 {
		subject = "the one input"
	}
	if j.problem != "" {
		subject += " for " + j.problem
	}
	report := &Report{Passed: true, Groups: groups, headline: "Passed " + subject + "."}
	switch {
	case j.call != nil:
		report.mistake.Sentence = j.judgedAs()
	case j.exam == nil && j.problem != "" && j.CasesDir != "":
		report.mistake.Sentence = "clew has no such problem, so these were your own cases alone."
	case j.exam != nil && !j.hard && len(j.exam.Hard) > 0:
		report.mistake.Sentence = fmt.Sprintf("--hard adds %d that the textbook search fails.", len(j.exam.Hard))
	}
	return report
}

func (j *judge) judgedAs() string {
	sentence := fmt.Sprintf("It was judged as %v on %s.", j.call, j.call.Site)
	left := slices.DeleteFunc(slices.Clone(j.Cases), func(c Case) bool { return j.allows(j.call, c.Input) })
	if len(left) > 0 {
		sentence += fmt.Sprintf(" That leaves out %d of the added cases, which the site could not set.", len(left))
	}
	return sentence
}

// title names the input that is shown, which is small, and where it came from.
func (j *judge) title(failed, small trial, total int) string {
	place := fmt.Sprintf("input %d of %d", failed.number, total)
	if small.input == failed.input {
		return fmt.Sprintf("%s (%s)", place, shown(failed.name))
	}
	description := "an input of " + input.Plural(len(lines(small.input)), "line")
	if j.exam.Describe != nil {
		description = j.exam.Describe(small.input)
	}
	return fmt.Sprintf("%s (made smaller from %s)", description, place)
}

func (j *judge) failure(ctx context.Context, t trial, title string) (*Report, error) {
	mistake, err := j.explain(ctx, t, title == firstRun)
	if err != nil {
		return nil, err
	}
	mistake.Sentence = strings.Map(visible, mistake.Sentence)
	label, given, outcome := "Input", lines(t.input), "Your output"
	if t.number == 0 && title != firstRun {
		label += ", made smaller"
		mistake.Panels[0].Label += ", made smaller"
	}
	if j.call != nil {
		given, outcome = j.call.Shown(j.puzzles(t.input)[0]), "Your answer"
	}
	from := 0
	if t.verdict != timeOut {
		from = exam.FirstDifference(t.want, t.got)
	}
	evidence := section(label, given, 0, 200) + section("Expected", t.want, from, shownLines)
	stopped := t.verdict == timeOut || t.verdict == swarm // how far it got differs from run to run
	if !stopped && (t.verdict != crash || len(t.got) > 0) {
		evidence += section(outcome, t.got, from, shownLines)
	}
	if last, _ := j.lastWords(t.Errors); !stopped && t.verdict != flood && len(last) > 0 {
		evidence += section("Standard error", last, 0, shownLines)
	}
	if j.call != nil {
		evidence += j.judgedAs() + "\n\n"
	} else if j.uncalled != nil && j.tried[j.questions(nil)[0].key()].verdict != passed { // so its main may be for another format
		evidence += fmt.Sprintf("It was judged as a whole program. Without the code that calls it, %s would be judged as its site does.\n\n", j.uncalled.Function)
	}
	report := &Report{headline: fmt.Sprintf("%s on %s.", t.verdict, title), mistake: mistake, evidence: strings.TrimSuffix(evidence, "\n")}
	if j.source != nil && (t.verdict == wrongAnswer || t.verdict == crash) && !t.unread {
		report.Rerun = &Rerun{Source: *j.source, Own: j.own, Input: t.stdin}
		if t.returned && len(t.got) > 0 {
			report.Rerun.Returned = strings.Join(t.got, "\n") + "\n"
		}
		if len(mistake.Panels) > 0 {
			report.Rerun.Problem, report.Rerun.Puzzle = j.problem, t.input
		}
	}
	return report, nil
}

const (
	shownLines   = 12
	shownColumns = 200
)

// section shows at most so many lines, among them the one at focus.
func section(label string, all []string, focus, most int) string {
	first := 0
	if focus >= most {
		first, label = focus-2, fmt.Sprintf("%s, from line %d", label, focus-1)
	}
	some := slices.Clone(all[first:min(len(all), first+most)])
	if len(all) == 0 {
		some = []string{"(nothing)"}
	} else if first+most < len(all) {
		some = append(some, "…")
	}
	text := label + ":\n"
	for _, line := range some {
		text += strings.TrimRight("    "+shown(line), " ") + "\n"
	}
	return text + "\n"
}

// shown cuts a line short, and makes it safe to print.
func shown(line string) string {
	if short := fmt.Sprintf("%.*s", shownColumns, line); short != line {
		line = short + "…"
	}
	return strings.Map(visible, line)
}

// visible keeps a program's output from steering the terminal.
func visible(r rune) rune {
	if r != '\t' && !unicode.IsGraphic(r) {
		return unicode.ReplacementChar
	}
	return r
}

var (
	// Go and Java put the cause above the stack trace, and others at the end.
	causeAbove = lazy.Regexp(`^(panic: |fatal error: |Exception in thread |Caused by: |java\.[\w.]+(Exception|Error)\b)`)
	causeBelow = lazy.Regexp(`^(\w+\.)*\w*(Error|Exception)\b|^ +what\(\): |^terminate called|Assertion .* failed|: (fatal )?error: `)
	// noise is the driver's frames, and what differs from run to run.
	noise = lazy.Regexp(` \+0x[0-9a-f]+|(?m)^\tat (ClewDriver|java\.base/\S*reflect)\..*\n|^  File "[^"]*sitecustomize\.py".*\n(    .*\n)*` +
		`|^  File .*\n    clew_drive\(.*\n(    .*\n)*|^reflect\.Value\.(?s:.*)`)
	address = lazy.Regexp(`0x[0-9a-f]+\??`)
)

// lastWords picks the lines of standard error that hold the cause of a crash, and the cause itself if it is plain.
func (j *judge) lastWords(stderr string) (last []string, cause string) {
	for _, dir := range []string{cmp.Or(j.program.Scratch, j.program.Dir), j.program.Dir} {
		if dir, err := filepath.Abs(dir); err == nil && len(dir) > 1 {
			stderr = strings.ReplaceAll(stderr, dir+string(os.PathSeparator), "")
		}
	}
	all := lines(address().ReplaceAllString(noise().ReplaceAllString(stderr, ""), "0x…"))
	for i, line := range slices.Backward(all) {
		if causeAbove().MatchString(line) {
			return all[i:], strings.TrimPrefix(line, `Exception in thread "main" `)
		}
		if causeBelow().MatchString(line) {
			end := min(i+shownLines/2, len(all))
			return all[max(end-shownLines, 0):end], strings.TrimSpace(line)
		}
	}
	return all[max(len(all)-shownLines, 0):], ""
}
