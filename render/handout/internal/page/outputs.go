package page

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strings"

	"clew/internal/figure"
	"clew/render/handout/internal/edition"
	"clew/render/handout/internal/listing"
	"clew/render/handout/internal/notebook"
	"clew/render/handout/internal/prose"
)

func (c *chapter) outputs(source edition.Cell) ([]block, error) {
	var blocks []block
	var stream strings.Builder // a kernel cuts a stream wherever it flushes
	for i, output := range source.Outputs {
		switch output.Type {
		case notebook.Stream:
			stream.WriteString(output.Printed())
			if next := source.Outputs[i+1:]; len(next) == 0 || next[0].Type != notebook.Stream || next[0].Name != output.Name {
				blocks = append(blocks, printed(map[string]string{"stderr": "stderr"}[output.Name], stream.String())...)
				stream.Reset()
			}
		case notebook.Failure:
			blocks = append(blocks, printed("error", output.Printed())...)
			if !source.Tagged("raises-exception") {
				c.warn("its saved output is an error: mend it, or tag the cell raises-exception")
			}
		default:
			shown, err := c.display(output, source.Answer || source.KeyOnly != nil && source.KeyOnly[i])
			if err != nil {
				return nil, fmt.Errorf("output %d: %w", i+1, err)
			}
			blocks = append(blocks, shown...)
		}
	}
	return blocks, nil
}

func printed(class, text string) []block {
	lines := listing.Trim(listing.Terminal(text))
	if len(lines) == 0 {
		return nil
	}
	return []block{{HTML: template.HTML(listing.Pre(strings.TrimSpace("output "+class), lines))}}
}

// wrapped keeps an output's headings out of the contents.
func wrapped(set []prose.Block, err error) ([]block, error) {
	var blocks []block
	for _, b := range set {
		blocks = append(blocks, block{HTML: template.HTML(`<div class="rich">` + b.HTML + "</div>")})
	}
	return blocks, err
}

// display sets the richest form of an output that a handout can show.
func (c *chapter) display(output notebook.Output, keyOnly bool) ([]block, error) {
	forms := output.Data
	if _, ok := forms[figure.MIME]; ok {
		return c.figure(forms, keyOnly)
	}
	for _, form := range []struct {
		mediaType string
		render    func(string) ([]prose.Block, error)
	}{
		{"text/html", c.prose.HTML},
		{"text/markdown", func(text string) ([]prose.Block, error) { return c.prose.Markdown(text, nil) }},
		{"text/latex", c.prose.LaTeX},
		{"application/mathml+xml", c.prose.HTML},
	} {
		// A form that is all script comes out empty, and gives way to the next.
		if blocks, err := wrapped(form.render(forms.Text(form.mediaType))); len(blocks) > 0 || err != nil {
			return blocks, err
		}
	}
	for _, mediaType := range prose.ImageTypes {
		if _, ok := forms[mediaType]; ok {
			return c.image(output, mediaType, keyOnly)
		}
	}
	if value := new(bytes.Buffer); json.Indent(value, forms["application/json"], "", "  ") == nil {
		return printed("", value.String()), nil
	}
	text := forms.Text("text/plain")
	if len(forms) > 1 && strings.HasPrefix(text, "<IPython.") { // it only names the type of the others
		text = ""
	}
	return append(c.placeOf(forms), printed("", text)...), nil
}

// placeOf marks where an output was that only Jupyter can show. A script that draws nothing has no place.
func (c *chapter) placeOf(forms notebook.Object) []block {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(forms)), func(t string) bool { return t == "text/plain" })
	if len(others) == 0 {
		return nil
	}
	c.warn("an output of type " + others[0] + " works only in Jupyter, and is left out or shown as text")
	markup := forms.Text("text/html")
	if others[0] == "text/html" && !prose.Drawn(markup) || strings.HasSuffix(others[0], "/javascript") {
		return nil
	}
	what := "Interactive output"
	if strings.Contains(others[0]+markup, "plotly") {
		what = "Plotly figure"
	}
	return []block{{HTML: template.HTML("<p>" + prose.Missing(what+": see the notebook") + "</p>")}}
}
