package edition

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"clew/internal/lazy"
)

// Markdown has two ways to hide words from a reader of the notebook: a fold and a comment.
// Paper would unfold the one, and a student's notebook would hold both.

// markdownCode may show a fold or a comment as an example.
const markdownCode = "(?is)```.*?```|~~~.*?~~~|`[^`\n]*`"

var (
	foldEdge     = lazy.Regexp(markdownCode + `|(<details\b.*?</summary\s*>)|(</details\s*>)`)
	codeOrRemark = lazy.Regexp(markdownCode + `|<!--.*?-->|(?m-s:^\[[^\]]*\]: (?:#|<>) .*)`)
	hasWords     = lazy.Match(`[\pL\pN]`)

	// These read a fold's summary.
	offersAnswer  = lazy.Match(`(?i)\b(?:answer|spoiler)s?\b|\breveal\W*$|\b(?:click|show|see|view|reveal)\b.*\bsolutions?\b`)
	namesSolution = lazy.Match(`(?i)\bsolutions?\b`)
	namesHint     = lazy.Match(`(?i)\bhints?\b`)
	addsAnswer    = lazy.Match(`(?i)(?:^\W*|[&/+] *|\b(?:and|or|with|full|complete) )(?:solution|answer)`)
)

// foldsAnswer reports whether a summary stands over an answer. With no task set, "All 92 solutions" is part of the lecture.
func foldsAnswer(summary string, afterTask bool) bool {
	if namesHint(summary) {
		return addsAnswer(summary)
	}
	return bareLabel(summary) || offersAnswer(summary) || afterTask && namesSolution(summary)
}

// readFolds cuts each details element whose summary names an answer, unless the author has marked lines of it.
func (m *markup) readFolds(lines []string, task int) error {
	source := strings.Join(lines, "\n")
	var open [][]int // where each fold that is open starts, and where its summary ends
	var folds [][]int
	for _, at := range foldEdge().FindAllStringSubmatchIndex(source, -1) {
		if at[2] >= 0 {
			open = append(open, at[:2])
		} else if last := len(open) - 1; at[4] >= 0 && last >= 0 {
			folds, open = append(folds, []int{open[last][0], open[last][1], at[1]}), open[:last]
		}
	}
	for _, at := range slices.Backward(open) { // its cell's end closes it
		folds = append(folds, []int{at[0], at[1], len(source)})
	}
	for _, at := range slices.Backward(folds) { // the outer first
		before, summary, after := source[:at[0]], tag().ReplaceAllString(source[at[0]:at[1]], ""), source[at[2]:]
		c := cut{from: strings.Count(before, "\n"), to: len(lines) - strings.Count(after, "\n"), exercise: true}
		if !foldsAnswer(summary, c.from >= task) || slices.ContainsFunc(m.roles[c.from:c.to], func(r Role) bool { return r != Plain }) {
			continue
		}
		beside, _, _ := strings.Cut(after, "\n")
		if beside += before[strings.LastIndexByte(before, '\n')+1:]; hasWords(beside) || namesHint(summary) {
			return fmt.Errorf("line %d: its <details> may hold a solution: put it between BEGIN SOLUTION and END SOLUTION, or tag the cell keep-cell", c.from+1)
		}
		c.prompt = dialect{prose: true}.prompt(lines[c.from])
		copy(m.roles[c.from:], slices.Repeat([]Role{Solution}, c.to-c.from))
		m.cuts = append(m.cuts, c)
	}
	slices.SortFunc(m.cuts, func(a, b cut) int { return cmp.Compare(a.from, b.from) })
	return nil
}

// withoutRemarks empties the comments in Markdown. An empty one still parts what stands around it.
func withoutRemarks(source string) string {
	return codeOrRemark().ReplaceAllStringFunc(source, func(found string) string {
		if strings.ContainsAny(found[:1], "`~") {
			return found
		}
		return "<!-- -->"
	})
}
