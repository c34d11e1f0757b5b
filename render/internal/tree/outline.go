package tree

import (
	"context"
	"math"
	"slices"
	"strings"

	"clew/render/internal/column"
	"clew/render/internal/svg"
	"clew/solvers/search"
	"clew/solvers/stream"
)

const (
	outlineNodes     = 2500
	outlineSolutions = 100
	finest           = 300 // subtrees of less than 1/finest of the tree are too thin to tell apart
	countable        = 200 // a tree of no more nodes has a dot for each
)

// Sketch runs the search for at most limit steps, and keeps what an outline can show.
func Sketch(ctx context.Context, src stream.Source, limit int64) (*Survey, error) {
	s, err := walk(ctx, src, limit, outlineNodes, outlineSolutions)
	if err != nil {
		return nil, err
	}
	for n := range s.Root.All() {
		if s.Goal != search.Every {
			n.keepOnlyTheBest(s.toBest)
		}
		n.Children = slices.DeleteFunc(n.Children, (*Node).refused)
		if n.rank == 0 && n.Nodes < int64(len(n.Children))*s.Root.Nodes/finest {
			n.Children = nil
		}
	}
	return s, nil
}

// keepOnlyTheBest forgets n's other solutions: where every leaf is one, to mark them all would say nothing.
func (n *Node) keepOnlyTheBest(toBest []*Node) {
	if n.Solutions = 0; slices.Contains(toBest, n) {
		n.Solutions = 1
	}
	if n.Kind == Solved && !n.best {
		n.Kind = Placed
	}
}

// Folded reports whether any moves made are kept only as counts.
func (s *Survey) Folded() bool {
	return slices.ContainsFunc(slices.Collect(s.Root.All()), (*Node).folded)
}

func (n *Node) folded() bool { return n.Nodes > 1 && len(n.Children) == 0 }

// Depth is that of the deepest node.
func (s *Survey) Depth() int { return s.Root.height }

// An outline is a whole tree without labels, to be taken in at a glance: each
// subtree is as wide as it is large, and a folded one is a triangle down to its
// deepest node. The viewer's tree/outline.js repeats it.
type outline struct {
	row       float64
	dotted    bool
	lines     [2]pen // to nodes without solutions, and with
	triangles [2]pen
	dots      [2]pen
	solutions pen
	standing  pen // the moves that stood when the search was stopped
}

// DrawOutline draws the tree in r, whose height stands for so many moves.
func (s *Survey) DrawOutline(c *svg.Canvas, r svg.Rect, depth int) {
	o := outline{row: r.H / float64(max(depth, 1)), dotted: s.Root.Nodes <= countable}
	o.add(s.Root, r.X, r.Y, r.W)
	dot := min(max(1.6*r.W/float64(s.Root.Nodes), 1), 8, max(0.8*o.row, 1))
	weight := min(max(r.W/float64(8*s.Root.Solutions+1), 0.7), max(dot/2.5, 2))
	c.Path(o.triangles[0].String(), foldedFailed)
	c.Path(o.triangles[1].String(), foldedFruitful)
	c.Path(o.lines[0].String(), svg.Style{Stroke: svg.Faint, Width: max(dot/5, 0.5)})
	c.Path(o.lines[1].String(), svg.Style{Stroke: svg.Good, Width: weight, Round: true})
	c.Path(o.standing.String(), standing)
	c.Path(o.dots[0].String(), svg.Style{Stroke: svg.Muted, Width: dot, Round: true})
	c.Path(o.dots[1].String(), svg.Style{Stroke: svg.Good, Width: dot, Round: true})
	c.Path(o.solutions.String(), svg.Style{Stroke: svg.Good, Width: 4*weight + 1, Round: true})
}

var (
	standing       = svg.Style{Stroke: svg.Accent, Width: 2, Dash: "5 3"}
	foldedFailed   = svg.Style{Fill: svg.Rule, Stroke: svg.Faint, Width: 0.7, Round: true}
	foldedFruitful = svg.Style{Fill: svg.GoodSoft, Stroke: svg.Good, Width: 0.7, Round: true}
)

func (o *outline) add(n *Node, left, y, width float64) {
	x, fruitful := left+width/2, min(n.Solutions, 1)
	if n.Kind == Solved {
		o.solutions.line(x, y, x, y)
	} else if o.dotted {
		o.dots[fruitful].line(x, y, x, y)
	}
	if foot := y + o.row*float64(n.height); n.folded() && width < 1.5 {
		o.lines[fruitful].line(x, y, x, foot)
	} else if n.folded() {
		o.triangles[fruitful].line(x, y, left, foot)
		o.triangles[fruitful].WriteString(svg.D("h", tenths(width), "z"))
	}
	for _, child := range n.Children {
		share := width * float64(child.Nodes) / float64(n.Nodes-1)
		lines := &o.lines[min(child.Solutions, 1)]
		if child.Kind == Unfinished && child.Solutions == 0 {
			lines = &o.standing
		}
		lines.line(x, y, left+share/2, y+o.row)
		o.add(child, left, y+o.row, share)
		left += share
	}
}

// A pen writes many lines as one short path.
type pen struct {
	strings.Builder
	x, y float64 // where the last line ended
}

func (p *pen) line(x1, y1, x2, y2 float64) {
	x1, y1, x2, y2 = tenths(x1), math.Round(y1), tenths(x2), math.Round(y2)
	if p.Len() == 0 || p.x != x1 || p.y != y1 {
		p.WriteString(svg.D("M", x1, y1))
	}
	if p.x, p.y = x2, y2; x1 == x2 {
		p.WriteString(svg.D("v", y2-y1))
	} else {
		p.WriteString(svg.D("l", x2-x1, y2-y1))
	}
}

// tenths is as fine as a picture of thousands of marks needs to be.
func tenths(x float64) float64 { return math.Round(10*x) / 10 }

// OutlineLegend explains outlines; folded says whether any has a triangle, stopped whether
// any is unfinished, and best whether they mark only the best solution.
func OutlineLegend(folded, stopped, best bool) []column.Entry {
	words := [...]string{"way to a solution", "leads nowhere", "folded, with solutions", "folded, no solution"}
	if best {
		words = [...]string{"way to the best solution", "no better", "folded, with the best", "folded, no better"}
	}
	line := func(colour string, width, dot float64) func(*svg.Canvas, svg.Rect) {
		return func(c *svg.Canvas, r svg.Rect) {
			c.Line(r.X, r.Y+r.H/2, r.X+r.W-5, r.Y+r.H/2, svg.Style{Stroke: colour, Width: width})
			c.Circle(r.X+r.W-5, r.Y+r.H/2, dot, svg.Style{Fill: colour})
		}
	}
	triangle := func(style svg.Style) func(*svg.Canvas, svg.Rect) {
		return func(c *svg.Canvas, r svg.Rect) {
			c.Path(svg.D("M", r.X+r.W/2, r.Y, "l", 9, r.H, "h-18z"), style)
		}
	}
	entries := []column.Entry{{Text: words[0], Mark: line(svg.Good, 3, 5)}, {Text: words[1], Mark: line(svg.Muted, 1, 2.5)}}
	if stopped {
		entries = append(entries, column.Entry{Text: "unfinished", Mark: func(c *svg.Canvas, r svg.Rect) {
			c.Line(r.X, r.Y+r.H/2, r.X+r.W, r.Y+r.H/2, standing)
		}})
	}
	if !folded {
		return entries
	}
	return append(entries, column.Entry{Text: words[2], Mark: triangle(foldedFruitful)},
		column.Entry{Text: words[3], Mark: triangle(foldedFailed)})
}
