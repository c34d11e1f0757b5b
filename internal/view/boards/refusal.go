package boards

import (
	"strings"

	"clew/internal/view/svg"
	"clew/solvers/board"
)

// drawRefusal rings each culprit, and shows the refused move inside dashes.
func (g grid) drawRefusal() {
	var rings, dashes, ghosts, crosses strings.Builder
	var texts, rivals []svg.Label
	blamed := map[board.Cell]bool{}
	for _, c := range g.Blame {
		blamed[c] = true
		rings.WriteString(at(c, ring))
	}
	font := tinted(g.font(), svg.Bad, true)
	for _, e := range g.Preview {
		if !blamed[e.Cell] {
			dashes.WriteString(at(e.Cell, ring))
		}
		switch under := g.Board.At(e.Cell); {
		case e.Piece != board.NoPiece:
			ghosts.WriteString(at(e.Cell, outline(e.Piece, g.pixels)))
		case e.Text == "":
			crosses.WriteString(at(e.Cell, cross))
		case under.Text == "":
			texts = append(texts, centred(e.Cell, e.Text, font))
		case under.Text != e.Text: // both must be legible, so the newcomer takes a corner
			x, y := float64(e.Cell.Col*unit+84), float64(e.Cell.Row*unit+16)
			rivals = append(rivals, svg.Label{X: x, Y: y + 13, Text: svg.Font{Size: 36}.Clip(e.Text, 44)})
		}
	}
	g.drawRefusedStep()
	g.c.Path(rings.String(), svg.Style{Stroke: svg.Bad, Width: g.stroke(7, 1.5)})
	g.c.Path(dashes.String(), svg.Style{Stroke: svg.Bad, Width: g.stroke(4, 1), Dash: "12 9"})
	g.c.Path(ghosts.String(), svg.Style{Fill: svg.BadSoft, Stroke: svg.Bad, Width: g.stroke(3, 0.8), Round: true})
	g.c.Path(crosses.String(), svg.Style{Stroke: svg.Bad, Width: g.stroke(10, 1.5), Round: true})
	if g.pixels >= 7 {
		g.c.Texts(texts, font)
		for _, rival := range rivals {
			g.c.Circle(rival.X, rival.Y-13, 25, svg.Style{Fill: svg.Bad})
		}
		g.c.Texts(rivals, svg.Font{Size: 36, Color: svg.Light, Bold: true, Anchor: svg.Middle})
	}
}

// drawRefusedStep dots the way from the end of the thread to where it may not go.
func (g grid) drawRefusedStep() {
	path, cells := g.Board.Path, g.troubled()
	if len(path) == 0 || len(cells) == 0 {
		return
	}
	from, to := path[len(path)-1], cells[len(cells)-1]
	if len(g.Preview) == 1 || len(cells) == 1 {
		d := at(from, svg.D("m50 50l", (to.Col-from.Col)*unit*3/4, (to.Row-from.Row)*unit*3/4))
		g.c.Path(d, svg.Style{Stroke: svg.Bad, Width: g.stroke(9, 1.5), Dash: "1 16", Round: true})
	}
}
