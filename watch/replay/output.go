package replay

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/solvers"
)

// An output is what a program printed for one puzzle, beside the judge's answer.
// Programs print in any form, so it is called wrong only if it has the judge's.
type output struct {
	got, want []string // lines, with single spaces and in capitals; want is nil if it is far longer, or took too long
	exact     bool     // but for the order of the lines
}

func linesOf(text string) []string {
	lines := []string{}
	for line := range strings.Lines(strings.ToUpper(text)) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return lines
}

func compare(ctx context.Context, p solvers.Puzzle, printed string) output {
	o := output{got: linesOf(printed)}
	answer := &cappedText{most: 2*len(printed) + 1<<20}
	if _, err := p.Answer(ctx, answer); err == nil {
		o.want = linesOf(answer.text.String())
		o.exact = slices.Equal(slices.Sorted(slices.Values(o.got)), slices.Sorted(slices.Values(o.want)))
	}
	return o
}

type cappedText struct {
	text strings.Builder
	most int
}

func (c *cappedText) Write(p []byte) (int, error) {
	if c.text.Len() > c.most {
		return 0, errors.New("the answer is too long")
	}
	return c.text.Write(p)
}

var (
	isNumber = lazy.Match(`^\d+$`)
	isAnswer = lazy.Match(`^(TRUE|FALSE)$`)
	digits   = lazy.Regexp(`\d+`)
)

// isWord reports whether the answer is one number, or true or false.
func (o output) isWord() bool {
	return len(o.want) == 1 && (isNumber(o.want[0]) || isAnswer(o.want[0]))
}

// fault says how output in the judge's form differs from the answer, in words that can follow "your program".
func (o output) fault() string {
	switch {
	case o.exact || len(o.got) == 0 || len(o.want) == 0 || !all(o.got, o.inForm()):
		return ""
	case o.isWord() && len(o.got) > 1:
		return ""
	case o.isWord():
		return strings.ToLower(fmt.Sprintf("prints %s, but the answer is %s", o.got[0], o.want[0]))
	}
	left := map[string]int{}
	for _, line := range o.want {
		left[line]++
	}
	for i, line := range o.got {
		if times, wanted := left[line]; !wanted {
			return fmt.Sprintf("prints a line that the answer does not have: line %d of its output", i+1)
		} else if times == 0 {
			return fmt.Sprintf("prints a line more often than the answer has it: line %d of its output", i+1)
		}
		left[line]--
	}
	return fmt.Sprintf("prints only %d of the answer's %d lines", len(o.got), len(o.want))
}

// inForm returns a test of whether a line looks like one of the answer's.
func (o output) inForm() func(line string) bool {
	model := o.want[0]
	switch {
	case o.isWord() && isNumber(model):
		return isNumber
	case o.isWord():
		return isAnswer
	case !strings.Contains(model, " "): // the rows of a grid
		return func(line string) bool { return len(o.got) == len(o.want) && len(line) == len(model) }
	}
	known := strings.Fields(model + " 0 1")
	return func(line string) bool {
		words := strings.Fields(line)
		return len(words) == len(known)-2 && all(words, func(word string) bool { return slices.Contains(known, word) })
	}
}

// statedCount returns the number that a program prints when its search is over, if that is
// the one number on the last line that has any: "Found 92 solutions."
func statedCount(tail string) string {
	for _, line := range slices.Backward(linesOf(tail)) {
		if numbers := digits().FindAllString(line, 2); len(numbers) == 1 {
			return numbers[0]
		} else if len(numbers) > 1 {
			break
		}
	}
	return ""
}

var (
	// afterWords matches a number, and the words before it.
	afterWords = lazy.Regexp(`(\D*)(\d+(?:\.\d+)?)`)
	namesOther = lazy.Match(`\b(CAPACITY|WEIGH[ST]+|SIZE|LIMIT|ITEMS?|VERTEX|NODE|TIME|CALLS|[NW])( OF| IS| USED| TAKEN| CHOSEN)?\W*$`)
	namesScore = lazy.Match(`\b(VALUE|PROFIT|SCORE|BEST|ANSWER|CHROMATIC NUMBER)( IS)?[ :=]*$`)
	joinsList  = lazy.Match(`^[^\pL\n:=>]*$`)
)

// statesScore reports whether a search's result, or the output after it, surely gives that score, and whether it may.
// "Best for capacity 10 is 8" gives only 8, and "Best for 10 kg is 8" may give either.
func statesScore(tail, result, score string) (surely, maybe bool) {
	var named, scores, others []string
	isOther := false
	for _, found := range afterWords().FindAllStringSubmatch(strings.ToUpper(tail), -1) {
		number := found[2]
		if whole, fraction, _ := strings.Cut(number, "."); strings.Trim(fraction, "0") == "" {
			number = whole
		}
		if isOther = namesOther(found[1]) || isOther && joinsList(found[1]); isOther {
			others = append(others, number)
		} else {
			scores = append(scores, number)
		}
		if namesScore(found[1]) {
			named = append(named, number)
		}
	}
	switch {
	case result == score || slices.Contains(scores, result):
		return result == score, result == score
	case len(scores) == 0:
		return false, slices.Contains(others, score)
	}
	agree := func(numbers []string) bool {
		return len(numbers) > 0 && all(numbers, func(number string) bool { return number == score })
	}
	return agree(scores) || agree(named), slices.Contains(scores, score)
}
