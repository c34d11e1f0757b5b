package lattice

import (
	"math/bits"
	"slices"
)

// A row stands for the counts of all the states that have one near half, the half
// being swept. They lie in some slot of its class's matrix.
type row struct {
	half half
	address
}

type address struct {
	slot  int32
	class class
}

// An op carries the counts of one row to another.
type op struct {
	from, to address
	fresh    bool  // the target holds nothing yet, and is to be overwritten
	edit     int16 // 0 if each count keeps its column; else an index into the phase's edits
}

// An outcome is what one choice makes of a near half.
type outcome struct {
	half half
	edit edit
}

// A fork is a row that has both choices.
type fork struct {
	from     address
	linked   outcome
	unlinked half
}

// A planner follows the near halves through a phase, and writes down its ops.
// It never sees a count, so it can work ahead.
type planner struct {
	*phase
	spare  []row
	forks  []fork
	oldOps [lookAhead + 1][]op // to reuse, once their phases are over
	pause  func()              // is called before each step
	index  index               // of the rows after the step under way
	free   [classes][]int32    // slots
}

// sweepSide plans the choices along one side of a row. The middle point is met from
// both sides: the first makes it an end if it is one, and the last lowers it.
func (p *planner) sweepSide(points []Point, last bool) {
	for i, point := range points {
		middle := i == len(points)-1
		if point.End && (!middle || !last) {
			p.end(i)
		}
		if !middle || last {
			p.leave(i, point)
		}
	}
}

// step begins a step, and returns the rows before it.
func (p *planner) step() []row {
	p.pause()
	// Room for all that a step can make, at once: growing by degrees would touch five times the memory.
	most := 2 * len(p.rows)
	p.rows, p.spare = roomFor(most, p.spare[:0]), p.rows
	p.ops, p.forks = roomFor(most, p.ops), roomFor(most/2, p.forks[:0])
	p.index.reset(most)
	return p.spare
}

// roomFor returns items with room for n more. If they must move, they get room for many such steps.
func roomFor[T any](n int, items []T) []T {
	if cap(items)-len(items) >= n {
		return items
	}
	return append(make([]T, 0, len(items)+8*n), items...)
}

// end plans that point i is an end of the path.
func (p *planner) end(i int) {
	for _, r := range p.step() {
		if h, e, possible := r.half.ended(i); possible {
			p.carry(r.address, outcome{h, e})
		} else {
			p.carry(r.address)
		}
	}
}

// leave plans that point i is linked to the next, or not, and then lowered. The rows
// with no choice go first: each hands its slot on, and then the others need few copies.
func (p *planner) leave(i int, point Point) {
	for _, r := range p.step() {
		var linked outcome
		canLink := point.Right
		if canLink {
			linked.half, linked.edit, canLink = r.half.linked(i)
		}
		if canLink {
			linked.half, canLink = linked.half.lowered(i, point.Down)
		}
		switch unlinked, canLeave := r.half.lowered(i, point.Down); {
		case canLink && canLeave:
			p.forks = append(p.forks, fork{r.address, linked, unlinked})
		case canLink:
			p.carry(r.address, linked)
		case canLeave:
			p.carry(r.address, outcome{half: unlinked})
		default:
			p.carry(r.address)
		}
	}
	for _, f := range p.forks {
		p.carry(f.from, f.linked, outcome{half: f.unlinked})
	}
}

// carry adds a row to each of its outcomes. One that is new takes over the row's
// slot, at no cost: that is the update in place.
func (p *planner) carry(from address, ways ...outcome) {
	inherited := false
	for _, way := range ways {
		if way.edit == finish {
			p.ops = append(p.ops, op{from: from, edit: finishing})
			continue
		}
		entry := p.index.find(way.half, p.rows)
		made := *entry != 0
		if !made {
			to := from
			if way.edit == (edit{}) && !inherited {
				inherited = true
			} else {
				to = p.newSlot(way.edit.after(from.class))
			}
			p.rows = append(p.rows, row{way.half, to})
			*entry = int32(len(p.rows))
		}
		if to := p.rows[*entry-1].address; to != from {
			p.ops = append(p.ops, op{from, to, !made, p.number(from.class, way.edit)})
		}
	}
	if !inherited {
		p.free[from.class] = append(p.free[from.class], from.slot)
	}
}

func (p *planner) newSlot(c class) address {
	if n := len(p.free[c]); n > 0 {
		slot := p.free[c][n-1]
		p.free[c] = p.free[c][:n-1]
		return address{slot, c}
	}
	p.matrices[c].slots++
	return address{p.matrices[c].slots - 1, c}
}

// after returns the class of the far halves that e makes from those of class c.
func (e edit) after(c class) class {
	switch e.becomes {
	case star:
		return c - oneCrossing + oneStar
	case closes:
		return c - 2*oneCrossing
	}
	return c
}

// number returns the place in the phase's edits of e, as done to the columns of class c.
func (p *planner) number(c class, e edit) int16 {
	if e == (edit{}) {
		return 0
	}
	m := &p.matrices[c]
	for _, n := range m.edits {
		if p.edits[n].edit == e {
			return n
		}
	}
	m.edits = append(m.edits, int16(len(p.edits)))
	p.edits = append(p.edits, columnEdit{edit: e})
	return int16(len(p.edits) - 1)
}

// An index is a hash table of rows, by their numbers from 1. A map would take as
// long as all the rest of planning.
type index []int32

// reset empties the index, and makes room for n rows.
func (x *index) reset(n int) {
	size := 2 << bits.Len(uint(n))
	*x = slices.Grow((*x)[:0], size)[:size]
	clear(*x)
}

// find returns the entry of h, or the empty one where it belongs.
func (x index) find(h half, rows []row) *int32 {
	for i := uint64(h) * 0x9e3779b97f4a7c15 >> bits.LeadingZeros64(uint64(len(x)-1)); ; i++ {
		if entry := &x[i&uint64(len(x)-1)]; *entry == 0 || rows[*entry-1].half == h {
			return entry
		}
	}
}
