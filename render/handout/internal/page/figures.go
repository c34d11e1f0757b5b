package page

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"html/template"
	"slices"
	"strings"

	"clew/internal/figure"
	"clew/internal/lazy"
	"clew/render/handout/internal/listing"
	"clew/render/handout/internal/notebook"
	"clew/render/handout/internal/prose"
	"clew/render/internal/svg"
)

// figure sets one of clew's own: the still picture, and the data that the viewer draws in its place.
func (c *chapter) figure(forms notebook.Object, keyOnly bool) ([]block, error) {
	var about struct {
		Kind    string `json:"kind"`
		Alt     string `json:"alt"`
		Caption string `json:"caption"`
		Answer  bool   `json:"answer"`
		Origin  any    `json:"origin"`
	}
	if !c.document.Live {
		forms = notebook.WithoutOrigin(forms)
	}
	// Marshal escapes <, so the data cannot end its script element.
	data, err := json.Marshal(forms[figure.MIME])
	if err != nil || json.Unmarshal(data, &about) != nil {
		return nil, errors.New("the figure's data is damaged: run the cell again")
	}
	picture := svg.Uncaptioned(forms.Text("image/svg+xml"))
	// As an image, an SVG runs no script and loads nothing.
	content := img(prose.DataURL("image/svg+xml", []byte(picture)), about.Alt, sizeOf(picture))
	if picture == "" {
		content = listing.Pre("output", listing.Terminal(strings.TrimSuffix(forms.Text("text/plain"), about.Caption)))
	}
	content = `<div class="still">` + content + "</div>"
	if c.document.drawsLive(about.Kind, picture != "") {
		content += `<script type="application/json">` + string(data) + "</script>"
		c.document.editable = c.document.editable || about.Origin != nil
	}
	label := c.label(keyOnly || about.Answer)
	return []block{{HTML: framed(about.Kind, content, label, about.Caption), answer: about.Answer}}, nil
}

var sized = lazy.Regexp(`^<svg [^>]*? width="([\d.]+)" height="([\d.]+)"`)

// sizeOf returns the attributes by which a still picture has its room before it is decoded, and its scale on paper.
func sizeOf(picture string) string {
	size := sized().FindStringSubmatch(picture)
	if size == nil {
		return ""
	}
	return fmt.Sprintf(` width="%s" height="%s" style="--width:%[1]spx"`, size[1], size[2])
}

// chartedKinds are those that the viewer draws with ECharts.
var chartedKinds = []string{"tree", "chart", "worksheet"}

// drawsLive decides whether the viewer draws a figure, and notes what that needs.
func (d *document) drawsLive(kind string, hasStill bool) bool {
	charted := slices.Contains(chartedKinds, kind)
	stillServes := d.Paper && hasStill && (!d.Slides || kind != "worksheet") // slides part a worksheet into its questions
	if stillServes || charted && d.library("echarts") == "" {
		return false
	}
	d.live, d.charts = true, d.charts || charted
	return true
}

// image sets a picture from any kernel, at the width that the kernel asked for.
func (c *chapter) image(output notebook.Output, mediaType string, keyOnly bool) ([]block, error) {
	address, err := prose.Image(output.Data, mediaType)
	if err != nil {
		return nil, err
	}
	var size string
	if width := notebook.Get[float64](notebook.Get[notebook.Object](output.Metadata, mediaType), "width"); width >= 1 {
		size = fmt.Sprintf(` width="%.0f"`, width)
	}
	alt := output.Data.Text("text/plain")
	if alt == "" || alt[0] == '<' { // such as <Figure size 640x480 with 1 Axes>
		alt = "A picture drawn by the cell"
	}
	content := `<div class="still">` + img(address, alt, size) + "</div>"
	return []block{{HTML: framed("image", content, c.label(keyOnly), "")}}, nil
}

// label numbers the next figure. One that students lack gets no number, so that both editions count alike.
func (c *chapter) label(keyOnly bool) string {
	if keyOnly {
		return ""
	}
	c.figures++
	if c.Number != "" {
		return fmt.Sprintf("Figure %s.%d", c.Number, c.figures)
	}
	return fmt.Sprintf("Figure %d", c.figures)
}

func img(address, alt, attributes string) string {
	return `<img src="` + address + `" alt="` + html.EscapeString(alt) + `"` + attributes + ">"
}

func framed(kind, content, label, caption string) template.HTML {
	if label != "" {
		label = "<b>" + label + "</b> "
	}
	if label+caption != "" {
		content += "<figcaption>" + label + html.EscapeString(caption) + "</figcaption>"
	}
	const perLine = 90 // on paper, where a picture leaves room for its caption's lines
	return template.HTML(fmt.Sprintf(`<figure class="figure" data-kind="%s" style="--lines:%d">%s</figure>`,
		html.EscapeString(kind), 1+len(caption)/perLine, content))
}
