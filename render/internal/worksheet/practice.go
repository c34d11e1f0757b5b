package worksheet

import (
	"fmt"
	"hash/fnv"
	"slices"

	"clew/solvers/search"
)

// An entry is one answer that a student gives on screen: a move, and what becomes of it.
// Check lets the viewer tell a right answer without having it. Trying every choice would
// find it, so only a practice worksheet has entries.
type entry struct {
	Letter string `json:"letter,omitempty"` // of a blank in the tree
	Check  string `json:"check"`
}

// outcomes are the words that js/worksheet_form.js hashes for each kind of step. The reason for a
// rejection is not checked: a move may break two rules, and either is a right answer.
var outcomes = map[search.Kind]string{
	search.Placed: "made", search.Rejected: "rejected", search.Undone: "undone", search.Solved: "solved",
}

func newEntry(heading, letter string, answer step) entry {
	hash := fnv.New32a()
	_, _ = fmt.Fprintf(hash, "%s\n%s\n%s\n%s", heading, letter, answer.label, outcomes[answer.kind])
	return entry{Letter: letter, Check: fmt.Sprintf("%08x", hash.Sum32())}
}

// addPractice gives each question its entries, and the worksheet the moves to choose from.
func (q quiz) addPractice(b *body) {
	b.Practice = true
	for i, at := range q.gaps.blanks {
		b.Parts[0].Entries = append(b.Parts[0].Entries, newEntry(b.Parts[0].Heading, letter(i), q.steps[at]))
	}
	for i, at := range q.next {
		p := &b.Parts[len(b.Parts)-len(q.next)+i]
		p.Entries = []entry{newEntry(p.Heading, "", q.steps[at])}
	}
	const beyond = 20 // steps past the last question, so that its move does not stand out
	last := slices.Max(slices.Concat(q.gaps.blanks, q.next))
	for _, s := range q.steps[1:min(last+beyond, len(q.steps))] {
		if s.label != "" {
			b.Moves = append(b.Moves, s.label)
		}
	}
	slices.Sort(b.Moves)
	b.Moves = slices.Compact(b.Moves)
}
