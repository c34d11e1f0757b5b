package crossword

import "clew/solvers/board"

// What a cell holds, when it is not a letter.
const (
	empty rune = 0
	block rune = -1
)

// A Slot is a whole run of open cells, across or down. An open cell with no
// open neighbour is a slot across, of length one.
type Slot struct {
	Row, Col int // of its first cell, from 0
	Length   int
	Down     bool
}

// Cell returns the slot's i-th cell, counting from 0.
func (s Slot) Cell(i int) board.Cell {
	if s.Down {
		return board.Cell{Row: s.Row + i, Col: s.Col}
	}
	return board.Cell{Row: s.Row, Col: s.Col + i}
}

func (s Slot) cells() []board.Cell {
	cells := make([]board.Cell, max(s.Length, 0))
	for i := range cells {
		cells[i] = s.Cell(i)
	}
	return cells
}

// A grid is the puzzle as set. It never changes.
type grid struct {
	rows, cols int
	given      []rune // row by row: empty, block or a letter
	slots      []Slot // by first cell in reading order, down before across
	numbers    map[board.Cell]int
}

func newGrid(rows, cols int, given []rune) grid {
	g := grid{rows: rows, cols: cols, given: given, numbers: map[board.Cell]int{}}
	for i := range given {
		c := board.Cell{Row: i / cols, Col: i % cols}
		down, across := g.runFrom(c, true), g.runFrom(c, false)
		if down.Length > 1 {
			g.add(down)
		}
		if across.Length > 1 || across.Length == 1 && down.Length == 1 {
			g.add(across)
		}
	}
	return g
}

// runFrom returns the run that begins at c; its length is 0 if none does.
func (g *grid) runFrom(c board.Cell, down bool) Slot {
	s := Slot{Row: c.Row, Col: c.Col, Down: down}
	if !g.open(s.Cell(-1)) {
		for g.open(s.Cell(s.Length)) {
			s.Length++
		}
	}
	return s
}

func (g *grid) add(s Slot) {
	g.slots = append(g.slots, s)
	if g.numbers[s.Cell(0)] == 0 {
		g.numbers[s.Cell(0)] = len(g.numbers) + 1
	}
}

func (g *grid) open(c board.Cell) bool {
	return board.Board{Rows: g.rows, Cols: g.cols}.Contains(c) && g.given[g.index(c)] != block
}

func (g *grid) index(c board.Cell) int { return c.Row*g.cols + c.Col }
