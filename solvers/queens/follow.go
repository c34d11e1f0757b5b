package queens

import (
	"maps"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"clew/solvers/board"
	"clew/solvers/glimpse"
)

type sighting = glimpse.Reading[board.Cell]

// Decided reports whether N queens stand, in peace or not.
func (p *Problem) Decided() bool { return len(p.queens) >= p.n }

// Readings finds the queens in a grid, in a list of their columns or squares, in a string
// of their columns, or in the flags or bits of the columns taken. See [glimpse.Reader].
func (p *Problem) Readings(g *glimpse.Program) (readings []glimpse.Reading[board.Cell]) {
	row := func(c board.Cell) int { return c.Row }
	column := func(c board.Cell) int { return c.Col }
	changing := len(slices.DeleteFunc(slices.Clone(g.Tables), func(t *glimpse.Table) bool { return !t.Changing }))
	for origin := range 2 { // where the program counts from
		for _, t := range g.Tables {
			switch {
			case !t.Changing:
			// On the smallest boards a list of columns has only two values too, but flags come in sets.
			case t.Flat && holdsFlags(t) && (p.n > 2 || changing > 1):
				if t.Cols >= p.n+origin {
					readings = append(readings, columnFlags(t, origin))
				}
			case t.Flat:
				for first := 0; first <= origin && p.listsColumns(t, first, origin); first++ {
					list := p.columnList(t, first, origin)
					readings = append(append(readings, list), glimpse.Prefixes(g, list, row)...)
				}
			case min(t.Rows, t.Cols) >= p.n+origin:
				for _, grid := range grids(t, origin) {
					if readings = append(readings, grid); t.Overwritten {
						readings = slices.Concat(readings, glimpse.Prefixes(g, grid, row), glimpse.Prefixes(g, grid, column))
					}
				}
			case t.Cols == 2:
				readings = append(readings, squareList(t, origin))
			}
		}
		for _, mask := range g.Counters()[1:] {
			readings = append(readings, columnBits(mask, origin))
		}
		if spelt := columnText(g, origin); spelt != nil {
			readings = append(readings, sighting{Moves: spelt})
		}
	}
	for i := range readings {
		readings[i].Moves = glimpse.OneAtATime(p.onBoard(readings[i].Moves))
	}
	return readings
}

// onBoard drops the given queens. It disproves a reading whose queens stand off the board, as on a larger one.
func (p *Problem) onBoard(read func() ([]board.Cell, bool)) func() ([]board.Cell, bool) {
	return func() ([]board.Cell, bool) {
		queens, ok := read()
		queens = slices.DeleteFunc(queens, func(c board.Cell) bool { return slices.Contains(p.queens[:p.given], c) })
		return queens, ok && !slices.ContainsFunc(queens, func(c board.Cell) bool { return !p.contains(c) })
	}
}

// grids reads a queen as one of the table's values, or as anything but its blank.
func grids(t *glimpse.Table, origin int) (readings []sighting) {
	blank := t.Blank()
	add := func(isQueen func(value string) bool) {
		readings = append(readings, sighting{Table: t, Moves: func() (queens []board.Cell, ok bool) {
			for i, value := range t.Now {
				if value != blank && value != "" && isQueen(value) {
					queens = append(queens, board.Cell{Row: t.Cell(i).Row - origin, Col: t.Cell(i).Col - origin})
				}
			}
			return queens, true
		}})
	}
	add(func(string) bool { return true })
	for _, mark := range slices.Sorted(maps.Keys(t.Values)) {
		if mark != blank && (len(t.Values) > 2 || blank == "") { // a growing list of rows has no blank
			add(func(value string) bool { return value == mark })
		}
	}
	return readings
}

// listsColumns reports whether a list has room for N columns from item first on, and ever holds a far one.
func (p *Problem) listsColumns(t *glimpse.Table, first, origin int) bool {
	grows := slices.Contains(t.Start, "")
	far := t.Values[strconv.Itoa(origin+p.n-1)] || t.Values[strconv.Itoa(origin+p.n-2)]
	holdsZero := grows && t.Values["0"] && !t.Values[strconv.Itoa(p.n)] // as a column, since it needs no blank
	return far && (origin == 0 || !holdsZero) && (grows || t.Cols >= first+p.n)
}

// columnList reads an item as the column of its row's queen.
func (p *Problem) columnList(t *glimpse.Table, first, origin int) sighting {
	return sighting{Table: t, Moves: func() (queens []board.Cell, ok bool) {
		for row, value := range t.Now[first:min(len(t.Now), first+p.n)] {
			if col, err := strconv.Atoi(value); err == nil && col >= origin && (col < origin+p.n || value != t.Start[first+row]) {
				queens = append(queens, board.Cell{Row: row, Col: col - origin})
			}
		}
		return queens, slices.Equal(t.Now[:first], t.Start[:first])
	}}
}

// columnText reads a string to which each call adds a column, such as "130" or "1, 3, 0, ".
func columnText(g *glimpse.Program, origin int) func() ([]board.Cell, bool) {
	return glimpse.Spelt(g, func(piece string, before []board.Cell) (board.Cell, bool) {
		col, err := strconv.Atoi(strings.Trim(piece, " ,;"))
		return board.Cell{Row: len(before), Col: col - origin}, err == nil
	})
}

// holdsFlags reports whether a list has two values. One that starts empty, as a map does, must have 0 and 1.
func holdsFlags(t *glimpse.Table) bool {
	return len(t.Values) == 2 && (!slices.Contains(t.Start, "") || t.Values["0"] && t.Values["1"])
}

// columnFlags gives each row the column that was taken in its turn.
func columnFlags(t *glimpse.Table, origin int) sighting {
	return sighting{Table: t, Moves: func() (queens []board.Cell, ok bool) {
		for _, col := range t.Written {
			if t.Start[col] != "" || t.Now[col] != "0" { // a map gains a 0 when it is read
				queens = append(queens, board.Cell{Row: len(queens), Col: col - origin})
			}
		}
		return queens, true
	}}
}

// squareList reads a list of pairs.
func squareList(t *glimpse.Table, origin int) sighting {
	return sighting{Table: t, Moves: func() (queens []board.Cell, ok bool) {
		for pair := range slices.Chunk(t.Now, 2) {
			row, noRow := strconv.Atoi(pair[0])
			col, noCol := strconv.Atoi(pair[1])
			if noRow == nil && noCol == nil {
				queens = append(queens, board.Cell{Row: row - origin, Col: col - origin})
			} else if pair[0] != "" {
				return nil, false
			}
		}
		return queens, true
	}}
}

// columnBits reads an argument in which each call turns over one more bit.
func columnBits(mask glimpse.Measure, origin int) sighting {
	return sighting{Moves: func() (queens []board.Cell, ok bool) {
		masks := mask()
		for row := 0; row+1 < len(masks); row++ {
			bit := uint(masks[row] ^ masks[row+1])
			if bits.OnesCount(bit) != 1 || bits.OnesCount(uint(masks[0]^masks[row+1])) != row+1 {
				return nil, false
			}
			queens = append(queens, board.Cell{Row: row, Col: bits.TrailingZeros(bit) - origin})
		}
		return queens, true
	}}
}
