// Package catalog is the one table of built-in problems, which the command
// line and the magics share.
package catalog

import (
	"strings"

	"clew/internal/exit"
	"clew/internal/puzzle"
	"clew/solvers/crossword"
	"clew/solvers/maze"
	"clew/solvers/queens"
	"clew/solvers/subsetsum"
	"clew/solvers/sudoku"
)

// All returns the problems in the order of the course.
func All() []puzzle.Kind {
	return []puzzle.Kind{
		queens.Kind(),
		maze.Kind(),
		crossword.Kind(),
		sudoku.Kind(),
		subsetsum.Kind(),
	}
}

// Names returns the problems' names.
func Names() []string {
	var names []string
	for _, kind := range All() {
		names = append(names, kind.Name)
	}
	return names
}

// Find returns the problem of that name, or a usage error.
func Find(name string) (puzzle.Kind, error) {
	for _, kind := range All() {
		if kind.Name == name {
			return kind, nil
		}
	}
	return puzzle.Kind{}, Unknown(name)
}

// Unknown is the usage error for a name that is not a problem's.
func Unknown(name string) error {
	return exit.Usagef("no problem is called %q; there are %s", name, strings.Join(Names(), ", "))
}
