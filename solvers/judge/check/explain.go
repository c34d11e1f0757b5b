package check

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/internal/program"
	"clew/solvers/internal/exam"
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
)

// explain says what went wrong in a trial.
func (j *judge) explain(ctx context.Context, t trial, isFirstRun bool) (puzzle.Mistake, error) {
	var m puzzle.Mistake
	if j.puzzles(t.input) != nil {
		m.Panels = j.exam.Draw(t.input)
		m.Panels = m.Panels[:min(len(m.Panels), 4)]
	}
	switch t.verdict {
	case wrongAnswer:
		ignoring, err := j.ignoring(ctx, t)
		if m.Sentence = ignoring; ignoring != "" || err != nil {
			return m, err
		}
		return j.withPrompt(ctx, t, j.difference(ctx, t, m.Panels))
	case wrongForm:
		answer, _ := j.meant(ctx, t)
		m.Sentence = "The answer is right on every input, and only its form is not. " + textDifference(answer, t.got, false)
		return j.withPrompt(ctx, t, m)
	case wrongOrder:
		m = j.difference(ctx, t, m.Panels)
		m.Sentence += " Nothing else is wrong on any input, and --any-order accepts this."
	case crash:
		m.Sentence = j.ending(t)
		if j.call != nil && len(j.call.Parameters) > 1 && j.program.Language.ID == "python" { // where no types tell the order
			simplest, err := j.try(ctx, j.trivial())
			if err != nil {
				return m, err
			} else if simplest.verdict == crash {
				m.Sentence += fmt.Sprintf(" It crashes on the simplest input too. Does it take its arguments as %v does?", j.call)
			}
		}
	case flood:
		m.Sentence = fmt.Sprintf("The program was stopped after %d MiB of output. The right answer has %s.", mostOutput>>20, input.Plural(len(t.want), "line"))
		if len(t.Output) < mostOutput {
			m.Sentence = fmt.Sprintf("The program was stopped after %d MiB of standard error.", mostErrors>>20)
		}
	case outOfMemory:
		m.Sentence = "The program asked for more memory than it could have."
		if j.source != nil {
			m.Sentence = fmt.Sprintf("The program asked for more than %d GiB of memory.", mostMemory>>30)
		}
	case swarm:
		m.Sentence = fmt.Sprintf("The program was stopped at %d processes and threads.", program.MostProcesses)
	default:
		m.Sentence = fmt.Sprintf("The program needed more than %v, not counting its start-up. --timeout allows more.", j.limit)
		if isFirstRun {
			m.Sentence = fmt.Sprintf("The program had not ended after %v, on an input that needs no search. "+
				"If it was still compiling, build it first or allow more with --warm-up.", j.warmUp)
		}
	}
	if t.verdict != wrongOrder {
		if line := j.program.MissingReturn(ctx); line > 0 {
			m.Sentence += fmt.Sprintf(" At line %d a function can end without returning a value, which may be the cause once it is optimised.", line)
		}
	}
	if t.unread && j.source != nil && j.call == nil {
		m.Sentence += " It had read none of its input, which comes on standard input."
	} else if t.verdict == crash || t.verdict == flood { // as when it asks for more than the input holds
		return j.withPrompt(ctx, t, m)
	}
	return m, nil
}

// ending says how a program crashed.
func (j *judge) ending(t trial) string {
	sentence := fmt.Sprintf("The program ended with exit status %d", t.Status)
	if t.Signal != 0 {
		sentence = fmt.Sprint("The program ended with signal: ", t.Signal)
	} else if t.Status == 0 {
		return fmt.Sprintf("The program ended before %s returned.", j.call.Function)
	}
	if _, cause := j.lastWords(t.Errors); cause != "" {
		sentence += ", after " + shown(cause)
	}
	sentence = strings.TrimSuffix(sentence, ".") + "."
	if len(t.want) > 0 && slices.Equal(t.got, t.want) {
		sentence += " Its output is right, but it must end with status 0."
	}
	return sentence
}

// difference compares the answer with the right one, on boards if the problem has them.
func (j *judge) difference(ctx context.Context, t trial, inputs []puzzle.Panel) puzzle.Mistake {
	switch {
	case j.call != nil && j.call.Diagnose != nil:
		return j.call.Diagnose(ctx, puzzle.Attempt{Puzzles: j.puzzles(t.input), Inputs: inputs, Want: t.want, Got: t.got})
	case j.call != nil:
		sentence := fmt.Sprintf("%s should return %s, not %s.", j.call.Function, t.want[0], shown(cmp.Or(strings.Join(t.got, ","), "[]")))
		return puzzle.Mistake{Sentence: sentence, Panels: append(inputs, exam.Words(exam.Expected, t.want...), exam.Words(exam.Actual, t.got...))}
	case !t.own:
		bare := j.bare(ctx, t)
		m := j.exam.Explain(ctx, t.input, t.want, bare)
		if !slices.Equal(bare, t.got) {
			m.Sentence += " The output must also hold the bare answer, and nothing else."
		}
		return m
	}
	return puzzle.Mistake{Sentence: textDifference(t.want, t.got, j.anyOrder), Panels: inputs}
}

func textDifference(want, got []string, anyOrder bool) string {
	var sentence string
	extra, missing, first := exam.Surplus(got, want), exam.Surplus(want, got), exam.FirstDifference(want, got)
	switch {
	case slices.Equal(strings.Fields(strings.Join(want, " ")), strings.Fields(strings.Join(got, " "))):
		return "The output is right but for its spaces and line breaks."
	case len(got) == 0:
		return "The program printed nothing."
	case extra < 0 && missing < 0:
		return fmt.Sprintf("Every line is there, but line %d is out of place.", first+1)
	case extra < 0:
		sentence = fmt.Sprintf("The line %s is missing.", input.Quote(want[missing]))
	case slices.Contains(want, got[extra]) && (anyOrder || missing < 0):
		sentence = fmt.Sprintf("The line %s comes too often.", input.Quote(got[extra]))
	case missing < 0 || anyOrder && len(want) > 1:
		sentence = fmt.Sprintf("Line %d, %s, is not in the expected output.", extra+1, input.Quote(got[extra]))
	default:
		sentence = fmt.Sprintf("Line %d should be %s, not %s.", first+1, input.Quote(want[first]), input.Quote(got[first]))
	}
	if len(got) != len(want) {
		sentence += fmt.Sprintf(" The output has %s, and should have %d.", input.Plural(len(got), "line"), len(want))
	}
	return sentence
}

// ignoring says so if a program's answer owes nothing to its input.
func (j *judge) ignoring(ctx context.Context, t trial) (string, error) {
	if j.call != nil {
		return "", nil
	}
	if t.unread {
		return "The program ignores its input: it read nothing from standard input, where each problem is given.", nil
	}
	if prompt, err := j.prompt(ctx, t); prompt != "" || err != nil { // which may be all that a faulty search prints
		return "", err
	}
	if constant, err := j.isConstant(ctx, t); constant || err != nil {
		return "The program ignores its input: it reads some, but prints the same whatever that is.", err
	}
	return "", nil
}

// withPrompt adds to a mistake any prompt that the program prints.
func (j *judge) withPrompt(ctx context.Context, t trial, m puzzle.Mistake) (puzzle.Mistake, error) {
	if j.call != nil {
		return m, nil
	}
	prompt, err := j.prompt(ctx, t)
	if prompt != "" {
		m.Sentence += fmt.Sprintf(" The program prints a prompt, %s, and all that it prints counts as its answer. Remove it, or send it to standard error.", input.Quote(prompt))
	}
	return m, err
}

var (
	firstWords = lazy.Regexp(`^\s*[^\n:?>]*\pL[^\n:?>]*[:?>]?`)
	asking     = lazy.Regexp(`(?i)[:?>]$|\b(enter|input|type|give|please|provide|insert)\b`)
	announcing = lazy.Regexp(`(?i)^\W*(the |all )?(solution|solved|path|answer|result|output|total|count|case|board|possible|best|max|optim|selected|chosen|no\b|number of (sol|way|sub|path))`)
)

// prompt returns words that ask for something, and that the program prints even with no input at all.
func (j *judge) prompt(ctx context.Context, t trial) (string, error) {
	for line := range strings.Lines(t.Output[:min(len(t.Output), 1000)]) { // a banner may come first
		words := strings.TrimSpace(firstWords().FindString(line))
		if !asking().MatchString(words) || announcing().MatchString(words) || strings.Contains(strings.Join(t.want, "\n"), words) {
			continue
		}
		bare, _, err := j.execute(ctx, "", program.Limits{Time: j.limit + j.startUp.Time, Output: 4 << 10})
		// A signal, for want of input, may lose what the program has not flushed.
		if err != nil || !strings.Contains(bare.Output, words) && (bare.Output != "" || bare.Signal == 0) {
			return "", err
		}
		return words, nil
	}
	return "", nil
}

// isConstant reports whether the program gives one long output to the first few questions.
// A short one, such as "false", is as likely to come from a faulty search.
func (j *judge) isConstant(ctx context.Context, t trial) (bool, error) {
	questions := j.questions(nil)
	if len(strings.Fields(t.Output)) < 6 || len(questions) < 3 {
		return false, nil
	}
	for _, q := range questions[:min(len(questions), 6)] {
		other, err := j.try(ctx, q)
		if other.verdict == passed {
			other.got = j.rightAnswer(ctx, q).lines
		}
		if err != nil || !slices.Equal(other.got, t.got) {
			return false, err
		}
	}
	return true, nil
}
