package sudoku

import (
	"fmt"
	"strconv"

	"clew/solvers/board"
	"clew/solvers/search"
)

// Title names the puzzle.
func (p *Problem) Title() string { return fmt.Sprintf("%d×%[1]d sudoku", p.size) }

// Board shows the digits, sets the givens apart and marks clashes.
func (p *Problem) Board() board.Board {
	b := p.boardOf(p.digits)
	for _, c := range p.clashes() {
		b.Squares[c.first].Mark, b.Squares[c.second].Mark = board.Clash, board.Clash
	}
	return b
}

// boardOf shows digits that include p's own.
func (p *Problem) boardOf(digits []uint8) board.Board {
	b := board.New(p.size, p.size, board.Grid)
	b.BoxRows, b.BoxCols = p.boxRows, p.boxCols
	for i, digit := range digits {
		if digit != 0 {
			b.Squares[i] = board.Square{Text: p.symbol(int(digit)), Given: p.digits[i] != 0}
		}
	}
	for _, c := range p.trail {
		b.Squares[c.cell].Given = false
	}
	return b
}

func (p *Problem) symbol(digit int) string {
	if digit < 1 || digit > p.size {
		return strconv.Itoa(digit)
	}
	return p.symbols[digit-1]
}

// Preview is the digit in its cell.
func (p *Problem) Preview(e Entry) []board.Entry {
	if !p.holds(e) {
		return nil
	}
	return []board.Entry{{Cell: p.cell(p.index(e)), Text: p.symbol(e.Digit)}}
}

// Label gives the cell and the digit: "r1c2=4".
func (p *Problem) Label(e Entry) string {
	return board.Cell{Row: e.Row, Col: e.Col}.String() + "=" + p.symbol(e.Digit)
}

// Outline words the pseudocode.
func (p *Problem) Outline() search.Outline {
	return search.Outline{
		Solved: "no cell is blank",
		Moves:  "digit for the first blank",
		Check:  "its row, column or box has it",
		Do:     "write the digit",
		Undo:   "rub it out",
	}
}

// Narrate tells a step.
func (p *Problem) Narrate(e search.Event[Entry]) string {
	digit, cell := p.symbol(e.Move.Digit), board.Cell{Row: e.Move.Row, Col: e.Move.Col}
	switch e.Kind {
	case search.Rejected:
		return fmt.Sprintf("%v cannot hold %s, because %s.", cell, digit, e.Why.Rule)
	case search.Placed:
		return fmt.Sprintf("Write %s in %v.", digit, cell)
	case search.Undone:
		return fmt.Sprintf("Nothing is left to try with %s in %v, so rub it out.", digit, cell)
	case search.Solved:
		return "No cell is blank: a solution."
	default:
		return ""
	}
}

// Excuse names two givens that clash, or a blank that no digit fits.
func (p *Problem) Excuse() string {
	if len(p.trail) > 0 {
		return ""
	}
	if all := p.clashes(); len(all) > 0 {
		c := all[0]
		return fmt.Sprintf("the givens in %v and %v clash: both are %s, in one %s",
			p.cell(c.first), p.cell(c.second), p.symbol(int(p.digits[c.first])), c.unit.name)
	}
	for cell, digit := range p.digits {
		if digit == 0 && p.candidates(cell) == 0 {
			return fmt.Sprintf("no digit fits %v", p.cell(cell))
		}
	}
	return ""
}
