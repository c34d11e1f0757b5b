package trace

import (
	"slices"

	"clew/internal/lazy"
	"clew/watch/trace/internal/wire"
	"clew/watch/trace/recording"
)

// isSizeName says whether students give that name to the size of a board.
var isSizeName = lazy.Match(`^(?i:[nmvhw]|size|sz|dim|len|length|height|width|(n|num)?_?(rows|cols|columns|queens)|(board|grid)_?size)$|^(R|C|ROW|COL)$`)

// crop cuts a grid such as int board[20][20] down to the corner that the program uses.
// The corner's sides are variables such as n, and hold every cell that the search wrote.
func (r *recorder) crop(c candidate, moments []moment) {
	if r.Language == "python" && !c.Changing { // its lists are made to measure
		return
	}
	sizes := r.sizes(moments)
	origin, used := 0, c.written
	if !c.Changing && !c.Flat {
		used = filled(c.Grid)
	}
	if used.leastCol > 0 && (c.Flat || used.leastRow > 0) && slices.Contains(sizes, used.cols-1) && !slices.Contains(sizes, c.Cols) {
		origin, c.written = 1, used
	}
	rows, cols := 1, fit(sizes, c.written.cols-origin, c.Cols-origin, len(sizes)-1)
	rowOrigin := 0
	if !c.Flat {
		rows, rowOrigin = fit(sizes, c.written.rows-origin, c.Rows-origin, 0), origin
	}
	outside := func(change recording.Change) bool {
		row, col := int(change.Row)-rowOrigin, int(change.Col)-origin
		return row < 0 || col < 0 || row >= rows || col >= cols
	}
	if rows == c.Rows && cols == c.Cols || !r.unused(c, outside) {
		return
	}
	c.Changes = slices.DeleteFunc(c.Changes, outside)
	for i := range c.Changes {
		c.Changes[i].Row -= int16(rowOrigin)
		c.Changes[i].Col -= int16(origin)
	}
	c.Rows, c.Cols, c.Origin = rows, cols, origin
	r.relabel(c.Grid)
}

// filled returns the box round the cells that are not zero.
func filled(g *recording.Grid) (b box) {
	for _, change := range g.Changes {
		if change.Value != "0" && change.Value != "false" {
			b.add(int(change.Row), int(change.Col))
		}
	}
	return b
}

// widen gives a dictionary or a set room for the keys that the search never came to.
func (r *recorder) widen(c candidate, moments []moment) {
	sizes := slices.Sorted(slices.Values(r.sizes(moments)))
	widened := func(side int) int {
		if i, _ := slices.BinarySearch(sizes, side); i < len(sizes) && sizes[i] < wire.Side {
			return sizes[i]
		}
		return side
	}
	if c.Cols = widened(c.Cols); !c.Flat {
		c.Rows = widened(c.Rows)
	}
}

// sizes lists the variables that are named like a size, and keep their value while a
// search runs. If there are several searches, each gives its largest.
func (r *recorder) sizes(moments []moment) (sizes []int) {
	for _, v := range r.order {
		size := 0
		for i, n := range v.numbers {
			until := len(r.Steps)
			if i+1 < len(v.numbers) {
				until = min(int(v.numbers[i+1].step), until)
			}
			from := min(int(n.step), until)
			if moments[from].searching && i > 0 {
				size = 0
				break
			}
			if slices.ContainsFunc(moments[from:until], func(m moment) bool { return m.followed }) {
				size = max(size, n.value)
			}
		}
		if size > 0 {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

// fit chooses the length of a side that has room for most cells, of which the search wrote least.
// By habit the number of rows is declared before that of columns, so of two sizes one is preferred.
func fit(sizes []int, least, most, preferred int) int {
	switch {
	case slices.Contains(sizes, most):
		return most
	case len(sizes) == 2 && sizes[preferred] >= least:
		return min(sizes[preferred], most)
	}
	sizes = slices.Sorted(slices.Values(sizes))
	if i, _ := slices.BinarySearch(sizes, least); i < len(sizes) {
		return min(sizes[i], most)
	}
	if slices.Contains(sizes, least-1) { // it is the last index
		return least
	}
	return most
}

// unused says whether the cells outside a corner look never to have been used: they all
// hold one value. In C they may hold anything, so there the size must look like a round bound.
func (r *recorder) unused(c candidate, outside func(recording.Change) bool) bool {
	values := map[string]bool{}
	for _, change := range c.Changes {
		if outside(change) {
			values[change.Value] = true
		}
	}
	return len(values) <= 1 || (r.Language == "c" || r.Language == "cpp") && c.Cols >= 10
}

// relabel rewrites the arguments that held a grid before it was cropped.
func (r *recorder) relabel(g *recording.Grid) {
	for _, step := range r.Steps {
		if step.Kind != recording.Call {
			continue
		}
		if i := slices.Index(r.Functions[step.Function].Parameters, g.Name); i >= 0 {
			step.Values[i] = wire.Corner(step.Values[i], g.Origin, g.Cols)
		}
	}
}
