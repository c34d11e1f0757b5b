package input

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Tidy makes one rectangle of Rows, of the stated size: it drops empty lines,
// labels and a spreadsheet's margins, and cuts up a grid that is one long row.
func (g *Grid) Tidy() error {
	// Where no row shows how a blank is written, an empty cell is one.
	sparse := g.Blanks != "" && !slices.ContainsFunc(g.Rows, func(row Row) bool { return strings.ContainsAny(strings.Join(row.Cells, ""), g.Blanks) })
	second := g.secondBlock()
	g.Rows = slices.DeleteFunc(g.Rows, func(row Row) bool { return len(row.Cells) == 0 || !sparse && len(Trim(row.Cells)) == 0 })
	if len(g.Rows) == 0 {
		return Bad(0, "no cells", "a grid")
	}
	g.unlabel()
	if err := cmp.Or(g.crop(sparse), g.fold(), g.checkShape(sparse)); err != nil {
		return err
	}
	if second > 0 && g.Size.Line == 0 && len(g.Rows) != g.Width() {
		return Bad(second, "more rows after an empty line", "one grid").
			Advise("give one puzzle at a time or, if this is one, its size above it")
	}
	return nil
}

// Width returns the number of cells in a row of a tidy grid.
func (g *Grid) Width() int { return len(g.Rows[0].Cells) }

// secondBlock returns the line of the second block, if empty lines part the rows
// into what could each be a grid; or else 0.
func (g *Grid) secondBlock() int {
	filled := func(i int) bool { return 0 <= i && i < len(g.Rows) && len(Trim(g.Rows[i].Cells)) > 0 }
	var tops []int
	for i, row := range g.Rows {
		if filled(i) && !filled(i-1) && !filled(i+1) {
			return 0 // a row alone is no grid
		} else if filled(i) && !filled(i-1) {
			tops = append(tops, row.N)
		}
	}
	return append(tops, 0, 0)[1]
}

// AreLabels reports whether the cells count up or down, as 1 2 3, c b a and V1 V2 V3 do.
func AreLabels(cells []string) bool {
	counts := make([]int, len(cells))
	for i, cell := range cells {
		match := label().FindStringSubmatch(cell)
		if match == nil {
			return false
		} else if counts[i], _ = strconv.Atoi(match[1]); match[2] != "" {
			counts[i] = 1000 + int(cell[0]) // a letter never follows on from a number
		}
		if i > 0 && (counts[i]-counts[i-1])*(counts[1]-counts[0]) != 1 {
			return false
		}
	}
	return len(cells) > 1
}

// unlabel drops the labels of the columns, above or below, and then those of the rows.
func (g *Grid) unlabel() {
	foreign := func(cells []string) bool { // but the 2 of 0 1 2 is likelier to be a slip than a label
		return strings.Trim(strings.ToUpper(strings.Join(cells, "")), g.Symbols) != "" && Count(cells, func(cell string) bool { return cell != "0" && cell != "1" }) > 1
	}
	corner := false
	for _, i := range []int{len(g.Rows) - 1, 0} {
		cells := g.Rows[i].Cells
		if len(cells) > 3 && HasWord(cells[0], "") && !AreLabels(cells) {
			cells = slices.Concat([]string{""}, cells[1:]) // the name of the rows' labels
		}
		spare := i == 0 && len(cells) > 3 && len(g.Rows) == g.Size.Rows+1
		if len(g.Rows) > 1 && AreLabels(Trim(cells)) && (spare || foreign(cells)) {
			corner, g.Rows = cells[0] == "", slices.Delete(g.Rows, i, i+1)
		}
	}
	var firsts []string
	for _, row := range g.Rows {
		firsts = append(firsts, row.Cells[0])
		corner = corner || g.Size.Line > 0 && len(Trim(row.Cells)) > g.Size.Cols
	}
	if AreLabels(firsts) && (corner || foreign(firsts)) {
		for i := range g.Rows {
			g.Rows[i].Cells = g.Rows[i].Cells[1:]
		}
	}
}

// crop cuts a spreadsheet's spare columns from the sides. In a sparse grid an
// empty column at the edge could be either a margin or blanks.
func (g *Grid) crop(sparse bool) error {
	left, right, narrowest := MaxCells, 0, MaxCells
	for _, row := range g.Rows {
		if first := slices.IndexFunc(row.Cells, func(cell string) bool { return cell != "" }); first >= 0 {
			left, right, narrowest = min(left, first), max(right, first+len(Trim(row.Cells))), min(narrowest, len(row.Cells))
		}
	}
	if sparse && g.Size.Line == 0 || sparse && len(g.Rows) == 1 {
		return nil
	} else if sparse {
		from := max(right-g.Size.Cols, 0)
		if from < min(left, narrowest-g.Size.Cols) {
			return Bad(g.Rows[0].N, "empty columns on both sides of the grid", "a sign of where it begins").Advise("write 0 for each blank")
		}
		left, right = min(left, from), from+g.Size.Cols
	}
	for i, row := range g.Rows {
		g.Rows[i].Cells = row.Cells[min(left, len(row.Cells)):min(right, len(row.Cells))]
	}
	return nil
}

// fold cuts a grid that is written as one long row.
func (g *Grid) fold() error {
	long := g.Rows[0]
	if len(g.Rows) == 1 && g.Size.Line == 0 && long.Form == List && long.Depth == 1 {
		return Bad(long.N, "a flat list", "a list of rows").Advise("give the size above it")
	}
	if len(g.Rows) == 1 && g.Size.Rows > 1 && g.Width() == g.Size.Rows*g.Size.Cols {
		g.Rows = nil
		for cells := range slices.Chunk(long.Cells, g.Size.Cols) {
			long.Cells = cells
			g.Rows = append(g.Rows, long)
		}
	}
	return nil
}

func (g *Grid) checkShape(sparse bool) error {
	want, why := g.Size, fmt.Sprintf(", as line %d says", g.Size.Line)
	switch {
	case want.Line == 0:
		want, why = Size{Rows: len(g.Rows), Cols: g.Width()}, fmt.Sprintf(", as on line %d", g.Rows[0].N)
	case want.Rows == g.Width() && want.Cols == len(g.Rows): // the width came first
		want.Rows, want.Cols = want.Cols, want.Rows
	}
	if want.Rows > g.MaxSide || want.Cols > g.MaxSide {
		return TooMany(g.Rows[0].N, g.MaxSide, "cells to a side")
	}
	for _, row := range g.Rows {
		if len(row.Cells) != want.Cols {
			return Bad(row.N, Plural(len(row.Cells), "cell"), fmt.Sprint(want.Cols, why))
		} else if !sparse && slices.Contains(row.Cells, "") {
			return Bad(row.N, "an empty cell", "a symbol in each")
		}
	}
	if len(g.Rows) != want.Rows {
		return Bad(g.Rows[min(want.Rows, len(g.Rows)-1)].N, Plural(len(g.Rows), "row"), fmt.Sprint(want.Rows, why))
	}
	return nil
}

// Solid holds the symbols that look like a wall or a block, the likeliest first.
const Solid = "#█■▓%@*+XW"

// Census counts each symbol of a tidy grid, in upper case.
func (g *Grid) Census() map[string]int {
	census := map[string]int{}
	for _, row := range g.Rows {
		for _, cell := range row.Cells {
			census[strings.ToUpper(cell)]++
		}
	}
	return census
}

// Commonest returns the one of the symbols that a census has most of, or "". Of [Solid], that is a grid's wall.
func Commonest(census map[string]int, symbols string) (most string) {
	for symbol := range strings.SplitSeq(symbols, "") {
		if census[symbol] > census[most] {
			most = symbol
		}
	}
	return most
}
