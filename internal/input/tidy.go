package input

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Tidy takes the separators out of the rows, and makes sure that they form one
// rectangle of symbols, of the stated size. There must be a row.
func (g *Grid) Tidy() error {
	if err := g.pack(); err != nil {
		return err
	}
	if err := g.fold(); err != nil {
		return err
	}
	if err := g.checkShape(); err != nil {
		return err
	}
	if g.Size.Line == 0 && len(g.Rows) != g.Width() && g.inBlocks() {
		return Bad(g.Rows[g.Gaps[0]].N, "more rows after an empty line", "one grid").
			Advise("give one puzzle at a time or, if this is one, its size above it")
	}
	for _, title := range g.passed {
		cells, _, _ := characters(Row{Line: title})
		if utf8.RuneCountInString(title.Text) == g.Width() {
			cells = strings.Split(strings.ReplaceAll(title.Text, " ", "."), "")
		}
		if len(cells) == g.Width() && 3*Count(cells, g.isSymbol) >= 2*len(cells) {
			return g.checkCells(title.N, cells)
		}
	}
	return nil
}

// Width returns the number of cells in the first row of a tidy grid.
func (g *Grid) Width() int { return utf8.RuneCountInString(g.Rows[0].Text) }

func (g *Grid) pack() error {
	// Where no row shows how a blank is written, an empty cell at the edge may be one.
	edgesAreMargins := slices.ContainsFunc(g.Rows, func(row Row) bool { return strings.ContainsAny(row.Text, g.Blanks) })
	firstMargin := 0
	for i, row := range g.Rows {
		cells, margin, err := characters(row)
		if i == 0 {
			firstMargin = margin
		}
		ragged := margin != firstMargin && !strings.HasPrefix(row.Text, "\t") // or only indented
		if ragged || !edgesAreMargins && (margin > 0 || strings.ContainsAny(row.Text[max(len(row.Text)-1, 0):], ",;")) {
			cells = []string{""}
		}
		if err := cmp.Or(err, g.checkCells(row.N, cells)); err != nil {
			return err
		}
		g.Rows[i].Text = strings.ToUpper(strings.Join(cells, ""))
	}
	return nil
}

func (g *Grid) checkCells(line int, cells []string) error {
	for _, cell := range cells {
		if cell == "" {
			return Bad(line, "an empty cell", g.Cell)
		}
		if !g.isSymbol(cell) {
			return Bad(line, Quote(cell), g.Cell)
		}
	}
	if len(cells) == 0 {
		return Bad(line, "an empty list", "a row")
	}
	return nil
}

// fold cuts a grid that is written as one long row.
func (g *Grid) fold() error {
	if len(g.Rows) > 1 {
		return nil
	}
	long := g.Rows[0]
	if g.Size.Line == 0 && long.Form == List && long.Depth == 1 {
		return Bad(long.N, "a flat list", "a list of rows").Advise("give the size above it")
	}
	if g.Size.Rows > 1 && g.Width() == g.Size.Rows*g.Size.Cols {
		g.Rows = nil
		for row := range slices.Chunk([]rune(long.Text), g.Size.Cols) {
			g.Rows = append(g.Rows, Row{Line: Line{long.N, string(row)}})
		}
	}
	return nil
}

func (g *Grid) checkShape() error {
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
		if n := utf8.RuneCountInString(row.Text); n != want.Cols {
			return Bad(row.N, Plural(n, "cell"), fmt.Sprint(want.Cols, why))
		}
	}
	if len(g.Rows) != want.Rows {
		if g.ended.N > 0 && len(g.Rows) < want.Rows {
			return g.ended.Bad(fmt.Sprintf("row %d of %d", len(g.Rows)+1, want.Rows))
		}
		return Bad(g.Rows[min(want.Rows, len(g.Rows)-1)].N, Plural(len(g.Rows), "row"), fmt.Sprint(want.Rows, why))
	}
	return nil
}

// inBlocks reports whether empty lines part the rows into what could each be a grid.
func (g *Grid) inBlocks() bool {
	g.Gaps = slices.DeleteFunc(g.Gaps, func(at int) bool { return at <= 0 || at >= len(g.Rows) })
	from := 0
	for _, at := range append(slices.Clone(g.Gaps), len(g.Rows)) {
		if at-from < 2 {
			return false
		}
		from = at
	}
	return len(g.Gaps) > 0
}
