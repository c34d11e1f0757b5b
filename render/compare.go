package render

import (
	"context"
	"fmt"

	"clew/internal/figure"
	"clew/render/internal/compare"
	"clew/render/internal/origin"
	"clew/solvers/search"
	"clew/solvers/stream"
)

// A CompareFigure is several search trees side by side, with their node counts.
type CompareFigure struct {
	picture
	options           compare.Options
	strategies, names []string
}

// Compare sets all of a problem's strategies side by side. Given several
// problems, it sets those side by side.
func Compare[M any, P search.Problem[M]](p P, others ...search.Problem[M]) *CompareFigure {
	sources := []stream.Source{stream.Of[M](p)}
	for _, other := range others {
		sources = append(sources, stream.Of(other))
	}
	return newCompare(sources)
}

func newCompare(sources []stream.Source) *CompareFigure {
	f := &CompareFigure{}
	f.build = func(ctx context.Context) (figure.Figure, error) {
		searches, err := f.searches(sources)
		if err != nil {
			return figure.Figure{}, err
		}
		if len(f.names) > 0 && len(f.names) != len(searches) {
			return figure.Figure{}, fmt.Errorf("there are %d searches to name, not %d", len(searches), len(f.names))
		}
		for i, name := range f.names {
			searches[i].Name = name
		}
		if len(sources) == 1 {
			f.options.Title = sources[0].Title()
		}
		return compare.New(ctx, searches, f.options)
	}
	if len(sources) == 1 {
		f.origin = func() *figure.Origin {
			return origin.Of(sources[0], figure.Origin{View: figure.ViewCompare, Strategies: f.strategies, Limit: int(f.options.Limit)})
		}
	}
	return f
}

func (f *CompareFigure) searches(sources []stream.Source) ([]stream.Strategy, error) {
	var all []stream.Strategy
	for _, src := range sources {
		if len(f.strategies) == 0 && (len(sources) > 1 || len(src.Strategies()) == 0) {
			all = append(all, stream.Strategy{Source: src})
			continue
		}
		chosen, err := stream.Pick(src, f.strategies)
		if err != nil {
			return nil, err
		}
		for _, s := range chosen {
			if len(sources) > 1 {
				s.Name = "" // its title names the puzzle too
			}
			all = append(all, s)
		}
	}
	return all, nil
}

// Strategies compares only the strategies of these names, in this order.
func (f *CompareFigure) Strategies(names ...string) *CompareFigure {
	f.strategies = names
	return f
}

// Names gives each search a heading of your own.
func (f *CompareFigure) Names(names ...string) *CompareFigure {
	f.names = names
	return f
}

// Limit stops each search after so many steps, as [TreeFigure.Limit] does.
func (f *CompareFigure) Limit(steps int) *CompareFigure {
	f.options.Limit = int64(steps)
	return f
}

// Caption sets the text below the figure.
func (f *CompareFigure) Caption(text string) *CompareFigure {
	f.caption = text
	return f
}
