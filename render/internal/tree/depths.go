package tree

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-echarts/go-echarts/v2/opts"

	"clew/render/internal/chart"
	"clew/render/internal/column"
	"clew/render/internal/svg"
)

const maxBars = 100

// A bar counts the nodes at one depth, or in a range of depths. Some of them are marked.
type bar struct {
	name          string
	nodes, marked int64
}

// depths is the view of nodes per depth. It marks those that lead to a solution or, in a call tree with none, the repeats.
type depths struct {
	bars         []bar
	noun         string
	mark         tone
	marked, rest string // the names of the two parts of a bar; marked is empty if there is only one
}

func (s *Survey) depths() depths {
	d, first := depths{noun: s.Root.noun(), mark: fruitful, marked: "leads to a solution", rest: "no solution below"}, 0
	if s.Stopped != nil {
		d.rest = "no solution below so far"
	}
	if s.program != nil {
		first = min(1, len(s.levels)-1) // the root is no call
		switch {
		case s.Root.Solutions > 0:
		case s.Root.Repeats > 0:
			d.mark, d.marked, d.rest = repeated, "repeats an earlier call", "new call"
		default:
			d.marked, d.rest = "", "calls"
		}
	}
	size := (len(s.levels) + maxBars - 1) / maxBars
	for from := first; from < len(s.levels); from += size {
		to := min(from+size, len(s.levels))
		b := bar{name: strconv.Itoa(from)}
		if to-from > 1 {
			b.name += "–" + strconv.Itoa(to-1)
		}
		for _, l := range s.levels[from:to] {
			if b.nodes += l.nodes; d.mark == repeated {
				b.marked += l.repeats
			} else {
				b.marked += l.fruitful
			}
		}
		d.bars = append(d.bars, b)
	}
	return d
}

func (d depths) chart() chart.Option {
	var names []string
	var marked, rest []int64
	for _, b := range d.bars {
		names, marked, rest = append(names, b.name), append(marked, b.marked), append(rest, b.nodes-b.marked)
	}
	var series []chart.Series
	if colour := map[tone]string{fruitful: chart.Good, repeated: chart.Note}[d.mark]; d.marked != "" {
		series = append(series, chart.Series{Type: "bar", Name: d.marked, Stack: "all", Data: marked, Color: colour})
	}
	series = append(series, chart.Series{Type: "bar", Name: d.rest, Stack: "all", Data: rest, Color: chart.Bar})
	return chart.OnAxes("depth", names, opts.YAxis{Name: d.noun + "s", MinInterval: 1}, series)
}

func (d depths) draw(s *column.Column) {
	bars := d.bars
	font := svg.Font{Size: 15, Anchor: svg.Middle}
	var most int64
	var nameWidth float64
	for _, b := range bars {
		most, nameWidth = max(most, b.nodes), max(nameWidth, font.Width(b.name))
	}
	plot := svg.Rect{X: column.Margin + font.Width(svg.Commas(2*most)) + 16, Y: s.Y + 30, H: 300}
	plot.W = column.Margin + s.Width - plot.X - nameWidth/2
	perNode := drawScale(s, plot, most, d.noun+"s")
	pitch, floor := plot.W/float64(len(bars)), plot.Y+plot.H
	every := int(math.Ceil((nameWidth + 12) / pitch))

	var all, marked strings.Builder
	var labels []svg.Label
	for i, b := range bars {
		x, width := plot.X+(float64(i)+0.5)*pitch, min(0.76*pitch, 80)
		all.WriteString(svg.D("M", x-width/2, floor, "h", width, "v", -perNode*float64(b.nodes), "h", -width, "z"))
		marked.WriteString(svg.D("M", x-width/2, floor, "h", width, "v", -perNode*float64(b.marked), "h", -width, "z"))
		if i%every == 0 {
			labels = append(labels, svg.Label{X: x, Y: floor + 22, Text: b.name})
		}
		if font.Width(svg.Commas(most))+4 <= pitch {
			labels = append(labels, svg.Label{X: x, Y: floor - perNode*float64(b.nodes) - 7, Text: svg.Commas(b.nodes)})
		}
	}
	s.Path(all.String(), failed.look().bar)
	s.Path(marked.String(), d.mark.look().bar)
	s.Line(plot.X, floor, plot.X+plot.W, floor, svg.Style{Stroke: svg.Muted})
	s.Texts(labels, font)
	s.Text(plot.X+plot.W/2, floor+46, "depth", svg.Font{Size: 15, Anchor: svg.Middle, Color: svg.Muted})
	s.Y = floor + 42
	legend := []column.Entry{column.Swatch(d.marked, d.mark.look().bar), column.Swatch(d.rest, failed.look().bar)}
	s.Legend(slices.DeleteFunc(legend, func(e column.Entry) bool { return e.Text == "" }))
}

// drawScale rules the plot at round numbers up to most, and returns the height of one node.
func drawScale(s *column.Column, plot svg.Rect, most int64, title string) float64 {
	step := int64(1)
	for i := 0; most > 6*step; i++ {
		step = step * [...]int64{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10…
	}
	top := (most + step - 1) / step * step
	font := svg.Font{Size: 15, Anchor: svg.End, Color: svg.Muted}
	for n := int64(0); n <= top; n += step {
		y := plot.Y + plot.H*(1-float64(n)/float64(top))
		s.Line(plot.X, y, plot.X+plot.W, y, svg.Style{Stroke: svg.Rule, Opacity: 0.6})
		s.Text(plot.X-8, font.Baseline(y), svg.Commas(n), font)
	}
	s.Text(column.Margin, plot.Y-26, title, svg.Font{Size: 15, Color: svg.Muted})
	return plot.H / float64(top)
}

func (d depths) String() string {
	var text strings.Builder
	for _, b := range d.bars {
		fmt.Fprintf(&text, "depth %s: %s", b.name, svg.Count(b.nodes, d.noun))
		if d.marked != "" {
			fmt.Fprintf(&text, ", %s %s", svg.Commas(b.marked), map[tone]string{fruitful: "on the way to a solution", repeated: "repeated"}[d.mark])
		}
		text.WriteString("\n")
	}
	return text.String()
}
