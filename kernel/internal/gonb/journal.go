package gonb

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"slices"
	"strings"
)

// A journal is what a new GoNB must be told to carry on from a dead one.
// It holds no shell command, and no code that follows "%%".
type journal struct {
	definitions []definition
	settings    []string // %env, %goflags and the like
}

// A definition is the declarations of one cell, or a %rm.
type definition struct {
	count int
	code  string
}

// define records code. A cell that is run again takes the place of its earlier self.
func (j *journal) define(count int, code string) {
	if code != "" {
		j.definitions = slices.DeleteFunc(j.definitions, func(d definition) bool { return d.code == code })
		j.definitions = append(j.definitions, definition{count, code})
	}
}

func (j *journal) set(directive string) {
	j.settings = append(slices.DeleteFunc(j.settings, func(d string) bool { return d == directive }), directive)
}

// text returns all the definitions as one.
func (j *journal) text() string {
	var all strings.Builder
	for _, d := range j.definitions {
		all.WriteString(d.code + "\n")
	}
	return all.String()
}

// replay needs the stubs in place. Settings come last, as one may change PATH.
func (j *journal) replay(ctx context.Context, c *child) error {
	for _, d := range append([]definition{commonImports}, j.definitions...) {
		if err := c.learn(ctx, d); err != nil {
			return err
		}
	}
	for _, directive := range j.settings {
		// One that was refused the first time is refused again.
		if err := c.tell(ctx, directive); errors.Is(err, errDied) || ctx.Err() != nil {
			return errors.Join(err, ctx.Err())
		}
	}
	return nil
}

// learn has the child take in a definition. With the stubs in place, and one for
// the program, nothing is compiled or run: not even the initialisers of variables.
func (c *child) learn(ctx context.Context, d definition) error {
	defer func() { _ = os.Remove(c.program()) }()
	if err := errors.Join(writeStub(c.program()), c.countTo(d.count)); err != nil {
		return err
	}
	return c.execute(ctx, d.code, nil)
}

// Declare adds top-level declarations, as if from cell number count, with no compile.
func (s *Session) Declare(ctx context.Context, count int, source string) error {
	names, err := declaredNames(source)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	c, err := s.ready(ctx)
	if err != nil {
		return err
	}
	// GoNB would keep a function and a variable of one name, and then compile nothing.
	code := "%rm " + strings.Join(names, " ") + "\n" + plainGo(source)
	if err := s.withStubs(func() error { return c.learn(ctx, definition{count, code}) }); err != nil {
		return err
	}
	s.journal.define(count, code)
	return nil
}

// declaredNames refuses a name that would break every later cell.
func declaredNames(source string) ([]string, error) {
	file, err := parser.ParseFile(token.NewFileSet(), "", "package main\n"+source, parser.SkipObjectResolution)
	if err != nil {
		return nil, fmt.Errorf("cannot declare %.60q: %w", source, err)
	}
	taken := []string{"main", "init", "flag"}
	ast.Inspect(file, func(n ast.Node) bool {
		if selector, ok := n.(*ast.SelectorExpr); ok {
			taken = append(taken, fmt.Sprint(selector.X))
		}
		return true
	})
	names := topLevelNames(file)
	for _, name := range names {
		if slices.Contains(taken, name) {
			return nil, fmt.Errorf("the name %q is taken in Go cells: choose another, such as p", name)
		}
	}
	return names, nil
}

func topLevelNames(file *ast.File) (names []string) {
	ast.Inspect(file, func(n ast.Node) bool {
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
