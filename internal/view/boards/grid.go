package boards

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strconv"
	"strings"

	"clew/internal/view/svg"
	"clew/solvers/board"
)

// A grid draws a scene of adjoining squares, each a unit wide.
type grid struct {
	Scene
	c      *svg.Canvas
	pixels float64 // the side of a square on the page
}

func (g grid) draw() {
	g.drawGround()
	g.drawAttacks()
	g.drawRules()
	g.drawThread()
	g.drawPieces()
	g.drawTexts()
	g.drawRefusal()
}

// stroke returns a width in units that is no thinner than so many pixels.
func (g grid) stroke(units, pixels float64) float64 { return max(units, pixels*unit/g.pixels) }

func (g grid) whole() svg.Rect {
	return svg.Rect{W: float64(g.Board.Cols * unit), H: float64(g.Board.Rows * unit)}
}

func (g grid) drawGround() {
	if g.Board.Style == board.Chequered {
		g.c.Rect(g.whole(), svg.Style{Fill: svg.Buff})
		var d strings.Builder
		for row := range g.Board.Rows { // each row is one dashed line, drawn from its first dark square
			first := 1 - row%2
			d.WriteString(svg.D("M", first*unit, row*unit+unit/2, "H", g.Board.Cols*unit))
		}
		g.c.Path(d.String(), svg.Style{Stroke: svg.Slate, Width: unit, Dash: "100"})
	} else {
		g.c.Rect(g.whole(), svg.Style{Fill: svg.Light})
	}
	g.fill(svg.AccentSoft, func(q board.Square) bool { return q.Mark == board.Chosen })
	g.fill(svg.Wall, func(q board.Square) bool { return q.Blocked })
	g.fill(svg.BadSoft, func(q board.Square) bool { return q.Mark == board.Clash })
	var d strings.Builder
	for _, c := range g.troubled() {
		if !g.Board.At(c).Blocked {
			d.WriteString(at(c, "h100v100h-100z"))
		}
	}
	g.c.Path(d.String(), svg.Style{Fill: svg.BadSoft})
}

// troubled lists the cells of a refusal: those blamed, and those previewed.
func (g grid) troubled() []board.Cell {
	cells := append([]board.Cell{}, g.Blame...)
	for _, e := range g.Preview {
		cells = append(cells, e.Cell)
	}
	return cells
}

// fill paints the squares that pass a test, a run at a time. The walls of a
// large maze take a tenth of the space as a bitmap.
func (g grid) fill(colour string, test func(board.Square) bool) {
	const mostRuns = 2500
	b := g.Board
	var d strings.Builder
	for i, runs := 0, 0; i < len(b.Squares); i++ {
		if !test(b.Squares[i]) {
			continue
		}
		first := i
		for (i+1)%b.Cols != 0 && test(b.Squares[i+1]) {
			i++
		}
		if runs++; runs > mostRuns {
			g.c.Bitmap(g.whole(), bitmap(b, colour, test))
			return
		}
		c := g.cell(first)
		d.WriteString(svg.D("M", c.Col, c.Row, "h", i+1-first, "v1H", c.Col, "z"))
	}
	if d.Len() > 0 {
		g.c.Group(0, 0, unit, func() { g.c.Path(d.String(), svg.Style{Fill: colour}) })
	}
}

func bitmap(b board.Board, colour string, test func(board.Square) bool) []byte {
	rgb, _ := strconv.ParseUint(colour[1:], 16, 24) // the palette's colours are all #rrggbb
	ink := color.NRGBA{R: byte(rgb >> 16), G: byte(rgb >> 8), B: byte(rgb), A: 255}
	picture := image.NewPaletted(image.Rect(0, 0, b.Cols, b.Rows), color.Palette{color.Transparent, ink})
	for i, square := range b.Squares {
		if test(square) {
			picture.Pix[i] = 1
		}
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // fails only for an empty picture
	return file.Bytes()
}

// drawAttacks joins a refused piece or digit to each culprit in line with it.
func (g grid) drawAttacks() {
	if len(g.Preview) != 1 || g.Board.Style == board.Walled {
		return
	}
	to := g.Preview[0].Cell
	var d strings.Builder
	for _, from := range g.Blame {
		down, across := to.Row-from.Row, to.Col-from.Col
		diagonal := g.Board.Style == board.Chequered && down*down == across*across
		if from != to && (down == 0 || across == 0 || diagonal) {
			d.WriteString(at(from, svg.D("m50 50l", across*unit, down*unit)))
		}
	}
	if g.Board.Style == board.Chequered {
		g.c.Path(d.String(), svg.Style{Stroke: svg.Bad, Width: g.stroke(7, 1.5), Round: true})
	} else {
		g.c.Path(d.String(), svg.Style{Stroke: svg.BadSoft, Width: 56})
	}
}

func (g grid) drawRules() {
	b := g.Board
	if b.Style == board.Grid && g.pixels >= 5 {
		g.c.Path(g.rules(1, 1), svg.Style{Stroke: svg.Faint, Width: g.stroke(1.5, 0.6)})
	} else if b.Style == board.Walled && g.pixels >= 14 {
		g.c.Path(g.rules(1, 1), svg.Style{Stroke: svg.Faint, Width: g.stroke(1.5, 0.6), Opacity: 0.4})
	}
	heavy := svg.Style{Stroke: svg.Wall, Width: clamp(g.pixels/16, 1, 2.5) * unit / g.pixels}
	g.c.Path(g.rules(b.BoxRows, b.BoxCols), heavy)
	g.c.Rect(g.whole(), heavy)
}

// rules returns the lines after every so many rows and columns; 0 for none.
func (g grid) rules(rows, cols int) string {
	var d strings.Builder
	for row := rows; rows > 0 && row < g.Board.Rows; row += rows {
		d.WriteString(svg.D("M0 ", row*unit, "H", g.Board.Cols*unit))
	}
	for col := cols; cols > 0 && col < g.Board.Cols; col += cols {
		d.WriteString(svg.D("M", col*unit, 0, "V", g.Board.Rows*unit))
	}
	return d.String()
}

func (g grid) drawPieces() {
	var men, balls, turns, flags, dots, clashes strings.Builder
	for i, q := range g.Board.Squares {
		switch c := g.cell(i); {
		case q.Piece == board.Start:
			balls.WriteString(g.landmark(c, ball))
			if g.pixels >= 20 {
				turns.WriteString(at(c, yarn))
			}
		case q.Piece == board.Exit:
			flags.WriteString(g.landmark(c, flag))
		case q.Piece != board.NoPiece:
			men.WriteString(at(c, outline(q.Piece, g.pixels)))
		case q.Mark == board.Excluded && q.Text == "" && g.pixels >= 5:
			dots.WriteString(at(c, dot))
		}
		if q.Mark == board.Clash {
			clashes.WriteString(at(g.cell(i), ring))
		}
	}
	g.c.Path(dots.String(), svg.Style{Fill: svg.Muted, Opacity: 0.7})
	g.c.Path(men.String(), svg.Style{Fill: svg.Ink})
	g.c.Path(balls.String(), svg.Style{Fill: svg.Accent})
	g.c.Path(turns.String(), svg.Style{Stroke: svg.Light, Width: 3, Round: true})
	g.c.Path(flags.String(), svg.Style{Fill: svg.Good})
	g.c.Path(clashes.String(), svg.Style{Stroke: svg.Bad, Width: g.stroke(6, 1.2)})
}

// landmark keeps the start or exit of a large maze big enough to find, as a disc.
func (g grid) landmark(c board.Cell, shape string) string {
	if g.pixels >= 9 {
		return at(c, shape)
	}
	radius := g.stroke(40, min(4, g.pixels*float64(g.Board.Cols)/30))
	return at(c, svg.D("m", 50, 50-radius, "a", radius, radius, " 0 1 1-1 0z"))
}

func (g grid) drawTexts() {
	if g.pixels < 7 {
		return
	}
	font := g.font()
	var given, found, reversed, corners []svg.Label
	for i, q := range g.Board.Squares {
		c := g.cell(i)
		corner := q.Corner
		if q.Piece != board.NoPiece && corner == "" {
			corner = q.Text
		}
		if corner != "" && g.pixels >= 20 {
			corners = append(corners, svg.Label{X: float64(c.Col*unit + 6), Y: float64(c.Row*unit + 26), Text: svg.Font{Size: 25}.Clip(corner, 90)})
		}
		switch {
		case q.Text == "" || q.Piece != board.NoPiece:
		case q.Blocked:
			reversed = append(reversed, centred(c, q.Text, font))
		case q.Given:
			given = append(given, centred(c, q.Text, font))
		default:
			found = append(found, centred(c, q.Text, font))
		}
	}
	g.c.Texts(corners, svg.Font{Size: 25, Color: svg.Muted})
	g.c.Texts(reversed, tinted(font, svg.Light, false))
	g.c.Texts(given, tinted(font, svg.Ink, true))
	g.c.Texts(found, tinted(font, svg.Accent, false))
}

// font returns the one font that fits the longest text on the board.
func (g grid) font() svg.Font {
	return svg.Font{Size: clamp(80/g.widestText(), 20, 60), Anchor: svg.Middle}
}

// widestText returns the width, in ems, of the widest text in a square.
func (s Scene) widestText() float64 {
	em := svg.Font{Size: 1}
	widest := 0.5
	for _, q := range s.Board.Squares {
		widest = max(widest, em.Width(q.Text))
	}
	for _, e := range s.Preview {
		widest = max(widest, em.Width(e.Text))
	}
	return widest
}

func centred(c board.Cell, text string, f svg.Font) svg.Label {
	return svg.Label{X: float64(c.Col*unit + unit/2), Y: float64(c.Row*unit + int(f.Baseline(unit/2+1))), Text: f.Clip(text, 96)}
}

func tinted(f svg.Font, colour string, bold bool) svg.Font {
	f.Color, f.Bold = colour, bold
	return f
}
