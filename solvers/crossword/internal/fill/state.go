package fill

import "slices"

// A domain is the words that a slot may still take.
type domain struct {
	words   wordSet
	size    int
	letters []letterSet // by position; no word of the domain has another
	level   int         // of the search, when the domain was last saved
}

// A state is one thread's place in the search. Between decisions it is arc
// consistent: two slots allow the same letters in the cell that they share.
type state struct {
	*grid
	domains []domain
	queue   []int     // slots whose crossings have changed
	queued  []bool    // by slot
	blame   []float64 // by crossing: how often it has left a slot no word
	trouble []float64 // by slot; see weigh

	level   int
	saved   []savedDomain
	blocks  arena[block]
	letters arena[letterSet]
}

type savedDomain struct {
	slot int
	domain
}

// An arena hands out slices, and takes them back in the opposite order.
type arena[T any] struct {
	items []T
	used  int
}

func (a *arena[T]) clone(of []T) []T {
	if a.used += len(of); a.used > len(a.items) {
		a.items = make([]T, 2*a.used) // slices handed out already keep the old array
	}
	items := a.items[a.used-len(of) : a.used]
	copy(items, of)
	return items
}

// A checkpoint is how much was saved before a decision.
type checkpoint struct{ saved, blocks, letters int }

func (s *state) push() checkpoint {
	s.level++
	return checkpoint{len(s.saved), s.blocks.used, s.letters.used}
}

func (s *state) pop(c checkpoint) {
	for _, old := range slices.Backward(s.saved[c.saved:]) {
		s.domains[old.slot] = old.domain
	}
	for _, slot := range s.queue {
		s.queued[slot] = false
	}
	s.level--
	s.queue, s.saved, s.blocks.used, s.letters.used = s.queue[:0], s.saved[:c.saved], c.blocks, c.letters
}

// edit returns a slot's domain, to be changed until the next pop.
func (s *state) edit(slot int) *domain {
	d := &s.domains[slot]
	if d.level != s.level {
		s.saved = append(s.saved, savedDomain{slot, *d})
		d.words, d.letters, d.level = s.blocks.clone(d.words), s.letters.clone(d.letters), s.level
	}
	return d
}

func (s *state) enqueue(slot int) {
	if !s.queued[slot] {
		s.queued[slot], s.queue = true, append(s.queue, slot)
	}
}

// allow keeps the words of a slot that have one of the letters at the position,
// and reports whether any is left.
func (s *state) allow(slot, position int, letters letterSet) bool {
	had := s.domains[slot].letters[position]
	if had&^letters == 0 || had&letters == 0 {
		return had&letters != 0
	}
	d := s.edit(slot)
	d.letters[position] &= letters
	s.slots[slot].narrow(d.words, position, had&letters, had&^letters)
	d.words, d.size = d.words.compact()
	s.enqueue(slot)
	return d.size > 0
}

// keep keeps the words of a slot that pass a test, and reports whether any is left.
func (s *state) keep(slot int, test func(word int) bool) bool {
	d := s.edit(slot)
	for i, b := range d.words {
		for ; b.words != 0; b.words &= b.words - 1 {
			if !test(b.first()) {
				d.words[i].words &^= b.words & -b.words
			}
		}
	}
	return s.recount(slot)
}

// drop takes a range of words from a slot, and reports whether any is left.
func (s *state) drop(slot, from, to int) bool {
	d := s.edit(slot)
	below := func(word int, b block) uint64 { return 1<<min(max(word-64*b.at, 0), 64) - 1 }
	for i, b := range d.words {
		d.words[i].words &^= below(to, b) &^ below(from, b)
	}
	return s.recount(slot)
}

func (s *state) recount(slot int) bool {
	d := &s.domains[slot]
	before := d.size
	if d.words, d.size = d.words.compact(); d.size < before {
		s.enqueue(slot)
	}
	return d.size > 0
}

// write keeps the words of a slot that have exactly this letter at the position.
func (s *state) write(slot, position int, letter rune) bool {
	if int(letter) >= len(s.class) || !s.allow(slot, position, 1<<s.class[letter]) {
		return false
	}
	return s.keep(slot, func(word int) bool { return s.slots[slot].word(word)[position] == letter })
}

// propagate restores arc consistency, and reports whether every slot has a word left.
func (s *state) propagate() bool {
	for len(s.queue) > 0 {
		slot := s.dequeue()
		d := s.edit(slot)
		s.slots[slot].spell(d.words, d.size, d.letters)
		for position, c := range s.slots[slot].crossings {
			if c < 0 {
				continue
			}
			if other, at := s.crossings[c].other(slot); !s.allow(other, at, d.letters[position]) {
				s.blame[c]++
				return false
			}
		}
		if d.size == 1 && !s.settle(slot, d.words[0].first()) {
			return false
		}
	}
	return true
}

// dequeue takes the slot with the fewest words: it is the cheapest, and the likeliest to fail.
func (s *state) dequeue() int {
	best, last := 0, len(s.queue)-1
	for i, slot := range s.queue[:min(len(s.queue), 64)] {
		if s.domains[slot].size < s.domains[s.queue[best]].size {
			best = i
		}
	}
	slot := s.queue[best]
	s.queue[best], s.queued[slot] = s.queue[last], false
	s.queue = s.queue[:last]
	return slot
}

// settle draws the consequences, which classes of letters cannot, of a slot's only word.
func (s *state) settle(slot, word int) bool {
	if !s.ration(s.slots[slot], word) {
		return false
	}
	for position, c := range s.slots[slot].crossings {
		if c >= 0 && s.domains[slot].letters[position]&s.shared != 0 {
			if other, at := s.crossings[c].other(slot); !s.write(other, at, s.slots[slot].word(word)[position]) {
				return false
			}
		}
	}
	return true
}

// ration reports whether a word is within its supply. Once it is used up, it is
// taken from the slots that have few words; the others would gain too little.
func (s *state) ration(of slot, word int) bool {
	const few = 128
	left := 1 + of.words[word].Repeats
	for _, rival := range of.rivals {
		if d := &s.domains[rival]; d.size == 1 && d.words[0].first() == word {
			left--
		}
	}
	if left != 0 {
		return left > 0
	}
	for _, rival := range of.rivals {
		if d := &s.domains[rival]; 1 < d.size && d.size <= few && d.words.has(word) {
			s.drop(rival, word, word+1)
		}
	}
	return true
}

// newState returns the state before any decision, or nil if there is plainly no fill.
func newState(g *grid) *state {
	s := &state{grid: g, queued: make([]bool, len(g.slots)), blame: make([]float64, len(g.crossings))}
	for i, slot := range g.slots {
		anyLetters := slices.Repeat([]letterSet{1<<classes - 1}, slot.length)
		s.domains = append(s.domains, domain{words: slot.all(), size: len(slot.words), letters: anyLetters})
		s.enqueue(i)
		if slot.supply < len(slot.rivals) {
			return nil
		}
		for position, cell := range g.Slots[i] {
			if letter := g.Given[cell]; letter > 0 && !s.write(i, position, letter) {
				return nil
			}
		}
	}
	if !s.propagate() {
		return nil
	}
	return s
}

// fork returns a state for another thread. They share the domains of level 0, which never change.
func (s *state) fork() *state {
	return &state{
		grid:    s.grid,
		domains: slices.Clone(s.domains),
		queued:  make([]bool, len(s.slots)),
		blame:   make([]float64, len(s.crossings)),
		trouble: make([]float64, len(s.slots)),
	}
}
