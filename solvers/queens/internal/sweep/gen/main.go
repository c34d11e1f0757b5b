// Gen writes the vector forms of stepGo, in the package above.
package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The layout of a pile.
const (
	arrayBytes = 256 * 4
	sizeOffset = 4 * arrayBytes
)

// boards is a vector each of columns, rising, falling and untried.
type boards [4]reg.VecVirtual

// An isa is what differs between the sets of instructions.
type isa struct {
	name   string
	lanes  uint8
	vector func() reg.VecVirtual

	move                 func(from, to operand.Op)
	and, andNot, or, xor func(a, b, result operand.Op)
	// packer sets up a way to move the lanes that have an untried square to the
	// front. That gives a function to pack a vector, and a bit for each lane kept.
	packer func(zero reg.VecVirtual) func(untried reg.VecVirtual) (pack func(from, to reg.VecVirtual), kept reg.GPVirtual)
}

func main() {
	step(isa{
		name: "AVX2", lanes: 8, vector: asm.YMM, packer: permute,
		move: asm.VMOVDQU, and: asm.VPAND, andNot: asm.VPANDN, or: asm.VPOR, xor: asm.VPXOR,
	})
	three := func(instruction func(...operand.Op)) func(a, b, c operand.Op) {
		return func(a, b, c operand.Op) { instruction(a, b, c) }
	}
	step(isa{
		name: "AVX512", lanes: 16, vector: asm.ZMM, packer: compress,
		move: func(from, to operand.Op) { asm.VMOVDQU32(from, to) },
		and:  three(asm.VPANDD), andNot: three(asm.VPANDND), or: three(asm.VPORD), xor: three(asm.VPXORD),
	})
	asm.Generate()
}

func step(x isa) {
	asm.TEXT("step"+x.name, asm.NOSPLIT, "func(from, to *byte, n int64, open, gap uint32)")
	from, to := asm.Load(asm.Param("from"), asm.GP64()), asm.Load(asm.Param("to"), asm.GP64())
	open, gap := x.broadcast("open"), x.broadcast("gap")
	zero := x.vector()
	x.xor(open, open, zero)
	packer := x.packer(zero)
	push := func(b boards, pile, size reg.Register) {
		pack, kept := packer(b[3])
		for i, v := range b {
			packed := x.vector()
			pack(v, packed)
			x.move(packed, element(pile, i, size))
		}
		asm.POPCNTL(kept.As32(), kept.As32())
		asm.ADDQ(kept, size)
	}

	next, end, kept, made := asm.GP64(), asm.GP64(), asm.GP64(), asm.GP64()
	asm.MOVQ(operand.Mem{Base: to, Disp: sizeOffset}, made)
	asm.MOVQ(operand.Mem{Base: from, Disp: sizeOffset}, end)
	asm.MOVQ(end, next)
	asm.SUBQ(asm.Load(asm.Param("n"), asm.GP64()), next)
	asm.MOVQ(next, kept)

	asm.Label("loop")
	var old boards
	for i := range old {
		old[i] = x.vector()
		x.move(element(from, i, next), old[i])
	}
	placed := x.place(old, zero, open, gap)
	asm.Comment("Put back the old boards that have more to try.")
	push(old, from, kept)
	asm.Comment("Pass on the new boards that have a safe square.")
	push(placed, to, made)
	asm.ADDQ(operand.U8(x.lanes), next)
	asm.CMPQ(next, end)
	asm.JLT(operand.LabelRef("loop"))

	asm.MOVQ(kept, operand.Mem{Base: from, Disp: sizeOffset})
	asm.MOVQ(made, operand.Mem{Base: to, Disp: sizeOffset})
	asm.VZEROUPPER()
	asm.RET()
}

// place takes the first untried square from each old board, and returns the boards with a queen there.
func (x isa) place(old boards, zero, open, gap reg.VecVirtual) (placed boards) {
	asm.Comment("Put a queen on the first untried square.")
	queen := x.vector()
	asm.VPSUBD(old[3], zero, queen)
	x.and(old[3], queen, queen)
	x.xor(queen, old[3], old[3])
	for i := range placed {
		placed[i] = x.vector()
	}
	for i := range 3 {
		x.or(queen, old[i], placed[i])
	}
	asm.VPSRLVD(gap, placed[1], placed[1])
	asm.VPSLLVD(gap, placed[2], placed[2])
	x.or(placed[0], placed[1], placed[3])
	x.or(placed[2], placed[3], placed[3])
	x.andNot(open, placed[3], placed[3])
	return placed
}

func (x isa) broadcast(param string) reg.VecVirtual {
	one, all := asm.XMM(), x.vector()
	asm.VMOVD(asm.Load(asm.Param(param), asm.GP32()), one)
	asm.VPBROADCASTD(one, all)
	return all
}

func element(pile reg.Register, array int, index reg.Register) operand.Mem {
	return operand.Mem{Base: pile, Disp: array * arrayBytes, Index: index, Scale: 4}
}

// compress packs into a register: straight to memory is very slow on some processors.
func compress(reg.VecVirtual) func(reg.VecVirtual) (func(from, to reg.VecVirtual), reg.GPVirtual) {
	return func(untried reg.VecVirtual) (func(from, to reg.VecVirtual), reg.GPVirtual) {
		mask, kept := asm.K(), asm.GP64()
		asm.VPTESTMD(untried, untried, mask)
		asm.KMOVW(mask, kept.As32())
		return func(from, to reg.VecVirtual) { asm.VPCOMPRESSD_Z(from, mask, to) }, kept
	}
}

// permute packs with a table that lists the set bits of each byte.
func permute(zero reg.VecVirtual) func(reg.VecVirtual) (func(from, to reg.VecVirtual), reg.GPVirtual) {
	data, table := asm.GLOBL("setBits", asm.RODATA|asm.NOPTR), asm.GP64()
	for set := range 256 {
		var list uint64
		for bit := 7; bit >= 0; bit-- {
			if set>>bit&1 != 0 {
				list = list<<8 | uint64(bit)
			}
		}
		asm.DATA(8*set, operand.U64(list))
	}
	asm.LEAQ(data, table)
	return func(untried reg.VecVirtual) (func(from, to reg.VecVirtual), reg.GPVirtual) {
		order, kept := asm.YMM(), asm.GP64()
		asm.VPCMPEQD(zero, untried, order)
		asm.VMOVMSKPS(order, kept.As32())
		asm.XORL(operand.U32(0xff), kept.As32())
		asm.VPMOVZXBD(operand.Mem{Base: table, Index: kept, Scale: 8}, order)
		return func(from, to reg.VecVirtual) { asm.VPERMD(from, order, to) }, kept
	}
}
