package native

import (
	"debug/dwarf"
	"slices"
	"strings"
)

// The kinds of shape, as in runtime/plan.h.
const (
	opaque = iota
	signedInt
	unsignedInt
	character
	boolean
	floating
	array
	pointer
	vector
	gnuBits // vector<bool> in GCC's library
	llvmBits
	gnuString
	llvmString
	gnuTree // set and map in GCC's library
	gnuHash // their unordered kin
	record
)

// A shape tells the runtime how to write a value of one type.
type shape struct {
	Kind, Size int64
	Item       int64 // the shape of an array's or vector's items, or of what a pointer points to
	Count      int64 // of an array's items, or added to Length if that is there
	Length     place // of a variable that sizes the array
	Fields     span  // of a record; or the key, and any value, in a node of a set or a map
	Name       int64 // how a record or an opaque value is written
}

// shapeOf returns the index of a type's shape. Shape 0 is opaque.
func (p *planner) shapeOf(t *entry) int64 {
	if t == nil {
		return 0
	}
	index, known := p.shaped[t]
	if !known {
		index = p.addShape(shape{}) // first, since a type may point to itself
		p.shaped[t] = index
		s := p.describe(t)
		p.shapes[index] = s
	}
	return index
}

func (p *planner) addShape(s shape) int64 {
	p.shapes = append(p.shapes, s)
	return int64(len(p.shapes) - 1)
}

// scalars gives the kinds of DWARF's encodings of base types. Only a plain char is
// a character: signed and unsigned ones, such as uint8_t, are small numbers.
var scalars = map[int64]int64{2: boolean, 4: floating, 5: signedInt, 6: signedInt, 7: unsignedInt, 8: unsignedInt}

func (p *planner) describe(t *entry) shape {
	s := shape{Size: t.number(dwarf.AttrByteSize), Name: p.text("…")}
	switch {
	case t.is(dwarf.TagBaseType) && s.Size <= 8:
		if s.Kind = scalars[t.number(dwarf.AttrEncoding)]; t.name() == "char" {
			s.Kind = character
		}
	case t.is(dwarf.TagEnumerationType):
		s.Kind = signedInt
	case t.is(dwarf.TagPointerType):
		s.Kind, s.Size, s.Item = pointer, 8, p.shapeOf(t.typeOf())
	case t.is(dwarf.TagArrayType):
		return p.describeArray(t, t.children)
	case t.isStruct() && t.namespace() != "":
		return p.describeStandard(t, s)
	case t.isStruct():
		s.Kind, s.Name, s.Fields = record, p.text(t.bareName()), p.briefFields(t)
	}
	return s
}

// describeArray takes the dimensions from the outermost in.
func (p *planner) describeArray(t *entry, dimensions []*entry) shape {
	if len(dimensions) == 0 {
		item := p.shapeOf(t.typeOf())
		return p.shapes[item]
	}
	s := shape{Kind: array, Item: p.addShape(p.describeArray(t, dimensions[1:]))}
	bound := dimensions[0].Val(dwarf.AttrCount)
	if upper := dimensions[0].Val(dwarf.AttrUpperBound); upper != nil {
		bound, s.Count = upper, 1
	}
	switch bound := bound.(type) {
	case int64:
		s.Count += bound
	case []byte: // GCC's expression for the length ends by loading it
		s.Length = p.placeOf(bound[:len(bound)-1])
	case dwarf.Offset:
		s.Length = p.locate(t.all[bound])
	}
	return s
}

func (p *planner) describeStandard(t *entry, s shape) shape {
	gnu := t.namespace() != "__1"
	switch t.bareName() {
	case "basic_string":
		if s.Kind, s.Size = llvmString, 24; gnu {
			s.Kind, s.Size = gnuString, 32
		}
	case "vector":
		if item := t.typeArgument(0); item != nil {
			s.Kind, s.Item = vector, p.shapeOf(item)
		}
		if strings.HasPrefix(t.name(), "vector<bool,") {
			if s.Kind = llvmBits; gnu {
				s.Kind = gnuBits
			}
		}
	case "array":
		if members := t.members(); len(members) == 1 {
			return p.describe(members[0].typeOf())
		}
	case "pair":
		s.Kind, s.Name, s.Fields = record, p.text(""), p.briefFields(t)
	default:
		if s.Name = p.text("{…}"); gnu {
			s.Kind, s.Fields = p.describeKeyed(t)
		}
	}
	return s
}

// describeKeyed describes a set or a map of GCC's library, if its values are plain. Anything else is opaque.
func (p *planner) describeKeyed(t *entry) (kind int64, fields span) {
	name, unordered := strings.CutPrefix(t.bareName(), "unordered_")
	key, value := t.typeArgument(0), t.typeArgument(1)
	if key == nil || name != "set" && (name != "map" || !value.is(dwarf.TagBaseType)) {
		return opaque, span{}
	}
	kind, at := int64(gnuTree), place{}.plus(32) // past the node's links
	if unordered {
		kind, at = gnuHash, place{}.plus(8)
	}
	parts := []variable{{Shape: p.shapeOf(key), Place: at}}
	if name == "map" {
		size := value.number(dwarf.AttrByteSize) // which is its alignment too
		parts = append(parts, variable{Shape: p.shapeOf(value), Place: at.plus((p.shapes[parts[0].Shape].Size + size - 1) / size * size)})
	}
	return kind, p.addVariables(parts)
}

// briefFields lists the first few plain fields of a struct, which stand for it in a label,
// and an ellipsis for any others.
func (p *planner) briefFields(t *entry) span {
	var fields []variable
	for _, m := range t.members() {
		if of := m.typeOf(); len(fields) < 2 && (of.is(dwarf.TagBaseType) || of != nil && of.bareName() == "basic_string") {
			fields = append(fields, variable{Shape: p.shapeOf(of), Place: place{Offsets: [mostLoads + 1]int64{m.offset}}})
		}
	}
	if len(fields) < len(t.members()) {
		fields = append(fields, variable{Shape: p.addShape(shape{Name: p.text("…")})})
	}
	return p.addVariables(fields)
}

// Where a function leaves its result, as in runtime/plan.h.
const (
	noResult = iota
	inRegisters
	inFloatRegister
	inMemory
	behindRegister
)

// result says how to read what a function returns.
func (p *planner) result(t *entry) (where, shapeIndex int64) {
	if t == nil {
		return noResult, 0
	}
	if t.isReference() {
		return behindRegister, p.shapeOf(t.typeOf())
	}
	shapeIndex = p.shapeOf(t)
	switch s := p.shapes[shapeIndex]; {
	case s.Kind == floating:
		return inFloatRegister, shapeIndex
	case s.Kind >= vector && s.Kind != record:
		return inMemory, shapeIndex
	case !t.isStruct():
		return inRegisters, shapeIndex
	}
	// Where a struct goes depends on its fields and methods, so only the plainest is read.
	for _, m := range t.members() {
		if kind := p.shapeOf(m.typeOf()); p.shapes[kind].Kind == opaque || p.shapes[kind].Kind >= floating {
			return inRegisters, 0
		}
	}
	if t.number(dwarf.AttrByteSize) > 16 {
		return inMemory, shapeIndex
	}
	if t.namespace() == "" && slices.ContainsFunc(t.children, func(e *entry) bool { return e.Tag == dwarf.TagSubprogram }) {
		return inRegisters, 0
	}
	return inRegisters, shapeIndex
}
