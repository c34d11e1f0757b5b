package edition

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"clew/internal/figure"
	"clew/render/handout/internal/notebook"
)

// Whoever has the code of a worksheet for marks, with its seed, can make its key.
// This file finds that code, in whichever cells it is.

// A piece is one declaration of a Go cell, or its main.
type piece struct {
	notebook.Declaration
	cell    int             // its cell's Number
	names   []string        // that it declares
	uses    map[string]bool // the names in it that are not its own variables, and each field or method as ".Name"
	seeds   []string        // the names in the arguments of its calls of Seed
	general bool            // it is a function that takes the seed as a parameter
	needs   []*piece
	secret  bool
}

func (p *piece) isMain() bool { return slices.Contains(p.names, "main") }

func (p *piece) makesWorksheet() bool {
	return p.uses[".Worksheet"] || p.uses["Worksheet"] || p.uses[".Questions"] || p.uses["Questions"]
}

func piecesOf(cell notebook.Cell, number int) (pieces []*piece) {
	declarations, _, _ := cell.Go() // what is not Go has none
	for _, d := range declarations {
		p := &piece{Declaration: d, cell: number, names: declared(d.Decl), uses: map[string]bool{}}
		p.readNames()
		pieces = append(pieces, p)
	}
	return pieces
}

func declared(decl ast.Decl) (names []string) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if decl.Recv != nil {
			return []string{"." + decl.Name.Name}
		}
		return []string{decl.Name.Name}
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			if value, ok := spec.(*ast.ValueSpec); ok {
				names = append(names, namesIn(value.Names...)...)
			}
		}
	}
	return names
}

func namesIn[N ast.Node](nodes ...N) (names []string) {
	for _, root := range nodes {
		for node := range ast.Preorder(root) {
			if name, ok := node.(*ast.Ident); ok && name.Name != "_" {
				names = append(names, name.Name)
			}
		}
	}
	return names
}

func (p *piece) readNames() {
	var own, parameters []string
	selected := map[*ast.Ident]string{}
	for node := range ast.Preorder(p.Decl) {
		switch node := node.(type) {
		case *ast.Ident:
			p.uses[selected[node]+node.Name] = true
		case *ast.SelectorExpr:
			selected[node.Sel] = "."
		case *ast.Field:
			parameters = append(parameters, namesIn(node.Names...)...)
		case *ast.ValueSpec:
			own = append(own, namesIn(node.Names...)...)
		case *ast.AssignStmt:
			if node.Tok == token.DEFINE {
				own = append(own, namesIn(node.Lhs...)...)
			}
		case *ast.RangeStmt:
			own = append(own, namesIn(slices.DeleteFunc([]ast.Expr{node.Key, node.Value}, func(e ast.Expr) bool { return e == nil })...)...)
		case *ast.CallExpr:
			if method, ok := node.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "Seed" {
				p.seeds = append(p.seeds, namesIn(node.Args...)...)
			}
		}
	}
	p.general = slices.ContainsFunc(p.seeds, func(name string) bool { return slices.Contains(parameters, name) })
	for _, name := range slices.Concat(own, parameters) {
		delete(p.uses, name)
	}
}

// link gives each piece of a cell those that its names stand for, as the latest cells have declared them.
func link(pieces []*piece, latest map[string]*piece) {
	for _, p := range pieces {
		for _, name := range p.names {
			latest[name] = p
		}
	}
	for _, p := range pieces {
		for name := range p.uses {
			if other := latest[name]; other != nil && other != p {
				p.needs = append(p.needs, other)
			}
		}
		slices.SortFunc(p.needs, func(a, b *piece) int { return slices.Compare(a.names, b.names) })
	}
}

// reach lists the pieces, and all that they need.
func reach(pieces ...*piece) []*piece {
	all, seen := slices.Clone(pieces), map[*piece]bool{}
	for i := 0; i < len(all); i++ {
		for _, other := range all[i].needs {
			if !seen[other] {
				all, seen[other] = append(all, other), true
			}
		}
	}
	return all
}

// hide marks, in all that a cell for marks uses, its main, what makes the worksheet or holds the seed, and what needs those.
func hide(used []*piece) {
	var seeds []string
	for _, p := range used {
		seeds = append(seeds, p.seeds...)
	}
	isSeed := func(name string) bool {
		return slices.Contains(seeds, name) || strings.Contains(strings.ToLower(name), "seed")
	}
	for _, p := range used {
		p.secret = p.secret || p.isMain() || !p.general && (p.makesWorksheet() || p.uses[".Seed"] || slices.ContainsFunc(p.names, isSeed))
	}
	for _, p := range used {
		p.secret = slices.ContainsFunc(reach(p), func(other *piece) bool { return other.secret })
	}
}

// seeded reports whether code makes a worksheet for marks from a seed, even if it shows only the key, or has not been run.
func seeded(used []*piece) bool {
	calls := func(method string) bool {
		return slices.ContainsFunc(used, func(p *piece) bool { return p.uses[method] })
	}
	return slices.ContainsFunc(used, (*piece).makesWorksheet) && calls(".Seed") && !calls(".Practice")
}

// showsForMarks reports whether a worksheet for marks is among the cell's outputs.
func (c Cell) showsForMarks() bool {
	return slices.ContainsFunc(c.Outputs, func(output notebook.Output) bool {
		facts, _ := factsOf(output) // Make has refused a damaged one
		return facts.Kind == figure.Worksheet.Name && !facts.Body.Practice
	})
}

// A script is the Go of one cell.
type script struct {
	pieces   []*piece
	forMarks bool
}

// scripts reads the cells of a student edition. It refuses one that cannot do without the code of a worksheet for marks.
func (e *Edition) scripts() ([]script, error) {
	scripts, latest := make([]script, len(e.Cells)), map[string]*piece{}
	for i, cell := range e.Cells {
		if cell.Type != notebook.Code || cell.Dropped || e.Language() != "go" {
			continue
		}
		s, original := &scripts[i], e.original.Cells[cell.Number-1]
		if cell.Tagged("remove-input") {
			cell.Source = original.Source
		}
		s.pieces = piecesOf(cell.Cell, cell.Number)
		link(s.pieces, latest)
		used := reach(s.pieces...)
		s.forMarks = cell.showsForMarks() || slices.ContainsFunc(s.pieces, (*piece).isMain) && seeded(used)
		switch {
		case !s.forMarks:
		case slices.Contains(cell.Roles, Blank):
			return nil, fmt.Errorf("cell %d has an exercise, and the seed of a worksheet for marks: give the worksheet a cell of its own", cell.Number)
		case !original.Ran():
			return nil, fmt.Errorf("cell %d has a worksheet for marks, and no saved output to hand out in place of its seed: run and save the notebook, or add --execute", cell.Number)
		default:
			hide(used)
		}
	}
	for i, s := range scripts {
		for _, p := range s.pieces {
			at := slices.IndexFunc(p.needs, func(other *piece) bool { return other.secret })
			if at >= 0 && !p.secret && !e.Cells[i].Tagged("remove-input") {
				return nil, fmt.Errorf("cell %d uses %s of cell %d, which would give away the key of a worksheet for marks: let that worksheet have its own, below %%%% in its cell",
					p.cell, strings.Join(p.needs[at].names, ", "), p.needs[at].cell)
			}
		}
	}
	return scripts, nil
}

// public returns the cell's source without its secret pieces, the comments above them, and any directive that runs them.
func (s script) public(cell Cell) notebook.Text {
	if cell.Source == "" || s.forMarks && len(s.pieces) == 0 {
		return ""
	}
	lines := cell.Lines()
	for _, p := range slices.Backward(s.pieces) {
		if p.secret {
			from := p.From
			for from > 0 && strings.HasPrefix(lines[from-1], "//") {
				from--
			}
			lines = slices.Delete(lines, min(from, len(lines)), min(p.To, len(lines)))
		}
	}
	if s.forMarks {
		lines = slices.DeleteFunc(lines, func(line string) bool { return runs().MatchString(line) })
	}
	if public := strings.Join(lines, "\n"); public != string(cell.Source) {
		return notebook.Text(strings.TrimSpace(public))
	}
	return cell.Source
}
