package queens

import (
	"slices"

	"clew/solvers/board"
	"clew/solvers/search"
)

// Strategies returns generate-and-test, textbook, forward-checking and mirror.
func (p *Problem) Strategies() []search.Strategy[board.Cell] {
	return []search.Strategy[board.Cell]{
		{Name: "generate-and-test", About: "fill every row, and only then look", Problem: generateAndTest{p.clone()}},
		{Name: "textbook", About: "refuse an attacked square", Problem: p.clone()},
		{Name: "forward-checking", About: "refuse a queen that leaves a row no square", Problem: forwardChecking{p.clone()}},
		{Name: "mirror", About: "search half, and count each solution twice", Problem: mirror{p.clone()}},
	}
}

func (p *Problem) clone() *Problem {
	return &Problem{n: p.n, queens: slices.Clone(p.queens), given: p.given}
}

// generateAndTest refuses nothing: only Solved looks at the board.
type generateAndTest struct{ *Problem }

func (generateAndTest) Check(board.Cell) *search.Rejection { return nil }

func (g generateAndTest) Title() string { return g.Problem.Title() + ", generate and test" }

func (g generateAndTest) Outline() search.Outline {
	o := g.Problem.Outline()
	o.Solved, o.Check = "the board is full and at peace", "(no check yet)"
	return o
}

// forwardChecking tries only safe squares, and looks ahead at the rows below.
type forwardChecking struct{ *Problem }

func (f forwardChecking) Moves() []board.Cell {
	return slices.DeleteFunc(f.Problem.Moves(), f.attacked)
}

func (f forwardChecking) Check(c board.Cell) *search.Rejection {
	if why := f.Problem.Check(c); why != nil {
		return why
	}
	f.Do(c)
	defer f.Undo(c)
	for r := f.nextEmptyRow(0); r < f.n; r = f.nextEmptyRow(r + 1) {
		if len(slices.DeleteFunc(f.squaresOf(r), f.attacked)) == 0 {
			return search.Reject("a later row would have no safe square", f.squaresOf(r)...)
		}
	}
	return nil
}

func (f forwardChecking) attacked(c board.Cell) bool {
	return slices.ContainsFunc(f.queens, func(q board.Cell) bool { return attacks(q, c) })
}

func (f forwardChecking) Title() string { return f.Problem.Title() + ", forward checking" }

func (f forwardChecking) Outline() search.Outline {
	o := f.Problem.Outline()
	o.Moves, o.Check = "safe square of the next row", "a later row loses its last square"
	return o
}

// Board also crosses out the squares that are no longer tried.
func (f forwardChecking) Board() board.Board {
	b := f.Problem.Board()
	for r := f.nextEmptyRow(0); r < f.n; r = f.nextEmptyRow(r + 1) {
		for _, c := range f.squaresOf(r) {
			if f.attacked(c) {
				b.At(c).Mark = board.Excluded
			}
		}
	}
	return b
}

// mirror keeps the first queen that is off the middle column in the left half.
// Given queens spoil the symmetry, and then it is the textbook search.
type mirror struct{ *Problem }

func (m mirror) Moves() []board.Cell {
	squares := m.Problem.Moves()
	offMiddle := func(q board.Cell) bool { return 2*q.Col != m.n-1 }
	if m.Weight() == 1 || slices.ContainsFunc(m.queens, offMiddle) {
		return squares
	}
	return squares[:(m.n+1)/2]
}

func (m mirror) Weight() int {
	if m.given > 0 || m.n == 1 {
		return 1
	}
	return 2
}

func (m mirror) Title() string { return m.Problem.Title() + ", mirror symmetry" }
