package maze

import (
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/solvers/internal/input"
)

func isDrawn(row input.Row) bool { return !input.IsEmpty(row.Text) }

// cutPicture cuts the rows anew if their spaces are open cells, and not separators.
func (r *reader) cutPicture() error {
	if slices.ContainsFunc(r.Rows, func(row input.Row) bool {
		return isDrawn(row) && strings.ContainsAny(strings.Trim(row.Text, "\t"), "01,;\t\"|") || row.Form == input.List
	}) {
		return nil
	}
	picture := withoutMargins(r.Rows, r.Size.Cols)
	drawn := slices.DeleteFunc(slices.Clone(picture), func(row []rune) bool { return strings.TrimSpace(string(row)) == "" })
	hasFloor := slices.ContainsFunc(r.Rows, func(row input.Row) bool { return strings.ContainsAny(row.Text, openSymbols[1:]) })
	hasSpace := slices.ContainsFunc(drawn, func(row []rune) bool { return strings.Contains(strings.TrimSpace(string(row)), " ") })
	spaced := hasSpace && !slices.ContainsFunc(drawn, func(row []rune) bool { return isPacked(string(row)) })
	if hasFloor && (spaced || !hasSpace) {
		return nil
	}
	width := len(slices.MaxFunc(drawn, func(a, b []rune) int { return len(a) - len(b) }))
	step := 1
	if spaced && isSpacedWall(string(drawn[0])) && isSpacedWall(string(drawn[len(drawn)-1])) {
		step = 2
	} else if len(drawn) <= r.Size.Rows && len(drawn) != r.Size.Cols || len(drawn) == r.Size.Rows {
		width = max(width, r.Size.Cols)
	}
	if width > step*maxSide {
		return input.TooMany(r.Rows[0].N, maxSide, "cells to a side")
	}
	return r.setCells(picture, width, step, r.Size.Rows-len(drawn))
}

// setCells takes every step-th character as a cell. A line of spaces is a row if it
// is as wide as the picture, or if the stated size wants more rows.
func (r *reader) setCells(picture [][]rune, width, step, wanted int) error {
	first, last := slices.IndexFunc(r.Rows, isDrawn), len(r.Rows)-1
	for !isDrawn(r.Rows[last]) {
		last--
	}
	walled := 2*strings.Count(r.Rows[first].Text, " ") < len(r.Rows[first].Text) &&
		input.Count(picture[first:last+1], func(row []rune) bool { return len(row) > 0 && (row[0] == ' ' || len(row) < width) }) <= 2 &&
		len(picture[first]) == width && !strings.ContainsAny(strings.ToUpper(r.Rows[first].Text), "SEAB") && last-first > 2
	for i, row := range picture {
		inside := first < i && i < last
		if r.Rows[i].Cells = nil; !isDrawn(r.Rows[i]) {
			switch wide := len(row) >= width && width > 1; {
			case r.Size.Line > 0 && wanted > 0 && (wide || i > first), r.Size.Line == 0 && wide && (inside || !walled || len(row) == width):
				wanted--
			case inside && !walled && r.Size.Line == 0:
				return input.Bad(r.Rows[i].N, "an empty line in a picture", "a row").Advise("draw an open row with dots")
			default:
				continue
			}
		}
		row = append(row, []rune(strings.Repeat(" ", max(width-len(row), 0)))...) // editors drop the spaces that end a line
		for at := 0; at < width; at += step {
			r.Rows[i].Cells = append(r.Rows[i].Cells, string(row[at]))
		}
	}
	r.Rows = slices.DeleteFunc(r.Rows, func(row input.Row) bool { return row.Cells == nil })
	return nil
}

// withoutMargins returns the rows less the spaces after each, and those before all.
func withoutMargins(rows []input.Row, statedWidth int) [][]rune {
	picture := make([][]rune, len(rows))
	indent, width := input.MaxText, 0
	for i, row := range rows {
		text := strings.TrimLeft(row.Text, "\t")
		if row.Form == input.String { // whose quotes show where it starts and ends
			indent = 0
		} else if isDrawn(row) {
			text = strings.TrimRight(text, " \t")
			indent, width = min(indent, len(text)-len(strings.TrimLeft(text, " "))), max(width, len([]rune(text)))
		}
		picture[i] = []rune(text)
	}
	for i := 0; i < len(picture) && width > statedWidth; i++ {
		picture[i] = picture[i][min(indent, len(picture[i])):]
	}
	return picture
}

// isPacked matches a row that has a symbol where one with spaces between its cells has none.
var isPacked = lazy.Match(`^(?:. )*.[^ ]`)

var isSpacedWall = lazy.Match(`(?:[` + input.Solid + `] ){2}[` + input.Solid + `]`)
