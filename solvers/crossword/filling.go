package crossword

import (
	"context"
	"fmt"
	"io"
	"iter"
	"math"
	"math/big"
	"slices"
	"strings"

	"clew/solvers/board"
	"clew/solvers/crossword/internal/fill"
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
	"clew/solvers/search"
)

// A Filling is a grid to fill from a dictionary: every slot gets a word, and no
// word is used twice. Its methods are the textbook search: slots in order, each
// tried with every word of its length, the highest scores first.
type Filling struct {
	paper *Problem // the grid, and what is written in it
	words map[int][]fill.Word
}

// Fill reads a grid as [Parse] does, and files with a word or word;score on each
// line. Words listed below the grid, or written out in it, join the dictionary
// and are tried first.
func Fill(grid string, dictionaries ...string) (*Filling, error) {
	return readFilling(strings.NewReader(grid), dictionaries...)
}

// MustFill is Fill, but panics on an error.
func MustFill(grid string, dictionaries ...string) *Filling {
	return input.Must(Fill(grid, dictionaries...))
}

func readFilling(grid io.Reader, files ...string) (*Filling, error) {
	paper, err := readGrid(grid, true)
	if err != nil {
		return nil, err
	}
	d := newDictionary(paper.slots)
	for _, file := range files {
		if err := d.load(file); err != nil {
			return nil, err
		}
	}
	return &Filling{paper, d.ranked(slices.Concat(paper.givenWords(), paper.words))}, nil
}

func readWithFlag(r io.Reader, o puzzle.Options) (*Filling, error) {
	return readFilling(r, o.Value(wordsFlag))
}

// givenWords returns what the slots spell that have all their letters given.
func (g *grid) givenWords() []string {
	var words []string
	for _, s := range g.slots {
		if word := g.spell(s, g.given); !slices.Contains(word, empty) {
			words = append(words, string(word))
		}
	}
	return words
}

func (g *grid) spell(s Slot, letters []rune) []rune {
	word := make([]rune, s.Length)
	for i := range word {
		word[i] = letters[g.index(s.Cell(i))]
	}
	return word
}

// Solved reports whether every slot has its word.
func (f *Filling) Solved() bool { return len(f.paper.written) == len(f.paper.slots) }

// Moves pairs the first free slot with every word of its length.
func (f *Filling) Moves() []Placement {
	for _, s := range f.paper.slots {
		if !f.paper.taken(s) {
			return f.movesFor(s)
		}
	}
	return nil
}

func (f *Filling) movesFor(s Slot) []Placement {
	moves := make([]Placement, len(f.words[s.Length]))
	for i, w := range f.words[s.Length] {
		moves[i] = Placement{w.Text, s}
	}
	return moves
}

// Check refuses a crossing letter that differs, and a word that is in the grid already.
func (f *Filling) Check(m Placement) *search.Rejection {
	if why := f.paper.checkFit(m); why != nil {
		return why
	}
	for _, w := range f.paper.written {
		if w.Word == m.Word {
			return search.Reject("the word is used already", w.Slot.cells()...)
		}
	}
	return nil
}

// Do writes the word.
func (f *Filling) Do(m Placement) { f.paper.Do(m) }

// Undo rubs out the last word, but not the letters of words that cross it.
func (f *Filling) Undo(m Placement) { f.paper.Undo(m) }

// Count returns the number of fills.
func (f *Filling) Count(ctx context.Context) (*big.Int, error) {
	return fill.Count(ctx, f.paper.toFill(f.words))
}

// Solutions yields each filled board. Words with high scores tend to come
// first, and the order is the same on every run. An error ends the list.
func (f *Filling) Solutions(ctx context.Context) iter.Seq2[board.Board, error] {
	return f.paper.fills(ctx, f.words)
}

// Strategies returns textbook and most-constrained.
func (f *Filling) Strategies() []search.Strategy[Placement] {
	return []search.Strategy[Placement]{
		{Name: "textbook", About: "slots in reading order", Problem: &Filling{f.paper.clone(), f.words}},
		{Name: "most-constrained", About: "the slot that fewest words fit, first", Problem: tightestFirst{&Filling{f.paper.clone(), f.words}}},
	}
}

// tightestFirst takes next the slot whose letters fewest words fit.
type tightestFirst struct{ *Filling }

func (t tightestFirst) Moves() []Placement {
	tightest, fewest := Slot{}, math.MaxInt
	for _, s := range t.paper.slots {
		if t.paper.taken(s) {
			continue
		}
		if n := input.Count(t.words[s.Length], matcher(t.paper.spell(s, t.paper.letters))); n < fewest {
			tightest, fewest = s, n
		}
	}
	return t.movesFor(tightest)
}

func (t tightestFirst) Title() string { return t.Filling.Title() + ", most constrained slot first" }

func (t tightestFirst) Outline() search.Outline {
	o := t.Filling.Outline()
	o.Moves = "word for the tightest slot"
	return o
}

// matcher tests whether a word of the pattern's length has its letters.
func matcher(pattern []rune) func(fill.Word) bool {
	return func(w fill.Word) bool {
		i := 0
		for _, letter := range w.Text {
			if pattern[i] != empty && pattern[i] != letter {
				return false
			}
			i++
		}
		return true
	}
}

// String returns the grid and its listed words, in a form that [Fill] reads.
func (f *Filling) String() string { return f.paper.String() }

// Title names the puzzle.
func (f *Filling) Title() string { return f.paper.Title() + " from a dictionary" }

// Board shows the blocks, the slots' numbers and the letters so far.
func (f *Filling) Board() board.Board { return f.paper.Board() }

// Preview is the word in its slot.
func (f *Filling) Preview(m Placement) []board.Entry { return f.paper.Preview(m) }

// Label gives the word and its slot: "CANADA 1↓".
func (f *Filling) Label(m Placement) string { return f.paper.Label(m) }

// Outline words the pseudocode.
func (f *Filling) Outline() search.Outline {
	o := f.paper.Outline()
	o.Solved, o.Moves = "every slot has a word", "word for the next slot"
	return o
}

// Narrate tells a step.
func (f *Filling) Narrate(e search.Event[Placement]) string {
	if e.Kind == search.Solved {
		return "Every slot has a word: a solution."
	}
	return f.paper.Narrate(e)
}

// Excuse names a slot that no word fits, or a length that has too few words.
func (f *Filling) Excuse() string {
	slots := map[int]int{}
	for _, s := range f.paper.slots {
		slots[s.Length]++
		name, words := f.paper.name(s, " across", " down"), f.words[s.Length]
		switch {
		case len(words) == 0:
			return fmt.Sprintf("the dictionary has no word of length %d, which %s needs", s.Length, name)
		case len(words) < slots[s.Length]:
			return fmt.Sprintf("no word of length %d is left for %s", s.Length, name)
		case !slices.ContainsFunc(words, matcher(f.paper.spell(s, f.paper.given))):
			return "no word in the dictionary fits the letters given in " + name
		}
	}
	return ""
}

// Verify says what keeps b from being a solution. It shares no code with the searches.
func (f *Filling) Verify(b board.Board) error {
	if err := f.paper.verifyCells(b); err != nil {
		return err
	}
	for text, runs := range readRuns(b) {
		if !slices.ContainsFunc(f.words[len(runs[0])], func(w fill.Word) bool { return w.Text == text }) {
			return fmt.Errorf("%s is not in the dictionary", text)
		}
		if len(runs) > 1 {
			return fmt.Errorf("%s is used twice", text)
		}
	}
	return nil
}
