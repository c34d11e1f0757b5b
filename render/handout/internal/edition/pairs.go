package edition

import (
	"fmt"
	"slices"
	"strings"

	"clew/internal/lazy"
)

var (
	// edgeLine has the groups: the words before an edge, the edge, and the words after it.
	edgeLine = lazy.Regexp(`^(.*?)\b(?:(begin|start|end)s?)\b(.*)$`)
	nonWord  = lazy.Regexp(`[^\pL\pN]+`)
	// ofAnAnswer matches what a pair of markers may call a solution.
	ofAnAnswer = lazy.Regexp(`solution|answer|\bsoln?\b|^(?:your |my |student )?(?:code|implementation|work)$|^key$`)
	// unwritten is a line that gives nothing away.
	unwritten = lazy.Regexp(`^\s*(?:$|#|//|pass\b|\.\.\.|raise NotImplemented|panic\()`)
)

// unknownPair refuses two lines that open and close something like a solution in words of the author's own,
// as START CODE HERE and END CODE HERE do, if students would get what is between them.
func unknownPair(lines []string, roles []Role) error {
	opened, written := map[string]int{}, -1
	for i, line := range lines {
		if roles[i] != Plain {
			clear(opened) // the author has marked the solution itself
			continue
		}
		edge, phrase := edgeOn(line)
		from, isOpen := opened[phrase]
		switch {
		case edge == "" && !unwritten().MatchString(line):
			written = i
		case edge == "end" && isOpen && written > from:
			return fmt.Errorf("line %d: found %.60q, which may mark a solution: use BEGIN SOLUTION and END SOLUTION, or reword it",
				from+1, strings.TrimSpace(lines[from]))
		case edge != "" && edge != "end":
			opened[phrase] = i
		}
	}
	return nil
}

// edgeOn reads a short line that may open or close a solution: whether it says begin, start or end, and of what.
func edgeOn(line string) (edge, phrase string) {
	line = strings.ToLower(line)
	if len(line) > 200 || strings.Contains(line, "`") || !slices.ContainsFunc([]string{"begin", "start", "end"}, func(edge string) bool { return strings.Contains(line, edge) }) {
		return "", ""
	}
	match := edgeLine().FindStringSubmatch(nonWord().ReplaceAllString(line, " "))
	if match == nil || !commented().MatchString(line) {
		return "", ""
	}
	words := slices.DeleteFunc(strings.Fields(match[1]+" "+match[3]), func(word string) bool { return word == "of" || word == "here" })
	if phrase = strings.Join(words, " "); !ofAnAnswer().MatchString(phrase) {
		return "", ""
	}
	return match[2], phrase
}

var commented = lazy.Regexp(`^[\s\p{Z}]*[^\s\pL\pN]`)
