package sweep

import (
	"encoding/binary"
	"math/bits"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unsafe"
)

// TestInterpretedAVX512 runs the generated instructions on any machine.
func TestInterpretedAVX512(t *testing.T) {
	p := Path{"interpreted", 16, interpreted(t, "stepAVX512")}
	agreesWithPlainCount(t, p, 7)
	if got, err := p.Count(t.Context(), emptyBoard(10)); got != 724 {
		t.Errorf("10 queens: got %d, %v", got, err)
	}
	if len(trusted([]Path{p})) != 1 {
		t.Error("it fails the check that is made before first use")
	}
}

type instruction struct {
	name     string
	operands []operand // sources first, as Go writes them
}

// An operand is a register, an argument or a label by name, or else an address or a number.
type operand struct {
	name, base, index string
	number            int64
}

var address = regexp.MustCompile(`^(\d*)\((\w+)\)(?:\((\w+)\*4\))?$`)

func parseOperand(text string) operand {
	if m := address.FindStringSubmatch(text); m != nil {
		offset, _ := strconv.ParseInt(m[1], 10, 64)
		return operand{base: m[2], index: m[3], number: offset}
	}
	if n, err := strconv.ParseInt(strings.TrimPrefix(text, "$"), 0, 64); err == nil {
		return operand{number: n}
	}
	name, _, _ := strings.Cut(text, "+")
	if number, ok := strings.CutPrefix(name, "X"); ok {
		name = "Z" + number // of which it is the low part
	}
	return operand{name: name}
}

func interpreted(t *testing.T, function string) stepFunc {
	source, err := os.ReadFile("step_amd64.s")
	if err != nil {
		t.Fatal(err)
	}
	_, body, _ := strings.Cut(string(source), "TEXT ·"+function+"(SB)")
	var code []instruction
	labels := map[string]int{}
	for _, line := range strings.Split(body, "\n")[1:] {
		words := strings.Fields(strings.ReplaceAll(line, ",", " "))
		if label, ok := strings.CutSuffix(line, ":"); ok {
			labels[label] = len(code)
		} else if len(words) > 0 && words[0] != "//" {
			in := instruction{name: words[0]}
			for _, word := range words[1:] {
				in.operands = append(in.operands, parseOperand(word))
			}
			code = append(code, in)
		}
	}
	return func(from, to *pile, n int64, open, gap uint32) {
		m := machine{
			piles:   [2]*pile{from, to},
			scalars: map[string]int64{"from": 0, "to": 1 << 32, "n": n, "open": int64(open), "gap": int64(gap)},
			vectors: map[string]vector{},
		}
		for pc := 0; code[pc].name != "RET"; pc++ {
			if in := code[pc]; in.name != "JLT" {
				m.execute(in)
			} else if m.less {
				pc = labels[in.operands[0].name] - 1
			}
		}
	}
}

type vector [16]uint32

// A machine knows just the instructions that the step uses. The top half of an address picks a pile.
type machine struct {
	piles   [2]*pile
	scalars map[string]int64 // mask registers too
	vectors map[string]vector
	less    bool
}

// lanewise instructions take b, a, result.
var lanewise = map[string]func(a, b uint32) uint32{
	"VPANDD":  func(a, b uint32) uint32 { return a & b },
	"VPANDND": func(a, b uint32) uint32 { return ^a & b },
	"VPORD":   func(a, b uint32) uint32 { return a | b },
	"VPXORD":  func(a, b uint32) uint32 { return a ^ b },
	"VPSUBD":  func(a, b uint32) uint32 { return a - b },
	"VPSLLVD": func(a, b uint32) uint32 { return a << b },
	"VPSRLVD": func(a, b uint32) uint32 { return a >> b },
}

func (m *machine) execute(in instruction) {
	if in.name == "VZEROUPPER" {
		return
	}
	first, second, last := in.operands[0], in.operands[1], in.operands[len(in.operands)-1]
	switch in.name {
	case "MOVQ":
		m.setScalar(last, m.scalar(first))
	case "MOVL":
		m.setScalar(last, int64(uint32(m.scalar(first))))
	case "KMOVW":
		m.setScalar(last, int64(uint16(m.scalar(first))))
	case "ADDQ":
		m.setScalar(last, m.scalar(last)+m.scalar(first))
	case "SUBQ":
		m.setScalar(last, m.scalar(last)-m.scalar(first))
	case "POPCNTL":
		m.setScalar(last, int64(bits.OnesCount32(uint32(m.scalar(first)))))
	case "CMPQ":
		m.less = m.scalar(first) < m.scalar(second)
	case "VPTESTMD":
		var mask int64
		for i, lane := range m.vector(first) {
			mask |= int64(min(lane&m.vector(second)[i], 1)) << i
		}
		m.setScalar(last, mask)
	default:
		m.setVector(last, m.compute(in.name, first, second))
	}
}

func (m *machine) compute(name string, first, second operand) (result vector) {
	switch name {
	case "VMOVDQU32":
		result = m.vector(first)
	case "VMOVD":
		result[0] = uint32(m.scalar(first))
	case "VPBROADCASTD":
		for i := range result {
			result[i] = m.vector(first)[0]
		}
	case "VPCOMPRESSD.Z":
		packed, mask := result[:0], m.scalar(second)
		for i, lane := range m.vector(first) {
			if mask>>i&1 != 0 {
				packed = append(packed, lane)
			}
		}
	default:
		f, a, b := lanewise[name], m.vector(second), m.vector(first)
		if f == nil {
			panic("the interpreter does not know " + name)
		}
		for i := range result {
			result[i] = f(a[i], b[i])
		}
	}
	return result
}

// memory ends with the pile, so that a stray access panics.
func (m *machine) memory(o operand) []byte {
	at := m.scalars[o.base] + 4*m.scalars[o.index] + o.number
	return unsafe.Slice((*byte)(unsafe.Pointer(m.piles[at>>32])), unsafe.Sizeof(pile{}))[uint32(at):]
}

func (m *machine) scalar(o operand) int64 {
	switch {
	case o.base != "":
		return int64(binary.NativeEndian.Uint64(m.memory(o)))
	case o.name != "":
		return m.scalars[o.name]
	default:
		return o.number
	}
}

func (m *machine) setScalar(o operand, value int64) {
	if o.base != "" {
		binary.NativeEndian.PutUint64(m.memory(o), uint64(value))
	} else {
		m.scalars[o.name] = value
	}
}

func (m *machine) vector(o operand) (v vector) {
	if o.base == "" {
		return m.vectors[o.name]
	}
	memory := m.memory(o)
	for i := range v {
		v[i] = binary.NativeEndian.Uint32(memory[4*i:])
	}
	return v
}

func (m *machine) setVector(o operand, v vector) {
	if o.base == "" {
		m.vectors[o.name] = v
		return
	}
	memory := m.memory(o)
	for i, lane := range v {
		binary.NativeEndian.PutUint32(memory[4*i:], lane)
	}
}
