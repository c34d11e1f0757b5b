package cover

import (
	"math/bits"
	"sync"
)

// A constraint wants exactly one of its n options. There are four kinds: a
// cell wants a digit, and a row, a column and a box each want a place for
// each digit.
type constraint = uint16

// The kinds of constraint.
const (
	ofCell = iota
	ofRow
	ofColumn
	ofBox
	kinds
)

// An option is one digit in one cell, numbered cell*n + digit.
type option = uint16

// A seat is an option's position in one of its constraints.
type seat struct {
	constraint constraint
	index      uint8
}

// An overlap is the part of a constraint that it shares with another: a
// digit's places where a line crosses a box.
type overlap struct {
	mine, theirs uint32
	other        constraint
}

// rules are the tables for one shape of grid.
type rules struct {
	n        int
	seats    [][kinds]seat // by option
	options  []option      // by constraint*n + index
	overlaps [][2]overlap  // by constraint*n + index: those that hold this seat
}

var rulesByShape sync.Map

func rulesFor(boxRows, boxCols int) *rules {
	shape := [2]int{boxRows, boxCols}
	r, ok := rulesByShape.Load(shape)
	if !ok {
		r, _ = rulesByShape.LoadOrStore(shape, newRules(boxRows, boxCols))
	}
	return r.(*rules)
}

func newRules(boxRows, boxCols int) *rules {
	n := boxRows * boxCols
	r := &rules{
		n:        n,
		seats:    make([][kinds]seat, n*n*n),
		options:  make([]option, kinds*n*n*n),
		overlaps: make([][2]overlap, kinds*n*n*n),
	}
	for o := range r.seats {
		row, col, digit := o/n/n, o/n%n, o%n
		box, inBox := row/boxRows*boxRows+col/boxCols, row%boxRows*boxCols+col%boxCols
		for kind, at := range [kinds][3]int{{row, col, digit}, {row, digit, col}, {col, digit, row}, {box, digit, inBox}} {
			s := seat{constraint((kind*n+at[0])*n + at[1]), uint8(at[2])}
			r.seats[o][kind] = s
			r.options[r.at(s)] = option(o)
		}
	}
	for _, seats := range r.seats {
		for side, line := range []int{ofRow, ofColumn} {
			shared := r.overlap(seats[line].constraint, seats[ofBox].constraint)
			r.overlaps[r.at(seats[line])][0] = shared
			r.overlaps[r.at(seats[ofBox])][side] = overlap{shared.theirs, shared.mine, seats[line].constraint}
		}
	}
	return r
}

func (r *rules) overlap(line, box constraint) overlap {
	shared := overlap{other: box}
	for i, o := range r.options[int(line)*r.n:][:r.n] {
		if s := r.seats[o][ofBox]; s.constraint == box {
			shared.mine |= 1 << i
			shared.theirs |= 1 << s.index
		}
	}
	return shared
}

func (r *rules) at(s seat) int { return int(s.constraint)*r.n + int(s.index) }

// first is the table index of the lowest of the given seats of c.
func (r *rules) first(c constraint, seats uint32) int {
	return int(c)*r.n + bits.TrailingZeros32(seats)
}
