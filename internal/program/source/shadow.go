package source

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"strings"
)

// Unshadowed ends each name that [Unshadow] has changed.
const Unshadowed = "_clew"

// Unshadow makes a Go file fit to share its package with added code. If the file declares
// its own delete, len or other built-in name that the code needs, that is renamed.
// Every line stays where it was.
func Unshadow(text, added string) string {
	files := token.NewFileSet()
	tree, err := parser.ParseFile(files, "", text, parser.SkipObjectResolution)
	if err != nil {
		return text // the compiler will name the mistake
	}
	info := types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
	// Only names need resolving, so imports are left unread.
	pkg, _ := (&types.Config{Error: func(error) {}}).Check("main", files, []*ast.File{tree}, &info)
	clashes := map[string]bool{}
	for _, name := range types.Universe.Names() {
		clashes[name] = pkg.Scope().Lookup(name) != nil && regexp.MustCompile(`\b`+name+`\b`).MatchString(added)
	}

	var result strings.Builder
	done := 0
	ast.PreorderStack(tree, nil, func(node ast.Node, above []ast.Node) bool {
		name, ok := node.(*ast.Ident)
		if !ok || !clashes[name.Name] {
			return true
		}
		selector, _ := above[len(above)-1].(*ast.SelectorExpr)
		// A name beside an unread import may be left unresolved.
		if object := info.ObjectOf(name); object == pkg.Scope().Lookup(name.Name) || object == nil && (selector == nil || selector.Sel != name) {
			end := files.File(name.Pos()).Offset(name.End())
			result.WriteString(text[done:end] + Unshadowed)
			done = end
		}
		return true
	})
	return result.String() + text[done:]
}
