package crossword

import (
	"slices"
	"unicode/utf8"

	"clew/solvers/search"
)

// Strategies returns textbook and most-constrained.
func (p *Problem) Strategies() []search.Strategy[Placement] {
	return []search.Strategy[Placement]{
		{Name: "textbook", About: "words in the order given", Problem: p.clone()},
		{Name: "most-constrained", About: "the slot that fewest words fit, first", Problem: mostConstrained{p.clone()}},
	}
}

func (p *Problem) clone() *Problem {
	twin := *p
	twin.letters, twin.written = slices.Clone(p.letters), slices.Clone(p.written)
	return &twin
}

// mostConstrained picks a slot and tries words, where the textbook picks a word
// and tries slots. The empty word leaves a slot to the words that cross it.
type mostConstrained struct{ *Problem }

func (m mostConstrained) Moves() []Placement {
	var tightest []Placement
	fewest := len(m.words) + 2
	for _, s := range m.slots {
		if m.taken(s) {
			continue
		}
		moves := m.movesFor(s)
		fitting := 0
		for _, move := range moves {
			if m.Check(move) == nil {
				fitting++
			}
		}
		if fitting < fewest {
			tightest, fewest = moves, fitting
		}
	}
	return tightest
}

// movesFor lists the unused words of the slot's length, and the empty word if there are slots to spare.
func (m mostConstrained) movesFor(s Slot) []Placement {
	var moves []Placement
	spare := 0
	for _, word := range m.unused() {
		if utf8.RuneCountInString(word) == s.Length {
			spare--
			if move := (Placement{word, s}); !slices.Contains(moves, move) {
				moves = append(moves, move)
			}
		}
	}
	for _, other := range m.slots {
		if other.Length == s.Length && !m.taken(other) {
			spare++
		}
	}
	if spare > 0 {
		moves = append(moves, Placement{Slot: s})
	}
	return moves
}

func (m mostConstrained) Check(move Placement) *search.Rejection {
	if move.Word != "" {
		return m.Problem.Check(move)
	}
	for _, c := range move.Slot.cells() {
		crosses := func(s Slot) bool { return s != move.Slot && !m.taken(s) && slices.Contains(s.cells(), c) }
		if m.letters[m.index(c)] == empty && !slices.ContainsFunc(m.slots, crosses) {
			return search.Reject("a cell would stay empty", c)
		}
	}
	return nil
}

func (m mostConstrained) Title() string { return m.Problem.Title() + ", most constrained slot first" }

func (m mostConstrained) Outline() search.Outline {
	o := m.Problem.Outline()
	o.Moves = "word for the tightest slot"
	return o
}
