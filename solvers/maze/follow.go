package maze

import (
	"fmt"
	"slices"
	"strings"

	"clew/solvers/board"
	"clew/solvers/glimpse"
)

type sighting = glimpse.Reading[board.Cell]

// Tacit reports whether a search may leave the step to c unsaid, or say it for nothing:
// on to the start before it sets out, and on to the exit.
func (p *Problem) Tacit(c board.Cell) bool {
	return c == p.start && len(p.path) == 1 && p.Open(c) || c == p.exit && p.Check(c) == nil
}

// Decided reports whether the rat is at the exit, be that open or not.
func (p *Problem) Decided() bool { return p.rat() == p.exit }

// Readings finds the path in two arguments of the calls that stand, or else in the marks on a grid,
// or else in a string such as "DDR". See [glimpse.Reader].
func (p *Problem) Readings(g *glimpse.Program) (readings []glimpse.Reading[board.Cell]) {
	if !p.Open(p.start) && !p.Open(p.exit) { // the program most likely takes 0 for open
		return nil
	}
	windows := g.Windows(p.rows, p.cols)
	if !slices.ContainsFunc(windows, func(w glimpse.Window) bool { return w.Shows(p.kindOf) }) && slices.ContainsFunc(g.Tables, looksLikeMaze) {
		return nil
	}
	spelt := glimpse.Spelt(g, p.stepNamed)
	for origin := range 2 {
		for row := range g.Varies {
			for col := range g.Varies {
				cell := func(numbers []int) board.Cell {
					return board.Cell{Row: numbers[row] - origin, Col: numbers[col] - origin}
				}
				if origin == 1 && (board.Cell{Row: g.First[row], Col: g.First[col]}) == p.exit { // it may be walking back from there
					continue
				}
				if _, begins := p.steps([]board.Cell{cell(g.First)}, 1); !begins || row == col || !g.Varies[row] && !g.Varies[col] {
					continue
				}
				readings = append(readings, sighting{MarksMayStay: true, Moves: func() ([]board.Cell, bool) {
					cells := make([]board.Cell, len(g.Calls))
					for i, call := range g.Calls {
						cells[i] = cell(call.Numbers)
					}
					return p.steps(cells, 2)
				}})
				if spelt != nil {
					readings[len(readings)-1].Slip = func() *glimpse.Slip { return p.misnamed(g.Calls, cell) }
				}
			}
		}
	}
	if len(readings) > 0 {
		return readings
	}
	for _, w := range windows {
		if w.Changing {
			readings = append(readings, sighting{Table: w.Table, MarksMayStay: true, Moves: func() ([]board.Cell, bool) { return p.marked(w) }})
		}
	}
	if len(readings) == 0 && spelt != nil && !slices.Contains(g.Varies, true) && p.Open(p.start) {
		readings = append(readings, sighting{MarksMayStay: true, Moves: spelt})
	}
	return readings
}

// directionNamed reads a letter or a word, such as "D" or "down -> ". It is nil for any other text.
func directionNamed(name string) *direction {
	name = strings.Trim(name, " ,->")
	for i, d := range directions {
		if strings.EqualFold(name, d.name) || strings.EqualFold(name, string(d.letter)) {
			return &directions[i]
		}
	}
	return nil
}

// stepNamed returns the cell to which a direction leads from the end of a path.
// A path that goes on from outside the maze most likely began somewhere other than the start.
func (p *Problem) stepNamed(name string, path []board.Cell) (board.Cell, bool) {
	from, d := p.start, directionNamed(name)
	if len(path) > 0 {
		from = path[len(path)-1]
	}
	if d == nil || !p.contains(from) {
		return from, false
	}
	return board.Cell{Row: from.Row + d.down, Col: from.Col + d.right}, true
}

// misnamed returns the first call that goes one way, and adds some other direction to its path.
// Its author may picture the first index as running across, or the rows as counted upwards.
func (p *Problem) misnamed(calls []glimpse.Frame, cell func(numbers []int) board.Cell) (slip *glimpse.Slip) {
	transposed, upturned := true, true
	for i := 1; i < len(calls); i++ {
		to := cell(calls[i].Numbers)
		went := heading(cell(calls[i-1].Numbers), to)
		named := directionNamed(calls[i].Piece)
		if went == nil || named == nil {
			continue
		}
		transposed = transposed && named.down == went.right && named.right == went.down
		upturned = upturned && named.down == -went.down && named.right == went.right
		if slip == nil && named != went {
			slip = &glimpse.Slip{Line: calls[i].Line, What: fmt.Sprintf("writes %q for the step %s to %v", calls[i].Piece, went.name, to)}
		}
	}
	if slip != nil {
		slip.Excusable = transposed || upturned
	}
	return slip
}

// looksLikeMaze reports whether a table is a whole grid that starts with more in it than a first mark.
func looksLikeMaze(t *glimpse.Table) bool {
	blank := t.Blank()
	return !t.Flat && !slices.Contains(t.Start, "") && len(slices.DeleteFunc(slices.Clone(t.Start), func(v string) bool { return v == blank })) > 1
}

// kindOf tells walls from open cells. The ends may hold marks of their own.
func (p *Problem) kindOf(cell int) int {
	switch {
	case cell == p.index(p.start) || cell == p.index(p.exit):
		return -1
	case p.open[cell]:
		return 1
	}
	return 0
}

// steps returns the moves along a chain of cells that begins at the start or beside it.
// After the first, a step may go as far as the square root of reach: a diagonal one is a fault to show.
func (p *Problem) steps(cells []board.Cell, reach int) (moves []board.Cell, ok bool) {
	from := p.start
	for i, c := range cells {
		down, right := c.Row-from.Row, c.Col-from.Col
		if length := down*down + right*right; length > reach || length > 1 && i == 0 {
			return nil, false
		}
		if c != from || i == 0 && !p.Open(c) {
			moves, from = append(moves, c), c
		}
	}
	return moves, true
}

func (p *Problem) marked(w glimpse.Window) ([]board.Cell, bool) {
	cells := make([]board.Cell, len(w.Written))
	for i, written := range w.Written {
		cell, inside := slices.BinarySearch(w.Indexes, written)
		if cells[i] = (board.Cell{Row: cell / p.cols, Col: cell % p.cols}); !inside {
			return nil, false
		}
	}
	return p.steps(cells, 1)
}
