package viewer_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"clew/internal/testkit"
	"clew/render/internal/chart"
	"clew/render/internal/growth"
	"clew/render/internal/tree/treetest"
	"clew/solvers/queens"
	"clew/solvers/stream"
)

// userCharts are one chart of each type, each of which shows name.
func userCharts(name string) map[string]chart.Chart {
	names := []string{name, "five", "six"}
	bar := charts.NewBar().SetXAxis(names).
		AddSeries("solutions", []opts.BarData{{Value: 2}, {Value: 10}, {Value: 4}}, charts.WithLabelOpts(opts.Label{Show: opts.Bool(true), Position: "top"})).
		AddSeries("dead ends", []opts.BarData{{Value: 4}, {Value: 4}, {Value: 46}})
	bar.SetGlobalOptions(charts.WithTitleOpts(opts.Title{Title: "Queens", Subtitle: name}))
	line := charts.NewLine().SetXAxis(names).AddSeries(name, []opts.LineData{{Value: 17}, {Value: 54}, {Value: 153}},
		charts.WithMarkLineNameTypeItemOpts(opts.MarkLineNameTypeItem{Name: "mean", Type: "average"}))
	line.SetGlobalOptions(charts.WithYAxisOpts(opts.YAxis{Type: "log", Name: "nodes"}))
	scatter := charts.NewScatter().AddSeries(name, []opts.ScatterData{{Value: []int{1, 2}}, {Value: []int{3, 5}}})
	scatter.SetGlobalOptions(charts.WithXAxisOpts(opts.XAxis{Type: "value", Name: "size"}))
	heat := charts.NewHeatMap().AddSeries("visits", []opts.HeatMapData{{Value: [3]int{0, 0, 1}}, {Value: [3]int{1, 1, 9}}, {Value: [3]int{2, 0, 5}}})
	heat.SetGlobalOptions(charts.WithXAxisOpts(opts.XAxis{Type: "category", Data: names}), charts.WithYAxisOpts(opts.YAxis{Type: "category", Data: []int{1, 2}}))
	dated := charts.NewLine().AddSeries(name, []opts.LineData{{Value: []any{"2026-01-05", 3}}, {Value: []any{"2026-01-12", 9}}, {Value: []any{"2026-02-20", 5}}})
	dated.SetGlobalOptions(charts.WithXAxisOpts(opts.XAxis{Type: "time"}))
	pieces := charts.NewLine().SetXAxis(names).AddSeries("depth", []opts.LineData{{Value: 2}, {Value: 8}, {Value: 3}})
	pieces.SetGlobalOptions(charts.WithVisualMapOpts(opts.VisualMap{Type: "piecewise", Pieces: []opts.Piece{{Lte: 5, Color: "teal"}, {Gt: 5, Color: "red"}}}))
	stacked := charts.NewBar().SetXAxis(names).AddSeries("a", []opts.BarData{{Value: 2}, {Value: -3}, {Value: 4}}).
		AddSeries("b", []opts.BarData{{Value: 4}, {Value: 1}, {Value: "-"}}).XYReversal()
	stacked.SetSeriesOptions(charts.WithBarChartOpts(opts.BarChart{Stack: "all"}))
	return map[string]chart.Chart{
		"time": dated, "pieces": pieces, "stacked": stacked,
		"bar": bar, "line": line, "scatter": scatter, "heatmap": heat,
		"pie":  charts.NewPie().AddSeries("steps", []opts.PieData{{Name: name, Value: 3}, {Name: "made", Value: 1}}),
		"tree": charts.NewTree().AddSeries("calls", []opts.TreeData{{Name: "root", Children: []*opts.TreeData{{Name: name}, {Name: "other"}}}}),
	}
}

const chartOption = `echarts.getInstanceByDom(document.querySelector(".clew-chart")).getOption()`

func TestUsersCharts(t *testing.T) {
	p := newTreePage(t)
	for kind, c := range userCharts("four") {
		f, err := chart.New(c)
		testkit.Check(t, err)
		p.Dark(false)
		p.Show(f)
		testkit.Contains(t, fmt.Sprint(p.labels(liveLabels)), "{four ")
		p.Screenshot("chart-" + kind)
		testkit.Contains(t, fmt.Sprint(p.labels(liveLabels)), map[string]string{"time": "{Feb ", "pieces": "{≤ 5 "}[kind])
		const ink = chartOption + `.tooltip[0].textStyle.color`
		light := testkit.Eval[string](p.Browser, ink)
		p.Dark(true)
		p.Screenshot("chart-" + kind + "-dark")
		if dark := testkit.Eval[string](p.Browser, ink); light != "#1d2733" || dark != "#edf0f4" {
			t.Errorf("the %s chart's text is %s, then %s", kind, light, dark)
		}
		labels := p.stillLabels(f, "text")
		p.Screenshot("chart-" + kind + "-still")
		testkit.Contains(t, fmt.Sprint(labels), "{four")
		noOverlap(t, "the still of the "+kind+" chart", labels)
	}
}

func TestAGrowthChartGivesEstimatesAsEstimates(t *testing.T) {
	p := newTreePage(t)
	f, err := growth.New(t.Context(), func(n int) ([]stream.Strategy, error) {
		return []stream.Strategy{{Name: "nodes", Source: stream.Of(queens.New(n))}}, nil
	}, growth.Options{From: 8, To: 9, Limit: 20_000})
	testkit.Check(t, err)
	p.Show(f)
	for index, want := range []string{"{2,057 ", "{≈ "} {
		p.Call(`(dataIndex) => echarts.getInstanceByDom(document.querySelector(".clew-chart")).dispatchAction({type: "showTip", seriesIndex: 0, dataIndex})`, index)
		testkit.Contains(t, fmt.Sprint(p.labels(liveLabels)), want)
	}
	p.Dark(true)
	fills := testkit.Eval[[]string](p.Browser, `[...document.querySelectorAll(".clew-chart path")].map((each) => getComputedStyle(each).fill)`)
	if slices.Contains(fills, "rgb(255, 255, 255)") {
		t.Error("on dark paper, a hollow point is white")
	}
}

func TestMarkupInAChartStaysText(t *testing.T) {
	p := newTreePage(t)
	for kind, c := range userCharts(treetest.Markup) {
		f, err := chart.New(c)
		testkit.Check(t, err)
		p.Show(f)
		p.Call(`() => echarts.getInstanceByDom(document.querySelector(".clew-chart")).dispatchAction({type: "showTip", seriesIndex: 0, dataIndex: 0})`, nil)
		testkit.Contains(t, kind+fmt.Sprint(p.labels(liveLabels)), "<img src=x")
		p.wantsNoHarm()
	}
}

func chartData(option string) json.RawMessage {
	return json.RawMessage(`{"version": 1, "kind": "chart", "body": {"chart": ` + option + `}}`)
}

func TestFilterDropsWhatCouldRunOrFetch(t *testing.T) {
	p := newTreePage(t)
	state := p.ShowData(chartData(`{
		"__proto__": {"pwned": 1},
		"title": {"text": "a", "link": "javascript:lure"},
		"backgroundColor": {"image": "lure.png"},
		"color": ["url(lure.svg#a)", {"image": "lure.png"}, "teal"],
		"textStyle": {"fontFamily": "a; background: url(lure.png)"},
		"graphic": [{"type": "image", "style": {"image": "lure.png"}}],
		"toolbox": {"feature": {"dataView": {"title": "<img src=lure.png>"}}},
		"legend": {"icon": "image://lure.png"},
		"tooltip": {"renderMode": "html", "extraCssText": "background: url(lure.png)", "formatter": "__f__function lure() {}__f__"},
		"baseOption": {"title": {"text": "lure"}}, "media": [{"option": {"title": {"text": "lure"}}}],
		"dataset": [{"source": [["lure"]], "transform": {"type": "filter"}}],
		"xAxis": {"data": ["a", "b"], "max": 1e15},
		"yAxis": {"interval": 1e-9, "splitNumber": 1e9},
		"series": [{"type": "line", "symbol": "image://lure.png", "cursor": "url(lure.png), auto",
			"label": {"show": true, "backgroundColor": {"image": "lure.png"}, "rich": {"a": {"backgroundColor": {"image": "lure.png"}}}},
			"itemStyle": {"decal": {"symbol": "image://lure.png"}, "color": {"image": "lure.png"}},
			"markPoint": {"data": [{"type": "max", "symbol": "image://lure.png"}]},
			"data": [1, {"value": 2, "symbol": "image://lure.png", "link": "lure", "tooltip": {"formatter": "<img src=lure.png>"}}]}]}`))
	option := testkit.Eval[string](p.Browser, `JSON.stringify(`+chartOption+`)`)
	if state != "drawn" || strings.Contains(option, "lure") {
		t.Errorf("the chart is %s, with %s", state, option)
	}
	testkit.Contains(t, option, `"color":["teal"]`, `"renderMode":"richText"`)
	p.wantsNoHarm()
}

func TestChartsThatAreTooLargeAreRefused(t *testing.T) {
	p := newTreePage(t)
	series := func(kind string, points int) string {
		return fmt.Sprintf(`{"type": %q, "data": [%s{"value": 1}]}`, kind, strings.Repeat(`{"value": 1},`, points-1))
	}
	for all, want := range map[string]string{
		series("line", 10_000):                          "drawn",
		series("line", 10_001):                          "still",
		series("pie", 200):                              "drawn",
		series("pie", 201):                              "still",
		series("custom", 1):                             "still",
		series("bar", 6000) + "," + series("bar", 6000): "still",
		strings.Repeat(series("bar", 1)+",", 50) + series("bar", 1):                                                  "still",
		`{"type": "tree", "data": ` + strings.Repeat(`[{"children": `, 101) + "[]" + strings.Repeat("}]", 101) + "}": "still",
	} {
		if got := p.ShowData(chartData(`{"xAxis": {"type": "category"}, "yAxis": {}, "series": [` + all + `]}`)); got != want {
			t.Errorf("%.60s… (%d bytes) is %s, want %s", all, len(all), got, want)
		}
	}
}
