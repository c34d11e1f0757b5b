package replay

import (
	"slices"
	"strings"

	"clew/watch/trace/recording"
)

// markRepeats finds the calls that memoisation would save: those that print nothing, and do
// the same work for the same result as an earlier one with the same arguments, tables and context.
func markRepeats(rec *recording.Recording, calls []*call) {
	type key struct {
		function          *recording.Function
		arguments, result string
		tables, context   uint64
		below             int
	}
	met := map[key]bool{}
	tables := newTables(rec, calls)
	// A dictionary that is not the board is a memo or counts the calls, or else is in the context.
	aside := func(t *table) bool { return t.grid.Keyed && t.grid != rec.Board }
	tables.all = slices.DeleteFunc(tables.all, aside)
	lines := strings.Split("\n"+rec.Text, "\n")
	for _, c := range calls {
		enter := rec.Steps[c.enter]
		if !c.function.Followed || c.result == "" || enter.Printed != rec.Steps[c.leave].Printed {
			continue
		}
		if len(c.arguments) == 0 && rec.Board == nil {
			continue // its state is out of sight
		}
		tables.seek(c.enter)
		k := key{c.function, strings.Join(c.arguments, "\x00"), c.result, tables.hash, enter.Context, c.below}
		for i, value := range c.arguments {
			// Two values that are shown only in part may differ, unless they are tables or are handed on as they came.
			if strings.Contains(value, "…") && tables.named(c.function.Parameters[i]) == nil &&
				(int(enter.Line) >= len(lines) || !c.inherits(i, lines[max(enter.Line, 0)])) {
				k.below = -c.enter
			}
		}
		c.repeated, met[k] = met[k], true
	}
}

// inherits reports whether the line that makes a call hands on its caller's own argument i, by name.
// A list or a set does not count, since it is handed on to be changed.
func (c *call) inherits(i int, line string) bool {
	value := c.arguments[i]
	if c.parent == nil || c.parent.function != c.function || c.parent.arguments[i] != value || strings.ContainsAny(value[:1], "[{") {
		return false
	}
	pieces := strings.FieldsFunc(line, func(r rune) bool { return r == '(' || r == ',' || r == ')' })
	return slices.ContainsFunc(pieces, func(piece string) bool { return strings.TrimSpace(piece) == c.function.Parameters[i] })
}
