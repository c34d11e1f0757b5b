package cell

import (
	"go/ast"
	"go/parser"
	"go/token"
)

// Words lists the identifiers in the cell's Go, which need not parse.
func (c Cell) Words() []string { return Words(c.source()) }

// Words lists the identifiers in source, which need not parse.
func Words(source string) (words []string) {
	for t := range tokens(source) {
		if t.kind == token.IDENT {
			words = append(words, t.text)
		}
	}
	return words
}

// Locals lists the variables that the Go after "%%" makes.
func (c Cell) Locals() (names []string) {
	body, err := parser.ParseExpr("func() {" + c.Statements() + "\n}")
	if err != nil {
		return nil
	}
	define := func(how token.Token, targets ...ast.Expr) {
		for _, target := range targets {
			if name, ok := target.(*ast.Ident); ok && how == token.DEFINE {
				names = append(names, name.Name)
			}
		}
	}
	ast.Inspect(body, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			define(n.Tok, n.Lhs...)
		case *ast.RangeStmt:
			define(n.Tok, n.Key, n.Value)
		case *ast.DeclStmt:
			names = append(names, Declared(n.Decl)...)
		}
		return true
	})
	return names
}

// Declared lists the names that a file or a declaration gives, other than those of methods and imports.
func Declared(node ast.Node) (names []string) {
	ast.Inspect(node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.File, *ast.GenDecl:
			return true
		case *ast.FuncDecl:
			if n.Recv == nil {
				names = append(names, n.Name.Name)
			}
		case *ast.TypeSpec:
			names = append(names, n.Name.Name)
		case *ast.ValueSpec:
			for _, name := range n.Names {
				names = append(names, name.Name)
			}
		}
		return false
	})
	return names
}
