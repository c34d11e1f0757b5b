package golang

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"clew/internal/program/source"
)

type rewriter struct {
	file       *token.File
	info       types.Info
	pkg        *types.Package
	insertions []insertion
	functions  int
}

type insertion struct {
	at   token.Pos
	text string
}

// rewrite makes each named function report its calls, and the statements that it runs.
func rewrite(name, text string) (string, error) {
	files := token.NewFileSet()
	tree, err := parser.ParseFile(files, name, text, parser.SkipObjectResolution)
	if err != nil {
		return "", err
	}
	r := rewriter{file: files.File(tree.Pos()), info: types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}}
	// Only names need resolving, so imports are left unread, and errors to the compiler.
	r.pkg, _ = (&types.Config{Error: func(error) {}}).Check("main", files, []*ast.File{tree}, &r.info)

	ast.PreorderStack(tree, nil, func(node ast.Node, above []ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Body != nil && node.Name.Name != "init" {
				r.function(node.Name.Name, node.Recv, node.Type, node.Body)
			}
		case *ast.FuncLit:
			if name := nameOf(node, above[len(above)-1]); name != "" {
				r.function(name, nil, node.Type, node.Body)
			}
		case *ast.GoStmt:
			r.insert(tree.End(), "\nfunc init() { clewGoroutines = true }")
		case *ast.SelectorExpr:
			if isExit(types.ExprString(node)) {
				r.insert(node.Pos(), "clewFlushing(")
				r.insert(node.End(), ")")
			}
		}
		return true
	})
	var globals []string
	for _, name := range r.pkg.Scope().Names() {
		if _, ok := r.pkg.Scope().Lookup(name).(*types.Var); ok {
			globals = append(globals, name)
		}
	}
	r.insert(tree.End(), "\nfunc init() { clewGlobals = "+variables(globals)+" }")
	r.insert(tree.End(), fmt.Sprintf("\nfunc init() { clewNumbers = %#v }", r.numbers()))

	slices.SortStableFunc(r.insertions, func(a, b insertion) int { return cmp.Compare(a.at, b.at) })
	var result strings.Builder
	done := 0
	for _, in := range r.insertions {
		at := r.file.Offset(in.at)
		result.WriteString(text[done:at] + in.text)
		done = at
	}
	return result.String() + text[done:], nil
}

func (r *rewriter) insert(at token.Pos, text string) {
	r.insertions = append(r.insertions, insertion{at, text})
}

// isExit says whether a function ends the program without running deferred calls.
func isExit(function string) bool {
	return function == "os.Exit" || function == "log.Fatal" || function == "log.Fatalf" || function == "log.Fatalln"
}

// numbers names the variables, fields and functions that hold or return int32 or uint8.
// At run time those are the same types as rune and byte, which are shown as characters.
func (r *rewriter) numbers() map[string]bool {
	found := map[string]bool{}
	for name, object := range r.info.Defs {
		if object != nil && object.Type() != nil && holdsNumbers(object.Type()) {
			found[asWritten(name.Name)] = true
		}
	}
	return found
}

func holdsNumbers(t types.Type) bool {
	for range 5 { // a type may hold itself
		switch outer := t.Underlying().(type) {
		case *types.Basic:
			return outer.Name() == "int32" || outer.Name() == "uint8"
		case interface{ Elem() types.Type }:
			t = outer.Elem()
		case *types.Signature:
			if outer.Results().Len() == 0 {
				return false
			}
			t = outer.Results().At(0).Type()
		}
	}
	return false
}

func asWritten(name string) string { return strings.TrimSuffix(name, source.Unshadowed) }

// nameOf is the variable that a function literal is assigned to, or "".
func nameOf(literal ast.Expr, parent ast.Node) string {
	switch parent := parent.(type) {
	case *ast.AssignStmt:
		if i := slices.Index(parent.Rhs, literal); i >= 0 {
			return types.ExprString(parent.Lhs[i])
		}
	case *ast.ValueSpec:
		if i := slices.Index(parent.Values, literal); i >= 0 {
			return parent.Names[i].Name
		}
	}
	return ""
}

func (r *rewriter) function(name string, receiver *ast.FieldList, signature *ast.FuncType, body *ast.BlockStmt) {
	parameters := names(signature.Params)
	seen := slices.Concat(parameters, names(receiver), r.captured(signature, body))
	var results []string
	for _, result := range r.nameResults(signature.Results) {
		results = append(results, ", &"+result)
	}
	r.functions++
	r.insert(body.Lbrace+1, fmt.Sprintf("defer clewLeave(clewEnter(%d, %d, %q, %d, %s)%s); ",
		r.functions, r.file.Line(signature.Pos()), asWritten(name), len(parameters), variables(seen), strings.Join(results, "")))

	ast.Inspect(body, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BlockStmt:
			r.statements(node.List)
		case *ast.CaseClause:
			r.statements(node.Body)
		case *ast.FuncLit:
			return false
		}
		return true
	})
}

func (r *rewriter) statements(list []ast.Stmt) {
	for _, statement := range list {
		writes := false
		switch statement.(type) {
		case *ast.CaseClause, *ast.CommClause:
			return
		case *ast.AssignStmt, *ast.IncDecStmt, *ast.ExprStmt:
			writes = true
		}
		r.insert(statement.Pos(), fmt.Sprintf("clewAt(%d, %t); ", r.file.Line(statement.Pos()), writes))
	}
}

// nameResults returns the names of a function's results, giving them names if they have
// none, so that a deferred call can read them.
func (r *rewriter) nameResults(results *ast.FieldList) (given []string) {
	if results.NumFields() == 0 || results.List[0].Names != nil {
		return names(results)
	}
	if !results.Opening.IsValid() {
		r.insert(results.Pos(), "(")
		r.insert(results.End(), ")")
	}
	for i, field := range results.List {
		given = append(given, fmt.Sprint("clewResult", i))
		r.insert(field.Pos(), given[i]+" ")
	}
	return given
}

// captured lists the variables of enclosing functions that a function uses.
func (r *rewriter) captured(signature *ast.FuncType, body *ast.BlockStmt) (used []string) {
	ast.Inspect(body, func(node ast.Node) bool {
		name, _ := node.(*ast.Ident)
		v, ok := r.info.Uses[name].(*types.Var)
		if ok && !v.IsField() && v.Parent() != r.pkg.Scope() && v.Pos() < signature.Pos() && !slices.Contains(used, v.Name()) {
			used = append(used, v.Name())
		}
		return true
	})
	return used
}

func names(fields *ast.FieldList) (found []string) {
	if fields == nil {
		return nil
	}
	for _, field := range fields.List {
		for _, name := range field.Names {
			if name.Name != "_" {
				found = append(found, name.Name)
			}
		}
	}
	return found
}

// variables is the code for a list of the variables' names and addresses.
func variables(names []string) string {
	var list strings.Builder
	for _, name := range names {
		fmt.Fprintf(&list, "{%q, &%s}, ", asWritten(name), name)
	}
	return "[]clewVariable{" + list.String() + "}"
}
