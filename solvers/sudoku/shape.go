package sudoku

import (
	"strconv"
	"sync"

	"clew/solvers/board"
)

// boxHeights gives the sizes of sudoku that there are.
var boxHeights = map[int]int{4: 2, 6: 2, 9: 3, 12: 3, 16: 4, 25: 5}

// A shape is the geometry that all sudokus of one size share. Cells are numbered row by row.
type shape struct {
	size, boxRows, boxCols int
	units                  []unit     // the rows, then the columns, then the boxes
	unitsOf                [][3]*unit // each cell's row, column and box
	numbers                []string   // the usual symbols: "1", "2", …
}

// A unit is a row, a column or a box: it must hold each digit once.
type unit struct {
	name  string
	rule  string
	cells []int
}

var shapes sync.Map // by size

// shapeOf returns nil if no sudoku has that size.
func shapeOf(size int) *shape {
	if s, ok := shapes.Load(size); ok {
		return s.(*shape)
	}
	boxRows := boxHeights[size]
	if boxRows == 0 {
		return nil
	}
	s := &shape{size: size, boxRows: boxRows, boxCols: size / boxRows, unitsOf: make([][3]*unit, size*size)}
	for _, name := range []string{"row", "column", "box"} {
		for range size {
			s.units = append(s.units, unit{name: name, rule: "its " + name + " has that digit"})
		}
	}
	for i := range s.unitsOf {
		row, col := i/size, i%size
		for kind, number := range []int{row, col, row/s.boxRows*s.boxRows + col/s.boxCols} {
			u := &s.units[kind*size+number]
			u.cells, s.unitsOf[i][kind] = append(u.cells, i), u
		}
	}
	for digit := 1; digit <= size; digit++ {
		s.numbers = append(s.numbers, strconv.Itoa(digit))
	}
	shapes.Store(size, s)
	return s
}

func (s *shape) cell(i int) board.Cell { return board.Cell{Row: i / s.size, Col: i % s.size} }
