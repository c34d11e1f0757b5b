// Package edition decides what of a notebook is handed out: all of it for the key, or all but the
// answers for the students. Start at [Make].
//
// audience.go, markers.go and folds.go read what is marked as a solution, and doubts.go refuses what only
// may be. student.go takes solutions out, with the outputs that may have come from them, and worksheets.go
// the code that would make a worksheet's key. ipynb.go makes an edition that can be run.
package edition

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"clew/render/handout/internal/notebook"
)

// An Edition is a notebook with its tags and markers applied.
type Edition struct {
	Path     string // of the notebook
	Metadata notebook.Object
	Cells    []Cell
	Warnings []string
	Withheld int // how many solutions were left out

	student    bool
	original   *notebook.Notebook
	unrunnable error // why it can be a page, but not a notebook
}

// A Cell is what is left of a notebook's cell.
type Cell struct {
	notebook.Cell
	Number  int    // its place in the notebook, from 1
	Roles   []Role // of each line of Source
	Answer  bool   // all or part of it is a solution
	Room    int    // lines to leave for each solution taken out
	Dropped bool   // it was a solution, and only an empty cell is left
	KeyOnly []bool // of each output, in a key: students do not get it

	forMarks bool // it made a worksheet for marks, and that code is gone
}

// setLines replaces the source. Even an empty one has a line.
func (c *Cell) setLines(lines []string, roles []Role) {
	if len(lines) == 0 {
		roles = []Role{Plain}
	}
	c.Source, c.Roles = notebook.Text(strings.Join(lines, "\n")), roles
}

// Make returns the student edition of the notebook read from path, or its key. It does not change nb.
func Make(path string, nb *notebook.Notebook, student bool) (*Edition, error) {
	readings, err := readCells(nb, student)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	e := &Edition{Path: path, Metadata: nb.Metadata, student: student, original: nb}
	for i, original := range nb.Cells {
		if magic, _ := original.Magic(); magic != "handout" && readings[i].audience != nobody && !original.Tagged("remove-cell") {
			e.Cells = append(e.Cells, newCell(original, i+1, readings[i]))
		}
	}
	if student {
		if err := e.withhold(readings); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	for i := range e.Cells {
		e.Cells[i].applyTags()
	}
	if !student {
		e.markKeyOnly()
	}
	e.warnOfUnrun(readings)
	if !slices.ContainsFunc(nb.Cells, func(cell notebook.Cell) bool { return cell.Source != "" }) {
		e.warn("the notebook is empty: has it been saved?")
	}
	return e, nil
}

// Language is that of the code cells.
func (e *Edition) Language() string { return e.original.Language() }

// markKeyOnly finds the outputs of a key that the student edition lacks, if there can be one.
func (e *Edition) markKeyOnly() {
	students, err := Make(e.Path, e.original, true)
	if err != nil {
		return
	}
	given := map[int][]notebook.Output{}
	for _, cell := range students.Cells {
		given[cell.Number] = cell.Outputs
	}
	for i, cell := range e.Cells {
		left := given[cell.Number]
		for _, output := range cell.Outputs {
			kept := len(left) > 0 && left[0].Printed() == output.Printed() && bytes.Equal(left[0].Data["text/plain"], output.Data["text/plain"])
			if kept {
				left = left[1:]
			}
			e.Cells[i].KeyOnly = append(e.Cells[i].KeyOnly, !kept)
		}
	}
}

func newCell(original notebook.Cell, number int, r reading) Cell {
	original.Outputs = slices.Clone(original.Outputs)
	c := Cell{Cell: original, Number: number, Roles: r.roles, Answer: len(r.cuts) > 0}
	// Whichever tool marked it, a whole solution has clew's tag from here on.
	if r.audience == toAnswer || r.audience == toMark {
		c.Answer = true
		c.Tag("solution")
	}
	return c
}

// applyTags follows Jupyter Book's tags for the parts of a code cell.
func (c *Cell) applyTags() {
	if c.Type != notebook.Code {
		return
	}
	if c.Tagged("remove-input") {
		c.setLines(nil, nil)
		if c.Answer { // with its markers gone, nothing else says what its outputs are
			c.Tag("solution")
		}
	}
	c.Outputs = slices.DeleteFunc(c.Outputs, func(o notebook.Output) bool {
		return c.Tagged("remove-output") || o.Type == notebook.Stream && c.Tagged("remove-"+o.Name)
	})
}

// warnOfUnrun names the cells whose outputs are missing. A cell that ran and showed nothing is not one.
func (e *Edition) warnOfUnrun(readings []reading) {
	var numbers []int
	for _, cell := range e.Cells {
		saved := e.original.Cells[cell.Number-1]
		withheld := cell.Dropped || e.student && len(readings[cell.Number-1].cuts) > 0 || saved.Tagged("remove-output") || saved.Tagged("skip-execution")
		if saved.Type == notebook.Code && !saved.Ran() && !withheld && strings.TrimSpace(string(saved.Source)) != "" {
			numbers = append(numbers, cell.Number)
		}
	}
	e.warnOfCells(numbers, "no saved output: run and save the notebook, or add --execute")
}

// warnOfCells says, in one line, that the cells have something.
func (e *Edition) warnOfCells(numbers []int, what string) {
	if len(numbers) == 1 {
		e.warn("cell %d has %s", numbers[0], what)
	} else if len(numbers) > 1 {
		e.warn("cells %s have %s", strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", "), what)
	}
}

func (e *Edition) warn(format string, args ...any) {
	e.Warnings = append(e.Warnings, e.Path+": "+fmt.Sprintf(format, args...))
}
