package flow

import (
	"go/ast"
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/render/handout/internal/notebook"
	"clew/solvers"
)

// A reader turns the cells of one notebook into programs, in order.
type reader struct {
	isGo        bool
	problems    []string
	usesMachine bool // some Go so far can write a file, and any later cell may call it
}

func read(nb *notebook.Notebook, marked func(cell, line int) bool) []program {
	r := reader{isGo: nb.Language() == "go", problems: solvers.Names()}
	programs := make([]program, len(nb.Cells))
	for i, cell := range nb.Cells {
		if cell.Type != notebook.Code {
			continue
		}
		lines := cell.Lines()
		within := func(from, to int) bool {
			for line := from; line < min(to, len(lines)); line++ {
				if marked(i, line) {
					return true
				}
			}
			return false
		}
		programs[i] = r.program(cell, within)
		programs[i].run.marked = within(0, len(lines))
	}
	return programs
}

var (
	word = lazy.Regexp(`[\pL_][\pL\pN_]*`)
	// definition finds the names that Python, R and their like define.
	definition  = lazy.Regexp(`(?m)\b(?:def|class|function)\s+(\w+)|^\s*([\w, ]+?)\s*(?:=|<-)`)
	nameFlag    = lazy.Regexp(`--name[= ]+["']?([\pL\pN_]+)`)
	runsProgram = lazy.Regexp(`(?m)^\s*%%?(?:check|trace)\b`)
	fileEnding  = lazy.Regexp(`\.\w+`)
	fileFlag    = lazy.Regexp(`--(file|words|input-file)\b`)
)

func (r *reader) program(cell notebook.Cell, marked func(from, to int) bool) program {
	source := string(cell.Source)
	opaque := program{opaque: true, run: part{defines: []string{machine}, mentions: word().FindAllString(source, -1)}}
	if !r.isGo {
		for _, match := range definition().FindAllStringSubmatch(source, -1) {
			opaque.run.defines = append(opaque.run.defines, word().FindAllString(match[1]+match[2], -1)...)
		}
		return opaque
	}
	switch magic, args := cell.Magic(); {
	case magic == "saved":
		return program{}
	case slices.Contains(r.problems, magic) || magic == "cases" || magic == "handout": // more magics may follow in its cell
		var p program
		if runsProgram().MatchString(source) {
			p = opaque
		} else if fileFlag().MatchString(source) {
			p.run.mentions = []string{machine}
		}
		if strings.Contains(source, "%cases") {
			p.run.defines = append(p.run.defines, cases)
		}
		for _, name := range nameFlag().FindAllStringSubmatch(source, -1) {
			p.declarations = append(p.declarations, part{defines: name[1:], mentions: p.run.mentions, marked: marked(0, len(source)+1)})
		}
		return p
	case (magic == "writefile" || magic == "trace") && strings.Contains(strings.TrimSpace(source), "\n"):
		// The body is the whole file, so it reaches another cell's only by that file's name.
		p := program{opaque: fileFlag().MatchString(args), run: part{mentions: fileWords(source)}}
		if magic == "writefile" { // a trace's file is gone when its cell ends
			p.run.defines = append(fileWords(fileEnding().ReplaceAllString(args, "")), machine)
			if strings.Contains(args, ".go") { // which Go cells may be compiled with
				p.run.defines = append(p.run.defines, everyProgram)
			}
		}
		return p
	case slices.Contains([]string{"bash", "sh", "script", "gx", "writefile", "check", "trace"}, magic):
		return opaque
	}
	if p, ok := r.goProgram(cell, marked); ok {
		return p
	}
	opaque.run.defines = append(opaque.run.defines, everyProgram)
	return opaque
}

// fileWords returns the words of a text as parts of the names of files, so that queens.py is not taken for Go's queens.
func fileWords(text string) []string {
	words := word().FindAllString(text, -1)
	for i := range words {
		words[i] = "(file) " + words[i]
	}
	return words
}

// goProgram reports false for a cell that does not parse.
func (r *reader) goProgram(cell notebook.Cell, marked func(from, to int) bool) (p program, ok bool) {
	declarations, directives, err := cell.Go()
	if err != nil {
		return p, false
	}
	p.opaque, p.run.mentions = directives, []string{everyProgram}
	for _, decl := range declarations {
		d := part{defines: r.definedBy(decl.Decl), mentions: r.mentionedIn(decl.Decl), marked: marked(decl.From, decl.To)}
		if slices.Contains(d.defines, "main") {
			p.run.mentions = append(p.run.mentions, d.mentions...)
		} else if len(d.defines) > 0 {
			p.declarations = append(p.declarations, d)
		}
	}
	if p.opaque || r.usesMachine {
		p.run.defines = []string{machine}
	}
	return p, true
}

// doors are the names by which Go reads or writes what lies outside its program.
var doors = []string{"os", "exec", "ioutil", "syscall", "filepath", "http", "net", "cache", "Save"}

func (r *reader) mentionedIn(decl ast.Decl) (names []string) {
	for node := range ast.Preorder(decl) {
		switch node := node.(type) {
		case *ast.Ident:
			names = append(names, node.Name)
			if slices.Contains(doors, node.Name) {
				names, r.usesMachine = append(names, machine), true
			}
		case *ast.ImportSpec: // an earlier cell may have written the package
			if !strings.HasPrefix(node.Path.Value, `"clew/`) {
				names = append(names, machine)
			}
		}
	}
	return names
}

// definedBy lists what a declaration defines, its own name first. A method is part of its type.
func (r *reader) definedBy(decl ast.Decl) (names []string) {
	if f, ok := decl.(*ast.FuncDecl); ok {
		switch name := f.Name.Name; {
		case f.Recv != nil && len(f.Recv.List) > 0:
			for node := range ast.Preorder(f.Recv.List[0].Type) {
				if receiver, ok := node.(*ast.Ident); ok {
					return []string{receiver.Name + "." + name, receiver.Name}
				}
			}
		case name == "init" || strings.HasPrefix(name, "init_"):
			return []string{everyProgram}
		}
		return []string{f.Name.Name}
	}
	ast.Inspect(decl, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.TypeSpec:
			names = append(names, node.Name.Name)
		case *ast.ValueSpec:
			for _, name := range node.Names {
				names = append(names, name.Name)
			}
		case *ast.ImportSpec:
			names = append(names, everyProgram)
		case *ast.CallExpr:
			if !r.onlyBuilds(node) {
				names = append(names, everyProgram)
			}
		case *ast.FuncLit:
			return false // it does not run until it is called
		}
		return true
	})
	return slices.DeleteFunc(names, func(name string) bool { return name == "_" })
}

// onlyBuilds reports whether a call that sets a variable is known to print nothing and to change no other.
func (r *reader) onlyBuilds(call *ast.CallExpr) bool {
	callee := call.Fun
	for {
		switch node := callee.(type) {
		case *ast.SelectorExpr:
			callee = node.X
		case *ast.CallExpr:
			callee = node.Fun
		case *ast.Ident:
			return slices.Contains(r.problems, node.Name) || slices.Contains([]string{"make", "new", "len", "render", "watch", "board"}, node.Name)
		default:
			return false
		}
	}
}
