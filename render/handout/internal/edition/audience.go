package edition

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/render/handout/internal/notebook"
)

// An audience says who gets a whole cell.
type audience int

const (
	everyone   audience = iota
	toAnswer            // it is a solution, and students get room for their own
	toMark              // it is a hidden test, of which students see nothing
	toLecturer          // it is a note, or a slide that is skipped
	nobody              // it is an instruction to a tool, or is tagged to be left out
)

// A reading is all that tags, metadata and markers say of one cell.
type reading struct {
	markup
	audience audience
}

// secret reports whether a line is part of a solution or of a hidden test.
func (r reading) secret(line int) bool {
	return r.audience == toAnswer || r.audience == toMark || r.roles[line] == Solution
}

// readCells reads the marks of clew, Jupyter, nbgrader and Otter. It refuses one that is in doubt,
// but for a key, which shows everything anyway.
func readCells(nb *notebook.Notebook, student bool) ([]reading, error) {
	readings, python := make([]reading, len(nb.Cells)), strings.HasPrefix(nb.Language(), "python")
	var blocks otterBlocks
	for i, cell := range nb.Cells {
		lines, r := cell.Lines(), &readings[i]
		r.roles = make([]Role, len(lines))
		boundary, err := blocks.cross(cell, i+1)
		if boundary {
			r.audience = nobody
		} else {
			_, args := cell.Magic()
			d := dialect{prose: cell.Type != notebook.Code, python: cell.Type == notebook.Code && (python || strings.Contains(args, ".py"))}
			var marks markup
			if marks, err = readMarkers(lines, d); err == nil {
				r.markup, r.audience = marks, audienceOf(cell, marks, blocks)
				err = r.readUnmarked(cell, nb.Cells[max(i-2, 0):i])
			}
		}
		if err != nil && student {
			return nil, fmt.Errorf("cell %d: %w", i+1, err)
		}
	}
	if open := blocks.solution; open > 0 && student {
		return nil, fmt.Errorf("cell %d: BEGIN SOLUTION is never closed: add a raw cell with # END SOLUTION", open)
	}
	return readings, nil
}

// readUnmarked looks for the solutions that no tool's marks name, in a cell that students would get.
// The cells just above it may set a task that it answers.
func (r *reading) readUnmarked(cell notebook.Cell, above []notebook.Cell) error {
	if r.audience != everyone || cell.Tagged("keep-cell") {
		return nil
	}
	task := firstTask(cell, above)
	if cell.Type == notebook.Markdown {
		if err := r.readFolds(cell.Lines(), task); err != nil {
			return err
		}
	}
	return doubt(cell, r.roles, task)
}

var (
	solutionTag = lazy.Regexp(`^((hide|remove|model|sample)-)?(solution|answer)s?(-(cell|key|only))?$|^(instructor|teacher|lecturer)s?(-only)?$`)
	// solutionHeading opens a whole cell of prose in Otter's first format.
	solutionHeading = lazy.Regexp(`^(\*\*|<strong>|#+ *)SOLUTION\b`)
	hiddenTest      = lazy.Regexp(`(?i)^(#+|//+) *(hidden( tests?)?|ignore)[ #]*$`)
	hiddenConfig    = lazy.Regexp(`(?is)BEGIN TEST CONFIG.*\bhidden: *(true|yes|on)\b`)
	mentionsHidden  = lazy.Regexp(`(?i)\bhidden\b`)
)

func audienceOf(cell notebook.Cell, m markup, blocks otterBlocks) audience {
	first, _, _ := strings.Cut(strings.TrimSpace(string(cell.Source)), "\n")
	first, code := strings.TrimSpace(first), cell.Type == notebook.Code
	slide := notebook.Get[notebook.Object](cell.Metadata, "slideshow").Text("slide_type")
	// Other tools mark a cell as holding a solution. Unless its lines say where, all of it is one.
	holdsSolution := isSet(notebook.Get[notebook.Object](cell.Metadata, "nbgrader"), "solution") ||
		isSet(cell.Metadata, "solution") && !isSet(cell.Metadata, "solution_first") ||
		isSet(cell.Metadata, "solution2") && !isSet(cell.Metadata, "solution2_first") ||
		(blocks.solution > 0 || cell.Tagged("otter-assign-solution-cell")) && !cell.Tagged("otter-include") ||
		!code && solutionHeading().MatchString(first)
	switch {
	case code && (hiddenTest().MatchString(first) || hiddenConfig().MatchString(string(cell.Source)) || blocks.tests && mentionsHidden().MatchString(first)):
		return toMark
	case slices.ContainsFunc(cell.Tags(), solutionTag().MatchString),
		holdsSolution && !slices.ContainsFunc(m.cuts, func(c cut) bool { return c.exercise }):
		return toAnswer
	case slide == "notes", slide == "skip", !code && cell.Tagged("remove-input"):
		return toLecturer
	case cell.Tagged("remove-cell"):
		return nobody
	}
	return everyone
}

func isSet(o notebook.Object, name string) bool {
	return !slices.Contains([]string{"", "false", "null", "0"}, string(o[name]))
}

// otterBlocks follows the raw cells with which Otter Assign brackets the cells of a question.
type otterBlocks struct {
	solution int // the number of the cell that began the present block of solutions, or 0
	tests    bool
}

var otterBoundary = lazy.Regexp(`(?i)^#\s+(?:(begin|end)\s+(question|prompt|solution|tests)|assignment\s+config)\b`)

// cross reports whether the cell is one of the brackets, and moves past it.
func (b *otterBlocks) cross(cell notebook.Cell, number int) (bool, error) {
	text, fenced := strings.CutPrefix(strings.TrimSpace(string(cell.Source)), "```otter")
	fenced = fenced && strings.Index(text, "```") == len(text)-3
	first, rest, _ := strings.Cut(strings.TrimSpace(text), "\n")
	match := otterBoundary().FindStringSubmatch(strings.ToLower(first))
	if match == nil || cell.Type != notebook.Raw && !fenced || strings.Contains(strings.ToLower(rest), "end solution") {
		return false, nil
	}
	switch begins := match[1] == "begin"; {
	case match[2] == "tests":
		b.tests = begins
	case match[2] != "solution":
	case begins:
		b.solution = number
	case b.solution == 0:
		return true, errors.New("END SOLUTION has no raw cell with # BEGIN SOLUTION before it")
	default:
		b.solution = 0
	}
	return true, nil
}
