package growth

import (
	"math"
	"slices"
	"strconv"

	"github.com/go-echarts/go-echarts/v2/opts"

	"clew/render/internal/chart"
	"clew/render/internal/column"
	"clew/render/internal/svg"
	"clew/render/internal/tree"
)

// A pen tells a curve from the others by its colour, and without colour by its marker or dashes.
type pen struct {
	colour, themed string
	symbol         string // as ECharts names it; empty for a reference
	dash, dashName string
}

var (
	searchPens = []pen{
		{colour: svg.Accent, themed: chart.Accent, symbol: "circle"},
		{colour: svg.Bad, themed: chart.Bad, symbol: "rect"},
		{colour: svg.Good, themed: chart.Good, symbol: "triangle"},
		{colour: svg.Note, themed: chart.Note, symbol: "diamond"},
		{colour: svg.Ink, themed: chart.Ink, symbol: "circle"},
	}
	referencePens = []pen{
		{colour: svg.Muted, themed: chart.Muted, dash: "8 4", dashName: "dashed"},
		{colour: svg.Muted, themed: chart.Muted, dash: "2 3", dashName: "dotted"},
		{colour: svg.Muted, themed: chart.Muted, dashName: "solid"},
	}
)

func (p *plot) pen(i int) pen {
	if first := slices.IndexFunc(p.curves, func(c curve) bool { return c.reference }); p.curves[i].reference {
		return referencePens[(i-first)%len(referencePens)]
	}
	return searchPens[i%len(searchPens)]
}

// low is the foot of a point's bar, which a log scale cannot take below 1.
func (pt point) low() float64 { return max(pt.nodes-pt.spread, 1) }

// decades returns the top of the scale and the step between its rules, as powers of ten.
func (p *plot) decades() (top, step int) {
	top = 1
	for _, c := range p.curves {
		for _, pt := range c.points {
			top = max(top, int(math.Ceil(math.Log10(max(pt.nodes+pt.spread, 1)))))
		}
	}
	step = (top + 9) / 10
	return (top + step - 1) / step * step, step
}

func (p *plot) option() chart.Option {
	top, _ := p.decades()
	var series []chart.Series
	for i, each := range p.curves {
		series = append(series, each.series(p.pen(i)))
	}
	return chart.OnAxes("size", p.sizes, opts.YAxis{Name: "nodes", Type: "log", Min: 1, Max: math.Pow10(top)}, series)
}

// A storedPoint is a point as the viewer takes it. The tooltip gives its reading, in which an estimate is not exact.
type storedPoint struct {
	Value   float64 `json:"value"`
	Reading string  `json:"reading"`
	Symbol  string  `json:"symbol,omitempty"`
}

func (c curve) series(pen pen) chart.Series {
	s := chart.Series{Type: "line", Name: c.name, Color: pen.themed, SymbolSize: 11,
		Symbol: "none", LineStyle: &opts.LineStyle{Width: 1.5, Type: pen.dashName}}
	if !c.reference {
		s.Symbol, s.LineStyle.Width = pen.symbol, 2.5
	}
	data, bars := make([]any, len(c.points)), []any{}
	for i, pt := range c.points {
		if pt.estimated {
			data[i] = storedPoint{pt.nodes, pt.String(), "empty" + pen.symbol}
		} else if pt.nodes > 0 {
			data[i] = storedPoint{Value: pt.nodes, Reading: pt.String()}
		}
		if pt.spread > 0 {
			bars = append(bars, []map[string][]any{{"coord": {i, pt.low()}}, {"coord": {i, pt.nodes + pt.spread}}})
		}
	}
	if s.Data = data; len(bars) > 0 {
		s.MarkLines = &opts.MarkLines{Data: bars, MarkLineStyle: opts.MarkLineStyle{
			Symbol: []string{"none", "none"}, Label: &opts.Label{Show: opts.Bool(false)}, LineStyle: &opts.LineStyle{Type: "solid", Width: 2}}}
	}
	return s
}

// A frame maps sizes and nodes to a still picture.
type frame struct {
	svg.Rect
	sizes, top int
}

func (f frame) x(i int) float64         { return f.X + (float64(i)+0.5)*f.W/float64(f.sizes) }
func (f frame) y(nodes float64) float64 { return f.Y + f.H*(1-math.Log10(nodes)/float64(f.top)) }

func (p *plot) still(b chart.Body, alt string) string {
	s := column.New(column.Wide, b.Title, b.Subtitle)
	top, step := p.decades()
	f := frame{svg.Rect{X: column.Margin + 72, Y: s.Y + 30, W: s.Width - 72, H: 290}, len(p.sizes), top}
	font := svg.Font{Size: 15, Color: svg.Muted}
	s.Text(column.Margin, f.Y-24, "nodes", font)
	font.Anchor = svg.End
	for power := 0; power <= top; power += step {
		y, label := f.y(math.Pow10(power)), tree.PowerOfTen(power)
		if power <= 3 {
			label = svg.Commas(int(math.Pow10(power)))
		}
		s.Line(f.X, y, f.X+f.W, y, svg.Style{Stroke: svg.Rule, Opacity: 0.6})
		s.Text(f.X-8, font.Baseline(y), label, font)
	}
	font.Anchor = svg.Middle
	every := int(math.Ceil((font.Width(strconv.Itoa(slices.Max(p.sizes))) + 12) * float64(f.sizes) / f.W))
	for i := 0; i < f.sizes; i += every {
		s.Text(f.x(i), f.Y+f.H+22, strconv.Itoa(p.sizes[i]), font)
	}
	s.Text(f.X+f.W/2, f.Y+f.H+46, "size", font)

	var legend []column.Entry
	for i, c := range p.curves {
		pen := p.pen(i)
		c.draw(&s.Canvas, f, pen)
		legend = append(legend, column.Entry{Text: c.name, Mark: func(c *svg.Canvas, r svg.Rect) {
			c.Line(r.X, r.Y+r.H/2, r.X+r.W, r.Y+r.H/2, pen.stroke())
			pen.mark(c, r.X+r.W/2, r.Y+r.H/2, false)
		}})
	}
	s.Y = f.Y + f.H + 42
	s.Legend(legend)
	return s.Finish(b.Notes, alt)
}

func (c curve) draw(canvas *svg.Canvas, f frame, pen pen) {
	var line []any
	for i, pt := range c.points {
		if pt.nodes == 0 {
			continue
		}
		if i == 0 || c.points[i-1].nodes == 0 {
			line = append(line, "M")
		}
		line = append(line, f.x(i), f.y(pt.nodes))
	}
	canvas.Path(svg.D(line...), pen.stroke())
	for i, pt := range c.points {
		if pt.nodes > 0 {
			pen.mark(canvas, f.x(i), f.y(pt.nodes), pt.estimated)
		}
		if pt.spread > 0 {
			canvas.Path(svg.D("M", f.x(i)-3, f.y(pt.low()), "h6m-3 0V", f.y(pt.nodes+pt.spread), "m-3 0h6"), svg.Style{Stroke: pen.colour})
		}
	}
}

func (p pen) stroke() svg.Style {
	if p.symbol == "" {
		return svg.Style{Stroke: p.colour, Width: 1.5, Dash: p.dash}
	}
	return svg.Style{Stroke: p.colour, Width: 2.5, Round: true}
}

func (p pen) mark(c *svg.Canvas, x, y float64, hollow bool) {
	style := svg.Style{Fill: p.colour, Stroke: p.colour, Width: 1.8}
	if hollow {
		style.Fill = svg.Paper
	}
	if p.symbol != "" {
		chart.Marker(c, p.symbol, x, y, style)
	}
}
