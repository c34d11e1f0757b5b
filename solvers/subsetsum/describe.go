package subsetsum

import (
	"fmt"
	"strconv"

	"clew/solvers/board"
	"clew/solvers/search"
)

// Title names the puzzle.
func (p *Problem) Title() string { return fmt.Sprintf("Subsets that sum to %d", p.target) }

// Board shows the values in a row, each taken, left or undecided, above their running sum.
func (p *Problem) Board() board.Board { return p.boardOf(p.choices) }

func (p *Problem) boardOf(choices []Choice) board.Board {
	b := board.New(1, len(p.values), board.Tiles)
	b.Sum = &board.Sum{Target: p.target}
	for i, v := range p.values {
		b.Squares[i].Text = strconv.FormatInt(v, 10)
	}
	for _, c := range choices {
		switch {
		case !p.holds(c):
		case c.Take:
			b.Squares[c.Index].Mark = board.Chosen
			b.Sum.Terms = append(b.Sum.Terms, p.values[c.Index])
		default:
			b.Squares[c.Index].Mark = board.Excluded
		}
	}
	return b
}

// Preview is the value that would be taken.
func (p *Problem) Preview(c Choice) []board.Entry {
	if !c.Take || !p.holds(c) {
		return nil
	}
	return []board.Entry{{Cell: board.Cell{Col: c.Index}, Text: p.value(c)}}
}

// Label is "take 4" or "leave 4".
func (p *Problem) Label(c Choice) string {
	if c.Take {
		return "take " + p.value(c)
	}
	return "leave " + p.value(c)
}

func (p *Problem) value(c Choice) string {
	if !p.holds(c) {
		return fmt.Sprintf("[%d]", c.Index)
	}
	return strconv.FormatInt(p.values[c.Index], 10)
}

// Outline words the pseudocode.
func (p *Problem) Outline() search.Outline {
	return search.Outline{
		Solved: "all is decided and the sum is right",
		Moves:  "of take and leave",
		Check:  "the sum overshoots",
		Do:     "decide the next value",
		Undo:   "undo that",
	}
}

// Narrate tells a step.
func (p *Problem) Narrate(e search.Event[Choice]) string {
	c := e.Move
	switch {
	case e.Kind == search.Rejected && c.Take:
		return fmt.Sprintf("Taking %s would make %d: refuse it, because %s.", p.value(c), p.sum+p.gain(c), e.Why.Rule)
	case e.Kind == search.Rejected:
		return fmt.Sprintf("%s cannot be left out, because %s.", p.value(c), e.Why.Rule)
	case e.Kind == search.Placed && c.Take:
		return fmt.Sprintf("Take %s: the sum is now %d.", p.value(c), p.sum)
	case e.Kind == search.Placed:
		return fmt.Sprintf("Leave %s out: the sum stays %d.", p.value(c), p.sum)
	case e.Kind == search.Undone && c.Take:
		return fmt.Sprintf("Nothing is left to try with %s, so put it back.", p.value(c))
	case e.Kind == search.Undone:
		return fmt.Sprintf("Nothing is left to try without %s, so go back.", p.value(c))
	case e.Kind == search.Solved:
		return fmt.Sprintf("The chosen values add up to %d: a solution.", p.sum)
	}
	return ""
}

// Excuse says so if the target is out of every subset's reach.
func (p *Problem) Excuse() string {
	switch least, most := span(p.values); {
	case p.target > most:
		return fmt.Sprintf("no subset makes more than %d", most)
	case p.target < least:
		return fmt.Sprintf("no subset makes less than %d", least)
	}
	return ""
}
