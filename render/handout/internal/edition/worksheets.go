package edition

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"clew/internal/figure"
	"clew/internal/lazy"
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

// withholdWorksheets takes the code of each worksheet for marks out of a student edition, and leaves its figure.
func (e *Edition) withholdWorksheets() error {
	if e.Language() != "go" {
		return nil
	}
	pieces, latest := make([][]*piece, len(e.Cells)), map[string]*piece{}
	for i := range e.Cells {
		cell := &e.Cells[i]
		if cell.Type != notebook.Code {
			continue
		}
		pieces[i] = piecesOf(cell.Cell, cell.Number)
		link(pieces[i], latest)
		used := reach(pieces[i]...)
		cell.forMarks = cell.showsForMarks() || slices.ContainsFunc(pieces[i], (*piece).isMain) && seeded(used)
		if !cell.forMarks {
			continue
		}
		if slices.Contains(cell.Roles, Blank) {
			return fmt.Errorf("cell %d has an exercise, and the seed of a worksheet for marks: give the worksheet a cell of its own", cell.Number)
		}
		hide(used)
	}
	for i := range e.Cells {
		e.unrunnable = cmp.Or(e.unrunnable, e.needsSecret(e.Cells[i], pieces[i]))
		e.Cells[i].dropSecrets(pieces[i])
	}
	return nil
}

// needsSecret says why students could not run a cell without the secret pieces, if that is so.
func (e *Edition) needsSecret(cell Cell, pieces []*piece) error {
	if cell.forMarks && !e.original.Cells[cell.Number-1].Ran() {
		return fmt.Errorf("cell %d has a worksheet for marks, and no saved output to hand out in place of its seed: run and save the notebook, or add --execute", cell.Number)
	}
	for _, p := range pieces {
		at := slices.IndexFunc(p.needs, func(other *piece) bool { return other.secret })
		if at >= 0 && !p.secret && !cell.Tagged("remove-input") {
			return fmt.Errorf("cell %d uses %s of cell %d, which would give away the key of a worksheet for marks: let that worksheet have its own, below %%%% in its cell",
				p.cell, strings.Join(p.needs[at].names, ", "), p.needs[at].cell)
		}
	}
	return nil
}

// dropSecrets takes out the cell's secret pieces, the comments above them, and any directive that runs them.
func (c *Cell) dropSecrets(pieces []*piece) {
	lines := c.Lines()
	secret := make([]bool, len(lines))
	for i, line := range lines {
		secret[i] = c.forMarks && (len(pieces) == 0 || runs().MatchString(line))
	}
	for _, p := range pieces {
		for i := p.To - 1; p.secret && i >= 0 && (i >= p.From || c.Roles[i] == Plain && strings.HasPrefix(lines[i], "//")); i-- {
			secret[i] = true
		}
	}
	if !slices.Contains(secret, true) {
		return
	}
	var kept []string
	var roles []Role
	for i, line := range lines {
		if !secret[i] {
			kept, roles = append(kept, line), append(roles, c.Roles[i])
		}
	}
	c.setLines(kept, roles)
}

// runs finds the directives that say how to run a cell's program.
var runs = lazy.Regexp(`^%(?:exec|test|args|capture)\b`)
