package magics

import (
	"context"

	"clew/internal/figure"
	"clew/internal/magic"
	"clew/internal/puzzle"
	"clew/internal/trace"
	"clew/internal/view"
	"clew/internal/view/compare"
	"clew/internal/view/gallery"
	"clew/internal/view/player"
	"clew/internal/view/tree"
	"clew/solvers/search"
)

// A drawing makes one figure of a search.
type drawing func(context.Context, trace.Source) (figure.Figure, error)

// views returns the figures that were asked for. With no view at all, that is the solutions.
func (r *request) views() []drawing {
	var views []drawing
	add := func(wanted bool, d drawing) {
		if wanted {
			views = append(views, d)
		}
	}
	add(r.board, func(_ context.Context, src trace.Source) (figure.Figure, error) { return gallery.Board(src) })
	add(r.play, func(ctx context.Context, src trace.Source) (figure.Figure, error) {
		return player.New(ctx, src, player.Options{From: r.from, Limit: r.limit, Notes: r.notes, Predict: r.predict})
	})
	add(r.tree, func(ctx context.Context, src trace.Source) (figure.Figure, error) {
		return tree.New(ctx, src, tree.Options{View: tree.View(r.view), Limit: int64(r.limit)})
	})
	add(r.compare, func(ctx context.Context, src trace.Source) (figure.Figure, error) {
		return compare.New(ctx, src.Strategies(), compare.Options{Title: src.Title(), Limit: int64(r.limit)})
	})
	add(len(views) == 0 && !r.text, func(ctx context.Context, src trace.Source) (figure.Figure, error) {
		if r.Strategy != "" {
			src = engineOnly{src}
		}
		return gallery.Solutions(ctx, src, gallery.Options{Limit: r.limit, Patience: r.Timeout})
	})
	return views
}

func (r *request) draw(ctx context.Context, call *magic.Call, p puzzle.Puzzle, views []drawing) error {
	src, err := r.Search(p.Source)
	if err != nil {
		return err
	}
	for _, draw := range views {
		f, err := draw(ctx, src)
		if err != nil {
			return err
		}
		call.Display(view.Captioned(f, r.caption).Bundle())
	}
	return nil
}

// engineOnly hides a search's fast paths, since --strategy asks for that search itself.
type engineOnly struct{ trace.Source }

func (engineOnly) Counter() search.Counter { return nil }
func (engineOnly) Solver() search.Solver   { return nil }
