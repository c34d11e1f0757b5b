package main

import (
	"fmt"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A vector is a register of sixteen 16-bit lanes.
type vector = reg.VecVirtual

var (
	zero      = each(0)
	allBits   = each(0xffff)
	allDigits = constant("allDigits", 0x01ff_01ff_01ff, 0x01ff_01ff_01ff, 0x01ff_01ff_01ff, 0)

	// Tables for VPSHUFB.
	toNextStack  = constant("toNextStack", 0x0706_0100_0504_0302, 0x0f0e_0908_0d0c_0b0a, 0x0706_0100_0504_0302, 0x0f0e_0908_0d0c_0b0a)
	toLastStack  = constant("toLastStack", 0x0706_0302_0100_0504, 0x0f0e_0b0a_0908_0d0c, 0x0706_0302_0100_0504, 0x0f0e_0b0a_0908_0d0c)
	bitsInNibble = constant("bitsInNibble", 0x0302_0201_0201_0100, 0x0403_0302_0302_0201, 0x0302_0201_0201_0100, 0x0403_0302_0302_0201)

	constants = map[string]operand.Mem{}
)

func constant(name string, quarters ...uint64) operand.Mem {
	if _, ok := constants[name]; !ok {
		constants[name] = asm.GLOBL(name, asm.RODATA|asm.NOPTR)
		for i, quarter := range quarters {
			asm.DATA(8*i, operand.U64(quarter))
		}
	}
	return constants[name]
}

// each is a constant with v in every lane.
func each(v uint16) operand.Mem {
	quarter := uint64(v) * 0x0001_0001_0001_0001
	return constant(fmt.Sprintf("each%04x", v), quarter, quarter, quarter, quarter)
}

// emit adds an instruction that writes a new vector.
func emit(instruction func(...operand.Op), operands ...operand.Op) vector {
	result := asm.YMM()
	instruction(append(operands, result)...)
	return result
}

func binary(instruction func(a, b, result operand.Op)) func(vector, operand.Op) vector {
	return func(a vector, b operand.Op) vector {
		result := asm.YMM()
		instruction(b, a, result)
		return result
	}
}

var (
	and    = binary(asm.VPAND)
	or     = binary(asm.VPOR)
	xor    = binary(asm.VPXOR)
	andNot = binary(asm.VPANDN)
	sign   = binary(asm.VPSIGNW)
)

func load(m operand.Mem) vector {
	result := asm.YMM()
	asm.VMOVDQU(m, result)
	return result
}

func add(a vector, b operand.Op) vector     { return emit(asm.VPADDW, b, a) }
func lesser(a vector, b operand.Op) vector  { return emit(asm.VPMINUW, b, a) }
func equal(a, b vector) vector              { return emit(asm.VPCMPEQW, b, a) }
func greater(a, b vector) vector            { return emit(asm.VPCMPGTW, b, a) }
func shiftLeft(a vector, by uint8) vector   { return emit(asm.VPSLLW, operand.U8(by), a) }
func shiftRight(a vector, by uint8) vector  { return emit(asm.VPSRLW, operand.U8(by), a) }
func without(a operand.Op, b vector) vector { return andNot(b, a) }

// where is v in the lanes where condition is positive, and 0 where it is 0.
func where(condition, v vector) vector { return sign(v, condition) }

// These give each box the value of another in the same band or stack.
func nextStack(v vector) vector { return emit(asm.VPSHUFB, toNextStack, v) }
func lastStack(v vector) vector { return emit(asm.VPSHUFB, toLastStack, v) }
func nextBand(v vector) vector  { return emit(asm.VPERMQ, operand.U8(0b11_00_10_01), v) }
func lastBand(v vector) vector  { return emit(asm.VPERMQ, operand.U8(0b11_01_00_10), v) }

// countBits counts the bits of nine-bit lanes.
func countBits(v vector) vector {
	table := load(bitsInNibble)
	low := emit(asm.VPSHUFB, and(v, each(15)), table)
	middle := emit(asm.VPSHUFB, and(shiftRight(v, 4), each(15)), table)
	return add(add(low, middle), shiftRight(v, 8))
}

// fold combines v with a running result, which is nil at first.
func fold(combine func(vector, operand.Op) vector, result, v vector) vector {
	if result == nil {
		return v
	}
	return combine(result, v)
}
