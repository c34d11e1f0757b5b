package edition

import (
	"fmt"
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/render/handout/internal/notebook"
)

// What only may be a solution is refused: to pass it over could hand out an answer, and to cut it could lose a lesson.

// setsTask matches a line that asks something of students.
var setsTask = lazy.Match(`(?i)\?\W*$|\b(?:exercise|question|task|homework|quiz|todo|your (?:code|answer|turn)|problem \d|q\d)|` +
	`(?:^\PL*|[.:*] )(?:write|implement|complete|modify|fill in|explain|prove|solve|find|draw|count|compute|calculate)\b`)

// firstTask returns the index of the cell's first line that follows a task or sets one, or else the number of its lines.
// Until then "solution" is only the subject's own word, as in "Solution: a full board".
func firstTask(cell notebook.Cell, above []notebook.Cell) int {
	if slices.ContainsFunc(above, func(c notebook.Cell) bool { return slices.ContainsFunc(c.Lines(), setsTask) }) {
		return 0
	}
	lines := cell.Lines()
	if at := slices.IndexFunc(lines, setsTask); at >= 0 {
		return at
	}
	return len(lines)
}

// doubt returns the first reason to think that students would get a solution with the cell.
func doubt(cell notebook.Cell, roles []Role, task int) error {
	if at := slices.IndexFunc(cell.Tags(), isDoubtfulTag); at >= 0 {
		return fmt.Errorf("its tag %q may mark a solution: tag the cell solution, or keep-cell to hand it out", cell.Tags()[at])
	}
	lines := cell.Lines()
	at := unknownPair(lines, roles)
	if at < 0 {
		at = unknownLabel(lines, roles, cell.Type != notebook.Code, task)
	}
	if at < 0 {
		return nil
	}
	return fmt.Errorf("line %d: found %.60q, which may mark a solution: use BEGIN SOLUTION and END SOLUTION, or tag the cell solution, or keep-cell to hand it out",
		at+1, strings.TrimSpace(lines[at]))
}

var doubtfulTag = lazy.Match(`solution|answer|^soln?s?$|instructor|teacher|lecturer|hidden-test`)

func isDoubtfulTag(tag string) bool { return doubtfulTag(tag) && !strings.HasPrefix(tag, "otter-") }

const (
	answerWord = `(?i:(?:(?:` + official + `)` + gap + `)?(?:solution|answer))`
	ofATask    = `(?i:s?(?: (?:to|for|of))? (?:exercise|question|problem|part|task|ex|q)\.?)? ?\d[\w.()]*`
)

var (
	// codeLabel is a comment that names an answer, and does not say where it ends: in a lecturer's words,
	// or to a tool, such as Colab's title, Quarto's option or IPython's record of the file that it loaded.
	codeLabel = lazy.Match(`(?:#|//|/\*)[^\pL\pN]*(?:` + answerWord + `(?:` + ofATask + `|(?i:\s+no prompt))?[^\pL\pN]*$` +
		`|(?:Solution|Answer|SOLUTION|ANSWER)(?:` + ofATask + `)?:)|^#\s*(?:@title|\||%load|to_remove).*(?i:solution|answer)`)
	// proseLabel opens a line with the word in bold or before a colon. Its group is the rest of the line.
	proseLabel = lazy.Regexp(`^[\s>]*(?:<[^<>]+>\s*)*(?:(?:[*_]{1,3}|<b>|<strong>)` + answerWord + `(?:` + ofATask + `)?[:.]?(?:[*_]{1,3}|</b>|</strong>)\s*(?:[:.]|$)` +
		`|[*_]*` + answerWord + `(?:` + ofATask + `)?(?::|\.[*_<]))(.*)`)
	// proseBox opens a box for an answer, as MyST, Quarto and HTML write it.
	proseBox = lazy.Match("(?i)^\\s*(?:(?:```+|:::+)\\s*\\{|<div\\b[^<>]*class=)[^<>]*\\b(?:solution|answer)\\b")
	// bareLabel is a line that is only the word.
	bareLabel = lazy.Match(`^\PL*` + answerWord + `(?:` + ofATask + `)?[^\pL\pN]*$`)
	// lectureLabel names a method or defines the term, as "Solution 2" and "Solution: backtracking" may.
	lectureLabel = lazy.Match(`(?:^|[^\pL\s])\s*Solution(?: \d|(?:[*_]+|</\w+>)?[:.].*\w)`)
	// isFence opens or closes a listing in Markdown, which may show what a program prints.
	isFence = lazy.Match("^[\\s>]*(?:```+|~~~+)[^`]*$")
	// placeholder is what stands after a label for students to replace.
	placeholder = lazy.Match(`(?i)___|\b(?:your (?:\w+ )?(?:answer|solution|response)|(?:answer|write|type|goes) here|todo)\b`)
)

// unknownLabel returns the index of a line that announces an answer which is not marked as one, or -1.
func unknownLabel(lines []string, roles []Role, prose bool, task int) int {
	fenced := false
	for i, line := range lines {
		fenced = fenced != isFence(line)
		next := i + 1
		for next < len(lines) && strings.TrimSpace(lines[next]) == "" {
			next++
		}
		headsMarked := next < len(lines) && roles[next] != Plain && bareLabel(line)
		if roles[i] != Plain || headsMarked || !markerWord().MatchString(line) || i < task && lectureLabel(line) {
			continue
		}
		if !prose && codeLabel(line) || prose && proseBox(line) {
			return i
		}
		if match := proseLabel().FindStringSubmatch(line); prose && !fenced && match != nil {
			answer := tag().ReplaceAllString(match[1], "")
			if !hasWords(answer) && next < len(lines) && roles[next] == Plain && (i == 0 || next == i+1) { // or else it is room before the next question
				answer = lines[next]
			}
			if hasWords(answer) && !placeholder(answer) {
				return i
			}
		}
	}
	return -1
}

var (
	// edgeLine has the groups: the words before an edge, the edge, and the words after it.
	edgeLine = lazy.Regexp(`^(.*?)\b(?:(begin|start|end)s?)\b(.*)$`)
	nonWord  = lazy.Regexp(`[^\pL\pN]+`)
	// ofAnAnswer matches what a pair of markers may call a solution.
	ofAnAnswer = lazy.Regexp(`solution|answer|\bsoln?\b|^(?:your |my |student )?(?:code|implementation|work)$|^key$`)
	// unwritten is a line that gives nothing away.
	unwritten = lazy.Regexp(`^\s*(?:$|#|//|pass\b|\.\.\.|raise NotImplemented|panic\()`)
)

// unknownPair finds two lines that open and close something like a solution in words of the author's own, as
// START CODE HERE and END CODE HERE do, if students would get what is between them. It returns the first's index, or -1.
func unknownPair(lines []string, roles []Role) int {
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
			return from
		case edge != "" && edge != "end":
			opened[phrase] = i
		}
	}
	return -1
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
