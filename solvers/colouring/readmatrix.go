package colouring

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"clew/solvers/internal/input"
)

func isBit(cell string) bool { return cell == "0" || cell == "1" }

// bits returns the cells of a matrix's row, and its label if it has one.
func (e entry) bits() (label string, row []string) {
	row = e.Cells
	if len(row) == 1 && strings.Trim(row[0], "01") == "" {
		return "", strings.Split(row[0], "")
	} else if len(row) > 1 && !input.IsNumber(row[0]) {
		return row[0], row[1:]
	}
	return "", row
}

// fromMatrix returns nil if the entries are no matrix. One may have a line "N" or
// "N K" above it, labels on its columns and rows, and a line "K" below it.
func (r *reader) fromMatrix() (*graph, error) {
	entries := r.entries
	if n := len(entries); n > 2 && entries[n-1].isNumber() && (len(entries[n-2].Cells) > 1 || strings.Trim(entries[n-1].Cells[0], "01") != "") {
		entries = entries[:n-1]
	}
	size := r.matrixSize(entries)
	if size == 0 {
		return nil, nil
	}
	if len(entries) < len(r.entries) {
		if err := r.colours.set(r.entries[len(entries)].N, r.entries[len(entries)].Cells[0]); err != nil {
			return nil, err
		}
	}
	entries, names, err := r.aboveMatrix(entries, size)
	if err != nil {
		return nil, err
	}
	return r.matrix(entries, names)
}

// matrixSize returns the length of the last entry if the entries end in a matrix, if perhaps a damaged one; or else 0.
func (r *reader) matrixSize(entries []entry) int {
	n := len(entries)
	if n == 0 || slices.ContainsFunc(entries, func(e entry) bool { return e.head || len(e.Cells) == 0 }) {
		return 0
	}
	_, last := entries[n-1].bits()
	allBits := func(e entry) bool { _, row := e.bits(); return input.Count(row, isBit) == len(last) }
	var is bool
	switch {
	case n == 1:
		is = slices.Equal(last, []string{"0"})
	case len(last) == 2: // two edges, perhaps, so only a size or labels may stand above
		is = allBits(entries[n-1]) && allBits(entries[n-2]) && (n == 2 || n == 3 && (entries[0].isNumber() || !input.IsNumber(entries[0].Cells[0])))
	case len(last) > 2:
		is = input.Count(last, isBit) >= len(last)-1 && (allBits(entries[0]) || r.firstOfLists() < 0)
	}
	if !is {
		return 0
	}
	return len(last)
}

// aboveMatrix takes the sizes and the columns' labels, and returns the rows that are left.
func (r *reader) aboveMatrix(entries []entry, size int) (rows []entry, names []string, err error) {
	for ; len(entries) > 1 && err == nil; entries = entries[1:] {
		top := entries[0]
		_, row := top.bits()
		switch n := len(top.Cells); {
		case input.Count(row, isBit) >= max(len(row)-1, 2) && len(row) > 2 && !input.AreLabels(top.Cells), len(entries) == size && len(row) == size:
			return entries, names, nil
		case n >= size-1 && n > 2 || !input.IsNumber(top.Cells[0]):
			names = top.Cells
		case r.vertices.line > 0 && n == 1:
			err = r.perhapsColours.set(top.N, top.Cells[0])
		case n == 2 && top.Cells[0] == top.Cells[1]: // rows and columns
			err = r.vertices.set(top.N, top.Cells[0])
		case n == 2:
			err = cmp.Or(r.vertices.set(top.N, top.Cells[0]), r.perhapsColours.set(top.N, top.Cells[1]))
		default:
			err = r.vertices.set(top.N, top.Cells[0])
		}
	}
	return entries, names, err
}

// matrix reads the rows, which must be symmetric or else fill only one side of the diagonal.
func (r *reader) matrix(entries []entry, columns []string) (*graph, error) {
	size := len(entries)
	if r.vertices.line > 0 && r.vertices.n != int64(size) {
		return nil, input.Bad(entries[size-1].N, input.Plural(size, "row"), fmt.Sprintf("%d, as line %d says", r.vertices.n, r.vertices.line))
	}
	if len(columns) == size+1 {
		columns = columns[1:] // less the corner
	}
	var labels []string
	var edges [][2]int
	rows, above := make([][]string, size), 0
	for v, e := range entries {
		label, row := e.bits()
		if len(row) == size+1 && v < len(columns) && row[0] == columns[v] {
			label, row = row[0], row[1:]
		}
		if rows[v] = row; len(row) != size {
			return nil, input.Bad(e.N, input.Plural(len(row), "cell"), fmt.Sprintf("%d, since the matrix has %s", size, input.Plural(size, "row")))
		} else if label != "" {
			labels = append(labels, label)
		}
		for other, cell := range row {
			switch {
			case !isBit(cell):
				return nil, input.Bad(e.N, input.Quote(cell), "0 or 1")
			case cell == "0":
			case other == v:
				return nil, loop(e.N, fmt.Sprint("row ", v+1)).Advise("write 0 on the diagonal")
			default:
				edges, above = append(edges, [2]int{v, other}), above+min(max(other-v, 0), 1)
			}
		}
	}
	for _, e := range edges {
		if rows[e[1]][e[0]] == "0" && 0 < above && above < len(edges) {
			return nil, input.Bad(entries[e[1]].N, fmt.Sprintf("0 in row %d, column %d", e[1]+1, e[0]+1), fmt.Sprintf("1, as in row %d, column %d", e[0]+1, e[1]+1))
		}
	}
	names, err := matrixNames(entries[0].N, size, r.listed.Cells, columns, labels)
	if err != nil {
		return nil, err
	}
	return newGraph(names, edges), nil
}

// matrixNames returns the labels, on which all that are given must agree.
func matrixNames(line, size int, given ...[]string) ([]string, error) {
	given = slices.DeleteFunc(given, func(labels []string) bool { return labels == nil })
	if len(given) == 0 {
		return numbered(1, size), nil
	}
	for _, labels := range given {
		if len(labels) != size || !slices.Equal(labels, given[0]) {
			return nil, input.Bad(line, "the labels "+input.Quote(strings.Join(labels, " ")), "one for each vertex, the same for rows and columns")
		}
	}
	var known naming
	if err := known.declare(line, given[0]); err != nil {
		return nil, err
	}
	return given[0], nil
}
