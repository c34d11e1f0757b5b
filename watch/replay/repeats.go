package replay

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"clew/internal/program/source"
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
	origins := originsOf(rec, calls)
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
			// Two values that are shown only in part may differ, unless they are tables or have one origin.
			if strings.Contains(value, "…") && tables.named(c.function.Parameters[i]) == nil {
				k.arguments += fmt.Sprint("\x00", cmp.Or(origins[argument{c, i}], c).enter)
			}
		}
		c.repeated, met[k] = met[k], true
	}
}

// An argument is one of a call's, by its index.
type argument struct {
	call  *call
	index int
}

// originsOf traces each argument that is shown in part, and handed on as it came, to the first call that had it.
func originsOf(rec *recording.Recording, calls []*call) map[argument]*call {
	lines := strings.Split(source.Code(rec.Language, rec.Text), "\n")
	type site struct {
		function    *recording.Function
		line, index int
	}
	origins, handsOn := map[argument]*call{}, map[site]bool{}
	for _, c := range calls {
		for i, value := range c.arguments {
			// A list or a set is handed on to be changed.
			if !strings.Contains(value, "…") || strings.ContainsAny(value[:1], "[{") || c.parent == nil || c.parent.function != c.function || c.parent.arguments[i] != value {
				continue
			}
			at := site{c.function, int(rec.Steps[c.enter].Line), i}
			if _, known := handsOn[at]; !known {
				handsOn[at] = passesUnchanged(lines, c.function, at.line, c.function.Parameters[i])
			}
			if handsOn[at] {
				origins[argument{c, i}] = cmp.Or(origins[argument{c.parent, i}], c.parent)
			}
		}
	}
	return origins
}

// passesUnchanged reports whether a line of f hands on a parameter by name, and f assigns to no part of it.
func passesUnchanged(lines []string, f *recording.Function, line int, name string) bool {
	if line < 1 || line > len(lines) {
		return false
	}
	name = regexp.QuoteMeta(name)
	passes := regexp.MustCompile(`(^|[(,])\s*` + name + `\s*($|[,)])`)
	assigns := regexp.MustCompile(`\b` + name + `(\.\w+|->\w+|\[[^=\n]*\])*\s*([-+*/|&^]?=[^=]|\+\+|--)`)
	return passes.MatchString(lines[line-1]) && !assigns.MatchString(bodyOf(lines, f.Line, line))
}
