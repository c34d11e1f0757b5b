// Package chart turns go-echarts charts into figures. It takes their options and never their HTML;
// the viewer's chart/filter.js decides which of those reach ECharts. Start at [New], which checks
// that a user's chart can be drawn as it was meant, and draws its still picture.
package chart

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"clew/internal/figure"
	"clew/render/internal/svg"
)

// Colours that the viewer takes from its theme.
const (
	Accent = "clew-accent"
	Good   = "clew-good"
	Bad    = "clew-bad"
	Note   = "clew-note"
	Ink    = "clew-ink"
	Muted  = "clew-muted"
	Bar    = "clew-bar"
)

// A Chart is any chart of go-echarts.
type Chart interface {
	Validate()
	JSON() map[string]any
}

// An Option is a chart as ECharts takes it.
type Option map[string]any

// optionOf returns c's options, without the palette that go-echarts gives to
// every chart: the viewer's own suits its theme.
func optionOf(c Chart) Option {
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

// New returns the figure of a user's own chart.
func New(c Chart) (figure.Figure, error) {
	if v := reflect.ValueOf(c); c == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		return figure.Figure{}, errors.New("the chart is nil")
	}
	option, err := json.Marshal(optionOf(c))
	if err != nil {
		return figure.Figure{}, fmt.Errorf("the chart holds a value that cannot be stored: %w", err)
	}
	var read options
	if err := json.Unmarshal(option, &read); err != nil {
		return figure.Figure{}, fmt.Errorf("the chart's options are not of the usual shapes: %w", err)
	}
	if err := read.check(); err != nil {
		return figure.Figure{}, err
	}
	const longest = 300
	b := Body{Title: svg.Line(read.Title.Text, longest), Subtitle: svg.Line(read.Title.Subtext, longest), Chart: json.RawMessage(option)}
	var parts []string
	for _, s := range read.Series {
		n, _ := measure(s.Data)
		parts = append(parts, fmt.Sprintf("%s (%s, %s)", cmp.Or(svg.Line(s.Name, longest), "a series"), s.Type, svg.Count(n, "point")))
	}
	alt := fmt.Sprintf("%s: %s.", cmp.Or(b.Title, "A chart"), strings.Join(parts, "; "))
	return figure.Figure{Data: figure.Chart.Data(alt, b), SVG: read.still(b, alt), Text: alt + "\n"}, nil
}
