package notebook

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"strings"
)

// A Declaration is one of a Go cell's. What the cell runs is the declaration of main.
type Declaration struct {
	ast.Decl
	From, To int // indexes of its first line, and of the one after its last
}

// Go reads a cell as the kernel does. Its main is a function of that name, what follows a line of %%,
// or the expression that ends it. Any other line that starts with % or ! is a directive, and is passed over.
func (c Cell) Go() (declarations []Declaration, directives bool, err error) {
	lines, ending := c.Lines(), ""
	for i, line := range lines {
		line = strings.TrimPrefix(line, "//gonb:")
		switch {
		case StartsMain(line):
			lines[i], ending = "func main() {", "\n}"
		case strings.HasPrefix(line, "%") || strings.HasPrefix(line, "!"):
			lines[i], directives = "", true
		case strings.HasPrefix(line, "package "):
			lines[i] = ""
		}
	}
	declarations, err = parseGo(lines, ending)
	if faults, ok := errors.AsType[scanner.ErrorList](err); ok && ending == "" {
		at := min(faults[0].Pos.Line, len(lines)) - 1
		lines[at] = "func main() { " + lines[at]
		declarations, err = parseGo(lines, "\n}")
	}
	return declarations, directives, err
}

func parseGo(lines []string, ending string) (declarations []Declaration, err error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", "package main;"+strings.Join(lines, "\n")+ending, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	line := func(at token.Pos) int { return min(files.PositionFor(at, false).Line, len(lines)) }
	for _, decl := range file.Decls {
		declarations = append(declarations, Declaration{decl, line(decl.Pos()) - 1, line(decl.End())})
	}
	return declarations, nil
}
