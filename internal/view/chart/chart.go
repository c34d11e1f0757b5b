// Package chart turns go-echarts charts into figure data. It takes their
// options and never their HTML; the viewer's chart-filter.js decides which
// options reach ECharts.
package chart

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"clew/internal/figure"
	"clew/internal/view/svg"
)

// Colours that the viewer takes from its theme.
const (
	Accent = "clew-accent"
	Good   = "clew-good"
	Bad    = "clew-bad"
	Note   = "clew-note"
	Ink    = "clew-ink"
	Muted  = "clew-muted"
	Slate  = "clew-slate"
)

// maxPoints is the most that the viewer draws in one chart.
const maxPoints = 20_000

var types = []string{"bar", "line", "scatter", "pie", "heatmap", "tree"}

// A Chart is any chart of go-echarts.
type Chart interface {
	Validate()
	JSON() map[string]any
}

// An Option is a chart as ECharts takes it.
type Option map[string]any

// OptionOf returns c's options, without the palette that go-echarts gives to
// every chart: the viewer's own suits its theme.
func OptionOf(c Chart) Option {
	c.Validate() // puts the labels on the x axis
	option := c.JSON()
	if colours, _ := option["color"].([]string); len(colours) == 9 && colours[0] == "#5470c6" && colours[8] == "#ea7ccc" {
		delete(option, "color")
	}
	return option
}

// Body is the stored form of the kind "chart".
type Body struct {
	Title    string   `json:"title,omitempty"`
	Subtitle string   `json:"subtitle,omitempty"`
	Notes    []string `json:"notes,omitempty"`
	Chart    any      `json:"chart"`
}

// New returns the figure of a user's own chart. It has no still picture.
func New(c Chart) (figure.Figure, error) {
	if v := reflect.ValueOf(c); c == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		return figure.Figure{}, errors.New("the chart is nil")
	}
	option, err := json.Marshal(OptionOf(c))
	if err != nil {
		return figure.Figure{}, fmt.Errorf("the chart holds a value that cannot be stored: %w", err)
	}
	alt, err := describe(option)
	if err != nil {
		return figure.Figure{}, err
	}
	data := figure.Data{Version: figure.Version, Kind: "chart", Alt: alt, Body: Body{Chart: json.RawMessage(option)}}
	return figure.Figure{Data: data, Text: alt + "\n"}, nil
}

// describe puts a chart in words, or says why the viewer would not draw it.
func describe(option []byte) (string, error) {
	var c struct {
		Title  struct{ Text string }
		Series []struct {
			Type, Name string
			Data       []any
		}
	}
	if err := json.Unmarshal(option, &c); err != nil {
		return "", fmt.Errorf("the data of each series must be a slice: %w", err)
	}
	if len(c.Series) == 0 {
		return "", errors.New("the chart has no series: call AddSeries")
	}
	var parts []string
	all := 0
	for _, s := range c.Series {
		if !slices.Contains(types, s.Type) {
			return "", fmt.Errorf("a %s chart cannot be shown; these can: %s", s.Type, strings.Join(types, ", "))
		}
		n := points(s.Data)
		all += n
		parts = append(parts, fmt.Sprintf("%s (%s, %s)", cmp.Or(s.Name, "a series"), s.Type, svg.Count(n, "point")))
	}
	if all > maxPoints {
		return "", fmt.Errorf("the chart has %s points; the most is %s", svg.Commas(all), svg.Commas(maxPoints))
	}
	return fmt.Sprintf("%s: %s.", cmp.Or(c.Title.Text, "A chart"), strings.Join(parts, "; ")), nil
}

// points counts a series' data, with the children of a tree.
func points(data []any) int {
	n := len(data)
	for _, point := range data {
		fields, _ := point.(map[string]any)
		children, _ := fields["children"].([]any)
		n += points(children)
	}
	return n
}
