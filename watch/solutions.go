package watch

import (
	"context"
	"fmt"
	"iter"
	"strings"

	"clew/solvers/board"
	"clew/solvers/search"
)

// missed shows a solution that was never reported, or returns nil.
func (r *review[M]) missed() *Verdict {
	if r.oneIsEnough && len(r.found) > 0 {
		return nil
	}
	for b, moves := range r.solutions() {
		if r.found[solutionKey(b, moves)] > 0 {
			continue
		}
		if r.refused != nil {
			return r.refused
		}
		which := "this solution"
		if len(b.Squares) == 0 {
			which = fmt.Sprint("the solution ", moves)
		}
		sentence := fmt.Sprintf("Your function misses %s, though it finds %d other", which, len(r.found))
		switch len(r.found) {
		case 0:
			sentence = fmt.Sprintf("Your function finds nothing, and so misses %s", which)
		case 1:
		default:
			sentence += "s"
		}
		return &Verdict{Sentence: sentence + ".", Board: b}
	}
	return nil
}

// solutions yields the problem's own: each as a board and, unless a fast path found it, as moves.
func (r *review[M]) solutions() iter.Seq2[board.Board, []M] {
	return func(yield func(board.Board, []M) bool) {
		if solver, ok := r.Problem.(search.Solver); ok {
			for b, err := range solver.Solutions(context.Background()) {
				if err != nil {
					panic(fmt.Errorf("watch: the solutions cannot be listed: %w", err))
				}
				if !yield(b, nil) {
					return
				}
			}
			return
		}
		var moves []M
		for e := range search.Events(r.Problem) {
			if e.Kind == search.Placed {
				moves = append(moves[:e.Depth-1], e.Move)
			}
			if e.Kind == search.Solved && !yield(r.Board(), moves[:e.Depth]) {
				return
			}
		}
	}
}

// solutionKey is the same for a solution however it was reached. Only where
// there is no board do the moves themselves tell.
func solutionKey[M any](b board.Board, moves []M) string {
	if len(b.Squares) == 0 {
		return fmt.Sprintf("%#v", moves)
	}
	var key strings.Builder
	for i, square := range b.Squares {
		if chosen := square.Mark == board.Chosen; chosen || square.Text != "" || square.Piece != board.NoPiece {
			fmt.Fprintln(&key, i, square.Text, square.Piece, chosen)
		}
	}
	fmt.Fprint(&key, b.Path)
	return key.String()
}

func (r *review[M]) pass() Verdict {
	what := fmt.Sprintf("finds all %d solutions, each once", len(r.found))
	switch {
	case len(r.found) == 0:
		what = "finds that there is no solution"
	case r.oneIsEnough:
		what = "finds a solution"
	case len(r.found) == 1:
		what = "finds the one solution"
	case len(r.found) == 2:
		what = "finds both solutions, each once"
	}
	v := Verdict{Correct: true, Sentence: "Correct: your function " + what + ", and breaks no rule.", Board: r.Board()}
	for e := range r.Walk {
		if e.Kind == search.Solved {
			v.Board = r.Board()
			break
		}
	}
	return v
}
