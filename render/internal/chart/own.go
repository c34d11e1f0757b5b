package chart

import "github.com/go-echarts/go-echarts/v2/opts"

// clew's own charts are put together from go-echarts' opts alone. Its package charts
// brings html/template with it, which every cell that draws would have to link.

// A Series is one row of bars, or one line.
type Series struct {
	Name       string          `json:"name"`
	Type       string          `json:"type"`
	Stack      string          `json:"stack,omitempty"`
	Symbol     string          `json:"symbol,omitempty"`
	Color      string          `json:"color"`
	SymbolSize int             `json:"symbolSize,omitempty"`
	Data       any             `json:"data"`
	MarkLines  *opts.MarkLines `json:"markLine,omitempty"`
	LineStyle  *opts.LineStyle `json:"lineStyle,omitempty"`
}

// OnAxes returns a chart of series over the labelled places of a named x axis.
func OnAxes(name string, labels any, y opts.YAxis, series []Series) Option {
	return Option{
		"xAxis":   []opts.XAxis{{Name: name, NameLocation: "middle", NameGap: 32, Data: labels}},
		"yAxis":   []opts.YAxis{y},
		"legend":  opts.Legend{},
		"tooltip": opts.Tooltip{Trigger: "axis"},
		"series":  series,
	}
}

// EmptyTree returns a chart of a tree that grows downward, for the viewer to fill with nodes.
func EmptyTree() Option {
	return Option{
		"legend":  opts.Legend{Show: opts.Bool(false)},
		"tooltip": opts.Tooltip{Show: opts.Bool(false)},
		"series": []Option{{
			"name": "search", "type": "tree", "layout": "orthogonal", "orient": "TB", "expandAndCollapse": false,
			"left": "0", "right": "0", "top": "0", "bottom": "0",
		}},
	}
}
