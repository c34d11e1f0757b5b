package edition

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"clew/internal/figure"
	"clew/internal/lazy"
	"clew/render/handout/internal/flow"
	"clew/render/handout/internal/notebook"
)

// withhold turns the key into the student edition.
func (e *Edition) withhold(readings []reading) error {
	e.Metadata = only(e.Metadata, "title", "course", "author", "authors", "date", "kernelspec", "language_info")
	var kept []Cell
	for _, cell := range e.Cells {
		switch r := readings[cell.Number-1]; r.audience {
		case toAnswer:
			kept = append(kept, cell.emptied())
			e.Withheld++
		case toMark:
			e.Withheld++
		case everyone:
			e.Withheld += cell.cut(r.cuts)
			cell.dropExtras()
			kept = append(kept, cell)
		default:
			if cell.Type == notebook.Code {
				e.warn("cell %d is code on a skipped slide or in the notes, and is left out: tag it hide-input instead if students need it", cell.Number)
			}
		}
	}
	e.Cells = kept
	e.dropQuotations(secretsOf(e.original, readings))
	if err := e.dropAnswerOutputs(readings); err != nil {
		return err
	}
	return e.withholdWorksheets()
}

// emptied returns the cell that a student writes in, in place of a whole solution.
func (c *Cell) emptied() Cell {
	empty := notebook.Cell{Type: c.Type, Metadata: only(c.Metadata, "slideshow")}
	if c.ID != "" { // the old one may be a name that tells
		empty.ID = fmt.Sprintf("your-answer-%d", c.Number)
	}
	empty.Clear()
	return Cell{Cell: empty, Number: c.Number, Roles: []Role{Plain}, Room: room(len(c.Roles) + len(c.Source)/100), Dropped: true}
}

// room is how many lines to leave for an answer of so many, written by hand.
func room(lines int) int { return min(max(lines+lines/2, 4), 16) }

// cut takes the marked lines out, with the outputs, and returns how many solutions that was.
func (c *Cell) cut(cuts []cut) (solutions int) {
	if len(cuts) == 0 {
		return 0
	}
	var kept []string
	var roles []Role
	lines, next := c.Lines(), 0
	keep := func(to int) { kept, roles = append(kept, lines[next:to]...), append(roles, make([]Role, to-next)...) }
	for _, cut := range cuts {
		keep(cut.from)
		if next = cut.to; cut.prompt != "" {
			kept, roles, c.Room = append(kept, cut.prompt), append(roles, Blank), max(c.Room, room(cut.to-cut.from-2))
		}
		if slices.Contains(c.Roles[cut.from:cut.to], Solution) {
			solutions++
		}
	}
	keep(len(lines))
	c.setLines(kept, roles)
	c.Answer = false
	c.Clear()
	return solutions
}

// dropExtras keeps metadata by name, since any extension may have stored a copy of the source there.
func (c *Cell) dropExtras() {
	c.Metadata = only(c.Metadata, "tags", "slideshow", "editable", "deletable", "collapsed", "scrolled", "format", "raw_mimetype")
	c.Rest = nil
	if c.Tagged("remove-input") { // a figure holds a copy of its puzzle too
		c.DropOrigins()
	}
	for i := range c.Outputs {
		c.Outputs[i].Rest = nil
	}
	if c.Type == notebook.Markdown {
		lines := strings.Split(withoutRemarks(string(c.Source)), "\n")
		c.setLines(lines, make([]Role, len(lines)))
	}
	unescaped := escape().ReplaceAllStringFunc(string(c.Source), func(code string) string {
		sign, _ := url.PathUnescape(code) // it is well formed
		return sign
	})
	c.Attachments = maps.Clone(c.Attachments)
	maps.DeleteFunc(c.Attachments, func(name string, _ notebook.Object) bool {
		return !strings.Contains(string(c.Source)+unescaped, "attachment:"+name)
	})
}

// escape is how an address spells a sign. Each front end escapes other signs in an attachment's name.
var escape = lazy.Regexp(`%[[:xdigit:]]{2}`)

// figureFacts are what an edition needs to know of a figure. All are zero for any other output.
type figureFacts struct {
	Kind   string
	Answer bool
	Body   struct{ Practice bool }
}

func factsOf(output notebook.Output) (facts figureFacts, err error) {
	if raw, ok := output.Data[figure.MIME]; ok {
		err = json.Unmarshal(raw, &facts)
	}
	return facts, err
}

var (
	worksheetWord = lazy.Regexp(`\bWorksheet\b`)
	// keyCall finds a call of a method Key, and a variable that may hold that method.
	keyCall = lazy.Regexp(`(?:\.|^)\s*Key\s*\(|=.*\.Key\s*(?:$|;|//)`)
)

// mayShowKey reports, for each cell, whether both a worksheet and a call of Key can reach its outputs.
func mayShowKey(nb *notebook.Notebook) []bool {
	if !slices.ContainsFunc(nb.Cells, func(c notebook.Cell) bool { return strings.Contains(string(c.Source), "Worksheet") }) {
		return make([]bool, len(nb.Cells))
	}
	both := flow.Follow(nb, flow.Matching(nb, worksheetWord()))
	for i, fromKey := range flow.Follow(nb, flow.Matching(nb, keyCall())) {
		both[i] = both[i] && fromKey
	}
	return both
}

// dropAnswerOutputs drops the figures that are answers, and whatever may have come from a solution or a worksheet's Key.
func (e *Edition) dropAnswerOutputs(readings []reading) error {
	nb := e.original
	fromSolution := flow.Follow(nb, func(cell, line int) bool { return readings[cell].secret(line) })
	fromKey := mayShowKey(nb)
	var computed, keyed []int
	for i := range e.Cells {
		cell := &e.Cells[i]
		kept, at := cell.Outputs[:0], cell.Number-1
		for n, output := range cell.Outputs {
			facts, err := factsOf(output)
			switch {
			case err != nil:
				return fmt.Errorf("cell %d: output %d is a damaged figure, which may be an answer: run the cell again", cell.Number, n+1)
			case facts.Answer:
				e.Withheld++
			case fromKey[at] && facts.Kind != figure.Worksheet.Name:
				e.Withheld++
				keyed = append(keyed, cell.Number)
			case fromSolution[at] && !cell.Tagged("keep-output"):
				if !cell.Tagged("remove-output") {
					computed = append(computed, cell.Number)
				}
			default:
				kept = append(kept, output)
			}
		}
		cell.Outputs = kept
	}
	e.warnOfCells(slices.Compact(keyed), "output that may show a worksheet's Key, which is left out")
	e.warnOfCells(slices.Compact(computed), "output that may have come from a solution, which is left out: tag a cell keep-output to hand it out")
	return nil
}

func only(object notebook.Object, names ...string) notebook.Object {
	kept := maps.Clone(object)
	maps.DeleteFunc(kept, func(name string, _ json.RawMessage) bool { return !slices.Contains(names, name) })
	return kept
}
