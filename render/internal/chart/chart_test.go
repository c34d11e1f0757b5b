package chart

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"clew/internal/testkit"
)

func bars(global ...charts.GlobalOpts) *charts.Bar {
	c := charts.NewBar().SetXAxis([]int{4, 5}).AddSeries("solutions", []opts.BarData{{Value: 2}, {Value: 10}})
	c.SetGlobalOptions(global...)
	return c
}

func barsWith(change func(*charts.SingleSeries)) *charts.Bar {
	c := bars()
	change(&c.MultiSeries[0])
	return c
}

func TestDescription(t *testing.T) {
	f, err := New(bars(charts.WithTitleOpts(opts.Title{Title: "Queens", Subtitle: "by size"})))
	testkit.Check(t, err)
	testkit.Golden(t, "bars.svg", f.SVG)
	if b := f.Data.Body.(Body); f.Text != "Queens: solutions (bar, 2 points).\n" || b.Title != "Queens" || b.Subtitle != "by size" {
		t.Errorf("%q, %+v", f.Text, b)
	}
}

func TestOnlyTheUsersPaletteIsKept(t *testing.T) {
	c := charts.NewBar()
	if colours, has := optionOf(c)["color"]; has {
		t.Errorf("go-echarts' palette is stored: %v", colours)
	}
	c.SetGlobalOptions(charts.WithColorsOpts(opts.Colors{"teal"}))
	testkit.Contains(t, fmt.Sprint(optionOf(c)["color"]), "[teal")
}

func TestErrors(t *testing.T) {
	deep := &opts.TreeData{}
	for range maxTreeDepth {
		deep = &opts.TreeData{Children: []*opts.TreeData{deep}}
	}
	for want, c := range map[string]Chart{
		"is nil":                        (*charts.Bar)(nil),
		"no points":                     charts.NewLine(),
		"a gauge chart cannot":          charts.NewGauge().AddSeries("", []opts.GaugeData{{Value: 1}}),
		"cannot be stored":              charts.NewBar().AddSeries("", []opts.BarData{{Value: math.NaN()}}),
		"most in a pie chart is 200":    charts.NewPie().AddSeries("", make([]opts.PieData, 201)),
		"a calendar":                    charts.NewHeatMap().AddCalendar(&opts.Calendar{Range: []string{"2026"}}).AddSeries("", []opts.HeatMapData{{Value: []any{"2026-01-01", 1}}}),
		"two axes of type":              charts.NewHeatMap().AddSeries("", []opts.HeatMapData{{Value: []int{0, 0, 1}}}),
		"polar axes":                    bars(charts.WithPolarOps(opts.Polar{})),
		"several grids":                 bars(charts.WithGridOpts(opts.Grid{}, opts.Grid{})),
		"a data zoom":                   bars(charts.WithDataZoomOpts(opts.DataZoom{Start: 50})),
		"several visual maps":           bars(charts.WithVisualMapOpts(opts.VisualMap{}, opts.VisualMap{})),
		"symbols or sizes":              bars(charts.WithVisualMapOpts(opts.VisualMap{InRange: &opts.VisualMapInRange{SymbolSize: 9}})),
		"a range on a category axis":    bars(charts.WithXAxisOpts(opts.XAxis{Min: 1})),
		"lone value on time and value":  bars(charts.WithXAxisOpts(opts.XAxis{Type: "time"})),
		"its legend hides":              bars(charts.WithLegendOpts(opts.Legend{Selected: map[string]bool{"solutions": false}})),
		"a mark area":                   barsWith(charts.WithMarkAreaNameXAxisItemOpts(opts.MarkAreaNameXAxisItem{XAxis: 1})),
		"function for symbols":          barsWith(func(s *charts.SingleSeries) { s.SymbolSize = opts.FuncOpts("(v) => v") }),
		"function for labels":           barsWith(charts.WithLabelOpts(opts.Label{Formatter: string(opts.FuncOpts("() => 1"))})),
		"does not have":                 barsWith(func(s *charts.SingleSeries) { s.YAxisIndex = 1 }),
		"no place on its category axis": barsWith(func(s *charts.SingleSeries) { s.Data = []int{1, 2, 3} }),
		"several roots":                 charts.NewTree().AddSeries("", make([]opts.TreeData, 2)),
		"101 levels":                    charts.NewTree().AddSeries("", []opts.TreeData{*deep}),
	} {
		_, err := New(c)
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}

// raw is a chart of any options at all.
type raw map[string]any

func (raw) Validate()              {}
func (r raw) JSON() map[string]any { return r }

func TestAnyChartIsRefusedOrHasASoundStill(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(values ...any) any { return values[random.IntN(len(values))] }
	value := func() any { return pick(0, 0, 1, 1, 2, -2.5, 1e140, 1e-300, nil, "-", "a", "2026-01-02") }
	axes := func() any {
		return []any{raw{"type": pick("", "category", "value", "log", "time"), "data": pick(nil, nil, []any{}, []any{"a", 2, "c"}),
			"min": pick(nil, nil, nil, value()), "max": pick(nil, nil, nil, value()), "scale": pick(true, false)}}
	}
	drawn := 0
	for range 5000 {
		var data []any
		for range random.IntN(4) {
			data = append(data, pick(value(), []any{value(), value()}, raw{"value": []any{value(), value(), value()}, "children": []any{raw{}}}))
		}
		marks := raw{"data": []any{raw{"type": pick("", "min", "average"), "yAxis": value()}, []any{raw{"coord": data}, raw{}}}}
		c := raw{"xAxis": axes(), "yAxis": axes(), "color": []string{"url(lure.svg)"}, "visualMap": pick(nil, []any{raw{"type": pick("", "piecewise")}}),
			"series": []any{raw{"type": pick("bar", "line", "scatter", "heatmap", "pie", "tree"), "data": data, "stack": pick("", "a"),
				"markLine": marks, "markPoint": marks, "areaStyle": raw{}, "step": pick(nil, "end")}}}
		if f, err := New(c); err == nil {
			if drawn++; regexp.MustCompile("NaN|Inf|lure").MatchString(f.SVG) {
				t.Fatalf("%v gives\n%s", c, f.SVG)
			}
		}
	}
	if drawn < 500 {
		t.Errorf("only %d charts were drawn", drawn)
	}
}
