package gallery

import (
	"math"
	"slices"

	"clew/render/internal/svg"
	"clew/solvers/board"
)

// The measurements of the still picture, in pixels.
const (
	page      = 860 // the widest row of panels
	margin    = 20
	gap       = 24
	rowGap    = 20  // is wider than any gap in a panel, so a page ends there
	narrowest = 300 // leaves room for a caption

	smallPrint = 17 // is legible in the widest picture; see [svg.Legible]
)

var (
	titleFont   = svg.Font{Size: 23, Bold: true}
	summaryFont = svg.Font{Size: 18}
	labelFont   = svg.Font{Size: smallPrint, Bold: true, Color: svg.Muted}
	textFont    = svg.Font{Size: smallPrint}
	movesFont   = svg.Font{Size: smallPrint, Bold: true, Color: svg.Accent}
)

// arrange returns how many panels go in a row, and the side of the square that
// each board is fitted into: as many as stay legible, in rows of even length.
func (g Gallery) arrange() (columns int, size float64) {
	var need float64
	for _, p := range g.Panels {
		need = max(need, p.need())
	}
	n := max(len(g.Panels), 1)
	columns = max(1, min(4, n, int((page+gap)/(need+gap))))
	rows := (n + columns - 1) / columns
	columns = (n + rows - 1) / rows
	return columns, math.Floor(min(float64((page+gap)/columns-gap), max(need*1.3, 400)))
}

// need returns the least width at which the panel is easily read.
func (p Panel) need() float64 {
	b := p.Board
	side := float64(max(b.Rows, b.Cols))
	var need float64
	switch {
	case len(b.Squares) == 0:
		need = min(movesFont.Width(p.trail())+2*padding, 400)
	case b.Style == board.Tiles:
		w, _ := p.Size(math.MaxInt32, math.MaxInt32)
		need = min(w*0.5, max(400, math.Sqrt(w*50)))
	case b.Style == board.Graph:
		need = min(85*math.Sqrt(float64(len(b.Squares)))*p.Sprawl(), 600)
	case b.Style == board.Walled:
		need = 14 * side
	case slices.ContainsFunc(b.Squares, func(q board.Square) bool { return q.Choices != 0 || len(q.Corner) > 3 }):
		need = max(36*side+30, 260) // for the small print
	default:
		need = 20*side + 30
	}
	if p.Text != "" {
		return max(need, 260)
	}
	return max(need, 190)
}

// still puts fewer panels in a row if their text would be too small on paper, where a narrower picture is printed larger.
func (g Gallery) still(title, desc string) string {
	g.Panels = slices.Clone(g.Panels)
	columns, size := g.arrange()
	for i := range g.Panels {
		g.Panels[i].SmallPrint = smallPrint
	}
	for ; ; columns-- {
		var c svg.Canvas
		if width, height := g.draw(&c, columns, size); columns == 1 || c.Prints(width) {
			return c.Document(width, height, title, desc)
		}
	}
}

// draw returns the size of the picture.
func (g Gallery) draw(c *svg.Canvas, columns int, size float64) (float64, float64) {
	var column float64
	for _, p := range g.Panels {
		w, _ := p.Size(size, size)
		if w == 0 {
			w = size
		}
		column = max(column, w, min(size, max(labelFont.Width(p.Label), textFont.Width(p.Text+p.Note))))
	}
	heading := min(max(titleFont.Width(g.Title), summaryFont.Width(g.Summary)), 640)
	width := math.Ceil(max(float64(columns)*(column+gap)-gap, heading, narrowest))

	y := c.Paragraph(margin, margin-4, titleFont.Wrap(g.Title, width), titleFont)
	y = c.Paragraph(margin, y, summaryFont.Wrap(g.Summary, width), summaryFont)
	if g.Title+g.Summary == "" {
		y -= 10
	}
	for row := range slices.Chunk(g.Panels, columns) {
		top := math.Ceil(y) + rowGap
		for i, p := range row {
			y = max(y, p.draw(c, margin+float64(i)*(math.Ceil(column)+gap), top, column, size))
		}
	}
	return width + 2*margin, math.Ceil(y) + margin
}

// draw draws the panel in a column, and returns the y below it.
func (p Panel) draw(c *svg.Canvas, x, y, column, size float64) float64 {
	y = math.Ceil(c.Paragraph(x, y, labelFont.Wrap(p.Label, column), labelFont))
	if p.Label != "" {
		y += 4
	}
	h := p.DrawAt(c, x, y, size)
	y = boxed(c, x, y+h, column, p.trail(), movesFont, svg.AccentSoft)
	if p.Text != "" {
		y = c.Paragraph(x, y+6, textFont.Wrap(p.Text, column), textFont) + 4
	}
	if p.Note != "" {
		y = boxed(c, x, y+4, column, p.Note, textFont, svg.NoteSoft)
	}
	return y
}

const padding = 9

// boxed writes text on a tinted box, and returns the y below it.
func boxed(c *svg.Canvas, x, y, width float64, text string, font svg.Font, tint string) float64 {
	if text == "" {
		return y
	}
	lines := font.Wrap(text, width-2*padding)
	height := float64(len(lines))*font.Leading() + 2*padding
	c.Rect(svg.Rect{X: x, Y: y, W: width, H: height}, svg.Style{Fill: tint, Radius: 6})
	c.Paragraph(x+padding, y+padding, lines, font)
	return y + height
}
