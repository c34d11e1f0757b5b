// Gen writes the AVX2 step of the 9×9 search. The layout of a grid is described
// at type lanes in the package above.
//
// A triple is the three cells where a line crosses a box.
package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The outcomes of a step.
const (
	deadEnd = iota
	solved
	guessed
)

// A grid is nine vectors in memory.
type grid struct{ base reg.Register }

func (g grid) at(i int) operand.Mem { return operand.Mem{Base: g.base, Disp: 32 * i} }

func main() {
	asm.TEXT("stepAVX2", asm.NOSPLIT, "func(grid, guess, scratch *[16]uint16) uint8")
	asm.Doc("stepAVX2 is the step of the engine. Each argument is the first of nine vectors.")
	asm.Pragma("noescape")
	here := grid{asm.Load(asm.Param("grid"), asm.GP64())}
	guess := grid{asm.Load(asm.Param("guess"), asm.GP64())}
	scratch := grid{asm.Load(asm.Param("scratch"), asm.GP64())}

	asm.VMOVDQU(load(zero), scratch.at(0))
	asm.Label("round")
	across, down := nakedSingles(here)
	lockCandidates(across, nextStack, lastStack)
	lockCandidates(down, nextBand, lastBand)
	total := hiddenSingles(here, across, down)
	asm.Comment("Candidates are only ever struck out, so the same sum means no change.")
	changed := xor(total, scratch.at(0))
	asm.VMOVDQU(total, scratch.at(0))
	asm.VPTEST(changed, changed)
	asm.JNZ(operand.LabelRef("round"))

	split(here, guess, tightest(here, scratch))
	finish(guessed)
	asm.Label("solved")
	finish(solved)
	asm.Label("deadEnd")
	finish(deadEnd)
	asm.Generate()
}

func finish(outcome uint8) {
	result := asm.GP8()
	asm.MOVB(operand.U8(outcome), result)
	asm.Store(result, asm.ReturnIndex(0))
	asm.VZEROUPPER()
	asm.RET()
}

// nakedSingles takes each decided cell's digit from the rest of its box, and
// returns the digits left in each triple across and down.
func nakedSingles(g grid) (across, down [3]vector) {
	asm.Comment("Naked singles.")
	var (
		others [9]vector
		taken  vector
	)
	minusOne, nothing := load(allBits), load(zero)
	for i := range others {
		cell := load(g.at(i))
		others[i] = and(add(cell, minusOne), cell)
		taken = fold(or, taken, and(equal(others[i], nothing), cell))
	}
	for i := range others {
		cell := without(g.at(i), where(others[i], taken))
		asm.VMOVDQU(cell, g.at(i))
		across[i/3], down[i%3] = fold(or, across[i/3], cell), fold(or, down[i%3], cell)
	}
	return across, down
}

// lockCandidates keeps a digit in a triple only if the other two lines can
// still have it in the other two boxes.
func lockCandidates(triples [3]vector, next, last func(vector) vector) {
	asm.Comment("Locked candidates.")
	var inNext, inLast [3]vector
	for i, t := range triples {
		inNext[i], inLast[i] = next(t), last(t)
	}
	for i, t := range triples {
		j, k := (i+1)%3, (i+2)%3
		asm.VPAND(or(and(inNext[j], inLast[k]), and(inLast[j], inNext[k])), t, t)
	}
}

// hiddenSingles narrows each cell to what its two triples allow, or to a digit
// that has no other triple in the box either way. It leaves for deadEnd if a
// cell has no digit or a digit no cell, and returns the sum of the cells.
func hiddenSingles(g grid, across, down [3]vector) (total vector) {
	asm.Comment("Hidden singles.")
	missing := without(allDigits, and(or(or(across[0], across[1]), across[2]), or(or(down[0], down[1]), down[2])))
	asm.VPTEST(missing, missing)
	asm.JNZ(operand.LabelRef("deadEnd"))
	only := func(triples [3]vector, i int) vector {
		return without(triples[i], or(triples[(i+1)%3], triples[(i+2)%3]))
	}
	onlyDown := [3]vector{only(down, 0), only(down, 1), only(down, 2)}
	var least vector
	nothing := load(zero)
	for row := range across {
		onlyAcross := only(across, row)
		for col := range down {
			hidden := and(onlyAcross, onlyDown[col])
			allowed := or(and(equal(hidden, nothing), and(across[row], down[col])), hidden)
			cell := and(allowed, g.at(3*row+col))
			asm.VMOVDQU(cell, g.at(3*row+col))
			total, least = fold(add, total, cell), fold(lesser, least, cell)
		}
	}
	asm.VPTEST(allDigits, equal(least, nothing))
	asm.JNZ(operand.LabelRef("deadEnd"))
	return total
}

// tightest returns the byte offset of a cell with the fewest candidates, and
// among those the most undecided peers. If none is undecided it leaves for solved.
func tightest(g, scratch grid) reg.GPVirtual {
	asm.Comment("Count candidates, and (downward from 0) the undecided cells of each triple.")
	var across, down [3]vector
	one := load(each(1))
	for i := range 9 {
		count := countBits(load(g.at(i)))
		undecided := greater(count, one)
		across[i/3], down[i%3] = fold(add, across[i/3], undecided), fold(add, down[i%3], undecided)
		asm.VMOVDQU(shiftLeft(count, 12), scratch.at(i))
	}
	box := add(add(across[0], across[1]), across[2])
	asm.VPTEST(box, box)
	asm.JZ(operand.LabelRef("solved"))

	asm.Comment("A cell's key is (count-2)<<12 + (255-peers)<<4 + vector. Decided cells wrap round to the top.")
	for i := range 3 {
		across[i] = add(shiftLeft(add(add(nextStack(across[i]), lastStack(across[i])), box), 4), each(0xe000+255<<4+3*uint16(i)))
		down[i] = add(shiftLeft(add(nextBand(down[i]), lastBand(down[i])), 4), each(uint16(i)))
	}
	var best vector
	for i := range 9 {
		best = fold(lesser, best, add(add(across[i/3], down[i%3]), scratch.at(i)))
	}
	return offsetOfLeast(best)
}

func offsetOfLeast(keys vector) reg.GPVirtual {
	least, everywhere := asm.XMM(), asm.YMM()
	asm.VEXTRACTI128(operand.U8(1), keys, least)
	asm.VPMINUW(keys.AsX(), least, least)
	asm.VPHMINPOSUW(least, least)
	asm.VPBROADCASTW(least, everywhere)
	offset, lane := asm.GP64(), asm.GP32()
	asm.VPMOVMSKB(equal(keys, everywhere), lane)
	asm.BSFL(lane, lane)
	asm.VMOVD(least, offset.As32())
	asm.ANDL(operand.U8(15), offset.As32())
	asm.SHLL(operand.U8(5), offset.As32())
	asm.ADDL(lane, offset.As32())
	return offset
}

// split gives the cell its lowest candidate in guess, and leaves it the others in g.
func split(g, guess grid, offset reg.GPVirtual) {
	asm.Comment("Guess.")
	for i := range 9 {
		asm.VMOVDQU(load(g.at(i)), guess.at(i))
	}
	cell := operand.Mem{Base: g.base, Index: offset, Scale: 1}
	all, others := asm.GP64(), asm.GP32()
	asm.MOVWLZX(cell, all.As32())
	asm.LEAL(operand.Mem{Base: all, Disp: -1}, others)
	asm.ANDL(all.As32(), others)
	asm.XORL(others, all.As32())
	asm.MOVW(others.As16(), cell)
	asm.MOVW(all.As16(), operand.Mem{Base: guess.base, Index: offset, Scale: 1})
}
