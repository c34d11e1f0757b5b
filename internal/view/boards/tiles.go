package boards

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"clew/internal/view/svg"
	"clew/solvers/board"
)

const (
	tileFont  = 0.42 // over a tile's height
	sumHeight = 4.4  // in ems: the bar, the target's label and the equation
)

// wrapTiles returns the shape of a tile, and how many go on a line. A single
// row is broken into lines only when that makes its tiles much larger.
func (s Scene) wrapTiles(width, height float64) (aspect float64, across int) {
	b := s.Board
	aspect, across = clamp(s.widestText()*tileFont+0.45, 1, 6), b.Cols
	size := func(across int) float64 {
		return min(width/(float64(across)*aspect), height/math.Ceil(float64(b.Cols)/float64(across)), 44)
	}
	for _, n := range []int{100, 50, 25, 20, 15, 10, 8, 5, 4, 3, 2} {
		if b.Rows == 1 && n < across && size(n) > size(across)*1.25 {
			across = n
		}
	}
	return aspect, across
}

func (s Scene) drawTiles(c *svg.Canvas, l layout) {
	refused := make([]*board.Entry, len(s.Board.Squares))
	for _, e := range s.Preview {
		refused[s.index(e.Cell)] = &e
	}
	blamed := make([]bool, len(s.Board.Squares))
	for _, cell := range s.Blame {
		blamed[s.index(cell)] = true
	}
	width := l.cell * l.aspect
	left := (l.w - float64(l.across)*width) / 2
	for i, q := range s.Board.Squares {
		r := svg.Rect{X: left + float64(i%l.across)*width, Y: l.top + float64(i/l.across)*l.cell, W: width, H: l.cell}
		drawTile(c, r.Inset(l.cell*0.07), q, refused[i], blamed[i])
	}
}

func drawTile(c *svg.Canvas, r svg.Rect, q board.Square, refused *board.Entry, blamed bool) {
	style := svg.Style{Fill: svg.Light, Stroke: svg.Faint, Width: max(r.H/36, 0.6), Radius: r.H * 0.18}
	font := svg.Font{Size: r.H / 0.86 * tileFont, Color: svg.Ink, Anchor: svg.Middle, Bold: q.Given}
	switch {
	case refused != nil:
		style.Fill, style.Stroke, style.Dash = svg.BadSoft, svg.Bad, svg.D(r.H/8, r.H/11)
		style.Width *= 1.6
		font = tinted(font, svg.Bad, true)
		if refused.Text != "" || refused.Piece != board.NoPiece {
			q.Text, q.Piece = refused.Text, refused.Piece
		}
	case q.Mark == board.Clash:
		style.Fill, blamed = svg.BadSoft, true
	case q.Blocked:
		style.Fill, style.Stroke, font.Color = svg.Wall, svg.Wall, svg.Light
	case q.Mark == board.Chosen:
		style.Fill, style.Stroke, font = svg.Accent, svg.Accent, tinted(font, svg.Light, true)
	case q.Mark == board.Excluded:
		style.Fill, style.Stroke, font.Color = svg.Panel, "", svg.Muted
	}
	c.Rect(r, style)
	if blamed && refused == nil {
		c.Rect(r.Inset(-r.H*0.04), svg.Style{Stroke: svg.Bad, Width: max(r.H/16, 1), Radius: r.H * 0.21})
	}
	if q.Mark == board.Excluded && refused == nil {
		c.Line(r.X+r.W*0.2, r.Y+r.H*0.8, r.X+r.W*0.8, r.Y+r.H*0.2, svg.Style{Stroke: svg.Faint, Width: style.Width, Opacity: 0.7})
	}
	if q.Piece != board.NoPiece {
		c.Group(r.X+(r.W-r.H)/2, r.Y, r.H/unit, func() { c.Path(at(board.Cell{}, outline(q.Piece, r.H)), svg.Style{Fill: font.Color}) })
	} else if q.Text != "" && font.Size >= 4 {
		c.Text(r.X+r.W/2, font.Baseline(r.Y+r.H/2), font.Clip(q.Text, r.W), font)
	}
	if q.Corner != "" && r.H >= 28 {
		small := svg.Font{Size: r.H * 0.22, Color: font.Color}
		c.Text(r.X+r.H*0.1, r.Y+r.H*0.26, small.Clip(q.Corner, r.W*0.8), small)
	}
}

// terms returns the terms of the sum. A refused move that previews one number
// adds it as the last term, which shows the overshoot.
func (s Scene) terms() (terms []int64, refused bool) {
	terms = s.Board.Sum.Terms
	if len(s.Preview) == 1 {
		if n, err := strconv.ParseInt(s.Preview[0].Text, 10, 64); err == nil {
			return append(slices.Clone(terms), n), true
		}
	}
	return terms, false
}

func total(terms []int64) *big.Int {
	sum := new(big.Int)
	for _, term := range terms {
		sum.Add(sum, big.NewInt(term))
	}
	return sum
}

// equation writes terms and their total in at most so many characters, if it
// can, by leaving out the first of them.
func equation(terms []int64, room int) string {
	if len(terms) < 2 {
		return "sum " + total(terms).String()
	}
	text := " = " + total(terms).String()
	for i, term := range slices.Backward(terms) {
		word := strconv.FormatInt(term, 10)
		if i > 0 {
			word = strings.Replace(" + "+word, "+ -", "− ", 1)
		}
		if len(word)+len(text) > room {
			return "…" + text
		}
		text = word + text
	}
	return text
}

// drawSum lays the terms end to end along a bar, towards a post at the target.
func (s Scene) drawSum(c *svg.Canvas, l layout) {
	em, target := l.sum, s.Board.Sum.Target
	terms, refused := s.terms()
	bar := svg.Rect{X: edge + 2, Y: l.h - em*2.7, W: l.w - 2*edge - 4, H: em * 0.7}
	post := bar.X + bar.W*0.8
	c.Rect(bar, svg.Style{Fill: svg.Panel, Stroke: svg.Rule, Radius: 2})

	reached, colour := total(terms).Cmp(big.NewInt(target)) == 0, svg.Accent
	if reached && !refused {
		colour = svg.Good
	}
	lengths := terms
	if slices.ContainsFunc(terms, func(n int64) bool { return n < 0 }) { // no way to lay these end to end
		lengths = nil
	}
	x := bar.X
	for i, n := range lengths {
		style := svg.Style{Fill: colour, Stroke: svg.Paper}
		if refused && i == len(lengths)-1 {
			style = svg.Style{Fill: svg.BadSoft, Stroke: svg.Bad, Width: 1.5, Dash: "4 2"}
		}
		if w := min(float64(n)/max(float64(target), 0.5)*(post-bar.X), bar.X+bar.W-x); w > 0 {
			c.Rect(svg.Rect{X: x, Y: bar.Y, W: w, H: bar.H}, style)
			x += w
		}
	}
	c.Line(post, bar.Y-em*0.3, post, bar.Y+bar.H+em*0.3, svg.Style{Stroke: svg.Ink, Width: 2})
	label, small := "target "+strconv.FormatInt(target, 10), svg.Font{Size: em * 0.8, Color: svg.Muted, Anchor: svg.Middle}
	c.Text(min(post, l.w-small.Width(label)/2), bar.Y-em*0.55, label, small)

	font := svg.Font{Size: em, Color: svg.Ink, Anchor: svg.Middle}
	if refused {
		font.Color = svg.Bad
	} else if reached {
		font = tinted(font, svg.Good, true)
	}
	c.Text(l.w/2, l.h-em*0.45, equation(terms, int(l.w/(em*0.56))), font)
}
