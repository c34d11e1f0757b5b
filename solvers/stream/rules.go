package stream

import (
	"context"
	"iter"

	"clew/solvers/board"
	"clew/solvers/glimpse"
	"clew/solvers/search"
)

// Rules is a problem without the type of its moves, for following a search that
// someone else made. Its moves must be those of the problem, and its methods are
// the problem's, with a default for each that the problem lacks.
type Rules interface {
	search.Problem[any]
	search.Labeller[any]
	search.Previewer[any]
	search.Forgiver[any]
	search.Titler
	glimpse.Reader[any]
	// Board is empty if the problem has none.
	Board() board.Board
	// Verify says what keeps the present state from being a solution. It reports
	// false if the problem is no [search.Verifier].
	Verify() (flaw string, known bool)
	Goal() search.Goal
	// Score is that of the present solution, if there is a goal.
	Score() search.Score
	// Solutions yields the solutions from the present state or, if there is a goal, a best one. An error ends the list.
	Solutions(ctx context.Context) iter.Seq2[State, error]
}

// A State is a point in a search: a board, or for a problem that has none, the moves that stand.
type State struct {
	Board board.Board
	Moves []any
	Score search.Score // of a solution, if there is a goal
}

// RulesOf returns p's rules. It is no method of a [Source], or every cell that draws would compile it.
func RulesOf[M any](p search.Problem[M]) Rules { return rules[M]{extras{p}, p} }

type rules[M any] struct {
	extras
	problem search.Problem[M]
}

func (r rules[M]) Solved() bool                  { return r.problem.Solved() }
func (r rules[M]) Moves() []any                  { return erase(r.problem.Moves()) }
func (r rules[M]) Check(m any) *search.Rejection { return r.problem.Check(m.(M)) }
func (r rules[M]) Do(m any)                      { r.problem.Do(m.(M)) }
func (r rules[M]) Undo(m any)                    { r.problem.Undo(m.(M)) }
func (r rules[M]) Label(m any) string            { return search.Label(r.problem, m.(M)) }

func erase[M any](moves []M) []any {
	erased := make([]any, len(moves))
	for i, m := range moves {
		erased[i] = m
	}
	return erased
}

func (r rules[M]) Preview(m any) []board.Entry {
	if p, ok := r.problem.(search.Previewer[M]); ok {
		return p.Preview(m.(M))
	}
	return nil
}

func (r rules[M]) Tacit(m any) bool {
	f, ok := r.problem.(search.Forgiver[M])
	return ok && f.Tacit(m.(M))
}

func (r rules[M]) Decided() bool {
	reader, ok := r.problem.(glimpse.Reader[M])
	return ok && reader.Decided()
}

func (r rules[M]) Readings(g *glimpse.Program) (readings []glimpse.Reading[any]) {
	if reader, ok := r.problem.(glimpse.Reader[M]); ok {
		for _, each := range reader.Readings(g) {
			erased := func() ([]any, bool) {
				moves, ok := each.Moves()
				return erase(moves), ok
			}
			readings = append(readings, glimpse.Reading[any]{
				Table: each.Table, MarksMayStay: each.MarksMayStay, OneIsEnough: each.OneIsEnough, Slip: each.Slip, Moves: erased,
			})
		}
	}
	return readings
}

func (r rules[M]) Board() board.Board {
	b, _ := r.extras.Board()
	return b
}

func (r rules[M]) Verify() (flaw string, known bool) {
	v, known := r.problem.(search.Verifier)
	if known {
		if err := v.Verify(r.Board()); err != nil {
			flaw = err.Error()
		}
	}
	return flaw, known
}

func (r rules[M]) Goal() search.Goal { return r.goal() }

func (r rules[M]) Score() search.Score {
	switch p := r.problem.(type) {
	case search.Minimiser:
		return p.Cost()
	case search.Maximiser:
		return p.Value()
	}
	return 0
}

func (r rules[M]) Solutions(ctx context.Context) iter.Seq2[State, error] {
	return func(yield func(State, error) bool) {
		switch _, drawn := r.extras.Board(); {
		case drawn && r.optimiser() != nil:
			b, score, err := r.optimiser().Best(ctx)
			yield(State{Board: b, Score: score}, err)
		case drawn && r.Solver() != nil && r.goal() == search.Every:
			for b, err := range r.Solver().Solutions(ctx) {
				if !yield(State{Board: b}, err) {
					return
				}
			}
		default:
			r.search(ctx, yield)
		}
	}
}

// search is Solutions by the engine.
func (r rules[M]) search(ctx context.Context, yield func(State, error) bool) {
	var moves []M
	var best *State
	for e := range search.EventsWithin(ctx, r.problem, 0) {
		switch {
		case e.Kind == search.Placed:
			moves = append(moves[:e.Depth-1], e.Move)
		case e.Kind == search.Stopped:
			yield(State{}, e.Err)
			return
		case e.Best:
			best = &State{r.Board().Clone(), erase(moves[:e.Depth]), e.Score}
		case e.Kind == search.Solved && r.goal() == search.Every:
			solution := State{Board: r.Board(), Moves: erase(moves[:e.Depth])}
			if !yield(solution, nil) {
				return
			}
		}
	}
	if best != nil {
		yield(*best, nil)
	}
}
