package exam

import (
	"slices"
	"strings"
)

// A grid is a character for each cell, row by row.
type grid [][]byte

// gridOf takes rows with spaces between them.
func gridOf(rows string) (g grid) {
	for row := range strings.FieldsSeq(rows) {
		g = append(g, []byte(row))
	}
	return g
}

// spacedGrid takes lines with spaces between their cells.
func spacedGrid(lines string) grid { return gridOf(strings.ReplaceAll(lines, " ", "")) }

func filledGrid(side int, cell byte) grid {
	return gridOf(strings.Repeat(strings.Repeat(string(cell), side)+" ", side))
}

func (g grid) clone() grid { return gridOf(g.text("")) }

// text writes a line for each row.
func (g grid) text(between string) string {
	var text strings.Builder
	for _, row := range g {
		text.WriteString(strings.Join(strings.Split(string(row), ""), between) + "\n")
	}
	return text.String()
}

func (g grid) count(cell byte) int { return strings.Count(g.text(""), string(cell)) }

func (g grid) without(row, col int) grid {
	g = slices.Delete(g.clone(), row, row+1)
	for i := range g {
		g[i] = slices.Delete(g[i], col, col+1)
	}
	return g
}

// pieces cuts a list into two, then four and so on, down to single items.
func pieces[T any](list []T) (all [][]T) {
	for size := len(list); size > 1; {
		size = (size + 1) / 2
		all = slices.AppendSeq(all, slices.Chunk(list, size))
	}
	return all
}
