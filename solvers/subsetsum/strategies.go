package subsetsum

import (
	"slices"

	"clew/solvers/board"
	"clew/solvers/search"
)

// Strategies returns no-pruning, textbook and bounding.
func (p *Problem) Strategies() []search.Strategy[Choice] {
	return []search.Strategy[Choice]{
		{Name: "no-pruning", About: "try every subset", Problem: noPruning{p.clone()}},
		{Name: "textbook", About: "refuse a value that overshoots", Problem: p.clone()},
		{Name: "bounding", About: "also stop when the rest cannot reach the target", Problem: bounding{p.clone()}},
	}
}

func (p *Problem) clone() *Problem {
	twin := *p
	twin.choices = slices.Clone(p.choices)
	return &twin
}

type noPruning struct{ *Problem }

func (noPruning) Check(Choice) *search.Rejection { return nil }

func (n noPruning) Title() string { return n.Problem.Title() + ", no pruning" }

func (n noPruning) Outline() search.Outline {
	o := n.Problem.Outline()
	o.Check = "(no check)"
	return o
}

// bounding keeps the target between the least and the most that the remaining
// values can make, which is sound with negative values too.
type bounding struct{ *Problem }

func (b bounding) Check(c Choice) *search.Rejection {
	if why := b.Problem.Check(c); why != nil {
		return why
	}
	least, most := span(b.values[c.Index+1:])
	switch missing := b.target - b.sum - b.gain(c); {
	case missing > most:
		return search.Reject("the rest could not reach the target", b.after(c)...)
	case missing < least:
		return search.Reject("the rest could not bring the sum back down", b.after(c)...)
	}
	return nil
}

func (b bounding) after(c Choice) []board.Cell {
	var rest []board.Cell
	for i := c.Index + 1; i < len(b.values); i++ {
		rest = append(rest, board.Cell{Col: i})
	}
	return rest
}

// span returns the least and the greatest sum of any subset.
func span(values []int64) (least, most int64) {
	for _, v := range values {
		least, most = least+min(v, 0), most+max(v, 0)
	}
	return least, most
}

func (b bounding) Title() string { return b.Problem.Title() + ", bounded by what remains" }

func (b bounding) Outline() search.Outline {
	o := b.Problem.Outline()
	o.Check = "the target goes out of reach"
	return o
}
