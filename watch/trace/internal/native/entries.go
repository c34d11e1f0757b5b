package native

import (
	"debug/dwarf"
	"encoding/binary"
	"strings"
)

// An entry is a node of DWARF's tree. The types of package dwarf know nothing of
// references, base classes and templates, so the tree is read as it is.
type entry struct {
	*dwarf.Entry
	parent   *entry
	children []*entry
	all      map[dwarf.Offset]*entry
}

// readUnit reads the compilation unit of the file source, and lists its entries.
func readUnit(tables *dwarf.Data, source string) (entries []*entry, err error) {
	all := map[dwarf.Offset]*entry{}
	var parent *entry
	for reader := tables.Reader(); parent != nil || entries == nil; {
		next, err := reader.Next()
		if next == nil {
			return entries, err
		}
		e := &entry{Entry: next, parent: parent, all: all}
		switch {
		case next.Tag == 0:
			parent = parent.parent
			continue
		case parent != nil:
			parent.children = append(parent.children, e)
		case !strings.HasSuffix(e.name(), source):
			reader.SkipChildren()
			continue
		}
		all[next.Offset], entries = e, append(entries, e)
		if next.Children {
			parent = e
		}
	}
	return entries, nil
}

// origin is the declaration that e completes, or nil.
func (e *entry) origin() *entry {
	for _, link := range []dwarf.Attr{dwarf.AttrSpecification, dwarf.AttrAbstractOrigin} {
		if offset, ok := e.Val(link).(dwarf.Offset); ok {
			return e.all[offset]
		}
	}
	return nil
}

// declaration is the first entry for the same thing.
func (e *entry) declaration() *entry {
	for e.origin() != nil {
		e = e.origin()
	}
	return e
}

func attribute[T any](e *entry, name dwarf.Attr) (value T, ok bool) {
	for ; e != nil; e = e.origin() {
		if value, ok = e.Val(name).(T); ok {
			break
		}
	}
	return value, ok
}

func (e *entry) name() string {
	name, _ := attribute[string](e, dwarf.AttrName)
	return name
}

// bareName has no template arguments.
func (e *entry) bareName() string {
	name := e.name()
	if i := strings.IndexByte(name, '<'); i >= 0 && (!strings.HasPrefix(name, "operator") || strings.HasPrefix(name, "operator()")) {
		return name[:i]
	}
	return name
}

func (e *entry) number(name dwarf.Attr) int64 {
	n, _ := attribute[int64](e, name)
	return n
}

func (e *entry) flag(name dwarf.Attr) bool {
	set, _ := attribute[bool](e, name)
	return set
}

func (e *entry) is(tags ...dwarf.Tag) bool {
	for _, tag := range tags {
		if e != nil && e.Tag == tag {
			return true
		}
	}
	return false
}

func (e *entry) isStruct() bool { return e.is(dwarf.TagStructType, dwarf.TagClassType) }
func (e *entry) isReference() bool {
	return e.is(dwarf.TagReferenceType, dwarf.TagRvalueReferenceType)
}

// isLambda says whether a type is that of a lambda, which has a call operator and no name.
func (e *entry) isLambda() bool {
	if !e.isStruct() || e.bareName() != "" {
		return false
	}
	for _, child := range e.children {
		if child.bareName() == "operator()" {
			return true
		}
	}
	return strings.HasPrefix(e.name(), "<lambda") || e.is(dwarf.TagClassType)
}

// typeOf is e's type, without typedefs and qualifiers. It is nil for void.
func (e *entry) typeOf() *entry {
	offset, ok := attribute[dwarf.Offset](e, dwarf.AttrType)
	if !ok {
		return nil
	}
	t := e.all[offset]
	if t.is(dwarf.TagTypedef, dwarf.TagConstType, dwarf.TagVolatileType, dwarf.TagRestrictType) {
		return t.typeOf()
	}
	return t
}

// typeArgument returns one of a template's types, counted from 0, or nil.
func (e *entry) typeArgument(index int) *entry {
	for _, child := range e.children {
		if child.Tag == dwarf.TagTemplateTypeParameter {
			if index--; index < 0 {
				return child.typeOf()
			}
		}
	}
	return nil
}

// namespace is the innermost one around a type of the standard library, or "" for any other.
func (e *entry) namespace() string {
	inner := ""
	for e = e.parent; e.is(dwarf.TagNamespace); e = e.parent {
		if inner == "" {
			inner = e.name()
		}
		if e.name() == "std" {
			return inner
		}
	}
	return ""
}

// A member is a field of a struct, or of one of its bases.
type member struct {
	*entry
	offset int64
}

func (e *entry) members() (members []member) {
	for _, child := range e.children {
		offset, fixed := child.Val(dwarf.AttrDataMemberLoc).(int64)
		switch {
		case !fixed || child.Val(dwarf.AttrBitSize) != nil:
		case child.Tag == dwarf.TagMember:
			members = append(members, member{child, offset})
		case child.Tag == dwarf.TagInheritance:
			for _, m := range child.typeOf().members() {
				members = append(members, member{m.entry, offset + m.offset})
			}
		}
	}
	return members
}

// The operations of DWARF's expressions that unoptimised code uses.
const (
	opAddress   = 0x03
	opDeref     = 0x06
	opRegister0 = 0x50
	opFromReg0  = 0x70
	opFromFrame = 0x91
)

// signed reads a signed LEB128 number, and returns what follows it.
func signed(code []byte) (int64, []byte) {
	n, size := binary.Uvarint(code)
	unused := max(64-7*size, 0)
	return int64(n) << unused >> unused, code[max(size, 0):]
}
