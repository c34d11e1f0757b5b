package crossword

import (
	"cmp"
	"slices"
	"strings"
)

// String returns the puzzle as it was set, in a form that Parse reads.
func (p *Problem) String() string {
	open := '-'
	if p.blockSymbol == '#' || p.blockSymbol != 'X' && slices.Contains(p.given, 'X') {
		open = '.' // X among dashes alone is a block
	}
	marks, symbols := map[rune]rune{block: p.blockSymbol, empty: open}, make([]rune, len(p.given))
	for i, cell := range p.given {
		symbols[i] = cmp.Or(marks[cell], cell)
	}
	var rows []string
	for row := range slices.Chunk(symbols, p.cols) {
		rows = append(rows, string(row))
	}
	grid, words := strings.Join(rows, "\n")+"\n", strings.Join(p.words, ";")+"\n"
	if strings.Trim(words, "X;\n") == "" || !hasMark(rows[0]) || !hasMark(rows[p.rows-1]) {
		return "grid:\n" + grid + "words:\n" + words
	}
	return grid + words
}
