// Gen writes the AVX-512 pass over a hand of grids. The layout is described at
// type hand in the package above.
//
// A triple is the three cells where a line crosses a box. A box learns all that it
// needs about the rest of the grid from the triples of the boxes in line with it.
package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// rounds is how often a pass visits each box. With fewer, choosing cells takes
// too large a share; with more, lanes stand idle until the pass ends.
const rounds = 2

// Where the parts of a box begin, in vectors.
const (
	cells   = 0
	across  = 9
	down    = 12
	weights = 15 // across, and then down
	boxSize = 21
)

type box struct{ base reg.Register }

func (b box) at(i int) operand.Mem { return operand.Mem{Base: b.base, Disp: 64 * i} }

// A visit is a box, and the other two in its band and in its stack.
type visit struct {
	box
	band, stack [2]box
	firstCell   operand.Mem // 9 times the box's number
}

func main() {
	writePass()
	writeCopyLanes()
	asm.Generate()
}

func writeCopyLanes() {
	asm.TEXT("copyLanes", asm.NOSPLIT, "func(boxes, origins *uint16)")
	asm.Doc("copyLanes gives each lane the cells of the lane that is its origin.")
	asm.Pragma("noescape")
	hand := asm.Load(asm.Param("boxes"), asm.GP64())
	origins := load(operand.Mem{Base: asm.Load(asm.Param("origins"), asm.GP64())})
	eachBox("copy", hand, func(v visit) {
		for i := range 9 {
			asm.VMOVDQU64(emit(asm.VPERMW, v.at(cells+i), origins), v.at(cells+i))
		}
	})
	asm.VZEROUPPER()
	asm.RET()
}

func writePass() {
	asm.TEXT("pass", asm.NOSPLIT, "func(boxes, choices *uint16) (dead, solved, stuck uint32)")
	asm.Doc("pass draws conclusions in every lane, and returns the sets of lanes that have come to an end.")
	asm.Pragma("noescape")
	hand := asm.Load(asm.Param("boxes"), asm.GP64())
	writeItinerary()

	eachBox("triples", hand, func(v visit) {
		for i, t := range triplesOf(loadCells(v.box)) {
			asm.VMOVDQU64(t, v.at(across+i))
		}
	})
	allBits, present, changed := each(0xffff), each(0x1ff), asm.ZMM()
	left := asm.GP32()
	asm.MOVL(operand.U32(rounds), left)
	asm.Label("round")
	asm.VPXORD(changed, changed, changed)
	eachBox("conclude", hand, func(v visit) { conclude(v, allBits, present, changed) })
	asm.DECL(left)
	asm.JNZ(operand.LabelRef("round"))

	key := choose(hand)
	asm.VMOVDQU64(and(key, each(cellBits)), operand.Mem{Base: asm.Load(asm.Param("choices"), asm.GP64())})
	dead, settled := asm.K(), disjoint(changed, changed)
	asm.KORD(less(present, each(0x1ff)), less(key, each(1<<rankShift)), dead)
	asm.KANDND(settled, dead, settled)
	undecided := less(key, each(decided<<rankShift))
	solved, stuck := asm.K(), asm.K()
	asm.KANDND(settled, undecided, solved)
	// Where only one digit is still changing, it is quicker to guess than to wait.
	asm.KANDND(less(countBits(changed), each(2)), dead, stuck)
	asm.KANDD(stuck, undecided, stuck)
	for i, set := range []operand.Op{dead, solved, stuck} {
		result := asm.GP32()
		asm.KMOVD(set, result)
		asm.Store(result, asm.ReturnIndex(i))
	}
	asm.VZEROUPPER()
	asm.RET()
}

var itinerary operand.Mem

const entrySize = 12

// writeItinerary lists the visits. They go along diagonals, so that a box seldom
// has to wait for the triples of the one before.
func writeItinerary() {
	itinerary = asm.GLOBL("itinerary", asm.RODATA|asm.NOPTR)
	for i, n := range []int{0, 4, 8, 1, 5, 6, 2, 3, 7} {
		band, stack := n/3*3, n%3
		for j, other := range []int{n, band + (stack+1)%3, band + (stack+2)%3, (n + 3) % 9, (n + 6) % 9} {
			asm.DATA(entrySize*i+2*j, operand.U16(64*boxSize*other))
		}
		asm.DATA(entrySize*i+10, operand.U16(9*n))
	}
}

// eachBox writes a loop over the itinerary.
func eachBox(name string, hand reg.Register, body func(visit)) {
	entry, end := asm.GP64(), asm.GP64()
	asm.LEAQ(itinerary, entry)
	asm.LEAQ(operand.Mem{Base: entry, Disp: 9 * entrySize}, end)
	asm.Label(name)
	var boxes [5]box
	for i := range boxes {
		offset := asm.GP64()
		asm.MOVWQZX(operand.Mem{Base: entry, Disp: 2 * i}, offset)
		asm.ADDQ(hand, offset)
		boxes[i] = box{offset}
	}
	body(visit{boxes[0], [2]box(boxes[1:]), [2]box(boxes[3:]), operand.Mem{Base: entry, Disp: 10}})
	asm.ADDQ(operand.U8(entrySize), entry)
	asm.CMPQ(entry, end)
	asm.JNE(operand.LabelRef(name))
}

func loadCells(b box) (c [9]vector) {
	for i := range c {
		c[i] = load(b.at(cells + i))
	}
	return c
}

// triplesOf returns those across, and then those down.
func triplesOf(c [9]vector) (triples [6]vector) {
	for i := range 3 {
		triples[i] = logic(x|y|z, c[3*i], c[3*i+1], c[3*i+2])
		triples[3+i] = logic(x|y|z, c[i], c[3+i], c[6+i])
	}
	return triples
}

// conclude narrows the cells of one box. It strikes from present any digit that has
// no place there or two, and adds to changed the bits that have gone from its triples.
func conclude(v visit, allBits, present, changed vector) {
	asm.Comment("Locked candidates.")
	rows, cols := locked(v.box, v.band, across), locked(v.box, v.stack, down)
	update(x&y&z, present, logic(x|y|z, rows[0], rows[1], rows[2]), logic(x|y|z, cols[0], cols[1], cols[2]))

	asm.Comment("Hidden singles: a digit that has no other triple in the box, either way.")
	only := func(t [3]vector, i int) vector { return logic(x&^(y|z), t[i], t[(i+1)%3], t[(i+2)%3]) }
	onlyCols := [3]vector{only(cols, 0), only(cols, 1), only(cols, 2)}
	var c [9]vector
	for row := range rows {
		onlyRow := only(rows, row)
		for col := range cols {
			cell := load(v.at(cells + 3*row + col))
			hidden := logic(x&y&z, cell, onlyRow, onlyCols[col])
			update(x&y&z, cell, rows[row], cols[col])
			asm.VMOVDQU16(hidden, overlap(hidden, hidden), cell)
			c[3*row+col] = cell
		}
	}

	asm.Comment("Naked singles.")
	var singles [9]vector
	for i, cell := range c {
		singles[i] = asm.ZMM()
		asm.VMOVDQU16_Z(cell, disjoint(add(cell, allBits), cell), singles[i])
	}
	taken := logic(x|y|z, singles[0], singles[1], singles[2])
	for i := 3; i < 9; i += 2 {
		update(x|y|z, taken, singles[i], singles[i+1])
	}
	sum := singles[0]
	for _, single := range singles[1:] {
		sum = add(sum, single)
	}
	update(x&^(y^z), present, sum, taken) // they differ if two cells have one digit
	for i, cell := range c {
		update(x&^y|z, cell, taken, singles[i])
		asm.VMOVDQU64(cell, v.at(cells+i))
	}
	for i, t := range triplesOf(c) {
		update(x|(y^z), changed, t, v.at(across+i))
		asm.VMOVDQU64(t, v.at(across+i))
	}
}

// locked returns three parallel triples of a box. Each keeps a digit only if the
// other two lines can still have it in the other two boxes.
func locked(b box, others [2]box, way int) (triples [3]vector) {
	var next, last [3]vector
	for i := range triples {
		next[i], last[i] = load(others[0].at(way+i)), load(others[1].at(way+i))
	}
	for i := range triples {
		j, k := (i+1)%3, (i+2)%3
		possible := and(next[j], last[k])
		update(x|y&z, possible, last[j], next[k])
		triples[i] = and(possible, b.at(way+i))
	}
	return triples
}

// A cell's key is its rank, then how closed its lines and box are, then its number.
const (
	cellBits    = 1<<weightShift - 1
	weightShift = 7
	rankShift   = 13
	decided     = 7 // the rank of a cell with one candidate; others rank by how many they have
)

// choose returns the least key: that of a cell with the fewest candidates, and among
// those one whose lines and box have the most digits left in their triples.
func choose(hand reg.Register) vector {
	eachBox("weigh", hand, func(v visit) {
		for i := range 6 {
			asm.VMOVDQU64(shiftLeft(countBits(v.at(across+i)), weightShift), v.at(weights+i))
		}
	})
	var ranks [32]uint16
	for count := range 10 {
		ranks[count] = uint16(min(max(count-1, 0), decided-1)) << rankShift
	}
	ranks[1] = decided << rankShift
	rank, best := load(constant("ranks", ranks)), each(0xffff)
	var rowStart, colStart [3]vector
	for i := range uint16(3) {
		// A triple has 3 to 9 digits, and nine triples count towards a key.
		rowStart[i], colStart[i] = each(54<<weightShift+3*i), each(27<<weightShift+i)
	}
	eachBox("choose", hand, func(v visit) {
		own := add(add(load(v.at(weights)), v.at(weights+1)), v.at(weights+2))
		var cols [3]vector
		for i := range cols {
			cols[i] = sub(sub(sub(colStart[i], v.at(weights+3+i)), v.stack[0].at(weights+3+i)), v.stack[1].at(weights+3+i))
		}
		var inBox vector
		for row := range 3 {
			var inRow vector
			for col := range cols {
				inRow = least(inRow, add(emit(asm.VPERMW, rank, countBits(v.at(cells+3*row+col))), cols[col]))
			}
			line := sub(sub(sub(sub(rowStart[row], own), v.at(weights+row)), v.band[0].at(weights+row)), v.band[1].at(weights+row))
			inBox = least(inBox, add(inRow, line))
		}
		asm.VPMINUW(add(inBox, emit(asm.VPBROADCASTW, v.firstCell)), best, best)
	})
	return best
}
