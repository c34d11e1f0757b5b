package render

import (
	"context"
	"fmt"
	"math"

	"clew/internal/figure"
	"clew/render/internal/growth"
	"clew/solvers/search"
	"clew/solvers/stream"
)

// A GrowthFigure charts the nodes of a search against the size of its puzzle.
type GrowthFigure struct {
	picture
	options      growth.Options
	byStrategies bool
	strategies   []string
}

// Growth charts the nodes of puzzle(n) for each n from first to last, on a log
// scale. Where a tree is too large to walk it shows Knuth's estimate, with its spread.
//
//	render.Growth(queens.New, 4, 12).Factorial().Show()
func Growth[P search.Problem[M], M any](puzzle func(n int) P, first, last int) *GrowthFigure {
	return newGrowth(func(n int) stream.Source { return stream.Of(puzzle(n)) }, first, last)
}

func newGrowth(puzzle func(n int) stream.Source, first, last int) *GrowthFigure {
	f := &GrowthFigure{options: growth.Options{From: first, To: last}}
	family := func(n int) ([]stream.Strategy, error) {
		if f.byStrategies {
			return stream.Pick(puzzle(n), f.strategies)
		}
		return []stream.Strategy{{Name: "nodes", Source: puzzle(n)}}, nil
	}
	f.build = func(ctx context.Context) (figure.Figure, error) { return growth.New(ctx, family, f.options) }
	return f
}

// Strategies draws a curve for each strategy of these names or, given none, for all.
func (f *GrowthFigure) Strategies(names ...string) *GrowthFigure {
	f.byStrategies, f.strategies = true, names
	return f
}

// Curve adds a curve to set the search against.
func (f *GrowthFigure) Curve(name string, at func(n int) float64) *GrowthFigure {
	f.options.References = append(f.options.References, growth.Reference{Name: name, At: at})
	return f
}

// Factorial adds the curve n!.
func (f *GrowthFigure) Factorial() *GrowthFigure {
	return f.Curve("n!", func(n int) float64 {
		product := 1.0
		for i := range min(n, 200) { // infinite long before
			product *= float64(i + 1)
		}
		return product
	})
}

// Exponential adds the curve baseⁿ.
func (f *GrowthFigure) Exponential(base float64) *GrowthFigure {
	return f.Curve(fmt.Sprintf("%gⁿ", base), func(n int) float64 { return math.Pow(base, float64(n)) })
}

// Limit walks a tree for at most so many steps, and estimates a larger one. The default is 2,000,000.
func (f *GrowthFigure) Limit(steps int) *GrowthFigure {
	f.options.Limit = int64(steps)
	return f
}

// Caption sets the text below the figure.
func (f *GrowthFigure) Caption(text string) *GrowthFigure {
	f.caption = text
	return f
}
