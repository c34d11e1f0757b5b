package fill

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"
)

// firstPatience is about how many dead ends a part may meet before it is broken up.
const firstPatience = 200

// A decision narrows one slot: to some letters at a position or, if it has no
// letters, to a range of words. With those before it, it marks out a part of the search.
type decision struct {
	before   *decision
	slot     int
	position int
	letters  letterSet
	from, to int
}

func (s *state) apply(d *decision) bool {
	if d.letters != 0 {
		return s.allow(d.slot, d.position, d.letters)
	}
	return s.drop(d.slot, 0, d.from) && s.drop(d.slot, d.to, math.MaxInt32)
}

// An outcome is what came of searching one part for a while.
type outcome struct {
	count int64
	fills [][]rune
	left  []*decision // the parts that there was no time for, the deepest first
	blame []float64
}

// A run searches one part until its patience is used up.
type run struct {
	*state
	outcome
	ctx      context.Context
	listing  bool
	patience int
}

func (s *state) explore(ctx context.Context, part *decision, blame []float64, listing bool) outcome {
	r := run{state: s, ctx: ctx, listing: listing, patience: firstPatience + len(s.slots)}
	copy(s.blame, blame)
	defer s.pop(s.push())
	possible := true
	for d := part; d != nil && possible; d = d.before {
		possible = s.apply(d)
	}
	if possible && s.propagate() {
		r.search(part)
	}
	r.outcome.blame = slices.Clone(s.blame)
	return r.outcome
}

func (r *run) search(here *decision) {
	r.weigh()
	if slot := r.looseSlot(); slot >= 0 {
		r.tryWords(here, slot)
	} else if c := r.tightestCrossing(); c != nil {
		r.tryLetters(here, c)
	} else if r.count++; r.listing {
		r.fills = append(r.fills, r.fill())
		r.patience -= 16 // someone is waiting for it
	} else if r.count%8 == 0 {
		r.patience--
	}
}

func (r *run) try(d *decision) {
	checkpoint := r.push()
	if r.apply(d) && r.propagate() {
		r.search(d)
	} else {
		r.patience--
	}
	r.pop(checkpoint)
}

func (r *run) tired() bool { return r.patience <= 0 || r.ctx.Err() != nil }

// tryLetters tries the letters of the best words first and, among equals,
// those that leave the most pairs of words.
func (r *run) tryLetters(here *decision, c *crossing) {
	type choice struct {
		letter       letterSet
		score, pairs float64
	}
	choices := make([]choice, 0, classes)
	untried := r.lettersAt(c)
	for rest := untried; rest != 0; rest &= rest - 1 {
		choice := choice{letter: rest & -rest, pairs: 1}
		for _, side := range c {
			words, best := r.slots[side.slot].tally(r.domains[side.slot].words, side.position, bits.TrailingZeros32(rest))
			choice.score, choice.pairs = choice.score+best, choice.pairs*float64(words)
		}
		choices = append(choices, choice)
	}
	slices.SortStableFunc(choices, func(a, b choice) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(b.pairs, a.pairs))
	})
	for _, choice := range choices {
		d := &decision{before: here, slot: c[0].slot, position: c[0].position, letters: choice.letter}
		if r.tired() {
			d.letters = untried
			r.left = append(r.left, d)
			return
		}
		r.try(d)
		untried &^= choice.letter
	}
}

func (r *run) tryWords(here *decision, slot int) {
	for word := range r.domains[slot].words.each {
		d := &decision{before: here, slot: slot, from: word, to: word + 1}
		if r.tired() {
			d.to = math.MaxInt32
			r.left = append(r.left, d)
			return
		}
		r.try(d)
	}
}

func (s *state) lettersAt(c *crossing) letterSet { return s.domains[c[0].slot].letters[c[0].position] }

func (s *state) undecided(c *crossing) bool { return bits.OnesCount32(s.lettersAt(c)) > 1 }

// weigh finds each slot's trouble: its undecided crossings, and the failures blamed on them.
func (s *state) weigh() {
	clear(s.trouble)
	for i := range s.crossings {
		if c := &s.crossings[i]; s.undecided(c) {
			s.trouble[c[0].slot] += 1 + s.blame[i]
			s.trouble[c[1].slot] += 1 + s.blame[i]
		}
	}
}

// tightestCrossing returns the undecided crossing whose two slots have the
// fewest words for their trouble, or nil.
func (s *state) tightestCrossing() *crossing {
	var tightest *crossing
	least := math.Inf(1)
	for i := range s.crossings {
		if c := &s.crossings[i]; s.undecided(c) {
			words := s.domains[c[0].slot].size + s.domains[c[1].slot].size
			trouble := s.trouble[c[0].slot] + s.trouble[c[1].slot]
			if cost := float64(words) / (trouble * trouble); cost < least {
				tightest, least = c, cost
			}
		}
	}
	return tightest
}

// looseSlot returns a slot whose crossings are decided but leave it a choice, or
// -1. Were that choice put off, many slots could come to need the same few words.
func (s *state) looseSlot() int {
	tightest, fewest := -1, math.MaxInt
	for i := range s.domains {
		if size := s.domains[i].size; 1 < size && size < fewest && s.trouble[i] == 0 {
			tightest, fewest = i, size
		}
	}
	return tightest
}

func (s *state) fill() []rune {
	letters := slices.Clone(s.Given)
	for i, cells := range s.Slots {
		for position, letter := range s.slots[i].word(s.domains[i].words[0].first()) {
			letters[cells[position]] = letter
		}
	}
	return letters
}
