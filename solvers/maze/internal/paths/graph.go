package paths

import (
	"context"

	"clew/solvers/board"
)

// A graph is a maze without its geometry: junctions, joined by corridors of any length.
type graph struct {
	junctions   []junction // in reading order
	corridors   int
	start, exit int32
}

type junction struct {
	cell  board.Cell
	doors []door
}

// A door leads along a corridor to another junction.
type door struct{ corridor, to int32 }

// graphOf takes a floor with no pockets, where every other cell has two neighbours.
func graphOf(ctx context.Context, f *floor) (*graph, error) {
	g := &graph{}
	numbers := make([]int32, len(f.open)) // of junctions, from 1
	for i, open := range f.open {
		if i%pollEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if cell := int32(i); open && (f.ways(cell) > 2 || cell == f.start || cell == f.exit) {
			g.junctions = append(g.junctions, junction{f.cell(cell), make([]door, 0, len(f.steps))})
			numbers[cell] = int32(len(g.junctions))
		}
	}
	g.start, g.exit = numbers[f.start]-1, numbers[f.exit]-1
	for i, j := range g.junctions {
		if i%pollEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		for _, step := range f.steps {
			from := f.number(j.cell)
			at := from + step
			for f.open[at] && numbers[at] == 0 {
				from, at = at, f.onward(from, at)
			}
			if other := numbers[at] - 1; other > int32(i) {
				g.join(int32(i), other)
			}
		}
	}
	return g, nil
}

func (g *graph) join(a, b int32) {
	g.junctions[a].doors = append(g.junctions[a].doors, door{int32(g.corridors), b})
	g.junctions[b].doors = append(g.junctions[b].doors, door{int32(g.corridors), a})
	g.corridors++
}

func (f *floor) ways(cell int32) (n int) {
	for _, step := range f.steps {
		if f.open[cell+step] {
			n++
		}
	}
	return n
}

// onward returns the next cell of a corridor.
func (f *floor) onward(from, at int32) int32 {
	for _, step := range f.steps {
		if next := at + step; next != from && f.open[next] {
			return next
		}
	}
	panic("paths: a dead end was left open")
}
