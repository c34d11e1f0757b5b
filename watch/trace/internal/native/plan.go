package native

import (
	"cmp"
	"debug/dwarf"
	"encoding/binary"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"clew/internal/lazy"
)

// The types here and in shape.go are written out as they lie, for runtime/plan.h to read.

// A span is a run of the plan's variables.
type span struct{ First, Count int64 }

// A place is an address: a base plus an offset, then for each load, the pointer that
// is found there plus the next offset.
type place struct {
	Base    int64
	Loads   int64
	Offsets [mostLoads + 1]int64
}

const mostLoads = 4

// The bases of a place.
const (
	nowhere   = iota
	fromMain  // the address of main, since the program may be loaded anywhere
	fromFrame // the stack pointer before the call
	fromReg0  // plus a register's DWARF number
)

func (p place) plus(offset int64) place {
	p.Offsets[p.Loads] += offset
	return p
}

func (p place) load() place {
	if p.Loads == mostLoads {
		return place{}
	}
	p.Loads++
	return p
}

type variable struct {
	Name  int64 // an offset in the plan's text, which is the same for the same name
	Shape int64
	Place place
}

type function struct {
	Start, End  int64 // from main
	Declaration int64 // the text of its F line
	Seen        span  // the variables to report
	Arrays      span  // its own, which tell the lengths of pointers into them
	Where       int64 // its result is
	Result      int64 // a shape
}

type planner struct {
	tables tables

	functions []function
	variables []variable
	shapes    []shape
	shaped    map[*entry]int64
	texts     []byte
	textAt    map[string]int64

	main      int64 // its address
	frameBase int64 // of the function in hand
}

// makePlan describes the functions and variables of the file source, whose text is given.
func makePlan(tables tables, source, text string) ([]byte, error) {
	entries, err := readUnit(tables.Data, source)
	if err != nil || len(entries) == 0 {
		return nil, cmp.Or(err, errors.New("the compiler wrote no debugging tables"))
	}
	lineAt, files, err := ownLines(tables.Data, entries[0], source)
	if err != nil {
		return nil, err
	}
	p := &planner{tables: tables, shaped: map[*entry]int64{}, textAt: map[string]int64{}}
	p.addShape(shape{Name: p.text("…")})

	var functions, statics []*entry
	for _, e := range entries {
		start, _ := e.Val(dwarf.AttrLowpc).(uint64)
		if e.Tag == dwarf.TagSubprogram && lineAt[start] > 0 && isWritten(e) {
			if functions = append(functions, e); e.name() == "main" {
				p.main = int64(start)
			}
		} else if e.Tag == dwarf.TagVariable && files[e.number(dwarf.AttrDeclFile)] && !e.flag(dwarf.AttrArtificial) && p.locate(e).Base == fromMain {
			statics = append(statics, e)
		}
	}
	var globals []variable
	for _, e := range statics {
		globals = append(globals, p.unfold(e.name(), e.typeOf(), p.locate(e), 1)...)
	}
	globalArrays := p.addVariables(globals)
	globals = slices.DeleteFunc(globals, func(v variable) bool { return p.shapes[v.Shape].Kind == opaque })
	for _, e := range functions {
		line, name := lineAt[e.Val(dwarf.AttrLowpc).(uint64)], e.bareName()
		if e.declaration().parent.isLambda() {
			name = lambdaName(text, line)
		}
		p.addFunction(e, name, line, globals)
	}
	slices.SortFunc(p.functions, func(a, b function) int { return cmp.Compare(a.Start, b.Start) })

	var plan []byte
	counts := []int64{int64(len(p.functions)), int64(len(p.variables)), int64(len(p.shapes)), int64(len(p.texts))}
	for _, table := range []any{counts, globalArrays, p.functions, p.variables, p.shapes, p.texts} {
		if plan, err = binary.Append(plan, binary.LittleEndian, table); err != nil {
			return nil, err
		}
	}
	return plan, nil
}

var assignsLambda = lazy.Regexp(`(\w+)\s*=\s*\[`)

// lambdaName returns the variable that is given the lambda at a line. The statement may begin on an earlier one.
func lambdaName(text string, line int) string {
	lines := strings.Split(text, "\n")
	line = min(line, len(lines))
	before := strings.Join(lines[:line-1], " ")
	if found := assignsLambda().FindStringSubmatch(before[strings.LastIndexAny(before, ";{}")+1:] + " " + lines[line-1]); found != nil {
		return found[1]
	}
	return "lambda"
}

// ownLines gives the line of source at each address, and the numbers of that file.
func ownLines(tables *dwarf.Data, unit *entry, source string) (lineAt map[uint64]int, files map[int64]bool, err error) {
	reader, err := tables.LineReader(unit.Entry)
	if reader == nil {
		return nil, nil, err
	}
	lineAt, files = map[uint64]int{}, map[int64]bool{}
	for row := new(dwarf.LineEntry); reader.Next(row) == nil; {
		if !row.EndSequence && row.File != nil && path.Base(row.File.Name) == source && lineAt[row.Address] == 0 {
			lineAt[row.Address] = row.Line
		}
	}
	for i, file := range reader.Files() {
		files[int64(i)] = file != nil && path.Base(file.Name) == source
	}
	return lineAt, files, nil
}

// isWritten says whether the student wrote a function to be called by name, unlike
// a constructor or what the compiler adds.
func isWritten(f *entry) bool {
	name, owner := f.bareName(), f.declaration().parent
	if owner.isLambda() {
		return name == "operator()"
	}
	return name != "" && name[0] != '~' && !strings.HasPrefix(name, "__") && !f.flag(dwarf.AttrArtificial) &&
		(!owner.isStruct() || name != owner.bareName())
}

func (p *planner) addFunction(e *entry, name string, line int, globals []variable) {
	p.frameBase = fromFrame
	if base, _ := e.Val(dwarf.AttrFrameBase).([]byte); len(base) == 1 && base[0] >= opRegister0 && base[0] < opFromReg0 {
		p.frameBase = fromReg0 + int64(base[0]-opRegister0)
	}
	declaration := fmt.Sprintf("%d\t%s", line, name)
	var arguments, fields []variable
	for _, child := range e.children {
		t := child.typeOf()
		if child.Tag != dwarf.TagFormalParameter || t == nil || name == "main" {
			continue
		}
		found := p.unfold(child.name(), t, p.locate(child), 2)
		if fields = append(fields, found[1:]...); child.name() == "this" {
			fields = append(fields, found[0]) // it tells the nodes of a tree apart
		}
		if t.isReference() {
			t = t.typeOf()
		}
		// A lambda is often handed itself, so that it can recurse.
		if child.name() != "" && !child.flag(dwarf.AttrArtificial) && !t.isLambda() {
			arguments, declaration = append(arguments, found[0]), declaration+"\t"+child.name()
		}
	}
	named := map[int64]bool{}
	seen := slices.DeleteFunc(slices.Concat(arguments, fields, globals), func(v variable) bool {
		hidden := named[v.Name]
		named[v.Name] = true
		return hidden
	})
	start := int64(e.Val(dwarf.AttrLowpc).(uint64)) - p.main
	f := function{Start: start, End: start + e.number(dwarf.AttrHighpc), Declaration: p.text(declaration)}
	f.Seen, f.Arrays = p.addVariables(seen), p.addVariables(p.localArrays(e))
	f.Where, f.Result = p.result(e.typeOf())
	p.functions = append(p.functions, f)
}

// unfold returns a variable, followed by its fields if it is or points to one of the
// student's structs, and theirs down to some depth. A lambda's fields are what it captured.
func (p *planner) unfold(name string, t *entry, at place, depth int) []variable {
	if t.isReference() {
		t, at = t.typeOf(), at.load()
	}
	found := []variable{{Name: p.text(name), Shape: p.shapeOf(t), Place: at}}
	if t.is(dwarf.TagPointerType) {
		t, at = t.typeOf(), at.load()
	}
	if depth == 0 || !t.isStruct() || t.namespace() != "" {
		return found
	}
	// The numbers in an argument, such as a node of a list, are in its label already.
	whole := name == "this" || t.isLambda() || at.Base == fromMain
	for _, m := range t.members() {
		if m.typeOf().is(dwarf.TagPointerType) && m.typeOf().typeOf() == t {
			continue
		}
		for _, v := range p.unfold(strings.TrimPrefix(m.name(), "__"), m.typeOf(), at.plus(m.offset), depth-1) {
			if kind := p.shapes[v.Shape].Kind; kind >= array && kind < gnuString || kind == gnuTree || kind == gnuHash || whole && kind == signedInt {
				found = append(found, v)
			}
		}
	}
	return found
}

func (p *planner) localArrays(scope *entry) (arrays []variable) {
	for _, e := range scope.children {
		if e.Tag == dwarf.TagLexDwarfBlock {
			arrays = append(arrays, p.localArrays(e)...)
		} else if e.Tag == dwarf.TagVariable && !e.typeOf().is(dwarf.TagPointerType) {
			arrays = append(arrays, p.unfold(e.name(), e.typeOf(), p.locate(e), 1)...)
		}
	}
	return slices.DeleteFunc(arrays, func(v variable) bool { return p.shapes[v.Shape].Kind != array || v.Place.Loads > 1 })
}

func (p *planner) locate(e *entry) place { return p.placeOf(p.tables.location(e)) }

// placeOf reads a DWARF expression. It gives nowhere for any that it does not know.
func (p *planner) placeOf(code []byte) (at place) {
	switch {
	case len(code) < 2:
		return place{}
	case code[0] == opAddress && len(code) == 9:
		return place{Base: fromMain}.plus(int64(binary.LittleEndian.Uint64(code[1:])) - p.main)
	case code[0] == opFromFrame:
		at.Base = p.frameBase
	case code[0] >= opFromReg0 && code[0] < opFromReg0+32:
		at.Base = fromReg0 + int64(code[0]-opFromReg0)
	}
	for at.Offsets[0], code = signed(code[1:]); len(code) > 0; code = code[1:] {
		if code[0] != opDeref {
			return place{}
		}
		at = at.load()
	}
	return at
}

func (p *planner) addVariables(variables []variable) span {
	p.variables = append(p.variables, variables...)
	return span{int64(len(p.variables) - len(variables)), int64(len(variables))}
}

func (p *planner) text(s string) int64 {
	if _, known := p.textAt[s]; !known {
		p.textAt[s] = int64(len(p.texts))
		p.texts = append(append(p.texts, s...), 0)
	}
	return p.textAt[s]
}
