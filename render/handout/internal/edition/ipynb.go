package edition

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"clew/internal/figure"
	"clew/internal/lazy"
	"clew/render/handout/internal/notebook"
)

// Notebook returns the edition as a notebook that needs no picture beside it. A key says that it is one.
// A student's can be run from top to bottom, and then still has its worksheets, and none of their keys.
// name is that of the student whose sheet it is, if any.
func (e *Edition) Notebook(name string, warn func(message string)) (*notebook.Notebook, error) {
	if e.unrunnable != nil {
		return nil, fmt.Errorf("%s: %w", e.Path, e.unrunnable)
	}
	nb := &notebook.Notebook{Cells: []notebook.Cell{}, Metadata: e.Metadata, Format: e.original.Format, Minor: e.original.Minor}
	if name != "" {
		nb.Cells = append(nb.Cells, label(nb, "clew-name", "For **"+punctuation().ReplaceAllString(name, `\$0`)+"**"))
	}
	worksheets := worksheetCalls(e.original)
	for _, cell := range e.Cells {
		cell.attachImages(filepath.Dir(e.Path), func(message string) { warn(fmt.Sprintf("%s: cell %d: %s", e.Path, cell.Number, message)) })
		if e.student && cell.Type == notebook.Code {
			cell.DropOrigins()
			cell.Source = withoutKeys(cell.Cell, worksheets)
			nb.Cells = append(nb.Cells, cell.runnable()...)
		} else {
			nb.Cells = append(nb.Cells, cell.Cell)
		}
	}
	if !e.student {
		LabelKey(nb)
	}
	return nb, nil
}

var punctuation = lazy.Regexp(`[[:punct:]]`)

// LabelKey opens a notebook with a cell that says that it is the key. Exports leave that cell out.
func LabelKey(nb *notebook.Notebook) {
	cell := label(nb, "clew-key", "> **Key: with solutions.** This is the lecturer's edition. `clew handout` makes the one for students.")
	cell.Tag("remove-cell")
	if !slices.ContainsFunc(nb.Cells, func(c notebook.Cell) bool { return c.Source == cell.Source || c.ID == "clew-key" }) {
		nb.Cells = slices.Insert(nb.Cells, 0, cell)
	}
}

func label(nb *notebook.Notebook, id, text string) notebook.Cell {
	if nb.Minor < 5 { // cells had no ids before format 4.5
		id = ""
	}
	return notebook.Cell{Type: notebook.Markdown, ID: id, Source: notebook.Text(text)}
}

var renderImport = lazy.Regexp(`([\pL\pN_]+|\.)[ \t]*"clew/render"`)

// worksheetCalls finds render.Worksheet, under every name by which the notebook imports the package.
func worksheetCalls(nb *notebook.Notebook) *regexp.Regexp {
	prefixes := []string{`render\s*\.\s*`}
	for _, cell := range nb.Cells {
		for _, match := range renderImport().FindAllStringSubmatch(string(cell.Source), -1) {
			if match[1] == "." {
				prefixes = append(prefixes, "")
			} else {
				prefixes = append(prefixes, match[1]+`\s*\.\s*`)
			}
		}
	}
	return regexp.MustCompile(`\b(` + strings.Join(prefixes, "|") + `)Worksheet\b`)
}

// withoutKeys swaps each call that shows a question and its key for the one that shows the question alone.
func withoutKeys(cell notebook.Cell, worksheets *regexp.Regexp) notebook.Text {
	source := string(cell.Source)
	if _, args := cell.Magic(); args != "" {
		source = strings.ReplaceAll(source, args, Personal().ReplaceAllStringFunc(args, func(flag string) string {
			if flag == "--personal" {
				return "--seed=1"
			}
			return strings.Replace(flag, "personal", "seed", 1)
		}))
	}
	return notebook.Text(worksheets.ReplaceAllString(source, "${1}Questions"))
}

// Personal finds the flag by which a problem's magic asks for the student's own puzzle, and its number.
var Personal = lazy.Regexp(`--personal(?:=(-?\d+))?\b`)

// runnable returns what stands for a code cell in a student's notebook. Where they are to have a figure but not
// the code that drew it, that is a %%saved cell, which shows the same outputs whenever it is run.
func (c Cell) runnable() []notebook.Cell {
	isFigure := func(output notebook.Output) bool { return output.Data[figure.MIME] != nil }
	if frozen := c.forMarks || c.Tagged("remove-input") && slices.ContainsFunc(c.Outputs, isFigure); !frozen {
		return []notebook.Cell{c.Cell}
	}
	var cells []notebook.Cell
	if source := strings.TrimSpace(string(c.Source)); source != "" { // later cells may need it
		declarations := notebook.Cell{Type: notebook.Code, Source: notebook.Text(source), Metadata: c.Metadata}
		if c.ID != "" {
			declarations.ID = "declarations-" + strconv.Itoa(c.Number)
		}
		declarations.Clear()
		cells = append(cells, declarations)
	}
	if len(c.Outputs) == 0 {
		return cells
	}
	saved := c.Cell
	outputs, _ := json.Marshal(c.Outputs) // they were read from JSON
	saved.Source = notebook.Text("%%saved (run this cell to see the figure again)\n" + string(outputs))
	saved.Metadata = saved.Metadata.With("jupyter", map[string]bool{"source_hidden": true})
	saved.Tag("remove-input")
	return append(cells, saved)
}
