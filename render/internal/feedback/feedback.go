// Package feedback draws the verdict on a watched function or a traced program.
package feedback

import (
	"fmt"

	"clew/internal/figure"
	"clew/render/internal/boards"
	"clew/render/internal/gallery"
	"clew/render/internal/svg"
	"clew/watch"
)

// New returns the verdict's sentence, over the board at the step that it names
// and beside that any solution that was missed.
func New(title string, v watch.Verdict) (figure.Figure, error) {
	g := gallery.Gallery{Title: title, Summary: v.Sentence}
	var where string
	switch {
	case v.Step > 0 && v.Line > 0:
		where = fmt.Sprint("Step ", svg.Commas(v.Step), ", line ", v.Line)
	case v.Step > 0:
		where = "Step " + svg.Commas(v.Step)
	case v.Line > 0:
		where = fmt.Sprint("Line ", v.Line)
	}
	if len(v.Board.Squares) > 0 {
		g.Panels = []gallery.Panel{{Label: where, Scene: boards.Scene{Board: v.Board, Preview: v.Tried, Outcome: boards.Refused, Blame: v.Blame}}}
	} else if where != "" {
		g.Summary = where + ": " + g.Summary
	}
	if len(v.Missed.Squares) > 0 {
		g.Panels = append(g.Panels, gallery.Panel{Label: "Missed", Scene: boards.Scene{Board: v.Missed}})
	}
	return g.Figure()
}
