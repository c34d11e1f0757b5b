package boards

import (
	"maps"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"clew/render/internal/svg"
	"clew/render/internal/table"
	"clew/solvers/board"
)

// The viewer's board/graph.js repeats this file.

const (
	nameSize   = 40  // of a name that is too long to go inside its vertex, in units
	nameWidth  = 300 // the most
	widestName = 1.8 // in ems, of those that go inside
	choiceSize = 34  // of the mark for a colour that a vertex may still take
	keyWidth   = 5.2 // of one colour in the key, in ems
	leastApart = 1.8 // from the middle of a vertex to that of its neighbour, in vertices
)

// reach is how far a vertex's name and choices stand out from its middle, in vertices.
func (s Scene) reach() float64 {
	hung := float64(min(colours(s.Board.Network), len(table.Colours))) * choiceSize
	if widest := s.widestText(); widest > widestName {
		hung = max(hung, min(widest*nameSize, nameWidth))
	}
	return max(0.7, hung/2/unit+0.1)
}

// Sprawl is how many times further apart than usual a graph's vertices must be, for what hangs from them.
func (s Scene) Sprawl() float64 { return max(1, 2*s.reach()/leastApart) }

// fitGraph sizes the vertices by the distance between them, and spreads them over the rest of the room.
func (s Scene) fitGraph(width, height float64) layout {
	p, listed := planOf(s.Board.Network), min(colours(s.Board.Network), len(table.Colours))
	l := layout{plan: p}
	var below float64
	if room := min(width, height); listed > 0 && room >= numberedFrom {
		l.numbers = clamp(room/22, 12, 16)
		l.across = min(listed, int(width/(keyWidth*l.numbers)))
		below = math.Ceil(float64(listed)/float64(l.across)) * l.numbers * 1.5
	}
	// What hangs from a vertex needs a margin, which is measured in vertices.
	side, top, bottom := s.reach(), 0.7, 0.7
	if s.widestText() > widestName {
		top = 1.15
	}
	if listed > 0 {
		bottom = 1.1
	}
	apart := leastApart * s.Sprawl()
	across, down := p.extent.x/p.spacing*apart, p.extent.y/p.spacing*apart
	l.cell = max(min(width/(across+2*side), (height-below)/(down+top+bottom), 44), min(width, height)/60)
	l.spread = min((width-2*side*l.cell)/max(p.extent.x, 1), (height-below-(top+bottom)*l.cell)/max(p.extent.y, 1), 5*l.cell/p.spacing)
	l.w = max(p.extent.x*l.spread+2*side*l.cell, float64(l.across)*keyWidth*l.numbers)
	l.left, l.top = (l.w-p.extent.x*l.spread)/2, top*l.cell
	l.h = p.extent.y*l.spread + (top+bottom)*l.cell + below
	return l
}

// A graph draws a scene of vertices, each a unit wide.
type graph struct {
	grid
	places []point
}

func (s Scene) drawGraph(c *svg.Canvas, l layout) {
	g := graph{grid: grid{s, c, l.cell}}
	for _, p := range l.plan.places {
		g.places = append(g.places, point{math.Round(p.x * l.spread * unit / l.cell), math.Round(p.y * l.spread * unit / l.cell)})
	}
	c.Group(l.left, l.top, l.cell/unit, func() {
		g.drawEdges()
		g.drawTour()
		g.drawLengths()
		g.drawVertices()
		g.drawRings()
		g.drawNames()
		g.drawColoursLeft()
	})
	if l.numbers > 0 {
		drawColourKey(c, l, min(colours(s.Board.Network), len(table.Colours)))
	}
}

func (g graph) place(c board.Cell) point { return g.places[g.index(c)] }

func segment(a, b point) string { return svg.D("M", a.x, a.y, "L", b.x, b.y) }

// drawEdges sets apart an edge whose ends have one colour, or that joins a refused vertex to a culprit.
func (g graph) drawEdges() {
	refused := func(vertex int) bool {
		return slices.ContainsFunc(g.refused(), func(e board.Entry) bool { return g.index(e.Cell) == vertex && e.Colour != 0 })
	}
	blamed := func(vertex int) bool { return slices.Contains(g.Blame, g.cell(vertex)) }
	var plain, broken strings.Builder
	for _, e := range g.Board.Network.Edges {
		lines, colour := &plain, g.Board.Squares[e.From].Colour
		if colour != 0 && colour == g.Board.Squares[e.To].Colour || refused(e.From) && blamed(e.To) || refused(e.To) && blamed(e.From) {
			lines = &broken
		}
		lines.WriteString(segment(g.places[e.From], g.places[e.To]))
	}
	g.c.Path(plain.String(), svg.Style{Stroke: svg.Faint, Width: g.stroke(3.5, 0.6)})
	g.c.Path(broken.String(), svg.Style{Stroke: svg.Bad, Width: g.stroke(12, 2)})
}

// drawTour draws the path, and in dashes a step from its end that is not on it.
func (g graph) drawTour() {
	path := g.Board.Path
	if len(path) == 0 {
		return
	}
	var lines, heads strings.Builder
	for i := 1; i < len(path); i++ {
		from, to := g.place(path[i-1]), g.place(path[i])
		lines.WriteString(segment(from, to))
		if length := math.Hypot(to.x-from.x, to.y-from.y); length > 1.5*unit {
			ahead := point{(to.x - from.x) / length, (to.y - from.y) / length}
			heads.WriteString(arrowhead(to.plus(ahead, -72), ahead, 22))
		}
	}
	g.c.Path(lines.String(), svg.Style{Stroke: svg.Accent, Width: g.stroke(11, 1.8), Round: true})
	g.c.Path(heads.String(), svg.Style{Fill: svg.Accent})
	if len(g.Preview) == 1 && g.Outcome != Made {
		g.c.Path(segment(g.place(path[len(path)-1]), g.place(g.Preview[0].Cell)), svg.Style{Stroke: looks[g.Outcome].ink, Width: g.stroke(9, 1.5), Dash: "20 14"})
	}
}

// drawLengths labels the edges: all of a few, or else those on the path. Edges often cross at their middles, so labels stand off them.
func (g graph) drawLengths() {
	const few = 21
	edges, walked := g.Board.Network.Edges, map[[2]int]bool{}
	for i := 1; i < len(g.Board.Path); i++ {
		from, to := g.index(g.Board.Path[i-1]), g.index(g.Board.Path[i])
		walked[[2]int{from, to}], walked[[2]int{to, from}] = true, true
	}
	var labels []svg.Label
	for _, e := range edges {
		if e.Label != "" && (len(edges) <= few || walked[[2]int{e.From, e.To}]) {
			at := point{}.plus(g.places[e.From], 0.57).plus(g.places[e.To], 0.43)
			labels = append(labels, svg.Label{X: at.x, Y: at.y, Text: e.Label})
		}
	}
	g.drawTags(labels, svg.Font{Size: 34, Color: svg.Muted})
}

// drawTags writes labels, each centred on its point, on a patch of paper that hides the edges behind it.
func (g graph) drawTags(labels []svg.Label, font svg.Font) {
	if font.Anchor = svg.Middle; font.Size*g.pixels/unit < legible {
		return
	}
	patches := make([]svg.Rect, len(labels))
	for i, l := range labels {
		text := font.Clip(l.Text, nameWidth)
		w := font.Width(text) + 10
		patches[i] = svg.Rect{X: l.X - w/2, Y: l.Y - font.Size*0.55, W: w, H: font.Size * 1.1}
		labels[i] = svg.Label{X: l.X, Y: font.Baseline(l.Y), Text: text}
	}
	g.c.Rects(patches, svg.Style{Fill: svg.Paper, Radius: 10})
	g.c.Texts(labels, font)
}

// shown returns the squares with the colour of a refused move on them.
func (g graph) shown() []board.Square {
	squares := slices.Clone(g.Board.Squares)
	for _, e := range g.refused() {
		if e.Colour != 0 {
			squares[g.index(e.Cell)].Colour = e.Colour
		}
	}
	for _, c := range g.Board.Path {
		if q := &squares[g.index(c)]; q.Mark == board.NoMark {
			q.Mark = board.Chosen
		}
	}
	return squares
}

// vertexLook gives a vertex its shape and colours. Each colour has a shape of its own, for those who cannot tell them apart.
func vertexLook(q board.Square) (shape, fill, ink string) {
	if q.Colour != 0 {
		look := table.Colours[(q.Colour-1)%len(table.Colours)]
		return look.Outline, table.Palette[look.Name].Light, svg.OnColour
	}
	return shapes.Vertex, tileLooks[q.Mark].fill, tileLooks[q.Mark].ink
}

func (g graph) drawVertices() {
	type paint struct{ shape, fill string }
	var order []paint
	paths := map[paint]string{}
	for i, q := range g.shown() {
		shape, fill, _ := vertexLook(q)
		p := paint{shape, fill}
		if paths[p] == "" {
			order = append(order, p)
		}
		paths[p] += svg.D("M", g.places[i].x, g.places[i].y, shape)
	}
	for _, p := range order {
		g.c.Path(paths[p], svg.Style{Fill: p.fill, Stroke: svg.Frame, Width: g.stroke(4, 0.7), Round: true})
	}
}

// drawRings rings the culprits and clashes, and the vertex of the move.
func (g graph) drawRings() {
	var culprits, moved strings.Builder
	for i, q := range g.Board.Squares {
		halo, c := svg.D("M", g.places[i].x, g.places[i].y, shapes.Halo), g.cell(i)
		if q.Mark == board.Clash || slices.Contains(g.Blame, c) {
			culprits.WriteString(halo)
		} else if slices.ContainsFunc(g.Preview, func(e board.Entry) bool { return e.Cell == c }) {
			moved.WriteString(halo)
		}
	}
	style := svg.Style{Stroke: svg.Bad, Width: g.stroke(7, 1.5)}
	g.c.Path(culprits.String(), style)
	if style.Stroke = looks[g.Outcome].ink; g.Outcome != Made {
		style.Dash = "20 14"
	}
	g.c.Path(moved.String(), style)
}

// drawNames writes short names inside the vertices, and long ones above. Small print goes
// beside a vertex, as does the number of a colour that has no shape of its own.
func (g graph) drawNames() {
	widest := g.widestText()
	font := svg.Font{Size: min(56/widest, 46), Anchor: svg.Middle}
	var above, beside []svg.Label
	inside := map[string][]svg.Label{}
	for i, q := range g.shown() {
		_, _, ink := vertexLook(q)
		p := g.places[i]
		if q.Text != "" && widest > widestName {
			above = append(above, svg.Label{X: p.x, Y: p.y - 90, Text: q.Text})
		} else if q.Text != "" && font.Size*g.pixels/unit >= legible {
			inside[ink] = append(inside[ink], svg.Label{X: p.x, Y: font.Baseline(p.y), Text: q.Text})
		}
		if q.Colour > len(table.Colours) {
			q.Corner = "#" + strconv.Itoa(q.Colour)
		}
		if q.Corner != "" {
			beside = append(beside, svg.Label{X: p.x, Y: p.y + 72, Text: q.Corner})
		}
	}
	for _, ink := range slices.Sorted(maps.Keys(inside)) {
		g.c.Texts(inside[ink], tinted(font, ink, true))
	}
	g.drawTags(above, svg.Font{Size: nameSize})
	g.drawTags(beside, svg.Font{Size: 32, Color: svg.Muted})
}

// drawColoursLeft hangs under each vertex the colours that it may still take, each in a slot of its own. Very many are only counted.
func (g graph) drawColoursLeft() {
	const scale = choiceSize * 0.8 / unit
	all := colours(g.Board.Network)
	var trays []svg.Rect
	var counts []svg.Label
	marks := make([]string, len(table.Colours))
	for i, q := range g.shown() {
		p := g.places[i].plus(point{0, 1}, 84)
		switch {
		case q.Choices == 0 || q.Colour != 0 || all == 0 || g.pixels < 14:
		case all > len(table.Colours):
			counts = append(counts, svg.Label{X: p.x, Y: p.y, Text: strconv.Itoa(bits.OnesCount32(uint32(q.Choices))) + " left"})
		default:
			left := p.x - float64(all)*choiceSize/2
			trays = append(trays, svg.Rect{X: left - 4, Y: p.y - choiceSize/2 - 3, W: float64(all)*choiceSize + 8, H: choiceSize + 6})
			for n := range all {
				if q.Choices.Has(n + 1) {
					marks[n] += svg.D("M", whole((left+(float64(n)+0.5)*choiceSize)/scale), whole(p.y/scale), table.Colours[n].Outline)
				}
			}
		}
	}
	g.drawTags(counts, svg.Font{Size: 32, Color: svg.Muted})
	if len(trays) == 0 {
		return
	}
	g.c.Rects(trays, svg.Style{Fill: svg.Paper, Stroke: svg.Rule, Width: g.stroke(2, 0.6), Radius: 12})
	g.c.Group(0, 0, scale, func() {
		for n, look := range table.Colours {
			g.c.Path(marks[n], svg.Style{Fill: table.Palette[look.Name].Light, Stroke: svg.Frame, Width: g.stroke(2, 0.6) / scale, Round: true})
		}
	})
}

// drawColourKey names the first so many colours, under the graph.
func drawColourKey(c *svg.Canvas, l layout, listed int) {
	font, lines := svg.Font{Size: l.numbers, Color: svg.Muted}, math.Ceil(float64(listed)/float64(l.across))
	var names []svg.Label
	for n, look := range table.Colours[:listed] {
		x := (l.w-float64(l.across)*keyWidth*l.numbers)/2 + (float64(n%l.across)*keyWidth+1)*l.numbers
		y := l.h - (lines-float64(n/l.across)-0.5)*l.numbers*1.5
		c.Group(x, y, l.numbers/unit, func() {
			c.Path("M0 0"+look.Outline, svg.Style{Fill: table.Palette[look.Name].Light, Stroke: svg.Frame, Width: 7, Round: true})
		})
		names = append(names, svg.Label{X: x + l.numbers*0.9, Y: font.Baseline(y), Text: look.Name})
	}
	c.Texts(names, font)
}
