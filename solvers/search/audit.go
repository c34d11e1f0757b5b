package search

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"clew/solvers/board"
)

// An audit ends after so many steps, or after looking at so many squares.
const (
	auditSteps   = 20_000
	auditSquares = 500_000
)

// Audit searches the start of p's tree, and returns an error if an Undo leaves
// p's Board other than it was before the Do. Such a p is not put back.
// It trusts the built-in problems, whose tests make the same check, and those with no board.
func Audit[M any](p Problem[M]) (err error) {
	if _, walks := p.(Walker[M]); walks {
		return nil
	}
	if a := newAudit(p); a != nil {
		Events(p)(func(e Event[M]) bool {
			if what := a.spoilt(e.Kind, e.Depth); what != "" {
				err = fmt.Errorf("after Undo(%s), %s is not as it was before Do", Label(p, e.Move), what)
			}
			return err == nil && a.steps < auditSteps && a.squares <= auditSquares
		})
	}
	return err
}

// An audit follows the boards of a search.
type audit struct {
	drawer         Drawer
	before         []board.Board // by depth
	steps, squares int
}

// newAudit returns nil for a problem that is trusted.
func newAudit(problem any) *audit {
	drawer, drawn := problem.(Drawer)
	if !drawn || builtIn(problem) {
		return nil
	}
	return &audit{drawer: drawer, before: []board.Board{drawer.Board().Clone()}}
}

// spoilt takes the next event, and names what an Undo has left changed, if anything.
func (a *audit) spoilt(kind Kind, depth int) string {
	a.steps++
	switch kind {
	case Placed:
		a.before = append(a.before[:depth], a.drawer.Board().Clone())
		a.squares += len(a.before[depth].Squares)
	case Undone:
		return difference(a.before[depth-1], a.drawer.Board())
	}
	return ""
}

func builtIn(p any) bool {
	t := reflect.TypeOf(p)
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return strings.HasPrefix(t.PkgPath(), "clew/solvers/") && !strings.HasSuffix(t.PkgPath(), "_test")
}

// difference names a part in which two boards differ, or is empty.
func difference(a, b board.Board) string {
	if len(a.Squares) != len(b.Squares) {
		return "the board's size"
	}
	for i := range a.Squares {
		if a.Squares[i] != b.Squares[i] {
			return board.Cell{Row: i / max(a.Cols, 1), Col: i % max(a.Cols, 1)}.String()
		}
	}
	switch {
	case !slices.Equal(a.Path, b.Path):
		return "the path"
	case a.Sum != nil && b.Sum != nil && !slices.Equal(a.Sum.Terms, b.Sum.Terms):
		return "the sum"
	}
	return ""
}
