package stream

import (
	"context"

	"clew/solvers/board"
	"clew/solvers/search"
)

// typed is the part of a source that handles moves. Every cell that draws a problem compiles
// it anew for that type of move, so it holds no more than it must.
type typed interface {
	audit() error
	// run puts each step of the search in *step, and goes on while next returns true.
	run(ctx context.Context, limit int64, step *Step, next func() bool)
	// label, narrate and preview describe the latest step.
	label() string
	narrate() string
	preview() []board.Entry
	tally(ctx context.Context, limit int64) search.Totals
	estimate(probes int, seed uint64) search.Estimation
	strategies() []Strategy
}

type typedSearch[M any] struct {
	problem search.Problem[M]
	event   search.Event[M]
	_       [0]func() // spares the compiler an == for each type of move
}

func (t *typedSearch[M]) audit() error { return search.Audit(t.problem) }

func (t *typedSearch[M]) run(ctx context.Context, limit int64, step *Step, next func() bool) {
	search.EventsWithin(ctx, t.problem, limit)(func(e search.Event[M]) bool {
		t.event, *step = e, Step{Kind: e.Kind, Depth: e.Depth, Why: e.Why, Err: e.Err, Score: e.Score, Best: e.Best}
		return next()
	})
}

// A move is labelled and previewed in the state before it, so one that stands is undone meanwhile.

func (t *typedSearch[M]) label() string {
	if _, asks := t.problem.(search.Labeller[M]); asks && t.event.Kind == search.Placed {
		t.problem.Undo(t.event.Move)
		defer t.problem.Do(t.event.Move)
	}
	return search.Label(t.problem, t.event.Move)
}

func (t *typedSearch[M]) preview() []board.Entry {
	p, ok := t.problem.(search.Previewer[M])
	if !ok {
		return nil
	}
	if t.event.Kind == search.Placed {
		t.problem.Undo(t.event.Move)
		defer t.problem.Do(t.event.Move)
	}
	return p.Preview(t.event.Move)
}

func (t *typedSearch[M]) narrate() string {
	if n, ok := t.problem.(search.Narrator[M]); ok {
		return n.Narrate(t.event)
	}
	return ""
}

func (t *typedSearch[M]) tally(ctx context.Context, limit int64) search.Totals {
	return search.TallyWithin(ctx, t.problem, limit)
}

func (t *typedSearch[M]) estimate(probes int, seed uint64) search.Estimation {
	if _, walks := t.problem.(search.Walker[M]); walks {
		return search.Estimation{} // probes would size the engine's tree, and not its own
	}
	return search.Estimate(t.problem, probes, seed)
}

func (t *typedSearch[M]) strategies() (all []Strategy) {
	if strategist, ok := t.problem.(search.Strategist[M]); ok {
		for _, each := range strategist.Strategies() {
			all = append(all, Strategy{Name: each.Name, About: each.About, Source: Of(each.Problem)})
		}
	}
	return all
}
