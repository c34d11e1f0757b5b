package tree

import (
	"slices"
	"strings"

	"clew/internal/view/sheet"
	"clew/internal/view/svg"
)

// An outline is a whole tree without labels, to be taken in at a glance: each
// subtree is as wide as it is large, and a folded one is a triangle down to its
// deepest node. The viewer's tree/outline.js repeats it.
type outline struct {
	row       float64
	lines     [2]strings.Builder // to nodes without solutions, and with
	triangles [2]strings.Builder
	dots      [2]strings.Builder // dead ends, and solutions
}

// Depth is that of the deepest node.
func (s *Survey) Depth() int { return s.Root.height }

// DrawOutline draws the tree in r, whose height stands for so many moves.
func (s *Survey) DrawOutline(c *svg.Canvas, r svg.Rect, depth int) {
	o := outline{row: r.H / float64(max(depth, 1))}
	o.add(s.Root, r.X, r.Y, r.W)
	dot := dotSize(r.W / float64(s.Root.Nodes))
	c.Path(o.triangles[0].String(), foldedFailed)
	c.Path(o.triangles[1].String(), foldedFruitful)
	c.Path(o.lines[0].String(), svg.Style{Stroke: svg.Muted, Width: max(dot/5, 0.5), Opacity: 0.8})
	c.Path(o.lines[1].String(), svg.Style{Stroke: svg.Good, Width: max(dot/2, 1.6), Round: true})
	c.Path(o.dots[0].String(), svg.Style{Stroke: svg.Muted, Width: dot, Round: true})
	c.Path(o.dots[1].String(), svg.Style{Stroke: svg.Good, Width: dot + 5, Round: true})
}

var (
	foldedFailed   = svg.Style{Fill: svg.Faint, Opacity: 0.55}
	foldedFruitful = svg.Style{Fill: svg.Good, Opacity: 0.55}
)

func dotSize(roomPerNode float64) float64 { return min(max(1.6*roomPerNode, 1), 7) }

func (o *outline) add(n *Node, left, y, width float64) {
	x := left + width/2
	if n.Kind == Solved {
		o.dots[1].WriteString(svg.D("M", x, y, "h0"))
	} else if n.Nodes == 1 {
		o.dots[0].WriteString(svg.D("M", x, y, "h0"))
	}
	if len(n.Children) == 0 && n.Nodes > 1 {
		o.triangles[min(n.Solutions, 1)].WriteString(svg.D("M", x, y, "l", width/2, o.row*float64(n.height), "h", -width, "z"))
	}
	for _, child := range n.Children {
		if !child.refused() {
			share := width * float64(child.Nodes) / float64(n.Nodes-1)
			o.lines[min(child.Solutions, 1)].WriteString(svg.D("M", x, y, "L", left+share/2, y+o.row))
			o.add(child, left, y+o.row, share)
			left += share
		}
	}
}

// OutlineLegend explains outlines; folded says whether any has a triangle.
func OutlineLegend(folded bool) []sheet.Entry {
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
	entries := []sheet.Entry{{Text: "solution", Mark: line(svg.Good, 3, 5)}, {Text: "dead end", Mark: line(svg.Muted, 1, 2.5)}}
	if !folded {
		return entries
	}
	return append(entries, sheet.Entry{Text: "folded, with solutions", Mark: triangle(foldedFruitful)},
		sheet.Entry{Text: "folded, no solution", Mark: triangle(foldedFailed)})
}

// DropRejections keeps only the counts of refused moves, and reports whether
// any moves made are folded.
func (s *Survey) DropRejections() (folded bool) {
	for n := range s.Root.All() {
		n.Children = slices.DeleteFunc(n.Children, (*Node).refused)
		folded = folded || n.Nodes > 1 && len(n.Children) == 0
	}
	return folded
}
