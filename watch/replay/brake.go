package replay

import (
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/internal/program/source"
	"clew/watch/trace/recording"
)

const flagName = `\b(\w*found|\w*solved|done|flag|stop\w*|finished)\b`

var (
	setsFlag  = lazy.Regexp(`(?i)\+\+\s*` + flagName + `|` + flagName + `(\[0\])?\s*(\+\+|\+?=[^=]|\.(append|add|push))`)
	testsFlag = lazy.Match(`(?i)(\b(if|elif|while|and|or|not)\b|!|&&|\|\|)[^\n;:{]*` + flagName + `|` + flagName + `\s*(or\b|\|\|)`)
	yields    = lazy.Match(`\byield\b`)
	takesNext = lazy.Match(`(^|[^.\w])next\(`)
)

// hasBrake reports whether the source shows a means to end the search at a solution:
// a flag that the search itself tests, or a generator that is asked for one value.
func (a *attempt) hasBrake() bool {
	code := source.Code(a.rec.Language, a.rec.Text)
	lines, last := strings.Split(code, "\n"), map[*recording.Function]int{}
	for _, c := range a.calls {
		if c.parent != nil {
			last[c.parent.function] = max(last[c.parent.function], int(a.rec.Steps[c.enter].Line))
		}
	}
	for f, line := range last {
		body := bodyOf(lines, f.Line, line)
		if testsFlag(setsFlag().ReplaceAllString(body, " ")) || yields(body) && takesNext(code) {
			return true
		}
	}
	return false
}

// bodyOf returns the function whose heading is on the line first. It runs at least to the line last, and on while it is indented.
func bodyOf(lines []string, first, last int) string {
	first = min(max(first, 1), len(lines))
	last = min(max(last, first), len(lines))
	indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
	end := slices.IndexFunc(lines[last:], func(line string) bool {
		return strings.TrimSpace(line) != "" && indent(line) <= indent(lines[first-1])
	})
	if end < 0 {
		end = len(lines) - last
	}
	return strings.Join(lines[first-1:last+end], "\n")
}
