package crossword

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"clew/solvers/board"
	"clew/solvers/search"
)

// Title names the puzzle.
func (p *Problem) Title() string { return fmt.Sprintf("%d×%d crossword", p.rows, p.cols) }

// Board shows the blocks, the slots' numbers and the letters so far.
func (p *Problem) Board() board.Board { return p.boardOf(p.letters) }

func (g *grid) boardOf(letters []rune) board.Board {
	b := board.New(g.rows, g.cols, board.Grid)
	for i, letter := range letters {
		switch letter {
		case block:
			b.Squares[i].Blocked = true
		case empty:
		default:
			b.Squares[i] = board.Square{Text: string(letter), Given: g.given[i] == letter}
		}
	}
	for c, number := range g.numbers {
		b.At(c).Corner = strconv.Itoa(number)
	}
	return b
}

// Preview is as much of the word as the slot holds.
func (p *Problem) Preview(m Placement) []board.Entry {
	var entries []board.Entry
	for i, letter := range []rune(m.Word) {
		if c := m.Slot.Cell(i); i < m.Slot.Length && p.open(c) {
			entries = append(entries, board.Entry{Cell: c, Text: string(letter)})
		}
	}
	return entries
}

// Label gives the word and its slot: "CANADA 1↓".
func (p *Problem) Label(m Placement) string {
	return cmp.Or(m.Word, "skip") + " " + p.name(m.Slot, "→", "↓")
}

func (g *grid) name(s Slot, across, down string) string {
	where := s.Cell(0).String()
	if number := g.numbers[s.Cell(0)]; number > 0 {
		where = strconv.Itoa(number)
	}
	if s.Down {
		return where + down
	}
	return where + across
}

// Outline words the pseudocode.
func (p *Problem) Outline() search.Outline {
	return search.Outline{
		Solved: "every word is in, and no cell empty",
		Moves:  "slot for the next word",
		Check:  "the word does not fit",
		Do:     "write the word",
		Undo:   "rub out its own letters",
	}
}

// Narrate tells a step.
func (p *Problem) Narrate(e search.Event[Placement]) string {
	word, slot := e.Move.Word, p.name(e.Move.Slot, " across", " down")
	switch {
	case e.Kind == search.Solved:
		return "Every word is in and no cell is empty: a solution."
	case e.Kind == search.Placed && word == "":
		return fmt.Sprintf("Leave %s to the words that cross it.", slot)
	case word == "":
		return ""
	case e.Kind == search.Rejected:
		return fmt.Sprintf("%s cannot go in %s, because %s.", word, slot, e.Why.Rule)
	case e.Kind == search.Placed:
		return fmt.Sprintf("Write %s in %s.", word, slot)
	default:
		return fmt.Sprintf("Nothing is left to try with %s in %s, so rub it out.", word, slot)
	}
}

// Excuse names a word that has no slot of its length, or a cell that no word can reach.
func (p *Problem) Excuse() string {
	slots, words := map[int]int{}, map[int]int{}
	for _, s := range p.slots {
		slots[s.Length]++
	}
	for _, word := range p.words {
		length := utf8.RuneCountInString(word)
		words[length]++
		if slots[length] == 0 {
			return fmt.Sprintf("no slot has length %d, which %s needs", length, word)
		}
		if words[length] > slots[length] {
			return fmt.Sprintf("no slot of length %d is left for %s", length, word)
		}
	}
	reached := slices.Clone(p.given)
	for _, s := range p.slots {
		if words[s.Length] > 0 {
			for _, c := range s.cells() {
				reached[p.index(c)] = block
			}
		}
	}
	if i := slices.Index(reached, empty); i >= 0 {
		return fmt.Sprintf("no word has the length of a slot through %v", board.Cell{Row: i / p.cols, Col: i % p.cols})
	}
	return ""
}
