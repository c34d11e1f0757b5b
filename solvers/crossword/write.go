package crossword

import (
	"slices"
	"strings"
)

// String returns the puzzle as it was set, in a form that Parse reads.
func (p *Problem) String() string {
	open := '-'
	if p.blockSymbol == '#' || p.blockSymbol != 'X' && slices.Contains(p.given, 'X') {
		open = '.' // X among dashes alone is a block
	}
	var rows []string
	for row := range slices.Chunk(p.given, p.cols) {
		symbols := slices.Clone(row)
		for i, cell := range row {
			switch cell {
			case block:
				symbols[i] = p.blockSymbol
			case empty:
				symbols[i] = open
			}
		}
		rows = append(rows, string(symbols))
	}
	grid, words := strings.Join(rows, "\n")+"\n", strings.Join(p.words, ";")+"\n"
	if strings.Trim(words, "X;\n") == "" || !hasMark(rows[0]) || !hasMark(rows[p.rows-1]) {
		return "grid:\n" + grid + "words:\n" + words
	}
	return grid + words
}
